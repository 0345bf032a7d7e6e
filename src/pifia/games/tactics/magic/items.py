"""Using potions, charged items and traits, and finding out what a potion is."""

from collections.abc import Iterator
from typing import Self

from msgspec.structs import replace

from pifia.board.geometry import Square
from pifia.core.buttons import ButtonSpec, Icon, Wording
from pifia.core.errors import Refusal
from pifia.core.game import Fact, FigureName
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.core.text import Name
from pifia.games.tactics.combat.aiming import Circumstances
from pifia.games.tactics.combat.weapons import named, not_carried, one_fewer, set_gear
from pifia.games.tactics.figures import effects
from pifia.games.tactics.figures.checks import check, roller
from pifia.games.tactics.figures.engagement import is_engaged
from pifia.games.tactics.figures.turns import FigureCommand, action_objections, take_action
from pifia.games.tactics.magic import areas, waste
from pifia.games.tactics.magic.buttons import PowerCommand
from pifia.games.tactics.magic.casting import find_spell
from pifia.games.tactics.model.sheet import Item, Power, Trait
from pifia.games.tactics.model.state import Figure, State


class Used(Fact[State], frozen=True, tag="used"):
    audience = Audience.WITNESSES
    rule = "effects"
    who: FigureName
    name: str
    target: FigureName

    def variant(self) -> str:
        return "" if self.target == self.who else "at"


class ItemsChanged(Fact[State], frozen=True, tag="items_changed"):
    audience = Audience.OWNER
    reports_changes = True
    silent = True
    who: FigureName
    items: tuple[Item, ...]

    def apply(self, state: State) -> None:
        figure = state.figures[self.who]
        set_gear(state, figure, figure.sheet.weapons, self.items)


class Identified(Fact[State], frozen=True, tag="identified"):
    audience = Audience.OWNER
    who: FigureName
    name: str


def find_usable(figure: Figure, name: str) -> Item | Trait:
    usable: tuple[Item | Trait, ...] = (*figure.sheet.items, *figure.sheet.traits)
    if found := named(usable, name):
        return found
    raise not_carried(figure, name, usable)


def _exchange(table: Table, figure: Figure, old: Item, new: Item) -> None:
    items = list(figure.sheet.items)
    items[items.index(old)] = new
    table.record(ItemsChanged(figure.name, tuple(items)))


def _no_inventory(state: State, figure: Figure) -> Iterator[Refusal]:
    if is_engaged(state, figure):
        yield Refusal("inventory_engaged", who=figure.name)


class Use(PowerCommand, frozen=True, tag="use"):
    """An item or a trait. `spells` says which uses a mana potion gives back.

    An area may fall `at` a square. A `careful` one is refused if it would change nothing.
    """

    referee_only = False
    button_icon = Icon("potion-ball")
    item: Name
    target: Name | None = None
    spells: tuple[Name, ...] = ()
    also: tuple[Name, ...] = ()
    careful: bool = False
    at: Square | None = None

    @classmethod
    def powers_of(cls, user: Figure) -> list[Power]:
        things: tuple[Power, ...] = (*user.sheet.items, *user.sheet.traits)
        return [each for each in things if each.active_effects]

    @classmethod
    def aimed(cls, user: Figure, power: Power, target: Figure, said: Circumstances) -> Self:
        return cls(user.name, power.name, target.name, also=said.also, careful=True)

    def figures(self) -> tuple[str, ...]:
        return self.who, self.target or self.who, *self.also

    def power(self, state: State) -> Item | Trait:
        return find_usable(state.find(self.who), self.item)

    def origin(self, state: State) -> effects.Origin:
        user, target = state.find(self.who), state.find(self.target or self.who)
        name, also = self.power(state).name, state.each(self.also)
        return effects.Origin(name, user, target, also=also, spells=self.spells, at=self.at)

    def objections(self, state: State) -> Iterator[Refusal]:
        user, target = state.find(self.who), state.find(self.target or self.who)
        thing = find_usable(user, self.item)
        for name in self.spells:
            find_spell(target, name)
        yield from action_objections(state, user)
        if isinstance(thing, Item):
            yield from _no_inventory(state, user)
            if thing.charges == 0:
                yield Refusal("no_charges", name=thing.name)
        if self.at:
            named = (self.target, *self.also)
            yield from areas.square_objections(state, user, thing, self.at, named)
        else:
            yield from effects.reach_objections(state, user, target, effects.reach_of(thing))
        if self.careful:
            yield from waste.no_use(state, self.origin(state), thing)

    def run(self, table: Table, state: State) -> None:
        thing, origin = self.power(state), self.origin(state)
        user, target = origin.user, origin.target
        take_action(table, state, user)
        table.record(Used(user.name, thing.name, target.name))
        if isinstance(thing, Item) and thing.charges is not None:
            _exchange(table, user, thing, replace(thing, charges=max(0, thing.charges - 1)))
        elif isinstance(thing, Item) and thing.active_effects:
            table.record(ItemsChanged(user.name, one_fewer(user.sheet.items, thing)))

        waste.note_waste(table, state, origin, thing)
        effects.apply_effects(table, state, origin, thing.active_effects)


class Identify(FigureCommand, frozen=True, tag="identify"):
    referee_only = False
    button_icon = Icon("magnifying-glass")
    item: Name

    @classmethod
    def buttons(cls, state: State, words: Wording, figure: Figure) -> Iterator[ButtonSpec]:
        for name in (each.name for each in figure.sheet.items if each.unidentified):
            yield ButtonSpec(cls(figure.name, name), words("do.identify", name=name), order=70)

    def _item(self, figure: Figure) -> Item:
        find_usable(figure, self.item)
        if item := named((each for each in figure.sheet.items if each.unidentified), self.item):
            return item
        raise Refusal("already_identified", name=self.item)

    def objections(self, state: State) -> Iterator[Refusal]:
        figure = state.find(self.who)
        self._item(figure)
        if state.fight:
            yield from action_objections(state, figure)
        yield from _no_inventory(state, figure)

    def run(self, table: Table, state: State) -> None:
        figure = state.find(self.who)
        item = self._item(figure)
        take_action(table, state, figure)
        if check(table, roller(state, figure, "intelligence", "checks"), "identify").success:
            _exchange(table, figure, item, replace(item, unidentified=False))
            table.record(Identified(figure.name, item.name))
