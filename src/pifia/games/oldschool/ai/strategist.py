"""The policy at the table. Its figures keep to their reach and pace, whatever the ruling."""

from msgspec.structs import replace

from pifia.board.geometry import Square
from pifia.games.oldschool.ai.policy import Moment, Policy, moment_of
from pifia.games.oldschool.characters.reach import is_measured, steps_along
from pifia.games.oldschool.model.state import State
from pifia.games.oldschool.movement.moving import Move
from pifia.simulation.strategist import Decision, Strategist
from pifia.tabletop.scenes.scene import Exit


def measure(state: State) -> None:
    """Has the board of a copy decide reach, movement and lines of fire."""
    if state.board:
        state.rulings = replace(state.rulings, reach="measured")


class OldschoolStrategist(Strategist[State]):
    def __init__(self) -> None:
        self._policy, self._moment = Policy(), moment_of(State())
        self._walked: dict[tuple[Moment, str], list[Square]] = {}

    def acting(self, state: State) -> tuple[str, ...]:
        return state.fight.acting if state.fight else ()

    def in_scene(
        self, state: State, side: str, who: str | None, way: Exit | None
    ) -> Decision | None:
        # A round that has gone back is a new fight, or one undone.
        if moment_of(state)[0] < self._moment[0]:
            self._policy, self._walked = Policy(), {}
        self._moment = moment_of(state)
        if not is_measured(state):
            self._count_steps(state)
            measure(state)
        if not who and (test := self._policy.morale(state, side)):
            return test
        ours = (e for e in state.figures.values() if e.side == side and who in (None, e.name))
        return next(filter(None, (self._policy.decide(state, each, way) for each in ours)), None)

    def _count_steps(self, state: State) -> None:
        """Without the ruling, the campaign does not count them."""
        for figure in state.figures.values():
            way = self._walked.get((self._moment, figure.name), [])
            if state.board and figure.at in way:
                figure.steps = steps_along(state.board, way[: way.index(figure.at) + 1])

    def played(self, state: State, decision: Decision) -> None:
        self._policy.played(state, decision)
        if isinstance(decision.command, Move):
            way = self._walked.setdefault((moment_of(state), decision.who), [])
            way += [each for each in decision.command.way if each not in way]
