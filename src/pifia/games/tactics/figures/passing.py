"""A player tells the table that a figure will do no more this turn."""

from collections.abc import Collection, Iterator

from pifia.core.errors import Refusal
from pifia.core.game import Fact, FigureName
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.core.text import fold
from pifia.games.tactics.figures.turns import TacticsCommand, spend, turn_objections
from pifia.games.tactics.model.state import State
from pifia.tabletop.scenes.travel import Several


class Passed(Fact[State], frozen=True, tag="passed"):
    audience = Audience.WITNESSES
    rule = "turns"
    who: FigureName


class Pass(TacticsCommand, frozen=True, tag="pass"):
    """They give up what is left of their move and their action."""

    referee_only = False
    who: Several

    def figures(self) -> tuple[str, ...]:
        return self.who

    def permits(self, known: State, own: Collection[str]) -> bool:
        return set(map(fold, self.who)) <= set(map(fold, own)) and super().permits(known, own)

    def objections(self, state: State) -> Iterator[Refusal]:
        if not state.fight:
            raise Refusal("no_fight")
        for figure in state.each(self.who):
            yield from turn_objections(state, figure)

    def run(self, table: Table, state: State) -> None:
        for figure in state.each(self.who):
            spend(table, state, figure, moved=True, acted=True, over=True)
            table.record(Passed(figure.name))
