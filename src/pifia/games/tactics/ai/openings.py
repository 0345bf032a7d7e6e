"""How the fights of one simulation have begun.

They all start from one state, so the same facts lead to the same position, where the policy gives
the same orders and a command that rolls no dice has the same facts. Neither is worked out twice.
"""

from typing import Any

from pifia.core.game import Fact
from pifia.games.tactics.ai.policy.orders import Order

Facts = tuple[Fact[Any], ...]

_POSITIONS_KEPT = 1_500


class Position:
    """`orders` has each figure's, with the policy's memory after it.

    `certain` are the facts of the command that is played from here, if it rolls no dice.
    """

    __slots__ = ("after", "certain", "orders")

    def __init__(self) -> None:
        self.orders: dict[str, tuple[Order | None, object]] = {}
        self.certain: tuple[Facts, Position] | None = None
        self.after: dict[Facts, Position] = {}


class Openings:
    def __init__(self) -> None:
        self.start, self._kept = Position(), 0

    def follow(self, position: Position, facts: Facts, *, certain: bool) -> Position | None:
        """None leaves the openings. A way that the dice took is followed from its second time."""
        if not certain and (known := position.after.get(facts)):
            return known
        if self._kept >= _POSITIONS_KEPT:
            return None
        self._kept += 1
        if certain:
            position.certain = facts, Position()
            return position.certain[1]
        position.after[facts] = Position()
        return None
