"""Drawing and importing maps, in either game."""

from collections.abc import Collection, Iterator
from typing import Any, Literal

from msgspec.structs import replace

from pifia.board.fixtures import NO_FIXTURES, Fixtures
from pifia.board.geometry import Square
from pifia.board.picture import Picture
from pifia.board.segments import UNIT, Bounds, Kind, Segment, squares_beside
from pifia.board.squares import DOORS, Board, Terrain
from pifia.core import limits
from pifia.core.errors import BadInput, Refusal
from pifia.core.game import Command, Fact, Participant, Scope
from pifia.core.random import SeededTable
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.core.text import Name
from pifia.tabletop.scenes.locks import stays_shut
from pifia.tabletop.scenes.scene import Look, Marker
from pifia.tabletop.scenes.scenery import LookSet
from pifia.tabletop.state import BoardLaid, CampaignState, DoorSwung, DoorUnmasked
from pifia.tabletop.visibility.fog import Patch, patched, rectangle

Paint = Literal[
    "room",
    "floor",
    "wall",
    "door",
    "secret",
    "pit",
    "cover",
    "tree",
    "brush",
    "road",
    "rough",
    "shallow_water",
    "deep_water",
    "window",
]

LINES: dict[str, Kind] = {"wall": "#", "door": "+", "open": "/", "secret": "S", "window": "|"}
_OBSTACLES: dict[str, str] = {Terrain.CLOSED_DOOR: "door"} | {
    each: each.name.lower()
    for each in (Terrain.PIT, Terrain.UNSEEN, Terrain.TREE, Terrain.DEEP_WATER, Terrain.WINDOW)
}
_OPENINGS = DOORS + Terrain.WINDOW
_PAINTS = {each.name.lower(): each for each in Terrain}
_PAINTS |= {"door": Terrain.CLOSED_DOOR, "secret": Terrain.SECRET_DOOR}


class MapFurnished(Fact[CampaignState], frozen=True, tag="map_furnished"):
    """What an imported map has besides its squares."""

    audience = Audience.REFEREE
    title: str
    segments: tuple[Segment, ...]
    picture: Picture | None
    markers: tuple[Marker, ...]
    fixtures: Fixtures = NO_FIXTURES

    def apply(self, state: CampaignState) -> None:
        if state.board:
            state.board = Board.of(state.board.rows, self.segments, self.picture, self.fixtures)
            state.markers = self.markers

    def variant(self) -> str:
        return "" if self.title else "silent"


class SquaresDrawn(Fact[CampaignState], frozen=True, tag="squares_drawn"):
    audience = Audience.REFEREE
    paint: Paint
    at: Square
    patches: tuple[Patch, ...]

    def apply(self, state: CampaignState) -> None:
        if state.board:
            state.board = state.board.with_rows(patched(state.board.rows, self.patches))


class SegmentsDrawn(Fact[CampaignState], frozen=True, tag="segments_drawn"):
    audience = Audience.REFEREE
    added: tuple[Segment, ...]
    removed: tuple[Segment, ...]

    def apply(self, state: CampaignState) -> None:
        if state.board:
            state.board = state.board.with_segments(self.added, self.removed)

    def variant(self) -> str:
        return "" if self.added else "erased"


def blocked(board: Board, square: Square) -> Refusal:
    """Why nobody can stand on a square. A secret door is wall."""
    cause = _OBSTACLES.get(board.terrain(square), "wall")
    return Refusal("square_blocked", to=square, variant=cause)


class _Stage(SeededTable):
    """A rehearsal of laying rows, which get their segments before any figure is seated."""

    def __init__(self, state: CampaignState, furnished: MapFurnished) -> None:
        self.scene, self._furnished = state.copy(), furnished
        super().__init__(0, self.scene)

    def record(self, fact: Fact[Any]) -> None:
        super().record(fact)
        if isinstance(fact, BoardLaid):
            super().record(self._furnished)


class GroundCommand(Command[CampaignState], frozen=True, kw_only=True):
    """It changes the ground under the figures.

    Only a game knows where its figures can stand, so `seating` is that game's `board` command.
    """

    scope = Scope.TABLE
    seating: object = None

    def laying(self, rows: tuple[str, ...]) -> Command[CampaignState]:
        if not isinstance(self.seating, Command):
            raise BadInput("map_route_only")
        return replace(self.seating, map="\n".join(rows))

    def displaced(self, state: CampaignState, rows: tuple[str, ...]) -> list[Fact[CampaignState]]:
        """What it would do to the figures if the map had these rows."""
        # Laying a map afresh would wipe the fog and the markers. It is only rehearsed, and
        # what it does otherwise than with the old map is what the change does to the figures.
        anyway = self._rehearsed(state, state.laid_board().rows)
        return [fact for fact in self._rehearsed(state, rows) if fact not in anyway]

    def _rehearsed(self, state: CampaignState, rows: tuple[str, ...]) -> list[Fact[CampaignState]]:
        stage = _Stage(state, MapFurnished("", state.laid_board().segments, None, ()))
        self.laying(rows).run(stage, stage.scene)
        return [fact for fact in stage.facts if not isinstance(fact, BoardLaid)]


