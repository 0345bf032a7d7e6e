"""A fight that has yet to be set out, such as a prepared encounter's or a room's."""

from collections.abc import Callable
from random import Random
from typing import Any

from pifia.core.random import SeededTable
from pifia.plugin import Plugin
from pifia.simulation.runner import FightResult, Simulator
from pifia.tabletop.figures.meeting import only_the_fight
from pifia.tabletop.library.encounters import StartEncounter
from pifia.tabletop.state import K

# It gives a new state, and is pickled to the workers.
Stage = Callable[[Random], Any]


def load_rules(plugin: Plugin[Any]) -> object:
    """A new worker has imported none of them, and asking for a game's commands imports all."""
    return plugin.game.command_types


class _Restaged:
    def __init__(self, plugin: Plugin[Any], stage: Stage, first: Simulator) -> None:
        self._plugin, self._stage = plugin, stage
        self.heroes, self.pools, self.reserves = first.heroes, first.pools, first.reserves

    def play(self, generator: Random) -> FightResult:
        load_rules(self._plugin)
        return self._plugin.simulator(self._stage(generator)).play(generator)


def staged_simulator(plugin: Plugin[Any], stage: Stage) -> Simulator:
    """If setting it out rolls dice, as for hit points, each fight rolls its own."""
    generator = Random(0)
    first = plugin.simulator(stage(generator))
    rolled = generator.getstate() != Random(0).getstate()
    return _Restaged(plugin, stage, first) if rolled else first


def encounter_fight(state: K, name: str, everyone: bool, generator: Random) -> K:
    state = state.copy()
    StartEncounter(name).stage(SeededTable(generator, state), state)
    return only_the_fight(state, met=not everyone)
