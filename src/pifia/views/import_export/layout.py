"""What a printed page holds, all of it already in words. The client only lays it out."""

from msgspec import Struct

from pifia.board.fixtures import Fixtures
from pifia.board.geometry import Square
from pifia.board.picture import Picture
from pifia.board.segments import Segment
from pifia.tabletop.key.model import Trigger
from pifia.tabletop.scenes.scene import Look


class PrintBox(Struct, frozen=True):
    """A number in a frame. Its `ticks` are empty circles, the first `ticked` of them filled."""

    label: str
    value: str
    note: str = ""
    ticks: int = 0
    ticked: int = 0


class PrintBlock(Struct, frozen=True):
    """Boxes, then a table with some `blank` rows to write in, then paragraphs.

    `read_aloud` is set in a frame, and `html` is the journal's own, made from Markdown.
    """

    title: str
    boxes: list[PrintBox] = []
    head: list[str] = []
    rows: list[list[str]] = []
    blank: int = 0
    text: list[str] = []
    wide: bool = False
    read_aloud: str = ""
    html: str = ""
    picture: str = ""
    triggers: tuple[Trigger, ...] = ()


class PrintPin(Struct, frozen=True):
    at: Square
    label: str


class PrintMap(Struct, frozen=True):
    rows: tuple[str, ...]
    segments: tuple[Segment, ...]
    picture: Picture | None
    pins: list[PrintPin]
    fixtures: Fixtures
    look: Look
    scene: str = ""


class PrintPage(Struct, frozen=True):
    """It starts a sheet of paper, and takes more than one if it must."""

    title: str
    subtitle: str
    blocks: list[PrintBlock]
    map: PrintMap | None = None
    picture: str = ""


class Printout(Struct, frozen=True):
    layouts: list[str]
    figures: list[str]
    pages: list[PrintPage]


MOST_TICKS = 30


def pool(label: str, now: int, most: int) -> PrintBox:
    """With a circle for each point, the lost ones filled."""
    ticks = most if most <= MOST_TICKS else 0
    value = str(most) if now == most else f"{now} / {most}"
    return PrintBox(label, value, "", ticks, min(ticks, max(0, most - now)))


def present(*blocks: PrintBlock) -> list[PrintBlock]:
    return [e for e in blocks if e.boxes or e.rows or e.text or e.blank or e.triggers]
