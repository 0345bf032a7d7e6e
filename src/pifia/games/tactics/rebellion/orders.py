"""The levies' order for the week: 2d6 plus one pillar, to raise another."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, get_args

from msgspec.structs import replace

from pifia.core.buttons import Results
from pifia.core.errors import Refusal
from pifia.core.game import Command, Fact
from pifia.core.table import Table
from pifia.core.terms import Audience, Term, Throw
from pifia.games.tactics.figures.checks import FUMBLE
from pifia.games.tactics.model.pillars import PILLARS, Pillar, Pillars
from pifia.games.tactics.model.rebellion import Milestone
from pifia.games.tactics.model.rulings import Rulings
from pifia.games.tactics.model.state import State
from pifia.games.tactics.rebellion.changes import move_pillars
from pifia.games.tactics.rebellion.goals import notice_goal

Order = Literal["finance", "secure_routes", "mobilise", "consolidate"]
Band = Literal["triumph", "success", "steady", "setback"]

BANDS: tuple[Band, ...] = get_args(Band)
LEAST_TOTAL: dict[Band, int] = {"triumph": 14, "success": 10, "steady": 7}
GAIN: dict[Band, int] = {"triumph": 2, "success": 1}


class Task(NamedTuple):
    """The pillar that it `leans_on` is added to the roll, and is the one that a setback costs."""

    raises: Pillar
    leans_on: Pillar


ORDERS: dict[Order, Task] = {
    "finance": Task(raises="treasury", leans_on="legitimacy"),
    "secure_routes": Task(raises="supply", leans_on="military"),
    "mobilise": Task(raises="military", leans_on="supply"),
    "consolidate": Task(raises="legitimacy", leans_on="treasury"),
}


class Report(NamedTuple):
    military: int
    treasury: int
    supply: int
    legitimacy: int
    band: Band


class OrderGiven(Fact[State], frozen=True, tag="order_given"):
    audience = Audience.EVERYONE
    rule = "rebellion"
    week: int
    order: Order


class OrderRolled(Fact[State], frozen=True, tag="order_rolled"):
    """`doubles` says that 1-1 set the band, and not the total."""

    audience = Audience.EVERYONE
    rule = "rebellion"
    order: Order
    throw: Throw
    band: Band
    doubles: bool

    def variant(self) -> str:
        return self.band + ("_doubles" if self.doubles else "")


class OrderCarriedOut(Fact[State], frozen=True, tag="order_carried_out"):
    """`week` and `orders_given` are as they stand afterwards."""

    audience = Audience.EVERYONE
    silent = True
    order: Order
    week: int
    orders_given: int

    def apply(self, state: State) -> None:
        state.levies = replace(state.levies, week=self.week, orders_given=self.orders_given)
        state.annals = state.annals.plus(
            Milestone(self.week - 1, state.pillars, "order", self.order)
        )


def roll_order(table: Table, order: Order, bonus: int, criticals: bool) -> Band:
    """Nobody's Fortune can reroll it. A 6-6 needs no rule of its own: 12 is a success."""
    if criticals:
        faces = table.hand(2, 6, order)
        rolled = sum(faces)
    else:
        rolled, faces = table.total(2, 6, order)
    total = rolled + bonus
    by_total: Band = next((b for b, least in LEAST_TOTAL.items() if total >= least), "setback")
    band: Band = "setback" if criticals and faces == FUMBLE else by_total
    terms = (Term(ORDERS[order].leans_on, bonus, audience=Audience.EVERYONE),)
    table.record(OrderRolled(order, Throw(faces, terms, total), band, band != by_total))
    return band


def changes_from(order: Order, band: Band) -> Pillars:
    task = ORDERS[order]
    due = {task.leans_on: -1} if band == "setback" else {task.raises: GAIN.get(band, 0)}
    a, b, c, d = (due.get(pillar, 0) for pillar in PILLARS)
    return a, b, c, d


def bonus_for(order: Order, pillars: Pillars) -> int:
    return pillars[PILLARS.index(ORDERS[order].leans_on)]


def carry_out(table: Table, order: Order, pillars: Pillars, rulings: Rulings) -> Report:
    band = table.resolve(roll_order, order, bonus_for(order, pillars), rulings.pillar_criticals)
    return Report(*move_pillars(table, pillars, changes_from(order, band), rulings), band)


class GiveOrder(Command[State], frozen=True, tag="week"):
    """The week ends with its last order."""

    sender_rolls = True
    results = Results((*PILLARS, "band"))
    order: Order

    def objections(self, state: State) -> Iterator[Refusal]:
        if not state.levies.count:
            yield Refusal("no_levies")

    def attempt(self, table: Table, state: State) -> Report:
        return carry_out(table, self.order, state.pillars, state.rulings)

    def run(self, table: Table, state: State) -> None:
        week, given = state.levies.week, state.levies.orders_given + 1
        table.record(OrderGiven(week, self.order))
        self.attempt(table, state)
        notice_goal(table, state)
        if given >= state.levies.orders_per_week:
            week, given = week + 1, 0
        table.record(OrderCarriedOut(self.order, week, given))
