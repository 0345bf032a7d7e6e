"""Where the party is and has been, and what it remembers of the scenes that it has left."""

import zlib
from collections import Counter
from collections.abc import Collection
from typing import Any

from msgspec.structs import replace

from pifia.board.squares import Terrain
from pifia.core.game import Fact
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.tabletop.figures.sides import HEROES
from pifia.tabletop.scenes.scene import NOWHERE, Exit, StoredScene
from pifia.tabletop.state import CampaignState, K
from pifia.tabletop.visibility import fog


class PartyFollowed(Fact[CampaignState], frozen=True, tag="party_followed"):
    """The scene that the TV is `shown` from now on, and those that are newly `entered`."""

    audience = Audience.REFEREE
    silent = True
    shown: int
    entered: tuple[int, ...]

    def apply(self, state: CampaignState) -> None:
        state.shown, state.entered = self.shown, state.entered + self.entered


def party_by_scene(state: CampaignState) -> Counter[int]:
    party = (each for each in state.figures.values() if each.side == HEROES and each.present)
    return Counter(map(state.scene_of, party))


def watched(state: CampaignState) -> list[int]:
    """The scenes that the players see as they are now, the TV's first."""
    return list(dict.fromkeys([state.shown, *(party_by_scene(state) if state.others else ())]))


def follow_the_party(table: Table, state: CampaignState) -> None:
    """The TV shows the scene that holds most of the party, and in a tie stays where it is."""
    if not state.others and state.shown == state.scene.id:
        return
    party = party_by_scene(state)
    shown = max([state.shown, *party], key=party.__getitem__)
    entered = tuple(each for each in party if each not in state.entered)
    if entered or shown != state.shown:
        table.record(PartyFollowed(shown, entered))


def public_id(name: str) -> int:
    """Real ids count figures and scenes as they came, and a gap would betray a hidden one."""
    return zlib.crc32(name.encode())


def copy_ground(state: CampaignState, known: CampaignState, named: Collection[int]) -> None:
    """What the players remember of the scene in hand. They know the `named` scenes."""
    scene, twin = state.scene, known.scene
    twin.id, twin.name = public_id(scene.name), scene.name
    twin.look, twin.picture = scene.look, scene.picture
    twin.board = board = fog.known_board(state)
    if board:
        shown = (marker.as_seen() for marker in scene.markers if not marker.hidden)
        twin.markers = tuple(each for each in shown if board.terrain(each.at) != Terrain.UNSEEN)

    def is_known(way: Exit) -> bool:
        return not (way.hidden or (board and way.at and board.terrain(way.at) == Terrain.UNSEEN))

    def as_known(way: Exit) -> Exit:
        there = state.scene_numbered(way.to) if way.to is not None and way.to in named else None
        return replace(way, to=there and public_id(there.name), arrive=None)

    # In an order of their own, since the real one tells which the referee last changed.
    twin.exits = tuple(
        sorted(map(as_known, filter(is_known, scene.exits)), key=lambda e: str(e.key))
    )


def remembered(state: K, stored: StoredScene[Any, Any]) -> StoredScene[Any, Any]:
    """A scene that nobody is in, worked out once for as long as it does not change."""
    if state.fog not in stored.as_remembered:
        known = type(state)()
        copy_ground(type(state)(scene=stored.scene, fog=state.fog), known, ())
        stored.as_remembered[state.fog] = StoredScene(known.scene)
    return stored.as_remembered[state.fog]


def seat_scene(known: CampaignState, own: Collection[str]) -> int:
    """Where the first of a seat's figures is, or else the party's scene."""
    figures = (known.figures[name] for name in own if name in known.figures)
    scenes = (known.scene_of(each) for each in figures if each.present)
    return next((each for each in scenes if each != NOWHERE), known.scene.id)
