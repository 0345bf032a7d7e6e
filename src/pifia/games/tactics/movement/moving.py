"""Walking, running, jumping, climbing out of a pit, standing up and opening doors."""

from collections.abc import Collection, Iterator

from msgspec import field
from msgspec.structs import replace

from pifia.board import sight
from pifia.board.geometry import Facing, Place, Square
from pifia.board.paths import Obstacles, Reach, Step
from pifia.board.squares import DOORS, Board, Terrain
from pifia.core import limits
from pifia.core.buttons import ButtonSpec, Icon, Wording
from pifia.core.errors import Refusal
from pifia.core.game import Fact, FigureName, Participant
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.core.text import Name
from pifia.games.tactics.figures import turns
from pifia.games.tactics.figures.checks import check, roller
from pifia.games.tactics.figures.conditions import conditions, cure, current
from pifia.games.tactics.figures.engagement import is_engaged, note_contacts
from pifia.games.tactics.figures.occupancy import note_holds, note_move, occupant
from pifia.games.tactics.figures.position import Faced, in_a_pit
from pifia.games.tactics.model.state import Figure, State, Turn
from pifia.games.tactics.movement.obstacles import (
    cannot_stop_at,
    cut_short,
    obstacles,
    steps_through,
    ways_out_of_pit,
)
from pifia.games.tactics.movement.pushing import Pushed, fall
from pifia.games.tactics.movement.traps import spring_traps
from pifia.tabletop.figures.hiding import Revealed
from pifia.tabletop.scenes.locks import stays_shut
from pifia.tabletop.scenes.markers import known_traps
from pifia.tabletop.state import DoorMoved


class Moved(Fact[State], frozen=True, tag="moved"):
    """With no board the path is empty: the miniature was moved by hand."""

    audience = Audience.WITNESSES
    rule = "moving"
    reports_changes = True
    who: FigureName
    path: tuple[Square, ...]
    facing: Facing
    ran: bool = False

    def apply(self, state: State) -> None:
        figure = state.figures[self.who]
        figure.facing = self.facing
        if self.path:
            figure.at = self.path[-1]
            note_move(state, figure)

    def variant(self) -> str:
        return ("ran" if self.ran else "walked") + ("" if self.path else "_freely")


class Halted(Fact[State], frozen=True, tag="halted"):
    audience = Audience.WITNESSES
    rule = "moving"
    who: FigureName


class BrokeIntoRun(Fact[State], frozen=True, tag="broke_into_run"):
    audience = Audience.WITNESSES
    silent = True
    reports_changes = True
    who: FigureName

    def apply(self, state: State) -> None:
        state.figures[self.who].run = "running"
        note_holds(state, state.figures[self.who])


def allowance(state: State, figure: Figure, running: bool = False) -> int:
    """How many steps a move may take."""
    metres = max(0, current(state, figure, "movement"))
    multiplier = state.defaults.run_multiplier if running else 1
    return metres * multiplier // state.defaults.metres_per_square


def on_board(state: State, figure: Figure) -> tuple[Board, Place]:
    place = state.place(figure)
    if not (state.board and place):
        raise Refusal("no_board")
    return state.board, place


def movement_objections(state: State, figure: Figure, running: bool) -> Iterator[Refusal]:
    yield from turns.move_objections(state, figure)
    if running and figure.turn.acted:
        yield Refusal("already_acted", who=figure.name)
    if is_engaged(state, figure):
        yield Refusal("is_engaged", who=figure.name)
    if "knocked_down" in conditions(state, figure) and not in_a_pit(state, figure):
        yield Refusal("is_knocked_down", who=figure.name)


