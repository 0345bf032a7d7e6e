"""One level's map while it is drawn: its squares, its rooms and the ways between them."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from pifia.board.geometry import Square
from pifia.board.squares import Terrain
from pifia.generation.picker import Picker

SIDES = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}
AROUND = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1)]

DoorKind = Literal["passage", "door", "stuck", "locked", "secret"]
_MARKS = {"passage": Terrain.FLOOR, "secret": Terrain.SECRET_DOOR}


class Box(NamedTuple):
    """Its edges are inside it."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def about(cls, middle: Square, across: int, down: int) -> "Box":
        x, y = middle
        return cls(x - across, y - down, x + across, y + down)

    @property
    def width(self) -> int:
        return self.right - self.left + 1

    @property
    def height(self) -> int:
        return self.bottom - self.top + 1

    @property
    def middle(self) -> Square:
        return (self.left + self.right) // 2, (self.top + self.bottom) // 2

    def grown(self, by: int) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def holds(self, square: Square) -> bool:
        return self.left <= square[0] <= self.right and self.top <= square[1] <= self.bottom

    def squares(self) -> list[Square]:
        across = range(self.left, self.right + 1)
        return [(x, y) for y in range(self.top, self.bottom + 1) for x in across]

    def oval(self, picker: Picker | None = None) -> list[Square]:
        """With `picker`, its rim is ragged."""
        (x, y), a, b = self.middle, self.width / 2, self.height / 2
        return [
            at
            for at in self.squares()
            if 100 * (((at[0] - x) / a) ** 2 + ((at[1] - y) / b) ** 2)
            <= (picker.between(80, 125) if picker else 100)
        ]


@dataclass
class PlannedDoor:
    """It is on that `side` of its room, and leads `to` a room by index, or out if to its own."""

    at: Square
    side: str
    to: int
    kind: DoorKind


@dataclass
class Chamber:
    """`tables` is the list of its theme that says what it is. A vault is locked or secret."""

    box: Box
    tables: str = "rooms"
    doors: list[PlannedDoor] = field(default_factory=list)
    is_vault: bool = False


@dataclass
class Plan:
    """The first room holds `way_in`, and the last `way_on`. A square that is not drawn is wall."""

    look: str
    squares: dict[Square, str] = field(default_factory=dict)
    rooms: list[Chamber] = field(default_factory=list)
    way_in: Square = (0, 0)
    way_on: Square = (0, 0)
    # The rock that is left round what is drawn.
    margin: int = 1

    def paint(self, squares: Iterable[Square], terrain: str) -> None:
        self.squares.update(dict.fromkeys(squares, terrain))

    def hang(self, room: int, door: PlannedDoor) -> None:
        self.rooms[room].doors.append(door)
        self.squares[door.at] = _MARKS.get(door.kind, Terrain.CLOSED_DOOR)

    def join(self, first: int, second: int, at: Square, side: str, kind: DoorKind) -> None:
        """Two rooms that share a wall, on that side of the first."""
        self.hang(first, PlannedDoor(at, side, second, kind))
        self.hang(second, PlannedDoor(at, opposite(side), first, kind))

    def bounds(self) -> Box:
        xs, ys = zip(*self.squares, strict=True)
        return Box(min(xs), min(ys), max(xs), max(ys)).grown(self.margin)

    def reorder(self, order: list[int]) -> None:
        self.rooms = [self.rooms[each] for each in order]
        for room in self.rooms:
            for door in room.doors:
                door.to = order.index(door.to)


def opposite(side: str) -> str:
    return "nesw"["swne".index(side)]


def step(square: Square, side: str, times: int = 1) -> Square:
    dx, dy = SIDES[side]
    return square[0] + dx * times, square[1] + dy * times


def around(square: Square) -> Iterator[Square]:
    return ((square[0] + dx, square[1] + dy) for dx, dy in AROUND)


def flood(start: Square, is_open: Callable[[Square], bool]) -> set[Square]:
    found, edge = {start}, [start]
    while edge:
        x, y = edge.pop()
        for beside in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if beside not in found and is_open(beside):
                found.add(beside)
                edge.append(beside)
    return found
