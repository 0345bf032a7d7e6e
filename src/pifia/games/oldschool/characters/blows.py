"""One blow: what is added to it, what it must reach, and what it does."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from pifia.core.game import Fact, FigureName
from pifia.core.memory import once_each
from pifia.core.table import Table
from pifia.core.terms import Audience, Term, Throw, added
from pifia.core.text import fold
from pifia.dice import parse
from pifia.games.oldschool.characters.checks import throw
from pifia.games.oldschool.characters.wounds import throw_of
from pifia.games.oldschool.model.classes import (
    attack_bonus,
    backstab_multiplier,
    is_a,
    level_of,
    monk_progress,
    race_rules,
)
from pifia.games.oldschool.model.rulings import Rulings
from pifia.games.oldschool.model.scores import bonus, bonus_term, counted
from pifia.games.oldschool.model.sheet import Character, Item, Monster
from pifia.games.oldschool.model.state import Figure, State
from pifia.games.oldschool.model.traits import can, in_effect, is_, modifiers, sources
from pifia.games.oldschool.model.unidentified import as_it_seems, with_unknown

UNARMOURED = 10
UNSEEN = -4  # to hit what the attacker cannot see, or dare not look at
DEFENSIVE = 2
BACKSTAB = 4
MASTER = 2  # times that a style has been chosen
# The rulebook's weapons all state their damage; one written on a sheet may not.
PLAIN_DAMAGE = "1d6"


class AttackOptions(NamedTuple):
    """How an attack is made, beyond the weapon."""

    defensive: bool = False
    two_hands: bool = False
    backstab: bool = False
    modifier: int = 0


class Blow(NamedTuple):
    """Everything about an attack but its dice."""

    who: str
    target: str
    weapon: str
    to_hit: tuple[Term, ...]
    armour_class: int
    damage: str
    to_damage: tuple[Term, ...] = ()
    critical_from: int = 20
    multiplier: int = 1
    unknown_armour: int = 0


class Strike(NamedTuple):
    """`margin` is by how much it beat the armour class."""

    hit: bool
    critical: bool
    damage: int
    natural: int = 0
    margin: int = 0


class Attacked(Fact[State], frozen=True, tag="attacked"):
    audience = Audience.WITNESSES
    rule = "attacks"
    who: FigureName
    target: FigureName
    weapon: str
    throw: Throw
    armour_class: int
    hit: bool
    critical: bool
    unknown_armour: int = 0  # the part of the armour class that comes from unidentified things

    def disguised(self) -> "Attacked":
        known = self.armour_class - self.unknown_armour
        return replace(self, throw=self.throw.disguised(), armour_class=known, unknown_armour=0)

    def variant(self) -> str:
        return "critical" if self.critical else "hit" if self.hit else "miss"


class DamageRolled(Fact[State], frozen=True, tag="damage_rolled"):
    audience = Audience.WITNESSES
    rule = "attacks"
    throw: Throw
    multiplier: int
    damage: int
    who: FigureName

    def disguised(self) -> "DamageRolled":
        if (known := self.throw.disguised()) == self.throw:
            return self
        return replace(self, throw=known, damage=dealt(known, self.multiplier))

    def variant(self) -> str:
        return "multiplied" if self.multiplier > 1 else "least" if self.throw.total < 1 else ""


def dealt(rolled: Throw, multiplier: int) -> int:
    return max(1, rolled.total) * multiplier


@once_each
def worn(sheet: Character | Monster, kind: str) -> Item | None:
    """The best armour, or the best shield, that is not stowed."""
    usable = (item for item in sheet.items if item.kind == kind and item.count and not item.stowed)
    return max(usable, key=lambda item: item.armour + item.magic, default=None)


def armour_terms(
    figure: Figure, *, unaware: bool = False, foe: Figure | None = None, missile: bool = False
) -> tuple[Term, ...]:
    terms = _plain_armour(in_effect(figure), unaware, figure.defensive, figure.service is not None)
    if figure.effects:
        terms += counted(*[Term("effect", each.armour, each.name) for each in figure.effects])
    if not (held := sources(figure)):
        return terms
    for name, each in held:
        if least := max(each.least_armour, each.least_against_missiles * missile):
            short = max(0, least - added(terms))
            terms += counted(Term("effect" if name else "nature", short, name))
    return (*terms, *modifiers(figure, "armour", foe))


@once_each
def _plain_armour(
    sheet: Character | Monster, unaware: bool, defensive: bool, serves: bool
) -> tuple[Term, ...]:
    body, shield = (
        Term("armour", item.armour + item.magic, item.name) if item else Term("armour", 0)
        for item in (worn(sheet, "armour"), worn(sheet, "shield"))
    )
    if isinstance(sheet, Monster):
        # Its own figure already counts what its kind wears; a beast only carries armour as loot.
        own: tuple[Term, ...] = (Term("base", sheet.armour_class),)
        if (sheet.person or serves) and (gear := counted(body, shield)):
            own = max(own, (Term("base", UNARMOURED), *gear), key=added)
        return own
    if monk := monk_progress(sheet):
        trained = Term("class", monk.armour_class[sheet.level - 1] - UNARMOURED)
        body = max(body, trained, key=lambda term: term.value)
    dexterity = bonus(sheet, "dexterity")
    return Term("base", UNARMOURED), *counted(
        body,
        shield,
        Term("dexterity", min(0, dexterity) if unaware else dexterity),
        Term("defensive", DEFENSIVE * defensive),
    )


def armour_class(
    figure: Figure, *, unaware: bool = False, foe: Figure | None = None, missile: bool = False
) -> int:
    return added(armour_terms(figure, unaware=unaware, foe=foe, missile=missile))


def unknown_armour(figure: Figure, **attack: Any) -> int:
    """How much of its armour class, against such an attack, comes from unidentified things."""
    if (seeming := as_it_seems(figure)) is figure:
        return 0
    return armour_class(figure, **attack) - armour_class(seeming, **attack)


def cannot_see(attacker: Figure, target: Figure | None) -> bool:
    if attacker.averting or is_(attacker, "blind"):
        return True
    if not (target and is_(target, "invisible")):
        return False
    return not (can(attacker, "sees_invisible") or can(target, "outlined"))


def descending(ascending: int) -> int:
    return 19 - ascending


def is_unaware(state: State, figure: Figure) -> bool:
    surprised = state.fight is not None and figure.side in state.fight.surprised
    return surprised or figure.helpless or is_(figure, "blind") or is_(figure, "stuck")


def fighting_strength(sheet: Character, rulings: Rulings) -> Term:
    """Everyone suffers a penalty, and only fighters enjoy a bonus."""
    warrior = sheet.class_ == "fighter" or (
        rulings.strength_bonus == "all_warriors" and sheet.class_ in ("paladin", "ranger")
    )
    strength = bonus(sheet, "strength")
    return Term("strength", strength if warrior else min(0, strength))


def style_rank(sheet: Character, weapon: Item, two_hands: bool = False) -> int:
    """Of the best style that suits the weapon: 0 for none, 1 for an expert, 2 for a master."""
    if sheet.class_ != "fighter":
        return 0
    suited = {fold(style) for style in weapon.style}
    if two_hands or worn(sheet, "shield") is None:
        suited.discard("sword_and_shield")
    if two_hands:
        suited.add("two_handed")
    known = [fold(style) for style in sheet.styles]
    return min(MASTER, max((known.count(style) for style in suited), default=0))


def as_thrown(weapon: Item) -> Item:
    return replace(weapon, kind="thrown", style=("thrown",), versatile=False)


def aim(
    rulings: Rulings,
    attacker: Figure,
    weapon: Item,
    options: AttackOptions,
    target: Figure | None,
    ac: int,
) -> Blow:
    blow = _aim(rulings, attacker, weapon, options, target, ac)
    if (seeming := as_it_seems(attacker)) is attacker:
        return blow
    apparent = _aim(rulings, seeming, weapon.disguised(), options, target, ac)
    return blow._replace(
        to_hit=with_unknown(blow.to_hit, apparent.to_hit),
        to_damage=with_unknown(blow.to_damage, apparent.to_damage),
    )


@once_each
def _skill(
    sheet: Character | Monster, weapon: Item, rulings: Rulings, two_hands: bool, giant_kin: bool
) -> tuple[tuple[Term, ...], tuple[Term, ...], bool]:
    """What the sheet adds to hit and to damage, and whether it is a master of the weapon."""
    trained = Term("attack_bonus", attack_bonus(sheet))
    if isinstance(sheet, Monster):
        return counted(trained), (), False
    rank = style_rank(sheet, weapon, two_hands)
    to_hit = counted(trained, *_knack(sheet, weapon, rulings), Term("style", min(rank, 1)))
    to_damage = counted(
        *([] if weapon.kind == "crossbow" else [fighting_strength(sheet, rulings)]),
        Term("mastery", int(rank == MASTER)),
        Term("two_hands", int(two_hands)),
        Term("class", _class_damage(sheet, weapon, giant_kin)),
    )
    return to_hit, to_damage, rank == MASTER


def _aim(
    rulings: Rulings,
    attacker: Figure,
    weapon: Item,
    options: AttackOptions,
    target: Figure | None,
    ac: int,
) -> Blow:
    sheet, magic = in_effect(attacker), Term("magic", weapon.magic)
    giant_kin = target is not None and isinstance(target.sheet, Monster) and target.sheet.giant_kin
    two_hands = options.two_hands and weapon.versatile
    to_hit, to_damage, master = _skill(sheet, weapon, rulings, two_hands, giant_kin)
    to_hit += counted(
        Term("backstab", BACKSTAB * options.backstab),
        magic,
        Term("defensive", -DEFENSIVE * (options.defensive or attacker.defensive)),
        *[Term("effect", effect.attack, effect.name) for effect in attacker.effects],
        *modifiers(attacker, "attack", target, rulings, weapon),
        Term("unseen", UNSEEN * cannot_see(attacker, target)),
        Term("modifier", options.modifier),
    )
    to_damage += counted(*modifiers(attacker, "damage", target, rulings, weapon), magic)
    return Blow(
        who=attacker.name,
        target=target.name if target else "",
        weapon=weapon.name,
        to_hit=to_hit,
        armour_class=ac,
        damage=weapon.damage or PLAIN_DAMAGE,
        to_damage=to_damage,
        critical_from=19 if master else 20,
        multiplier=backstab_multiplier(level_of(sheet)) if options.backstab else 1,
    )


def _knack(sheet: Character, weapon: Item, rulings: Rulings) -> list[Term]:
    """Strength in melee, and Dexterity at a distance, unless with a crossbow."""
    if weapon.kind == "melee":
        return [fighting_strength(sheet, rulings)]
    race = Term("race", race_rules(sheet).missile_bonus)
    return [race] if weapon.kind == "crossbow" else [bonus_term(sheet, "dexterity"), race]


def _class_damage(sheet: Character, weapon: Item, giant_kin: bool) -> int:
    if (monk := monk_progress(sheet)) and weapon.source != "unarmed":
        return monk.weapon_damage[sheet.level - 1]
    return sheet.level if is_a(sheet, "ranger") and giant_kin else 0


def strike(table: Table, rulings: Rulings, blow: Blow) -> Strike:
    thrown = throw(table, "attack", blow.who, blow.to_hit, (1, 20))
    natural = thrown.faces[0]
    hit = natural == 20 or (natural != 1 and thrown.total >= blow.armour_class)
    critical = hit and natural >= blow.critical_from
    outcome = blow.armour_class, hit, critical, blow.unknown_armour
    table.record(Attacked(blow.who, blow.target, blow.weapon, thrown, *outcome))
    if not hit:
        return Strike(False, False, 0)
    margin = thrown.total - blow.armour_class
    if blow.damage == "0":
        return Strike(True, critical, 0, natural, margin)
    dice, multiplier = parse(blow.damage), blow.multiplier
    if critical and rulings.critical == "maximum":
        rolled = Throw((), blow.to_damage, dice.greatest + added(blow.to_damage))
    else:
        rolled = throw_of(table, dice, "damage", blow.who, blow.to_damage)
        multiplier *= 2 if critical else 1
    damage = dealt(rolled, multiplier)
    table.record(DamageRolled(rolled, multiplier, damage, blow.who))
    return Strike(True, critical, damage, natural, margin)
