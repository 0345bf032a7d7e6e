"""What a game hands to a campaign: its state, its commands and its facts."""

import copy
import pkgutil
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum
from functools import cache, cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Generic, Self, TypeVar, get_args

from msgspec import Meta, Struct
from msgspec.structs import FieldInfo, fields

from pifia.core import limits
from pifia.core.buttons import ButtonSpec, Icon, Results, Wording
from pifia.core.errors import Refusal
from pifia.core.forms import Form
from pifia.core.group import Readers
from pifia.core.reading import Reader
from pifia.core.terms import Audience
from pifia.core.text import Language, Name, fold

if TYPE_CHECKING:
    from pifia.core.table import Table


class GameState(Struct, kw_only=True):
    """The fold of a campaign's facts."""

    title: str = ""
    language: Language = "es"
    # Only in the players' copy: the figures whose numbers in it are stand-ins.
    veiled: tuple[str, ...] = ()

    def copy(self) -> Self:
        """A state that facts can change without touching this one.

        Fields hold immutable values; a state with mutable ones copies them here.
        """
        return copy.copy(self)

    def begin(self, title: str, language: Language) -> None:
        self.title, self.language = title, language

    def outdate(self) -> None:
        """Drop whatever is being kept that was worked out from it, since it has changed."""


# The type of a fact's field that names a figure. Players hear no fact about one they cannot see.
FigureName = Annotated[str, Meta(title="figure")]
# The type of a field that holds an uploaded picture's id, or nothing. A campaign keeps the pictures
# that its state carries, and a seat may fetch those that its own copy of the state carries.
PictureId = Annotated[str, Meta(title="picture", max_length=64)]
SeatNames = Annotated[tuple[Name, ...], Meta(max_length=limits.SEATS + 1)]

T = TypeVar("T")
# Around the type of a command's field that names one or several figures, as `Participant[Name]`.
Participant = Annotated[T, "participant"]

S = TypeVar("S", bound=GameState)
S_contra = TypeVar("S_contra", bound=GameState, contravariant=True)


class Fact(Struct, Generic[S_contra], frozen=True, tag_field="fact"):
    """Something that happened, with its result. Its tag and fields are the file format."""

    audience: ClassVar[Audience]
    rule: ClassVar[str] = ""
    # It shows the players something that an undo could not take back.
    reveals: ClassVar[bool] = False
    # Its veiled wording names no figure, so the players hear it even of one that they cannot see.
    anonymous: ClassVar[bool] = False
    # It has no line in the log. A fact that only sometimes has none gives the variant `silent`.
    silent: ClassVar[bool] = False
    # Its `apply` updates what is kept about the state. After any other, that is worked out anew.
    reports_changes: ClassVar[bool] = False

    def apply(self, state: S_contra) -> None:
        """Change the state, without consulting any rule. A fact may be only for the log."""

    def variant(self) -> str:
        """Which wording tells it: `fact.<tag>.<variant>`, or plain `fact.<tag>`."""
        return "silent" if self.silent else ""

    def told_to(self) -> Readers | None:
        """Those who hear it, whatever its `audience` and even if its command is secret."""
        return None


class Scope(Enum):
    """What a command needs to itself while another action waits for an answer."""

    ASIDE = "aside"  # only its own figures
    FIGHT = "fight"  # the fight's one open action
    TABLE = "table"  # everything


