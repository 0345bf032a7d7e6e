"""The party's one fog: ground that is unseen, remembered, or in sight."""

import re
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from itertools import chain, filterfalse, product, starmap
from operator import ne

from pifia.board import fog
from pifia.board.geometry import Square
from pifia.board.paths import Obstacles, Reach
from pifia.board.segments import Segment, beside_any, exchanged, squares_beside
from pifia.board.squares import Area, Board, Terrain
from pifia.core import limits
from pifia.core.errors import Refusal
from pifia.core.game import Command, Fact, Scope
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.tabletop.scenes.locks import forget_locks
from pifia.tabletop.scenes.scene import Run
from pifia.tabletop.state import CampaignState, EnemyStats

# Where a run of squares starts, and what is now remembered along it.
Patch = tuple[int, int, str]

_RUN = re.compile("1+")
_DIGITS = bytes.maketrans(b"\0\1", b"01")
_MANY_SEGMENTS = 1_000
_LOOKING = 30_000  # the effort that one action may spend on views along the way


class Sighted(Fact[CampaignState], frozen=True, tag="sighted"):
    """The party remembers squares as it last saw them."""

    audience = Audience.REFEREE
    reveals = True
    silent = True
    patches: tuple[Patch, ...]

    def apply(self, state: CampaignState) -> None:
        state.remembered_segments = _segment_memory(state)
        state.remembered = patched(memory(state), self.patches)


class KnownGroundChanged(Sighted, frozen=True, tag="resighted"):
    """Known ground has changed before the party's eyes."""

    reveals = False


class SegmentsSighted(Fact[CampaignState], frozen=True, tag="segments_sighted"):
    """The same for the walls and doors that are segments."""

    audience = Audience.REFEREE
    silent = True
    seen: tuple[Segment, ...]
    forgotten: tuple[Segment, ...]

    def apply(self, state: CampaignState) -> None:
        state.remembered_segments = exchanged(state.remembered_segments, self.seen, self.forgotten)


class Brushed(Fact[CampaignState], frozen=True, tag="brushed"):
    audience = Audience.REFEREE
    hide: bool

    def variant(self) -> str:
        return "hide" if self.hide else ""


class SecrecySet(Fact[CampaignState], frozen=True, tag="secrecy_set"):
    audience = Audience.EVERYONE
    fog: bool
    enemy_stats: EnemyStats

    def apply(self, state: CampaignState) -> None:
        state.fog, state.enemy_stats = self.fog, self.enemy_stats


def memory(state: CampaignState) -> tuple[str, ...]:
    if state.remembered or state.board is None:
        return state.remembered
    return (Terrain.UNSEEN * state.board.width,) * state.board.height


def _segment_memory(state: CampaignState) -> tuple[Segment, ...]:
    """Whatever wipes the memory of the squares wipes this too."""
    return state.remembered_segments if state.remembered else ()


def known_board(state: CampaignState) -> Board | None:
    if state.board is None:
        return None
    if not state.fog:
        return state.board.apparent
    picture = state.board.picture and state.board.picture.veiled()
    rows = memory(state)
    remembered = Board(rows)
    fixtures = state.board.fixtures.as_known(
        lambda at: at in remembered and remembered.terrain(at) != Terrain.UNSEEN
    )
    return Board.of(rows, _segment_memory(state), picture, fixtures)


def prepare_walls(state: CampaignState) -> None:
    """Work out a map of many segments at once, or else a seat's next move would pay for it all."""
    if state.board and len(state.board.segments) > _MANY_SEGMENTS:
        for board in filter(None, (state.board, known_board(state))):
            _ = board.steps, board.barriers
        _ = state.board.segments_beside


def prepare_other_walls(state: CampaignState) -> None:
    """The same for the scenes that are not in hand, whose maps never change while they wait."""
    for board in (each.scene.board for each in state.others.values()):
        if board and len(board.segments) > _MANY_SEGMENTS:
            _ = board.steps, board.barriers, board.segments_beside


def sight_from(board: Board, eyes: Iterable[tuple[Square, int]]) -> Area:
    area = 0
    for square, radius in eyes:
        area |= fog.in_view(board, square, radius)
    return area


def sight_along(board: Board, trail: Iterable[tuple[Square, int]]) -> Area:
    """What is seen in passing, for a bounded amount of work.

    On a long walk with wide views, which overlap the most, the walkers look all around only
    every few steps. In between they see the squares next to them.
    """
    steps, area, passed = list(dict.fromkeys(trail)), 0, []
    share, credit = _LOOKING / max(1, len(steps)), 0.0
    for square, radius in steps:
        credit += share
        if credit < 0:
            passed.append(square)
            continue
        area |= (view := fog.in_view(board, square, radius))
        credit -= _effort(board, view, radius)
    if passed:
        near = Reach.from_area(board, board.area_of_many(passed), 1, Obstacles()).area
        area |= fog.with_walls(board, near)
    return area


