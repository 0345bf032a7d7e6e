"""What a game hands to a campaign: its state, its commands and its facts."""

import copy
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar, Generic, Self, TypeVar

from msgspec import Struct

from pifia.core.errors import Refusal
from pifia.core.reading import Reader
from pifia.core.terms import Audience
from pifia.core.text import Language

if TYPE_CHECKING:
    from pifia.core.table import Table


class GameState(Struct, kw_only=True):
    """The fold of a campaign's facts."""

    title: str = ""
    language: Language = "es"

    def copy(self) -> Self:
        """A state that facts can change without touching this one.

        Fields hold immutable values; a state with mutable ones copies them here.
        """
        return copy.copy(self)


S = TypeVar("S", bound=GameState)
S_contra = TypeVar("S_contra", bound=GameState, contravariant=True)


class Fact(Struct, Generic[S_contra], frozen=True, tag_field="fact"):
    """Something that happened, with its result. Its tag and fields are the file format."""

    audience: ClassVar[Audience]
    rule: ClassVar[str] = ""

    def apply(self, state: S_contra) -> None:
        """Change the state, without consulting any rule. A fact may be only for the log."""

    def variant(self) -> str:
        """Which wording tells it: `fact.<tag>.<variant>`, or plain `fact.<tag>`."""
        return ""


class Scope(Enum):
    """What a command needs to itself while another action waits for an answer."""

    ASIDE = "aside"  # only its own figures
    FIGHT = "fight"  # the fight's one open action
    TABLE = "table"  # everything


class Command(Struct, Generic[S_contra], frozen=True, kw_only=True, tag_field="do"):
    """Something a person asks for."""

    scope: ClassVar[Scope] = Scope.FIGHT
    referee_only: ClassVar[bool] = True

    dice: tuple[int, ...] | None = None
    accept: tuple[str, ...] = ()
    force: bool = False

    def figures(self) -> tuple[str, ...]:
        """The figures that stay locked while this command waits for an answer."""
        return ()

    def objections(self, state: S_contra) -> Iterator[Refusal]:
        """Yield what the referee may override; raise what nobody can."""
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
        state.title, state.language = self.title, self.language


class Overridden(Fact[GameState], frozen=True, tag="overridden"):
    audience = Audience.EVERYONE
    refusal: str
    details: dict[str, object]


def tag_of(kind: type[Struct]) -> str:
    return str(kind.__struct_config__.tag)


@dataclass(frozen=True)
class Game(Generic[S]):
    key: str
    state: type[S]
    commands: tuple[type[Command[S]], ...]
    facts: tuple[type[Fact[S]], ...]
    reader: Callable[[Language], Reader]
    choices: tuple[str, ...] = ()

    @cached_property
    def command_types(self) -> dict[str, type[Command[S]]]:
        return {tag_of(kind): kind for kind in self.commands}

    @cached_property
    def fact_types(self) -> tuple[type[Fact[S]], ...]:
        return (Founded, Overridden, *self.facts)
