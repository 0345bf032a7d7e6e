"""Things that lie on a square, seen or hidden: notes, traps and secret doors."""

from collections.abc import Iterator
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import replace

from pifia.board.geometry import Square
from pifia.board.segments import squares_beside
from pifia.board.squares import Area, Board, Terrain
from pifia.core import limits
from pifia.core.errors import BadInput, Refusal
from pifia.core.game import Command, Fact, FigureName
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.tabletop.scenes.exits import ExitFound, exit_at
from pifia.tabletop.scenes.scene import Marker
from pifia.tabletop.state import CampaignState, DoorFound, DoorUnmasked
from pifia.tabletop.visibility.fog import require_on_board

MarkerText = Annotated[str, Meta(min_length=1, max_length=limits.MARKER_LENGTH)]


class MarkerSet(Fact[CampaignState], frozen=True, tag="marker_set"):
    """It takes the place of any other on its square."""

    audience = Audience.REFEREE
    marker: Marker

    def apply(self, state: CampaignState) -> None:
        state.markers = (*_others(state, self.marker.at), self.marker)

    def variant(self) -> str:
        return self.marker.kind


class MarkerFound(Fact[CampaignState], frozen=True, tag="marker_found"):
    audience = Audience.WITNESSES
    reveals = True
    marker: Marker

    def apply(self, state: CampaignState) -> None:
        state.markers = (*_others(state, self.marker.at), replace(self.marker, hidden=False))

    def variant(self) -> str:
        return "unnamed" if self.marker.unnamed else self.marker.kind


class TrapSprung(Fact[CampaignState], frozen=True, tag="trap_sprung"):
    """It stays on the board, in plain sight and harmless."""

    audience = Audience.WITNESSES
    reveals = True
    who: FigureName
    marker: Marker

    def apply(self, state: CampaignState) -> None:
        spent = replace(self.marker, hidden=False, sprung=True)
        state.markers = (*_others(state, self.marker.at), spent)

    def variant(self) -> str:
        return "unnamed" if self.marker.unnamed else ""


class MarkerRemoved(Fact[CampaignState], frozen=True, tag="marker_removed"):
    audience = Audience.REFEREE
    at: Square

    def apply(self, state: CampaignState) -> None:
        state.markers = _others(state, self.at)


class TrapArmed(Fact[CampaignState], frozen=True):
    """A game stores what its trap does, which takes the place of any other on that square."""

    audience = Audience.REFEREE
    silent = True

    def arm(self, state: CampaignState, trap: Any) -> None:
        state.traps = (*(each for each in state.traps if each.at != trap.at), trap)


class PrivacySet(Fact[CampaignState], frozen=True, tag="privacy_set"):
    """For the markers on these squares, of an `encounter` or else of the table."""

    audience = Audience.REFEREE
    encounter: str
    squares: tuple[Square, ...]
    private: bool

    def apply(self, state: CampaignState) -> None:
        if not self.encounter:
            state.markers = self._changed(state.markers)
        state.encounters = tuple(
            replace(e, markers=self._changed(e.markers)) if e.name == self.encounter else e
            for e in state.encounters
        )

    def _changed(self, markers: tuple[Marker, ...]) -> tuple[Marker, ...]:
        squares = set(self.squares)
        return tuple(replace(e, private=self.private) if e.at in squares else e for e in markers)

    def variant(self) -> str:
        return ("private" if self.private else "findable") + ("_in" if self.encounter else "")


def undecided(state: CampaignState) -> dict[str, tuple[Square, ...]]:
    """Hidden notes that nobody has called private or findable, by encounter; "" is the table.

    A trap whose text runs to several lines is a description from a map's key, and counts as one.
    """
    places = {"": state.markers} | {each.name: each.markers for each in state.encounters}
    found = {
        name: tuple(
            each.at
            for each in markers
            if each.hidden and each.private is None and (each.kind == "note" or "\n" in each.text)
        )
        for name, markers in places.items()
    }
    return {name: squares for name, squares in found.items() if squares}


def _others(state: CampaignState, at: Square) -> tuple[Marker, ...]:
    return tuple(marker for marker in state.markers if marker.at != at)


