"""donjon's random dungeons, as JSON and as TSV."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from pifia.board.fixtures import LockKind
from pifia.board.geometry import Square
from pifia.board.squares import Terrain
from pifia.core import limits
from pifia.core.errors import BadInput
from pifia.core.reading import shown
from pifia.formats.maps.imported import (
    BoardBuilder,
    Imported,
    ImportedRoom,
    Whole,
    Wording,
    check_size,
    kept_text,
)

# A cell is the first of these whose bit it has: its square, and the note that it gets.
_FEATURES = {
    "secret": (Terrain.SECRET_DOOR, ""),
    "trapped": (Terrain.CLOSED_DOOR, "trapped"),
    "locked": (Terrain.CLOSED_DOOR, ""),
    "portcullis": (Terrain.CLOSED_DOOR, "portcullis"),
    "door": (Terrain.CLOSED_DOOR, ""),
    "stair_up": (Terrain.FLOOR, "stair_up"),
    "stair_down": (Terrain.FLOOR, "stair_down"),
    "arch": (Terrain.FLOOR, ""),
    "room": (Terrain.FLOOR, ""),
    "corridor": (Terrain.FLOOR, ""),
}
_CODES = {"F": "room", "SU": "stair_up", "SUU": "stair_up", "SD": "stair_down", "SDD": "stair_down"}
for _code, _feature in (("D", "door"), ("DS", "secret"), ("DP", "portcullis")):
    _CODES |= {_code + side: _feature for side in ("", *"TBLR")}
# Only its description says that a door is stuck, or that a trapped or secret one is locked.
_LOCKS: dict[LockKind, re.Pattern[str]] = {
    "locked": re.compile(r"(?i)\blocked\b"),
    "stuck": re.compile(r"(?i)\bstuck\b"),
}
_TREASURE = "Treasure:"


class _Cell(Struct):
    row: Whole
    col: Whole


class _Door(_Cell):
    desc: str | None = None
    trap: str | None = None
    secret: str | None = None


class _Contents(Struct):
    summary: str | None = None
    detail: object = None


class _Room(Struct):
    id: int | str = ""
    north: Whole | None = None
    south: Whole = 0
    west: Whole = 0
    east: Whole = 0
    contents: _Contents | None = None
    doors: dict[str, list[_Door]] | None = None


class _Feature(_Contents):
    marks: list[_Cell] = []


class _Settings(Struct):
    name: str | None = None
    bleed: (
        Annotated[int, Meta(ge=0, le=10**6)] | Annotated[str, Meta(pattern=r"^[0-9]{0,3}$")] | None
    ) = None


class _Dungeon(Struct):
    cells: list[list[int]]
    cell_bit: dict[str, int]
    settings: _Settings = msgspec.field(default_factory=_Settings)
    rooms: list[_Room | None] | None = None
    corridor_features: dict[str, _Feature] | None = None
    details: object = None
    wandering_monsters: object = None


def read_json(data: bytes, words: Wording) -> Imported:
    dungeon = msgspec.json.decode(data, type=_Dungeon)
    if missing := [name for name in ("room", "corridor") if name not in dungeon.cell_bit]:
        raise BadInput("missing_keys", keys=missing, count=len(missing)).at(field="cell_bit")
    builder = BoardBuilder(max(map(len, dungeon.cells), default=0), len(dungeon.cells))
    bits = [(dungeon.cell_bit.get(name, 0), name) for name in _FEATURES]
    features: dict[Square, str] = {}
    for y, row in enumerate(dungeon.cells):
        for x, cell in enumerate(row):
            if name := next((name for bit, name in bits if cell & bit), None):
                features[x, y] = name
    # The cells and the corridors' marks count the padding; rooms and their doors do not.
    bleed = int(dungeon.settings.bleed or 0)
    doors: dict[Square, _Door] = {}
    for number, room in enumerate(filter(None, dungeon.rooms or ()), 1):
        so_far, entry = len(builder.rooms), _keyed(room, number, bleed, words)
        if entry and entry.at in builder and entry.to in builder:
            builder.rooms.append(entry)
        keyed = len(builder.rooms) > so_far
        if room.north is not None and room.contents:
            middle = (room.west + room.east) // 2 + bleed, (room.north + room.south) // 2 + bleed
            builder.note(middle, f"{room.id}. {_described(room.contents)}", keyed=keyed)
        for side in (room.doors or {}).values():
            doors |= {(door.col + bleed, door.row + bleed): door for door in side}
    for feature in (dungeon.corridor_features or {}).values():
        for mark in feature.marks:
            builder.note((mark.col, mark.row), _described(feature))
    for at, name in features.items():
        _dig(builder, at, name, words, doors.get(at))
    details = dungeon.details
    if isinstance(details, dict):
        details = [f"{k.capitalize()}: {v}" for k, v in details.items() if v and isinstance(v, str)]
    description = kept_text("\n".join(_texts(details)))
    wanderers = tuple(filter(None, map(kept_text, _texts(dungeon.wandering_monsters))))
    start = builder.entry or next(iter(features), (0, 0))
    builder.note(start, description)
    if wanderers:
        builder.note(start, "\n".join((words("map.note.wandering"), *wanderers)))
    found = builder.finish("donjon", dungeon.settings.name or "")
    return replace(found, description=description, wanderers=wanderers[: limits.TABLE_ROWS])


def _keyed(room: _Room, place: int, bleed: int, words: Wording) -> ImportedRoom | None:
    """What anyone would see is read aloud. Traps, and where a treasure is hidden, are private."""
    if room.north is None:
        return None
    number = room.id if isinstance(room.id, int) else place
    detail = room.contents.detail or room.contents.summary if room.contents else None
    parts = dict(detail) if isinstance(detail, dict) else {"": detail}
    seen, dwellers = parts.pop("room_features", None), list(_texts(parts.pop("monster", None)))
    hoard = list(_texts(parts.pop("hidden_treasure", None)))
    carried = [each.removeprefix(_TREASURE) for each in dwellers if each.startswith(_TREASURE)]
    return ImportedRoom(
        number,
        f"{words('map.note.room')} {number}",
        (room.west + bleed, room.north + bleed),
        (room.east + bleed, room.south + bleed),
        read_aloud=kept_text("\n".join(_texts(seen))),
        private=kept_text("\n".join((*_texts(parts), *hoard[:-1]))),
        monsters=tuple(kept_text(each) for each in dwellers if not each.startswith(_TREASURE)),
        treasure=kept_text("\n".join(carried + hoard[-1:])),
    )


def _dig(
    builder: BoardBuilder, at: Square, feature: str, words: Wording, door: _Door | None
) -> None:
    terrain, label = _FEATURES[feature]
    builder.paint(at, terrain)
    if feature == "stair_up":
        builder.entry = builder.entry or at
        builder.stairs(at, "up")
    elif feature == "stair_down":
        builder.stairs(at, "down")
    elif terrain != Terrain.FLOOR:
        said = f"{feature} {door.desc if door else ''}"
        if lock := next((kind for kind, word in _LOCKS.items() if word.search(said)), None):
            builder.locks[at] = lock
    if door and door.desc and terrain != Terrain.FLOOR:
        text = "\n".join(filter(None, (door.trap, door.desc, door.secret)))
        builder.note(at, text, trap=feature == "trapped" or bool(door.trap))
    elif label:
        is_stairs = feature.startswith("stair")
        builder.note(at, words(f"map.note.{label}"), trap=feature == "trapped", keyed=is_stairs)


def _described(contents: _Contents) -> str:
    return "\n".join(_texts(contents.detail)) or contents.summary or ""


def _texts(detail: object) -> Iterator[str]:
    pending = [detail]
    while pending:
        match pending.pop():
            case str(text) if text != "--":
                yield text
            case dict(parts):
                pending += reversed(parts.values())
            case list(parts):
                pending += reversed(parts)


def read_tsv(text: str, words: Wording) -> Imported:
    """Every tab counts, and so does a row of nothing else."""
    lines = re.split(r"\r\n|\r|\n", text.rstrip("\r\n"))
    width = max(line.count("\t") for line in lines) + 1
    check_size(width, len(lines))
    builder = BoardBuilder(width, len(lines))
    for y, line in enumerate(lines):
        for x, cell in enumerate(line.split("\t")):
            if code := cell.strip(' "').upper():
                if code not in _CODES:
                    raise BadInput("unknown_cell", value=shown(cell), row=y + 1, column=x + 1)
                _dig(builder, (x, y), _CODES[code], words, None)
    return builder.finish("donjon")
