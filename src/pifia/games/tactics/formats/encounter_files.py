"""Sheets and encounters of the tactics game."""

from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from pifia.board.geometry import Facing
from pifia.core import limits
from pifia.core.errors import PifiaError, errors_at
from pifia.core.game import Command
from pifia.core.reading import Reader
from pifia.core.text import Language, Name, unused_name
from pifia.formats.documents import load_document
from pifia.formats.encounter_files import (
    Document,
    EncounterFile,
    Placement,
    drawing,
    sheet_file,
    steps,
)
from pifia.games.tactics import content
from pifia.games.tactics.combat.disengaging import Engage
from pifia.games.tactics.combat.sides import Ally
from pifia.games.tactics.figures.placing import LayBoard
from pifia.games.tactics.model.pillars import START
from pifia.games.tactics.model.rebellion import Levies
from pifia.games.tactics.model.sheet import Pool, Sheet
from pifia.games.tactics.model.state import HEROES, State
from pifia.games.tactics.rebellion.quests import WriteQuest
from pifia.games.tactics.rebellion.standing import (
    LevyCount,
    OrdersAWeek,
    PillarValues,
    SetRebellion,
    Week,
)
from pifia.games.tactics.referee.corrections import ChangeSettings, Correct
from pifia.games.tactics.referee.reading import reader as tactics_reader
from pifia.games.tactics.referee.roster import AddFigure
from pifia.games.tactics.travel.hazards import SetHazard
from pifia.tabletop.figures.roster import check_name_free


class _Document(Document):
    pillars: PillarValues = START
    week: Week = Levies().week
    levies: LevyCount = Levies().count
    orders_per_week: OrdersAWeek = Levies().orders_per_week
    quests: Annotated[tuple[WriteQuest, ...], Meta(max_length=limits.QUESTS)] = ()
    hazards: Annotated[tuple[SetHazard, ...], Meta(max_length=limits.HAZARDS)] = ()


class _Current(Struct):
    vitality: Pool | None = None
    mana: Pool | None = None
    fortune: Pool | None = None
    uses: dict[Name, Pool] = {}


class _Placement(Placement):
    side: Name = HEROES
    facing: Facing = "s"
    current: _Current | None = None
    engaged: tuple[Name, ...] = ()


def load_sheet(name: str, language: Language, folder: Path | None = Path()) -> Sheet:
    """From a file, or by its name in the bundled content."""
    path = sheet_file(name, folder)
    with errors_at(file=str(path) if path else None):
        return tactics_reader(language).read(load_document(path) if path else name, Sheet)


def read_encounter(raw: object, language: Language, folder: Path | None) -> EncounterFile[State]:
    reader = tactics_reader(language)
    document = reader.read(raw, _Document)
    opening: list[tuple[str, Command[State]]] = [
        ("", ChangeSettings(document.rulings, document.defaults))
    ]
    if (rows := drawing(document.map)) is not None:
        opening.append(("map", LayBoard(rows)))
    joining, afterwards = [], []
    names: list[str] = []
    for number, entry in enumerate(document.figures, 1):
        field = f"figures[{number}]"
        try:
            sheet, placement, own_name = _figure(reader, entry, field, language, folder)
            limits.check_figure_count(len(names) + placement.count)
            check_name_free(sheet.name, names if own_name else ())
        except PifiaError as error:
            raise error.at(field=None if error.file else field) from None
        where = placement.side, placement.at, placement.facing, placement.hidden, placement.reserve
        joining.append((field, AddFigure(sheet, *where, placement.count)))
        for _ in range(placement.count):
            names.append(unused_name(sheet.name, names))
            afterwards += [(field, command) for command in _as_it_stands(names[-1], placement)]
    allied = [("alliances", Ally(sides)) for sides in document.alliances]
    campaign = _between_fights(document, reader.read(content.journey(language), _Document))
    return EncounterFile(
        document.title,
        [*opening, *joining, *allied, *afterwards, *campaign],
        steps(document.script),
    )


def _between_fights(document: _Document, bundled: _Document) -> list[tuple[str, Command[State]]]:
    """The document's tables and hazards come after ours, and take the place of their namesakes."""
    levies = (document.week, document.levies, document.orders_per_week)
    commands: list[tuple[str, Command[State]]] = [
        ("pillars", SetRebellion(document.pillars, *levies))
    ]
    for source in (bundled, document):
        for key in ("hazards", "tables", "quests"):
            commands += [(f"{key}[{n}]", each) for n, each in enumerate(getattr(source, key), 1)]
    return commands


def _as_it_stands(name: str, placement: _Placement) -> list[Command[State]]:
    commands: list[Command[State]] = []
    if now := placement.current:
        commands.append(Correct(name, now.vitality, now.mana, now.fortune, now.uses))
    if placement.engaged:
        commands.append(Engage(name, placement.engaged))
    return commands


def _figure(
    reader: Reader, entry: object, field: str, language: Language, folder: Path | None
) -> tuple[Sheet, _Placement, bool]:
    """The sheet, how it stands, and whether its name is its own and not just its kind's."""
    entry = {"from": entry} if isinstance(entry, str) else entry
    placing, written = reader.split(entry, _Placement.__struct_fields__)
    known, unknown = reader.split(written, ("from", "game", *Sheet.__struct_encode_fields__))
    for word in unknown:
        keys = ("from", *Sheet.__struct_encode_fields__, *_Placement.__struct_fields__)
        raise reader.unknown_key(word, keys)
    source = known.pop("from", None)
    bundled = source is not None and sheet_file(str(source), folder) is None
    own_name = "name" in known or not bundled
    if source is not None:
        known = msgspec.to_builtins(load_sheet(str(source), language, folder)) | known
    return reader.read(known, Sheet, field), reader.read(placing, _Placement, field), own_name