def marker_at(state: CampaignState, at: Square) -> Marker:
    for marker in state.markers:
        if marker.at == at:
            return marker
    raise Refusal("no_marker", to=at)


def armed_traps(state: CampaignState) -> list[Marker]:
    return [marker for marker in state.markers if marker.kind == "trap" and not marker.sprung]


def known_traps(state: CampaignState, board: Board) -> Area:
    return board.area(trap.at for trap in armed_traps(state) if not trap.hidden)


def marker_objections(state: CampaignState, at: Square) -> Iterator[Refusal]:
    require_on_board(state, at)
    if len(_others(state, at)) >= limits.MARKERS:
        raise BadInput("too_many_markers", limit=limits.MARKERS)
    return iter(())


def uncover(table: Table, state: CampaignState, area: Area, *, doors: bool = True) -> None:
    """Whatever lies hidden in an area is found, but for private notes."""
    if board := state.board:
        for marker in state.markers:
            if marker.findable and area & board.bit(marker.at):
                table.record(MarkerFound(marker))
        for way in state.scene.exits:
            if way.hidden and way.at and area & board.bit(way.at):
                table.record(ExitFound(way.at, way.name))
        for square in board.squares_in(area & board.area_of(Terrain.SECRET_DOOR) if doors else 0):
            table.record(DoorFound(square))
        for door in board.segments if doors else ():
            if door.kind == "S" and area & board.area(squares_beside(door)):
                table.record(DoorUnmasked(door.turned("+")))


class MapNote(Command[CampaignState], frozen=True, tag="map_note"):
    """A `private` one is hidden, and only `reveal` shows it."""

    at: Square
    text: MarkerText
    hidden: bool = True
    private: bool | None = None

    def objections(self, state: CampaignState) -> Iterator[Refusal]:
        return marker_objections(state, self.at)

    def run(self, table: Table, state: CampaignState) -> None:
        hidden = self.hidden or bool(self.private)
        table.record(MarkerSet(Marker(self.at, "note", self.text, hidden, private=self.private)))


class SetTrap(Command[CampaignState], frozen=True):
    """A game adds what the trap does, and records that after the marker."""

    at: Square
    name: MarkerText
    hidden: bool = True

    def objections(self, state: CampaignState) -> Iterator[Refusal]:
        return marker_objections(state, self.at)

    def run(self, table: Table, state: CampaignState) -> None:
        table.record(MarkerSet(Marker(self.at, "trap", self.name, self.hidden)))


class SetPrivacy(Command[CampaignState], frozen=True, tag="private_notes"):
    """For the markers on some `squares`, or else for all that are undecided, in encounters too."""

    private: bool = True
    squares: Annotated[tuple[Square, ...], Meta(max_length=limits.MARKERS)] = ()

    def run(self, table: Table, state: CampaignState) -> None:
        squares = tuple(marker_at(state, at).at for at in self.squares)
        if not (places := {"": squares} if squares else undecided(state)):
            raise Refusal("no_undecided_notes")
        for encounter, chosen in places.items():
            table.record(PrivacySet(encounter, chosen, self.private))


class Reveal(Command[CampaignState], frozen=True, tag="reveal"):
    """The note, trap, exit or secret door on a square. `hide` hides a note or a trap again."""

    at: Square
    hide: bool = False

    def run(self, table: Table, state: CampaignState) -> None:
        if state.board and state.board.terrain(self.at) == Terrain.SECRET_DOOR and not self.hide:
            table.record(DoorFound(self.at))
        elif (way := exit_at(state.scene, self.at)) and way.hidden and not self.hide:
            table.record(ExitFound(way.at, way.name))
        elif self.hide:
            table.record(MarkerSet(replace(marker_at(state, self.at), hidden=True, sprung=False)))
        else:
            table.record(MarkerFound(marker_at(state, self.at)))


class RemoveMarker(Command[CampaignState], frozen=True, tag="remove_marker"):
    at: Square

    def run(self, table: Table, state: CampaignState) -> None:
        table.record(MarkerRemoved(marker_at(state, self.at).at))
