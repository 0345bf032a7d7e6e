"""What stands on a room's floor, so that the map shows what the key describes."""

from collections.abc import Callable
from typing import NamedTuple

from pifia.board.geometry import Square
from pifia.board.squares import GROUND, Terrain
from pifia.generation.picker import Picker
from pifia.generation.plan import Box, Chamber, Plan, around, flood

Marks = dict[Square, str]


class Furniture(NamedTuple):
    marks: Marks = {}
    columns: tuple[Square, ...] = ()
    lights: tuple[Square, ...] = ()


def _lengthwise(box: Box) -> list[tuple[Square, int, int]]:
    """Each square, with how far it is from the middle along the room and across it."""
    x, y = box.middle
    flat = box.width >= box.height
    return [
        ((u, v), *((abs(u - x), abs(v - y)) if flat else (abs(v - y), abs(u - x))))
        for u, v in box.squares()
    ]


def _where(box: Box, mark: str, test: Callable[[int, int], bool]) -> Marks:
    return {at: mark for at, along, across in _lengthwise(box) if test(along, across)}


def _heap(box: Box, picker: Picker, mark: str, part: int) -> Marks:
    """About that percentage of the room, nearest to one of its corners."""
    x, y = picker.one((box.left, box.right)), picker.one((box.top, box.bottom))
    near = sorted(
        box.squares(), key=lambda at: abs(at[0] - x) + abs(at[1] - y) + picker.between(0, 2)
    )
    return dict.fromkeys(near[: max(2, len(near) * part // 100)], mark)


def _scattered(box: Box, picker: Picker, mark: str, part: int) -> Marks:
    return dict.fromkeys(
        picker.shuffled(box.squares())[: box.width * box.height * part // 100], mark
    )


def _columns(box: Box) -> tuple[Square, ...]:
    """Two rows along the room, alike from either end."""
    flat = box.width >= box.height
    start, length = (box.left, box.width) if flat else (box.top, box.height)
    side, width = (box.top, box.height) if flat else (box.left, box.width)
    inset = 2 if width >= 7 else 1
    half = range(inset, length // 2 + 1, 2)
    along = sorted({*half, *(length - each for each in half)})
    spots = [(start + a, side + b) for a in along for b in (inset, width - inset)]
    return tuple(spots if flat else [(y, x) for x, y in spots])


def _pool(box: Box) -> Marks:
    water = dict.fromkeys(box.grown(-1).oval(), str(Terrain.SHALLOW_WATER))
    return water | dict.fromkeys(box.grown(-2).oval(), Terrain.DEEP_WATER)


def _drawn(fill: str, box: Box, picker: Picker) -> Furniture:
    long, wide = max(box.width, box.height) // 2, min(box.width, box.height) // 2
    cover, middle = Terrain.COVER, box.middle
    match fill:
        case "columns":
            return Furniture(columns=_columns(box))
        case "altar":
            return Furniture({middle: cover}, _columns(box) if wide > 1 else (), (middle,))
        case "fire":
            return Furniture(_scattered(box, picker, cover, 8), lights=(middle,))
    marks: dict[str, Callable[[], Marks]] = {
        "bare": dict,
        "block": lambda: {middle: cover},
        "rows": lambda: _where(box, cover, lambda a, b: a % 2 == 1 and b == max(1, wide - 1)),
        "shelves": lambda: _where(box, cover, lambda a, b: b == wide and a > 0),
        "table": lambda: _where(box, cover, lambda a, b: b == 0 and a <= max(0, long - 2)),
        "crates": lambda: _heap(box, picker, cover, 14) | _heap(box, picker, cover, 8),
        "rubble": lambda: _heap(box, picker, Terrain.ROUGH, 40) | _scattered(box, picker, cover, 6),
        "rocks": lambda: _scattered(box, picker, cover, 13),
        "ring": lambda: _where(box, cover, lambda a, b: (a, b) in ((2, 1), (1, 2))),
        "pit": lambda: _where(box, Terrain.PIT, lambda a, b: a <= long // 3 and b <= wide // 3),
        "pool": lambda: _pool(box),
        "puddles": lambda: _heap(box, picker, Terrain.SHALLOW_WATER, 45),
        "channel": lambda: _where(box, Terrain.SHALLOW_WATER, lambda a, b: a <= long // 4),
        "growth": lambda: _scattered(box, picker, Terrain.BRUSH, 30),
        "tree": lambda: _scattered(box, picker, Terrain.BRUSH, 10) | {middle: Terrain.TREE},
    }
    return Furniture(marks[fill]())


def furniture(plan: Plan, room: Chamber, fill: str, picker: Picker) -> Furniture:
    """Doorways, stairs and a road stay clear, and nothing cuts one part of a floor from another."""
    box, squares = room.box, plan.squares
    drawn = _drawn(fill, box, picker)
    floor = {at for at in box.squares() if squares.get(at, "#") in GROUND}
    ways = [plan.way_in, plan.way_on, *(e.at for e in room.doors if not box.holds(e.at))]
    clear = {near for each in ways for near in around(each)}
    if plan.look == "forest" or room.tables == "yards":
        clear |= {at for at in floor if squares[at] == Terrain.ROAD}
    marks = {at: mark for at, mark in drawn.marks.items() if at in floor and at not in clear}
    left = {at for at in floor if marks.get(at, ".") in GROUND}
    if len(flood(min(left), left.__contains__)) < len(flood(min(left), floor.__contains__)) - (
        len(floor) - len(left)
    ):
        marks = {at: mark for at, mark in marks.items() if mark in GROUND}
    columns = tuple(
        (x, y)
        for x, y in drawn.columns
        if {(x, y), (x - 1, y), (x, y - 1), (x - 1, y - 1)} <= floor
    )
    return Furniture(marks, columns, drawn.lights)
