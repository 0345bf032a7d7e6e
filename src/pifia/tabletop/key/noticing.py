"""After every action: which rooms a hero has entered, and which triggers have been set off."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from pifia.board.geometry import Place, Square, distance
from pifia.core.game import Fact, GameState
from pifia.core.random import SeededTable
from pifia.core.table import Table
from pifia.core.text import fold
from pifia.tabletop import named
from pifia.tabletop.figures.meeting import scenes_of_the_fight
from pifia.tabletop.figures.sides import HEROES
from pifia.tabletop.key.model import Room, Status, Trigger
from pifia.tabletop.key.rooms import RoomEntered, inside
from pifia.tabletop.key.triggers import TriggerMarked
from pifia.tabletop.scenes.acting import acting_in, facts_by_scene
from pifia.tabletop.scenes.locks import square_of
from pifia.tabletop.scenes.scene import Scene
from pifia.tabletop.state import CampaignState, DoorMoved, DoorSwung
from pifia.tabletop.variant import variant_of


def with_status(state: GameState, *wanted: Status) -> Iterator[tuple[Scene, Trigger]]:
    """Of every scene."""
    if isinstance(state, CampaignState):
        stored = state.others.values()
        keyed = [each.scene for each in stored if not each.trigger_statuses.isdisjoint(wanted)]
        for scene in sorted([state.scene, *keyed], key=lambda each: each.id):
            yield from ((scene, each) for each in scene.triggers if each.status in wanted)


def hold_the_due(table: Table, state: GameState) -> None:
    """Those that were about to fire ask the referee instead."""
    for scene, trigger in list(with_status(state, "due")):
        assert isinstance(state, CampaignState)
        with acting_in(table, state, scene.id):
            table.record(TriggerMarked(trigger.name, "asking", trigger.by))


def notice(table: Table, before: GameState, state: GameState, actor: str = "") -> None:
    """The table holds the facts that have led from `before` to `state`, by that `actor`'s deed."""
    if not (isinstance(state, CampaignState) and isinstance(before, CampaignState)):
        return
    facts = facts_by_scene(state, table.facts)
    party = (state.scene_of(each) for each in state.figures.values() if each.side == HEROES)
    fallen = _fallen(before, state, facts)
    watching = [s.id for s, each in with_status(state, "armed") if each.when.out] if fallen else []
    for number in dict.fromkeys([*facts, *party, *scenes_of_the_fight(state), *watching]):
        scene = state.scene_numbered(number) if state.has_scene(number) else None
        if scene and (scene.rooms or scene.triggers):
            happened = _Happened(before, state.at(number), facts.get(number, ()), actor, fallen)
            if found := list(happened.noticed()):
                with acting_in(table, state, number):
                    for fact in found:
                        table.record(fact)


def what_is_watched(state: CampaignState) -> object:
    """While this stays equal, a fight in the scene in hand sets off nothing new."""
    scene, is_out = state.scene, variant_of(state).is_out
    armed = [each.when for each in scene.triggers if each.status == "armed"]
    watched: list[object] = [scene.triggers]
    figures = state.figures.values()
    if any(each.out for each in armed):
        watched.append([each.name for each in figures if is_out(each)])
    if any(each.enters for each in armed):
        watched += scene.rooms, [each.at for each in figures if each.side == HEROES]
    if any(each.opens for each in armed):
        watched.append(state.board)
    if state.fight and state.fight.round in [each.round for each in armed]:
        watched += state.fight.round, scene.rooms, [(e.at, e.in_fight) for e in figures]
    return watched


def _fallen(before: CampaignState, state: CampaignState, scenes: Iterable[int]) -> list[Any]:
    """Those who are out now and were not, at hand or in the scenes where something happened."""
    is_out, stored = variant_of(state).is_out, (state.others.get(each) for each in scenes)
    figures = [*state.figures.values(), *(e for each in stored if each for e in each.figures)]
    down = ((each, before.locate(each.name)) for each in figures if is_out(each))
    return [each for each, was in down if was and not is_out(was[1])]


def notice_at_the_start(table: SeededTable, state: GameState) -> None:
    """A campaign that begins in a room has entered it."""
    notice(table, type(state)(), state)
    hold_the_due(table, state)


