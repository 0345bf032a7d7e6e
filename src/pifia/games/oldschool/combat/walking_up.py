"""Where a figure can still walk this turn, and the walk that brings a target within its reach."""

from pifia.board.geometry import Place, Square
from pifia.board.paths import Obstacles, Reach
from pifia.board.squares import Area
from pifia.core import limits
from pifia.games.oldschool.characters.reach import (
    foes_in_the_way,
    is_paced,
    reach_of,
    squares_that_reach,
    steps_left,
)
from pifia.games.oldschool.characters.turns import has_action
from pifia.games.oldschool.characters.zones import shunned
from pifia.games.oldschool.dungeon.doors import on_the_board
from pifia.games.oldschool.model.sheet import Item
from pifia.games.oldschool.model.state import Figure, State
from pifia.games.oldschool.movement.moving import Move
from pifia.tabletop.scenes.markers import known_traps


def _walks(state: State, figure: Figure, goal: Area = 0) -> tuple[Reach, Area]:
    """Its walks around known dangers, and the squares where one could end."""
    board = state.board
    assert board and figure.at
    avoided = known_traps(state, board) | shunned(state, board, figure)
    obstacles = Obstacles(avoided | foes_in_the_way(state, board, figure))
    vacant = ~board.area_of_many(each.at for each in on_the_board(state) if each.at)
    steps = steps_left(state, figure) if is_paced(state, figure) else limits.FREE_MOVE_STEPS
    return Reach(board, Place(*figure.at), steps, obstacles, goal=goal & vacant), vacant


def squares_to_walk_to(state: State, figure: Figure) -> list[Square]:
    """None unless its steps are counted, and it may take some now."""
    if not (state.board and is_paced(state, figure) and has_action(state, figure)):
        return []
    walks, vacant = _walks(state, figure)
    return list(state.board.squares_in(walks.area & vacant))


def walk_up_to(state: State, figure: Figure, target: Figure, weapon: Item | None) -> Move | None:
    """The shortest move after which that weapon, or its hand, would reach."""
    if not ((board := state.board) and figure.at and target.at):
        return None
    spots = squares_that_reach(board, target.at, reach_of(state, weapon))
    walks, vacant = _walks(state, figure, spots)
    if not (nearest := walks.first_in(spots & vacant)):
        return None
    x, y = figure.at
    to = min(board.squares_in(nearest), key=lambda at: (at[0] - x) ** 2 + (at[1] - y) ** 2)
    return move if (move := Move(figure.name, to)).refusal(state) is None else None
