"""A figure as the policy weighs it, wherever it stands and whatever it has left."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec.structs import replace

from pifia.games.tactics.ai.policy.builds import Build
from pifia.games.tactics.ai.policy.memory import BoundedCache, recall
from pifia.games.tactics.combat import weapons
from pifia.games.tactics.figures.scores import Scores, scores
from pifia.games.tactics.model.rulings import Defaults, Rulings
from pifia.games.tactics.model.sheet import Sheet, Spell, Trait, Weapon
from pifia.games.tactics.model.state import HEROES, Active, State
from pifia.games.tactics.movement.moving import allowance

LEAST_MIGHT = 0.1
_PROFILES_KEPT = 500

# The ordinary foe that might is measured against.
_SPARRING_DICE = 4
_SPARRING = Sheet(
    name="sparring",
    movement=5,
    martial=3,
    strength=3,
    aim=3,
    armour=4,
    agility=3,
    intelligence=3,
    courage=3,
    vitality=5,
)


class Profile:
    def __init__(
        self, profiles: "Profiles", sheet: Sheet, effects: tuple[Active, ...], last_point: bool
    ) -> None:
        self.profiles, self.sheet, self.effects = profiles, sheet, effects
        self.last_point = last_point
        self.build = profiles.build(sheet, effects, last_point)
        rules = profiles.rules
        figure = self.figure = replace(self.build.stand_in(HEROES), sheet=sheet, effects=effects)
        self.side = rules.footprint(sheet)
        self.steps, self.run = allowance(rules, figure), allowance(rules, figure, running=True)
        self._scores = scores(rules, figure)
        self.helpless = self._scores.helplessness is not None
        self.knocked_down = "knocked_down" in self._scores.conditions
        whole = weapons.whole_weapons(figure)
        nameable = [each for each in whole if weapons.named(whole, each.name) is each]
        arms = sorted(
            [*nameable, weapons.bare_hands(rules)],
            key=lambda each: (-self.dice(each), not each.effects),
        )
        self.blades = [each for each in arms if each.for_melee]
        self.missiles = [each for each in arms if each.for_shooting]
        self.has_powers = bool(sheet.spells) or any(
            each.active_effects for each in (*sheet.items, *sheet.traits)
        )
        melee = self.build.strike[profiles.sparring, self.blades[0].dice, False].mean
        ranged = self._ranged_might()
        # The damage that its best attack does to an ordinary foe: what putting it out is worth.
        self.might = max(melee, ranged, LEAST_MIGHT)
        self.keeps_distance = ranged > melee

    def dice(self, weapon: Weapon) -> int:
        return self._scores.damage_dice(weapon.dice)

    def can_hurt(self, foe: "Profile") -> bool:
        return self.build.strike[foe.build, self.blades[0].dice, False].mean > 0

    def _ranged_might(self) -> float:
        build, foe = self.build, self.profiles.sparring
        bows = [each for each in self.missiles if not each.thrown]
        means = [build.shot[foe, bow.dice, False, False, False, False].harm.mean for bow in bows]
        for power in (*self.sheet.spells, *self.sheet.traits):
            if isinstance(power, Spell) and power.dice and power.range:
                means.append(build.spell[foe, power.dice].mean)
            for effect in power.active_effects:
                if effect.what == "damage" and power.range:
                    works = build.casts[False,][0] if isinstance(power, Spell) else 1
                    means.append(works * foe.suffers[effect.amount, effect.against].mean)
        return max(means, default=0.0)

    @property
    def exposure(self) -> float:
        """The damage that an ordinary foe's attack does to it."""
        suffered = self.profiles.sparring.strike[self.build, _SPARRING_DICE, False]
        return max(suffered.mean, LEAST_MIGHT)


class Profiles:
    """Every profile met under one campaign's rulings."""

    def __init__(self, rulings: Rulings, defaults: Defaults) -> None:
        self.rules = State(rulings=rulings, defaults=defaults)
        self.sparring = Build(self.rules, _SPARRING, (), False)
        self._builds = recall(lambda *key: Build(self.rules, *key), _PROFILES_KEPT)
        self._profiles = recall(lambda *key: Profile(self, *key), _PROFILES_KEPT)
        self.of = BoundedCache(self._of)

    def _of(self, its: Scores) -> Profile:
        return self.having(its.sheet, its.effects, its.last_point)

    def having(self, sheet: Sheet, effects: tuple[Active, ...], last_point: bool) -> Profile:
        return self._profiles[sheet, _timeless(effects) if effects else (), last_point]

    def build(self, sheet: Sheet, effects: tuple[Active, ...], last_point: bool) -> Build:
        gifts = Trait(name="carried", effects=tuple(each for _, each in sheet.carried_effects))
        bare = replace(sheet, name="body", weapons=(), spells=(), items=(), traits=(gifts,))
        return self._builds[bare, effects, last_point]


@lru_cache(maxsize=2)
def profiles_under(rulings: Rulings, defaults: Defaults) -> Profiles:
    """They take a tenth of a second to work out, so every policy of this process shares them."""
    return Profiles(rulings, defaults)


def _timeless(effects: Iterable[Active]) -> tuple[Active, ...]:
    weighed = (each for each in effects if each.condition or each.to)
    plain = (Active(each.source, each.condition, each.to, each.amount) for each in weighed)
    return tuple(sorted(plain, key=lambda e: (e.source, e.condition or "", e.to or "")))
