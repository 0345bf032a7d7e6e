"""What the party has won and not yet shared: coins, gems, items and experience."""

from collections.abc import Collection
from typing import Annotated

from msgspec.structs import replace

from pifia.core.errors import Refusal
from pifia.core.game import Command, Fact, FigureName, Participant
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.core.text import Name
from pifia.games.oldschool.characters.belongings import (
    GemsChanged,
    ItemCommand,
    among,
    burden_of,
    gain,
    left_alone,
    pouched,
    receive,
    renamed,
    stacked,
    taken_from,
    together,
    unnumbered,
)
from pifia.games.oldschool.characters.floor import leave_corpse
from pifia.games.oldschool.characters.levels import earn
from pifia.games.oldschool.characters.turns import Several
from pifia.games.oldschool.model.classes import experience_for, level_of
from pifia.games.oldschool.model.sheet import (
    Amount,
    Belongings,
    Character,
    Coins,
    Gem,
    Item,
    Listed,
    Monster,
)
from pifia.games.oldschool.model.state import HEROES, Figure, Spoils, State
from pifia.games.oldschool.model.unidentified import as_it_seems
from pifia.games.oldschool.party.roster import Removed


class SpoilsFound(Fact[State], frozen=True, tag="spoils_found"):
    audience = Audience.EVERYONE
    rule = "experience"
    found: Spoils
    spoils: Spoils

    def apply(self, state: State) -> None:
        state.spoils = self.spoils


class SpoilsLeft(Fact[State], frozen=True, tag="spoils_left"):
    audience = Audience.EVERYONE
    spoils: Spoils
    abandoned: bool = False

    def apply(self, state: State) -> None:
        state.spoils = self.spoils

    def variant(self) -> str:
        return "abandoned" if self.abandoned else "silent"


class SpoilsShared(Fact[State], frozen=True, tag="spoils_shared"):
    audience = Audience.EVERYONE
    rule = "experience"
    among: tuple[FigureName, ...]


class Stripped(Fact[State], frozen=True, tag="stripped"):
    """It is counted among the beaten, and what it carried has left it."""

    audience = Audience.WITNESSES
    silent = True
    who: FigureName

    def apply(self, state: State) -> None:
        figure = state.figures[self.who]
        figure.sheet = replace(figure.sheet, coins=Coins(), gems=(), items=())
        figure.claimed = True


def add_to_spoils(table: Table, state: State, hauls: list[Belongings], experience: int) -> None:
    """Treasure earns its experience as it is found."""
    found = _heaped(Spoils(), hauls)
    gold = found.coins.worth // 100 + sum(gem.value * gem.count for gem in found.gems)
    found = replace(found, experience=experience + gold * state.defaults.experience_per_gold)
    if found != Spoils():
        total = state.spoils.experience + found.experience
        table.record(SpoilsFound(found, replace(_heaped(state.spoils, [found]), experience=total)))


def _heaped(heap: Spoils, hauls: list[Belongings]) -> Spoils:
    for haul in hauls:
        items = heap.items
        for item in haul.items:
            line = stacked(items, item)
            items = (*(each for each in items if each.name != line.name), line)
        coins, gems = together(heap.coins, haul.coins), pouched(heap.gems + haul.gems)
        heap = replace(heap, coins=coins, gems=gems, items=items)
    return heap


def is_beaten(figure: Figure) -> bool:
    """One of the party who is charmed is never spoils."""
    if any(each.home == HEROES for each in figure.effects):
        return False
    return figure.presence == "scene" and (figure.helpless or not figure.fighting)


def strip_the_beaten(table: Table, state: State, besides: Collection[str] = ()) -> None:
    """Every beaten enemy earns experience, but those who ran took their treasure with them.

    Monsters that are dead or gone leave the campaign; prisoners and sleepers stay.
    """
    foes = (f for f in state.figures.values() if state.hostile(HEROES, f.side))
    beaten = [each for each in foes if is_beaten(each) and each.name not in besides]
    fresh = [figure for figure in beaten if not figure.claimed]
    hauls: list[Belongings] = [f.sheet for f in fresh if f.status not in ("fled", "turned")]
    add_to_spoils(table, state, hauls, sum(_experience(each.sheet) for each in fresh))
    for figure in beaten:
        stays = figure.fighting or figure.status == "surrendered"
        if isinstance(figure.sheet, Monster) and not stays:
            leave_corpse(table, state, figure)
            table.record(Removed(figure.name, beaten=True))
        elif not figure.claimed:
            table.record(Stripped(figure.name))


