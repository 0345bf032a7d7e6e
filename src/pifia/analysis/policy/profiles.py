"""What one figure can do to another, worked out once from the rules and then remembered.

Everything remembered is a function of sheets and effects alone, so a choice never depends on
which fights came before it.
"""

from collections.abc import Callable, Hashable, Mapping
from fractions import Fraction
from functools import cached_property, wraps
from typing import Any, NamedTuple, TypeVar, cast

from pifia.core.exact import chance_that, chances, marginal
from pifia.core.table import Table
from pifia.tactics import magic, weapons
from pifia.tactics.checks import Roller, check, roller
from pifia.tactics.conditions import conditions, helplessness
from pifia.tactics.disengaging import slips_from
from pifia.tactics.melee import melee
from pifia.tactics.movement import allowance
from pifia.tactics.sheet import Against, Attribute, RollKind, Sheet, Spell, Weapon
from pifia.tactics.shooting import Aim, shoot
from pifia.tactics.state import ENEMIES, HEROES, Active, Figure, State, Turn
from pifia.tactics.wounds import blow, land, roll_damage

F = TypeVar("F", bound=Callable[..., Any])

# Rules of thumb that rank choices. No chance that is reported rests on them.
BLOWS_A_FORTUNE_POINT = 0.55
LEAST_MIGHT = 0.1
_COUNTED_VITALITY = 40
_PROFILES_KEPT = 2_000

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
    weapons=(Weapon(name="sword", dice=4),),
)


class Harm(dict[tuple[int, int], float]):
    """An attack's damage. By Vitality and Fortune, the share of a kill that one attack is."""

    def __init__(self, damage: Mapping[int, Fraction], lands: Fraction) -> None:
        self.lands = float(lands)
        self._wounds = [(amount, float(p)) for amount, p in sorted(damage.items()) if amount]
        self.mean = sum(amount * p for amount, p in self._wounds)

    def __missing__(self, pools: tuple[int, int]) -> float:
        vitality, fortune = pools
        if not self._wounds or vitality <= 0:
            return 0.0
        wounding = sum(p for _, p in self._wounds)
        attacks = [0.0]
        for left in range(1, min(vitality, _COUNTED_VITALITY) + 1):
            after = sum(p * attacks[left - amount] for amount, p in self._wounds if amount < left)
            attacks.append((1 + after) / wounding)
        beyond = max(0, vitality - _COUNTED_VITALITY) / self.mean
        self[pools] = 1 / (attacks[-1] + beyond + BLOWS_A_FORTUNE_POINT * fortune / wounding)
        return self[pools]


class Shooting(NamedTuple):
    harm: Harm
    strays: float  # with a friend beside the target


def remembered(method: F) -> F:
    """For a profile's methods. `functools.cache` would keep every profile alive for good."""

    @wraps(method)
    def recall(self: "Profile", *key: Hashable) -> object:
        try:
            return self.memory[method, key]
        except KeyError:
            found = self.memory[method, key] = method(self, *key)
            return found

    return cast(F, recall)


