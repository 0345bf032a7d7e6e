"""With no board, the referee says who stands together, and their sizes say who is held."""

from tests.tactics.arena import fight


def test_two_of_a_size_hold_each_other_and_one_undo_parts_them():
    f = fight().do("lock", "A", "x")
    assert f.engaged() == "Ax"
    f.campaign.play({"do": "undo"})
    assert f.engaged() == ""
    assert f.do("lock", "A", "x").do("lock", "x", "A", apart=True).engaged() == ""


def test_it_takes_two_to_hold_a_larger_enemy_and_one_leaving_frees_it():
    f = fight(B={}, x={"size": "large"}).do("lock", "A", "x")
    assert f.engaged() == "A"
    assert f.do("lock", "x", "B").engaged() == "ABx"
    assert f.do("lock", "A", "x", apart=True).engaged() == "B"


def test_friends_and_figures_that_the_board_keeps_apart_cannot_be_locked():
    assert fight(B={}).refusal("lock", "A", target="B") == "cannot_hold"
    assert fight("A.x").refusal("lock", "A", target="x") == "cannot_hold"
