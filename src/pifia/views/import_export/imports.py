"""Characters from a file: shown first, then added to a campaign as one action."""

from collections.abc import Iterator
from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from pifia.campaigns import AnyCampaign
from pifia.core.errors import BadInput, PifiaError, StorageError
from pifia.core.reading import Reader, shown
from pifia.core.text import Language, fold, unused_name
from pifia.formats.decoding import is_unicode
from pifia.formats.spreadsheets.records import AtCell, Remark
from pifia.formats.spreadsheets.rosters import Recruit, Roster, read_roster
from pifia.games import PLUGINS
from pifia.i18n.narration import reason
from pifia.i18n.words import Words, words_for
from pifia.tabletop.library.homebrew import reader_with_homebrew
from pifia.views.game_views import SheetImports

# With "auto", an old-school monster goes to the bestiary and anyone else to the heroes.
Destination = Literal["auto", "heroes", "enemies", "bestiary"]

_NAMESPACES = ("class", "race", "size", "alignment", "term")


class Newcomer(Struct, frozen=True):
    """`numbers` and `lists` are labels with their values."""

    name: str
    title: str
    numbers: list[tuple[str, str]]
    lists: list[tuple[str, str]]


class ImportPreview(Struct, frozen=True):
    """`remarks` say what was dropped, and what was read in a way that may surprise."""

    sheets: list[Newcomer]
    remarks: list[str]
    destinations: list[str] = []


def content_reader(campaign: AnyCampaign) -> Reader:
    return reader_with_homebrew(campaign.game, campaign.state)


def roster_in(
    data: bytes,
    language: Language,
    game: str = "",
    reader: Reader | None = None,
    encoding: str = "",
) -> Roster:
    """The same as `read_roster`, with an error's cell in words."""
    try:
        return read_roster(data, language, game, reader, encoding)
    except AtCell as error:
        place = _place(words_for(language, error.game or game), error)
        error.field = ", ".join(filter(None, (error.field, place)))
        raise


def _place(words: Words, error: AtCell) -> str:
    cell = error.cell
    if error.code == "unknown_value" and isinstance(codes := error.details["options"], list):
        error.details["options"] = [_named(words, code) for code in codes]
    place = words("where.cell" if cell.column else "where.line", cell=cell)
    place += f" ({shown(cell.header)})" if cell.header else ""
    if cell.value and shown(cell.value) not in reason(words, error):
        place += ", " + words("where.value", value=shown(" ".join(cell.value.split())))
    return place


def remark_text(words: Words, remark: Remark) -> str:
    if isinstance(error := remark.details.get("error"), AtCell):
        place = _place(words, error)
        return words("remark.skipped_entry", place=place, reason=reason(words, error))
    return words(f"remark.{remark.code}", **remark.details)


def encoding_remarks(words: Words, encoding: str) -> list[str]:
    guessed = encoding and not is_unicode(encoding)
    return [words("remark.encoding", encoding=encoding)] if guessed else []


def _named(words: Words, code: str) -> str:
    return next((words(key) for space in _NAMESPACES if (key := f"{space}.{code}") in words), code)


def preview(roster: Roster, language: Language) -> ImportPreview:
    words = words_for(language, roster.game)
    remarks = encoding_remarks(words, roster.encoding)
    remarks += [remark_text(words, each) for each in roster.remarks]
    return ImportPreview([_newcomer(words, each.sheet) for each in roster.recruits], remarks)


def sheet_keys(game: str, recruit: Recruit) -> dict[str, object]:
    """As a sheet file would have it, with the defaults written out."""
    sheet = recruit.sheet
    keys = dict(zip(sheet.__struct_encode_fields__, asdict(sheet).values(), strict=True))
    side = {"side": recruit.side} if recruit.side else {}
    written: dict[str, object] = msgspec.to_builtins({"game": game} | keys | side)
    return written


def roster_for(
    campaign: AnyCampaign, data: bytes, language: Language, encoding: str = ""
) -> Roster:
    """Read with the campaign's own content."""
    roster = roster_in(data, language, campaign.game.key, content_reader(campaign), encoding)
    completed, state = _imports(roster.game).completed, campaign.state
    recruits = [each._replace(sheet=completed(state, each.sheet)) for each in roster.recruits]
    return roster._replace(recruits=recruits)


def _imports(game: str) -> SheetImports[Any]:
    return PLUGINS[game].views.imports


def import_roster(
    campaign: AnyCampaign, roster: Roster, language: Language, into: Destination, *, really: bool
) -> ImportPreview:
    """Unless `really`, it is only tried out, and fails where the import itself would."""
    words = words_for(language, campaign.game.key)
    bound = [(each.sheet, _destination(campaign, each, into)) for each in roster.recruits]
    commands = [_command(words, sheet, place) for sheet, place in bound]
    seen = preview(roster, language)
    remarks = seen.remarks + list(_clashes(campaign, words, bound))
    try:
        (campaign.play_together if really else campaign.rehearse)(commands)
    except StorageError:
        raise
    except PifiaError as error:
        error.field, error.step = bound[(error.step or 1) - 1][0].name, None
        raise
    places = [
        words(key) if (key := f"into.{place}") in words else words("into.side", side=place)
        for _, place in bound
    ]
    return ImportPreview(seen.sheets, remarks, places)


def _destination(campaign: AnyCampaign, recruit: Recruit, into: Destination) -> str:
    if into != "auto":
        return into
    if recruit.side:
        side: str = campaign.state.side_named(recruit.side)
        return side
    return _imports(campaign.game.key).places(recruit.sheet)[0]


def _command(words: Words, sheet: Any, place: str) -> dict[str, object]:
    """Other sides wait in reserve, so that importing them shows the players nothing."""
    written, imports = msgspec.to_builtins(sheet), _imports(words.game)
    if place == "bestiary":
        if place not in imports.places(sheet):
            raise BadInput("no_creature", name=sheet.name)
        return {"do": "homebrew", "kind": "creatures", "entry": written}
    reserve = "" if place == "heroes" else words("imported")
    return imports.arrival(sheet) | {"sheet": written, "side": place, "reserve": reserve}


def _clashes(campaign: AnyCampaign, words: Words, bound: list[tuple[Any, str]]) -> Iterator[str]:
    figures, shelved = campaign.state.names(), set()
    for sheet, place in bound:
        name = sheet.name
        if place != "bestiary":
            figures.append(unused_name(name, figures))
            if figures[-1] != name:
                yield words("remark.renamed", name=name, now=figures[-1])
        else:
            if fold(name) in shelved or campaign.state.homebrew.find("creatures", name):
                yield words("remark.replaced", name=name)
            shelved.add(fold(name))


def _newcomer(words: Words, sheet: Any) -> Newcomer:
    title, numbers, lists = _imports(words.game).outline(words, sheet)
    joined = {key: ", ".join(names) for key, names in lists.items()} | {"notes": sheet.notes}
    return Newcomer(
        sheet.name,
        title,
        [(label(words, key), str(value)) for key, value in numbers.items() if value is not None],
        [(label(words, key), text) for key, text in joined.items() if text],
    )


def label(words: Words, key: str) -> str:
    return words(f"paper.{key}" if f"paper.{key}" in words else f"term.{key}")
