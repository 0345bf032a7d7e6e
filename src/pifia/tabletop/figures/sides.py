"""The sides that figures are on."""

from collections.abc import Iterable
from typing import Literal, Protocol

from msgspec import Struct

from pifia.board.geometry import Square

HEROES, ENEMIES = "heroes", "enemies"
# Nobody's enemy, and in no fight. Older scripts may have a side of their own called `neutral`.
NEUTRAL = "bystanders"
SIDE_SPELLINGS = dict.fromkeys(("heroes", "heroe", "hero"), HEROES) | dict.fromkeys(
    ("enemies", "enemy", "enemigos", "enemigo"), ENEMIES
)

Presence = Literal["scene", "reserve", "away", "elsewhere"]


class Whereabouts(Struct, frozen=True):
    """How a figure stands in its own scene while another is in hand.

    `links` are the fields by which its game ties it to others there.
    """

    scene: int
    at: Square | None = None
    presence: Presence = "scene"
    links: tuple[tuple[str, ...], ...] = ()


class AnyFigure(Protocol):
    id: int
    name: str
    side: str
    elsewhere: Whereabouts | None
    presence: Presence
    hidden: bool
    unmet: bool
    at: Square | None


def sides_of(figures: Iterable[AnyFigure]) -> list[str]:
    """Heroes, enemies, then the others as they came."""
    named = dict.fromkeys([figure.side for figure in figures])
    return [side for side in {HEROES: None, ENEMIES: None} | named if side in named]
