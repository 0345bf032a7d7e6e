"""Our own weapons, armour, spells, items and creatures, as data in both languages."""

from functools import cache
from pathlib import Path
from typing import Literal, cast

from pifia.core.bilingual import in_language
from pifia.core.content import Content
from pifia.core.errors import BadInput
from pifia.core.reading import shown
from pifia.core.text import Language

Kind = Literal["weapons", "shields", "armours", "spells", "items", "traits", "creatures"]

_USUAL_NAMES: dict[str, dict[str, str]] = {
    "weapons": {
        "dagger": "puñal",
        "sword": "longsword|espada larga",
        "greatsword": "two-handed sword|espadón|espada a dos manos",
        "great_axe": "two-handed axe|gran hacha",
        "axe": "battle axe|hacha de batalla",
        "staff": "quarterstaff|cayado",
        "club": "cudgel|porra",
    },
    "shields": {"round_shield": "escudo|escudo redondo|shield"},
    "armours": {
        "leather": "armadura de cuero|cuero|leather armour",
        "mail": "malla|cota de mallas|armadura de malla|chain mail|chain",
        "plate": "placas|armadura de placas|plate armour|plate mail",
    },
    "items": {"healing_potion": "potion of healing|poción curativa"},
}


_CONTENT = Content(Path(__file__).parent, _USUAL_NAMES)
load, demo = _CONTENT.load, _CONTENT.demo


def entries(kind: Kind, language: Language) -> list[dict[str, object]]:
    return [find(kind, key, language) for key in load(kind)]


def has(kind: Kind, name: str) -> bool:
    return bool(_CONTENT.key_of(kind, name))


def names(kind: Kind, language: Language) -> list[str]:
    return [str(in_language(entry["name"], language)) for entry in load(kind).values()]


def find(kind: Kind, name: str, language: Language) -> dict[str, object]:
    if entry := _CONTENT.entry(kind, name, language):
        return entry
    raise BadInput("not_bundled", name=shown(name), **_CONTENT.suggestion(kind, name))


def company(language: Language) -> list[object]:
    """The sheets of the four heroes and two soldiers that the rebellion starts with."""
    figures = cast(dict[str, list[dict[str, object]]], demo(language))["figures"]
    placing = ("side", "at", "facing")
    heroes = [each for each in figures if each["side"] == "heroes"]
    return [{key: value for key, value in each.items() if key not in placing} for each in heroes]


@cache
def journey(language: Language) -> object:
    """The random tables and hazards that every campaign starts with, as an encounter's keys."""
    return in_language(load("journey"), language)
