"""Everything in sight of a square at once. It agrees with `sight.clear_line`, square for square."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from math import atan2, ceil, floor, nextafter, pi

from pifia.board.geometry import STEPS, Square
from pifia.board.segments import HALF, UNIT, Segment, crosses
from pifia.board.sight import clear_line
from pifia.board.squares import SOLID, Area, Board

_REMEMBERED_VIEWS = 512
_ROUNDING = 1e-9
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
        lit = board.area_of_many(open_squares_in_sight(board, origin, radius))
        around = lit
        for dx, dy in STEPS.values():
            around |= board.shifted(lit, dx, dy)
        around &= board.solid
        if board.barriers and around:
            facing = (at for at in board.squares_in(around) if _faces(board, at, lit))
            around = board.area_of_many(facing)
        board.views[key] = lit | around
    return board.views[key]


def open_squares_in_sight(board: Board, origin: Square, radius: int) -> Iterator[Square]:
    yield origin
    lit = (at for ahead, aside in _OCTANTS for at in _octant(board, origin, radius, ahead, aside))
    yield from _unshaded(board, origin, set(lit)) if board.barriers else lit


def _faces(board: Board, solid: Square, lit: Area) -> bool:
    """Whether a lit square touches it with no segment between them."""
    for dx, dy in STEPS.values():
        near = solid[0] + dx, solid[1] + dy
        walls = (*board.barriers.get(solid, ()), *board.barriers.get(near, ()))
        if lit & board.bit(near) and not any(crosses(wall, near, solid) for wall in walls):
            return True
    return False


def _unshaded(board: Board, origin: Square, squares: set[Square]) -> list[Square]:
    """Those behind no segment. Angles only pick the squares to try; `crosses` decides."""
    if not squares:
        return []
    x, y = origin
    reach = max(max(abs(at[0] - x), abs(at[1] - y)) for at in squares)
    around = range(-reach, reach + 1)
    walls = {w for dx in around for dy in around for w in board.barriers.get((x + dx, y + dy), ())}
    eye_x, eye_y = x * UNIT + HALF, y * UNIT + HALF
    lit = sorted((atan2(at[1] - y, at[0] - x), at) for at in squares)

    def remoteness(wall: Segment) -> int:
        return abs(wall.x1 + wall.x2 - 2 * eye_x) + abs(wall.y1 + wall.y2 - 2 * eye_y)

    # The nearest walls hide the most, and leave the others little to try.
    for wall in sorted(walls, key=remoteness):
        ax, ay, bx, by = wall.x1 - eye_x, wall.y1 - eye_y, wall.x2 - eye_x, wall.y2 - eye_y
        low, high = sorted((atan2(ay, ax), atan2(by, bx)))
        arcs = [(low, high)] if high - low < pi else [(-pi, low), (high, pi)]
        for start, end in [(-pi, pi)] if ax * by == ay * bx else arcs:
            first = bisect_left(lit, (start - _ROUNDING,))
            last = bisect_right(lit, (end + _ROUNDING,))
            lit[first:last] = [it for it in lit[first:last] if not crosses(wall, origin, it[1])]
    return [at for _, at in lit]


def _octant(
    board: Board, origin: Square, radius: int, ahead: Square, aside: Square
) -> Iterator[Square]:
    """Sweeps outward, keeping the closed ranges of slopes that no wall's inside has cut."""
    rows, width, height = board.rows, board.width, board.height
    lit = [(0.0, 1.0)]
    for depth in range(1, radius + 1):
        base_x, base_y = origin[0] + ahead[0] * depth, origin[1] + ahead[1] * depth
        still_lit = []
        corner_x, corner_y = base_x + aside[0] * depth, base_y + aside[1] * depth
        if (
            lit[-1][1] == 1
            and board.is_solid((corner_x - aside[0], corner_y - aside[1]))
            and board.is_solid((corner_x - ahead[0], corner_y - ahead[1]))
        ):
            # The diagonal ends between two walls, one of them outside this octant.
            lit[-1] = lit[-1][0], nextafter(1, 0)
        for low, high in lit:
            start = low
            first, last = floor(low * (depth - 0.5) - 0.5), ceil(high * (depth + 0.5) + 0.5)
            for offset in range(max(0, first), min(depth, last) + 1):
                x, y = base_x + aside[0] * offset, base_y + aside[1] * offset
                if not (0 <= x < width and 0 <= y < height) or rows[y][x] in SOLID:
                    near, far = (
                        (2 * offset - 1) / (2 * depth + 1),
                        (2 * offset + 1) / (2 * depth - 1),
                    )
                    if start <= min(near, high):
                        still_lit.append((start, min(near, high)))
                    start = max(start, far)
                    continue
                slope = offset / depth
                # Between two shadows that touch, only the line itself knows if it gets through.
                if low <= slope <= high and (low < high or clear_line(board, origin, (x, y))):
                    yield x, y
            if start <= high:
                still_lit.append((start, high))
        if not (lit := still_lit):
            return
