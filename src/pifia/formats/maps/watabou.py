"""Watabou's One Page Dungeon."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count
from math import floor
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from pifia.board.fixtures import LockKind
from pifia.board.geometry import Square
from pifia.board.squares import Terrain
from pifia.core import limits
from pifia.core.errors import BadInput
from pifia.formats.maps.imported import (
    BoardBuilder,
    Imported,
    ImportedRoom,
    Point,
    Whole,
    Wording,
    kept_text,
)

Extent = Annotated[int, Meta(ge=1, le=10**6)]

_ENTRANCE = 3
# By a door's type: its square, and the note that says what a square cannot.
_DOORS = {
    0: (Terrain.FLOOR, ""),
    1: (Terrain.CLOSED_DOOR, ""),
    2: (Terrain.FLOOR, ""),
    _ENTRANCE: (Terrain.FLOOR, "entrance"),
    4: (Terrain.CLOSED_DOOR, "portcullis"),
    5: (Terrain.CLOSED_DOOR, ""),
    6: (Terrain.SECRET_DOOR, ""),
    7: (Terrain.CLOSED_DOOR, ""),
    8: (Terrain.FLOOR, "stairs"),
    9: (Terrain.FLOOR, "stairs"),
}
# A bar on the far side leaves no lock to pick.
_LOCKS: dict[int, LockKind] = {5: "locked", 7: "stuck"}


class _Rect(Struct):
    x: Whole
    y: Whole
    w: Extent
    h: Extent
    rotunda: bool = False


class _Door(Struct):
    x: Whole
    y: Whole
    type: int = 1


class _Note(Struct):
    pos: Point
    text: str = ""
    ref: str | int | None = None


class _Dungeon(Struct):
    rects: Annotated[list[_Rect], Meta(max_length=limits.BOARD_SIDE**2)]
    title: str | None = None
    story: str | None = None
    doors: list[_Door] | None = None
    notes: list[_Note] | None = None
    columns: list[Point] | None = None
    water: list[Point] | None = None


def read(data: bytes, words: Wording) -> Imported:
    dungeon = msgspec.json.decode(data, type=_Dungeon)
    if not dungeon.rects:
        raise BadInput("empty_map")
    doors = dungeon.doors or []
    dug = [*dungeon.rects, *(_Rect(door.x, door.y, 1, 1) for door in doors)]
    left, top = min(rect.x for rect in dug) - 1, min(rect.y for rect in dug) - 1
    right, bottom = max(rect.x + rect.w for rect in dug), max(rect.y + rect.h for rect in dug)
    builder = BoardBuilder(right - left + 1, bottom - top + 1)

    def square(x: float, y: float) -> Square:
        return floor(x) - left, floor(y) - top

    for rect in dungeon.rects:
        builder.paint(square(rect.x, rect.y), Terrain.FLOOR, rect.w, rect.h)
    for pool in dungeon.water or ():
        if builder.terrain(at := square(pool.x, pool.y)) != Terrain.WALL:
            builder.paint(at, Terrain.SHALLOW_WATER)
    corners = (square(each.x + 0.5, each.y + 0.5) for each in dungeon.columns or ())
    builder.columns = {at for at in corners if at in builder}
    builder.rooms = list(_rooms(dungeon, square, words))
    for number, note in enumerate(dungeon.notes or ()):
        text = f"{note.ref}. {note.text}" if note.ref else note.text
        x, y = at = square(note.pos.x, note.pos.y)
        rooms = builder.rooms if number < limits.MARKERS else ()
        keyed = any(e.at[0] <= x <= e.to[0] and e.at[1] <= y <= e.to[1] for e in rooms)
        builder.note(at, text, keyed=keyed)
    for door in doors:
        terrain, label = _DOORS.get(door.type, _DOORS[1])
        builder.dropped["unknown_doors"] += door.type not in _DOORS
        at = square(door.x, door.y)
        builder.locks.pop(at, None)
        if terrain != Terrain.FLOOR or builder.terrain(at) != Terrain.SHALLOW_WATER:
            builder.paint(at, terrain)
        if door.type in _LOCKS:
            builder.locks[at] = _LOCKS[door.type]
        leaves = door.type == _ENTRANCE or (label == "stairs" and _is_dead_end(builder, at))
        if label:
            builder.note(at, words(f"map.note.{label}"), keyed=leaves)
        if leaves:
            builder.stairs(at, "up" if door.type == _ENTRANCE else "down")
    start = next((door for door in doors if door.type == _ENTRANCE), dungeon.rects[0])
    builder.entry = square(start.x, start.y)
    builder.note(builder.entry, dungeon.story or "")

    builder.dropped["rotundas"] = sum(rect.rotunda for rect in dungeon.rects)
    found = builder.finish("watabou", dungeon.title or "")
    return replace(found, description=kept_text(dungeon.story or ""))


def _is_dead_end(builder: BoardBuilder, at: Square) -> bool:
    """Other stairs are only steps between two rooms."""
    x, y = at
    sides = (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)
    return sum(builder.terrain(each) != Terrain.WALL for each in sides) < 2


def _rooms(
    dungeon: _Dungeon, square: Callable[[float, float], Square], words: Wording
) -> Iterator[ImportedRoom]:
    """A room has its note's number, and those with no note take the numbers left over."""
    notes = (dungeon.notes or [])[: limits.MARKERS]
    refs = {str(note.ref) for note in notes}
    spare, used = (n for n in count(1) if str(n) not in refs), set()
    for rect in [each for each in dungeon.rects if min(each.w, each.h) > 1][: limits.MARKERS]:
        inside = [
            note
            for note in notes
            if 0 <= note.pos.x - rect.x < rect.w and 0 <= note.pos.y - rect.y < rect.h
        ]
        own = (int(ref) for note in inside if (ref := str(note.ref)).isdecimal() and len(ref) < 7)
        number = next((each for each in own if each not in used), 0) or next(spare)
        used.add(number)
        yield ImportedRoom(
            number,
            f"{words('map.note.room')} {number}",
            square(rect.x, rect.y),
            square(rect.x + rect.w - 1, rect.y + rect.h - 1),
            private=kept_text("\n".join(note.text for note in inside)),
        )
