"""Directions and distances between figures that cover one square or 2×2."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Literal, NamedTuple

Square = tuple[int, int]
Facing = Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"]

FACINGS: tuple[Facing, ...] = ("n", "ne", "e", "se", "s", "sw", "w", "nw")
STEPS: dict[Facing, Square] = {
    "n": (0, -1),
    "ne": (1, -1),
    "e": (1, 0),
    "se": (1, 1),
    "s": (0, 1),
    "sw": (-1, 1),
    "w": (-1, 0),
    "nw": (-1, -1),
}
_FACING_OF = {step: facing for facing, step in STEPS.items()}


class Place(NamedTuple):
    """Where a figure stands: its top left square, and how many squares a side it covers."""

    x: int
    y: int
    side: int = 1

    @property
    def at(self) -> Square:
        return self.x, self.y

    def squares(self) -> list[Square]:
        if self.side == 1:
            return [self[:2]]
        return [(self.x + dx, self.y + dy) for dy in range(self.side) for dx in range(self.side)]

    def toward(self, facing: Facing) -> "Place":
        dx, dy = STEPS[facing]
        return Place(self.x + dx, self.y + dy, self.side)

    def ring(self) -> Iterator[Square]:
        """The squares that touch it."""
        for y in range(self.y - 1, self.y + self.side + 1):
            for x in range(self.x - 1, self.x + self.side + 1):
                if distance(self, Place(x, y)) == 1:
                    yield x, y


def gap(a: Place, b: Place) -> Square:
    """From `a` to `b`, between their nearest squares."""
    dx, dy = b.x - a.x, b.y - a.y
    if a.side == b.side == 1:
        return dx, dy
    return (
        max(0, dx - a.side + 1) + min(0, dx + b.side - 1),
        max(0, dy - a.side + 1) + min(0, dy + b.side - 1),
    )


def distance(a: Place, b: Place) -> int:
    """In steps; a diagonal is one."""
    (x, y, side), (to_x, to_y, to_side) = a, b
    dx, dy = (to_x - x, to_y - y) if side == to_side == 1 else gap(a, b)
    dx, dy = abs(dx), abs(dy)
    return dx if dx > dy else dy


def direction(a: Place, b: Place) -> Facing | None:
    """The side or corner of `a` that `b` touches; at a distance, the nearest of the eight."""
    return bearing(b.x - a.x, b.y - a.y, a.side, b.side)


@lru_cache(maxsize=4096)
def bearing(x: int, y: int, from_side: int, to_side: int) -> Facing | None:
    """The `direction` of a place whose top left square is that far across and down."""
    dx, dy = gap(Place(0, 0, from_side), Place(x, y, to_side))
    if max(abs(dx), abs(dy)) > 1:
        dx, dy = 2 * x + to_side - from_side, 2 * y + to_side - from_side
    # Within 22.5° of an axis means |minor| < (√2 − 1)·|major|, here in whole numbers.
    both = (abs(dx) + abs(dy)) ** 2
    return _FACING_OF.get(
        (0 if both < 2 * dy * dy else _sign(dx), 0 if both < 2 * dx * dx else _sign(dy))
    )


@cache
def eighths_apart(a: Facing, b: Facing) -> int:
    """0 for the same facing, 4 for opposite ones."""
    turn = (FACINGS.index(a) - FACINGS.index(b)) % 8
    return min(turn, 8 - turn)


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
