"""What a screen is told while Pifia has the referee's seat."""

from typing import Literal

from msgspec import Struct

from pifia.tabletop.journal.asking import Wish


class PartyWish(Struct, frozen=True):
    """Something that the party may ask for now."""

    wish: Wish
    who: str = ""


class Find(Struct, frozen=True):
    """A thing among the spoils, and for each of the seat's figures the command that takes it."""

    text: str
    taking: dict[str, dict[str, object]]
    about: str = ""


class Ending(Struct, frozen=True):
    """`done` are the objectives that were met, and `missed` counts the others."""

    outcome: Literal["won", "left", "lost"]
    done: list[str]
    missed: int


class NoReferee(Struct, frozen=True):
    """`host` is the screen that would be the referee's."""

    host: bool
    wishes: list[PartyWish]
    finds: list[Find]
    ending: Ending | None
