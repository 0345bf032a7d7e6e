"""The paste box: what a text or a file is taken for, how it would come in, and bringing it in."""

import re
from contextlib import suppress
from typing import Any, Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from pifia.campaigns import AnyCampaign
from pifia.core import limits
from pifia.core.errors import BadInput, PifiaError, StorageError
from pifia.core.text import Label, Language, composed, unused_name, with_count
from pifia.dice import parse
from pifia.formats.decoding import ENCODINGS, encoding_named
from pifia.formats.spreadsheets.dialect import RecordReading
from pifia.formats.spreadsheets.records import Cell, Record, Remark
from pifia.formats.spreadsheets.rosters import DIALECTS, Roster, holds_sheets, text_of
from pifia.formats.spreadsheets.workbooks import is_workbook
from pifia.games import PLUGINS
from pifia.i18n.dice import read_aloud
from pifia.i18n.narration import shown_message
from pifia.i18n.words import Words, words_for
from pifia.tabletop.library.pasted_tables import is_marked_as_table, out_of_reach, title_of
from pifia.tabletop.library.random_tables import SetTable
from pifia.views.import_export import imports
from pifia.views.queries import MOST_BARS, TableSheet, table_sheet

PasteKind = Literal["sheets", "table", "gear", "dice"]

_ROLL = re.compile(r"(?i)[/!]r|\[\[|[-+*x×(0-9 ]*d ?[0-9%]")
_BULLET = re.compile(r"(?m)^[ \t]*[-*•] +")


class PasteOptions(Struct, frozen=True):
    """An unsaid `kind` or `encoding` is worked out. `name` is a table's; `who` gets gear."""

    kind: PasteKind | None = None
    encoding: Label = ""
    into: imports.Destination = "auto"
    name: Label = ""
    who: Label = ""
    preview: bool = False


class Pasted(NamedTuple):
    kind: PasteKind | None = None
    encoding: str = ""
    text: str = ""
    roster: Roster | None = None
    gear: tuple[list[Any], list[Remark]] | None = None
    error: BadInput | None = None


class PastePreview(Struct, frozen=True):
    """`taken` says what it was taken for. Only its kind's own fields are filled."""

    kind: PasteKind | None
    taken: str
    encoding: str
    encodings: list[tuple[str, str]]
    problem: str = ""
    remarks: list[str] = []
    sheets: list[imports.Newcomer] = []
    destinations: list[str] = []
    table: TableSheet | None = None
    gear: list[str] = []
    who: str = ""
    figures: list[str] = []
    dice: str = ""
    reading: str = ""


def read_paste(campaign: AnyCampaign, data: bytes, language: Language, how: PasteOptions) -> Pasted:
    """The slow part, which changes nothing. An error comes back with what was learnt before it."""
    found = Pasted(how.kind)
    try:
        encoding = encoding_named(how.encoding) if how.encoding else ""
        if is_workbook(data) or len(data) > limits.UNZIPPED_BYTES:
            found = Pasted("sheets")
        else:
            text, guessed = text_of(data, encoding)
            if len(text) <= limits.COMMAND_BYTES:
                text = "\n".join(composed(text).splitlines())
            found = Pasted(how.kind or _kind_of(campaign, text, language), guessed)
        if found.kind == "sheets":
            return found._replace(roster=imports.roster_for(campaign, data, language, encoding))
        limits.check_length(len(text), limits.COMMAND_BYTES)
        gear = _gear(campaign, text, language) if found.kind == "gear" else None
        return found._replace(text=text, gear=gear)
    except BadInput as error:
        return found._replace(error=error)


def _kind_of(campaign: AnyCampaign, text: str, language: Language) -> PasteKind:
    if len(text) > limits.COMMAND_BYTES:
        return "sheets"
    one_line = len(text.strip().splitlines()) == 1
    if not one_line and is_marked_as_table(text):
        return "table"
    if holds_sheets(text):
        return "sheets"
    if one_line and _ROLL.match(text.strip()):
        return "dice"
    with suppress(BadInput):
        things, remarks = _gear(campaign, text, language)
        unknown = sum(len(_flagged(each)) for each in remarks)
        if unknown < len(things) and (one_line or 2 * unknown <= len(things)):
            return "gear"
    if one_line:
        raise BadInput("paste_unknown")
    return "table"


