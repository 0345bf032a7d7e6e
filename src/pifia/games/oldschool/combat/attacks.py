"""Attacking: with which weapon, in what manner, and how many times a round."""

from collections.abc import Callable, Iterator
from contextlib import nullcontext
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import asdict, replace

from pifia.core.buttons import Aspect, ButtonSpec, Icon, Results, Wording
from pifia.core.errors import BadInput, Refusal
from pifia.core.game import Participant
from pifia.core.memory import once_each
from pifia.core.table import Table
from pifia.core.text import Name
from pifia.games.oldschool.characters.belongings import bundled_item, named
from pifia.games.oldschool.characters.blows import (
    AttackOptions,
    Blow,
    aim,
    armour_class,
    as_thrown,
    is_unaware,
    strike,
    unknown_armour,
)
from pifia.games.oldschool.characters.effects import EffectWaned, end_effect, release, turns_hostile
from pifia.games.oldschool.characters.power_facts import PowerActed
from pifia.games.oldschool.characters.reach import feet_between, is_measured
from pifia.games.oldschool.characters.turns import (
    Acted,
    FigureCommand,
    attack_objections,
    turn_objections,
)
from pifia.games.oldschool.characters.wounds import living
from pifia.games.oldschool.combat.guard import GuardChanged, fighter_objections
from pifia.games.oldschool.combat.missiles import (
    ammunition_objections,
    line_objections,
    range_objections,
    range_term,
    spend_a_shot,
)
from pifia.games.oldschool.model.classes import is_a, level_of, monk_progress
from pifia.games.oldschool.model.sheet import Character, Item, Modifier, Monster
from pifia.games.oldschool.model.state import Figure, State
from pifia.games.oldschool.model.traits import (
    Bite,
    bite_of,
    is_,
    most,
    sources,
    taken,
    weapon_harms,
)
from pifia.games.oldschool.powers.hits import Hits, follow_up, is_high_enough, powers_of_blow
from pifia.games.oldschool.powers.resisting import forecast
from pifia.games.oldschool.powers.working import usage, wound
from pifia.tabletop.figures.hiding import Revealed

# Where reach is the referee's to judge, the button says how far a target is beyond this.
ARMS_LENGTH_FEET = 10


class TargetQuery(Struct):
    """A target, and the switches beside its buttons."""

    who: Name
    target: Name
    defensive: bool = False
    backstab: bool = False
    unaware: bool = False
    modifier: Modifier = 0


class Landed(NamedTuple):
    """One blow, after what its target resists. A `power` of the attacker's may take hold."""

    hit: bool
    critical: bool
    damage: int
    power: bool = False


@once_each
def _arms(sheet: Character | Monster) -> tuple[Item, ...]:
    own = [
        Item(
            each.name,
            1,
            "missile" if each.ranged else "melee",
            damage=each.damage,
            range=each.range,
        )
        for each in (sheet.attacks if isinstance(sheet, Monster) else ())
    ]
    carried = sorted((i for i in sheet.items if i.is_weapon and i.count), key=lambda i: i.stowed)
    return (*own, *carried)


def weapons(state: State, figure: Figure) -> list[Item]:
    """A monster's own attacks, the weapons carried, and last bare hands."""
    sheet = figure.sheet
    if isinstance(sheet, Monster) and sheet.attacks:
        return list(_arms(sheet))
    hands = bundled_item(state, "unarmed")
    if monk := monk_progress(sheet):
        hands = replace(hands, damage=monk.unarmed_damage[level_of(sheet) - 1])
    return [*_arms(sheet), hands]


def weapon_named(state: State, figure: Figure, name: str | None) -> Item:
    held = weapons(state, figure)
    weapon = held[0] if name is None else named(held, name, "gear")
    if weapon is None:
        raise BadInput("no_such_weapon", who=figure.name, name=name, options=[w.name for w in held])
    return weapon


def routine(state: State, figure: Figure, weapon: Item) -> list[Item]:
    """A monster that makes one of its melee attacks makes them all: claw, claw and bite."""
    attacks = figure.sheet.attacks if isinstance(figure.sheet, Monster) else ()
    if not attacks or (len(attacks) == 1 and attacks[0].count == 1):
        return [weapon]
    own = list(zip(attacks, _arms(figure.sheet), strict=False))
    if not any(item == weapon for _, item in own):
        return [weapon]
    together = [(a, i) for a, i in own if not (a.ranged or a.instead)]
    made = together if any(i == weapon for _, i in together) else [e for e in own if e[1] == weapon]
    return [item for attack, item in made for _ in range(attack.count)]


def attacks_a_round(attacker: Figure, weapon: Item, target: Figure) -> int:
    return _usual_attacks(attacker, weapon, target) * (1 + is_(attacker, "hasted"))


def _too_strong(fighter: Figure) -> Refusal:
    """A player is told so, since the button cannot know the hit dice of a foe."""
    refusal = Refusal("already_acted", who=fighter.name, variant="too_strong")
    refusal.reveals = True
    return refusal


