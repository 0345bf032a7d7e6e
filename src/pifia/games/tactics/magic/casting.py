"""Casting: a check of Intelligence, durations and backlash."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

from pifia.board.geometry import Square
from pifia.core.buttons import Aspect, Icon, Results
from pifia.core.errors import Refusal
from pifia.core.game import Fact, FigureName
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.core.text import Name
from pifia.games.tactics.combat import weapons
from pifia.games.tactics.combat.aiming import Circumstances
from pifia.games.tactics.combat.targets import begin_attack, flank_bonus, target_objections
from pifia.games.tactics.figures import effects
from pifia.games.tactics.figures.checks import check, referee_modifier, roller
from pifia.games.tactics.figures.conditions import EffectBegan
from pifia.games.tactics.figures.position import turn_to_face
from pifia.games.tactics.figures.spell_uses import cost_objections, pay
from pifia.games.tactics.figures.turns import action_objections, take_action
from pifia.games.tactics.figures.wounds import blow, hurt, land, wound
from pifia.games.tactics.magic import areas, waste
from pifia.games.tactics.magic.buttons import PowerCommand
from pifia.games.tactics.model.sheet import Power, Score, Spell
from pifia.games.tactics.model.state import Figure, State
from pifia.games.tactics.movement.pushing import offer_push

BACKLASH_DICE = 5
_TIMED = frozenset({"bonus", "add_condition", "text"})


class Casting(NamedTuple):
    """`duration` is 0 unless the spell lasts; `hit` is damage dice that no shield stopped."""

    success: bool = False
    duration: int = 0
    backlash: int = 0
    damage: int = 0
    hit: bool = False
    out: bool = False
    sixes: int = 0


class SpellCast(Fact[State], frozen=True, tag="spell_cast"):
    audience = Audience.WITNESSES
    rule = "magic"
    who: FigureName
    spell: str
    target: FigureName

    def variant(self) -> str:
        return "" if self.target == self.who else "at"


class Backlash(Fact[State], frozen=True, tag="backlash"):
    audience = Audience.WITNESSES
    rule = "magic"
    who: FigureName


def cast(
    table: Table,
    state: State,
    caster: Figure,
    spell: Spell,
    target: Figure | None,
    flank: bool | None = None,
    modifier: int = 0,
) -> Casting:
    """The roll, its price and the spell's damage dice."""
    edge = flank_bonus(state, caster, target, flank) if target and spell.dice else ()
    edge += referee_modifier(modifier)
    roll = table.resolve(check, roller(state, caster, "intelligence", "casting", *edge), "cast")
    if roll.success or roll.fumble or state.rulings.failed_spells_cost:
        pay(table, caster, spell)
    if roll.fumble:
        table.record(Backlash(caster.name))
        backlash = blow(state, caster, caster, BACKLASH_DICE, "intelligence")
        return Casting(backlash=hurt(table, backlash, "backlash"))
    if not roll.success:
        return Casting()
    duration = roll.lower_die if lasts(spell) else 0
    if not (target and spell.dice):
        to_effects = state.rulings.effect_sixes and not spell.dice
        return Casting(True, duration, sixes=roll.sixes if to_effects else 0)
    dice = weapons.damage_dice(state, caster, spell.dice)
    blocked, damage = table.resolve(land, blow(state, caster, target, dice), roll.sixes)
    return Casting(True, duration, 0, damage, not blocked, wound(table, target, damage))


def take_effect(
    table: Table,
    state: State,
    caster: Figure,
    spell: Spell,
    target: Figure,
    casting: Casting,
    also: Sequence[Figure] = (),
    at: Square | None = None,
) -> int:
    """What else a spell does, unless it failed or a shield stopped it. Returns that damage."""
    if not casting.success or (spell.dice and not casting.hit):
        return 0
    if not (spell.effects or casting.duration):
        return 0
    if casting.duration and _TIMED.isdisjoint([each.what for each in spell.effects]):
        timer = effects.for_rounds(state, spell.name, casting.duration, caster)
        table.record(EffectBegan(target.name, timer))
    origin = effects.Origin(
        spell.name, caster, target, casting.duration, also, (), casting.sixes, at
    )
    waste.note_waste(table, state, origin, spell)
    return effects.apply_effects(table, state, origin, spell.active_effects)


