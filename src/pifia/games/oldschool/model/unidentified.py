"""Unidentified things work as what they are, while the players reckon with what they seem."""

import copy
from collections.abc import Callable, Mapping

from msgspec.structs import replace

from pifia.core import limits
from pifia.core.bilingual import in_language
from pifia.core.memory import once_each
from pifia.core.terms import Audience, Term, added
from pifia.core.text import Language, fold, unused_name
from pifia.games.oldschool import content
from pifia.games.oldschool.model.sheet import Character, Item, Monster
from pifia.games.oldschool.model.state import Figure

Terms = tuple[Term, ...]

_LOOKS = {
    "potion": {"es": "Poción turbia", "en": "Murky potion"},
    "scroll": {"es": "Pergamino lacrado", "en": "Sealed scroll"},
    "wand": {"es": "Varita nudosa", "en": "Knotted wand"},
    "ring": {"es": "Anillo liso", "en": "Plain ring"},
    "weapon": {"es": "Arma con runas", "en": "Weapon with runes"},
    "armour": {"es": "Armadura con runas", "en": "Armour with runes"},
    "shield": {"es": "Escudo con runas", "en": "Shield with runes"},
    "thing": {"es": "Objeto curioso", "en": "Curious thing"},
}
_WITH_RUNES = {"es": "{} con runas", "en": "{} with runes"}
_CALLED = {
    "potion": {"potion", "pocion"},
    "scroll": {"scroll", "pergamino"},
    "wand": {"wand", "varita"},
    "ring": {"ring", "anillo"},
}


def usual_look(item: Mapping[str, object], kind: str, language: Language) -> str:
    """For an item as it is written: the same for all that share its shape."""
    source = str(item.get("source", ""))
    if kind not in ("none", "tiny", "container"):
        if plain := content.load("gear").get("long_sword" if source == "magic_sword" else source):
            return _WITH_RUNES[language].format(in_language(plain["name"], language))
        return _LOOKS[kind if kind in _LOOKS else "weapon"][language]
    words = {source, *_words(str(item.get("name")))}
    return _LOOKS[next((key for key in _CALLED if words & _CALLED[key]), "thing")][language]


def concealed(items: tuple[Item, ...]) -> tuple[Item, ...]:
    """Each under the name that it goes by in play, with a number if another has that name."""
    lines = list(items)
    for place, item in enumerate(items):
        if (now := item.concealed()) is not item:
            others = (each.name for each in (*lines[:place], *lines[place + 1 :]))
            lines[place] = replace(now, name=unused_name(now.name, others))
    return tuple(lines)


@once_each
def _as_it_looks(sheet: Character | Monster) -> Character | Monster | None:
    if not any(each.unidentified for each in sheet.items):
        return None
    return replace(sheet, items=tuple(each.disguised() for each in sheet.items))


def as_it_seems(figure: Figure) -> Figure:
    """The very figure, unless it carries something unidentified."""
    if (sheet := _as_it_looks(figure.sheet)) is None:
        return figure
    twin = copy.copy(figure)
    twin.sheet = sheet
    return twin


def with_unknown(real: Terms, apparent: Terms) -> Terms:
    """They add up as the `real` ones do. The difference is one term, for the referee alone."""
    gap = added(real) - added(apparent)
    return (*apparent, Term("unidentified", gap, audience=Audience.REFEREE)) if gap else apparent


def terms_of(figure: Figure, terms: Callable[[Figure], Terms]) -> Terms:
    seeming = as_it_seems(figure)
    return terms(figure) if seeming is figure else with_unknown(terms(figure), terms(seeming))


def is_potion(item: Item) -> bool:
    """By the name that it goes by, which is all that the players have to tell it by."""
    return not _CALLED["potion"].isdisjoint(_words(item.name))


def _words(name: str) -> list[str]:
    return fold(name[: limits.NAME_LENGTH]).replace(":", "").split("_")
