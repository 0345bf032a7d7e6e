from collections import deque
from itertools import pairwise, product
from random import Random

import pytest
from tests.board.boards import scattered, squares

from pifia.board.geometry import STEPS, Place
from pifia.board.paths import Obstacles, Reach
from pifia.board.squares import Board


def plain_search(start, side, walls, standable, corners, halts):
    def covered(x, y):
        return list(product(range(x, x + side), range(y, y + side)))

    steps, queue = {start: 0}, deque([start])
    while queue:
        x, y = here = queue.popleft()
        if here in halts and here != start:
            continue
        for dx, dy in product((-1, 0, 1), repeat=2):
            there = x + dx, y + dy
            beside = {*covered(x + dx, y), *covered(x, y + dy)} if dx and dy else set()
            fits = all(square in standable for square in covered(*there))
            if there not in steps and fits and not beside & (walls | corners):
                steps[there] = steps[here] + 1
                queue.append(there)
    return steps


@pytest.mark.parametrize(("seed", "side"), list(product(range(25), (1, 2))))
def test_reach_agrees_with_a_plain_breadth_first_search(seed, side):
    generator, board = Random(seed), scattered(seed, "." * 12 * side + "%/O##+", 11, 9)
    ground = squares(board, ".%/")
    blocked, halts = set(generator.sample(ground, 4)), set(generator.sample(ground, 6))
    corners, standable = set(sorted(blocked)[:2]), set(ground) - blocked
    start = generator.choice([s for s in ground if set(Place(*s, side).squares()) <= standable])
    expected = plain_search(start, side, set(squares(board, "#+")), standable, corners, halts)

    obstacles = Obstacles(*map(board.area, (blocked, corners, halts)))
    reach = Reach(board, Place(*start, side), 6, obstacles)

    found = {square: reach.steps_to(square) for square in board.squares_in(reach.area)}
    assert found == {square: steps for square, steps in expected.items() if steps <= 6}
    for goal, steps in found.items():
        path = reach.path_to(goal)
        route = [start, *(step.to for step in path)]
        assert [expected[square] for square in route] == list(range(steps + 1))
        moves = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(route)]
        assert (moves, route[-1]) == ([STEPS[step.facing] for step in path], goal)


def test_a_leap_crosses_one_pit_square_and_counts_two_steps():
    reach = Reach(Board.parse(".O.OO."), Place(0, 0), 9, Obstacles(), leaps=True)
    assert (reach.steps_to((2, 0)), reach.steps_to((5, 0))) == (2, None)
    assert [step.pit for step in reach.path_to((2, 0))] == [(1, 0)]


def test_a_walk_is_preferred_to_a_leap_of_the_same_length():
    reach = Reach(Board.parse(".O.\n..."), Place(0, 0), 9, Obstacles(), leaps=True)
    assert [step.pit for step in reach.path_to((2, 0))] == [None, None]


def test_no_path_wraps_round_the_edge_of_the_board():
    reach = Reach(Board.parse("O#.\n.#O"), Place(2, 0), 9, Obstacles(), leaps=True)
    assert reach.path_to((0, 1)) is None
