"""Random tables. In a row, `{2d6}` rolls dice and `{Loot}` rolls that table.

`{!Ford}` is a cue: it reads as its own words, and the game that rolled the table may act on it.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator
from typing import Annotated, NamedTuple

from msgspec import Meta
from msgspec.structs import replace

from pifia.core import limits
from pifia.core.errors import BadInput, Refusal
from pifia.core.game import Command, Fact, Scope
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.core.text import Label, Name, fold
from pifia.dice import Expression, parse, parse_stored
from pifia.tabletop.journal.rolls import ExpressionResult, throw
from pifia.tabletop.library.pasted_tables import out_of_reach, read_table
from pifia.tabletop.named import called, find, place_for, with_entry, without
from pifia.tabletop.state import CampaignState, RandomTable, TableRow

_BRACES = re.compile(r"\{\s*([^{}\s][^{}]*)\}")
_DICE = re.compile(r"(?i)[-+(\s]*(?:[0-9]+\s*[-+*/x×]|[0-9]*\s*d\s*[0-9%])")

Pasted = Annotated[str, Meta(max_length=limits.COMMAND_BYTES)]


class Drawn(NamedTuple):
    """A row with everything in braces filled in, and the cues that it held."""

    text: str
    cues: tuple[str, ...]


class TableSet(Fact[CampaignState], frozen=True, tag="table_set"):
    audience = Audience.REFEREE
    table: RandomTable
    replaces: str

    def apply(self, state: CampaignState) -> None:
        state.tables = with_entry(state.tables, self.table, self.replaces)

    def variant(self) -> str:
        return "out_of_reach" if out_of_reach(self.table) else ""


class TableRemoved(Fact[CampaignState], frozen=True, tag="table_removed"):
    audience = Audience.REFEREE
    name: str

    def apply(self, state: CampaignState) -> None:
        state.tables = without(state.tables, self.name)


class TableRolled(Fact[CampaignState], frozen=True, tag="table_rolled"):
    """The first of the `outcomes` chose the row, and the others filled it in."""

    audience = Audience.EVERYONE
    name: str
    modifier: int
    outcomes: tuple[ExpressionResult, ...]
    text: str

    def variant(self) -> str:
        return "modified" if self.modifier else ""


class TableRolledPrivately(TableRolled, frozen=True, tag="table_rolled_privately"):
    audience = Audience.REFEREE
    rule = "dice"


def is_private(state: CampaignState, table: RandomTable) -> bool:
    if table.private is None:
        return fold(table.name) in map(fold, state.referees_tables())
    return table.private


def roll_table(table: Table, state: CampaignState, name: str, modifier: int = 0) -> Drawn:
    """Roll the table of that name, and record it. Past either end is that end's row.

    The roll is the referee's alone if it reads a row of any private table.
    """
    read: list[RandomTable] = []
    outcomes: list[ExpressionResult] = []
    cues: list[str] = []

    def roll(dice: Expression) -> int:
        outcomes.append(throw(table, dice, "random_table"))
        return outcomes[-1].total

    def fill(match: re.Match[str]) -> str:
        inside = match[1].strip()
        if inside.startswith("!"):
            cues.append(inside[1:].strip())
            return cues[-1]
        inner = called(state.tables, inside)
        return draw(inner, 0) if inner else str(roll(parse(inside)))

    def draw(rolled: RandomTable, plus: int) -> str:
        read.append(rolled)
        return _BRACES.sub(fill, row_for(rolled, roll(parse_stored(rolled.dice)) + plus).text)

    first = find(state.tables, name, "table")
    text = draw(first, modifier)
    fact = TableRolledPrivately if any(is_private(state, each) for each in read) else TableRolled
    table.record(fact(first.name, modifier, tuple(outcomes), text))
    return Drawn(text, tuple(cues))


def row_for(table: RandomTable, total: int) -> TableRow:
    position = bisect_left(table.rows, total, key=lambda row: row.high)
    return table.rows[min(position, len(table.rows) - 1)]


def cues_in(tables: tuple[RandomTable, ...], first: RandomTable) -> list[str]:
    """Every cue that rolling it could give."""
    reached, cues = [first], []
    for table in reached:
        for inside in dict.fromkeys(each for row in table.rows for each in _in_braces(row)):
            if inside.startswith("!"):
                cues.append(inside[1:].strip())
            elif (inner := called(tables, inside)) and inner not in reached:
                reached.append(inner)
    return cues


def _in_braces(row: TableRow) -> list[str]:
    return [inside.strip() for inside in _BRACES.findall(row.text)]


def _check_links(tables: tuple[RandomTable, ...]) -> None:
    """Everything in braces can be rolled, and no table leads back to itself or rolls for ever."""
    by_name = {fold(each.name): each for each in tables}
    rolls: dict[str, int] = {}

    def most_rolls(table: RandomTable, path: tuple[str, ...]) -> int:
        if table.name in path:
            circle = (*path[path.index(table.name) :], table.name)
            raise BadInput("table_cycle", path=" → ".join(circle))
        if table.name not in rolls and len(path) < limits.TABLE_ROLLS:
            path = (*path, table.name)
            rows = [sum([cost(each, path) for each in _in_braces(row)]) for row in table.rows]
            rolls[table.name] = 1 + max(rows)
        if table.name not in rolls or rolls[table.name] > limits.TABLE_ROLLS:
            raise BadInput("table_too_many_rolls", name=path[0], limit=limits.TABLE_ROLLS)
        return rolls[table.name]

    def cost(inside: str, path: tuple[str, ...]) -> int:
        if inside.startswith("!"):
            return 0
        if fold(inside) not in by_name and _DICE.match(inside):
            parse(inside)
            return 1
        return most_rolls(by_name.get(fold(inside)) or find(tables, inside, "table"), path)

    for each in tables:
        most_rolls(each, ())


def check_linkable(name: str) -> None:
    """A name that rows will hold in braces must not change what those braces mean."""
    if name.startswith("!") or set(name) & set("{}"):
        raise BadInput("unlinkable_name", name=name)


def relink(state: CampaignState, old: str, new: str) -> list[TableSet]:
    """What makes every `{old}` in the campaign's tables read `{new}`."""
    if fold(old) == fold(new):
        return []
    return [TableSet(_relinked(each, old, new), each.name) for each in _users(state, old)]


