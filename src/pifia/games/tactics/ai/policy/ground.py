"""What a map offers a fighter: lines of sight, ways in to a foe, places to look for one."""

from functools import lru_cache

from msgspec import Struct

from pifia.board import geometry, sight
from pifia.board.geometry import FACINGS, Facing, Place, Square
from pifia.board.paths import Obstacles, Reach
from pifia.board.squares import COVER, GROUND, Area, Board, Terrain
from pifia.core import limits
from pifia.games.tactics.ai.policy.memory import BoundedCache, recall
from pifia.games.tactics.figures.position import BEHIND
from pifia.simulation.doors import ways_through

_PLACES_KEPT, _REACHES_KEPT = 1_500, 2_700
_BITS_KEPT = 25_000_000  # an area takes a bit for each square, so a large map keeps fewer
_EVEN_SCATTER = (0.7548776662, 0.5698402910)  # Roberts' sequence, which leaves no gaps
_LOOKOUTS_A_SIDE = 5
_LEAST_LOOKOUT_SPACING = 6


class WaysIn(Struct, frozen=True):
    """Top left squares from which a figure can strike a foe; of those, the ones behind each
    facing, and the ones from which a push would send it into a `pit`, or meet a pit or wall."""

    ring: Area
    rear: dict[Facing, Area]
    pit: Area
    hazards: Area


class Spot:
    """A place on a map. Its tables are read by the arguments of the methods that fill them.

    `corner` is its top left square, and `seen_from` the squares that are known to see it.
    """

    def __init__(self, board: Board, place: Place, sight_radius: int) -> None:
        self.board, self.place, self.x, self.y = board, place, place.x, place.y
        self.around = BoundedCache(self._around)
        self.ways_in = BoundedCache(self._ways_in)
        self.blast = BoundedCache[int, Area](lambda radius: self.seeing(self.around[radius]))
        self.covers, self.corner = self.around[0], board.bit(place.at)
        self.in_pit = bool(self.corner & board.pits)
        self.in_cover = board.lies_on(place, COVER)
        self.seen_from: Area = 0
        self._squares = place.squares()
        self._untraced = (board.ground | board.pits) & self.around[sight_radius]

    def _around(self, steps: int) -> Area:
        """The squares that many steps away or fewer, through walls if need be."""
        board, (x, y, side) = self.board, self.place
        left, right = max(0, x - steps), min(board.width, x + side + steps)
        top, bottom = max(0, y - steps), min(board.height, y + side + steps)
        if left >= right or top >= bottom:
            return 0
        row = board.offset(0, 1)
        column = ((1 << row * (bottom - top)) - 1) // ((1 << row) - 1)
        return (column << right - left) - column << board.index((left, top))

    def seeing(self, among: Area, *, one_will_do: bool = False) -> Area:
        """Those squares that have a clear line to it. Each line is traced once."""
        while untraced := among & self._untraced:
            if one_will_do and among & self.seen_from:
                break
            bit = untraced & -untraced
            square = self.board.square_at(bit.bit_length() - 1)
            for own in self._squares:
                if sight.clear_line(self.board, own, square):
                    self.seen_from |= bit
            self._untraced &= ~bit
        return among & self.seen_from

    def _ways_in(self, side: int) -> WaysIn:
        board, foe = self.board, self.place
        ring = board.partly_in(sight.beside(board, foe), side)
        ring &= ~board.partly_in(self.covers, side)
        rear, pit, wall = dict.fromkeys(FACINGS, 0), 0, 0
        on_ground = not board.lies_on(foe, Terrain.PIT)
        for square in board.squares_in(ring):
            spot, bit = Place(*square, side), board.bit(square)
            bearing, away = geometry.direction(foe, spot), geometry.direction(spot, foe)
            for facing in BEHIND[bearing] if bearing else ():
                rear[facing] |= bit
            if away and on_ground:
                beyond = foe.toward(away)
                if not board.can_step(foe, away):
                    wall |= bit * board.meets_a_wall(foe, away)
                elif board.lies_on(beyond if foe.side == 1 else beyond.toward(away), Terrain.PIT):
                    pit |= bit
        return WaysIn(ring, rear, pit, pit | wall)


class Ground:
    """`brinks` are the squares next to a pit."""

    def __init__(self, board: Board, sight_radius: int) -> None:
        self._sight_radius = sight_radius
        self.board, self.cover, self.brinks = board, board.area_of(COVER), 0
        for dx, dy in geometry.STEPS.values():
            self.brinks |= board.shifted(board.pits, dx, dy)
        self._lookouts: list[tuple[Area, list[Square]]] = []
        squares = board.width * board.height
        self.spots = recall(self._spot, min(_PLACES_KEPT, _BITS_KEPT // squares))
        # A reach holds an area for each step that it has spread.
        reaches = _BITS_KEPT // (squares * (board.width + board.height) // 4 + 1)
        self.reach = lru_cache(min(_REACHES_KEPT, reaches))(self._reach)

    def _spot(self, at: Square, side: int) -> Spot:
        return Spot(self.board, Place(*at, side), self._sight_radius)

    def _reach(self, start: Spot, limit: int, obstacles: Obstacles, goal: Area) -> Reach:
        return Reach(self.board, start.place, limit, obstacles, goal=goal)

    def lookout(self, place: Place, round: int) -> Square:
        """Where to look for an enemy in this round: the middle of the map, each part of it, and
        then squares scattered over it, for the nooks that those do not show.

        It is the same for every side that can get there, so two that seek each other meet.
        """
        board, bit = ways_through(self.board)[-1], self.board.bit(place.at)
        found = next((each for each in self._lookouts if each[0] & bit), None)
        if found is None:
            start = Place(*place.at)
            region = Reach(board, start, limits.FREE_MOVE_STEPS**2, Obstacles(), leaps=True).area
            found = region, _spread_over(board, region)
            if board.terrain(place.at) in GROUND:
                self._lookouts.append(found)
        region, stops = found
        leg = max(0, round - 1) // (3 + (board.width + board.height) // 16)
        if leg < len(stops):
            return stops[leg]
        across, down = (leg * each % 1 for each in _EVEN_SCATTER)
        mark = int(across * board.width), int(down * board.height)
        return board.first_of(board.nearest_in(region, mark))


def _spread_over(board: Board, region: Area) -> list[Square]:
    spacing = max(_LEAST_LOOKOUT_SPACING, max(board.width, board.height) // _LOOKOUTS_A_SIDE)
    columns = range(min(spacing, board.width) // 2, board.width + spacing // 2, spacing)
    rows = range(min(spacing, board.height) // 2, board.height + spacing // 2, spacing)
    marks = [(board.width // 2, board.height // 2)]
    for n, y in enumerate(rows):
        marks += [(x, y) for x in (reversed(columns) if n % 2 else columns)]
    return list(dict.fromkeys(next(board.squares_in(board.nearest_in(region, m))) for m in marks))


@lru_cache(maxsize=16)
def ground_of(board: Board, sight_radius: int) -> Ground:
    return Ground(board, sight_radius)
