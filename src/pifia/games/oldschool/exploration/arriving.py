"""Wandering monsters come from out of sight, and walk until the party can see them."""

from collections.abc import Sequence
from itertools import pairwise

from pifia.board.geometry import Place, Square
from pifia.board.paths import Obstacles, Reach
from pifia.board.segments import crosses
from pifia.board.squares import Board, Terrain
from pifia.core import limits
from pifia.core.errors import Refusal
from pifia.core.game import Command
from pifia.core.table import Table
from pifia.games.oldschool.dungeon.doors import on_the_board
from pifia.games.oldschool.dungeon.light import sight_of
from pifia.games.oldschool.model.reading import campaign_reader
from pifia.games.oldschool.model.sheet import Monster
from pifia.games.oldschool.model.state import ENEMIES, HEROES, Figure, State
from pifia.games.oldschool.movement.moving import follow, walk
from pifia.games.oldschool.party.roster import join_together
from pifia.tabletop.scenes.acting import acting_in
from pifia.tabletop.scenes.keeping import focus_on
from pifia.tabletop.state import DoorMoved, DoorSwung
from pifia.tabletop.visibility.fog import sight_from


def _way_to_the_party(state: State, board: Board, start: Square) -> list[Square]:
    """Through doors that are neither locked nor secret, to the square before the nearest."""
    party = board.area(e.at for e in on_the_board(state) if e.side == HEROES and e.at)
    opened = board.with_doors_open
    reach = Reach(opened, Place(*start), limits.FREE_MOVE_STEPS, Obstacles(), goal=party)
    nearest = reach.first_in(party)
    path = reach.path_to(board.first_of(nearest)) if nearest else None
    return [step.to for step in path or ()][:-1]


def _open_between(table: Table, board: Board, one: Square, other: Square) -> None:
    if board.terrain(other) == Terrain.CLOSED_DOOR:
        table.record(DoorMoved(other, True))
    for door in board.segments:
        if door.kind == "+" and crosses(door, one, other):
            table.record(DoorSwung(door.turned("/")))


def come_into_sight(table: Table, state: State, band: Sequence[Figure]) -> None:
    """The one with the shortest way leads. With no way, they wait where they are."""
    if not (board := state.board):
        return
    ways = [(_way_to_the_party(state, board, each.at), each) for each in band if each.at]
    if not (ways := sorted((each for each in ways if each[0]), key=lambda each: len(each[0]))):
        return
    way, leader = ways[0]
    eyes = [(e.at, sight_of(state, e)) for e in on_the_board(state) if e.side == HEROES and e.at]
    assert leader.at is not None
    seen, walked = sight_from(board, eyes), []
    for one, other in pairwise((leader.at, *way)):
        if seen & board.bit(one):
            break
        _open_between(table, board, one, other)
        if state.board and state.board is not board:
            board, seen = state.board, sight_from(state.board, eyes)
        walked.append(other)
    if led := walk(table, state, leader, walked):
        for _, each in ways[1:]:
            follow(table, state, board, each, leader, led)


class BringWanderers(Command[State], frozen=True, tag="bring_wanderers"):
    """Those that were rolled, in the scene that they were rolled for. The focus goes there."""

    def run(self, table: Table, state: State) -> None:
        coming = state.wanderers
        if not (coming and coming.monsters):
            raise Refusal("no_wanderers")
        scene = coming.scene if state.has_scene(coming.scene) else state.scene.id
        with acting_in(table, state, scene):
            band = []
            for count, key in coming.monsters:
                sheet = campaign_reader(state).read(key, Monster, "monsters")
                limits.check_figure_count(len(state.figures) + count)
                band += join_together(table, state, sheet, ENEMIES, count, None, "", False)
            come_into_sight(table, state, band)
        if scene != state.focus:
            focus_on(table, state, scene)
