"""Items, coins and gems pass from one figure to another."""

from collections.abc import Iterator
from typing import Annotated

from msgspec.structs import astuple, replace

from pifia.core.errors import Refusal
from pifia.core.game import Participant
from pifia.core.table import Table
from pifia.core.text import Name
from pifia.games.oldschool.characters.belongings import (
    CoinsChanged,
    GemsChanged,
    ItemCommand,
    after_paying,
    carried,
    count_objections,
    curse_objections,
    gain,
    lose,
    pouched,
    price_objections,
    taken_from,
    together,
)
from pifia.games.oldschool.model.sheet import Coins, Count, Gem, Listed
from pifia.games.oldschool.model.state import Figure, State


def lacking(purse: Coins, wanted: Coins) -> Coins:
    """Those of the `wanted` coins that the purse does not hold."""
    return Coins(*(max(0, a - b) for a, b in zip(astuple(wanted), astuple(purse), strict=True)))


def hand_coins(table: Table, giver: Figure, taker: Figure, coins: Coins) -> None:
    """The coins named leave the purse. Only for those that it lacks are others changed."""
    purse = giver.sheet.coins
    left = after_paying(lacking(coins, purse), lacking(purse, coins).worth)
    table.record(CoinsChanged(giver.name, -coins.worth, left, handed=coins))
    now = together(taker.sheet.coins, coins)
    table.record(CoinsChanged(taker.name, coins.worth, now, handed=coins))


def without_gems(figure: Figure, gems: tuple[Gem, ...]) -> tuple[Gem, ...]:
    held = {(gem.value, gem.name): gem.count for gem in pouched(figure.sheet.gems)}
    for gem in gems:
        if held.get((gem.value, gem.name), 0) < gem.count:
            raise Refusal("lacks_gems", who=figure.name, value=gem.value, count=gem.count)
        held[gem.value, gem.name] -= gem.count
    return tuple(Gem(value, count, name) for (value, name), count in held.items() if count)


def hand_gems(table: Table, giver: Figure, taker: Figure, gems: tuple[Gem, ...]) -> None:
    count = sum(gem.count for gem in gems)
    table.record(GemsChanged(giver.name, -count, without_gems(giver, gems), given=True))
    table.record(GemsChanged(taker.name, count, pouched([*taker.sheet.gems, *gems])))


class Give(ItemCommand, frozen=True, tag="give"):
    """Any of an item, coins and gems. A `careful` giver refuses to change coins to do it."""

    to: Participant[Name]
    item: Name | None = None
    count: Count = 1
    coins: Coins = Coins()
    gems: Annotated[tuple[Gem, ...], Listed] = ()
    careful: bool = False

    def objections(self, state: State) -> Iterator[Refusal]:
        giver = state.find(self.who)
        if giver is state.find(self.to):
            raise Refusal("own_target", who=giver.name)
        if self.item:
            count_objections(giver, carried(giver, self.item), self.count)
        elif not (self.coins.count or self.gems):
            raise Refusal("nothing_to_give")
        for refusal in price_objections(giver, self.coins.worth):
            raise refusal
        without_gems(giver, self.gems)
        if self.item:
            yield from curse_objections(giver, carried(giver, self.item))
        if self.careful and lacking(giver.sheet.coins, self.coins).count:
            yield Refusal("lacks_coins", who=giver.name)

    def run(self, table: Table, state: State) -> None:
        giver, taker = state.find(self.who), state.find(self.to)
        if self.item:
            held = carried(giver, self.item)
            item = taken_from(giver.sheet.items, held)
            lose(table, giver, held, self.count)
            if self.count < item.count and item.spell is None:
                item = replace(item, charges=None)  # the opened quiver stays
            gain(table, taker, replace(item, count=self.count))
        if self.coins.count:
            hand_coins(table, giver, taker, self.coins)
        if self.gems:
            hand_gems(table, giver, taker, self.gems)
