"""Many fights of either game, on every core, adding up to the same whatever the cores."""

import gc
import os
import pickle
import time
from collections import Counter
from collections.abc import Callable, Collection, Generator, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from functools import cache, lru_cache
from math import sqrt
from random import Random
from typing import Any, Literal, NamedTuple, Protocol

from pifia.core import limits
from pifia.core.errors import BadInput, Refusal

Winner = Literal["heroes", "enemies", "draw"]
WINNERS: tuple[Winner, ...] = ("heroes", "enemies", "draw")

_Z_95 = 1.959964
_BATCH_SECONDS = 0.1
_WAKE_SECONDS = 0.1
_GRACE_SECONDS = 1


class FightResult(NamedTuple):
    """`fallen` are the heroes who went out at any time; `spent` is the heroes', by pool.

    `fired` names the triggers that went off.
    """

    winner: Winner
    rounds: int
    fallen: tuple[str, ...] = ()
    spent: dict[str, int] = {}
    fired: tuple[str, ...] = ()


class Simulator(Protocol):
    """A fight that can be played again and again. It is pickled to each worker."""

    heroes: list[str]
    pools: tuple[str, ...]
    reserves: int  # figures that wait, and that no trigger calls in

    def play(self, generator: Random) -> FightResult: ...


class SceneSimulator(Simulator, Protocol):
    """A game's, for a scene of a campaign."""

    def fight(self, generator: Random) -> tuple[FightResult, Any]:
        """What `play` gives, and the state that the fight ends in, before `end_fight`."""


@dataclass
class Tally:
    """Whole numbers only, so that the order of adding them makes no difference."""

    fights: int = 0
    wins: Counter[str] = field(default_factory=Counter)
    rounds: Counter[int] = field(default_factory=Counter)
    falls: Counter[str] = field(default_factory=Counter)
    losses: Counter[int] = field(default_factory=Counter)
    spent: Counter[str] = field(default_factory=Counter)
    fired: Counter[str] = field(default_factory=Counter)
    seconds: float = field(default=0.0, compare=False)

    def count(self, outcome: FightResult) -> None:
        self.fights += 1
        self.wins[outcome.winner] += 1
        self.rounds[outcome.rounds] += 1
        self.falls.update(outcome.fallen)
        self.losses[len(outcome.fallen)] += 1
        self.spent.update(outcome.spent)
        self.fired.update(outcome.fired)

    def add(self, other: "Tally") -> None:
        self.fights += other.fights
        self.wins.update(other.wins)
        self.rounds.update(other.rounds)
        self.falls.update(other.falls)
        self.losses.update(other.losses)
        self.spent.update(other.spent)
        self.fired.update(other.fired)

    @property
    def mean_rounds(self) -> float:
        return sum(rounds * times for rounds, times in self.rounds.items()) / self.fights

    def interval(self, times: int) -> tuple[float, float]:
        """Wilson's 95% interval for the chance of something that happened that many times."""
        n, z = self.fights, _Z_95
        spread = z * sqrt(times * (n - times) / n + z * z / 4)
        low, high = ((times + z * z / 2 + each) / (n + z * z) for each in (-spread, spread))
        return low if times else 0.0, high if times < n else 1.0


def check_sides(sides: Collection[str], hostile: Callable[[str, str], bool]) -> None:
    if "heroes" not in sides:
        raise Refusal("no_heroes")
    if not any(hostile("heroes", side) for side in sides):
        raise Refusal("no_enemies")


def winner_among(sides: Collection[str], hostile: Callable[[str, str], bool]) -> Winner | None:
    """From the sides still fighting. Allies can win for the heroes; None is not yet decided."""
    against = [side for side in sides if hostile("heroes", side)]
    if not against:
        return "heroes" if sides else "draw"
    contested = any(hostile(a, b) for a in against for b in sides if b not in against)
    return None if contested else "enemies"


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, limits.JOBS)


