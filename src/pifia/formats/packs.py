"""A pack: a campaign's homebrew, encounters, hazards, tables and numbers, for another."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from pifia.board.geometry import Square
from pifia.board.squares import Board
from pifia.core import limits
from pifia.core.errors import BadInput, errors_at
from pifia.core.game import Game
from pifia.core.reading import shown
from pifia.core.text import Label, Name, Prose, fold
from pifia.formats import pack_pictures
from pifia.formats.decoding import decode
from pifia.formats.documents import parse_document
from pifia.formats.pack_pictures import PackedPicture, PicturePlacement
from pifia.tabletop.library.copies import with_ids
from pifia.tabletop.library.encounters import WrittenSegment
from pifia.tabletop.library.entries import Encounter
from pifia.tabletop.library.homebrew import ids_here
from pifia.tabletop.library.pasted_tables import as_pasted
from pifia.tabletop.library.random_tables import Pasted
from pifia.tabletop.named import called
from pifia.tabletop.scenes.locks import fields_of
from pifia.tabletop.scenes.maps import LINES, segment_on
from pifia.tabletop.scenes.scene import Look
from pifia.tabletop.settings import differences
from pifia.tabletop.state import CampaignState
from pifia.tabletop.variant import variant_of

FORMAT = 1

# A command, after the field of the pack that it came from.
CommandOfField = tuple[str, dict[str, object]]

_Fixtures = Annotated[tuple[dict[str, object], ...], Meta(max_length=limits.FIXTURES)]
# The command that sets each.
FIXTURES = {"locks": "door_lock", "lights": "map_light", "columns": "column"}

TABLE_LINK = re.compile(r"\{([^{}]+)\}")


class Unpacking(NamedTuple):
    """The commands that import a pack, to be played together, and their pictures by digest."""

    steps: list[CommandOfField]
    pictures: dict[str, bytes]


class _Table(Struct, omit_defaults=True):
    name: Name
    rows: Annotated[tuple[Pasted, ...], Meta(max_length=limits.TABLE_ROWS + 1)]
    formula: str = ""
    private: bool | None = None


class PackedMap(Struct):
    """A map and all that lies on it. Each of its `markers` has the fields of its command."""

    name: Name
    map: str | None = None
    segments: Annotated[tuple[WrittenSegment, ...], Meta(max_length=limits.SEGMENTS)] = ()
    entry: Square | None = None
    markers: Annotated[tuple[object, ...], Meta(max_length=limits.MARKERS)] = ()
    private_traps: Annotated[tuple[Square, ...], Meta(max_length=limits.MARKERS)] = ()
    look: Look = "dungeon"
    locks: _Fixtures = ()
    lights: _Fixtures = ()
    columns: _Fixtures = ()


class _Encounter(PackedMap):
    """Each of its `groups` has the fields of the command that makes it."""

    notes: Prose = ""
    groups: Annotated[tuple[dict[str, object], ...], Meta(max_length=limits.FIGURES)] = ()
    picture: PicturePlacement | None = None


class _Heading(Struct):
    pack: int
    game: Label
    title: Label = ""
    tables: Annotated[tuple[_Table, ...], Meta(max_length=limits.RANDOM_TABLES)] = ()
    defaults: dict[str, object] = {}
    encounters: Annotated[tuple[_Encounter, ...], Meta(max_length=limits.ENCOUNTERS)] = ()
    hazards: Annotated[tuple[dict[str, object], ...], Meta(max_length=limits.HAZARDS)] = ()
    pictures: Annotated[tuple[PackedPicture, ...], Meta(max_length=limits.ENCOUNTERS)] = ()


def write_pack(game: str, state: Any, untouched: Any, pictures: Mapping[str, bytes]) -> bytes:
    pack = pack_document(game, state, untouched, pictures)
    if pictures:
        pack["pictures"] = pack_pictures.packed(pictures)
    return msgspec.json.format(msgspec.json.encode(pack), indent=1) + b"\n"


def pack_document(
    game: str, state: Any, untouched: Any, pictures: Collection[str]
) -> dict[str, Any]:
    """Tables, hazards and numbers go in only where they differ from an `untouched` campaign's."""
    tables = [
        _Table(e.name, tuple(as_pasted(e).splitlines()), e.dice, e.private) for e in state.tables
    ]
    usual = {*untouched.tables, *(replace(each, private=None) for each in untouched.tables)}
    changed = [new for new, e in zip(tables, state.tables, strict=True) if e not in usual]
    pack = {
        "pack": FORMAT,
        "game": game,
        "title": state.title,
        **msgspec.to_builtins(state.homebrew),
        "tables": _after_their_links(changed, tables),
        "defaults": differences(untouched.defaults, state.defaults),
    }
    if state.encounters:
        pack["encounters"] = [_written(each, pictures) for each in state.encounters]
    if hazards := new_hazards(untouched, state):
        pack["hazards"] = hazards
    return pack


