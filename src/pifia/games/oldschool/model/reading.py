"""The short ways of writing a sheet: bundled things by name, and coins and gems as a number."""

import re
from collections.abc import Mapping
from functools import cache, partial
from typing import Any, cast, get_args

from msgspec.structs import asdict, replace

from pifia.core import limits
from pifia.core.bilingual import in_language
from pifia.core.errors import BadInput, PifiaError
from pifia.core.reading import Reader, Shorthand, shown
from pifia.core.text import Language, nearest
from pifia.dice import Expression, parse
from pifia.games.oldschool import content
from pifia.games.oldschool.model.classes import class_template, race_template
from pifia.games.oldschool.model.library import Homebrew
from pifia.games.oldschool.model.powers import Power
from pifia.games.oldschool.model.sheet import (
    CLASSES,
    RACES,
    STYLES,
    Character,
    Coins,
    Gem,
    Item,
    ItemKind,
    Monster,
    MonsterAttack,
    OwnClass,
    OwnRace,
    Retainer,
    Spell,
    Tradition,
)
from pifia.games.oldschool.model.state import State
from pifia.games.oldschool.model.typed_gear import gear_named
from pifia.games.oldschool.model.unidentified import usual_look
from pifia.games.oldschool.model.vocabulary import SYNONYMS
from pifia.tabletop.library.entries import SheetReaders, over_bundled

_HIT_DICE = re.compile(r"([0-9]{1,2})\s*([+-][0-9]{1,2})?")
_FRACTIONS = ("1/2", "½", "0.5", "0,5", "1/4", "¼", "0.25", "<1")
PLAIN_EFFECT = frozenset(
    "damage per_level heals save turns rounds attack armour helpless shines".split()  # noqa: SIM905
)
# An item that says whether it is unidentified, and no more than these, is read from its name.
_UNDESCRIBED = frozenset(("name", "count", "stowed", "unidentified", "looks"))
_SHELVES = {"gear": ("weapons", "items"), "spells": ("spells",), "monsters": ("creatures",)}
_HOMEBREW_WORDS = {
    "homebrew": "creación_propia",
    "creatures": "criaturas monstruos",
    "weapons": "armas",
    "spells": "hechizos conjuros",
    "races": "razas",
    "classes": "clases",
    "like": "como",
    "start_encounter": "empezar_encuentro",
}


def _reader(language: Language, own: Homebrew) -> Reader:
    shorthands: dict[type, Shorthand] = {
        Character: partial(_character, language, own),
        Monster: partial(_monster, language, own),
        Item: partial(_item, language, own),
        Spell: partial(_spell, language, own, None),
        OwnClass: partial(_own_class, own),
        OwnRace: partial(_own_race, own),
        MonsterAttack: lambda r, raw: _with_dice(_entries(r, raw, MonsterAttack), "damage"),
        Retainer: lambda _, raw: {"name": raw} if isinstance(raw, str) else raw,
        Coins: lambda _, raw: raw if isinstance(raw, Mapping | Coins) else {"gold": raw},
        Gem: lambda _, raw: raw if isinstance(raw, Mapping | Gem) else {"count": raw},
    }
    return Reader(_HOMEBREW_WORDS | SYNONYMS, shorthands)


_READERS = SheetReaders(_reader, Homebrew())
reader, campaign_reader = _READERS.bundled, _READERS.with_homebrew


def dice(text: str, field: str = "damage") -> Expression:
    """Dice of a size that a sheet or a command may hold."""
    try:
        expression = parse(text)
        if expression.dice > limits.DAMAGE_DICE or expression.greatest > limits.POOL:
            limit = {"dice": limits.DAMAGE_DICE, "total": limits.POOL}
            raise BadInput("dice_too_large", value=shown(text), **limit)
    except PifiaError as error:
        raise error.at(field=field) from None
    return expression


def hit_dice(raw: object) -> tuple[int, int]:
    """`2+2` is two dice and two points; half a die is 0."""
    text = str(raw).strip().replace("−", "-")
    if text in _FRACTIONS:
        return 0, 0
    if match := _HIT_DICE.fullmatch(text):
        return int(match[1]), int(match[2] or 0)
    raise BadInput("bad_hit_dice", value=shown(raw))


