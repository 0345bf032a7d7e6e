"""Shields, damage dice, and what they do to Vitality."""

from msgspec import Struct

from pifia.core.game import Fact, FigureName
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.games.tactics.figures.fortune import own_roll, rerolls, saved_by_fortune
from pifia.games.tactics.figures.occupancy import note_change
from pifia.games.tactics.figures.scores import scores
from pifia.games.tactics.model.sheet import Against
from pifia.games.tactics.model.state import Figure, State


class Blow(Struct, frozen=True):
    """Damage dice about to fall. Blows with the same numbers are equal, and share their odds."""

    dice: int
    wounds_on: int
    blocks_on: int
    graded_shield: bool
    striker: Figure
    victim: Figure
    against: Against
    resistance: int

    def _numbers(self) -> tuple[int, ...]:
        return self.dice, self.wounds_on, self.blocks_on, self.graded_shield

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Blow) and self._numbers() == other._numbers()

    def __hash__(self) -> int:
        return hash(self._numbers())


class ShieldRolled(Fact[State], frozen=True, tag="shield_rolled"):
    audience = Audience.WITNESSES
    rule = "shields"
    who: FigureName
    face: int
    needed: int
    blocked: bool

    def variant(self) -> str:
        return "blocked" if self.blocked else "missed"


class ShieldBeaten(Fact[State], frozen=True, tag="shield_beaten"):
    audience = Audience.WITNESSES
    rule = "shields"
    who: FigureName


class DamageRolled(Fact[State], frozen=True, tag="damage_rolled"):
    """`faces` is empty when a person counted the wounds on real dice."""

    audience = Audience.WITNESSES
    rule = "damage"
    who: FigureName
    count: int
    extra: int
    faces: tuple[int, ...]
    against: Against
    resistance: int
    wounds_on: int
    damage: int

    def variant(self) -> str:
        return ("rolled" if self.faces else "counted") + ("_extra" if self.extra else "")


class Wounded(Fact[State], frozen=True, tag="wounded"):
    audience = Audience.WITNESSES
    rule = "damage"
    reports_changes = True
    who: FigureName
    damage: int
    vitality: int

    def apply(self, state: State) -> None:
        _set_vitality(state, state.figures[self.who], self.vitality)

    def variant(self) -> str:
        return "" if self.vitality else "out"


class Healed(Fact[State], frozen=True, tag="healed"):
    audience = Audience.WITNESSES
    reports_changes = True
    who: FigureName
    amount: int
    vitality: int

    def apply(self, state: State) -> None:
        _set_vitality(state, state.figures[self.who], self.vitality)

    def variant(self) -> str:
        return "" if self.amount else "needless"


def _set_vitality(state: State, figure: Figure, vitality: int) -> None:
    before, figure.vitality = figure.vitality, vitality
    # Only the last point can change what a figure is able to do.
    if before <= 1 or vitality <= 1:
        note_change(state, figure)


def wounds_on(state: State, resistance: int) -> int:
    """The least face that wounds; 7 is none."""
    hardest = 6 if state.rulings.six_always_wounds else 7
    return 1 if resistance < 1 else resistance if resistance < hardest else hardest


def blow(
    state: State, striker: Figure, victim: Figure, dice: int, against: Against = "total_armour"
) -> Blow:
    resistance = scores(state, victim).current[against]
    graded = state.rulings.shield == "graded"
    shield = victim.sheet.shield
    return Blow(
        dice, wounds_on(state, resistance), shield, graded, striker, victim, against, resistance
    )


def land(table: Table, blow: Blow, sixes: int) -> tuple[bool, int]:
    """An attack that hit: whether the shield blocks it, and the damage if not.

    It has one more die for each 6 that it rolled.
    """
    if blow.blocks_on and _blocks(table, blow, sixes):
        return True, 0
    return False, roll_damage(table, blow, sixes)


def _blocks(table: Table, blow: Blow, sixes: int) -> bool:
    if sixes == 2:
        table.record(ShieldBeaten(blow.victim.name))
        return False
    needed = 6 if sixes and blow.graded_shield else blow.blocks_on
    victim = blow.victim
    return own_roll(table, victim, "shield", lambda: shield_holds(table, victim.name, needed))


def shield_holds(table: Table, who: str, needed: int) -> bool:
    face = table.die(6, "shield", who)
    table.record(ShieldRolled(who, face, needed, face >= needed))
    return face >= needed


def roll_damage(table: Table, blow: Blow, extra: int = 0, why: str = "damage") -> int:
    """Each die at or over the resistance is one damage."""
    if not (count := blow.dice + extra):
        return 0
    damage = _roll_damage(table, blow, count, why)
    return _roll_damage(table, blow, count, why) if rerolls(table, blow.striker, why) else damage


def _roll_damage(table: Table, blow: Blow, count: int, why: str) -> int:
    damage, faces = table.hits(count, blow.wounds_on, why, blow.striker.name)
    if table.logs:
        against = blow.against, blow.resistance, blow.wounds_on
        who, extra = blow.victim.name, count - blow.dice
        table.record(DamageRolled(who, count, extra, faces, *against, damage))
    return damage


def wound(table: Table, figure: Figure, damage: int) -> bool:
    """Take the damage, unless Fortune cancels a last blow. True if the figure is then out."""
    if damage <= 0 or figure.vitality <= 0:
        return figure.vitality <= 0
    fatal = damage >= figure.vitality
    if fatal and saved_by_fortune(table, figure):
        return False
    table.record(Wounded(figure.name, damage, 0 if fatal else figure.vitality - damage))
    return fatal


def hurt(table: Table, blow: Blow, why: str = "damage", extra: int = 0) -> int:
    """A blow of its own, which no shield stops: a wall, a fall, a backlash, an effect."""
    damage = roll_damage(table, blow, extra, why)
    wound(table, blow.victim, damage)
    return damage


def heal(table: Table, figure: Figure, amount: int) -> None:
    vitality = min(figure.sheet.vitality, figure.vitality + amount)
    table.record(Healed(figure.name, vitality - figure.vitality, vitality))
