"""Both games' simulators fire the scene's triggers."""

from random import Random

import pytest
from benchmarks.fights import state_of

from pifia.games import PLUGINS
from pifia.simulation.runner import simulate

GIANTS = {
    "tactics": ({"from": "ogre", "vitality": 90, "footprint": 1}, "bandit"),
    "oldschool": ({"from": "ogre", "hit_points": 400}, "skeleton"),
}
both_games = pytest.mark.parametrize("game", GIANTS)


def simulator(game, *script, more=()):
    """A hero who cannot lose, against one foe whom it takes more than a round to reach."""
    hero, foe = GIANTS[game]
    figures = [
        hero | {"name": "Hero", "side": "heroes", "at": [0, 0]},
        {"from": foe, "name": "Foe", "side": "enemies", "at": [39, 0]},
        {"from": foe, "name": "Late", "side": "enemies", "at": [20, 1], "reserve": "Rear"},
        *more,
    ]
    document = {"game": game, "map": ["." * 40] * 2, "figures": figures, "script": list(script)}
    return PLUGINS[game].simulator(state_of(document))


def trigger(when, *then, **more):
    return {"do": "trigger", "name": "Horn", "when": when, "then": list(then)} | more


REAR = {"do": "bring_in", "reserve": "Rear"}


@both_games
@pytest.mark.parametrize("when", [{"round": 2}, {"out": "Foe"}])
def test_a_reserve_that_a_trigger_calls_in_has_to_be_beaten_too(game, when):
    fight = simulator(game, trigger(when, REAR, ask=True))
    outcome, end = fight.fight(Random(1))
    assert (outcome.winner, outcome.fired, fight.reserves) == ("heroes", ("Horn",), 0)
    assert end.figures["Late"].presence == "scene"
    assert not end.figures["Late"].fighting
    assert simulate(fight, 3, 1).fired == {"Horn": 3}


@both_games
def test_a_reserve_that_nothing_calls_in_stays_out_and_is_counted(game):
    fight = simulator(game)
    assert (fight.fight(Random(1))[1].figures["Late"].presence, fight.reserves) == ("reserve", 1)


@both_games
def test_a_trigger_that_is_refused_does_nothing_at_all(game):
    fight = simulator(game, trigger({"round": 2}, REAR, {"do": "bring_in", "reserve": "Nobody"}))
    outcome, end = fight.fight(Random(1))
    assert (outcome.fired, end.figures["Late"].presence, fight.reserves) == ((), "reserve", 1)


@both_games
def test_a_trigger_can_bring_in_a_side_that_was_not_there(game):
    wild = {"do": "bring_in", "sheet": GIANTS[game][1], "side": "wild", "at": [1, 1]}
    outcome, end = simulator(game, trigger({"round": 2}, wild)).fight(Random(1))
    assert outcome.winner == "heroes"
    assert [each.fighting for each in end.figures.values() if each.side == "wild"] == [False]


@both_games
@pytest.mark.parametrize("when", [{"enters": "Hall"}, {"opens": [30, 0]}])
def test_what_happens_on_the_way_to_the_foe_sets_one_off(game, when):
    hero, foe = GIANTS[game]
    document = {
        "game": game,
        "map": ["." * 30 + "+" + "." * 9],
        "figures": [
            hero | {"name": "Hero", "side": "heroes", "at": [0, 0]},
            {"from": foe, "name": "Foe", "side": "enemies", "at": [39, 0]},
        ],
        "script": [
            {"do": "room", "name": "Hall", "at": [2, 0], "to": [29, 0]},
            trigger(when, {"do": "heal", "who": "Hero", "amount": 1}),
        ],
    }
    assert PLUGINS[game].simulator(state_of(document)).play(Random(1)).fired == ("Horn",)
