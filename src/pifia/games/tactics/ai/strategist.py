"""The policy at the table. It remembers where each side last saw a foe, until the fight ends."""

import copy

from pifia.games.tactics.ai.policy.tactician import Tactician
from pifia.games.tactics.combat.initiative import is_decided
from pifia.games.tactics.figures.occupancy import keeping_occupancy
from pifia.games.tactics.model.state import Figure, State
from pifia.simulation.strategist import Decision, Strategist
from pifia.tabletop.scenes.scene import Exit


class TacticsStrategist(Strategist[State]):
    def __init__(self) -> None:
        self._tactician: Tactician | None = None
        self._round = 0

    def acting(self, state: State) -> tuple[str, ...]:
        side = state.fight and state.fight.side
        return (side,) if side and not is_decided(state) else ()

    def in_scene(
        self, state: State, side: str, who: str | None, way: Exit | None
    ) -> Decision | None:
        assert state.fight
        tactician = self._tactician
        # A round that has gone back is a new fight, or one undone: either way it knows nothing.
        if tactician is None or state.fight.round < self._round or not tactician.suits(state):
            tactician = self._tactician = Tactician(state)
        self._round = state.fight.round
        # Others may be reading the table's own state meanwhile.
        with keeping_occupancy(state := copy.copy(state)):
            for figure in tactician.marching_order(state, side):
                if who and figure.name != who:
                    continue
                if way:
                    order = tactician.pursuit(state, figure, way)
                else:
                    order = tactician.order(state, figure)
                if order:
                    reason = order.why, order.target, order.thing, order.chance
                    return Decision(figure.name, order.command, *reason)
        return None

    def takes(self, figure: Figure, choice: str, why: str) -> bool:
        return Tactician.takes(figure, choice, why, choice != "push" or why != "open")
