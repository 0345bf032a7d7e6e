"""The referee says how the rebellion stands: its pillars, its week and its levies."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import astuple

from pifia.core import limits
from pifia.core.errors import Refusal
from pifia.core.game import Command, Fact
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.games.tactics.model.pillars import Level, Levels, Pillars, cap
from pifia.games.tactics.model.rebellion import Levies, Milestone, Milestones
from pifia.games.tactics.model.rulings import Rulings
from pifia.games.tactics.model.state import State
from pifia.games.tactics.rebellion.goals import notice_goal

Week = Annotated[int, Meta(ge=1, le=limits.WEEK)]
LevyCount = Annotated[int, Meta(ge=0, le=limits.LEVIES)]
OrdersAWeek = Annotated[int, Meta(ge=1, le=limits.ORDERS_A_WEEK)]


class SomeLevels(Struct, frozen=True):
    """Those left out stay as they are."""

    military: Level | None = None
    treasury: Level | None = None
    supply: Level | None = None
    legitimacy: Level | None = None


PillarValues = SomeLevels | Levels


class RebellionSet(Fact[State], frozen=True, tag="rebellion_set"):
    """`afresh` starts the annals again from here."""

    audience = Audience.EVERYONE
    rule = "rebellion"
    pillars: Pillars
    levies: Levies
    afresh: bool

    def apply(self, state: State) -> None:
        milestone = Milestone(self.levies.week - 1, self.pillars, "referee")
        if self.afresh:
            state.annals = Milestones(open=(milestone,))
        elif (self.pillars, self.levies.week) != (state.pillars, state.levies.week):
            state.annals = state.annals.plus(milestone)
        state.pillars, state.levies = self.pillars, self.levies


def cap_objections(pillars: Pillars, rulings: Rulings) -> Iterator[Refusal]:
    """Under `growth_only`, Military may well have been left above the cap."""
    if rulings.military_cap == "clamp" and pillars[0] > cap(pillars):
        yield Refusal("over_the_cap", military=pillars[0], cap=cap(pillars))


class SetRebellion(Command[State], frozen=True, tag="rebellion"):
    """Whatever is left out stays as it is."""

    pillars: PillarValues | None = None
    week: Week | None = None
    levies: LevyCount | None = None
    orders_per_week: OrdersAWeek | None = None

    def _pillars(self, state: State) -> Pillars:
        if isinstance(self.pillars, tuple):
            return self.pillars
        given = zip(astuple(self.pillars or SomeLevels()), state.pillars, strict=True)
        a, b, c, d = (now if new is None else new for new, now in given)
        return a, b, c, d

    def objections(self, state: State) -> Iterator[Refusal]:
        if (pillars := self._pillars(state)) != state.pillars:
            yield from cap_objections(pillars, state.rulings)

    def run(self, table: Table, state: State) -> None:
        old = state.levies
        week, a_week = self.week or old.week, self.orders_per_week or old.orders_per_week
        given = min(old.orders_given, a_week - 1) if week == old.week else 0
        levies = Levies(old.count if self.levies is None else self.levies, a_week, week, given)
        unplayed = [each.cause for each in state.annals.last(2)] in ([], ["referee"])
        table.record(RebellionSet(self._pillars(state), levies, unplayed))
        notice_goal(table, state)
