"""Watabou's One Page Dungeon."""

from math import floor
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from pifia.board.geometry import Square
from pifia.board.squares import Terrain
from pifia.core import limits
from pifia.core.errors import BadInput
from pifia.formats.maps.imported import Imported, Sketch, Spot, Whole, Wording

Extent = Annotated[int, Meta(ge=1, le=10**6)]

_ENTRANCE = 3
# By a door's type: its square, and the note that says what a square cannot.
_DOORS = {
    0: (Terrain.FLOOR, ""),
    1: (Terrain.CLOSED_DOOR, ""),
    2: (Terrain.FLOOR, ""),
    _ENTRANCE: (Terrain.FLOOR, "entrance"),
    4: (Terrain.CLOSED_DOOR, "portcullis"),
    5: (Terrain.CLOSED_DOOR, "locked"),
    6: (Terrain.SECRET_DOOR, ""),
    7: (Terrain.CLOSED_DOOR, "locked"),
    8: (Terrain.FLOOR, "stairs"),
    9: (Terrain.FLOOR, "stairs"),
}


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
    pos: Spot
    text: str = ""
    ref: str | int | None = None


class _Dungeon(Struct):
    rects: Annotated[list[_Rect], Meta(max_length=limits.BOARD_SIDE**2)]
    title: str | None = None
    story: str | None = None
    doors: list[_Door] | None = None
    notes: list[_Note] | None = None
    columns: list[msgspec.Raw] | None = None
    water: list[msgspec.Raw] | None = None


def read(data: bytes, words: Wording) -> Imported:
    dungeon = msgspec.json.decode(data, type=_Dungeon)
    if not dungeon.rects:
        raise BadInput("empty_map")
    doors = dungeon.doors or []
    dug = [*dungeon.rects, *(_Rect(door.x, door.y, 1, 1) for door in doors)]
    left, top = min(rect.x for rect in dug) - 1, min(rect.y for rect in dug) - 1
    right, bottom = max(rect.x + rect.w for rect in dug), max(rect.y + rect.h for rect in dug)
    sketch = Sketch(right - left + 1, bottom - top + 1)

    def square(x: float, y: float) -> Square:
        return floor(x) - left, floor(y) - top

    for rect in dungeon.rects:
        sketch.paint(square(rect.x, rect.y), Terrain.FLOOR, rect.w, rect.h)
    for note in dungeon.notes or ():
        text = f"{note.ref}. {note.text}" if note.ref else note.text
        sketch.note(square(note.pos.x, note.pos.y), text)
    for door in doors:
        terrain, label = _DOORS.get(door.type, _DOORS[1])
        sketch.dropped["unknown_doors"] += door.type not in _DOORS
        sketch.paint(square(door.x, door.y), terrain)
        if label:
            sketch.note(square(door.x, door.y), words(f"map.note.{label}"))
    start = next((door for door in doors if door.type == _ENTRANCE), dungeon.rects[0])
    sketch.entry = square(start.x, start.y)
    sketch.note(sketch.entry, dungeon.story or "")
    sketch.dropped["columns"] = len(dungeon.columns or ())
    sketch.dropped["water"] = len(dungeon.water or ())
    sketch.dropped["rotundas"] = sum(rect.rotunda for rect in dungeon.rects)
    return sketch.finish("watabou", dungeon.title or "")
