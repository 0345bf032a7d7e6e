import pytest
from tests.games.tactics.arena import BOW, HIT, MISS, fight

from pifia.games.tactics.figures.scores import scores

SHIELD = {"shield": 5}
ROLLED_TIE = "43 52"


@pytest.fixture(params=["Ax", None], ids=["board", "no board"])
def attack(request):
    return lambda dice, **setup: fight(request.param, **setup).do("attack", "A", "x", dice)


def test_the_rulebooks_example_four_four_four_three_against_armour_four_is_three(attack):
    f = attack(f"{HIT} 4443", A={"weapons": [{"name": "Axe", "dice": 4}]}, x={"armour": 4})
    assert f.lost("x") == 3


def test_the_higher_total_with_martial_wins(attack):
    assert attack("23 33 33", A={"martial": 5}).lost("x") == 2
    assert attack("44 33", x={"martial": 6}).lost("x") == 0


@pytest.mark.parametrize(
    ("attacker", "defender", "wins"),
    [
        ({"agility": 4}, {}, True),
        ({"agility": 4}, SHIELD, True),
        (SHIELD, {"agility": 4}, False),
        (SHIELD, {}, True),
        ({}, SHIELD, False),
        (SHIELD, SHIELD, False),
        ({}, {}, False),
        ({}, {"martial": 4, "conditions": ["stunned"]}, True),
    ],
)
def test_a_tie_goes_to_agility_then_the_only_shield_then_the_defender(
    attack, attacker, defender, wins
):
    landing = (" 1" if "shield" in defender else "") + " 33"
    f = attack(ROLLED_TIE + (landing if wins else ""), A=attacker, x=defender)
    assert f.lost("x") == (2 if wins else 0)


def test_the_attackers_fumble_misses_even_against_a_fumble(attack):
    assert attack("11 11 6", A={"martial": 20}).lost("x") == 0


def test_the_defenders_fumble_loses_whatever_the_totals(attack):
    assert attack("12 11 33", x={"martial": 20}).lost("x") == 2


def test_the_only_critical_wins_whatever_the_totals(attack):
    assert attack("66 55 3333", x={"martial": 20}).lost("x") == 4
    assert attack("55 66", A={"martial": 20}).lost("x") == 0


def test_two_criticals_go_by_the_totals_and_add_no_dice(attack):
    assert attack("66 66 33", A={"martial": 4}).lost("x") == 2
    assert attack("66 66").lost("x") == 0


def test_each_six_of_the_attacker_adds_a_die(attack):
    assert attack("62 23 333").lost("x") == 3
    assert attack("55 61 33").lost("x") == 2


@pytest.mark.parametrize("ruling", ["flat", "graded"])
def test_a_shield_blocks_at_or_over_its_number(attack, ruling):
    assert attack(f"{HIT} 5", x=SHIELD, rulings={"shield": ruling}).lost("x") == 0
    assert attack(f"{HIT} 4 33", x=SHIELD, rulings={"shield": ruling}).lost("x") == 2


def test_a_shield_blocks_from_behind(attack):
    assert attack(f"{HIT} 5", x=SHIELD | {"facing": "e"}).lost("x") == 0


def test_against_one_six_a_flat_shield_blocks_as_ever_and_a_graded_one_on_a_six(attack):
    assert attack("62 23 5", x=SHIELD, rulings={"shield": "flat"}).lost("x") == 0
    assert attack("62 23 5 333", x=SHIELD, rulings={"shield": "graded"}).lost("x") == 3
    assert attack("62 23 6", x=SHIELD, rulings={"shield": "graded"}).lost("x") == 0


def test_a_critical_cannot_be_blocked_unless_the_defender_had_one_too(attack):
    assert attack("66 23 3333", x=SHIELD).lost("x") == 4
    assert attack("66 66 5", A={"martial": 4}, x=SHIELD).lost("x") == 0


