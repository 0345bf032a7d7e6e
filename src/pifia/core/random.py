"""The table that answers from a seeded generator: virtual dice and simulation."""

from collections.abc import Iterable
from math import floor
from random import Random

from pifia.core.game import GameState
from pifia.core.table import Table


class SeededTable(Table):
    def __init__(
        self,
        seed: Random | int | None = None,
        state: GameState | None = None,
        accept: Iterable[str] = (),
    ) -> None:
        super().__init__(state, accept)
        self._generator = seed if isinstance(seed, Random) else Random(seed)
        self.has_rolled = False

    def hand(self, count: int, sides: int, why: str, by: str = "") -> tuple[int, ...]:
        self.has_rolled = True
        # `random()` is the one method whose sequence Python keeps the same across versions.
        draw = self._generator.random
        if count == 2:
            return floor(draw() * sides) + 1, floor(draw() * sides) + 1
        faces = []
        for _ in range(count):
            faces.append(floor(draw() * sides) + 1)
        return tuple(faces)