def _usual_attacks(attacker: Figure, weapon: Item, target: Figure) -> int:
    sheet, foe = attacker.sheet, target.sheet
    if weapon.kind != "melee":
        return weapon.shots
    if (monk := monk_progress(sheet)) and weapon.source == "unarmed":
        return monk.unarmed_attacks[level_of(sheet) - 1]
    puny = level_of(foe) == 1 and not (
        isinstance(foe, Monster) and foe.hit_dice and foe.extra_hit_points > 0
    )
    return level_of(sheet) if is_a(sheet, "fighter") and puny else 1


def blow_at(
    state: State,
    attacker: Figure,
    target: Figure,
    weapon: Item,
    options: AttackOptions,
    unaware: bool,
) -> Blow:
    unaware = unaware or options.backstab or attacker.hidden or is_unaware(state, target)
    missile = weapon.kind != "melee"
    ac = armour_class(target, unaware=unaware, foe=attacker, missile=missile)
    blow = aim(state.rulings, attacker, weapon, options, target, ac)
    if unknown := unknown_armour(target, unaware=unaware, foe=attacker, missile=missile):
        blow = blow._replace(unknown_armour=unknown)
    far = range_term(state, attacker, weapon, target)
    return blow._replace(to_hit=(*blow.to_hit, far)) if far.value else blow


def bite_on(state: State, attacker: Figure, weapon: Item, target: Figure) -> Bite:
    if not sources(target):
        return "full"
    return bite_of(state.rulings, target, weapon_harms(attacker, weapon), weapon)


def _finds_an_image(table: Table, images: int) -> bool:
    if not images:
        return False
    with table.unforeseen(early=True):
        return table.die(images + 1, "power.image") > 1


def _lose_an_image(table: Table, state: State, figure: Figure, weapon: Item) -> None:
    """Those that its kind or its gear gives it come back at once."""
    table.record(PowerActed(figure.name, weapon.name, "image"))
    if effect := next((each for each in figure.effects if each.traits.images), None):
        if left := effect.traits.images - 1:
            fewer = replace(effect, traits=replace(effect.traits, images=left))
            table.record(EffectWaned(figure.name, fewer))
        else:
            end_effect(table, state, figure, effect)


def attack(
    table: Table,
    state: State,
    attacker: Figure,
    target: Figure,
    weapon: Item,
    options: AttackOptions = AttackOptions(),  # noqa: B008
    unaware: bool = False,
    later: list[Hits] | None = None,
) -> None:
    """One attack, or a monster's whole routine for as long as its target stands.

    The powers that its hits set off come after the last blow, or are left for `later`.
    """
    blows = [
        (each, blow_at(state, attacker, target, each, options, unaware))
        for each in routine(state, attacker, weapon)
    ]
    if attacker.hidden:
        table.record(Revealed(attacker.name))
    if options.defensive and not attacker.defensive and state.fight:
        table.record(GuardChanged(attacker.name, True))
    release(table, state, attacker, "concentration")
    turns_hostile(table, state, attacker)
    hits = []
    for arm, blow in blows:
        bite = bite_on(state, attacker, arm, target)
        # A list of faces may have counted on felling a target that now outlasts it.
        with nullcontext() if bite == "full" else table.unforeseen():
            result = strike(table, state.rulings, blow)
        if result.hit and _finds_an_image(table, most(target, "images", state.rulings)):
            _lose_an_image(table, state, target, arm)
        elif result.hit:
            hits.append((arm, result))
            if result.damage:
                harms = weapon_harms(attacker, arm)
                wound(table, state, target, result.damage, arm.name, harms, bite)
        if not target.fighting:
            break
    spend_a_shot(table, state, attacker, weapon)
    if state.fight:
        made = attacker.attacks_made + 1
        finished = made >= attacks_a_round(attacker, weapon, target)
        loaded = state.fight.round + 2 if weapon.slow else attacker.loaded_on_round
        table.record(Acted(attacker.name, finished, made, loaded))
    if later is not None:
        later.append(Hits(attacker, target, hits))
    elif hits:
        follow_up(table, state, Hits(attacker, target, hits))


def reload_objections(state: State, figure: Figure, weapon: Item) -> Iterator[Refusal]:
    yield from ammunition_objections(state, figure, weapon)
    if state.fight and weapon.slow and state.fight.round < figure.loaded_on_round:
        yield Refusal("reloading", who=figure.name, weapon=weapon.name)


def weapon_objections(figure: Figure, weapon: Item, options: AttackOptions) -> Iterator[Refusal]:
    """What the figure's class, or the weapon, does not allow."""
    if options.defensive:
        yield from fighter_objections(figure)
    if options.backstab and not is_a(figure.sheet, "thief", "assassin"):
        yield Refusal("class_needed", who=figure.name, classes=["thief", "assassin"])
    if options.backstab and weapon.kind != "melee":
        yield Refusal("backstab_in_melee")
    if options.two_hands and not weapon.versatile:
        yield Refusal("not_versatile", weapon=weapon.name)


