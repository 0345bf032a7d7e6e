"""What a referee would do next, the most pressing first. The rules may still refuse any of it."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from pifia.board.geometry import Place, distance
from pifia.board.squares import Area
from pifia.core.game import game_of
from pifia.core.text import fold
from pifia.i18n.words import Words
from pifia.refereeing.conduct import (
    Commands,
    Conduct,
    RecentActions,
    names,
    party_here,
    squares_apart,
)
from pifia.tabletop.figures.sides import HEROES
from pifia.tabletop.key.model import WAITING, Room
from pifia.tabletop.key.noticing import with_status
from pifia.tabletop.key.rooms import gathering_place, has_sleepers, inside, occupants
from pifia.tabletop.state import CampaignState

# A room is described to a hero who looks into it from this near, as from its doorway.
DOORWAY_SQUARES = 2
# Those who lie hidden outside any room spring out at a hero who comes this near.
AMBUSH_SQUARES = 2


def triggers(state: CampaignState, *, at_peace: bool = False) -> Iterator[Commands]:
    """The answer to one that asks is yes, but one that would end a quest waits for peace.

    One that not even an override lets through is dropped.
    """
    for scene, trigger in with_status(state, *WAITING):
        if not at_peace and any(each["do"] == "end_quest" for each in trigger.then):
            continue
        which: dict[str, object] = {"name": trigger.name, "in_scene": scene.name}
        firing = {"do": "fire_trigger", "virtual": True, **which}
        if trigger.status != "refused":
            yield [firing]
        yield [firing | {"force": True}]
        yield [{"do": "dismiss_trigger", **which}]


def beaten_but_not_out(state: CampaignState, conduct: Conduct[Any]) -> Iterator[Commands]:
    """A foe that ends a fight fled, captive or asleep has fallen, for a trigger that watches it."""
    foes = (e for e in state.figures.values() if state.hostile(HEROES, e.side) and not e.unmet)
    beaten = [each for each in foes if each.present and not conduct.is_awake(state, each)]
    for scene, trigger in with_status(state, "armed"):
        watched = trigger.figure or fold(trigger.when.out)
        if any(watched in (each.id, fold(each.name)) for each in beaten if not each.elsewhere):
            yield [{"do": "fire_trigger", "name": trigger.name, "in_scene": scene.name}]


class SceneDuties:
    """In one scene that holds some of the party. `seen` are the figures that the players see."""

    def __init__(
        self,
        state: CampaignState,
        conduct: Conduct[Any],
        words: Words,
        recent: RecentActions,
        seen: frozenset[str],
    ) -> None:
        self.state, self._conduct, self._words = state, conduct, words
        self._recent, self._seen = recent, seen
        self._heroes = [each for each in party_here(state) if conduct.is_awake(state, each)]

    @cached_property
    def _sight(self) -> Area:
        secrecy: Any = game_of(self.state).secrecy
        return int(secrecy.sight(self.state))

    @cached_property
    def _foes(self) -> list[Any]:
        state = self.state
        hostile = (each for each in state.here() if state.hostile(HEROES, each.side))
        return [each for each in hostile if self._conduct.is_awake(state, each)]

    def _floor_in_sight(self, room: Room) -> Area:
        board = self.state.board
        if not (board and room.at):
            return 0
        return self._sight & board.ground & board.area_of_many(room.squares())

    def _is_reached(self, room: Room) -> bool:
        state = self.state
        if room.entered or not (state.board and (floor := self._floor_in_sight(room))):
            return bool(room.entered)
        eyes = [place for each in self._heroes if (place := state.place(each))]
        steps = (distance(eye, Place(*at)) for at in state.board.squares_in(floor) for eye in eyes)
        met = any(each.name in self._seen for each in occupants(state, room))
        return met or any(each <= DOORWAY_SQUARES for each in steps)

    def _wakes(self, room: Room) -> bool:
        """Listed monsters are there as soon as the party looks in; the hidden wait until it enters.

        In a fight, a glimpse of a corner would bring them all into it, so it is not enough.
        """
        state, listed = self.state, room.monsters and not room.woken
        if not listed:
            lurking = room.entered and any(e.hidden for e in self._foes) and self._is_visited(room)
            return bool(lurking and has_sleepers(state, room))
        if room.entered or not (state.board and (floor := self._floor_in_sight(room))):
            return bool(room.entered)
        middle = gathering_place(state, room)
        return not state.fight or bool(middle and floor & state.board.bit(middle))

    def _is_visited(self, room: Room) -> bool:
        return any(each in self._heroes for each in inside(self.state, room))

    def revealing(self) -> Iterator[Commands]:
        state = self.state
        if not state.fight:
            yield from self._conduct.lighting(state, self._recent)
        for room in state.scene.rooms:
            if room.read_aloud and not room.page and self._is_reached(room):
                yield [{"do": "show_room", "room": room.name}]
        for room in state.scene.rooms:
            if self._wakes(room):
                yield [{"do": "wake_room", "room": room.name}]
        if not state.fight and (lurking := list(filter(self._springs, self._foes))):
            yield [{"do": "correct", "who": name, "hidden": False} for name in names(lurking)]

    def _springs(self, foe: Any) -> bool:
        state = self.state
        if not (foe.hidden and state.board and foe.at):
            return bool(foe.hidden)
        apart = squares_apart(state, foe, self._heroes)
        near = apart is not None and apart <= AMBUSH_SQUARES
        return near and bool(self._sight & state.board.bit(foe.at))

    def meeting(self) -> Iterator[Commands]:
        """With the foes in sight, and with those that share a room with a hero in the dark."""
        state, asked = self.state, self._recent.asked
        met = {each.name for each in self._foes if each.name in self._seen}
        if self._foes and not (asked and asked.wish == "break_off"):
            visited = (e for e in state.scene.rooms if e.entered and self._is_visited(e))
            met.update(*(names(occupants(state, room)) for room in visited))
        for room in state.scene.rooms if met else ():
            if met.intersection(together := names(occupants(state, room))):
                met.update(together)
        if self._heroes and (foes := [e for e in self._foes if e.name in met and not e.hidden]):
            yield from self._conduct.meeting(state, self._words, foes, self._recent)
        yield from self._conduct.stirring(state, self._words)

    def rewarding(self) -> Iterator[Commands]:
        state = self.state
        for room in state.scene.rooms:
            if room.treasure and room.entered and not room.looted and self._is_won(room):
                yield [{"do": "loot_room", "room": room.name}]
        yield from self._conduct.tidying(state)

    def _is_won(self, room: Room) -> bool:
        state = self.state
        if (room.monsters and not room.woken) or any(e in self._foes for e in inside(state, room)):
            return False
        return not self._conduct.is_guarded(state, self._words, room)