class Move(turns.FigureCommand, frozen=True, tag="move"):
    """With only a `facing` it is a free turn. It leaps pits only with `jump`, or `dice` for it.

    `via` is a path worked out from what the players know, which the real board may cut short.
    """

    referee_only = False
    referee_fields = ("via",)
    to: Square | None = None
    facing: Facing | None = None
    running: bool = field(default=False, name="run")
    jump: bool = False
    via: tuple[Square, ...] = ()

    @classmethod
    def buttons(cls, state: State, words: Wording, figure: Figure) -> Iterator[ButtonSpec]:
        """On a board, its squares are the buttons."""
        if state.board is None and state.fight:
            for kind, icon in (("move", Icon("boots")), ("run", Icon("run"))):
                move = cls(figure.name, running=kind == "run")
                how_far = words(f"do.{kind}.about", steps=allowance(state, figure, move.running))
                yield ButtonSpec(move, "", how_far, kind, icon, order=30)

    def planned(self, known: State) -> "Move":
        figure = known.find(self.who)
        path = self._path(known, figure, self.to) if self.to and self.to != figure.at else None
        return replace(self, via=tuple(step.to for step in path or ()))

    def _stays(self, state: State, figure: Figure) -> bool:
        if state.board is None:
            return self.to is None and self.facing is not None
        return self.to in (None, figure.at)

    def _limit(self, state: State, figure: Figure) -> int:
        return (
            allowance(state, figure, self.running)
            if state.fight and not figure.unmet
            else limits.FREE_MOVE_STEPS
        )

    def _path(self, state: State, figure: Figure, to: Square) -> list[Step] | None:
        board, place = on_board(state, figure)
        if self.via:
            return steps_through(board, place.at, self.via)
        if board.lies_on(place, Terrain.PIT):
            step = ways_out_of_pit(state, board, figure, place).get(to)
            return [step] if step else None
        limit, around = self._limit(state, figure), obstacles(state, board, figure)
        if traps := known_traps(state, board) & ~board.bit(to):
            wary = replace(around, blocked=around.blocked | traps)
            if path := Reach(board, place, limit, wary, goal=to).path_to(to):
                return path
        path = Reach(board, place, limit, around, goal=to).path_to(to)
        if path is None and (self.jump or self.dice):
            return Reach(board, place, limit, around, leaps=True, goal=to).path_to(to)
        return path

    def objections(self, state: State) -> Iterator[Refusal]:
        figure = state.find(self.who)
        if self._stays(state, figure):
            if self.to is None and self.facing is None:
                raise Refusal("destination_needed", who=figure.name)
            yield from turns.turn_objections(state, figure)
            return
        yield from movement_objections(state, figure, self.running)
        if self.to is not None and not self.via:
            cannot_stop_at(state, figure, self.to)
            if self._path(state, figure, self.to) is None:
                yield self._why_no_path(state, figure, self.to)

    def _why_no_path(self, state: State, figure: Figure, to: Square) -> Refusal:
        board, place = on_board(state, figure)
        if board.lies_on(place, Terrain.PIT):
            return Refusal("in_a_pit", who=figure.name)
        limit, around = self._limit(state, figure), obstacles(state, board, figure)

        def steps(most: int, around: Obstacles, leaps: bool = False) -> int | None:
            return Reach(board, place, most, around, leaps=leaps, goal=to).steps_to(to)

        if steps(limit, around, leaps=True):
            return Refusal("jump_needed", to=to)
        if steps(limit, replace(around, halts=0)):
            return Refusal("engaged_on_the_way", who=figure.name, to=to)
        if needed := steps(limits.FREE_MOVE_STEPS, around):
            return Refusal("too_far", who=figure.name, to=to, steps=needed, limit=limit)
        return Refusal("no_path", who=figure.name, to=to)

    def run(self, table: Table, state: State) -> None:
        figure = state.find(self.who)
        if self._stays(state, figure):
            table.record(Faced(figure.name, self.facing or figure.facing, chosen=True))
            return
        wanted: list[Step] = []
        if state.board and self.to is not None:
            # Only an override gets here with no path: the figure is lifted and set down.
            wanted = self._path(state, figure, self.to) or [Step(self.to, figure.facing)]
        self.follow(table, state, figure, wanted)

    def follow(self, table: Table, state: State, figure: Figure, wanted: list[Step]) -> None:
        """The move itself, once its path has been found."""
        path, met = wanted, None
        if wanted and (board := state.scene.board):
            path, met = cut_short(state, board, figure, wanted, blind=bool(self.via))
        halted = path is not wanted and path != wanted
        if path and in_a_pit(state, figure):
            cure(table, figure, "knocked_down")
        turns.spend(table, state, figure, moved=True, walked=True)
        if self.running and state.fight:
            turns.spend(table, state, figure, acted=True)
            table.record(BrokeIntoRun(figure.name))
        arrived = (halted and not path) or self._walk(table, state, figure, path)
        if halted and arrived:
            table.record(Halted(figure.name))
        if met and arrived:
            table.record(Revealed(met.name))
        if path:
            spring_traps(table, state, figure)
        if figure.turn.slipped and not state.fight:
            table.record(turns.TurnSpent(figure.name, Turn()))

    def _walk(self, table: Table, state: State, figure: Figure, path: list[Step]) -> bool:
        """False if it ends in a pit."""
        start, facing = figure.at, figure.facing
        squares: list[Square] = []
        for step in path:
            facing = step.facing
            if step.pit:
                if not clears_the_pit(table, state, figure):
                    if squares:
                        table.record(Moved(figure.name, tuple(squares), facing, self.running))
                    table.record(Pushed(figure.name, "pit", step.pit))
                    fall(table, state, figure, figure)
                    return False
                squares.append(step.pit)
            squares.append(step.to)
        table.record(Moved(figure.name, tuple(squares), self.facing or facing, self.running))
        if start and squares:
            note_contacts(table, state, figure, [start, *squares])
        return True


