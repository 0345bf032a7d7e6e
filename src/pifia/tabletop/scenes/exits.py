"""Exits: stairs, a trapdoor, a road's end. Each lies in one scene and leads to another."""

from msgspec.structs import replace

from pifia.board.geometry import Square
from pifia.board.squares import Board, Terrain
from pifia.core import limits
from pifia.core.errors import BadInput, Refusal
from pifia.core.game import Command, Fact
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.core.text import Label, Name, fold, unused_name
from pifia.tabletop.scenes.acting import acting_in
from pifia.tabletop.scenes.scene import Exit, Scene
from pifia.tabletop.state import CampaignState

# An exit with no square is told from the others by its name, so it always has one.
_UNNAMED = {"es": "Salida", "en": "Way out"}


class ExitSet(Fact[CampaignState], frozen=True, tag="exit_set"):
    """It takes the place of any other on its square, or with no square of its namesake."""

    audience = Audience.REFEREE
    rule = "scenes"
    exit: Exit
    scene: str
    destination: str

    def apply(self, state: CampaignState) -> None:
        state.scene.exits = (*_others(state.scene, self.exit), self.exit)

    def variant(self) -> str:
        return "" if self.destination else "waiting"


class ExitFound(Fact[CampaignState], frozen=True, tag="exit_found"):
    audience = Audience.WITNESSES
    rule = "scenes"
    reveals = True
    at: Square | None
    name: str

    def apply(self, state: CampaignState) -> None:
        key = Exit(self.at, self.name).key
        exits = state.scene.exits
        state.scene.exits = tuple(replace(e, hidden=False) if e.key == key else e for e in exits)


class ExitRemoved(Fact[CampaignState], frozen=True, tag="exit_removed"):
    audience = Audience.REFEREE
    rule = "scenes"
    exit: Exit
    scene: str

    def apply(self, state: CampaignState) -> None:
        state.scene.exits = _others(state.scene, self.exit)


def _others(scene: Scene, besides: Exit) -> tuple[Exit, ...]:
    return tuple(each for each in scene.exits if each.key != besides.key)


def exit_at(scene: Scene, at: Square | None, name: str = "") -> Exit | None:
    """By its square, or else by its name."""
    if at:
        return next((each for each in scene.exits if each.at == at), None)
    return next((each for each in scene.exits if name and fold(each.name) == fold(name)), None)


def way_back(state: CampaignState, start: int, out: Exit) -> Exit | None:
    """The other end of an exit that lies in the scene `start`."""
    if out.to is None:
        return None
    ends = start, out.arrive, out.at
    return next(
        (e for e in state.scene_numbered(out.to).exits if (e.to, e.at, e.arrive) == ends), None
    )


def check_square(board: Board | None, at: Square) -> None:
    if board is None:
        raise Refusal("no_board")
    if at not in board:
        raise Refusal("off_the_board", to=at)
    if board.terrain(at) == Terrain.WALL:
        raise Refusal("not_ground", to=at)


def _put(table: Table, state: CampaignState, new: Exit) -> None:
    limits.check_count(len(_others(state.scene, new)) + 1, limits.EXITS)
    destination = "" if new.to is None else state.scene_numbered(new.to).name
    table.record(ExitSet(new, state.scene.name, destination))


def _free_name(state: CampaignState, wanted: str) -> str:
    taken = (each.name for each in state.scene.exits)
    return unused_name(wanted or _UNNAMED[state.language], taken)


def _remove(table: Table, state: CampaignState, scene: int, gone: Exit) -> None:
    with acting_in(table, state, scene):
        table.record(ExitRemoved(gone, state.scene.name))


class SetExit(Command[CampaignState], frozen=True, tag="exit"):
    """With no `to`, it waits for a destination. It leads back too, unless it is `one_way`.

    Where there is no map it has no square, and a `name` instead. With no `arrive`, it leads to an
    exit that waits in the other scene, or else to that scene's way in, or to its first ground.
    """

    at: Square | None = None
    to: Name | None = None
    arrive: Square | None = None
    one_way: bool = False
    hidden: bool = False
    name: Label = ""

    def validate(self, state: CampaignState) -> None:
        if self.at:
            check_square(state.board, self.at)
        elif state.board and not exit_at(state.scene, None, self.name):
            raise BadInput("missing_keys", keys=["at"], count=1)
        if self.arrive and not self.to:
            raise BadInput("missing_keys", keys=["to"], count=1)
        if self.to and self.arrive:
            try:
                check_square(state.scene_called(self.to).board, self.arrive)
            except Refusal as refusal:
                raise refusal.at(field="arrive") from None

    def _arrival(self, there: Scene, old: Exit | None) -> Square | None:
        if self.arrive or there.board is None:
            return self.arrive
        if old and old.to == there.id and old.arrive:
            return old.arrive
        waiting = (each.at for each in there.exits if each.to is None and each.at)
        free = there.board.ground & ~there.board.area(e.at for e in there.exits if e.at)
        entry = there.entry and free & there.board.bit(there.entry)
        return next(waiting, None) or next(there.board.squares_in(entry or free), None)

    def run(self, table: Table, state: CampaignState) -> None:
        here, old = state.scene.id, exit_at(state.scene, self.at, self.name)
        at = old.at if old else self.at
        name = self.name if at or old else _free_name(state, self.name)
        new = Exit(at, name, hidden=self.hidden)
        if self.to:
            there = state.scene_called(self.to)
            new = replace(new, to=there.id, arrive=self._arrival(there, old))
            if (new.to, new.arrive) == (here, at):
                raise Refusal("exit_to_itself")
        back = way_back(state, here, old) if old else None
        same_way = old and (old.to, old.arrive) == (new.to, new.arrive)
        if old and old.to is not None and back and (self.one_way or not same_way):
            _remove(table, state, old.to, back)
        _put(table, state, new)
        if new.to is not None and not self.one_way and not way_back(state, here, new):
            with acting_in(table, state, new.to):
                self._lead_back(table, state, here, new)

    def _lead_back(self, table: Table, state: CampaignState, start: int, out: Exit) -> None:
        there = exit_at(state.scene, out.arrive)
        if there and there.to is not None:
            raise Refusal("exit_in_the_way", to=out.arrive, name=state.scene.name)
        back = there or Exit(out.arrive, "" if out.arrive else _free_name(state, ""))
        _put(table, state, replace(back, to=start, arrive=out.at))


class RemoveExit(Command[CampaignState], frozen=True, tag="remove_exit"):
    """By its square or its name. Its way back goes too, unless only `one_way` is asked for."""

    at: Square | None = None
    name: Label = ""
    one_way: bool = False

    def run(self, table: Table, state: CampaignState) -> None:
        gone = exit_at(state.scene, self.at, self.name)
        if gone is None:
            raise Refusal("no_such_exit")
        back = way_back(state, state.scene.id, gone)
        _remove(table, state, state.scene.id, gone)
        if back and gone.to is not None and not self.one_way:
            _remove(table, state, gone.to, back)
