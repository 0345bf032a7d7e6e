"""`pifia roll EXPR`. It loads no game, so that it starts fast."""

import click

from pifia.cli.rules import RuleOptions, rule_options, show_odds
from pifia.cli.rulings import check_rulings
from pifia.cli.usage import command
from pifia.core.errors import BadInput
from pifia.dice import Expression, parse
from pifia.tabletop.journal.rolls import roll_freely


# Unknown options are let through because `2d6 -1` looks like one.
@command("roll", "roll", context_settings={"ignore_unknown_options": True})
@click.argument("expr", nargs=-1, required=True)
@rule_options
def roll(rolling: RuleOptions, expr: tuple[str, ...]) -> None:
    for word in expr:
        if word.startswith("--") and word[2:3].isalpha():
            raise BadInput("unknown_option", command="pifia roll", name=word)
    check_rulings(rolling.rulings)
    expression = parse(" ".join(expr))
    if rolling.odds:
        _show_distribution(rolling, expression)
    else:
        rolling.resolve(lambda table: roll_freely(table, expression), ["total"])


def _show_distribution(rolling: RuleOptions, expression: Expression) -> None:
    console, odds = rolling.console, expression.distribution()
    if console.json:
        show_odds(console, {"total": odds})
        return
    from pifia.cli.charts import bar_charts
    from pifia.views.queries import banded

    console.show({}, [console.words("read.heading", expression=expression.text)])
    bar_charts(console.words, {"total": list(banded(odds).items())})
