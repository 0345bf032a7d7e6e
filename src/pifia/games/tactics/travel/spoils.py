"""Spoils and personal gold. Where a command takes a holder's name, none means the spoils."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import asdict, replace

from pifia.core import limits
from pifia.core.buttons import Wording
from pifia.core.errors import BadInput, Refusal
from pifia.core.forms import Form
from pifia.core.game import Command, Fact, FigureName, Participant
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.core.text import Label, Name
from pifia.games.tactics.combat.weapons import without
from pifia.games.tactics.figures.turns import TacticsCommand
from pifia.games.tactics.model.sheet import Count, Item, Listed, Sheet, Weapon
from pifia.games.tactics.model.state import HEROES, Belongings, Figure, State
from pifia.games.tactics.travel.hazards import Names

Gold = Annotated[int, Meta(ge=0, le=limits.GOLD)]


class BelongingsSet(Fact[State], frozen=True, tag="belongings_set"):
    audience = Audience.OWNER
    silent = True
    who: FigureName
    belongings: Belongings

    def apply(self, state: State) -> None:
        if not self.who:
            state.spoils = self.belongings
            return
        figure = state.figures[self.who]
        figure.sheet = replace(figure.sheet, **asdict(self.belongings))
        if not any(weapon.name == figure.in_hand for weapon in figure.sheet.weapons):
            figure.in_hand = ""


class Handed(Fact[State], frozen=True, tag="handed"):
    """`found` came from nowhere, and `discarded` went there."""

    audience = Audience.EVERYONE
    what: Belongings
    who: FigureName
    to: FigureName
    how: Literal["given", "taken", "pooled", "looted", "found", "discarded"]

    def variant(self) -> str:
        return self.how


class GroundLooted(Fact[State], frozen=True, tag="ground_gleaned"):
    audience = Audience.EVERYONE
    what: Belongings

    def apply(self, state: State) -> None:
        state.ground = ()


class GoldShared(Fact[State], frozen=True, tag="gold_shared"):
    audience = Audience.EVERYONE
    among: tuple[FigureName, ...]
    share: int
    left: int


class GoldChanged(Fact[State], frozen=True, tag="gold_changed"):
    audience = Audience.OWNER
    who: FigureName
    change: int
    gold: int

    def apply(self, state: State) -> None:
        figure = state.figures[self.who]
        figure.sheet = replace(figure.sheet, gold=self.gold)


def belongings(state: State, who: str) -> Belongings:
    if not who:
        return state.spoils
    sheet = state.figures[who].sheet
    return Belongings(sheet.gold, sheet.weapons, sheet.items)


def lootable(figure: Figure) -> Belongings:
    """Teeth and claws stay with their owner."""
    sheet = figure.sheet
    return Belongings(sheet.gold, tuple(e for e in sheet.weapons if not e.natural), sheet.items)


def beaten(state: State) -> list[Figure]:
    """The heroes' enemies that lie or have yielded where the fight was."""
    foes = (each for each in state.figures.values() if state.hostile(HEROES, each.side))
    return [each for each in foes if each.presence == "scene" and not each.fighting]


def on_the_ground(state: State) -> Belongings:
    weapons = tuple(each.weapon for each in state.ground if each.weapon)
    return Belongings(0, weapons, tuple(each.item for each in state.ground if each.item))


def _same(a: Item, b: Item) -> bool:
    return replace(a, count=b.count) == b


def _receive(table: Table, state: State, who: str, what: Belongings) -> None:
    held = belongings(state, who)
    items = list(held.items)
    for item in what.items:
        # Two wands are two piles, since each runs out of charges by itself.
        pile = next((n for n, e in enumerate(items) if _same(e, item) and e.charges is None), None)
        if pile is None or items[pile].count + item.count > limits.POOL:
            items.append(item)
        else:
            items[pile] = replace(item, count=items[pile].count + item.count)
    after = Belongings(_purse(held.gold + what.gold), held.weapons + what.weapons, tuple(items))
    limit = limits.SHEET_LIST if who else limits.SPOILS
    limits.check_count(max(len(after.weapons), len(after.items)), limit)
    if who:
        # Making the sheet checks it: a stronger arm may give a weapon too many dice.
        Sheet(**asdict(state.figures[who].sheet) | asdict(after))
    table.record(BelongingsSet(who, after))


def _give_up(table: Table, state: State, who: str, what: Belongings) -> None:
    held = belongings(state, who)
    weapons, items = held.weapons, list(held.items)
    for weapon in what.weapons:
        weapons = without(weapons, weapon)
    for item in what.items:
        pile = next(n for n, e in enumerate(items) if _same(e, item) and e.count >= item.count)
        left = items[pile].count - item.count
        items[pile : pile + 1] = [replace(item, count=left)] if left else []
    table.record(BelongingsSet(who, Belongings(held.gold - what.gold, weapons, tuple(items))))


def _purse(gold: int) -> int:
    if gold > limits.GOLD:
        raise BadInput("out_of_range", value=gold, least=0, greatest=limits.GOLD)
    return gold


def _afford(who: str, has: int, wanted: int) -> None:
    if wanted > has:
        variant = "" if who else "spoils"
        raise Refusal("not_enough_gold", who=who, gold=has, wanted=wanted, variant=variant)


def set_gold(table: Table, figure: Figure, gold: int) -> None:
    if gold != figure.sheet.gold:
        table.record(GoldChanged(figure.name, gold - figure.sheet.gold, _purse(gold)))


def _holder(state: State, name: str) -> str:
    return state.find(name).name if name else ""


