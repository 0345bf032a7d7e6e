"""Who is next to, behind or in sight of whom. With no board, everyone can reach everyone."""

from math import inf

from pifia.board import geometry, sight
from pifia.board.geometry import FACINGS, Facing, Place, Square
from pifia.board.squares import GROUND, Area, Terrain
from pifia.core.game import Fact, FigureName
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.games.tactics.figures.occupancy import extent, occupant
from pifia.games.tactics.model.state import Figure, State

# For each facing, the one opposite and those 45° either side of that.
BEHIND = {
    facing: frozenset(each for each in FACINGS if geometry.eighths_apart(facing, each) >= 3)
    for facing in FACINGS
}
_LINES_KEPT = 2_048


class Faced(Fact[State], frozen=True, tag="faced"):
    audience = Audience.WITNESSES
    rule = "facing"
    reports_changes = True
    who: FigureName
    facing: Facing
    chosen: bool = False

    def apply(self, state: State) -> None:
        state.figures[self.who].facing = self.facing

    def variant(self) -> str:
        return "" if self.chosen else "silent"


def distance(state: State, a: Figure, b: Figure) -> int | None:
    here, there = extent(state, a), extent(state, b)
    return geometry.distance(here.place, there.place) if here and there else None


def direction(state: State, a: Figure, b: Figure) -> Facing | None:
    here, there = a.at, b.at
    if not (here and there and a.presence == b.presence == "scene" and state.scene.board):
        return None
    huge = state.defaults.huge_footprint
    across, down = there[0] - here[0], there[1] - here[1]
    return geometry.bearing(across, down, a.sheet.side or huge, b.sheet.side or huge)


def sees(state: State, a: Figure, b: Figure, within: float = inf) -> bool:
    board, here, there = state.scene.board, extent(state, a), extent(state, b)
    if not (board and here and there):
        return True
    line, traced = (here.place, there.place), board.sightlines
    steps = geometry.distance(here.place, there.place)
    if steps > within or steps > state.defaults.sight_radius:
        return False
    if (clear := traced.get(line)) is None:
        if len(traced) >= _LINES_KEPT:
            traced.clear()
        clear = traced[line] = sight.in_sight(board, *line)
    return clear


def within_touch(state: State, a: Figure, b: Figure) -> bool:
    here, there, board = extent(state, a), extent(state, b), state.scene.board
    if not (board and here and there):
        return True
    if (here.beside | here.covers) & there.covers:
        return True
    if here.place.side == there.place.side == 1 or board.windows or board.terrains[Terrain.WINDOW]:
        return False
    return sees(state, a, b, within=1)


def is_behind(facing: Facing, bearing: Facing | None) -> bool:
    return bearing in BEHIND[facing]


def flanks(state: State, attacker: Figure, defender: Figure, said: bool | None = None) -> bool:
    """What the referee has `said` stands; otherwise the board decides."""
    if said is not None:
        return said
    return direction(state, defender, attacker) in BEHIND[defender.facing]


def flank_squares(state: State, figure: Figure) -> list[Square]:
    place = state.place(figure)
    if not (place and state.board):
        return []
    return [
        square
        for square in state.board.squares_in(sight.beside(state.board, place) & state.board.ground)
        if is_behind(figure.facing, geometry.direction(place, Place(*square)))
    ]


def in_a_pit(state: State, figure: Figure) -> bool:
    here = extent(state, figure)
    return here is not None and here.in_pit


def has_cover(state: State, figure: Figure) -> bool:
    here = extent(state, figure)
    return here is not None and here.in_cover


def is_free_ground(state: State, place: Place, besides: Figure | None = None) -> bool:
    on_ground = state.board is not None and state.board.lies_on(place, GROUND)
    return on_ground and occupant(state, place, besides) is None


def covered(state: State, figure: Figure) -> Area:
    here = extent(state, figure)
    return here.covers if here else 0


def turn_to_face(table: Table, state: State, figure: Figure, target: Figure) -> None:
    facing = direction(state, figure, target)
    if facing and facing != figure.facing:
        table.record(Faced(figure.name, facing))
