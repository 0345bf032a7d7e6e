"""A dungeon from a recipe: its levels, and what each room is and holds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from pifia.board.geometry import Square
from pifia.board.squares import GROUND
from pifia.core import limits
from pifia.core.errors import BadInput
from pifia.core.reading import shown
from pifia.core.text import LANGUAGES, Label, Language, fold
from pifia.games import PLUGINS
from pifia.generation.furniture import Furniture, furniture
from pifia.generation.outdoors import forest_road, keep
from pifia.generation.picker import Picker
from pifia.generation.plan import Chamber, Plan, around
from pifia.generation.stocking import MOST_IN_A_ROOM, SHARES, Foes, foes_worth, leader_worth
from pifia.generation.themes import Theme, ThemeRow
from pifia.generation.underground import underground

Risk = Literal["easy", "demanding", "even", "deadly"]
Levels = Annotated[int, Meta(ge=1, le=limits.DUNGEON_LEVELS)]
Rooms = Annotated[int, Meta(ge=limits.FEWEST_DUNGEON_ROOMS, le=limits.DUNGEON_ROOMS)]
Seed = Annotated[int, Meta(ge=0, le=limits.DUNGEON_SEED)]
Holds = Literal["foes", "trap", "treasure", "oddity", "nothing"]

# Themes that a seed never picks by itself.
OUTDOORS = ("forest_road", "keep")
# Dealt in this order, and then shuffled, so that even a small level has some of each.
_MIX: tuple[Holds, ...] = (
    "foes",
    "trap",
    "foes",
    "oddity",
    "nothing",
    "foes",
    "treasure",
    "oddity",
)


class Recipe(Struct, frozen=True):
    """What is left out is the theme's usual, and the theme is the seed's.

    `again` lists each time that a room was rolled again, as its level and its number.
    """

    seed: Seed
    theme: Label = ""
    levels: Levels | None = None
    rooms: Rooms | None = None
    risk: Risk = "demanding"
    again: Annotated[tuple[tuple[int, int], ...], Meta(max_length=limits.ROOMS_ROLLED_AGAIN)] = ()


@dataclass
class PlannedRoom:
    """`rolls` counts the times that it was rolled again, and `want` is its fight's verdict."""

    number: int
    chamber: Chamber
    entry: ThemeRow
    holds: Holds
    rolls: int = 0
    furniture: Furniture = field(default_factory=Furniture)
    foes: tuple[Foes, ...] = ()
    are_folk: bool = False
    leader: str = ""
    want: str = ""
    trap: tuple[Square, ThemeRow] | None = None
    treasure: str | dict[str, Any] = ""

    @property
    def name(self) -> str:
        return self.entry.parts[0]


@dataclass
class PlannedLevel:
    depth: int
    name: str
    plan: Plan
    grade: int
    rooms: list[PlannedRoom] = field(default_factory=list)


def theme_called(game: str, word: str) -> str:
    """By its key, or by its name in either language."""
    themes = PLUGINS[game].stocking.themes
    for key in themes:
        if fold(word) in (fold(key), *(fold(Theme(key, e).phrase("name")) for e in LANGUAGES)):
            return key
    raise BadInput("unknown_value", value=shown(word), options=list(themes)).at(field="theme")


