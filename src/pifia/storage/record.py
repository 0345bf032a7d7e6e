"""A campaign as it stands and as it went: everything about one that plays no command."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Generic, Self

from pifia.core.errors import StorageError
from pifia.core.game import Fact, Game, GameState, S
from pifia.core.live import Habits
from pifia.core.random import SeededTable
from pifia.storage import archive, backups, moments, prompts
from pifia.storage.action_log import Action, OpenAction, Stamp
from pifia.storage.file import CampaignFile
from pifia.storage.ledger import Ledger
from pifia.storage.seats import Seat, Seats
from pifia.storage.uploads import Uploads, carries
from pifia.tabletop.key.noticing import hold_the_due

_STRETCH = 50


class CampaignRecord(Generic[S]):
    """No seat means the referee."""

    def __init__(self, file: CampaignFile, game: Game[S]) -> None:
        self.game, self._ledger = game, Ledger(file, game)

    @property
    def path(self) -> Path | None:
        return self.file.path

    @property
    def file(self) -> CampaignFile:
        return self._ledger.file

    @property
    def state(self) -> S:
        return self._ledger.state

    @property
    def revision(self) -> int:
        return self._ledger.position.revision

    @property
    def open_actions(self) -> Mapping[int, OpenAction]:
        return self._ledger.open_actions

    @property
    def habits(self) -> Habits:
        return prompts.without_strays(self._ledger.habits, self.game.choices)

    @property
    def seats(self) -> Seats:
        return self._ledger.seats

    @property
    def uploads(self) -> Uploads:
        return self._ledger.uploads

    def may_see(self, seat: Seat | None, picture: str) -> bool:
        return carries(self.state, self.state_for(seat), seat.id if seat else None, picture)

    def state_before(self, action: Action) -> S:
        with self.file.reading():
            return self._ledger.action_log.state_at(action.parent)

    def state_for(self, seat: Seat | None, scene: str = "") -> S:
        """With that `scene` in hand, or else the one where the seat's figures are."""
        return self._ledger.seen_by(seat.figures if seat else None, scene)

    def revision_for(self, seat: Seat | None) -> int:
        if seat is None:
            return self.revision
        with self.file.reading():
            private = self._ledger.action_log.private_rows(seat.id, self.revision)
        return self._ledger.position.shown + private

    def save_as(self, path: Path) -> None:
        self.file.save_as(path)

    def as_json(self) -> bytes:
        """Everything but the seats' tokens."""
        with self.file.reading():
            return archive.dump(self.file, self._ledger.unused_pictures())

    def back_up(self, now: datetime) -> backups.Backup:
        self.drop_unused_pictures()
        return backups.back_up(self.file, self.revision, now)

    def drop_unused_pictures(self) -> None:
        with suppress(StorageError):  # a file that cannot be written needs its backup all the more
            if unused := self._ledger.unused_pictures():
                self.uploads.remove(unused)

    def moments(self, before: int, count: int) -> list[tuple[Action, str]]:
        """Actions with their times, the latest first, whether in force or undone."""
        with self.file.reading():
            found = moments.moments(self.file, before, count)
            return [(self._ledger.action_log.action(revision), at) for revision, at in found]

    def save_moment(self, revision: int, path: Path) -> None:
        moments.save_moment(self.file, revision, path)

    def open_with(self, facts: Sequence[Fact[GameState]]) -> None:
        """Found a campaign whose file is still empty. A trigger that is due asks first."""
        table = SeededTable(0, state := self.game.state())
        for fact in facts:
            table.record(fact)
        hold_the_due(table, state)
        self._ledger.commit(None, (), table.facts, Stamp())

    def close(self) -> None:
        self.file.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        self.close()

    def history(self, limit: int, seat: Seat | None = None) -> list[Action]:
        """The last actions in force, oldest first; or the last that a seat perceived."""
        with self.file.reading():
            head = self._ledger.position.head
            return (
                self._ledger.action_log.history(head, limit, seat.id if seat else None)
                if limit
                else []
            )

    def going_back(self, limit: int, seat: Seat | None = None) -> Iterator[Action]:
        """The actions of `history`, latest first, and read only as they are wanted."""
        head = self._ledger.position.head
        while head and limit > 0:
            with self.file.reading():
                stretch = self._ledger.action_log.history(
                    head, min(limit, _STRETCH), seat.id if seat else None
                )
            yield from reversed(stretch)
            head, limit = stretch[0].parent if stretch else 0, limit - _STRETCH

    def next_undo(self, seat: Seat | None = None) -> Action | None:
        """A player undoes only their own, and only if it showed no dice and no new ground."""
        [action] = self.history(1, seat)
        if seat and (action.author != seat.author or (action.heard and action.heard.final)):
            return None
        return action if action.parent else None

    def next_redo(self) -> Action | None:
        with self.file.reading():
            undone = self._ledger.undone
            return self._ledger.action_log.action(undone[-1]) if undone else None

    def facts_so_far(self, action: OpenAction) -> Sequence[Fact[GameState]]:
        with self.file.reading():
            return self._ledger.action_log.decode(action.facts)
