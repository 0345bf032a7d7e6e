"""Where the rulebook can be read two ways, and the numbers that it leaves out."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from pifia.games.tactics.model.sheet import Count, DiceCount, Score


class Rulings(Struct, frozen=True, cache_hash=True):
    initiative: Literal["per_fight", "per_round"] = "per_fight"
    shield: Literal["flat", "graded"] = "flat"
    six_always_wounds: bool = False
    shoot_while_engaged: bool = False
    failed_spells_cost: bool = False
    mana_potion: Literal["uses_and_mana", "uses_only"] = "uses_and_mana"
    engagement: Literal["holds", "adjacent"] = "holds"
    disengage: Literal["opposed", "check"] = "opposed"
    stacking: Literal["all", "named"] = "all"
    conditions_lower_armour: bool = True
    mortally_wounded: Literal["referee", "last_point"] = "referee"
    military_cap: Literal["clamp", "growth_only"] = "clamp"
    pillar_criticals: bool = False
    effect_sixes: bool = False


class Defaults(Struct, frozen=True):
    """Our own numbers. Each campaign gets a copy and may change it."""

    metres_per_square: Count = 1
    run_multiplier: Annotated[int, Meta(ge=1, le=10)] = 2
    sight_radius: Count = 30
    huge_footprint: Literal[1, 2] = 2
    search_radius: Count = 2
    breaks_on: Annotated[int, Meta(ge=0, le=6)] = 1
    unarmed_dice: Score = -1
    throwing_range: Count = 6
    wall_dice: DiceCount = 1
    pit_dice: DiceCount = 3
    shot_moved: Score = -1
    shot_long_range: Score = -1
    shot_cover: Score = -1
    shot_large_target: Score = 1
    shot_small_target: Score = -1
