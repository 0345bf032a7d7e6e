"""A tactics fight played to its end by a policy, under the rules of play and with no journal."""

from collections.abc import Callable, Mapping
from functools import cached_property
from random import Random
from typing import Any

from pifia.board.paths import Step
from pifia.core import limits
from pifia.core.game import Command, Fact, S
from pifia.core.random import SeededTable
from pifia.core.table import FOR_THE_LOG
from pifia.games.tactics.ai.openings import Openings
from pifia.games.tactics.ai.policy.orders import Order, Policy
from pifia.games.tactics.ai.policy.tactician import Tactician
from pifia.games.tactics.combat.initiative import EndTurn, Initiative
from pifia.games.tactics.figures.engagement import settle_holds
from pifia.games.tactics.figures.occupancy import fighting_sides, keeping_occupancy, occupancy
from pifia.games.tactics.figures.spell_uses import UsesChanged
from pifia.games.tactics.figures.turns import TacticsCommand
from pifia.games.tactics.figures.wounds import Wounded
from pifia.games.tactics.game import TACTICS
from pifia.games.tactics.model.state import HEROES, Figure, State
from pifia.games.tactics.movement.moving import Move
from pifia.simulation.runner import FightResult, Winner, check_sides, winner_among
from pifia.simulation.triggers import reserves_left_out, watch_triggers
from pifia.tabletop.figures.meeting import only_the_fight

PolicyMaker = Callable[[State], Policy]

_COUNTED = Wounded, UsesChanged


def _outcome(fact: Fact[Any]) -> Fact[Any]:
    """Blows that put a figure out lead to the same position, however much they had to spare."""
    return Wounded(fact.who, 0, fact.vitality) if isinstance(fact, Wounded) else fact


class SimulationTable(SeededTable):
    """One fight's table. Policies answer its offers, and it keeps only who fell and mana paid."""

    def __init__(
        self,
        generator: Random,
        state: State,
        policies: Mapping[bool, Policy],
        openings: Openings | None = None,
    ) -> None:
        """`policies` go by whether a side is the heroes'."""
        super().__init__(generator, state)
        self.scene, self._policies = state, policies
        self.fallen: set[str] = set()
        self.mana_paid = 0
        self.triggers = watch_triggers(TACTICS, state)
        self._openings = None if self.triggers else openings
        self._position = self._openings and self._openings.start
        self.logs = self.triggers is not None
        self._listening = bool(self.triggers or self._position)
        self._changes: list[Fact[Any]] = []
        self._sides: object = None
        self._winner: Winner | None = None

    def record(self, fact: Fact[S]) -> None:
        told: Any = fact
        if self._listening:
            (self.triggers.facts if self.triggers else self._changes).append(told)
        if told.reports_changes:
            if type(told) in _COUNTED:
                self._count(told)
            told.apply(self.scene)
        elif type(told).apply is not FOR_THE_LOG:
            told.apply(self.scene)
            self.scene.outdate()

    def _count(self, fact: Any) -> None:
        if type(fact) is Wounded and not fact.vitality:
            self.fallen.add(fact.who)
        elif type(fact) is UsesChanged and fact.paid:
            caster = self.scene.figures[fact.who]
            self.mana_paid += caster.mana - fact.mana if caster.side == HEROES else 0

    def offer(self, choice: str, why: str, by: str, *, notable: bool = True) -> bool:
        if not notable:
            return False
        figure = self.scene.figures[by]
        return self._policies[figure.side == HEROES].takes(figure, choice, why, notable)

    def carry_out(self, command: Command[State], path: list[Step] | None = None) -> None:
        """It asks for no objections, and seeks no path twice.

        The tests hold that a fight goes exactly as it does with every command played in full.
        """
        if path and isinstance(command, Move):
            command.follow(self, self.scene, self.scene.figures[command.who], path)
        else:
            command.run(self, self.scene)
        if isinstance(command, TacticsCommand):
            settle_holds(self, self.scene)

    def _play(self, command: Command[State], path: list[Step] | None = None) -> None:
        position = self._position
        if not (position and self._openings):
            self.carry_out(command, path)
            if self.triggers:
                self.triggers.after(self, *command.figures()[:1])
        elif position.certain:
            facts, self._position = position.certain
            for fact in facts:
                self.record(fact)
            # Its facts include those that settled the holds.
            occupancy(self.scene).mark_settled()
        else:
            self._changes, self.has_rolled = [], False
            self.carry_out(command, path)
            # Any other command leaves holds to be settled, which its facts would not show.
            certain = not self.has_rolled and isinstance(command, TacticsCommand)
            changes = [_outcome(e) for e in self._changes if type(e).apply is not FOR_THE_LOG]
            self._position = self._openings.follow(position, tuple(changes), certain=certain)
            self._listening = self._position is not None

    def _opening(self, policy: Policy, figure: Figure) -> Order | None:
        position = self._position
        assert position
        if figure.name not in position.orders:
            position.orders[figure.name] = policy.order(self.scene, figure), policy.memory
        order, policy.memory = position.orders[figure.name]
        return order

    def winner(self) -> Winner | None:
        sides = fighting_sides(self.scene), self.scene.alliances
        if sides != self._sides:
            self._sides, self._winner = sides, winner_among(sides[0], self.scene.hostile)
        return self._winner

    def play_turn(self, side: str) -> Winner | None:
        state, policy, down = self.scene, self._policies[side == HEROES], len(self.fallen)
        for figure in policy.marching_order(state, side):
            while order := (
                self._opening(policy, figure) if self._position else policy.order(state, figure)
            ):
                (self._play if self._listening else self.carry_out)(order.command, order.path)
            if len(self.fallen) > down and (winner := self.winner()):
                return winner
            down = len(self.fallen)
        return None

    def play_out(self) -> tuple[Winner, int]:
        """Who won, and in how many rounds, counting the one under way."""
        state = self.scene
        first = last = state.fight.round if state.fight else 1
        while not (winner := self.winner()):
            if state.fight and state.fight.round >= first + limits.FIGHT_ROUNDS:
                return "draw", limits.FIGHT_ROUNDS
            if not (state.fight and state.fight.side):
                self._play(Initiative())
                continue
            last = state.fight.round
            if winner := self.play_turn(state.fight.side):
                break
            self._play(EndTurn())
        return winner, last - first + 1


