"""A list pasted from a book, a spreadsheet or a page, read as a random table."""

import re
from collections.abc import Sequence
from itertools import pairwise

from pifia.core import limits
from pifia.core.errors import BadInput
from pifia.core.reading import shown
from pifia.dice import Expression, parse, parse_stored
from pifia.tabletop.library.table_layout import Layout, Row, layout, unbulleted
from pifia.tabletop.state import RandomTable, TableRow

_DIE = (
    r"(?<![\w{])([0-9]{0,3}[dD](?:[0-9]{1,5}|%)(?:[-+][0-9]{1,3}| [-+] [0-9]{1,3}(?! ?\w))?)(?!\w)"
)
_HEADING = re.compile(rf"(?:(?i:roll|tira|tirar|dice:) ?)?{_DIE}(.*)|.*\({_DIE}\)")


def read_table(name: str, pasted: str, dice: str = "") -> RandomTable:
    """Rows start with their totals (`2`, `3-5`, `12+`), or none does and they go in order.

    With no `dice`, a heading such as `2d6` names them, or else the totals do.
    """
    headings, numbered, lines = _with_heading(layout(pasted), dice)
    named = (match[1] for line in reversed(headings) if (match := re.search(_DIE, line)))
    dice = dice or next(named, "")
    # Rows that start at 1 and reach 66 are for one die of that many sides.
    sided = len(lines) == 66 or any(row.low < 11 for row in numbered)
    expression = (parse_stored if sided else parse)(re.sub(r"^[dD]", "1d", dice)) if dice else None
    rows = [_numbered(row, expression) for row in numbered] or _in_order(lines, expression)
    rows.sort(key=lambda row: row.low)
    expression = expression or _dice_for(rows[0].low, max(row.high for row in rows))
    _check(rows, expression)
    return RandomTable(name, expression.text, tuple(rows))


def title_of(pasted: str) -> str:
    """What its first heading calls it, without the dice."""
    for line in _with_heading(layout(pasted), "").headings:
        cell = re.split(r"[|\t]", line)[-1]
        if title := re.sub(rf" ?\(?{_DIE}\)?", "", cell).strip("#:.-–— "):
            return title[: limits.NAME_LENGTH]
    return ""


def is_marked_as_table(pasted: str) -> bool:
    """Whether it opens with the name of a die, or its rows count up from 1."""
    if any(map(_HEADING.fullmatch, pasted.strip().strip("|#* ").splitlines()[:1])):
        return True
    try:
        rows = layout(pasted).rows
    except BadInput:
        return False
    starts = [1, *(row.high + 1 for row in rows)]
    return len(rows) > 1 and [row.low for row in rows] == starts[:-1]


def out_of_reach(table: RandomTable) -> list[str]:
    """The totals of the rows that its dice give only with a modifier."""
    least, greatest = parse_stored(table.dice).root.bounds()
    return [totals(row) for row in table.rows if row.high < least or row.low > greatest]


def as_pasted(table: RandomTable) -> str:
    """The text that reads back as the same rows."""
    return "\n".join(f"{totals(row)}: {row.text}" for row in table.rows)


def totals(row: TableRow) -> str:
    return str(row.low) if row.low == row.high else f"{row.low}–{row.high}"


def _with_heading(found: Layout, dice: str) -> Layout:
    """Over bare lines, `d4 Weather` is a heading and `1d4 wolves` a row."""
    headings, _, lines = found
    if len(lines) < 2:
        return found
    at = 1 if len(lines) > 2 and re.fullmatch(_DIE, lines[1]) else 0
    if not (match := _HEADING.fullmatch(lines[at])) or any(map(_HEADING.match, lines[at + 1 :])):
        return found
    if dice and len(parse(dice).distribution()) == len(lines):
        return found
    die, words = match[1] or match[3], (match[2] or "").strip()
    if (die[0].isdigit() and words[:1].islower()) or (match[3] and die[0].isdigit()):
        if len(parse(die).distribution()) != len(lines) - at - 1:
            return found
        if words and not dice:
            raise BadInput("table_heading_or_row", row=shown(lines[at]))
    return Layout(headings + lines[: at + 1], [], lines[at + 1 :])


def _in_order(lines: list[str], dice: Expression | None) -> list[TableRow]:
    values: Sequence[int] = list(dice.distribution()) if dice else range(1, len(lines) + 1)
    if len(values) != len(lines):
        raise BadInput("table_row_count", dice=str(dice), totals=len(values), rows=len(lines))
    return [TableRow(n, n, unbulleted(line)) for n, line in zip(values, lines, strict=True)]


def _numbered(row: Row, dice: Expression | None) -> TableRow:
    low, high = row.low, row.high
    if low > high:
        raise BadInput("table_row_backwards", row=shown(row.written))
    if dice and row.open == "+":
        high = max(high, dice.greatest)
    elif dice and row.open:
        low = min(low, dice.least)
    return TableRow(low, high, row.text)


def _dice_for(low: int, high: int) -> Expression:
    if (low, high) == (11, 66):
        return parse("d66")
    if low < 1 or high % low:
        raise BadInput("table_dice_needed", low=low, high=high)
    return parse_stored(f"{low}d{high // low}")


def _check(rows: list[TableRow], dice: Expression) -> None:
    limits.check_count(len(rows), limits.TABLE_ROWS)
    for row in rows:
        limits.check_length(len(row.text), limits.TABLE_ROW_LENGTH)
    for before, after in pairwise(rows):
        if after.low <= before.high:
            raise BadInput("table_overlap", total=after.low)
    remaining = iter(rows)
    covering: TableRow | None = next(remaining)
    for total in dice.distribution():
        while covering and covering.high < total:
            covering = next(remaining, None)
        if covering is None or total < covering.low:
            raise BadInput("table_gap", dice=dice.text, total=total)
