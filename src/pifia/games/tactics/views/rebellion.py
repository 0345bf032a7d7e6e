"""The Rebellion screen: pillars, orders with their odds, annals, roster and adviser."""

from fractions import Fraction

from msgspec import Struct

from pifia.core import limits
from pifia.core.exact import chances
from pifia.games.tactics.ai.planner import plan
from pifia.games.tactics.model.pillars import HIGHEST, PILLARS, Pillar, Pillars, cap, shifted
from pifia.games.tactics.model.rebellion import Goal, Levies, Milestone
from pifia.games.tactics.model.state import State
from pifia.games.tactics.rebellion import orders
from pifia.games.tactics.rebellion.goals import weeks_left
from pifia.games.tactics.rebellion.orders import BANDS, LEAST_TOTAL, ORDERS, Band, GiveOrder, Order
from pifia.games.tactics.rebellion.quests import Awards
from pifia.games.tactics.wording import goal_warnings
from pifia.i18n.words import Words, signed
from pifia.views.buttons import Button, Chance, button, chance

CHARTED = 600


class BandOdds(Struct, frozen=True):
    """`odds.label` is what the band would really do, limits and all."""

    band: Band
    totals: str
    odds: Chance


class OrderCard(Struct, frozen=True):
    order: Order
    raises: Pillar
    leans_on: Pillar
    bonus: int
    bands: list[BandOdds]
    button: Button


class RebellionView(Struct, frozen=True):
    """A hero is whoever has Fortune. `muster` has the fighters for each level of Military."""

    keys: tuple[Pillar, ...]
    pillars: Pillars
    highest: int
    cap: int
    levies: Levies
    orders: list[OrderCard]
    annals: list[Milestone]

    heroes: list[str]
    soldiers: list[str]
    muster: tuple[int, ...]


class Alternative(Struct, frozen=True):
    """`cost` is the chance given up by choosing it."""

    order: Order
    chance: float
    cost: float


class Advice(Struct, frozen=True):
    """`curve[n]` is the chance within `n` weeks."""

    shared: bool
    goal: Goal | None
    weeks: int = 0
    chance: float = 0
    order: Order | None = None
    orders: list[Alternative] = []
    curve: tuple[float, ...] = ()
    warnings: list[str] = []


class AwardsQuery(Struct):
    awards: Awards = Awards()


class AwardOdds(Struct, frozen=True):
    """The chance of the goal `now` and `after` some awards; then with a point `more` or `less`."""

    goal: Pillars
    weeks: int
    now: float
    after: float
    more: list[float]
    less: list[float]


def award_odds(state: State, words: Words, asked: AwardsQuery) -> AwardOdds | None:
    """Nothing unless there is a goal still to be reached in time."""
    goal, levies = state.goal, state.levies
    if not goal or goal.reached is not None or not (weeks := weeks_left(goal, levies)):
        return None
    weeks, pace = min(weeks, limits.PLAN_WEEKS), (levies.orders_per_week, levies.orders_given)
    best = plan(state.pillars, goal.pillars, weeks, state.rulings, *pace)

    def after(pillar: str = "", by: int = 0) -> float:
        awards = [getattr(asked.awards, each) + by * (each == pillar) for each in PILLARS]
        return best.chance_from(shifted(state.pillars, awards, state.rulings))

    more, less = ([after(pillar, by) for pillar in PILLARS] for by in (1, -1))
    return AwardOdds(goal.pillars, weeks, best.chance, after(), more, less)


def overview(state: State, words: Words) -> RebellionView:
    return RebellionView(
        keys=PILLARS,
        pillars=state.pillars,
        highest=HIGHEST,
        cap=cap(state.pillars),
        levies=state.levies,
        orders=[_order_card(state, words, order) for order in ORDERS],
        annals=state.annals.last(CHARTED),
        heroes=[each.name for each in state.company() if each.sheet.fortune],
        soldiers=[each.name for each in state.company() if not each.sheet.fortune],
        muster=state.muster,
    )


def advice(state: State, words: Words) -> Advice:
    goal, levies, shared = state.goal, state.levies, state.adviser_shared
    if goal is None:
        return Advice(shared, None)
    weeks = min(weeks_left(goal, levies), limits.PLAN_WEEKS)
    if goal.reached is not None:
        return Advice(shared, goal, weeks, 1, warnings=[words("advice.reached", week=goal.reached)])
    if not weeks:
        return Advice(shared, goal, warnings=[words("advice.too_late")])
    pace = (levies.orders_per_week, levies.orders_given)
    best = plan(state.pillars, goal.pillars, weeks, state.rulings, *pace)
    others = [Alternative(o, each, max(0, best.chance - each)) for o, each in best.orders.items()]
    others.sort(key=lambda each: (each.order != best.order, each.cost))
    notes = goal_warnings(words, state.pillars, goal.pillars, weeks, best.chance)
    return Advice(shared, goal, weeks, best.chance, best.order, others, best.curve, notes)


def _order_card(state: State, words: Words, order: Order) -> OrderCard:
    command, task = GiveOrder(order), ORDERS[order]
    reports = chances(command.attempt, state)
    by_band = {
        report.band: (_moves(words, state.pillars, report[:4]), p) for report, p in reports.items()
    }

    def out_of_reach(band: Band) -> tuple[str, Fraction]:
        return _moves(words, (0, 0, 0, 0), orders.changes_from(order, band)), Fraction()

    return OrderCard(
        order,
        task.raises,
        task.leans_on,
        bonus=orders.bonus_for(order, state.pillars),
        bands=[
            BandOdds(band, _totals(band), chance(*by_band.get(band) or out_of_reach(band)))
            for band in BANDS
        ],
        button=button(words, "week", words.name("order", order), [command], command.refusal(state)),
    )


def _moves(words: Words, before: Pillars, after: Pillars) -> str:
    moves = zip(PILLARS, before, after, strict=True)
    told = [f"{signed(now - was)} {words.name('term', p)}" for p, was, now in moves if now != was]
    return ", ".join(told) or words("no_change")


def _totals(band: Band) -> str:
    better = BANDS[BANDS.index(band) - 1]
    if band == BANDS[0]:
        return f"{LEAST_TOTAL[band]}+"
    most = LEAST_TOTAL[better] - 1
    return f"{LEAST_TOTAL[band]}–{most}" if band in LEAST_TOTAL else f"{most}−"
