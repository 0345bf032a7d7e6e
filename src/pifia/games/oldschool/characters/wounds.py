"""Hit points: rolling them, losing them, death and healing."""

from collections.abc import Iterator
from typing import Literal

from pifia.core.buttons import ButtonSpec, Icon, Wording
from pifia.core.errors import Refusal
from pifia.core.forms import Form
from pifia.core.game import Fact, FigureName, Participant
from pifia.core.table import Table
from pifia.core.terms import Audience, Term, Throw, added
from pifia.core.text import Name
from pifia.dice import Expression
from pifia.games.oldschool.characters.effects import end_effect, release
from pifia.games.oldschool.characters.lists import in_scene
from pifia.games.oldschool.characters.reach import touch_objections
from pifia.games.oldschool.characters.turns import (
    FigureCommand,
    StatusChanged,
    action_objections,
    take_action,
)
from pifia.games.oldschool.model.classes import class_of, hit_dice_gained, is_a
from pifia.games.oldschool.model.rulings import Rulings
from pifia.games.oldschool.model.scores import bonus_term, counted
from pifia.games.oldschool.model.sheet import Character, Monster
from pifia.games.oldschool.model.state import Figure, State

MONSTER_HIT_DIE = 8
LAID_ON_A_LEVEL = 2

Health = Literal["up", "unconscious", "dead"]


class HitPointsChanged(Fact[State], frozen=True, tag="hit_points_changed"):
    audience = Audience.OWNER
    who: FigureName
    how: Literal["hurt", "healed", "corrected", "set"]
    amount: int
    now: int

    def apply(self, state: State) -> None:
        state.figures[self.who].hit_points = self.now

    def variant(self) -> str:
        return "silent" if self.how == "set" else self.how


class Fainted(Fact[State], frozen=True, tag="fainted"):
    audience = Audience.WITNESSES
    rule = "death"
    who: FigureName


class AmountRolled(Fact[State], frozen=True, tag="amount_rolled"):
    audience = Audience.WITNESSES
    what: Literal["damage", "healing"]
    formula: str
    throw: Throw

    def variant(self) -> str:
        return self.what


class HandsLaid(Fact[State], frozen=True, tag="hands_laid"):
    audience = Audience.WITNESSES
    who: FigureName
    target: FigureName

    def apply(self, state: State) -> None:
        state.figures[self.who].laid_hands = True


def throw_of(
    table: Table, dice: Expression, why: str, by: str = "", terms: tuple[Term, ...] = ()
) -> Throw:
    """Dice that are more than a sum and a constant show only their total."""
    rolled = dice.roll(table, why, by)
    sides = {pool.sides for pool in rolled.pools}
    if not rolled.faces or len(sides) > 1 or not set(dice.text) <= set("0123456789d+- "):
        return Throw((), terms, rolled.total + added(terms))
    constant = counted(Term("constant", rolled.total - sum(rolled.faces)))
    return Throw(rolled.faces, constant + terms, rolled.total + added(terms), sides.pop())


def roll_amount(
    table: Table, dice: Expression, what: Literal["damage", "healing"], by: str = ""
) -> int:
    """That of a spell, a trap or a failed save."""
    thrown = throw_of(table, dice, what, by)
    table.record(AmountRolled(what, dice.text, thrown))
    return max(0, thrown.total)


def hit_points_gained(table: Table, sheet: Character, level: int) -> Throw:
    """Constitution counts once at each level that brings hit dice. A level gives at least 1."""
    kind, dice = class_of(sheet), hit_dice_gained(sheet, level)
    if not dice:
        return Throw((), (), kind.hit_points_after)
    roll = table.total(dice, kind.hit_die, "hit_points", sheet.name)
    terms = counted(bonus_term(sheet, "constitution"))
    return Throw(roll.faces, terms, max(1, roll.value + added(terms)), kind.hit_die)


def roll_hit_points(table: Table, sheet: Character | Monster) -> list[Throw]:
    """A throw for each of a character's levels, or one for a monster."""
    if isinstance(sheet, Character):
        return [hit_points_gained(table, sheet, level) for level in range(1, sheet.level + 1)]
    dice, sides = (sheet.hit_dice, MONSTER_HIT_DIE) if sheet.hit_dice else (1, sheet.small_die)
    roll = table.total(dice, sides, "hit_points")
    extra = table.die(sheet.extra_die, "hit_points") if sheet.extra_die > 1 else sheet.extra_die
    terms = counted(Term("constant", sheet.extra_hit_points + extra))
    return [Throw(roll.faces, terms, max(1, roll.value + added(terms)), sides)]


def health(sheet: Character | Monster, hit_points: int, rulings: Rulings) -> Health:
    if hit_points > 0:
        return "up"
    if isinstance(sheet, Monster):
        return "dead"
    dies_at = {"minus_level": -sheet.level, "zero": 0, "minus_ten": -10}[rulings.death]
    return "dead" if hit_points <= dies_at else "unconscious"


def kill(table: Table, state: State, figure: Figure) -> None:
    if not figure.dead:
        table.record(StatusChanged(figure.name, "dead"))
        falls(table, state, figure)


def falls(table: Table, state: State, figure: Figure) -> None:
    release(table, state, figure, "concentration", "user_falls")
    for effect in (each for each in figure.effects if "charmed" in each.traits.states):
        end_effect(table, state, figure, effect)


def heal(table: Table, figure: Figure, amount: int) -> None:
    if not figure.dead:
        gained = max(0, min(amount, figure.sheet.hit_points - figure.hit_points))
        table.record(HitPointsChanged(figure.name, "healed", gained, figure.hit_points + gained))


def living(figure: Figure) -> Figure:
    if figure.dead:
        raise Refusal("out_of_it", who=figure.name, variant="dead")
    return figure


def unhurt(patients: list[Figure]) -> Iterator[Refusal]:
    """Healing would be spent on them for nothing."""
    if all(each.dead or each.hit_points >= each.sheet.hit_points for each in patients):
        yield Refusal("nothing_to_heal", who=[each.name for each in patients])


class LayOnHands(FigureCommand, frozen=True, tag="lay_on_hands"):
    """A paladin heals 2 hit points a level, once a day. `careful` refuses to waste it."""

    referee_only = False
    button_icon = Icon("healing")
    target: Participant[Name]
    careful: bool = False

    @classmethod
    def buttons(cls, state: State, words: Wording, figure: Figure) -> Iterator[ButtonSpec]:
        if is_a(figure.sheet, "paladin"):
            yield ButtonSpec(cls(figure.name, figure.name, True), order=200, form=("target",))

    @classmethod
    def form(cls, state: State, words: Wording, form: Form) -> None:
        form.figure("target", in_scene(state), in_view=True)
        form.button(words("form.lay_on_hands.use"))

    def objections(self, state: State) -> Iterator[Refusal]:
        paladin = state.find(self.who)
        living(state.find(self.target))
        if paladin.character.class_ != "paladin":
            yield Refusal("class_needed", who=paladin.name, classes=["paladin"])
        if paladin.laid_hands:
            yield Refusal("once_a_day", who=paladin.name)
        yield from action_objections(state, paladin)
        if self.careful:
            yield from unhurt([state.find(self.target)])
        yield from touch_objections(state, paladin, state.find(self.target))

    def run(self, table: Table, state: State) -> None:
        paladin, target = state.find(self.who), state.find(self.target)
        take_action(table, state, paladin)
        table.record(HandsLaid(paladin.name, target.name))
        heal(table, target, LAID_ON_A_LEVEL * paladin.character.level)
