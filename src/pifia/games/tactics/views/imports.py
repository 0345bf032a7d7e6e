"""The tactics game's part in importing sheets."""

import msgspec
from msgspec.structs import replace

from pifia.core.text import fold, with_count
from pifia.games.tactics.model.sheet import ATTRIBUTES, Item, Sheet, Weapon
from pifia.games.tactics.model.state import State
from pifia.games.tactics.referee.equipping import WORN, bundled_as
from pifia.i18n.words import Words
from pifia.views.game_views import SheetImports, SheetOutline


def _outline(words: Words, sheet: Sheet) -> SheetOutline:
    title = " · ".join(filter(None, (sheet.race, sheet.calling, words.name("size", sheet.size))))
    keys = (*ATTRIBUTES, "vitality", "mana", "fortune", "worn_armour", "shield", "gold")
    lists = {
        key: [each.name for each in getattr(sheet, key)] for key in ("weapons", "spells", "traits")
    }
    lists["items"] = [with_count(each.name, each.count) for each in sheet.items]
    return SheetOutline(title, {key: getattr(sheet, key) for key in keys}, lists)


def _with_heritage(state: State, sheet: Sheet) -> Sheet:
    """A race or class of the campaign's own brings its traits, unless the sheet has them."""
    owned = (
        state.homebrew.find("races", sheet.race),
        state.homebrew.find("classes", sheet.calling),
    )
    had = {fold(trait.name) for trait in sheet.traits}
    gifts = [gift for each in owned if each for gift in each.gifts if fold(gift.name) not in had]
    return replace(sheet, traits=(*sheet.traits, *gifts))


def _giving(sheet: Sheet, things: list[Weapon | Item]) -> list[dict[str, object]]:
    """Armour or a shield is worn if the sheet has none, and otherwise carried."""
    weapons = [each for each in things if isinstance(each, Weapon)]
    items, worn = [each for each in things if isinstance(each, Item)], {}
    for key, kind in WORN:
        if (found := [each for each in items if bundled_as(kind, each)]) and not getattr(
            sheet, key
        ):
            worn[key] = found[0].name
            items.remove(found[0])
    given = replace(sheet, weapons=(*sheet.weapons, *weapons), items=(*sheet.items, *items))
    return [{"do": "edit_sheet", "sheet": msgspec.to_builtins(given) | worn}]


IMPORTS = SheetImports(
    outline=_outline,
    places=lambda sheet: ("heroes", "bestiary"),
    arrival=lambda sheet: {"do": "add_figure"},
    giving=_giving,
    completed=_with_heritage,
)
