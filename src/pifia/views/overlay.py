"""What lies over the board in either game: fog, traps, notes, segments and a picture."""

from msgspec import Struct

from pifia.board.fixtures import NO_FIXTURES, Fixtures
from pifia.board.geometry import Square
from pifia.board.picture import Picture
from pifia.board.segments import Segment
from pifia.board.squares import Board, Terrain
from pifia.tabletop.scenes.scene import Look, Marker, Run
from pifia.tabletop.state import CampaignState, EnemyStats
from pifia.tabletop.visibility.fog import memory, runs


class Overlay(Struct, frozen=True):
    """The players get the squares `in_sight`, and the referee those `unseen` by them."""

    fog: bool
    enemy_stats: EnemyStats
    in_sight: tuple[Run, ...]
    unseen: tuple[Run, ...]
    markers: tuple[Marker, ...]
    segments: tuple[Segment, ...]
    picture: Picture | None
    fixtures: Fixtures
    look: Look
    entry: Square | None


def overlay(state: CampaignState, party: bool) -> Overlay:
    unseen: tuple[Run, ...] = ()
    if state.board and state.fog and not party:
        remembered = Board.of(memory(state))
        unseen = tuple(runs(remembered, remembered.area_of(Terrain.UNSEEN)))
    segments, picture = (state.board.segments, state.board.picture) if state.board else ((), None)
    fixtures = state.board.fixtures if state.board else NO_FIXTURES
    drawn = (
        state.markers,
        segments,
        picture,
        fixtures,
        state.scene.look,
        None if party else state.entry,
    )
    return Overlay(state.fog, state.enemy_stats, state.in_sight, unseen, *drawn)
