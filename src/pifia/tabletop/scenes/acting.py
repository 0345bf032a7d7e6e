"""Which scene a command acts in.

Rules know only the scene in hand. Between actions that is the referee's focus, and a command for
another scene is played between two silent facts: one takes that scene in hand, and one goes back.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from pifia.core.errors import Refusal
from pifia.core.game import Command, Fact, GameState, S
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.tabletop.state import CampaignState, F, K

# Besides `Command.figures`, which leaves out those that need no lock.
_NAMING_FIELDS = ("who", "also", "allies", "by", "targets")


class SceneTaken(Fact[CampaignState], frozen=True, tag="scene_taken"):
    audience = Audience.REFEREE
    silent = True
    scene: int
    left: int

    def apply(self, state: CampaignState) -> None:
        state.take_in_hand(self.scene)


def turn_to(table: Table, state: CampaignState, scene: int) -> None:
    if scene != state.scene.id:
        table.record(SceneTaken(scene, state.scene.id))


@contextmanager
def acting_in(table: Table, state: CampaignState, scene: int) -> Iterator[None]:
    """A figure that was found outside the block must be found again inside it, by its name."""
    back = state.scene.id
    turn_to(table, state, scene)
    yield
    turn_to(table, state, back)


def in_its_scene(state: K, figure: F) -> tuple[K, F]:
    """Both as they are with the figure's own scene in hand, to be read and not changed."""
    if not (figure.elsewhere and state.has_scene(figure.elsewhere.scene)):
        return state, figure
    there = state.at(figure.elsewhere.scene)
    return there, there.figures[figure.name]


def by_scene(state: CampaignState, names: Iterable[str]) -> dict[int, list[str]]:
    """Figures of any scene, each once and with its name as it is spelled."""
    found: dict[int, dict[str, None]] = {}
    for name in names:
        scene, figure = state.locate(name) or (state.scene.id, state.find(name))
        found.setdefault(scene, {})[figure.name] = None
    return {scene: list(each) for scene, each in found.items()}


def facts_by_scene(state: CampaignState, facts: Iterable[Fact[Any]]) -> dict[int, list[Fact[Any]]]:
    """The facts that have led to this state, under the scene that was in hand for each."""
    found: dict[int, list[Fact[Any]]] = {}
    run: list[Fact[Any]] = []
    for fact in facts:
        if isinstance(fact, SceneTaken):
            found.setdefault(fact.left, []).extend(run)
            run = []
        else:
            run.append(fact)
    found.setdefault(state.scene.id, []).extend(run)
    return found


def _names_in(command: Command[Any]) -> Iterator[str]:
    yield from command.figures()
    for key in _NAMING_FIELDS:
        value = getattr(command, key, None)
        yield from (e for e in (value if isinstance(value, tuple) else [value]) if type(e) is str)


def scene_of(command: Command[Any], state: CampaignState, otherwise: int) -> int:
    """The one that it names, or the one where its figures are."""
    places = {state.scene_called(command.in_scene).id: ""} if command.in_scene else {}
    for name in _names_in(command) if state.others else ():
        if (found := state.locate(name)) and state.has_scene(found[0]):
            if places and found[0] not in places and not command.spans_scenes:
                raise Refusal("in_another_scene", who=found[1].name)
            places.setdefault(found[0], name)
    return next(iter(places), otherwise)


def where_it_acts(command: Command[S], state: S) -> S:
    """The state as the command would find it, for objections and odds."""
    if not isinstance(state, CampaignState):
        return state
    return state.at(scene_of(command, state, state.scene.id))


def play(command: Command[Any], table: Table, state: GameState, *, by_seat: bool = False) -> None:
    """One that names no figure acts in the referee's focus, or for a seat in the party's scene."""
    if not isinstance(state, CampaignState):
        return command.play(table, state)
    usual = state.shown if by_seat and state.has_scene(state.shown) else state.focus
    turn_to(table, state, scene_of(command, state, usual))
    command.play(table, state)
    return turn_to(table, state, state.focus)
