"""What spells, monsters and magic items do: when, to whom, unless what, then what, for how long."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from pifia.board.templates import Shape
from pifia.core.errors import BadInput
from pifia.core.text import Label, Name, Prose
from pifia.games.oldschool.model.formulas import check_formula, rank
from pifia.games.oldschool.model.values import Danger, Modifier, Percent, Pool, Small
from pifia.tabletop.effects.targeting import Among

Condition = Literal[
    "asleep", "paralysed", "petrified", "charmed", "stuck", "poisoned", "diseased", "blind", "deaf",
    "stunned", "confused", "afraid", "invisible", "silenced", "hasted", "slowed", "cursed",
]  # fmt: skip
Harm = Literal[
    "fire", "plain_fire", "cold", "lightning", "acid", "steam", "poison", "weapons", "blunt",
    "missiles", "spells", "sleep", "charm", "paralysis", "ghoul_touch", "petrification", "disease",
    "fear", "drain", "death", "sound", "gaze",
]  # fmt: skip
Kind = Literal[
    "person", "animal", "snake", "plant", "living", "undead", "mindless", "giant_kin", "dragon",
    "lycanthrope", "elemental", "construct", "evil", "large", "fighter", "cleric", "magic_user",
    "in_metal", "under_half", "flame_and_blade",
]  # fmt: skip
Ability = Literal[
    "flies", "levitates", "breathes_water", "sees_invisible", "outlined", "undying", "helpless",
    "no_spells", "no_magic_healing", "slow_healing", "obeys",
]  # fmt: skip
Material = Literal["magic", "silver"]
When = Literal["used", "hit", "struck", "round", "gaze", "down"]
Whom = Literal["target", "touch", "self", "area", "place"]

Saving = Literal["none", "half", "negates"]
Ending = Literal[
    "concentration", "attacks", "any_attacks", "woken", "spent", "user_falls", "breaks_free"
]
Timing = Literal["now", "each_round", "at_end"]
Boosted = Literal[
    "attack", "armour", "save", "damage", "morale", "images",
    "strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma",
]  # fmt: skip
What = Literal[
    "damage", "heal", "kill", "state", "bonus", "traits", "drain", "restore", "revive", "end",
    "dispel", "summon", "split", "teleport", "flee", "drop", "ruin_weapon", "ruin_armour", "unlock",
    "reveal_magic", "text",
]  # fmt: skip
Moment = Literal["cast", "enter", "round"]

CONDITIONS: tuple[Condition, ...] = get_args(Condition)
HELPLESS: frozenset[Condition] = frozenset(("asleep", "paralysed", "petrified", "stunned"))
MOST_PARTS = 24

_Few = Meta(max_length=MOST_PARTS)
Conditions = Annotated[tuple[Condition, ...], _Few]
Harms = Annotated[tuple[Harm, ...], _Few]
Kinds = Annotated[tuple[Kind, ...], _Few]
Feet = Annotated[int, Meta(ge=0, le=1000)]
Formula = Label


class Traits(Struct, frozen=True, omit_defaults=True):
    """What holds of a figure while it is that monster, wears that item or is under that effect.

    With `versus`, the modifiers count only against such foes. Weapons wound one that is
    `wounded_by` something only if they are that, and magic ones only from `plus` up.
    """

    states: Conditions = ()
    abilities: Annotated[tuple[Ability, ...], _Few] = ()
    attack: Modifier = 0
    damage: Modifier = 0
    armour: Modifier = 0
    save: Modifier = 0
    morale: Modifier = 0
    versus: Kinds = ()
    save_against_magic: Modifier = 0
    least_armour: Small = 0
    least_against_missiles: Small = 0
    strength: Modifier = 0
    dexterity: Modifier = 0
    constitution: Modifier = 0
    intelligence: Modifier = 0
    wisdom: Modifier = 0
    charisma: Modifier = 0
    immune: Harms = ()
    halved: Harms = ()
    healed_by: Harms = ()
    wounded_by: Annotated[tuple[Material, ...], _Few] = ()
    plus: Small = 0
    only_blunt: bool = False
    magic_resistance: Percent = 0
    spells_from: Small = 0
    regenerates: Small = 0
    killed_by: Harms = ()
    surprises: Annotated[int, Meta(ge=0, le=6)] = 0
    images: Small = 0
    light: Feet = 0
    darkvision: Feet = 0
    finds_traps: Feet = 0
    senses_magic: Feet = 0


NO_TRAITS = Traits()


class Duration(Struct, frozen=True, omit_defaults=True):
    """With no time, it lasts until it is cured or dispelled, or `until` one of these."""

    rounds: Formula = ""
    turns: Formula = ""
    days: Formula = ""
    until: Annotated[tuple[Ending, ...], _Few] = ()
    secret: bool = False
    from_next: bool = False

    def __post_init__(self) -> None:
        for key in ("rounds", "turns", "days"):
            check_formula(key, getattr(self, key))


class TargetFilter(Struct, frozen=True, omit_defaults=True):
    """Whom it works on: any of the `kinds`, none of `never`, and within the limits."""

    kinds: Kinds = ()
    never: Kinds = ()
    min_hit_dice: Label = ""
    max_hit_dice: Label = ""
    max_hit_points: Pool = 0

    def __post_init__(self) -> None:
        for key in ("min_hit_dice", "max_hit_dice"):
            rank(getattr(self, key) or "0", key)


ANYONE = TargetFilter()


class Summons(Struct, frozen=True, omit_defaults=True):
    """Summoned monsters, bundled or the campaign's own, perhaps with other `hit_dice`."""

    monster: Name
    count: Formula = "1"
    hit_dice: Small = 0

    def __post_init__(self) -> None:
        check_formula("count", self.count or "?")


