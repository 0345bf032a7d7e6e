"""The referee lays a board and sets figures on it."""

from functools import partial

from msgspec.structs import replace

from pifia.board.geometry import Facing, Place, Square, direction, distance
from pifia.board.sight import in_sight
from pifia.board.squares import GROUND, Board, Terrain
from pifia.core.errors import Refusal
from pifia.core.game import Fact, FigureName, Scope
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.games.tactics.figures.occupancy import occupant
from pifia.games.tactics.figures.turns import FigureCommand, TacticsCommand
from pifia.games.tactics.model.sheet import Sheet
from pifia.games.tactics.model.state import HEROES, Figure, State
from pifia.tabletop.figures.placing import Newcomers, Occupant, mark_entry, seating_order
from pifia.tabletop.state import BoardLaid


class Placed(Fact[State], frozen=True, tag="placed"):
    """The figure is in the scene from now on."""

    audience = Audience.WITNESSES
    who: FigureName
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
    silent = True

    def apply(self, state: State) -> None:
        for figure in state.figures.values():
            figure.at, figure.contacts, figure.holds = None, (), ()
        state.ground = tuple(replace(each, at=None) for each in state.ground)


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


def arrivals(
    state: State, sheet: Sheet, side: str, near: Square | None = None, count: int = 1
) -> list[Square]:
    """Squares for that many figures. Only the very square that is asked for may be a pit."""
    size = state.footprint(sheet)
    occupants = [Occupant(at, e.side, e.hidden) for e in state.standing() if (at := state.place(e))]
    squares = []
    asked = Place(*near, size) if near else None
    if asked and state.board and not state.board.lies_on(asked, GROUND) and room_for(state, asked):
        squares.append(asked.at)
        occupants.append(Occupant(asked, side))
    newcomers = Newcomers(state, occupants, side, state.defaults.sight_radius, size)
    squares += newcomers.squares(count - len(squares), near)
    if len(squares) < count:
        raise Refusal("board_is_full")
    return squares


class PlaceFigure(FigureCommand, frozen=True, tag="place"):
    """Anywhere there is room, at no cost in moves."""

    at: Square | None = None
    facing: Facing | None = None

    def validate(self, state: State) -> None:
        figure = state.find(self.who)
        if self.at:
            check_room(state, Place(*self.at, state.footprint(figure.sheet)), figure)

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
        [at] = arrivals(state, figure.sheet, figure.side, at)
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
    """A new map, or none, for miniatures.

    Figures keep their squares where they still can, but the party goes to `entry`.
    """

    scope = Scope.TABLE
    map: str | None = None
    entry: Square | None = None

    def run(self, table: Table, state: State) -> None:
        rows = Board.parse(self.map).rows if self.map is not None else ()
        present = [(f, f.at) for f in state.figures.values() if f.presence == "scene"]
        if state.figures:
            table.record(BoardCleared())
        table.record(BoardLaid(rows))
        if not rows:
            return
        mark_entry(table, state, self.entry)
        for figure, at in seating_order(state, present, self.entry, partial(fits, state)):
            set_down(table, state, figure, at)
