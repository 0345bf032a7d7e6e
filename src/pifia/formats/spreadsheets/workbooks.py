"""The cells of an xlsx or ods file.

calamine takes memory for the whole rectangle that a sheet's cells span, and shows a failed formula
as an empty cell. It also copies a text for each cell that repeats it. So each sheet's XML is walked
first, keeping nothing.
"""

import io
import posixpath
import zipfile
import zlib
from collections.abc import Callable
from typing import IO
from xml.parsers import expat

from pifia.core import limits
from pifia.core.errors import BadInput
from pifia.core.reading import shown
from pifia.formats.spreadsheets.grids import (
    MOST_CELLS,
    CellGrid,
    check_extent,
    column_name,
    place_of,
    tidy,
    too_large,
)
from pifia.formats.spreadsheets.size_check import glance

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_RELATIONS = "xl/_rels/workbook.xml.rels"
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, expat.ExpatError),
    *(ValueError, LookupError, EOFError, OSError, RuntimeError),
)


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_EXCEL))


def workbook_grids(data: bytes) -> list[CellGrid]:
    # Imported here, so that the table opens even where this compiled library does not load.
    try:
        from python_calamine import CalamineError, CalamineWorkbook
    except ImportError as error:
        raise BadInput("no_workbook_reader", reason=str(error)) from None

    def rows(tab: str) -> list[list[str]]:
        return list(map(tidy, book.get_sheet_by_name(tab).to_python(skip_empty_area=False)))

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            flaws = _survey(archive)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        return [
            CellGrid(rows(tab), tab, flaw=flaws.get(tab) or flaws.get(None))
            for tab in book.sheet_names
        ]
    except (*_DAMAGE, CalamineError):
        raise BadInput("bad_workbook") from None


def _survey(archive: zipfile.ZipFile) -> dict[str | None, BadInput]:
    """The first failed formula of each tab. Under None, one whose tab is not known."""
    if sum(part.file_size for part in archive.infolist()) > limits.UNZIPPED_BYTES:
        raise _unzips_too_large()
    names = archive.namelist()
    if "xl/workbook.xml" not in names and "content.xml" not in names:
        raise BadInput("bad_workbook")
    # calamine minds neither a part's case nor its suffix. Cells refer to the shared texts.
    parts = [
        entry
        for wanted in ("xl/sharedstrings.xml", "content.xml", "worksheets/")
        for entry in archive.infolist()
        if wanted in entry.filename.lower().replace("\\", "/") and entry.file_size
    ]
    for entry in parts:
        with archive.open(entry) as part:
            glance(part.read(entry.file_size))
    walk, tabs = _Walk(), _tabs_by_part(archive) if _RELATIONS in names else {}
    for entry in parts:
        with archive.open(entry) as part:
            walk.through(part, tabs.get(entry.filename))
    return walk.flaws


def _tabs_by_part(archive: zipfile.ZipFile) -> dict[str, str]:
    parts: dict[str, str] = {}
    tabs: dict[str, str] = {}

    def note(element: str, attributes: dict[str, str]) -> None:
        if "Target" in attributes:
            path = posixpath.join("/xl", attributes["Target"])
            parts[attributes.get("Id", "")] = path.removeprefix("/")
        elif element == "sheet" and attributes.get("r:id") in parts:
            tabs[parts[attributes["r:id"]]] = attributes.get("name", "")

    for name in (_RELATIONS, "xl/workbook.xml"):
        with archive.open(name) as part:
            _parser(note).ParseFile(part)
    return tabs


def _parser(start: Callable[[str, dict[str, str]], None]) -> expat.XMLParserType:
    def refuse(*doctype: object) -> None:
        raise BadInput("bad_workbook")

    parser = expat.ParserCreate()
    parser.StartElementHandler, parser.StartDoctypeDeclHandler = start, refuse
    return parser


def _unzips_too_large() -> BadInput:
    return BadInput("unzipped_too_large", megabytes=limits.UNZIPPED_BYTES // 2**20)


class _Walk:
    """Follows the position of each cell, in either format's elements."""

    def __init__(self) -> None:
        self._row = self._column = self._tall = self._wide = self._area = 0
        self._kind = self._value = self._formula = self._inside = ""
        self._shared: list[int] = []  # the length of each shared text
        self._rows_alike = self._copies = self._letters = self._cells = 0
        self._sharing = False
        self._tab: str | None = None
        self.flaws: dict[str | None, BadInput] = {}

    def through(self, part: IO[bytes], tab: str | None) -> None:
        self._tab, parser = tab, _parser(self._start)
        parser.EndElementHandler, parser.CharacterDataHandler = self._end, self._text
        parser.ParseFile(part)

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._inside = name.rpartition(":")[2]
        self._cells += self._inside in ("c", "table-cell")
        if self._cells > MOST_CELLS:
            raise too_large()
        match self._inside:
            case "si":
                self._shared.append(0)
                self._sharing = True
            case "s":
                self._spend(self._copies * abs(int(attributes.get("text:c", 1))))
            case "table" | "sheetData":
                self._tab = attributes.get("table:name", self._tab)
                self._area += self._tall * self._wide
                self._row = self._tall = self._wide = 0
            case "row":
                self._row, self._column = int(attributes.get("r", self._row + 1)), 0
            case "c":
                self._column += 1
                if at := place_of(attributes.get("r", "")):
                    self._row, self._column = at
                self._kind, self._value, self._formula = attributes.get("t", ""), "", ""
            case "table-row":
                self._rows_alike = abs(int(attributes.get("table:number-rows-repeated", 1)))
                self._row += self._rows_alike
                self._column = 0
            case "table-cell" | "covered-table-cell":
                alike = abs(int(attributes.get("table:number-columns-repeated", 1)))
                self._column, self._copies = self._column + alike, self._rows_alike * alike
                if values := [attributes[k] for k in attributes if "value" in k or "formula" in k]:
                    self._filled()
                    self._spend(self._copies * max(map(len, values)))
                if attributes.get("calcext:value-type") == "error":
                    self._failed(attributes.get("table:formula", "").removeprefix("of:"))

    def _text(self, text: str) -> None:
        self._spend(self._copies * len(text))
        if self._sharing:
            self._shared[-1] += len(text)
        elif self._inside in ("v", "t"):
            self._value = text
        elif self._inside == "f":
            self._formula = f"={text}"

    def _end(self, name: str) -> None:
        self._inside = ""
        tag = name.rpartition(":")[2]
        if tag in ("si", "table-cell", "covered-table-cell"):
            self._sharing, self._copies = False, 0
        elif tag == "c":
            if self._kind == "s" and self._value:
                self._spend(self._shared[int(self._value)])
            if self._value or self._kind in ("str", "inlineStr"):
                self._filled()
            if self._kind == "e" or (self._formula and not self._value and self._kind != "str"):
                self._failed(self._value or self._formula)

    def _spend(self, letters: int) -> None:
        self._letters += letters
        if self._letters > limits.UNZIPPED_BYTES:
            raise _unzips_too_large()

    def _filled(self) -> None:
        check_extent(self._row, self._column)
        self._tall, self._wide = max(self._tall, self._row), max(self._wide, self._column)
        if self._area + self._tall * self._wide > MOST_CELLS:
            raise too_large()

    def _failed(self, value: str) -> None:
        column = column_name(self._column - 1)
        flaw = BadInput("failed_formula", row=self._row, column=column, value=shown(value))
        self.flaws.setdefault(self._tab, flaw)
