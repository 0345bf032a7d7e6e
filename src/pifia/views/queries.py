"""The queries that both games' screens share: the dice box, random tables and the manual."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction

from msgspec import Struct

from pifia.core.errors import BadInput
from pifia.core.text import Label, Name, Prose
from pifia.dice import parse, parse_stored
from pifia.games import PLUGINS
from pifia.i18n.dice import read_aloud
from pifia.i18n.narration import reason
from pifia.i18n.words import Words
from pifia.tabletop.library.pasted_tables import as_pasted, out_of_reach, totals
from pifia.tabletop.library.random_tables import Pasted, SetTable, is_private, row_for
from pifia.tabletop.state import CampaignState, RandomTable, TableRow

MOST_BARS = 40
_NEGLIGIBLE = 1e-4


class FigureQuery(Struct):
    who: Name


class ExpressionQuery(Struct):
    expression: str


class TableQuery(Struct):
    name: Name
    rows: Pasted
    formula: str = ""
    replaces: Label = ""


class Likelihood(Struct, frozen=True):
    totals: str
    chance: float
    text: str = ""


class DiceReading(Struct, frozen=True):
    """With no `bars`, `problem` says why: it cannot be read, or its odds are too much work."""

    valid: bool
    reading: str = ""
    problem: str = ""
    mean: float = 0
    bars: list[Likelihood] = []


class TableSheet(Struct, frozen=True):
    name: str
    dice: str
    pasted: str
    rows: list[Likelihood]
    private: bool


class TablePreview(Struct, frozen=True):
    """With a `table`, `problem` is only a warning."""

    table: TableSheet | None
    problem: str = ""


def banded(odds: Mapping[int, Fraction]) -> dict[str, Fraction]:
    """Few enough bars to read: neighbours are joined, and the far tails go with the end ones."""
    if len(odds) <= MOST_BARS:
        return {str(total): chance for total, chance in odds.items()}
    tallest = max(odds.values())
    seen = [total for total, chance in odds.items() if chance / tallest > _NEGLIGIBLE]
    width = (seen[-1] - seen[0]) // MOST_BARS + 1
    bands: dict[int, list[int]] = defaultdict(list)
    for total in odds:
        bands[(min(max(total, seen[0]), seen[-1]) - seen[0]) // width].append(total)
    return {
        totals(TableRow(band[0], band[-1], "")): sum((odds[each] for each in band), Fraction())
        for band in bands.values()
    }


def dice(state: CampaignState, words: Words, asked: ExpressionQuery) -> DiceReading:
    reading = ""
    try:
        expression = parse(asked.expression)
        reading = read_aloud(words, expression.text)
        odds = expression.distribution()
    except BadInput as error:
        return DiceReading(bool(reading), reading, reason(words, error))
    mean = sum(total * float(chance) for total, chance in odds.items())
    bars = [Likelihood(label, float(chance)) for label, chance in banded(odds).items()]
    return DiceReading(True, reading, mean=mean, bars=bars)


def tables(state: CampaignState, words: Words) -> list[TableSheet]:
    return [table_sheet(state, table) for table in state.tables]


def table_preview(state: CampaignState, words: Words, draft: TableQuery) -> TablePreview:
    try:
        changes = SetTable(draft.name, (draft.rows,), draft.formula, draft.replaces).changes(state)
    except BadInput as error:
        return TablePreview(None, reason(words, error))
    table = changes[0].table
    beyond = out_of_reach(table)[:MOST_BARS]
    warning = words("remark.out_of_reach", dice=table.dice, rows=beyond) if beyond else ""
    return TablePreview(table_sheet(state, table), warning)


def manual(state: CampaignState, words: Words) -> object:
    return PLUGINS[words.game].rulebook.manual(state, words)


class WhichPage(Struct):
    key: Prose


def manual_page(state: CampaignState, words: Words, asked: WhichPage) -> object:
    page = PLUGINS[words.game].rulebook.page
    return page and page(state, words, asked.key)


def table_sheet(state: CampaignState, table: RandomTable) -> TableSheet:
    chances: dict[int, float] = defaultdict(float)
    for total, chance in parse_stored(table.dice).distribution().items():
        chances[row_for(table, total).low] += float(chance)
    rows = [Likelihood(totals(row), chances[row.low], row.text) for row in table.rows]
    return TableSheet(table.name, table.dice, as_pasted(table), rows, is_private(state, table))
