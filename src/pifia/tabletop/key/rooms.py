"""Numbered rooms, and what the referee does with one: show its text, wake it, hand out treasure."""

import re
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import replace

from pifia.board.geometry import Place, Square, distance
from pifia.board.squares import GROUND
from pifia.core import limits
from pifia.core.errors import BadInput, Refusal
from pifia.core.game import Command, Fact, Scope, SeatNames
from pifia.core.memory import once_each
from pifia.core.reading import as_plain
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.core.text import Label, Language, Name, Prose, fold, unused_name
from pifia.tabletop import named
from pifia.tabletop.figures.hiding import Revealed
from pifia.tabletop.figures.meeting import FightJoined
from pifia.tabletop.figures.sides import HEROES
from pifia.tabletop.journal.pages import Show, WritePage, pages_of
from pifia.tabletop.key.model import Room, RoomMonsters, Trigger
from pifia.tabletop.key.treasure import as_spoils
from pifia.tabletop.library.entries import BaseHomebrew, FigureGroup
from pifia.tabletop.state import CampaignState
from pifia.tabletop.variant import variant_of
from pifia.tabletop.visibility.fog import rectangle, require_on_board

_COUNTED = re.compile(r"([0-9]{1,9})(?: ?[x×])? +(.+)")


class RoomFact(Fact[CampaignState], frozen=True):
    audience = Audience.REFEREE
    rule = "key"
    number: int
    name: str

    def change(self, state: CampaignState, **changes: Any) -> None:
        rooms = state.scene.rooms
        state.scene.rooms = tuple(
            replace(e, **changes) if e.name == self.name else e for e in rooms
        )


class RoomSet(Fact[CampaignState], frozen=True, tag="room_set"):
    """Triggers follow a change of name."""

    audience = Audience.REFEREE
    rule = "key"
    room: Room
    replaces: str

    def apply(self, state: CampaignState) -> None:
        scene = state.scene
        rooms = named.with_entry(scene.rooms, self.room, self.replaces)
        scene.rooms = tuple(sorted(rooms, key=lambda each: each.number))
        if self.replaces not in ("", self.room.name):
            scene.triggers = tuple(map(self._followed, scene.triggers))

    def _followed(self, trigger: Trigger) -> Trigger:
        def now(name: Any) -> Any:
            return self.room.name if fold(str(name)) == fold(self.replaces) else name

        when = replace(trigger.when, enters=now(trigger.when.enters), room=now(trigger.when.room))
        then = tuple(
            each | {"room": now(each["room"])}
            if "room" in each and not each.get("in_scene")
            else each
            for each in trigger.then
        )
        return replace(trigger, when=when, then=then)


class RoomRemoved(RoomFact, frozen=True, tag="room_removed"):
    def apply(self, state: CampaignState) -> None:
        state.scene.rooms = named.without(state.scene.rooms, self.name)


class RoomEntered(RoomFact, frozen=True, tag="room_entered"):
    def apply(self, state: CampaignState) -> None:
        latest = max((each.entered for each in state.scene.rooms), default=0)
        self.change(state, entered=latest + 1)


class RoomShown(RoomFact, frozen=True, tag="room_shown"):
    silent = True
    page: str

    def apply(self, state: CampaignState) -> None:
        self.change(state, page=self.page)


class RoomWoken(RoomFact, frozen=True, tag="room_woken"):
    def apply(self, state: CampaignState) -> None:
        self.change(state, woken=True)


class RoomLooted(RoomFact, frozen=True, tag="room_looted"):
    def apply(self, state: CampaignState) -> None:
        self.change(state, looted=True)


def find_room(state: CampaignState, word: str) -> Room:
    """By its name, or else by its number."""
    rooms = state.scene.rooms
    numbered = next((each for each in rooms if str(each.number) == word), None)
    return named.called(rooms, word) or numbered or named.find(rooms, word, "room")


def inside(state: CampaignState, room: Room) -> list[Any]:
    """The figures that stand in it."""
    places = ((each, state.place(each)) for each in state.here())
    return [each for each, place in places if place and any(map(room.holds, place.squares()))]


def occupants(state: CampaignState, room: Room) -> list[Any]:
    """The heroes' enemies that stand in it and can fight."""
    return [e for e in inside(state, room) if e.fighting and state.hostile(HEROES, e.side)]


