"""What a game gives the rest of Pifia. Each game has one `Plugin`, in its own `plugin.py`."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from pifia.core.game import Game, S

if TYPE_CHECKING:
    import click

    from pifia.core.text import Language
    from pifia.formats.encounter_files import EncounterFile
    from pifia.formats.spreadsheets.dialect import Dialect
    from pifia.generation.stocking import Stocking
    from pifia.i18n.words import Format
    from pifia.refereeing.conduct import Conduct
    from pifia.simulation.preparation import Preparation
    from pifia.simulation.runner import SceneSimulator
    from pifia.simulation.strategist import Strategist
    from pifia.views.game_views import GameViews
    from pifia.views.manual.assembly import Rulebook

T = TypeVar("T")


@cache
def _imported(game: str, place: str) -> Any:
    module, name = place.split(":")
    return getattr(import_module(f"pifia.games.{game}.{module}"), name)


class _Lazy(Generic[T]):
    """A member that is imported when it is first used, so that start-up stays short."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, plugin: Plugin[Any], owner: type) -> T:
        member: T = _imported(plugin.key, plugin.members[self._name])
        return member


class Plugin(Struct, Generic[S], frozen=True, eq=False):
    """`members` and `commands` say where each is in the game's package, as `module:name`."""

    key: str
    # Other spellings of the key, with spaces between them.
    also_called: str
    members: Mapping[str, str]
    # By the names that the game adds after `pifia` on the command line.
    commands: Mapping[str, str]
    # The rulings that the page and adventures switch on. Scripts and older campaigns lack them.
    full_rulings: Mapping[str, object] = {}
    # Those of them that the page leaves off in the demo, whose figures are not equipped for them.
    not_in_the_demo: tuple[str, ...] = ()

    read_encounter: ClassVar[
        _Lazy[Callable[[object, Language, Path | None], EncounterFile[Any]]]
    ] = _Lazy()
    # The demo, as the document of an encounter.
    demo: ClassVar[_Lazy[Callable[[Language], object]]] = _Lazy()
    spreadsheets: ClassVar[_Lazy[Dialect[Any]]] = _Lazy()
    # The functions that the game's templates may name, as in `{what:belongings}`.
    formats: ClassVar[_Lazy[Mapping[str, Format]]] = _Lazy()
    rulebook: ClassVar[_Lazy[Rulebook[Any]]] = _Lazy()
    views: ClassVar[_Lazy[GameViews[Any]]] = _Lazy()
    simulator: ClassVar[_Lazy[Callable[[Any], SceneSimulator]]] = _Lazy()
    # It says what any side does next, and why. Keep one for each campaign.
    strategist: ClassVar[_Lazy[Callable[[], Strategist[Any]]]] = _Lazy()
    preparation: ClassVar[_Lazy[Preparation[Any]]] = _Lazy()

    @property
    def game(self) -> Game[S]:
        """The state, commands and facts: all that a campaign needs."""
        game: Game[S] = _imported(self.key, self.members["game"])
        return game

    @property
    def folder(self) -> Path:
        """It holds the game's `locale` and `manual` folders."""
        return Path(__file__).with_name("games") / self.key

    @property
    def conduct(self) -> Conduct[Any]:
        """What Pifia does in this game when it is the referee."""
        conduct: Conduct[Any] = _imported(self.key, self.members["conduct"])()
        return conduct

    @property
    def stocking(self) -> Stocking:
        """What fills a generated dungeon."""
        stocking: Stocking = _imported(self.key, self.members["stocking"])(self.preparation)
        return stocking

    def cli(self, name: str) -> click.Command:
        command: click.Command = _imported(self.key, self.commands[name])
        return command
