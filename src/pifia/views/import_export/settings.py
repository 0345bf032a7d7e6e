"""A campaign's rulings and numbers, as the referee's screen prints them."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import asdict

from pifia.core.text import capitalised
from pifia.i18n.words import Words
from pifia.views.import_export.layout import PrintBlock


def topic(
    words: Words, key: str, rulings: Struct, ruled: str = "", /, **values: object
) -> PrintBlock:
    """A rule in brief, then how this campaign reads it. `ruled` names the rulings about it."""
    chosen = asdict(rulings)
    readings = [
        words(
            "screen.ruling",
            ruling=words(f"setting.{each}"),
            reading=words.name(f"setting.{each}", chosen[each]),
        )
        for each in ruled.split()
    ]
    heading, *lines = words(f"screen.{key}", **values).split("\n")
    return PrintBlock(heading, text=[*lines, *map(capitalised, readings)])


def numbers(
    words: Words, defaults: Struct, *keys: str, spell: Callable[[int], str] = str
) -> list[list[str]]:
    values = asdict(defaults)
    return [[words(f"setting.{key}"), spell(values[key])] for key in keys]
