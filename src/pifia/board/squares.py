"""The board: rows of squares, one character each, and any segments and picture over them."""

from collections.abc import Collection, Iterable, Iterator
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from pifia.board.fixtures import NO_FIXTURES, Doorway, Fixtures
from pifia.board.geometry import FACINGS, STEPS, Facing, Place, Square
from pifia.board.picture import Picture
from pifia.board.segments import (
    FORWARD,
    Segment,
    as_seen_from,
    barred_from,
    by_square,
    exchanged,
    squares_beside,
)
from pifia.core import limits
from pifia.core.errors import BadInput
from pifia.core.reading import shown

# A set of squares as the bits of one integer, so that a whole frontier steps in one shift.
Area = int

_MARGIN = 2


class Terrain(StrEnum):
    WALL = "#"
    FLOOR = "."
    PIT = "O"
    COVER = "%"
    CLOSED_DOOR = "+"
    OPEN_DOOR = "/"
    SECRET_DOOR = "S"
    TREE = "T"
    BRUSH = '"'
    ROAD = "="
    ROUGH = ","
    SHALLOW_WATER = "~"
    DEEP_WATER = "W"
    WINDOW = "|"
    UNSEEN = "?"  # only on the players' board: it stops a step, but not a line of sight


SHUT = Terrain.CLOSED_DOOR + Terrain.SECRET_DOOR
SOLID = Terrain.WALL + Terrain.TREE + SHUT
COVER = Terrain.COVER + Terrain.BRUSH
SLOW = Terrain.ROUGH + Terrain.SHALLOW_WATER  # entering one takes two steps
GROUND = Terrain.FLOOR + Terrain.ROAD + Terrain.OPEN_DOOR + COVER + SLOW
DOORS = Terrain.CLOSED_DOOR + Terrain.OPEN_DOOR + Terrain.SECRET_DOOR