def has_sleepers(state: CampaignState, room: Room) -> bool:
    """Whether waking it would change anything."""
    listed = bool(room.monsters) and not room.woken
    return listed or any(e.hidden or (state.fight and e.unmet) for e in occupants(state, room))


def figure_group(state: CampaignState, monsters: RoomMonsters, at: Square | None = None) -> Any:
    group = _read_group(state.homebrew, type(state), state.language, replace(monsters, at=None))
    return replace(group, at=monsters.at or at, facing=None)


@once_each
def _read_group(
    own: BaseHomebrew, kind: type[CampaignState], language: Language, monsters: RoomMonsters
) -> Any:
    """A forecast wakes the same room for every one of its fights."""
    variant = variant_of(state := kind(homebrew=own, language=language))
    written = {"sheet": monsters.sheet, "count": monsters.count, "side": monsters.side}
    return variant.reader(state).read(written, variant.own(FigureGroup))


def gathering_place(state: CampaignState, room: Room) -> Square | None:
    """Its middle; or, with heroes inside, the ground that is farthest from them."""
    if not (state.board and room.at and room.to):
        return None
    board, standing = state.board, inside(state, room)
    taken = {each.at for each in standing}
    free = [e for e in room.squares() if board.terrain(e) in GROUND and e not in taken]
    x, y = (room.at[0] + room.to[0]) / 2, (room.at[1] + room.to[1]) / 2
    hero = next((Place(*each.at) for each in standing if each.side == HEROES), None)

    def merit(at: Square) -> tuple[int, float]:
        return distance(hero, Place(*at)) if hero else 0, -abs(at[0] - x) - abs(at[1] - y)

    return max(free, key=merit, default=None)


def _listed(state: CampaignState, written: RoomMonsters | str, number: int) -> RoomMonsters:
    try:
        if isinstance(written, str):
            counted = _COUNTED.fullmatch(written)
            fields = {"sheet": counted[2], "count": counted[1]} if counted else {"sheet": written}
            written = variant_of(state).reader(state).read(fields, RoomMonsters)
        if written.at:
            require_on_board(state, written.at)
        return replace(written, sheet=figure_group(state, written).sheet.name)
    except BadInput as error:
        error.field = f"monsters[{number}]"
        raise


class SetRoom(Command[CampaignState], frozen=True, tag="room"):
    """Makes one, or changes what is given of its namesake or of the one that it `replaces`.

    A monster is `3 Orco`, or its `sheet`, `count`, `side` and `at`. New monsters can be woken
    again, and new treasure taken again.
    """

    scope = Scope.ASIDE
    name: Name
    at: Square | None = None
    to: Square | None = None
    read_aloud: Prose | None = None
    private: Prose | None = None
    treasure: object = None
    monsters: (
        Annotated[tuple[RoomMonsters | Name, ...], Meta(max_length=limits.ROOM_GROUPS)] | None
    ) = None
    number: Annotated[int, Meta(ge=1, le=limits.POOL)] | None = None
    replaces: Label = ""
    fresh: bool = False
    safe: bool | None = None

    def _corners(self, state: CampaignState, room: Room) -> Room:
        if not self.at:
            if self.to:
                raise BadInput("missing_keys", keys=["at"], count=1)
            return room
        at, to = rectangle(state, self.at, self.to)
        return replace(room, at=at, to=to)

    def _treasure(self, state: CampaignState) -> str | dict[str, Any]:
        reader, written = variant_of(state).reader(state), self.treasure
        if isinstance(written, dict):
            fields: dict[str, Any] = as_plain(written)
            as_spoils(state, fields)
            return fields or ""
        lines = reader.read(written, tuple[Prose, ...], "treasure")
        text = reader.read("\n".join(lines), Prose, "treasure")
        as_spoils(state, text)
        return str(text)

    def run(self, table: Table, state: CampaignState) -> None:
        rooms = state.scene.rooms
        replaces = named.place_for(
            rooms, self.name, self.replaces, "room", limits.ROOMS, self.fresh
        )
        last = max((each.number for each in rooms), default=0)
        old = named.called(rooms, replaces) or Room(last + 1, self.name)
        room = replace(
            self._corners(state, old),
            name=self.name,
            number=self.number or old.number,
            read_aloud=old.read_aloud if self.read_aloud is None else self.read_aloud,
            private=old.private if self.private is None else self.private,
            safe=old.safe if self.safe is None else self.safe,
        )
        for other in rooms:
            if other.number == room.number and other is not old:
                raise BadInput("room_number_taken", number=room.number, name=other.name)
        if self.treasure is not None and (treasure := self._treasure(state)) != old.treasure:
            room = replace(room, treasure=treasure, looted=False)
        if self.monsters is not None:
            listed = tuple(_listed(state, each, n) for n, each in enumerate(self.monsters, 1))
            room = replace(room, monsters=listed, woken=old.woken and listed == old.monsters)
        table.record(RoomSet(room, replaces))


