"""Shooting and throwing: a check of Aim, and stray shots."""

from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from pifia.core import budget
from pifia.core.buttons import UNUSUAL, Aspect, ButtonSpec, Icon, Results, Wording
from pifia.core.errors import Refusal
from pifia.core.game import Fact, FigureName, Participant
from pifia.core.table import Table
from pifia.core.terms import Audience, Term
from pifia.core.text import Name
from pifia.games.tactics.combat import weapons
from pifia.games.tactics.combat.aiming import Circumstances, from_the_flank, in_use
from pifia.games.tactics.combat.targets import (
    Attacked,
    begin_attack,
    flank_bonus,
    target_objections,
)
from pifia.games.tactics.figures.checks import Check, Roller, check, referee_modifier, rolling
from pifia.games.tactics.figures.effects import reach_objections, wounding_effects
from pifia.games.tactics.figures.engagement import is_engaged
from pifia.games.tactics.figures.position import distance, has_cover, sees, within_touch
from pifia.games.tactics.figures.scores import Terms, scores
from pifia.games.tactics.figures.turns import FigureCommand, action_objections
from pifia.games.tactics.figures.wounds import blow, land, wound
from pifia.games.tactics.model.sheet import Item, Score, Weapon
from pifia.games.tactics.model.state import Dropped, Figure, State
from pifia.games.tactics.movement.pushing import offer_push

_WITNESSES = Audience.WITNESSES


class Shot(Struct, frozen=True, gc=False):
    """`struck` is before any shield, and `damage` is to whoever it was."""

    struck: Literal["target", "ally", "nobody"] = "nobody"
    victim: str = ""
    blocked: bool = False
    damage: int = 0
    out: bool = False

    @property
    def hit(self) -> bool:
        return self.struck == "target" and not self.blocked


class Aim(Struct, frozen=True):
    """What the referee says of a shot. Where it is None, the board decides."""

    flank: bool | None = None
    cover: bool | None = None
    long_range: bool | None = None
    modifier: int = 0
    allies: Sequence[Figure] = ()


class Strayed(Fact[State], frozen=True, tag="strayed"):
    audience = Audience.WITNESSES
    rule = "shooting"
    who: FigureName
    victim: FigureName


def shoot(
    table: Table, state: State, shooter: Figure, target: Figure, weapon: Weapon, aim: Aim
) -> Shot:
    own, terms = scores(state, shooter), modifiers(state, shooter, target, weapon, aim)
    if weapon in shooter.sheet.weapons:
        weapons.wield(table, state, shooter, weapon)
    roll = table.resolve(_shot_check, rolling(shooter, own.roll("aim", "shooting"), terms))
    victim = target
    if not roll.success:
        at_risk = in_the_way(state, shooter, target, roll, aim.allies)
        if not at_risk:
            return Shot()
        victim = table.pick(at_risk, "stray", shooter.name)
        table.record(Strayed(shooter.name, victim.name))
    dice = own.damage_dice(weapon.dice)
    blocked, damage = table.resolve(land, blow(state, shooter, victim, dice), roll.sixes)
    out = wound(table, victim, damage)
    return Shot("target" if roll.success else "ally", victim.name, blocked, damage, out)


def _shot_check(table: Table, shooter: Roller) -> Check:
    """With only what a shot depends on, so that its odds have few outcomes to go through."""
    roll = check(table, shooter, "shot")
    if roll.success:
        return Check(True, False, False, 0, roll.sixes)
    return Check(False, False, roll.fumble, 1 if roll.lower_die == 1 else 0, 0)


def modifiers(state: State, shooter: Figure, target: Figure, weapon: Weapon, aim: Aim) -> Terms:
    ours, far, covered, size = state.defaults, aim.long_range, aim.cover, target.sheet.size
    if far is None:
        far = 2 * (distance(state, shooter, target) or 0) > range_of(state, weapon)
    if covered is None:
        covered = has_cover(state, target)
    terms = flank_bonus(state, shooter, target, aim.flank)
    if shooter.turn.walked and ours.shot_moved:
        terms += (Term("moved", ours.shot_moved, "", _WITNESSES),)
    if far and ours.shot_long_range:
        terms += (Term("long_range", ours.shot_long_range, "", _WITNESSES),)
    if covered and ours.shot_cover:
        terms += (Term("cover", ours.shot_cover, "", _WITNESSES),)
    if size in ("large", "huge") and ours.shot_large_target:
        terms += (Term("large_target", ours.shot_large_target, "", _WITNESSES),)
    if size in ("small", "tiny") and ours.shot_small_target:
        terms += (Term("small_target", ours.shot_small_target, "", _WITNESSES),)
    return terms + weapons.draw_penalty(state, shooter, weapon) + referee_modifier(aim.modifier)


def in_the_way(
    state: State, shooter: Figure, target: Figure, roll: Check, said: Sequence[Figure]
) -> list[Figure]:
    """A miss with a 1 finds an ally by the target; failing that, 1-1 finds the nearest in sight."""
    if roll.lower_die != 1:
        return []
    allies = [ally for ally in state.allies_of(shooter) if ally is not target and not ally.hidden]
    budget.spend(10 * len(allies))
    named = [*target.contacts, *(ally.name for ally in said)]
    beside = [
        ally
        for ally in allies
        if ally.name in named or (state.board and within_touch(state, ally, target))
    ]
    if beside or not roll.fumble:
        return beside
    steps = [
        (distance(state, ally, target) or 0, ally) for ally in allies if sees(state, shooter, ally)
    ]
    least = min((each for each, _ in steps), default=0)
    return [ally for each, ally in steps if each == least]


