"""The columns of a tactics sheet."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec.structs import asdict

from pifia.core import limits
from pifia.core.errors import BadInput
from pifia.core.reading import Reader
from pifia.core.text import LANGUAGES
from pifia.formats.spreadsheets.dialect import (
    SHARED_COLUMNS,
    Dialect,
    Naming,
    RecordReading,
    ungrouped,
)
from pifia.formats.spreadsheets.lists import Wares, entries, read_list, write_list
from pifia.formats.spreadsheets.records import Headers
from pifia.games.tactics import content
from pifia.games.tactics.model.sheet import ATTRIBUTES, Item, Sheet, Spell, Trait, Weapon
from pifia.games.tactics.referee.equipping import WORN, bundled_as
from pifia.games.tactics.referee.reading import reader

_COLUMNS = SHARED_COLUMNS | {
    "size": "Tamaño|Size|TAM",
    "martial": "Marcial|Martial|MAR|Habilidad marcial|Cuerpo a cuerpo|Melee",
    "aim": "Puntería|Aim|PUN|PUNT|Disparo|DIS|Shooting",
    "armour": "Armadura natural|Armour|Armadura|ARM|Armor|Natural armour|Natural armor",
    "agility": "Agilidad|Agility|AGI",
    "courage": "Valentía|Courage|VAL|Valor|COU",
    "perception": "Percepción|Perception|PER|PERC",
    "vitality": "Vitalidad|Vitality|VIT|Vida|PV|PG|HP|Puntos de vida",
    "mana": "Maná|Mana|PM|Puntos de maná",
    "fortune": "Fortuna|Fortune|Puntos de fortuna|PF",
    "worn_armour": "Armadura equipada|Worn armour|Armadura puesta|Armadura llevada|Worn armor",
    "footprint": "Casillas|Footprint|Huella",
    "fearsome": "Terrorífico|Fearsome|Temible",
    "spells": "Hechizos|Spells|Hechizo|Conjuros|Conjuro|Spell",
    "traits": "Rasgos|Traits|Rasgo|Trait",
    "conditions": "Estados|Conditions|Condiciones",
}
_REQUIRED = ("name", *(key for key in ATTRIBUTES if key != "perception"), "vitality")


def _wares(reader: Reader) -> dict[str, Wares[Any]]:
    return {
        "weapons": Wares(Weapon, partial(reader.read, kind=Weapon), dice="dice"),
        "spells": Wares(Spell, partial(reader.read, kind=Spell), dice="dice"),
        "items": Wares(Item, partial(reader.read, kind=Item), free=True),
        "traits": Wares(Trait, partial(reader.read, kind=Trait), free=True),
    }


def _sheet(row: RecordReading) -> Sheet:
    row.require(_REQUIRED)
    raw = row.plain(key for key in _COLUMNS if key != "side")
    raw |= {key: row.things(key, wares) for key, wares in _wares(row.reader).items()}
    raw |= row.value("conditions", entries) | row.value("gold", ungrouped)
    if isinstance(traits := raw["traits"], list):
        # The sheet's own reader knows this one, by its bare name.
        raw["traits"] = [t.name if row.reader.meaning(t.name, ["fearsome"]) else t for t in traits]
    sheet = row.sheet(raw, Sheet)
    _flag(row, sheet.items)
    return sheet


def _flag(row: RecordReading, items: Sequence[Item]) -> None:
    kinds: tuple[content.Kind, ...] = ("weapons", "armours", "shields", "items")
    bare = [each.name for each in items if each == Item(name=each.name, count=each.count)]
    spare = [name for name in bare if any(content.has(kind, name) for kind in kinds)]
    if spare:
        row.remark("spare", items=spare)
    languages = dict.fromkeys((row.language, *LANGUAGES))
    known = [name for each in languages for kind in kinds for name in content.names(kind, each)]
    row.flag([name for name in bare if name not in spare], known)


def _gear(row: RecordReading) -> list[Weapon | Item]:
    """Weapons are told from items by their names."""
    wares, things = _wares(row.reader), list[Weapon | Item]()
    for item in row.things("items", wares["items"]):
        try:
            known = [] if item.source else read_list(item.name, wares["weapons"])
        except BadInput:
            known = []
        things += (
            known * min(item.count, limits.SHEET_LIST) if known and known[0].source else [item]
        )
    items = [each for each in things if isinstance(each, Item)]
    _flag(row, [each for each in items if not any(bundled_as(kind, each) for _, kind in WORN)])
    return things


def _cells(sheet: Sheet, reader: Reader, naming: Naming) -> dict[str, object]:
    cells = {"class" if key == "calling" else key: value for key, value in asdict(sheet).items()}
    cells |= {key: write_list(cells[key], wares) for key, wares in _wares(reader).items()}
    cells["size"] = naming("size", sheet.size)
    cells["fearsome"] = naming("cell", True) if sheet.fearsome else ""
    cells["conditions"] = ", ".join(naming("term", each) for each in sheet.conditions)
    return {key: value for key, value in cells.items() if key in _COLUMNS}


DIALECT = Dialect(
    Headers(_COLUMNS), reader, _sheet, lambda r, raw: r.read(raw, Sheet), _cells, _gear
)