class RoomCommand(Command[CampaignState], frozen=True):
    """`room` is its name or its number."""

    room: Name


class RemoveRoom(RoomCommand, frozen=True, tag="remove_room"):
    scope = Scope.ASIDE

    def validate(self, state: CampaignState) -> None:
        room = find_room(state, self.room)
        for trigger in state.scene.triggers:
            if trigger.status == "armed" and room.name in (trigger.when.enters, trigger.when.room):
                raise Refusal("room_has_trigger", name=room.name, trigger=trigger.name)

    def run(self, table: Table, state: CampaignState) -> None:
        room = find_room(state, self.room)
        table.record(RoomRemoved(room.number, room.name))


class EnterRoom(RoomCommand, frozen=True, tag="enter_room"):
    """The referee says that the party is in it, as a group with no board must."""

    scope = Scope.ASIDE

    def run(self, table: Table, state: CampaignState) -> None:
        room = find_room(state, self.room)
        table.record(RoomEntered(room.number, room.name))


class ShowRoom(RoomCommand, frozen=True, tag="show_room"):
    """Its read-aloud text becomes a page with the room's name, which opens on their screens."""

    scope = Scope.ASIDE
    to: SeatNames | None = None

    def validate(self, state: CampaignState) -> None:
        if not (room := find_room(state, self.room)).read_aloud:
            raise Refusal("nothing_to_read", name=room.name)

    def run(self, table: Table, state: CampaignState) -> None:
        room, pages = find_room(state, self.room), pages_of(state, 0)
        old = named.called(pages, room.page)
        # A number after the name would tell the players of a page that they have not seen.
        wanted = room.name
        if named.called(pages, wanted):
            wanted = f"{room.name} · {state.scene.name}"[: limits.NAME_LENGTH]
        name = old.name if old else unused_name(wanted, (each.name for each in pages))
        if not old or old.text != room.read_aloud:
            WritePage(name, room.read_aloud).run(table, state)
        Show(name, self.to).run(table, state)
        table.record(RoomShown(room.number, room.name, name))


class WakeRoom(RoomCommand, frozen=True, tag="wake_room"):
    """Its listed monsters take their places, and those that stand in it stop hiding.

    If there is a fight, they all join it.
    """

    def validate(self, state: CampaignState) -> None:
        if not has_sleepers(state, room := find_room(state, self.room)):
            raise Refusal("nobody_to_wake", name=room.name)

    def run(self, table: Table, state: CampaignState) -> None:
        room, variant, before = find_room(state, self.room), variant_of(state), set(state.figures)
        table.record(RoomWoken(room.number, room.name))
        woken = occupants(state, room)
        for monsters in () if room.woken else sorted(room.monsters, key=lambda e: e.at is None):
            variant.bring_in(
                table, state, figure_group(state, monsters, gathering_place(state, room))
            )
        for figure in woken + [each for each in state.here() if each.name not in before]:
            if figure.hidden:
                table.record(Revealed(figure.name))
            if state.fight and figure.unmet:
                table.record(FightJoined(figure.name, figure.fighting))
        variant.settle(table, state)


class LootRoom(RoomCommand, frozen=True, tag="loot_room"):
    """Its treasure goes to the spoils."""

    def validate(self, state: CampaignState) -> None:
        room = find_room(state, self.room)
        if room.looted or not room.treasure:
            raise Refusal("no_treasure", name=room.name)

    def run(self, table: Table, state: CampaignState) -> None:
        room = find_room(state, self.room)
        table.record(RoomLooted(room.number, room.name))
        as_spoils(state, room.treasure).run(table, state)