class TacticsSimulator:
    """A scene before its initiative, or a fight as it stands. Its triggers fire."""

    pools: tuple[str, ...] = ("fortune", "mana")

    def __init__(
        self,
        state: State,
        heroes: PolicyMaker = Tactician,
        others: PolicyMaker = Tactician,
        table: type[SimulationTable] = SimulationTable,
    ) -> None:
        state = only_the_fight(state)
        fighting = [each for each in state.figures.values() if each.fighting]
        self.heroes = [each.name for each in fighting if each.side == HEROES]
        check_sides({each.side for each in fighting}, state.hostile)
        self.reserves = reserves_left_out(state)
        self._state, self._makers, self._table = state, (heroes, others), table
        self._openings = Openings()

    def __getstate__(self) -> dict[str, object]:
        """What it has worked out stays in this process."""
        return {k: v for k, v in vars(self).items() if k != "_policies"} | {"_openings": Openings()}

    @cached_property
    def _policies(self) -> dict[bool, Policy]:
        made = {maker: maker(self._state) for maker in self._makers}
        return {True: made[self._makers[0]], False: made[self._makers[1]]}

    def play(self, generator: Random) -> FightResult:
        return self.fight(generator)[0]

    def fight(self, generator: Random) -> tuple[FightResult, State]:
        before, after = self._state.figures, self._state.copy()
        for policy in self._policies.values():
            policy.begin_fight()
        table = self._table(generator, after, self._policies, self._openings)
        with keeping_occupancy(after):
            winner, rounds = table.play_out()
        stayed = (name for name in self.heroes if name in after.figures)
        fortune = sum(before[name].fortune - after.figures[name].fortune for name in stayed)
        fallen = tuple(name for name in self.heroes if name in table.fallen)
        spent = {"fortune": fortune, "mana": table.mana_paid}
        fired = tuple(table.triggers.fired) if table.triggers else ()
        return FightResult(winner, rounds, fallen, spent, fired), after
