"""The referee's tokens, and where a campaign or a folder is being served.

A second start uses these to open the table that is running. It imports nothing of the server.
"""

import secrets
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import platformdirs
from filelock import FileLock, Timeout

from pifia.storage.seats import digest

REMEMBERED_TOKENS = 20
_SECONDS_TO_START = 60


def _note(served: Path, kind: str) -> Path:
    scope = digest(str(served.resolve()))[:16]
    return platformdirs.user_state_path("pifia", appauthor=False) / kind / scope


class RefereeKeys:
    """Each start makes a new token. The hashes of the last few stay valid for the same campaign
    or folder, so that an open page outlives a restart."""

    def __init__(self, served: Path) -> None:
        self._store = _note(served, "keys")
        self.cookie = f"pifia-{self._store.name}"
        self.token = secrets.token_urlsafe(24)
        hashes = [digest(self.token), *self._stored()][:REMEMBERED_TOKENS]
        self._hashes = set(hashes)
        # Without the store, only this start's link works.
        with suppress(OSError):
            self._store.parent.mkdir(parents=True, exist_ok=True)
            self._store.write_text("\n".join(hashes), "ascii")

    def _stored(self) -> list[str]:
        try:
            return self._store.read_text("ascii").split()
        except (OSError, ValueError):
            return []

    def refresh(self) -> None:
        """Take in the tokens of later starts, which have left the serving to this one."""
        self._hashes.update(self._stored())

    def admits(self, token: str) -> bool:
        return digest(token) in self._hashes


class ServerStart:
    """`running_at` is the URL of the table that was running before this start, if any."""

    def __init__(self) -> None:
        self.running_at: str | None = None
        self._note: Path | None = None
        self._door = ExitStack()

    def publish(self, url: str) -> None:
        """Let later starts find this table."""
        with self._door, suppress(OSError):
            if self._note:
                self._note.write_text(url, "ascii")


@contextmanager
def starting(served: Path) -> Iterator[ServerStart]:
    """One start at a time, so that a double click makes one table. The system frees the locks of
    a process that dies, so a stale note is never believed."""
    start, note = ServerStart(), _note(served, "running")
    with ExitStack() as held, start._door:
        with suppress(OSError):
            note.parent.mkdir(parents=True, exist_ok=True)
            start._door.enter_context(FileLock(f"{note}.door", _SECONDS_TO_START))
            try:
                held.enter_context(FileLock(f"{note}.lock", blocking=False))
                start._note = note
            except Timeout:
                start.running_at = note.read_text("ascii")
        yield start