def in_hand(weapon: Item, thrown: bool) -> Item:
    if not thrown or weapon.kind == "thrown":
        return weapon
    if weapon.kind != "melee" or not weapon.range:
        raise Refusal("not_for_throwing", weapon=weapon.name)
    return as_thrown(weapon)


class Attack(FigureCommand, frozen=True, tag="attack"):
    """`unaware` is a target that does not see it coming, beyond those surprised or helpless."""

    referee_only = False
    button_icon = Icon("broadsword")
    results = Results(
        ("hit", "critical", "damage"),
        (Aspect("hit"), Aspect("critical", always=True), Aspect("power")),
        Aspect("damage", always=True),
    )
    target: Participant[Name]
    weapon: Name | None = None
    thrown: bool = False
    two_hands: bool = False
    defensive: bool = False
    backstab: bool = False
    unaware: bool = False
    modifier: Modifier = 0

    def wielded(self, state: State) -> Item:
        return in_hand(weapon_named(state, state.find(self.who), self.weapon), self.thrown)

    def _parts(self, state: State) -> tuple[Figure, Figure, Item, AttackOptions, bool]:
        attacker, weapon = state.find(self.who), self.wielded(state)
        options = AttackOptions(self.defensive, self.two_hands, self.backstab, self.modifier)
        return attacker, state.find(self.target), weapon, options, self.unaware

    def objections(self, state: State) -> Iterator[Refusal]:
        attacker, target, weapon, options, _ = self._parts(state)
        if living(target).presence != "scene":
            raise Refusal("not_in_scene", who=target.name)
        if target is attacker:
            raise Refusal("own_target", who=attacker.name)
        yield from turn_objections(state, attacker)
        yield from attack_objections(state, attacker)
        none_left = attacker.attacks_made >= attacks_a_round(attacker, weapon, target)
        guards_late = self.defensive and attacker.attacks_made and not attacker.defensive
        if (none_left or guards_late) and not attacker.acted:
            sweeps = none_left and weapon.kind == "melee" and is_a(attacker.sheet, "fighter")
            yield _too_strong(attacker) if sweeps else Refusal("already_acted", who=attacker.name)
        yield from reload_objections(state, attacker, weapon)
        yield from range_objections(state, attacker, weapon, target)
        yield from weapon_objections(attacker, weapon, options)
        side = attacker.turned_on
        if target.side != side if side else not state.hostile(attacker.side, target.side):
            yield Refusal("not_an_enemy", who=target.name)
        yield from line_objections(state, attacker, weapon, target)

    def blow(self, state: State) -> Blow:
        return blow_at(state, *self._parts(state))

    def prepared_attempt(self, state: State) -> Callable[[Table], Landed]:
        attacker, target, weapon, *_ = self._parts(state)
        blow, bite = self.blow(state), bite_on(state, attacker, weapon, target)
        images = most(target, "images", state.rulings)
        powers = [
            (held, forecast(state, usage(attacker, held), target))
            for held in powers_of_blow(state, attacker, weapon)
            if held.power.hits == 1 and held.power.whom in ("target", "touch")
        ]

        def attempt(table: Table) -> Landed:
            result = strike(table, state.rulings, blow)
            if not result.hit or _finds_an_image(table, images):
                return Landed(False, False, 0)
            more = [table.resolve(rule) for held, rule in powers if is_high_enough(held, result)]
            damage = taken(bite, result.damage) + sum(each.damage for each in more)
            return Landed(True, result.critical, damage, any(each.affected for each in more))

        return attempt

    @classmethod
    def buttons_on(
        cls, state: State, words: Wording, figure: Figure, target: Figure, said: TargetQuery
    ) -> Iterator[ButtonSpec]:
        """Each way of using each weapon, and a monster's routine once."""
        plain = replace(cls(**asdict(said)), who=figure.name, target=target.name)
        ways: dict[str, Attack] = {}
        for weapon in weapons(state, figure):
            blows = routine(state, figure, weapon)
            grips = {" + ".join(each.name for each in blows): (False, False)}
            if weapon.versatile:
                grips[words("way.two_hands", name=weapon.name)] = (False, True)
            if weapon.kind == "melee" and weapon.range:
                grips[words("way.thrown", name=weapon.name)] = (True, False)
            for label, (thrown, two_hands) in grips.items():
                way = replace(plain, weapon=weapon.name, thrown=thrown, two_hands=two_hands)
                ways.setdefault(label, way)
        feet = feet_between(state, figure, target)
        for label, way in ways.items():
            detail, weapon = words("detail.blow", blow=way.blow(state)), way.wielded(state)
            if feet and weapon.kind != "melee" and weapon.range:
                detail = words("detail.shot", blow=detail, feet=feet, range=weapon.range)
            elif feet and feet > ARMS_LENGTH_FEET and not is_measured(state):
                detail = words("detail.far", blow=detail, feet=feet)
            detail = words(f"detail.bite.{bite_on(state, figure, weapon, target)}", blow=detail)
            yield ButtonSpec(way, label, detail, order=10)

    def run(self, table: Table, state: State) -> None:
        attack(table, state, *self._parts(state))