def style_named(word: object) -> str:
    return reader().meaning(word, STYLES) or str(word)


@cache
def spell_list(tradition: Tradition, language: Language) -> tuple[Spell, ...]:
    """By level, then by name."""
    keys = [key for key, entry in content.load("spells").items() if tradition in _levels(entry)]
    spells = [reader(language).read({"from": key, "tradition": tradition}, Spell) for key in keys]
    return tuple(sorted(spells, key=lambda spell: (spell.level, spell.name)))


def campaign_spells(
    state: State, tradition: Tradition, language: Language | None = None
) -> list[Spell]:
    """That list, with the campaign's own spells in it."""
    own = [each for each in state.homebrew.spells if each.tradition == tradition]
    spells = over_bundled(own, spell_list(tradition, language or state.language))
    return sorted(spells, key=lambda spell: (spell.level, spell.name))


def heritage(own: Homebrew, key: str, word: object) -> tuple[Any, Any]:
    """The bundled `class` or `race` that a word plays as, and the homebrew one if it names one."""
    kind, codes = ("classes", CLASSES) if key == "class" else ("races", RACES)
    if word not in codes and (entry := own.find(kind, str(word))):
        return entry.like, entry
    if code := reader().meaning(word, codes):
        return code, None
    options = [*codes, *(each.name for each in own.shelf(kind))]
    raise BadInput("unknown_value", value=shown(word), options=options).at(field=key)


def _levels(entry: Mapping[str, object]) -> dict[str, int]:
    return cast(dict[str, int], entry["levels"])


def _entries(reader: Reader, raw: object, struct: type, *more: str) -> dict[str, object]:
    """What was written, with the struct's keys in their own spelling."""
    keys: tuple[str, ...] = struct.__struct_encode_fields__  # type: ignore[attr-defined]
    known, rest = reader.split(raw, (*keys, *more))
    return known | rest


def _based(
    kind: content.Kind, language: Language, own: Homebrew, written: dict[str, object]
) -> dict[str, object]:
    """`from:` is homebrew or a bundled thing, with the other keys laid over it."""
    source = written.pop("from", None)
    if source is None:
        return written
    name = str(source)
    for shelf in _SHELVES[kind]:
        if base := own.written(shelf, name):
            base.pop("type", None)
            return ({"tradition": "magic_user"} if kind == "spells" else {}) | base | written
    names = [each.name for shelf in _SHELVES[kind] for each in own.shelf(shelf)]
    if not content.key_of(kind, name) and (guess := nearest(name, names)):
        raise BadInput("not_bundled", name=shown(name), nearest=guess, variant="near")
    return content.find(kind, name, language) | written


def _own_class(own: Homebrew, reader: Reader, raw: object) -> object:
    """Whatever is not written comes `from` another class, or from the one that it is `like`."""
    written = _entries(reader, raw, OwnClass, "from")
    like, base = heritage(
        own, "class", written.pop("from", None) or written.get("like") or "fighter"
    )
    return (asdict(base) if base else class_template(like)) | written


def _own_race(own: Homebrew, reader: Reader, raw: object) -> object:
    written = _entries(reader, raw, OwnRace, "from")
    like, base = heritage(own, "race", written.pop("from", None) or written.get("like") or "human")
    return (asdict(base) if base else race_template(like)) | written


def _with_dice(written: dict[str, object], *keys: str) -> dict[str, object]:
    for key in keys:
        if written.get(key) not in (None, ""):
            try:
                written[key] = dice(str(written[key]), "").text
            except PifiaError as error:
                raise BadInput(error.code, **error.details) from None
    return written


def _styles(raw: object) -> object:
    listed = raw if isinstance(raw, list | tuple) else [] if raw in (None, "") else [raw]
    return [style_named(each) if isinstance(each, str) else each for each in listed]