class Profile:
    """A figure as the rules weigh it, wherever it stands and whatever it has left.

    Weapons are named by their place in `arms`, which is quicker to look up than they are.
    """

    def __init__(
        self, profiles: "Profiles", sheet: Sheet, effects: tuple[Active, ...], last_point: bool
    ) -> None:
        self.profiles, self.sheet, self.effects = profiles, sheet, effects
        self.last_point = last_point
        self.memory: dict[Hashable, object] = {}
        rules, figure = self.rules, self.figure = profiles.rules, self.stand_in(HEROES)
        self.side = rules.footprint(sheet)
        self.steps, self.run = allowance(rules, figure), allowance(rules, figure, running=True)
        self.helpless = helplessness(rules, figure) is not None
        self.knocked_down = "knocked_down" in conditions(rules, figure)
        whole = weapons.whole_weapons(figure)
        nameable = [each for each in whole if weapons.named(whole, each.name) is each]
        self.arms = sorted(
            [*nameable, weapons.bare_hands(rules)],
            key=lambda each: (-self.dice(each), not each.effects),
        )
        self.blades = [n for n, each in enumerate(self.arms) if each.for_melee]
        self.missiles = [n for n, each in enumerate(self.arms) if each.for_shooting]
        self.has_powers = bool(sheet.spells) or any(
            each.active_effects for each in (*sheet.items, *sheet.traits)
        )

    def stand_in(self, side: str, name: str = "") -> Figure:
        return Figure(
            id=0,
            name=name or side,
            sheet=self.sheet,
            side=side,
            vitality=1 if self.last_point else self.sheet.vitality,
            mana=self.sheet.mana,
            fortune=0,
            effects=self.effects,
        )

    def dice(self, weapon: Weapon) -> int:
        return weapons.damage_dice(self.rules, self.figure, weapon.dice)

    @remembered
    def strike(self, foe: "Profile", arm: int, flank: bool) -> Harm:
        odds = chances(melee, self.rules, self.figure, foe.stand_in(ENEMIES), self.arms[arm], flank)
        return Harm(marginal(odds, lambda m: m.damage), chance_that(odds, lambda m: m.hit))

    @remembered
    def shot(
        self, foe: "Profile", arm: int, flank: bool, cover: bool, far: bool, walked: bool
    ) -> Shooting:
        shooter, target = self.stand_in(HEROES), foe.stand_in(ENEMIES)
        friend = self.profiles.sparring.stand_in(HEROES, "friend")
        shooter.turn = Turn(walked=walked)
        scene = self.rules.copy()
        scene.figures = {each.name: each for each in (shooter, target, friend)}
        aim = Aim(flank, cover, far, allies=[friend])
        odds = chances(shoot, scene, shooter, target, self.arms[arm], aim)
        damage = marginal(odds, lambda shot: shot.damage if shot.hit else 0)
        harm = Harm(damage, chance_that(odds, lambda shot: shot.hit))
        return Shooting(harm, float(chance_that(odds, lambda shot: shot.struck == "ally")))

    @remembered
    def stray(self, friend: "Profile", arm: int) -> Harm:
        falling = blow(self.rules, self.figure, friend.figure, self.dice(self.arms[arm]))
        return Harm(marginal(chances(land, falling, 0), lambda each: each.damage), Fraction(1))

    def spell_dice(self, foe: "Profile", spell: Spell) -> Harm:
        odds = chances(magic.cast, self.rules, self.figure, spell, foe.stand_in(ENEMIES), False)
        return Harm(marginal(odds, lambda c: c.damage), chance_that(odds, lambda c: c.hit))

    @remembered
    def suffers(self, dice: int, against: Against) -> Harm:
        """Damage dice that no shield stops: a wall, a fall, an effect."""
        falling = blow(self.rules, self.figure, self.figure, dice, against)
        return Harm(chances(roll_damage, falling), Fraction(1))

    @remembered
    def passes(self, attribute: Attribute, kind: RollKind) -> float:
        odds = chances(_checked, roller(self.rules, self.figure, attribute, kind))
        return float(odds.get(True, 0))

    @remembered
    def slips(self, holder: "Profile", ran: bool) -> float:
        leaving = self.stand_in(HEROES)
        leaving.run = "winded" if ran else ""
        odds = chances(slips_from, self.rules, leaving, holder.stand_in(ENEMIES))
        return float(chance_that(odds, lambda tried: tried[0]))

    @cached_property
    def melee_might(self) -> float:
        return self.strike(self.profiles.sparring, self.blades[0], False).mean

    @cached_property
    def ranged_might(self) -> float:
        foe, casts = self.profiles.sparring, self.passes("intelligence", "casting")
        arms = [arm for arm in self.missiles if not self.arms[arm].thrown]
        means = [self.shot(foe, arm, False, False, False, False).harm.mean for arm in arms]
        for power in (*self.sheet.spells, *self.sheet.traits):
            if isinstance(power, Spell) and power.dice and power.range:
                means.append(self.spell_dice(foe, power).mean)
            for effect in power.active_effects:
                if effect.what == "damage" and power.range:
                    works = casts if isinstance(power, Spell) else 1
                    means.append(works * foe.suffers(effect.amount, effect.against).mean)
        return max(means, default=0.0)

    @cached_property
    def might(self) -> float:
        """The damage that its best attack does to an ordinary foe: what putting it out is worth."""
        return max(self.melee_might, self.ranged_might, LEAST_MIGHT)

    @cached_property
    def keeps_distance(self) -> bool:
        return self.ranged_might > self.melee_might

    @cached_property
    def exposure(self) -> float:
        """The damage that an ordinary foe's attack does to it."""
        return max(self.profiles.sparring.strike(self, 0, False).mean, LEAST_MIGHT)

    @remembered
    def can_hurt(self, foe: "Profile") -> bool:
        return bool(self.strike(foe, self.blades[0], False).mean)


def _checked(table: Table, rolling: Roller) -> bool:
    return table.resolve(check, rolling, "check").success


class Profiles:
    """Every profile met under one campaign's rulings."""

    def __init__(self, state: State) -> None:
        self.rules = State(rulings=state.rulings, defaults=state.defaults)
        self._last_point = state.rulings.mortally_wounded == "last_point"
        self._known: dict[Hashable, Profile] = {}
        self._latest: dict[str, tuple[Sheet, tuple[Active, ...], Profile]] = {}
        self.sparring = Profile(self, _SPARRING, (), False)

    def of(self, figure: Figure) -> Profile:
        last_point = self._last_point and figure.vitality == 1
        if latest := self._latest.get(figure.name):
            sheet, effects, profile = latest
            same = sheet is figure.sheet and effects is figure.effects
            if same and profile.last_point == last_point:
                return profile
        profile = self.having(figure.sheet, figure.effects, last_point)
        self._latest[figure.name] = figure.sheet, figure.effects, profile
        return profile

    def having(self, sheet: Sheet, effects: tuple[Active, ...], last_point: bool) -> Profile:
        timeless = {
            Active(e.source, e.condition, e.to, e.amount) for e in effects if e.condition or e.to
        }
        key = sheet, frozenset(timeless), last_point
        if (profile := self._known.get(key)) is None:
            if len(self._known) >= _PROFILES_KEPT:
                self._known.clear()
                self.sparring = Profile(self, _SPARRING, (), False)
            ordered = tuple(sorted(timeless, key=repr))
            profile = self._known[key] = Profile(self, sheet, ordered, last_point)
        return profile
