"""The table that gives every possible answer in turn, with its weight: exact odds."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from fractions import Fraction
from functools import lru_cache, partial
from itertools import combinations_with_replacement
from math import comb, factorial, lcm, prod
from typing import Any, Concatenate, Generic, NamedTuple, TypeVar

from pifia.core import limits
from pifia.core.errors import BadInput
from pifia.core.game import Fact, S
from pifia.core.table import H, P, Roll, T, Table, Ts, count_hits

A = TypeVar("A")
B = TypeVar("B")
K = TypeVar("K", bound=Hashable)


class Spread(NamedTuple, Generic[T]):
    """Outcomes, each with the number of ways it happens out of `total`."""

    ways: tuple[tuple[T, int], ...]
    total: int


class _Fork:
    """A question on the path being explored, at one of its answers."""

    __slots__ = ("left", "outcome", "total", "ways", "ways_before")

    def __init__(self, spread: Spread[Any], before: "_Fork | None") -> None:
        self.left = iter(spread.ways)
        self.outcome, self.ways = next(self.left)
        self.ways_before: int = before.ways_before * before.ways if before else 1
        self.total: int = spread.total * (before.total if before else 1)


class ExactTable(Table):
    """Declines every offer and records nothing, so a rule must not read back its own facts."""

    def __init__(self) -> None:
        super().__init__()
        self._forks: list[_Fork] = []
        self._depth = 0

    def record(self, fact: Fact[S]) -> None:
        pass

    def hand(self, count: int, sides: int, why: str, by: str = "") -> tuple[int, ...]:
        return self._answer(_hands, count, sides)

    def total(self, count: int, sides: int, why: str, by: str = "") -> Roll:
        return self._answer(_totals, count, sides)

    def hits(self, count: int, at_least: int, why: str, by: str = "") -> Roll:
        return self._answer(_hits, count, at_least)

    def resolve(self, rule: Callable[[Table, *Ts], H], *args: *Ts) -> H:
        outcome: H = self._answer(_merged, rule, args)
        return outcome

    def explore(self, rule: Callable[..., H], *args: object, **kwargs: object) -> Spread[H]:
        """Run the rule once for each path through its questions."""
        found: dict[int, dict[H, int]] = defaultdict(lambda: defaultdict(int))
        run, forks = partial(rule, self, *args, **kwargs), self._forks
        for _ in range(limits.ODDS_PATHS):
            self._depth = 0
            outcome = run()
            if not forks:
                return Spread(((outcome, 1),), 1)
            last = forks[-1]
            found[last.total][outcome] += last.ways_before * last.ways
            while not (answer := next(last.left, None)):
                forks.pop()
                if not forks:
                    return _over_one_total(found)
                last = forks[-1]
            last.outcome, last.ways = answer
        raise BadInput("odds_too_costly", limit=limits.ODDS_PATHS)

    def _answer(self, spread_of: Callable[[A, B], Spread[T]], a: A, b: B) -> T:
        """The answer that this path takes. Only a new question has its spread looked up."""
        forks, depth = self._forks, self._depth
        self._depth = depth + 1
        if depth == len(forks):
            forks.append(_Fork(spread_of(a, b), forks[-1] if forks else None))
        outcome: T = forks[depth].outcome
        return outcome


def _over_one_total(found: Mapping[int, Mapping[H, int]]) -> Spread[H]:
    common = lcm(*found)
    merged: dict[H, int] = defaultdict(int)
    for total, outcomes in found.items():
        for outcome, ways in outcomes.items():
            merged[outcome] += ways * (common // total)
    return Spread(tuple(merged.items()), common)


def chances(
    rule: Callable[Concatenate[Table, P], H], *args: P.args, **kwargs: P.kwargs
) -> dict[H, Fraction]:
    """The exact chance of each result of `rule(table, *args)`."""
    spread = ExactTable().explore(rule, *args, **kwargs)
    return {outcome: Fraction(ways, spread.total) for outcome, ways in spread.ways}


def marginal(odds: Mapping[H, Fraction], aspect: Callable[[H], K]) -> dict[K, Fraction]:
    """The chances of one aspect of a result, such as its damage."""
    merged: dict[K, Fraction] = defaultdict(Fraction)
    for outcome, chance in odds.items():
        merged[aspect(outcome)] += chance
    return dict(merged)


def chance_that(odds: Mapping[H, Fraction], holds: Callable[[H], object]) -> Fraction:
    return sum((chance for outcome, chance in odds.items() if holds(outcome)), Fraction())


@lru_cache(maxsize=8192)
def _merged(rule: Callable[..., H], args: tuple[Hashable, ...]) -> Spread[H]:
    return ExactTable().explore(rule, *args)


def _spread(ways: Iterable[tuple[T, int]]) -> Spread[T]:
    possible = tuple((outcome, count) for outcome, count in ways if count)
    return Spread(possible, sum(count for _, count in possible))


@lru_cache(maxsize=256)
def _hands(count: int, sides: int) -> Spread[tuple[int, ...]]:
    return _spread(
        (hand, factorial(count) // prod(map(factorial, map(hand.count, set(hand)))))
        for hand in combinations_with_replacement(range(1, sides + 1), count)
    )


@lru_cache(maxsize=256)
def _totals(count: int, sides: int) -> Spread[Roll]:
    ways = [1]
    for _ in range(count):
        ways = [sum(ways[max(0, n - sides + 1) : n + 1]) for n in range(len(ways) + sides - 1)]
    return _spread((Roll(count + n), each) for n, each in enumerate(ways))


@lru_cache(maxsize=1024)
def _hits(count: int, at_least: int) -> Spread[Roll]:
    good = count_hits(range(1, 7), at_least)
    return _spread(
        (Roll(n), comb(count, n) * good**n * (6 - good) ** (count - n)) for n in range(count + 1)
    )
