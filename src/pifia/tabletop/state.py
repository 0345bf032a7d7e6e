"""The part of a campaign's state that both games keep."""

import copy
from collections.abc import Callable, Collection, Iterable
from operator import attrgetter
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Literal, Protocol, Self, TypeVar

from msgspec import Struct, field
from msgspec.structs import replace

from pifia.board.geometry import Place, Square
from pifia.board.segments import Segment
from pifia.board.squares import Board, Terrain
from pifia.core.errors import BadInput, Refusal
from pifia.core.game import Fact, GameState, PictureId
from pifia.core.group import NOBODY, Readers
from pifia.core.terms import Audience
from pifia.core.text import Language, fold, suggestion
from pifia.tabletop import named
from pifia.tabletop.figures.sides import HEROES, NEUTRAL, SIDE_SPELLINGS, AnyFigure, Whereabouts
from pifia.tabletop.library.entries import BaseHomebrew, Encounter
from pifia.tabletop.quests.model import Quest
from pifia.tabletop.scenes.scene import Exit, Marker, Run, Scene, Shift, StoredScene

EnemyStats = Literal["hidden", "open"]

FIRST_SCENE = {"es": "Escena inicial", "en": "Opening scene"}

T = TypeVar("T")
F = TypeVar("F", bound=AnyFigure)


class TableRow(Struct, frozen=True):
    """It comes up on a total from `low` to `high`."""

    low: int
    high: int
    text: str


class RandomTable(Struct, frozen=True):
    """A random table. Its rows are in order, and cover every total that its dice can give.

    The players hear no roll on a `private` one. Where nobody has said, the game decides.
    """

    name: str
    dice: str
    rows: tuple[TableRow, ...]
    private: bool | None = None


PageKind = Literal["note", "person", "place", "letter", "recap"]


class NotebookPage(Struct, frozen=True, omit_defaults=True):
    """One that a player wrote has the id of their `seat`, and its name then as its `author`.

    Names are unique only among one writer's pages, or a refusal would betray another's.
    """

    name: str
    text: str
    kind: PageKind = "note"
    picture: PictureId = ""
    private: str = ""
    shown_to: Readers = NOBODY
    seat: int = 0
    author: str = ""

    @property
    def readers(self) -> Readers:
        return self.shown_to | Readers((self.seat,)) if self.seat else self.shown_to


class Cover(Struct, frozen=True):
    """Of the adventure that a campaign exports. `start` is a scene's id.

    With no `title` it has the campaign's, and with no `start` it begins where the party is.
    """

    title: str = ""
    start: int | None = None


class InScene(property, Generic[T]):
    """A field of the scene in hand, which rules read and write as one of the state's."""

    def __init__(self, name: str) -> None:
        def write(state: "CampaignState", value: T) -> None:
            setattr(state.scene, name, value)

        super().__init__(attrgetter(f"scene.{name}"), write)

    if TYPE_CHECKING:

        def __get__(self, state: object, kind: object = None) -> T: ...  # type: ignore[override]

        def __set__(self, state: object, value: T) -> None: ...


class _Cast(Protocol[F]):
    """It gives a game's state the type of its own figures."""

    figures: dict[str, F]

    def find(self, name: str) -> F: ...

    def locate(self, name: str) -> tuple[int, Any] | None: ...


