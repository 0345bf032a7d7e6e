import pytest
from tests.games.tactics.arena import BOW, FAIL, MISS, fight
from tests.tabletop.visibility.seated import Player

from pifia.games.tactics.figures.turns import has_yet_to_act


def test_only_the_side_whose_turn_it_is_acts_and_in_any_order():
    f = fight(B={}).do("attack", "B", "x", MISS).do("attack", "A", "x", MISS)
    assert f.refusal("attack", "x", "A") == "not_their_turn"


def test_a_figure_has_one_move_and_one_action_in_either_order():
    f = fight("A.....x\nB......", A={"weapons": [BOW]}, B={"weapons": [BOW]})
    f.do("move", "A", to=[1, 0]).do("shoot", "A", "x", FAIL)
    f.do("shoot", "B", "x", FAIL).do("move", "B", to=[1, 1])
    for name in "AB":
        assert f.refusal("move", name, to=[2, 0]) == "already_moved"
        assert f.refusal("shoot", name, "x") == "already_acted"


def test_a_new_turn_gives_both_back():
    f = fight("A..x").do("move", "A", to=[1, 0]).do("search", "A", dice=FAIL).next_round()
    assert f.do("move", "A", to=[2, 0]).do("attack", "A", "x", MISS)["A"].at == (2, 0)


def test_those_who_pass_do_no_more_until_their_next_turn():
    f = fight("A..x\nB...\nC...").do("move", "B", to=[1, 1]).do("pass", ["A", "B"])
    assert f.refusal("move", "A", to=[1, 0]) == f.refusal("search", "B") == "turn_is_over"
    assert f.refusal("pass", ["C", "x"]) == "not_their_turn"
    assert f.do("move", "C", to=[1, 2]).next_round().do("move", "A", to=[1, 0])["A"].at == (1, 0)
    assert fight(start=False).refusal("pass", ["A"]) == "no_fight"


def test_outside_a_fight_there_are_no_turns_and_no_limit_to_a_move():
    f = fight("A.........\n.........x", start=False)
    f.do("move", "A", to=[7, 0]).do("move", "A", to=[0, 0]).do("move", "x", to=[2, 1])
    assert (f["A"].at, f["x"].at) == ((0, 0), (2, 1))


def test_a_figure_that_is_out_neither_acts_nor_is_attacked():
    f = fight(B={}, y={}).do("damage", "A", amount=6).do("damage", "x", amount=9)
    assert f["x"].vitality == 0
    assert f.refusal("attack", "A", "y") == f.refusal("attack", "B", "x") == "is_out"


def test_acting_gives_a_hidden_figure_away():
    assert not fight(A={"hidden": True}).do("attack", "A", "x", MISS)["A"].hidden


def test_those_yet_to_act_are_able_and_on_the_side_whose_turn_it_is():
    def to_act():
        return [name for name in f.state.figures if has_yet_to_act(f.state, f[name])]

    f = fight(B={}, C={"conditions": ["paralysed"]}, start=False)
    assert to_act() == []
    f.do("initiative", dice="65 12").do("attack", "A", "x", MISS)
    assert to_act() == ["B"]


@pytest.mark.parametrize(
    "claim",
    [
        {"do": "shoot", "flank": True},
        {"do": "shoot", "cover": False},
        {"do": "shoot", "long_range": False},
        {"do": "shoot", "allies": ["B"]},
        {"do": "cast", "spell": "Mist", "also": ["B"]},
    ],
)
def test_a_player_says_how_things_stand_only_where_no_board_does(claim):
    def refusal(diagram):
        f = fight(diagram, A={"weapons": [BOW], "mana": 1, "spells": [mist]}, B={})
        return Player(f.campaign, "A").tries(who="A", target="x", dice=[2, 2], **claim)

    mist = {"name": "Mist", "range": 6}
    assert (refusal(None), refusal("BA.x")["code"]) == (None, "not_yours")
