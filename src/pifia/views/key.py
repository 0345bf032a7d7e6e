"""A scene's rooms and triggers on the referee's screen."""

from typing import Any

from msgspec import Struct

from pifia.board.fixtures import Doorway
from pifia.board.geometry import Square
from pifia.board.squares import Terrain
from pifia.core.errors import PifiaError
from pifia.core.random import SeededTable
from pifia.core.text import Name, Prose
from pifia.i18n.narration import as_text, reason, tell, why_refused
from pifia.i18n.words import Words
from pifia.tabletop.figures.sides import HEROES
from pifia.tabletop.key.model import WAITING, Room, RoomMonsters, Status, Trigger, TriggerCondition
from pifia.tabletop.key.noticing import with_status
from pifia.tabletop.key.rooms import find_room, has_sleepers, occupants
from pifia.tabletop.key.treasure import as_spoils
from pifia.tabletop.state import CampaignState

_GLIMPSE = 120


class RoomMark(Struct, frozen=True):
    """`asleep` counts the monsters that it lists, until they are woken."""

    number: int
    name: str
    at: Square | None
    to: Square | None
    entered: int
    asleep: int


class RoomLine(Struct, frozen=True):
    """In the list of a scene's rooms. It has the `monsters` and `treasure` that are still there."""

    number: int
    name: str
    glimpse: str
    entered: bool
    monsters: int
    treasure: bool


class RoomCard(Struct, frozen=True):
    """`spoils` is its treasure as the log will tell it, and `treasure` as it was typed, if it was.

    `occupants` are the enemies that already stand in it.
    """

    number: int
    name: str
    at: Square | None
    to: Square | None
    read_aloud: str
    private: str
    treasure: str
    spoils: str
    monsters: tuple[RoomMonsters, ...]
    occupants: list[str]
    entered: bool
    shown: bool
    woken: bool
    can_wake: bool
    looted: bool
    safe: bool


class TriggerCard(Struct, frozen=True):
    scene: str
    name: str
    when: TriggerCondition
    then: tuple[dict[str, Any], ...]
    ask: bool
    status: Status
    problem: str


class SceneKey(Struct, frozen=True):
    """After its rooms and triggers, what a trigger can name. `hidden` are squares to reveal."""

    rooms: list[RoomLine]
    triggers: list[TriggerCard]
    figures: list[str]
    reserves: list[str]
    doors: list[Doorway]
    hidden: list[Square]


class WhichRoom(Struct):
    room: Name


class TypedTreasure(Struct):
    treasure: Prose


def _asleep(room: Room) -> int:
    return 0 if room.woken else sum(each.count for each in room.monsters)


def room_marks(state: CampaignState) -> list[RoomMark]:
    rooms = state.scene.rooms
    return [RoomMark(e.number, e.name, e.at, e.to, e.entered, _asleep(e)) for e in rooms]


def count_waiting(state: CampaignState) -> int:
    return sum(1 for _ in with_status(state, *WAITING))


def spoils_in_words(state: CampaignState, words: Words, treasure: Any) -> str:
    table = SeededTable(0, after := state.copy())
    try:
        as_spoils(state, treasure).run(table, after)
    except PifiaError as error:
        return reason(words, error)
    return as_text(tell(words, table.facts))


def room_card(state: CampaignState, words: Words, asked: WhichRoom) -> RoomCard:
    room = find_room(state, asked.room)
    return RoomCard(
        *(room.number, room.name, room.at, room.to, room.read_aloud, room.private),
        treasure=room.treasure if isinstance(room.treasure, str) else "",
        spoils=spoils_in_words(state, words, room.treasure) if room.treasure else "",
        monsters=room.monsters,
        occupants=[each.name for each in occupants(state, room)],
        entered=bool(room.entered),
        shown=bool(room.page),
        woken=room.woken,
        can_wake=has_sleepers(state, room),
        looted=room.looted,
        safe=room.safe,
    )


def _trigger_card(words: Words, scene: str, each: Trigger) -> TriggerCard:
    problem = why_refused(words, each.problem) if each.problem else ""
    return TriggerCard(scene, each.name, each.when, each.then, each.ask, each.status, problem)


def scene_key(state: CampaignState, words: Words) -> SceneKey:
    scene, board, here = state.scene, state.board, state.here()
    foes = [e.at for e in here if e.fighting and state.hostile(HEROES, e.side)]
    rooms = [
        RoomLine(
            each.number,
            each.name,
            (each.read_aloud or each.private)[:_GLIMPSE],
            bool(each.entered),
            sum(map(each.holds, foes)) + _asleep(each),
            bool(each.treasure) and not each.looted,
        )
        for each in scene.rooms
    ]
    asleep = (e.sheet for room in scene.rooms if not room.woken for e in room.monsters)
    doors: list[Doorway] = []
    hidden = [e.at for e in scene.markers if e.hidden] + [
        each.at for each in scene.exits if each.hidden and each.at
    ]
    if board:
        kinds = (Terrain.CLOSED_DOOR, Terrain.OPEN_DOOR, Terrain.SECRET_DOOR)
        doors += sorted(at for kind in kinds for at in board.squares_in(board.area_of(kind)))
        doors += [each.ends for each in board.segments if each.kind in kinds]
        hidden += board.squares_in(board.area_of(Terrain.SECRET_DOOR))
    return SceneKey(
        rooms,
        [_trigger_card(words, scene.name, each) for each in scene.triggers],
        list(dict.fromkeys([*(e.name for e in sorted(here, key=_is_hero)), *asleep])),
        list(dict.fromkeys(each.group for each in here if each.presence == "reserve")),
        doors,
        sorted(set(hidden)),
    )


def _is_hero(figure: Any) -> bool:
    return bool(figure.side == HEROES)


def waiting(state: CampaignState, words: Words) -> list[TriggerCard]:
    return [_trigger_card(words, scene.name, each) for scene, each in with_status(state, *WAITING)]


def treasure_reading(state: CampaignState, words: Words, asked: TypedTreasure) -> str:
    return spoils_in_words(state, words, asked.treasure)
