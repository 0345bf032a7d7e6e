"""A grid's header, wherever it lies, and under it one record for each character."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import zip_longest
from typing import NamedTuple

from pifia.core import limits
from pifia.core.errors import BadInput, PifiaError
from pifia.core.reading import shown
from pifia.core.text import Language, fold
from pifia.formats.spreadsheets.grids import HEADER_REACH, CellGrid, column_name

LEAST_HEADERS = 3
LISTS = ("weapons", "spells", "items", "traits", "spellbook", "prepared", "notes")

_UNIT = re.compile(r"[(\[]\s*(?:m|metros|metres|meters|m[aá]x\.?|mo|gp)\s*[)\]]", re.IGNORECASE)
_BLANKS = ("", "-", "–", "—", "n/a")
_CORNERS = ("", "atributo", "atributos", "caracteristica", "attribute", "stat", "stats", "campo")
_SUMS = ("total", "totales", "totals", "suma", "sum", "media", "promedio", "average")


class Cell(NamedTuple):
    """With no `column`, it is part of a line of text."""

    row: int
    column: str = ""
    header: str = ""
    value: str = ""


class AtCell(BadInput):
    """An error with the cell that caused it, whose place is put into words later."""

    def __init__(self, cause: PifiaError, cell: Cell) -> None:
        super().__init__(cause.code, **cause.details)
        self.cell = cell

    def __reduce__(self) -> tuple[object, ...]:
        return AtCell, (BadInput(self.code), self.cell), self.__dict__


class Remark(NamedTuple):
    """Something dropped, or read in a way that the referee should check: `remark.<code>`."""

    code: str
    details: dict[str, object]


@dataclass
class Record:
    """One character's cells by key, the empty ones too. `others` are under unknown headers."""

    cells: dict[str, list[Cell]] = field(default_factory=dict)
    others: list[Cell] = field(default_factory=list)

    def filled(self, key: str) -> list[Cell]:
        blanks = ("",) if key in ("name", "notes") else _BLANKS
        return [cell for cell in self.cells.get(key, ()) if cell.value.lower() not in blanks]

    def text(self, key: str) -> str:
        return "\n".join(cell.value for cell in self.filled(key))

    def cell(self, key: str) -> Cell:
        """Where an error about `key` points: at its cell, or failing that at the name."""
        return (self.filled(key) or self.cells.get(key) or self.cells["name"])[0]

    def notes(self) -> str:
        kept = (": ".join(filter(None, (cell.header, cell.value))) for cell in self.others)
        return "\n".join(filter(None, (self.text("notes"), *kept)))


@contextmanager
def reading(cell: Cell) -> Iterator[None]:
    try:
        yield
    except AtCell:
        raise
    except PifiaError as error:
        raise AtCell(error, cell) from None


class Headers:
    """A game's columns. Each key has its Spanish header, its English one, then other spellings."""

    def __init__(self, columns: Mapping[str, str]) -> None:
        self._spellings = {key: text.split("|") for key, text in columns.items()}
        self._keys = {
            _bare(word): key for key, words in self._spellings.items() for word in (*words, key)
        }

    def title(self, key: str, language: Language) -> str:
        return self._spellings[key][language == "en"]

    def spellings(self) -> list[tuple[str, str]]:
        """Every header, with its key."""
        return [(word, key) for key, words in self._spellings.items() for word in (*words, key)]

    def key(self, header: str) -> str | None:
        """`Marcial (cuerpo a cuerpo)` is `Marcial`."""
        glossed = header.endswith(")") and header.partition("(")[0]
        return self.exact_key(header) or (self.exact_key(glossed) if glossed else None)

    def exact_key(self, header: str) -> str | None:
        if not header or len(header) > limits.NAME_LENGTH:
            return None
        word = _bare(header)
        numbered = self._keys.get(word.rstrip("0123456789_"))
        return self._keys.get(word) or (numbered if numbered in LISTS else None)

    def nearest(self, header: str) -> str | None:
        words = {_bare(word): word for each in self._spellings.values() for word in each[:2]}
        close = get_close_matches(_bare(header[: limits.NAME_LENGTH]), words, 1, 0.8)
        return words[close[0]] if close else None


