"""A spell, an item or a trait that would change nothing, and why."""

from collections.abc import Iterator
from typing import Literal

from pifia.core.errors import Refusal
from pifia.core.game import Fact, FigureName
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.games.tactics.figures.effects import Origin, each_affected, works_on
from pifia.games.tactics.figures.spell_uses import full_uses, uses_left
from pifia.games.tactics.model.sheet import Effect, Item, Power, Spell
from pifia.games.tactics.model.state import Figure, State

Cause = Literal["nobody", "nobody_named", "out", "unhurt", "unspent", "unafflicted", "passive"]


class Wasted(Fact[State], frozen=True, tag="wasted"):
    audience = Audience.WITNESSES
    rule = "effects"
    who: FigureName
    target: FigureName
    name: str
    cause: Cause


def why_useless(state: State, origin: Origin, power: Power) -> Cause | None:
    """None if any part of it could do something, or if the referee is to say what it does."""
    active = power.active_effects
    if isinstance(power, Spell) and (power.dice or not active):
        return None
    if not active:
        return "passive" if power.effects else None
    causes: list[Cause] = []
    for effect in active:
        before = len(causes)
        for figure in each_affected(state, origin, effect):
            if (cause := _unmoved(effect, figure)) is None:
                return None
            causes.append(cause)
        if len(causes) == before:
            causes.append("nobody" if state.board else "nobody_named")
    return causes[0]


def _unmoved(effect: Effect, figure: Figure) -> Cause | None:
    if not works_on(effect, figure):
        return "out"
    match effect.what:
        case "heal" if figure.vitality >= figure.sheet.vitality:
            return "unhurt"
        case "restore_uses" if all(
            uses_left(figure, each) == full_uses(each) for each in figure.sheet.spells
        ):
            return "unspent"
        case "remove_condition" if all(e.condition != effect.condition for e in figure.effects):
            return "unafflicted"
    return None


def no_use(state: State, origin: Origin, power: Power) -> Iterator[Refusal]:
    """Never of an unidentified item, since the reason would tell what it is."""
    if isinstance(power, Item) and power.unidentified:
        return
    if cause := why_useless(state, origin, power):
        yield Refusal("no_use", name=power.name, cause=cause)


def note_waste(table: Table, state: State, origin: Origin, power: Power) -> None:
    """Before its effects are applied, so that nothing is paid for in silence."""
    if table.logs and (cause := why_useless(state, origin, power)):
        table.record(Wasted(origin.user.name, origin.target.name, power.name, cause))
