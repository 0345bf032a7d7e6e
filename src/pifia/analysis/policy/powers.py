"""Spells, potions and traits, weighed by what their effects would do to each figure they touch."""

from collections.abc import Iterator
from typing import NamedTuple

from pifia.analysis.policy.attacks import FRIENDLY_FIRE, Choice, vantage
from pifia.analysis.policy.orders import Order, Why
from pifia.analysis.policy.profiles import Harm, Profile, remembered
from pifia.analysis.policy.situation import Situation
from pifia.core.exact import chances
from pifia.tactics import effects, magic, spell_uses, weapons
from pifia.tactics.conditions import EffectBegan
from pifia.tactics.items import Use, find_usable
from pifia.tactics.sheet import Effect, Item, Power, Spell, Trait
from pifia.tactics.state import Active, Figure
from pifia.tactics.targets import must_brave

HORIZON = 4  # the rounds that a fight is taken to have left
OUT_OF_THE_FRAY = 0.5
HEALING, RAISING, RESTORING = 0.6, 0.6, 0.4  # of a friend's might


class Part(NamedTuple):
    """Those of a power's effects that fall on the same figures."""

    whom: str
    radius: int
    among: str
    effects: tuple[Effect, ...]


class Promise(NamedTuple):
    """What a part does to one figure. `boon` is the share of its might gained, or lost."""

    harms: tuple[tuple[float, Harm], ...]
    boon: float
    heals: int
    restores: bool


class Knack:
    """A power in one figure's hands."""

    def __init__(self, user: Profile, power: Spell | Item | Trait) -> None:
        self.user, self.power = user, power
        self.spell = power if isinstance(power, Spell) else None
        self.reach = 0 if self.spell and self.spell.touch else effects.reach_of(power)
        self.chance, self.rounds = 1.0, 0.0
        if self.spell:
            casts = chances(magic.cast, user.rules, user.figure, self.spell, None)
            self.chance = float(sum(p for each, p in casts.items() if each.success))
            self.rounds = float(sum(p * each.duration for each, p in casts.items())) / self.chance
        self.dice = bool(self.spell and self.spell.dice)
        self.parts = _parts(power, self.dice)
        whats = {effect.what for effect in power.active_effects}
        self.harmful = self.dice or "damage" in whats
        self.hostile = self.harmful or any(map(_hinders, power.active_effects))
        self.aimed = self.dice or effects.is_aimed(power)
        self.why: Why = "harm" if self.harmful else "hinder" if self.hostile else "help"
        if not self.hostile and whats & {"heal", "restore_uses"}:
            self.why = "heal" if "heal" in whats else "restore"
        self._promises: dict[tuple[int, Profile], Promise] = {}

    def promise(self, part: int, other: Profile) -> Promise:
        if (found := self._promises.get((part, other))) is None:
            found = self._promises[part, other] = self._weigh(self.parts[part], other)
        return found

    def _weigh(self, part: Part, other: Profile) -> Promise:
        harms, boon, heals, restores = [], 0.0, 0, False
        if self.spell and self.dice and part.whom == "target":
            harms.append((1.0, self.user.spell_dice(other, self.spell)))
        for effect in part.effects:
            resists = other.passes(effect.resisted_by, "checks") if effect.resisted_by else 0
            works = self.chance * (1 - resists)
            if effect.what == "damage":
                harms.append((works, other.suffers(effect.amount, effect.against)))
            elif effect.what == "heal":
                heals += effect.amount
            elif effect.what == "restore_uses":
                restores = True
            elif effect.what != "text":
                boon += works * self._change(effect, other)
        return Promise(tuple(harms), boon, heals, restores)

    def _change(self, effect: Effect, before: Profile) -> float:
        """How much harder it would hit and be to hit, for how much of the fight."""
        scene, figure = before.rules.copy(), before.stand_in("changed")
        scene.figures = {figure.name: figure}
        rounds: float = HORIZON
        if effect.what == "remove_condition":
            figure.effects = tuple(e for e in figure.effects if e.condition != effect.condition)
        else:
            origin = effects.Origin(self.power.name, figure, figure, round(self.rounds))
            if (timed := effects.timed(scene, origin, effect)).lasts == "rounds":
                rounds = min(HORIZON, max(1, timed.rounds))
            added = Active(self.power.name, effect.condition, effect.to, effect.amount)
            EffectBegan(figure.name, added).apply(scene)
        after = before.profiles.having(before.sheet, figure.effects, before.last_point)
        output = after.might * (not after.helpless) - before.might * (not before.helpless)
        safety = 1 - after.exposure / before.exposure
        return (output / before.might + safety / 2) * rounds / HORIZON


