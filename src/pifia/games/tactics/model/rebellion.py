"""What a campaign keeps about its rebellion."""

from typing import Literal

from msgspec import Struct

from pifia.games.tactics.model.pillars import PILLARS, Pillars
from pifia.tabletop.quests import model as quests

# The fighters for each level of Military. The rulebook gives only the sixteen of level 1.
MUSTER = (0, 16, 40, 80, 150, 300, 600, 1_200, 2_500, 5_000, 10_000)
_VOLUME = 256


class Levies(Struct, frozen=True):
    """`week` is the one being played, and `orders_given` those that it has had."""

    count: int = 10
    orders_per_week: int = 1
    week: int = 1
    orders_given: int = 0


class Quest(quests.Quest, frozen=True, kw_only=True):
    awards: Pillars = (0, 0, 0, 0)

    def awarded(self) -> dict[str, int]:
        return dict(zip(PILLARS, self.awards, strict=True))


class Goal(Struct, frozen=True):
    """`deadline` is the last week that counts, and `reached` the one in which it was met."""

    pillars: Pillars
    deadline: int
    reached: int | None = None


class Milestone(Struct, frozen=True, array_like=True):
    """The pillars after a change, `weeks` whole weeks in. `name` is the order's or the quest's."""

    weeks: int
    pillars: Pillars
    cause: Literal["referee", "order", "quest"]
    name: str = ""


class Milestones(Struct, frozen=True):
    """Every milestone, in volumes, so that adding one never copies them all."""

    closed: tuple[tuple[Milestone, ...], ...] = ()
    open: tuple[Milestone, ...] = ()

    def plus(self, milestone: Milestone) -> "Milestones":
        if len(self.open) == _VOLUME:
            return Milestones((*self.closed, self.open), (milestone,))
        return Milestones(self.closed, (*self.open, milestone))

    def last(self, count: int) -> list[Milestone]:
        volumes = (*self.closed[-(count // _VOLUME + 1) :], self.open)
        return [each for volume in volumes for each in volume][-count:]


def dated(milestones: list[Milestone]) -> list[tuple[int, Milestone]]:
    """Each with the week that it happened in. A week's last order counts that week as past."""
    found, past = [], None
    for each in milestones:
        closes = each.cause == "order" and each.weeks != past
        found.append((each.weeks + (not closes), each))
        past = each.weeks
    return found
