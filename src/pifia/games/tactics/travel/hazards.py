"""Checks for the whole party, and the travel events that call for them."""

import re
from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from pifia.core import limits
from pifia.core.errors import BadInput, Refusal
from pifia.core.game import Command, Fact, FigureName, Participant, Scope
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.core.text import Label, Name, fold
from pifia.games.tactics.figures.check_commands import MakeCheck
from pifia.games.tactics.figures.checks import TARGET
from pifia.games.tactics.figures.effects import Origin, apply_effects
from pifia.games.tactics.figures.turns import TacticsCommand
from pifia.games.tactics.model.sheet import Attribute, Effect, Listed, Score
from pifia.games.tactics.model.state import Figure, Hazard, State
from pifia.tabletop.library.random_tables import (
    TableSet,
    check_linkable,
    cues_in,
    relink,
    roll_table,
)
from pifia.tabletop.named import called, find, place_for, with_entry, without
from pifia.tabletop.state import RandomTable

_CUE = re.compile(r"\{\s*!([^{}]+)\}")

Effects = Annotated[tuple[Effect, ...], Listed]
Names = Annotated[tuple[Name, ...], Meta(max_length=limits.FIGURES)]


class HazardFaced(Fact[State], frozen=True, tag="hazard_faced"):
    audience = Audience.EVERYONE
    rule = "checks"
    name: str
    attribute: Attribute | None
    target: int

    def variant(self) -> str:
        return ("check" if self.attribute else "all") + ("_named" if self.name else "")


class PartyChecked(Fact[State], frozen=True, tag="party_checked"):
    audience = Audience.EVERYONE
    rule = "checks"
    failed: tuple[FigureName, ...]

    def variant(self) -> str:
        return "" if self.failed else "passed"


class HazardSet(Fact[State], frozen=True, tag="hazard_set"):
    audience = Audience.REFEREE
    hazard: Hazard
    replaces: str

    def apply(self, state: State) -> None:
        state.hazards = with_entry(state.hazards, self.hazard, self.replaces)


class HazardRemoved(Fact[State], frozen=True, tag="hazard_removed"):
    audience = Audience.REFEREE
    name: str

    def apply(self, state: State) -> None:
        state.hazards = without(state.hazards, self.name)


def party(state: State, names: Sequence[str] = ()) -> list[Figure]:
    """Those named, or else all of the company who are on their feet and not in reserve."""
    if names:
        return state.each(names)
    return [each for each in state.company() if not each.out and each.presence != "reserve"]


def face(table: Table, state: State, hazard: Hazard, who: list[Figure], modifier: int = 0) -> None:
    """Everyone checks, and then those who failed suffer the effects, each on their own."""
    table.record(HazardFaced(hazard.name, hazard.attribute, hazard.target))
    if hazard.attribute:
        tries = [MakeCheck(each.name, hazard.attribute, hazard.target, modifier) for each in who]
        who = [state.find(each.who) for each in tries if not each.attempt(table, state).success]
        table.record(PartyChecked(tuple(each.name for each in who)))
    effects = [replace(effect, whom="target") for effect in hazard.effects]
    for figure in who:
        apply_effects(table, state, Origin(hazard.name, figure, figure), effects)


def _hazard(name: str, attribute: Attribute | None, target: int, effects: Effects) -> Hazard:
    if not (attribute or effects):
        raise BadInput("empty_hazard")
    return Hazard(name, attribute, target, effects)


class PartyCheck(TacticsCommand, frozen=True, tag="party_check"):
    """A kept `hazard`, or one made up on the spot from the other fields."""

    spans_scenes = True
    hazard: Label = ""
    name: Label = ""
    attribute: Attribute | None = None
    target: Score = TARGET
    effects: Effects = ()
    modifier: Score = 0
    who: Participant[Names] = ()

    def faced(self, state: State) -> Hazard:
        if not self.hazard:
            return _hazard(self.name, self.attribute, self.target, self.effects)
        if self.name or self.attribute or self.effects or self.target != TARGET:
            raise BadInput("hazard_or_check")
        return find(state.hazards, self.hazard, "hazard")

    def validate(self, state: State) -> None:
        self.faced(state)
        if not party(state, self.who):
            raise Refusal("no_party")

    def run(self, table: Table, state: State) -> None:
        face(table, state, self.faced(state), party(state, self.who), self.modifier)


class Travel(TacticsCommand, frozen=True, tag="travel"):
    """Rolls a table, and the party faces each hazard that its row cues.

    With no `table`, the first that has a cue of its own, or else the first.
    """

    spans_scenes = True
    table: Label = ""
    modifier: Score = 0
    who: Participant[Names] = ()

    def events(self, state: State) -> RandomTable:
        if self.table:
            return find(state.tables, self.table, "table")
        if not state.tables:
            raise Refusal("no_tables")
        return next((each for each in state.tables if cues_in((), each)), state.tables[0])

    def objections(self, state: State) -> Iterator[Refusal]:
        events = self.events(state)
        party(state, self.who)
        for cue in dict.fromkeys(cues_in(state.tables, events)):
            if not called(state.hazards, cue):
                yield Refusal("no_such_hazard", table=events.name, name=cue)
        if state.fight:
            yield Refusal("still_fighting")

    def run(self, table: Table, state: State) -> None:
        for cue in roll_table(table, state, self.events(state).name, self.modifier).cues:
            if (hazard := called(state.hazards, cue)) and (who := party(state, self.who)):
                face(table, state, hazard, who)


class SetHazard(Command[State], frozen=True, tag="set_hazard"):
    """Keeps a party check under a name, for `{!name}` in a table's row to call for."""

    scope = Scope.TABLE
    name: Name
    attribute: Attribute | None = None
    target: Score = TARGET
    effects: Effects = ()
    replaces: Label = ""
    fresh: bool = False

    def run(self, table: Table, state: State) -> None:
        check_linkable(self.name)
        old = place_for(
            state.hazards, self.name, self.replaces, "hazard", limits.HAZARDS, self.fresh
        )
        table.record(HazardSet(_hazard(self.name, self.attribute, self.target, self.effects), old))
        for change in relink(state, f"!{old or self.name}", f"!{self.name}"):
            table.record(change)


def _cueing(state: State, hazard: str) -> list[RandomTable]:
    return [each for each in state.tables if fold(hazard) in map(fold, cues_in((), each))]


def _without_cue(events: RandomTable, hazard: str) -> RandomTable:
    """Its rows read as before, with the hazard's name as plain text."""

    def kept(cue: re.Match[str]) -> str:
        return hazard if fold(cue[1].strip()) == fold(hazard) else cue[0]

    rows = (replace(row, text=_CUE.sub(kept, row.text)) for row in events.rows)
    return replace(events, rows=tuple(rows))


class RemoveHazard(Command[State], frozen=True, tag="remove_hazard"):
    """Its cues leave the tables with it. A `careful` one is refused while there are any."""

    scope = Scope.TABLE
    name: Name
    careful: bool = False

    def objections(self, state: State) -> Iterator[Refusal]:
        name = find(state.hazards, self.name, "hazard").name
        if self.careful and (users := [each.name for each in _cueing(state, name)]):
            yield Refusal("hazard_in_use", name=name, users=users)

    def run(self, table: Table, state: State) -> None:
        name = find(state.hazards, self.name, "hazard").name
        table.record(HazardRemoved(name))
        for events in _cueing(state, name):
            table.record(TableSet(_without_cue(events, name), events.name))
