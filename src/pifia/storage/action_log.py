"""The action log only grows. Each action names its parent, and each row the one then in force.

So undo and redo are rows that move `head`, and a snapshot of an action never goes stale.
A row also holds the party's own revision, which an action that it cannot perceive leaves alone.
A seat's revision is the party's, plus the rows that only it and some others perceived.
"""

from bisect import bisect_right
from datetime import UTC, datetime
from functools import reduce
from operator import or_
from typing import Generic, Literal, NamedTuple

import msgspec
from msgspec import Struct

from pifia.core.game import Fact, Game, GameState, S
from pifia.core.live import Answered, Question
from pifia.storage import releases
from pifia.storage.checksums import intact
from pifia.storage.fact_visibility import Heard
from pifia.storage.file import CampaignFile
from pifia.storage.snapshots import Snapshot, Snapshots, taken

SNAPSHOT_EVERY = 500

Kind = Literal["action", "undo", "redo", "pause", "cancel", "habits"]
Facts = tuple[Fact[GameState], ...]


class Stamp(NamedTuple):
    """Who sent a command, and the id that makes it act only once."""

    author: str = ""
    command_id: str | None = None


class LogPosition(NamedTuple):
    """The last row, the action in force, and the players' revision."""

    revision: int = 0
    head: int = 0
    shown: int = 0

    def next(self, *, perceived: bool, head: int | None = None) -> "LogPosition":
        return LogPosition(
            self.revision + 1, self.head if head is None else head, self.shown + perceived
        )


class Action(NamedTuple):
    """With no `heard`, no seat can tell that it happened."""

    revision: int
    parent: int
    depth: int
    author: str
    shown: int
    facts: Facts
    heard: Heard | None


class NewAction(NamedTuple):
    """An action about to be written."""

    command: object
    tape: object
    facts: bytes
    heard: Heard | None


class OpenAction(Struct, frozen=True):
    """An action that waits for a person. `facts` are those so far, not yet in force.

    The players know it by `shown`: their revision when they first and when they last saw it wait.
    """

    number: int
    author: str
    command: dict[str, object]
    tape: tuple[Answered, ...]
    question: Question
    facts: msgspec.Raw
    heard: Heard | None
    shown: tuple[int, int] | None


class _Row(NamedTuple):
    """Of an action. Other kinds of row have nothing from `parent` on."""

    revision: int
    kind: Kind
    head: int
    shown: int
    command_id: str | None
    author: str
    at: str
    parent: int
    depth: int
    command: str
    tape: str
    facts: str
    heard: str | None