def check_size(fights: int, jobs: int = 1) -> None:
    if not 1 <= fights <= limits.FIGHTS:
        raise BadInput("too_many_fights", fights=fights, limit=limits.FIGHTS)
    if not 1 <= jobs <= limits.JOBS:
        raise BadInput("too_many_jobs", jobs=jobs, limit=limits.JOBS)


def simulate(
    simulator: Simulator,
    fights: int,
    seed: int,
    jobs: int = 1,
    *,
    apart: bool = False,
    watch: Callable[[Tally], object] = lambda tally: None,
) -> Tally:
    """`watch` sees the tally as it grows, and stops the work by returning True.

    One job runs in this process, unless it is to run `apart`, and then at a low priority.
    """
    check_size(fights, jobs)
    jobs = min(jobs, fights)
    if jobs == 1 and not apart:
        batches = _here(simulator, fights, seed)
    else:
        batches = _in_workers(simulator, fights, seed, jobs, apart)
    tally = Tally()
    with closing(batches):
        next(batches)
        began = time.perf_counter()
        for batch in batches:
            tally.add(batch)
            tally.seconds = time.perf_counter() - began
            if watch(tally) is True:
                break
    return tally


def _play(simulator: Simulator, seed: int, numbers: range) -> Tally:
    """Each fight has dice of its own, so it goes the same whoever plays it."""
    tally, began = Tally(), time.perf_counter()
    with _no_collecting():
        for number in numbers:
            tally.count(simulator.play(Random(f"{seed}:{number}")))
    tally.seconds = time.perf_counter() - began
    return tally


@contextmanager
def _no_collecting() -> Iterator[None]:
    """A fight leaves no cycles to collect, and looking for them takes a twentieth of its time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def _next_batch(last: Tally, start: int, fights: int, jobs: int) -> range:
    """About a tenth of a second's worth, so that progress shows and no core ends up idle."""
    size = min(2 * last.fights, int(last.fights * _BATCH_SECONDS / (last.seconds or 1e-9)))
    return range(start, min(fights, start + max(1, min(size, (fights - start) // jobs))))


def _here(simulator: Simulator, fights: int, seed: int) -> Generator[Tally, None, None]:
    yield (batch := Tally())
    numbers = range(0)
    while numbers := _next_batch(batch, numbers.stop, fights, 1):
        yield (batch := _play(simulator, seed, numbers))


def _in_workers(
    simulator: Simulator, fights: int, seed: int, jobs: int, humble: bool
) -> Generator[Tally, None, None]:
    """Its workers are not the server's. They outlast it, with all that they have worked out."""
    from concurrent.futures import FIRST_COMPLETED, wait

    from pifia.core.workers import in_worker, lasting_loop

    loop = lasting_loop("forecasts" if humble else "simulations")
    work = (_work, pickle.dumps(simulator), humble, seed)
    starting = {loop.start_task_soon(in_worker, *work, range(0)) for _ in range(jobs)}
    start, busy = 0, set(starting)
    try:
        # A forecast begins with the first worker that is ready, and a timed run with them all.
        if not humble:
            wait(starting)
        while start < fights or busy - starting:
            ready, busy = wait(busy, _WAKE_SECONDS, FIRST_COMPLETED)
            if not ready:
                yield Tally()
            for each in ready:
                batch: Tally = each.result()
                if numbers := _next_batch(batch, start, fights, jobs):
                    busy.add(loop.start_task_soon(in_worker, *work, numbers))
                    start = numbers.stop
                yield batch
    finally:
        # Cancelling kills a worker, so it first has time to finish its batch.
        for each in wait(busy - starting, _GRACE_SECONDS).not_done:
            each.cancel()


def _work(simulator: bytes, humble: bool, seed: int, numbers: range) -> Tally:
    if humble:
        _lower_priority()
    return _play(_loaded(simulator), seed, numbers)


@cache
def _lower_priority() -> None:
    if hasattr(os, "nice"):
        os.nice(10)


@lru_cache(maxsize=1)
def _loaded(simulator: bytes) -> Simulator:
    """Once in each worker, so that what a policy has worked out lasts from batch to batch."""
    loaded: Simulator = pickle.loads(simulator)
    return loaded
