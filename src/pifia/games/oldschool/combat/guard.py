"""Fighting defensively, which only a fighter may do."""

from collections.abc import Iterator

from pifia.core.buttons import ButtonSpec, Icon, Wording
from pifia.core.errors import Refusal
from pifia.core.game import Fact, FigureName
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.games.oldschool.characters.turns import FigureCommand, action_objections
from pifia.games.oldschool.model.classes import is_a
from pifia.games.oldschool.model.state import Figure, State


class GuardChanged(Fact[State], frozen=True, tag="guard_changed"):
    audience = Audience.WITNESSES
    rule = "fighter"
    who: FigureName
    defensive: bool

    def apply(self, state: State) -> None:
        state.figures[self.who].defensive = self.defensive

    def variant(self) -> str:
        return "on" if self.defensive else "off"


def fighter_objections(figure: Figure) -> Iterator[Refusal]:
    if not is_a(figure.sheet, "fighter"):
        yield Refusal("class_needed", who=figure.name, classes=["fighter"])


class Guard(FigureCommand, frozen=True, tag="guard"):
    """Fighting defensively, until the fighter's next turn. It is chosen before attacking."""

    referee_only = False
    button_icon = Icon("checked-shield")
    defensive: bool = True

    @classmethod
    def buttons(cls, state: State, words: Wording, figure: Figure) -> Iterator[ButtonSpec]:
        if state.fight and is_a(figure.sheet, "fighter"):
            label = words("do.guard.lower" if figure.defensive else "do.guard")
            yield ButtonSpec(cls(figure.name, not figure.defensive), label, order=20)

    def objections(self, state: State) -> Iterator[Refusal]:
        figure = state.find(self.who)
        if state.fight is None:
            raise Refusal("no_fight")
        yield from fighter_objections(figure)
        yield from action_objections(state, figure)

    def run(self, table: Table, state: State) -> None:
        table.record(GuardChanged(state.find(self.who).name, self.defensive))
