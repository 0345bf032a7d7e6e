"""The journal only grows. Each action names its parent, and each row the action then in force.

So undo and redo are rows that move `head`, and a snapshot of an action never goes stale.
"""

import hashlib
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import reduce
from operator import or_
from typing import Generic, Literal, NamedTuple

import msgspec
from msgspec import Struct

from pifia.campaign.file import CampaignFile
from pifia.core.game import Fact, Game, GameState, S
from pifia.core.live import Answered, Question

SNAPSHOT_EVERY = 500

Kind = Literal["action", "undo", "redo", "pause", "cancel", "habits"]
Facts = tuple[Fact[GameState], ...]


class Stamp(NamedTuple):
    """Who sent a command, and the id that makes it act only once."""

    author: str = ""
    command_id: str | None = None


class Action(NamedTuple):
    revision: int
    parent: int
    depth: int
    author: str
    facts: Facts


class OpenAction(Struct, frozen=True):
    """An action that waits for a person. `facts` are those so far, not yet in force."""

    number: int
    author: str
    command: dict[str, object]
    tape: tuple[Answered, ...]
    question: Question
    facts: msgspec.Raw


class Journal(Generic[S]):
    def __init__(self, file: CampaignFile, game: Game[S]) -> None:
        self.file, self._game = file, game
        union = reduce(or_, game.fact_types)
        self._facts: msgspec.json.Decoder[Facts] = msgspec.json.Decoder(tuple[union, ...])  # type: ignore[valid-type]

    def decode(self, facts: str | bytes | msgspec.Raw) -> Facts:
        return self._facts.decode(facts)

    def latest(self) -> tuple[int, int]:
        """The last revision, and the action in force."""
        query = "SELECT revision, head FROM journal ORDER BY revision DESC LIMIT 1"
        revision, head = self.file.db.execute(query).fetchone() or (0, 0)
        if self.file.path and not head:
            raise ValueError("empty journal")
        return revision, head

    def has(self, command_id: str) -> bool:
        query = "SELECT 1 FROM journal WHERE command_id = ?"
        return self.file.db.execute(query, (command_id,)).fetchone() is not None

    def history(self, head: int, limit: int) -> list[Action]:
        """Up to `limit` actions that lead to `head`, oldest first."""
        rows = self.file.db.execute(
            """WITH RECURSIVE chain(revision) AS (
                   SELECT :head UNION ALL
                   SELECT parent FROM journal JOIN chain USING (revision) WHERE parent LIMIT :limit)
               SELECT revision, parent, depth, author, facts
               FROM journal JOIN chain USING (revision) ORDER BY revision""",
            {"head": head, "limit": limit},
        )
        return [Action(r, parent, depth, by, self.decode(f)) for r, parent, depth, by, f in rows]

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
        while head and (state := self._snapshot(head)) is None:
            stretch = self.history(head, self.action(head).depth % SNAPSHOT_EVERY or SNAPSHOT_EVERY)
            if stretch[0].parent >= stretch[0].revision:
                raise ValueError(f"action {stretch[0].revision} precedes its parent")
            pending[:0] = stretch
            head = stretch[0].parent
        state = state or self._game.state()
        for action in pending:
            for fact in action.facts:
                fact.apply(state)
        return state

    def open_actions(self) -> dict[int, OpenAction]:
        rows = self.file.db.execute("SELECT number, action FROM open_actions ORDER BY number")
        return {number: msgspec.json.decode(action, type=OpenAction) for number, action in rows}

    def mark(self, revision: int, kind: Kind, head: int, stamp: Stamp) -> None:
        now = datetime.now(UTC).isoformat(timespec="seconds")
        self.file.db.execute(
            "INSERT INTO journal (revision, kind, head, command_id, author, at) "
            "VALUES (?, ?, ?, ?, ?, ?)",
            (revision, kind, head, stamp.command_id, stamp.author, now),
        )

    def append(
        self,
        revision: int,
        parent: int,
        stamp: Stamp,
        command: object,
        tape: Sequence[Answered],
        facts: bytes,
        state: S,
    ) -> None:
        query = "SELECT depth FROM journal WHERE revision = ?"
        depth = self.file.db.execute(query, (parent,)).fetchone()[0] + 1 if parent else 1
        self.mark(revision, "action", revision, stamp)
        self.file.db.execute(
            "UPDATE journal SET parent=?, depth=?, command=?, tape=?, facts=? WHERE revision=?",
            (parent, depth, _json(command), _json(tape), facts.decode(), revision),
        )
        if depth % SNAPSHOT_EVERY == 0:
            row = (revision, self._shape(), _json(state))
            self.file.db.execute("INSERT INTO snapshots VALUES (?, ?, ?)", row)

    def keep_open(self, action: OpenAction) -> None:
        row = (action.number, _json(action))
        self.file.db.execute("INSERT OR REPLACE INTO open_actions VALUES (?, ?)", row)

    def close_action(self, number: int) -> None:
        self.file.db.execute("DELETE FROM open_actions WHERE number = ?", (number,))

    def _snapshot(self, revision: int) -> S | None:
        query = "SELECT shape, state FROM snapshots WHERE revision = ?"
        row = self.file.db.execute(query, (revision,)).fetchone()
        if row is None or row[0] != self._shape():
            return None
        try:
            return msgspec.json.decode(row[1], type=self._game.state)
        except msgspec.DecodeError:
            return None

    def _shape(self) -> str:
        """A snapshot is only a cache: one taken when the state had other fields is ignored."""
        if self._game.key not in _SHAPES:
            schema = msgspec.json.encode(msgspec.json.schema(self._game.state))
            _SHAPES[self._game.key] = hashlib.sha256(schema).hexdigest()
        return _SHAPES[self._game.key]


_SHAPES: dict[str, str] = {}


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
