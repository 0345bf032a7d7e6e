"""What a policy says: one command and why, and its answers to the choices that rules offer."""

from typing import Any, Literal, Protocol

from msgspec import Struct

from pifia.board.paths import Step
from pifia.core.game import Command
from pifia.games.tactics.model.state import Figure, State

Why = Literal[
    "strike",
    "finish",
    "flank",
    "pit",
    "wall",
    "close_in",
    "to_flank",
    "to_pit",
    "to_wall",
    "shoot",
    "take_aim",
    "harm",
    "hinder",
    "help",
    "heal",
    "restore",
    "get_in_range",
    "draw",
    "pick_up",
    "disengage",
    "stand",
    "climb",
    "advance",
    "wait_for",
    "fall_back",
    "give_way",
    "open",
    "unlock",
    "track",
    "pursue",
    "patrol",
    "search",
]


class Order(Struct, frozen=True):
    """`target` and `thing` are what the reason speaks of; `chance` is of the attempt working."""

    command: Command[State]
    why: Why
    target: str = ""
    thing: str = ""
    chance: float = 0.0
    path: list[Step] | None = None  # of a plain move, as the rule of movement finds it


class Policy(Protocol):
    """Its orders depend only on the state and on its `memory`, which is never changed in place."""

    memory: Any

    def begin_fight(self) -> None:
        """Forget whatever was learnt in another."""

    def marching_order(self, state: State, side: str) -> list[Figure]:
        """The side's figures, in the order in which they act."""

    def order(self, state: State, figure: Figure) -> Order | None:
        """The figure's next command, or None when it has done for this turn."""

    def takes(self, figure: Figure, choice: str, why: str, notable: bool) -> bool:
        """Its answer to an offer, as `Table.offer` puts it. It takes none that is not `notable`."""
