"""The board, on which tokens move freely, and its doors, secret ones included."""

from collections.abc import Iterator
from typing import NamedTuple

from pifia.board.geometry import Place, Square, distance
from pifia.board.paths import Obstacles, Reach
from pifia.board.sight import in_sight
from pifia.board.squares import GROUND, Board, Terrain
from pifia.core import limits
from pifia.core.errors import Refusal
from pifia.core.game import Command, Fact, Scope
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.oldschool.acting import FigureCommand, unable
from pifia.oldschool.sheet import Character, Race
from pifia.oldschool.state import HEROES, Figure, State
from pifia.play.scene import BoardLaid, DoorFound, DoorMoved

SEARCH_REACH = 2


class Search(NamedTuple):
    found: bool


class Placed(Fact[State], frozen=True, tag="placed"):
    audience = Audience.WITNESSES
    who: str
    at: Square | None
    quietly: bool = False

    def apply(self, state: State) -> None:
        state.figures[self.who].at = self.at

    def variant(self) -> str:
        return "silent" if self.quietly else ""


class Searched(Fact[State], frozen=True, tag="searched"):
    audience = Audience.WITNESSES
    rule = "secret_doors"
    who: str


class SecretDoorRolled(Fact[State], frozen=True, tag="secret_door_rolled"):
    """Even a search is rolled out of sight: a good die and no door would give the map away."""

    audience = Audience.REFEREE
    rule = "secret_doors"
    who: str
    passive: bool
    face: int | None
    needed: int | None
    found: bool

    def variant(self) -> str:
        if self.face is None:
            return "never"
        return f"{'passive' if self.passive else 'search'}.{'found' if self.found else 'missed'}"


def needed_to_find(race: Race, passive: bool) -> int | None:
    if race == "elf":
        return 6 if passive else 3
    return None if passive else 5


def find_secret_door(table: Table, who: str, race: Race, passive: bool) -> Search:
    needed = needed_to_find(race, passive)
    face = None if needed is None else table.die(6, "secret_door")
    found = face is not None and needed is not None and face >= needed
    table.record(SecretDoorRolled(who, passive, face, needed, found))
    return Search(found)


def race_of(figure: Figure) -> Race:
    return figure.sheet.race if isinstance(figure.sheet, Character) else "human"


def secret_doors_near(board: Board, at: Square, reach: int) -> list[Square]:
    here = Place(*at)
    doors = (Place(*each) for each in board.squares_in(board.area_of(Terrain.SECRET_DOOR)))
    return [d.at for d in doors if distance(here, d) <= reach and in_sight(board, here, d)]


def on_the_board(state: State) -> list[Figure]:
    present = (each for each in state.figures.values() if each.presence == "scene" and each.at)
    return [each for each in present if each.status in ("active", "surrendered")]


def check_square(state: State, at: Square, figure: Figure | None = None) -> None:
    if state.board is None:
        raise Refusal("no_board")
    if at not in state.board:
        raise Refusal("off_the_board", to=at)
    if (terrain := state.board.terrain(at)) not in GROUND + Terrain.PIT:
        what = "door" if terrain == Terrain.CLOSED_DOOR else "wall"
        raise Refusal("square_blocked", to=at, variant=what)
    for other in on_the_board(state):
        if other.at == at and other is not figure:
            raise Refusal("square_taken", to=at, by=other.name)


def free_square(state: State, side: str, near: Square | None, name: str = "") -> Square | None:
    """By `near`, or by its own side, or else a few steps from whoever is there."""
    board = state.board
    if board is None:
        return None
    placed = {each.at: each for each in on_the_board(state) if each.at and each.name != name}
    free = board.ground & ~board.area(placed)
    friends = [at for at, each in placed.items() if each.side == side]
    if start := near or next(iter(friends or placed), None):
        walk = Reach(board, Place(*start), limits.BOARD_SIDE, Obstacles())
        close = 0 if near or friends else Reach(board, Place(*start), 3, Obstacles()).area
        free = walk.first_in(free & ~close) or walk.first_in(free) or free
    return next(board.squares_in(free), None)


class Move(FigureCommand, frozen=True, tag="move"):
    """To any free square. An elf who passes a secret door may notice it."""

    referee_only = False
    to: Square

    def objections(self, state: State) -> Iterator[Refusal]:
        figure = state.find(self.who)
        if figure.presence != "scene":
            raise Refusal("not_in_scene", who=figure.name)
        check_square(state, self.to, figure)
        return iter(())

    def run(self, table: Table, state: State) -> None:
        figure, board = state.find(self.who), state.board
        assert board is not None
        start = figure.at
        table.record(Placed(figure.name, self.to))
        if figure.side != HEROES or not figure.fighting or race_of(figure) != "elf":
            return
        way, known = [self.to], []
        if start:
            walk = Reach(board, Place(*start), limits.FREE_MOVE_STEPS, Obstacles(), goal=self.to)
            way += [step.to for step in walk.path_to(self.to) or ()]
            known = secret_doors_near(board, start, 1)
        passed = (door for square in way for door in secret_doors_near(board, square, 1))
        for door in dict.fromkeys(passed):
            if door not in known and find_secret_door(table, figure.name, "elf", True).found:
                table.record(DoorFound(door))


class SearchForDoors(FigureCommand, frozen=True, tag="search"):
    """On a board, a success shows the secret doors within two squares."""

    scope = Scope.ASIDE
    referee_only = False
    passive: bool = False

    def objections(self, state: State) -> Iterator[Refusal]:
        figure = state.find(self.who)
        if needed_to_find(race_of(figure), self.passive) is None:
            raise Refusal("only_elves_notice", who=figure.name)
        return unable(figure)

    def attempt(self, table: Table, state: State) -> Search:
        figure = state.find(self.who)
        return find_secret_door(table, figure.name, race_of(figure), self.passive)

    def run(self, table: Table, state: State) -> None:
        figure = state.find(self.who)
        if not self.passive:
            table.record(Searched(figure.name))
        if self.attempt(table, state).found and state.board and figure.at:
            for door in secret_doors_near(state.board, figure.at, SEARCH_REACH):
                table.record(DoorFound(door))


class Door(Command[State], frozen=True, tag="door"):
    """Opens a closed door, closes an open one, and reveals a secret one."""

    at: Square

    def run(self, table: Table, state: State) -> None:
        terrain = state.board.terrain(self.at) if state.board else None
        if terrain == Terrain.SECRET_DOOR:
            table.record(DoorFound(self.at))
        elif terrain == Terrain.CLOSED_DOOR:
            table.record(DoorMoved(self.at, True))
        elif terrain == Terrain.OPEN_DOOR:
            check_square(state, self.at)
            table.record(DoorMoved(self.at, False))
        else:
            raise Refusal("no_door", to=self.at)


class LayBoard(Command[State], frozen=True, tag="board"):
    """A new map, or none. Figures keep their squares where they still can."""

    scope = Scope.TABLE
    map: str | None = None

    def run(self, table: Table, state: State) -> None:
        table.record(BoardLaid(Board.parse(self.map).rows if self.map is not None else ()))
        for figure in state.figures.values():
            near = figure.at if figure.at and state.board and figure.at in state.board else None
            present = figure.presence == "scene"
            at = free_square(state, figure.side, near, figure.name) if present else near
            if at != figure.at:
                table.record(Placed(figure.name, at, quietly=True))


COMMANDS = (Move, SearchForDoors, Door, LayBoard)
FACTS = (Placed, Searched, SecretDoorRolled)