def new_hazards(before: CampaignState, after: CampaignState) -> list[object]:
    hazards = variant_of(after).hazards
    return [each for each in hazards(after) if each not in hazards(before)]


def _written(encounter: Any, pictures: Collection[str]) -> dict[str, object]:
    written = {"name": encounter.name, "notes": encounter.notes, "groups": encounter.groups}
    return written | written_ground(encounter, pictures)


def written_ground(encounter: Any, pictures: Collection[str]) -> dict[str, object]:
    """Of an encounter or a scene. Its picture is named by its digest."""
    written: dict[str, object] = {}
    if board := encounter.board:
        paints = {kind: paint for paint, kind in LINES.items()}
        written |= {
            "map": "\n".join(board.rows),
            # As text, since a pack's values are counted and a map may have thousands.
            "segments": [f"{e.x1} {e.y1} {e.x2} {e.y2} {paints[e.kind]}" for e in board.segments],
            "entry": encounter.entry,
            "markers": list(_markers(encounter)),
        }
        written |= {key: listed for key, listed in _fixtures(board).items() if listed}
        if encounter.look != "dungeon":
            written["look"] = encounter.look
        if traps := [each.at for each in encounter.markers if each.unnamed and not each.sprung]:
            written["private_traps"] = traps
        if board.picture and board.picture.digest in pictures:
            written["picture"] = PicturePlacement(board.picture.digest, board.picture.box)
    return written


def _fixtures(board: Board) -> dict[str, list[dict[str, object]]]:
    fixtures = board.fixtures
    return {
        "locks": [fields_of(e.door) | {"lock": e.kind} for e in fixtures.locks if not e.gone],
        "lights": [{"at": each.at, "radius": each.radius} for each in fixtures.lights],
        "columns": [{"at": at} for at in fixtures.columns],
    }


def _markers(encounter: Any) -> Iterator[dict[str, object]]:
    harms = {trap.at: msgspec.structs.asdict(trap) for trap in encounter.traps}
    for each in encounter.markers:
        placed = {"at": each.at, "hidden": each.hidden}
        if each.kind == "trap" and not each.sprung:
            yield {"do": "trap", "name": each.text, **placed, **harms.get(each.at, {})}
        else:
            if each.private is not None and (each.hidden or each.kind == "trap"):
                placed["private"] = each.private
            yield {"do": "map_note", "text": each.text, **placed}


def read_pack(data: bytes, game: Game[Any], state: CampaignState) -> Unpacking:
    """How it goes into a campaign in that `state`."""
    pack_pictures.check_size(data)
    found = unpacking(parse_document(decode(data).text), game, state)
    if not found.steps:
        raise BadInput("empty_pack")
    return found


def unpacking(
    document: object,
    game: Game[Any],
    state: CampaignState,
    files: Mapping[str, bytes] | None = None,
) -> Unpacking:
    """`files` are its pictures, if they are not written in it."""
    reader = game.reader("es")
    if not isinstance(document, dict) or "pack" not in document:
        raise BadInput("not_a_pack")
    if (version := reader.read(document["pack"], int, "pack")) > FORMAT:
        raise BadInput("pack_too_new", version=version, known=FORMAT)
    keys = set(_Heading.__struct_fields__)
    if "set_hazard" not in game.command_types:
        keys.remove("hazards")
    known, entries = reader.split(document, keys)
    if ids := ids_here(state, reader, entries):
        known, entries = with_ids(known, ids), with_ids(entries, ids)
    heading = reader.read(known, _Heading)
    if reader.meaning(heading.game, [game.key]) is None:
        raise BadInput("pack_of_other_game", value=shown(heading.game), game=game.key)
    commands: list[CommandOfField] = []
    if entries := {kind: listed for kind, listed in entries.items() if listed}:
        commands.append(("", {"do": "homebrew_pack", "entries": entries}))
    for number, hazard in enumerate(heading.hazards, 1):
        commands.append((f"hazards[{number}]", hazard | {"do": "set_hazard"}))
    fields = _fields_by_name(heading.tables, "tables")
    for table in _after_their_links(heading.tables, heading.tables):
        field = fields[fold(table.name)]
        commands.append((field, {"do": "set_table", **msgspec.structs.asdict(table)}))
    if heading.defaults:
        commands.append(("", {"do": "settings", "defaults": heading.defaults}))
    fields = _fields_by_name(heading.encounters, "encounters")
    files, used = pack_pictures.unpacked(heading.pictures) if files is None else files, {}
    names = set(fields)
    for encounter in heading.encounters:
        field = fields[fold(encounter.name)]
        with errors_at(field=field):
            name, board = _landing(encounter, files, state, names)
        names.add(fold(name))
        if encounter.picture and board and board.picture:
            used[board.picture.digest] = files[encounter.picture.name]
        lay = board and {"do": "lay_map", "board": board, "seating": game.command_types["board"]()}
        commands += _preparing(replace(encounter, name=name), field, lay)

    return Unpacking(commands, used)


