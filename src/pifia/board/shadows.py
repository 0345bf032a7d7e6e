"""Sight at the usual ranges, from a table of the squares that each wall hides.

The table covers a quarter of the view, row by row from the eye. It grows with the fourth power of
the radius, so `fog` sweeps longer views instead.
"""

from functools import lru_cache, reduce
from itertools import compress, product
from operator import or_

from pifia.board.geometry import Square
from pifia.board.squares import Board

LONGEST_RADIUS = 40

_IS_WALL = bytes.maketrans(b"#.", b"\1\0")


@lru_cache(maxsize=32)
def _hidden_by(side: int) -> tuple[list[int], list[int]]:
    """For each square, those whose line crosses it; and those whose line passes its far corner."""
    crossing, passing = [0] * side**2, [0] * side**2
    for down, across in product(range(side), repeat=2):
        end, at, lean = down * side + across, 0, down - across
        bit = 1 << end
        # The same walk as `sight.clear_line`.
        while at != end:
            if at:
                crossing[at] |= bit
            if lean == 0:
                passing[at] |= bit
            at += (lean <= 0) + side * (lean >= 0)
            lean += 2 * down * (lean <= 0) - 2 * across * (lean >= 0)
    return crossing, passing


def in_sight(board: Board, origin: Square, radius: int) -> tuple[int, bytes]:
    """The first bit of a stretch of an area, and a 0 or a 1 for each of its squares."""
    (x, y), side, row = origin, radius + 1, board.offset(0, 1)
    left, right = min(side, x + 1), min(side, board.width - x)
    eye, end = board.index(origin), side**2

    def half(step: int, rows: int) -> list[bytes]:
        starts = range(eye, eye + step * min(side, rows), step)
        leftward = _quarter(board, side, starts, -1, left)
        rightward = _quarter(board, side, starts, 1, right)[::-1]
        return [
            leftward[end - first - left : end - first] + rightward[first + 1 : first + right]
            for first in range(0, side * len(starts), side)
        ]

    above, below = half(-row, y + 1), half(row, board.height - y)
    between = b"0" * (row - (left + right - 1))
    return eye - row * (len(above) - 1) - (left - 1), between.join(above[::-1] + below[1:])


def _quarter(board: Board, side: int, starts: range, step: int, width: int) -> bytes:
    """A 0 or a 1 for each square, from the far corner back to the eye."""
    opaque, (crossing, passing) = board.opaque, _hidden_by(side)
    lines = [opaque[start : start + step * width : step] for start in starts]
    walls = (b"." * (side - width)).join(lines).translate(_IS_WALL)
    # A byte for each square whose neighbours across and down are both walls.
    number = int.from_bytes(walls, "little")
    dark = reduce(or_, compress(crossing, walls), 0)
    if pinched := number >> 8 & number >> 8 * side:
        dark = reduce(or_, compress(passing, pinched.to_bytes(len(walls), "little")), dark)
    return f"{(1 << side**2) - 1 & ~dark:0{side**2}b}".encode()
