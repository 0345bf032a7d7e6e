"""Range and ammunition. Each is the referee's to judge until its ruling says otherwise."""

from collections.abc import Iterator

from msgspec.structs import replace

from pifia.core.errors import Refusal
from pifia.core.game import Fact, FigureName
from pifia.core.table import Table
from pifia.core.terms import Audience, Term
from pifia.games.oldschool.characters.belongings import ItemChanged, fuel_for, lose
from pifia.games.oldschool.characters.reach import feet_between, is_measured, reach_objections
from pifia.games.oldschool.dungeon.doors import can_see
from pifia.games.oldschool.model.sheet import Item
from pifia.games.oldschool.model.state import Figure, State
from pifia.games.oldschool.model.typed_gear import SHOTS_A_QUIVER as SHOTS_A_QUIVER

LONG_RANGE = -2


class Threw(Fact[State], frozen=True, tag="threw"):
    """The weapon is picked up again when the fight ends."""

    audience = Audience.OWNER
    rule = "attacks"
    who: FigureName
    weapon: str
    left: int

    def apply(self, state: State) -> None:
        state.figures[self.who].thrown += (self.weapon,)

    def variant(self) -> str:
        return "silent" if self.left else ""


def _measured(state: State, attacker: Figure, weapon: Item, target: Figure) -> int:
    """The feet that count against the weapon's range."""
    counts = state.rulings.range == "measured" and weapon.kind != "melee" and weapon.range
    return (feet_between(state, attacker, target) or 0) if counts else 0


def range_term(state: State, attacker: Figure, weapon: Item, target: Figure) -> Term:
    far = _measured(state, attacker, weapon, target) > weapon.range
    return Term("long_range", LONG_RANGE if far else 0)


def range_objections(
    state: State, attacker: Figure, weapon: Item, target: Figure
) -> Iterator[Refusal]:
    """A weapon reaches twice its range at most."""
    if (feet := _measured(state, attacker, weapon, target)) > 2 * weapon.range:
        yield Refusal("beyond_range", weapon=weapon.name, feet=feet, most=2 * weapon.range)


def line_objections(
    state: State, attacker: Figure, weapon: Item, target: Figure
) -> Iterator[Refusal]:
    """Where the board decides, a blow must reach and a missile needs a clear line."""
    if weapon.kind == "melee":
        yield from reach_objections(state, attacker, target, weapon)
    elif is_measured(state) and not can_see(state, attacker, target):
        yield Refusal("no_line_of_fire", who=attacker.name, target=target.name)


def _in_hand(figure: Figure, weapon: Item) -> int:
    return weapon.count - figure.thrown.count(weapon.name)


def ammunition_objections(state: State, figure: Figure, weapon: Item) -> Iterator[Refusal]:
    if state.rulings.ammunition != "counted":
        return
    if _in_hand(figure, weapon) <= 0:
        yield Refusal("all_thrown", who=figure.name, weapon=weapon.name)
    elif weapon.fuel and not fuel_for(figure, weapon):
        yield Refusal("no_ammunition", who=figure.name, weapon=weapon.name)


def spend_a_shot(table: Table, state: State, figure: Figure, weapon: Item) -> None:
    """A quiver's `charges` are the shots left in the one that has been opened."""
    if state.rulings.ammunition != "counted":
        return
    if weapon.kind == "thrown" and state.fight:
        table.record(Threw(figure.name, weapon.name, max(0, _in_hand(figure, weapon) - 1)))
    elif weapon.fuel and (quiver := fuel_for(figure, weapon)):
        left = (quiver.charges or SHOTS_A_QUIVER) - 1
        table.record(ItemChanged(figure.name, replace(quiver, charges=left or None), "shots"))
        if not left:
            lose(table, figure, quiver)
