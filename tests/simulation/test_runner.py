import os
import signal
import subprocess
import sys

import pytest
from benchmarks.fights import state_of
from tests.games.tactics.arena import PLAIN, fight

import pifia
from pifia.core.errors import PifiaError
from pifia.games.tactics.ai.duel import duel
from pifia.games.tactics.ai.simulator import TacticsSimulator
from pifia.simulation.runner import FightResult, Tally, simulate
from pifia.simulation.verdicts import is_sure, verdict

CLAWS = {"weapons": [{"name": "Claws", "dice": 3, "natural": True}]}


def test_a_seed_gives_the_same_tally_whatever_the_jobs():
    with pifia.new_campaign(demo=True) as campaign:
        before = campaign.state.copy()
        alone, shared = (simulate(TacticsSimulator(campaign.state), 30, 7, jobs) for jobs in (1, 3))
        assert alone == shared != simulate(TacticsSimulator(campaign.state), 30, 8)
        assert campaign.state == before
    assert alone.fights == sum(alone.wins.values()) == 30
    assert alone.spent["fortune"] > 0 < alone.spent["mana"]


@pytest.mark.parametrize("rulings", [{}, {"shield": "graded", "six_always_wounds": True}])
def test_a_fight_of_one_against_one_agrees_with_the_solved_duel(rulings):
    foe = CLAWS | {"shield": 4, "vitality": 4}
    arena = fight(A=CLAWS | {"vitality": 2, "armour": 6}, x=foe, rulings=rulings)
    tally = simulate(TacticsSimulator(arena.state), 1500, seed=1)
    low, high = tally.interval(tally.wins["heroes"])
    assert low <= duel(arena.state, arena["A"], arena["x"]).a_wins <= high
    assert tally.falls["A"] == tally.wins["enemies"]


def test_a_fight_as_it_stands_starts_from_its_wounds_and_its_turn():
    arena = fight(A={"martial": 30, "weapons": [{"name": "Axe", "dice": 30, "natural": True}]})
    arena.next_round().next_round().do("damage", "x", amount=5)
    tally = simulate(TacticsSimulator(arena.state), 60, seed=1)
    assert tally.rounds[1] > 50


def test_mana_is_counted_as_it_is_paid():
    mage = {"intelligence": 30, "mana": 2, "spells": ["rain_of_cinders"], "weapons": []}
    tally = simulate(TacticsSimulator(fight("A...x", A=mage, x={"mana": 5}).state), 20, seed=1)
    assert tally.spent == {"mana": 40, "fortune": 0}


def test_sides_that_cannot_hurt_each_other_draw_after_200_rounds():
    tally = simulate(TacticsSimulator(fight(A={"armour": 9}, x={"armour": 9}).state), 2, seed=1)
    assert (tally.wins, tally.rounds, verdict(tally)) == ({"draw": 2}, {200: 2}, "stalemate")


def test_allies_win_for_the_heroes_and_reserves_stay_out():
    figures = [
        PLAIN | {"name": "Page", "vitality": 1, "conditions": ["paralysed"]},
        {"from": "dragon", "side": "friends"},
        {"from": "bandit", "side": "enemies"},
        {"from": "giant", "side": "enemies", "count": 9, "reserve": "Later"},
    ]
    simulator = TacticsSimulator(
        state_of({"figures": figures, "alliances": [["heroes", "friends"]]})
    )
    assert (simulate(simulator, 20, seed=1).wins, simulator.reserves) == ({"heroes": 20}, 9)


def test_the_interval_is_wilsons():
    # Newcombe's worked examples (Statistics in Medicine, 1998).
    assert Tally(263).interval(81) == pytest.approx((0.2553, 0.3662), abs=5e-5)
    assert Tally(20).interval(0) == pytest.approx((0, 0.1611), abs=5e-5)


@pytest.mark.parametrize(
    ("wins", "with_a_fall", "expected"),
    [
        (100, 5, "trivial"),
        (100, 30, "easy"),
        (95, 70, "demanding"),
        (50, 90, "even"),
        (5, 99, "hopeless"),
    ],
)
def test_the_verdict_weighs_wins_and_falls(wins, with_a_fall, expected):
    tally = Tally()
    for n in range(100):
        tally.count(FightResult("heroes" if n < wins else "enemies", 3, ("A",) * (n < with_a_fall)))
    assert verdict(tally) == expected


class Telltale:
    """Each fight names the process that played it, and may kill it."""

    def __init__(self, kills=False):
        self.kills = kills

    def play(self, generator):
        if self.kills:
            os.kill(os.getpid(), signal.SIGKILL)
        return FightResult("heroes", 1, (os.getpid(),))


def test_stopping_leaves_a_partial_tally_and_a_worker_for_the_next_time():
    first = simulate(Telltale(), 100_000, 1, apart=True, watch=lambda it: it.fights >= 10)
    assert 10 <= first.fights < 100_000
    assert os.getpid() not in first.falls
    assert simulate(Telltale(), 3, 2, apart=True).falls.keys() <= first.falls.keys()


def test_the_workers_end_with_the_program_and_say_nothing():
    script = "from tests.simulation.test_runner import *\n"
    script += "print(*simulate(Telltale(), 2, 1, apart=True).falls)"
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert ran.stderr == ""
    with pytest.raises(ProcessLookupError):
        os.kill(int(ran.stdout), 0)


def test_a_worker_that_dies_is_an_error_and_not_a_wait_and_another_takes_its_place():
    with pytest.raises(PifiaError, match="worker_lost"):
        simulate(Telltale(kills=True), 100_000, 1, apart=True)
    assert simulate(Telltale(), 3, 1, apart=True).fights == 3


@pytest.mark.parametrize(
    ("fights", "wins", "sure"),
    # Wilson's intervals: 50% to 69%; 67% to 83%, which holds the line at 75%; from 96%; from 98.1%.
    [(100, 60, True), (100, 76, False), (100, 100, False), (200, 200, True), (50, 0, False)],
)
def test_a_verdict_is_sure_once_its_interval_crosses_no_line(fights, wins, sure):
    tally = Tally()
    for n in range(fights):
        tally.count(FightResult("heroes" if n < wins else "enemies", 3, ("A",) * (n >= wins)))
    assert is_sure(tally) is sure
