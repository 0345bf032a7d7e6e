"""Doors that do not simply open. The party learns of a lock by trying its door."""

from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, Literal, NamedTuple

from msgspec import Meta
from msgspec.structs import replace

from pifia.board.fixtures import Doorway, Lock, LockKind
from pifia.board.geometry import Place, Square
from pifia.board.segments import UNIT, Segment, is_beside_any, squares_beside
from pifia.board.sight import beside
from pifia.board.squares import Area, Board
from pifia.core import limits
from pifia.core.buttons import Aspect, ButtonSpec, Results, Wording
from pifia.core.errors import BadInput, Refusal
from pifia.core.game import Command, Fact, FigureName, Participant
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.core.text import Name
from pifia.tabletop.figures.sides import HEROES
from pifia.tabletop.state import CampaignState, DoorMoved, DoorSwung

Ends = tuple[int, int, int, int]
Way = Literal["open", "force", "pick"]

_YIELDS_TO: dict[LockKind, tuple[Way, ...]] = {
    "locked": ("force", "pick"),
    "stuck": ("force",),
    "sealed": (),
}


class Attempt(NamedTuple):
    success: bool


class LockSet(Fact[CampaignState], frozen=True, tag="lock_set"):
    """With no `lock`, the door has none any more."""

    audience = Audience.REFEREE
    rule = "locks"
    door: Doorway
    at: Square
    lock: Lock | None
    quietly: bool = False

    def apply(self, state: CampaignState) -> None:
        if board := state.board:
            state.board = board.with_fixtures(board.fixtures.with_lock(self.door, self.lock))

    def variant(self) -> str:
        return "silent" if self.quietly else self.lock.kind if self.lock else "none"


class DoorTried(Fact[CampaignState], frozen=True, tag="door_tried"):
    """The party has `learnt` of the lock if it was one of them who tried."""

    audience = Audience.WITNESSES
    rule = "locks"
    reveals = True
    who: FigureName
    door: Doorway
    way: Way
    lock: LockKind
    learnt: bool

    def apply(self, state: CampaignState) -> None:
        board = state.board
        if board and self.learnt and (lock := board.fixtures.lock_on(self.door)) and not lock.known:
            fixtures = board.fixtures.with_lock(self.door, replace(lock, known=True))
            state.board = board.with_fixtures(fixtures)

    def variant(self) -> str:
        return self.lock if self.way == "open" else self.way


def doorway(at: Square | None, segment: Ends | None) -> Doorway:
    if at and not segment:
        return at
    if segment and not at:
        return Segment.between(segment[:2], segment[2:]).ends
    raise BadInput("square_or_segment")


def _as_segment(door: Doorway) -> Segment:
    return Segment(door[0], door[1], door[2], door[3], "+")


def square_of(door: Doorway) -> Square:
    if len(door) == 2:
        return door[0], door[1]
    return (door[0] + door[2]) // 2 // UNIT, (door[1] + door[3]) // 2 // UNIT


def fields_of(door: Doorway) -> dict[str, Any]:
    """How a command names it."""
    return {"at" if len(door) == 2 else "segment": door}


def shown_by(board: Board, door: Doorway) -> Area:
    """The squares that show the door to whoever sees one of them."""
    return board.area([square_of(door)] if len(door) == 2 else squares_beside(_as_segment(door)))


def lock_holding(board: Board | None, door: Doorway) -> Lock | None:
    lock = board.fixtures.lock_on(door) if board else None
    return lock if lock and not lock.gone else None


def stays_shut(table: Table, state: CampaignState, who: str | None, door: Doorway) -> bool:
    """A figure tries to open a door. With no `who` it is the referee, whom no lock stops."""
    if not (who and (lock := lock_holding(state.board, door))):
        return False
    figure = state.find(who)
    table.record(DoorTried(figure.name, door, "open", lock.kind, figure.side == HEROES))
    return True


