"""The scenes as a viewer knows them: the one on screen, and an overview of all."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec import Struct

from pifia.board.geometry import Square
from pifia.core.game import GameState
from pifia.core.text import Name, fold
from pifia.i18n.words import Words
from pifia.tabletop.figures.sides import HEROES, NEUTRAL
from pifia.tabletop.scenes.exits import way_back
from pifia.tabletop.scenes.scene import Exit, Look, Scene
from pifia.tabletop.scenes.travel import within_reach
from pifia.tabletop.state import CampaignState
from pifia.views import key, quests

_THUMBNAIL_SIDE = 64


class ExitCard(Struct, frozen=True):
    """`to` is empty if the viewer knows of no destination. `near` are those who could take it."""

    at: Square | None
    name: str
    to: str
    arrive: Square | None
    hidden: bool
    one_way: bool
    near: list[str]


class SceneView(Struct, frozen=True):
    """`party` gives the scene of each of the party, and `members` of each who is in the fight.

    `unmet` are those in this scene who have not joined the fight, and `triggers` counts those of
    any scene that wait for the referee. `quests` are those under way that list this scene.
    """

    name: str
    picture: str
    exits: list[ExitCard]
    scenes: list[str]
    party: dict[str, str]
    members: dict[str, str]
    unmet: list[str]
    rooms: list[key.RoomMark]
    triggers: int
    quests: list[str]


class Side(Struct, frozen=True):
    key: str
    name: str
    hostile_to: list[str]


class OccupantCard(Struct, frozen=True):
    name: str
    side: str
    at: Square | None
    present: bool
    able: bool


class SceneCard(Struct, frozen=True):
    """`rows` is its map, if that is small enough to show on a card."""

    name: str
    look: Look
    picture: str
    size: Square | None
    rows: tuple[str, ...] | None
    figures: list[OccupantCard]
    exits: list[Square]
    leads_to: list[str]
    waiting_exits: int
    entered: bool
    shown: bool


class WhichScene(Struct):
    name: Name


class SceneMap(Struct, frozen=True):
    name: str
    look: Look
    rows: tuple[str, ...] | None
    exits: list[Square]


def _name(state: CampaignState, scene: int | None) -> str:
    return state.scene_numbered(scene).name if scene is not None and state.has_scene(scene) else ""


def _exit_card(state: CampaignState, way: Exit) -> ExitCard:
    able = [each for each in state.figures.values() if each.fighting]
    near = [each.name for each in within_reach(state, way, able)]
    one_way = way.to is not None and way_back(state, state.scene.id, way) is None
    return ExitCard(way.at, way.name, _name(state, way.to), way.arrive, way.hidden, one_way, near)


def scene_view(state: CampaignState, party: bool) -> SceneView:
    names = [each.name for each in state.scenes() if each.name]
    figures = state.figures.values()

    def where(some: Iterable[Any]) -> dict[str, str]:
        return {each.name: _name(state, state.scene_of(each)) for each in some}

    return SceneView(
        state.scene.name,
        state.scene.picture,
        [_exit_card(state, each) for each in state.scene.exits],
        sorted(names, key=fold) if party else names,
        where(each for each in figures if each.side == HEROES and each.present),
        where(each for each in figures if state.fight and each.in_fight),
        [each.name for each in figures if each.unmet and each.fighting and each.side != NEUTRAL],
        key.room_marks(state),
        key.count_waiting(state),
        quests.at_hand(state),
    )


def side_cards(state: CampaignState, words: Words, sides: Sequence[str]) -> list[Side]:
    return [
        Side(side, words.name("side", side), [each for each in sides if state.hostile(side, each)])
        for side in sides
    ]


def _occupant(figure: Any) -> OccupantCard:
    at = figure.elsewhere.at if figure.elsewhere else figure.at
    return OccupantCard(figure.name, figure.side, at, figure.present, figure.able)


def _card(state: CampaignState, scene: Scene, figures: list[Any]) -> SceneCard:
    board = scene.board
    small = board and not board.picture and max(board.width, board.height) <= _THUMBNAIL_SIDE
    leads_to = (_name(state, each.to) for each in scene.exits if each.to is not None)
    return SceneCard(
        scene.name,
        scene.look,
        scene.picture,
        (board.width, board.height) if board else None,
        board.rows if board and small else None,
        list(map(_occupant, figures)),
        [each.at for each in scene.exits if each.at],
        list(dict.fromkeys(leads_to)),
        sum(each.to is None for each in scene.exits),
        scene.id in state.entered,
        scene.id == state.shown,
    )


def overview(state: CampaignState, words: Words) -> list[SceneCard]:
    figures: dict[int, list[Any]] = {}
    for figure in state.everyone():
        figures.setdefault(state.scene_of(figure), []).append(figure)
    return [_card(state, each, figures.get(each.id, [])) for each in state.scenes()]


def scene_map(state: CampaignState, words: Words, asked: WhichScene) -> SceneMap:
    scene = state.scene_called(asked.name)
    rows = scene.board.rows if scene.board else None
    return SceneMap(scene.name, scene.look, rows, [each.at for each in scene.exits if each.at])


def asked_about(state: GameState, asked: object) -> GameState:
    """A query about a figure is answered in that figure's scene."""
    who = asked.get("who") if isinstance(asked, Mapping) else None
    name = who[0] if isinstance(who, list) and who else who
    if isinstance(state, CampaignState) and state.others and isinstance(name, str):
        found = state.locate(name)
        if found and state.has_scene(found[0]):
            return state.at(found[0])
    return state


def with_every_scene(state: CampaignState, summarised: Any) -> dict[str, object]:
    """A game's summary, with the figures of every scene, each as it stands in its own."""
    whole: dict[str, object] = summarised(state)
    figures: dict[int, tuple[str, object]] = {}
    for scene in state.scenes():
        there = state.at(scene.id)
        standing = (whole if there is state else summarised(there))["figures"]
        assert isinstance(standing, dict)
        figures |= {e.id: (e.name, standing[e.name] | {"scene": scene.name}) for e in there.here()}
    names = [each.name for each in state.scenes()]
    ordered = dict(figures[number] for number in sorted(figures))
    return whole | {"figures": ordered, "scene": state.scene.name, "scenes": names}
