"""A dice expression as it was read, and what rolling it gives."""

from fractions import Fraction

from msgspec import Struct

from pifia.core.table import Table
from pifia.dice.nodes import Node, Pool
from pifia.dice.odds import distribution


class Rolled(Struct, frozen=True):
    total: int
    pools: tuple[Pool, ...]

    @property
    def faces(self) -> tuple[int, ...]:
        """Every face that is known, in the order thrown."""
        return tuple([face for pool in self.pools for face in pool.faces])


class Expression(Struct, frozen=True):
    """`text` is its standard spelling, without the label; `dice` is how many it throws at first."""

    root: Node
    text: str
    label: str
    dice: int

    def __str__(self) -> str:
        return self.text

    def __hash__(self) -> int:
        return hash(self.text)

    @property
    def least(self) -> int:
        return self.root.bounds()[0]

    @property
    def greatest(self) -> int:
        return self.root.bounds()[1]

    def roll(self, table: Table, why: str, by: str = "") -> Rolled:
        pools: list[Pool] = []
        return Rolled(self.root.roll(table, why, by, pools), tuple(pools))

    def distribution(self) -> dict[int, Fraction]:
        """The exact chance of each total, lowest first. Bad input if it is too much work."""
        return distribution(self.root)
