"""The turns of a duel in which one fighter's blows change the other's."""

from functools import cache
from typing import Any

from pifia.core import limits
from pifia.games.tactics.ai.chains import ExactStateTable
from pifia.games.tactics.ai.duel_turns import RingSetups, exchange
from pifia.games.tactics.model.state import HEROES, State

Pools = tuple[int, int]  # Vitality and Fortune
# A winner; or the ring's setup, the pools of the one whose turn it is, and its foe's.
Standing = Any

_UNFAILING: Pools = (limits.POOL, 0)


class JointTurns:
    """Each turn is explored by the rules once for all the pools that cannot tell in it: the
    striker's, but for being at its last point, and a foe's that no one turn can bring near it."""

    def __init__(self, ring: State) -> None:
        self._table, self._setups = ExactStateTable(limits.DUEL_PATHS), RingSetups(ring)
        self._explored = cache(self._explore)
        effects = [
            effect
            for figure in ring.figures.values()
            for weapon in figure.sheet.weapons
            for effect in weapon.active_effects
        ]
        self._only_harms_the_foe = all(
            each.whom in ("target", "touch") and each.what != "heal" for each in effects
        )

    def after(self, standing: Standing) -> list[tuple[Standing, float]]:
        setup, mine, theirs = standing
        if not self._only_harms_the_foe:
            return self._explored(setup, mine, theirs)
        like_mine = (min(mine[0], 2), 0)
        outcomes = self._explored(setup, like_mine, _UNFAILING)
        shift = theirs[0] - limits.POOL
        if all(left + shift > 1 for (_, (left, _), _), _ in outcomes):
            return [((m, (left + shift, theirs[1]), mine), p) for (m, (left, _), _), p in outcomes]
        outcomes = self._explored(setup, like_mine, theirs)
        return [(each if isinstance(each, str) else (*each[:2], mine), p) for each, p in outcomes]

    def _explore(self, setup: int, mine: Pools, theirs: Pools) -> list[tuple[Standing, float]]:
        start = self._setups.rings[setup].copy()
        assert start.fight
        sides = list(start.figures)[:: 1 if start.fight.side == HEROES else -1]
        for side, pools in zip(sides, (mine, theirs), strict=True):
            start.figures[side].vitality, start.figures[side].fortune = pools

        def turn(ring: State) -> Standing:
            if winner := exchange(self._table, ring):
                return winner
            striker, foe = (ring.figures[side] for side in sides)
            pools = (foe.vitality, foe.fortune), (striker.vitality, striker.fortune)
            return self._setups.number(ring), *pools

        return self._table.outcomes(start, turn)
