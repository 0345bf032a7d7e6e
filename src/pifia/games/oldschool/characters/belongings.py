"""Items and money: gaining them, losing them and paying."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Literal, TypeVar

from msgspec.structs import replace

from pifia.core import limits
from pifia.core.bilingual import spellings
from pifia.core.errors import BadInput, Refusal
from pifia.core.game import Fact, FigureName, Scope
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.core.text import Language, Name, fold, unused_name
from pifia.games.oldschool import content
from pifia.games.oldschool.characters.turns import FigureCommand
from pifia.games.oldschool.model.load import Burden, burden, load, movement
from pifia.games.oldschool.model.magic_items import treasure_key
from pifia.games.oldschool.model.powers import NO_TRAITS
from pifia.games.oldschool.model.reading import reader
from pifia.games.oldschool.model.sheet import Coins, Gem, Item, Spell
from pifia.games.oldschool.model.state import Figure, State
from pifia.games.oldschool.model.traits import in_effect, sources, states_of
from pifia.games.oldschool.model.unidentified import as_it_seems

# The `source` of what a project outside the research table delivers.
RESEARCHED = "research"
FLYING = 36  # the movement that makes 120 feet a round

Thing = TypeVar("Thing", Item, Spell)


class ItemGained(Fact[State], frozen=True, tag="item_gained"):
    """`item` is its line of the sheet from now on, and `count` how many of them are new."""

    audience = Audience.OWNER
    who: FigureName
    item: Item
    count: int

    def apply(self, state: State) -> None:
        _set_line(state.figures[self.who], self.item)

    def variant(self) -> str:
        return "one" if self.count == 1 else ""


class ItemLost(Fact[State], frozen=True, tag="item_lost"):
    """`copies` are the magic items like it that remain, each on a line of its own."""

    audience = Audience.OWNER
    who: FigureName
    name: str
    count: int
    left: int
    copies: int = 0

    def apply(self, state: State) -> None:
        figure = state.figures[self.who]
        items = list(figure.sheet.items)
        line = [item.name for item in items].index(self.name)
        items[line : line + 1] = [replace(items[line], count=self.left)] if self.left else []
        figure.sheet = replace(figure.sheet, items=tuple(items))

    def variant(self) -> str:
        return "" if self.left else "copy" if self.copies else "last"


class ItemChanged(Fact[State], frozen=True, tag="item_changed"):
    audience = Audience.OWNER
    who: FigureName
    item: Item
    how: Literal["stowed", "readied", "charges", "shots", "fuel", "corroded", "uncursed"]

    def apply(self, state: State) -> None:
        _set_line(state.figures[self.who], self.item)

    def variant(self) -> str:
        return "silent" if self.how in ("shots", "fuel") and not self.item.charges else self.how


class ItemRenamed(Fact[State], frozen=True, tag="item_renamed"):
    audience = Audience.OWNER
    silent = True
    who: FigureName
    old: str
    new: str

    def apply(self, state: State) -> None:
        figure = state.figures[self.who]
        figure.sheet = replace(figure.sheet, items=renamed(figure.sheet.items, self.old, self.new))


class CoinsChanged(Fact[State], frozen=True, tag="coins_changed"):
    """`amount` is in copper. If it went to the `savings` or came from them, they are given too.

    `handed` are the very coins, when they pass from one figure to another.
    """

    audience = Audience.OWNER
    who: FigureName
    amount: int
    coins: Coins
    savings: int | None = None
    handed: Coins | None = None

    def apply(self, state: State) -> None:
        figure = state.figures[self.who]
        figure.sheet = replace(figure.sheet, coins=self.coins)
        if self.savings is not None:
            figure.sheet = replace(figure.character, savings=self.savings)

    def variant(self) -> str:
        if self.savings is not None:
            return "banked" if self.amount < 0 else "fetched"
        if self.handed:
            return "gave" if self.amount < 0 else "was_given"
        return "paid" if self.amount < 0 else "received"


class GemsChanged(Fact[State], frozen=True, tag="gems_changed"):
    audience = Audience.OWNER
    who: FigureName
    count: int
    gems: tuple[Gem, ...]
    given: bool = False

    def apply(self, state: State) -> None:
        figure = state.figures[self.who]
        figure.sheet = replace(figure.sheet, gems=self.gems)

    def variant(self) -> str:
        return "gave" if self.given else "lost" if self.count < 0 else "gained"


class BurdenChanged(Fact[State], frozen=True, tag="burden_changed"):
    audience = Audience.OWNER
    rule = "load"
    who: FigureName
    load: int
    burden: Burden
    movement: int


def _set_line(figure: Figure, item: Item) -> None:
    items = list(figure.sheet.items)
    line = [*(each.name for each in items), item.name].index(item.name)
    items[line : line + 1] = [item]
    figure.sheet = replace(figure.sheet, items=tuple(items))


def named(things: Iterable[Thing], name: str, kind: content.Kind) -> Thing | None:
    """By the name on the sheet, or else by its true name or any of the bundled thing that it is."""
    listed, folded = list(things), fold(name)
    for each in listed:
        if each.name == name or fold(each.name) == folded:
            return each
    names, source = {folded}, content.key_of(kind, name)
    if kind == "gear" and (key := treasure_key(name)):
        names.update(map(fold, spellings(content.load("treasure")[key]["name"])))
    # What the players can name comes first, so that a true name never picks for them.
    for each in sorted(listed, key=lambda each: getattr(each, "unidentified", False)):
        if each.source == source or fold(getattr(each, "true_name", "") or each.name) in names:
            return each
    return None


def bundled_item(state: State, name: str) -> Item:
    """One of the campaign's own, if it has that name."""
    return state.homebrew.gear(name) or _bundled_item(state.language, name)


