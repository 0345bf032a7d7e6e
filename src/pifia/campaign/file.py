"""One SQLite file a campaign, whole when copied alone."""

import copy
import re
import secrets
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path, PurePath

import msgspec
from filelock import BaseFileLock, FileLock, Timeout

from pifia.campaign import checksums, schema
from pifia.core.errors import BadInput, PifiaError, StorageError

DRAFT = re.compile(r"\.[0-9a-f]{16}\.tmp")
_MISFITS = (ValueError, LookupError, TypeError)
# Another program's lock, a loose cable or a full disk says nothing against the file.
_PASSING = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_FULL)


class CampaignFile:
    """An open campaign file, locked against other writers. With no path it lives in memory."""

    def __init__(
        self, path: Path | None, db: sqlite3.Connection, lock: BaseFileLock | None
    ) -> None:
        self.path, self.db, self._lock = path, db, lock
        self._identity = path and _identity(path)
        self._damage: StorageError | None = None
        self._failed = False

    @classmethod
    def blank(cls, version: int) -> "CampaignFile":
        """In memory, with the empty tables of that format."""
        file = cls(None, _connect(":memory:"), None)
        with file.transaction() as db:
            schema.advance(db, version)
        return file

    @classmethod
    def in_memory(cls, game: str) -> "CampaignFile":
        file = cls.blank(schema.FORMAT)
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
            return cls(path, _connect_if_whole(path), lock)
        except BaseException:
            lock.release()
            raise

    @classmethod
    def copy_of(cls, path: Path) -> "CampaignFile":
        """The file as it stands, in memory. It takes no lock, so a server may have it open."""
        _check_header(path)
        with readable(path), ExitStack() as unless_whole:
            twin = unless_whole.enter_context(closing(_connect(":memory:")))
            # The server cannot commit while the file is read, so it is the copy that is checked.
            with closing(_connect(_address(path.resolve()))) as db:
                db.backup(twin)
            _check_structure(twin)
            unless_whole.pop_all()
        return cls(path, twin, None)

    @property
    def on_disk(self) -> bool:
        """A copy in memory has its original's path too."""
        return self._lock is not None and self._lock.is_locked

    def save_as(self, path: Path, edit: Callable[[sqlite3.Connection], None] | None = None) -> None:
        """Write a new file, all at once, and never over one that exists."""
        draft = path.with_name(f".{secrets.token_hex(8)}.tmp")
        try:
            if path.exists():
                raise FileExistsError
            draft.touch(exist_ok=False)
            with closing(_connect(_address(draft.resolve()))) as db:
                self.db.backup(db)
                if edit:
                    edit(db)
            # Claiming the name first fails if it is taken; a rename alone would not.
            path.touch(exist_ok=False)
            draft.replace(path)
        except FileExistsError:
            raise BadInput("file_exists").at(file=str(path)) from None
        except (OSError, sqlite3.Error) as error:
            reason = getattr(error, "strerror", error)
            raise StorageError("cannot_write", reason=reason).at(file=str(path)) from None
        finally:
            with suppress(OSError):
                draft.unlink()

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Once any part of the file is found damaged, it is never written to again."""
        try:
            with readable(self.path):
                yield
        except StorageError as error:
            if error.code == "damaged_campaign":
                self._damage = copy.copy(error)
            raise

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """On disk when the block ends, or not at all."""
        if self._damage:
            raise copy.copy(self._damage)  # whoever catches an error may alter it
        try:
            self._begin()
            try:
                yield self.db
                self.db.execute("COMMIT")
            finally:
                if self.db.in_transaction:
                    self.db.execute("ROLLBACK")
        except sqlite3.Error as error:
            if _code_of(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                self._damage = StorageError("damaged_campaign", reason=str(error))
                raise copy.copy(self._damage) from None
            self._failed = True
            raise StorageError("cannot_write", reason=str(error)) from None

    def _begin(self) -> None:
        # A connection made while the file was read-only stays so, even once that is mended.
        if self._failed and self.on_disk and self.path and _identity(self.path) == self._identity:
            stale, self.db = self.db, _connect(_address(self.path.resolve()))
            stale.close()
            self._failed = False
        self.db.execute("BEGIN IMMEDIATE")

    def get(self, key: str) -> str | None:
        row = self.db.execute("SELECT value FROM meta WHERE key = ?", (key,)).fetchone()
        return str(row[0]) if row else None

    def set(self, key: str, value: str) -> None:
        self.replace("meta", key=key, value=value)

    def insert(self, table: str, **row: object) -> None:
        self._write("INSERT", table, row)

    def replace(self, table: str, **row: object) -> None:
        self._write("REPLACE", table, row)

    def _write(self, verb: str, table: str, row: dict[str, object]) -> None:
        names, marks = ", ".join(row), ", ".join("?" * len(row))
        done = self.db.execute(f"{verb} INTO {table} ({names}) VALUES ({marks})", [*row.values()])
        checksums.seal(self.db, table, done.lastrowid)

    def close(self) -> None:
        self.db.close()
        if self._lock and self._lock.is_locked:
            with suppress(OSError):
                Path(self._lock.lock_file).unlink()
            self._lock.release()


def cover(path: Path) -> dict[str, str]:
    """A campaign's game and title, read without opening it."""
    _check_header(path)
    with readable(path), closing(_connect(_address(path.resolve()))) as db:
        return dict(db.execute("SELECT key, value FROM meta WHERE key IN ('game', 'title')"))


@contextmanager
def readable(path: Path | None) -> Iterator[None]:
    """Whatever goes wrong while reading a campaign is damage to its file, unless it may pass."""
    try:
        yield
    except StorageError:
        raise
    except (PifiaError, sqlite3.Error, msgspec.MsgspecError, *_MISFITS) as error:
        # An error of Pifia's own is here a stored value that fails its checks.
        reason = error.code if isinstance(error, PifiaError) else str(error)
        passing = _code_of(error) in _PASSING or isinstance(error, sqlite3.ProgrammingError)
        code = "cannot_read" if passing else "damaged_campaign"
        raise StorageError(code, reason=reason).at(file=str(path)) from None


def _code_of(error: Exception) -> int:
    """SQLite's, without its detail. Using a closed file is a ProgrammingError, which has none."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _address(path: PurePath) -> str:
    """Of a file that exists. SQLite takes no host, so a Windows share's goes in the path."""
    uri = path.as_uri()
    return (uri if uri.startswith("file:///") else uri.replace("//", "////", 1)) + "?mode=rw"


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


def _connect_if_whole(path: Path) -> sqlite3.Connection:
    with readable(path), ExitStack() as unless_whole:
        db = unless_whole.enter_context(closing(_connect(_address(path.resolve()))))
        _check_structure(db)
        unless_whole.pop_all()
    return db


def _check_structure(db: sqlite3.Connection) -> None:
    [verdict] = db.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise ValueError(verdict.splitlines()[-1])


def _identity(path: Path) -> int | None:
    try:
        return path.stat().st_ino
    except OSError:
        return None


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
        or int.from_bytes(header[68:72]) != schema.APPLICATION_ID
    ):
        raise BadInput("not_a_campaign").at(file=str(path))
    if (version := int.from_bytes(header[60:64])) > schema.FORMAT:
        raise BadInput("newer_campaign", found=version, known=schema.FORMAT).at(file=str(path))
