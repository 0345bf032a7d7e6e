"""What every importer gives, and the builder that most of them draw it on."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Annotated, Literal

from msgspec import Meta, Struct

from pifia.board.fixtures import Fixtures, Lock, LockKind
from pifia.board.geometry import Place, Square
from pifia.board.squares import DOORS, Board, Terrain
from pifia.core import limits
from pifia.core.errors import BadInput
from pifia.tabletop.scenes.scene import Marker

Source = Literal["watabou", "donjon", "uvtt", "picture", "text"]
Wording = Callable[[str], str]
Whole = Annotated[int, Meta(ge=-(10**6), le=10**6)]
Real = Annotated[float, Meta(ge=-(10**6), le=10**6)]


class Point(Struct, gc=False):
    x: Real
    y: Real


class ImportedRoom(Struct, frozen=True):
    """`at` and `to` are its opposite corners. Texts are in the file's own words and language."""

    number: int
    name: str
    at: Square
    to: Square
    read_aloud: str = ""
    private: str = ""
    monsters: tuple[str, ...] = ()
    treasure: str = ""


class Stairs(Struct, frozen=True):
    """Those that leave the map."""

    at: Square
    way: Literal["up", "down"]


@dataclass(frozen=True)
class Imported:
    """`dropped` counts what was left out or changed, by the code of its warning.

    `unkeyed` are its markers without the notes that its `rooms` and `stairs` also hold.
    """

    source: Source
    board: Board
    title: str = ""
    markers: tuple[Marker, ...] = ()
    dropped: Counter[str] = field(default_factory=Counter)
    picture: bytes = b""
    entry: Square | None = None
    rooms: tuple[ImportedRoom, ...] = ()
    stairs: tuple[Stairs, ...] = ()
    description: str = ""
    wanderers: tuple[str, ...] = ()
    unkeyed: tuple[Marker, ...] | None = None

    @property
    def doors(self) -> int:
        squares = sum(row.count(mark) for row in self.board.rows for mark in DOORS)
        return squares + sum(segment.kind in DOORS for segment in self.board.segments)

    @property
    def counts(self) -> dict[str, int]:
        size = {"width": self.board.width, "height": self.board.height, "doors": self.doors}
        return size | {"notes": len(self.markers), "segments": len(self.board.segments)}

    def contents(self, words: Callable[..., str]) -> list[str]:
        """What it has besides its `counts`, in words."""
        board, fixtures = self.board, self.board.fixtures
        found = {
            "rooms": len(self.rooms),
            "stairs": len(self.stairs),
            "locks": len(fixtures.locks),
            "windows": sum(each.kind == "|" for each in board.segments),
            "lights": len(fixtures.lights),
            "columns": len(fixtures.columns),
        }
        return [words(f"map.has.{code}", count=n) for code, n in found.items() if n]

    def warnings(self, words: Callable[..., str]) -> list[str]:
        return [words(f"map.dropped.{code}", count=n) for code, n in self.dropped.items() if n]


def check_size(width: int, height: int) -> None:
    if min(width, height) < 1:
        raise BadInput("empty_map")
    if max(width, height) > limits.BOARD_SIDE:
        raise BadInput("map_too_large", width=width, height=height, limit=limits.BOARD_SIDE)


def printable(text: str) -> str:
    text = text[: limits.COMMAND_BYTES]  # far more than a marker keeps
    lines = ("".join(filter(str.isprintable, " ".join(n.split()))) for n in text.splitlines())
    return "\n".join(filter(None, lines))


def kept_text(text: str) -> str:
    return printable(text)[: limits.NOTE_LENGTH]


class BoardBuilder:
    """Solid rock, to be dug."""

    def __init__(self, width: int, height: int) -> None:
        check_size(width, height)
        self.width, self.height = width, height
        self.dropped: Counter[str] = Counter()
        self.entry: Square | None = None
        self.rooms: list[ImportedRoom] = []
        self.locks: dict[Square, LockKind] = {}
        self.columns: set[Square] = set()
        self._stairs: dict[Square, Stairs] = {}
        self._rows = [bytearray(Terrain.WALL.encode() * width) for _ in range(height)]
        self._notes: dict[Square, list[str]] = {}
        self._unkeyed: dict[Square, list[str]] = {}
        self._traps: set[Square] = set()

    def __contains__(self, at: Square) -> bool:
        return 0 <= at[0] < self.width and 0 <= at[1] < self.height

    def paint(self, at: Square, terrain: Terrain, width: int = 1, height: int = 1) -> None:
        (x, y), stretch = at, terrain.encode() * width
        for row in self._rows[y : y + height]:
            row[x : x + width] = stretch

    def terrain(self, at: Square) -> str:
        return chr(self._rows[at[1]][at[0]]) if at in self else Terrain.WALL

    def stairs(self, at: Square, way: Literal["up", "down"]) -> None:
        """A flight that is two squares long counts once."""
        near = (self._stairs.get(each) for each in Place(*at).ring())
        if not any(each and each.way == way for each in near):
            self._stairs[at] = Stairs(at, way)

    def _fixtures(self) -> Fixtures:
        locks = [Lock(at, kind) for at, kind in sorted(self.locks.items())]
        columns, most = sorted(self.columns), limits.FIXTURES
        self.dropped["extra_fixtures"] += len(locks[most:]) + len(columns[most:])
        return Fixtures(tuple(locks[:most]), (), tuple(columns[:most]))

    def note(self, at: Square, text: str, *, trap: bool = False, keyed: bool = False) -> None:
        """A square holds one marker, so its notes are joined. A `keyed` one is also in the key."""
        if not (text := printable(text)):
            return
        if at not in self:
            self.dropped["notes_outside"] += 1
            return
        self._notes.setdefault(at, []).append(text)
        if not keyed:
            self._unkeyed.setdefault(at, []).append(text)
        if trap:
            self._traps.add(at)

    def _markers(self, notes: dict[Square, list[str]]) -> tuple[Marker, ...]:
        markers = []
        for at, texts in list(notes.items())[: limits.MARKERS]:
            if len(text := "\n".join(texts)) > limits.MARKER_LENGTH:
                text = text[: limits.MARKER_LENGTH - 1] + "…"
            markers.append(Marker(at, "trap" if at in self._traps else "note", text, private=True))
        return tuple(markers)

    def finish(self, source: Source, title: str = "") -> Imported:
        rows = tuple(row.decode() for row in self._rows)
        if not any(row.strip(Terrain.WALL) for row in rows):
            raise BadInput("empty_map")
        markers = self._markers(self._notes)
        lengths = (len("\n".join(self._notes[each.at])) for each in markers)
        self.dropped["long_notes"] += sum(each > limits.MARKER_LENGTH for each in lengths)
        self.dropped["extra_notes"] = len(self._notes) - len(markers)
        title = " ".join(printable(title).split())[: limits.NAME_LENGTH]
        return Imported(
            source,
            Board(rows, fixtures=self._fixtures()),
            title,
            markers,
            self.dropped,
            entry=self.entry,
            rooms=tuple(sorted(self.rooms, key=lambda room: room.number)),
            stairs=tuple(self._stairs.values()),
            unkeyed=self._markers(self._unkeyed),
        )
