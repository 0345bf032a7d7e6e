"""What a referee of the old-school game can make and keep."""

from pifia.oldschool.sheet import Item, Monster, OwnClass, OwnRace, Spell
from pifia.play.stock import Group, Shelves


class Homebrew(Shelves, frozen=True):
    spells: tuple[Spell, ...] = ()
    weapons: tuple[Item, ...] = ()
    items: tuple[Item, ...] = ()
    races: tuple[OwnRace, ...] = ()
    classes: tuple[OwnClass, ...] = ()
    creatures: tuple[Monster, ...] = ()

    def gear(self, name: str) -> Item | None:
        item: Item | None = self.find("weapons", name) or self.find("items", name)
        return item


class Horde(Group, frozen=True, kw_only=True):
    """Each monster's hit points are rolled when the encounter starts."""

    sheet: Monster
