"""Figures go from one scene to another: by an exit, or because the referee says so."""

from collections.abc import Collection, Iterator, Sequence
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import replace

from pifia.board.geometry import Place, Square, distance
from pifia.board.sight import in_sight
from pifia.core import limits
from pifia.core.errors import BadInput, Refusal
from pifia.core.game import Command, Fact, FigureName, Participant
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.core.text import Label, Name, fold
from pifia.tabletop.figures.sides import HEROES
from pifia.tabletop.journal.deeds import Deed, recapped
from pifia.tabletop.scenes.acting import acting_in, by_scene
from pifia.tabletop.scenes.exits import ExitFound, check_square, exit_at
from pifia.tabletop.scenes.keeping import focus_on
from pifia.tabletop.scenes.scene import Exit
from pifia.tabletop.state import CampaignState
from pifia.tabletop.variant import variant_of

Several = Annotated[tuple[Name, ...], Meta(min_length=1, max_length=limits.FIGURES)]


class Departed(Fact[CampaignState], frozen=True, tag="departed"):
    """It is in that scene from now on, with no square yet."""

    audience = Audience.REFEREE
    silent = True
    who: FigureName
    scene: int

    def apply(self, state: CampaignState) -> None:
        figure = state.figures[self.who]
        figure.at, figure.presence, figure.group = None, "scene", ""
        state.unlink(figure)
        if self.scene != state.scene.id:
            state.set_aside(figure, self.scene)


class SetDown(Fact[CampaignState], frozen=True, tag="set_down"):
    audience = Audience.REFEREE
    silent = True
    who: FigureName
    at: Square

    def apply(self, state: CampaignState) -> None:
        state.figures[self.who].at = self.at


class Arrived(Fact[CampaignState], frozen=True, tag="arrived"):
    """Some of the party."""

    audience = Audience.WITNESSES
    rule = "scenes"
    reveals = True
    who: tuple[FigureName, ...]
    scene: str


class OthersArrived(Arrived, frozen=True, tag="others_arrived"):
    """The players may not know the name of the scene that these have gone to."""

    audience = Audience.REFEREE
    reveals = False


class ExitTaken(Fact[CampaignState], frozen=True, tag="exit_taken"):
    """What the players see of anyone else who takes an exit, at either end of it."""

    audience = Audience.WITNESSES
    rule = "scenes"
    who: FigureName


def depart(table: Table, state: CampaignState, names: Sequence[str], to: int) -> list[str]:
    """From whichever scenes they are in. Gives their names as they are spelled."""
    groups = by_scene(state, names)
    for scene, group in groups.items():
        with acting_in(table, state, scene):
            for name in group:
                table.record(Departed(name, to))
            variant_of(state).settle(table, state)
    return [name for group in groups.values() for name in group]


def announce(table: Table, state: CampaignState, names: Sequence[str]) -> None:
    """That they have come to the scene in hand."""
    party = tuple(name for name in names if state.figures[name].side == HEROES)
    if party:
        table.record(Arrived(party, state.scene.name))
    if others := tuple(name for name in names if name not in party):
        table.record(OthersArrived(others, state.scene.name))


def travel(
    table: Table, state: CampaignState, names: Sequence[str], to: int, near: Square | None
) -> None:
    """They gather around `near`, or else where newcomers of their side do."""
    variant, names = variant_of(state), depart(table, state, names, to)
    with acting_in(table, state, to):
        limits.check_figure_count(len(state.here()))
        announce(table, state, names)
        if board := state.board:
            for name in names:
                wanted = near if near and near in board else None
                if (at := variant.room_for(state, state.figures[name], wanted)) is None:
                    raise Refusal("no_room_to_arrive", who=name)
                table.record(SetDown(name, at))
        variant.settle(table, state)


def _touches(state: CampaignState, place: Place | None, other: Place | None) -> bool:
    board = state.board
    if not (board and place and other):
        return False
    return distance(place, other) <= 1 and in_sight(board, place, other)


