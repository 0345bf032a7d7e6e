"""The search for lineups that have a verdict. What it reports comes from fights of their own."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from math import exp, log
from random import Random
from typing import Any, NamedTuple, Protocol

from pifia.core.errors import PifiaError, Refusal
from pifia.plugin import Plugin
from pifia.simulation.runner import Simulator, Tally, simulate
from pifia.simulation.tuning.hardness import WANTS, hardness, hardness_range
from pifia.simulation.tuning.lineups import FoeBand, Lineup, Lineups
from pifia.simulation.verdicts import verdict

Play = Callable[[Simulator, int, int], Tally]

# In verdicts, from the middle of the one that is wanted. Its edges are at a half.
_MARGIN = 0.35
# The logarithm of how much more might makes a fight one verdict harder, roughly.
_A_VERDICT = 0.18
_RUNGS_TRIED = 6
_MAIN_LADDERS = 3
# Setting a fight out and closing in cost about as much as this many of its later rounds.
_OPENING_ROUNDS = 3
# A draw is told as the longest fight, but most are given up well before this many rounds.
_LONG_FIGHT = 40
# Once a lineup has come near, a ladder that falls short of its might by this logarithm is skipped.
_FAR = 0.5
# After each batch, the gap at which a lineup is dropped even though it might be bad luck.
_CLEARLY_OFF = (1.2, 0.7, 0)
# How much longer each stride along a ladder is than the last one, until it has gone too far.
_HASTE = 1.5
# Past its work, the search still checks what it has seen, up to this many times that work.
_OVERTIME = 1.25


class Effort(NamedTuple):
    """`batches` are the fights that a lineup gets while it looks right, and `check` those after.

    The search gives up after that much `work`, which counts each figure in each round. A check
    that would take over a tenth of it has fewer fights, down to `least`. A lineup for which even
    those would take over a fifth is checked only if no cheaper one is found.
    """

    proposals: int
    batches: tuple[int, int, int]
    check: int
    least: int
    work: int


THREE_PROPOSALS = Effort(3, (12, 24, 36), 200, 60, 125_000)
ONE_PROPOSAL = Effort(1, (16, 32, 96), 600, 200, 400_000)


class Subject(Protocol):
    """A fight whose foes can be changed."""

    plugin: Plugin[Any]
    state: Any

    @property
    def bands(self) -> Sequence[FoeBand]: ...

    def simulator(self, lineups: Lineups, lineup: Lineup) -> Simulator: ...


class Proposal(NamedTuple):
    lineup: Lineup
    tally: Tally


def play_here(simulator: Simulator, fights: int, seed: int) -> Tally:
    return simulate(simulator, fights, seed)


class Tuner:
    """Another thread may read it while it runs. A seed gives the same result on any machine.

    `before` is the fight as it was. The `proposals` have the verdict, and if there are none,
    `nearest` is what came closest.
    """

    def __init__(self, subject: Subject, want: str, seed: int, effort: Effort) -> None:
        if not subject.bands:
            raise Refusal("nobody_to_tune")
        self.subject, self.want, self.effort = subject, want, effort
        self.lineups = Lineups(subject.plugin.preparation, subject.state, subject.bands)
        self._first = subject.simulator(self.lineups, self.lineups.start)
        self.heroes = self._first.heroes
        self.before: Tally | None = None
        self.proposals: tuple[Proposal, ...] = ()
        self.nearest: Proposal | None = None
        self.fights = self._work = 0
        self.has_finished = False
        self._play: Play = play_here
        self._target, self._seeds = WANTS.index(want) + 0.5, Random(seed)
        self._tried: dict[Lineup, Tally] = {}
        self._simulators: dict[Lineup, Simulator | None] = {}
        self._checked: list[Proposal] = []

    @property
    def progress(self) -> float:
        found = len(self.proposals) / self.effort.proposals
        return min(1, found + (1 - found) * self._work / self.effort.work)

    @property
    def is_right_already(self) -> bool:
        return self.before is not None and verdict(self.before) == self.want

    def run(self, play: Play = play_here, *, always: bool = True) -> None:
        """Unless `always`, it proposes nothing for a fight that has the verdict already."""
        self._play, start = play, self.lineups.start
        tally = self._tried[start] = self._fought(self._first, start, sum(self.effort.batches[:2]))
        may_do = verdict(tally) == self.want or (not always and abs(self._gap(tally)) < 1)
        if may_do:
            tally = self._fought(self._first, start, self._check_size(start, tally))
        self.before = tally
        if always or not self.is_right_already:
            for ladder, guide in self._ladders():
                self._climb(ladder, guide)
                if self._is_over():
                    break
            self._settle()
        self.has_finished = True

    def best(self) -> Proposal:
        """Once it has run: the first proposal, or the nearest, or the fight as it was."""
        assert self.before is not None
        unchanged = Proposal(self.lineups.start, self.before)
        return next(iter(self.proposals), self.nearest or unchanged)

    def _is_over(self) -> bool:
        return len(self.proposals) >= self.effort.proposals or self._work >= self.effort.work

    def _ladders(self) -> Iterator[tuple[list[Lineup], Lineup]]:
        """Each with the lineup to judge it by.

        After the main ones, those of one kind take turns with small steps from the best yet. Small
        steps are the surer way, so they come first once a lineup is near and work is running out.
        """
        centres: set[Lineup] = set()

        def small_steps() -> Iterator[tuple[list[Lineup], Lineup]]:
            best = (*(each.lineup for each in self.proposals), *self._by_nearness())
            if centre := next((each for each in best if each not in centres), None):
                centres.add(centre)
                steps, kinds = self.lineups.around(centre), self.lineups.census
                offered = [kinds(each.lineup).keys() for each in self.proposals]
                # One skeleton more or fewer is hardly another proposal.
                yield [each for each in steps if kinds(each).keys() not in offered] or steps, centre

        for number, ladder in enumerate(self.lineups.ladders()):
            if number > _MAIN_LADDERS:
                yield from small_steps()
            while self._is_pressed() and len(centres) < len(self._tried):
                yield from small_steps()
            yield ladder, self._by_nearness()[0]
        for _ in range(self.effort.proposals):
            yield from small_steps()

    def _is_pressed(self) -> bool:
        nearest = min(abs(self._gap(each)) for each in self._tried.values())
        return nearest < 0.5 and 3 * self._work > self.effort.work

    def _fought(self, simulator: Simulator, lineup: Lineup, fights: int) -> Tally:
        """Every call has a seed that no other has had."""
        tally = self._play(simulator, fights, int(self._seeds.random() * 2**53))
        self.fights += fights
        self._work += fights * self._cost(lineup, tally)
        return tally

    def _cost(self, lineup: Lineup, tally: Tally) -> int:
        rounds = sum(min(_LONG_FIGHT, each) * n for each, n in tally.rounds.items()) / tally.fights
        return round((_OPENING_ROUNDS + rounds) * (len(lineup) + len(self.heroes)))

    def _is_dear(self, lineup: Lineup, tally: Tally) -> bool:
        return self._cost(lineup, tally) * self.effort.least > self.effort.work // 5

    def _check_size(self, lineup: Lineup, tally: Tally) -> int:
        affordable = self.effort.work // 10 // self._cost(lineup, tally)
        return max(self.effort.least, min(self.effort.check, affordable // 10 * 10))

    def _gap(self, tally: Tally) -> float:
        """Nothing is harder than the last verdict, so there is no going past it."""
        gap = hardness(tally) - self._target
        return min(gap, 0) if self.want == WANTS[-1] else gap

    def _by_nearness(self) -> list[Lineup]:
        """Where the odds cannot tell them apart, the one that has gone furthest the right way."""

        def distance(lineup: Lineup) -> tuple[bool, float, float]:
            tally = self._tried[lineup]
            gap = self._gap(tally)
            return verdict(tally) == "stalemate", abs(gap), gap * self.lineups.might(lineup)

        return sorted(self._tried, key=distance)

    def _aim(self, lineup: Lineup, stride: float = 1) -> float:
        """The might that would hit the mark, to judge by this lineup."""
        verdicts = stride * self._gap(self._tried[lineup])
        return self.lineups.might(lineup) * exp(-_A_VERDICT * verdicts)

    def _is_new(self, lineup: Lineup) -> bool:
        census = self.lineups.census(lineup)
        return all(self.lineups.census(each.lineup) != census for each in self._checked)

    def _climb(self, ladder: list[Lineup], guide: Lineup) -> None:
        ladder, aim = list(filter(self._is_new, ladder)), self._aim(guide)
        mights = map(self.lineups.might, ladder)
        if abs(self._gap(self._tried[guide])) < 1 and all(e < aim * exp(-_FAR) for e in mights):
            return
        misses_seen: list[bool] = []
        for _ in range(_RUNGS_TRIED):
            if not ladder or self._is_over():
                return
            misses = [abs(log(self.lineups.might(each) / aim)) for each in ladder]
            rung = misses.index(min(misses))
            census = self.lineups.census(ladder[rung])
            lineup = next(
                (e for e in self._tried if self.lineups.census(e) == census), ladder[rung]
            )
            if (tally := self._tally_of_its_like(lineup) or self._try(lineup)) is None:
                ladder = ladder[:rung]
                continue
            is_dear = self._is_dear(lineup, tally)
            if abs(self._gap(tally)) <= _MARGIN and (is_dear or self._check(lineup, tally)):
                return
            too_easy = self._gap(self._tried[lineup]) < 0
            if too_easy and is_dear:
                return
            misses_seen.append(too_easy)
            stride = _HASTE ** len(misses_seen) if len(set(misses_seen)) == 1 else 1
            ladder = ladder[rung + 1 :] if too_easy else ladder[:rung]
            aim = self._aim(lineup, stride)

    def _tally_of_its_like(self, lineup: Lineup) -> Tally | None:
        """That of a proposal that is a small step away. It goes straight to its own check."""
        lineups = self.lineups
        for other, tally in self.proposals if lineup not in self._tried else ():
            mine, theirs = lineups.census(lineup), lineups.census(other)
            is_alike = abs(log(lineups.might(lineup) / lineups.might(other))) < _A_VERDICT / 3
            is_safe = abs(self._gap(tally)) <= _MARGIN and not self._is_dear(lineup, tally)
            if is_alike and is_safe and ((mine - theirs) + (theirs - mine)).total() <= 2:
                return tally if self._simulator(lineup) else None
        return None

    def _simulator(self, lineup: Lineup) -> Simulator | None:
        """None for a lineup that cannot be set out."""
        if lineup not in self._simulators:
            try:
                self._simulators[lineup] = self.subject.simulator(self.lineups, lineup)
            except PifiaError:
                self._simulators[lineup] = None
        return self._simulators[lineup]

    def _try(self, lineup: Lineup) -> Tally | None:
        """It stops as soon as the lineup is clearly off."""
        if lineup not in self._tried and (simulator := self._simulator(lineup)):
            tally = Tally()
            for fights, off in zip(self.effort.batches, _CLEARLY_OFF, strict=True):
                # Looking at a lineup should cost well under what checking it does.
                if tally.fights and tally.fights + fights > 0.6 * self._check_size(lineup, tally):
                    break
                tally.add(self._fought(simulator, lineup, fights))
                least, most = hardness_range(tally)
                is_out = least > self._target + _MARGIN or most < self._target - _MARGIN
                if is_out or abs(self._gap(tally)) > off:
                    break
            self._tried[lineup] = tally
        return self._tried.get(lineup)

    def _check(self, lineup: Lineup, so_far: Tally) -> bool:
        simulator, fights = self._simulator(lineup), self._check_size(lineup, so_far)
        assert simulator is not None
        tally = self._tried[lineup] = self._fought(simulator, lineup, fights)
        self._checked.append(proposal := Proposal(lineup, tally))
        if reached := verdict(tally) == self.want:
            self.proposals += (proposal,)
        return reached

    def _settle(self) -> None:
        """With too few, it takes those near the verdict's edges, and with none the nearest."""
        changed = [each for each in self._by_nearness() if each != self.lineups.start]
        edges = [each for each in changed if verdict(self._tried[each]) == self.want]
        for lineup in islice(filter(self._is_new, edges), self.effort.proposals + 1):
            in_time = not self.proposals or self._work < _OVERTIME * self.effort.work
            if in_time and len(self.proposals) < self.effort.proposals:
                self._check(lineup, self._tried[lineup])
        if self.proposals or self.is_right_already:
            return
        if (best := self._by_nearness()[0]) != self.lineups.start and self._is_new(best):
            self._check(best, self._tried[best])
        if not self.proposals:
            assert self.before is not None
            known = [*self._checked, Proposal(self.lineups.start, self.before)]
            order = self._by_nearness()
            self.nearest = min(known, key=lambda each: order.index(each.lineup))