class CampaignState(GameState, kw_only=True):
    """Rules act on the `scene` in hand. The `others` are stored, and cost a command nothing.

    `figures` are those of the scene in hand, and those of other scenes that a rule may need at any
    time: the party, and whoever is in the fight. Their presence is `elsewhere`.
    A game narrows `scene`, `others`, `figures`, `fight`, `homebrew`, `encounters` and `quests`.
    """

    # The fields of a figure that name others in its scene.
    links: ClassVar[tuple[str, ...]] = ()

    scene: Scene = field(default_factory=Scene)
    others: dict[int, StoredScene[Any, Any]] = {}  # replaced, and never changed in place
    last_scene: int = 0
    focus: int = 0  # the referee's scene
    shown: int = 0  # the TV's
    entered: tuple[int, ...] = ()
    fight: Any = None
    figures: dict[str, Any] = {}
    last_id: int = 0
    alliances: tuple[tuple[str, str], ...] = ()
    fog: bool = True
    enemy_stats: EnemyStats = "hidden"
    tables: tuple[RandomTable, ...] = ()
    notebook: tuple[NotebookPage, ...] = ()
    portraits: dict[int, PictureId] = {}  # by figure id; replaced, and never changed in place
    evenings: int = 0
    homebrew: BaseHomebrew = BaseHomebrew()
    encounters: tuple[Encounter, ...] = ()
    quests: tuple[Quest, ...] = ()
    cover: Cover = Cover()
    translations: dict[str, str] = {}  # into the other language; replaced, never changed in place

    board = InScene[Board | None]("board")
    entry = InScene[Square | None]("entry")
    markers = InScene[tuple[Marker, ...]]("markers")
    traps = InScene[tuple[Any, ...]]("traps")
    remembered = InScene[tuple[str, ...]]("remembered")
    remembered_segments = InScene[tuple[Segment, ...]]("remembered_segments")
    in_sight = InScene[tuple[Run, ...]]("in_sight")

    def copy(self) -> Self:
        twin = super().copy()
        twin.scene = copy.copy(self.scene)
        twin.figures = {name: figure.__copy__() for name, figure in self.figures.items()}
        return twin

    def begin(self, title: str, language: Language) -> None:
        super().begin(title, language)
        self.scene.name = self.scene.name or FIRST_SCENE[language]

    def place(self, figure: Any) -> Place | None:
        """Where it is on the board, if there is one and it is on it."""
        raise NotImplementedError

    def laid_board(self) -> Board:
        if (board := self.scene.board) is None:
            raise Refusal("no_board")
        return board

    def sight_radius(self) -> int:
        raise NotImplementedError

    def scenes(self) -> tuple[Scene, ...]:
        """In the order in which they were made."""
        stored = (each.scene for each in self.others.values())
        return tuple(sorted((self.scene, *stored), key=attrgetter("id")))

    def has_scene(self, scene: int) -> bool:
        return scene == self.scene.id or scene in self.others

    def scene_numbered(self, scene: int) -> Scene:
        return self.scene if scene == self.scene.id else self.others[scene].scene

    def scene_called(self, name: str) -> Scene:
        return named.find(self.scenes(), name, "scene")

    def scene_of(self, figure: AnyFigure) -> int:
        return figure.elsewhere.scene if figure.elsewhere else self.scene.id

    def here(self: "_Cast[F]") -> list[F]:
        """The figures of the scene in hand, its reserves and the fled among them."""
        return [each for each in self.figures.values() if not each.elsewhere]

    def everyone(self) -> list[Any]:
        """The figures of every scene, to be read and not changed."""
        return [*self.figures.values(), *(f for each in self.others.values() for f in each.figures)]

    def names(self) -> list[str]:
        return [each.name for each in self.everyone()]

    def locate(self, name: str) -> tuple[int, Any] | None:
        """A figure of any scene, and that scene."""
        key, figure = fold(name), self.figures.get(name)
        figure = figure or next((e for e in self.figures.values() if fold(e.name) == key), None)
        if figure:
            return self.scene_of(figure), figure
        stored = ((n, each.by_folded_name) for n, each in self.others.items())
        return next(((scene, held[key]) for scene, held in stored if key in held), None)

    def at(self, scene: int) -> Self:
        """The state with that scene in hand, to be read and not changed."""
        if scene == self.scene.id:
            return self
        twin = self.copy()
        twin.take_in_hand(scene, put_away=False)
        return twin

    def stays_at_hand(self, figure: Any) -> bool:
        return figure.side == HEROES or not figure.unmet

    def set_aside(self, figure: Any, scene: int) -> None:
        """It is in a scene that is not in hand. Outside a fight, it will not be in the next."""
        links = tuple(getattr(figure, key) for key in self.links)
        figure.elsewhere = Whereabouts(scene, figure.at, figure.presence, links)
        figure.at, figure.presence, figure.unmet = None, "elsewhere", figure.unmet or not self.fight
        for key in self.links:
            setattr(figure, key, ())

    def unlink(self, gone: Any) -> None:
        for key in self.links:
            setattr(gone, key, ())
            for figure in self.figures.values():
                setattr(figure, key, tuple(e for e in getattr(figure, key) if e != gone.name))

    def take_in_hand(self, wanted: int, *, put_away: bool = True) -> None:
        others = dict(self.others)
        stored = others.pop(wanted, None) or StoredScene(type(self.scene)(id=wanted))
        others[self.scene.id] = StoredScene(self.scene)
        for figure in self.here():
            self.set_aside(figure, self.scene.id)
        figures = [*self.figures.values(), *map(copy.copy, stored.figures)]
        if stored.figures:
            figures.sort(key=attrgetter("id"))
        coming = {each.name for each in figures if each.elsewhere.scene == wanted}
        leaving: dict[int, list[Any]] = {}
        at_hand = {}
        for figure in figures:
            if figure.name in coming:
                self._bring_back(figure, coming)
            elif put_away and not self.stays_at_hand(figure):
                leaving.setdefault(figure.elsewhere.scene, []).append(figure)
                continue
            at_hand[figure.name] = figure
        for scene, more in leaving.items():
            others[scene] = StoredScene(others[scene].scene, (*others[scene].figures, *more))
        self.scene, self.others, self.figures = copy.copy(stored.scene), others, at_hand

    def _bring_back(self, figure: Any, company: Collection[str]) -> None:
        was, figure.elsewhere = figure.elsewhere, None
        figure.at, figure.presence = was.at, was.presence
        figure.unmet = figure.unmet and bool(self.fight or figure.side == NEUTRAL)
        for key, names in zip(self.links, was.links, strict=False):
            setattr(figure, key, tuple(each for each in names if each in company))

    def is_apart_from_the_fight(self) -> bool:
        """Whether there is a fight that nobody in the scene in hand takes part in."""
        return bool(self.fight and self.others) and all(each.unmet for each in self.here())

    def close_fight(self) -> None:
        self.fight = None
        for figure in self.figures.values():
            figure.unmet = figure.elsewhere is not None or figure.side == NEUTRAL

    def put_on_side(self, figure: Any, side: str) -> None:
        """Whoever is neutral stays out of every fight, as one who has not been met does."""
        if NEUTRAL in (side, figure.side):
            apart = self.is_apart_from_the_fight() or figure.elsewhere is not None
            figure.unmet = side == NEUTRAL or apart
        figure.side = side

    def change_exits_to(self, scene: int, changed: Callable[[Exit], Exit]) -> None:
        def exits(start: Scene) -> tuple[Exit, ...]:
            return tuple(changed(each) if each.to == scene else each for each in start.exits)

        self.scene.exits = exits(self.scene)
        self.others = self.others | {
            key: replace(each, scene=replace(each.scene, exits=exits(each.scene)))
            for key, each in self.others.items()
            if any(way.to == scene for way in each.scene.exits)
        }

    def referees_tables(self) -> Collection[str]:
        """The names of the tables that are private unless the referee says otherwise."""
        return ()

    def shift(self, moved: Shift) -> None:
        self.scene.shift(moved)
        self.change_exits_to(self.scene.id, lambda each: replace(each, arrive=moved(each.arrive)))
        for figure in self.figures.values():
            figure.at = moved(figure.at)

    def find(self: "_Cast[F]", name: str) -> F:
        """By name, whatever its case and accents."""
        if name in self.figures:
            return self.figures[name]
        for figure in self.figures.values():
            if fold(figure.name) == fold(name):
                return figure
        if found := self.locate(name):
            raise Refusal("in_another_scene", who=found[1].name)
        raise BadInput("unknown_figure", name=name, **suggestion(name, self.figures))

    def each(self: "_Cast[F]", names: Iterable[str]) -> list[F]:
        """Each figure once, however often it is named."""
        return list({figure.name: figure for figure in map(self.find, names)}.values())

    def hostile(self, a: str, b: str) -> bool:
        """Two sides are hostile unless the referee has allied them, or one is neutral."""
        if a == NEUTRAL or b == NEUTRAL:
            return False
        return a != b and (a, b) not in self.alliances and (b, a) not in self.alliances

    def side_named(self, word: str) -> str:
        known = {fold(figure.side): figure.side for figure in self.figures.values()}
        return (known | SIDE_SPELLINGS).get(fold(word), word)