def _parts(power: Power, dice: bool) -> list[Part]:
    grouped: dict[tuple[str, int, str], list[Effect]] = {("target", 0, ""): []} if dice else {}
    for effect in power.active_effects:
        whom = "target" if effect.whom == "touch" else effect.whom
        key = (whom, effect.radius, effect.among) if whom == "area" else (whom, 0, "")
        grouped.setdefault(key, []).append(effect)
    return [Part(*key, tuple(each)) for key, each in grouped.items()]


def _hinders(effect: Effect) -> bool:
    return effect.what == "add_condition" or (effect.what == "bonus" and effect.amount < 0)


@remembered
def knacks(profile: Profile) -> list[Knack]:
    """Nobody drinks a potion that they have not identified."""
    sheet = profile.sheet
    spells = [each for each in sheet.spells if weapons.named(sheet.spells, each.name) is each]
    things: list[Item | Trait] = [each for each in sheet.items if not each.unidentified]
    things = [*(e for e in things if isinstance(e, Item) and e.charges != 0), *sheet.traits]
    things = [each for each in things if find_usable(profile.figure, each.name) is each]
    found = [Knack(profile, power) for power in (*spells, *things)]
    return [each for each in found if each.parts]


def best_power(now: Situation, to_beat: float, *, inventory: bool, patient: bool) -> Choice | None:
    """Unless `patient`, only what does damage: a fight of curses and cures would never end."""
    figure, best = now.figure, None
    for knack in knacks(now.profile):
        if not (patient or knack.harmful) or (isinstance(knack.power, Item) and not inventory):
            continue
        if knack.spell and not _can_pay(figure, knack.spell):
            continue
        for target in (now.foes if knack.hostile else now.friends) if knack.aimed else [figure]:
            worth = _worth(now, knack, target)
            if worth > to_beat and (spots := vantage(now, target, knack.reach, True)) is not None:
                to_beat, best = worth, (knack, target, spots)
    if best is None:
        return None
    knack, target, spots = best
    name, whom = knack.power.name, target.name

    def order() -> Order:
        if knack.spell:
            return Order(magic.Cast(figure.name, name, whom), knack.why, whom, name, knack.chance)
        wanted = tuple(each.name for each in target.sheet.spells if magic.is_an_attack(each))
        use = Use(figure.name, name, whom, wanted if knack.why == "restore" else ())
        return Order(use, knack.why, whom, name, 1.0)

    return Choice(to_beat, order, spots, "get_in_range", target)


def _can_pay(figure: Figure, spell: Spell) -> bool:
    return next(spell_uses.cannot_pay(figure, spell), None) is None


def _worth(now: Situation, knack: Knack, target: Figure) -> float:
    worth = 0.0
    for number, part in enumerate(knack.parts):
        if part.whom == "area":
            for figure, hostile in _caught(now, part, target):
                worth += _gain(now, knack, number, figure, hostile)
        elif part.whom == "self":
            worth += _gain(now, knack, number, now.figure, False)
        else:
            worth += _gain(now, knack, number, target, knack.hostile and knack.aimed)
    if knack.harmful and knack.spell and knack.aimed and must_brave(now.figure, target):
        worth *= now.profile.passes("courage", "checks")
    return worth


def _caught(now: Situation, part: Part, centre: Figure) -> Iterator[tuple[Figure, bool]]:
    """Each figure in the area, and whether it is a foe."""
    ground, area = now.ground, 0
    if ground:
        place = now.place_of(centre)
        area = ground.seeing(place, ground.around(place, part.radius))
    for hostile, spared in ((True, "allies"), (False, "enemies")):
        if part.among != spared:
            for figure, covers in now.covering(hostile):
                if figure is centre or (covers & area and figure.vitality > 0):
                    yield figure, hostile


def _gain(now: Situation, knack: Knack, part: int, figure: Figure, hostile: bool) -> float:
    """To the user's side."""
    profile = now.profiles.of(figure)
    harms, boon, heals, restores = knack.promise(part, profile)
    if figure.vitality <= 0:
        return RAISING * knack.chance * profile.might if heals else 0.0
    harm = 0.0
    for works, each in harms:
        harm += works * each[figure.vitality, figure.fortune]
    if boon and not figure.holds and not profile.keeps_distance:
        boon *= OUT_OF_THE_FRAY
    if boon and hostile and not any(e.fighting and e is not now.figure for e in now.friends):
        boon = 0.0  # alone, it would trade its every turn for its foe's
    if heals and 2 * figure.vitality <= figure.sheet.vitality:
        healed = min(heals, figure.sheet.vitality - figure.vitality)
        boon += HEALING * knack.chance * healed / (figure.vitality + healed + figure.fortune)
    if restores and _is_spent(figure):
        boon += RESTORING
    return profile.might * (harm - boon if hostile else boon - FRIENDLY_FIRE * harm)


def _is_spent(caster: Figure) -> bool:
    attacks = [spell for spell in caster.sheet.spells if magic.is_an_attack(spell)]
    used = any(spell.name in caster.uses_spent for spell in attacks)
    return used and not any(_can_pay(caster, spell) for spell in attacks)
