"""The players' seats. They live outside the journal, so that undo never unseats anyone."""

import hashlib
import secrets
from collections.abc import Mapping
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from pifia.campaign.file import CampaignFile
from pifia.core import limits
from pifia.core.errors import BadInput
from pifia.core.text import Name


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
        rows = self._file.db.execute("SELECT id, token_hash, seat FROM seats ORDER BY id")
        self._by_hash = {
            token_hash: replace(msgspec.json.decode(seat, type=Seat), id=number)
            for number, token_hash, seat in rows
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
        row = (seat.id or None, digest(token), _json(seat))
        self._write("INSERT OR REPLACE INTO seats VALUES (?, ?, ?)", row)
        return token

    def change(self, seat: Seat) -> None:
        self._write("UPDATE seats SET seat = ? WHERE id = ?", (_json(seat), seat.id))

    def revoke(self, seat: Seat) -> None:
        self._write("DELETE FROM seats WHERE id = ?", (seat.id,))

    def follow(self, names: Mapping[str, str]) -> None:
        """Keep each seat with its renamed figures. Part of the transaction that renames them."""
        for seat in self.all():
            moved = replace(seat, figures=tuple(names.get(each, each) for each in seat.figures))
            self._file.db.execute("UPDATE seats SET seat = ? WHERE id = ?", (_json(moved), seat.id))

    def _write(self, statement: str, row: tuple[object, ...]) -> None:
        with self._file.transaction() as db:
            db.execute(statement, row)
        self.reload()


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()


def _json(seat: Seat) -> str:
    return msgspec.json.encode(seat).decode()
