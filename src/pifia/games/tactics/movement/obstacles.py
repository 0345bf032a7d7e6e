"""What stands in a mover's way: what it can plan around, and what it only finds by meeting it."""

from collections.abc import Sequence

from pifia.board import geometry
from pifia.board.geometry import Place, Square
from pifia.board.paths import Obstacles, Step
from pifia.board.sight import can_pass
from pifia.board.squares import GROUND, Area, Board
from pifia.core.errors import Refusal
from pifia.games.tactics.figures.engagement import engaging_squares, refresh
from pifia.games.tactics.figures.occupancy import Occupant, occupancy, occupant
from pifia.games.tactics.model.state import Figure, State
from pifia.tabletop.scenes import maps
from pifia.tabletop.scenes.markers import armed_traps


def is_unsuspected(mover: Figure, other: Figure) -> bool:
    return other.hidden and other.side != mover.side


def others_in_view(state: State, mover: Figure) -> list[Occupant]:
    everyone = occupancy(state).standing.values()
    return [e for e in everyone if e.figure is not mover and not is_unsuspected(mover, e.figure)]


def obstacles(state: State, board: Board, mover: Figure) -> Obstacles:
    """Enemies, engaged allies and figures in a pit block; so do an engaged enemy's corners."""
    blocked = corners = 0
    enemies, others = (state.occupancy or occupancy(state)).for_side(state, mover.side)
    for each in enemies:
        if each.stale:
            refresh(state, each)
        if not each.figure.hidden:
            blocked |= each.covers
            if each.engaged:
                corners |= each.covers
    for each in others:
        if each.stale and (each.engaged or each.figure.contacts):
            refresh(state, each)
        if each.engaged or each.extent.in_pit:
            other = each.figure
            if other is not mover and not (other.hidden and is_unsuspected(mover, other)):
                blocked |= each.covers
    return Obstacles(blocked, corners, engaging_squares(state, board, mover, enemies))


def taken(state: State, board: Board, mover: Figure) -> Area:
    """Where the mover cannot stop, because someone stands there."""
    area = 0
    for each in others_in_view(state, mover):
        area |= each.covers
    return board.partly_in(area, state.footprint(mover.sheet))


def ways_out_of_pit(state: State, board: Board, figure: Figure, place: Place) -> dict[Square, Step]:
    ways, occupied = {}, taken(state, board, figure)
    for facing, (dx, dy) in geometry.STEPS.items():
        edge = Place(place.x + dx * place.side, place.y + dy * place.side, place.side)
        free = board.lies_on(edge, GROUND) and not occupied & board.bit(edge.at)
        if free and board.can_step(place, facing):
            ways[edge.at] = Step(edge.at, facing)
    return ways


def cannot_stop_at(state: State, figure: Figure, to: Square) -> None:
    if state.board is None:
        raise Refusal("no_board")
    spot = Place(*to, state.footprint(figure.sheet))
    if to not in state.board:
        raise Refusal("off_the_board", to=to)
    for square in spot.squares():
        if state.board.terrain(square) not in GROUND:
            raise maps.blocked(state.board, square)
    wanted = state.board.area(spot.squares())
    for each in others_in_view(state, figure):
        if each.covers & wanted:
            raise Refusal("square_taken", to=to, by=each.figure.name)


def steps_through(board: Board, start: Square, squares: Sequence[Square]) -> list[Step]:
    steps = []
    for origin, to in zip((start, *squares), squares, strict=False):
        here, there = Place(*origin), Place(*to)
        facing = geometry.direction(here, there) or "s"
        over = here.toward(facing).at
        steps.append(Step(to, facing, over if over != to and over in board else None))
    return steps


def cut_short(
    state: State, board: Board, mover: Figure, path: list[Step], *, blind: bool
) -> tuple[list[Step], Figure | None]:
    """As much of a path as the mover gets through, and whom it runs into.

    A `blind` path was planned through fog, so even doors and enemies may not be where it expects.
    """
    if not (blind or state.scene.markers or occupancy(state).ambush):
        return path, None
    side = state.footprint(mover.sheet)
    traps = 0 if mover.hidden else board.area(trap.at for trap in armed_traps(state))
    around = obstacles(state, board, mover) if blind else Obstacles()
    halts, met, walked = around.halts | board.partly_in(traps, side), None, []
    for origin, step in zip((mover.at, *(each.to for each in path)), path, strict=False):
        # A door that is a segment, and was last seen open, may have been shut.
        if blind and origin and board.segments and not can_pass(board, origin, step.to):
            break
        spot = Place(*step.to, side)
        lurking = (occupant(state, Place(*at, side), mover) for at in (step.pit, step.to) if at)
        met = next((each for each in lurking if each and is_unsuspected(mover, each)), None)
        if met or around.blocked & board.area(spot.squares()) or not board.lies_on(spot, GROUND):
            break
        walked.append(step)
        if halts & board.bit(step.to):
            break
    while walked and occupant(state, Place(*walked[-1].to, side), mover):
        walked.pop()
    return walked, met