def lasts(spell: Spell) -> bool:
    return spell.lasting or "lower_die" in [effect.lasts for effect in spell.effects]


def is_an_attack(spell: Spell) -> bool:
    return bool(spell.dice) or "damage" in [effect.what for effect in spell.effects]


def find_spell(figure: Figure, name: str) -> Spell:
    if spell := weapons.named(figure.sheet.spells, name):
        return spell
    raise weapons.not_carried(figure, name, figure.sheet.spells)


class Cast(PowerCommand, frozen=True, tag="cast"):
    """With no target, on the caster. `also` names others in its area, for want of a board.

    An area may fall `at` a square instead. A `careful` one is refused if it would change nothing.
    """

    referee_only = False
    button_icon = Icon("magic-swirl")
    results = Results(
        ("success", "duration", "backlash", "damage"),
        (Aspect("success"), Aspect("out"), Aspect("backlash")),
        Aspect("damage"),
    )
    spell: Name
    target: Name | None = None
    flank: bool | None = None
    modifier: Score = 0
    also: tuple[Name, ...] = ()
    careful: bool = False
    at: Square | None = None

    @classmethod
    def powers_of(cls, user: Figure) -> tuple[Spell, ...]:
        return user.sheet.spells

    @classmethod
    def aimed(cls, user: Figure, power: Power, target: Figure, said: Circumstances) -> Self:
        switches = (said.flank, said.modifier, said.also)
        return cls(user.name, power.name, target.name, *switches, careful=True)

    def figures(self) -> tuple[str, ...]:
        return self.who, self.target or self.who, *self.also

    def power(self, state: State) -> Spell:
        return find_spell(state.find(self.who), self.spell)

    def _target(self, state: State) -> Figure:
        """A spell at the square of a fearsome foe takes as much courage as one at the foe."""
        there = self.at and areas.standing_on(state, self.at)
        return there or state.find(self.target or self.who)

    def origin(self, state: State) -> effects.Origin:
        name, caster, also = self.power(state).name, state.find(self.who), state.each(self.also)
        return effects.Origin(name, caster, self._target(state), also=also, at=self.at)

    def objections(self, state: State) -> Iterator[Refusal]:
        caster, target, spell = state.find(self.who), self._target(state), self.power(state)
        if spell.dice and self.target is None:
            raise Refusal("target_needed", name=spell.name)
        yield from action_objections(state, caster)
        yield from cost_objections(caster, spell)
        if spell.dice:
            yield from target_objections(state, caster, target)
        if self.at:
            named = (self.target, *self.also)
            yield from areas.square_objections(state, caster, spell, self.at, named)
        else:
            reach = 0 if spell.touch else effects.reach_of(spell)
            yield from effects.reach_objections(state, caster, target, reach)
        if self.careful:
            yield from waste.no_use(state, self.origin(state), spell)

    def attempt(self, table: Table, state: State) -> Casting:
        caster, target, spell = state.find(self.who), self._target(state), self.power(state)
        return self._cast(table, state, caster, target, spell)

    def _cast(
        self, table: Table, state: State, caster: Figure, target: Figure, spell: Spell
    ) -> Casting:
        table.record(SpellCast(caster.name, spell.name, target.name))
        if not (is_an_attack(spell) and state.hostile(caster.side, target.side)):
            take_action(table, state, caster)
            turn_to_face(table, state, caster, target)
        elif not begin_attack(table, state, caster, target):
            return Casting()
        return cast(table, state, caster, spell, target, self.flank, self.modifier)

    def run(self, table: Table, state: State) -> None:
        caster, target = state.find(self.who), self._target(state)
        spell, also = self.power(state), [state.find(name) for name in self.also]
        casting = self._cast(table, state, caster, target, spell)
        take_effect(table, state, caster, spell, target, casting, also, self.at)
        if casting.hit:
            offer_push(table, state, caster, target)
