"""Odds as bar charts in the terminal."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from rich.bar import Bar
from rich.console import Console
from rich.table import Table
from rich.text import Text

from pifia.narration.words import Words

BAR_WIDTH = 30


def bar_charts(words: Words, odds: Mapping[str, Sequence[tuple[object, Fraction]]]) -> None:
    terminal = Console(highlight=False)
    chart = Table.grid(padding=(0, 1))
    for justify in ("left", "right", "left", "right", "left"):
        chart.add_column(justify=justify)
    for key, values in odds.items():
        tallest = max(chance for _, chance in values)
        for row, (value, chance) in enumerate(values):
            share = float(chance / tallest if len(values) > 2 else chance)
            bar = Bar(1, 0, share, width=BAR_WIDTH, color="dark_orange")
            chart.add_row(
                Text("" if row else words.name("odds", key), style="bold"),
                Text(words.name("value", value)),
                Text("#" * round(share * BAR_WIDTH)) if terminal.options.ascii_only else bar,
                Text(percent(words, chance)),
                Text(str(chance) if chance.denominator < 10**10 else "", style="dim"),
            )
    terminal.print(chart)


def percent(words: Words, chance: Fraction | float) -> str:
    text = f"{float(chance) * 100:.2f}"
    return f"{text.replace('.', ',')} %" if words.language == "es" else f"{text}%"
