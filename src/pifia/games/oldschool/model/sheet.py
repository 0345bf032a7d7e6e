"""What is written on a sheet. Armour class, load and the like are derived on reading."""

from itertools import pairwise
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from pifia.core import limits
from pifia.core.errors import BadInput
from pifia.core.text import Label, Name, Prose, fold
from pifia.games.oldschool.model.powers import NO_TRAITS, Harm, Kinds, Powers, Traits
from pifia.games.oldschool.model.values import TOP_LEVEL as TOP_LEVEL
from pifia.games.oldschool.model.values import Danger as Danger
from pifia.games.oldschool.model.values import Modifier as Modifier
from pifia.games.oldschool.model.values import Percent as Percent
from pifia.games.oldschool.model.values import Pool as Pool
from pifia.games.oldschool.model.values import ScoreName as ScoreName
from pifia.games.oldschool.model.values import Small as Small

ClassName = Literal[
    "assassin", "cleric", "druid", "fighter", "magic_user", "monk", "paladin", "ranger", "thief"
]
Race = Literal["human", "elf", "half_elf", "dwarf", "halfling"]
Alignment = Literal["lawful", "neutral", "chaotic"]
Tradition = Literal["cleric", "druid", "magic_user"]
Colour = Literal["white", "grey", "black"]
ItemKind = Literal[
    "none", "tiny", "container", "melee", "thrown", "missile", "crossbow", "armour", "shield"
]
ServiceKind = Literal["follower", "hireling"]

SCORES: tuple[ScoreName, ...] = get_args(ScoreName)
CLASSES: tuple[ClassName, ...] = get_args(ClassName)
RACES: tuple[Race, ...] = get_args(Race)
WEAPON_KINDS = ("melee", "thrown", "missile", "crossbow")
# The rulebook ends its list with "etc.", so a sheet may also name a style of its own.
STYLES = ("sword_and_shield", "polearm", "two_handed", "bow", "crossbow", "axe", "blunt", "thrown")

Score = Annotated[int, Meta(ge=3, le=18)]
Level = Annotated[int, Meta(ge=1, le=TOP_LEVEL)]
SpellLevel = Annotated[int, Meta(ge=1, le=9)]
Count = Annotated[int, Meta(ge=1, le=limits.POOL)]
Amount = Annotated[int, Meta(ge=0, le=limits.GOLD)]
Listed = Meta(max_length=limits.SHEET_LIST)
Names = Annotated[tuple[Name, ...], Listed]


class Scores(Struct, frozen=True):
    strength: Score
    dexterity: Score
    constitution: Score
    intelligence: Score
    wisdom: Score
    charisma: Score

    def __getitem__(self, name: ScoreName) -> int:
        score: int = getattr(self, name)
        return score


class Coins(Struct, frozen=True):
    gold: Amount = 0
    silver: Amount = 0
    copper: Amount = 0

    @property
    def count(self) -> int:
        return self.gold + self.silver + self.copper

    @property
    def worth(self) -> int:
        """In copper, as every price is."""
        return 100 * self.gold + 10 * self.silver + self.copper


class Gem(Struct, frozen=True):
    """`value` is that of each, in gold."""

    value: Amount = 0
    count: Count = 1
    name: Label = ""


class Spell(Struct, frozen=True, omit_defaults=True):
    """Its `powers` are the ways to cast it. With none, or by hand, the plain fields count.

    With `per_level`, its damage is rolled once for each level of its caster.
    """

    name: Name
    level: SpellLevel = 1
    tradition: Tradition = "magic_user"
    text: Prose = ""
    colour: Colour | None = None
    damage: Label = ""
    per_level: bool = False
    heals: Label = ""
    save: Literal["none", "half", "negates"] = "none"
    turns: Pool = 0
    rounds: Pool = 0
    attack: Modifier = 0
    armour: Modifier = 0
    helpless: bool = False
    shines: bool = False
    cursed: bool = False
    source: Label = ""
    powers: Powers = ()

    def __post_init__(self) -> None:
        if any(each.when != "used" for each in self.powers):
            raise BadInput("key_out_of_place", key="when")

    @property
    def harmful(self) -> bool:
        return bool(self.damage) or self.helpless or self.save != "none"

    def disguised(self) -> "Spell":
        return replace(self, cursed=False) if self.cursed else self


