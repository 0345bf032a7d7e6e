"""The board: where a figure can stand, and its doors, secret ones included."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from pifia.board.fog import in_view
from pifia.board.geometry import Place, Square, distance
from pifia.board.sight import in_sight
from pifia.board.squares import DOORS, GROUND, Board, Terrain
from pifia.core.buttons import Aspect, ButtonSpec, Icon, Results, Wording
from pifia.core.errors import Refusal
from pifia.core.forms import Form
from pifia.core.game import Command, Fact, FigureName, Participant, Scope
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.core.text import Name
from pifia.games.oldschool.characters.turns import FigureCommand, status_objections
from pifia.games.oldschool.characters.zones import board_for_sight
from pifia.games.oldschool.model.sheet import Character, Race
from pifia.games.oldschool.model.state import Figure, State
from pifia.tabletop.figures.placing import Newcomers, Occupant, mark_entry, seating_order
from pifia.tabletop.scenes.locks import stays_shut
from pifia.tabletop.scenes.maps import blocked
from pifia.tabletop.scenes.markers import uncover
from pifia.tabletop.state import BoardLaid, DoorFound, DoorMoved
from pifia.tabletop.visibility.fog import require_on_board

SEARCH_REACH = 2


class SearchResult(NamedTuple):
    found: bool


class Placed(Fact[State], frozen=True, tag="placed"):
    audience = Audience.WITNESSES
    who: FigureName
    at: Square | None
    quietly: bool = False
    way: tuple[Square, ...] = ()
    steps: int = 0

    def apply(self, state: State) -> None:
        figure = state.figures[self.who]
        figure.at, figure.steps = self.at, figure.steps + self.steps

    def variant(self) -> str:
        return "silent" if self.quietly else ""


class Searched(Fact[State], frozen=True, tag="searched"):
    audience = Audience.WITNESSES
    rule = "secret_doors"
    who: FigureName


class SecretDoorRolled(Fact[State], frozen=True, tag="secret_door_rolled"):
    """Even a search is rolled out of sight: a good die and no door would give the map away."""

    audience = Audience.REFEREE
    rule = "secret_doors"
    who: FigureName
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


def find_secret_door(table: Table, who: str, race: Race, passive: bool) -> SearchResult:
    needed = needed_to_find(race, passive)
    face = None if needed is None else table.die(6, "secret_door")
    found = face is not None and needed is not None and face >= needed
    table.record(SecretDoorRolled(who, passive, face, needed, found))
    return SearchResult(found)


def race_of(figure: Figure) -> Race:
    return figure.sheet.race if isinstance(figure.sheet, Character) else "human"


def secret_doors_near(board: Board, at: Square, reach: int) -> list[Square]:
    here = Place(*at)
    around = range(-reach, reach + 1)
    near = (Place(at[0] + dx, at[1] + dy) for dy in around for dx in around)
    doors = (each for each in near if board.terrain(each.at) == Terrain.SECRET_DOOR)
    return [each.at for each in doors if in_sight(board, here, each)]


def notice_in_passing(
    table: Table, board: Board, elf: Figure, start: Square | None, way: Sequence[Square]
) -> None:
    """One roll for each secret door that the elf comes beside."""
    if not board.terrains[Terrain.SECRET_DOOR]:
        return
    tried = secret_doors_near(board, start, 1) if start else []
    passed = (door for square in way for door in secret_doors_near(board, square, 1))
    for door in dict.fromkeys(passed):
        if door not in tried and find_secret_door(table, elf.name, "elf", True).found:
            table.record(DoorFound(door))


def on_the_board(state: State) -> list[Figure]:
    present = (each for each in state.figures.values() if each.presence == "scene" and each.at)
    return [each for each in present if each.status in ("active", "surrendered")]


def can_see(state: State, one: Figure, other: Figure) -> bool:
    """Off the board, nothing is in the way."""
    if not ((board := board_for_sight(state)) and one.at and other.at):
        return True
    here, there = Place(*one.at), Place(*other.at)
    if board is not state.board and board.is_solid(other.at) and distance(here, there) > 1:
        return False
    return in_sight(board, here, there)


def lurks(other: Figure, mover: Figure | None) -> bool:
    return other.hidden and mover is not None and other.side != mover.side


def check_square(
    state: State, at: Square, figure: Figure | None = None, moving: bool = False
) -> None:
    require_on_board(state, at)
    if (board := state.laid_board()).terrain(at) not in GROUND + Terrain.PIT:
        raise blocked(board, at)
    for other in on_the_board(state):
        if other.at == at and other is not figure and not (moving and lurks(other, figure)):
            raise Refusal("square_taken", to=at, by=other.name)


def arrivals(
    state: State, side: str, near: Square | None, count: int = 1, moving: Collection[str] = ()
) -> list[Square | None]:
    """Squares for that many figures, and None for each that finds no room.

    Those who are `moving` are in nobody's way.
    """
    squares: list[Square | None] = []
    if state.board:
        others = (each for each in on_the_board(state) if each.name not in moving)
        occupants = (Occupant(Place(*e.at), e.side, e.hidden) for e in others if e.at)
        squares += Newcomers(state, occupants, side, state.defaults.sight_radius).squares(
            count, near
        )
    return squares + [None] * (count - len(squares))


class SearchForDoors(FigureCommand, frozen=True, tag="search"):
    """On a board, a success shows the secret doors, traps and notes within two squares."""

    scope = Scope.ASIDE
    referee_only = False
    button_icon = Icon("secret-door")
    results = Results(("found",), (Aspect("found"),))
    form_order = 50
    passive: bool = False

    @classmethod
    def form(cls, state: State, words: Wording, form: Form) -> None:
        if not form.figure("who", state.party()):
            form.note(words("form.no_party"))
            return
        form.button()
        form.button(words("form.search.passing"), passive=True)

    @classmethod
    def buttons(cls, state: State, words: Wording, figure: Figure) -> Iterator[ButtonSpec]:
        in_town = state.scene.safe and not state.board
        if isinstance(figure.sheet, Character) and not (state.fight or in_town):
            yield ButtonSpec(cls(figure.name), order=30)

    def objections(self, state: State) -> Iterator[Refusal]:
        figure = state.find(self.who)
        if needed_to_find(race_of(figure), self.passive) is None:
            raise Refusal("only_elves_notice", who=figure.name)
        return status_objections(figure)

    def attempt(self, table: Table, state: State) -> SearchResult:
        figure = state.find(self.who)
        return find_secret_door(table, figure.name, race_of(figure), self.passive)

    def run(self, table: Table, state: State) -> None:
        figure = state.find(self.who)
        if not self.passive:
            table.record(Searched(figure.name))
        if self.attempt(table, state).found and state.board and figure.at:
            for door in secret_doors_near(state.board, figure.at, SEARCH_REACH):
                table.record(DoorFound(door))
            if not self.passive:
                uncover(table, state, in_view(state.board, figure.at, SEARCH_REACH), doors=False)


class Door(Command[State], frozen=True, tag="door"):
    """Opens a closed door, closes an open one, and reveals a secret one. A player says `who`."""

    referee_only = False
    at: Square
    who: Participant[Name | None] = None

    def permits(self, known: State, own: Collection[str]) -> bool:
        return self.who is not None and super().permits(known, own)

    def objections(self, state: State) -> Iterator[Refusal]:
        if not state.board or state.board.terrain(self.at) not in DOORS:
            raise Refusal("no_door", to=self.at)
        if self.who:
            figure = state.find(self.who)
            yield from status_objections(figure)
            if not figure.at or distance(Place(*figure.at), Place(*self.at)) > 1:
                yield Refusal("door_too_far", who=figure.name)

    def run(self, table: Table, state: State) -> None:
        terrain = state.board.terrain(self.at) if state.board else None
        if terrain == Terrain.SECRET_DOOR:
            table.record(DoorFound(self.at))
        elif terrain == Terrain.CLOSED_DOOR:
            if not stays_shut(table, state, self.who, self.at):
                table.record(DoorMoved(self.at, True))
        else:
            check_square(state, self.at)
            table.record(DoorMoved(self.at, False))


class LayBoard(Command[State], frozen=True, tag="board"):
    """A new map, or none. Figures keep their squares if they can, but the party goes to `entry`."""

    scope = Scope.TABLE
    map: str | None = None
    entry: Square | None = None

    def run(self, table: Table, state: State) -> None:
        table.record(BoardLaid(Board.parse(self.map).rows if self.map is not None else ()))
        board = state.board
        squares = {
            f.name: f.at if board and f.at and f.at in board else None
            for f in state.figures.values()
        }
        present = [(f, squares[f.name]) for f in state.figures.values() if f.presence == "scene"]
        waiting = {figure.name for figure, _ in present} if board else set()

        def settle(figure: Figure, at: Square | None) -> None:
            if at != figure.at:
                table.record(Placed(figure.name, at, quietly=True))

        def fits(figure: Figure, at: Square | None) -> bool:
            return bool(board and at and board.terrain(at) in GROUND)

        for figure in state.figures.values():
            if figure.name not in waiting:
                settle(figure, squares[figure.name])
        if board:
            mark_entry(table, state, self.entry)
            for figure, near in seating_order(state, present, self.entry, fits):
                settle(figure, *arrivals(state, figure.side, near, moving=waiting))
                waiting.remove(figure.name)
