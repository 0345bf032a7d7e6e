"""Under the ruling `expedition`, exploring and fighting run the clock.

Everyone works at once. Each figure has its own tally of the turn under way, and the clock follows
whoever is furthest on, so four who search take one turn and one who searches twice takes two.
"""

from collections.abc import Iterable, Mapping, Sequence

from pifia.board.geometry import Square
from pifia.core.game import Fact
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.games.oldschool.characters.belongings import burden_of
from pifia.games.oldschool.characters.reach import steps_along
from pifia.games.oldschool.combat.initiative import EndFight
from pifia.games.oldschool.dungeon.doors import Placed, SearchForDoors
from pifia.games.oldschool.exploration.clock import advance, quiet_turns
from pifia.games.oldschool.model.load import feet_a_turn
from pifia.games.oldschool.model.state import HEROES, TURNS_AN_HOUR, Figure, State
from pifia.games.oldschool.movement import locks
from pifia.games.oldschool.movement.moving import Move
from pifia.tabletop.scenes.locks import DoorTried, OpenLock

TURN = 720  # parts, so that a foot at any usual pace is a whole number of them
# How far those in another scene may fall behind the clock, and later catch up with it.
MOST_LAG = TURNS_AN_HOUR * TURN


class TimeSpent(Fact[State], frozen=True, tag="time_spent"):
    """By figure id, the parts of this turn that each has used. Below 0, it has time in hand."""

    audience = Audience.REFEREE
    silent = True
    tallies: dict[int, int]

    def apply(self, state: State) -> None:
        state.tallies = self.tallies


def clock_runs(state: State) -> bool:
    """A fight holds it still, in whichever scene."""
    return state.rulings.expedition == "timed" and not state.fight


def spend(table: Table, state: State, figures: Iterable[Figure], parts: int) -> None:
    """Those of them who belong to the party spend that long together."""
    ids = [each.id for each in figures if each.side == HEROES]
    if not (ids and parts and clock_runs(state)):
        return
    tallies = {each.id: state.tallies.get(each.id, 0) for each in state.party()}
    tallies |= dict.fromkeys(ids, max(tallies.get(each, 0) for each in ids) + parts)
    if (turns := max(tallies.values()) // TURN) > 0:
        tallies = _after(state, tallies, turns)
        _pass(table, state, turns)
    table.record(TimeSpent({key: tally for key, tally in tallies.items() if tally}))


def _after(state: State, tallies: Mapping[int, int], turns: int) -> dict[int, int]:
    """Those who stood by have those turns in hand, and those elsewhere their earlier ones too."""
    away, passed = {each.id for each in state.party() if each.elsewhere}, turns * TURN
    return {
        key: max(tally - passed, -max(passed, MOST_LAG if key in away else 0))
        for key, tally in tallies.items()
    }


def _pass(table: Table, state: State, turns: int) -> None:
    """What was done is done, so all the turns pass even if wanderers come in the first."""
    with table.unforeseen():
        if state.wanderers is None:
            quiet_turns(table, state, turns)
        advance(table, state, turns=turns)


def walking_time(state: State, way: Sequence[Square], movement: int) -> int:
    """Slow ground counts twice."""
    steps = steps_along(state.laid_board(), way)
    return steps * state.defaults.feet_a_square * TURN // feet_a_turn(max(1, movement))


class TimedMove(Move, frozen=True, tag="move"):
    """Those who walk together go at the pace of the slowest."""

    def run(self, table: Table, state: State) -> None:
        before = len(table.facts)
        super().run(table, state)
        walks = [each for each in table.facts[before:] if isinstance(each, Placed) and each.way]
        if walks and clock_runs(state):
            walkers = state.each(each.who for each in walks if each.who in state.figures)
            pace = min((burden_of(each).movement for each in walkers), default=0)
            spend(table, state, walkers, walking_time(state, walks[0].way, pace))


class TimedSearch(SearchForDoors, frozen=True, tag="search"):
    def run(self, table: Table, state: State) -> None:
        super().run(table, state)
        spend(table, state, [state.find(self.who)], 0 if self.passive else TURN)


class _TimedLock(OpenLock, frozen=True):
    def run(self, table: Table, state: State) -> None:
        before = len(table.facts)
        super().run(table, state)
        names = [each.who for each in table.facts[before:] if isinstance(each, DoorTried)]
        spend(table, state, state.each(names), TURN)


class TimedForcing(_TimedLock, locks.ForceDoor, frozen=True, tag="force_door"):
    pass


class TimedPicking(_TimedLock, locks.PickLock, frozen=True, tag="pick_lock"):
    pass


class TimedFight(EndFight, frozen=True, tag="end_fight"):
    """A fight takes a turn, with the binding of wounds after it."""

    def run(self, table: Table, state: State) -> None:
        fought = [each for each in state.party() if state.fight and not each.unmet]
        super().run(table, state)
        # Nobody could have fought in time that they had in hand.
        if fought and clock_runs(state):
            tallies = {each.id: state.tallies.get(each.id, 0) for each in state.party()}
            tallies |= {each.id: max(0, tallies.get(each.id, 0)) + TURN for each in fought}
            left = _after(state, tallies, 1)
            _pass(table, state, 1)
            table.record(TimeSpent({key: tally for key, tally in left.items() if tally}))
