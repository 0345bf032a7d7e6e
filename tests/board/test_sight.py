from fractions import Fraction
from itertools import combinations

import pytest
from tests.board.boards import scattered, squares

from pifia.board.geometry import Place
from pifia.board.sight import clear_line, in_sight
from pifia.board.squares import Board

HALF = Fraction(1, 2)
BOARDS = [scattered(seed, "......O%/##+S") for seed in range(6)]


def crosses_interior(start, end, square):
    enters, leaves = Fraction(0), Fraction(1)
    for a, b, centre in zip(start, end, square, strict=True):
        if a == b:
            if a != centre:
                return False
            continue
        near, far = sorted((centre + side - a) / (b - a) for side in (-HALF, HALF))
        enters, leaves = max(enters, near), min(leaves, far)
    return enters < leaves


def passes_through(start, end, point):
    (x0, y0), (x1, y1), (x, y) = start, end, point
    return (x1 - x0) * (y - y0) == (y1 - y0) * (x - x0) and min(x0, x1) < x < max(x0, x1)


def seen_by_geometry(walls, start, end):
    pinches = [
        (x + HALF, y + dy * HALF) for x, y in walls for dy in (-1, 1) if (x + 1, y + dy) in walls
    ]
    return not (
        any(crosses_interior(start, end, wall) for wall in walls)
        or any(passes_through(start, end, pinch) for pinch in pinches)
    )


@pytest.mark.parametrize("board", BOARDS)
def test_sight_agrees_with_exact_geometry_from_either_end(board):
    walls = set(squares(board, "#+S"))
    for a, b in combinations(squares(board, ".O%/"), 2):
        assert clear_line(board, a, b) == clear_line(board, b, a) == seen_by_geometry(walls, a, b)


@pytest.mark.parametrize("board", BOARDS)
def test_sight_is_the_same_mirrored_and_rotated(board):
    mirrored = Board(tuple(row[::-1] for row in board.rows))
    rotated = Board(tuple(map("".join, zip(*board.rows[::-1], strict=True))))
    for pair in combinations(squares(board, ".O%/"), 2):
        seen = clear_line(board, *pair)
        assert clear_line(mirrored, *((board.width - 1 - x, y) for x, y in pair)) == seen
        assert clear_line(rotated, *((board.height - 1 - y, x) for x, y in pair)) == seen


def test_grazing_one_corner_does_not_block_but_two_walls_that_touch_do():
    assert clear_line(Board.parse(".#\n.."), (0, 0), (1, 1))
    assert not clear_line(Board.parse(".#\n#."), (0, 0), (1, 1))


def test_a_huge_figure_is_seen_if_any_of_its_squares_is():
    board = Board.parse(".#..\n....")
    assert not in_sight(board, Place(0, 0), Place(2, 0))
    assert in_sight(board, Place(0, 1), Place(2, 0, side=2))
