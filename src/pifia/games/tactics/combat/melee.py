"""Hand to hand: an opposed roll of Martial, the shield, the damage dice."""

from collections.abc import Iterator

from msgspec import Struct

from pifia.core.buttons import UNUSUAL, Aspect, ButtonSpec, Icon, Results, Wording
from pifia.core.errors import Refusal
from pifia.core.game import Participant
from pifia.core.table import Table
from pifia.core.text import Name
from pifia.games.tactics.combat import weapons
from pifia.games.tactics.combat.aiming import Circumstances, from_the_flank, in_use
from pifia.games.tactics.combat.targets import (
    Attacked,
    begin_attack,
    flank_bonus,
    target_objections,
)
from pifia.games.tactics.figures.checks import (
    Opposition,
    Verdict,
    opposed,
    referee_modifier,
    rolling,
)
from pifia.games.tactics.figures.effects import reach_objections, wounding_effects
from pifia.games.tactics.figures.position import turn_to_face
from pifia.games.tactics.figures.scores import Scores, scores
from pifia.games.tactics.figures.turns import FigureCommand, action_objections
from pifia.games.tactics.figures.wounds import blow, land, wound
from pifia.games.tactics.model.sheet import Score, Weapon
from pifia.games.tactics.model.state import Figure, State
from pifia.games.tactics.movement.pushing import offer_advance, offer_push
from pifia.games.tactics.movement.reachable import approach, reachable


class Melee(Struct, frozen=True, gc=False):
    """`hit` is won and not blocked; `damage` is as rolled, before Fortune."""

    hit: bool = False
    blocked: bool = False
    fumble: bool = False
    damage: int = 0
    out: bool = False
    broke: bool = False


def melee(
    table: Table,
    state: State,
    attacker: Figure,
    defender: Figure,
    weapon: Weapon,
    flank: bool | None = None,
    modifier: int = 0,
) -> Melee:
    mine, theirs = scores(state, attacker), scores(state, defender)
    edge = flank_bonus(state, attacker, defender, flank) + referee_modifier(modifier)
    edge += weapons.draw_penalty(state, attacker, weapon)
    attack = rolling(attacker, mine.roll("martial", "attack"), edge)
    defence = rolling(defender, theirs.roll("martial", "defence"), theirs.defence_penalties)
    weapons.wield(table, state, attacker, weapon)
    both = Opposition(attack, defence, ("attack", "defence"), tie_break(mine, theirs))
    contest = table.resolve(opposed, both)
    if contest.fumble:
        return Melee(fumble=True, broke=weapons.fumble(table, state, attacker, weapon))
    if not contest.won:
        return Melee()
    dice = mine.damage_dice(weapon.dice)
    blocked, damage = table.resolve(land, blow(state, attacker, defender, dice), contest.sixes)
    return Melee(not blocked, blocked, False, damage, wound(table, defender, damage))


def tie_break(attacker: Scores, defender: Scores) -> Verdict:
    """The higher Agility, then the only one with a shield, then the defender."""
    mine, theirs = attacker.current["agility"], defender.current["agility"]
    if mine != theirs:
        return "more_agile" if mine > theirs else "less_agile"
    if bool(attacker.sheet.shield) != bool(defender.sheet.shield):
        return "only_shield" if attacker.sheet.shield else "their_shield"
    return "tie"


def melee_weapon(state: State, figure: Figure, name: str | None = None) -> Weapon:
    if name is None:
        suited = [each for each in weapons.whole_weapons(figure) if each.for_melee]
        return weapons.first_usable(state, figure, suited) or weapons.bare_hands(state)
    return weapons.find_weapon(state, figure, name)


def follow_through(
    table: Table, state: State, attacker: Figure, defender: Figure, weapon: Weapon, wounded: bool
) -> None:
    """After a hit that no shield stopped."""
    if wounded:
        wounding_effects(table, state, attacker, defender, weapon)
    offer_push(table, state, attacker, defender)
    offer_advance(table, state, attacker, defender)


def free_attack(table: Table, state: State, attacker: Figure, defender: Figure) -> None:
    weapon, vitality = melee_weapon(state, attacker), defender.vitality
    table.record(Attacked(attacker.name, defender.name, weapon.name, "free"))
    turn_to_face(table, state, attacker, defender)
    if melee(table, state, attacker, defender, weapon).hit:
        follow_through(table, state, attacker, defender, weapon, defender.vitality < vitality)


class Attack(FigureCommand, frozen=True, tag="attack"):
    """`flank` is the referee's word, for want of a board."""

    referee_only = False
    button_icon = Icon("broadsword")
    results = Results(
        ("hit", "blocked", "fumble", "damage", "out"),
        (Aspect("hit"), Aspect("out"), Aspect("blocked"), Aspect("fumble")),
        Aspect("damage"),
    )
    target: Participant[Name]
    weapon: Name | None = None
    flank: bool | None = None
    modifier: Score = 0

    @classmethod
    def buttons_on(
        cls, state: State, words: Wording, figure: Figure, target: Figure, said: Circumstances
    ) -> Iterator[ButtonSpec]:
        """One for each weapon. It is a charge if the figure has to walk there first."""
        walk = approach(state, figure, target, reachable(state, figure))
        carried = (each for each in weapons.whole_weapons(figure) if each.for_melee)
        usual = weapons.distinct([melee_weapon(state, figure), *carried])
        hostile = state.hostile(figure.side, target.side)
        for weapon in weapons.distinct([*usual, weapons.bare_hands(state)]):
            attack = cls(figure.name, target.name, weapon.name, said.flank, said.modifier)
            first = walk if walk and attack.refusal(walk[1]) is None else None
            then, kind = (first[1], "charge") if first else (state, "attack")
            does = in_use(state, words, figure, weapon)
            yield ButtonSpec(
                attack,
                words(f"do.{kind}", name=words.name("weapon", weapon.name)),
                from_the_flank(then, words, then.figures[figure.name], target, said, does),
                kind if hostile and weapon in usual else UNUSUAL,
                Icon("sword-brandish") if first else None,
                order=10 if hostile else 110,
                first=first,
            )

    def objections(self, state: State) -> Iterator[Refusal]:
        attacker, defender = state.find(self.who), state.find(self.target)
        weapon = melee_weapon(state, attacker, self.weapon)
        yield from action_objections(state, attacker)
        yield from target_objections(state, attacker, defender)
        yield from reach_objections(state, attacker, defender, reach=0)
        if not weapon.for_melee:
            yield Refusal("not_for_melee", weapon=weapon.name)
        yield from weapons.draw_objections(state, attacker, weapon)

    def attempt(self, table: Table, state: State) -> Melee:
        attacker, defender = state.find(self.who), state.find(self.target)
        weapon = melee_weapon(state, attacker, self.weapon)
        return self._strike(table, state, attacker, defender, weapon)

    def _strike(
        self, table: Table, state: State, attacker: Figure, defender: Figure, weapon: Weapon
    ) -> Melee:
        if table.logs:
            table.record(Attacked(attacker.name, defender.name, weapon.name, "melee"))
        if not begin_attack(table, state, attacker, defender):
            return Melee()
        return melee(table, state, attacker, defender, weapon, self.flank, self.modifier)

    def run(self, table: Table, state: State) -> None:
        attacker, defender = state.find(self.who), state.find(self.target)
        weapon, vitality = melee_weapon(state, attacker, self.weapon), defender.vitality
        if self._strike(table, state, attacker, defender, weapon).hit:
            follow_through(table, state, attacker, defender, weapon, defender.vitality < vitality)
