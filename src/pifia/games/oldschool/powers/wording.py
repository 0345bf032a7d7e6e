"""A power in a line of words, made from the data that the engine runs."""

import re
from collections.abc import Callable, Iterable, Iterator

from msgspec.structs import asdict

from pifia.core import limits
from pifia.dice import Expression
from pifia.games.oldschool import content
from pifia.games.oldschool.model.formulas import dice_for, with_letters
from pifia.games.oldschool.model.powers import (
    NO_TRAITS,
    AreaEffect,
    Duration,
    Outcome,
    Power,
    Summons,
    TargetFilter,
    Traits,
)
from pifia.games.oldschool.model.sheet import SCORES
from pifia.i18n.words import Words, signed

# It writes a formula out: for one user, or as it stands.
Worked = Callable[[str], str]

_FAMILIES = {
    "versus": "being",
    "immune": "harm",
    "halved": "harm",
    "healed_by": "harm",
    "killed_by": "harm",
    "wounded_by": "value.wounded_by",
}
_SIGNED = ("attack", "damage", "armour", "save", "morale", "save_against_magic", *SCORES)


def simplest(dice: Expression) -> str:
    return dice.text if dice.dice else str(dice.least)


def spelt_out(words: Words, level: int = 0) -> Worked:
    """Its letters in words. With a `level`, what depends on that alone is worked out."""
    meanings = {"L": words("formula.level"), "H": words("formula.hit_points")}
    meanings["D"] = words("formula.damage")

    def worked(formula: str) -> str:
        if level and not re.search("[HD]", formula):
            return simplest(dice_for(formula, level))
        if die := re.fullmatch("[LN](d[0-9]+)", formula):
            return words("formula.a_level", dice=f"1{die[1]}")
        return with_letters(formula, meanings).replace("*", "×")

    return worked


def _joined(parts: Iterable[str], between: str = ", ") -> str:
    return between.join(filter(None, parts))


def traits_text(words: Words, traits: Traits) -> str:
    parts = [words.name("state", each) for each in traits.states]
    parts += [words.name("ability", each) for each in traits.abilities]
    for key, value in asdict(traits).items():
        if not value or key in ("states", "abilities"):
            continue
        label = words.name("trait_label", key)
        if isinstance(value, tuple):
            parts.append(f"{label} {words.listed([words.name(_FAMILIES[key], e) for e in value])}")
        elif key in _SIGNED:
            parts.append(f"{signed(value)} {label}")
        else:
            parts.append(words(f"trait_label.{key}", value=value))
    return _joined(parts)


def _only(words: Words, only: TargetFilter) -> Iterator[str]:
    if only.kinds:
        yield words("power.only", kinds=[words.name("being", each) for each in only.kinds])
    if only.never:
        yield words("power.never", kinds=[words.name("being", each) for each in only.never])
    for key in ("min_hit_dice", "max_hit_dice", "max_hit_points"):
        if limit := getattr(only, key):
            yield words(f"power.{key}", limit=limit)


def _duration(words: Words, lasts: Duration | None, worked: Worked) -> Iterator[str]:
    for unit in ("rounds", "turns", "days") if lasts else ():
        if formula := getattr(lasts, unit):
            amount = worked(formula)
            yield words(f"power.{unit}", amount=amount, count=1 if amount == "1" else 2)
    yield from (words.name("value.until", each) for each in (lasts.until if lasts else ()))


def _band(words: Words, band: Summons, worked: Worked) -> str:
    bundled = content.key_of("monsters", band.monster)
    name = content.find("monsters", bundled, words.language)["name"] if bundled else band.monster
    dice = f" ({words('title.monster', dice=band.hit_dice)})" * bool(band.hit_dice)
    return f"{worked(band.count)} × {name}{dice}"


def _zone(words: Words, ground: AreaEffect) -> str:
    marks = ("solid", "opens", "locks", "opaque", "dark", "light", "brittle", "follows")
    parts = [words.name("zone_mark", each) for each in marks if getattr(ground, each)]
    parts += [words("power.bars", limit=ground.bars)] * bool(ground.bars)
    parts += [words("power.drifts", feet=ground.drifts)] * bool(ground.drifts)
    if set(ground.acts) - {"cast"}:
        parts.append(
            words("power.acts", moments=[words.name("value.acts", e) for e in ground.acts])
        )
    return _joined([*parts, traits_text(words, ground.traits)])


