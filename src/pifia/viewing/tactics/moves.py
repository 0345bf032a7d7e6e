"""The squares that a figure could move to, and how."""

from typing import Literal

from msgspec import Struct

from pifia.board.geometry import Square
from pifia.board.paths import Reach
from pifia.board.squares import Terrain
from pifia.tactics import movement
from pifia.tactics.state import Figure, State

# Past this the overlay would cover the window; a farther square can still be asked for.
SHOWN_STEPS = 24

Gait = Literal["walk", "jump", "run", "running_jump"]


class Reachable(Struct, frozen=True, array_like=True):
    """`gait` is None on a square that can only be passed through."""

    at: Square
    previous: Square
    gait: Gait | None


def reachable(state: State, figure: Figure) -> list[Reachable]:
    board, place = state.board, state.place(figure)
    if not (board and place) or next(movement.cannot_move(state, figure, running=False), None):
        return []
    if board.lies_on(place, Terrain.PIT):
        ways = movement.ways_out_of_pit(state, board, figure, place)
        return [Reachable(square, place.at, "walk") for square in ways]
    around, taken = movement.obstacles(state, board, figure), movement.taken(state, board, figure)
    gaits: list[tuple[Gait, bool, bool]] = [("walk", False, False), ("jump", False, True)]
    if state.fight and not next(movement.cannot_move(state, figure, running=True), None):
        gaits += [("run", True, False), ("running_jump", True, True)]
    found: dict[Square, Reachable] = {}
    for gait, running, leaps in gaits:
        if leaps and not board.pits:
            continue
        steps = min(SHOWN_STEPS, movement.allowance(state, figure, running or not state.fight))
        for square, previous in Reach(board, place, steps, around, leaps=leaps).came_from():
            stops = not taken & board.bit(square)
            found.setdefault(square, Reachable(square, previous, gait if stops else None))
    return list(found.values())
