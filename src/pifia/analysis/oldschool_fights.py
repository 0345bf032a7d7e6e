"""An old-school fight played to its end by the game's own commands. Everyone can reach everyone.

Heroes go for the weakest foe and everyone else for one at random. A caster heals a friend who is
down or nearly so, and otherwise spends its damaging spells, each on one foe. The other sides test
their morale once, on losing half their number.
"""

from collections.abc import Iterator
from random import Random

from pifia.analysis.simulation import Outcome, Winner, check_sides, winner_among
from pifia.core import limits
from pifia.core.game import Command, Fact, S
from pifia.core.random import RandomTable
from pifia.oldschool.acting import has_yet_to_act
from pifia.oldschool.attacks import Attack, weapons
from pifia.oldschool.encounters import RollMorale
from pifia.oldschool.initiative import EndTurn, Initiative
from pifia.oldschool.magic import Cast, unspent
from pifia.oldschool.sheet import Character
from pifia.oldschool.state import HEROES, Figure, State
from pifia.oldschool.wounds import HitPointsChanged

NEARLY_DOWN = 4  # a quarter of its hit points, or less


class Skirmish(RandomTable):
    """One fight's table. Of its facts it keeps only who fell."""

    def __init__(self, generator: Random, state: State) -> None:
        super().__init__(generator, state)
        self.scene = state
        self.fallen: set[str] = set()
        self._unshaken = {
            side: len(self._standing(side))
            for side in state.sides(fighting=True)
            if state.hostile(HEROES, side)
        }

    def record(self, fact: Fact[S]) -> None:
        if isinstance(fact, HitPointsChanged) and fact.now <= 0:
            self.fallen.add(fact.who)
        fact.apply(self.scene)  # type: ignore[arg-type]

    def play_out(self) -> tuple[Winner, int]:
        """Who won, and in how many rounds, counting the one under way."""
        state = self.scene
        if not (state.fight and state.fight.order):
            Initiative().run(self, state)
        assert state.fight
        first = state.fight.round
        while state.fight.round < first + limits.FIGHT_ROUNDS:
            for figure in state.figures.values():
                while figure.side in state.fight.acting and self._acts(figure):
                    pass
            self._test_morale()
            if winner := winner_among(state.sides(fighting=True), state.hostile):
                return winner, state.fight.round - first + 1
            EndTurn().run(self, state)
        return "draw", limits.FIGHT_ROUNDS

    def _standing(self, side: str) -> list[Figure]:
        return [each for each in self.scene.figures.values() if each.side == side and each.fighting]

    def _plays(self, command: Command[State]) -> bool:
        allowed = command.refusal(self.scene) is None
        if allowed:
            command.run(self, self.scene)
        return allowed

    def _acts(self, figure: Figure) -> bool:
        return has_yet_to_act(self.scene, figure) and any(map(self._plays, self._wishes(figure)))

    def _wishes(self, figure: Figure) -> Iterator[Command[State]]:
        """What it would do, best first."""
        state, name = self.scene, figure.name
        prepared = figure.sheet.prepared if isinstance(figure.sheet, Character) else ()
        left = unspent(figure) if prepared else {}
        spells = sorted((each for each in prepared if each.name in left), key=lambda s: -s.level)
        if (cure := next((each for each in spells if each.heals), None)) and (
            friend := self._in_need(figure)
        ):
            yield Cast(name, cure.name, (friend.name,))
        if not (foes := state.foes(figure)):
            return
        if figure.side == HEROES:
            foe = min(foes, key=lambda each: each.hit_points)
        else:
            foe = self.pick(foes, "target")
        yield from (Cast(name, each.name, (foe.name,)) for each in spells if each.damage)
        yield from (Attack(name, foe.name, each.name) for each in weapons(state, figure))

    def _in_need(self, healer: Figure) -> Figure | None:
        hurt = [
            each
            for each in self.scene.figures.values()
            if (each.side, each.status, each.presence) == (healer.side, "active", "scene")
            and NEARLY_DOWN * each.hit_points <= each.sheet.hit_points
        ]
        return min(hurt, key=lambda each: each.hit_points, default=None)

    def _test_morale(self) -> None:
        for side, began in list(self._unshaken.items()):
            if 2 * len(left := self._standing(side)) <= began:
                del self._unshaken[side]
                self._plays(RollMorale(tuple(each.name for each in left)))


class OldschoolBout:
    """A scene before its initiative, or a fight as it stands. Reserves stay out of it."""

    pools: tuple[str, ...] = ("spells",)

    def __init__(self, state: State) -> None:
        check_sides(state.sides(fighting=True), state.hostile)
        self.heroes = [each.name for each in state.party() if each.fighting]
        self.reserves = sum(each.presence == "reserve" for each in state.figures.values())
        self._state = state.copy()

    def play(self, generator: Random) -> Outcome:
        before, after = self._state.figures, self._state.copy()
        table = Skirmish(generator, after)
        winner, rounds = table.play_out()
        cast = sum(len(after.figures[n].spent) - len(before[n].spent) for n in self.heroes)
        fallen = tuple(name for name in self.heroes if name in table.fallen)
        return Outcome(winner, rounds, fallen, {"spells": cast})
