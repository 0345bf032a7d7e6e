from random import Random

from pifia.board.squares import Board


def scattered(seed, marks, width=8, height=7):
    generator = Random(seed)
    return Board(tuple("".join(generator.choices(marks, k=width)) for _ in range(height)))


def squares(board, marks):
    return [(x, y) for y, row in enumerate(board.rows) for x, m in enumerate(row) if m in marks]
