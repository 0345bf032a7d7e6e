"""Two miniatures that stand together or apart, and the holds that follow from their sizes."""

from collections.abc import Iterator

from pifia.core.errors import Refusal
from pifia.core.game import Fact, FigureName, Participant
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.core.text import Name
from pifia.games.tactics.combat.disengaging import Engage
from pifia.games.tactics.figures.engagement import (
    can_hold,
    has_grip_for,
    hold_weight,
    holders,
    take_up_freed_grip,
    weight,
)
from pifia.games.tactics.figures.position import within_touch
from pifia.games.tactics.figures.turns import FigureCommand
from pifia.games.tactics.model.state import Figure, State


class GripFull(Fact[State], frozen=True, tag="grip_full"):
    audience = Audience.WITNESSES
    rule = "engagement"
    who: FigureName
    target: FigureName


def _has_grip(state: State, holder: Figure, held: Figure) -> bool:
    """On a board, the referee's word takes the place of an older hold."""
    return state.board is not None or has_grip_for(state, holder, holder.holds, held)


def _if_enough(band: list[Figure], held: Figure) -> tuple[str, ...]:
    by_name = {each.name: each for each in band}
    enough = sum(hold_weight(each, held) for each in by_name.values()) >= weight(held)
    return tuple(by_name) if enough else ()


def held_on_meeting(state: State, held: Figure, newcomer: Figure) -> tuple[str, ...]:
    """A smaller enemy holds it only with others: those that it is already fighting count."""
    if not can_hold(state, newcomer, held):
        return ()
    band = [*holders(state, held), newcomer]
    fought = [each for each in map(state.find, held.holds) if can_hold(state, each, held)]
    fought = [each for each in fought if _has_grip(state, each, held)]
    return _if_enough(band, held) or _if_enough([*fought, *band], held)


class Lock(FigureCommand, frozen=True, tag="lock"):
    """The referee says that two enemies are in close combat, or with `apart` that they are not."""

    target: Participant[Name]
    apart: bool = False

    def holds(self, state: State) -> Iterator[Engage | GripFull]:
        one, other = state.find(self.who), state.find(self.target)
        for held, holder in ((other, one), (one, other)):
            if not self.apart:
                if by := held_on_meeting(state, held, holder):
                    full = not _has_grip(state, holder, held)
                    yield GripFull(holder.name, held.name) if full else Engage(held.name, by)
            elif held.name in holder.holds:
                left = [each for each in holders(state, held) if each is not holder]
                yield Engage(held.name, _if_enough(left, held))

    def objections(self, state: State) -> Iterator[Refusal]:
        one, other = state.find(self.who), state.find(self.target)
        foes = one.fighting and other in state.enemies_of(one)
        if not (
            self.apart or (foes and within_touch(state, one, other) and any(self.holds(state)))
        ):
            raise Refusal("cannot_hold", who=one.name, target=other.name)
        return iter(())

    def run(self, table: Table, state: State) -> None:
        before = [(each, len(each.holds)) for each in state.each(self.figures())]
        for hold in list(self.holds(state)):
            if isinstance(hold, GripFull):
                table.record(hold)
            else:
                hold.run(table, state)
        for figure, held in before:
            if state.board is None and len(figure.holds) < held:
                take_up_freed_grip(table, state, figure)
