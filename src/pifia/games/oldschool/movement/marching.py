"""The party's marching order, and the squares that keep it."""

from collections.abc import Collection, Sequence

from pifia.core.errors import Refusal
from pifia.core.game import Command, Fact, FigureName, Participant, Scope
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.games.oldschool.characters.turns import Several
from pifia.games.oldschool.model.state import HEROES, Figure, State


class MarchingOrderSet(Fact[State], frozen=True, tag="marching_order_set"):
    audience = Audience.EVERYONE
    rule = "marching_order"
    who: tuple[FigureName, ...]

    def apply(self, state: State) -> None:
        for figure in state.figures.values():
            figure.marches = self.who.index(figure.name) + 1 if figure.name in self.who else 0

    def variant(self) -> str:
        return "" if self.who else "none"


def in_order(figures: Sequence[Figure]) -> list[Figure]:
    """Those with no place in it come last, as they were given."""
    return sorted(figures, key=lambda each: (not each.marches, each.marches))


class SetMarchingOrder(Command[State], frozen=True, tag="marching_order"):
    """`who` are of the party, from front to back. With nobody, the party has no order."""

    scope = Scope.ASIDE
    referee_only = False
    spans_scenes = True
    who: Participant[Several] = ()

    def permits(self, known: State, own: Collection[str]) -> bool:
        return any(each.name in own for each in known.party())

    def validate(self, state: State) -> None:
        for figure in state.each(self.who):
            if figure.side != HEROES:
                raise Refusal("not_of_the_party", who=figure.name)

    def run(self, table: Table, state: State) -> None:
        table.record(MarchingOrderSet(tuple(each.name for each in state.each(self.who))))
