"""The manual's tables of hoards and magic items."""

from collections.abc import Iterator

from pifia.games.oldschool import content
from pifia.games.oldschool.model.reading import reader
from pifia.games.oldschool.model.sheet import Item
from pifia.games.oldschool.model.state import State
from pifia.games.oldschool.treasure import hoards
from pifia.games.oldschool.views.entries import page_key
from pifia.games.oldschool.wording import item_text, money
from pifia.i18n.words import Words
from pifia.views.manual.assembly import Tables
from pifia.views.manual.pages import NOTHING, ManualTable


def _hoards(state: State, words: Words) -> Iterator[ManualTable]:
    yield ManualTable(
        [
            [
                str(level),
                f"3d6 × {hoards.gold_a_pip(level)}",
                f"{hoards.magic_rolls(level)} × {hoards.magic_chance(level)} %",
            ]
            for level in range(hoards.TOP_CHALLENGE + 1)
        ]
    )


def _magic_items(state: State, words: Words) -> Iterator[ManualTable]:
    rows, pages = [], []
    for key, entry in content.load("treasure").items():
        item = reader(words.language).read({"from": key, "source": key}, Item)
        pages.append(page_key(item))
        does = " · ".join(filter(None, (item_text(words, item), item.text)))
        price = money(words, item.price) if item.price else NOTHING
        rows.append([item.name, does, str(entry["level"]), price])
    yield ManualTable(rows, pages=pages)


TREASURE_TABLES: dict[str, Tables[State]] = {"hoards": _hoards, "magic_items": _magic_items}
