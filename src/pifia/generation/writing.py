"""A dungeon as the document of an adventure, with its key in words."""

from collections.abc import Iterator
from typing import Any

from pifia.board.geometry import Square
from pifia.board.squares import GROUND
from pifia.core.reading import without_empty
from pifia.core.text import capitalised
from pifia.formats.adventures.manifest import FORMAT
from pifia.generation.dungeon import Dungeon, PlannedLevel, PlannedRoom
from pifia.generation.plan import Box, PlannedDoor, around

LIGHT_RADIUS = 4

Written = dict[str, Any]


def _moved(square: Square, bounds: Box) -> Square:
    return square[0] - bounds.left, square[1] - bounds.top


class _LevelWriter:
    def __init__(self, dungeon: Dungeon, level: PlannedLevel) -> None:
        self.dungeon, self.level, self.theme = dungeon, level, dungeon.theme
        self.plan, self.bounds = level.plan, level.plan.bounds()
        self.is_last = level is dungeon.levels[-1]

    def at(self, square: Square) -> Square:
        return _moved(square, self.bounds)

    def _drawing(self) -> str:
        squares, box = dict(self.plan.squares), self.bounds
        for room in self.level.rooms:
            squares |= room.furniture.marks
        across = range(box.left, box.right + 1)
        rows = (
            "".join(squares.get((x, y), "#") for x in across)
            for y in range(box.top, box.bottom + 1)
        )
        return "".join(f"{row}\n" for row in rows)

    def _line(self, table: str, room: PlannedRoom) -> tuple[str, ...]:
        """Rooms take the rows of a table in turn, so that one seldom comes twice."""
        dungeon = self.dungeon
        rows = dungeon.picker(table).shuffled(self.theme.rows(table))
        rooms = [each for level in dungeon.levels for each in level.rooms]
        place = next(n for n, each in enumerate(rooms) if each is room)
        return rows[(place + 5 * room.rolls) % len(rows)].parts

    def _ways_out(self, room: PlannedRoom) -> str:
        phrase, sides = self.theme.phrase, dict[str, list[str]]()
        for door in room.chamber.doors:
            if door.kind != "secret":
                kind = "passage" if door.kind == "passage" else "door"
                sides.setdefault(kind, []).append(phrase(f"side.{door.side}"))
        ways = [
            phrase(kind, count=len(each), sides=self.theme.listed(list(dict.fromkeys(each))))
            for kind, each in sides.items()
        ]
        return "; ".join(ways[:1] + [e[0].lower() + e[1:] for e in ways[1:]]) + "." if ways else ""

    def _read_aloud(self, room: PlannedRoom) -> str:
        told = [room.entry.parts[1]]
        if room is self.dungeon.goal:
            told.append(self.dungeon.errand.parts[3])
        elif self.dungeon.picker("detail", self.level.depth, room.number, room.rolls).percent(55):
            told.append(self._line("details", room)[0])
        return " ".join(filter(None, [*told, self._ways_out(room)]))

    def _door_note(self, room: PlannedRoom, door: PlannedDoor) -> str:
        phrase = self.theme.phrase
        leads = "outside" if door.to == room.number - 1 else "to_room"
        values = {"side": phrase(f"side.{door.side}"), "leads": phrase(leads, number=door.to + 1)}
        return phrase(door.kind, **values, clue=self._line("clues", room)[0])

    def _notes(self, room: PlannedRoom) -> Iterator[str]:
        dungeon, phrase = self.dungeon, self.theme.phrase
        if room.leader:
            name = dungeon.stocking.name(room.leader, dungeon.language)
            yield phrase("leader", villain=dungeon.villain, sheet=name.lower())
        elif room.foes:
            doing = self._line("folk_doings" if room.are_folk else "beast_doings", room)[0]
            many = sum(each.number for each in room.foes)
            yield phrase(
                "doing", n=many, what=self.theme.fill(doing, n=many, villain=dungeon.villain)
            )
        if room.trap:
            name, sign = room.trap[1].parts
            yield phrase("trap", name=name, sign=sign)
        if room.holds == "oddity":
            last = len(self.level.rooms)
            yield self.theme.fill(
                self._line("oddities", room)[0], villain=dungeon.villain, last=last
            )
        if room.treasure:
            yield phrase("treasure", where=room.entry.parts[2])
        for door in room.chamber.doors:
            if door.kind in ("secret", "locked", "stuck"):
                yield self._door_note(room, door)

    def _room(self, room: PlannedRoom) -> Written:
        box, dungeon = room.chamber.box, self.dungeon
        monsters = [
            f"{each.number} {dungeon.stocking.name(each.sheet, dungeon.language)}"
            for each in room.foes
        ]
        return without_empty(
            {
                "number": room.number,
                "name": room.name,
                "at": self.at(box[:2]),
                "to": self.at(box[2:]),
                "read_aloud": self._read_aloud(room),
                "private": "\n\n".join(self._notes(room)),
                "monsters": monsters,
                "treasure": room.treasure,
            }
        )

    def _exits(self) -> Iterator[Written]:
        levels, depth, plan = self.dungeon.levels, self.level.depth, self.plan
        if depth == 1:
            yield {"at": self.at(plan.way_in), "name": self.theme.phrase("way_out")}
        if not self.is_last:
            below = levels[depth].plan
            arrive = _moved(below.way_in, below.bounds())
            yield {"at": self.at(plan.way_on), "to": levels[depth].name, "arrive": arrive}

    def _leader(self) -> Written:
        """It stands far from the doors, with room around it in case it is large."""
        goal, plan = self.dungeon.goal, self.plan
        marks, doors = plan.squares | goal.furniture.marks, goal.chamber.doors

        def merit(at: Square) -> tuple[bool, int]:
            roomy = all(
                marks.get(e, "#") in GROUND and goal.chamber.box.holds(e) for e in around(at)
            )
            x, y = goal.chamber.box.middle
            away = abs(at[0] - doors[0].at[0]) + abs(at[1] - doors[0].at[1])
            return roomy, away - 2 * min(abs(at[0] - x), abs(at[1] - y))

        at = max(self.dungeon.free_squares(self.level, goal), key=merit)
        return {"from": goal.leader, "name": self.dungeon.villain, "at": self.at(at)}

    def _triggers(self) -> Iterator[Written]:
        moments = {"enters": self.dungeon.goal.name}, {"out": self.dungeon.villain}
        for name, when in zip(_objectives(self.dungeon), moments, strict=True):
            tick = {"do": "objective", "quest": self.dungeon.title, "name": name}
            yield {"name": name, "when": when, "then": [tick]}

    def scene(self) -> Written:
        rooms, stocking, grade = self.level.rooms, self.dungeon.stocking, self.level.grade
        doors = {door.at: door.kind for room in rooms for door in room.chamber.doors}
        traps = [room.trap for room in rooms if room.trap]
        return without_empty(
            {
                "name": self.level.name,
                "look": self.plan.look,
                "map": self._drawing(),
                "entry": self.at(self.plan.way_in),
                "exits": list(self._exits()),
                "locks": [
                    {"at": self.at(at), "lock": kind}
                    for at, kind in doors.items()
                    if kind in ("locked", "stuck")
                ],
                "columns": [{"at": self.at(e)} for room in rooms for e in room.furniture.columns],
                "lights": [
                    {"at": self.at(each), "radius": LIGHT_RADIUS}
                    for room in rooms
                    for each in room.furniture.lights
                ],
                "markers": [
                    {"do": "trap", "at": self.at(at), "name": entry.parts[0]}
                    | stocking.trap(entry.kind, grade)
                    for at, entry in traps
                ],
                "rooms": list(map(self._room, rooms)),
                "figures": self.is_last and [self._leader()],
                "triggers": self.is_last and list(self._triggers()),
                "commands": stocking.scene_commands(self.plan.look, grade),
            }
        )


