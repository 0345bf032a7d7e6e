"""What is kept as facts apply is what would be worked out from nothing."""

from random import Random

import pytest
from benchmarks.fights import random_encounter, state_of
from tests.games.tactics.arena import fight

from pifia.core.random import SeededTable
from pifia.games.tactics.ai.simulator import SimulationTable, TacticsSimulator
from pifia.games.tactics.figures.engagement import settle_holds
from pifia.games.tactics.figures.occupancy import fighting_sides, keeping_occupancy, occupancy
from pifia.games.tactics.movement.obstacles import obstacles
from pifia.games.tactics.referee.roster import RemoveFigure


def worked_out(state):
    standing = [(name, each.covers) for name, each in occupancy(state).standing.items()]
    movers = {each.side: each for each in state.standing()}.values() if state.board else ()
    return standing, fighting_sides(state), [obstacles(state, state.board, e) for e in movers]


class ComparingTable(SimulationTable):
    compared = 0

    def carry_out(self, command, path=None):
        super().carry_out(command, path)
        afresh = self.scene.copy()
        assert afresh.occupancy is None
        assert worked_out(self.scene) == worked_out(afresh), command
        settle_holds(table := SeededTable(0, afresh), afresh)
        assert table.facts == [], command
        ComparingTable.compared += self.scene.occupancy is not None


@pytest.mark.parametrize("seed", range(100, 112))
def test_after_every_command_of_a_fight_nothing_kept_is_out_of_date(seed):
    before = ComparingTable.compared
    TacticsSimulator(state_of(random_encounter(seed)), table=ComparingTable).play(Random(seed))
    assert ComparingTable.compared > before


def test_a_fact_that_reports_nothing_drops_what_was_kept():
    state = fight("A.x.y").state.copy()
    with keeping_occupancy(state):
        assert list(occupancy(state).standing) == ["A", "x", "y"]
        RemoveFigure("x").play(SeededTable(0, state), state)
        assert list(occupancy(state).standing) == ["A", "y"]
    assert state.occupancy is None
