"""The columns of an old-school sheet. A row with hit dice and no class is a monster."""

import re
from contextlib import suppress
from functools import partial
from typing import TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from pifia.core import limits
from pifia.core.bilingual import in_language
from pifia.core.errors import BadInput
from pifia.core.reading import Reader, shown
from pifia.core.text import LANGUAGES, fold
from pifia.formats.spreadsheets.dialect import (
    SHARED_COLUMNS,
    Dialect,
    Naming,
    RecordReading,
    StatLines,
    ungrouped,
)
from pifia.formats.spreadsheets.lists import Wares, entries, write_list
from pifia.formats.spreadsheets.records import Headers, reading
from pifia.games.oldschool import content
from pifia.games.oldschool.characters.blows import armour_class
from pifia.games.oldschool.formats.monsters import keep_as_note, monster
from pifia.games.oldschool.formats.stat_blocks import has_stat_line, stat_blocks
from pifia.games.oldschool.formats.stat_values import armour_classes
from pifia.games.oldschool.model.reading import reader
from pifia.games.oldschool.model.sheet import (
    SCORES,
    Character,
    Gem,
    Item,
    Monster,
    OwnClass,
    OwnRace,
    Retainer,
    Spell,
)
from pifia.games.oldschool.model.state import HEROES, Figure
from pifia.games.oldschool.model.typed_gear import gear_named

T = TypeVar("T", bound=Struct)

_CHARACTERS = {
    "level": "Nivel|Level|NV|NIV|LVL",
    "dexterity": "Destreza|Dexterity|DES|DEX",
    "constitution": "Constitución|Constitution|CON",
    "wisdom": "Sabiduría|Wisdom|SAB|WIS",
    "charisma": "Carisma|Charisma|CAR|CHA",
    "styles": "Estilos|Styles|Estilo|Style",
    "skills": "Habilidades|Skills",
    "languages": "Idiomas|Languages",
    "spellbook": "Libro de conjuros|Spellbook|Libro",
    "spells": "Conjuros|Spells|Hechizos|Conjuro|Hechizo|Spell",
    "prepared": "Preparados|Prepared|Conjuros preparados|Prepared spells",
    "workshop": "Laboratorio|Workshop|Santuario",
    "savings": "Ahorros|Savings",
    "feminine": "Femenino|Feminine",
    "retainers": "Séquito|Retainers|Seguidores|Ayudantes",
}
_MONSTERS = {
    "hit_dice": "DG|HD|Dados de golpe|Hit die|Dado de golpe",
    "attacks": "Ataques|Attacks|Atq|Atk|Att|Ataque|Attack|#AT|#Att|#Atq|AT|No. of attacks"
    "|Nº de ataques|N.º de ataques|Número de ataques",
    "damage": "Daño|Damage|Dmg|Dam|Damage/attack|Daño/ataque",
    "save": "TS|Save|Salvación|SV|ST|Saving throw|Saving throws|Saves|Save as|Salvaciones|Salv"
    "|Tirada de salvación|Tiradas de salvación",
    "morale": "Moral|Morale|ML",
    "challenge_level": "NR|CL|Nivel de reto|Valor de desafío|Nivel de desafío",
    "worth": "NR/PX|CL/XP|VD/PX|ND/PX|Challenge level/XP|Nivel de reto/PX|Nivel de desafío/PX"
    "|Valor de desafío/PX|HDE/XP",
    "appearing": "Aparecen|Appearing|NA|No. appearing|Number appearing|Number encountered"
    "|No. enc|Nº aparición|Número de aparición",
    "special": "Especial|Special|Esp",
}
_BOTH = {
    "hit_points": "PG|HP|Puntos de golpe|Vida|PV",
    "armour_class": "CA|AC|Clase de armadura|Armor class",
    "experience": "PX|XP|Experiencia|EXP|XP value|Valor PX|Valor en PX|Puntos de experiencia",
    "alignment": "Alineamiento|Alignment|AL",
    "armour": "Armadura|Armour|Armor",
    "silver": "Plata|Silver|MP|SP",
    "copper": "Cobre|Copper|MC|CP",
    "gems": "Gemas|Gems",
}
_METALS = ("gold", "silver", "copper")
# Too short, or too much like other words, to be understood outside their own column.
_SHORT_FORMS = {
    "class": {
        "assassin": "a asn ase",
        "cleric": "c cl cle priest priestess sacerdote sacerdotisa",
        "druid": "d dru",
        "fighter": "f ftr fgt g gue fighting_man warrior luchador luchadora",
        "magic_user": "m mu m_u magicuser mage wizard wiz",
        "monk": "mnk",
        "paladin": "p pal",
        "ranger": "r rgr rng montaraz guardabosques",
        "thief": "t th thf l lad rogue picaro picara",
    },
    "race": {"halfling": "hobbit", "half_elf": "halfelf semi_elfo semi_elfa 1/2_elf"},
    "alignment": {
        "lawful": "l law ley orden",
        "neutral": "n neutrality neutralidad neutro neutra",
        "chaotic": "c chaos caos",
    },
}
_WORN_AS = ("armadura de", "cota de")
_WITH_BONUS = re.compile(r"([0-9]{1,2}) ?(?:\( ?[-−–+±]?[0-9] ?\)|\[[-−–+]?[0-9]\]| [-−–+][0-9])")
_WITH_LEVEL = re.compile(r"(\D+?) ?([0-9]{1,2})")
_ORDINAL = re.compile(r"(?i)([0-9]{1,2})(?:st|nd|rd|th|\.?[ºª°])")
_SKILL = re.compile(r"(.+?):?\s*([+−-]?[0-9]+)")


