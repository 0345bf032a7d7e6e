"""Rolling from text, and exact distributions from cold. Each figure is the best of five."""

import timeit
from collections.abc import Callable
from functools import partial

from pifia.core.random import RandomTable
from pifia.dice import parse

TABLE = RandomTable(1)


def roll(text: str) -> int:
    return parse(text).roll(TABLE, "free_roll").total


def odds(text: str) -> object:
    parse.cache_clear()
    return parse(text).distribution()


def seconds(work: Callable[[], object], times: int) -> float:
    return min(timeit.repeat(work, number=times, repeat=5)) / times


if __name__ == "__main__":
    for text in ("2d6+4", "4d6kh3"):
        print(f"roll {text:9} {1 / seconds(partial(roll, text), 50_000):9,.0f} a second")
    for text in ("100d6", "20d6kh10"):
        print(f"odds {text:9} {seconds(partial(odds, text), 1) * 1000:9.2f} ms")
