"""The manual as the page receives it."""

from typing import Literal

from msgspec import Struct

from pifia.board.geometry import Facing, Square
from pifia.i18n.manual_text import Source
from pifia.i18n.narration import Line
from pifia.i18n.words import Part
from pifia.tabletop.settings import Setting

Point = tuple[float, float]

# In a cell with nothing to say.
NOTHING = "—"


class ManualTable(Struct, frozen=True):
    """A table. One with a `title` is among several, and stays folded until it is wanted.

    `pages` are the keys of the pages that its rows lead to, which are asked for one at a time.
    """

    rows: list[list[str]]
    head: list[str] = []
    title: str = ""
    pages: list[str] = []


class Miniature(Struct, frozen=True):
    """`note` is what the rule says of it. Its `facing` is given only where it matters."""

    name: str
    icon: str
    hero: bool
    at: Square
    facing: Facing | None
    size: str
    footprint: int
    note: str


class Shading(Struct, frozen=True):
    kind: str
    legend: str
    squares: list[Square]


class Arrow(Struct, frozen=True):
    kind: Literal["hold", "push", "clear", "blocked"]
    start: Point
    end: Point


class Diagram(Struct, frozen=True):
    rows: tuple[str, ...]
    miniatures: list[Miniature]
    shadings: list[Shading]
    arrows: list[Arrow]


class SettingControl(Struct, frozen=True):
    """A setting. The command `do` changes it, by its `key`, inside the field `within` if any.

    With no `options`, it is a number.
    """

    key: str
    label: str
    value: Setting
    usual: Setting
    options: list[tuple[Setting, str]]
    do: str
    within: str


class Block(Struct, frozen=True, omit_defaults=True):
    """`played` is an example, as the log would tell it."""

    text: list[Part]
    source: Source | None = None
    items: list[list[Part]] = []
    steps: list[list[Part]] = []
    grids: list[ManualTable] = []
    diagram: Diagram | None = None
    played: list[Line] = []
    ruling: SettingControl | None = None
    numbers: list[SettingControl] = []


class Section(Struct, frozen=True):
    key: str
    title: str
    blocks: list[Block]


class Chapter(Struct, frozen=True):
    title: str
    sections: list[Section]


class Manual(Struct, frozen=True):
    chapters: list[Chapter]
