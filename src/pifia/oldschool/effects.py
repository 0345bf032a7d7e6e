"""Spells and states that last: for some turns, some rounds, or until removed."""

from collections.abc import Callable

from pifia.core.errors import BadInput
from pifia.core.game import Fact
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.core.text import Name, fold
from pifia.oldschool.acting import FigureCommand, GroupCommand
from pifia.oldschool.sheet import Modifier, Pool
from pifia.oldschool.state import Effect, State


class EffectBegan(Fact[State], frozen=True, tag="effect_began"):
    """It takes the place of another of the same name."""

    audience = Audience.WITNESSES
    who: str
    effect: Effect

    def apply(self, state: State) -> None:
        figure = state.figures[self.who]
        others = (each for each in figure.effects if each.name != self.effect.name)
        figure.effects = (*others, self.effect)


class EffectEnded(Fact[State], frozen=True, tag="effect_ended"):
    audience = Audience.WITNESSES
    who: str
    name: str

    def apply(self, state: State) -> None:
        figure = state.figures[self.who]
        figure.effects = tuple(each for each in figure.effects if each.name != self.name)


class EffectWaned(EffectBegan, frozen=True, tag="effect_waned"):
    """The same effect, with a round less."""

    def variant(self) -> str:
        return "silent"


def end_effects(table: Table, state: State, is_over: Callable[[Effect], object]) -> None:
    for figure in state.figures.values():
        for effect in filter(is_over, figure.effects):
            table.record(EffectEnded(figure.name, effect.name))


class AddEffect(GroupCommand, frozen=True, tag="effect"):
    name: Name
    turns: Pool = 0
    rounds: Pool = 0
    attack: Modifier = 0
    armour: Modifier = 0
    save: Modifier = 0
    helpless: bool = False

    def run(self, table: Table, state: State) -> None:
        until = state.clock + self.turns if self.turns else 0
        effect = Effect(
            self.name, until, self.rounds, self.attack, self.armour, self.save, self.helpless
        )
        for figure in self.group(state):
            table.record(EffectBegan(figure.name, effect))


class EndEffect(FigureCommand, frozen=True, tag="end_effect"):
    name: Name

    def run(self, table: Table, state: State) -> None:
        figure = state.find(self.who)
        names = [each.name for each in figure.effects if fold(each.name) == fold(self.name)]
        if not names:
            raise BadInput("no_such_effect", who=figure.name, name=self.name)
        table.record(EffectEnded(figure.name, names[0]))


COMMANDS = (AddEffect, EndEffect)
FACTS = (EffectBegan, EffectEnded, EffectWaned)
