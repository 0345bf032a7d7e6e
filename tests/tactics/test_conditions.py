import pytest
from tests.tactics.arena import HIT, MISS, fight

WEAKENING = ["stunned", "exhausted", "mortally_wounded", "poisoned", "sick"]
THREES = ["martial", "strength", "aim", "armour", "agility", "intelligence", "courage"]


def suffering(*conditions, diagram=None, **setup):
    sheet = {"conditions": list(conditions), "worn_armour": 1, "mana": 2, "fortune": 2}
    return fight(diagram, A=sheet, **setup)


def defence(*conditions):
    f = fight(x={"conditions": list(conditions)}).do("attack", "A", "x", "12 55")
    return f.facts("contested")[0].rival_throw.total - 13


@pytest.mark.parametrize("condition", [*WEAKENING, "knocked_down"])
def test_minus_one_lowers_the_nine_attributes_and_no_pool(condition):
    f = suffering(condition)
    assert [f.value("A", each) for each in THREES] == [2] * 7
    assert [f.value("A", each) for each in ("movement", "perception", "total_armour")] == [4, -1, 3]
    assert (f["A"].vitality, f["A"].mana, f["A"].fortune) == (6, 2, 2)


def test_a_weakened_figure_moves_less_and_rolls_fewer_strength_dice():
    assert suffering("sick", diagram="A.....").refusal("move", "A", to=[5, 0]) == "too_far"
    f = fight(A={"conditions": ["sick"], "weapons": [{"name": "Club", "dice": "strength"}]})
    assert f.do("attack", "A", "x", f"{HIT} 33").lost("x") == 2


@pytest.mark.parametrize(
    ("conditions", "penalty"),
    [
        (["immobilised"], -2),
        (["paralysed"], -2),
        (["immobilised", "paralysed"], -2),
        (["knocked_down"], -3),
        (["knocked_down", "stunned"], -3),
        (["stunned"], -1),
    ],
)
def test_defence_suffers_and_a_condition_never_stacks_with_itself(conditions, penalty):
    assert defence(*conditions) == penalty


@pytest.mark.parametrize("condition", ["immobilised", "paralysed"])
def test_a_helpless_figure_has_no_turn(condition):
    f = suffering(condition)
    assert f.refusal("attack", "A", "x") == f.refusal("move", "A") == "helpless"


def test_a_knocked_down_figure_may_attack_and_standing_takes_its_move():
    f = suffering("knocked_down")
    assert f.refusal("move", "A") == "is_knocked_down"
    assert f.do("attack", "A", "x", MISS).total() == 7
    assert f.do("stand", "A").refusal("move", "A") == "already_moved"
    assert f.conditions("A") == set()


@pytest.mark.parametrize(
    ("conditions", "under_all", "under_named"),
    [
        (WEAKENING[:3], 3, 3),
        (WEAKENING, 5, 3),
        (["poisoned", "sick"], 2, 1),
        (["poisoned", "knocked_down"], 2, 1),
        (["sick"], 1, 1),
    ],
)
def test_the_stacking_ruling_says_which_add_up(conditions, under_all, under_named):
    for ruling, penalty in (("all", under_all), ("named", under_named)):
        assert suffering(*conditions, rulings={"stacking": ruling}).value("A", "aim") == 3 - penalty


@pytest.mark.parametrize(("ruling", "damage"), [(True, 2), (False, 1)])
def test_conditions_lower_armour_only_under_the_ruling(ruling, damage):
    f = fight(x={"conditions": ["stunned"]}, rulings={"conditions_lower_armour": ruling})
    assert f.do("attack", "A", "x", f"{HIT} 23").lost("x") == damage


@pytest.mark.parametrize(
    ("ruling", "then"), [("referee", set()), ("last_point", {"mortally_wounded"})]
)
def test_the_last_point_is_a_mortal_wound_only_under_the_ruling(ruling, then):
    f = fight(x={"vitality": 1}, rulings={"mortally_wounded": ruling})
    assert (f.do("damage", "A", amount=5).conditions("A"), f.conditions("x")) == (then, set())
    assert f.do("heal", "A", amount=1).conditions("A") == set()


def test_poison_does_its_damage_once_a_round_for_as_long_as_it_lasts():
    f = fight().do("condition", "x", add="poisoned", damage=1, rounds=2)
    assert [f.next_round().lost("x") for _ in range(3)] == [1, 2, 2]
    assert f.conditions("x") == set()


def test_the_referee_adds_and_removes_conditions():
    f = fight().do("condition", "A", add="sick").do("condition", "A", add="sick")
    assert f.value("A", "aim") == 2
    assert f.do("condition", "A", remove="sick").value("A", "aim") == 3
    assert f.refusal("condition", "A") == "add_or_remove"