def within_reach(state: CampaignState, way: Exit, figures: Sequence[Any]) -> list[Any]:
    """Those on or beside it. Outside a fight, also those in a file behind them."""
    if way.at is None:
        return list(figures)
    near = [each for each in figures if _touches(state, state.place(each), Place(*way.at))]
    rest = [e for e in figures if e not in near and (e.unmet or not state.fight)]
    for ahead in near:
        behind = [e for e in rest if _touches(state, state.place(e), state.place(ahead))]
        near += behind
        rest = [each for each in rest if each not in behind]
    return near


class TakeExit(Command[CampaignState], frozen=True, tag="take_exit"):
    """The nearest exit, unless `at` or `name` says which. The referee's focus may `follow`."""

    referee_only = False
    referee_fields = ("follow",)
    who: Participant[Several]
    at: Square | None = None
    name: Label = ""
    follow: bool = False

    def permits(self, known: CampaignState, own: Collection[str]) -> bool:
        return set(map(fold, self.who)) <= set(map(fold, own)) and super().permits(known, own)

    def planned(self, known: CampaignState) -> "TakeExit":
        """A player means an exit that the party knows, though a hidden one be nearer."""
        way = self._exit(known)
        return replace(self, at=way.at, name=way.name)

    def _exit(self, state: CampaignState) -> Exit:
        if not self.who:
            raise BadInput("missing_keys", keys=["who"], count=1)
        if self.at or self.name:
            if way := exit_at(state.scene, self.at, self.name):
                return way
            raise Refusal("no_such_exit")
        figures = state.each(self.who)
        places = [place for each in figures if (place := state.place(each))]

        def how_far(way: Exit) -> tuple[int, bool]:
            steps = (distance(place, Place(*way.at)) for place in places if way.at)
            return min(steps, default=limits.BOARD_SIDE), way.hidden

        ways = sorted(
            (e for e in state.scene.exits if within_reach(state, e, figures)), key=how_far
        )
        if not ways:
            raise Refusal("no_exit_near", who=figures[0].name)
        if len(ways) > 1 and how_far(ways[0]) == how_far(ways[1]):
            raise Refusal("which_exit")
        return ways[0]

    def objections(self, state: CampaignState) -> Iterator[Refusal]:
        figures, way = state.each(self.who), self._exit(state)
        near = within_reach(state, way, figures)
        for figure in figures:
            if figure.presence != "scene":
                raise Refusal("not_in_scene", who=figure.name)
            if figure not in near:
                yield Refusal("no_exit_near", who=figure.name)
            yield from variant_of(state).leaving_objections(state, figure)

    def run(self, table: Table, state: CampaignState) -> None:
        figures, way = state.each(self.who), self._exit(state)
        # It is no objection, since to the players an exit to an unknown scene leads nowhere too.
        if way.to is None:
            raise Refusal("exit_leads_nowhere")
        if way.hidden and any(each.side == HEROES for each in figures):
            table.record(ExitFound(way.at, way.name))
        for figure in figures:
            variant_of(state).pay_for_leaving(table, state, figure)
            if figure.side != HEROES:
                table.record(ExitTaken(figure.name))
        travel(table, state, [each.name for each in figures], way.to, way.arrive)
        if self.follow:
            focus_on(table, state, way.to)


class Send(Command[CampaignState], frozen=True, tag="send"):
    """From wherever they are, at no cost. The referee's focus may `follow`."""

    spans_scenes = True
    who: Participant[Several]
    scene: Name
    at: Square | None = None
    follow: bool = False

    def run(self, table: Table, state: CampaignState) -> None:
        scene = state.scene_called(self.scene)
        if self.at:
            check_square(scene.board, self.at)
        travel(table, state, self.who, scene.id, self.at)
        if self.follow:
            focus_on(table, state, scene.id)


@recapped(Arrived)
def _went(fact: Arrived, state: CampaignState) -> Iterator[Deed]:
    yield Deed("went", fact.scene)
