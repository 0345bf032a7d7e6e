"""Homebrew in the old-school game, and bringing figures up to date when the referee asks."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from pifia.core.table import Table
from pifia.games.oldschool.characters.wounds import roll_hit_points
from pifia.games.oldschool.magic.casting import keep_spent
from pifia.games.oldschool.model.sheet import Character, Item, Monster, OwnClass, OwnRace, Spell
from pifia.games.oldschool.model.state import Figure, State
from pifia.games.oldschool.referee.corrections import SheetEdited
from pifia.tabletop.library.entries import HomebrewEntry


def _item(old: Item, entry: Item | Spell) -> Item:
    """What has become of it in play stays: how many are left, where it is, and who knows it."""
    if isinstance(entry, Spell):
        return replace(old, spell=old.spell and _spell(old.spell, entry))
    if old.source != entry.source:
        return old
    left = [each for each in (old.charges, entry.charges) if each is not None]
    charges = None if entry.charges is None else min(left)
    new = replace(entry, count=old.count, stowed=old.stowed, charges=charges)
    if old.unidentified:
        return replace(new, name=old.name, true_name=entry.name, unidentified=True, looks="")
    return replace(new, unidentified=False, looks=old.looks) if entry.unidentified else new


def _spell(old: Spell, entry: Spell) -> Spell:
    return replace(entry, cursed=old.cursed or entry.cursed) if old.source == entry.source else old


def updated(sheet: Character | Monster, entry: Any) -> Character | Monster:
    """A sheet with its copy of an entry made anew; the same sheet if it has none."""
    match sheet, entry:
        case Monster(), Monster() if sheet.source == entry.source:
            own = {key: getattr(sheet, key) for key in ("name", "coins", "gems", "items")}
            return replace(entry, hit_points=entry.hit_points or sheet.hit_points, **own)
        case Character(own_class=OwnClass() as old), OwnClass() if old.source == entry.source:
            return replace(sheet, own_class=entry, class_=entry.like)
        case Character(own_race=OwnRace() as had), OwnRace() if had.source == entry.source:
            return replace(sheet, own_race=entry, race=entry.like)
        case Character(), Spell():
            book = tuple(_spell(each, entry) for each in sheet.spellbook)
            prepared = tuple(_spell(each, entry) for each in sheet.prepared)
            sheet = replace(sheet, spellbook=book, prepared=prepared)
    if isinstance(entry, Item | Spell):
        return replace(sheet, items=tuple(_item(each, entry) for each in sheet.items))
    return sheet


def outdated(state: State, kind: str, entry: HomebrewEntry) -> list[Figure]:
    return [each for each in state.everyone() if updated(each.sheet, entry) != each.sheet]


def _hit_dice(sheet: Character | Monster) -> tuple[int, int] | None:
    return (sheet.hit_dice, sheet.extra_hit_points) if isinstance(sheet, Monster) else None


def update(table: Table, state: State, figures: Sequence[Figure], kind: str, entry: Any) -> None:
    """A monster whose hit dice have changed rolls them again, and keeps its wounds."""
    for figure in figures:
        old, now = figure.sheet, figure.hit_points
        new = updated(old, entry)
        if _hit_dice(new) != _hit_dice(old) and not entry.hit_points:
            new = replace(new, hit_points=roll_hit_points(table, new)[0].total)
        if now > 0:
            now = max(1, now + new.hit_points - old.hit_points)
        table.record(SheetEdited(figure.name, new, now, old))
        keep_spent(table, figure, old)