K = TypeVar("K", bound=CampaignState)


class BoardLaid(Fact[CampaignState], frozen=True, tag="board_laid"):
    audience = Audience.REFEREE
    rows: tuple[str, ...]

    def apply(self, state: CampaignState) -> None:
        state.board = Board.of(self.rows) if self.rows else None
        state.scene.clear_ground()

    def variant(self) -> str:
        return "" if self.rows else "none"


class DoorMoved(Fact[CampaignState], frozen=True, tag="door_moved"):
    audience = Audience.WITNESSES
    rule = "moving"
    at: Square
    open: bool

    def apply(self, state: CampaignState) -> None:
        if state.board:
            terrain = Terrain.OPEN_DOOR if self.open else Terrain.CLOSED_DOOR
            state.board = state.board.with_terrain(self.at, terrain)

    def variant(self) -> str:
        return "open" if self.open else "closed"


class DoorFound(Fact[CampaignState], frozen=True, tag="door_found"):
    audience = Audience.WITNESSES
    reveals = True
    at: Square

    def apply(self, state: CampaignState) -> None:
        if state.board:
            state.board = state.board.with_terrain(self.at, Terrain.CLOSED_DOOR)


class DoorSwung(Fact[CampaignState], frozen=True, tag="door_swung"):
    """A door that is a segment, as it is now."""

    audience = Audience.WITNESSES
    door: Segment

    def apply(self, state: CampaignState) -> None:
        if state.board:
            before = [self.door.turned(kind) for kind in ("+", "/", "S")]
            state.board = state.board.with_segments([self.door], before)

    def variant(self) -> str:
        return "open" if self.door.kind == "/" else "closed"


class DoorUnmasked(DoorSwung, frozen=True, tag="door_unmasked"):
    reveals = True

    def variant(self) -> str:
        return ""