def test_damage_meets_natural_and_worn_armour_together(attack):
    assert attack(f"{HIT} 45", x={"worn_armour": 2}).lost("x") == 1


@pytest.mark.parametrize(("ruling", "damage"), [(False, 0), (True, 1)])
def test_armour_seven_is_immune_unless_a_six_always_wounds(attack, ruling, damage):
    f = attack(f"{HIT} 65", x={"armour": 7}, rulings={"six_always_wounds": ruling})
    assert f.lost("x") == damage


@pytest.mark.parametrize(
    ("dice", "count"), [("strength", 3), ("strength+2", 5), ("strength-1", 2), ("strength-9", 1)]
)
def test_weapon_dice_may_follow_strength_and_are_at_least_one(attack, dice, count):
    f = attack(HIT + "6" * count, A={"weapons": [{"name": "Club", "dice": dice}]})
    assert f.lost("x") == count


def test_bare_hands_roll_strength_less_one(attack):
    assert attack(f"{HIT} 3333", A={"weapons": [], "strength": 5}).lost("x") == 4


def test_melee_needs_an_adjacent_enemy_and_a_weapon_for_it():
    f = fight("BAx.y", A={"weapons": [BOW]})
    assert f.refusal("attack", "A", "y") == "not_adjacent"
    assert f.refusal("attack", "A", "B") == "is_an_ally"
    assert f.refusal("attack", "A", "A") == "own_target"
    assert f.refusal("attack", "A", "x", weapon="Bow") == "not_for_melee"


def test_nobody_strikes_between_two_walls_that_touch():
    assert fight("A#\n#x").refusal("attack", "A", "x") == "not_adjacent"


def test_a_group_attacks_in_order_and_those_left_over_keep_their_action():
    f = fight("Ax\nBC", x={"vitality": 2})
    f.do("attack_together", ["A", "B", "C"], "x", f"{MISS} {HIT} 33")
    assert [f[name].turn.acted for name in "ABC"] == [True, True, False]
    assert f["x"].out


def test_the_referees_modifier_adds_to_the_attacker_beside_the_flank():
    assert fight().do("attack", "A", "x", MISS, modifier=2, flank=True).total() == 8 + 2 + 1


def test_the_log_tells_each_step_of_a_blow_as_it_went(attack):
    assert "a miss" in attack(MISS).told()
    assert ": blocked" in attack(f"{HIT} 5", x=SHIELD).told()
    plain, deadly = (
        attack(f"{HIT} 4 33", x=SHIELD).told(),
        attack("62 23 333", x={"vitality": 3}).told(),
    )
    assert ("no block" in plain, "for the 6" in plain, "is out" in plain) == (True, False, False)
    assert ("a hit" in deadly, "for the 6" in deadly, "is out" in deadly) == (True, True, True)


def test_a_blow_that_does_no_damage_or_falls_on_the_fallen_wounds_nobody(attack):
    assert attack(f"{HIT} 11").facts("wounded") == []
    f = fight().do("damage", "x", amount=6).do("damage", "x", amount=1)
    assert f.facts("wounded") == []


def test_what_anyone_can_see_of_a_roll_is_no_secret_but_the_sheets_numbers_are():
    weakened = {"conditions": ["knocked_down"]}
    f = fight(x=weakened).do("attack", "A", "x", "12 55", flank=True, modifier=1)
    [roll] = f.facts("contested")
    terms = (*roll.throw.terms, *roll.rival_throw.terms)
    assert [term.label for term in terms if term.audience == "owner"] == ["martial", "martial"]
    assert len(terms) == 6


def test_armour_over_seven_is_no_more_than_immune_and_worn_armour_has_its_own_name(attack):
    f = attack(f"{HIT} 66", x={"armour": 5, "worn_armour": 4})
    terms = scores(f.state, f["x"]).terms["total_armour"]
    assert (f.lost("x"), [each.label for each in terms]) == (0, ["armour", "worn_armour"])
