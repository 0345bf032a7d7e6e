"""A road through a forest, and a keep with its moat."""

from itertools import pairwise

from pifia.board.geometry import Square
from pifia.board.squares import GROUND, Terrain
from pifia.generation.picker import Picker
from pifia.generation.plan import Box, Chamber, DoorKind, Plan, PlannedDoor, around, flood

_STRIDE = 14
_HEIGHT = 37


def _winding(start: Square, end: Square) -> list[Square]:
    """An S-shaped line whose squares meet side to side."""
    (x, y), (u, v) = start, end
    if abs(u - x) < abs(v - y):
        return [(b, a) for a, b in _winding((y, x), (v, u))]
    line, steps = [start], abs(u - x)
    for done in range(1, steps + 1):
        part = done / steps
        across, wanted = x + (done if u > x else -done), y + (v - y) * part**2 * (3 - 2 * part)
        line.append((across, line[-1][1]))
        while (off := round(wanted) - line[-1][1]) != 0:
            line.append((across, line[-1][1] + (1 if off > 0 else -1)))
    return line


def _trail(plan: Plan, first: int, second: int, side: str, back: str, ground: str) -> None:
    line = _winding(plan.rooms[first].box.middle, plan.rooms[second].box.middle)
    for x, y in line:
        for square in ((x, y), (x + 1, y), (x, y + 1)):
            plan.squares.setdefault(square, ground)
    plan.rooms[first].doors.append(PlannedDoor(line[0], side, second, "passage"))
    plan.rooms[second].doors.append(PlannedDoor(line[-1], back, first, "passage"))


def _woods(plan: Plan, picker: Picker, site: Box) -> None:
    """Open wood beside what has been cleared, then close trees, and then thicket."""
    clear = set(plan.squares)
    for trees, brush in ((35, 45), (80, 50), (70, 0)):
        for square in sorted({near for each in clear for near in around(each)} - clear):
            clear.add(square)
            if picker.percent(trees):
                plan.squares[square] = Terrain.TREE
            elif brush:
                plan.squares[square] = Terrain.BRUSH if picker.percent(brush) else Terrain.FLOOR
    plan.squares = {at: plan.squares.get(at, Terrain.WALL) for at in site.squares()}


def _stream(plan: Plan, picker: Picker, x: int) -> None:
    """The road bridges it, and a trail fords it."""
    bends = [(x + picker.between(-1, 1), y) for y in range(0, _HEIGHT + 9, 9)]
    for start, end in pairwise(bends):
        for u, v in _winding(start, end):
            for square in ((u, v), (u + 1, v)):
                if (was := plan.squares.get(square)) not in (Terrain.ROAD, Terrain.DEEP_WATER):
                    plan.squares[square] = Terrain.SHALLOW_WATER if was else Terrain.DEEP_WATER


