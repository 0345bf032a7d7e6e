"""Everything in sight of a square at once. It agrees with `sight.clear_line`, square for square."""

from collections.abc import Iterator
from math import ceil, floor, nextafter

from pifia.board.geometry import STEPS, Square
from pifia.board.sight import clear_line
from pifia.board.squares import SOLID, Area, Board

_REMEMBERED_VIEWS = 512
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
        board.views[key] = lit | (around & board.solid)
    return board.views[key]


def open_squares_in_sight(board: Board, origin: Square, radius: int) -> Iterator[Square]:
    yield origin
    for ahead, aside in _OCTANTS:
        yield from _octant(board, origin, radius, ahead, aside)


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
