import pytest
from tests.tactics.arena import FAIL, PASS, fight


def test_a_move_goes_as_many_squares_as_movement():
    f = fight("A......")
    assert f.refusal("move", "A", to=[6, 0]) == "too_far"
    assert f.do("move", "A", to=[5, 0])["A"].at == (5, 0)


def test_a_diagonal_is_one_step():
    assert fight("A..\n...\n...", A={"movement": 2}).do("move", "A", to=[2, 2])["A"].at == (2, 2)


def test_the_campaign_says_how_many_metres_a_square_is():
    f = fight("A...", defaults={"metres_per_square": 2})
    assert f.refusal("move", "A", to=[3, 0]) == "too_far"
    assert f.do("move", "A", to=[2, 0])["A"].at == (2, 0)


def test_no_step_cuts_the_corner_of_a_wall():
    f = fight("A#\n..").do("move", "A", to=[1, 1])
    assert f.facts("moved")[0].path == ((0, 1), (1, 1))


@pytest.mark.parametrize("obstacle", "#+Sx")
def test_walls_closed_doors_and_enemies_bar_the_way(obstacle):
    assert fight(f"A.{obstacle}.", x={"size": "tiny"}).refusal("move", "A", to=[3, 0]) == "no_path"


@pytest.mark.parametrize(
    ("x", "code"),
    [(0, "square_blocked"), (2, "square_blocked"), (3, "square_taken"), (9, "off_the_board")],
)
def test_a_move_ends_on_free_ground(x, code):
    assert fight("#AOB").refusal("move", "A", to=[x, 0]) == code


def test_a_figure_passes_through_an_ally_that_is_not_engaged():
    assert fight("AB.").do("move", "A", to=[2, 0])["A"].at == (2, 0)


def test_an_engaged_ally_lets_nobody_through():
    f = fight("A.B..\n##x##")
    assert f.refusal("move", "A", to=[4, 0]) == "no_path"


def test_figures_that_are_out_block_nothing():
    f = fight("Ax.").do("damage", "x", amount=6)
    assert f.do("move", "A", to=[1, 0])["A"].at == (1, 0)


def test_a_move_ends_on_the_step_that_leaves_the_mover_engaged():
    f = fight("A....\n###x#")
    assert f.refusal("move", "A", to=[4, 0]) == "engaged_on_the_way"
    assert f.do("move", "A", to=[2, 0]).engaged() == "Ax"


def test_a_move_goes_round_an_enemy_when_it_can():
    f = fight("A.x.#\n.....\n.....").do("move", "A", to=[4, 2])
    assert f.facts("moved")[0].path == ((0, 1), (1, 2), (2, 2), (3, 2), (4, 2))


def test_an_enemy_whose_grip_is_taken_stops_nobody():
    assert fight("B....\n##x##\n##A##").do("move", "B", to=[4, 0])["B"].at == (4, 0)


def test_nobody_steps_diagonally_past_an_engaged_enemy():
    f = fight("Ax.\n#B.", B={"movement": 1})
    assert f.engaged() == "Ax"
    assert f.refusal("move", "B", to=[2, 0]) == "too_far"


def test_a_huge_figure_needs_a_way_two_squares_wide():
    huge = {"size": "huge"}
    assert fight("AA#..\nAA...", A=huge).refusal("move", "A", to=[3, 0]) == "no_path"
    assert fight("AA...\nAA...", A=huge).do("move", "A", to=[3, 0])["A"].at == (3, 0)


def test_running_doubles_the_move_and_takes_the_action():
    f = fight("A...........")
    assert f.refusal("move", "A", to=[11, 0], run=True) == "too_far"
    f.do("move", "A", to=[10, 0], run=True)
    assert f.refusal("search", "A") == "already_acted"


def test_a_figure_that_has_acted_cannot_run():
    f = fight("A..").do("search", "A", dice=FAIL)
    assert f.refusal("move", "A", to=[2, 0], run=True) == "already_acted"


def test_a_runner_is_held_but_holds_nobody_until_its_sides_next_turn():
    f = fight("A..x").do("move", "A", to=[2, 0], run=True)
    assert [f.engaged(), f.do("end_turn").engaged(), f.do("end_turn").engaged()] == ["A", "A", "Ax"]


def test_with_no_board_a_move_only_spends_the_move():
    f = fight()
    assert f.refusal("move", "A", to=[1, 1]) == "no_board"
    assert f.do("move", "A").refusal("move", "A") == "already_moved"


def test_jumping_one_pit_square_is_an_agility_check():
    f = fight("AO..", A={"agility": 5})
    assert f.refusal("move", "A", to=[3, 0]) == "jump_needed"
    f.do("move", "A", to=[3, 0], dice="23")
    assert (f.total(), f["A"].at) == (10, (3, 0))


def test_nobody_jumps_two_pit_squares():
    assert fight("AOO.").refusal("move", "A", to=[3, 0], jump=True) == "no_path"


def test_a_jump_counts_the_square_leapt_over():
    assert fight("AO..", A={"movement": 2}).refusal("move", "A", to=[3, 0], dice=PASS) == "no_path"


def test_a_failed_jump_is_a_fall_of_three_dice_against_natural_armour():
    f = fight("A.O.", A={"worn_armour": 3}).do("move", "A", to=[3, 0], dice=f"{FAIL} 234")
    assert (f["A"].at, f.lost("A"), f.conditions("A")) == ((2, 0), 2, {"knocked_down"})


def test_nobody_jumps_a_pit_that_someone_stands_in():
    f = fight("AB.", B={"on": "O"})
    assert f.refusal("move", "A", to=[2, 0], dice=f"{FAIL} 111") == "no_path"


def test_climbing_out_of_a_pit_takes_the_whole_move():
    f = fight("AO..").do("move", "A", to=[2, 0], dice=f"{FAIL} 111").next_round()
    assert f.refusal("move", "A", to=[3, 0]) == "in_a_pit"
    f.do("move", "A", to=[2, 0])
    assert (f["A"].at, f.conditions("A"), f["A"].turn.moved) == ((2, 0), set(), True)


def test_opening_a_door_is_free():
    f = fight("A+.x").do("door", "A", at=[1, 0]).do("move", "A", to=[2, 0])
    assert (f.state.board.rows, f["A"].turn.acted) == (("./..",), False)


def test_a_figure_opens_only_a_known_door_beside_it():
    f = fight("SA.+")
    assert f.refusal("door", "A", at=[3, 0]) == "door_too_far"
    assert f.refusal("door", "A", at=[0, 0]) == f.refusal("door", "A", at=[2, 0]) == "no_door"


def test_a_door_does_not_close_on_a_figure():
    assert fight("AB", B={"on": "/"}).refusal("door", "A", at=[1, 0]) == "square_taken"
