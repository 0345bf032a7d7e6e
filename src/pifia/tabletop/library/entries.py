"""What a referee has ready: homebrew, and encounters for later. The players know of neither."""

from collections.abc import Callable, Sequence
from functools import cache, cached_property
from typing import Annotated, Any, Generic, Protocol, Self, TypeVar, get_args

from msgspec import Meta, Struct
from msgspec.structs import fields, replace

from pifia.board.geometry import Facing, Square
from pifia.board.squares import Board
from pifia.core import limits
from pifia.core.reading import Reader, as_plain
from pifia.core.text import Label, Language, Name, fold
from pifia.tabletop.scenes.scene import Look, Marker, Scene

OWN = "own_"


class HomebrewEntry(Protocol):
    """`source` is its id, which a change of name leaves alone and every copy of it keeps."""

    @property
    def name(self) -> str: ...

    @property
    def source(self) -> str: ...


E = TypeVar("E", bound=HomebrewEntry)


class BaseHomebrew(Struct, frozen=True, omit_defaults=True, dict=True):
    """A game adds a tuple of entries for each kind. A kind may name those declared before it."""

    @classmethod
    def kinds(cls) -> dict[str, Any]:
        return {each.name: get_args(each.type)[0] for each in fields(cls)}

    def shelf(self, kind: str) -> tuple[HomebrewEntry, ...]:
        entries: tuple[HomebrewEntry, ...] = getattr(self, kind, ())
        return entries

    @cached_property
    def entries(self) -> tuple[HomebrewEntry, ...]:
        return tuple(each for kind in self.__struct_fields__ for each in self.shelf(kind))

    @property
    def names(self) -> list[str]:
        return [each.name for each in self.entries]

    @cached_property
    def _index(self) -> dict[tuple[str, str], HomebrewEntry]:
        return {
            (kind, fold(getattr(each, key))): each
            for key in ("name", "source")
            for kind in self.__struct_fields__
            for each in self.shelf(kind)
        }

    def find(self, kind: str, name: str) -> Any:
        """By id, or by name whatever its case and accents; None if there is none."""
        return self._index.get((kind, fold(name)))

    def written(self, kind: str, name: str) -> dict[str, object] | None:
        """An entry as a person would write it, for other keys to be laid over."""
        entry = self.find(kind, name)
        return None if entry is None else dict(as_plain(entry))

    def with_entries(self, new: "BaseHomebrew") -> Self:
        merged = {
            kind: tuple({e.source: e for e in (*self.shelf(kind), *new.shelf(kind))}.values())
            for kind in self.__struct_fields__
            if new.shelf(kind)
        }
        return replace(self, **merged)

    def without(self, kind: str, source: str) -> Self:
        return replace(self, **{kind: tuple(e for e in self.shelf(kind) if e.source != source)})


H = TypeVar("H", bound=BaseHomebrew)


class SheetReaders(Generic[H]):
    """A game's readers. Bundled things are copied in with their names in the reader's language."""

    def __init__(self, make: Callable[[Language, H], Reader], no_homebrew: H) -> None:
        self._make = make
        self._bundled = cache(lambda language: make(language, no_homebrew))

    def bundled(self, language: Language = "es") -> Reader:
        return self._bundled(language)

    def with_homebrew(self, state: Any) -> Reader:
        """The campaign's own entries come before bundled ones of the same name."""
        own = state.homebrew
        return self._make(state.language, own) if own.entries else self._bundled(state.language)


def over_bundled(own: Sequence[E], bundled: Sequence[E]) -> list[E]:
    """The campaign's own entries, then ours that none of them has taken the name of."""
    names = {fold(each.name) for each in own}
    return [*own, *(each for each in bundled if fold(each.name) not in names)]


class FigureGroup(Struct, frozen=True, kw_only=True):
    """Figures of one kind, around `at`. `reserve` names the group in which they wait.

    With no `facing`, they face the nearest enemy.
    """

    sheet: Any
    count: Annotated[int, Meta(ge=1, le=limits.FIGURES)] = 1
    side: Name = "enemies"
    at: Square | None = None
    facing: Facing | None = "s"
    hidden: bool = False
    reserve: Label = ""


class Encounter(Struct, frozen=True, kw_only=True):
    """With no `board`, its groups join whatever is on the table. A game narrows the last two."""

    name: str
    notes: str = ""
    board: Board | None = None
    markers: tuple[Marker, ...] = ()
    entry: Square | None = None
    look: Look = "dungeon"
    groups: tuple[FigureGroup, ...] = ()
    traps: tuple[Any, ...] = ()

    def on_ground_of(self, scene: Scene) -> Self:
        """With a scene's board and all that lies on it."""
        squares = {marker.at for marker in scene.markers}
        traps = tuple(each for each in scene.traps if each.at in squares)
        return replace(self, board=scene.board, markers=scene.markers, traps=traps, look=scene.look)
