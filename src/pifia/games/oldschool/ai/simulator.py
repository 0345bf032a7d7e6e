"""An old-school fight played to its end by the policy, with the game's own commands."""

from collections import Counter
from random import Random
from typing import Any

from pifia.core import limits
from pifia.core.game import Command, Fact, S
from pifia.core.random import SeededTable
from pifia.games.oldschool.ai.policy import Policy
from pifia.games.oldschool.ai.strategist import measure
from pifia.games.oldschool.characters.effects import EffectBegan
from pifia.games.oldschool.characters.turns import StatusChanged
from pifia.games.oldschool.characters.wounds import HitPointsChanged
from pifia.games.oldschool.combat.initiative import EndTurn, Initiative
from pifia.games.oldschool.game import OLDSCHOOL
from pifia.games.oldschool.magic.casting import SpellCast
from pifia.games.oldschool.model.state import HEROES, State
from pifia.simulation.runner import FightResult, Winner, check_sides, winner_among
from pifia.simulation.strategist import Decision
from pifia.simulation.triggers import reserves_left_out, watch_triggers
from pifia.tabletop.figures.meeting import only_the_fight


class SimulationTable(SeededTable):
    """One fight's table. Of its facts it keeps only who fell, and the magic that heroes used."""

    def __init__(self, generator: Random, state: State) -> None:
        super().__init__(generator, state)
        self.scene, self._policy = state, Policy()
        self.fallen: set[str] = set()
        self.spent: Counter[str] = Counter()
        self.triggers = watch_triggers(OLDSCHOOL, state)
        self._last_deed = state.fight.round if state.fight else 0

    def record(self, fact: Fact[S]) -> None:
        told: Any = fact
        kind = type(told)
        if self.triggers:
            self.triggers.facts.append(told)
        if (
            (kind is HitPointsChanged and told.now <= 0)
            or (kind is StatusChanged and told.status == "dead")
            or (kind is EffectBegan and "petrified" in told.effect.traits.states)
        ):
            self.fallen.add(told.who)
        elif kind is SpellCast and self.scene.figures[told.who].side == HEROES:
            self.spent["items" if told.item else "spells"] += 1
        told.apply(self.scene)

    def play_out(self) -> tuple[Winner, int]:
        """Who won, and in how many rounds, counting the one under way."""
        state = self.scene
        if not (state.fight and state.fight.order):
            self._play(Initiative())
        first = last = state.fight.round if state.fight else 0
        while state.fight and state.fight.round < first + limits.FIGHT_ROUNDS:
            last = state.fight.round
            if self._is_stalled(last):
                break
            for side in state.fight.acting:
                self._play_turn(side)
            if winner := winner_among(state.sides(fighting=True), state.hostile):
                return winner, last - first + 1
            if state.fight:
                self._play(EndTurn())
        return "draw", limits.FIGHT_ROUNDS

    def _is_stalled(self, round: int) -> bool:
        """Nobody has found anything to do for two whole rounds, and nothing is about to change."""
        if round - self._last_deed <= 2:
            return False
        state = self.scene
        timed = (each.rounds for figure in state.figures.values() for each in figure.effects)
        to_come = (e.when.round or 0 for e in state.scene.triggers if e.status == "armed")
        zones = (e.rounds or e.ground.drifts or "round" in e.ground.acts for e in state.scene.zones)
        return not (any(zones) or any(timed) or any(each > round for each in to_come))

    def _play_turn(self, side: str) -> None:
        state, policy = self.scene, self._policy
        if test := policy.morale(state, side):
            self._follow(test)
        for figure in [each for each in state.figures.values() if each.side == side]:
            while decision := policy.decide(state, figure):
                self._follow(decision)

    def _follow(self, decision: Decision) -> None:
        self._play(decision.command)
        self._policy.played(self.scene, decision)
        self._last_deed = self.scene.fight.round if self.scene.fight else 0

    def _play(self, command: Command[State]) -> None:
        command.run(self, self.scene)
        if self.triggers:
            self.triggers.after(self, *command.figures()[:1])


class OldschoolSimulator:
    """A scene before its initiative, or a fight as it stands. Its triggers fire."""

    pools: tuple[str, ...] = ("spells", "items")

    def __init__(self, state: State) -> None:
        self._state = state = only_the_fight(state)
        check_sides(state.sides(fighting=True), state.hostile)
        measure(state)
        self.heroes = [each.name for each in state.party() if each.fighting]
        self.reserves = reserves_left_out(state)

    def play(self, generator: Random) -> FightResult:
        return self.fight(generator)[0]

    def fight(self, generator: Random) -> tuple[FightResult, State]:
        table = SimulationTable(generator, self._state.copy())
        winner, rounds = table.play_out()
        fallen = tuple(name for name in self.heroes if name in table.fallen)
        fired = tuple(table.triggers.fired) if table.triggers else ()
        return FightResult(winner, rounds, fallen, table.spent, fired), table.scene
