from fractions import Fraction

import pytest
from benchmarks.fights import state_of

import pifia
from pifia.analysis.oldschool_fights import OldschoolBout
from pifia.analysis.simulation import simulate


def monster(name, side, **more):
    blade = [{"name": "Blade", "damage": "1d6"}]
    plain = {"hit_dice": 1, "hit_points": 1, "armour_class": 12, "attacks": blade, "mindless": True}
    return {"name": name, "side": side} | plain | more


def tally_of(*figures, fights=200):
    state = state_of({"game": "oldschool", "figures": list(figures)})
    return simulate(OldschoolBout(state), fights, seed=1)


def test_one_blow_each_comes_out_as_the_dice_say_with_ties_striking_together():
    # d20 + 1 reaches 12 on half of its faces, and 17 on a quarter.
    mine, theirs, first, tied = Fraction(1, 2), Fraction(1, 4), Fraction(5, 12), Fraction(1, 6)
    decided = 1 - (1 - mine) * (1 - theirs)
    wins = (first * mine + (first + tied) * mine * (1 - theirs)) / decided
    both_fall = tied * mine * theirs / decided
    tally = tally_of(monster("A", "heroes", armour_class=17), monster("x", "enemies"), fights=2000)
    for winner, expected in (("heroes", wins), ("draw", both_fall)):
        low, high = tally.interval(tally.wins[winner])
        assert low <= expected <= high
    assert tally.mean_rounds == pytest.approx(1 / decided, rel=0.05)
    assert tally.falls["A"] == tally.fights - tally.wins["heroes"]


def test_cowards_leave_a_fight_sooner_than_the_mindless():
    hero = monster("A", "heroes", hit_dice=9, hit_points=500)
    rounds = [
        tally_of(hero, monster("x", "enemies", count=6, mindless=so, morale=13), fights=20)
        for so in (False, True)
    ]
    assert min(rounds[0].rounds) == 3
    assert min(rounds[1].rounds) == 6


def test_the_demo_spends_spells_and_is_the_same_whatever_the_jobs():
    with pifia.new_campaign(game="oldschool", demo=True, seed=1) as campaign:
        alone, shared = (simulate(OldschoolBout(campaign.state), 40, 5, jobs) for jobs in (1, 2))
    assert alone == shared
    assert alone.spent["spells"] > 0
