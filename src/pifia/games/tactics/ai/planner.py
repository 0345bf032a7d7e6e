"""The levies' best order, by dynamic programming over all 11⁴ states of the pillars.

The chance of each band comes from the order's own roll at the exact table, and where each band
leads from the pillars' own limits, so a ruling changes the plan as it changes play.
"""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from pifia.core.exact import chances
from pifia.games.tactics.model.pillars import HIGHEST, PILLARS, Pillars, meets, shifted
from pifia.games.tactics.model.rulings import Rulings
from pifia.games.tactics.rebellion.orders import (
    BANDS,
    ORDERS,
    Order,
    bonus_for,
    changes_from,
    roll_order,
)

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

SHAPE = (HIGHEST + 1,) * len(PILLARS)
# Chances closer than this differ only by rounding.
_TIE = 1e-12


@dataclass(frozen=True)
class RebellionPlan:
    """`orders` has the chance if that order is given now and the best ones after it.

    `curve[n]` is the chance if the deadline were `n` weeks away. There is no best `order` when the
    goal is met already, or cannot be.
    """

    chance: float
    order: Order | None
    orders: dict[Order, float]
    curve: tuple[float, ...]
    by_state: "NDArray[np.float64]" = field(compare=False, repr=False)

    def chance_from(self, pillars: Pillars) -> float:
        """For the same goal and weeks, had the pillars been these."""
        return float(self.by_state[pillars])


@dataclass(frozen=True)
class Transitions:
    """Both are indexed by order, band and state."""

    chance: "NDArray[np.float64]"
    leads_to: "NDArray[np.intp]"


def every_state() -> Any:
    """Four arrays, a pillar each, that the rules take in place of four numbers."""
    import numpy as np

    return np.indices(SHAPE).reshape(len(PILLARS), -1)


@lru_cache(maxsize=4)
def transitions(rulings: Rulings) -> Transitions:
    import numpy as np

    states = every_state()
    chance, leads_to = [], []
    for order in ORDERS:
        rolls = [chances(roll_order, order, n, rulings.pillar_criticals) for n in range(SHAPE[0])]
        by_bonus = np.array([[float(odds.get(band, 0)) for odds in rolls] for band in BANDS])
        chance.append(by_bonus[:, bonus_for(order, states)])
        afters = (
            shifted(states, changes_from(order, band), rulings, np.minimum, np.maximum)
            for band in BANDS
        )
        leads_to.append([np.ravel_multi_index(after, SHAPE) for after in afters])
    return Transitions(np.array(chance, order="C"), np.array(leads_to))


@lru_cache(maxsize=32)
def plan(
    pillars: Pillars,
    goal: Pillars,
    weeks: int,
    rulings: Rulings,
    orders_per_week: int = 1,
    orders_given: int = 0,
) -> RebellionPlan:
    """The chance of standing at or over `goal` at some time within `weeks`, under best play.

    `orders_given` are those that the first of the weeks has had already.
    """
    import numpy as np

    moves = transitions(rulings)
    here = np.ravel_multi_index(pillars, SHAPE)
    met = np.asarray(meets(every_state(), goal), dtype=float)
    chance = met
    curve = [float(met[here])]
    now, sooner = np.full(len(ORDERS), met[here]), np.zeros(len(ORDERS))
    for week in range(weeks):
        for _ in range(orders_per_week - (0 if week else orders_given)):
            by_order = np.einsum("obs,obs->os", moves.chance, chance.take(moves.leads_to))
            chance = by_order.max(axis=0).clip(met, 1)
            now = by_order[:, here].clip(met[here], 1)
            sooner += now
        curve.append(float(chance[here]))
    # Far from the deadline every order may be all but sure; then the quickest is the best.
    best = int(np.where(now >= now.max() * (1 - _TIE), sooner, -1).argmax())
    order = list(ORDERS)[best] if curve[-1] and not curve[0] else None
    orders = dict(zip(ORDERS, now.tolist(), strict=True))
    return RebellionPlan(curve[-1], order, orders, tuple(curve), chance.reshape(SHAPE))