def _users(state: CampaignState, name: str) -> Iterator[RandomTable]:
    for table in state.tables:
        if any(fold(each) == fold(name) for row in table.rows for each in _in_braces(row)):
            yield table


def _relinked(table: RandomTable, old: str, new: str) -> RandomTable:
    def link(match: re.Match[str]) -> str:
        return f"{{{new}}}" if fold(match[1]) == fold(old) else match[0]

    rows = tuple(replace(row, text=_BRACES.sub(link, row.text)) for row in table.rows)
    return replace(table, rows=rows)


class SetTable(Command[CampaignState], frozen=True, tag="set_table"):
    """`rows` is a pasted list, or its lines, and `formula` the dice to roll on it.

    It takes the place of the table of that name, or of the one that it `replaces`, and is as
    `private` as that one unless it says.
    """

    scope = Scope.TABLE
    name: Name
    rows: Annotated[tuple[Pasted, ...], Meta(max_length=limits.TABLE_ROWS + 1)]
    formula: str = ""
    replaces: Label = ""
    fresh: bool = False
    private: bool | None = None

    def changes(self, state: CampaignState) -> list[TableSet]:
        """The table itself, then those that must follow it to a new name."""
        check_linkable(self.name)
        old = place_for(
            state.tables, self.name, self.replaces, "table", limits.RANDOM_TABLES, self.fresh
        )
        read = read_table(self.name, "\n".join(self.rows), self.formula.strip())
        private = self.private
        if private is None and (before := called(state.tables, old)):
            renamed = before.name != self.name
            private = True if renamed and is_private(state, before) else before.private
        read = replace(read, private=private)
        changes = [TableSet(read, old), *relink(state, old or self.name, self.name)]
        after = state.tables
        for change in changes:
            after = with_entry(after, change.table, change.replaces)
        _check_links(after)
        return changes

    def run(self, table: Table, state: CampaignState) -> None:
        for change in self.changes(state):
            table.record(change)


class RemoveTable(Command[CampaignState], frozen=True, tag="remove_table"):
    scope = Scope.TABLE
    name: Name

    def validate(self, state: CampaignState) -> None:
        name = find(state.tables, self.name, "table").name
        if users := [each.name for each in _users(state, name)]:
            raise Refusal("table_in_use", name=name, users=users)

    def run(self, table: Table, state: CampaignState) -> None:
        table.record(TableRemoved(find(state.tables, self.name, "table").name))


class RollOnTable(Command[CampaignState], frozen=True, tag="roll_table"):
    scope = Scope.ASIDE
    table: Name
    modifier: Annotated[int, Meta(ge=-limits.POOL, le=limits.POOL)] = 0

    def run(self, table: Table, state: CampaignState) -> None:
        roll_table(table, state, self.table, self.modifier)