def _item(language: Language, own: Homebrew, reader: Reader, raw: object) -> object:
    if isinstance(raw, str):
        raw = {"from" if own.gear(raw) or gear_named(raw, own) else "name": raw}
    written = _entries(reader, raw, Item, "from")
    if "unidentified" in written and written.keys() <= _UNDESCRIBED:
        typed_name = str(written.get("name"))
        if own.gear(typed_name) or gear_named(typed_name, own):
            written["from"] = written.pop("name")
    if isinstance(name := written.get("from"), str) and not own.gear(name):
        typed = cast(dict[str, object], in_language(gear_named(name, own), language))
        written = typed | written | {"from": typed.get("from")} if typed else written
    item = _based("gear", language, own, written)
    item["style"] = _styles(item.get("style"))
    if reader.meaning(item.get("kind"), ["shield"]) and item.get("armour") is None:
        item["armour"] = 1
    if item.get("unidentified") and not (item.get("looks") or item.get("true_name")):
        kind = reader.meaning(item.get("kind"), get_args(ItemKind)) or "none"
        item["looks"] = usual_look(item, kind, language)
    return _with_dice(item, "damage")


def _spell(
    language: Language, own: Homebrew, preferred: str | None, reader: Reader, raw: object
) -> object:
    """A spell on several lists is taken from the one named, or else from its caster's."""
    written = _entries(reader, {"from": raw} if isinstance(raw, str) else raw, Spell, "from")
    based = "from" in written
    base = _based("spells", language, own, {"from": written.pop("from", None)})
    spell = base | written
    by_tradition = spell.pop("as", None) if based else None
    altered = any(written[key] != base.get(key) for key in PLAIN_EFFECT.intersection(written))
    if altered and "powers" not in written:
        # Powers would silently win over the dice that were just written.
        spell.pop("powers", None)
    if "source" in spell and isinstance(levels := spell.pop("levels", None), dict):
        wanted = reader.meaning(spell.get("tradition") or preferred, levels)
        tradition = wanted or next(reversed(levels))
        spell = {"tradition": tradition, "level": levels[tradition]} | spell
        if isinstance(by_tradition, dict) and "powers" in spell and "powers" not in written:
            spell |= by_tradition.get(tradition, {})
    elif preferred:
        spell.setdefault("tradition", preferred)
    return _with_dice(spell, "damage", "heals")


def _sheet(reader: Reader, raw: object, struct: type, *more: str) -> dict[str, object]:
    sheet = _entries(reader, raw, struct, "game", "type", *more)
    sheet.pop("type", None)
    if reader.meaning(game := sheet.pop("game", "oldschool"), ["oldschool"]) is None:
        raise BadInput("wrong_game", value=shown(game), game="oldschool").at(field="game")
    if str(sheet.get("gems")) == "0":
        del sheet["gems"]
    return sheet


def _character(language: Language, own: Homebrew, reader: Reader, raw: object) -> object:
    sheet = _sheet(reader, raw, Character)
    sheet["styles"] = _styles(sheet.get("styles"))
    for key, shelf, codes in (("class", "classes", CLASSES), ("race", "races", RACES)):
        word, copied = sheet.get(key), sheet.get(f"own_{key}")
        if word not in codes and own.find(shelf, str(word)):
            sheet[key], entry = heritage(own, key, word)
            sheet[f"own_{key}"] = asdict(entry)
        elif isinstance(copied, Mapping) and copied.get("like") != reader.meaning(word, codes):
            del sheet[f"own_{key}"]
    kind = reader.meaning(sheet.get("class"), CLASSES)
    for key in ("spellbook", "prepared"):
        usual = {"ranger": "magic_user" if key == "spellbook" else "cleric"}.get(kind or "", kind)
        if isinstance(spells := sheet.get(key), list) and usual in get_args(Tradition):
            try:
                sheet[key] = [_spell(language, own, usual, reader, each) for each in spells]
            except PifiaError as error:
                raise error.at(field=key) from None
    return sheet


def _monster(language: Language, own: Homebrew, reader: Reader, raw: object) -> object:
    written = _sheet(reader, {"from": raw} if isinstance(raw, str) else raw, Monster, "from")
    sheet = _based("monsters", language, own, written)
    if "attacks" in written and "powers" not in written and "powers" in sheet:
        # The attacks that its powers name may be gone, so they go with any of the new ones.
        inherited = reader.read(sheet["powers"], tuple[Power, ...], "powers")
        sheet["powers"] = [replace(each, attack="") for each in inherited]
    if sheet.get("hit_dice") is not None:
        sheet["hit_dice"], extra = hit_dice(sheet["hit_dice"])
        if extra:
            sheet["extra_hit_points"] = extra
    return _with_dice(sheet, "appearing")
