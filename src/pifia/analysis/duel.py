"""Two fighters trade blows in melee, the first named first, until one is out.

Fortune goes on saves only, and nobody pushes. A dropped weapon costs the next action.
"""

from collections.abc import Hashable, Iterator
from random import Random
from typing import Literal, NamedTuple

import numpy as np
from msgspec.structs import replace

from pifia.analysis.chains import Chain, Floats, TooManyWays, Unfolding
from pifia.analysis.simulation import WINNERS, Outcome, Tally, Winner, simulate
from pifia.core import limits
from pifia.core.errors import BadInput
from pifia.core.random import RandomTable
from pifia.core.table import Table
from pifia.tactics.conditions import helplessness
from pifia.tactics.initiative import begin_turn
from pifia.tactics.melee import Attack
from pifia.tactics.state import ENEMIES, HEROES, Fight, Figure, State, Turn
from pifia.tactics.weapons import PickUp, whole_weapons
from pifia.tactics.wounds import wound

SAMPLES = 4_000
_OUT = (0, 0, 0)

Pools = tuple[int, int, int]  # the striker's manner, and its foe's Vitality and Fortune


class Duel(NamedTuple):
    """`by_round` is the chance that it ends in each round, from the first."""

    a_wins: float
    b_wins: float
    neither: float
    by_round: list[float]
    method: Literal["solved", "sampled"] = "solved"
    samples: int = 0

    @property
    def mean_rounds(self) -> float:
        """Of those that are decided; 0 if none is."""
        decided = sum(self.by_round)
        return sum(n * p for n, p in enumerate(self.by_round, 1)) / decided if decided else 0.0


def duel(state: State, a: Figure, b: Figure, seed: int = 0) -> Duel:
    """Solved. It is sampled only if each one's blows change the other's, in too many ways."""
    check_size(a, b)
    ring = face_to_face(state, a, b)
    if not _entangled(ring):
        return _race(_rounds_to_win(ring, HEROES, ENEMIES), _rounds_to_win(ring, ENEMIES, HEROES))
    try:
        return solved_jointly(ring)
    except TooManyWays:
        return sampled(simulate(DuelBout(ring), SAMPLES, seed))


def check_size(*fighters: Figure) -> None:
    for each in fighters:
        for what, value, limit in (
            ("vitality", each.vitality, limits.DUEL_VITALITY),
            ("fortune", each.fortune, limits.DUEL_FORTUNE),
            ("weapons", len(whole_weapons(each)), limits.DUEL_WEAPONS),
        ):
            if value > limit:
                raise BadInput(
                    "duel_too_large", who=each.name, value=value, limit=limit, variant=what
                )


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


def _entangled(ring: State) -> bool:
    """Whether anything but Vitality and Fortune can pass from one fighter to the other."""
    for each in ring.figures.values():
        blades = [weapon for weapon in whole_weapons(each) if weapon.for_melee]
        ailing = [e for e in each.effects if e.lasts == "rounds" or (e.condition and e.amount)]
        carried = [e for _, e in each.sheet.carried_effects if e.condition and e.amount]
        if ailing or carried or any(weapon.effects for weapon in blades):
            return True
    return ring.rulings.mortally_wounded == "last_point"


def _essence(ring: State) -> Hashable:
    """All that the rest of a duel depends on."""
    figures = [
        (f.sheet.weapons, f.vitality, f.fortune, f.effects, f.braved) for f in ring.figures.values()
    ]
    return tuple(figures), frozenset(ring.ground), ring.fight


