"""After a hit: pushing the defender back, into walls and pits, and stepping into its square."""

from typing import Literal

from pifia.board.geometry import Facing, Place, Square
from pifia.board.squares import GROUND, Board, Terrain
from pifia.core.game import Fact, FigureName
from pifia.core.memory import once_each
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.core.text import Name
from pifia.games.tactics.figures.conditions import knock_down
from pifia.games.tactics.figures.occupancy import extent, note_move, occupant
from pifia.games.tactics.figures.position import direction, is_free_ground
from pifia.games.tactics.figures.turns import FigureCommand
from pifia.games.tactics.figures.wounds import blow, hurt
from pifia.games.tactics.model.state import Figure, State
from pifia.games.tactics.movement.traps import spring_traps
from pifia.tabletop.figures.hiding import Revealed

Behind = Literal["open", "wall", "pit"]


class Pushed(Fact[State], frozen=True, tag="pushed"):
    audience = Audience.WITNESSES
    rule = "pushing"
    reports_changes = True
    who: FigureName
    into: Behind
    to: Square | None

    def apply(self, state: State) -> None:
        state.figures[self.who].at = self.to
        note_move(state, state.figures[self.who])

    def variant(self) -> str:
        return self.into


class Advanced(Fact[State], frozen=True, tag="advanced"):
    audience = Audience.WITNESSES
    rule = "pushing"
    reports_changes = True
    who: FigureName
    to: Square

    def apply(self, state: State) -> None:
        state.figures[self.who].at = self.to
        note_move(state, state.figures[self.who])


def behind(state: State, attacker: Figure, defender: Figure) -> tuple[Behind, Square] | None:
    """What a push would meet, and where it leaves the defender. None if there is no room."""
    board, here = state.scene.board, extent(state, defender)
    if not (board and here and (away := direction(state, attacker, defender))) or here.in_pit:
        return None
    place = here.place
    beyond, into = _beyond(board, place, away)
    if (other := occupant(state, beyond, defender)) and not other.hidden:
        return None
    if into != "pit":
        return (into, (place if into == "wall" else beyond)[:2]) if into else None
    # A 2×2 figure falls only where the pit can swallow it whole.
    for spot in (beyond, beyond.toward(away))[: place.side]:
        if board.lies_on(spot, Terrain.PIT) and not occupant(state, spot, besides=defender):
            return "pit", spot.at
    return None


@once_each
def _beyond(board: Board, place: Place, away: Facing) -> tuple[Place, Behind | None]:
    """The next place that way, and what the ground would do to one who is pushed there."""
    beyond = place.toward(away)
    if not board.can_step(place, away):
        # Nobody is pushed into deep water, and it hurts nobody.
        return beyond, "wall" if board.meets_a_wall(place, away) else None
    return beyond, "open" if board.lies_on(beyond, GROUND) else "pit"


def offer_push(table: Table, state: State, attacker: Figure, defender: Figure) -> None:
    if defender.vitality <= 0 or not (room := behind(state, attacker, defender)):
        return
    into, to = room
    if table.offer("push", into, attacker.name, notable=into != "open"):
        spot = Place(*to, state.footprint(defender.sheet))
        if lurker := occupant(state, spot, besides=defender):
            table.record(Revealed(lurker.name))
        else:
            push(table, state, attacker, defender, into, to)


def push(
    table: Table, state: State, pusher: Figure, pushed: Figure, into: Behind, to: Square | None
) -> None:
    table.record(Pushed(pushed.name, into, to))
    if into == "wall":
        hurt(table, blow(state, pusher, pushed, state.defaults.wall_dice), "wall")
    elif into == "pit":
        fall(table, state, pushed, pusher)
    else:
        spring_traps(table, state, pushed)


def fall(table: Table, state: State, figure: Figure, roller: Figure) -> None:
    """Worn armour is no help in a pit."""
    hurt(table, blow(state, roller, figure, state.defaults.pit_dice, "armour"), "fall")
    if not figure.out:
        knock_down(table, figure)


def offer_advance(table: Table, state: State, attacker: Figure, fallen: Figure) -> None:
    if fallen.vitality > 0:
        return
    here, towards = extent(state, attacker), direction(state, attacker, fallen)
    if not (here and towards) or here.in_pit:
        return
    step = here.place.toward(towards)
    if is_free_ground(state, step, attacker) and table.offer("advance", "fallen", attacker.name):
        table.record(Advanced(attacker.name, step.at))


class Shove(FigureCommand, frozen=True, tag="shove"):
    """The referee says that a figure hit a wall or fell into a pit that no board shows."""

    into: Literal["wall", "pit"]
    by: Name | None = None

    def run(self, table: Table, state: State) -> None:
        figure = state.find(self.who)
        push(table, state, state.find(self.by or self.who), figure, self.into, figure.at)
