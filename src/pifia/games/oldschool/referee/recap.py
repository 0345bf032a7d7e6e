"""What the old-school game's facts add to the recap of an evening."""

from collections.abc import Iterator

from pifia.games.oldschool.characters.blows import Attacked
from pifia.games.oldschool.characters.levels import ExperienceGained, LevelGained
from pifia.games.oldschool.characters.turns import StatusChanged
from pifia.games.oldschool.characters.wounds import Fainted
from pifia.games.oldschool.exploration.clock import TimePassed
from pifia.games.oldschool.model.state import State
from pifia.games.oldschool.party.spoils import SpoilsFound
from pifia.tabletop.figures.sides import HEROES
from pifia.tabletop.journal.deeds import Deed, recapped

_ENDS = {"dead": "beaten", "surrendered": "surrendered", "fled": "fled", "turned": "fled"}


def _is_foe(state: State, name: str) -> bool:
    return name in state.figures and state.hostile(HEROES, state.figures[name].side)


@recapped(Attacked)
def _attacked(fact: Attacked, state: State) -> Iterator[Deed]:
    return (Deed("fought", name) for name in (fact.who, fact.target) if _is_foe(state, name))


@recapped(StatusChanged)
def _status(fact: StatusChanged, state: State) -> Iterator[Deed]:
    if _is_foe(state, fact.who) and fact.status in _ENDS:
        yield Deed(_ENDS[fact.status], fact.who)
    elif fact.status == "dead":
        yield Deed("died", fact.who)


@recapped(Fainted)
def _fainted(fact: Fainted, state: State) -> Iterator[Deed]:
    yield Deed("beaten" if _is_foe(state, fact.who) else "fell", fact.who)


@recapped(SpoilsFound)
def _spoils(fact: SpoilsFound, state: State) -> Iterator[Deed]:
    found = fact.found
    if gold := found.coins.worth // 100:
        yield Deed("gold", amount=gold)
    if gems := sum(gem.count for gem in found.gems):
        yield Deed("gems", amount=gems)
    yield from (Deed("loot", item.name, item.count) for item in found.items)


@recapped(ExperienceGained)
def _experience(fact: ExperienceGained, state: State) -> Iterator[Deed]:
    if fact.amount > 0:
        yield Deed("experience", amount=fact.amount)


@recapped(LevelGained)
def _level(fact: LevelGained, state: State) -> Iterator[Deed]:
    yield Deed("level", fact.who, now=fact.level)


@recapped(TimePassed)
def _time(fact: TimePassed, state: State) -> Iterator[Deed]:
    if fact.days:
        yield Deed("days", amount=fact.days)