class ActionLog(Generic[S]):
    def __init__(self, file: CampaignFile, game: Game[S]) -> None:
        self.file, self._game = file, game
        # A snapshot that was missing or did not fit. Reading never writes, so it waits for a row.
        self._owed: Snapshot | None = None
        self._snapshots = Snapshots(file, game)
        # For each seat, the rows that it perceived and the party did not.
        self._private: dict[int, list[int]] = {}
        self._counted = 0
        # Every viewer asks for the latest action, and most of them perceived it.
        self._last_read: Action | None = None
        union = reduce(or_, game.fact_types)
        self._facts: msgspec.json.Decoder[Facts] = msgspec.json.Decoder(tuple[union, ...])  # type: ignore[valid-type]

    def decode(self, facts: str | bytes | msgspec.Raw) -> Facts:
        return self._facts.decode(facts)

    def latest(self) -> LogPosition:
        query = "SELECT revision, head, shown FROM journal ORDER BY revision DESC LIMIT 1"
        position = LogPosition(*self.file.db.execute(query).fetchone() or ())
        if self.file.path and not position.head:
            raise ValueError("empty journal")
        return position

    def has(self, command_id: str) -> bool:
        query = "SELECT 1 FROM journal WHERE command_id = ?"
        return self.file.db.execute(query, (command_id,)).fetchone() is not None

    def history(self, head: int, limit: int, seat: int | None = None) -> list[Action]:
        """Up to `limit` actions that lead to `head`, oldest first.

        For a seat, only those that it perceived, each with its own revision and what it heard.
        """
        # Asking this of a closed file fails, as reading it would.
        settled = not self.file.db.in_transaction
        last = self._last_read if settled else None
        if limit == 1 and last and last.revision == head:
            if seat is None:
                return [last]
            if last.heard and last.heard.by(seat):
                return [self._as_perceived(last, seat)]
        query = _ONE if limit == 1 and seat is None else _CHAIN
        rows = self.file.db.execute(
            query,
            {"head": head, "limit": limit, "every": seat is None, "told": f'$.told."{seat}"'},
        )
        actions = [self._action(_Row(*intact("journal", row))) for row in rows]
        if actions and actions[-1].revision == head and settled:
            self._last_read = actions[-1]
        return actions if seat is None else [self._as_perceived(each, seat) for each in actions]

    def _as_perceived(self, action: Action, seat: int) -> Action:
        return action._replace(
            shown=action.shown + self.private_rows(seat, action.revision),
            heard=action.heard and action.heard.by(seat),
        )

    def private_rows(self, seat: int, up_to: int) -> int:
        """How many rows the seat has perceived without the party."""
        if up_to > self._counted:
            query = """SELECT revision, heard FROM journal WHERE revision > ? AND revision <= ?
                       AND json_type(heard, '$.party') = 'false' ORDER BY revision"""
            for revision, heard in self.file.db.execute(query, (self._counted, up_to)).fetchall():
                for each in _HEARD.decode(heard).told:
                    self._private.setdefault(each, []).append(revision)
            self._counted = up_to
        return bisect_right(self._private.get(seat, ()), up_to)

    def _action(self, row: _Row) -> Action:
        facts, heard = self.decode(row.facts), _HEARD.decode(row.heard) if row.heard else None
        return Action(row.revision, row.parent, row.depth, row.author, row.shown, facts, heard)

    def action(self, revision: int) -> Action:
        return self.history(revision, 1)[0]

    def undone(self) -> list[int]:
        """The actions that redo would bring back, the next one last."""
        rows = self.file.db.execute(
            """SELECT kind, head FROM journal WHERE revision >= (
                   SELECT revision FROM journal WHERE kind = 'action'
                   ORDER BY revision DESC LIMIT 1)
               ORDER BY revision"""
        )
        stack: list[int] = []
        before = 0
        for kind, head in rows:
            if kind == "undo":
                stack.append(before)
            elif kind == "redo":
                stack.pop()
            before = head
        return stack

    def state_at(self, head: int) -> S:
        """The fold of the facts that lead to `head`, from the nearest snapshot that still fits."""
        pending: list[Action] = []
        state = None
        while head and (state := self._snapshots.at(head)) is None:
            stretch = self.history(head, self.action(head).depth % SNAPSHOT_EVERY or SNAPSHOT_EVERY)
            if stretch[0].parent >= stretch[0].revision:
                raise ValueError(f"action {stretch[0].revision} precedes its parent")
            pending[:0] = stretch
            head = stretch[0].parent
        state = state or self._game.state()
        due = [each.revision for each in pending if each.depth % SNAPSHOT_EVERY == 0]
        for action in pending:
            for fact in action.facts:
                fact.apply(state)
            if action.revision in due[-1:]:
                self._owed = taken(action.revision, state)
        return state

    def open_actions(self) -> dict[int, OpenAction]:
        rows = self.file.db.execute("SELECT number, action FROM open_actions ORDER BY number")
        return {number: msgspec.json.decode(action, type=OpenAction) for number, action in rows}

    def mark(self, position: LogPosition, kind: Kind, stamp: Stamp, **more: object) -> None:
        releases.sign(self.file)
        self._pay_snapshot()
        now = datetime.now(UTC).isoformat(timespec="seconds")
        self.file.insert(
            "journal", **position._asdict(), **stamp._asdict(), kind=kind, at=now, **more
        )

    def append(
        self, before: LogPosition, stamp: Stamp, new_action: NewAction, state: S
    ) -> LogPosition:
        query = "SELECT depth FROM journal WHERE revision = ?"
        parent = before.head
        depth = self.file.db.execute(query, (parent,)).fetchone()[0] + 1 if parent else 1
        after = before.next(perceived=by_the_party(new_action.heard), head=before.revision + 1)
        self.mark(
            after,
            "action",
            stamp,
            parent=parent,
            depth=depth,
            command=_json(new_action.command),
            tape=_json(new_action.tape),
            facts=new_action.facts.decode(),
            heard=new_action.heard and _json(new_action.heard),
        )
        if depth % SNAPSHOT_EVERY == 0:
            self._snapshots.keep(taken(after.revision, state))
        return after

    def catch_up(self, head: int) -> None:
        """Take the latest snapshot that an action log which came without them would have had."""
        self.state_at(head)
        self._pay_snapshot()

    def new_action(self, revision: int) -> NewAction:
        """An action that the party did not perceive, ready to be appended again."""
        query = "SELECT command, tape, facts, heard FROM journal WHERE revision = ?"
        command, tape, facts, heard = self.file.db.execute(query, (revision,)).fetchone()
        told = _HEARD.decode(heard) if heard else None
        return NewAction(msgspec.Raw(command), msgspec.Raw(tape), facts.encode(), told)

    def mark_move(self, position: LogPosition, kind: Kind, stamp: Stamp, action: Action) -> None:
        """An undo or a redo is perceived by the seats that perceived its action."""
        private = action.heard and not action.heard.party
        self.mark(position, kind, stamp, heard=_json(action.heard) if private else None)

    def keep_open(self, action: OpenAction) -> None:
        self.file.replace("open_actions", number=action.number, action=_json(action))

    def close_action(self, number: int) -> None:
        self.file.db.execute("DELETE FROM open_actions WHERE number = ?", (number,))

    def _pay_snapshot(self) -> None:
        if owed := self._owed:
            self._owed = None
            self._snapshots.keep(owed)


_HEARD = msgspec.json.Decoder(Heard)
_PERCEIVED = """:every OR (heard NOTNULL
    AND (json_type(heard, '$.party') ISNULL OR json_type(heard, :told) NOTNULL))"""
_ONE = "SELECT * FROM journal WHERE revision = :head"
_CHAIN = f"""WITH RECURSIVE chain(revision, later) AS (
    SELECT :head, 0 UNION ALL
    SELECT parent, later + ({_PERCEIVED}) AS found
    FROM journal JOIN chain USING (revision)
    WHERE parent > 0 AND parent < revision AND found < :limit)
SELECT journal.* FROM journal JOIN chain USING (revision) WHERE {_PERCEIVED} ORDER BY revision"""


def by_the_party(heard: Heard | None) -> bool:
    return heard is not None and heard.party


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
