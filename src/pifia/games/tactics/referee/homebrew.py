"""Homebrew in the tactics game, and bringing figures up to date with it when the referee asks."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from pifia.core import limits
from pifia.core.table import Table
from pifia.core.text import Label
from pifia.games.tactics.figures.turns import FigureCommand
from pifia.games.tactics.model.library import Heritage
from pifia.games.tactics.model.sheet import Item, Sheet, Weapon
from pifia.games.tactics.model.state import Figure, State
from pifia.games.tactics.referee.roster import EditSheet
from pifia.tabletop.library.copies import Edits
from pifia.tabletop.library.entries import HomebrewEntry
from pifia.tabletop.library.homebrew import keep

_LABELS = {"races": "race", "classes": "calling"}


def follow_heritages(state: State, holder: Any, edits: Edits) -> Any:
    """A sheet gains and loses traits as its race or class does."""
    if isinstance(holder, Sheet):
        for kind in _LABELS:
            for entry in state.homebrew.shelf(kind):
                if entry.source in edits:
                    holder = updated(state, holder, kind, entry)
    return holder


def _with_heritage(sheet: Sheet, kind: str, name: str, old: str, new: Heritage | None) -> Sheet:
    """The traits with the id `old` make way for those of the `new` race or class."""
    kept = tuple(each for each in sheet.traits if not old or each.source != old)
    traits = (*kept, *(new.gifts if new else ()))[: limits.SHEET_LIST]
    return replace(sheet, traits=traits, **{_LABELS[kind]: new.name if new else name})


def _renewed(old: Any, entry: Any) -> Any:
    """What has become of a thing in play stays: how many are left, or that it is broken."""
    if isinstance(old, Weapon):
        return replace(entry, broken=old.broken)
    if isinstance(old, Item):
        left = [each for each in (old.charges, entry.charges) if each is not None]
        charges = None if entry.charges is None else min(left)
        return replace(entry, count=old.count, charges=charges, unidentified=old.unidentified)
    return entry


def updated(state: State, sheet: Sheet, kind: str, entry: Any) -> Sheet:
    """A sheet with its copy of an entry made anew; the same sheet if it has none."""
    if kind == "creatures":
        mine = sheet.source == entry.source
        return replace(entry, name=sheet.name, conditions=()) if mine else sheet
    if kind in _LABELS:
        given = any(each.source == entry.source for each in sheet.traits)
        if given or state.homebrew.find(kind, getattr(sheet, _LABELS[kind])) == entry:
            return _with_heritage(sheet, kind, entry.name, entry.source, entry)
        return sheet
    things = getattr(sheet, kind)
    renewed = tuple(_renewed(e, entry) if e.source == entry.source else e for e in things)
    return sheet if renewed == things else replace(sheet, **{kind: renewed})


def outdated(state: State, kind: str, entry: HomebrewEntry) -> list[Figure]:
    def differs(sheet: Sheet) -> bool:
        new = updated(state, sheet, kind, entry)
        reordered = kind in _LABELS and set(new.traits) == set(sheet.traits)
        return replace(new, traits=sheet.traits) != sheet if reordered else new != sheet

    return [figure for figure in state.everyone() if differs(figure.sheet)]


def update(table: Table, state: State, figures: Sequence[Figure], kind: str, entry: Any) -> None:
    """The creatures that they were made from change too, or updating to those would undo this."""
    for figure in figures:
        EditSheet(figure.name, updated(state, figure.sheet, kind, entry)).play(table, state)
    sources = {figure.sheet.source for figure in figures} - {entry.source}
    made_from = [each for each in state.homebrew.creatures if each.source in sources]
    pairs = [(updated(state, each, kind, entry), each) for each in made_from]
    keep(table, state, "creatures", [pair for pair in pairs if pair[0] != pair[1]])


class SetHeritage(FigureCommand, frozen=True, tag="heritage", rename={"calling": "class"}):
    """A figure's race or class. One of the campaign's own brings its traits, and takes them."""

    race: Label | None = None
    calling: Label | None = None

    def run(self, table: Table, state: State) -> None:
        figure = state.find(self.who)
        sheet = figure.sheet
        for kind, label in _LABELS.items():
            if (name := getattr(self, label)) is not None:
                old = state.homebrew.find(kind, getattr(sheet, label))
                new = state.homebrew.find(kind, name)
                sheet = _with_heritage(sheet, kind, name, old.source if old else "", new)
        EditSheet(figure.name, sheet).play(table, state)