def forest_road(picker: Picker, rooms: int) -> Plan:
    """Stops along the road, and clearings beside it whose trails go round them."""
    plan, stops = Plan("forest", margin=0), max(3, (rooms + 5) // 3)
    site = Box(0, 0, stops * _STRIDE - 1, _HEIGHT - 1)
    middles = [(6 + n * _STRIDE, _HEIGHT // 2 + picker.between(-2, 2)) for n in range(stops)]
    first_side = picker.one((-1, 1))
    beside = [(n, side) for side in (first_side, -first_side) for n in range(stops - 1)]
    beside = beside[: rooms - stops]
    index: dict[tuple[int, int], int] = {}
    for n, (x, y) in enumerate(middles):
        for side in (0, *(side for stop, side in beside if stop == n)):
            index[n, side] = len(plan.rooms)
            middle = x + side * side * picker.between(-1, 1), y + side * picker.between(10, 11)
            size = (5, 4) if n == stops - 1 else (4, 3) if side else (3, 3)
            plan.rooms.append(Chamber(Box.about(middle, *size), "rooms" if side else "stops"))
            plan.paint(plan.rooms[-1].box.oval(picker), Terrain.FLOOR)
    for n, side in beside:
        way, back = ("n", "s") if side < 0 else ("s", "n")
        if n % 2 == 0 or (n + 1, side) not in index:
            _trail(plan, index[n, 0], index[n, side], way, back, Terrain.FLOOR)
        if (n + 1, side) in index:
            _trail(plan, index[n, side], index[n + 1, side], "e", "w", Terrain.ROUGH)
    for n in range(stops - 1):
        _trail(plan, index[n, 0], index[n + 1, 0], "e", "w", Terrain.FLOOR)
    plan.way_in, plan.way_on = (0, middles[0][1]), (site.right, middles[-1][1])
    for start, end in pairwise([plan.way_in, *middles, plan.way_on]):
        plan.paint((at for x, y in _winding(start, end) for at in ((x, y), (x, y + 1))), "=")
    _stream(plan, picker, 12 + _STRIDE * picker.between(0, stops - 2))
    _woods(plan, picker, site)
    reached = flood(plan.way_in, lambda at: plan.squares.get(at, "#") in GROUND)
    stranded = [at for at, mark in plan.squares.items() if mark in GROUND and at not in reached]
    plan.paint(stranded, Terrain.TREE)
    return plan


def _building(plan: Plan, box: Box, tables: str, floor: str = Terrain.ROAD) -> int:
    plan.paint(box.grown(1).squares(), Terrain.WALL)
    plan.paint(box.squares(), floor)
    plan.rooms.append(Chamber(box, tables))
    return len(plan.rooms) - 1


def _grounds(plan: Plan, picker: Picker, walls: Box, ford: int) -> None:
    """The moat has a bridge to the gate, and a ford on the row `ford`."""
    moat, x = walls.grown(2), walls.middle[0]
    site = moat.grown(2)._replace(bottom=moat.bottom + 5)
    for square in site.squares():
        mark = picker.one("T" * 3 + '"' * 4 + "," + "." * 24)
        plan.squares[square] = "." if moat.grown(1).holds(square) else mark
    corners = {(u, v) for u in (moat.left, moat.right) for v in (moat.top, moat.bottom)}
    plan.paint((each for each in moat.squares() if each not in corners), Terrain.DEEP_WATER)
    plan.paint(walls.squares(), Terrain.FLOOR)
    plan.paint(Box(moat.left, ford, walls.left - 1, ford + 1).squares(), Terrain.SHALLOW_WATER)
    plan.paint(Box(x - 1, walls.bottom - 1, x + 1, site.bottom).squares(), Terrain.ROAD)
    plan.way_in = x, site.bottom


def keep(picker: Picker, rooms: int) -> Plan:
    """A gatehouse, a yard and a hall, between two ranges of rooms that end in towers."""
    plan, towers = Plan("field", margin=0), 4 if rooms >= 9 else 2 if rooms >= 7 else 0
    in_ranges = rooms - 3 - towers
    ranges = (in_ranges + 1) // 2, in_ranges // 2
    across, deep = picker.one((5, 6, 7)), picker.between(4, 5)
    height = max(picker.one((15, 17)), 4 * ranges[0] - 1)
    edge = across + 1 + deep
    _grounds(plan, picker, Box(-edge - 3, -7, edge + 3, height + 6), height // 2)
    gate = _building(plan, Box(-2, height + 1, 2, height + 4), "entrances")
    yard = _building(plan, Box(-across, 6, across, height - 1), "yards", Terrain.FLOOR)
    hall = _building(plan, Box(-across, -2, across, 4), "rooms")
    plan.paint(Box(0, 6, 0, height - 1).squares(), Terrain.ROAD)
    doors: list[tuple[int, int, Square, str, DoorKind]] = [
        (gate, yard, (0, height), "n", "door"),
        (yard, hall, (0, 5), "n", "door"),
    ]
    slits = [(-2, height + 5), (2, height + 5), (-3, 5), (3, 5)]
    for sign, many, inward in ((-1, ranges[0], "e"), (1, ranges[1], "w")):
        left, right = sorted((sign * (across + 2), sign * edge))
        tops = [n * (height + 1) // many for n in range(many + 1)]
        first = len(plan.rooms)
        for top, following in pairwise(tops):
            room = _building(plan, Box(left, top, right, following - 2), "rooms")
            if following - 2 >= 6:
                y = (max(top, 6) + following - 2) // 2
                doors.append((room, yard, (sign * (across + 1), y), inward, "door"))
            if not top:
                kind: DoorKind = "locked" if sign < 0 else "secret"
                doors.append((room, hall, (sign * (across + 1), 1), inward, kind))
            elif top < 11 or picker.percent(50):
                doors.append((room, room - 1, ((left + right) // 2, top - 1), "n", "door"))
        ends = (len(plan.rooms) - 1, height + 1, "s", height), (first, -5, "n", -1)
        for room, top, side, y in ends[: towers // 2]:
            left, right = sorted((sign * (edge - 2), sign * (edge + 1)))
            tower = _building(plan, Box(left, top, right, top + 3), "towers")
            plan.rooms[tower].is_vault = shut = side == "n" and sign > 0
            doors.append((room, tower, (sign * (edge - 1), y), side, "locked" if shut else "door"))
            slits.append((sign * edge, top + 4 if side == "s" else top - 1))
    for door in doors:
        plan.join(*door)
    plan.paint(slits, Terrain.WINDOW)
    plan.hang(gate, PlannedDoor((0, height + 5), "s", gate, "door"))
    postern = hall + 1 + ranges[0] // 2
    plan.hang(
        postern, PlannedDoor((-edge - 1, plan.rooms[postern].box.middle[1]), "w", postern, "secret")
    )
    plan.way_on = 0, -2
    plan.reorder([*(each for each in range(rooms) if each != hall), hall])
    return plan
