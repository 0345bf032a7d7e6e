"""The table that gives every possible answer in turn, with its weight: exact odds."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from fractions import Fraction
from functools import partial
from itertools import accumulate, combinations_with_replacement
from math import comb, factorial, lcm, prod
from typing import Any, Concatenate, Generic, NamedTuple, TypeVar

from pifia.core import budget, limits
from pifia.core.budget import Budget, too_costly
from pifia.core.game import Fact, S
from pifia.core.table import H, P, Roll, T, Table, Ts, count_hits

A = TypeVar("A")
B = TypeVar("B")
K = TypeVar("K", bound=Hashable)


# What running a rule once costs, and each question on its way, and each chance that comes of it.
_PATH_STEPS, _QUESTION_STEPS, _CHANCE_STEPS = 10, 6, 15


class Spread(NamedTuple, Generic[T]):
    """Outcomes, each with the number of ways it happens out of `total`."""

    ways: tuple[tuple[T, int], ...]
    total: int


class _CachedSpread:
    """A question's spread, with the steps that it took and the other spreads that it drew on."""

    __slots__ = ("parts", "spread", "steps")

    def __init__(
        self, spread: Spread[Any], steps: int, parts: Iterable["_CachedSpread"] = ()
    ) -> None:
        self.spread, self.steps, self.parts = spread, steps, tuple(parts)

    def charge(self, to: Budget) -> None:
        """A remembered spread costs the same, so that no answer depends on earlier requests."""
        if self not in to.paid:
            for part in self.parts:
                part.charge(to)
            to.pay(self.steps)
            to.paid.add(self)


class _SpreadCache:
    """Spreads by their questions. It is bounded by their size, which varies ten thousandfold."""

    def __init__(self) -> None:
        self.spreads: dict[Hashable, _CachedSpread] = {}
        self._steps = 0

    def keep(self, question: Hashable, worked: _CachedSpread) -> None:
        self._steps += worked.steps + _PATH_STEPS
        if self._steps > limits.ODDS_KEPT:
            self.spreads, self._steps = {}, worked.steps
        self.spreads[question] = worked


_MEMORY = _SpreadCache()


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

    def __init__(self, within: Budget | None = None) -> None:
        super().__init__()
        self.logs = False
        self._budget = within or budget.in_force()
        self.steps = 0
        self.parts: dict[_CachedSpread, None] = {}
        self._forks: list[_Fork] = []
        self._depth = 0

    def record(self, fact: Fact[S]) -> None:
        pass

    def hand(self, count: int, sides: int, why: str, by: str = "") -> tuple[int, ...]:
        # Most questions are for a hand that an earlier path has already asked for.
        if (depth := self._depth) < len(self._forks):
            self._depth = depth + 1
            faces: tuple[int, ...] = self._forks[depth].outcome
            return faces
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
        run, forks, purse = partial(rule, self, *args, **kwargs), self._forks, self._budget
        for _ in range(limits.ODDS_PATHS):
            self._depth = 0
            outcome = run()
            if not forks:
                self.pay(_PATH_STEPS)
                return Spread(((outcome, 1),), 1)
            # As `pay` does, without two calls on every path.
            if (steps := _PATH_STEPS + _QUESTION_STEPS * self._depth) > purse.left:
                break
            purse.left -= steps
            self.steps += steps
            fork = forks[-1]
            found[fork.total][outcome] += fork.ways_before * fork.ways
            while not (answer := next(fork.left, None)):
                forks.pop()
                if not forks:
                    return _over_one_total(found)
                fork = forks[-1]
            fork.outcome, fork.ways = answer
        raise too_costly()

    def pay(self, steps: int) -> None:
        self._budget.pay(steps)
        self.steps += steps

    def _answer(self, spread_of: Callable[["ExactTable", A, B], Spread[T]], a: A, b: B) -> T:
        """The answer that this path takes. Only a new question has its spread looked up."""
        forks, depth = self._forks, self._depth
        self._depth = depth + 1
        if depth == len(forks):
            forks.append(_Fork(self._look_up(spread_of, a, b), forks[-1] if forks else None))
        outcome: T = forks[depth].outcome
        return outcome

    def _look_up(
        self, spread_of: Callable[["ExactTable", A, B], Spread[T]], a: A, b: B
    ) -> Spread[T]:
        question = spread_of, a, b
        if worked := _MEMORY.spreads.get(question):
            worked.charge(self._budget)
        else:
            inner = ExactTable(self._budget)
            worked = _CachedSpread(spread_of(inner, a, b), inner.steps, inner.parts)
            self._budget.paid.add(worked)
            _MEMORY.keep(question, worked)
        self.parts[worked] = None
        # Each answer is a path to run, so too many are known before the first.
        self._budget.require(len(worked.spread.ways) * (_PATH_STEPS + _QUESTION_STEPS))
        return worked.spread


def _over_one_total(found: Mapping[int, Mapping[H, int]]) -> Spread[H]:
    if len(found) == 1:
        [(total, outcomes)] = found.items()
        return Spread(tuple(outcomes.items()), total)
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
    table = ExactTable()
    spread = table.explore(rule, *args, **kwargs)
    table.pay(len(spread.ways) * (_CHANCE_STEPS + spread.total.bit_length() // 8))
    return {outcome: Fraction(ways, spread.total) for outcome, ways in spread.ways}


def marginal(odds: Mapping[H, Fraction], aspect: Callable[[H], K]) -> dict[K, Fraction]:
    """The chances of one aspect of a result, such as its damage."""
    merged: dict[K, Fraction] = defaultdict(Fraction)
    for outcome, chance in odds.items():
        merged[aspect(outcome)] += chance
    return dict(merged)


def chance_that(odds: Mapping[H, Fraction], holds: Callable[[H], object]) -> Fraction:
    return sum((chance for outcome, chance in odds.items() if holds(outcome)), Fraction())


def _merged(table: ExactTable, rule: Callable[..., H], args: tuple[Hashable, ...]) -> Spread[H]:
    return table.explore(rule, *args)


def _spread(ways: Iterable[tuple[T, int]]) -> Spread[T]:
    possible = tuple((outcome, count) for outcome, count in ways if count)
    return Spread(possible, sum(count for _, count in possible))


def _pay_for_answers(table: ExactTable, answers: int, steps_each: int) -> None:
    if answers > limits.ODDS_PATHS:
        raise too_costly()
    table.pay(answers * steps_each)


def _hands(table: ExactTable, count: int, sides: int) -> Spread[tuple[int, ...]]:
    _pay_for_answers(table, comb(count + sides - 1, count), 2 + count // 4)
    return _spread(
        (hand, factorial(count) // prod(map(factorial, map(hand.count, set(hand)))))
        for hand in combinations_with_replacement(range(1, sides + 1), count)
    )


def _totals(table: ExactTable, count: int, sides: int) -> Spread[Roll]:
    _pay_for_answers(table, count * (sides - 1) + 1, 1 + count // 6)
    ways = [1]
    for _ in range(count):
        sums = [0] * sides + list(accumulate(ways + [0] * (sides - 1)))
        ways = [above - below for above, below in zip(sums[sides:], sums, strict=False)]
    return _spread((Roll(count + n), each) for n, each in enumerate(ways))


def _hits(table: ExactTable, count: int, at_least: int) -> Spread[Roll]:
    _pay_for_answers(table, count + 1, 1 + count // 20)
    good = count_hits(range(1, 7), at_least)
    return _spread(
        (Roll(n), comb(count, n) * good**n * (6 - good) ** (count - n)) for n in range(count + 1)
    )
