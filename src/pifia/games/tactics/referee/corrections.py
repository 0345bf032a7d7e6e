"""The referee's last word: damage, conditions, effects, corrections and rulings."""

from typing import Annotated, Literal

from msgspec import field
from msgspec.structs import replace

from pifia.core.errors import BadInput, Refusal
from pifia.core.game import Fact, FigureName
from pifia.core.reading import Reader
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.core.text import Label, Name
from pifia.games.tactics.figures.conditions import EffectBegan, EffectEnded, cure
from pifia.games.tactics.figures.effects import Origin, apply_effects, for_rounds
from pifia.games.tactics.figures.placing import get_up
from pifia.games.tactics.figures.spell_uses import full_uses, set_uses
from pifia.games.tactics.figures.turns import FigureCommand, TacticsCommand, TurnSpent
from pifia.games.tactics.figures.wounds import heal, wound
from pifia.games.tactics.magic.casting import find_spell
from pifia.games.tactics.model.rulings import Defaults, Rulings
from pifia.games.tactics.model.sheet import Condition, Count, Effect, Listed, Pool
from pifia.games.tactics.model.state import Active, State, Turn
from pifia.games.tactics.model.vocabulary import SYNONYMS
from pifia.tabletop import settings
from pifia.tabletop.figures.hiding import Concealed, Revealed

PoolName = Literal["vitality", "mana", "fortune"]


class PoolCorrected(Fact[State], frozen=True, tag="pool_corrected"):
    audience = Audience.OWNER
    who: FigureName
    pool: PoolName
    was: int
    now: int

    def apply(self, state: State) -> None:
        setattr(state.figures[self.who], self.pool, self.now)


class TurnRestored(Fact[State], frozen=True, tag="turn_restored"):
    audience = Audience.WITNESSES
    who: FigureName


class SettingsChanged(settings.SettingsChanged, frozen=True, tag="settings_changed"):
    rulings: Rulings
    defaults: Defaults


class Damage(FigureCommand, frozen=True, tag="damage"):
    """Straight to Vitality. Fortune can still cancel it."""

    amount: Pool

    def run(self, table: Table, state: State) -> None:
        wound(table, state.find(self.who), self.amount)


class Heal(FigureCommand, frozen=True, tag="heal"):
    amount: Pool

    def run(self, table: Table, state: State) -> None:
        figure = state.find(self.who)
        heal(table, figure, self.amount)
        get_up(table, state, figure)


class SetCondition(FigureCommand, frozen=True, tag="condition"):
    """Until it is removed, or for some `rounds`; `damage` is what it does each round."""

    add: Annotated[tuple[Condition, ...], Listed] = ()
    remove: Annotated[tuple[Condition, ...], Listed] = ()
    rounds: Count | None = None
    damage: Pool = 0

    def validate(self, state: State) -> None:
        if not (self.add or self.remove):
            raise BadInput("add_or_remove")

    def run(self, table: Table, state: State) -> None:
        figure = state.find(self.who)
        for condition in self.remove:
            cure(table, figure, condition)
        for condition in self.add:
            timer = for_rounds(state, "", self.rounds, figure) if self.rounds else Active()
            table.record(
                EffectBegan(figure.name, replace(timer, condition=condition, amount=self.damage))
            )


class AddEffect(FigureCommand, frozen=True, tag="effect"):
    """Effects with no figure behind them: a trap, an event, a blessing."""

    effects: Annotated[tuple[Effect, ...], Listed]
    name: Label = ""

    def run(self, table: Table, state: State) -> None:
        figure = state.find(self.who)
        apply_effects(table, state, Origin(self.name, figure, figure), self.effects)


class EndEffect(FigureCommand, frozen=True, tag="end_effect"):
    """`number` counts the figure's effects from 1."""

    number: Count

    def run(self, table: Table, state: State) -> None:
        figure = state.find(self.who)
        if self.number > len(figure.effects):
            raise BadInput("no_such_effect", who=figure.name, number=self.number)
        table.record(EffectEnded(figure.name, figure.effects[self.number - 1]))


class Correct(FigureCommand, frozen=True, tag="correct"):
    """Sets values outright. `uses` are those left, by spell; `fresh_turn` gives the turn back."""

    vitality: Pool | None = None
    mana: Pool | None = None
    fortune: Pool | None = None
    uses: dict[Name, Pool] = field(default_factory=dict)
    hidden: bool | None = None
    fresh_turn: bool = False

    def run(self, table: Table, state: State) -> None:
        figure = state.find(self.who)
        pools: tuple[tuple[PoolName, int | None, int, int], ...] = (
            ("vitality", self.vitality, figure.vitality, figure.sheet.vitality),
            ("mana", self.mana, figure.mana, figure.sheet.mana),
            ("fortune", self.fortune, figure.fortune, figure.sheet.fortune),
        )
        for pool, now, was, full in pools:
            if now is not None and now != was:
                table.record(PoolCorrected(figure.name, pool, was, _at_most(now, full, pool)))
        get_up(table, state, figure)
        for name, left in self.uses.items():
            spell = find_spell(figure, name)
            set_uses(table, figure, spell, _at_most(left, full_uses(spell), "uses"), figure.mana)
        if self.hidden is not None and self.hidden != figure.hidden:
            table.record(Concealed(figure.name) if self.hidden else Revealed(figure.name))
        if self.fresh_turn:
            table.record(TurnRestored(figure.name))
            table.record(TurnSpent(figure.name, Turn()))


def _at_most(value: int, full: int, key: str) -> int:
    if value > full:
        raise BadInput("out_of_range", value=value, least=0, greatest=full).at(field=key)
    return value


class ChangeSettings(TacticsCommand, settings.ChangeSettings, frozen=True, tag="settings"):
    def run(self, table: Table, state: State) -> None:
        change = self.change(state, Reader(SYNONYMS), SettingsChanged)
        huge = any(each.sheet.size == "huge" and state.place(each) for each in state.standing())
        if huge and change.defaults.huge_footprint > state.defaults.huge_footprint:
            raise Refusal("huge_figures_on_board")
        table.record(change)