# What anyone can tell of an item by handling it.
_SHAPE = (
    "count", "kind", "load", "bulk", "damage", "armour", "style", "range", "shots", "slow",
    "versatile", "stowed", "burns", "fuel", "organic", "corroded",
)  # fmt: skip


class Item(Struct, frozen=True, omit_defaults=True):
    """`load` is that of each, and `bulk` that of the whole line. `price` is in copper.

    A lantern's or a bow's `fuel` is the item that it uses up. Players see one of the campaign's
    own items in the shop only if it is `displayed`. Its `traits` and `powers` work while it is not
    stowed. Its `spell` is cast at `caster_level`, or else at its user's.

    One that is `unidentified` goes by what it `looks` like. Once it is in play that is its `name`,
    so that no fact can give away the other, which waits in `true_name`. A new wand has room for
    as many castings as it is `uncharged`.
    """

    name: Name
    count: Pool = 1
    kind: ItemKind = "none"
    load: Small = 0
    bulk: Small = 0
    damage: Label = ""
    armour: Modifier = 0
    magic: Modifier = 0
    style: Names = ()
    range: Pool = 0
    shots: Annotated[int, Meta(ge=1, le=10)] = 1
    slow: bool = False
    versatile: bool = False
    stowed: bool = False
    burns: Pool = 0
    fuel: Label = ""
    silver_symbol: bool = False
    spell: Spell | None = None
    charges: Pool | None = None
    cursed: bool = False
    price: Amount = 0
    displayed: bool = False
    source: Label = ""
    silver: bool = False
    organic: bool = False
    corroded: bool = False
    caster_level: Small = 0
    traits: Traits = NO_TRAITS
    powers: Powers = ()
    text: Prose = ""
    unidentified: bool = False
    looks: Label = ""
    true_name: Label = ""
    uncharged: Pool = 0

    def disguised(self) -> "Item":
        """Only the referee knows of a curse, or more of an unidentified thing than its shape."""
        if not self.unidentified:
            spell = self.spell and self.spell.disguised()
            return replace(self, cursed=False, spell=spell, looks="")
        name = self.concealed().name
        # Whatever is not wielded or worn as armour can be tried, whether or not it holds a spell.
        tried = None if self.is_weapon or self.kind in ("armour", "shield") else Spell(name)
        shape = {key: getattr(self, key) for key in _SHAPE}
        return Item(name, unidentified=True, spell=tried, **shape)

    def concealed(self) -> "Item":
        """Under the name that it goes by in play."""
        if self.unidentified and self.looks:
            return replace(self, name=self.looks, true_name=self.true_name or self.name, looks="")
        return self.identified() if self.true_name and not self.unidentified else self

    def identified(self) -> "Item":
        return replace(self, name=self.true_name or self.name, true_name="", unidentified=False)

    @property
    def numbered(self) -> bool:
        """Such things never share a line, since each may hide something of its own."""
        return self.spell is not None or self.unidentified

    @property
    def is_weapon(self) -> bool:
        return self.kind in WEAPON_KINDS


class Belongings(Struct, frozen=True, kw_only=True):
    coins: Coins = Coins()
    gems: Annotated[tuple[Gem, ...], Listed] = ()
    items: Annotated[tuple[Item, ...], Listed] = ()


class Sheet(Belongings, frozen=True, kw_only=True, tag_field="type", dict=True):
    """`hit_points` is the maximum. Left at 0, it is rolled when the figure joins."""

    name: Name
    hit_points: Pool = 0
    icon: Label = ""
    notes: Prose = ""


class MonsterAttack(Struct, frozen=True):
    """One line of a monster's attacks: two claws, say.

    One that is `ranged`, or made `instead`, replaces the others.
    """

    name: Name
    damage: Label = "1d6"
    count: Annotated[int, Meta(ge=1, le=20)] = 1
    ranged: bool = False
    instead: bool = False
    range: Pool = 0
    type: Harm | None = None


