"""A figure's sheet and what is written on it. These are also the keys of a sheet file."""

from functools import cached_property
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct, field

from pifia.core import limits
from pifia.core.errors import BadInput
from pifia.core.text import Label, Name, Prose, fold
from pifia.tabletop.effects.targeting import Among as Among

Size = Literal["tiny", "small", "normal", "large", "huge"]
Attribute = Literal[
    "movement",
    "martial",
    "strength",
    "aim",
    "armour",
    "agility",
    "intelligence",
    "courage",
    "perception",
]
Condition = Literal[
    "stunned",
    "exhausted",
    "mortally_wounded",
    "poisoned",
    "sick",
    "immobilised",
    "paralysed",
    "knocked_down",
]
RollKind = Literal["attack", "defence", "shooting", "casting", "initiative", "disengage", "checks"]
Boosted = Literal[Attribute, RollKind, "worn_armour", "damage_dice"]
Against = Literal["total_armour", Attribute]
What = Literal[
    "damage", "heal", "bonus", "add_condition", "remove_condition", "restore_uses", "text"
]
Whom = Literal["self", "touch", "target", "area"]

Lasts = Literal["instant", "lower_die", "rounds", "fight", "rest", "carried"]

ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)
CONDITIONS: tuple[Condition, ...] = get_args(Condition)

Score = Annotated[int, Meta(ge=-limits.ATTRIBUTE, le=limits.ATTRIBUTE)]
Pool = Annotated[int, Meta(ge=0, le=limits.POOL)]
Count = Annotated[int, Meta(ge=1, le=limits.POOL)]
DiceCount = Annotated[int, Meta(ge=0, le=limits.DAMAGE_DICE)]
# A number of dice, or "strength", "strength+1", "strength-2"…
Dice = DiceCount | str
Listed = Meta(max_length=limits.SHEET_LIST)

STRENGTH = "strength"
UNKNOWN = "???"


class Effect(Struct, frozen=True, omit_defaults=True):
    """`amount` is dice of damage, points healed, the bonus, or a condition's damage a round.

    With no `lasts`, it lasts as its source does: the lower die for a lasting spell.
    """

    what: What
    amount: Annotated[int, Meta(ge=-limits.ATTRIBUTE, le=limits.POOL)] = 0
    against: Against = "total_armour"
    to: Boosted | None = None
    condition: Condition | None = None
    text: Prose = ""
    whom: Whom = "target"
    radius: Pool = 1
    among: Among = "everyone"
    resisted_by: Attribute | None = None
    lasts: Lasts | None = None
    rounds: Count = 1

    def __post_init__(self) -> None:
        if self.what == "bonus" and not self.to:
            raise BadInput("missing_keys", keys=["to"], count=1)
        if self.what in ("add_condition", "remove_condition") and not self.condition:
            raise BadInput("missing_keys", keys=["condition"], count=1)
        least, greatest = {
            "damage": (1, limits.DAMAGE_DICE),
            "bonus": (-limits.ATTRIBUTE, limits.ATTRIBUTE),
        }.get(self.what, (0, limits.POOL))
        if not least <= self.amount <= greatest:
            raise BadInput("effect_amount", value=self.amount, least=least, greatest=greatest)


class Gear(Struct, frozen=True, omit_defaults=True, kw_only=True, cache_hash=True):
    """`source` is the id of the bundled content that it was copied from."""

    name: Name
    description: Prose = ""
    effects: Annotated[tuple[Effect, ...], Listed] = ()
    source: Label = ""

    @property
    def active_effects(self) -> tuple[Effect, ...]:
        for effect in self.effects:
            if effect.lasts == "carried":
                return tuple(each for each in self.effects if each.lasts != "carried")
        return self.effects

    def is_called(self, name: str) -> bool:
        return name == self.name or fold(name) in (fold(self.name), self.source)


