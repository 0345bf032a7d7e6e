"""The eight conditions and other effects: how they begin and end on a figure."""

from pifia.core.game import Fact, FigureName
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.games.tactics.figures.occupancy import note_change
from pifia.games.tactics.figures.scores import scores
from pifia.games.tactics.model.sheet import Against, Condition
from pifia.games.tactics.model.state import Active, Figure, State


class EffectBegan(Fact[State], frozen=True, tag="effect_began"):
    """It takes the place of the same effect from the same source."""

    audience = Audience.WITNESSES
    rule = "conditions"
    reports_changes = True
    who: FigureName
    effect: Active

    def apply(self, state: State) -> None:
        figure, new = state.figures[self.who], self.effect
        same = (new.source, new.condition, new.to, new.text)
        kept = [
            old for old in figure.effects if (old.source, old.condition, old.to, old.text) != same
        ]
        figure.effects = (*kept, new)
        note_change(state, figure)


class EffectEnded(Fact[State], frozen=True, tag="effect_ended"):
    audience = Audience.WITNESSES
    rule = "conditions"
    reports_changes = True
    who: FigureName
    effect: Active

    def apply(self, state: State) -> None:
        figure = state.figures[self.who]
        figure.effects = tuple(each for each in figure.effects if each != self.effect)
        note_change(state, figure)


def conditions(state: State, figure: Figure) -> tuple[Condition, ...]:
    return scores(state, figure).conditions


def helplessness(state: State, figure: Figure) -> Condition | None:
    return scores(state, figure).helplessness


def current(state: State, figure: Figure, attribute: Against) -> int:
    return scores(state, figure).current[attribute]


def knock_down(table: Table, figure: Figure) -> None:
    table.record(EffectBegan(figure.name, Active(condition="knocked_down", lasts="fight")))


def cure(table: Table, figure: Figure, condition: Condition) -> None:
    for effect in figure.effects:
        if effect.condition == condition:
            table.record(EffectEnded(figure.name, effect))