def _free(reader: Reader, kind: type[T]) -> Wares[T]:
    return Wares(kind, partial(reader.read, kind=kind), free=True)


def _spells(reader: Reader, caster: Character, key: str) -> Wares[Spell]:
    """A spell is read on its caster's sheet, since the class decides which list it comes from."""
    bare = msgspec.to_builtins(caster)
    bare = {field: bare[field] for field in ("name", "class", "scores")}

    def read(raw: object) -> Spell:
        sheet = reader.read(bare | {key: [raw]}, Character)
        return (*sheet.spellbook, *sheet.prepared)[0]

    return Wares(Spell, read, dice="damage")


def _gear(row: RecordReading) -> list[Item]:
    """Weapons and armour must be known or described; anything may be carried."""
    strict = Wares(Item, partial(row.reader.read, kind=Item), dice="damage")
    items = [
        replace(each, kind="missile" if each.range else "melee")
        if each.kind == "none" and each.damage
        else each
        for each in row.things("weapons", strict)
    ]
    worn = Wares(Item, strict.read, dice="armour")
    for at, cell in enumerate(cells := row.record.cells.get("armour", [])):
        # In this column, `Cuero` can only be the armour.
        names = (f"{start} {cell.value}" for start in _WORN_AS)
        cells[at] = cell._replace(value=next(filter(gear_named, names), cell.value))
    items += [
        replace(each, kind="armour") if each.kind == "none" and each.armour else each
        for each in row.things("armour", worn)
    ]
    try:
        if row.reader.read(row.record.text("shield") or False, bool):
            items.append(row.reader.read("shield", Item))
    except BadInput:
        items += row.things("shield", strict)
    carried = row.things("items", _free(row.reader, Item))
    if bare := [each.name for each in carried if each == Item(each.name, each.count)]:
        bundled = content.load("gear").values()
        languages = dict.fromkeys((row.language, *LANGUAGES))
        row.flag(bare, [str(in_language(e["name"], each)) for each in languages for e in bundled])
    return items + carried


def _in_full(row: RecordReading) -> dict[str, object]:
    """Class, race, level and alignment without their short forms: `MU 3`, `2nd`, `N`."""
    cells = {key: str(text) for key, text in row.plain((*_SHORT_FORMS, "level")).items()}
    if ordinal := _ORDINAL.fullmatch(cells.get("level", "")):
        cells["level"] = ordinal[1]
    ranked = _WITH_LEVEL.fullmatch(cells["class"][: limits.NAME_LENGTH])
    if ranked and cells.get("level", ranked[2]) == ranked[2] and not _is_own(row, "class"):
        cells["class"], cells["level"] = ranked.groups()
    for key, forms in _SHORT_FORMS.items():
        word = fold(cells.get(key, "").replace(".", ""))
        code = next((code for code, words in forms.items() if word in words.split()), None)
        if code and not _is_own(row, key):
            cells[key] = code
    return dict(cells)


def _is_own(row: RecordReading, key: str) -> bool:
    """Whether the cell, as it stands, names one of the campaign's own classes or races."""
    kinds: dict[str, type[Struct]] = {"class": OwnClass, "race": OwnRace}
    with suppress(BadInput, KeyError):
        return bool(row.reader.read({"name": key, "from": row.record.text(key)}, kinds[key]))
    return False