class Command(Struct, Generic[S_contra], frozen=True, kw_only=True, tag_field="do"):
    """Something a person asks for."""

    scope: ClassVar[Scope] = Scope.FIGHT
    referee_only: ClassVar[bool] = True
    referee_fields: ClassVar[tuple[str, ...]] = ()
    # A roll that names no figure is the referee's, behind the screen, unless this says otherwise.
    sender_rolls: ClassVar[bool] = False
    results: ClassVar[Results] = Results()
    button_icon: ClassVar[Icon | None] = None
    # The place of its form among those of the referee's screen, lowest first.
    form_order: ClassVar[int | None] = None
    # Its errors depend on nothing that its sender may not know, so a seat gets them as they are.
    plain_errors: ClassVar[bool] = False
    # Its figures may be in different scenes.
    spans_scenes: ClassVar[bool] = False

    dice: tuple[int, ...] | None = None
    accept: tuple[str, ...] = ()
    force: bool = False
    secret: bool = False
    # It is a secret from everyone but these seats.
    shown_to: SeatNames = ()
    # It acts there, in place of the referee's focus.
    in_scene: Name | None = None

    def figures(self) -> tuple[str, ...]:
        """Its participants, the one that acts first. They stay locked while it waits."""
        names: list[str] = []
        for key in _participants(type(self)):
            if named := getattr(self, key):
                names += [named] if isinstance(named, str) else named
        return tuple(names)

    def permits(self, known: S_contra, own: Collection[str]) -> bool:
        """Whether a player who runs the `own` figures may send it."""
        actors = self.figures()[:1]
        mine = all(fold(actor) in map(fold, own) for actor in actors)
        return mine and not self.sets(*self.referee_fields)

    def sets(self, *names: str) -> bool:
        """Whether any of these fields is there and away from its default."""
        wanted = (each for each in _fields_of(type(self)) if each.name in names)
        return any(getattr(self, each.name) != each.default for each in wanted)

    def planned(self, known: S_contra) -> Self:
        """A player's command, with whatever must be worked out from what the players know."""
        return self

    def validate(self, state: S_contra) -> None:
        """In place of `objections`, for a command that has none that the referee may override."""

    def objections(self, state: S_contra) -> Iterator[Refusal]:
        """Yield what the referee may override; raise what nobody can."""
        self.validate(state)
        return iter(())

    def refusal(self, state: S_contra) -> Refusal | None:
        """Why it would be refused now. The same objections grey out its button."""
        try:
            refusal = next(self.objections(state), None)
        except Refusal as final:
            return final
        if refusal:
            refusal.overridable = True
        return refusal

    @classmethod
    def buttons(cls, state: S_contra, words: Wording, figure: Any) -> Iterable[ButtonSpec]:
        """Those that it puts on a figure's card."""
        return ()

    @classmethod
    def buttons_on(
        cls, state: S_contra, words: Wording, figure: Any, target: Any, said: Any
    ) -> Iterable[ButtonSpec]:
        """Those that it offers a figure once a target is chosen. `said` holds the switches."""
        return ()

    @classmethod
    def form(cls, state: S_contra, words: Wording, form: Form) -> None:
        """What its form asks for. As it stands here, the fields that its button names."""
        for key in form.answers:
            if key in cls.__struct_encode_fields__:
                form.ask(key)
        form.button()

    def detail(self, state: S_contra, words: Wording) -> str:
        """The small print of a button that can be pressed and gives none itself."""
        return ""

    def results_in(self, state: S_contra) -> Results:
        """Override it if what its odds show depends on the state."""
        return self.results

    def involved(self, state: S_contra) -> Iterable[str]:
        """The figures whose numbers its odds would give away."""
        return self.figures()

    def attempt(self, table: "Table", state: S_contra) -> Hashable:
        """The roll that decides it. `run` calls this, and its odds go through every outcome."""
        raise NotImplementedError

    def prepared_attempt(self, state: S_contra) -> Callable[["Table"], Hashable]:
        """Override it to work out once what is the same in every outcome."""
        return lambda table: self.attempt(table, state)

    def run(self, table: "Table", state: S_contra) -> None:
        raise NotImplementedError

    def play(self, table: "Table", state: S_contra) -> None:
        if self.force:
            for waived in list(self.objections(state)):
                table.record(Overridden(waived.code, waived.details))
        elif refusal := self.refusal(state):
            raise refusal
        self.run(table, state)


class Founded(Fact[GameState], frozen=True, tag="founded"):
    audience = Audience.EVERYONE
    title: str
    language: Language

    def apply(self, state: GameState) -> None:
        state.begin(self.title, self.language)


class Overridden(Fact[GameState], frozen=True, tag="overridden"):
    audience = Audience.REFEREE
    refusal: str
    details: dict[str, object]


def named_in(fact: Struct) -> set[str]:
    """The figures that a fact speaks of: every `FigureName` in it, however deep."""
    return _marked(fact, FigureName)


