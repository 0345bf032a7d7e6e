"""Getting there on the board: a walk of this turn, or the way round walls and through doors."""

from functools import cached_property
from typing import Any

from pifia.board.fixtures import Doorway
from pifia.board.geometry import Place, Square
from pifia.board.paths import Obstacles, Reach
from pifia.board.squares import Area, Board
from pifia.core import limits
from pifia.core.game import Command
from pifia.games.oldschool.characters.reach import foes_in_the_way, steps_left
from pifia.games.oldschool.characters.zones import shunned
from pifia.games.oldschool.dungeon.doors import Door, lurks, on_the_board
from pifia.games.oldschool.model.state import HEROES, Figure, State
from pifia.games.oldschool.movement.locks import ForceDoor
from pifia.games.oldschool.movement.moving import Move, move_objections
from pifia.simulation.doors import door_ahead, ways_through
from pifia.tabletop.scenes.locks import fields_of, lock_holding
from pifia.tabletop.scenes.maps import Swing
from pifia.tabletop.scenes.markers import armed_traps, known_traps


class Routes:
    """One figure's, from where it stands. The dwellers of a dungeon know all its traps."""

    def __init__(self, state: State, board: Board, figure: Figure, at: Square) -> None:
        self._state, self.board, self._figure = state, board, figure
        self._place, self.here = Place(*at), board.bit(at)

    @cached_property
    def _steps(self) -> int:
        return 0 if any(move_objections(self._figure)) else steps_left(self._state, self._figure)

    @cached_property
    def _barred(self) -> Obstacles:
        state, board, figure = self._state, self.board, self._figure
        return Obstacles(foes_in_the_way(state, board, figure) | shunned(state, board, figure))

    @cached_property
    def _avoided(self) -> Obstacles:
        state, board = self._state, self.board
        traps = board.area(each.at for each in armed_traps(state))
        known = known_traps(state, board) if self._figure.side == HEROES else traps
        return Obstacles(self._barred.blocked | known)

    @cached_property
    def _vacant(self) -> Area:
        standing = (each for each in on_the_board(self._state) if not lurks(each, self._figure))
        return ~self.board.area_of_many(each.at for each in standing if each.at)

    @cached_property
    def _walk(self) -> Reach:
        return Reach(self.board, self._place, self._steps, self._avoided)

    def steps_into(self, area: Area) -> int | None:
        """None if it cannot stand there in this turn."""
        return 0 if area & self.here else self._walk.steps_into(area & self._vacant)

    def walk_into(self, area: Area) -> Move | None:
        return self._along(self._way(self._walk, area & self._vacant))

    def head_for(self, goal: Area) -> Command[Any] | None:
        """As far as it can along the way to an area; or, at a door on that way, opening it."""
        if goal & self.here or not self._steps:
            return None
        board, place, far = self.board, self._place, limits.FREE_MOVE_STEPS
        free = goal & self._vacant or goal
        if way := self._way(Reach(board, place, far, self._avoided, goal=free), free):
            return self._along(self._within(self._walk, way))
        for opened in ways_through(board):
            if way := self._way(Reach(opened, place, far, Obstacles(), goal=goal), goal):
                if door := door_ahead(board, opened, place, way[0]):
                    return self._opening(door)
                return self._along(
                    self._within(Reach(board, place, self._steps, self._barred), way)
                )
        return None

    def _way(self, reach: Reach, goal: Area) -> list[Square]:
        ends = reach.first_in(goal)
        path = reach.path_to(self.board.first_of(ends)) if ends else None
        return [step.to for step in path or ()]

    def _within(self, walk: Reach, way: list[Square]) -> list[Square]:
        """The walk to the last free square of a way that it can get to."""
        stops = walk.area & self._vacant
        last = next((bit for bit in map(self.board.bit, reversed(way)) if bit & stops), 0)
        return self._way(walk, last)

    def _along(self, way: list[Square]) -> Move | None:
        return Move(self._figure.name, way[-1], tuple(way)) if way else None

    def _opening(self, door: Doorway) -> Command[Any] | None:
        name, named = self._figure.name, fields_of(door)
        if lock := lock_holding(self.board, door):
            return ForceDoor(name, **named) if ForceDoor.opens(lock) else None
        return Door(who=name, **named) if "at" in named else Swing(who=name, **named)
