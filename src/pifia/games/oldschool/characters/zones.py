"""Zones on the map: the facts that lay and lift them, and what they do to sight and to paths."""

from collections.abc import Iterable
from functools import lru_cache

from pifia.board.geometry import Square
from pifia.board.squares import Area, Board, Terrain
from pifia.core.game import Fact, FigureName
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.games.oldschool.model.formulas import rank
from pifia.games.oldschool.model.lasting import Zone
from pifia.games.oldschool.model.state import Figure, State
from pifia.games.oldschool.model.traits import rank_of
from pifia.tabletop.scenes.locks import LockSet, lock_holding, square_of
from pifia.tabletop.visibility import fog

Patches = tuple[tuple[Square, str], ...]


class ZoneLaid(Fact[State], frozen=True, tag="zone_laid"):
    """It takes the place of another of the same name."""

    audience = Audience.WITNESSES
    rule = "spells"
    who: FigureName
    zone: Zone
    quietly: bool = False

    def apply(self, state: State) -> None:
        by_name = {each.name: each for each in (*state.scene.zones, self.zone)}
        state.scene.zones = tuple(by_name.values())

    def variant(self) -> str:
        return "silent" if self.quietly else ""


class ZoneEnded(Fact[State], frozen=True, tag="zone_ended"):
    audience = Audience.WITNESSES
    rule = "spells"
    who: FigureName
    name: str

    def apply(self, state: State) -> None:
        state.scene.zones = tuple(each for each in state.scene.zones if each.name != self.name)


class GroundChanged(Fact[State], frozen=True, tag="ground_changed"):
    audience = Audience.REFEREE
    silent = True
    patches: Patches

    def apply(self, state: State) -> None:
        if state.board:
            state.board = patched(state.board, self.patches)


def patched(board: Board, patches: Iterable[tuple[Square, str]]) -> Board:
    return board.with_rows(fog.patched(board.rows, [(*at, mark) for at, mark in patches]))


def maker_of(state: State, zone: Zone) -> str:
    maker = state.with_id(zone.origin.by)
    return maker.name if maker else ""


def lift(table: Table, state: State, zone: Zone) -> None:
    """The ground is as it was, but where someone stands or the referee has drawn since."""
    table.record(ZoneEnded(maker_of(state, zone), zone.name))
    if (board := state.board) is None:
        return
    laid = Terrain.FLOOR if zone.ground.opens else Terrain.WALL
    stood_on = {each.at for each in state.figures.values() if each.presence == "scene"}
    back = [(at, mark) for at, mark in zone.covered if board.terrain(at) == laid]
    if patches := tuple(each for each in back if each[0] not in stood_on):
        table.record(GroundChanged(patches))
    if zone.door and lock_holding(board, zone.door):
        table.record(LockSet(zone.door, square_of(zone.door), zone.lock, quietly=True))


def bars(zone: Zone, figure: Figure) -> bool:
    return bool(zone.ground.bars) and rank_of(figure.sheet) <= rank(zone.ground.bars)


def shunned(state: State, board: Board, figure: Figure) -> Area:
    """The zones that it would rather walk around, but for those that it is in."""
    area = 0
    for zone in state.scene.zones:
        if (bars(zone, figure) or "enter" in zone.ground.acts) and figure.at not in zone.squares:
            area |= board.area_of_many(zone.squares)
    return area


def obscured(state: State) -> tuple[Square, ...]:
    """The squares that no eye sees into or through."""
    blinding = (each for each in state.scene.zones if each.ground.opaque or each.ground.dark)
    return tuple(square for each in blinding for square in each.squares)


def board_for_sight(state: State) -> Board | None:
    squares = obscured(state) if state.scene.zones else ()
    return _walled(state.board, squares) if state.board and squares else state.board


@lru_cache(maxsize=4)
def _walled(board: Board, squares: tuple[Square, ...]) -> Board:
    return patched(board, ((each, Terrain.WALL) for each in squares))