class Dungeon:
    """`party` are the sheets that it is stocked for. They change no map and no room's name."""

    def __init__(
        self, game: str, recipe: Recipe, language: Language, party: Sequence[Any] = ()
    ) -> None:
        self.game, self.recipe, self.language = game, recipe, language
        self.stocking, self._party = PLUGINS[game].stocking, party
        if recipe.theme:
            key = theme_called(game, recipe.theme)
        else:
            below = [e for e in self.stocking.themes if e not in OUTDOORS]
            key = self.picker("theme").one(below)
        self.theme = theme = Theme(key, language)
        story = self.picker("story")
        self.title, self.place = story.one(theme.own("titles")).parts
        self.villain = story.one(theme.own("villains")).parts[0]
        self.errand = story.one(theme.own("errands"))
        self.patron = story.one(theme.common("patrons")).parts[0]
        self._dealt: list[ThemeRow] = []
        names = theme.own("levels")
        self._depths = depths = recipe.levels or theme.levels
        self.levels = [self._level(depth, names) for depth in range(1, depths + 1)]
        for depth, number in recipe.again:
            self._roll_again(depth, number)
        for level in self.levels:
            for room in level.rooms:
                self._fill(level, room)

    def picker(self, *part: object) -> Picker:
        return Picker(self.recipe.seed, *part)

    @property
    def goal(self) -> PlannedRoom:
        return self.levels[-1].rooms[-1]

    def fights(self) -> Iterator[tuple[PlannedLevel, PlannedRoom]]:
        return ((level, room) for level in self.levels for room in level.rooms if room.want)

    def _plan(self, depth: int) -> Plan:
        picker, rooms = self.picker("map", depth), self.recipe.rooms or self.theme.rooms
        match self.theme.layout:
            case "forest":
                plan = forest_road(picker, rooms)
            case "keep" if depth == 1:
                plan = keep(picker, rooms)
            case layout:
                plan = underground(picker, rooms, "cave" if layout == "cave" else "dungeon")
        outdoors = plan.look == "forest"
        plan.rooms[0].tables = "entrances" if depth == 1 else "stops" if outdoors else "landings"
        if depth == self._depths:
            plan.rooms[-1].tables = "goals"
        elif not outdoors:
            plan.rooms[-1].tables = "halls" if plan.look == "field" else "descents"
        for room in plan.rooms:
            if room.is_vault and room.tables == "rooms":
                room.tables = "vaults"
        return plan

    def _deal(self, level: PlannedLevel, chamber: Chamber, picker: Picker) -> ThemeRow:
        """One that the level lacks: the least used so far, and the theme's own before the rest."""
        here, table = {each.name for each in level.rooms}, chamber.tables
        own = self.theme.own(table)
        if self.theme.layout == "keep" and table == "rooms" and level.depth > 1:
            rows = own = self.theme.common(table) + self.theme.own("cellars")
        else:
            rows = self.theme.rows(table)
        free = [each for each in picker.shuffled(rows) if each.parts[0] not in here]
        entry = min(free, key=lambda e: (self._dealt.count(e), e not in own and picker.percent(85)))
        self._dealt.append(entry)
        return entry

    def _level(self, depth: int, names: list[ThemeRow]) -> PlannedLevel:
        plan, picker = self._plan(depth), self.picker("rooms", depth)
        part = names[-1 if depth == self._depths and depth > 1 else min(depth, len(names) - 1) - 1]
        name = self.theme.phrase("level", place=self.place, depth=depth, name=part.parts[0])
        grade = self.stocking.grade(self._party, depth)
        level = PlannedLevel(depth, name if self._depths > 1 else self.title, plan, grade)
        plain = [e for e in plan.rooms[1:-1] if not e.is_vault]
        mix = picker.shuffled(_MIX[n % len(_MIX)] for n in range(len(plain)))
        for number, chamber in enumerate(plan.rooms, 1):
            holds: Holds = "nothing" if number == 1 else "treasure" if chamber.is_vault else "foes"
            holds = mix.pop() if any(chamber is each for each in plain) else holds
            level.rooms.append(
                PlannedRoom(number, chamber, self._deal(level, chamber, picker), holds)
            )
        return level

    def _roll_again(self, depth: int, number: int) -> None:
        """The way in stays safe, the last room guarded, and a vault full."""
        if not (1 <= depth <= len(self.levels) and 1 <= number <= len(self.levels[0].rooms)):
            raise BadInput("no_such_generated_room", level=depth, number=number).at(field="again")
        level = self.levels[depth - 1]
        room = level.rooms[number - 1]
        room.rolls += 1
        picker = self.picker("again", depth, number, room.rolls)
        room.entry = self._deal(level, room.chamber, picker)
        if 1 < number < len(level.rooms) and not room.chamber.is_vault:
            room.holds = picker.one(_MIX)

    def _fill(self, level: PlannedLevel, room: PlannedRoom) -> None:
        def picker(part: str) -> Picker:
            return self.picker(part, level.depth, room.number, room.rolls)

        room.furniture = furniture(level.plan, room.chamber, room.entry.kind, picker("furniture"))
        is_goal, is_vault, luck = room is self.goal, room.chamber.is_vault, picker("luck")
        if room.holds == "foes":
            self._garrison(level, room, picker("foes"))
        if room.holds == "trap" or (is_vault and luck.percent(40)):
            inner = [
                e for e in self.free_squares(level, room) if room.chamber.box.grown(-1).holds(e)
            ]
            spot = luck.one(inner or self.free_squares(level, room))
            room.trap = spot, luck.one(self.theme.rows("traps"))
        odds = {"treasure": 100, "foes": 50, "trap": 35}.get(room.holds, 0)
        if is_goal or luck.percent(odds):
            prize = self.errand.parts[0] if is_goal else ""
            room.treasure = self.stocking.treasure(
                picker("treasure"), self.language, level.grade, is_goal or is_vault, prize
            )

    def free_squares(self, level: PlannedLevel, room: PlannedRoom) -> list[Square]:
        """Its bare floor, away from doors and stairs."""
        plan = level.plan
        ways = (plan.way_in, plan.way_on, *(each.at for each in room.chamber.doors))
        ground = [
            at
            for at in room.chamber.box.squares()
            if room.furniture.marks.get(at, plan.squares.get(at, "#")) in GROUND
        ]
        used = {near for each in ways for near in around(each)} | room.furniture.marks.keys()
        return [at for at in ground if at not in used] or [at for at in ground if at not in ways]

    def _garrison(self, level: PlannedLevel, room: PlannedRoom, picker: Picker) -> None:
        """The last fight has the risk that was asked for, and the others one step less."""
        stocking, verdicts = self.stocking, list(SHARES)

        room.want = verdicts[verdicts.index(self.recipe.risk) - (room is not self.goal)]
        might = sum(map(stocking.might, self._party)) or stocking.usual_might(level.depth)
        budget = might * SHARES[room.want]
        room.are_folk = room is level.rooms[-1] or picker.percent(60)
        if room is self.goal:
            room.leader = leader_worth(stocking, picker, self.dwellers(level, "leaders"), budget)
            budget -= stocking.worth(room.leader)
        kinds = self.dwellers(level, "folk" if room.are_folk else "beasts")
        room.foes = foes_worth(stocking, picker, kinds, budget, self.space_in(room))

    def dwellers(self, level: PlannedLevel, role: str) -> Sequence[str]:
        kinds = self.stocking.dwellers(self.theme.key)[role]
        return self.stocking.fair(kinds, self._party, level.depth)

    def space_in(self, room: PlannedRoom) -> int:
        box = room.chamber.box
        return min(MOST_IN_A_ROOM, box.width * box.height // 4)