def pictured_in(holder: Struct) -> set[str]:
    """Every `PictureId` in a fact, a command or a state, however deep."""
    return _marked(holder, PictureId)


def _marked(holder: Struct, mark: object) -> set[str]:
    found: set[str] = set()
    for key, is_marked in _searched(type(holder), mark):
        for each in _leaves(getattr(holder, key)):
            if isinstance(each, Struct):
                found |= _marked(each, mark)
            elif is_marked and isinstance(each, str) and each:
                found.add(each)
    return found


@cache
def _fields_of(kind: type[Struct]) -> tuple[FieldInfo, ...]:
    return fields(kind)


@cache
def _participants(kind: type[Struct]) -> list[str]:
    return [each.name for each in fields(kind) if "participant" in get_args(each.type)]


@cache
def _searched(kind: type[Struct], mark: object) -> list[tuple[str, bool]]:
    wanted = (each for each in fields(kind) if each.type not in (str, int, bool))
    return [(each.name, _has_mark(each.type, mark)) for each in wanted]


def _has_mark(annotation: object, mark: object) -> bool:
    return annotation == mark or any(_has_mark(each, mark) for each in get_args(annotation))


def _leaves(value: object) -> Iterator[object]:
    if isinstance(value, dict):
        value = tuple(value.items())
    if isinstance(value, tuple):
        for each in value:
            yield from _leaves(each)
    else:
        yield value


def tag_of(kind: type[Struct]) -> str:
    return str(kind.__struct_config__.tag)


class Secrecy(Generic[S]):
    """What a game lets its players know. As it stands here, nothing."""

    def cast(self, state: S) -> dict[int, str]:
        """The figures' names, by the ids that a change of name leaves alone."""
        return {}

    def is_figure(self, state: S, name: str) -> bool:
        return False

    def renamed(self, before: S, after: S) -> dict[str, str]:
        """The figures' new names, by their old ones."""
        return {}

    def party(self, state: S) -> list[str]:
        """The figures whose sight the players share."""
        return []

    def known(self, state: S, own: Collection[str]) -> S:
        """A new state, holding only what the party knows and the `own` figures.

        Every view, refusal, path and chance that a player gets is worked out from it.
        """
        return type(state)(title=state.title, language=state.language)

    def look_around(self, table: "Table", state: S) -> None:
        """After every command, record the ground that the party has come to see."""


@dataclass(frozen=True)
class Game(Generic[S]):
    """Its commands and facts are those that the modules in its `rules` packages declare.

    The packages that both games share come first, since a game may declare a tag again.
    """

    key: str
    state: type[S]
    rules: tuple[str, ...]
    reader: Callable[[Language], Reader]
    choices: tuple[str, ...] = ()
    secrecy: Secrecy[S] = field(default_factory=Secrecy)
    # The referee's commands that a seat may be trusted with.
    grants: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        _BY_STATE.setdefault(self.state, self)

    @cached_property
    def command_types(self) -> dict[str, type[Command[S]]]:
        return _declared(Command, self.rules)

    @cached_property
    def fact_types(self) -> tuple[type[Fact[S]], ...]:
        return (Founded, Overridden, *_declared(Fact, self.rules).values())


_BY_STATE: dict[type, Game[Any]] = {}


def game_of(state: GameState) -> Game[Any]:
    """For a shared command that plays others of the same game."""
    return _BY_STATE[type(state)]


def _declared(base: type[Struct], packages: tuple[str, ...]) -> dict[str, Any]:
    """By tag. msgspec tags a class that gives none with its own name, and that one is a base."""
    found: dict[str, Any] = {}
    for package in packages:
        for module in pkgutil.walk_packages(import_module(package).__path__, f"{package}."):
            for kind in vars(import_module(module.name)).values():
                ours = isinstance(kind, type) and kind.__module__ == module.name
                if ours and issubclass(kind, base) and (tag := tag_of(kind)) != kind.__name__:
                    if not issubclass(kind, found.get(tag, base)):
                        raise TypeError(f"{kind} and {found[tag]} have the same tag")
                    found[tag] = kind
    return found