class Weapon(Gear, frozen=True, kw_only=True):
    """Its effects strike whoever it wounds."""

    dice: Dice
    range: Pool = 0
    thrown: bool = False
    natural: bool = False
    ready: bool = False
    breaks_on: Annotated[int, Meta(ge=0, le=6)] | None = None
    broken: bool = False

    @property
    def for_melee(self) -> bool:
        return self.thrown or not self.range

    @property
    def for_shooting(self) -> bool:
        return self.thrown or self.range > 0


class Power(Gear, frozen=True, kw_only=True):
    """Something aimed at a figure. With no range it needs touch."""

    range: Pool = 0


class Spell(Power, frozen=True, kw_only=True):
    dice: Dice = 0
    touch: bool = False
    lasting: bool = False
    epic: bool = False


class Item(Power, frozen=True, kw_only=True):
    """One with no `charges` is used up by using it."""

    count: Count = 1
    charges: Pool | None = None
    unidentified: bool = False

    def disguised(self) -> "Item":
        """As the players know it. Until it is identified, they can only tell that it has a use."""
        if not self.unidentified:
            return self
        mystery = (Effect("text", text=UNKNOWN),) if self.active_effects else ()
        return Item(
            name=UNKNOWN, count=self.count, range=self.range, effects=mystery, unidentified=True
        )

    def is_called(self, name: str) -> bool:
        return super().is_called(name) or (self.unidentified and name == UNKNOWN)


class Trait(Power, frozen=True, kw_only=True):
    """A gift of race, class or species. It is never used up."""


class Sheet(Struct, frozen=True, omit_defaults=True, kw_only=True, dict=True, cache_hash=True):
    name: Name
    size: Size = "normal"
    movement: Score
    martial: Score
    strength: Score
    aim: Score
    armour: Score
    agility: Score
    intelligence: Score
    courage: Score
    perception: Score = 0
    vitality: Count
    mana: Pool = 0
    fortune: Pool = 0
    worn_armour: Score = 0
    shield: Annotated[int, Meta(ge=0, le=6)] = 0
    footprint: Literal[1, 2] | None = None
    fearsome: bool = False
    race: Label = ""
    calling: Label = field(default="", name="class")
    gold: Annotated[int, Meta(ge=0, le=limits.GOLD)] = 0
    weapons: Annotated[tuple[Weapon, ...], Listed] = ()
    spells: Annotated[tuple[Spell, ...], Listed] = ()
    items: Annotated[tuple[Item, ...], Listed] = ()
    traits: Annotated[tuple[Trait, ...], Listed] = ()
    conditions: Annotated[tuple[Condition, ...], Listed] = ()
    notes: Prose = ""
    icon: Label = ""
    source: Label = ""

    def __post_init__(self) -> None:
        armed: tuple[Weapon | Spell, ...] = (*self.weapons, *self.spells)
        for each in armed:
            if (count := dice_count(each.dice, self.strength)) > limits.DAMAGE_DICE:
                raise BadInput(
                    "too_many_damage_dice", name=each.name, count=count, limit=limits.DAMAGE_DICE
                )
        names = [fold(spell.name) for spell in self.spells]
        for spell in self.spells:
            if names.count(fold(spell.name)) > 1:
                raise BadInput("repeated_spell", name=spell.name)

    @cached_property
    def side(self) -> int | None:
        """The squares a side that it covers, unless that is left to the campaign."""
        return self.footprint or (None if self.size == "huge" else 1)

    @cached_property
    def carried_effects(self) -> tuple[tuple[str, Effect], ...]:
        """What works just by being on the sheet, with the name of its source."""
        gear = (*self.traits, *self.items, *(each for each in self.weapons if not each.broken))
        return tuple(
            (each.disguised().name if isinstance(each, Item) else each.name, effect)
            for each in gear
            for effect in each.effects
            if effect.lasts == "carried"
        )


def dice_count(dice: Dice, strength: int) -> int:
    """A number, or Strength ± n; at least 1."""
    if isinstance(dice, str):
        dice = strength + int(dice.removeprefix(STRENGTH) or 0)
    return max(1, dice)
