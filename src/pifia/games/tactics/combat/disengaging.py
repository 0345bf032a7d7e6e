"""Breaking free of holds, and the referee's say on who holds whom."""

from collections.abc import Iterator
from operator import itemgetter

from msgspec.structs import replace

from pifia.core.buttons import Aspect, ButtonSpec, Icon, Results, Wording
from pifia.core.errors import Refusal
from pifia.core.game import Fact, FigureName
from pifia.core.table import Table
from pifia.core.terms import Audience, Term
from pifia.core.text import Name
from pifia.games.tactics.combat.melee import free_attack
from pifia.games.tactics.figures.checks import Opposition, check, opposed, roller
from pifia.games.tactics.figures.engagement import (
    HoldsChanged,
    can_hold,
    holders,
    is_engaged,
    take_up_freed_grip,
)
from pifia.games.tactics.figures.position import within_touch
from pifia.games.tactics.figures.turns import FigureCommand, TurnSpent, action_objections, spend
from pifia.games.tactics.model.state import Figure, State

WINDED = -1


class Disengaged(Fact[State], frozen=True, tag="disengaged"):
    audience = Audience.WITNESSES
    rule = "disengaging"
    who: FigureName
    free: bool

    def variant(self) -> str:
        return "free" if self.free else "held"


class HoldsAssigned(Fact[State], frozen=True, tag="holds_assigned"):
    audience = Audience.WITNESSES
    rule = "engagement"
    who: FigureName
    by: tuple[FigureName, ...]

    def variant(self) -> str:
        return "" if self.by else "nobody"


def slips_from(table: Table, state: State, figure: Figure, holder: Figure) -> tuple[bool, bool]:
    """Whether it gets away from one holder, and whether it fumbled."""
    ran = [Term("ran", WINDED, audience=Audience.WITNESSES)] if figure.run else []
    leaving = roller(state, figure, "agility", "disengage", *ran)
    if state.rulings.disengage == "check":
        roll = table.resolve(check, leaving, "disengage")
        return roll.success, roll.fumble
    holding = roller(state, holder, "agility", "checks")
    contest = table.resolve(opposed, Opposition(leaving, holding, ("disengage", "hold"), "tie"))
    return contest.won, contest.fumble


def breaks_free(table: Table, state: State, figure: Figure) -> tuple[bool, str | None]:
    """It must beat every holder. Also returns the one that its fumble gives a free attack."""
    for holder in holders(state, figure):
        free, fumble = slips_from(table, state, figure, holder)
        if not free:
            return False, holder.name if fumble else None
    return True, None


def _part(table: Table, figure: Figure, other: Figure) -> None:
    for one, gone in ((figure, other.name), (other, figure.name)):
        contacts = tuple(name for name in one.contacts if name != gone)
        table.record(HoldsChanged(one.name, contacts, tuple(n for n in one.holds if n != gone)))


class Disengage(FigureCommand, frozen=True, tag="disengage"):
    """It stands in for the attack, so it needs the action; a success keeps it."""

    referee_only = False
    button_icon = Icon("breaking-chain")
    results = Results(
        chances=(Aspect("success", itemgetter(0)), Aspect("free_attack", itemgetter(1)))
    )

    @classmethod
    def buttons(cls, state: State, words: Wording, figure: Figure) -> Iterator[ButtonSpec]:
        if is_engaged(state, figure):
            yield ButtonSpec(cls(figure.name), order=10)

    def involved(self, state: State) -> list[str]:
        return [self.who, *(each.name for each in holders(state, state.find(self.who)))]

    def attempt(self, table: Table, state: State) -> tuple[bool, str | None]:
        return breaks_free(table, state, state.find(self.who))

    def objections(self, state: State) -> Iterator[Refusal]:
        figure = state.find(self.who)
        if not is_engaged(state, figure):
            raise Refusal("not_engaged", who=figure.name)
        yield from action_objections(state, figure)

    def run(self, table: Table, state: State) -> None:
        figure = state.find(self.who)
        free, attacker = self.attempt(table, state)
        table.record(Disengaged(figure.name, free))
        if free and state.board:
            slipped = (*figure.turn.slipped, *(each.name for each in holders(state, figure)))
            table.record(TurnSpent(figure.name, replace(figure.turn, slipped=slipped)))
        elif free:
            for holder in holders(state, figure):
                _part(table, figure, holder)
                take_up_freed_grip(table, state, holder)
        else:
            spend(table, state, figure, moved=True, acted=True, over=True)
        if attacker:
            free_attack(table, state, state.figures[attacker], figure)


class Engage(FigureCommand, frozen=True, tag="engage"):
    """The referee says who holds a figure. On a board, grip left over still finds an enemy."""

    by: tuple[Name, ...] = ()

    def objections(self, state: State) -> Iterator[Refusal]:
        figure = state.find(self.who)
        for holder in map(state.find, self.by):
            foes = figure.fighting and holder in state.enemies_of(figure)
            if not (
                foes and within_touch(state, holder, figure) and can_hold(state, holder, figure)
            ):
                raise Refusal("cannot_hold", who=holder.name, target=figure.name)
        return iter(())

    def run(self, table: Table, state: State) -> None:
        figure = state.find(self.who)
        chosen = {holder.name: holder for holder in map(state.find, self.by)}
        table.record(HoldsAssigned(figure.name, tuple(chosen)))
        for holder in [*holders(state, figure), *chosen.values()]:
            contacts = [name for name in holder.contacts if name != figure.name]
            holds = [name for name in holder.holds if name != figure.name]
            if holder.name in chosen:
                holds.insert(0, figure.name)
            table.record(HoldsChanged(holder.name, (*contacts, figure.name), tuple(holds)))
            if not (state.board or holder.name in chosen or holder.name in figure.holds):
                _part(table, figure, holder)
        met = tuple(dict.fromkeys([*figure.contacts, *chosen]))
        table.record(HoldsChanged(figure.name, met, figure.holds))