def clears_the_pit(table: Table, state: State, figure: Figure) -> bool:
    return table.resolve(check, roller(state, figure, "agility", "checks"), "jump").success


class Stand(turns.FigureCommand, frozen=True, tag="stand"):
    referee_only = False
    button_icon = Icon("body-balance")

    @classmethod
    def buttons(cls, state: State, words: Wording, figure: Figure) -> Iterator[ButtonSpec]:
        if "knocked_down" in conditions(state, figure):
            yield ButtonSpec(cls(figure.name), order=20)

    def objections(self, state: State) -> Iterator[Refusal]:
        figure = state.find(self.who)
        if "knocked_down" not in conditions(state, figure):
            raise Refusal("not_knocked_down", who=figure.name)
        yield from turns.move_objections(state, figure)

    def run(self, table: Table, state: State) -> None:
        figure = state.find(self.who)
        turns.spend(table, state, figure, moved=True)
        cure(table, figure, "knocked_down")


class Door(turns.TacticsCommand, frozen=True, tag="door"):
    """Free, for a figure beside it. With no `who`, the referee does it."""

    referee_only = False
    button_icon = Icon("wooden-door")
    at: Square
    who: Participant[Name | None] = None
    open: bool | None = None

    @classmethod
    def buttons(cls, state: State, words: Wording, figure: Figure) -> Iterator[ButtonSpec]:
        if (board := state.board) and (place := state.place(figure)):
            kinds: dict[str, str] = {Terrain.CLOSED_DOOR: "open", Terrain.OPEN_DOOR: "close"}
            for square in board.squares_in(sight.beside(board, place)):
                if kind := kinds.get(board.terrain(square)):
                    label = words(f"do.{kind}", at=square)
                    yield ButtonSpec(cls(square, figure.name), label, kind=kind, order=40)

    def permits(self, known: State, own: Collection[str]) -> bool:
        return self.who is not None and super().permits(known, own)

    def _opens(self, state: State) -> bool:
        terrain = state.board.terrain(self.at) if state.board else Terrain.WALL
        if terrain not in DOORS or (self.who and terrain == Terrain.SECRET_DOOR):
            raise Refusal("no_door", to=self.at)
        return terrain != Terrain.OPEN_DOOR if self.open is None else self.open

    def objections(self, state: State) -> Iterator[Refusal]:
        if not self._opens(state) and (other := occupant(state, Place(*self.at))):
            raise Refusal("square_taken", to=self.at, by=other.name)
        if self.who:
            figure = state.find(self.who)
            yield from turns.turn_objections(state, figure)
            board, place = on_board(state, figure)
            if not sight.beside(board, place) & board.bit(self.at):
                yield Refusal("door_too_far", who=figure.name)

    def run(self, table: Table, state: State) -> None:
        opens = self._opens(state)
        if not (opens and stays_shut(table, state, self.who, self.at)):
            table.record(DoorMoved(self.at, opens))
