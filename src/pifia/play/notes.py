"""Notes in the log, and the campaign's title."""

from typing import Annotated

from msgspec import Meta

from pifia.core import limits
from pifia.core.game import Command, Fact, GameState, Scope
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.core.text import Name


class Noted(Fact[GameState], frozen=True, tag="noted"):
    audience = Audience.EVERYONE
    text: str


class Retitled(Fact[GameState], frozen=True, tag="retitled"):
    audience = Audience.EVERYONE
    title: str

    def apply(self, state: GameState) -> None:
        state.title = self.title


class Note(Command[GameState], frozen=True, tag="note"):
    scope = Scope.ASIDE
    referee_only = False
    text: Annotated[str, Meta(min_length=1, max_length=limits.NOTE_LENGTH)]

    def run(self, table: Table, state: GameState) -> None:
        table.record(Noted(self.text))


class Retitle(Command[GameState], frozen=True, tag="retitle"):
    scope = Scope.ASIDE
    title: Name

    def run(self, table: Table, state: GameState) -> None:
        table.record(Retitled(self.title))


COMMANDS = (Note, Retitle)
FACTS = (Noted, Retitled)
