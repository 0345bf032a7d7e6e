"""Shortest paths in eight directions, a whole frontier at a time."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from pifia.board.geometry import STEPS, Facing, Place, Square
from pifia.board.squares import Area, Board


class Obstacles(NamedTuple):
    blocked: Area = 0  # squares that cannot be entered
    corners: Area = 0  # squares that cannot be passed diagonally
    halts: Area = 0  # top left squares where the move must end


# One step, or one leap over a pit: its facing, the squares that it can start from, its offset.
Stride = tuple[Facing, Area, int]


class Step(Struct, frozen=True):
    to: Square
    facing: Facing
    pit: Square | None = None  # the square leapt over


class Reach:
    """Everywhere a figure can get to in `limit` steps.

    Given a `goal`, a square or an area, it stops on finding it.
    """

    def __init__(
        self,
        board: Board,
        start: Place,
        limit: int,
        obstacles: Obstacles,
        *,
        leaps: bool = False,
        goal: Square | Area | None = None,
    ) -> None:
        self._board, self._start = board, start
        self._steps = _steps(board, start.side, obstacles.corners)
        self._leaps = _leaps(board, start.side, self._steps, obstacles.blocked) if leaps else []
        self._layers = [board.bit(start[:2])]
        self._onward = self._layers.copy()
        wanted = board.bit(goal) if isinstance(goal, tuple) else goal or 0
        standing = board.wholly_in(board.ground & ~obstacles.blocked, start.side)
        self.area = self._spread(limit, standing, ~obstacles.halts, wanted)

    def _spread(self, limit: int, standing: Area, passable: Area, wanted: Area) -> Area:
        layers, onward, leap = self._layers, self._onward, self._start.side + 1
        area = frontier = layers[0]
        unreached = standing & ~area
        for depth in range(1, limit + 1):
            if area & wanted or not (frontier or (self._leaps and any(onward[-leap:]))):
                break
            layer = _moved(frontier, self._steps)
            if self._leaps and depth >= leap:
                layer |= _moved(onward[-leap], self._leaps)
            layer &= unreached
            unreached ^= layer
            area |= layer
            layers.append(layer)
            onward.append(frontier := layer & passable)
        return area

    def steps_to(self, square: Square) -> int | None:
        if (bit := self._board.bit(square)) & self.area:
            for depth, layer in enumerate(self._layers):
                if layer & bit:
                    return depth
        return None

    def first_in(self, area: Area) -> Area:
        """The part of an area that takes the fewest steps to reach."""
        for layer in self._layers:
            if layer & area:
                return layer & area
        return 0

    def path_to(self, square: Square) -> list[Step] | None:
        depth = self.steps_to(square)
        if depth is None:
            return None
        path: list[Step] = []
        while depth:
            step, square, depth = self._arrival(square, depth)
            path.append(step)
        return path[::-1]

    def came_from(self) -> Iterator[tuple[Square, Square]]:
        """Each square reached, with the one before it on its path."""
        for depth, layer in enumerate(self._layers[1:], 1):
            for square in self._board.squares_in(layer):
                yield square, self._arrival(square, depth)[1]

    def _arrival(self, square: Square, depth: int) -> tuple[Step, Square, int]:
        """The last step to a square, and the square and depth that it was taken from.

        Among equally short paths, walk rather than leap, and keep near the straight line.
        """
        bit, (start_x, start_y, side) = self._board.bit(square), self._start
        for strides, length in ((self._steps, 1), (self._leaps, side + 1)):
            before, best, least = self._onward[depth - length], None, -1
            for facing, origins, offset in strides:
                if (bit >> offset if offset > 0 else bit << -offset) & before & origins:
                    dx, dy = STEPS[facing]
                    x, y = square[0] - dx * length, square[1] - dy * length
                    aside = (x - start_x) * (x - start_x) + (y - start_y) * (y - start_y)
                    if best is None or aside < least:
                        best, least = (facing, (x, y), (x + dx, y + dy)), aside
            if best:
                facing, origin, over = best
                return Step(square, facing, over if length > 1 else None), origin, depth - length
        raise AssertionError("a square was reached from nowhere")


def _moved(area: Area, strides: list[Stride]) -> Area:
    moved = 0
    for _, origins, offset in strides:
        moved |= (area & origins) << offset if offset > 0 else (area & origins) >> -offset
    return moved


def _steps(board: Board, side: int, corners: Area) -> list[Stride]:
    steps = board.steps[side]
    if not corners:
        return steps
    corners, row = board.partly_in(corners, side), board.offset(0, 1)
    west, east, north, south = corners << 1, corners >> 1, corners << row, corners >> row
    barred = {"ne": north | east, "se": south | east, "sw": south | west, "nw": north | west}
    return [
        (facing, origins & ~barred[facing] if facing in barred else origins, offset)
        for facing, origins, offset in steps
    ]


def _leaps(board: Board, side: int, steps: list[Stride], blocked: Area) -> list[Stride]:
    leaps, length = [], side + 1
    for facing, exits, offset in steps:
        (dx, dy), origins = STEPS[facing], exits
        above = board.partly_in(board.pits, side) & exits & ~board.partly_in(blocked, side)
        for step in range(1, length):
            origins &= board.shifted(above, -dx * step, -dy * step)
        leaps.append((facing, origins, offset * length))
    return leaps