class Monster(Sheet, frozen=True, kw_only=True, tag="monster"):
    """Anything with no class, people included.

    Less than one hit die is written 0, and rolls its `small_die`. An `extra_die` adds hit points.
    """

    hit_dice: Small = 1
    extra_hit_points: Modifier = 0
    armour_class: Modifier = 10
    attacks: Annotated[tuple[MonsterAttack, ...], Meta(max_length=10)] = ()
    save: Small | None = None
    movement: Small = 12
    morale: Small = 6
    challenge_level: Small | None = None
    experience: Amount | None = None
    appearing: Label = "1"
    mindless: bool = False
    undead: bool = False
    special: bool = False
    giant_kin: bool = False
    person: bool = False
    source: Label = ""
    kinds: Kinds = ()
    traits: Traits = NO_TRAITS
    powers: Powers = ()
    prepared: Annotated[tuple[Spell, ...], Listed] = ()
    caster_level: Small = 0
    small_die: Annotated[int, Meta(ge=2, le=8)] = 4
    extra_die: Annotated[int, Meta(ge=0, le=20)] = 0
    flying: Small = 0
    swimming: Small = 0

    def __post_init__(self) -> None:
        names = [each.name for each in self.attacks]
        for power in self.powers:
            if not power.name:
                raise BadInput("unnamed_power")
            if power.attack and fold(power.attack) not in map(fold, names):
                raise BadInput("no_such_attack", name=power.name, attack=power.attack)


class Retainer(Struct, frozen=True):
    """`wage` is gold a day, `share` a percentage of a character's, and `load` what it is handed."""

    name: Name
    kind: ServiceKind = "hireling"
    hit_points: Pool = 0
    wage: Pool = 0
    share: Percent = 0
    load: Small = 0
    trade: Name = "man_at_arms"


class OwnClass(Struct, frozen=True, kw_only=True):
    """A campaign's own class. Its spells and other powers are those of the one it is `like`.

    `experience` and `attack` run from level 1 to 20.
    """

    name: Name
    like: ClassName
    description: Prose = ""
    prime: Annotated[tuple[ScoreName, ...], Meta(max_length=len(SCORES))]
    hit_die: Annotated[int, Meta(ge=2, le=20)]
    last_hit_die_level: Level
    hit_points_after: Small
    first_save: Small
    best_save: Small
    resists: Annotated[tuple[Danger, ...], Listed] = ()
    heaviest_armour: Small | None = None
    shield: bool = True
    any_weapon: bool = False
    experience: Annotated[tuple[Amount, ...], Listed]
    attack: Annotated[tuple[Modifier, ...], Listed]
    source: Label = ""

    def __post_init__(self) -> None:
        if not self.prime:
            raise BadInput("missing_keys", keys=["prime"], count=1)
        for key in ("experience", "attack"):
            if (count := len(getattr(self, key))) != TOP_LEVEL:
                raise BadInput("one_a_level", key=key, count=count, levels=TOP_LEVEL)
        for level, (before, needed) in enumerate(pairwise(self.experience), 2):
            if needed <= before:
                raise BadInput("experience_must_rise", level=level)


class OwnRace(Struct, frozen=True, kw_only=True):
    """A campaign's own race. It has the tongue and the eye for doors of the one it is `like`.

    `classes` are those open to it, each with its highest level.
    """

    name: Name
    like: Race
    description: Prose = ""
    classes: dict[ClassName, Level]
    darkvision: Pool = 0
    save_against_magic: Modifier = 0
    missile_bonus: Modifier = 0
    source: Label = ""


class Character(Sheet, frozen=True, kw_only=True, tag="character"):
    """A style written twice is mastered. `skills` are those that differ from the class's table.

    `feminine` only words its class and race, in a language that minds.
    `savings` is gold left somewhere safe, which weighs nothing and buys nothing until fetched.

    `retainers` become figures of their own when the character joins. With a copy of one of the
    campaign's own classes or races, `class` and `race` are the ones that those are like.
    """

    class_: ClassName = field(name="class")
    scores: Scores
    race: Race = "human"
    level: Level = 1
    experience: Amount = 0
    feminine: bool = False
    alignment: Alignment | None = None
    styles: Names = ()
    skills: dict[Name, Modifier] = {}
    languages: Names = ()
    spellbook: Annotated[tuple[Spell, ...], Listed] = ()
    prepared: Annotated[tuple[Spell, ...], Listed] = ()
    workshop: bool = False
    savings: Amount = 0
    retainers: Annotated[tuple[Retainer, ...], Listed] = ()
    own_class: OwnClass | None = None
    own_race: OwnRace | None = None

    @property
    def class_name(self) -> str:
        """A code, or a person's own word."""
        return self.own_class.name if self.own_class else self.class_

    @property
    def race_name(self) -> str:
        return self.own_race.name if self.own_race else self.race
