"""Turns of ten minutes burn lights and end effects. Days bring rest, wages and research."""

from collections.abc import Collection, Iterator
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from pifia.core import limits
from pifia.core.buttons import Wording
from pifia.core.errors import Refusal
from pifia.core.forms import Form
from pifia.core.game import Command, Fact, FigureName, Participant, Scope
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.games.oldschool.characters.belongings import pay
from pifia.games.oldschool.characters.effects import end_effects, end_rounds
from pifia.games.oldschool.characters.power_facts import PowerActed
from pifia.games.oldschool.characters.turns import Several
from pifia.games.oldschool.characters.wounds import heal
from pifia.games.oldschool.dungeon.light import put_out
from pifia.games.oldschool.exploration.rations import eat
from pifia.games.oldschool.exploration.wandering import something_comes, wanderers_about
from pifia.games.oldschool.magic.research import conclude
from pifia.games.oldschool.model.sheet import Count, Monster
from pifia.games.oldschool.model.state import TURNS_A_DAY, TURNS_AN_HOUR, Figure, State
from pifia.games.oldschool.model.traits import can, is_
from pifia.games.oldschool.powers.upkeep import run_out, time_passes

NIGHT_HOURS = 8
SLOW_HEALING = 10  # times as long


class TimePassed(Fact[State], frozen=True, tag="time_passed"):
    """`clock` is what it reads afterwards."""

    audience = Audience.EVERYONE
    rule = "time"
    turns: int
    days: int
    clock: int

    def apply(self, state: State) -> None:
        state.clock, state.tallies = self.clock, {}
        if self.days:
            state.wanderers = None

    def variant(self) -> str:
        return "days" if self.days else "turns"


class ClockSet(Fact[State], frozen=True, tag="clock_set"):
    """Nothing burns or falls due: whatever is under way keeps the time that it had left."""

    audience = Audience.EVERYONE
    clock: int

    def apply(self, state: State) -> None:
        shift, state.clock = self.clock - state.clock, self.clock
        state.lights = tuple(replace(each, until=each.until + shift) for each in state.lights)
        state.projects = tuple(
            replace(each, began=each.began + shift, due=each.due + shift) for each in state.projects
        )
        for figure in state.figures.values():
            figure.effects = tuple(
                replace(
                    each,
                    until=each.until and each.until + shift,
                    began=each.began and each.began + shift,
                    ready=each.ready and each.ready + shift,
                )
                for each in figure.effects
            )
            figure.died = figure.died and figure.died + shift
        state.scene.zones = tuple(
            replace(each, until=each.until and each.until + shift) for each in state.scene.zones
        )


class Rested(Fact[State], frozen=True, tag="rested"):
    audience = Audience.WITNESSES
    rule = "healing"
    who: tuple[FigureName, ...]

    def apply(self, state: State) -> None:
        for name in self.who:
            state.figures[name].spent = ()


class RestBroken(Fact[State], frozen=True, tag="rest_broken"):
    audience = Audience.EVERYONE
    rule = "wandering"


class WanderersPassed(Fact[State], frozen=True, tag="wanderers_passed"):
    audience = Audience.REFEREE
    rule = "wandering"
    text: str

    def apply(self, state: State) -> None:
        state.wanderers = None

    def variant(self) -> str:
        return "" if self.text else "something"


class DayDawned(Fact[State], frozen=True, tag="day_dawned"):
    audience = Audience.EVERYONE
    silent = True

    def apply(self, state: State) -> None:
        for figure in state.figures.values():
            figure.laid_hands, figure.used = False, ()
            if isinstance(figure.sheet, Monster):
                figure.spent = ()


class WagesDue(Fact[State], frozen=True, tag="wages_due"):
    audience = Audience.OWNER
    rule = "retainers"
    who: FigureName
    retainer: FigureName
    gold: int
    paid: bool

    def apply(self, state: State) -> None:
        if not self.paid:
            state.figures[self.retainer].owed += self.gold

    def variant(self) -> str:
        return "paid" if self.paid else "unpaid"


def date(clock: int) -> tuple[int, int, int]:
    """The day, from 1, the hour and the minute."""
    day, turns = divmod(clock, TURNS_A_DAY)
    return day + 1, turns // TURNS_AN_HOUR, turns % TURNS_AN_HOUR * 10


def advance(
    table: Table, state: State, turns: int = 0, days: int = 0, fed: Collection[str] = ()
) -> None:
    """Those who are `fed` eat no rations."""
    before = state.clock
    table.record(TimePassed(turns, days, before + turns + days * TURNS_A_DAY))
    for light in state.lights:
        if light.until <= state.clock:
            put_out(table, state, light)
    ended = end_rounds(table, state)
    ended += end_effects(table, state, lambda each: 0 < each.until <= state.clock)
    if midnights := state.clock // TURNS_A_DAY - before // TURNS_A_DAY:
        table.record(DayDawned())
        _pay_wages(table, state, midnights)
        eat(table, state, midnights, fed)
    for project in sorted(state.projects, key=lambda each: each.due):
        if project.due <= state.clock:
            conclude(table, state, project)
    run_out(table, state, ended)
    time_passes(table, state, before)