def _skills(text: str) -> dict[str, str]:
    skills = {}
    for entry in entries(text):
        if not (match := _SKILL.fullmatch(entry[:200])):
            raise BadInput("bad_skill", skill=shown(entry))
        skills[match[1]] = match[2]
    return skills


def _sheet(row: RecordReading) -> Character | Monster:
    record = row.record
    raw = row.plain(("name", "game", "hit_points", "icon"))
    raw["items"] = msgspec.to_builtins(_gear(row))
    raw["coins"] = {metal: ungrouped(record.text(metal) or "0") for metal in _METALS}
    raw["gems"] = record.text("gems") or ()
    if not record.text("gems").replace(",", "").replace(".", "").isdecimal():
        raw["gems"] = row.things("gems", _free(row.reader, Gem))
    is_monster = not record.filled("class") and (
        record.filled("hit_dice") or ("hit_dice" in record.cells and "class" not in record.cells)
    )
    foreign = (*_CHARACTERS, "race", "strength", "intelligence")
    for key in foreign if is_monster else (*_MONSTERS, "movement"):
        if record.filled(key):
            keep_as_note(row, key)
    return monster(row, raw) if is_monster else _character(row, raw)


def _character(row: RecordReading, raw: dict[str, object]) -> Character:
    row.require(("name", "class", *SCORES))
    raw |= row.plain(("workshop", "feminine")) | _in_full(row)
    raw |= row.value("experience", ungrouped) | row.value("skills", _skills)
    raw |= row.value("savings", ungrouped)
    raw |= row.value("styles", entries) | row.value("languages", entries)
    scores = {key: row.record.text(key) for key in SCORES}
    raw["scores"] = {
        key: match[1] if (match := _WITH_BONUS.fullmatch(text)) else text
        for key, text in scores.items()
    }
    raw["retainers"] = row.things("retainers", _free(row.reader, Retainer))
    sheet = row.sheet(raw, Character)
    unsorted = "spellbook" if sheet.class_ in ("magic_user", "ranger") else "prepared"
    for key in ("spellbook", "prepared"):
        wares = _spells(row.reader, sheet, key)
        spells = row.things(key, wares) + (row.things("spells", wares) if key == unsorted else [])
        raw[key] = tuple(map(msgspec.to_builtins, spells))
    # A character's armour class follows from the sheet, so a written one can only be compared.
    if written := row.record.text("armour_class"):
        derived = armour_class(Figure(id=0, name="", sheet=sheet, side=HEROES, hit_points=1))
        with reading(row.record.cell("armour_class")):
            if derived not in armour_classes(written)[0]:
                row.record.others.append(row.record.cell("armour_class"))
                row.remark("armour_class", value=written, derived=derived)
    return row.sheet(raw, Character)


def _document(reader: Reader, raw: object) -> Character | Monster:
    known, _ = reader.split(raw, ("class", "scores"))
    return reader.read(raw, Character) if known else reader.read(raw, Monster)


def _cells(sheet: Character | Monster, reader: Reader, naming: Naming) -> dict[str, object]:
    assert isinstance(sheet, Character)
    kind, race = sheet.class_name, sheet.race_name
    return {
        "name": sheet.name,
        "class": naming("class", kind),
        "race": naming("race", race),
        "level": sheet.level,
        **asdict(sheet.scores),
        "hit_points": sheet.hit_points,
        "experience": sheet.experience,
        "alignment": sheet.alignment and naming("alignment", sheet.alignment),
        "styles": ", ".join(naming("style", style) for style in sheet.styles),
        "skills": ", ".join(f"{skill}: {value}" for skill, value in sheet.skills.items()),
        "languages": ", ".join(sheet.languages),
        **asdict(sheet.coins),
        "savings": sheet.savings or "",
        "gems": write_list(sheet.gems, _free(reader, Gem)),
        "items": write_list(sheet.items, _free(reader, Item)),
        "spellbook": write_list(sheet.spellbook, _spells(reader, sheet, "spellbook")),
        "prepared": write_list(sheet.prepared, _spells(reader, sheet, "prepared")),
        "workshop": naming("cell", True) if sheet.workshop else "",
        "feminine": naming("cell", True) if sheet.feminine else "",
        "icon": sheet.icon,
        "notes": sheet.notes,
    }


HEADERS = Headers(SHARED_COLUMNS | _CHARACTERS | _MONSTERS | _BOTH)
DIALECT: Dialect[Character | Monster] = Dialect(
    HEADERS,
    reader,
    _sheet,
    _document,
    _cells,
    _gear,
    own_keys=("scores", "hit_dice"),
    stat_lines=StatLines(has_stat_line, stat_blocks),
)
