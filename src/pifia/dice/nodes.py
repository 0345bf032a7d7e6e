"""The parts of a dice expression. Each knows its notation, its bounds and how it is rolled."""

import operator
from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from pifia.core import limits
from pifia.core.table import Table

Comparison = Literal[">=", "<="]
Keeping = Literal["kh", "kl", "dh", "dl"]
Operator = Literal["+", "-", "*", "/", ">=", "<="]

OPERATIONS: dict[Operator, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
    ">=": lambda left, right: int(left >= right),
    "<=": lambda left, right: int(left <= right),
}


class Pool(Struct, frozen=True, omit_defaults=True):
    """One handful as it fell. It has no `faces` if a person gave only its `value`.

    `discarded` are those of its faces that were rerolled, dropped or not counted.
    """

    sides: int
    value: int
    faces: tuple[int, ...] = ()
    discarded: tuple[int, ...] = ()


class Number(Struct, frozen=True):
    value: int

    def __str__(self) -> str:
        return str(self.value)

    def bounds(self) -> tuple[int, int]:
        return self.value, self.value

    def roll(self, table: Table, why: str, by: str, pools: list[Pool]) -> int:
        return self.value


class Dice(Struct, frozen=True):
    """Its modifiers act in this order: reroll, explode, keep, count.

    A die that explodes is still one die, worth all its faces. With `rerolling`, the faces above or
    below `reroll` are rerolled too.
    """

    count: int
    sides: int
    reroll: int = 0
    rerolls: int = 0
    explodes: bool = False
    keeping: Keeping | None = None
    how_many: int = 0
    counting: Comparison | None = None
    target: int = 0
    rerolling: Comparison | None = None

    def __str__(self) -> str:
        how = "ro" if self.rerolls == 1 else "rr"
        reroll = f"{how}{self.rerolling or ''}{self.reroll}" if self.rerolls else ""
        keeping = f"{self.keeping}{self.how_many}" if self.keeping else ""
        counting = f"cs{self.counting}{self.target}" if self.counting else ""
        modifiers = f"{reroll}{'!' * self.explodes}{keeping}"
        # A plain `1d66` is tens and units.
        zero = "0" if (self.count, self.sides, modifiers) == (1, 66, "") else ""
        return f"{self.count}d{zero}{self.sides}{modifiers}{counting}"

    @property
    def rerolled(self) -> range:
        """The faces that are thrown again."""
        lowest = 1 if self.rerolling == "<=" else self.reroll
        return range(lowest, (self.sides if self.rerolling == ">=" else self.reroll) + 1)

    @property
    def kept(self) -> int:
        return self.how_many if self.keeping in ("kh", "kl") else self.count - self.how_many

    @property
    def keeps_highest(self) -> bool:
        return self.keeping in ("kh", "dl")

    def worth(self, die: int) -> int:
        """What a kept die adds to the total."""
        return OPERATIONS[self.counting](die, self.target) if self.counting else die

    def bounds(self) -> tuple[int, int]:
        highest = self.sides * (1 + limits.DIE_REPEATS * self.explodes)
        least, greatest = sorted(
            (self.worth(1 if self.sides > 1 else highest), self.worth(highest))
        )
        return self.kept * least, self.kept * greatest

    def roll(self, table: Table, why: str, by: str, pools: list[Pool]) -> int:
        if self.rerolls or self.explodes:
            pool = self._throw_again(table, why, by)
        elif not (self.keeping or self.counting):
            pool = Pool(self.sides, *table.total(self.count, self.sides, why, by))
        elif (self.keeping, self.counting, self.sides) == (None, ">=", 6):
            hits, faces = table.hits(self.count, self.target, why, by)
            pool = Pool(6, hits, faces, tuple([each for each in faces if not self.worth(each)]))
        else:
            faces = table.hand(self.count, self.sides, why, by)
            value, left_out = self._score(sorted(faces))
            pool = Pool(self.sides, value, faces, tuple(left_out))
        pools.append(pool)
        return pool.value

    def _score(self, ascending: list[int]) -> tuple[int, list[int]]:
        """The dice's value, and those that add nothing to it."""
        if self.keeps_highest:
            cut = self.count - self.kept
            kept, left_out = ascending[cut:], ascending[:cut]
        else:
            cut = self.kept
            kept, left_out = ascending[:cut], ascending[cut:]
        if not self.counting:
            return sum(kept), left_out
        failed = [die for die in kept if not self.worth(die)]
        return len(kept) - len(failed), left_out + failed

    def _throw_again(self, table: Table, why: str, by: str) -> Pool:
        dice = list(table.hand(self.count, self.sides, why, by))
        faces, rerolled = list(dice), self.rerolled
        discarded: list[int] = []
        for _ in range(self.rerolls):
            if not (thrown_again := [die for die in dice if die in rerolled]):
                break
            hand = table.hand(len(thrown_again), self.sides, why, by)
            dice = [die for die in dice if die not in rerolled] + list(hand)
            faces += hand
            discarded += thrown_again
        for times in range(1, 1 + limits.DIE_REPEATS * self.explodes):
            full = times * self.sides
            if not (again := dice.count(full)):
                break
            hand = table.hand(again, self.sides, why, by)
            dice = [die for die in dice if die != full] + [full + face for face in hand]
            faces += hand
        value, left_out = self._score(sorted(dice))
        for die in left_out:
            explosions, last = divmod(die - 1, self.sides)
            discarded += [self.sides] * explosions + [last + 1]
        return Pool(self.sides, value, tuple(faces), tuple(discarded))


class Parenthesised(Struct, frozen=True):
    """Parentheses."""

    inner: "Node"

    def __str__(self) -> str:
        return f"({self.inner})"

    def bounds(self) -> tuple[int, int]:
        return self.inner.bounds()

    def roll(self, table: Table, why: str, by: str, pools: list[Pool]) -> int:
        return self.inner.roll(table, why, by, pools)


class Negated(Struct, frozen=True):
    inner: "Node"

    def __str__(self) -> str:
        return f"-{self.inner}"

    def bounds(self) -> tuple[int, int]:
        least, greatest = self.inner.bounds()
        return -greatest, -least

    def roll(self, table: Table, why: str, by: str, pools: list[Pool]) -> int:
        return -self.inner.roll(table, why, by, pools)


class Operation(Struct, frozen=True):
    left: "Node"
    operator: Operator
    right: "Node"
    least: int
    greatest: int

    @classmethod
    def of(cls, left: "Node", operator: Operator, right: "Node") -> "Operation":
        """Every operator is monotonic in each operand, so its extremes lie at theirs."""
        corners = [OPERATIONS[operator](a, b) for a in left.bounds() for b in right.bounds()]
        return cls(left, operator, right, min(corners), max(corners))

    def __str__(self) -> str:
        # Called directly, a chain of 250 sums stays within Python's recursion limit.
        return self.left.__str__() + self.operator + self.right.__str__()

    def bounds(self) -> tuple[int, int]:
        return self.least, self.greatest

    def roll(self, table: Table, why: str, by: str, pools: list[Pool]) -> int:
        left = self.left.roll(table, why, by, pools)
        return OPERATIONS[self.operator](left, self.right.roll(table, why, by, pools))


Node = Number | Dice | Parenthesised | Negated | Operation
