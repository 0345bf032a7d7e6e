"""A file of characters, told apart by its content: a workbook, cells, stat lines or one sheet."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from pifia.core import limits
from pifia.core.errors import BadInput, PifiaError, errors_at
from pifia.core.reading import Reader
from pifia.core.text import Label, Language
from pifia.formats.decoding import Decoded, decode
from pifia.formats.documents import check_length, parse_document
from pifia.formats.spreadsheets.dialect import Dialect, Naming, RecordReading
from pifia.formats.spreadsheets.grids import CellGrid, as_csv, text_grid, text_sample
from pifia.formats.spreadsheets.records import (
    LEAST_HEADERS,
    AtCell,
    Record,
    Remark,
    find_heading,
    reading,
    records,
)
from pifia.formats.spreadsheets.workbooks import is_workbook, workbook_grids
from pifia.games import GAMES, PLUGINS

DIALECTS = {key: plugin.spreadsheets for key, plugin in PLUGINS.items()}

_KEY = re.compile(r"(?m)^([\w ]{1,30}):(?:[ \xa0]+[^\s,;]| *$)")
# A name, and under it a Markdown table whose first row is one label and its value.
_TITLED = re.compile(r"\s*+[^|\n]++\s*+\|[^|\n]++\|[^|\n]++\|\s*\n")


class Recruit(NamedTuple):
    """`side` is empty unless the file gives one."""

    sheet: Any
    side: str = ""


class Roster(NamedTuple):
    """`encoding` is that of a text, and `printed` whether it held stat blocks."""

    game: str
    recruits: list[Recruit]
    remarks: list[Remark]
    encoding: str = ""
    printed: bool = False


def read_roster(
    data: bytes,
    language: Language,
    game: str = "",
    reader: Reader | None = None,
    encoding: str = "",
) -> Roster:
    """With no `game`, the headers say which. A campaign gives the `reader` of its own content."""
    if len(data) > limits.UNZIPPED_BYTES:
        raise BadInput("file_too_large", megabytes=limits.UNZIPPED_BYTES // 2**20)
    if is_workbook(data):
        return _rows(workbook_grids(data), language, game, reader)
    text, encoding = text_of(data, encoding)
    return _from_text(text, language, game, reader)._replace(encoding=encoding)


def text_of(data: bytes, encoding: str) -> Decoded:
    if data.startswith(b"%PDF"):
        raise BadInput("bad_workbook")
    try:
        decoded = decode(data, encoding)
    except BadInput as error:
        raise (error if encoding else BadInput("bad_workbook")) from None
    if not decoded.text.strip():
        raise BadInput("empty_file")
    return decoded


def _from_text(text: str, language: Language, game: str, reader: Reader | None) -> Roster:
    """A stat block may look like a sheet file, or like a table with no names, until it is read."""
    opening = text[: 2**16]
    lines = ((key, each.stat_lines) for key, each in DIALECTS.items())
    printed = next((key for key, each in lines if each and each.found_in(opening)), "")
    if _is_document(opening):
        try:
            return _document(text, language, game, reader)
        except BadInput:
            # A sheet file's keys are in lower case, and its errors are its own.
            if not printed or text.lstrip().startswith("{") or _is_keyed(opening):
                raise
    elif not printed or _merit(text_sample(opening, _merit)) >= LEAST_HEADERS:
        try:
            return _rows([text_grid(text, _merit)], language, game, reader)
        except BadInput as error:
            titled = error.code in ("repeated_header", "empty_cell") and _TITLED.match(opening)
            if not (printed and (titled or error.code == "no_name_column")):
                raise
    if game and game != printed:
        raise BadInput("other_games_sheets", variant=printed)
    return _stat_blocks(text, language, printed, reader)


def holds_sheets(text: str) -> bool:
    """Whether it has stat blocks, a sheet's keys or a spreadsheet's headers."""
    opening = text[: 2**16]
    return (
        any(each.stat_lines and each.stat_lines.found_in(opening) for each in DIALECTS.values())
        or _is_document(opening)
        or _merit(text_sample(opening, _merit)) >= LEAST_HEADERS
    )


def _is_keyed(text: str) -> bool:
    return all(word.islower() for word in _KEY.findall(text.replace("\r", "\n"))[:2])


def _stat_blocks(text: str, language: Language, game: str, reader: Reader | None) -> Roster:
    """A block that cannot be read is left out, unless they all are."""
    check_length(text)
    dialect, remarks, recruits = DIALECTS[game], list[Remark](), []
    assert dialect.stat_lines
    reader, faults = reader or dialect.reader(language), []
    for block in dialect.stat_lines.read(text, dialect.headers, remarks):
        try:
            if isinstance(block, AtCell):
                raise block
            row = RecordReading(block, reader, dialect.headers, language, [])
            with reading(block.cell("name")):
                recruits.append(_recruit(dialect, row))
            remarks += row.remarks
        except AtCell as error:
            error.game = game
            faults.append(error)
    if not recruits:
        raise faults[0] if faults else BadInput("no_header")
    skipped = [Remark("skipped_entry", {"error": each}) for each in faults]
    return Roster(game, recruits, skipped + remarks, printed=True)


def _rows(grids: list[CellGrid], language: Language, game: str, reader: Reader | None) -> Roster:
    remarks: list[Remark] = []
    found, tabs = _tables(grids, game, remarks)
    if game and game != found:
        raise BadInput("other_games_sheets", variant=found)
    dialect, recruits = DIALECTS[found], []
    reader = reader or dialect.reader(language)
    for tab, rows in tabs.items():
        try:
            recruits += [
                _recruit(dialect, RecordReading(record, reader, dialect.headers, language, remarks))
                for record in rows
            ]
        except PifiaError as error:
            error.game = found
            raise error.at(field=tab if len(tabs) > 1 else None) from None
    if not recruits:
        raise BadInput("no_characters")
    return Roster(found, recruits, remarks)


def _is_document(text: str) -> bool:
    """JSON, or YAML with a few keys that a sheet would have."""
    words = _KEY.findall(text.replace("\r", "\n"))
    known = {each.headers.key(word) for word in words for each in DIALECTS.values()} - {None}
    return text.lstrip().startswith("{") or len(known) >= LEAST_HEADERS


def _document(text: str, language: Language, game: str, reader: Reader | None) -> Roster:
    check_length(text)
    raw = parse_document(text)
    if not game:
        claims = (k for k, d in DIALECTS.items() if d.reader(language).split(raw, d.own_keys)[0])
        game = next(claims, GAMES[0])
    dialect = DIALECTS[game]
    with errors_at(game=game):
        sheet = dialect.document(reader or dialect.reader(language), raw)
    return Roster(game, [Recruit(sheet)], [])


def _merit(grid: CellGrid) -> int:
    return max(find_heading(grid, each.headers).known for each in DIALECTS.values())


def _tables(
    grids: list[CellGrid], game: str, remarks: list[Remark]
) -> tuple[str, dict[str, list[Record]]]:
    """The game whose headers fit best, and the records of each tab that has about as many."""
    known = {
        key: [find_heading(grid, dialect.headers).known for grid in grids] or [0]
        for key, dialect in DIALECTS.items()
    }
    found = max(known, key=lambda key: (max(known[key]), key == game))
    best = max(known[found])
    if best < LEAST_HEADERS:
        raise next((grid.flaw for grid in grids if grid.flaw), BadInput("no_header"))
    tabs: dict[str, list[Record]] = {}
    for grid, count in zip(grids, known[found], strict=True):
        if count >= LEAST_HEADERS and 2 * count > best:
            with errors_at(field=grid.tab if len(grids) > 1 else None):
                if grid.flaw:
                    raise grid.flaw
                tabs[grid.tab] = records(grid, DIALECTS[found].headers, remarks)
        elif any(grid.rows):
            remarks.append(Remark("skipped_tab", {"tab": grid.tab}))
    limits.check_figure_count(sum(map(len, tabs.values())))
    return found, tabs


def _recruit(dialect: Dialect[Any], row: RecordReading) -> Recruit:
    with reading(row.record.cell("side")):
        side = row.reader.read(row.record.text("side"), Label)
    return Recruit(dialect.sheet(row), side)


def write_roster(
    game: str,
    sheets: Iterable[Any],
    reader: Reader,
    language: Language,
    naming: Naming,
    separator: str,
) -> bytes:
    """A CSV that `read_roster` reads back. A column that is empty throughout is left out."""
    dialect = DIALECTS[game]
    rows = [dialect.cells(sheet, reader, naming) for sheet in sheets]
    keys = [k for k in rows[0] if any(row[k] not in (None, "") for row in rows)] if rows else []
    titles = [dialect.headers.title(key, language) for key in keys or ["name"]]
    cells = [["" if row[key] is None else str(row[key]) for key in keys] for row in rows]
    return as_csv([titles, *cells], separator)
