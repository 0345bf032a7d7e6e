"""A figure has one move and one action in its side's turn. Outside a fight there are no turns."""

from collections.abc import Collection, Iterator

from msgspec.structs import replace

from pifia.core.errors import Refusal
from pifia.core.game import Command, Fact, FigureName, Participant
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.core.text import Name
from pifia.games.tactics.figures.conditions import helplessness
from pifia.games.tactics.figures.engagement import settle_holds
from pifia.games.tactics.figures.occupancy import keeping_occupancy, note_holds
from pifia.games.tactics.model.state import Figure, State, Turn
from pifia.tabletop.figures.hiding import Revealed


class TurnSpent(Fact[State], frozen=True, tag="turn_spent"):
    audience = Audience.WITNESSES
    silent = True
    reports_changes = True
    who: FigureName
    turn: Turn

    def apply(self, state: State) -> None:
        figure = state.figures[self.who]
        if figure.turn.slipped != self.turn.slipped:
            note_holds(state, figure)
        figure.turn = self.turn


class TacticsCommand(Command[State], frozen=True):
    """Whatever it changes, holds form and break by themselves afterwards."""

    def play(self, table: Table, state: State) -> None:
        with keeping_occupancy(state):
            super().play(table, state)
            settle_holds(table, state)


class FigureCommand(TacticsCommand, frozen=True):
    """`who` is the figure that acts or suffers."""

    who: Participant[Name]

    def permits(self, known: State, own: Collection[str]) -> bool:
        """Where there is a board, a player may not say what the board would."""
        claims = ("flank", "cover", "long_range", "allies", "also") if known.board else ()
        return super().permits(known, own) and not self.sets("modifier", *claims)


def require_in_scene(figure: Figure) -> None:
    if figure.presence != "scene":
        raise Refusal("not_in_scene", who=figure.name)


def turn_objections(state: State, figure: Figure) -> Iterator[Refusal]:
    require_in_scene(figure)
    if figure.out:
        yield Refusal("is_out", who=figure.name)
    if figure.surrendered:
        yield Refusal("has_surrendered", who=figure.name)
    if condition := helplessness(state, figure):
        yield Refusal("helpless", who=figure.name, condition=condition)
    if state.fight is None or figure.unmet:
        return
    if state.fight.side is None:
        yield Refusal("initiative_needed")
    elif state.fight.side != figure.side:
        yield Refusal("not_their_turn", who=figure.name, side=state.fight.side)
    if figure.turn.over:
        yield Refusal("turn_is_over", who=figure.name)


def action_objections(state: State, figure: Figure) -> Iterator[Refusal]:
    yield from turn_objections(state, figure)
    if figure.turn.acted:
        yield Refusal("already_acted", who=figure.name)


def move_objections(state: State, figure: Figure) -> Iterator[Refusal]:
    yield from turn_objections(state, figure)
    if figure.turn.moved:
        yield Refusal("already_moved", who=figure.name)


def spend(table: Table, state: State, figure: Figure, **spent: bool) -> None:
    if state.fight and not figure.unmet:
        table.record(TurnSpent(figure.name, replace(figure.turn, **spent)))


def take_action(table: Table, state: State, figure: Figure) -> None:
    """Acting also gives a hidden figure away."""
    if figure.hidden:
        table.record(Revealed(figure.name))
    spend(table, state, figure, acted=True)


def has_yet_to_act(state: State, figure: Figure) -> bool:
    if state.fight is None or figure.unmet:
        return False
    return next(action_objections(state, figure), None) is None
