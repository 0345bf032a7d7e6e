"""What lies over the board in either game: fog, traps and notes."""

from msgspec import Struct

from pifia.board.squares import Board, Terrain
from pifia.play.fog import memory, runs
from pifia.play.scene import EnemyStats, Marker, Run, Scene


class Overlay(Struct, frozen=True):
    """The players get the squares `in_sight`, and the referee those `unseen` by them."""

    fog: bool
    enemy_stats: EnemyStats
    in_sight: tuple[Run, ...]
    unseen: tuple[Run, ...]
    markers: tuple[Marker, ...]


def overlay(state: Scene, party: bool) -> Overlay:
    unseen: tuple[Run, ...] = ()
    if state.board and state.fog and not party:
        remembered = Board.of(memory(state))
        unseen = tuple(runs(remembered, remembered.area_of(Terrain.UNSEEN)))
    return Overlay(state.fog, state.enemy_stats, state.in_sight, unseen, state.markers)
