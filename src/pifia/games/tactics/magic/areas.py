"""Aiming an area at a square of the board, in place of a figure."""

from collections.abc import Iterator, Sequence

from pifia.board import geometry
from pifia.board.geometry import Place, Square
from pifia.board.sight import in_sight
from pifia.core.errors import BadInput, Refusal
from pifia.games.tactics.figures.effects import has_area
from pifia.games.tactics.figures.occupancy import extent
from pifia.games.tactics.model.sheet import Power, Spell
from pifia.games.tactics.model.state import Figure, State
from pifia.tabletop.scenes.maps import blocked


def takes_a_square(power: Power) -> bool:
    """It has a range, and no part of it needs one figure to fall on."""
    if isinstance(power, Spell) and (power.dice or power.touch):
        return False
    whom = {each.whom for each in power.active_effects}
    return has_area(power) and power.range > 0 and whom <= {"area", "self"}


def standing_on(state: State, at: Square) -> Figure | None:
    """Whoever is seen to stand there."""
    for figure in state.figures.values():
        spot = extent(state, figure)
        if spot and figure.standing and not figure.hidden and at in spot.place.squares():
            return figure
    return None


def square_objections(
    state: State, user: Figure, power: Power, at: Square, named: Sequence[str | None]
) -> Iterator[Refusal]:
    if any(named):
        raise BadInput("square_or_targets")
    if (board := state.board) is None:
        raise Refusal("no_board")
    if not takes_a_square(power):
        raise Refusal("no_area_to_aim", name=power.name)
    if at not in board:
        raise Refusal("off_the_board", to=at)
    if board.is_solid(at):
        raise blocked(board, at)
    if here := extent(state, user):
        steps = geometry.distance(here.place, Place(*at))
        if steps > power.range:
            yield Refusal("square_out_of_range", distance=steps, range=power.range)
        if steps > state.defaults.sight_radius or not in_sight(board, here.place, Place(*at)):
            yield Refusal("square_unseen", who=user.name, to=at)
