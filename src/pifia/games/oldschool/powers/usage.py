"""One use of a power, and what can be told of a power from its data alone."""

from typing import NamedTuple

from msgspec.structs import replace

from pifia.board.geometry import Square
from pifia.core import limits
from pifia.core.memory import once_each
from pifia.core.table import Table
from pifia.dice import Expression
from pifia.games.oldschool.characters.power_facts import (
    ChanceRolled,
    NumberRolled,
    NumberRolledInSecret,
    Rolled,
)
from pifia.games.oldschool.characters.wounds import throw_of
from pifia.games.oldschool.model.classes import level_of
from pifia.games.oldschool.model.formulas import dice_for, once_a_level
from pifia.games.oldschool.model.lasting import Origin
from pifia.games.oldschool.model.powers import (
    Condition,
    Duration,
    Harm,
    Outcome,
    Power,
    Traits,
    What,
)
from pifia.games.oldschool.model.sheet import SCORES, TOP_LEVEL, Item, Monster, Spell
from pifia.games.oldschool.model.state import Figure, State
from pifia.games.oldschool.model.traits import widened

_WELCOME: tuple[Condition, ...] = ("invisible", "hasted")
_HARMFUL: tuple[What, ...] = (
    "damage", "kill", "drain", "flee", "drop", "ruin_weapon", "ruin_armour",
)  # fmt: skip
_HARM_OF: dict[Condition | None, Harm] = {
    "asleep": "sleep",
    "charmed": "charm",
    "paralysed": "paralysis",
    "petrified": "petrification",
    "poisoned": "poison",
    "diseased": "disease",
    "afraid": "fear",
}


class Usage(NamedTuple):
    """`damage` and `weapon` are of the blow that set it off, and `chain` the powers before it."""

    origin: Origin
    user: Figure
    power: Power
    at: Square | None = None
    damage: int = 1
    weapon: Item | None = None
    chain: tuple[tuple[int, str], ...] = ()

    @property
    def name(self) -> str:
        return self.origin.name

    @property
    def magical(self) -> bool:
        return self.power.magical or self.origin.spell_level > 0

    def dice(self, formula: str) -> Expression:
        return dice_for(formula, self.origin.level, self.user.sheet.hit_points, self.damage)

    def greatest(self, formula: str) -> int:
        return self.dice(formula).greatest if formula else 0

    def amount(self, outcome: Outcome) -> Expression:
        dice = self.dice(outcome.amount)
        return self.dice(once_a_level(dice.text, self.origin.level)) if outcome.per_level else dice

    def roll(self, table: Table, formula: str, what: Rolled, *, secret: bool = False) -> int:
        """A number that is neither damage nor healing."""
        dice = self.dice(formula)
        if not dice.dice:
            return dice.least
        with table.unforeseen():
            thrown = throw_of(table, dice, f"power.{what}", "" if secret else self.user.name)
        fact = NumberRolledInSecret if secret else NumberRolled
        table.record(fact(self.user.name, self.name, what, dice.text, thrown))
        return thrown.total

    def harms(self, outcome: Outcome) -> tuple[Harm, ...]:
        """What an immunity could stop it by."""
        implied = _HARM_OF.get(outcome.state) if outcome.what == "state" else None
        implied = "drain" if outcome.what == "drain" else implied
        harms = widened(implied) + widened(outcome.type or self.power.type)
        return (*harms, "gaze") if self.power.when == "gaze" else harms


def origin_of(user: Figure, name: str, spell_level: int = 0, item: Item | None = None) -> Origin:
    own = user.sheet.caster_level if isinstance(user.sheet, Monster) else 0
    level = (item and item.caster_level) or own or level_of(user.sheet)
    return Origin(name, user.id, user.side, min(level, TOP_LEVEL), spell_level)


def comes_off(table: Table, name: str, percent: int, *, resistance: bool = False) -> bool:
    if not 0 < percent < 100:
        return percent > 0
    with table.unforeseen():
        face = table.die(100, "power.resistance" if resistance else "power.chance")
    table.record(ChanceRolled(name, face, percent, resistance))
    return face <= percent


def harms_its_target(outcome: Outcome) -> bool:
    if outcome.on_user:
        return False
    traits = outcome.traits or Traits()
    states = (*traits.states, *([outcome.state] if outcome.what == "state" else []))
    return (
        outcome.what in _HARMFUL
        or any(each not in _WELCOME for each in states)
        or (outcome.what == "bonus" and outcome.amount.startswith("-"))
        or bool({"helpless", "outlined", "no_spells"} & set(traits.abilities))
    )


@once_each
def is_harmful(power: Power) -> bool:
    if power.whom == "self" or any(each.what == "revive" for each in power.then):
        return False
    return power.save != "none" or any(map(harms_its_target, power.then))


def is_left_to_referee(power: Power) -> bool:
    return not (power.then or power.zone)


def is_under(target: Figure, name: str, power: Power) -> bool:
    """Whether using it on that figure again could add nothing."""
    instant = (each for each in power.then if not each.lasting and each.what != "text")
    adds_up = any(instant) or any(each.to in SCORES for each in power.then)
    return not adds_up and any(each.name == name for each in target.effects)


def takes_several(power: Power) -> bool:
    many = power.count or power.hit_dice or power.shots or any(e.count for e in power.then)
    return bool(many) or power.whom == "area" or is_left_to_referee(power)


def takes_a_square(power: Power) -> bool:
    return power.whom in ("area", "place") or any(e.what == "teleport" for e in power.then)


def ways_of(state: State, spell: Spell) -> tuple[Power, ...]:
    """The ways to cast it, the usual one first."""
    if state.rulings.powers == "by_hand" or not spell.powers:
        return (_plain(spell, state.defaults.light_feet),)
    rolled = state.rulings.spell_attacks == "rolled"
    return tuple(e for e in spell.powers if (e.to_hit is not None) == rolled) or spell.powers


def _plain(spell: Spell, light_feet: int) -> Power:
    """What its plain fields say. The referee names whom it reaches."""
    then = []
    if amount := spell.damage or spell.heals:
        what: What = "damage" if spell.damage else "heal"
        then.append(Outcome(what, amount, per_level=spell.per_level))
    lasts = None
    if spell.turns or spell.rounds or spell.shines:
        lasts = Duration(str(spell.rounds or ""), str(spell.turns or ""))
        traits = Traits(
            abilities=("helpless",) if spell.helpless else (),
            attack=spell.attack,
            armour=spell.armour,
            light=light_feet * spell.shines,
        )
        if then or traits != Traits():
            then.append(Outcome("traits", traits=traits))
    anyone = str(limits.FIGURES)
    return Power(count=anyone, save=spell.save, then=tuple(then), lasts=lasts)


def reversed_by_curse(power: Power) -> Power:
    """It heals for harm, and hinders for help."""
    return replace(power, then=tuple(map(_reversed, power.then)))


def _reversed(outcome: Outcome) -> Outcome:
    if outcome.what in ("damage", "heal"):
        return replace(outcome, what="heal" if outcome.what == "damage" else "damage")
    if outcome.what == "bonus":
        return replace(outcome, amount=f"0-({outcome.amount})".replace("0-(-", "0+(", 1))
    if outcome.state == "hasted":
        return replace(outcome, state="slowed")
    if traits := outcome.traits:
        turned = replace(traits, attack=-traits.attack, armour=-traits.armour, save=-traits.save)
        return replace(outcome, traits=turned)
    return outcome
