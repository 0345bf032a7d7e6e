"""Where figures are put, in either game.

The party goes to the way in, foes come from out of sight, and nobody starts engaged by accident.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from pifia.board.geometry import Place, Square
from pifia.board.paths import Obstacles, Reach
from pifia.board.sight import beside
from pifia.board.squares import Area, Board
from pifia.core import limits
from pifia.core.game import Fact
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.tabletop.figures.sides import HEROES
from pifia.tabletop.state import CampaignState, F
from pifia.tabletop.visibility.fog import require_on_board, sight_from

APART = 3  # steps that newcomers leave between themselves and any other band
_HIDING_PLACES = 40  # how many are tried for one that holds a whole band


class EntryMarked(Fact[CampaignState], frozen=True, tag="entry_marked"):
    audience = Audience.REFEREE
    silent = True
    at: Square | None

    def apply(self, state: CampaignState) -> None:
        state.entry = self.at


def mark_entry(table: Table, state: CampaignState, at: Square | None) -> None:
    if at:
        require_on_board(state, at)
    if at != state.entry:
        table.record(EntryMarked(at))


def seating_order(
    state: CampaignState,
    present: Iterable[tuple[F, Square | None]],
    entry: Square | None,
    fits: Callable[[F, Square | None], bool],
) -> list[tuple[F, Square | None]]:
    """For a new map: each figure with the square that it wants, in the order to set them down.

    The party takes the way in, and a foe who would then be upon it comes from out of sight.
    With no way in, those who still fit go first, so that nobody displaced takes their squares.
    """
    board = state.laid_board()
    if entry is None:
        return sorted(present, key=lambda each: (not fits(*each), each[0].side != HEROES))
    figures = list(present)
    party: list[tuple[F, Square | None]] = [(f, None) for f, _ in figures if f.side == HEROES]
    doorway = Reach(board, Place(*entry), APART + len(party), Obstacles(), slowed=False).area

    def kept(figure: F, at: Square | None) -> Square | None:
        return at if at and fits(figure, at) and not doorway & board.bit(at) else None

    others = [(each, kept(each, at)) for each, at in figures if each.side != HEROES]
    return party + sorted(others, key=lambda each: each[1] is None)


class Occupant(NamedTuple):
    place: Place
    side: str
    hidden: bool = False


class Newcomers:
    """Figures of one side, each `size` squares across, looking for room among the `occupants`."""

    def __init__(
        self,
        state: CampaignState,
        occupants: Iterable[Occupant],
        side: str,
        sight_radius: int,
        size: int = 1,
    ) -> None:
        self._state, self._board, self._occupants = state, state.laid_board(), list(occupants)
        self._side, self._sight_radius, self._size = side, sight_radius, size
        self._foes = [each for each in self._occupants if state.hostile(side, each.side)]
        self._free = self._board.ground & ~self._under(self._occupants)

    def squares(self, count: int, near: Square | None = None) -> list[Square]:
        """As many of `count` as there is room for: around `near`, or where the rule puts them."""
        start, within = (near, -1) if near else self._start(count)
        return list(islice(self._around(start, within, bool(near)), count)) if start else []

    def _under(self, occupants: Iterable[Occupant]) -> Area:
        return self._board.area(at for each in occupants for at in each.place.squares())

    def _room(self, area: Area) -> Area:
        return self._board.wholly_in(area & self._free, self._size)

    @cached_property
    def _engaging(self) -> Area:
        """A hidden figure engages nobody, and a gap around it would give it away."""
        area = 0
        for foe in self._foes:
            area |= 0 if foe.hidden else beside(self._board, foe.place)
        return area

    @cached_property
    def _boards(self) -> tuple[Board, ...]:
        """The ways to try: on foot, and then through doors that are not secret."""
        opened = self._board.with_doors_open
        return (self._board,) if opened == self._board else (self._board, opened)

    def _start(self, count: int) -> tuple[Square | None, Area]:
        """The square that they gather around, and the area that they would rather keep to."""
        party = [each for each in self._foes if each.side == HEROES]
        if party:
            return self._out_of_sight(party, count) or (self._farthest_from(party), -1)
        ours = [each for each in self._occupants if each.side == self._side]
        entry = self._state.entry
        if ours:
            return ours[0].place.at, -1
        if entry and self._side == HEROES:
            return entry, -1
        if allies := [each for each in self._occupants if each not in self._foes]:
            return allies[0].place.at, -1
        if others := self._foes or list(self._awaited()):
            return self._farthest_from(others), -1
        return next(self._board.squares_in(self._room(-1)), None), -1

    def _awaited(self) -> Iterator[Occupant]:
        """Where enemies are yet to come in: the party's way in, and the squares of reserves."""
        state = self._state
        if state.entry and state.hostile(self._side, HEROES):
            yield Occupant(Place(*state.entry), HEROES)
        yield from (each for each in self._reserves() if state.hostile(self._side, each.side))

    def _reserves(self) -> Iterator[Occupant]:
        for each in self._state.figures.values():
            if each.presence == "reserve" and each.at and each.at in self._board:
                yield Occupant(Place(*each.at), each.side)

    def _walk(self, board: Board, start: Area, blocked: Area = 0, goal: Area = 0) -> Reach:
        return Reach.from_area(board, start, limits.FREE_MOVE_STEPS, Obstacles(blocked), goal)

    def _out_of_sight(self, party: list[Occupant], count: int) -> tuple[Square, Area] | None:
        """The nearest place that holds them all, apart from others, with a way to the party."""
        eyes = ((at, self._sight_radius) for each in party for at in each.place.squares())
        everyone, heroes = self._under(self._occupants), self._under(party)
        unseen = self._free & ~sight_from(self._board, eyes)
        spoken_for = everyone | self._under(self._reserves())
        crowded = Reach.from_area(self._boards[-1], spoken_for, APART, Obstacles()).area
        for hiding, blocked in ((unseen & ~crowded, everyone), (unseen & ~self._engaging, 0)):
            for board in self._boards if hiding else ():
                walk, left = self._walk(board, heroes, blocked), hiding
                for _ in range(_HIDING_PLACES):
                    if not (nearest := walk.first_in(self._room(left))):
                        break
                    at = board.first_of(nearest)
                    span = count * self._size
                    nook = Reach(self._board, Place(*at), span, Obstacles(~left), slowed=False).area
                    if self._room(nook).bit_count() >= (count - 1) * self._size**2 + 1:
                        return at, nook
                    left &= ~nook
        return None

    def _farthest_from(self, others: list[Occupant]) -> Square | None:
        """Along a way that leads to them, if there is one."""
        walk = self._walk(self._boards[-1], self._under(others))
        apart, anywhere = self._room(~self._engaging), self._room(-1)
        room = walk.last_in(apart) or walk.last_in(anywhere) or apart or anywhere
        return self._board.last_of(room) if room else None

    def _around(self, start: Square, within: Area, chosen: bool) -> Iterator[Square]:
        """If the square was `chosen`, is vacant and touches an enemy, that is no accident."""
        board, here = self._board, self._board.bit(start)
        vacant = here & ~self._under(self._occupants)
        if chosen and self._room(-1) & here:
            yield self._taken(start)
        meant = chosen and vacant & board.partly_in(self._engaging, self._size)
        shunned = 0 if meant else self._engaging
        foes = self._under(each for each in self._foes if not each.hidden)
        # They get past an enemy, a door or a wall only when there is no room on this side of it.
        ways = [(each, foes) for each in self._boards] + [(self._boards[-1], 0)]
        for area in dict.fromkeys((within & ~shunned, ~shunned, -1)):
            for way, blocked in ways:
                while room := self._room(area):
                    if not (nearest := self._walk(way, here, blocked, room).first_in(room)):
                        break
                    yield self._taken(board.first_of(nearest))
            if not here & board.ground:
                yield from self._through_walls(start, area)
        yield from self._through_walls(start, -1)

    def _through_walls(self, start: Square, area: Area) -> Iterator[Square]:
        while room := self._room(area):
            yield self._taken(self._board.first_of(self._board.nearest_in(room, start)))

    def _taken(self, at: Square) -> Square:
        self._free &= ~self._board.area(Place(*at, self._size).squares())
        return at
