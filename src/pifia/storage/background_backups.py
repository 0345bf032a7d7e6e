"""A server's backups, copied between the table's actions so that none of them waits for one."""

import sqlite3
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from datetime import datetime
from threading import Condition
from typing import Any

from pifia.core.errors import StorageError
from pifia.storage import backups
from pifia.storage.record import CampaignRecord

# A quarter of a megabyte, which is all that an action may have to wait for.
PAGES_AT_ONCE = 64
# SQLite starts a copy again after a write. Past this many times, the table waits for the rest.
RESTARTS = 30


class BackgroundBackups:
    """Whoever uses the campaign does so inside `paused`, one at a time."""

    def __init__(self, campaign: CampaignRecord[Any]) -> None:
        self._campaign = campaign
        self._thread = ThreadPoolExecutor(1, "backup")
        self._latest: Future[object] | None = None
        # The copying thread holds it whenever it touches the campaign.
        self._using = Condition()
        self._paused = self._awaited = False
        self.failure: StorageError | None = None

    @contextmanager
    def paused(self) -> Iterator[None]:
        self._paused = True
        with self._using:
            pass
        try:
            yield
        finally:
            with self._using:
                self._paused = False
                self._using.notify()

    def start(self, now: datetime) -> None:
        self._campaign.drop_unused_pictures()
        self._latest = self._thread.submit(self._back_up, now)

    def wait(self) -> None:
        """Until every backup that was started is on disk, or has failed."""
        if latest := self._latest:
            with self._using:
                self._awaited = True
                self._using.notify()
            try:
                latest.result()
            finally:
                self._latest, self._awaited = None, False

    def close(self) -> None:
        self.wait()
        self._thread.shutdown()

    def _back_up(self, now: datetime) -> None:
        assert self._campaign.path is not None
        try:
            backups.back_up_by(self._copy, self._campaign.path, now)
        except StorageError as error:
            self.failure = error

    def _give_way(self) -> None:
        self._using.wait_for(lambda: self._awaited or not self._paused)

    def _copy(self, draft: sqlite3.Connection) -> int:
        """The revision that the copy is of."""
        restarts = copied = 0

        def between_steps(status: int, left: int, total: int) -> None:
            nonlocal restarts, copied
            restarts += total - left <= copied
            copied = total - left
            if left and restarts < RESTARTS:
                self._give_way()

        with self._using:
            self._give_way()
            self._campaign.file.db.backup(draft, pages=PAGES_AT_ONCE, progress=between_steps)
            return self._campaign.revision