@lru_cache(maxsize=512)
def _bundled_item(language: Language, name: str) -> Item:
    return reader(language).read({"from": name}, Item)


def unnumbered(name: str) -> str:
    return re.sub(r" [0-9]+$", "", name)


def among(items: tuple[Item, ...], name: str) -> Item | None:
    """The last of several magic items still answers to the number that it had."""
    if item := named(items, name, "gear"):
        return item
    copies = [each for each in items if fold(unnumbered(each.name)) == fold(unnumbered(name))]
    return copies[0] if len(copies) == 1 and copies[0].numbered else None


def copies_of(item: Item, items: tuple[Item, ...]) -> list[Item]:
    """The other magic items that only a number tells from it."""
    alike = (
        each for each in items if each.numbered and unnumbered(each.name) == unnumbered(item.name)
    )
    return [each for each in alike if item.numbered and each.name != item.name]


def taken_from(items: tuple[Item, ...], item: Item) -> Item:
    """It leaves its number behind with its copies."""
    return replace(item, name=unnumbered(item.name)) if copies_of(item, items) else item


def left_alone(items: tuple[Item, ...], gone: Item) -> Item | None:
    """The one copy that remains, if it has a number that it no longer needs."""
    copies, plain = copies_of(gone, items), unnumbered(gone.name)
    free = all(each.name != plain for each in items if each.name != gone.name)
    return copies[0] if len(copies) == 1 and free else None


def renamed(items: tuple[Item, ...], old: str, new: str) -> tuple[Item, ...]:
    return tuple(replace(each, name=new) if each.name == old else each for each in items)


def carried(figure: Figure, name: str) -> Item:
    if item := among(figure.sheet.items, name):
        return item
    raise Refusal("not_carried", who=figure.name, name=name)


def fuel_for(figure: Figure, item: Item) -> Item | None:
    """A torch burns itself, a lantern its oil, and a bow shoots its arrows."""
    fuel = named(figure.sheet.items, item.fuel, "gear") if item.fuel else item
    return fuel if fuel and fuel.count else None


def within(value: int, limit: int) -> int:
    if value > limit:
        raise BadInput("out_of_range", value=value, least=0, greatest=limit)
    return value


def stacked(items: tuple[Item, ...], item: Item) -> Item:
    """The line that `item` makes among `items`. Magic never stacks: one might be cursed.

    A line of quivers may have one that is opened, with its shots as the line's `charges`; and a
    line of torches or lanterns one that is part burnt, with its turns.
    """
    item = item.concealed()
    for held in items if not item.numbered and item.source != RESEARCHED else ():
        twin = replace(held, count=item.count, stowed=item.stowed, bulk=item.bulk)
        if replace(twin, charges=item.charges) == item and None in (held.charges, item.charges):
            count = within(held.count + item.count, limits.POOL)
            return replace(held, count=count, charges=held.charges or item.charges)
    within(len(items) + 1, limits.SHEET_LIST)
    return replace(item, name=unused_name(item.name, [each.name for each in items]))


def gain(table: Table, figure: Figure, item: Item) -> Item:
    line = stacked(figure.sheet.items, item)
    table.record(ItemGained(figure.name, line, item.count))
    return line


def lose(table: Table, figure: Figure, item: Item, count: int = 1) -> None:
    copies = len(copies_of(item, figure.sheet.items))
    table.record(ItemLost(figure.name, item.name, count, item.count - count, copies))
    if count == item.count and (last := left_alone(figure.sheet.items, item)):
        table.record(ItemRenamed(figure.name, last.name, unnumbered(last.name)))


