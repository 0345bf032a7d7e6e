"""What a spell, a potion or a trait would do to a figure, whoever's side that figure is on."""

from functools import partial
from typing import Any, Literal

from msgspec import Struct

from pifia.games.tactics.ai.policy.builds import Harm
from pifia.games.tactics.ai.policy.memory import BoundedCache, recall
from pifia.games.tactics.ai.policy.orders import Why
from pifia.games.tactics.ai.policy.profiles import Profile
from pifia.games.tactics.combat import weapons
from pifia.games.tactics.figures import effects
from pifia.games.tactics.figures.conditions import EffectBegan
from pifia.games.tactics.magic import casting
from pifia.games.tactics.magic.items import find_usable
from pifia.games.tactics.model.sheet import Effect, Item, Power, Sheet, Spell, Trait
from pifia.games.tactics.model.state import Active

HORIZON = 4  # the rounds that a fight is taken to have left

FRIENDLY_FIRE = 1.5  # harm to a friend, against the same harm to a foe
OUT_OF_THE_FRAY = 0.5
HEALING, RAISING, RESTORING = 0.6, 0.6, 0.4  # of a friend's might

_REMEDIES = {"heal", "restore_uses", "remove_condition"}


# Whom a power falls on: a friend, a foe, or the foe of one who fights alone.
Stance = Literal["friend", "foe", "alone"]


def is_badly_hurt(sheet: Sheet, vitality: int) -> bool:
    return 2 * vitality <= sheet.vitality


class Expectation(Struct, frozen=True):
    """Each harm comes with its chance. `boon` is the share of its might gained, or lost."""

    harms: tuple[tuple[float, Harm], ...]
    boon: float
    heals: int
    restores: bool


class Part(Struct, frozen=True):
    """Those of a power's effects that fall on the same figures.

    `gains` is read by the arguments of `PowerValue._gain` that follow the first.
    """

    whom: str
    radius: int
    among: str
    gains: BoundedCache[tuple[Any, ...], float]


class PowerValue:
    """A power in one figure's hands."""

    def __init__(self, user: Profile, power: Spell | Item | Trait) -> None:
        self._user, self.power = user, power
        self.spell = spell = power if isinstance(power, Spell) else None
        self.is_item = isinstance(power, Item)
        self.is_an_attack = bool(spell and casting.is_an_attack(spell))
        self.reach = 0 if spell and spell.touch else effects.reach_of(power)
        self.chance, self._rounds = user.build.casts[casting.lasts(spell),] if spell else (1.0, 0.0)
        dice = bool(spell and spell.dice)
        self.parts = [self._part(*key, each) for key, each in _grouped(power, dice).items()]
        whats = {effect.what for effect in power.active_effects}
        # What it does, if all of that is to remedy something.
        self.remedies = whats if whats <= _REMEDIES and not dice else set()
        self.harmful = dice or "damage" in whats
        self.hostile = self.harmful or any(map(_hinders, power.active_effects))
        self.aimed = dice or effects.is_aimed(power)
        self.why: Why = "harm" if self.harmful else "hinder" if self.hostile else "help"
        if not self.hostile and whats & {"heal", "restore_uses"}:
            self.why = "heal" if "heal" in whats else "restore"

    def _part(self, whom: str, radius: int, among: str, its: list[Effect]) -> Part:
        promises = BoundedCache(partial(self._promise, whom, its), 200)
        return Part(whom, radius, among, recall(partial(self._gain, promises), 1_000))

    def _gain(
        self,
        promises: BoundedCache[Profile, Expectation],
        other: Profile,
        vitality: int,
        fortune: int,
        holding: bool,
        spent: bool,
        stance: Stance,
    ) -> float:
        """To the user's side. `spent` is a caster who has nothing left to attack with."""
        promise = promises[other]
        if vitality <= 0:
            return RAISING * self.chance * other.might if promise.heals else 0.0
        harm, boon = sum(works * e[vitality, fortune] for works, e in promise.harms), promise.boon
        if stance == "alone":
            boon = 0.0  # it would trade its every turn for its foe's
        elif not (holding or other.keeps_distance):
            boon *= OUT_OF_THE_FRAY
        if promise.heals and is_badly_hurt(other.sheet, vitality):
            healed = min(promise.heals, other.sheet.vitality - vitality)
            boon += HEALING * self.chance * healed / (vitality + healed + fortune)
        if promise.restores and spent:
            boon += RESTORING
        return other.might * (boon - FRIENDLY_FIRE * harm if stance == "friend" else harm - boon)

    def _promise(self, whom: str, its: list[Effect], other: Profile) -> Expectation:
        harms, boon, heals, restores, build = [], 0.0, 0, False, other.build
        if self.spell and self.spell.dice and whom == "target":
            harms.append((1.0, self._user.build.spell[build, self.spell.dice]))
        for effect in its:
            resists = build.passes[effect.resisted_by, "checks"] if effect.resisted_by else 0
            works = self.chance * (1 - resists)
            if effect.what == "damage":
                harms.append((works, build.suffers[effect.amount, effect.against]))
            elif effect.what == "heal":
                heals += effect.amount
            elif effect.what == "restore_uses":
                restores = True
            elif effect.what != "text":
                boon += works * self._change(effect, other)
        return Expectation(tuple(harms), boon, heals, restores)

    def _change(self, effect: Effect, before: Profile) -> float:
        """How much harder it would hit and be to hit, for how much of the fight."""
        scene = before.profiles.rules.copy()
        figure = before.build.stand_in("changed")
        scene.figures = {figure.name: figure}
        rounds = HORIZON
        if effect.what == "remove_condition":
            figure.effects = tuple(e for e in figure.effects if e.condition != effect.condition)
        else:
            origin = effects.Origin(self.power.name, figure, figure, round(self._rounds))
            if (timed := effects.timed(scene, origin, effect)).lasts == "rounds":
                rounds = min(HORIZON, max(1, timed.rounds))
            added = Active(self.power.name, effect.condition, effect.to, effect.amount)
            EffectBegan(figure.name, added).apply(scene)
        after = before.profiles.having(before.sheet, figure.effects, before.last_point)
        output = after.might * (not after.helpless) - before.might * (not before.helpless)
        safety = 1 - after.exposure / before.exposure
        return (output / before.might + safety / 2) * rounds / HORIZON


def _grouped(power: Power, dice: bool) -> dict[tuple[str, int, str], list[Effect]]:
    grouped: dict[tuple[str, int, str], list[Effect]] = {("target", 0, ""): []} if dice else {}
    for effect in power.active_effects:
        whom = "target" if effect.whom == "touch" else effect.whom
        key = (whom, effect.radius, effect.among) if whom == "area" else (whom, 0, "")
        grouped.setdefault(key, []).append(effect)
    return grouped


def _hinders(effect: Effect) -> bool:
    return effect.what == "add_condition" or (effect.what == "bonus" and effect.amount < 0)


def power_values_of(profile: Profile) -> list[PowerValue]:
    """Nobody drinks a potion that they have not identified."""
    sheet = profile.sheet
    spells = [each for each in sheet.spells if weapons.named(sheet.spells, each.name) is each]
    items = [each for each in sheet.items if not each.unidentified and each.charges != 0]
    things: list[Item | Trait] = [*items, *sheet.traits]
    things = [each for each in things if find_usable(profile.figure, each.name) is each]
    found = [PowerValue(profile, power) for power in (*spells, *things)]
    return [each for each in found if each.parts]
