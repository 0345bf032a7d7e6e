"""The referee lays a board and sets figures on it."""

from collections.abc import Iterator

from msgspec.structs import replace

from pifia.board.geometry import Facing, Place, Square, direction, distance
from pifia.board.paths import Obstacles, Reach
from pifia.board.sight import in_sight
from pifia.board.squares import GROUND, Board, Terrain
from pifia.core import limits
from pifia.core.errors import Refusal
from pifia.core.game import Fact, Scope
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.play.scene import BoardLaid
from pifia.tactics.position import covered, occupant
from pifia.tactics.state import HEROES, Figure, State
from pifia.tactics.turns import FigureCommand, TacticsCommand


class Placed(Fact[State], frozen=True, tag="placed"):
    """The figure is in the scene from now on."""

    audience = Audience.WITNESSES
    who: str
    at: Square | None
    facing: Facing

    def apply(self, state: State) -> None:
        figure = state.figures[self.who]
        figure.at, figure.facing, figure.presence, figure.group = self.at, self.facing, "scene", ""

    def variant(self) -> str:
        return "" if self.at else "nowhere"


class BoardCleared(Fact[State], frozen=True, tag="board_cleared"):
    """Nothing has a square any more, and nobody is in contact."""

    audience = Audience.EVERYONE

    def apply(self, state: State) -> None:
        for figure in state.figures.values():
            figure.at, figure.contacts, figure.holds = None, (), ()
        state.ground = tuple(replace(each, at=None) for each in state.ground)

    def variant(self) -> str:
        return "silent"


def check_room(state: State, place: Place, figure: Figure | None = None) -> None:
    if state.board is None:
        raise Refusal("no_board")
    if place.at not in state.board:
        raise Refusal("off_the_board", to=place.at)
    if not state.board.lies_on(place, GROUND + Terrain.PIT):
        raise Refusal("square_blocked", to=place.at, variant="wall")
    if other := occupant(state, place, besides=figure):
        raise Refusal("square_taken", to=place.at, by=other.name)


def room_for(state: State, place: Place, figure: Figure | None = None) -> bool:
    try:
        check_room(state, place, figure)
    except Refusal:
        return False
    return True


def fits(state: State, figure: Figure, at: Square | None) -> bool:
    return at is not None and room_for(state, Place(*at, state.footprint(figure.sheet)), figure)


def free_square(state: State, footprint: int, side: str, near: Square | None = None) -> Square:
    """The free ground nearest to `near`; failing that, by its own side, or away from the others."""
    board = state.board
    assert board is not None
    placed = [figure for figure in state.standing() if figure.at]
    taken = 0
    for figure in placed:
        taken |= covered(state, figure)
    free = board.wholly_in(board.ground & ~taken, footprint)
    if not free:
        raise Refusal("board_is_full")
    near = near or next((figure.at for figure in placed if figure.side == side), None)
    if near:
        walk = Reach(board, Place(*near), limits.BOARD_SIDE, Obstacles())
        # No walk starts inside a wall or leaves a full room.
        free = walk.first_in(free) or board.nearest_in(free, near)
    elif placed:
        free = 1 << free.bit_length() - 1
    return next(board.squares_in(free))


class PlaceFigure(FigureCommand, frozen=True, tag="place"):
    """Anywhere there is room, at no cost in moves."""

    at: Square | None = None
    facing: Facing | None = None

    def objections(self, state: State) -> Iterator[Refusal]:
        figure = state.find(self.who)
        if self.at:
            check_room(state, Place(*self.at, state.footprint(figure.sheet)), figure)
        return iter(())

    def run(self, table: Table, state: State) -> None:
        figure = state.find(self.who)
        set_down(table, state, figure, self.at or figure.at, self.facing)


def set_down(
    table: Table, state: State, figure: Figure, at: Square | None, facing: Facing | None = None
) -> None:
    """On that square, or as near to it as there is room."""
    if state.board is None:
        at = None
    elif not fits(state, figure, at):
        at = free_square(state, state.footprint(figure.sheet), figure.side, near=at)
    table.record(Placed(figure.name, at, facing or figure.facing))


def facing_the_enemy(state: State, side: str, place: Place) -> Facing | None:
    """For one who arrives with no facing given: towards the nearest enemy in the open.

    Only heroes are sensed through the fog, or a facing would give away one who lies in wait.
    """

    def sensed(foe: Figure, there: Place) -> bool:
        if foe.side == HEROES or not (state.fog and state.board):
            return True
        near = distance(place, there) <= state.defaults.sight_radius
        return near and in_sight(state.board, place, there)

    foes = [
        there
        for each in state.figures.values()
        if each.fighting and not each.hidden and state.hostile(side, each.side)
        if (there := state.place(each)) and sensed(each, there)
    ]
    nearest = min(foes, key=lambda there: distance(place, there), default=None)
    return direction(place, nearest) if nearest else None


def get_up(table: Table, state: State, figure: Figure) -> None:
    """While it was out, someone may have taken its square or shut a door on it."""
    if figure.standing and figure.at and not fits(state, figure, figure.at):
        set_down(table, state, figure, figure.at)


class LayBoard(TacticsCommand, frozen=True, tag="board"):
    """A new map, or none, for miniatures. Figures keep their squares where they still can."""

    scope = Scope.TABLE
    map: str | None = None

    def run(self, table: Table, state: State) -> None:
        rows = Board.parse(self.map).rows if self.map is not None else ()
        present = [(f, f.at) for f in state.figures.values() if f.presence == "scene"]
        if state.figures:
            table.record(BoardCleared())
        table.record(BoardLaid(rows))
        if not rows:
            return
        # Those that still fit go first, so that nobody displaced takes their squares.
        for figure, at in sorted(present, key=lambda each: not fits(state, *each)):
            set_down(table, state, figure, at)


COMMANDS = (PlaceFigure, LayBoard)
FACTS = (Placed, BoardCleared)