def _objectives(dungeon: Dungeon) -> tuple[str, str]:
    phrase = dungeon.theme.phrase
    return phrase("find", prize=dungeon.errand.parts[1]), phrase("defeat", villain=dungeon.villain)


def _quest(dungeon: Dungeon) -> Written:
    recipe, last = dungeon.recipe, dungeon.levels[-1]
    notes = dungeon.theme.phrase(
        "quest_notes",
        villain=dungeon.villain,
        prize=dungeon.errand.parts[1],
        number=dungeon.goal.number,
        level=last.name,
    )
    made = dungeon.theme.phrase(
        "made",
        seed=str(recipe.seed),
        levels=last.depth,
        rooms=len(last.rooms),
        theme=dungeon.theme.key,
    )
    return {
        "name": dungeon.title,
        "notes": f"{notes}\n\n{made}",
        "scenes": [level.name for level in dungeon.levels],
        "objectives": [
            {
                "name": name,
                "awards": dungeon.stocking.awards(last.grade, dungeon.errand.kind, final),
            }
            for name, final in zip(_objectives(dungeon), (False, True), strict=True)
        ],
    }


def hook(dungeon: Dungeon) -> str:
    """What the players are told before they set out."""
    theme = dungeon.theme
    errand = theme.fill(dungeon.errand.parts[2], villain=dungeon.villain, patron=dungeon.patron)
    return f"{theme.phrase('about')}\n\n{capitalised(errand)}"


def document(dungeon: Dungeon) -> Written:
    return {
        "adventure": FORMAT,
        "game": dungeon.game,
        "title": dungeon.title,
        "pages": [{"name": dungeon.title, "kind": "place", "text": hook(dungeon), "shown": True}],
        "quests": [_quest(dungeon)],
        "scenes": [_LevelWriter(dungeon, level).scene() for level in dungeon.levels],
    }
