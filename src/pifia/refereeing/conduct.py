"""What Pifia, as the referee, does in its own way in each game."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from pifia.board.geometry import Place, Square, distance
from pifia.core.game import Command, Fact
from pifia.i18n.words import Words
from pifia.tabletop.figures.sides import HEROES
from pifia.tabletop.journal.asking import PartyAsked, Wish
from pifia.tabletop.key.model import Room
from pifia.tabletop.state import CampaignState, K
from pifia.views.no_referee import Find

T = TypeVar("T")

# The commands of one action. Only a command that is alone in it can wait for real dice.
Commands = list[dict[str, Any]]


@dataclass(frozen=True)
class RecentActions:
    """What the players last `asked`, if that is the last thing they did, and the facts since."""

    asked: PartyAsked | None
    facts: Sequence[Fact[Any]]
    actions: int

    def of(self, kind: type[T]) -> list[T]:
        return [each for each in self.facts if isinstance(each, kind)]

    def has(self, *kinds: type) -> bool:
        return any(isinstance(each, kinds) for each in self.facts)


def names(figures: Iterable[Any]) -> list[str]:
    return [each.name for each in figures]


def party_here(state: CampaignState) -> list[Any]:
    return [each for each in state.here() if each.side == HEROES and each.present]


def squares_apart(state: CampaignState, figure: Any, others: Iterable[Any]) -> int | None:
    """From the nearest of them. None where there is no board to say."""
    here: Place | None = state.place(figure)
    places = (state.place(each) for each in others)
    return min((distance(here, each) for each in places if here and each), default=None)


class Conduct(ABC, Generic[K]):
    """A state that it is given has the party's scene in hand, and its steps are played there."""

    @abstractmethod
    def is_awake(self, state: K, figure: Any) -> bool:
        """It could fight, if there were a fight."""

    @abstractmethod
    def has_yet_to_act(self, state: K, figure: Any) -> bool: ...

    @abstractmethod
    def is_decided(self, state: K) -> bool:
        """The fight under way has nothing left to settle."""

    @abstractmethod
    def meeting(
        self, state: K, words: Words, foes: list[Any], recent: RecentActions
    ) -> Iterator[Commands]:
        """The party has come upon these, outside a fight."""

    @abstractmethod
    def tidying(self, state: K) -> Iterator[Commands]:
        """Outside a fight: what the beaten carried, and the sharing of it."""

    @abstractmethod
    def marching(self, who: str, to: Square) -> Command[K]:
        """The move that the rest of the party follows."""

    @abstractmethod
    def wishes(self, known: K) -> Iterable[Wish]:
        """The game's own, of those that the party may have outside a fight."""

    @abstractmethod
    def granting(self, state: K, wish: Wish) -> Commands:
        """For one of its own `wishes`."""

    @abstractmethod
    def finds(self, known: K, words: Words, takers: Sequence[str]) -> list[Find]: ...

    def lighting(self, state: K, recent: RecentActions) -> Iterator[Commands]:
        """For a party that has come into the dark, or whose light has burnt out."""
        return iter(())

    def stirring(self, state: K, words: Words) -> Iterator[Commands]:
        """Outside a fight: whoever comes looking for the party, or loses patience with it."""
        return iter(())

    def is_guarded(self, state: K, words: Words, room: Room) -> bool:
        """By someone who is not yet the party's enemy."""
        return False

    def provoking(self, state: K, words: Words, figure: Any) -> Commands:
        return [{"do": "draw_steel", "who": figure.name}]

    def is_survivor(self, figure: Any) -> bool:
        """One of the party who can still carry the adventure on."""
        return bool(figure.able)
