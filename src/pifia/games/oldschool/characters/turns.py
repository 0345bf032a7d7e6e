"""Who may act now. A figure has one action in its side's turn; outside a fight, any number."""

from collections.abc import Collection, Iterator
from typing import Annotated, ClassVar

from msgspec import Meta

from pifia.core import limits
from pifia.core.errors import Refusal
from pifia.core.game import Command, Fact, FigureName, Participant
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.core.text import Name, fold
from pifia.games.oldschool.model.state import Figure, State, Status
from pifia.games.oldschool.model.traits import states_of
from pifia.tabletop.figures.hiding import Revealed
from pifia.tabletop.scenes.acting import in_its_scene

Several = Annotated[tuple[Name, ...], Meta(max_length=limits.FIGURES)]


class FigureCommand(Command[State], frozen=True):
    """`who` is the figure that acts or suffers."""

    referee_fields: ClassVar[tuple[str, ...]] = ("modifier", "unaware", "passive")
    who: Participant[Name]


class GroupCommand(Command[State], frozen=True):
    """`who` is one figure or several."""

    referee_fields = ("modifier", "damage")
    spans_scenes = True
    who: Participant[Several]

    def permits(self, known: State, own: Collection[str]) -> bool:
        return set(map(fold, self.who)) <= set(map(fold, own)) and super().permits(known, own)

    def group(self, state: State) -> list[Figure]:
        if not self.who:
            raise Refusal("nobody_chosen")
        return state.each(self.who)


class Acted(Fact[State], frozen=True, tag="acted"):
    """A figure with attacks left has not `finished`."""

    audience = Audience.WITNESSES
    silent = True
    who: FigureName
    finished: bool
    attacks_made: int = 0
    loaded_on_round: int = 0

    def apply(self, state: State) -> None:
        figure = state.figures[self.who]
        figure.acted, figure.attacks_made = self.finished, self.attacks_made
        figure.loaded_on_round = self.loaded_on_round


class StatusChanged(Fact[State], frozen=True, tag="status_changed"):
    audience = Audience.WITNESSES
    who: FigureName
    status: Status

    def apply(self, state: State) -> None:
        figure = state.figures[self.who]
        figure.status, figure.died = self.status, state.clock * (self.status == "dead")

    def variant(self) -> str:
        return self.status


def status_objections(figure: Figure) -> Iterator[Refusal]:
    if figure.status != "active":
        yield Refusal("out_of_it", who=figure.name, variant=figure.status)
    elif figure.helpless:
        yield Refusal("helpless", who=figure.name)


def research_objections(state: State, figure: Figure) -> Iterator[Refusal]:
    if project := state.project_of(figure.name):
        yield Refusal("researching", who=figure.name, name=project.name)


def turn_objections(state: State, figure: Figure) -> Iterator[Refusal]:
    fight = None if figure.unmet else state.fight
    if figure.presence != "scene":
        raise Refusal("not_in_scene", who=figure.name)
    simultaneous = fight and len(fight.acting) > 1 and figure.name in fight.able
    if not (simultaneous and figure.hit_points <= 0):
        yield from status_objections(figure)
    yield from research_objections(state, figure)
    if fight and not fight.acting:
        yield Refusal("initiative_needed")
    elif fight and figure.side not in fight.acting:
        yield Refusal("not_their_turn", who=figure.name, sides=fight.acting)
    if figure.acted and not figure.unmet:
        yield Refusal("already_acted", who=figure.name)


def action_objections(state: State, figure: Figure) -> Iterator[Refusal]:
    """Anything but an attack takes the whole turn."""
    yield from turn_objections(state, figure)
    if figure.attacks_made and not (figure.acted or figure.unmet):
        yield Refusal("already_acted", who=figure.name)


def attack_objections(state: State, figure: Figure) -> Iterator[Refusal]:
    """The states that stay its hand. The slowed attack only every other round."""
    for each in states_of(figure):
        idle = each == "slowed" and state.fight and state.fight.round % 2
        if idle or each in ("stuck", "afraid"):
            yield Refusal("in_state", who=figure.name, variant=each)


def take_action(table: Table, state: State, figure: Figure) -> None:
    """Acting also gives a hidden figure away."""
    if figure.hidden:
        table.record(Revealed(figure.name))
    if state.fight and not figure.unmet:
        table.record(Acted(figure.name, True, figure.attacks_made, figure.loaded_on_round))


def has_action(state: State, figure: Figure) -> bool:
    return figure.presence == "scene" and not any(turn_objections(state, figure))


def has_yet_to_act(state: State, figure: Figure) -> bool:
    return state.fight is not None and not figure.unmet and has_action(*in_its_scene(state, figure))
