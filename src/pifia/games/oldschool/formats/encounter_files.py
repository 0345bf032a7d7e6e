"""Sheets and encounters of the old-school game."""

from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from pifia.core import limits
from pifia.core.bilingual import in_language
from pifia.core.errors import PifiaError, errors_at
from pifia.core.game import Command
from pifia.core.reading import Reader
from pifia.core.text import Language, Name, fold, unused_name
from pifia.formats.documents import load_document
from pifia.formats.encounter_files import (
    Document,
    EncounterFile,
    Placement,
    drawing,
    sheet_file,
    steps,
)
from pifia.games.oldschool import content
from pifia.games.oldschool.dungeon.doors import LayBoard
from pifia.games.oldschool.exploration.clock import SetClock
from pifia.games.oldschool.exploration.wandering import SetWandering
from pifia.games.oldschool.model.reading import reader as oldschool_reader
from pifia.games.oldschool.model.sheet import Character, Monster, Names
from pifia.games.oldschool.model.state import ENEMIES, HEROES, State
from pifia.games.oldschool.party.roster import AddCharacter, AddMonsters, Hire
from pifia.games.oldschool.referee.adventures import read_sheet
from pifia.games.oldschool.referee.corrections import Ally, ChangeSettings, Correct
from pifia.tabletop.figures.roster import check_name_free
from pifia.tabletop.journal.pages import WritePage
from pifia.tabletop.library.random_tables import SetTable

Opening = list[tuple[str, Command[State]]]


class _Document(Document):
    clock: SetClock | None = None
    wandering: Name | None = None
    notebook: Annotated[tuple[WritePage, ...], Meta(max_length=limits.NOTEBOOK_PAGES)] = ()


class _Current(Struct):
    hit_points: Annotated[int, Meta(ge=-limits.POOL, le=limits.POOL)] | None = None
    spent: Names | None = None


class _Placement(Placement):
    """`facing` has no rule in this game."""

    current: _Current | None = None


def load_sheet(name: str, language: Language, folder: Path | None = Path()) -> Character | Monster:
    """From a file, or by name: a bundled monster, or one of the demo's characters."""
    path, reader = sheet_file(name, folder), oldschool_reader(language)
    with errors_at(file=str(path) if path else None):
        if path:
            return read_sheet(reader, load_document(path))
        for entry in reader.read(content.demo(language), _Document).figures:
            _, written = reader.split(entry, _Placement.__struct_fields__)
            if "class" in written and fold(str(written["name"])) == fold(name):
                return read_sheet(reader, written)
        return reader.read(name, Monster)


def read_encounter(raw: object, language: Language, folder: Path | None) -> EncounterFile[State]:
    reader = oldschool_reader(language)
    document = reader.read(raw, _Document)
    ours = [
        reader.read(in_language(e, language), SetTable) for e in content.load("tables").values()
    ]
    opening: Opening = [("", ChangeSettings(document.rulings, document.defaults))]
    opening += [("tables", table) for table in (*ours, *document.tables)]
    opening += [("notebook", page) for page in document.notebook]
    wandering = SetWandering(bool(document.wandering), document.wandering or ours[0].name)
    opening.append(("wandering", wandering))
    if document.clock:
        opening.append(("clock", document.clock))
    if (rows := drawing(document.map)) is not None:
        opening.append(("map", LayBoard(rows)))
    names: list[str] = []
    # Retainers come last, so that none stands on a square that the file gives to someone else.
    hirings: Opening = []
    for number, entry in enumerate(document.figures, 1):
        field = f"figures[{number}]"
        try:
            sheet, placement = _figure(reader, entry, field, language, folder)
            limits.check_figure_count(len(names) + placement.count)
            for command in _arrival(sheet, placement, names):
                (hirings if isinstance(command, Hire) else opening).append((field, command))
        except PifiaError as error:
            raise error.at(field=None if error.file else field) from None
    opening += hirings
    opening += [("alliances", Ally(sides)) for sides in document.alliances]
    return EncounterFile(document.title, opening, steps(document.script))


def _arrival(
    sheet: Character | Monster, placement: _Placement, names: list[str]
) -> list[Command[State]]:
    """It adds to `names` those that the figures will get."""
    at, hidden, reserve, count = placement.at, placement.hidden, placement.reserve, placement.count
    commands: list[Command[State]] = []
    if isinstance(sheet, Monster):
        side = placement.side or ENEMIES
        commands.append(
            AddMonsters(sheet=sheet, side=side, count=count, at=at, hidden=hidden, reserve=reserve)
        )
    else:
        check_name_free(sheet.name, names)
    for number in range(count):
        names.append(name := unused_name(sheet.name, names))
        if isinstance(sheet, Character):
            side, at = placement.side or HEROES, None if number else at
            alone = msgspec.structs.replace(sheet, retainers=())
            commands.append(
                AddCharacter(sheet=alone, side=side, at=at, hidden=hidden, reserve=reserve)
            )
            commands += [Hire(name, each, force=True) for each in sheet.retainers]
        if now := placement.current:
            commands.append(Correct(name, hit_points=now.hit_points, spent=now.spent))
    return commands


def _figure(
    reader: Reader, entry: object, field: str, language: Language, folder: Path | None
) -> tuple[Character | Monster, _Placement]:
    entry = {"from": entry} if isinstance(entry, str) else entry
    placing, written = reader.split(entry, _Placement.__struct_fields__)
    placement = reader.read(placing, _Placement, field)
    source, written = reader.split(written, ["from"])
    if not source:
        return read_sheet(reader, written, field), placement
    base = load_sheet(str(source["from"]), language, folder)
    known, rest = reader.split(written, base.__struct_encode_fields__)
    if "hit_dice" in known:
        known.setdefault("extra_hit_points", 0)
    return reader.read(msgspec.to_builtins(base) | known | rest, type(base), field), placement
