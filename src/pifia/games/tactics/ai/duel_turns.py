"""The turns of a duel, played by the commands of the table."""

from collections.abc import Hashable
from random import Random

from msgspec.structs import replace

from pifia.core import limits
from pifia.core.random import SeededTable
from pifia.core.table import Table
from pifia.games.tactics.combat.initiative import begin_turn
from pifia.games.tactics.combat.melee import Attack
from pifia.games.tactics.combat.weapons import PickUp, whole_weapons
from pifia.games.tactics.figures.conditions import helplessness
from pifia.games.tactics.model.state import ENEMIES, HEROES, Fight, Figure, State
from pifia.simulation.runner import FightResult, Winner


def face_to_face(state: State, a: Figure, b: Figure) -> State:
    """The two alone and with no board, each named for its side, in the first one's turn."""
    ring = State(rulings=state.rulings, defaults=state.defaults)
    ring.fight = Fight(1, (HEROES, ENEMIES), HEROES)
    for side, each in ((HEROES, a), (ENEMIES, b)):
        timed = [replace(e, side=side) if e.side else e for e in each.effects]
        ring.figures[side] = Figure(
            id=0,
            name=side,
            sheet=each.sheet,
            side=side,
            vitality=each.vitality,
            mana=each.mana,
            fortune=each.fortune,
            effects=tuple(timed),
        )
    return ring


def act(table: Table, ring: State, who: str, foe: str) -> None:
    figure = ring.figures[who]
    if helplessness(ring, figure):
        return
    if own := [each.thing.name for each in ring.ground if each.owner == who]:
        PickUp(who, own[0]).run(table, ring)
    else:
        Attack(who, foe).run(table, ring)


def exchange(table: Table, ring: State) -> Winner | None:
    """One fighter's turn, and the start of the other's."""
    assert ring.fight and ring.fight.side
    who, foe = (HEROES, ENEMIES) if ring.fight.side == HEROES else (ENEMIES, HEROES)
    act(table, ring, who, foe)
    if not (ring.figures[foe].out or ring.figures[who].out):
        begin_turn(table, ring, 1, foe)
    a_out, b_out = ring.figures[HEROES].out, ring.figures[ENEMIES].out
    return "draw" if a_out and b_out else "enemies" if a_out else "heroes" if b_out else None


class RingSetups:
    """Numbers the ways that a ring can stand, in all but Vitality, Fortune and broken weapons."""

    def __init__(self, start: State) -> None:
        self.rings: list[State] = []
        self._numbers: dict[Hashable, int] = {}
        self.number(start)

    def number(self, ring: State) -> int:
        figures = [(*whole_weapons(e), e.effects, e.braved) for e in ring.figures.values()]
        essence = tuple(figures), frozenset(ring.ground), ring.fight
        if (number := self._numbers.setdefault(essence, len(self.rings))) == len(self.rings):
            self.rings.append(ring)
        return number


class DuelSimulator:
    """The same duel with virtual dice."""

    pools: tuple[str, ...] = ()
    reserves = 0

    def __init__(self, ring: State) -> None:
        self.heroes, self._ring = [HEROES], ring

    def play(self, generator: Random) -> FightResult:
        ring = self._ring.copy()
        table = SeededTable(generator, ring)
        for turn in range(2 * limits.DUEL_ROUNDS):
            if winner := exchange(table, ring):
                return FightResult(winner, turn // 2 + 1 if winner != "draw" else 0)
        return FightResult("draw", 0)
