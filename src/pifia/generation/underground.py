"""A level of rooms and corridors, built or dug.

Rooms grow from each other along their axes, often as matching wings. Those first links are a tree
of doors that open, so nothing hangs on a secret or a lock but a vault at the end of a branch.
Corridors then close loops between rooms that are near on the map and far apart on foot.
"""

import heapq
from itertools import combinations, count
from math import isqrt

from pifia.board.geometry import Square
from pifia.board.squares import Terrain
from pifia.generation.picker import Picker
from pifia.generation.plan import (
    SIDES,
    Box,
    Chamber,
    DoorKind,
    Plan,
    PlannedDoor,
    around,
    flood,
    opposite,
    step,
)

# Half of each side, less the middle square.
_BUILT = ((2, 2), (2, 2), (2, 1), (1, 2), (3, 2), (2, 3), (3, 2), (3, 3), (4, 2), (2, 4))
_DUG = ((2, 2), (3, 2), (2, 3), (3, 3), (4, 2), (4, 3), (3, 2))
_GREAT = ((4, 3), (4, 4), (5, 3), (3, 4))
_LONGEST_LOOP = 22
_TURN = 3
_FEWEST_FOR_A_VAULT = 7


class _Digger:
    def __init__(self, picker: Picker, rooms: int, look: str) -> None:
        self.picker, self.wanted, self.plan = picker, rooms, Plan(look)
        self.cave = look == "cave"
        side = isqrt(rooms * (135 if self.cave else 100)) + 4
        self.site = Box(0, 0, side * 6 // 5, side * 5 // 6)
        self.taken: set[Square] = set()
        self.corridors: list[Square] = []

    def _add(self, box: Box) -> int:
        self.plan.rooms.append(Chamber(box))
        self.taken.update(box.grown(1).squares())
        return len(self.plan.rooms) - 1

    def _dig(self, squares: list[Square]) -> None:
        self.plan.paint(squares, Terrain.FLOOR)
        self.taken.update(near for each in squares for near in around(each))
        self.corridors += squares

    def _plain_door(self) -> DoorKind:
        return "passage" if self.picker.percent(85 if self.cave else 25) else "door"

    def _wall(self, room: int, side: str) -> Square:
        box = self.plan.rooms[room].box
        x, y = box.middle
        if side in "ns":
            return x, box.top - 1 if side == "n" else box.bottom + 1
        return box.left - 1 if side == "w" else box.right + 1, y

    def _attach(self, parent: int, side: str, size: tuple[int, int], gap: int) -> bool:
        """`gap` counts the squares between the two floors, doors included."""
        start = self._wall(parent, side)
        box = Box.about(step(start, side, gap + size[side in "ns"]), *size)
        way = [step(start, side, each) for each in range(gap)]
        fits = self.site.holds(box[:2]) and self.site.holds(box[2:])
        if not fits or start in self.plan.squares:
            return False
        if not self.taken.isdisjoint(box.squares() + way[1:]):
            return False
        ends = [way[0], way[-1]]
        hall = Box(*min(way[1:-1] or ends), *max(way[1:-1] or ends))
        wide = Box(*(a + b for a, b in zip(hall, _widening(side), strict=True))).squares()
        is_wide = gap >= 5 and not self.cave and self.taken.isdisjoint(wide)
        child = self._add(box)
        self._dig(way + wide * is_wide)
        kind = self._plain_door()
        self.plan.hang(parent, PlannedDoor(way[0], side, child, kind))
        far = kind if gap == 1 else "passage" if gap < 5 else self._plain_door()
        self.plan.hang(child, PlannedDoor(way[-1], opposite(side), parent, far))
        return True

    def _gap(self) -> int:
        return self.picker.one((2, 3, 3, 4) if self.cave else (1, 1, 1, 3, 3, 4, 5, 6))

    def grow(self) -> bool:
        picker, rooms = self.picker, self.plan.rooms
        self._add(Box.about((2, self.site.middle[1] + picker.between(-5, 5)), 2, 2))
        for _ in range(60 * self.wanted):
            if len(rooms) >= self.wanted - 1:
                break
            parent = max(picker.between(0, len(rooms) - 1) for _ in range(2))
            side, gap = picker.one("nesw"), self._gap()
            size = picker.one(_DUG if self.cave else _BUILT)
            twin = not self.cave and len(rooms) < self.wanted - 2 and picker.percent(70)
            if self._attach(parent, side, size, gap) and twin:
                self._attach(parent, opposite(side), size, gap)
        if len(rooms) < self.wanted - 1:
            return False
        depth = self._distances(0)
        deepest = sorted(depth, key=lambda each: -depth[each])[: max(1, len(rooms) // 3)]
        return any(
            self._attach(parent, side, size, gap)
            for parent in deepest
            for size in picker.shuffled(_GREAT)
            for side in picker.shuffled("nesw")
            for gap in (5, 3)
        )

    def _distances(self, start: int) -> dict[int, int]:
        found, queue = {start: 0}, [start]
        for room in queue:
            for door in self.plan.rooms[room].doors:
                if door.to not in found:
                    found[door.to] = found[room] + 1
                    queue.append(door.to)
        return found

    def _openings(self, room: int) -> dict[Square, str]:
        """Where a new door could be: on a side that has none, with rock outside."""
        used = {door.side for door in self.plan.rooms[room].doors} | ({"w"} if not room else set())
        walls = ((self._wall(room, side), side) for side in SIDES if side not in used)
        return {at: side for at, side in walls if step(at, side) not in self.taken}

    def _route(self, first: int, second: int) -> list[Square] | None:
        """The corridor with the fewest steps and turns, from door to door."""
        goals = {step(at, side): at for at, side in self._openings(second).items()}
        starts = self._openings(first).items()
        queue = sorted((0, side, [at, step(at, side)]) for at, side in starts if goals)
        seen, site = set(), self.site.grown(2)
        while queue:
            cost, heading, way = heapq.heappop(queue)
            if way[-1] in goals:
                return [*way, goals[way[-1]]]
            if (way[-1], heading) not in seen and len(way) < _LONGEST_LOOP:
                seen.add((way[-1], heading))
                for side in SIDES:
                    if (to := step(way[-1], side)) not in self.taken and site.holds(to):
                        more = 1 + _TURN * (side != heading)
                        heapq.heappush(queue, (cost + more, side, [*way, to]))
        return None

    def close_loops(self) -> int:
        """The first loop is open to anyone, and the second is secret."""
        rooms, made = self.plan.rooms, 0
        kinds: list[DoorKind] = ["door", "secret", "stuck" if self.cave else "locked", "stuck"]

        ordinary = [number for number, room in enumerate(rooms) if not room.is_vault]

        def apart(pair: tuple[int, int]) -> int:
            (x, y), (u, v) = (rooms[each].box.middle for each in pair)
            return abs(x - u) + abs(y - v)

        for pair in sorted(combinations(ordinary, 2), key=apart):
            if made >= 1 + len(rooms) // 5 or apart(pair) > _LONGEST_LOOP + 4:
                break
            first, second = pair
            is_short_cut = second == len(rooms) - 1 and self._distances(0)[first] < 2
            if is_short_cut or self._distances(first)[second] < (3 if len(rooms) > 7 else 2):
                continue
            if way := self._route(first, second):
                sides = self._openings(first)[way[0]], self._openings(second)[way[-1]]
                self._dig(way)
                kind = kinds[made % len(kinds)]
                near = self._plain_door() if kind == "door" else kind
                far = kind if kind == "secret" else self._plain_door()
                self.plan.hang(first, PlannedDoor(way[0], sides[0], second, near))
                self.plan.hang(second, PlannedDoor(way[-1], sides[1], first, far))
                made += 1
        return made

    def shut_vaults(self) -> bool:
        rooms = self.plan.rooms
        ends = [n for n in range(1, len(rooms) - 1) if len(rooms[n].doors) == 1]
        ends.sort(key=lambda each: rooms[each].box.width * rooms[each].box.height)
        kinds: tuple[DoorKind, ...] = ("secret", "locked", "secret")
        for number, kind in zip(ends[: 1 + len(rooms) // 10], kinds, strict=False):
            inner = rooms[number].doors.pop()
            outer = next(each for each in rooms[inner.to].doors if each.to == number)
            rooms[inner.to].doors.remove(outer)
            # The secret is on the side that the party comes from, so no corridor gives it away.
            self.plan.hang(number, PlannedDoor(inner.at, inner.side, inner.to, "passage"))
            self.plan.hang(inner.to, PlannedDoor(outer.at, outer.side, number, kind))
            rooms[number].is_vault = True
            if inner.at == outer.at:
                rooms[number].doors[0].kind = kind
        return bool(ends)

    def _floor(self, box: Box) -> list[Square]:
        if self.cave:
            return box.oval(self.picker)
        # Rooms of one size take one shape, so that wings match.
        shape = (box.width * 3 + box.height + self.site.right + len(self.corridors)) % 3
        if min(box.width, box.height) < 7 or not shape:
            return box.squares()
        if box.width == box.height:
            return box.oval()
        (x, y), cut = box.middle, shape
        return [
            (u, v)
            for u, v in box.squares()
            if abs(u - x) <= box.width // 2 - cut or abs(v - y) <= box.height // 2 - cut
        ]

    def lay_floors(self) -> None:
        plan = self.plan
        for room in plan.rooms:
            floor = set(self._floor(room.box))
            plan.paint(sorted(flood(room.box.middle, floor.__contains__)), Terrain.FLOOR)
        if self.cave:
            self._erode()
        plan.way_in = step(self._wall(0, "w"), "e")
        last = len(plan.rooms) - 1
        used = [door.side for door in plan.rooms[last].doors]
        side = next((e for e in (opposite(used[0]), *SIDES) if e not in used), None)
        middle = plan.rooms[last].box.middle
        plan.way_on = step(self._wall(last, side), opposite(side)) if side else middle

    def _erode(self) -> None:
        """Tunnels and their mouths get ragged, but never open a way round a door."""
        plan = self.plan
        doors = (e.at for room in plan.rooms for e in room.doors if e.kind != "passage")
        kept = {near for door in doors for each in around(door) for near in around(each)}
        for x, y in self.corridors:
            side = self.picker.one("nesw")
            to = step((x, y), side)
            beyond = [each for each in around(step(to, side)) if each not in around((x, y))]
            if to not in kept and plan.squares.keys().isdisjoint(beyond):
                beside = (e for e in around(to) if e in plan.squares)
                if all(e in around((x, y)) for e in beside):
                    plan.squares.setdefault(to, Terrain.FLOOR)

    def number(self) -> None:
        """In the order of a walk from the way in, with the goal last."""
        rooms, order = self.plan.rooms, list[int]()
        queue = [0]
        while queue:
            if (room := queue.pop()) not in order:
                order.append(room)
                queue += reversed([e.to for e in rooms[room].doors if e.to != len(rooms) - 1])
        self.plan.reorder(order + [each for each in range(len(rooms)) if each not in order])


def _widening(side: str) -> tuple[int, int, int, int]:
    return (-1, 0, 1, 0) if side in "ns" else (0, -1, 0, 1)


def underground(picker: Picker, rooms: int, look: str) -> Plan:
    """It starts again until there is a loop and a vault, on a site that grows as it fails."""
    for attempt in count():
        digger = _Digger(picker, rooms, look)
        digger.site = digger.site._replace(
            right=digger.site.right + attempt // 3, bottom=digger.site.bottom + attempt // 3
        )
        if (
            digger.grow()
            and (rooms < _FEWEST_FOR_A_VAULT or digger.shut_vaults())
            and digger.close_loops()
        ):
            break
    digger.lay_floors()
    digger.number()
    return digger.plan