def _what(words: Words, power: Power, outcome: Outcome, worked: Worked) -> str:
    amount = "/".join(map(worked, outcome.by_round or filter(None, [outcome.amount])))
    amount = words("formula.a_level", dice=amount) if outcome.per_level else amount
    harm = outcome.type or power.type
    match outcome.what:
        case "damage" if harm:
            return words("power.typed_damage", amount=amount, type=harm)
        case "damage":
            return words("power.damage", amount=amount)
        case "state":
            return words.name("state", outcome.state)
        case "traits":
            return traits_text(words, outcome.traits or NO_TRAITS)
        case "bonus":
            sign = amount.replace("-", "−") if amount.startswith("-") else f"+{amount}"
            return f"{sign} {words.name('value.to', outcome.to)}"
        case "end":
            return words("power.ends", state=outcome.state)
        case "drain":
            return words("power.drains", amount=amount, count=1 if amount == "1" else 2)
        case "revive":
            return words("power.revives", amount=amount)
        case "teleport":
            return words("power.teleports", amount=amount)
        case "summon":
            bands = [_band(words, each, worked) for each in outcome.monsters]
            return words("power.summons", bands=words.listed(bands, "or"))
        case "text":
            return outcome.text.rstrip(".")
    return _joined((words.name("value.what", outcome.what), amount), " ")


def _outcome(words: Words, power: Power, outcome: Outcome, worked: Worked) -> str:
    notes = [
        words("power.otherwise") * outcome.otherwise,
        *_only(words, outcome.only),
        words("power.count", count=worked(outcome.count)) if outcome.count else "",
        words("power.chance", percent=outcome.chance) * (outcome.chance < 100),
        words("power.saved", amount=worked(outcome.saved)) if outcome.saved else "",
        words.name("value.whom", "self") * outcome.on_user,
        words("power.no_save") * (outcome.no_save and power.save != "none"),
        words("power.rebels") * outcome.rebels,
        words.name("value.timing", outcome.timing) * (outcome.timing != "now"),
        *_duration(words, outcome.lasts, worked),
    ]
    what = _what(words, power, outcome, worked)
    return f"{what} ({_joined(notes)})" if any(notes) else what


def _when(words: Words, power: Power) -> Iterator[str]:
    if power.when != "used":
        causes = _joined((power.attack, *(words.name("harm", each) for each in power.by)))
        yield words.name("value.when", power.when) + f" ({causes})" * bool(causes)
    yield words("power.hits", count=power.hits) * (power.hits > 1)
    yield words("power.roll", least=power.roll) * bool(power.roll)
    yield words("power.margin", least=power.margin) * bool(power.margin)
    yield words("power.chance", percent=power.chance) * (power.chance < 100)
    yield words("power.per_day", count=power.per_day) * bool(power.per_day)
    yield words("power.delay", count=power.delay) * bool(power.delay)
    yield words.name("value.kept", power.kept) if power.kept else ""
    yield words("power.free") * power.free
    yield words("power.outside_fights") * power.outside_fights
    yield words("power.outdoors") * power.outdoors


def _whom(words: Words, power: Power, worked: Worked) -> Iterator[str]:
    if power.whom == "area":
        key = "power.radius" if power.shape in ("circle", "ring") else "power.area"
        feet = worked(power.size) + f" × {power.width}" * bool(power.width)
        yield words(key, shape=words.name("value.shape", power.shape), feet=feet)
    elif power.whom == "touch":
        yield words.name("value.whom", power.whom)
    if power.range:
        yield words("power.range", feet=worked(power.range))
    yield words.name("among", power.among) * (power.among != "everyone")
    for key in ("count", "hit_dice", "shots"):
        if (formula := getattr(power, key)) and worked(formula) not in ("1", str(limits.FIGURES)):
            yield words(f"power.{key}", count=worked(formula))
    yield from _only(words, power.only)


def _unless(words: Words, power: Power) -> Iterator[str]:
    if power.to_hit is not None:
        yield words("power.to_hit", value=power.to_hit)
    if power.save != "none":
        modifier = f" {signed(power.modifier)}" * bool(power.modifier)
        yield words("power.halves" if power.save == "half" else "power.negates", modifier=modifier)
        yield words("power.alone", value=power.alone) * bool(power.alone)
        yield words("power.min_hit_dice", limit=power.save_from) * bool(power.save_from)


def power_text(words: Words, power: Power, worked: Worked | None = None) -> str:
    """When, whom, unless, then and for how long, in that order."""
    worked = worked or spelt_out(words)
    then = [_outcome(words, power, each, worked) for each in power.then]
    then += [_zone(words, power.zone)] if power.zone else []
    parts = (
        _joined(_when(words, power)),
        _joined(_whom(words, power, worked)),
        _joined(_unless(words, power)),
        _joined(then, "; "),
        _joined(_duration(words, power.lasts, worked)),
    )
    return _joined(parts, " · ")