class Board(Struct, frozen=True, dict=True, omit_defaults=True, cache_hash=True):
    rows: tuple[str, ...]
    segments: tuple[Segment, ...] = ()
    picture: Picture | None = None
    fixtures: Fixtures = NO_FIXTURES

    @classmethod
    def parse(cls, drawing: str) -> "Board":
        lines = drawing.rstrip().splitlines()
        while lines and not lines[0]:
            del lines[0]
        rows = [line.rstrip().replace(" ", Terrain.WALL) for line in lines]
        width = max(map(len, rows), default=0)
        if not width:
            raise BadInput("empty_map")
        if max(width, len(rows)) > limits.BOARD_SIDE:
            raise BadInput("map_too_large", width=width, height=len(rows), limit=limits.BOARD_SIDE)
        known = set(Terrain) - {Terrain.UNSEEN}
        for y, row in enumerate(rows):
            for x, mark in enumerate(row):
                if mark not in known:
                    raise BadInput("unknown_square", mark=shown(mark), at=(x, y))
        return cls(tuple(row.ljust(width, Terrain.WALL) for row in rows))

    @staticmethod
    @lru_cache(maxsize=8)
    def of(
        rows: tuple[str, ...],
        segments: tuple[Segment, ...] = (),
        picture: Picture | None = None,
        fixtures: Fixtures = NO_FIXTURES,
    ) -> "Board":
        """The same board for the same rows, with all that it has worked out."""
        return Board(rows, segments, picture, fixtures)

    def __reduce__(self) -> tuple[object, ...]:
        """A worker that gets the same map again keeps what it has worked out."""
        return Board.of, (self.rows, self.segments, self.picture, self.fixtures)

    @cached_property
    def apparent_rows(self) -> tuple[str, ...]:
        """A secret door looks like wall."""
        return tuple(row.replace(Terrain.SECRET_DOOR, Terrain.WALL) for row in self.rows)

    @cached_property
    def width(self) -> int:
        return len(self.rows[0])

    @cached_property
    def height(self) -> int:
        return len(self.rows)

    def __contains__(self, square: Square) -> bool:
        return 0 <= square[0] < self.width and 0 <= square[1] < self.height

    def terrain(self, square: Square) -> str:
        """Beyond the edge is wall."""
        x, y = square
        return self.rows[y][x] if 0 <= x < self.width and 0 <= y < self.height else Terrain.WALL

    def is_solid(self, square: Square) -> bool:
        return self.terrain(square) in SOLID

    def lies_on(self, place: Place, terrains: str) -> bool:
        if place.side == 1:
            return self.terrain(place[:2]) in terrains
        if self.segments and self._split & self.bit(place.at):
            return False
        return all(self.terrain(square) in terrains for square in place.squares())

    def with_terrain(self, square: Square, terrain: str) -> "Board":
        x, y = square
        row = self.rows[y][:x] + terrain + self.rows[y][x + 1 :]
        return self.with_rows((*self.rows[:y], row, *self.rows[y + 1 :]))

    def with_rows(self, rows: tuple[str, ...]) -> "Board":
        return self._redrawn(rows, self.segments)

    def with_segments(self, added: Iterable[Segment], removed: Iterable[Segment] = ()) -> "Board":
        return self._redrawn(self.rows, exchanged(self.segments, added, removed))

    def with_fixtures(self, fixtures: Fixtures) -> "Board":
        return Board.of(self.rows, self.segments, self.picture, fixtures)

    def _redrawn(self, rows: tuple[str, ...], segments: tuple[Segment, ...]) -> "Board":
        fixtures = self.fixtures
        if fixtures.locks:
            fixtures = fixtures.on_doors(Board(rows, segments).is_shut)
        return Board.of(rows, segments, self.picture, fixtures)

    def is_shut(self, door: Doorway) -> bool:
        return self.terrain((door[0], door[1])) in SHUT if len(door) == 2 else door in self._shut

    @cached_property
    def _shut(self) -> set[Doorway]:
        return {each.ends for each in self.segments if each.kind in SHUT}

    def opened(self, but: Collection[Doorway]) -> "Board":
        """With its doors open, but for those and the secret ones."""
        rows = [row.replace(Terrain.CLOSED_DOOR, Terrain.OPEN_DOOR) for row in self.rows]
        for x, y in (door for door in but if len(door) == 2):
            rows[y] = rows[y][:x] + self.rows[y][x] + rows[y][x + 1 :]
        segments = tuple(each for each in self.segments if each.kind != "+" or each.ends in but)
        return Board(tuple(rows), segments, self.picture, self.fixtures)

    @cached_property
    def with_doors_open(self) -> "Board":
        """Secret and locked ones stay shut."""
        return self.opened({each.door for each in self.fixtures.locks if not each.gone})

    @cached_property
    def barriers(self) -> dict[Square, list[Segment]]:
        """The segments that stop steps and sight, under each square that they touch."""
        return by_square(each for each in self.segments if each.kind not in "/|")

    @cached_property
    def windows(self) -> dict[Square, list[Segment]]:
        return by_square(each for each in self.segments if each.kind == "|")

    @cached_property
    def segments_beside(self) -> dict[Square, list[Segment]]:
        found = by_square(self.segments, squares_beside)
        columns, rows = range(self.width), range(self.height)
        for outside in [at for at in found if not (at[0] in columns and at[1] in rows)]:
            del found[outside]
        return found

    def apparent_segments(self, squares: Iterable[Square]) -> set[Segment]:
        """What shows of them to whoever sees those squares."""
        beside = self.segments_beside
        return {each for at in squares if at in beside for each in as_seen_from(at, beside[at])}

    @cached_property
    def apparent(self) -> "Board":
        """All that the players may know of it, with no fog."""
        segments = tuple(sorted(self.apparent_segments(self.segments_beside)))
        locks = tuple(each for each in self.fixtures.locks if each.known and not each.gone)
        fixtures = replace(self.fixtures, locks=locks)
        return Board(self.apparent_rows, segments, self.picture and self.picture.veiled(), fixtures)

    @cached_property
    def _stride(self) -> int:
        return self.width + 2 * _MARGIN

    def bit(self, square: Square) -> Area:
        x, y = square
        if 0 <= x < self.width and 0 <= y < self.height:
            return 1 << (y + _MARGIN) * self._stride + x + _MARGIN
        return 0

    def area(self, squares: Iterable[Square]) -> Area:
        area = 0
        for square in squares:
            area |= self.bit(square)
        return area

    def area_of_many(self, squares: Iterable[Square]) -> Area:
        """As `area`, in time that does not multiply the squares by the size of the board."""
        stride = self._stride
        bits = bytearray(b"0" * stride * (self.height + _MARGIN))
        first, one = self.index((0, 0)), ord("1")
        for x, y in squares:
            bits[first + y * stride + x] = one
        return int(bits[::-1], 2)

    @cached_property
    def opaque(self) -> bytes:
        """A byte for each bit of an area: `#` for what is solid or off the board, else `.`."""
        marks = str.maketrans({mark.value: "#" if mark in SOLID else "." for mark in Terrain})
        edge, blank = "#" * _MARGIN, "#" * (_MARGIN * self._stride)
        return (
            blank + "".join(edge + r.translate(marks) + edge for r in self.rows) + blank
        ).encode()

    def index(self, square: Square) -> int:
        """Which bit of an area a square is."""
        return (square[1] + _MARGIN) * self._stride + square[0] + _MARGIN

    def square_at(self, index: int) -> Square:
        y, x = divmod(index, self._stride)
        return x - _MARGIN, y - _MARGIN

    def rows_of(self, area: Area) -> list[str]:
        """An area as rows of 0 and 1."""
        bits = f"{area:b}"[::-1].ljust(self._stride * (self.height + _MARGIN), "0")
        starts = ((y + _MARGIN) * self._stride + _MARGIN for y in range(self.height))
        return [bits[start : start + self.width] for start in starts]

    def squares_in(self, area: Area) -> Iterator[Square]:
        """In reading order."""
        if area:
            skipped = (area & -area).bit_length() - 1
            bits, index = f"{area >> skipped:b}"[::-1], 0
            while index >= 0:
                y, x = divmod(skipped + index, self._stride)
                yield x - _MARGIN, y - _MARGIN
                index = bits.find("1", index + 1)

    def first_of(self, area: Area) -> Square:
        """The first square of an area that is not empty."""
        return self.square_at((area & -area).bit_length() - 1)

    def last_of(self, area: Area) -> Square:
        return self.square_at(area.bit_length() - 1)

    def nearest_in(self, area: Area, square: Square) -> Area:
        """The part of an area that is nearest to a square, through walls if need be."""
        x, y = min(max(square[0], 0), self.width - 1), min(max(square[1], 0), self.height - 1)
        around, inside = self.bit((x, y)), self.inside
        while area and not around & area:
            around |= self.shifted(around, 1, 0) | self.shifted(around, -1, 0)
            around = inside & (around | self.shifted(around, 0, 1) | self.shifted(around, 0, -1))
        return around & area

    def offset(self, dx: int, dy: int) -> int:
        return dy * self._stride + dx

    def shifted(self, area: Area, dx: int, dy: int) -> Area:
        offset = dy * self._stride + dx
        return area << offset if offset >= 0 else area >> -offset

    def area_of(self, terrains: str) -> Area:
        bits = {ord(mark): "1" if mark in terrains else "0" for mark in Terrain}
        marks = ("00" * _MARGIN).join(self.rows)
        return int(marks.translate(bits)[::-1], 2) << self.index((0, 0))

    @cached_property
    def inside(self) -> Area:
        return self.area_of("".join(Terrain))

    @cached_property
    def ground(self) -> Area:
        return self.area_of(GROUND)

    @cached_property
    def solid(self) -> Area:
        return self.area_of(SOLID)

    @cached_property
    def pits(self) -> Area:
        return self.area_of(Terrain.PIT)

    @cached_property
    def slow(self) -> Area:
        return self.area_of(SLOW)

    @cached_property
    def exits(self) -> dict[Facing, Area]:
        """For each direction, the squares that no wall or wall's corner stops a step from."""
        return self._exits(self.ground | self.pits)

    @cached_property
    def _exits_but_for_water(self) -> dict[Facing, Area]:
        return self._exits(self.ground | self.pits | self.area_of(Terrain.DEEP_WATER))

    def _exits(self, clear: Area) -> dict[Facing, Area]:
        exits = {
            facing: clear
            & self.shifted(clear, -dx, -dy)
            & self.shifted(clear, -dx, 0)
            & self.shifted(clear, 0, -dy)
            for facing, (dx, dy) in STEPS.items()
        }
        return {facing: area & ~self._barred[facing] for facing, area in exits.items()}

    @cached_property
    def _barred(self) -> dict[Facing, Area]:
        """For each direction, the squares that a segment stops a step from."""
        if not self.segments:
            return dict.fromkeys(STEPS, 0)
        walls, areas = (each for each in self.segments if each.kind != "/"), {}
        barred = barred_from(walls, self.width, self.height, self._stride)
        for (dx, dy), origins in zip(FORWARD, barred, strict=True):
            areas[dx, dy] = area = origins << self.index((0, 0))
            areas[-dx, -dy] = self.shifted(area, dx, dy)
        return {facing: areas[step] for facing, step in STEPS.items()}

    @cached_property
    def _split(self) -> Area:
        """The top left squares from which a 2×2 figure would straddle a segment."""
        east, south = self._barred["e"], self._barred["s"]
        return east | self.shifted(east, 0, -1) | south | self.shifted(south, -1, 0)

    @cached_property
    def neighbourhoods(self) -> dict[Place, Area]:
        """What `sight.beside` has worked out for this board."""
        return {}

    @cached_property
    def views(self) -> dict[tuple[Square, int], Area]:
        """What `fog.in_view` has worked out for this board."""
        return {}

    @cached_property
    def extents(self) -> dict[tuple[Square, int], Any]:
        """What a game has worked out for figures on this board, by their square and side."""
        return {}

    @cached_property
    def sightlines(self) -> dict[tuple[Place, Place], bool]:
        """Whether one place sees another, for those that have been asked about."""
        return {}

    @cached_property
    def terrains(self) -> dict[str, Area]:
        return {mark: self.area_of(mark) for mark in Terrain}

    @cached_property
    def steps(self) -> dict[int, list[Area]]:
        """For a figure of each side, where it can step from towards each of the eight facings."""
        return {side: [self.wholly_in(self.exits[to], side) for to in FACINGS] for side in (1, 2)}

    def can_step(self, place: Place, facing: Facing) -> bool:
        return self.covered_by(place, self.exits[facing])

    def meets_a_wall(self, place: Place, facing: Facing) -> bool:
        """Whether something other than deep water stops that step."""
        return not self.covered_by(place, self._exits_but_for_water[facing])

    def covered_by(self, place: Place, area: Area) -> bool:
        if place.side == 1:
            return area & self.bit(place[:2]) != 0
        return all(area & self.bit(square) for square in place.squares())

    def wholly_in(self, area: Area, side: int) -> Area:
        """The top left squares from which a figure of that side lies inside the area."""
        if side == 1:
            return area
        across = area & self.shifted(area, -1, 0)
        inside = across & self.shifted(across, 0, -1)
        return inside & ~self._split if self.segments else inside

    def partly_in(self, area: Area, side: int) -> Area:
        """The top left squares from which a figure of that side overlaps the area."""
        if side == 1:
            return area
        across = area | self.shifted(area, -1, 0)
        return across | self.shifted(across, 0, -1)
