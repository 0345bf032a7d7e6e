"""The short ways of writing a sheet: bundled things by name, and Strength ± n as dice."""

import re
from collections.abc import Mapping
from functools import partial

from pifia.core.errors import BadInput
from pifia.core.reading import Reader, Shorthand, shown
from pifia.core.text import Language, fold, nearest
from pifia.games.tactics import content
from pifia.games.tactics.model.library import Homebrew
from pifia.games.tactics.model.sheet import STRENGTH, Item, Sheet, Spell, Trait, Weapon
from pifia.games.tactics.model.vocabulary import SYNONYMS
from pifia.games.tactics.referee.equipping import PLAIN_SHIELD, WORN, bundled_as, equipped
from pifia.games.tactics.referee.roster import EditSheet
from pifia.tabletop.library.entries import SheetReaders

_STRENGTH = re.compile(r"(?:strength|str|fuerza|fue|f)([+-][0-9]{1,2})?")
_NUMBER = re.compile(r"([+-]?[0-9]{1,9})(?:[.,]0|d6|d)?")


def _reader(language: Language, own: Homebrew) -> Reader:
    kinds: dict[type, content.Kind] = {
        Weapon: "weapons",
        Spell: "spells",
        Item: "items",
        Trait: "traits",
    }
    shorthands: dict[type, Shorthand] = {
        struct: partial(_gear, kind, language, own) for struct, kind in kinds.items()
    }
    plain = Reader(SYNONYMS, shorthands | {Sheet: partial(_sheet, language, own)})
    if not (own.races or own.classes):
        return plain
    # An edit sends the whole sheet back, and must not bring in what its race has gained since.
    shorthands[EditSheet] = lambda _, raw: plain.read(raw, EditSheet)
    return Reader(SYNONYMS, shorthands | {Sheet: partial(_with_gifts, language, own)})


_READERS = SheetReaders(_reader, Homebrew())
reader, campaign_reader = _READERS.bundled, _READERS.with_homebrew


def _find(kind: content.Kind, name: str, language: Language, own: Homebrew) -> dict[str, object]:
    if written := own.written(kind, name):
        return written
    if not content.has(kind, name) and (guess := nearest(name, [e.name for e in own.shelf(kind)])):
        raise BadInput("not_bundled", name=shown(name), nearest=guess, variant="near")
    return content.find(kind, name, language)


def _based(
    kind: content.Kind,
    language: Language,
    own: Homebrew,
    reader: Reader,
    raw: object,
    keys: list[str],
) -> dict[str, object]:
    """A name alone is a bundled thing, and so is `from:`, with the other keys laid over it."""
    if isinstance(raw, str):
        raw = {"from": raw}
    known, rest = reader.split(raw, ["from", *keys])
    base = _find(kind, str(known.pop("from")), language, own) if "from" in known else {}
    return base | known | rest


def _gear(
    kind: content.Kind, language: Language, own: Homebrew, reader: Reader, raw: object
) -> object:
    struct = {"weapons": Weapon, "spells": Spell, "items": Item, "traits": Trait}[kind]
    if isinstance(raw, struct):
        return raw
    known = isinstance(raw, str) and (own.find(kind, raw) or content.has(kind, raw))
    if isinstance(raw, str) and kind in ("items", "traits") and not known:
        return {"name": raw}
    gear = _based(kind, language, own, reader, raw, ["effect", *struct.__struct_fields__])
    if (effect := gear.pop("effect", None)) is not None:
        if isinstance(effect, Mapping | list):
            gear["effects"] = effect
        else:
            gear = {"effects": _find("items", str(effect), language, own).get("effects")} | gear
    if gear.get("dice") is not None:
        gear["dice"] = _dice(gear["dice"])
    if kind == "spells" and reader.meaning(gear.get("range"), ["touch"]):
        gear |= {"range": 0, "touch": True}
    return gear


def _dice(raw: object) -> int | str:
    text = "".join(str(raw).casefold().replace("−", "-").split())
    if match := _STRENGTH.fullmatch(text):
        return STRENGTH + (match[1] or "")
    if match := _NUMBER.fullmatch(text):
        return int(match[1])
    raise BadInput("bad_weapon_dice", value=shown(raw))


def _with_gifts(language: Language, own: Homebrew, reader: Reader, raw: object) -> object:
    """A race or class of the campaign's own brings its traits, unless they are there already."""
    sheet = _sheet(language, own, reader, raw)
    if not isinstance(sheet, dict):
        return sheet
    written = sheet.get("traits") or []
    traits = list(written) if isinstance(written, list | tuple) else [written]
    sources = [each.get("source") for each in traits if isinstance(each, Mapping)]
    for key, kind in (("race", "races"), ("class", "classes")):
        heritage = own.find(kind, str(sheet.get(key) or ""))
        if heritage and heritage.source not in sources:
            traits += heritage.gifts
    return sheet | {"traits": traits}


def _sheet(language: Language, own: Homebrew, reader: Reader, raw: object) -> object:
    if isinstance(raw, Sheet):
        return raw
    sheet = _based(
        "creatures", language, own, reader, raw, ["game", *Sheet.__struct_encode_fields__]
    )
    if reader.meaning(game := sheet.pop("game", "tactics"), ["tactics"]) is None:
        raise BadInput("wrong_game", value=shown(game), game="tactics")
    traits = sheet.get("traits")
    if isinstance(traits, list) and any(reader.meaning(each, ["fearsome"]) for each in traits):
        others = [each for each in traits if not reader.meaning(each, ["fearsome"])]
        sheet |= {"traits": others, "fearsome": True}
    shield = fold(str(sheet.get("shield")))
    if shield in ("true", "yes", "si", "false", "no"):
        sheet["shield"] = (
            0
            if shield in ("false", "no")
            else content.find("shields", PLAIN_SHIELD, language)["shield"]
        )
    for key, kind in WORN:
        if name := bundled_as(kind, sheet.get(key)):
            sheet[key] = content.find(kind, name, language)[key]
        elif isinstance(word := sheet.get(key), str) and word[:1].isalpha():
            options = content.names(kind, language)
            raise BadInput("unknown_value", value=shown(word), options=options).at(field=key)
    return equipped(sheet, language)
