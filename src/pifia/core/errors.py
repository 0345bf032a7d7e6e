"""Errors are codes with arguments; `pifia.i18n` puts them into words."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self


class PifiaError(Exception):
    """Something a person can put right. It never reaches them as a traceback."""

    def __init__(self, code: str, /, **details: object) -> None:
        super().__init__(code)
        self.code = code
        self.details = details
        self.file: str | None = None
        self.field: str | None = None
        self.step: int | None = None
        self.game = ""  # whose words tell it, when only the raiser knows

    def at(
        self, *, file: str | None = None, field: str | None = None, step: int | None = None
    ) -> Self:
        """Say where the cause lies. The innermost place given wins."""
        self.file = self.file or file
        self.field = self.field or field
        self.step = self.step or step
        return self

    def __str__(self) -> str:
        return f"{self.code} {self.details}" if self.details else self.code


class BadInput(PifiaError):
    """A file, flag or command that cannot be understood."""


class Refusal(PifiaError):
    """The rules say no. Raised before any die is rolled."""

    overridable = False
    # It comes of a secret that trying gives away, so a seat is told it as it is.
    reveals = False


class Forbidden(Refusal):
    """It is not this player's to do."""


class StorageError(PifiaError):
    """The campaign file could not be read or written."""


@contextmanager
def errors_at(
    *, file: str | None = None, field: str | None = None, step: int | None = None, game: str = ""
) -> Iterator[None]:
    """Says where the cause of any error inside it lies, and in which game."""
    try:
        yield
    except PifiaError as error:
        error.game = game or error.game
        raise error.at(file=file, field=field, step=step) from None


@contextmanager
def errors_within(field: str) -> Iterator[None]:
    """The field that any error inside it names is a part of this one."""
    try:
        yield
    except PifiaError as error:
        error.field = ".".join(filter(None, (field, error.field)))
        raise