def together(a: Coins, b: Coins) -> Coins:
    sums = (a.gold + b.gold, a.silver + b.silver, a.copper + b.copper)
    return Coins(*(within(each, limits.GOLD) for each in sums))


def pouched(gems: Iterable[Gem]) -> tuple[Gem, ...]:
    """Gems that are alike make one line."""
    counts: dict[tuple[int, str], int] = {}
    for gem in gems:
        counts[gem.value, gem.name] = counts.get((gem.value, gem.name), 0) + gem.count
    within(len(counts), limits.SHEET_LIST)
    return tuple(Gem(v, within(n, limits.POOL), name) for (v, name), n in counts.items() if n)


def in_coins(copper: int) -> Coins:
    return Coins(copper // 100, copper // 10 % 10, copper % 10)


def receive(table: Table, figure: Figure, coins: Coins) -> None:
    if coins.count:
        table.record(CoinsChanged(figure.name, coins.worth, together(figure.sheet.coins, coins)))


def price_objections(figure: Figure, price: int) -> Iterator[Refusal]:
    if figure.sheet.coins.worth < price:
        yield Refusal("cannot_afford", who=figure.name, price=price, has=figure.sheet.coins.worth)


def after_paying(purse: Coins, price: int) -> Coins:
    """Small coins go first, and change comes back."""
    owed, left = price, []
    for held, worth in ((purse.copper, 1), (purse.silver, 10), (purse.gold, 100)):
        handed = min(held, max(0, -(-owed // worth)))
        owed -= handed * worth
        left.append(held - handed)
    return together(Coins(*left[::-1]), in_coins(-owed))


def pay(table: Table, figure: Figure, price: int) -> None:
    """Who cannot pay in full pays nothing."""
    if 0 < price <= figure.sheet.coins.worth:
        table.record(CoinsChanged(figure.name, -price, after_paying(figure.sheet.coins, price)))


def burden_of(figure: Figure) -> BurdenChanged:
    handed = figure.service.load if figure.service else 0
    sheet = in_effect(figure)
    points, states = load(sheet, handed), states_of(figure)
    lifted = any(name and "flies" in each.abilities for name, each in sources(figure))
    pace = max(movement(sheet, handed), FLYING * lifted)
    pace = pace * (1 + ("hasted" in states)) // (1 + ("slowed" in states)) * ("stuck" not in states)
    return BurdenChanged(figure.name, points, burden(points), pace)


class ItemCommand(FigureCommand, frozen=True):
    """It moves things about, and tells when that speeds someone up or slows them down."""

    scope = Scope.ASIDE
    referee_only = False

    def play(self, table: Table, state: State) -> None:
        before = [(each, burden_of(as_it_seems(each))) for each in state.each(self.figures())]
        super().play(table, state)
        for figure, was in before:
            if (now := burden_of(as_it_seems(figure))).burden != was.burden:
                table.record(now)


def count_objections(figure: Figure, item: Item, count: int) -> None:
    if count > item.count:
        raise Refusal("too_few", who=figure.name, name=item.name, count=item.count)


def curse_objections(figure: Figure, item: Item) -> Iterator[Refusal]:
    """Cursed treasure stays with whoever wears or wields it. What research botched does not.

    It holds only once it is identified, since a refusal would tell a player what it is.
    """
    bundled = treasure_key(unnumbered(item.name))
    binds = bundled or item.traits != NO_TRAITS or item.powers
    if item.cursed and binds and not (item.stowed or item.spell or item.unidentified):
        refusal = Refusal("held_by_a_curse", who=figure.name, name=item.name)
        refusal.reveals = True
        yield refusal


class AddItem(ItemCommand, frozen=True, tag="add_item"):
    referee_only = True
    item: Item

    def run(self, table: Table, state: State) -> None:
        gain(table, state.find(self.who), self.item)


class Stow(ItemCommand, frozen=True, tag="stow"):
    """What is stowed still weighs, but does not protect."""

    item: Name
    stowed: bool = True

    def objections(self, state: State) -> Iterator[Refusal]:
        figure = state.find(self.who)
        item = carried(figure, self.item)
        return curse_objections(figure, item) if self.stowed else iter(())

    def run(self, table: Table, state: State) -> None:
        figure = state.find(self.who)
        item = replace(carried(figure, self.item), stowed=self.stowed)
        table.record(ItemChanged(figure.name, item, "stowed" if self.stowed else "readied"))
