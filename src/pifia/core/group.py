"""The people round the table: who sent a command, and who may be told something."""

from collections.abc import Callable, Iterable, Mapping
from types import MappingProxyType

from msgspec import Struct

from pifia.core.errors import BadInput
from pifia.core.text import fold

# The referee's second screen needs no invitation, so it has a number that no seat has.
TV, TV_NAME = 0, "TV"


class Readers(Struct, frozen=True, omit_defaults=True):
    """Some seats, by their ids; or `everyone`, now and later, except for those seats."""

    seats: tuple[int, ...] = ()
    everyone: bool = False

    def __contains__(self, seat: int) -> bool:
        return (seat in self.seats) != self.everyone

    def __or__(self, other: "Readers") -> "Readers":
        return self._joined(other, lambda one, two: one or two)

    def __sub__(self, other: "Readers") -> "Readers":
        return self._joined(other, lambda one, two: one and not two)

    def _joined(self, other: "Readers", keeps: Callable[[bool, bool], bool]) -> "Readers":
        everyone = keeps(self.everyone, other.everyone)
        named = sorted({*self.seats, *other.seats})
        return Readers(
            tuple(e for e in named if keeps(e in self, e in other) != everyone), everyone
        )


NOBODY, EVERYONE = Readers(), Readers(everyone=True)


class Group(Struct, frozen=True):
    """`seats` are names by id. With no `sender`, the command is the referee's.

    `recap` gives a title for this evening, and words what the players have heard in it.
    """

    seats: Mapping[int, str] = MappingProxyType({TV: TV_NAME})
    sender: int | None = None
    recap: Callable[[], tuple[str, str]] = lambda: ("1", "")

    def called(self, names: Iterable[str], field: str = "to") -> Readers:
        """Seats that share a name are all meant."""
        found: set[int] = set()
        for name in names:
            fitting = {seat for seat, each in self.seats.items() if fold(each) == fold(name)}
            if not fitting:
                known = self.names(EVERYONE)
                raise BadInput("unknown_seat", name=name, options=known).at(field=field)
            found |= fitting
        return Readers(tuple(sorted(found)))

    def names(self, readers: Readers) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for seat, name in self.seats.items() if seat in readers))
