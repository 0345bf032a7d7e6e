"""Two fighters trade blows in melee, the first named first, until one is out.

Fortune goes on saves only, and nobody pushes. A dropped weapon costs the next action.
"""

from collections.abc import Iterator
from contextlib import suppress
from math import prod
from random import Random
from typing import Literal, NamedTuple

import numpy as np

from pifia.core import limits
from pifia.core.errors import BadInput
from pifia.games.tactics.ai.chains import Chain, ExactStateTable, Floats, TooManyWays
from pifia.games.tactics.ai.duel_turns import DuelSimulator, RingSetups, act, face_to_face
from pifia.games.tactics.ai.joint_turns import JointTurns
from pifia.games.tactics.combat.weapons import whole_weapons
from pifia.games.tactics.figures.wounds import wound
from pifia.games.tactics.model.state import ENEMIES, HEROES, Figure, State, Turn
from pifia.simulation.runner import WINNERS, Tally

SAMPLES, SAMPLED_ROUNDS = 4_000, 60_000
_OUT = (0, 0, 0)

Pools = tuple[int, int, int]  # the striker's setup, and its foe's Vitality and Fortune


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
    with suppress(TooManyWays):
        return solved_jointly(ring)
    return sampled(ring, seed)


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


def _entangled(ring: State) -> bool:
    """Whether anything but Vitality and Fortune can pass from one fighter to the other."""
    for each in ring.figures.values():
        blades = [weapon for weapon in whole_weapons(each) if weapon.for_melee]
        ailing = [e for e in each.effects if e.lasts == "rounds" or (e.condition and e.amount)]
        carried = [e for _, e in each.sheet.carried_effects if e.condition and e.amount]
        if ailing or carried or any(weapon.effects for weapon in blades):
            return True
    return ring.rulings.mortally_wounded == "last_point"


def _rounds_to_win(ring: State, who: str, foe: str) -> Floats:
    """The chance of putting the foe out in each round, were the foe never to strike back.

    A fighter's weapons and nerve go their own way, whatever is left of its foe. So its turn is
    explored against a foe that cannot fall, and the damage laid on the real pools afterwards.
    """
    practice, table = ring.copy(), ExactStateTable()
    victim = practice.figures[foe]
    start = victim.vitality, victim.fortune
    victim.vitality, victim.fortune = limits.POOL, 0
    setups = RingSetups(practice)

    def turn(state: State) -> tuple[int, int]:
        act(table, state, who, foe)
        damage, state.figures[foe].vitality = limits.POOL - state.figures[foe].vitality, limits.POOL
        state.figures[who].turn = Turn()
        return setups.number(state), damage

    turns = [table.outcomes(setup, turn) for setup in setups.rings]
    saves = [_last_blow(practice, foe, fortune) for fortune in range(start[1] + 1)]

    def moves(state: Pools) -> Iterator[tuple[Pools, float]]:
        setup, vitality, fortune = state
        for (after, damage), chance in turns[setup]:
            if damage < vitality:
                yield (after, vitality - damage, fortune), chance
                continue
            for left, share in saves[fortune]:
                yield _OUT if left is None else (after, vitality, left), chance * share

    return Chain((0, *start), moves, (_OUT,)).endings()[:, 0]


def _last_blow(ring: State, who: str, fortune: int) -> list[tuple[int | None, float]]:
    """The Fortune left after a blow that would put the figure out; None if it does."""
    table = ExactStateTable()

    def struck(state: State) -> int | None:
        figure = state.figures[who]
        figure.fortune = fortune
        return None if wound(table, figure, figure.vitality) else figure.fortune

    return table.outcomes(ring, struck)


def _race(a: Floats, b: Floats) -> Duel:
    """Whoever would finish first wins, and in the same round the first to strike."""
    rounds = max(len(a), len(b))
    a, b = (np.concatenate((each, np.zeros(rounds - len(each)))) for each in (a, b))
    return _decided(a * (1 - np.cumsum(b) + b), b * (1 - np.cumsum(a)))


def _decided(a: Floats, b: Floats) -> Duel:
    a, b = a.clip(0), b.clip(0)
    a_wins, b_wins = (round(float(each.sum()), 12) for each in (a, b))
    neither = 1 - a_wins - b_wins
    by_round = (a + b).tolist() if a_wins or b_wins else []
    return Duel(a_wins, b_wins, neither if neither > 1e-11 else 0.0, by_round)


def solved_jointly(ring: State) -> Duel:
    """Over every state that the two can be in together."""
    pools = [(each.vitality, each.fortune) for each in ring.figures.values()]
    if prod(vitality * (fortune + 1) for vitality, fortune in pools) > limits.DUEL_STATES:
        raise TooManyWays
    turns = Chain((0, *pools), JointTurns(ring).after, WINNERS, limits.DUEL_STATES).endings()
    rounds = np.pad(turns, ((0, len(turns) % 2), (0, 0))).reshape(-1, 2, len(WINNERS)).sum(axis=1)
    return _decided(rounds[:, 0], rounds[:, 1])


def sampled(ring: State, seed: int) -> Duel:
    """Long duels get fewer samples, so that the answer comes in seconds."""
    simulator, generator, tally, rounds = DuelSimulator(ring), Random(seed), Tally(), 0
    while tally.fights < SAMPLES and rounds < SAMPLED_ROUNDS:
        tally.count(outcome := simulator.play(generator))
        rounds += outcome.rounds or limits.DUEL_ROUNDS
    a_wins, b_wins, neither = (tally.wins[each] / tally.fights for each in WINNERS)
    by_round = [tally.rounds[n] / tally.fights for n in range(1, max(tally.rounds) + 1)]
    return Duel(a_wins, b_wins, neither, by_round, "sampled", tally.fights)
