"""What a game says about its spreadsheets, and the reading that both games share."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import Struct

from pifia.core.errors import BadInput
from pifia.core.reading import Reader, shown
from pifia.core.text import Language
from pifia.core.usual_names import likeliest
from pifia.formats.spreadsheets.lists import Wares, read_list
from pifia.formats.spreadsheets.records import AtCell, Headers, Record, Remark, reading

T = TypeVar("T", bound=Struct)

_MOST_GUESSES = 100

# A code's name, given its namespace in the catalogue.
Naming = Callable[[str, object], str]

SHARED_COLUMNS = {
    "name": "Nombre|Name|Personaje|Character|PJ|Héroe|Hero|Criatura|Creature|Monstruo|Monster"
    "|Nombre del personaje|Character name",
    "game": "Juego|Game",
    "side": "Bando|Side",
    "race": "Raza|Race",
    "class": "Clase|Class",
    "strength": "Fuerza|Strength|FUE|FUER|STR",
    "intelligence": "Inteligencia|Intelligence|INT",
    "movement": "Movimiento|Movement|MOV|Move|MV",
    "gold": "Oro|Gold|MO|GP|Monedas|Coins|Dinero",
    "shield": "Escudo|Shield",
    "weapons": "Armas|Weapons|Arma|Weapon",
    "items": "Equipo|Items|Objetos|Objeto|Inventario|Item|Gear|Equipment|Inventory",
    "icon": "Icono|Icon",
    "notes": "Notas|Notes|Nota|Note",
}


@dataclass
class RecordReading:
    """What reading one record needs, and where it leaves its remarks."""

    record: Record
    reader: Reader
    headers: Headers
    language: Language
    remarks: list[Remark]

    def remark(self, code: str, **details: object) -> None:
        self.remarks.append(Remark(code, {"name": self.record.text("name"), **details}))

    def flag(self, unknown: Iterable[str], known: Sequence[str]) -> None:
        """Gear that is only a name, each with the nearest of the `known` names."""
        guesses, others = _MOST_GUESSES - len(self.remarks), []
        for number, item in enumerate(dict.fromkeys(unknown)):
            if number < guesses and (guess := likeliest(item, known)):
                self.remark("only_a_name.near", item=shown(item), nearest=guess)
            else:
                others.append(shown(item))
        if others:
            self.remark("only_a_name", items=others)

    def require(self, keys: Iterable[str]) -> None:
        record = self.record
        if absent := [self.headers.title(k, self.language) for k in keys if k not in record.cells]:
            raise BadInput("missing_columns", headers=absent, count=len(absent))
        for key in keys:
            if not record.filled(key):
                raise AtCell(BadInput("empty_cell"), record.cell(key))

    def plain(self, keys: Iterable[str]) -> dict[str, object]:
        return {key: text for key in keys if (text := self.record.text(key))}

    def value(self, key: str, read: Callable[[str], object]) -> dict[str, object]:
        """The cell as `read` takes it, under its key; nothing if it is empty."""
        with reading(self.record.cell(key)):
            return {key: read(text)} if (text := self.record.text(key)) else {}

    def things(self, key: str, wares: Wares[T]) -> list[T]:
        found: list[T] = []
        for cell in self.record.filled(key):
            with reading(cell):
                found += read_list(cell.value, wares)
        return found

    def sheet(self, raw: Mapping[str, object], kind: type[T]) -> T:
        """An error in a field is traced back to the cell that filled it."""
        try:
            name = " ".join(self.record.text("name").split())
            return self.reader.read({**raw, "name": name, "notes": self.record.notes()}, kind)
        except BadInput as error:
            keys = [
                key for key in re.findall(r"\w+", error.field or "") if key in self.record.cells
            ]
            raise AtCell(error, self.record.cell(keys[-1] if keys else "name")) from None


class StatLines(NamedTuple):
    """How a game tells that a text holds creatures as books print them, and reads them."""

    found_in: Callable[[str], bool]
    read: Callable[[str, Headers, list[Remark]], list[Record | AtCell]]


@dataclass(frozen=True)
class Dialect(Generic[T]):
    """`cells` writes what `sheet` reads. A document with any of the `own_keys` is this game's.

    `gear` reads a record that has only a list of items.
    """

    headers: Headers
    reader: Callable[[Language], Reader]
    sheet: Callable[[RecordReading], T]
    document: Callable[[Reader, object], T]
    cells: Callable[[T, Reader, Naming], dict[str, object]]
    gear: Callable[[RecordReading], list[Any]]
    own_keys: tuple[str, ...] = ()
    stat_lines: StatLines | None = None


def ungrouped(text: str) -> str:
    """`1.500` and `1,500` are thousands, where a fraction would make no sense."""
    text = re.sub(r"(?i)\s*(?:mo|gp|px|xp)$", "", text)
    grouped = re.fullmatch(r"[1-9][0-9]{0,2}(?:[., ][0-9]{3})+", text)
    return re.sub(r"\D", "", text) if grouped else text
