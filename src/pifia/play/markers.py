"""Things that lie on a square, seen or hidden: notes, traps and secret doors."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from pifia.board.geometry import Square
from pifia.board.segments import squares_beside
from pifia.board.squares import Area, Board, Terrain
from pifia.core import limits
from pifia.core.errors import BadInput, Refusal
from pifia.core.game import Command, Fact
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.play.fog import on_the_board
from pifia.play.scene import DoorFound, DoorUnmasked, Marker, Scene

MarkerText = Annotated[str, Meta(min_length=1, max_length=limits.MARKER_LENGTH)]


class MarkerSet(Fact[Scene], frozen=True, tag="marker_set"):
    """It takes the place of any other on its square."""

    audience = Audience.REFEREE
    marker: Marker

    def apply(self, state: Scene) -> None:
        state.markers = (*_others(state, self.marker.at), self.marker)

    def variant(self) -> str:
        return self.marker.kind


class MarkerFound(Fact[Scene], frozen=True, tag="marker_found"):
    audience = Audience.WITNESSES
    reveals = True
    marker: Marker

    def apply(self, state: Scene) -> None:
        state.markers = (*_others(state, self.marker.at), replace(self.marker, hidden=False))

    def variant(self) -> str:
        return self.marker.kind


class TrapSprung(Fact[Scene], frozen=True, tag="trap_sprung"):
    """It stays on the board, in plain sight and harmless."""

    audience = Audience.WITNESSES
    reveals = True
    who: str
    marker: Marker

    def apply(self, state: Scene) -> None:
        spent = replace(self.marker, hidden=False, sprung=True)
        state.markers = (*_others(state, self.marker.at), spent)


class MarkerRemoved(Fact[Scene], frozen=True, tag="marker_removed"):
    audience = Audience.REFEREE
    at: Square

    def apply(self, state: Scene) -> None:
        state.markers = _others(state, self.at)


def _others(state: Scene, at: Square) -> tuple[Marker, ...]:
    return tuple(marker for marker in state.markers if marker.at != at)


def marker_at(state: Scene, at: Square) -> Marker:
    for marker in state.markers:
        if marker.at == at:
            return marker
    raise Refusal("no_marker", to=at)


def armed_traps(state: Scene) -> list[Marker]:
    return [marker for marker in state.markers if marker.kind == "trap" and not marker.sprung]


def known_traps(state: Scene, board: Board) -> Area:
    return board.area(trap.at for trap in armed_traps(state) if not trap.hidden)


def room_for_marker(state: Scene, at: Square) -> Iterator[Refusal]:
    on_the_board(state, at)
    if len(_others(state, at)) >= limits.MARKERS:
        raise BadInput("too_many_markers", limit=limits.MARKERS)
    return iter(())


def uncover(table: Table, state: Scene, area: Area, *, doors: bool = True) -> None:
    """Whatever lies hidden in an area is found."""
    if board := state.board:
        for marker in state.markers:
            if marker.hidden and area & board.bit(marker.at):
                table.record(MarkerFound(marker))
        for square in board.squares_in(area & board.area_of(Terrain.SECRET_DOOR) if doors else 0):
            table.record(DoorFound(square))
        for door in board.segments if doors else ():
            if door.kind == "S" and area & board.area(squares_beside(door)):
                table.record(DoorUnmasked(door.turned("+")))


class MapNote(Command[Scene], frozen=True, tag="map_note"):
    at: Square
    text: MarkerText
    hidden: bool = True

    def objections(self, state: Scene) -> Iterator[Refusal]:
        return room_for_marker(state, self.at)

    def run(self, table: Table, state: Scene) -> None:
        table.record(MarkerSet(Marker(self.at, "note", self.text, self.hidden)))


class Reveal(Command[Scene], frozen=True, tag="reveal"):
    """The note, trap or secret door on a square. `hide` hides a note or a trap again."""

    at: Square
    hide: bool = False

    def run(self, table: Table, state: Scene) -> None:
        if state.board and state.board.terrain(self.at) == Terrain.SECRET_DOOR and not self.hide:
            table.record(DoorFound(self.at))
        elif self.hide:
            table.record(MarkerSet(replace(marker_at(state, self.at), hidden=True, sprung=False)))
        else:
            table.record(MarkerFound(marker_at(state, self.at)))


class RemoveMarker(Command[Scene], frozen=True, tag="remove_marker"):
    at: Square

    def run(self, table: Table, state: Scene) -> None:
        table.record(MarkerRemoved(marker_at(state, self.at).at))


COMMANDS = (MapNote, Reveal, RemoveMarker)
FACTS = (MarkerSet, MarkerFound, TrapSprung, MarkerRemoved)
