"""Rooms and triggers, as a scene keeps them. The players' copy of a scene has neither."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from pifia.board.geometry import Square
from pifia.core import limits
from pifia.core.game import PictureId
from pifia.core.text import Label, Name

Status = Literal["armed", "due", "asking", "refused", "fired", "dismissed"]
WAITING: tuple[Status, ...] = ("due", "asking", "refused")


class RoomMonsters(Struct, frozen=True, omit_defaults=True):
    """Creatures of the bestiary or of the homebrew, by name. They join when their room is woken."""

    sheet: Name
    count: Annotated[int, Meta(ge=1, le=limits.FIGURES)] = 1
    side: Name = "enemies"
    at: Square | None = None


class Room(Struct, frozen=True, omit_defaults=True):
    """`at` is its top left square and `to` its bottom right one. Off a map it has neither.

    `treasure` is text, or the fields of `add_spoils`. `entered` counts the scene's rooms in the
    order in which a hero first came in, and `page` is the one on which its text was shown. No
    wandering monster comes into one that is `safe`.
    """

    number: int
    name: str
    at: Square | None = None
    to: Square | None = None
    read_aloud: str = ""
    private: str = ""
    treasure: str | dict[str, Any] = ""
    monsters: tuple[RoomMonsters, ...] = ()
    entered: int = 0
    page: str = ""
    woken: bool = False
    looted: bool = False
    safe: bool = False

    def holds(self, square: Square | None) -> bool:
        if not (square and self.at and self.to):
            return False
        return self.at[0] <= square[0] <= self.to[0] and self.at[1] <= square[1] <= self.to[1]

    def squares(self) -> Iterator[Square]:
        if self.at and self.to:
            for y in range(self.at[1], self.to[1] + 1):
                yield from ((x, y) for x in range(self.at[0], self.to[0] + 1))


class TriggerCondition(Struct, frozen=True, omit_defaults=True):
    """One of the first four. A `room` narrows a `round` to a fight in that room.

    `opens` is a door's square, or the ends of one that is a segment.
    """

    round: Annotated[int, Meta(ge=1, le=limits.FIGHT_ROUNDS)] | None = None
    enters: Label = ""
    out: Label = ""
    opens: Annotated[tuple[int, ...], Meta(max_length=4)] = ()
    room: Label = ""


class Problem(Struct, frozen=True):
    """Why the command in that `step` of a trigger was refused."""

    code: str
    details: dict[str, Any]
    step: int | None = None


class Trigger(Struct, frozen=True, omit_defaults=True):
    """A `due` one is about to fire, and an `asking` or `refused` one waits for the referee.

    `then` holds its commands as they were written, and `pictures` those that they carry. `figure`
    is the id of the one that it watches, and `by` that of the one that set it off.
    """

    name: str
    when: TriggerCondition
    then: tuple[dict[str, Any], ...]
    ask: bool = False
    pictures: tuple[PictureId, ...] = ()
    figure: int = 0
    status: Status = "armed"
    by: int = 0
    problem: Problem | None = None
