"""What a game gives the generator, and a first guess at the foes of a room."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from pifia.core.text import Language
from pifia.generation.picker import Picker
from pifia.simulation.preparation import Preparation

MOST_IN_A_ROOM = 10
# What a fight's foes are worth beside the party, before any is simulated.
SHARES = {"trivial": 0.25, "easy": 0.38, "demanding": 0.55, "even": 0.7, "deadly": 0.9}


class Foes(NamedTuple):
    """`sheet` is a creature of the bestiary."""

    sheet: str
    number: int


class Stocking(ABC):
    """`grade` is how rich and dangerous a level is: 1 suits a new party."""

    themes: Sequence[str]

    def __init__(self, preparation: Preparation[Any]) -> None:
        self.might, self._can_wound = preparation.might, preparation.can_wound

    @abstractmethod
    def dwellers(self, theme: str) -> Mapping[str, Sequence[str]]:
        """The ids of its `folk`, its `beasts` and its `leaders`."""

    @abstractmethod
    def sheet(self, creature: str, language: Language) -> Any:
        """Of the bestiary, by its id or its name."""

    @abstractmethod
    def usual_might(self, depth: int) -> float:
        """That of the party for which a level is stocked when none is given."""

    @abstractmethod
    def grade(self, sheets: Sequence[Any], depth: int) -> int: ...

    @abstractmethod
    def trap(self, harm: str, grade: int) -> dict[str, object]:
        """The game's own fields of `trap`, for a `blow`, a `fall`, `poison` or `fire`."""

    @abstractmethod
    def treasure(
        self, picker: Picker, language: Language, grade: int, rich: bool, prize: str = ""
    ) -> str | dict[str, Any]:
        """As a room holds it. `prize` is the name of what the quest is after."""

    @abstractmethod
    def awards(self, grade: int, pillar: str, final: bool) -> dict[str, int]:
        """For an objective. `pillar` is the one that its story bears on."""

    @abstractmethod
    def company(self, language: Language) -> list[dict[str, object]]:
        """The sheets of ready-made heroes."""

    def scene_commands(self, look: str, grade: int) -> list[dict[str, object]]:
        return []

    def fair(self, kinds: Sequence[str], party: Sequence[Any], depth: int) -> Sequence[str]:
        """Those that the party has a weapon for, if there are any."""
        return [e for e in kinds if self._can_wound(party, self.sheet(e, "en"))] or kinds

    def name(self, creature: str, language: Language) -> str:
        return str(self.sheet(creature, language).name)

    def worth(self, creature: str) -> float:
        return self.might(self.sheet(creature, "en"))


def foes_worth(
    stocking: Stocking, picker: Picker, kinds: Sequence[str], budget: float, most: int
) -> tuple[Foes, ...]:
    """One of the kinds that can fill the budget, or at times two. The weakest if none is cheap."""
    by_worth = sorted(kinds, key=stocking.worth)
    affordable = [e for e in by_worth if stocking.worth(e) <= budget * 0.6] or by_worth[:1]
    kind = picker.one(
        [e for e in affordable if stocking.worth(e) * most >= budget] or affordable[-1:]
    )
    found = []
    stronger = [e for e in affordable if stocking.worth(kind) < stocking.worth(e)]
    if picker.percent(35) and stronger:
        found.append(Foes(picker.one(stronger), 1))
        budget -= stocking.worth(found[0].sheet)
    number = min(most - len(found), round(budget / stocking.worth(kind)))
    return (*found, Foes(kind, max(1, number)))


def leader_worth(stocking: Stocking, picker: Picker, kinds: Sequence[str], budget: float) -> str:
    """One of the two strongest that leave something of the budget for followers."""
    by_worth = sorted(kinds, key=stocking.worth)
    return picker.one(
        [e for e in by_worth if stocking.worth(e) <= budget * 0.8][-2:] or by_worth[:1]
    )
