"""What holds of a figure now, from its kind, its gear and the effects on it."""

from collections.abc import Collection, Iterator, Sequence
from operator import attrgetter
from typing import Literal, NamedTuple

from msgspec.structs import replace

from pifia.core.memory import once_each
from pifia.core.terms import Term
from pifia.games.oldschool.model.classes import is_a, race_rules
from pifia.games.oldschool.model.formulas import rank
from pifia.games.oldschool.model.powers import (
    ANYONE,
    NO_TRAITS,
    Ability,
    Condition,
    Harm,
    Kind,
    Power,
    TargetFilter,
    Traits,
    When,
)
from pifia.games.oldschool.model.rulings import Rulings
from pifia.games.oldschool.model.sheet import SCORES, Character, Item, Monster, Scores
from pifia.games.oldschool.model.state import Figure, State

Bite = Literal["full", "half", "none", "heals"]
Misfit = Literal["kind", "hit_dice", "hit_points"]

# The name under which the referee waives a monster's own traits.
OWN_TRAITS = ""
_scores_of = attrgetter(*SCORES)
_BROADER: dict[Harm, Harm] = {"plain_fire": "fire", "ghoul_touch": "paralysis"}
_SHUT_OUT: dict[Condition, Harm] = {"deaf": "sound", "silenced": "sound", "blind": "gaze"}


class HeldPower(NamedTuple):
    """A power, the name that it goes by, and the item that gives it, if any."""

    name: str
    power: Power
    item: Item | None = None


@once_each
def _sheet_traits(sheet: Character | Monster) -> tuple[tuple[str, Traits], ...]:
    found = [(each.name, each.traits) for each in _in_use(sheet)]
    found += [(OWN_TRAITS, sheet.traits)] if isinstance(sheet, Monster) else []
    return tuple(each for each in found if each[1] != NO_TRAITS)


def sources(figure: Figure, rulings: Rulings | None = None) -> Sequence[tuple[str, Traits]]:
    """Each with its name. With `rulings` that leave powers by hand, only those of effects."""
    by_hand = rulings is not None and rulings.powers == "by_hand"
    found = () if by_hand else _sheet_traits(figure.sheet)
    if figure.effects:
        found = (*[(e.name, e.traits) for e in figure.effects if e.traits is not NO_TRAITS], *found)
    if figure.waived and not by_hand:
        return [each for each in found if each[0] not in figure.waived]
    return found


def states_of(figure: Figure) -> list[Condition]:
    if not (held := sources(figure)):
        return []
    return list(dict.fromkeys([state for _, each in held for state in each.states]))


def is_(figure: Figure, state: Condition) -> bool:
    for _, each in sources(figure):  # noqa: SIM110  # a generator would double its cost
        if state in each.states:
            return True
    return False


def can(figure: Figure, ability: Ability) -> bool:
    return any(ability in each.abilities for _, each in sources(figure))


def most(figure: Figure, key: str, rulings: Rulings | None = None) -> int:
    """The greatest value of a trait that does not add up."""
    held = sources(figure, rulings)
    return max([getattr(each, key) for _, each in held]) if held else 0


@once_each
def _sheet_powers(sheet: Character | Monster) -> dict[When, tuple[HeldPower, ...]]:
    found = (
        [HeldPower(each.name, each) for each in sheet.powers] if isinstance(sheet, Monster) else []
    )
    found += [
        HeldPower(p.name or item.name, p, item) for item in _in_use(sheet) for p in item.powers
    ]
    whens = {each.power.when for each in found}
    return {when: tuple(each for each in found if each.power.when == when) for when in whens}


def held_powers(state: State, figure: Figure, when: When) -> tuple[HeldPower, ...]:
    found = _sheet_powers(figure.sheet).get(when, ())
    if found and state.rulings.powers == "by_hand":
        return ()
    return tuple(e for e in found if e.name not in figure.waived) if figure.waived else found


def uses_left(figure: Figure, name: str, power: Power) -> int | None:
    return max(0, power.per_day - figure.used.count(name)) if power.per_day else None


def is_kind(state: State | None, figure: Figure, kind: Kind) -> bool:
    sheet = figure.sheet
    if isinstance(sheet, Monster) and kind in sheet.kinds:
        return True
    match kind, sheet:
        case "person" | "undead" | "mindless" | "giant_kin", Monster():
            return bool(getattr(sheet, kind))
        case "living", Monster():
            return not (sheet.undead or {"construct", "elemental"} & set(sheet.kinds))
        case "evil", Monster():
            return sheet.undead
        case "evil", Character():
            return sheet.alignment == "chaotic"
        case "person" | "living", Character():
            return True
        case "fighter", _:
            return is_a(sheet, "fighter", "paladin", "ranger")
        case "cleric" | "magic_user", _:
            return is_a(sheet, kind)
        case "in_metal", _:
            return any(not each.organic for each in _in_use(sheet) if each.kind == "armour")
        case "under_half", _:
            return 2 * figure.hit_points < sheet.hit_points
        case "flame_and_blade", _:
            blades = (e for e in _in_use(sheet) if e.kind == "melee" and "blunt" not in e.style)
            lights = state.lights if state else ()
            return any(blades) and any(each.bearer == figure.name for each in lights)
    return False