class LayMap(GroundCommand, frozen=True, tag="lay_map"):
    board: Board
    markers: tuple[Marker, ...] = ()
    title: str = ""
    look: Look | None = None

    def run(self, table: Table, state: CampaignState) -> None:
        board = self.board
        furnished = MapFurnished(
            self.title, board.segments, board.picture, self.markers, board.fixtures
        )
        stage = _Stage(state, furnished)
        self.laying(board.rows).play(stage, stage.scene)
        for fact in stage.facts:
            table.record(fact)
        if self.look and self.look != state.scene.look:
            table.record(LookSet(self.look))


class Draw(GroundCommand, frozen=True, tag="draw"):
    """Fills the rectangle between two corners. A room is floor, walled in but for its openings."""

    paint: Paint
    at: Square
    to: Square | None = None

    def validate(self, state: CampaignState) -> None:
        rectangle(state, self.at, self.to)

    def run(self, table: Table, state: CampaignState) -> None:
        board = state.laid_board()
        patches = tuple(self._patches(board, *rectangle(state, self.at, self.to)))
        rows = patched(board.rows, patches)
        if rows == board.rows:
            raise Refusal("nothing_drawn")
        displaced = self.displaced(state, rows)
        for fact in (SquaresDrawn(self.paint, self.at, patches), *displaced):
            table.record(fact)

    def _patches(self, board: Board, first: Square, last: Square) -> Iterator[Patch]:
        (left, top), (right, bottom) = first, last
        if self.paint == "room":
            start = max(0, left - 1)
            for y in range(max(0, top - 1), min(board.height, bottom + 2)):
                around = board.rows[y][start : right + 2]
                yield start, y, "".join(m if m in _OPENINGS else Terrain.WALL for m in around)
        for y in range(top, bottom + 1):
            yield left, y, _PAINTS.get(self.paint, Terrain.FLOOR) * (right - left + 1)


def segment_on(board: Board, ends: Bounds, paint: str) -> Segment:
    for x, y in (ends[:2], ends[2:]):
        if not (0 <= x <= board.width * UNIT and 0 <= y <= board.height * UNIT):
            raise Refusal("off_the_board", to=(x // UNIT, y // UNIT))
    if ends[:2] == ends[2:]:
        raise Refusal("nothing_drawn")
    return Segment.between(ends[:2], ends[2:], LINES.get(paint, "#"))


class DrawSegment(Command[CampaignState], frozen=True, tag="draw_segment"):
    """It takes the place of whatever lies along it. With `erase`, it leaves a gap."""

    scope = Scope.TABLE
    segment: tuple[int, int, int, int]
    paint: Literal["wall", "door", "secret", "window", "erase"] = "wall"

    def run(self, table: Table, state: CampaignState) -> None:
        board = state.laid_board()
        line = segment_on(board, self.segment, self.paint)
        after = {part for each in board.segments for part in each.less(line)}
        if self.paint != "erase":
            after.add(line)
        before = set(board.segments)
        if after == before:
            raise Refusal("nothing_drawn")
        if len(after) > limits.SEGMENTS:
            raise BadInput("too_many_segments", limit=limits.SEGMENTS)
        table.record(SegmentsDrawn(tuple(sorted(after - before)), tuple(sorted(before - after))))


class Swing(Command[CampaignState], frozen=True, tag="swing"):
    """Opens or closes a door that is a segment. With no `who`, it also reveals a secret one."""

    referee_only = False
    segment: tuple[int, int, int, int]
    who: Participant[Name | None] = None

    def permits(self, known: CampaignState, own: Collection[str]) -> bool:
        return self.who is not None and super().permits(known, own)

    def _door(self, state: CampaignState) -> Segment:
        line, segments = (
            Segment.between(self.segment[:2], self.segment[2:]),
            state.laid_board().segments,
        )
        for door in (line.turned("+"), line.turned("/"), line.turned("S")):
            if door in segments and (door.looks_like_a_door or not self.who):
                return door
        raise Refusal("no_door", to=(line.x1 // UNIT, line.y1 // UNIT))

    def objections(self, state: CampaignState) -> Iterator[Refusal]:
        door = self._door(state)
        if self.who:
            figure = state.find(self.who)
            if not figure.fighting or figure.at not in squares_beside(door):
                yield Refusal("out_of_door_reach", who=figure.name)

    def run(self, table: Table, state: CampaignState) -> None:
        door = self._door(state)
        if stays_shut(table, state, self.who, door.ends):
            return
        swung = door.turned("/" if door.kind == "+" else "+")
        table.record(DoorUnmasked(swung) if door.kind == "S" else DoorSwung(swung))
