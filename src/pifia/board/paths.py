"""Shortest paths in eight directions, a whole frontier at a time."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec import Struct

from pifia.board.geometry import FACINGS, STEPS, Facing, Place, Square
from pifia.board.squares import Area, Board


class Obstacles(Struct, frozen=True):
    blocked: Area = 0  # squares that cannot be entered
    corners: Area = 0  # squares that cannot be passed diagonally
    halts: Area = 0  # top left squares where the move must end


# For each of the eight facings, the squares that a step, or a leap over a pit, can start from.
Strides = Sequence[Area]


class Step(Struct, frozen=True):
    to: Square
    facing: Facing
    pit: Square | None = None  # the square leapt over


class Reach:
    """Everywhere a figure can get to in `limit` steps. Slow ground takes two, if it is `slowed`.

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
        sources: Area | None = None,
        slowed: bool = True,
    ) -> None:
        self._board, self._start, self._row = board, start, board.offset(0, 1)
        self._steps = _steps(board, start.side, obstacles.corners)
        self._leaps = _leaps(board, start.side, self._steps, obstacles.blocked) if leaps else []
        self._slow = board.partly_in(board.slow, start.side) if slowed and board.slow else 0
        self._layers = [board.bit(start[:2]) if sources is None else sources]
        self._onward = self._layers.copy()
        self._paths: dict[Square, list[Step] | None] = {}
        wanted = board.bit(goal) if isinstance(goal, tuple) else goal or 0
        standing = board.wholly_in(board.ground & ~obstacles.blocked, start.side)
        self.area = self._spread(limit, standing, ~obstacles.halts, wanted)

    @classmethod
    def from_area(
        cls, board: Board, area: Area, limit: int, obstacles: Obstacles, goal: Area = 0
    ) -> "Reach":
        """From whichever of its squares is nearest. It counts squares, whatever their ground."""
        return cls(board, Place(0, 0), limit, obstacles, goal=goal, sources=area, slowed=False)

    def _spread(self, limit: int, standing: Area, passable: Area, wanted: Area) -> Area:
        layers, onward, leap = self._layers, self._onward, self._start.side + 1
        leaps, row, slow = self._leaps, self._row, self._slow
        n, ne, e, se, s, sw, w, nw = self._steps
        area = frontier = layers[0]
        unreached, late = standing & ~area, 0
        for depth in range(1, limit + 1):
            if area & wanted or not (frontier or late or (leaps and any(onward[-leap:]))):
                break
            north = frontier & n | (frontier & ne) << 1 | (frontier & nw) >> 1
            south = frontier & s | (frontier & se) << 1 | (frontier & sw) >> 1
            layer = north >> row | south << row | (frontier & e) << 1 | (frontier & w) >> 1
            if leaps and depth >= leap:
                for origins, (dx, dy) in zip(leaps, STEPS.values(), strict=True):
                    layer |= self._board.shifted(onward[-leap] & origins, dx * leap, dy * leap)
            layer &= unreached
            unreached ^= layer
            if slow:
                # A slow square joins the layer after the one in which it is first stepped into.
                layer, late = layer & ~slow | late, layer & slow
            area |= layer
            layers.append(layer)
            onward.append(frontier := layer & passable)
        return area

    def steps_to(self, square: Square) -> int | None:
        return self.steps_into(self._board.bit(square))

    def steps_into(self, area: Area) -> int | None:
        if area & self.area:
            for depth, layer in enumerate(self._layers):
                if layer & area:
                    return depth
        return None

    def first_in(self, area: Area) -> Area:
        """The part of an area that takes the fewest steps to reach."""
        for layer in self._layers:
            if layer & area:
                return layer & area
        return 0

    def last_in(self, area: Area) -> Area:
        """The part of an area that takes the most steps to reach."""
        return next((layer & area for layer in reversed(self._layers) if layer & area), 0)

    def path_to(self, square: Square) -> list[Step] | None:
        if square not in self._paths:
            self._paths[square] = self._traced_back(square)
        return self._paths[square]

    def _traced_back(self, square: Square) -> list[Step] | None:
        depth = self.steps_to(square)
        if depth is None:
            return None
        return self._steps_back(square, depth, 0)[::-1]

    def within(self, path: list[Step], limit: int) -> list[Step]:
        """As much of one of its paths as that many steps cover."""
        path = path[:limit]
        while self._slow and path and (self.steps_to(path[-1].to) or 0) > limit:
            path.pop()
        return path

    def came_from(self) -> Iterator[tuple[Square, Square]]:
        """Each square reached, with the one before it on its path."""
        for depth, layer in enumerate(self._layers[1:], 1):
            for square in self._board.squares_in(layer):
                step = self._steps_back(square, depth, depth - 1)[0]
                (dx, dy), length = STEPS[step.facing], self._start.side + 1 if step.pit else 1
                yield square, (square[0] - dx * length, square[1] - dy * length)

    def _steps_back(self, square: Square, depth: int, until: int) -> list[Step]:
        """The steps that lead to a square, last first, back to an earlier depth.

        Among equally short paths, walk rather than leap, and keep near the straight line.
        """
        (x, y), (start_x, start_y, side) = square, self._start
        index, row, onward, slow = self._board.index(square), self._row, self._onward, self._slow
        strides, length, path = self._steps, 1, []
        while depth > until:
            left = depth - length - (slow >> index & 1 if slow else 0)
            for n, facing, dx, dy in _straightest_first(x - start_x, y - start_y, length):
                origin = index - (dy * row + dx) * length
                if origin >= 0 and (onward[left] & strides[n]) >> origin & 1:
                    over = (x - dx * side, y - dy * side) if length > 1 else None
                    path.append(Step((x, y), facing, over))
                    x, y, index, depth = x - dx * length, y - dy * length, origin, left
                    strides, length = self._steps, 1
                    break
            else:
                assert length == 1, "a square was reached from nowhere"
                strides, length = self._leaps, side + 1
        return path


@lru_cache(maxsize=4096)
def _straightest_first(x: int, y: int, length: int) -> list[tuple[int, Facing, int, int]]:
    """The ways to arrive at a square, by how near to 0, 0 they set out from."""
    ways = [(n, facing, *STEPS[facing]) for n, facing in enumerate(FACINGS)]
    return sorted(ways, key=lambda way: (x - way[2] * length) ** 2 + (y - way[3] * length) ** 2)


def _steps(board: Board, side: int, corners: Area) -> Strides:
    if not corners:
        return board.steps[side]
    n, ne, e, se, s, sw, w, nw = board.steps[side]
    corners, row = board.partly_in(corners, side), board.offset(0, 1)
    west, east, north, south = ~(corners << 1), ~corners >> 1, ~(corners << row), ~corners >> row
    return n, ne & north & east, e, se & south & east, s, sw & south & west, w, nw & north & west


def _leaps(board: Board, side: int, steps: Strides, blocked: Area) -> Strides:
    leaps = []
    for facing, exits in zip(FACINGS, steps, strict=True):
        (dx, dy), origins = STEPS[facing], exits
        above = board.partly_in(board.pits, side) & exits & ~board.partly_in(blocked, side)
        for step in range(1, side + 1):
            origins &= board.shifted(above, -dx * step, -dy * step)
        leaps.append(origins)
    return leaps
