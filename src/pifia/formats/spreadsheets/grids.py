"""The cells of a CSV or TSV file, or of pasted text, and the same written out."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from pifia.core import limits
from pifia.core.errors import BadInput
from pifia.core.text import composed

SEPARATORS = "\t;,|"
# A header is looked for this far down, or this far to the right.
HEADER_REACH = 60
MOST_CELLS = limits.SPREADSHEET_ROWS * limits.SPREADSHEET_COLUMNS

_SEP_LINE = re.compile(r'"?sep=(.)"?[ \t;,]*(?:\r\n?|\n)', re.IGNORECASE)
_REFERENCE = re.compile(r"([A-Z]{1,3})([0-9]+)")
_FORMULA = re.compile(r"'*[=+\-@]")
_FORCED_TEXT = re.compile(r'="([^"]*)"')
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff\x1a")) | {0xA0: " "}
_BLANKS = r"\s" + "".join(map(chr, _INVISIBLE))
# `io.StringIO` would split lines too, but on a copy of the text at four bytes a letter.
_LINE = re.compile(r"(?s:(?=.))[^\r\n]*+(?:\r\n?|\n)?")


class CellGrid(NamedTuple):
    """`tab` names a workbook's sheet. In `delimited` text, a stray separator shifts a row.

    A `flaw` is an error only if the grid turns out to be needed.
    """

    rows: list[list[str]]
    tab: str = ""
    delimited: bool = False
    flaw: BadInput | None = None


def text_grid(text: str, merit: Callable[[CellGrid], int]) -> CellGrid:
    """Split at the separator that the text declares, or at the one with the most `merit`."""
    if declared := _SEP_LINE.match(text):
        # The line stays, empty, so that rows keep their numbers.
        text, separator = "\n" + text[declared.end() :], declared[1]
        if separator == '"':
            raise BadInput("broken_quotes", line=1)
    else:
        separator = _likeliest(text[: 2**18], merit)
    # Counted first, since one endless line would otherwise become one endless list.
    cells = max(map(text.count, (separator, "\n", "\r")))
    if cells > 2 * MOST_CELLS:
        raise too_large()
    lines = _LINE.finditer(text)
    rows: list[list[str]] = []
    try:
        # Nothing is tidied until all of it is known to fit, since that is the slow part.
        for row in islice(_reader(lines, separator, strict=True), limits.SPREADSHEET_ROWS):
            if re.search(f"[^{_BLANKS}]", "".join(row[limits.SPREADSHEET_COLUMNS :])):
                raise too_large()
            rows.append(row[: limits.SPREADSHEET_COLUMNS])
    except csv.Error as error:
        if "field limit" in str(error):
            limit = csv.field_size_limit()
            raise BadInput("cell_too_long", line=len(rows) + 1, limit=limit) from None
        raise BadInput("broken_quotes", line=len(rows) + 1) from None
    filled = re.compile(f'[^{_BLANKS}"{re.escape(separator)}]')
    if (beyond := next(lines, None)) and filled.search(text, beyond.start()):
        raise too_large()
    return CellGrid(list(map(tidy, rows)), delimited=True)


def text_sample(text: str, merit: Callable[[CellGrid], int]) -> CellGrid:
    """Its first rows. Text that is no table at all is no error here."""
    return _sample(text, _likeliest(text, merit))


def _likeliest(text: str, merit: Callable[[CellGrid], int]) -> str:
    return max(SEPARATORS, key=lambda each: merit(_sample(text, each)))


def _reader(found: Iterable[re.Match[str]], separator: str, *, strict: bool) -> Iterator[list[str]]:
    lines = (each[0] for each in found)
    return csv.reader(lines, delimiter=separator, skipinitialspace=separator != " ", strict=strict)


def _sample(text: str, separator: str) -> CellGrid:
    try:
        rows = islice(_reader(_LINE.finditer(text), separator, strict=False), 2 * HEADER_REACH)
        return CellGrid([tidy(row[: limits.SPREADSHEET_COLUMNS]) for row in rows])
    except csv.Error:
        return CellGrid([])


def too_large() -> BadInput:
    return BadInput(
        "spreadsheet_too_large", rows=limits.SPREADSHEET_ROWS, columns=limits.SPREADSHEET_COLUMNS
    )


def check_extent(rows: int, columns: int) -> None:
    if rows > limits.SPREADSHEET_ROWS or columns > limits.SPREADSHEET_COLUMNS:
        raise too_large()


def tidy(cells: Iterable[object]) -> list[str]:
    """A row as text, without its empty end."""
    row = [_text(cell) if cell != "" else "" for cell in cells]
    while row and not row[-1]:
        row.pop()
    return row


def _text(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    if isinstance(cell, str) and cell.isascii() and cell.isalnum():
        return cell
    text = composed(str(cell).translate(_INVISIBLE)).strip()
    if forced := _FORCED_TEXT.fullmatch(text):
        return forced[1]
    text = re.sub(r"\r\n?", "\n", text)
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def as_csv(rows: Sequence[Sequence[str]], separator: str = ",") -> bytes:
    """Excel needs the BOM to see UTF-8, and the apostrophe not to run a cell as a formula."""
    out = io.StringIO()
    guarded = ([f"'{cell}" if _FORMULA.match(cell) else cell for cell in row] for row in rows)
    # Quoted throughout, so that a program that splits at another separator finds no formula.
    csv.writer(out, delimiter=separator, quoting=csv.QUOTE_ALL).writerows(guarded)
    return out.getvalue().encode("utf-8-sig")


def column_name(index: int) -> str:
    """A for 0, and AA for 26."""
    before, letter = divmod(index, 26)
    return (column_name(before - 1) if before else "") + chr(ord("A") + letter)


def place_of(reference: str) -> tuple[int, int] | None:
    """The row and the column, from 1: `AA3` is (3, 27)."""
    if not (found := _REFERENCE.fullmatch(reference.upper())):
        return None
    column = 0
    for letter in found[1]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(found[2]), column
