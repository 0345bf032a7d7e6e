"""The foes of a fight, and ways to change them that lead step by step from easier to harder."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from pifia.board.geometry import Square
from pifia.core import limits
from pifia.simulation.preparation import Preparation

# Or as many again as there are. A greater crowd is slow to play, at the table too.
MOST_ADDED = 12
_NUMBER = re.compile(r" [0-9]+$")


class FoeBand(NamedTuple):
    """Foes with one sheet, as an encounter, a room or a file lists them.

    `figures` are their names, if they are in play. A `fixed` band is named by a trigger or a
    script, so it stays.
    """

    sheet: Any
    size: int
    side: str
    at: Square | None
    hidden: bool = False
    fixed: bool = False
    figures: tuple[str, ...] = ()


class Foe(NamedTuple):
    """One of a band, or with a `kin` the creature of that id that stands with the band."""

    band: int
    kin: str = ""


# Sorted, so that the same foes are the same lineup.
Lineup = tuple[Foe, ...]


def kind_name(sheet: Any) -> str:
    return _NUMBER.sub("", sheet.name)


def _lineup(foes: Sequence[Foe]) -> Lineup:
    return tuple(sorted(foes))


class Lineups:
    """Each ladder is a list of lineups by rising might."""

    def __init__(self, preparation: Preparation[Any], state: Any, bands: Sequence[FoeBand]) -> None:
        self.bands = bands
        self.start = _lineup([Foe(n) for n, band in enumerate(bands) for _ in range(band.size)])
        kinds = {kind_name(band.sheet): band.sheet for band in bands}
        kin = {name: preparation.kin(state, sheet) for name, sheet in kinds.items()}
        self._kin = [kin[kind_name(band.sheet)] for band in bands]
        self._mights = {
            Foe(n, key): preparation.might(sheet)
            for n, band in enumerate(bands)
            for key, sheet in {"": band.sheet, **self._kin[n]}.items()
        }
        self._most = min(limits.FIGURES // 2, len(self.start) + max(MOST_ADDED, len(self.start)))
        self._started = self.census(self.start)

    def sheet(self, foe: Foe) -> Any:
        return self._kin[foe.band][foe.kin] if foe.kin else self.bands[foe.band].sheet

    def might(self, lineup: Lineup) -> float:
        return sum(self._mights[each] for each in lineup)

    def census(self, lineup: Lineup) -> Counter[str]:
        return Counter(kind_name(self.sheet(each)) for each in lineup)

    def changes(self, lineup: Lineup) -> dict[str, int]:
        """How many more there are of each kind, or fewer."""
        difference = self.census(lineup)
        difference.subtract(self._started)
        return {name: count for name, count in difference.items() if count}

    def _is_individual(self, foe: Foe) -> bool:
        """It has a name of its own, so it is never copied, and it is the last to go."""
        name = kind_name(self.sheet(foe))
        common = any(name == each.name for each in self._kin[foe.band].values())
        return not (common or self._started[name] > 1)

    def _free(self, lineup: Lineup) -> list[Foe]:
        """Those that may be taken away: the ordinary ones, or failing them the individuals."""
        free = [each for each in lineup if each.kin or not self.bands[each.band].fixed]
        return [each for each in free if not self._is_individual(each)] or free

    def _relatives(self, foe: Foe) -> list[Foe]:
        """Its band's own kind stands for its namesake in the bestiary."""
        own = kind_name(self.bands[foe.band].sheet)
        kin = self._kin[foe.band].items()
        found = (Foe(foe.band, "" if sheet.name == own else key) for key, sheet in kin)
        return sorted(found, key=self._mights.__getitem__)

    def _with(self, lineup: Lineup, coming: Foe | None, going: Foe | None = None) -> Lineup:
        foes = [*lineup, coming] if coming else list(lineup)
        if going:
            foes.remove(going)
        return _lineup(foes)

    def _growing(self, lineup: Lineup, recruits: Sequence[Foe]) -> Iterator[Lineup]:
        for number in range(self._most - len(lineup) if recruits else 0):
            yield (lineup := self._with(lineup, recruits[number % len(recruits)]))

    def _thinning(self, lineup: Lineup, *, strongest: bool) -> Iterator[Lineup]:
        """Without the `strongest` each time, or else without one of the most numerous."""
        while len(lineup) > 1 and (free := self._free(lineup)):
            census = self.census(lineup)
            ranks = {
                each: (0, self._mights[each])
                if strongest
                else (census[kind_name(self.sheet(each))], -self._mights[each])
                for each in reversed(free)
            }
            yield (lineup := self._with(lineup, None, max(ranks, key=ranks.__getitem__)))

    def _swapping(self, lineup: Lineup, way: int) -> Iterator[Lineup]:
        """Upwards the weakest becomes its next kin each time, and downwards the strongest."""
        while True:
            swaps = (
                (way * self._mights[foe], way * self._mights[kin], foe, kin)
                for foe in set(self._free(lineup))
                for kin in self._relatives(foe)
                if way * self._mights[kin] > way * self._mights[foe]
                if way < 0 or not self._is_individual(foe)
            )
            if (swap := min(swaps, default=None)) is None:
                return
            yield (lineup := self._with(lineup, swap[3], swap[2]))

    def _ladder(self, *ways: Iterator[Lineup] | Sequence[Lineup]) -> list[Lineup]:
        rungs = dict.fromkeys(each for way in ways for each in way)
        return sorted((each for each in rungs if self.changes(each)), key=self.might)

    def _troops(self) -> list[Foe]:
        """One of each kind for each that there is, with the kinds taking turns."""
        seen: Counter[str] = Counter()
        turns = []
        for foe in self.start:
            if not self._is_individual(foe):
                seen[name := kind_name(self.sheet(foe))] += 1
                turns.append((seen[name], self._mights[foe], foe))
        return [foe for *_, foe in sorted(turns)]

    def _all_kin(self) -> Mapping[str, Foe]:
        kin: dict[str, Foe] = {}
        for foe in (*self._troops(), *self.start):
            for each in self._relatives(foe):
                kin.setdefault(kind_name(self.sheet(each)), each)
        return kin

    def ladders(self) -> Iterator[list[Lineup]]:
        """Their numbers, their kinds and their leaders first; then one kind at a time."""
        start, might = self.start, self._mights.__getitem__
        yield self._ladder(
            self._thinning(start, strongest=False), self._growing(start, self._troops())
        )
        weaker, stronger = list(self._swapping(start, -1)), list(self._swapping(start, 1))
        fewer = self._thinning(weaker[-1] if weaker else start, strongest=False)
        yield self._ladder(fewer, weaker, stronger)
        kin, usual = self._all_kin().values(), self.might(start) / len(start)
        leaders = sorted((e for e in kin if usual < might(e) <= 1.5 * self.might(start)), key=might)
        led = [self._with(start, each) for each in leaders]
        more = self._growing(led[-1], leaders[-1:]) if led else ()
        yield self._ladder(self._thinning(start, strongest=True), led, more)
        staying = _lineup([e for e in start if self.bands[e.band].fixed or self._is_individual(e)])
        for foe in sorted(kin, key=lambda e: max(might(e) / usual, usual / might(e))):
            instead = self._growing(staying, [foe])
            fewer = (each for each in instead if self.might(each) < self.might(start))
            yield self._ladder(fewer, self._growing(start, [foe]))

    def around(self, lineup: Lineup) -> list[Lineup]:
        """A ladder of small steps: one foe more or fewer, or one swapped for its kin."""
        free = set(self._free(lineup))
        recruits = self._all_kin().values() if len(lineup) < self._most else ()
        return self._ladder(
            [self._with(lineup, each) for each in recruits],
            [self._with(lineup, None, each) for each in sorted(free) if len(lineup) > 1],
            [
                self._with(lineup, kin, each)
                for each in sorted(free)
                for kin in self._relatives(each)
            ],
        )
