"""What every attack asks first: whether the target can be attacked, and whether one dares."""

from collections.abc import Iterator
from typing import Literal

from pifia.core.errors import Refusal
from pifia.core.game import Fact, FigureName
from pifia.core.table import Table
from pifia.core.terms import Audience, Term
from pifia.games.tactics.figures.checks import passes, roller
from pifia.games.tactics.figures.position import flanks, turn_to_face
from pifia.games.tactics.figures.scores import Terms
from pifia.games.tactics.figures.turns import require_in_scene, take_action
from pifia.games.tactics.model.state import Figure, State

FLANK = 1
_FROM_THE_FLANK = (Term("flank", FLANK, audience=Audience.WITNESSES),)


class Attacked(Fact[State], frozen=True, tag="attacked"):
    audience = Audience.WITNESSES
    rule = "melee"
    who: FigureName
    target: FigureName
    weapon: str
    how: Literal["melee", "free", "shot", "thrown"]

    def variant(self) -> str:
        return self.how


class FearFaced(Fact[State], frozen=True, tag="fear_faced"):
    audience = Audience.WITNESSES
    rule = "fear"
    reports_changes = True
    who: FigureName
    enemy: FigureName
    braved: bool

    def apply(self, state: State) -> None:
        if self.braved:
            state.figures[self.who].braved += (self.enemy,)

    def variant(self) -> str:
        return "braved" if self.braved else "cowed"


def target_objections(state: State, attacker: Figure, target: Figure) -> Iterator[Refusal]:
    require_in_scene(target)
    if target is attacker:
        raise Refusal("own_target", who=attacker.name)
    if target.out:
        yield Refusal("is_out", who=target.name)
    if not state.hostile(attacker.side, target.side):
        yield Refusal("is_an_ally", who=attacker.name, target=target.name)


def flank_bonus(state: State, attacker: Figure, target: Figure, said: bool | None) -> Terms:
    return _FROM_THE_FLANK if flanks(state, attacker, target, said) else ()


def must_brave(attacker: Figure, target: Figure) -> bool:
    return target.sheet.fearsome and target.name not in attacker.braved


def dares(table: Table, state: State, attacker: Figure, target: Figure) -> bool:
    """A fearsome enemy takes a Courage check, until one is passed in this fight."""
    if not must_brave(attacker, target):
        return True
    braved = table.resolve(passes, roller(state, attacker, "courage", "checks"), "fear")
    table.record(FearFaced(attacker.name, target.name, braved))
    return braved


def begin_attack(table: Table, state: State, attacker: Figure, target: Figure) -> bool:
    """Spend the action and face the target. False if fear wastes it."""
    take_action(table, state, attacker)
    turn_to_face(table, state, attacker, target)
    return dares(table, state, attacker, target)
