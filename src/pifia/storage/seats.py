"""The players' seats. They live outside the action log, so undo never unseats anyone."""

import hashlib
import secrets
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from pifia.core import limits
from pifia.core.errors import BadInput
from pifia.core.text import Name
from pifia.storage.checksums import intact
from pifia.storage.file import CampaignFile


class Seat(Struct, frozen=True):
    """With no figures, a spectator. `grants` are the referee's commands that it may also send."""

    name: Name
    figures: Annotated[tuple[Name, ...], Meta(max_length=limits.FIGURES)] = ()
    grants: tuple[Name, ...] = ()
    id: int = 0

    @property
    def author(self) -> str:
        return f"seat {self.id}"


class Seats:
    """Only a hash of each token is kept, so a link can be shown once and then only replaced."""

    def __init__(self, file: CampaignFile) -> None:
        self._file = file
        self.reload()

    def reload(self) -> None:
        with self._file.reading():
            rows = self._file.db.execute("SELECT * FROM seats ORDER BY id")
            self._by_hash = {
                token_hash: replace(msgspec.json.decode(seat, type=Seat), id=number)
                for number, token_hash, seat in (intact("seats", row) for row in rows)
            }

    def all(self) -> list[Seat]:
        return list(self._by_hash.values())

    def holding(self, token: str) -> Seat | None:
        return self._by_hash.get(digest(token))

    def numbered(self, number: int) -> Seat:
        for seat in self._by_hash.values():
            if seat.id == number:
                return seat
        raise BadInput("no_such_seat")

    def invite(self, seat: Seat) -> str:
        """A new seat, or a new token for the seat with that id. The old token stops working."""
        if not seat.id and len(self._by_hash) >= limits.SEATS:
            raise BadInput("too_many_seats", limit=limits.SEATS)
        token = secrets.token_urlsafe(18)
        with self._changing():
            self._keep(seat, digest(token))
        return token

    def change(self, seat: Seat) -> None:
        with self._changing():
            for token_hash, each in self._by_hash.items():
                if each.id == seat.id:
                    self._keep(seat, token_hash)

    def revoke(self, seat: Seat) -> None:
        with self._changing():
            self._file.db.execute("DELETE FROM seats WHERE id = ?", (seat.id,))

    def follow(self, names: Mapping[str, str]) -> None:
        """Keep each seat with its renamed figures. Part of the transaction that renames them."""
        for token_hash, seat in self._by_hash.items():
            figures = tuple(names.get(each, each) for each in seat.figures)
            self._keep(replace(seat, figures=figures), token_hash)

    def _keep(self, seat: Seat, token_hash: str) -> None:
        text = msgspec.json.encode(seat).decode()
        self._file.replace("seats", id=seat.id or None, token_hash=token_hash, seat=text)

    @contextmanager
    def _changing(self) -> Iterator[None]:
        with self._file.transaction():
            yield
        self.reload()


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()