def _rounds_to_win(ring: State, who: str, foe: str) -> Floats:
    """The chance of putting the foe out in each round, were the foe never to strike back.

    A fighter's weapons and nerve go their own way, whatever is left of its foe. So its turn is
    explored against a foe that cannot fall, and the damage laid on the real pools afterwards.
    """
    practice, table = ring.copy(), Unfolding()
    victim = practice.figures[foe]
    start = victim.vitality, victim.fortune
    victim.vitality, victim.fortune = limits.POOL, 0
    manners = [practice]
    numbers = {_essence(practice): 0}

    def turn(state: State) -> tuple[int, int]:
        act(table, state, who, foe)
        damage, state.figures[foe].vitality = limits.POOL - state.figures[foe].vitality, limits.POOL
        state.figures[who].turn = Turn()
        if (number := numbers.setdefault(_essence(state), len(manners))) == len(manners):
            manners.append(state)
        return number, damage

    turns = [table.outcomes(manner, turn) for manner in manners]
    saves = [_last_blow(practice, foe, fortune) for fortune in range(start[1] + 1)]

    def moves(state: Pools) -> Iterator[tuple[Pools, float]]:
        manner, vitality, fortune = state
        for (after, damage), chance in turns[manner]:
            if damage < vitality:
                yield (after, vitality - damage, fortune), chance
                continue
            for left, share in saves[fortune]:
                yield _OUT if left is None else (after, vitality, left), chance * share

    return Chain((0, *start), moves, (_OUT,)).endings()[:, 0]


def _last_blow(ring: State, who: str, fortune: int) -> list[tuple[int | None, float]]:
    """The Fortune left after a blow that would put the figure out; None if it does."""
    table = Unfolding()

    def struck(state: State) -> int | None:
        figure = state.figures[who]
        figure.fortune = fortune
        return None if wound(table, figure, figure.vitality) else figure.fortune

    return table.outcomes(ring, struck)


def _race(a: Floats, b: Floats) -> Duel:
    """Whoever would finish first wins, and in the same round the first to strike."""
    rounds = max(len(a), len(b))
    a, b = np.pad(a, (0, rounds - len(a))), np.pad(b, (0, rounds - len(b)))
    return _decided(a * (1 - np.cumsum(b) + b), b * (1 - np.cumsum(a)))


def _decided(a: Floats, b: Floats) -> Duel:
    a, b = a.clip(0), b.clip(0)
    a_wins, b_wins = (round(float(each.sum()), 12) for each in (a, b))
    neither = 1 - a_wins - b_wins
    by_round = np.trim_zeros(a + b, "b").tolist()
    return Duel(a_wins, b_wins, neither if neither > 1e-11 else 0.0, by_round)


def solved_jointly(ring: State) -> Duel:
    """Over every state that the two can be in together."""
    table, states = Unfolding(limits.DUEL_PATHS), {_essence(ring): ring}

    def turn(state: State) -> Hashable:
        if winner := exchange(table, state):
            return winner
        states.setdefault(essence := _essence(state), state)
        return essence

    turns = Chain(_essence(ring), lambda key: table.outcomes(states[key], turn), WINNERS).endings()
    rounds = np.pad(turns, ((0, len(turns) % 2), (0, 0))).reshape(-1, 2, len(WINNERS)).sum(axis=1)
    return _decided(rounds[:, 0], rounds[:, 1])


class DuelBout:
    """The same duel with virtual dice."""

    pools: tuple[str, ...] = ()
    reserves = 0

    def __init__(self, ring: State) -> None:
        self.heroes, self._ring = [HEROES], ring

    def play(self, generator: Random) -> Outcome:
        ring = self._ring.copy()
        table = RandomTable(generator, ring)
        for turn in range(2 * limits.FIGHT_ROUNDS):
            if winner := exchange(table, ring):
                return Outcome(winner, turn // 2 + 1 if winner != "draw" else 0)
        return Outcome("draw", 0)


def sampled(tally: Tally) -> Duel:
    a_wins, b_wins, neither = (tally.wins[each] / tally.fights for each in WINNERS)
    by_round = [tally.rounds[n] / tally.fights for n in range(1, max(tally.rounds) + 1)]
    return Duel(a_wins, b_wins, neither, by_round, "sampled", tally.fights)
