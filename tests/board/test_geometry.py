from itertools import product
from math import atan2, degrees

import pytest

from pifia import BadInput
from pifia.board.geometry import Place, direction, distance
from pifia.board.squares import Board

CLOCKWISE = ["n", "ne", "e", "se", "s", "sw", "w", "nw"]


def test_a_direction_is_the_nearest_of_the_eight():
    for dx, dy in set(product(range(-30, 31), repeat=2)) - {(0, 0)}:
        nearest = CLOCKWISE[round(degrees(atan2(dx, -dy)) / 45) % 8]
        assert direction(Place(0, 0), Place(dx, dy)) == nearest


def test_distance_counts_steps_between_the_nearest_squares():
    for x, y, mine, theirs in product(range(-4, 5), range(-4, 5), (1, 2), (1, 2)):
        a, b = Place(0, 0, mine), Place(x, y, theirs)
        pairs = product(a.squares(), b.squares())
        assert distance(a, b) == min(max(abs(p[0] - q[0]), abs(p[1] - q[1])) for p, q in pairs)


def test_a_huge_figure_is_touched_on_a_side_or_a_corner():
    huge = Place(1, 1, 2)
    around = [direction(huge, Place(*square)) for square in huge.ring()]
    assert around == ["nw", "n", "n", "ne", "w", "e", "w", "e", "sw", "s", "s", "se"]


def test_spaces_and_short_rows_of_a_map_are_wall():
    assert Board.parse("\n ..\n.\r\n").rows == ("#..", ".##")


@pytest.mark.parametrize(
    ("drawing", "code"),
    [
        (" \n", "empty_map"),
        ("..?", "unknown_square"),
        ("." * 257, "map_too_large"),
        (".\n" * 257, "map_too_large"),
    ],
    ids=["empty", "unknown", "wide", "tall"],
)
def test_a_bad_map_is_refused(drawing, code):
    with pytest.raises(BadInput, match=code):
        Board.parse(drawing)


@pytest.mark.parametrize(
    ("square", "nearest"), [((0, 1), (2, 1)), ((5, 0), (6, 0)), ((99, -9), (6, 0))]
)
def test_the_nearest_ground_is_found_through_walls_and_never_round_the_edge(square, nearest):
    board = Board.parse("######.\n##.####")
    assert list(board.squares_in(board.nearest_in(board.ground, square))) == [nearest]
