"""The bundled content, and the choices that the sheet's forms offer."""

from typing import get_args

from msgspec import Struct

from pifia.narration.words import Words
from pifia.play.settings import readings
from pifia.tactics import content, sheet
from pifia.tactics.reading import reader
from pifia.tactics.rulings import Rulings
from pifia.tactics.sheet import Item, Sheet, Spell, Trait, Weapon
from pifia.tactics.state import State

# What a blank sheet starts with.
ORDINARY: dict[str, object] = dict.fromkeys(sheet.ATTRIBUTES, 3)
ORDINARY |= {"movement": 5, "perception": 0, "vitality": 5}


class Everything(Struct):
    pass


class Worn(Struct, frozen=True):
    name: str
    value: int


class Library(Struct, frozen=True):
    blank: Sheet
    creatures: list[Sheet]
    weapons: list[Weapon]
    spells: list[Spell]
    items: list[Item]
    traits: list[Trait]
    shields: list[Worn]
    armours: list[Worn]
    choices: dict[str, list[str]]
    rulings: dict[str, list[str | bool]]


def library(state: State, words: Words, asked: Everything) -> Library:
    language = words.language
    read = reader(language).read

    def worn(kind: content.Kind, key: str) -> list[Worn]:
        return [Worn(str(e["name"]), read(e[key], int)) for e in content.entries(kind, language)]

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
        creatures=[read(each, Sheet) for each in content.entries("creatures", language)],
        weapons=[read(each, Weapon) for each in content.entries("weapons", language)],
        spells=[read(each, Spell) for each in content.entries("spells", language)],
        items=[read(each, Item) for each in content.entries("items", language)],
        traits=[read(each, Trait) for each in content.entries("traits", language)],
        shields=worn("shields", "shield"),
        armours=worn("armours", "worn_armour"),
        choices={key: list(get_args(kind)) for key, kind in choices.items()},
        rulings=readings(Rulings),
    )