def _holds_any(room: Room, squares: Sequence[Square]) -> bool:
    """The squares are sorted, so those in the room's columns lie together."""
    if not (room.at and room.to):
        return False
    near = squares[bisect_left(squares, room.at) : bisect_right(squares, room.to)]
    return any(map(room.holds, near))


class _Happened:
    """What an action did in the scene that `state` has in hand."""

    def __init__(
        self,
        before: CampaignState,
        state: CampaignState,
        facts: Sequence[Fact[Any]],
        actor: str,
        fallen: Sequence[Any],
    ) -> None:
        self._before, self._state, self._facts, self._fallen = before, state, facts, fallen
        self._rooms = {each.name: each for each in state.scene.rooms}
        self._actor, self._variant = state.locate(actor) if actor else None, variant_of(state)
        heroes = [each for each in state.figures.values() if each.side == HEROES]
        places = {each.id: state.place(each) for each in heroes}
        trodden = {key: set(at.squares()) if at else set() for key, at in places.items()}
        ids = {each.name: each.id for each in heroes}
        for who, squares in filter(None, map(self._variant.steps, facts)):
            trodden.get(ids.get(who, 0), set()).update(squares)
        self._trodden = {hero: sorted(squares) for hero, squares in trodden.items() if squares}
        self._anyones = sorted(set[Square]().union(*trodden.values()))

    def noticed(self) -> Iterator[Fact[CampaignState]]:
        scene = self._state.scene
        for room in scene.rooms:
            if not room.entered and self._visitors(room):
                yield RoomEntered(room.number, room.name)
        for trigger in scene.triggers:
            if trigger.status == "armed" and (by := self._cause(trigger)) is not None:
                yield TriggerMarked(trigger.name, "asking" if trigger.ask else "due", by)

    def _visitors(self, room: Room) -> list[int]:
        if not _holds_any(room, self._anyones):
            return []
        return [hero for hero, squares in self._trodden.items() if _holds_any(room, squares)]

    def _cause(self, trigger: Trigger) -> int | None:
        """The id of whoever set it off, 0 for nobody in particular, or None if nothing did."""
        when, actor = trigger.when, self._actor[1].id if self._actor else 0
        if when.enters:
            return self._entering(when.enters)
        if when.round:
            return 0 if self._is_round(when.round, when.room) else None
        if when.out:
            return actor if self._fell(trigger) else None
        return actor or self._nearest_hero(when.opens) if self._opened(when.opens) else None

    def _nearest_hero(self, door: tuple[int, ...]) -> int:
        """A referee often opens a door for the party without saying who."""
        at, state = Place(*square_of(door)), self._state
        places = ((e.id, state.place(e)) for e in state.here() if e.side == HEROES and e.fighting)
        return min(((distance(at, p), hero) for hero, p in places if p), default=(0, 0))[1]

    def _entering(self, name: str) -> int | None:
        if (room := self._rooms.get(name)) is None:
            return None
        here, declared = self._state.scene.id, RoomEntered(room.number, room.name)
        newcomers = self._visitors(room)
        if newcomers and self._before.has_scene(here):
            was = self._before.at(here)
            # As it lay then, if the map has been resized since.
            stayed = inside(was, named.called(was.scene.rooms, name) or room)
            newcomers = [each for each in newcomers if each not in {e.id for e in stayed}]
        return next(iter(newcomers), 0 if declared in self._facts else None)

    def _is_round(self, number: int, name: str) -> bool:
        state = self._state
        if not (state.fight and state.fight.round == number):
            return False
        room = self._rooms.get(name)
        if room and not room.at:
            return 0 < room.entered == max(each.entered for each in state.scene.rooms)
        return any(e.in_fight for e in (inside(state, room) if room else state.here()))

    def _fell(self, trigger: Trigger) -> bool:
        if trigger.figure:
            return any(each.id == trigger.figure for each in self._fallen)
        return any(fold(each.name) == fold(trigger.when.out) for each in self._fallen)

    def _opened(self, door: tuple[int, ...]) -> bool:
        return any(
            (isinstance(fact, DoorMoved) and fact.open and fact.at == door)
            or (isinstance(fact, DoorSwung) and fact.door.kind == "/" and fact.door.ends == door)
            for fact in self._facts
        )