def _in_use(sheet: Character | Monster) -> Iterator[Item]:
    return (each for each in sheet.items if each.count and not each.stowed)


def rank_of(sheet: Character | Monster) -> int:
    if isinstance(sheet, Character):
        return rank(str(sheet.level))
    return 2 * sheet.hit_dice + (sheet.hit_dice > 0 and sheet.extra_hit_points > 0)


def misfit(state: State, figure: Figure, only: TargetFilter) -> Misfit | None:
    """Why it is not one of those that a power works on."""
    if only is ANYONE:
        return None
    if only.kinds and not any(is_kind(state, figure, each) for each in only.kinds):
        return "kind"
    if any(is_kind(state, figure, each) for each in only.never):
        return "kind"
    least, greatest = rank(only.min_hit_dice or "0"), rank(only.max_hit_dice or "99+")
    if not least <= rank_of(figure.sheet) <= greatest:
        return "hit_dice"
    return "hit_points" if 0 < only.max_hit_points < figure.hit_points else None


def modifiers(
    figure: Figure,
    key: Literal["attack", "damage", "armour", "save", "morale", "save_against_magic"],
    foe: Figure | None = None,
    rulings: Rulings | None = None,
    weapon: Item | None = None,
) -> list[Term]:
    """What a weapon adds to attack and damage counts only for a blow with that `weapon`."""
    terms = []
    for name, each in sources(figure, rulings):
        if not (value := getattr(each, key)):
            continue
        if each.versus and not (foe and any(is_kind(None, foe, kind) for kind in each.versus)):
            continue
        sheathed = (
            i for i in figure.sheet.items if weapon and i.is_weapon and i.name != weapon.name
        )
        if all(item.name != name for item in sheathed):
            terms.append(Term("effect" if name else "nature", value, name))
    return terms


def score_shift(figure: Figure, score: str) -> int:
    return sum(getattr(each, score) for _, each in sources(figure))


def in_effect(figure: Figure) -> Character | Monster:
    """Its sheet with the scores that it has now, which stay between 3 and 18."""
    sheet = figure.sheet
    if not (isinstance(sheet, Character) and (held := sources(figure))):
        return sheet
    shifts = tuple(map(sum, zip(*[_scores_of(each) for _, each in held], strict=True)))
    return _shifted(sheet, shifts) if any(shifts) else sheet


@once_each
def _shifted(sheet: Character, shifts: tuple[int, ...]) -> Character:
    now = (sheet.scores[each] + shift for each, shift in zip(SCORES, shifts, strict=True))
    return replace(sheet, scores=Scores(*(min(18, max(3, each)) for each in now)))


def immunity(rulings: Rulings, figure: Figure, harms: Collection[Harm]) -> Harm | None:
    """The first of these that cannot touch it."""
    immune: set[Harm] = {"gaze"} if figure.averting else set()
    for _, each in sources(figure, rulings):
        immune.update(each.immune)
        if each.states:
            immune.update(_SHUT_OUT[e] for e in each.states if e in _SHUT_OUT)
    if isinstance(figure.sheet, Character):
        immune.update(race_rules(figure.sheet).immune)
    return None if immune.isdisjoint(harms) else next(each for each in harms if each in immune)


def widened(harm: Harm | None) -> tuple[Harm, ...]:
    """A harm, with the broader one that it is a case of."""
    if harm is None:
        return ()
    return (harm, _BROADER[harm]) if harm in _BROADER else (harm,)


def bite_of(
    rulings: Rulings, figure: Figure, harms: Collection[Harm], weapon: Item | None = None
) -> Bite:
    """How damage of these kinds tells on it."""
    if not (held := sources(figure, rulings)):
        return "full"
    if [harm for _, each in held for harm in each.healed_by if harm in harms]:
        return "heals"
    if immunity(rulings, figure, harms) or (
        weapon and not all(_wounds(weapon, e) for _, e in held)
    ):
        return "none"
    return "half" if [harm for _, e in held for harm in e.halved if harm in harms] else "full"


def _wounds(weapon: Item, traits: Traits) -> bool:
    if traits.only_blunt and "blunt" not in weapon.style:
        return False
    enchanted = weapon.magic >= max(1, traits.plus)
    needed = traits.wounded_by
    return not needed or ("magic" in needed and enchanted) or ("silver" in needed and weapon.silver)


def taken(bite: Bite, damage: int) -> int:
    return damage if bite == "full" else damage // 2 if bite == "half" else 0


def weapon_harms(attacker: Figure, weapon: Item) -> tuple[Harm, ...]:
    """What something larger than a horse hurls is a boulder, and no plain missile."""
    own = attacker.sheet.attacks if isinstance(attacker.sheet, Monster) else ()
    kind = next((each.type for each in own if each.name == weapon.name), None)
    if kind and kind != "blunt":
        return widened(kind)
    harms: list[Harm] = ["weapons"]
    if kind or "blunt" in weapon.style:
        harms.append("blunt")
    if weapon.kind != "melee" and weapon.magic <= 0 and not is_kind(None, attacker, "large"):
        harms.append("missiles")
    return tuple(harms)
