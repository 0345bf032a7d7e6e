from tests.tactics.arena import PASS, fight

PER_ROUND = {"initiative": "per_round"}
WOLVES = {"side": "wolves"}


def order(dice, **figures):
    return fight(start=False, **figures).do("initiative", dice=dice).state.fight.order


def turn(f):
    return f.state.fight.round, f.state.fight.side


def test_the_heroes_roll_first_and_the_higher_side_acts_first():
    assert order("44 34") == ("heroes", "enemies")
    assert order("34 44") == ("enemies", "heroes")


def test_the_best_perception_rolls_for_its_side():
    assert order("33 34", B={"perception": 2})[0] == "heroes"


def test_another_figure_may_be_named_to_roll():
    f = fight(B={"perception": 2}, start=False).do("initiative", ["A"], dice="33 34")
    assert turn(f) == (1, "enemies")


def test_totals_alone_count():
    assert order("11 66", A={"perception": 11})[0] == "heroes"


def test_a_tie_is_rolled_again():
    assert order("34 25 44 53 12 22")[0] == "enemies"


def test_of_three_sides_only_those_tied_roll_again():
    assert order("33 55 33 12 22", y=WOLVES) == ("enemies", "wolves", "heroes")


def test_fortune_rerolls_initiative_after_everyone_has_rolled():
    f = fight(A={"fortune": 1}, start=False).do("initiative", dice="12 44 55", accept=["reroll"])
    assert (turn(f), f["A"].fortune) == ((1, "heroes"), 0)


def test_per_fight_the_order_holds_from_round_to_round():
    f = fight(rulings={"initiative": "per_fight"})
    assert [turn(f.do("end_turn")) for _ in range(3)] == [
        (1, "enemies"),
        (2, "heroes"),
        (2, "enemies"),
    ]
    assert f.refusal("initiative") == "already_fighting"


def test_per_round_each_round_waits_for_its_own_roll():
    f = fight(rulings=PER_ROUND).next_round()
    assert turn(f) == (2, None)
    assert f.refusal("attack", "A", "x") == f.refusal("end_turn") == "initiative_needed"
    assert turn(f.do("initiative", dice="12 44")) == (2, "enemies")


def test_per_round_the_last_turn_may_bring_the_next_roll():
    f = fight(rulings=PER_ROUND).do("end_turn").do("end_turn", dice="12 44")
    assert turn(f) == (2, "enemies")


def test_a_side_with_nobody_left_is_passed_over():
    f = fight(y=WOLVES, start=False).do("initiative", dice="55 44 33")
    assert turn(f.do("damage", "x", amount=6).do("end_turn")) == (1, "wolves")


def test_per_round_a_spell_runs_out_though_its_casters_side_has_fallen():
    mist = {"name": "Mist", "range": 6, "lasting": True}
    f = fight(rulings=PER_ROUND, A={"mana": 1, "spells": [mist]}, y=WOLVES, start=False)
    f.do("initiative", dice="55 44 33").do("cast", "A", "x", "61", spell="Mist")
    f.do("damage", "A", amount=6).do("end_turn").next_round()
    f.do("initiative", dice=f"{PASS} 12").next_round()
    assert (turn(f), f["x"].effects) == ((3, None), ())


def test_there_is_no_turn_to_end_outside_a_fight():
    assert fight(start=False).refusal("end_turn") == "no_fight"
