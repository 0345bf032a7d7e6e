"""Dropped things and corpses stay where they fell, for as long as their scene lasts."""

from collections.abc import Iterator

from msgspec.structs import replace

from pifia.board.geometry import Place, distance
from pifia.core import limits
from pifia.core.buttons import ButtonSpec, Icon, Wording
from pifia.core.disguises import disguised
from pifia.core.errors import Refusal
from pifia.core.game import Fact
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.core.text import Name, fold
from pifia.games.oldschool.characters.belongings import (
    ItemCommand,
    carried,
    count_objections,
    curse_objections,
    gain,
    lose,
)
from pifia.games.oldschool.model.sheet import Count, Item
from pifia.games.oldschool.model.state import Figure, FloorObject, State


class LeftLying(Fact[State], frozen=True, tag="left_lying"):
    audience = Audience.REFEREE
    silent = True
    lying: FloorObject

    def apply(self, state: State) -> None:
        state.scene.lying += (self.lying,)


class ClearedAway(Fact[State], frozen=True, tag="cleared_away"):
    """`place` counts what lies in the scene, from 0."""

    audience = Audience.REFEREE
    silent = True
    place: int

    def apply(self, state: State) -> None:
        lying = state.scene.lying
        state.scene.lying = lying[: self.place] + lying[self.place + 1 :]


def _leave(table: Table, state: State, thing: FloorObject) -> None:
    """On a full floor, the oldest corpse makes room, or else the oldest thing."""
    lying = state.scene.lying
    if len(lying) >= limits.FIGURES:
        table.record(ClearedAway(min(range(len(lying)), key=lambda place: not lying[place].corpse)))
    table.record(LeftLying(thing))


def leave_corpse(table: Table, state: State, figure: Figure) -> None:
    if figure.dead and figure.at and not figure.hidden:
        _leave(table, state, FloorObject(figure.at, corpse=figure.name, icon=figure.sheet.icon))


def _within_reach(state: State, figure: Figure) -> Iterator[tuple[int, Item]]:
    """On its square or the next; with no board, anywhere in the scene."""
    for place, thing in enumerate(state.scene.lying if figure.presence == "scene" else ()):
        apart = thing.at and figure.at and distance(Place(*thing.at), Place(*figure.at)) > 1
        if thing.item and not apart:
            yield place, thing.item


class Drop(ItemCommand, frozen=True, tag="drop"):
    """With no `count`, all of them."""

    item: Name
    count: Count | None = None

    def objections(self, state: State) -> Iterator[Refusal]:
        figure = state.find(self.who)
        count_objections(figure, carried(figure, self.item), self.count or 0)
        return curse_objections(figure, carried(figure, self.item))

    def run(self, table: Table, state: State) -> None:
        figure = state.find(self.who)
        item = carried(figure, self.item)
        count = self.count or item.count
        lose(table, figure, item, count)
        if count and figure.presence == "scene":
            _leave(table, state, FloorObject(figure.at, replace(item, count=count)))


class PickUp(ItemCommand, frozen=True, tag="pick_up"):
    button_icon = Icon("card-pickup")
    item: Name

    @classmethod
    def buttons(cls, state: State, words: Wording, figure: Figure) -> Iterator[ButtonSpec]:
        for name in dict.fromkeys(item.name for _, item in _within_reach(state, figure)):
            yield ButtonSpec(cls(figure.name, name), words("do.pick_up", name=name))

    def _found(self, state: State) -> tuple[int, Item]:
        for place, item in _within_reach(state, state.find(self.who)):
            if fold(self.item) in map(fold, (item.name, disguised(item).name, item.source)):
                return place, item
        raise Refusal("not_lying_near", who=self.who, name=self.item)

    def validate(self, state: State) -> None:
        self._found(state)

    def run(self, table: Table, state: State) -> None:
        place, item = self._found(state)
        table.record(ClearedAway(place))
        gain(table, state.find(self.who), item)
