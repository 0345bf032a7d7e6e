"""`pifia rebellion …`: one week's order, or the adviser, on pillars that belong to no campaign."""

from typing import Annotated

import click
from msgspec import Meta

from pifia.cli.console import Console
from pifia.cli.rules import RuleOptions, rule_options
from pifia.cli.rulings import Changes, from_the_flag, ruling_option
from pifia.cli.usage import CheckedType, command, group
from pifia.core import limits
from pifia.core.reading import Reader
from pifia.games.tactics.ai import planner
from pifia.games.tactics.model.pillars import PILLARS, Levels, Pillars
from pifia.games.tactics.model.rulings import Rulings
from pifia.games.tactics.model.vocabulary import SYNONYMS
from pifia.games.tactics.rebellion.orders import Order, carry_out
from pifia.games.tactics.rebellion.standing import OrdersAWeek, cap_objections
from pifia.games.tactics.wording import goal_warnings
from pifia.i18n.words import Words
from pifia.tabletop.settings import amended

CURVE_ROWS = 13

Weeks = Annotated[int, Meta(ge=0, le=limits.PLAN_WEEKS)]

rebellion = group("rebellion", "rebellion", game="tactics")
pillars_option = click.option(
    "--pillars", type=CheckedType(Levels, "1,1,1,1"), default="1,1,1,1", help="rebellion.pillars"
)


def rulings_for(pillars: Pillars, changes: Changes) -> Rulings:
    """The rulings asked for, under which the pillars must be able to stand."""
    with from_the_flag():
        rulings = amended(Rulings(), changes, Reader(SYNONYMS))
    for refusal in cap_objections(pillars, rulings):
        raise refusal.at(field="--pillars")
    return rulings


@command("week", "rebellion.week", rebellion)
@click.argument("order")
@pillars_option
@rule_options
def week(rolling: RuleOptions, order: str, pillars: Pillars) -> None:
    given: Order = Reader(SYNONYMS).read(order, Order, "ORDER")  # type: ignore[arg-type]
    rulings = rulings_for(pillars, rolling.rulings)
    rolling.resolve(lambda table: carry_out(table, given, pillars, rulings), PILLARS)


@command("plan", "rebellion.plan", rebellion)
@pillars_option
@click.option("--goal", type=CheckedType(Levels, "5,5,5,5"), required=True, help="rebellion.goal")
@click.option("--weeks", type=CheckedType(Weeks), default=52, help="rebellion.weeks")
@click.option(
    "--orders-per-week", type=CheckedType(OrdersAWeek), default=1, help="rebellion.orders"
)
@ruling_option
def plan(
    console: Console,
    pillars: Pillars,
    goal: Pillars,
    weeks: int,
    orders_per_week: int,
    rulings: Changes,
) -> None:
    best = planner.plan(pillars, goal, weeks, rulings_for(pillars, rulings), orders_per_week)
    notes = goal_warnings(console.words, pillars, goal, weeks, best.chance)
    result = {
        "chance": best.chance,
        "order": best.order,
        "orders": best.orders,
        "curve": best.curve,
        "warnings": notes,
    }
    console.show(result, [] if console.json else [*_told(console.words, best, goal), *notes])


def _told(words: Words, best: planner.RebellionPlan, goal: Pillars) -> list[str]:
    from pifia.cli.charts import BAR_WIDTH, percent

    weeks = len(best.curve) - 1
    lines = [words("advice.chance", goal=goal, weeks=weeks, chance=percent(words, best.chance))]
    if best.order is None:
        return lines
    lines.append(words("advice.order", order=best.order))
    for order, chance in sorted(best.orders.items(), key=lambda pair: -pair[1]):
        if order != best.order:
            cost = percent(words, max(0, best.chance - chance))
            lines.append(
                words("advice.other", order=order, chance=percent(words, chance), cost=cost)
            )
    lines.append(words("advice.curve"))
    for n in sorted(
        {max(1, round(weeks * step / CURVE_ROWS)) for step in range(1, CURVE_ROWS + 1)}
    ):
        bar = "#" * round(best.curve[n] * BAR_WIDTH)
        lines.append(f"{n:>5} {bar:<{BAR_WIDTH}} {percent(words, best.curve[n]):>8}")
    return lines
