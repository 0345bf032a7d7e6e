"""Return to town: sharing, selling, wages, rest, supplies and savings, as one action."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from pifia.core import limits
from pifia.core.errors import Refusal
from pifia.core.game import Fact, FigureName, Participant
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.core.text import Name
from pifia.games.oldschool.characters.belongings import (
    bundled_item,
    burden_of,
    fuel_for,
    gain,
    pay,
    together,
)
from pifia.games.oldschool.characters.shop import Bank, Sell, SellGems, resale, sale_objections
from pifia.games.oldschool.characters.turns import Several
from pifia.games.oldschool.dungeon.light import keep_the_rest, light_of, put_out
from pifia.games.oldschool.exploration.clock import Rest, TimeCommand
from pifia.games.oldschool.exploration.rations import RATIONS, eats
from pifia.games.oldschool.model.sheet import Amount, Character, Coins, Count, Listed, Small
from pifia.games.oldschool.model.state import Figure, State
from pifia.games.oldschool.model.unidentified import as_it_seems
from pifia.games.oldschool.party.spoils import ShareSpoils, SpoilsLeft, in_spoils, share_of
from pifia.tabletop.scenes.travel import Send


class Sale(Struct, frozen=True):
    """With no `who`, a whole line of the spoils."""

    item: Name
    who: Name | None = None
    count: Count = 1


class ReturnedToTown(Fact[State], frozen=True, tag="returned_to_town"):
    audience = Audience.EVERYONE
    rule = "town"
    who: tuple[FigureName, ...]


class SpoilsSold(Fact[State], frozen=True, tag="spoils_sold"):
    audience = Audience.EVERYONE
    rule = "town"
    name: str
    coins: Coins


class ArrearsPaid(Fact[State], frozen=True, tag="arrears_paid"):
    audience = Audience.OWNER
    rule = "retainers"
    who: FigureName
    retainer: FigureName
    gold: int

    def apply(self, state: State) -> None:
        state.figures[self.retainer].owed -= self.gold


def _sell_spoils(table: Table, state: State, name: str, force: bool) -> None:
    """What is sold earns no experience, here as in the shop."""
    spoils, item = state.spoils, in_spoils(state, name)
    for refusal in () if force else sale_objections(item):
        raise refusal
    coins, rest = resale(state, item, item.count), tuple(e for e in spoils.items if e is not item)
    table.record(SpoilsSold(item.name, coins))
    table.record(SpoilsLeft(replace(spoils, coins=together(spoils.coins, coins), items=rest)))


def _fetch(table: Table, state: State, figure: Figure, price: int) -> None:
    """What the purse lacks of a price, as far as the savings go."""
    sheet = figure.character
    if (gold := min(sheet.savings, -((sheet.coins.worth - price) // 100))) > 0:
        Bank(figure.name, -gold).run(table, state)


def _settle_wages(table: Table, state: State, leader: Figure, days: int) -> None:
    """Arrears are paid now, and the stay's wages are made ready for each midnight."""
    served = state.retainers(leader.name)
    due = sum(each.owed + days * each.service.wage for each in served if each.service)
    _fetch(table, state, leader, 100 * due)
    for retainer in served:
        if gold := min(retainer.owed, leader.sheet.coins.worth // 100):
            table.record(ArrearsPaid(leader.name, retainer.name, gold))
            pay(table, leader, 100 * gold)


def _top_up(table: Table, state: State, figure: Figure, key: str, wanted: int) -> None:
    """A retainer's leader pays. It buys as many as the purse and the savings reach."""
    payer = state.figures[figure.service.leader] if figure.service else figure
    item = bundled_item(state, key)
    lacking = wanted - sum(each.count for each in figure.sheet.items if each.source == item.source)
    if lacking <= 0 or payer.dead or not (item.price and isinstance(payer.sheet, Character)):
        return
    _fetch(table, state, payer, lacking * item.price)
    if count := min(lacking, payer.sheet.coins.worth // item.price):
        gain(table, figure, replace(item, count=count))
        pay(table, payer, count * item.price)


class ReturnToTown(TimeCommand, frozen=True, tag="return_to_town"):
    """For `who`, or the whole party. They go to a `scene` if one is named.

    Supplies are topped up to these numbers: `rations` for each, `oil` for each with a lantern,
    `torches` for the other characters, and with `ammunition` a quiver for each empty bow. What a
    purse holds beyond the gold to `keep` goes to its owner's savings.
    """

    spans_scenes = True
    who: Participant[Several] = ()
    scene: Name | None = None
    sell: Annotated[tuple[Sale, ...], Listed] = ()
    sell_gems: bool = True
    share: bool = True
    days: Annotated[int, Meta(ge=0, le=limits.POOL)] = 1
    rations: Small = 0
    torches: Small = 0
    oil: Small = 0
    ammunition: bool = False
    keep: Amount | None = None

    def _names(self, state: State) -> tuple[str, ...]:
        figures = state.each(self.who) or [each for each in state.party() if each.present]
        return tuple(each.name for each in figures if not each.dead)

    def objections(self, state: State) -> Iterator[Refusal]:
        if not self._names(state):
            raise Refusal("nobody_chosen")
        return super().objections(state)

    def run(self, table: Table, state: State) -> None:
        names = self._names(state)
        table.record(ReturnedToTown(names))
        self._trade(table, state, names)
        was = [burden_of(as_it_seems(each)).burden for each in state.each(names)]
        for figure in state.each(names):
            if light := light_of(state, figure):
                put_out(table, state, light)
                keep_the_rest(table, state, figure, light)
            if isinstance(figure.sheet, Character):
                _settle_wages(table, state, figure, max(1, self.days))
        if self.scene:
            Send(names, self.scene, follow=True).run(table, state)
        Rest(names, self.days, safe=True, fed=True).run(table, state)
        living = [each for each in state.figures.values() if each.name in names and not each.dead]
        for figure in living:
            self._restock(table, state, figure)
        for figure in living:
            self._bank(table, state, figure)
            if (now := burden_of(as_it_seems(figure))).burden != was[names.index(figure.name)]:
                table.record(now)

    def _trade(self, table: Table, state: State, names: tuple[str, ...]) -> None:
        # The last line first, since selling a numbered thing may renumber its fellows.
        for sale in reversed(self.sell):
            if sale.who:
                Sell(sale.who, sale.item, sale.count, force=self.force).play(table, state)
            else:
                _sell_spoils(table, state, sale.item, self.force)
        sharing = ShareSpoils(tuple(each.name for each in state.each(names) if share_of(each)))
        if self.share and sharing.among and not sharing.refusal(state):
            sharing.run(table, state)
        for figure in state.each(names):
            if self.sell_gems and figure.sheet.gems:
                SellGems(figure.name).play(table, state)

    def _restock(self, table: Table, state: State, figure: Figure) -> None:
        if eats(figure):
            _top_up(table, state, figure, RATIONS, self.rations)
        if any(each.source == "lantern" for each in figure.sheet.items):
            _top_up(table, state, figure, "oil", self.oil)
        elif isinstance(figure.sheet, Character):
            _top_up(table, state, figure, "torch", self.torches)
        for bow in figure.sheet.items if self.ammunition else ():
            if bow.is_weapon and bow.fuel in ("arrows", "bolts") and not fuel_for(figure, bow):
                _top_up(table, state, figure, bow.fuel, 1)

    def _bank(self, table: Table, state: State, figure: Figure) -> None:
        gold = 0 if self.keep is None else figure.sheet.coins.worth // 100 - self.keep
        if gold > 0 and isinstance(figure.sheet, Character):
            Bank(figure.name, gold).run(table, state)