def _flagged(remark: Remark) -> list[object]:
    items = remark.details.get("items")
    return items if isinstance(items, list) else [remark]


def _gear(campaign: AnyCampaign, text: str, language: Language) -> tuple[list[Any], list[Remark]]:
    dialect = DIALECTS[campaign.game.key]
    name = words_for(language, campaign.game.key)("paper.items")
    cells = {"name": [Cell(1, value=name)], "items": [Cell(1, value=_BULLET.sub("", text))]}
    row = RecordReading(
        Record(cells), imports.content_reader(campaign), dialect.headers, language, []
    )
    return dialect.gear(row), row.remarks


def paste(
    campaign: AnyCampaign, found: Pasted, language: Language, how: PasteOptions
) -> PastePreview:
    """A preview is only tried out, and holds as its `problem` what the paste itself would raise."""
    words = words_for(language, campaign.game.key)
    printed = found.roster and found.roster.printed
    taken = words(f"paste.taken.{'monsters' if printed else found.kind}") if found.kind else ""
    encodings = [(each, words.name("encoding", each)) for each in ENCODINGS]
    remarks = imports.encoding_remarks(words, found.encoding)
    seen = PastePreview(found.kind, taken, found.encoding, encodings, remarks=remarks)
    if found.kind == "gear":
        figures = sorted(campaign.state.figures.values(), key=lambda each: each.side != "heroes")
        names = [each.name for each in figures]
        seen = replace(seen, figures=names, who=how.who or next(iter(names), ""))
    try:
        if found.error:
            raise found.error
        if found.roster:
            really = not how.preview
            came = imports.import_roster(campaign, found.roster, language, how.into, really=really)
            return replace(
                seen, sheets=came.sheets, remarks=came.remarks, destinations=came.destinations
            )
        if found.gear:
            return _give(campaign, words, seen, *found.gear, how)
        if found.kind == "table":
            return _keep_table(campaign, words, seen, found.text, how)
        dice = found.text.strip()
        return replace(seen, dice=dice, reading=read_aloud(words, parse(dice).text))
    except PifiaError as error:
        if not how.preview or isinstance(error, StorageError):
            raise
        return replace(seen, problem=shown_message(words, error, of_file=found.kind == "sheets"))


def _give(
    campaign: AnyCampaign,
    words: Words,
    seen: PastePreview,
    things: list[Any],
    remarks: list[Remark],
    how: PasteOptions,
) -> PastePreview:
    if not things:
        raise BadInput("paste_unknown")
    if not seen.who:
        raise BadInput("nobody_for_gear")
    figure = campaign.state.find(seen.who)
    giving = PLUGINS[campaign.game.key].views.imports.giving
    commands = [each | {"who": figure.name} for each in giving(figure.sheet, things)]
    (campaign.rehearse if how.preview else campaign.play_together)(commands)
    gear = [with_count(each.name, getattr(each, "count", 1)) for each in things]
    told = [imports.remark_text(words, each) for each in remarks]
    return replace(seen, gear=gear, remarks=seen.remarks + told)


def _keep_table(
    campaign: AnyCampaign, words: Words, seen: PastePreview, text: str, how: PasteOptions
) -> PastePreview:
    """It never takes the place of another table."""
    taken = [each.name for each in campaign.state.tables]
    name = how.name or unused_name(title_of(text) or words("paste.table"), taken)
    table = SetTable(name, (text,), fresh=True).changes(campaign.state)[0].table
    sheet = table_sheet(campaign.state, table)
    if not how.preview:
        campaign.play_together([{"do": "set_table", "name": name, "rows": text, "fresh": True}])
    beyond = out_of_reach(table)[:MOST_BARS]
    told = [words("remark.out_of_reach", dice=table.dice, rows=beyond)] if beyond else []
    return replace(seen, table=sheet, remarks=seen.remarks + told)
