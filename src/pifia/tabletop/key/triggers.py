"""Triggers: commands that wait for a round, a room, a fall or a door.

The action that sets one off only marks it. Its commands are then an action of their own.
"""

from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import replace

from pifia.board.fixtures import Doorway
from pifia.board.segments import Segment, squares_beside
from pifia.board.squares import DOORS
from pifia.core import limits
from pifia.core.errors import BadInput, Refusal, errors_at, errors_within
from pifia.core.game import Command, Fact, Scope, game_of, pictured_in
from pifia.core.reading import as_plain, command_tag, shown
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.core.text import Label, Name, fold
from pifia.tabletop import named
from pifia.tabletop.figures.sides import HEROES
from pifia.tabletop.key.model import WAITING, Problem, Status, Trigger, TriggerCondition
from pifia.tabletop.key.reframing import PLACES
from pifia.tabletop.key.rooms import find_room, inside
from pifia.tabletop.scenes import acting
from pifia.tabletop.state import CampaignState
from pifia.tabletop.variant import variant_of

# In a command's `who`: the hero who set it off, and each hero in its room or else in its scene.
WHO, ALL = "@who", "@all"

_NOT_NESTED = ("trigger", "fire_trigger")
_NOT_GIVEN = ("dice", "accept", "shown_to")


class TriggerSet(Fact[CampaignState], frozen=True, tag="trigger_set"):
    audience = Audience.REFEREE
    rule = "triggers"
    trigger: Trigger
    replaces: str

    def apply(self, state: CampaignState) -> None:
        state.scene.triggers = named.with_entry(state.scene.triggers, self.trigger, self.replaces)


class TriggerRemoved(Fact[CampaignState], frozen=True, tag="trigger_removed"):
    audience = Audience.REFEREE
    rule = "triggers"
    name: str

    def apply(self, state: CampaignState) -> None:
        state.scene.triggers = named.without(state.scene.triggers, self.name)


class TriggerMarked(Fact[CampaignState], frozen=True, tag="trigger_marked"):
    audience = Audience.REFEREE
    rule = "triggers"
    name: str
    status: Status
    by: int = 0
    problem: Problem | None = None

    def apply(self, state: CampaignState) -> None:
        now: dict[str, Any] = {"status": self.status, "by": self.by, "problem": self.problem}
        triggers = state.scene.triggers
        state.scene.triggers = tuple(
            replace(e, **now) if e.name == self.name else e for e in triggers
        )

    def variant(self) -> str:
        return "silent" if self.status == "due" else self.status


class SecretPart(Fact[CampaignState], frozen=True, tag="secret_part"):
    """Between one that `begins` and one that does not are the facts of a `secret` command."""

    audience = Audience.REFEREE
    silent = True
    begins: bool


def without_secret_parts(facts: Any) -> list[Fact[Any]]:
    """Every fact keeps its place, since players are told facts by their indexes."""
    kept: list[Fact[Any]] = []
    cover = None
    for fact in facts:
        if isinstance(fact, SecretPart):
            cover = fact if fact.begins else None
        kept.append(cover or fact)
    return kept


def find_trigger(state: CampaignState, name: str) -> Trigger:
    return named.find(state.scene.triggers, name, "trigger")


def read_command(state: CampaignState, written: object) -> tuple[dict[str, Any], Command[Any]]:
    """One of a trigger's: as it is kept, with its keys by their own names, and as it is played."""
    reader, kinds = variant_of(state).reader(state), game_of(state).command_types
    tag, fields = command_tag(reader, written, kinds)
    command = reader.read(fields, kinds[tag])
    for key in (tag, *(each for each in _NOT_GIVEN if command.sets(each))):
        if key in _NOT_NESTED + _NOT_GIVEN:
            raise BadInput("not_in_a_trigger", value=key)
    given, _ = reader.split(fields, kinds[tag].__struct_encode_fields__)
    given |= {key: getattr(command, key) for key in PLACES if key in given}
    return as_plain({"do": tag} | given), command


def _door(state: CampaignState, given: tuple[int, ...]) -> Doorway:
    """A square names the door on it, or else the only one along its edges."""
    board = state.laid_board()
    if len(given) not in (2, 4):
        raise BadInput("expected_length", value=shown(list(given)), count=2)
    at, doors = (given[0], given[1]), [e for e in board.segments if e.kind in DOORS]
    if len(given) == 4:
        ends = Segment.between(at, (given[2], given[3])).ends
        doors = [each for each in doors if each.ends == ends]
    elif at in board and board.terrain(at) in DOORS:
        return at
    else:
        doors = [each for each in doors if at in squares_beside(each.turned("+"))]
    if len(doors) != 1:
        raise Refusal("no_door", to=at)
    return doors[0].ends


def _watched(state: CampaignState, name: str) -> tuple[str, int]:
    """A figure, or one that will join when its room is woken and so has no id yet."""
    if found := state.locate(name):
        return found[1].name, found[1].id
    listed = (each.sheet for room in state.scene.rooms for each in room.monsters)
    spelt = next((each for each in listed if fold(each) == fold(name)), "")
    return spelt or state.find(name).name, 0


