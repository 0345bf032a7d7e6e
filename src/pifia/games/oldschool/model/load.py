"""Load points, in the rulebook's steps, and the movement that they leave."""

from typing import Literal

from pifia.core.memory import once_each
from pifia.core.terms import Term, added
from pifia.core.text import fold
from pifia.games.oldschool.model.classes import level_of, monk_progress
from pifia.games.oldschool.model.scores import bonus
from pifia.games.oldschool.model.sheet import Character, Item, Monster

Burden = Literal["light", "moderate", "heavy", "extreme"]

BURDENS: dict[Burden, int] = {"light": 0, "moderate": 5, "heavy": 8, "extreme": 10}
MOVEMENT: dict[Burden, int] = {"light": 12, "moderate": 9, "heavy": 6, "extreme": 3}
KILOS_A_POINT = 5
COINS_A_POINT = 100
BULKY_FROM = 15


def weightless(sheet: Character | Monster) -> list[Item]:
    return [item for item in sheet.items if item.count and item.kind in ("tiny", "container")]


def _weighed(sheet: Character | Monster) -> list[Item]:
    return [item for item in sheet.items if item.count and item.kind not in ("tiny", "container")]


def loose_kinds(sheet: Character | Monster) -> list[str]:
    """The kinds of item with no load of their own. Repeats are one kind."""
    return list({fold(item.name): item.name for item in _weighed(sheet) if not item.load}.values())


def points_for_kinds(kinds: int) -> int:
    if kinds <= 5:
        return 0
    if kinds <= 11:
        return 1
    if kinds <= 16:
        return 2
    # The rulebook's table ends at 20, and we carry on its last step.
    return 3 + (kinds - 17) // 4


def coins_and_gems(sheet: Character | Monster) -> int:
    return sheet.coins.count + sum(gem.count for gem in sheet.gems)


def load_terms(sheet: Character | Monster, handed: int = 0) -> list[Term]:
    """`handed` is what a retainer carries for others."""
    own = [
        Term(
            "armour" if item.kind in ("armour", "shield") else "weapons",
            item.load * item.count,
            item.name,
        )
        for item in _weighed(sheet)
        if item.load
    ]
    return [
        Term("loose", points_for_kinds(len(loose_kinds(sheet)))),
        *own,
        Term("coins", coins_and_gems(sheet) // COINS_A_POINT),
        *(Term("bulk", item.bulk, item.name) for item in sheet.items if item.bulk and item.count),
        *([Term("bulk", handed)] if handed else []),
        Term("strength", -bonus(sheet, "strength")),
    ]


@once_each
def load(sheet: Character | Monster, handed: int = 0) -> int:
    return max(0, added(load_terms(sheet, handed)))


def burden(points: int) -> Burden:
    return next(name for name, least in reversed(BURDENS.items()) if points >= least)


@once_each
def movement(sheet: Character | Monster, handed: int = 0) -> int:
    borne = burden(load(sheet, handed))
    if isinstance(sheet, Monster):
        fastest = max(sheet.movement, sheet.flying) or sheet.swimming
        return fastest * MOVEMENT[borne] // MOVEMENT["light"]
    if (monk := monk_progress(sheet)) and borne == "light":
        return monk.movement[level_of(sheet) - 1]
    return MOVEMENT[borne]


def feet_a_round(movement: int) -> int:
    return movement * 10 // 3


def feet_a_turn(movement: int) -> int:
    return movement * 20


def looks_bulky(item: Item) -> bool:
    """The sheet only hints: bulk is the referee's to add. Arrows come by the score."""
    loose = item.kind == "none" and not (item.load or item.bulk)
    return loose and item.count >= BULKY_FROM
