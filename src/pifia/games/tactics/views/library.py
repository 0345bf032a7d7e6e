"""The bundled content and the campaign's own, and the choices that the sheet's forms offer."""

from functools import cache
from typing import Any, get_args

from msgspec import Struct

from pifia.core.text import Language
from pifia.games.tactics import content
from pifia.games.tactics.figures.spell_uses import full_uses, mana_cost
from pifia.games.tactics.model import sheet
from pifia.games.tactics.model.library import Heritage, Homebrew
from pifia.games.tactics.model.sheet import Item, Sheet, Spell, Trait, Weapon
from pifia.games.tactics.model.state import State
from pifia.games.tactics.referee.reading import reader
from pifia.games.tactics.wording import gear_text
from pifia.i18n.words import Words
from pifia.tabletop.library.entries import over_bundled
from pifia.views.library import GameLibrary

# What a blank sheet starts with.
ORDINARY: dict[str, object] = dict.fromkeys(sheet.ATTRIBUTES, 3)
ORDINARY |= {"movement": 5, "perception": 0, "vitality": 5}


class GearQuery(Struct):
    """Gear as it stands in a form, on its shelf."""

    weapons: Weapon | None = None
    spells: Spell | None = None
    items: Item | None = None
    traits: Trait | None = None


class GearBonus(Struct, frozen=True):
    name: str
    value: int


class Library(Struct, frozen=True):
    blank: Sheet
    creatures: list[Sheet]
    weapons: list[Weapon]
    spells: list[Spell]
    items: list[Item]
    traits: list[Trait]
    races: list[Heritage]
    classes: list[Heritage]
    shields: list[GearBonus]
    armours: list[GearBonus]
    choices: dict[str, list[str]]


@cache
def _bundled(language: Language) -> dict[str, list[Any]]:
    kinds: tuple[content.Kind, ...] = ("creatures", "weapons", "spells", "items", "traits")
    read, structs = reader(language).read, Homebrew.kinds()
    return {
        kind: [read(each, structs[kind]) for each in content.entries(kind, language)]
        for kind in kinds
    }


def _describe(words: Words, entry: Sheet | sheet.Gear | Heritage) -> str:
    if isinstance(entry, Sheet):
        keys = ("vitality", "martial", "strength", "armour")
        numbers = [f"{words.name('term', key)} {getattr(entry, key)}" for key in keys]
        return " · ".join([*numbers, *(each.name for each in entry.weapons)])
    if isinstance(entry, Heritage):
        return " · ".join(each.name for each in entry.traits) or entry.description
    return gear_text(words, entry) or entry.description


def describe_draft(state: State, words: Words, draft: GearQuery) -> str:
    """The line that its buttons will show, and what a spell will cost."""
    if spell := draft.spells:
        price = words("gear.price", uses=full_uses(spell), mana=mana_cost(spell))
        return f"{price} · {gear_text(words, spell)}"
    gear = draft.weapons or draft.items or draft.traits
    return gear_text(words, gear) if gear else ""


LIBRARY = GameLibrary(
    bundled=lambda words: _bundled(words.language),
    describe=_describe,
    icon=lambda sheet: sheet.icon,
    footprint=State.footprint,
)


def library(state: State, words: Words) -> Library:
    language = words.language
    read = reader(language).read

    def shelf(kind: str) -> list[Any]:
        return over_bundled(state.homebrew.shelf(kind), _bundled(language).get(kind, []))

    def worn(kind: content.Kind, key: str) -> list[GearBonus]:
        return [
            GearBonus(str(e["name"]), read(e[key], int)) for e in content.entries(kind, language)
        ]

    choices = {
        "size": sheet.Size,
        "attribute": sheet.Attribute,
        "condition": sheet.Condition,
        "what": sheet.What,
        "against": sheet.Against,
        "to": sheet.Boosted,
        "whom": sheet.Whom,
        "among": sheet.Among,
        "lasts": sheet.Lasts,
    }
    return Library(
        blank=read(ORDINARY | {"name": words("someone")}, Sheet),
        **{kind: shelf(kind) for kind in Homebrew.kinds()},
        shields=worn("shields", "shield"),
        armours=worn("armours", "worn_armour"),
        choices={key: list(get_args(kind)) for key, kind in choices.items()},
    )