def _effort(board: Board, view: Area, radius: int) -> int:
    """Roughly what a view took. Segments are tried against every square in range."""
    if board.barriers:
        side = 2 * radius + 1
        return 100 + min(side, board.width) * min(side, board.height)
    return 100 + min(view.bit_count(), 30 * radius)


def runs(board: Board, area: Area) -> Iterator[Run]:
    """An area as `x, y, length`."""
    return chain.from_iterable(starmap(_runs_along, enumerate(board.rows_of(area))))


# A step leaves most rows as they were.
@lru_cache(maxsize=4 * limits.BOARD_SIDE)
def _runs_along(y: int, row: str) -> list[Run]:
    return [(start, y, end - start) for start, end in map(re.Match.span, _RUN.finditer(row))]


@lru_cache(maxsize=2 * limits.BOARD_SIDE)
def _misremembered(known: str, actual: str) -> int:
    """A bit for each square of a row, with the first as the highest."""
    return int(bytes(map(ne, known, actual)).translate(_DIGITS), 2)


def remember(table: Table, state: CampaignState, area: Area) -> None:
    assert state.board is not None
    known, actual = memory(state), state.board.apparent_rows
    patches = tuple(
        (x, y, actual[y][x : x + length])
        for y, row in enumerate(state.board.rows_of(area))
        if "1" in row and int(row, 2) & _misremembered(known[y], actual[y])
        for x, _, length in _runs_along(y, row)
        if known[y][x : x + length] != actual[y][x : x + length]
    )
    if patches:
        new = any(Terrain.UNSEEN in known[y][x : x + len(marks)] for x, y, marks in patches)
        table.record(Sighted(patches) if new else KnownGroundChanged(patches))
    if state.board.segments or state.remembered_segments:
        stretches = runs(state.board, area)
        squares = [(x + n, y) for x, y, length in stretches for n in range(length)]
        _remember_segments(table, state, squares)
    forget_locks(table, state.board, area)


def _remember_segments(table: Table, state: CampaignState, squares: Collection[Square]) -> None:
    assert state.board is not None
    actual, known = state.board.apparent_segments(squares), set(state.remembered_segments)
    gone = beside_any(filterfalse(actual.__contains__, state.remembered_segments), set(squares))
    if gone or actual - known:
        table.record(SegmentsSighted(tuple(sorted(actual - known)), tuple(sorted(gone))))


def _forget_segments(table: Table, state: CampaignState) -> None:
    """Those that no remembered square is beside any more."""
    known = Board.of(memory(state))
    gone = tuple(
        each
        for each in state.remembered_segments
        if all(
            at not in known or known.terrain(at) == Terrain.UNSEEN for at in squares_beside(each)
        )
    )
    if gone:
        table.record(SegmentsSighted((), gone))


class Brush(Command[CampaignState], frozen=True, tag="brush"):
    """Reveals, or hides, the rectangle between two corners. What is in sight stays so."""

    at: Square
    to: Square | None = None
    hide: bool = False

    def validate(self, state: CampaignState) -> None:
        rectangle(state, self.at, self.to)

    def run(self, table: Table, state: CampaignState) -> None:
        board, ((left, top), (right, bottom)) = (
            state.laid_board(),
            rectangle(state, self.at, self.to),
        )
        rows = (Terrain.UNSEEN * board.width,) * board.height if self.hide else board.apparent_rows
        patches = tuple((left, y, rows[y][left : right + 1]) for y in range(top, bottom + 1))
        table.record(Brushed(self.hide))
        table.record(Sighted(patches))
        if self.hide:
            _forget_segments(table, state)
        elif board.segments or state.remembered_segments:
            squares = product(range(left, right + 1), range(top, bottom + 1))
            _remember_segments(table, state, list(squares))


class SetSecrecy(Command[CampaignState], frozen=True, tag="secrecy"):
    scope = Scope.TABLE
    fog: bool | None = None
    enemy_stats: EnemyStats | None = None

    def run(self, table: Table, state: CampaignState) -> None:
        fogged = state.fog if self.fog is None else self.fog
        table.record(SecrecySet(fogged, self.enemy_stats or state.enemy_stats))


def require_on_board(state: CampaignState, square: Square) -> None:
    if square not in state.laid_board():
        raise Refusal("off_the_board", to=square)


def rectangle(state: CampaignState, at: Square, to: Square | None) -> tuple[Square, Square]:
    """The top left and bottom right squares between two corners, which must be on the board."""
    for corner in (at, to or at):
        require_on_board(state, corner)
    (left, right), (top, bottom) = map(sorted, zip(at, to or at, strict=True))
    return (left, top), (right, bottom)


def patched(rows: tuple[str, ...], patches: Iterable[Patch]) -> tuple[str, ...]:
    changed = list(rows)
    for x, y, marks in patches:
        changed[y] = changed[y][:x] + marks + changed[y][x + len(marks) :]
    return tuple(changed)
