"""Figures join the campaign, have their sheets edited, and leave it."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from pifia.board.geometry import Facing, Place, Square
from pifia.core import limits
from pifia.core.errors import Refusal
from pifia.core.game import Fact, FigureName, Scope
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.core.text import Label, Name, unused_name
from pifia.games.tactics.figures.conditions import EffectBegan
from pifia.games.tactics.figures.placing import arrivals, check_room, facing_the_enemy, room_for
from pifia.games.tactics.figures.turns import FigureCommand, TacticsCommand
from pifia.games.tactics.model.sheet import Sheet
from pifia.games.tactics.model.state import HEROES, Active, Figure, State
from pifia.tabletop.figures import people, roster
from pifia.tabletop.figures.sides import NEUTRAL, Presence


class Joined(Fact[State], frozen=True, tag="joined"):
    audience = Audience.WITNESSES
    who: FigureName
    sheet: Sheet
    side: str
    at: Square | None
    facing: Facing
    presence: Presence
    group: str
    hidden: bool

    def apply(self, state: State) -> None:
        state.last_id += 1
        state.figures[self.who] = Figure(
            id=state.last_id,
            name=self.who,
            sheet=self.sheet,
            side=self.side,
            vitality=self.sheet.vitality,
            mana=self.sheet.mana,
            fortune=self.sheet.fortune,
            at=self.at,
            facing=self.facing,
            presence=self.presence,
            group=self.group,
            hidden=self.hidden,
            unmet=self.side == NEUTRAL or state.is_apart_from_the_fight(),
        )

    def variant(self) -> str:
        return "reserve" if self.presence == "reserve" else ""


class SheetEdited(Fact[State], frozen=True, tag="sheet_edited"):
    """The sheet as it was `before` is only for the log, and older campaigns lack it."""

    audience = Audience.OWNER
    who: FigureName
    sheet: Sheet
    vitality: int
    mana: int
    fortune: int
    before: Sheet | None = None

    def variant(self) -> str:
        return "" if self.before in (None, self.sheet) else "detailed"

    def apply(self, state: State) -> None:
        figure = state.figures[self.who]
        figure.sheet = self.sheet
        figure.vitality, figure.mana, figure.fortune = self.vitality, self.mana, self.fortune
        if not any(weapon.name == figure.in_hand for weapon in self.sheet.weapons):
            figure.in_hand = ""


class Renamed(roster.Renamed[State], frozen=True, tag="renamed"):
    def apply(self, state: State) -> None:
        super().apply(state)
        _rewrite_references(state, self.who, self.name)


class Removed(roster.Removed[State], frozen=True, tag="removed"):
    def apply(self, state: State) -> None:
        super().apply(state)
        _rewrite_references(state, self.who, "")


def _rewrite_references(state: State, old: str, new: str) -> None:
    def rewritten(names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(filter(None, (new if name == old else name for name in names)))

    for figure in state.figures.values():
        figure.contacts, figure.holds = rewritten(figure.contacts), rewritten(figure.holds)
        figure.braved = rewritten(figure.braved)
        figure.turn = replace(figure.turn, slipped=rewritten(figure.turn.slipped))
    state.ground = tuple(replace(e, owner=new) if e.owner == old else e for e in state.ground)


def _begin_conditions(table: Table, sheet: Sheet) -> None:
    """A sheet's `conditions` are how it starts; from then on they are effects like any other."""
    for condition in dict.fromkeys(sheet.conditions):
        table.record(EffectBegan(sheet.name, Active(condition=condition)))


class AddFigure(TacticsCommand, frozen=True, tag="add_figure"):
    """`reserve` names the group that it waits in. A name in use gets a number.

    With no `facing`, it faces the nearest enemy.
    """

    sheet: Sheet
    side: Name = HEROES
    at: Square | None = None
    facing: Facing | None = None
    hidden: bool = False
    reserve: Label = ""
    count: Annotated[int, Meta(ge=1, le=limits.FIGURES)] = 1

    def validate(self, state: State) -> None:
        limits.check_figure_count(len(state.figures) + self.count)
        if self.at and state.board and not self.reserve:
            check_room(state, Place(*self.at, state.footprint(self.sheet)))

    def run(self, table: Table, state: State) -> None:
        side = state.side_named(self.side)
        presence: Presence = "reserve" if self.reserve else "scene"
        squares: Sequence[Square | None] = [self.at if state.board else None] * self.count
        if state.board and not self.reserve:
            squares = arrivals(state, self.sheet, side, self.at, self.count)
        for at in squares:
            name = unused_name(self.sheet.name, state.names())
            sheet = replace(self.sheet, name=name)
            facing = self.facing
            if at and not facing:
                facing = facing_the_enemy(state, side, Place(*at, state.footprint(sheet)))
            plain = replace(sheet, conditions=())
            table.record(
                Joined(name, plain, side, at, facing or "s", presence, self.reserve, self.hidden)
            )
            _begin_conditions(table, sheet)


class EditSheet(FigureCommand, frozen=True, tag="edit_sheet"):
    """Wounds and spent points stay as they were when a pool's maximum changes."""

    sheet: Sheet

    def validate(self, state: State) -> None:
        figure = state.find(self.who)
        roster.check_name_free(self.sheet.name, state.names(), figure.name)
        place, side = state.place(figure), state.footprint(self.sheet)
        if place and side > place.side and not room_for(state, place._replace(side=side), figure):
            raise Refusal("no_room", who=figure.name)

    def run(self, table: Table, state: State) -> None:
        figure, new = state.find(self.who), self.sheet
        old = figure.sheet
        if new.name != figure.name:
            table.record(Renamed(figure.name, new.name))
        vitality = 0 if figure.out else max(1, figure.vitality + new.vitality - old.vitality)
        mana = max(0, figure.mana + new.mana - old.mana)
        fortune = max(0, figure.fortune + new.fortune - old.fortune)
        plain, before = replace(new, conditions=()), replace(old, name=new.name)
        table.record(SheetEdited(new.name, plain, vitality, mana, fortune, before))
        _begin_conditions(table, new)


class RemoveFigure(TacticsCommand, frozen=True, tag="remove_figure"):
    scope = Scope.TABLE
    spans_scenes = True
    who: tuple[Name, ...]

    def run(self, table: Table, state: State) -> None:
        for figure in state.each(self.who):
            table.record(Removed(figure.name))


class SetPerson(people.SetPerson, frozen=True, tag="person"):
    usual_sheet = "bandit"

    @classmethod
    def give_sheet(cls, table: Table, state: State, figure: Figure, sheet: Sheet) -> None:
        EditSheet(figure.name, sheet).play(table, state)
