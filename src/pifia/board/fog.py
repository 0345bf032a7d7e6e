"""Everything in sight of a square at once. It agrees with `sight.clear_line`, square for square."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product
from math import atan2, ceil, floor, nextafter, pi
from operator import itemgetter

from pifia.board import shadows
from pifia.board.geometry import STEPS, Square
from pifia.board.segments import HALF, UNIT, Segment, crosses
from pifia.board.sight import clear_line
from pifia.board.squares import Area, Board

# A square from the eye: its angle, and how far across and down it lies.
Bearing = tuple[float, Square]

_REMEMBERED_VIEWS = 512
_WALLS = re.compile(rb"#+")
_WALL = ord("#")
_DARK = ord("0")
_FEW = 32
_ROUNDING = 1e-9
_ANGLE = itemgetter(0)
_OCTANTS = [
    (ahead, aside)
    for ahead in ((1, 0), (-1, 0), (0, 1), (0, -1))
    for aside in ((ahead[1], ahead[0]), (-ahead[1], -ahead[0]))
]


def in_view(board: Board, origin: Square, radius: int) -> Area:
    """The open squares in sight, and the walls and doors around them."""
    key = origin, radius
    if key not in board.views:
        if len(board.views) >= _REMEMBERED_VIEWS:
            board.views.clear()
        board.views[key] = with_walls(board, _lit(board, origin, radius))
    return board.views[key]


def with_walls(board: Board, lit: Area) -> Area:
    """Open squares, and the walls and doors around them."""
    across = lit | board.shifted(lit, 1, 0) | board.shifted(lit, -1, 0)
    around = board.solid & (across | board.shifted(across, 0, 1) | board.shifted(across, 0, -1))
    if board.barriers and around:
        open_squares = set(board.squares_in(lit))
        facing = (at for at in board.squares_in(around) if _faces(board, at, open_squares))
        around = board.area_of_many(facing)
    return lit | around


def open_squares_in_sight(board: Board, origin: Square, radius: int) -> Iterator[Square]:
    return board.squares_in(_lit(board, origin, radius))


def _lit(board: Board, origin: Square, radius: int) -> Area:
    if origin not in board:
        return 0
    top = board.index((0, max(0, origin[1] - radius - 1) - 1))
    bottom = board.index((0, min(board.height, origin[1] + radius + 1) + 1))
    bits = bytearray(b"0" * (bottom - top))
    radius = min(radius, max(board.width, board.height))
    if 0 <= radius <= shadows.LONGEST_RADIUS:
        first, lit = shadows.in_sight(board, origin, radius)
        bits[first - top : first - top + len(lit)] = lit
    else:
        for ahead, aside in _OCTANTS:
            for first, step, count in _octant(board, origin, radius, ahead, aside):
                bits[first - top : first - top + step * count : step] = b"1" * count
    if board.barriers:
        eye, row = board.index(origin) - top, board.offset(0, 1)
        for _, (dx, dy) in _shaded(board, origin, radius):
            bits[eye + dy * row + dx] = _DARK
    return int(bits[::-1], 2) << top & board.inside & ~board.solid | board.bit(origin)


def _faces(board: Board, solid: Square, lit: set[Square]) -> bool:
    """Whether a lit square touches it with no segment between them."""
    for dx, dy in STEPS.values():
        near = solid[0] + dx, solid[1] + dy
        walls = (*board.barriers.get(solid, ()), *board.barriers.get(near, ()))
        if near in lit and not any(crosses(wall, near, solid) for wall in walls):
            return True
    return False


@lru_cache(maxsize=4)
def _by_angle(columns: range, rows: range) -> list[Bearing]:
    """Every view that is clear of the map's edges has the same one."""
    return sorted([(atan2(dy, dx), (dx, dy)) for dx, dy in product(columns, rows)], key=_ANGLE)