class Loot(TacticsCommand, frozen=True, tag="loot"):
    """What lies on the ground, and what the beaten (or `who`) carry, goes to the spoils."""

    who: Names = ()

    def victims(self, state: State) -> list[Figure]:
        return [e for e in state.each(self.who) or beaten(state) if lootable(e) != Belongings()]

    def objections(self, state: State) -> Iterator[Refusal]:
        if not (self.victims(state) or state.ground):
            raise Refusal("nothing_to_loot")
        if state.fight:
            yield Refusal("still_fighting")

    def run(self, table: Table, state: State) -> None:
        for figure in self.victims(state):
            what = lootable(figure)
            table.record(Handed(what, figure.name, "", "looted"))
            _give_up(table, state, figure.name, what)
            _receive(table, state, "", what)
        if state.ground:
            what = on_the_ground(state)
            table.record(GroundLooted(what))
            _receive(table, state, "", what)


class AddSpoils(Command[State], frozen=True, tag="add_spoils"):
    gold: Gold = 0
    weapons: Annotated[tuple[Weapon, ...], Listed] = ()
    items: Annotated[tuple[Item, ...], Listed] = ()

    @classmethod
    def form(cls, state: State, words: Wording, form: Form) -> None:
        form.ask("gold", 1)
        form.submit(words("form.add_spoils"))

    def run(self, table: Table, state: State) -> None:
        what = Belongings(self.gold, self.weapons, self.items)
        if what == Belongings():
            raise BadInput("nothing_named")
        table.record(Handed(what, "", "", "found"))
        _receive(table, state, "", what)


class DiscardSpoils(Command[State], frozen=True, tag="discard_spoils"):
    """The things that nobody took are left behind. The gold stays."""

    def validate(self, state: State) -> None:
        if not (state.spoils.weapons or state.spoils.items):
            raise Refusal("no_spoils")

    def run(self, table: Table, state: State) -> None:
        table.record(Handed(replace(state.spoils, gold=0), "", "", "discarded"))
        table.record(BelongingsSet("", Belongings(state.spoils.gold)))


class Give(TacticsCommand, frozen=True, tag="give"):
    """`gold`, an `item` (a weapon is one too) or both, from `who` to `to`.

    `which` tells apart things of one name, counting from 1.
    """

    referee_only = False
    who: Participant[Label] = ""
    to: Participant[Label] = ""
    gold: Gold = 0
    item: Label = ""
    count: Count = 1
    which: Count = 1

    @classmethod
    def form(cls, state: State, words: Wording, form: Form) -> None:
        who, item = form.figure("who", state.company()), form.given.get("item")
        others = {each.name: each.name for each in state.company() if each.name != who}
        form.choice("to", others | {"": words("form.give.spoils")})
        items = state.find(who).sheet.items
        if not item:
            form.ask("gold", 1)
        elif any(each.name == item and each.count > 1 for each in items):
            form.ask("count")
        form.submit(words("form.give"))

    def _what(self, state: State) -> Belongings:
        who = _holder(state, self.who)
        held = lootable(state.figures[who]) if who else state.spoils
        _afford(who, held.gold, self.gold)
        if not self.item:
            return Belongings(self.gold)
        things: tuple[Weapon | Item, ...] = (*held.weapons, *held.items)
        namesakes = [each for each in things if each.is_called(self.item)]
        if len(namesakes) < self.which:
            raise BadInput("not_held", who=who, name=self.item, variant="" if who else "spoils")
        thing = namesakes[self.which - 1]
        there = thing.count if isinstance(thing, Item) else namesakes.count(thing)
        if self.count > there:
            raise Refusal("not_so_many", name=thing.name, count=there, wanted=self.count)
        if isinstance(thing, Item):
            return Belongings(self.gold, items=(replace(thing, count=self.count),))
        return Belongings(self.gold, weapons=(thing,) * self.count)

    def objections(self, state: State) -> Iterator[Refusal]:
        if _holder(state, self.who) == _holder(state, self.to):
            raise BadInput("same_holder")
        if self._what(state) == Belongings():
            raise BadInput("nothing_named")
        if state.fight:
            yield Refusal("still_fighting")

    def run(self, table: Table, state: State) -> None:
        who, to, what = _holder(state, self.who), _holder(state, self.to), self._what(state)
        table.record(Handed(what, who, to, "given" if who and to else "taken" if to else "pooled"))
        _give_up(table, state, who, what)
        _receive(table, state, to, what)


class ShareGold(Command[State], frozen=True, tag="share_gold"):
    """The spoils' gold in equal shares, among `who` or the whole company. The odd coins stay."""

    spans_scenes = True
    who: Names = ()

    def sharers(self, state: State) -> list[str]:
        return [each.name for each in state.each(self.who) or state.company()]

    def validate(self, state: State) -> None:
        if not self.sharers(state):
            raise Refusal("no_party")
        _afford("", state.spoils.gold, len(self.sharers(state)))

    def run(self, table: Table, state: State) -> None:
        among = self.sharers(state)
        share, left = divmod(state.spoils.gold, len(among))
        table.record(GoldShared(tuple(among), share, left))
        table.record(BelongingsSet("", replace(state.spoils, gold=left)))
        for name in among:
            _receive(table, state, name, Belongings(share))


class ChangeGold(Command[State], frozen=True, tag="gold"):
    """A figure earns gold, or with a negative `amount` spends it."""

    who: Participant[Name]
    amount: Annotated[int, Meta(ge=-limits.GOLD, le=limits.GOLD)]

    def validate(self, state: State) -> None:
        figure = state.find(self.who)
        _afford(figure.name, figure.sheet.gold, -self.amount)

    def run(self, table: Table, state: State) -> None:
        figure = state.find(self.who)
        set_gold(table, figure, figure.sheet.gold + self.amount)
