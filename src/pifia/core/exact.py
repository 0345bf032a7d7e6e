"""The table that gives every possible answer in turn, with its weight: exact odds."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb, factorial, lcm, prod
from typing import Concatenate, Generic, NamedTuple, TypeVar

from pifia.core import limits
from pifia.core.errors import BadInput
from pifia.core.game import Fact, S
from pifia.core.table import H, P, Roll, T, Table, count_hits

K = TypeVar("K", bound=Hashable)


class Spread(NamedTuple, Generic[T]):
    """Outcomes, each with the number of ways it happens out of `total`."""

    ways: tuple[tuple[T, int], ...]
    total: int


class ExactTable(Table):
    """Declines every offer and records nothing, so a rule must not read back its own facts."""

    def __init__(self) -> None:
        super().__init__()
        self._taken: list[int] = []
        self._widths: list[int] = []
        self._depth = 0
        self._ways = self._total = 1

    def record(self, fact: Fact[S]) -> None:
        pass

    def hand(self, count: int, sides: int, why: str, by: str = "") -> tuple[int, ...]:
        return self._branch(_hands(count, sides))

    def total(self, count: int, sides: int, why: str, by: str = "") -> Roll:
        return self._branch(_totals(count, sides))

    def hits(self, count: int, at_least: int, why: str, by: str = "") -> Roll:
        return self._branch(_hits(count, at_least))

    def resolve(
        self, rule: Callable[Concatenate[Table, P], H], *args: P.args, **kwargs: P.kwargs
    ) -> H:
        spread: Spread[H] = _merged(rule, *args, **kwargs)  # type: ignore[arg-type]
        return self._branch(spread)

    def explore(self, rule: Callable[[Table], H]) -> Spread[H]:
        """Run the rule once for each path through its questions."""
        found: dict[tuple[H, int], int] = defaultdict(int)
        for _ in range(limits.ODDS_PATHS):
            self._depth, self._ways, self._total = 0, 1, 1
            outcome = rule(self)
            found[outcome, self._total] += self._ways
            if not self._next_path():
                break
        else:
            raise BadInput("odds_too_costly", limit=limits.ODDS_PATHS)
        common = lcm(*{total for _, total in found})
        merged: dict[H, int] = defaultdict(int)
        for (outcome, total), ways in found.items():
            merged[outcome] += ways * (common // total)
        return Spread(tuple(merged.items()), common)

    def _branch(self, spread: Spread[T]) -> T:
        (options, total), depth, taken = spread, self._depth, self._taken
        if depth == len(taken):
            taken.append(0)
            self._widths.append(len(options))
        outcome, ways = options[taken[depth]]
        self._depth = depth + 1
        self._ways *= ways
        self._total *= total
        return outcome

    def _next_path(self) -> bool:
        taken, widths = self._taken, self._widths
        while taken:
            taken[-1] += 1
            if taken[-1] < widths[-1]:
                return True
            del taken[-1], widths[-1]
        return False


def chances(
    rule: Callable[Concatenate[Table, P], H], *args: P.args, **kwargs: P.kwargs
) -> dict[H, Fraction]:
    """The exact chance of each result of `rule(table, *args)`."""
    spread = ExactTable().explore(lambda table: rule(table, *args, **kwargs))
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
def _merged(rule: Callable[..., H], *args: Hashable, **kwargs: Hashable) -> Spread[H]:
    return ExactTable().explore(lambda table: rule(table, *args, **kwargs))


def _spread(ways: Iterable[tuple[T, int]]) -> Spread[T]:
    possible = tuple((outcome, count) for outcome, count in ways if count)
    return Spread(possible, sum(count for _, count in possible))


@lru_cache(maxsize=256)
def _hands(count: int, sides: int) -> Spread[tuple[int, ...]]:
    return _spread(
        (hand, factorial(count) // prod(map(factorial, Counter(hand).values())))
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