def range_of(state: State, weapon: Weapon) -> int:
    return weapon.range or state.defaults.throwing_range


def missile(state: State, figure: Figure, name: str | None = None) -> tuple[Weapon, Item | None]:
    """Any weapon can be thrown, and so can an item, as hard as a punch."""
    if name is None:
        suited = [each for each in weapons.whole_weapons(figure) if each.for_shooting]
        if not suited:
            raise Refusal("no_ranged_weapon", who=figure.name)
        return weapons.first_usable(state, figure, suited) or suited[0], None
    if not weapons.named(figure.sheet.weapons, name) and (
        item := weapons.named(figure.sheet.items, name)
    ):
        return Weapon(name=item.name, dice=weapons.bare_hands(state).dice, thrown=True), item
    return weapons.find_weapon(state, figure, name), None


class Shoot(FigureCommand, frozen=True, tag="shoot"):
    """`flank`, `cover`, `long_range` and `allies` (next to the target) stand in for a board."""

    referee_only = False
    button_icon = Icon("high-shot")
    results = Results(
        ("struck", "damage"),
        (
            Aspect("hit"),
            Aspect("out", lambda shot: shot.hit and shot.out),
            Aspect("stray", lambda shot: shot.struck == "ally"),
        ),
        Aspect("damage", lambda shot: shot.damage if shot.hit else 0),
    )
    target: Participant[Name]
    weapon: Name | None = None
    flank: bool | None = None
    cover: bool | None = None
    long_range: bool | None = None
    modifier: Score = 0
    allies: Participant[tuple[Name, ...]] = ()

    @classmethod
    def buttons_on(
        cls, state: State, words: Wording, figure: Figure, target: Figure, said: Circumstances
    ) -> Iterator[ButtonSpec]:
        """Its missiles, and against an enemy also whatever was not made for throwing."""
        switches = (said.flank, said.cover, said.long_range, said.modifier, said.also)
        carried, hostile = weapons.whole_weapons(figure), state.hostile(figure.side, target.side)

        def shot(name: str, label: str, does: str, kind: str, order: int) -> ButtonSpec:
            command = cls(figure.name, target.name, name, *switches)
            detail = from_the_flank(state, words, figure, target, said, does)
            return ButtonSpec(command, label, detail, kind, order=order)

        kind, order = ("shoot", 20) if hostile else (UNUSUAL, 120)
        for weapon in weapons.distinct(carried):
            if weapon.for_shooting:
                label = words("do.throw" if weapon.thrown else "do.shoot", name=weapon.name)
                yield shot(weapon.name, label, in_use(state, words, figure, weapon), kind, order)
        things = [*(w for w in carried if not (w.for_shooting or w.natural)), *figure.sheet.items]
        for name in dict.fromkeys(each.name for each in things) if hostile else ():
            yield shot(name, words("do.throw", name=name), "", UNUSUAL, 130)

    def aim(self, state: State) -> Aim:
        allies = [state.find(name) for name in self.allies] if self.allies else ()
        return Aim(self.flank, self.cover, self.long_range, self.modifier, allies)

    def objections(self, state: State) -> Iterator[Refusal]:
        shooter, target = state.find(self.who), state.find(self.target)
        weapon, item = missile(state, shooter, self.weapon)
        if weapon.natural and not weapon.for_shooting:
            raise Refusal("not_for_shooting", weapon=weapon.name)
        yield from action_objections(state, shooter)
        yield from target_objections(state, shooter, target)
        if is_engaged(state, shooter):
            if not state.rulings.shoot_while_engaged:
                yield Refusal("shooting_engaged", who=shooter.name)
            elif item:
                yield Refusal("inventory_engaged", who=shooter.name)
        yield from reach_objections(state, shooter, target, range_of(state, weapon))
        yield from weapons.draw_objections(state, shooter, weapon)

    def attempt(self, table: Table, state: State) -> Shot:
        shooter, target = state.find(self.who), state.find(self.target)
        return self._let_fly(table, state, shooter, target, *missile(state, shooter, self.weapon))

    def _let_fly(
        self,
        table: Table,
        state: State,
        shooter: Figure,
        target: Figure,
        weapon: Weapon,
        item: Item | None,
    ) -> Shot:
        aim = self.aim(state)
        thrown = not weapon.natural and (weapon.thrown or not weapon.range)
        named = item.disguised().name if item else weapon.name
        table.record(Attacked(shooter.name, target.name, named, "thrown" if thrown else "shot"))
        if not begin_attack(table, state, shooter, target):
            return Shot()
        shot = shoot(table, state, shooter, target, weapon, aim)
        if item:
            table.record(
                weapons.Fell(Dropped(shooter.name, target.at, item=replace(item, count=1)))
            )
        elif thrown:
            table.record(weapons.Fell(Dropped(shooter.name, target.at, weapon)))
        return shot

    def run(self, table: Table, state: State) -> None:
        shooter, target = state.find(self.who), state.find(self.target)
        weapon, item = missile(state, shooter, self.weapon)
        vitality = {e.name: e.vitality for e in state.figures.values()} if weapon.effects else {}
        shot = self._let_fly(table, state, shooter, target, weapon, item)
        if vitality and shot.damage and state.figures[shot.victim].vitality < vitality[shot.victim]:
            wounding_effects(table, state, shooter, state.figures[shot.victim], weapon)
        if shot.hit:
            offer_push(table, state, shooter, target)
