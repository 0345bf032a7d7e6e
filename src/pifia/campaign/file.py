"""One SQLite file a campaign, whole when copied alone."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import msgspec
from filelock import BaseFileLock, FileLock, Timeout

from pifia.core.errors import BadInput, StorageError

FORMAT = 1
APPLICATION_ID = int.from_bytes(b"Pifi")

_SCHEMA = (
    "CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
    """CREATE TABLE journal (
        revision INTEGER PRIMARY KEY,
        kind TEXT NOT NULL,
        head INTEGER NOT NULL,
        shown INTEGER NOT NULL,
        command_id TEXT UNIQUE,
        author TEXT NOT NULL,
        at TEXT NOT NULL,
        parent INTEGER,
        depth INTEGER,
        command TEXT,
        tape TEXT,
        facts TEXT,
        heard TEXT
    )""",
    """CREATE TABLE seats (
        id INTEGER PRIMARY KEY AUTOINCREMENT, token_hash TEXT NOT NULL, seat TEXT NOT NULL
    )""",
    "CREATE TABLE pictures (digest TEXT PRIMARY KEY, data BLOB NOT NULL)",
    "CREATE TABLE open_actions (number INTEGER PRIMARY KEY, action TEXT NOT NULL)",
    """CREATE TABLE snapshots (
        revision INTEGER PRIMARY KEY, shape TEXT NOT NULL, state TEXT NOT NULL
    )""",
)


class CampaignFile:
    """An open campaign file, locked against other writers. With no path it lives in memory."""

    def __init__(
        self, path: Path | None, db: sqlite3.Connection, lock: BaseFileLock | None
    ) -> None:
        self.path, self.db, self._lock = path, db, lock

    @classmethod
    def in_memory(cls, game: str) -> "CampaignFile":
        file = cls(None, _connect(":memory:"), None)
        with file.transaction() as db:
            for statement in _SCHEMA:
                db.execute(statement)
            db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            db.execute(f"PRAGMA user_version = {FORMAT}")
            file.set("game", game)
        return file

    @classmethod
    def open(cls, path: Path) -> "CampaignFile":
        _check_header(path)
        resolved = path.resolve()
        lock = FileLock(resolved.with_name(resolved.name + ".lock"), thread_local=False)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            raise BadInput("campaign_in_use").at(file=str(path)) from None
        except OSError as error:
            raise StorageError("cannot_write", reason=error.strerror).at(file=str(path)) from None
        try:
            with readable(path):
                return cls(path, _connect(resolved.as_uri() + "?mode=rw"), lock)
        except BaseException:
            lock.release()
            raise

    @classmethod
    def copy_of(cls, path: Path) -> "CampaignFile":
        """The file as it stands, in memory. It takes no lock, so a server may have it open."""
        _check_header(path)
        copy = _connect(":memory:")
        with readable(path), closing(_connect(path.resolve().as_uri() + "?mode=rw")) as db:
            db.backup(copy)
        return cls(path, copy, None)

    def save_as(self, path: Path) -> None:
        """Write a new file, all at once, and never over one that exists."""
        try:
            with path.open("xb") as out:
                try:
                    out.write(self.db.serialize())
                    out.flush()
                    os.fsync(out.fileno())
                except OSError:
                    out.close()
                    path.unlink()
                    raise
        except FileExistsError:
            raise BadInput("file_exists").at(file=str(path)) from None
        except OSError as error:
            raise StorageError("cannot_write", reason=error.strerror).at(file=str(path)) from None

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """On disk when the block ends, or not at all."""
        try:
            self.db.execute("BEGIN IMMEDIATE")
            try:
                yield self.db
                self.db.execute("COMMIT")
            finally:
                if self.db.in_transaction:
                    self.db.execute("ROLLBACK")
        except sqlite3.Error as error:
            raise StorageError("cannot_write", reason=str(error)) from None

    def get(self, key: str) -> str | None:
        row = self.db.execute("SELECT value FROM meta WHERE key = ?", (key,)).fetchone()
        return str(row[0]) if row else None

    def set(self, key: str, value: str) -> None:
        self.db.execute("INSERT OR REPLACE INTO meta VALUES (?, ?)", (key, value))

    def close(self) -> None:
        self.db.close()
        if self._lock:
            self._lock.release()


def cover(path: Path) -> dict[str, str]:
    """A campaign's game and title, read without opening it."""
    _check_header(path)
    with readable(path), closing(_connect(path.resolve().as_uri() + "?mode=rw")) as db:
        return dict(db.execute("SELECT key, value FROM meta WHERE key IN ('game', 'title')"))


@contextmanager
def readable(path: Path | None) -> Iterator[None]:
    """Whatever goes wrong while reading a campaign is told as damage to its file."""
    try:
        yield
    except (sqlite3.Error, msgspec.MsgspecError, ValueError, LookupError, TypeError) as error:
        raise StorageError("damaged_campaign", reason=str(error)).at(file=str(path)) from None


def _connect(uri: str) -> sqlite3.Connection:
    db = sqlite3.connect(uri, uri=True, isolation_level=None, check_same_thread=False)
    # With a write-ahead log, a copy of the open file would lack the latest actions.
    db.execute("PRAGMA journal_mode = DELETE")
    db.execute("PRAGMA synchronous = FULL")
    return db


def is_campaign(path: Path) -> bool:
    try:
        _check_header(path)
    except BadInput as error:
        return error.code == "newer_campaign"
    return True


def _check_header(path: Path) -> None:
    """Read as plain bytes, so that a foreign or newer file is never touched."""
    try:
        with path.open("rb") as file:
            header = file.read(100)
    except FileNotFoundError:
        raise BadInput("no_such_file").at(file=str(path)) from None
    except OSError as error:
        raise BadInput("cannot_read", reason=error.strerror).at(file=str(path)) from None
    if (
        not header.startswith(b"SQLite format 3\0")
        or int.from_bytes(header[68:72]) != APPLICATION_ID
    ):
        raise BadInput("not_a_campaign").at(file=str(path))
    if (version := int.from_bytes(header[60:64])) > FORMAT:
        raise BadInput("newer_campaign", found=version, known=FORMAT).at(file=str(path))