def forget_locks(table: Table, board: Board, seen: Area) -> None:
    """Those that were undone while the party was not looking."""
    for lock in board.fixtures.locks:
        if lock.gone and shown_by(board, lock.door) & seen:
            table.record(LockSet(lock.door, square_of(lock.door), None, quietly=True))


class SetLock(Command[CampaignState], frozen=True, tag="door_lock"):
    """For the closed or secret door `at` a square, or the one that is a `segment`."""

    at: Square | None = None
    segment: Ends | None = None
    lock: LockKind | Literal["none"] = "locked"

    def run(self, table: Table, state: CampaignState) -> None:
        door, board = doorway(self.at, self.segment), state.laid_board()
        if not board.is_shut(door):
            raise Refusal("no_closed_door", to=square_of(door))
        old = lock_holding(board, door)
        if self.lock == (old.kind if old else "none"):
            raise Refusal("nothing_drawn")
        if not old and len(board.fixtures.locks) >= limits.FIXTURES:
            raise BadInput("too_many_fixtures", limit=limits.FIXTURES)
        lock = None if self.lock == "none" else Lock(door, self.lock)
        table.record(LockSet(door, square_of(door), lock))


class OpenLock(Command[Any], frozen=True):
    """Forcing a door, or picking its lock. A game gives the check and the cost of the action."""

    referee_only = False
    referee_fields = ("modifier",)
    results = Results(("success",), (Aspect("success"),))
    way: ClassVar[Way]
    who: Participant[Name]
    at: Square | None = None
    segment: Ends | None = None
    modifier: Annotated[int, Meta(ge=-limits.ATTRIBUTE, le=limits.ATTRIBUTE)] = 0

    @classmethod
    def opens(cls, lock: Lock) -> bool:
        return cls.way in _YIELDS_TO[lock.kind]

    @classmethod
    def buttons(cls, state: Any, words: Wording, figure: Any) -> Iterator[ButtonSpec]:
        for lock in state.board.fixtures.locks if state.board and figure.at else ():
            if cls.opens(lock) and not lock.gone and cls._reaches(state, figure, lock.door):
                detail = words("detail.door", lock=lock.kind, at=square_of(lock.door))
                yield ButtonSpec(cls(figure.name, **fields_of(lock.door)), "", detail, order=41)

    @classmethod
    def place(cls, state: Any, figure: Any) -> Place | None:
        return Place(*figure.at) if figure.at else None

    @classmethod
    def _reaches(cls, state: Any, figure: Any, door: Doorway) -> bool:
        if not (place := cls.place(state, figure)):
            return False
        if len(door) == 2:
            return bool(beside(state.board, place) & state.board.bit(door))
        return is_beside_any(_as_segment(door), set(place.squares()))

    def hindrances(self, state: Any) -> Iterator[Refusal]:
        raise NotImplementedError

    def take_action(self, table: Table, state: Any) -> None:
        raise NotImplementedError

    def attempt(self, table: Table, state: Any) -> Attempt:
        raise NotImplementedError

    def objections(self, state: Any) -> Iterator[Refusal]:
        door, board = doorway(self.at, self.segment), state.laid_board()
        # A lock that is gone still counts: the party has yet to see that.
        if not (lock := board.fixtures.lock_on(door)):
            raise Refusal("no_lock", to=square_of(door))
        if not self.opens(lock):
            yield Refusal("door_sealed" if lock.kind == "sealed" else "nothing_to_pick")
        yield from self.hindrances(state)
        if not self._reaches(state, state.find(self.who), door):
            yield Refusal("out_of_door_reach", who=state.find(self.who).name)

    def run(self, table: Table, state: Any) -> None:
        door, figure = doorway(self.at, self.segment), state.find(self.who)
        if lock := lock_holding(state.board, door):
            self.take_action(table, state)
            table.record(DoorTried(figure.name, door, self.way, lock.kind, figure.side == HEROES))
            if not self.attempt(table, state).success:
                return
        if state.board.is_shut(door):
            opened = DoorMoved(self.at, True) if self.at else None
            table.record(opened or DoorSwung(_as_segment(door).turned("/")))
