"""In town: buying, selling, and leaving gold somewhere safe."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from pifia.core import limits
from pifia.core.buttons import Wording
from pifia.core.errors import Refusal
from pifia.core.forms import Form
from pifia.core.table import Table
from pifia.core.text import Name
from pifia.games.oldschool import content
from pifia.games.oldschool.characters.belongings import (
    CoinsChanged,
    GemsChanged,
    ItemCommand,
    after_paying,
    bundled_item,
    carried,
    count_objections,
    curse_objections,
    gain,
    in_coins,
    lose,
    named,
    pay,
    price_objections,
    receive,
    together,
    within,
)
from pifia.games.oldschool.characters.lists import characters
from pifia.games.oldschool.model.classes import class_of
from pifia.games.oldschool.model.powers import NO_TRAITS
from pifia.games.oldschool.model.sheet import Coins, Count, Item
from pifia.games.oldschool.model.state import Figure, State
from pifia.tabletop.library.entries import OWN


class Buy(ItemCommand, frozen=True, tag="buy"):
    """From the bundled list or homebrew. Only the referee can let a magic item be bought.

    Overridden, what cannot be paid for is a gift.
    """

    item: Name
    count: Count = 1

    def objections(self, state: State) -> Iterator[Refusal]:
        item = bundled_item(state, self.item)
        if not is_for_sale(item):
            if not item.price:
                raise Refusal("not_for_sale", name=item.name)
            yield Refusal("not_for_sale", name=item.name)
        yield from price_objections(state.find(self.who), item.price * self.count)

    def run(self, table: Table, state: State) -> None:
        figure, item = state.find(self.who), bundled_item(state, self.item)
        gain(table, figure, replace(item, count=self.count))
        pay(table, figure, item.price * self.count)


def is_for_sale(item: Item) -> bool:
    if item.source.startswith(OWN):
        return item.price > 0
    enchanted = item.magic or item.spell or item.powers or item.traits != NO_TRAITS
    return not enchanted and "price" in content.load("gear").get(item.source, {})


def resale(state: State, item: Item, count: int) -> Coins:
    return in_coins(item.price * count * state.defaults.resale_percent // 100)


def sale_objections(item: Item) -> Iterator[Refusal]:
    """Its price would tell what it is."""
    if item.unidentified:
        yield Refusal("sale_unidentified", name=item.name)


class Sell(ItemCommand, frozen=True, tag="sell"):
    item: Name
    count: Count = 1

    def objections(self, state: State) -> Iterator[Refusal]:
        figure = state.find(self.who)
        item = carried(figure, self.item)
        count_objections(figure, item, self.count)
        yield from sale_objections(item)
        yield from curse_objections(figure, item)

    def run(self, table: Table, state: State) -> None:
        figure = state.find(self.who)
        item = carried(figure, self.item)
        lose(table, figure, item, self.count)
        receive(table, figure, resale(state, item, self.count))


class SellGems(ItemCommand, frozen=True, tag="sell_gems"):
    """All of them, at their full value."""

    def validate(self, state: State) -> None:
        if not (figure := state.find(self.who)).sheet.gems:
            raise Refusal("no_gems", who=figure.name)

    def run(self, table: Table, state: State) -> None:
        figure = state.find(self.who)
        gems = figure.sheet.gems
        table.record(GemsChanged(figure.name, -sum(gem.count for gem in gems), ()))
        receive(table, figure, Coins(sum(gem.value * gem.count for gem in gems)))


def kit_for(state: State, figure: Figure) -> list[Item]:
    """What it lacks of its class's shopping list, as far as its purse goes."""
    sheet, basket = figure.character, []
    purse = sheet.coins.worth
    for entry in class_of(sheet).kit:
        choices, _, count = entry.partition("*")
        if any(named(sheet.items, key, "gear") for key in choices.split()):
            continue
        wares = (
            replace(bundled_item(state, key), count=int(count or 1)) for key in choices.split()
        )
        if item := next((each for each in wares if price_of([each]) <= purse), None):
            basket.append(item)
            purse -= price_of([item])
    return basket


def price_of(basket: list[Item]) -> int:
    return sum(item.price * item.count for item in basket)


def buy_kit(table: Table, state: State, figure: Figure) -> None:
    basket = kit_for(state, figure)
    for item in basket:
        gain(table, figure, item)
    pay(table, figure, price_of(basket))


class BuyKit(ItemCommand, frozen=True, tag="buy_kit"):
    def validate(self, state: State) -> None:
        if not kit_for(state, figure := state.find(self.who)):
            raise Refusal("no_kit_to_buy", who=figure.name)

    def detail(self, state: State, words: Wording) -> str:
        basket = kit_for(state, state.find(self.who))
        return words("detail.kit", wares=basket, price=price_of(basket))

    def run(self, table: Table, state: State) -> None:
        buy_kit(table, state, state.find(self.who))


class Bank(ItemCommand, frozen=True, tag="bank"):
    """That much `gold` goes from the purse to the savings; or back, if it is negative."""

    gold: Annotated[int, Meta(ge=-limits.GOLD, le=limits.GOLD)]

    @classmethod
    def form(cls, state: State, words: Wording, form: Form) -> None:
        sheet = state.find(form.figure("who", characters(state))).character
        form.title = words("form.bank.saved", savings=sheet.savings)
        form.note(words("form.bank.about"))
        gold = form.ask("gold", sheet.coins.gold)
        form.button(words("form.bank.put_away"))
        form.button(words("form.bank.fetch"), gold=-gold)

    def objections(self, state: State) -> Iterator[Refusal]:
        sheet = state.find(self.who).character
        if not self.gold:
            raise Refusal("no_amount")
        if 100 * self.gold > sheet.coins.worth:
            raise Refusal("short_of_gold", who=sheet.name, has=sheet.coins.worth, variant="purse")
        if -self.gold > sheet.savings:
            raise Refusal(
                "short_of_gold", who=sheet.name, has=100 * sheet.savings, variant="savings"
            )
        if state.fight:
            yield Refusal("fight_under_way")

    def run(self, table: Table, state: State) -> None:
        sheet = state.find(self.who).character
        if self.gold > 0:
            purse = after_paying(sheet.coins, 100 * self.gold)
        else:
            purse = together(sheet.coins, Coins(-self.gold))
        savings = within(sheet.savings + self.gold, limits.GOLD)
        table.record(CoinsChanged(sheet.name, -100 * self.gold, purse, savings))
