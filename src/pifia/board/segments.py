"""Walls and doors that are lines, in whole hundredths of a square. Pictures need them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Set
from functools import lru_cache
from itertools import filterfalse, product
from typing import Literal

from msgspec import Struct

from pifia.board.geometry import Square

UNIT = 100
HALF = UNIT // 2
# Four of the eight steps. The others are these, taken backwards.
FORWARD = ((1, 0), (0, 1), (1, 1), (-1, 1))
_BLOCK = 8 * UNIT

# The marks of the squares that do the same: wall, closed door, open door, secret door, window.
Kind = Literal["#", "+", "/", "S", "|"]
Point = tuple[float, float]
Bounds = tuple[int, int, int, int]
Squares = Callable[["Segment"], Iterable[Square]]


class Segment(Struct, frozen=True, array_like=True, order=True, gc=False):
    x1: int
    y1: int
    x2: int
    y2: int
    kind: Kind = "#"

    @classmethod
    def between(cls, one: Square, other: Square, kind: Kind = "#") -> "Segment":
        """With its ends in order, so that a line has one spelling."""
        return cls(*min(one, other), *max(one, other), kind)

    @property
    def start(self) -> Square:
        return self.x1, self.y1

    @property
    def end(self) -> Square:
        return self.x2, self.y2

    @property
    def ends(self) -> Bounds:
        return self.x1, self.y1, self.x2, self.y2

    @property
    def looks_like_a_door(self) -> bool:
        return self.kind in "+/"

    def turned(self, kind: Kind) -> "Segment":
        return Segment(self.x1, self.y1, self.x2, self.y2, kind)

    def in_line_with(self, other: "Segment") -> bool:
        dx, dy = self.x2 - self.x1, self.y2 - self.y1
        ends = (other.start, other.end)
        return all(dx * (y - self.y1) == dy * (x - self.x1) for x, y in ends)

    def less(self, other: "Segment") -> list["Segment"]:
        """What is left of it once another is laid along it."""
        if other.end <= self.start or self.end <= other.start or not self.in_line_with(other):
            return [self]
        stretches = (self.start, other.start), (other.end, self.end)
        return [Segment(*start, *end, self.kind) for start, end in stretches if start < end]


def crosses(wall: Segment, start: Square, end: Square) -> bool:
    """Whether the line between two squares' centres meets it. Grazing an end counts.

    A centre right on a wall is a hair to its right, or below it, so that every square has a side.
    """
    x, y = wall.x1 - HALF, wall.y1 - HALF
    ax, ay, bx, by = start[0] * UNIT - x, start[1] * UNIT - y, end[0] * UNIT - x, end[1] * UNIT - y
    dx, dy = wall.x2 - wall.x1, wall.y2 - wall.y1
    if ((dx * ay - dy * ax or -dy or dx) > 0) == ((dx * by - dy * bx or -dy or dx) > 0):
        return False
    return (ax * by - ay * bx) * ((ax - dx) * (by - dy) - (ay - dy) * (bx - dx)) <= 0


def touched(segment: Segment, inset: int = 0) -> Iterator[Square]:
    """The squares that it touches, if only at a corner, on a grid moved by `inset`."""
    x1, y1, x2, y2 = segment.x1 - inset, segment.y1 - inset, segment.x2 - inset, segment.y2 - inset
    if x1 > x2:
        x1, y1, x2, y2 = x2, y2, x1, y1
    dx, dy = x2 - x1, y2 - y1
    for x in range((x1 - 1) // UNIT, x2 // UNIT + 1):
        low, high, scale = y1, y2, UNIT
        if dx:
            enters, leaves = x * UNIT - x1, (x + 1) * UNIT - x1
            low = y1 * dx + dy * (enters if enters > 0 else 0)
            high, scale = y1 * dx + dy * (leaves if leaves < dx else dx), UNIT * dx
        if low > high:
            low, high = high, low
        for y in range((low - 1) // scale, high // scale + 1):
            yield x, y


def _in_blocks(segments: Iterable[Segment]) -> Iterator[tuple[Segment, ...]]:
    """What is worked out is kept by blocks, so a board that differs in a few costs little."""
    blocks: defaultdict[int, list[Segment]] = defaultdict(list)
    for each in segments:
        blocks[each.x1 // _BLOCK * 1024 + each.y1 // _BLOCK].append(each)
    return map(tuple, blocks.values())


def by_square(
    segments: Iterable[Segment], squares_of: Squares = touched
) -> dict[Square, list[Segment]]:
    """Each segment, under every one of its squares. The lists are shared, and only to be read."""
    found: dict[Square, list[Segment]] = {}
    for block in _in_blocks(segments):
        part = _by_square(block, squares_of)
        joined = {at: found[at] + part[at] for at in part.keys() & found.keys()}
        found.update(part)
        found.update(joined)
    return found


@lru_cache(maxsize=8192)
def _by_square(block: tuple[Segment, ...], squares_of: Squares) -> dict[Square, list[Segment]]:
    found: dict[Square, list[Segment]] = {}
    for segment in block:
        for square in squares_of(segment):
            found.setdefault(square, []).append(segment)
    return found


def barred_from(walls: Iterable[Segment], width: int, height: int, stride: int) -> list[int]:
    """For each of `FORWARD`, the squares that a wall stops a step from, `stride` bits a row."""
    areas = [0] * len(FORWARD)
    for block in _in_blocks(walls):
        for way, (first, bits) in enumerate(_barred_by(block, width, height, stride)):
            areas[way] |= bits << first
    return areas


@lru_cache(maxsize=4096)
def _barred_by(
    walls: tuple[Segment, ...], width: int, height: int, stride: int
) -> list[tuple[int, int]]:
    """For each of `FORWARD`, the first bit and the bits from there on."""
    origins: dict[Square, set[int]] = {step: set() for step in FORWARD}
    for (x, y), (to_x, to_y) in cut_steps(walls):
        if 0 <= x < width and 0 <= to_x < width and y >= 0 and to_y < height:
            origins[to_x - x, to_y - y].add(y * stride + x)
    return [
        (first := min(each, default=0), sum([1 << bit - first for bit in each]))
        for each in origins.values()
    ]


def cut_steps(walls: Iterable[Segment]) -> Iterator[tuple[Square, Square]]:
    """The pairs of neighbouring squares that a wall comes between."""
    for wall in walls:
        yield from _cut_by(wall)


def _cut_by(wall: Segment) -> tuple[tuple[Square, Square], ...]:
    """A step is only tried if its ends lie on different sides, by the measure of `crosses`."""
    cut = []
    dx, dy = wall.x2 - wall.x1, wall.y2 - wall.y1
    across, down, on_it = -dy * UNIT, dx * UNIT, -dy or dx
    for x, y in touched(wall, HALF):
        side = dx * (y * UNIT + HALF - wall.y1) - dy * (x * UNIT + HALF - wall.x1)
        here, right = (side or on_it) > 0, (side + across or on_it) > 0
        below, beyond = (side + down or on_it) > 0, (side + across + down or on_it) > 0
        if here != right and crosses(wall, *(step := ((x, y), (x + 1, y)))):
            cut.append(step)
        if here != below and crosses(wall, *(step := ((x, y), (x, y + 1)))):
            cut.append(step)
        if here != beyond and crosses(wall, *(step := ((x, y), (x + 1, y + 1)))):
            cut.append(step)
        if right != below and crosses(wall, *(step := ((x + 1, y), (x, y + 1)))):
            cut.append(step)
    return tuple(cut)


def clipped(start: Point, end: Point, box: Bounds, kind: Kind = "#") -> Segment | None:
    """The part of a line inside a box, its border included, if that is more than a point."""
    first, last = 0.0, 1.0
    (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
    for origin, run, low, high in ((x, dx, box[0], box[2]), (y, dy, box[1], box[3])):
        if run:
            enters, leaves = sorted(((low - origin) / run, (high - origin) / run))
            first, last = max(first, enters), min(last, leaves)
        elif not low <= origin <= high:
            return None
    if first >= last:
        return None
    one = round(x + dx * first), round(y + dy * first)
    other = round(x + dx * last), round(y + dy * last)
    return Segment.between(one, other, kind) if one != other else None


def part_in(segment: Segment, square: Square) -> Segment | None:
    x, y = square[0] * UNIT, square[1] * UNIT
    kind: Kind = "|" if segment.kind == "|" else "#"
    return clipped(segment.start, segment.end, (x, y, x + UNIT, y + UNIT), kind)


def squares_beside(segment: Segment) -> set[Square]:
    """Those that it runs along or through, and those that a door stops a straight step from."""
    squares = {square for square in touched(segment) if part_in(segment, square)}
    if segment.looks_like_a_door:
        for one, other in cut_steps([segment]):
            if one[0] == other[0] or one[1] == other[1]:
                squares |= {one, other}
    return squares


def beside_any(segments: Iterable[Segment], squares: Set[Square]) -> list[Segment]:
    """A short one is ruled out by the square that it starts in."""
    wide = {(x + dx, y) for x, y in squares for dx in range(-3, 4)}
    near = {(x, y + dy) for x, y in wide for dy in range(-3, 4)}
    return [
        each
        for each in segments
        if (each.x1 // UNIT, each.y1 // UNIT) in near
        or not (-UNIT <= each.x2 - each.x1 <= UNIT and -UNIT <= each.y2 - each.y1 <= UNIT)
        if is_beside_any(each, squares)
    ]


def is_beside_any(segment: Segment, squares: Set[Square]) -> bool:
    """Most are far from them all, which their bounds show at less cost."""
    margin = UNIT if segment.looks_like_a_door else 0
    top, bottom = sorted((segment.y1, segment.y2))
    columns = range((segment.x1 - margin - 1) // UNIT, (segment.x2 + margin) // UNIT + 1)
    rows = range((top - margin - 1) // UNIT, (bottom + margin) // UNIT + 1)
    if squares.isdisjoint(product(columns, rows)):
        return False
    return not squares.isdisjoint(squares_beside(segment))


def as_seen_from(square: Square, near: Iterable[Segment]) -> list[Segment]:
    """Doors whole, and of a wall only what lies in the square, with no seam at a secret door."""
    seen = [each for each in near if each.looks_like_a_door]
    parts = (part_in(each, square) for each in near if not each.looks_like_a_door)
    walls: list[Segment] = []
    for part in sorted(filter(None, parts)):
        for index, wall in enumerate(walls):
            if part.kind == wall.kind and part.start <= wall.end and wall.in_line_with(part):
                walls[index] = Segment(*wall.start, *max(wall.end, part.end), wall.kind)
                break
        else:
            walls.append(part)
    return seen + walls


def exchanged(
    segments: Iterable[Segment], added: Iterable[Segment], removed: Iterable[Segment]
) -> tuple[Segment, ...]:
    """In order, so that their order tells nothing of how they came."""
    gone = set(removed)
    # Sorting is quick if most are in order already, which a set would undo.
    return tuple(sorted(dict.fromkeys([*filterfalse(gone.__contains__, segments), *added])))
