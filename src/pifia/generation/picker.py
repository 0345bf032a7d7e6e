"""The generator's dice. Each part of a dungeon has its own, so it can change alone."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

from pifia.core.random import SeededTable

T = TypeVar("T")


class Picker(SeededTable):
    """It asks only for dice, whose faces are the same in every version of Python."""

    def __init__(self, *seed: object) -> None:
        super().__init__(Random(":".join(map(str, seed))))

    def between(self, least: int, most: int) -> int:
        return least - 1 + self.die(most - least + 1, "")

    def percent(self, chance: int) -> bool:
        return self.die(100, "") <= chance

    def one(self, among: Sequence[T]) -> T:
        return self.pick(among, "")

    def shuffled(self, things: Iterable[T]) -> list[T]:
        return sorted(things, key=lambda _: self.die(1_000_000, ""))
