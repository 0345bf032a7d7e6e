"""What a game tells the tuner and the forecast of a quest."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Generic

from pifia.core.game import Command
from pifia.tabletop.figures.sides import HEROES
from pifia.tabletop.library.entries import FigureGroup
from pifia.tabletop.state import K
from pifia.tabletop.variant import variant_of


class Preparation(ABC, Generic[K]):
    # The tag of the command that adds a foe.
    adding: str

    @property
    @abstractmethod
    def families(self) -> Mapping[str, Sequence[str]]:
        """The ids of bundled creatures that may be met together, or in each other's place."""

    @abstractmethod
    def likely_family(self, sheet: Any) -> str:
        """For a sheet that is not from the bestiary, and has the icon of none of its creatures."""

    @abstractmethod
    def might(self, sheet: Any) -> float:
        """A rough measure that adds up. It only orders the fights that the tuner tries."""

    def can_wound(self, party: Sequence[Any], sheet: Any) -> bool:
        """Whether any of these sheets has a weapon that tells on that one."""
        return True

    def unrolled(self, sheet: Any) -> dict[str, int]:
        """The keys that would be rolled as it joins, at their means."""
        return {}

    @abstractmethod
    def supplies(self, figure: Any) -> dict[str, tuple[int, int]]:
        """What it has left of each, and what it has when rested. `health` is always one."""

    @abstractmethod
    def cures(self, state: K, healer: Any, patient: Any) -> Iterator[Command[K]]:
        """The commands by which one might heal the other. One with an `item` is a last resort."""

    @abstractmethod
    def rest(self, party: tuple[str, ...]) -> Command[K]: ...

    def kin(self, state: K, sheet: Any) -> dict[str, Any]:
        """The sheets of its families that the party can wound, by their ids, the weakest first."""
        variant, source = variant_of(state), getattr(sheet, "source", "")
        reader, group = variant.reader(state), variant.own(FigureGroup)

        def read(key: str) -> Any:
            return reader.read({"sheet": key}, group).sheet

        families = [each for each in self.families.values() if source in each]
        if not families:
            alike = (
                e for e in self.families.values() if any(read(k).icon == sheet.icon for k in e)
            )
            likely = self.families[self.likely_family(sheet)]
            families = [next(alike, likely) if sheet.icon else likely]
        sheets = {key: read(key) for family in families for key in family}
        party = [each.sheet for each in state.figures.values() if each.side == HEROES]
        fair = (
            each for each in sheets.items() if each[0] == source or self.can_wound(party, each[1])
        )
        return dict(sorted(fair, key=lambda each: self.might(each[1])))
