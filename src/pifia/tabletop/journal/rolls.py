"""A roll that no rule asked for: whatever is typed in the dice box."""

from collections.abc import Collection

from msgspec import Struct

from pifia.core import limits
from pifia.core.game import Command, Fact, FigureName, GameState, Scope
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.core.text import Label
from pifia.dice import Expression, Pool, parse


class ExpressionResult(Struct, frozen=True):
    """An expression and how it fell. The template `{outcome:thrown}` draws it."""

    expression: str
    pools: tuple[Pool, ...]
    total: int


class FreeRoll(Fact[GameState], frozen=True, tag="free_roll"):
    audience = Audience.EVERYONE
    who: FigureName
    label: str
    outcome: ExpressionResult

    def variant(self) -> str:
        return "_".join(word for word, so in (("by", self.who), ("for", self.label)) if so)


def throw(table: Table, expression: Expression, why: str, by: str = "") -> ExpressionResult:
    rolled = expression.roll(table, why, by)
    return ExpressionResult(expression.text, rolled.pools, rolled.total)


def roll_freely(table: Table, expression: Expression, who: str = "") -> ExpressionResult:
    outcome = throw(table, expression, "free_roll", who)
    table.record(FreeRoll(who, expression.label, outcome))
    return outcome


def _abridged(outcome: ExpressionResult) -> ExpressionResult:
    """Rerolls and explosions can give forty faces a die, and a fact is read again for each view."""
    if sum(len(pool.faces) for pool in outcome.pools) <= limits.FACES_KEPT:
        return outcome
    pools = tuple(Pool(pool.sides, pool.value) for pool in outcome.pools)
    return ExpressionResult(outcome.expression, pools, outcome.total)


class RollDice(Command[GameState], frozen=True, tag="roll"):
    """`who` rolls it, with the dice that they are used to."""

    scope = Scope.ASIDE
    referee_only = False
    sender_rolls = True
    expression: str
    who: Label = ""

    def permits(self, known: GameState, own: Collection[str]) -> bool:
        return not self.who or self.who in own

    def run(self, table: Table, state: GameState) -> None:
        expression = parse(self.expression)
        outcome = throw(table, expression, "free_roll", self.who)
        table.record(FreeRoll(self.who, expression.label, _abridged(outcome)))