def _recover(table: Table, state: State, figure: Figure, days: int) -> None:
    """Rest does nothing for the poisoned or the diseased."""
    if is_(figure, "poisoned") or is_(figure, "diseased"):
        table.record(PowerActed(figure.name, "", "unrested"))
    else:
        slowness = SLOW_HEALING if can(figure, "slow_healing") else 1
        # Counted by the calendar, so that ten rests of a day heal as much as one of ten.
        today, rate = state.clock // TURNS_A_DAY, state.defaults.healing_per_day
        heal(table, figure, (today + days) * rate // slowness - today * rate // slowness)


def days_paid(gold: int, wages: list[int], days: int) -> list[int]:
    """For each wage. They are paid day by day, in order, for as long as the gold reaches."""
    paid, owed = [0] * len(wages), list(range(len(wages)))
    while owed and days:
        whole = min(days - 1, gold // sum(wages[each] for each in owed))
        gold -= whole * sum(wages[each] for each in owed)
        for each in list(owed):
            paid[each] += whole
            if wages[each] <= gold:
                gold -= wages[each]
                paid[each] += 1
            else:
                owed.remove(each)
        days -= whole + 1
    return paid


def _pay_wages(table: Table, state: State, days: int) -> None:
    for leader in state.figures.values():
        served = ((each.name, each.service) for each in state.retainers(leader.name))
        wages = {name: service.wage for name, service in served if service and service.wage}
        gold = 0 if leader.dead else leader.sheet.coins.worth // 100
        for name, paid in zip(wages, days_paid(gold, list(wages.values()), days), strict=True):
            if paid:
                table.record(WagesDue(leader.name, name, wages[name] * paid, True))
                pay(table, leader, 100 * wages[name] * paid)
            if paid < days:
                table.record(WagesDue(leader.name, name, wages[name] * (days - paid), False))


def quiet_turns(table: Table, state: State, turns: int) -> int:
    """How many of them pass: the last is the one in which wandering monsters come."""
    for passed in range(1, turns + 1) if wanderers_about(state) else ():
        due = (state.clock + passed) % state.defaults.wandering_every == 0
        if due and something_comes(table, state):
            return passed
    return turns


class TimeCommand(Command[State], frozen=True):
    """Time passing touches everyone, so nothing else may be under way."""

    scope = Scope.TABLE

    def objections(self, state: State) -> Iterator[Refusal]:
        if state.fight:
            yield Refusal("fight_under_way")


class PassTurns(TimeCommand, frozen=True, tag="pass_turns"):
    """It stops at the turn in which wandering monsters come."""

    turns: Annotated[int, Meta(ge=1, le=TURNS_A_DAY)] = 1

    def run(self, table: Table, state: State) -> None:
        advance(table, state, turns=quiet_turns(table, state, self.turns))


class PassDays(TimeCommand, frozen=True, tag="pass_days"):
    """Days of travel or work, which heal nobody. A party that is `fed` eats no rations."""

    days: Count = 1
    fed: bool = False

    def run(self, table: Table, state: State) -> None:
        advance(table, state, days=self.days, fed=list(state.figures) if self.fed else ())


class Rest(TimeCommand, frozen=True, tag="rest"):
    """Spells come back and wounds heal, for `who` or the party. With 0 `days`, only a night.

    Wandering monsters may cut a night short, unless it is `safe`. One that brings its own `dice`
    is taken to be safe unless it says otherwise, so that a list need not hold 48 faces.
    """

    spans_scenes = True
    who: Participant[Several] = ()
    days: Annotated[int, Meta(ge=0, le=limits.POOL)] = 1
    safe: bool | None = None
    fed: bool = False

    def run(self, table: Table, state: State) -> None:
        night = 0 if self.days else NIGHT_HOURS * TURNS_AN_HOUR
        safe = self.dice is not None if self.safe is None else self.safe
        if not safe and (slept := quiet_turns(table, state, night)) < night:
            advance(table, state, turns=slept)
            table.record(RestBroken())
            return
        resting = [each for each in state.each(self.who) or state.party() if not each.dead]
        if resting:
            table.record(Rested(tuple(each.name for each in resting)))
        for figure in resting:
            if self.days and figure.hit_points < figure.sheet.hit_points:
                _recover(table, state, figure, self.days)
        advance(table, state, night, self.days, [each.name for each in resting if self.fed])


class LetPass(Command[State], frozen=True, tag="let_pass"):
    """The wandering monsters that were rolled never meet the party."""

    scope = Scope.ASIDE

    def run(self, table: Table, state: State) -> None:
        if state.wanderers is None:
            raise Refusal("no_wanderers")
        table.record(WanderersPassed(state.wanderers.text))


class SetClock(Command[State], frozen=True, tag="set_clock"):
    scope = Scope.TABLE
    day: Annotated[int, Meta(ge=1, le=limits.GOLD)] = 1
    hour: Annotated[int, Meta(ge=0, le=23)] = 8
    minute: Annotated[int, Meta(ge=0, le=59)] = 0

    @classmethod
    def form(cls, state: State, words: Wording, form: Form) -> None:
        for key, now in zip(("day", "hour", "minute"), date(state.clock), strict=True):
            form.ask(key, now)
        form.submit(words("form.accept"))

    def run(self, table: Table, state: State) -> None:
        hours = (self.day - 1) * 24 + self.hour
        table.record(ClockSet(hours * TURNS_AN_HOUR + self.minute // 10))
