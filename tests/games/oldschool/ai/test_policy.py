"""The old-school policy on drawn maps, at the table and in the simulator."""

from random import Random

import pytest
from benchmarks.agreement import FOES, encounter
from benchmarks.fights import state_of
from tests.games.oldschool.ai.test_simulator import monster

from pifia.campaigns import found_campaign
from pifia.core.random import SeededTable
from pifia.games import PLUGINS
from pifia.i18n.words import words_for
from pifia.simulation.runner import simulate, winner_among
from pifia.views.advice import AdviceRequest, Adviser

GAME, WORDS = PLUGINS["oldschool"], words_for("en", "oldschool")
STURDY = {"hit_points": 500, "armour_class": 30}


def drawn(diagram, reach="measured", **sheets):
    """Capitals are heroes and small letters enemies."""
    rows = diagram.split()
    figures = [
        (
            {"name": mark} | sheets[mark]
            if "from" in sheets.get(mark, {})
            else monster(mark, "heroes" if mark.isupper() else "enemies", **STURDY)
            | sheets.get(mark, {})
        )
        | {"at": [x, y]}
        for y, row in enumerate(rows)
        for x, mark in enumerate(row)
        if mark in "ABCxyz"
    ]
    ground = ["".join("." if mark in "ABCxyz" else mark for mark in row) for row in rows]
    rulings = {"reach": reach} if reach else {}
    return {"game": "oldschool", "map": ground, "figures": figures, "rulings": rulings}


def enemies_turn(document, *before):
    campaign = found_campaign(document, language="en", seed=1)
    for command in (*before, {"do": "initiative", "dice": [1, 6]}):
        campaign.play(command)
    return campaign, Adviser(campaign)


def reasons(adviser):
    told = []
    while (step := adviser.step(WORDS, AdviceRequest("enemies"))).status == "played":
        told.append(step.text)
    return told


def test_a_monster_walks_up_and_strikes_and_says_why():
    campaign, adviser = enemies_turn(drawn("A...x"))
    assert reasons(adviser) == [
        "x goes for A, whom it can attack in this turn.",
        "x attacks A, who is within reach.",
    ]
    assert campaign.state.figures["x"].at == (1, 0)


@pytest.mark.parametrize("reach", ["measured", None])
def test_it_keeps_to_its_pace_with_or_without_the_ruling_and_an_undo_gives_it_back(reach):
    campaign, adviser = enemies_turn(drawn("A" + "." * 40 + "x", reach, x={"movement": 12}))
    assert reasons(adviser) == ["x can reach nobody, and advances on A."]
    stop = campaign.state.figures["x"].at
    assert 1 < stop[0] < 41
    campaign.play({"do": "undo"})
    assert len(reasons(adviser)) == 1
    assert campaign.state.figures["x"].at == stop


def test_it_opens_the_door_in_its_way_and_goes_on():
    campaign, adviser = enemies_turn(drawn("A.+.x"))
    assert "x tries the door in its way." in reasons(adviser)
    assert campaign.state.figures["x"].at == (1, 0)


def test_a_dweller_goes_round_its_own_trap():
    trap = {"do": "trap", "at": [2, 0], "name": "Darts", "damage": "1d4"}
    campaign, adviser = enemies_turn(drawn("A...x ....."), trap)
    reasons(adviser)
    assert campaign.state.figures["x"].hit_points == 500
    assert campaign.state.figures["x"].at[0] == 1


def test_a_dragon_breathes_only_where_it_spares_its_friends():
    dragon = {"from": "red_dragon"}
    assert "catches most foes" in reasons(enemies_turn(drawn("A......x", x=dragon))[1])[0]
    told = reasons(enemies_turn(drawn("Ay.....x", x=dragon))[1])
    assert not any("catches" in each for each in told)


def test_a_green_dragon_breathes_though_its_cloud_covers_it():
    campaign, adviser = enemies_turn(drawn("Ax", x={"from": "green_dragon"}))
    assert "catches most foes" in reasons(adviser)[0]
    dragon = campaign.state.figures["x"]
    assert dragon.hit_points == dragon.sheet.hit_points


def test_a_side_tests_morale_once_when_half_of_it_is_down():
    brave = {"mindless": False, "morale": 2}
    document = drawn("Ax.yz", x=brave, y=brave, z=brave)
    for fallen, tests in (("z", 0), ("yz", 1)):
        blows = [{"do": "damage", "who": who, "amount": 500} for who in fallen]
        campaign, adviser = enemies_turn(document, *blows)
        told = reasons(adviser)
        campaign.play({"do": "initiative", "dice": [1, 6], "force": True})
        assert sum("morale" in each for each in told + reasons(adviser)) == tests


def tally_of(document, fights=10):
    return simulate(GAME.simulator(state_of(document)), fights, seed=1)


def test_a_wall_is_a_stalemate_and_a_corridor_lets_one_through_at_a_time():
    assert tally_of(drawn("A.#.x")).wins == {"draw": 10}
    # Only the first in the corridor strikes, at most once a round, and it deals 1.
    pecking = {"attacks": [{"name": "Peck", "damage": "1"}], "hit_dice": 9}
    prey = {"hit_points": 12, "armour_class": 5}
    narrow = tally_of(drawn("Axyz", A=prey, x=pecking, y=pecking, z=pecking))
    wide = tally_of(drawn("Axyz ....", A=prey, x=pecking, y=pecking, z=pecking))
    assert max(wide.rounds) < 12 <= min(narrow.rounds) + 2


@pytest.mark.parametrize("foes", FOES)
def test_the_simulator_plays_a_fight_just_as_the_table_would_with_the_same_dice(foes):
    start = state_of(encounter(FOES[foes]))
    commands = GAME.game.command_types
    for seed in range(2):
        outcome, end = GAME.simulator(start).fight(Random(seed))
        state, strategist = start.copy(), GAME.strategist()
        table = SeededTable(Random(seed), state)
        commands["initiative"]().play(table, state)
        while True:
            for side in strategist.acting(state):
                while decision := strategist.decide(state, side):
                    decision.command.play(table, state)
                    strategist.played(state, decision)
            if winner := winner_among(state.sides(fighting=True), state.hostile):
                break
            commands["end_turn"]().play(table, state)
        assert (winner, state.figures) == (outcome.winner, end.figures)
