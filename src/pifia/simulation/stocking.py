"""Monsters for a room, at a chosen risk for the party."""

from typing import Any, NamedTuple

from pifia.plugin import Plugin
from pifia.simulation.runner import Tally
from pifia.simulation.tuning.search import Effort, Play, Tuner, play_here
from pifia.simulation.tuning.subjects import RoomFight
from pifia.simulation.verdicts import verdict
from pifia.tabletop.key.model import RoomMonsters

QUICK = Effort(1, (12, 18, 24), 100, 60, 30_000)


class Stocked(NamedTuple):
    """Unless it has `reached` the verdict, it is the nearest that was found."""

    monsters: tuple[RoomMonsters, ...]
    tally: Tally
    reached: bool


def stock_room(
    plugin: Plugin[Any], state: Any, room: str, want: str, seed: int, play: Play = play_here
) -> Stocked:
    """It starts from the monsters that the room lists. Its scene is the one in hand."""
    fight = RoomFight(plugin, state, room)
    tuner = Tuner(fight, want, seed, QUICK)
    tuner.run(play, always=False)
    lineup, tally = tuner.best()
    return Stocked(fight.monsters(tuner.lineups, lineup), tally, verdict(tally) == want)
