"""Which weapon a figure can fight with, and weapons on the ground."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TypeVar

from msgspec.structs import replace

from pifia.board import geometry, sight
from pifia.board.geometry import Place
from pifia.core import limits
from pifia.core.buttons import ButtonSpec, Icon, Wording
from pifia.core.errors import BadInput, Refusal
from pifia.core.game import Fact, FigureName
from pifia.core.table import Table
from pifia.core.terms import Audience, Term
from pifia.core.text import Name, fold
from pifia.games.tactics.figures.engagement import is_engaged
from pifia.games.tactics.figures.fortune import own_roll
from pifia.games.tactics.figures.occupancy import note_change
from pifia.games.tactics.figures.scores import Terms, scores
from pifia.games.tactics.figures.turns import (
    FigureCommand,
    action_objections,
    spend,
    take_action,
    turn_objections,
)
from pifia.games.tactics.model.sheet import STRENGTH, Dice, Gear, Item, Sheet, Weapon
from pifia.games.tactics.model.state import Dropped, Figure, State

G = TypeVar("G", bound=Gear)

UNARMED = "unarmed"
HASTY_DRAW = -1
_BARE_HANDS = {UNARMED, "bare_hands", "sin_armas", "manos_desnudas"}


class Wielded(Fact[State], frozen=True, tag="wielded"):
    audience = Audience.WITNESSES
    reports_changes = True
    who: FigureName
    weapon: str
    announced: bool = False

    def apply(self, state: State) -> None:
        figure = state.figures[self.who]
        figure.in_hand, figure.has_drawn = self.weapon, True

    def variant(self) -> str:
        return "" if self.announced else "silent"


class BreakRolled(Fact[State], frozen=True, tag="break_rolled"):
    audience = Audience.WITNESSES
    rule = "melee"
    who: FigureName
    weapon: str
    face: int
    breaks_on: int
    breaks: bool

    def variant(self) -> str:
        return "breaks" if self.breaks else "holds"


class WeaponBroke(Fact[State], frozen=True, tag="weapon_broke"):
    """It stays on the sheet, broken, so that it can be mended."""

    audience = Audience.WITNESSES
    silent = True
    reports_changes = True
    who: FigureName
    weapon: Weapon

    def apply(self, state: State) -> None:
        figure = state.figures[self.who]
        weapons = list(figure.sheet.weapons)
        weapons[weapons.index(self.weapon)] = replace(self.weapon, broken=True)
        set_gear(state, figure, tuple(weapons), figure.sheet.items)
        figure.in_hand = ""


class Fell(Fact[State], frozen=True, tag="fell"):
    """A weapon, or one of an item, leaves its owner for the ground."""

    audience = Audience.WITNESSES
    reports_changes = True
    dropped: Dropped

    def apply(self, state: State) -> None:
        figure = state.figures[self.dropped.owner]
        if weapon := self.dropped.weapon:
            set_gear(state, figure, without(figure.sheet.weapons, weapon), figure.sheet.items)
            figure.in_hand = ""
        elif item := self.dropped.item:
            set_gear(state, figure, figure.sheet.weapons, one_fewer(figure.sheet.items, item))
        state.ground = (*state.ground, self.dropped)


class PickedUp(Fact[State], frozen=True, tag="picked_up"):
    audience = Audience.WITNESSES
    reports_changes = True
    who: FigureName
    dropped: Dropped

    def apply(self, state: State) -> None:
        figure, index = state.figures[self.who], state.ground.index(self.dropped)
        state.ground = state.ground[:index] + state.ground[index + 1 :]
        if weapon := self.dropped.weapon:
            set_gear(state, figure, (weapon, *figure.sheet.weapons), figure.sheet.items)
            figure.in_hand, figure.has_drawn = weapon.name, True
        elif item := self.dropped.item:
            set_gear(state, figure, figure.sheet.weapons, one_more(figure.sheet.items, item))


def set_gear(
    state: State, figure: Figure, weapons: tuple[Weapon, ...], items: tuple[Item, ...]
) -> None:
    figure.sheet = _with_gear(figure.sheet, weapons, items)
    note_change(state, figure)


@lru_cache(maxsize=512)
def _with_gear(sheet: Sheet, weapons: tuple[Weapon, ...], items: tuple[Item, ...]) -> Sheet:
    """The same change gives the same sheet, with all that has been worked out about it."""
    return replace(sheet, weapons=weapons, items=items)


def without(gear: tuple[G, ...], one: G) -> tuple[G, ...]:
    index = gear.index(one)
    return gear[:index] + gear[index + 1 :]


def one_fewer(items: tuple[Item, ...], item: Item) -> tuple[Item, ...]:
    index = [replace(each, count=item.count) for each in items].index(item)
    pile = items[index]
    left = (replace(pile, count=pile.count - 1),) if pile.count > 1 else ()
    return items[:index] + left + items[index + 1 :]


def one_more(items: tuple[Item, ...], item: Item) -> tuple[Item, ...]:
    for index, pile in enumerate(items):
        if replace(pile, count=item.count) == item and pile.count < limits.POOL:
            return (*items[:index], replace(pile, count=pile.count + 1), *items[index + 1 :])
    return (*items, item)


def named(gear: Iterable[G], name: str) -> G | None:
    index = _index_of(gear := tuple(gear), name)
    return None if index is None else gear[index]


@lru_cache(maxsize=1_024)
def _index_of(gear: tuple[Gear, ...], name: str) -> int | None:
    return next((n for n, each in enumerate(gear) if each.is_called(name)), None)


def not_carried(figure: Figure, name: str, gear: Iterable[Gear]) -> BadInput:
    options = [each.name for each in gear]
    variant = "" if options else "nothing"
    return BadInput("not_on_sheet", who=figure.name, name=name, options=options, variant=variant)


def distinct(carried: list[Weapon]) -> list[Weapon]:
    return list({weapon.name: weapon for weapon in carried}.values())


def bare_hands(state: State) -> Weapon:
    return Weapon(name=UNARMED, dice=f"{STRENGTH}{state.defaults.unarmed_dice:+}", natural=True)


def whole_weapons(figure: Figure) -> list[Weapon]:
    return [weapon for weapon in figure.sheet.weapons if not weapon.broken]


@lru_cache(maxsize=1_024)
def _whole_weapon(sheet: Sheet, name: str) -> Weapon | None:
    return named((each for each in sheet.weapons if not each.broken), name)


def find_weapon(state: State, figure: Figure, name: str) -> Weapon:
    if weapon := _whole_weapon(figure.sheet, name):
        return weapon
    if fold(name) in _BARE_HANDS:
        return bare_hands(state)
    if named(figure.sheet.weapons, name):
        raise Refusal("weapon_is_broken", weapon=name)
    if named((each.thing for each in state.ground), name):
        raise Refusal("weapon_on_ground", weapon=name)
    raise not_carried(figure, name, figure.sheet.weapons)


def needs_drawing(state: State, figure: Figure, weapon: Weapon) -> bool:
    """Engaged, and it is not natural, in hand, or the free first draw of the fight."""
    at_hand = weapon.natural or weapon.name == figure.in_hand or not figure.has_drawn
    return not at_hand and is_engaged(state, figure)


def draw_objections(state: State, figure: Figure, weapon: Weapon) -> Iterator[Refusal]:
    if needs_drawing(state, figure, weapon) and not weapon.ready:
        yield Refusal("cannot_draw_engaged", who=figure.name, weapon=weapon.name)


def first_usable(state: State, figure: Figure, weapons: list[Weapon]) -> Weapon | None:
    """The first at hand, or else the first that can be drawn."""
    at_hand = [each for each in weapons if not needs_drawing(state, figure, each)]
    return next(iter(at_hand or [each for each in weapons if each.ready]), None)


def draw_penalty(state: State, figure: Figure, weapon: Weapon) -> Terms:
    hasty = figure.turn.drew or (weapon.ready and needs_drawing(state, figure, weapon))
    return (Term("drawn", HASTY_DRAW, audience=Audience.WITNESSES),) if hasty else ()


def wield(table: Table, state: State, figure: Figure, weapon: Weapon, aloud: bool = False) -> None:
    if weapon.natural or (figure.has_drawn and weapon.name == figure.in_hand):
        return
    if weapon.ready and needs_drawing(state, figure, weapon):
        spend(table, state, figure, drew=True)
    table.record(Wielded(figure.name, weapon.name, aloud))


def damage_dice(state: State, figure: Figure, dice: Dice) -> int:
    return scores(state, figure).damage_dice(dice)


def breaks(table: Table, who: str, weapon: str, breaks_on: int) -> bool:
    face = table.die(6, "break", who)
    table.record(BreakRolled(who, weapon, face, breaks_on, face <= breaks_on))
    return face <= breaks_on


def fumble(table: Table, state: State, figure: Figure, weapon: Weapon) -> bool:
    """The weapon drops, and may break. A natural one does neither. True if it broke."""
    if weapon.natural:
        return False
    breaks_on = state.defaults.breaks_on if weapon.breaks_on is None else weapon.breaks_on
    if own_roll(table, figure, "break", lambda: breaks(table, figure.name, weapon.name, breaks_on)):
        table.record(WeaponBroke(figure.name, weapon))
        return True
    table.record(Fell(Dropped(figure.name, figure.at, weapon)))
    return False


def can_reach(state: State, figure: Figure, dropped: Dropped) -> bool:
    place = state.place(figure)
    if not (state.board and place and dropped.at):
        return True
    spot = Place(*dropped.at)
    return geometry.distance(place, spot) <= 1 and sight.in_sight(state.board, place, spot)


def recover_dropped(table: Table, state: State) -> None:
    """When a fight ends, those still fighting fetch their own things."""
    for dropped in state.ground:
        if dropped.owner in state.figures and state.figures[dropped.owner].fighting:
            table.record(PickedUp(dropped.owner, dropped))


class Wield(FigureCommand, frozen=True, tag="wield"):
    referee_only = False
    button_icon = Icon("broadsword")
    weapon: Name

    @classmethod
    def buttons(cls, state: State, words: Wording, figure: Figure) -> Iterator[ButtonSpec]:
        # Until its first draw, which is free, a figure takes up whichever weapon it attacks with.
        for weapon in distinct(whole_weapons(figure)) if figure.has_drawn else ():
            if not weapon.natural and weapon.name != figure.in_hand:
                label = words("do.wield", name=weapon.name)
                yield ButtonSpec(cls(figure.name, weapon.name), label, order=80)

    def objections(self, state: State) -> Iterator[Refusal]:
        figure = state.find(self.who)
        weapon = find_weapon(state, figure, self.weapon)
        if weapon.natural or (figure.has_drawn and weapon.name == figure.in_hand):
            raise Refusal("already_in_hand", weapon=weapon.name)
        yield from turn_objections(state, figure)
        yield from draw_objections(state, figure, weapon)

    def run(self, table: Table, state: State) -> None:
        figure = state.find(self.who)
        wield(table, state, figure, find_weapon(state, figure, self.weapon), aloud=True)


class PickUp(FigureCommand, frozen=True, tag="pick_up"):
    """From its own square or the next. With no `weapon`, its own first."""

    referee_only = False
    button_icon = Icon("hand")
    weapon: Name | None = None

    @classmethod
    def buttons(cls, state: State, words: Wording, figure: Figure) -> Iterator[ButtonSpec]:
        near = (each.thing.name for each in state.ground if can_reach(state, figure, each))
        for name in dict.fromkeys(near):
            yield ButtonSpec(cls(figure.name, name), words("do.pick_up", name=name), order=45)

    def _dropped(self, state: State, figure: Figure) -> Dropped:
        lying = [e for e in state.ground if not self.weapon or e.thing.is_called(self.weapon)]
        if not lying:
            raise Refusal("nothing_to_pick_up")
        return min(lying, key=lambda e: (not can_reach(state, figure, e), e.owner != figure.name))

    def objections(self, state: State) -> Iterator[Refusal]:
        figure = state.find(self.who)
        dropped = self._dropped(state, figure)
        yield from action_objections(state, figure)
        if not can_reach(state, figure, dropped):
            yield Refusal("not_adjacent", who=figure.name, target=dropped.thing.name)

    def run(self, table: Table, state: State) -> None:
        figure = state.find(self.who)
        take_action(table, state, figure)
        table.record(PickedUp(figure.name, self._dropped(state, figure)))
