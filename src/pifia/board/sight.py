"""Sight runs from centre to centre, in whole numbers, so it is symmetric."""

from pifia.board.geometry import Place, Square
from pifia.board.segments import crosses
from pifia.board.squares import SOLID, Area, Board, Terrain

_WALLED = SOLID + Terrain.WINDOW
_SOLID_BYTE = ord(Terrain.WALL)


def clear_line(board: Board, start: Square, end: Square) -> bool:
    """Blocked by a segment, a solid square on the way, or two that touch where the line passes."""
    if start == end:
        return not _barred(board, end, start, end)
    for x, y in (start, end):
        if not (-1 <= x <= board.width and -1 <= y <= board.height):
            return False
    barriers, opaque = board.barriers, board.opaque
    across, down = abs(end[0] - start[0]), abs(end[1] - start[1])
    step_x = 1 if end[0] > start[0] else -1
    step_y = board.offset(0, 1 if end[1] > start[1] else -1)
    # Negative when the line next leaves by a side, positive by the top or bottom, 0 by a corner.
    lean, at, last = down - across, board.index(start), board.index(end)
    while True:
        if barriers and _barred(board, board.square_at(at), start, end):
            return False
        if lean < 0:
            at += step_x
            lean += 2 * down
        elif lean > 0:
            at += step_y
            lean -= 2 * across
        elif opaque[at + step_x] == opaque[at + step_y] == _SOLID_BYTE:
            return False
        else:
            at += step_x + step_y
            lean = 2 * (down - across)
        if at == last:
            return not (barriers and _barred(board, end, start, end))
        if opaque[at] == _SOLID_BYTE:
            return False


def _barred(board: Board, square: Square, start: Square, end: Square) -> bool:
    return any(crosses(wall, start, end) for wall in board.barriers.get(square, ()))


def in_sight(board: Board, a: Place, b: Place) -> bool:
    if a.side == b.side == 1:
        return clear_line(board, a[:2], b[:2])
    return any(clear_line(board, start, end) for start in a.squares() for end in b.squares())


def can_pass(board: Board, start: Square, end: Square) -> bool:
    """For squares a step or a leap apart: a clear line, with no window or bars across it."""
    (x, y), (to_x, to_y) = start, end
    corners = abs(to_x - x) == abs(to_y - y) == 1
    if corners and board.terrain((x, to_y)) in _WALLED and board.terrain((to_x, y)) in _WALLED:
        return False
    if windows := board.windows:
        near = (*windows.get(start, ()), *windows.get(end, ()))
        if any(crosses(window, start, end) for window in near):
            return False
    return clear_line(board, start, end)


def in_touch(board: Board, a: Place, b: Place) -> bool:
    """For places that are side by side: whether a hand can pass between them."""
    return any(can_pass(board, start, end) for start in a.squares() for end in b.squares())


def _in_the_open(board: Board, place: Place) -> bool:
    """With nothing to its left or right, or nothing above or below, no corner is shut."""
    x, y, side = place
    if side > 1 or board.segments:
        return False
    if board.terrain((x - 1, y)) not in _WALLED and board.terrain((x + 1, y)) not in _WALLED:
        return True
    return board.terrain((x, y - 1)) not in _WALLED and board.terrain((x, y + 1)) not in _WALLED


def beside(board: Board, place: Place) -> Area:
    """The squares that touch a place, with no wall or window between."""
    if place not in board.neighbourhoods:
        if _in_the_open(board, place):
            own = board.bit(place.at)
            row = own << 1 | own | own >> 1
            block = board.shifted(row, 0, -1) | row | board.shifted(row, 0, 1)
            around = block & board.inside ^ own
        else:
            around = board.area(at for at in place.ring() if in_touch(board, place, Place(*at)))
        board.neighbourhoods[place] = around
    return board.neighbourhoods[place]
