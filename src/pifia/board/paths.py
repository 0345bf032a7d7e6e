"""Shortest paths in eight directions, a whole frontier at a time."""

from collections.abc import Iterator
from typing import NamedTuple

from pifia.board.geometry import STEPS, Facing, Place, Square
from pifia.board.squares import Area, Board


class Obstacles(NamedTuple):
    blocked: Area = 0  # squares that cannot be entered
    corners: Area = 0  # squares that cannot be passed diagonally
    halts: Area = 0  # top left squares where the move must end


class Stride(NamedTuple):
    """One step, or one leap over a pit."""

    facing: Facing
    length: int
    origins: Area
    offset: int


class Step(NamedTuple):
    to: Square
    facing: Facing
    pit: Square | None = None  # the square leapt over


class Reach:
    """Everywhere a figure can get to in `limit` steps. Given a `goal`, it stops on finding it."""

    def __init__(
        self,
        board: Board,
        start: Place,
        limit: int,
        obstacles: Obstacles,
        *,
        leaps: bool = False,
        goal: Square | None = None,
    ) -> None:
        self._board, self._start = board, start
        self._strides = list(_strides(board, start.side, obstacles, leaps))
        self.area = board.bit(start.at)
        self._layers = [self.area]
        self._onward = [self.area]
        wanted = board.bit(goal) if goal else 0
        longest = max(stride.length for stride in self._strides)
        while len(self._layers) <= limit and not self.area & wanted:
            if not any(self._onward[-longest:]):
                break
            layer = self._next_layer() & ~self.area
            self.area |= layer
            self._layers.append(layer)
            self._onward.append(layer & ~obstacles.halts)

    def _next_layer(self) -> Area:
        layer, depth = 0, len(self._layers)
        for _, length, origins, offset in self._strides:
            if length <= depth and (leaving := self._onward[-length] & origins):
                layer |= leaving << offset if offset > 0 else leaving >> -offset
        return layer

    def steps_to(self, square: Square) -> int | None:
        bit = self._board.bit(square)
        return next((depth for depth, layer in enumerate(self._layers) if layer & bit), None)

    def first_in(self, area: Area) -> Area:
        """The part of an area that takes the fewest steps to reach."""
        return next((layer & area for layer in self._layers if layer & area), 0)

    def path_to(self, square: Square) -> list[Step] | None:
        depth = self.steps_to(square)
        if depth is None:
            return None
        path: list[Step] = []
        while depth:
            stride, origin = min(self._arrivals(square, depth), key=self._awkwardness)
            dx, dy = STEPS[stride.facing]
            pit = (origin[0] + dx, origin[1] + dy) if stride.length > 1 else None
            path.append(Step(square, stride.facing, pit))
            square, depth = origin, depth - stride.length
        return path[::-1]

    def came_from(self) -> Iterator[tuple[Square, Square]]:
        """Each square reached, with the one before it on its path."""
        for depth, layer in enumerate(self._layers[1:], 1):
            for square in self._board.squares_in(layer):
                yield square, min(self._arrivals(square, depth), key=self._awkwardness)[1]

    def _arrivals(self, square: Square, depth: int) -> Iterator[tuple[Stride, Square]]:
        bit = self._board.bit(square)
        for stride in self._strides:
            if stride.length <= depth:
                source = bit >> stride.offset if stride.offset > 0 else bit << -stride.offset
                if source & stride.origins & self._onward[depth - stride.length]:
                    dx, dy = STEPS[stride.facing]
                    yield stride, (square[0] - dx * stride.length, square[1] - dy * stride.length)

    def _awkwardness(self, arrival: tuple[Stride, Square]) -> tuple[int, int]:
        """Among equally short paths, walk rather than leap, and keep near the straight line."""
        stride, (x, y) = arrival
        return stride.length, (x - self._start.x) ** 2 + (y - self._start.y) ** 2


def _strides(board: Board, side: int, obstacles: Obstacles, leaps: bool) -> Iterator[Stride]:
    standing = board.wholly_in(board.ground & ~obstacles.blocked, side)
    for facing, (dx, dy) in STEPS.items():
        exits = board.exits[facing]
        if dx and dy and obstacles.corners:
            exits &= ~board.shifted(obstacles.corners, -dx, 0)
            exits &= ~board.shifted(obstacles.corners, 0, -dy)
        exits = board.wholly_in(exits, side)
        yield Stride(facing, 1, exits & board.shifted(standing, -dx, -dy), board.offset(dx, dy))
        if leaps:
            above = board.partly_in(board.pits, side) & exits
            above &= ~board.partly_in(obstacles.blocked, side)
            length = side + 1
            origins = exits & board.shifted(standing, -dx * length, -dy * length)
            for step in range(1, length):
                origins &= board.shifted(above, -dx * step, -dy * step)
            yield Stride(facing, length, origins, board.offset(dx * length, dy * length))
