"""What every rule command shares: `--dice`, `--seed`, `--odds` and `--ruling`."""

import re
from collections.abc import Callable, Hashable, Mapping, Sequence
from fractions import Fraction
from functools import wraps
from operator import attrgetter
from typing import Any

import click
from msgspec import Struct

from pifia.cli.console import Console
from pifia.cli.rulings import Changes, ruling_option
from pifia.cli.usage import CheckedType
from pifia.core.errors import BadInput
from pifia.core.game import GameState
from pifia.core.random import SeededTable
from pifia.core.reading import Reader
from pifia.core.scripted import ScriptedTable
from pifia.core.table import Table
from pifia.i18n.narration import as_text, tell


class RuleOptions(Struct, frozen=True):
    """How a rule command was asked to resolve its rule."""

    console: Console
    faces: tuple[int, ...] | None
    seed: int | None
    odds: bool
    rulings: Changes

    def resolve(
        self, rule: Callable[[Table], Hashable], keys: Sequence[str], state: GameState | None = None
    ) -> None:
        """Show the result's `keys`, or their odds. The facts that it records explain it."""
        if self.odds:
            from pifia.core.exact import chances, marginal

            results = chances(rule)
            return show_odds(
                self.console, {key: marginal(results, attrgetter(key)) for key in keys}
            )
        table = self.table(state)
        result = rule(table)
        if isinstance(table, ScriptedTable):
            table.finish()
        lines = tell(self.console.words, table.facts)
        values = {key: getattr(result, key) for key in keys}
        return self.console.show(values | {"text": as_text(lines)}, [as_text(lines, "\n")])

    def table(self, state: GameState | None = None) -> Table:
        return (
            SeededTable(self.seed, state)
            if self.faces is None
            else ScriptedTable(self.faces, state)
        )


def rule_options(callback: Callable[..., None]) -> Callable[..., None]:
    """The callback gets a `RuleOptions` in place of the `Console`."""

    @click.option("--dice", metavar="5,4,2", help="dice")
    @click.option("--seed", type=CheckedType(int), help="seed")
    @click.option("--odds", is_flag=True, help="odds")
    @ruling_option
    @wraps(callback)
    def run(
        console: Console,
        dice: str | None,
        seed: int | None,
        odds: bool,
        rulings: Changes,
        **rest: Any,
    ) -> None:
        if dice is not None and (odds or seed is not None):
            raise BadInput(
                "exclusive_options", first="--dice", second="--odds" if odds else "--seed"
            )
        faces = None if dice is None else numbers(dice, "--dice")
        callback(RuleOptions(console, faces, seed, odds, rulings), **rest)

    return run


def numbers(text: str, flag: str) -> tuple[int, ...]:
    words = re.split(r"\s*[,;]\s*|\s+", text.strip()) if text.strip() else []
    return tuple(Reader().read(word, int, flag) for word in words)


def show_odds(console: Console, odds: Mapping[str, Mapping[Any, Fraction]]) -> None:
    ordered = {
        key: sorted(
            each.items(), key=lambda pair: pair[0], reverse=isinstance(next(iter(each)), bool)
        )
        for key, each in odds.items()
    }
    if console.json:
        spelled = {key: {str(v).lower(): str(p) for v, p in each} for key, each in ordered.items()}
        console.show({"odds": spelled}, [])
        return
    from pifia.cli.charts import bar_charts

    bar_charts(console.words, ordered)