def _fields_by_name(listed: Iterable[_Table | _Encounter], key: str) -> dict[str, str]:
    fields: dict[str, str] = {}
    for number, each in enumerate(listed, 1):
        if fold(each.name) in fields:
            raise BadInput("already_kept", name=each.name).at(field=f"{key}[{number}]")
        fields[fold(each.name)] = f"{key}[{number}]"
    return fields


def _landing(
    encounter: _Encounter, files: Mapping[str, bytes], state: CampaignState, taken: set[str]
) -> tuple[str, Board | None]:
    """The name that it gets, and its board if that has a picture.

    One that brings no picture keeps its namesake's. If that would not fit its map, it takes
    another name and leaves the namesake alone.
    """
    name, number = encounter.name, 1
    board = Board.parse(encounter.map) if encounter.map else None
    if encounter.picture and board is None:
        raise BadInput("missing_keys", keys=["map"], count=1)
    while True:
        namesake: Encounter | None = called(state.encounters, name)
        old = namesake.board if namesake else None
        picture = old.picture if old else None
        if board and encounter.picture:
            picture = pack_pictures.laid(encounter.picture, files, board, picture)
        fits = board and old and (board.width, board.height) == (old.width, old.height)
        if (encounter.picture or not picture or fits) and (number == 1 or fold(name) not in taken):
            break
        number += 1
        name = f"{encounter.name[: limits.NAME_LENGTH - 6].rstrip()} ({number})"
    if not (board and picture):
        return name, None
    lines = [segment_on(board, each[:4], each[4]) for each in encounter.segments]
    return name, replace(board.with_segments(lines), picture=picture)


def _preparing(encounter: _Encounter, field: str, lay: object) -> Iterator[CommandOfField]:
    own = {key: getattr(encounter, key) for key in ("name", "notes", "map", "segments", "entry")}
    ground = None if encounter.map else "none"
    yield field, {"do": "encounter", "empty": True, "ground": ground, "look": encounter.look, **own}
    within = {"encounter": encounter.name}
    if lay:
        yield field, {"do": "encounter_map", "changes": [lay], **within}
    if encounter.markers:
        yield f"{field}.markers", {"do": "encounter_map", "changes": encounter.markers, **within}
    for key, tag in FIXTURES.items():
        if changes := [each | {"do": tag} for each in getattr(encounter, key)]:
            yield f"{field}.{key}", {"do": "encounter_map", "changes": changes, **within}
    if encounter.private_traps:
        hushing = {"do": "private_notes", "squares": encounter.private_traps}
        yield f"{field}.private_traps", {"do": "encounter_map", "changes": [hushing], **within}
    for number, group in enumerate(encounter.groups, 1):
        yield f"{field}.groups[{number}]", group | {"do": "encounter_group", **within}


def _after_their_links(wanted: Iterable[_Table], among: Iterable[_Table]) -> list[_Table]:
    """The `wanted` tables, each after those that its rows roll on."""
    waiting = {fold(each.name): each for each in among}
    ordered: list[_Table] = []

    def visit(name: str) -> None:
        if table := waiting.pop(fold(name), None):
            for link in TABLE_LINK.findall("\n".join(table.rows)):
                visit(link)
            ordered.append(table)

    for each in wanted:
        visit(each.name)
    return ordered
