"""The two uses of Fortune: rolling again, and cheating death."""

from collections.abc import Callable

from pifia.core.game import Fact, FigureName
from pifia.core.table import T, Table
from pifia.core.terms import Audience
from pifia.games.tactics.model.state import Figure, State

SAVES_ON = 5


class Rerolled(Fact[State], frozen=True, tag="rerolled"):
    audience = Audience.WITNESSES
    rule = "fortune"
    reports_changes = True
    who: FigureName
    fortune: int

    def apply(self, state: State) -> None:
        state.figures[self.who].fortune = self.fortune


class FortuneSave(Fact[State], frozen=True, tag="fortune_save"):
    audience = Audience.WITNESSES
    rule = "fortune"
    reports_changes = True
    who: FigureName
    face: int
    spent: int
    fortune: int
    saved: bool

    def apply(self, state: State) -> None:
        state.figures[self.who].fortune = self.fortune

    def variant(self) -> str:
        return "failed" if not self.saved else "lucky" if self.spent == 1 else "paid"


def rerolls(table: Table, figure: Figure, why: str, *, failed: bool = False) -> bool:
    """Offer a point of Fortune for a second roll. `failed` marks a 2d6 roll that went badly."""
    if figure.fortune > 0 and table.offer("reroll", why, figure.name, notable=failed):
        table.record(Rerolled(figure.name, figure.fortune - 1))
        return True
    return False


def own_roll(table: Table, figure: Figure, why: str, roll: Callable[[], T]) -> T:
    """Any roll of a figure's own may be repeated once, and the second result stands."""
    first = roll()
    return roll() if rerolls(table, figure, why) else first


def saved_by_fortune(table: Table, figure: Figure) -> bool:
    """One point buys a die, which saves on 5+. Otherwise a second point does."""
    if figure.fortune <= 0:
        return False
    face = table.die(6, "fortune_save", figure.name)
    cost = 1 if face >= SAVES_ON else 2
    saved, spent = figure.fortune >= cost, min(cost, figure.fortune)
    table.record(FortuneSave(figure.name, face, spent, figure.fortune - spent, saved))
    return saved
