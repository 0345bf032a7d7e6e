"""What a referee of the old-school game can make and keep."""

from msgspec import Struct

from pifia.board.geometry import Square
from pifia.games.oldschool.model.sheet import Danger, Item, Monster, OwnClass, OwnRace, Spell
from pifia.tabletop.library import entries


class Homebrew(entries.BaseHomebrew, frozen=True):
    spells: tuple[Spell, ...] = ()
    weapons: tuple[Item, ...] = ()
    items: tuple[Item, ...] = ()
    races: tuple[OwnRace, ...] = ()
    classes: tuple[OwnClass, ...] = ()
    creatures: tuple[Monster, ...] = ()

    def gear(self, name: str) -> Item | None:
        if not (self.weapons or self.items):
            return None
        item: Item | None = self.find("weapons", name) or self.find("items", name)
        return item


class Trap(Struct, frozen=True):
    at: Square
    damage: str = ""
    save: Danger | None = None


class FigureGroup(entries.FigureGroup, frozen=True, kw_only=True):
    """Each monster's hit points are rolled when the encounter starts."""

    sheet: Monster


class Encounter(entries.Encounter, frozen=True, kw_only=True):
    groups: tuple[FigureGroup, ...] = ()
    traps: tuple[Trap, ...] = ()
