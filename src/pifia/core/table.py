"""A rule never rolls or decides. It asks a table, and whoever stands behind it answers."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import NamedTuple, ParamSpec, TypeVar, TypeVarTuple

from pifia.core.game import Fact, GameState, S
from pifia.core.group import Group

P = ParamSpec("P")
T = TypeVar("T")
Ts = TypeVarTuple("Ts")
H = TypeVar("H", bound=Hashable)


_AS_USUAL = nullcontext()
FOR_THE_LOG = Fact.apply  # what a fact has that changes nothing


class Roll(NamedTuple):
    """What the rule asked for, and the faces behind it when they are known."""

    value: int
    faces: tuple[int, ...] = ()


class Table(ABC):
    """In every question, `why` is a code under `ask.` and `by` the figure asked.

    An empty `by` is the referee. `accept` lists the offers to take, each once.
    """

    group = Group()

    def __init__(self, state: GameState | None = None, accept: Iterable[str] = ()) -> None:
        self.state = state
        # Where nobody will read the log, a rule may skip the facts that are only for it.
        self.logs = True
        self.facts: list[Fact[GameState]] = []
        self._accept = list(accept)

    def record(self, fact: Fact[S]) -> None:
        told: Fact[GameState] = fact  # type: ignore[assignment]  # a table serves any game
        self.facts.append(told)
        if self.state is not None and type(told).apply is not FOR_THE_LOG:
            told.apply(self.state)
            if not told.reports_changes:
                self.state.outdate()

    @abstractmethod
    def hand(self, count: int, sides: int, why: str, by: str = "") -> tuple[int, ...]:
        """The faces of `count` dice. A rule must not depend on their order."""

    def die(self, sides: int, why: str, by: str = "") -> int:
        return self.hand(1, sides, why, by)[0]

    def total(self, count: int, sides: int, why: str, by: str = "") -> Roll:
        faces = self.hand(count, sides, why, by)
        return Roll(sum(faces), faces)

    def hits(self, count: int, at_least: int, why: str, by: str = "") -> Roll:
        """How many of `count` six-sided dice show `at_least` or more."""
        faces = self.hand(count, 6, why, by)
        return Roll(count_hits(faces, at_least), faces)

    def pick(self, among: Sequence[T], why: str, by: str = "") -> T:
        """One at random. Among one there is nothing to roll."""
        return among[0] if len(among) == 1 else among[self.die(len(among), why, by) - 1]

    def offer(self, choice: str, why: str, by: str, *, notable: bool = True) -> bool:
        """A yes or no. One that is not `notable` interrupts only those who asked for it."""
        if choice in self._accept:
            self._accept.remove(choice)
            return True
        return False

    def select(self, options: Sequence[str], why: str, by: str = "") -> str:
        """A person's choice among names. With nobody to ask, the first."""
        return options[0]

    def unforeseen(self, *, early: bool = False) -> AbstractContextManager[None]:
        """For rolls that a list of faces may not have counted on, and that are then virtual.

        `early` ones come before rolls that it did count on, so they never take its faces.
        """
        return _AS_USUAL

    def expect(self, rolls: Sequence[tuple[str, str, int]]) -> None:  # noqa: B027
        """A list with just the faces of these rolls (why, by, how many) is for them alone."""

    def resolve(self, rule: Callable[["Table", *Ts], H], *args: *Ts) -> H:
        """Run a sub-rule on small hashable values, so that odds can merge and cache it."""
        return rule(self, *args)


def count_hits(faces: Iterable[int], at_least: int) -> int:
    hits = 0
    for face in faces:
        if face >= at_least:
            hits += 1
    return hits