_NEEDED: dict[What, str] = {
    "damage": "amount",
    "heal": "amount",
    "bonus": "amount",
    "drain": "amount",
    "revive": "amount",
    "teleport": "amount",
    "state": "state",
    "traits": "traits",
    "summon": "monsters",
    "text": "text",
}
_REPEATABLE: tuple[What, ...] = ("damage", "heal", "kill", "drain", "text")


class Outcome(Struct, frozen=True, omit_defaults=True):
    """One thing that follows. `saved` is its amount for one who saves.

    One that is `otherwise` reaches only those that no earlier outcome was meant for.
    """

    what: What
    amount: Formula = ""
    per_level: bool = False
    saved: Formula = ""
    by_round: Annotated[tuple[Formula, ...], _Few] = ()
    type: Harm | None = None
    state: Condition | None = None
    to: Boosted | None = None
    traits: Traits | None = None
    monsters: Annotated[tuple[Summons, ...], _Few] = ()
    rebels: bool = False
    metal: bool = False
    text: Prose = ""
    only: TargetFilter = ANYONE
    otherwise: bool = False
    count: Formula = ""
    chance: Percent = 100
    on_user: bool = False
    no_save: bool = False
    timing: Timing = "now"
    lasts: Duration | None = None

    def __post_init__(self) -> None:
        needed = {_NEEDED.get(self.what), {"bonus": "to", "end": "state"}.get(self.what)}
        needed -= {"amount"} if self.by_round else set()
        if missing := sorted(key for key in needed if key and not getattr(self, key)):
            raise BadInput("missing_keys", keys=missing, count=len(missing))
        for key in ("amount", "saved", "count"):
            check_formula(key, getattr(self, key))
        for formula in self.by_round:
            check_formula("by_round", formula)
        if self.timing != "now" and self.what not in _REPEATABLE:
            raise BadInput("key_out_of_place", key="timing")
        if self.by_round and self.timing != "each_round":
            raise BadInput("key_out_of_place", key="by_round")

    @property
    def lasting(self) -> bool:
        return self.what in ("state", "bonus", "traits") or self.timing != "now"


class AreaEffect(Struct, frozen=True, omit_defaults=True):
    """What the area becomes while the power lasts. Its outcomes come at the moments it `acts`.

    Those of up to `bars` hit dice cannot enter, and those inside have its `traits`.
    """

    solid: bool = False
    opens: bool = False
    locks: bool = False
    opaque: bool = False
    dark: bool = False
    light: bool = False
    bars: Label = ""
    brittle: bool = False
    follows: bool = False
    drifts: Feet = 0
    traits: Traits = NO_TRAITS
    acts: Annotated[tuple[Moment, ...], _Few] = ("cast",)

    def __post_init__(self) -> None:
        rank(self.bars or "0", "bars")


class Power(Struct, frozen=True, omit_defaults=True, dict=True):
    """docs/powers.md gives the meaning of every field."""

    name: Label = ""
    text: Prose = ""
    when: When = "used"
    attack: Label = ""
    hits: Annotated[int, Meta(ge=1, le=20)] = 1
    roll: Small = 0
    margin: Small = 0
    by: Harms = ()
    chance: Percent = 100
    per_day: Small = 0
    free: bool = False
    outside_fights: bool = False
    outdoors: bool = False
    delay: Small = 0
    kept: Literal["once", "each_turn"] | None = None

    whom: Whom = "target"
    range: Formula = ""
    shape: Shape = "circle"
    size: Formula = ""
    width: Feet = 0
    among: Among = "everyone"
    count: Formula = ""
    hit_dice: Formula = ""
    shots: Formula = ""
    only: TargetFilter = ANYONE

    type: Harm | None = None
    magical: bool = False
    to_hit: Modifier | None = None
    save: Saving = "none"
    against: Danger | None = None
    modifier: Modifier = 0
    alone: Modifier = 0
    save_from: Small = 0

    then: Annotated[tuple[Outcome, ...], _Few] = ()
    zone: AreaEffect | None = None
    lasts: Duration | None = None

    def __post_init__(self) -> None:
        for key in ("range", "size", "count", "hit_dice", "shots"):
            check_formula(key, getattr(self, key))
        if self.whom == "area" and not self.size:
            raise BadInput("missing_keys", keys=["size"], count=1)
        misplaced = {
            "size": self.size and self.whom != "area",
            "zone": self.zone and self.whom not in ("area", "place"),
            "attack": self.attack and self.when != "hit",
            "hits": self.hits > 1 and self.when != "hit",
            "roll": self.roll and self.when != "hit",
            "margin": self.margin and self.when != "hit",
            "by": self.by and self.when != "struck",
            "modifier": self.modifier and self.save == "none",
        }
        for key in filter(misplaced.get, misplaced):
            raise BadInput("key_out_of_place", key=key)
        if any(map(self._sets_itself_off, self.then)):
            raise BadInput("endless_power", name=self.name)

    @property
    def chief_harm(self) -> Harm | None:
        return self.type or next((each.type for each in self.then if each.type), None)

    def _sets_itself_off(self, outcome: Outcome) -> bool:
        if self.per_day:
            return False
        on_user = self.whom == "self" or outcome.on_user
        if self.when == "struck" and outcome.what == "damage" and on_user:
            return not self.by or (outcome.type or self.type) in self.by
        if self.when == "down" and on_user:
            return outcome.what in ("heal", "revive")
        return self.when in ("round", "gaze") and outcome.what in ("summon", "split")


Powers = Annotated[tuple[Power, ...], _Few]