def _experience(sheet: Character | Monster) -> int:
    if isinstance(sheet, Character):
        sheet = Monster(name=sheet.name, hit_dice=level_of(sheet))
    return experience_for(sheet)


def share_of(figure: Figure) -> int:
    """As a percentage of a character's."""
    if figure.service:
        return figure.service.share
    return 100 if isinstance(figure.sheet, Character) else 0


def split(amount: int, shares: list[int]) -> list[int]:
    """What does not divide goes one by one to the first, so that nothing is lost."""
    parts = [amount * share // sum(shares) for share in shares]
    return [part + (place < amount - sum(parts)) for place, part in enumerate(parts)]


def _deal(gems: tuple[Gem, ...], shares: list[int]) -> list[list[Gem]]:
    """Each line is split, and its odd stones go to whoever has had least for their share."""
    hands: list[list[Gem]] = [[] for _ in shares]
    had = [0] * len(shares)
    for gem in sorted(gems, key=lambda each: -each.value):
        order = sorted(range(len(shares)), key=lambda place: had[place] / shares[place])
        for place, count in zip(order, split(gem.count, [shares[p] for p in order]), strict=True):
            hands[place] += [replace(gem, count=count)] if count else []
            had[place] += count * max(1, gem.value)
    return hands


class AddSpoils(Command[State], frozen=True, tag="add_spoils"):
    """`experience` is over and above what the treasure earns."""

    coins: Coins = Coins()
    gems: Annotated[tuple[Gem, ...], Listed] = ()
    items: Annotated[tuple[Item, ...], Listed] = ()
    experience: Amount = 0

    def run(self, table: Table, state: State) -> None:
        haul = Belongings(coins=self.coins, gems=self.gems, items=self.items)
        add_to_spoils(table, state, [haul], self.experience)


class ShareSpoils(Command[State], frozen=True, tag="share_spoils"):
    """Coins, gems and experience, `among` those named or the party in the scene."""

    spans_scenes = True
    among: Participant[Several] = ()

    def sharers(self, state: State) -> list[Figure]:
        present = [each for each in state.party() if each.present]
        return [each for each in state.each(self.among) or present if share_of(each)]

    def validate(self, state: State) -> None:
        if replace(state.spoils, items=()) == Spoils():
            raise Refusal("no_spoils")
        if not self.sharers(state):
            raise Refusal("nobody_chosen")

    def run(self, table: Table, state: State) -> None:
        spoils, sharers = state.spoils, self.sharers(state)
        shares = [share_of(each) for each in sharers]
        table.record(SpoilsShared(tuple(each.name for each in sharers)))
        coins = spoils.coins
        piles = [split(each, shares) for each in (coins.gold, coins.silver, coins.copper)]
        for place, (figure, gems) in enumerate(
            zip(sharers, _deal(spoils.gems, shares), strict=True)
        ):
            was = burden_of(as_it_seems(figure)).burden
            receive(table, figure, Coins(*(pile[place] for pile in piles)))
            if gems:
                pouch = pouched([*figure.sheet.gems, *gems])
                table.record(GemsChanged(figure.name, sum(gem.count for gem in gems), pouch))
            if spoils.experience and isinstance(figure.sheet, Character):
                earn(table, figure, spoils.experience * shares[place] // sum(shares))
            if (now := burden_of(as_it_seems(figure))).burden != was:
                table.record(now)
        table.record(SpoilsLeft(Spoils(items=spoils.items)))


def in_spoils(state: State, name: str) -> Item:
    if item := among(state.spoils.items, name):
        return item
    raise Refusal("not_in_spoils", name=name)


class TakeSpoils(ItemCommand, frozen=True, tag="take_spoils"):
    item: Name

    def validate(self, state: State) -> None:
        in_spoils(state, self.item)

    def run(self, table: Table, state: State) -> None:
        item = in_spoils(state, self.item)
        gain(table, state.find(self.who), taken_from(state.spoils.items, item))
        rest = tuple(each for each in state.spoils.items if each is not item)
        if last := left_alone(rest, item):
            rest = renamed(rest, last.name, unnumbered(last.name))
        table.record(SpoilsLeft(replace(state.spoils, items=rest)))


class AbandonSpoils(Command[State], frozen=True, tag="abandon_spoils"):
    def run(self, table: Table, state: State) -> None:
        table.record(SpoilsLeft(Spoils(), abandoned=True))
