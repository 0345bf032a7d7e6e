"""Torches and lanterns, and how far each figure sees in the dark."""

from collections.abc import Iterator

from msgspec.structs import replace

from pifia.board.geometry import Square
from pifia.board.squares import Area
from pifia.core.buttons import ButtonSpec, Icon, Wording
from pifia.core.errors import Refusal
from pifia.core.game import Command, Fact, FigureName, Scope
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.core.text import Name
from pifia.games.oldschool.characters.belongings import (
    ItemChanged,
    ItemCommand,
    carried,
    fuel_for,
    lose,
    stacked,
)
from pifia.games.oldschool.characters.turns import FigureCommand
from pifia.games.oldschool.model.classes import race_rules
from pifia.games.oldschool.model.sheet import Character, Item
from pifia.games.oldschool.model.state import Figure, Light, State
from pifia.games.oldschool.model.traits import is_, most

ARMS_LENGTH = 1  # squares: what anyone can feel their way to


class LightLit(Fact[State], frozen=True, tag="light_lit"):
    """A figure bears one light at a time."""

    audience = Audience.WITNESSES
    rule = "time"
    light: Light

    def apply(self, state: State) -> None:
        others = (each for each in state.lights if each.bearer != self.light.bearer)
        state.lights = (*others, self.light)


class LightOut(Fact[State], frozen=True, tag="light_out"):
    audience = Audience.WITNESSES
    who: FigureName
    name: str
    last: bool

    def apply(self, state: State) -> None:
        state.lights = tuple(each for each in state.lights if each.bearer != self.who)

    def variant(self) -> str:
        return "last" if self.last else ""


class DarknessSet(Fact[State], frozen=True, tag="darkness_set"):
    audience = Audience.WITNESSES
    rule = "time"
    dark: bool

    def apply(self, state: State) -> None:
        state.dark = self.dark

    def variant(self) -> str:
        return "dark" if self.dark else "lit"


def shines(state: State, figure: Figure) -> bool:
    return _light_feet(state, figure) > 0


def _light_feet(state: State, figure: Figure) -> int:
    plain = any(light.bearer == figure.name for light in state.lights)
    plain |= any(each.shines and not each.traits.light for each in figure.effects)
    return max(state.defaults.light_feet * plain, most(figure, "light"))


def _in_squares(state: State, feet: int) -> int:
    return min(feet // state.defaults.feet_a_square, state.defaults.sight_radius)


def sight_in_the_dark(state: State, figure: Figure) -> int:
    """In squares: by its own light, by its eyes, or by touch."""
    eyes = race_rules(figure.sheet).darkvision if isinstance(figure.sheet, Character) else 0
    feet = max(eyes, most(figure, "darkvision"), _light_feet(state, figure))
    return max(ARMS_LENGTH, _in_squares(state, feet))


def glows(state: State) -> Iterator[tuple[Square, int]]:
    """Each light on the board, and the squares that it reaches. A hidden figure shades its own."""
    for figure in state.figures.values():
        shown = figure.presence == "scene" and not figure.hidden
        if figure.at and shown and (feet := _light_feet(state, figure)):
            yield figure.at, _in_squares(state, feet)
    for zone in state.scene.zones:
        if zone.at and zone.ground.light:
            yield zone.at, _in_squares(state, zone.feet)


def lamps(state: State, upon: Area = -1) -> Iterator[tuple[Square, int]]:
    """The same for the map's own lights, of which those too far from an area are left out."""
    if board := state.board:
        for lamp in board.fixtures.lights:
            (x, y), radius = lamp.at, lamp.radius
            left, right = max(0, x - radius), min(board.width, x + radius + 1)
            row = (1 << right - left) - 1
            rows = range(max(0, y - radius), min(board.height, y + radius + 1))
            if any(upon >> board.index((left, each)) & row for each in rows):
                yield lamp.at, radius


def put_out(table: Table, state: State, light: Light) -> None:
    table.record(LightOut(light.bearer, light.name, len(state.lights) == 1))


def light_of(state: State, figure: Figure) -> Light | None:
    return next((each for each in state.lights if each.bearer == figure.name), None)


def turns_left(item: Item) -> int:
    """Of one that was put out. A magic item's charges are its spell's."""
    return item.charges or 0 if item.burns and item.count and item.spell is None else 0


def keep_the_rest(table: Table, state: State, figure: Figure, light: Light) -> None:
    """A lantern keeps its oil, and what is left of a torch goes back with the others."""
    items, left = figure.sheet.items, light.until - state.clock
    item = next((each for each in items if each.name == light.name), light.torch)
    if item and item.spell is None:
        item = replace(item, charges=left)
        line = item if item.fuel else stacked(items, replace(item, count=1))
        table.record(ItemChanged(figure.name, line, "fuel"))


class LightItem(ItemCommand, frozen=True, tag="light"):
    button_icon = Icon("torch")
    item: Name = "torch"

    @classmethod
    def buttons(cls, state: State, words: Wording, figure: Figure) -> Iterator[ButtonSpec]:
        if not shines(state, figure) and (state.dark or not state.fight):
            for name in (each.name for each in figure.sheet.items if each.burns and each.count):
                yield ButtonSpec(cls(figure.name, name), words("do.light", name=name), order=40)

    def objections(self, state: State) -> Iterator[Refusal]:
        figure = state.find(self.who)
        item = carried(figure, self.item)
        if not item.burns:
            raise Refusal("gives_no_light", name=item.name)
        if not turns_left(item) and fuel_for(figure, item) is None:
            yield Refusal("no_fuel", who=figure.name, name=item.name)

    def run(self, table: Table, state: State) -> None:
        figure = state.find(self.who)
        item = carried(figure, self.item)
        if (old := light_of(state, figure)) and old.name != item.name:
            keep_the_rest(table, state, figure, old)
        if left := turns_left(item):
            item = replace(item, charges=None)
            table.record(ItemChanged(figure.name, item, "fuel"))
        turns, torch = left or item.burns, None if item.fuel else item.disguised()
        table.record(LightLit(Light(item.name, figure.name, turns, state.clock + turns, torch)))
        if not (left and item.fuel) and (fuel := fuel_for(figure, item)):
            lose(table, figure, fuel)


class Douse(FigureCommand, frozen=True, tag="douse"):
    scope = Scope.ASIDE
    referee_only = False

    def run(self, table: Table, state: State) -> None:
        figure = state.find(self.who)
        light = light_of(state, figure)
        if light is None:
            raise Refusal("no_light", who=figure.name)
        put_out(table, state, light)
        keep_the_rest(table, state, figure, light)


class Darkness(Command[State], frozen=True, tag="darkness"):
    """In the dark, the fog lifts only where a light reaches or a race sees without one."""

    scope = Scope.TABLE
    dark: bool = True

    def run(self, table: Table, state: State) -> None:
        table.record(DarknessSet(self.dark))


def sight_of(state: State, figure: Figure) -> int:
    if is_(figure, "blind"):
        return ARMS_LENGTH
    return sight_in_the_dark(state, figure) if state.dark else state.defaults.sight_radius