class SetTrigger(Command[CampaignState], frozen=True, tag="trigger"):
    """It takes the place of its namesake in the scene, or of the one that it `replaces`."""

    scope = Scope.ASIDE
    name: Name
    when: TriggerCondition
    then: Annotated[tuple[object, ...], Meta(max_length=limits.TRIGGER_COMMANDS)]
    ask: bool = False
    replaces: Label = ""
    fresh: bool = False

    def _when(self, state: CampaignState) -> tuple[TriggerCondition, int]:
        when = self.when
        given = [each for each in (when.round, when.enters, when.out, when.opens) if each]
        if len(given) != 1 or (when.room and not when.round):
            raise BadInput("one_condition")
        if when.out:
            name, figure = _watched(state, when.out)
            return TriggerCondition(out=name), figure
        if when.opens:
            return TriggerCondition(opens=_door(state, when.opens)), 0
        if when.enters:
            return TriggerCondition(enters=find_room(state, when.enters).name), 0
        return replace(when, room=when.room and find_room(state, when.room).name), 0

    def run(self, table: Table, state: CampaignState) -> None:
        triggers, limit = state.scene.triggers, limits.TRIGGERS
        replaces = named.place_for(triggers, self.name, self.replaces, "trigger", limit, self.fresh)
        with errors_at(field="when"):
            when, figure = self._when(state)
        if not self.then:
            raise BadInput("missing_keys", keys=["then"], count=1)
        then, pictures = [], set()
        for number, written in enumerate(self.then, 1):
            with errors_within(f"then[{number}]"):
                kept, command = read_command(state, written)
                read_command(state, kept)
            then.append(kept)
            pictures |= pictured_in(command)
        trigger = Trigger(self.name, when, tuple(then), self.ask, tuple(sorted(pictures)), figure)
        table.record(TriggerSet(trigger, replaces))


def _for_each(state: CampaignState, trigger: Trigger, written: dict[str, Any]) -> list[object]:
    """The command once for each figure that its `who` stands for."""
    who = written.get("who")
    if (who := who[0] if isinstance(who, list) and len(who) == 1 else who) not in (WHO, ALL):
        return [written]
    room = named.called(state.scene.rooms, trigger.when.enters or trigger.when.room)
    near = inside(state, room) if room and room.at else state.here()
    cause = [each for each in state.figures.values() if each.id == trigger.by]
    heroes = [each for each in near if each.side == HEROES and each.fighting]
    if who == WHO and not cause:
        raise Refusal("nobody_set_it_off")
    # One who ran through the room is caught too.
    caught = [e for e in cause if trigger.when.enters and e not in heroes]
    return [written | {"who": each.name} for each in (cause if who == WHO else caught + heroes)]


class TriggerCommand(Command[CampaignState], frozen=True):
    name: Name


class FireTrigger(TriggerCommand, frozen=True, tag="fire_trigger"):
    """Plays its commands, all or none, whether or not its moment has come. `force` goes to each.

    With `virtual`, only the party is asked for dice.
    """

    scope = Scope.TABLE
    virtual: bool = False

    def validate(self, state: CampaignState) -> None:
        if (trigger := find_trigger(state, self.name)).status == "fired":
            raise Refusal("already_fired", name=trigger.name)

    def run(self, table: Table, state: CampaignState) -> None:
        trigger, home = find_trigger(state, self.name), state.scene.id
        table.record(TriggerMarked(trigger.name, "fired", trigger.by))
        for number, written in enumerate(trigger.then, 1):
            with errors_at(step=number):
                for each in _for_each(state, trigger, written):
                    self._play(table, state, read_command(state, each)[1], home)

    def _play(self, table: Table, state: CampaignState, command: Command[Any], home: int) -> None:
        if command.secret:
            table.record(SecretPart(begins=True))
        acting.turn_to(table, state, acting.scene_of(command, state, home))
        replace(command, force=command.force or self.force).play(table, state)
        acting.turn_to(table, state, home if state.has_scene(home) else state.focus)
        if command.secret:
            table.record(SecretPart(begins=False))


class DismissTrigger(TriggerCommand, frozen=True, tag="dismiss_trigger"):
    """The referee says no to one that waits."""

    def validate(self, state: CampaignState) -> None:
        if (trigger := find_trigger(state, self.name)).status not in WAITING:
            raise Refusal("trigger_not_waiting", name=trigger.name)

    def run(self, table: Table, state: CampaignState) -> None:
        table.record(TriggerMarked(find_trigger(state, self.name).name, "dismissed"))


class ArmTrigger(TriggerCommand, frozen=True, tag="arm_trigger"):
    """It waits for its moment again."""

    def run(self, table: Table, state: CampaignState) -> None:
        table.record(TriggerMarked(find_trigger(state, self.name).name, "armed"))


class RemoveTrigger(TriggerCommand, frozen=True, tag="remove_trigger"):
    def run(self, table: Table, state: CampaignState) -> None:
        table.record(TriggerRemoved(find_trigger(state, self.name).name))