def _nearest_first(walls: Iterable[Segment], x: int, y: int) -> list[tuple[int, Segment]]:
    """Each with a distance from a point, across or down, that no part of it comes within."""
    gaps = [
        ((abs(w.x1 + w.x2 - 2 * x) - abs(w.x2 - w.x1)) // 2, w)
        if abs(w.x1 - x) > abs(w.y1 - y)
        else ((abs(w.y1 + w.y2 - 2 * y) - abs(w.y2 - w.y1)) // 2, w)
        for w in walls
    ]
    return sorted(gaps, key=itemgetter(0))


def _shaded(board: Board, origin: Square, radius: int) -> Iterator[Bearing]:
    """The squares behind a segment. Angles only pick the squares to try; `crosses` decides."""
    x, y = origin
    columns = range(max(0, x - radius), min(board.width, x + radius + 1))
    rows = range(max(0, y - radius), min(board.height, y + radius + 1))
    barriers, left, top = board.barriers, x * UNIT, y * UNIT
    near = {wall for at in barriers.keys() & product(columns, rows) for wall in barriers[at]}
    if not near:
        return
    across, down = range(columns.start - x, columns.stop - x), range(rows.start - y, rows.stop - y)
    lit = _by_angle(across, down).copy()
    # The nearest walls hide the most, and leave the others little to try.
    for tried, (gap, real) in enumerate(_nearest_first(near, left + HALF, top + HALF), 1):
        if tried % _FEW == 0 and len(lit) < 8 * _FEW:
            radius = max(max(abs(dx), abs(dy)) for _, (dx, dy) in lit)
        if gap > radius * UNIT:
            return
        wall = Segment(real.x1 - left, real.y1 - top, real.x2 - left, real.y2 - top)
        ax, ay, bx, by = wall.x1 - HALF, wall.y1 - HALF, wall.x2 - HALF, wall.y2 - HALF
        low, high = sorted((atan2(ay, ax), atan2(by, bx)))
        arcs = [(low, high)] if high - low < pi else [(-pi, low), (high, pi)]
        for start, end in [(-pi, pi)] if ax * by == ay * bx else arcs:
            first = bisect_left(lit, start - _ROUNDING, key=_ANGLE)
            last, kept = bisect_right(lit, end + _ROUNDING, key=_ANGLE), []
            for each in lit[first:last]:
                if crosses(wall, (0, 0), each[1]):
                    yield each
                else:
                    kept.append(each)
            lit[first:last] = kept


def _to_the_edge(board: Board, origin: Square, step: Square) -> int:
    at, length = (origin[0], board.width) if step[0] else (origin[1], board.height)
    return length - 1 - at if sum(step) > 0 else at


def _along(origin: Square, ahead: Square, depth: int, aside: Square, offset: int) -> Square:
    x, y = origin
    return x + ahead[0] * depth + aside[0] * offset, y + ahead[1] * depth + aside[1] * offset


def _octant(
    board: Board, origin: Square, radius: int, ahead: Square, aside: Square
) -> Iterator[tuple[int, int, int]]:
    """Sweeps outward, keeping the closed ranges of slopes that no wall's inside has cut.

    It yields the stretches of squares in those ranges, walls included: first bit, step and count.
    """
    opaque, forward, sideways = board.opaque, board.offset(*ahead), board.offset(*aside)
    base, room, step = board.index(origin), _to_the_edge(board, origin, aside), abs(sideways)
    lit = [(0.0, 1.0)]
    for depth in range(1, min(radius, _to_the_edge(board, origin, ahead)) + 1):
        base += forward
        still_lit = []
        corner = base + sideways * depth
        if (
            lit[-1][1] == 1
            and depth <= room
            and opaque[corner - sideways] == opaque[corner - forward] == _WALL
        ):
            # The diagonal ends between two walls, one of them outside this octant.
            lit[-1] = lit[-1][0], nextafter(1, 0)
        widest = min(depth, room + 1)
        line = opaque[base : base + sideways * (widest + 1) : sideways]
        for low, high in lit:
            first, last = int(low * depth), int(high * depth) + 1
            first += first / depth < low
            while last / depth > high or last > widest:
                last = min(last - 1, widest)
            # Between two shadows that touch, only the line itself knows if it gets through.
            if first <= last and (
                low < high or clear_line(board, origin, _along(origin, ahead, depth, aside, first))
            ):
                yield base + sideways * (first if sideways > 0 else last), step, last - first + 1
            start = low
            first, last = floor(low * (depth - 0.5) - 0.5), ceil(high * (depth + 0.5) + 0.5)
            for wall in _WALLS.finditer(line, max(0, first), last + 1):
                near = min((2 * wall.start() - 1) / (2 * depth + 1), high)
                if start <= near:
                    still_lit.append((start, near))
                start = max(start, (2 * wall.end() - 1) / (2 * depth - 1))
            if start <= high and first <= widest:
                still_lit.append((start, high))
        if not (lit := still_lit):
            return