def _bare(header: str) -> str:
    return fold(re.sub(r"[.:*()\[\]]", " ", _UNIT.sub("", header)))


class Heading(NamedTuple):
    """The line with the most `known` headers. It is a column if the grid is `turned`."""

    known: int
    turned: bool
    line: int


def find_heading(grid: CellGrid, headers: Headers) -> Heading:
    found = [
        Heading(
            len({*map(headers.key, cells[: limits.SPREADSHEET_COLUMNS])} - {None}), turned, number
        )
        for turned in (False, True)
        for number, cells in enumerate(_lines(grid, turned, HEADER_REACH))
    ]
    return max(found, key=lambda each: each.known, default=Heading(0, False, 0))


def _lines(grid: CellGrid, turned: bool, most: int | None = None) -> list[list[str]]:
    if not turned:
        return grid.rows[:most]
    return [list(each) for each in zip_longest(*(row[:most] for row in grid.rows), fillvalue="")]


def records(grid: CellGrid, headers: Headers, remarks: list[Remark]) -> list[Record]:
    _, turned, start = find_heading(grid, headers)
    lines = _lines(grid, turned)
    titles = lines[start]

    def cell(line: int, place: int) -> Cell:
        row, column = (place, line) if turned else (line, place)
        title, value = (each[place] if place < len(each) else "" for each in (titles, lines[line]))
        return Cell(row + 1, column_name(column), title, value)

    def skip(line: int) -> None:
        text = shown(" ".join(filter(None, lines[line])))
        code = "skipped_column" if turned else "skipped_row"
        remarks.append(
            Remark(code, {"at": column_name(line) if turned else line + 1, "text": text})
        )

    keys = _keys(titles, headers, [cell(start, place) for place in range(len(titles))])
    found: list[Record] = []
    for line, values in enumerate(lines):
        if not any(value.strip("-:= ") for value in values) or values == titles:
            continue
        record = Record()
        for place, key in enumerate(keys):
            if key:
                record.cells.setdefault(key, []).append(cell(line, place))
        if line < start or _is_no_character(record):
            skip(line)
            continue
        for place, value in enumerate(values):
            if value and place >= len(keys) and grid.delimited:
                raise AtCell(BadInput("beyond_the_headers"), cell(line, place))
            if value and (place >= len(keys) or not keys[place]):
                record.others.append(cell(line, place))
        found.append(record)
        limits.check_figure_count(len(found))
    for title in dict.fromkeys(each.header for record in found for each in record.others):
        guess = headers.nearest(title)
        code = "as_notes.near" if guess else "as_notes" if title else "as_notes.untitled"
        remarks.append(Remark(code, {"header": shown(title), "nearest": guess}))
    return found


def _keys(titles: list[str], headers: Headers, cells: list[Cell]) -> list[str | None]:
    keys = [headers.exact_key(title) for title in titles]
    glossed = [headers.key(title) for title in titles]
    # Beside `Fuerza`, `Fuerza (bono)` is something else.
    keys = [
        key or (loose if glossed.count(loose) == 1 else None)
        for key, loose in zip(keys, glossed, strict=True)
    ]
    # Names often head the table under an empty corner.
    corner = next((place for place, key in enumerate(keys) if key), 0) - 1
    if "name" not in keys and corner >= 0 and fold(titles[corner]) in _CORNERS:
        keys[corner] = "name"
    if "name" not in keys:
        raise BadInput("no_name_column")
    for place, key in enumerate(keys):
        if key and key not in LISTS and key in keys[:place]:
            first = titles[keys.index(key)]
            raise AtCell(BadInput("repeated_header", first=first), cells[place]._replace(value=""))
    return keys


def _is_no_character(record: Record) -> bool:
    """A subheading, a footnote or a line of totals."""
    filled = [key for key in record.cells if record.filled(key)]
    return len(filled) < 2 or fold(record.text("name").rstrip(":")) in _SUMS
