"""Building encounters for later, and starting them."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from msgspec import Meta
from msgspec.structs import asdict, replace

from pifia.board.geometry import Facing, Square
from pifia.board.squares import DOORS, GROUND, Board
from pifia.core import limits
from pifia.core.errors import BadInput, Refusal, errors_within
from pifia.core.game import Command, Fact, Scope, tag_of
from pifia.core.random import SeededTable
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.core.text import Label, Name, Prose, unused_name
from pifia.tabletop.figures.placing import mark_entry
from pifia.tabletop.figures.sides import HEROES
from pifia.tabletop.library.entries import Encounter, FigureGroup
from pifia.tabletop.named import called, find, place_for, with_entry, without
from pifia.tabletop.scenes import locks, maps, markers, scenery
from pifia.tabletop.scenes.keeping import SceneEdited, focus_on, is_unused, make_scene
from pifia.tabletop.scenes.resizing import MapResized, Resize
from pifia.tabletop.scenes.scene import Look, Scene, Shift
from pifia.tabletop.scenes.travel import announce, depart
from pifia.tabletop.state import CampaignState
from pifia.tabletop.variant import variant_of

WrittenSegment = tuple[int, int, int, int, Literal["wall", "door", "open", "secret", "window"]]


_STROKES = (maps.LayMap, maps.Draw, maps.DrawSegment, maps.Swing, Resize)
_MARKINGS = (markers.MapNote, markers.SetPrivacy, markers.Reveal, markers.RemoveMarker)
_FITTINGS = (locks.SetLock, scenery.SetLook, scenery.SetLamp, scenery.SetColumn)


class EncounterKept(Fact[CampaignState], frozen=True):
    audience = Audience.REFEREE
    encounter: Encounter
    replaces: str

    def apply(self, state: CampaignState) -> None:
        state.encounters = with_entry(state.encounters, self.encounter, self.replaces)


class EntryMoved(Fact[CampaignState], frozen=True, tag="entry_moved"):
    """An encounter has lost the ground under its way in. With no `to`, it has none any more."""

    audience = Audience.REFEREE
    encounter: str
    to: Square | None

    def variant(self) -> str:
        return "" if self.to else "lost"


class GroupSet(Fact[CampaignState], frozen=True):
    """Groups are numbered from 1. One past the last is a new one, and no `group` removes it."""

    audience = Audience.REFEREE
    encounter: str
    number: int
    group: FigureGroup | None

    def apply(self, state: CampaignState) -> None:
        old = next(each for each in state.encounters if each.name == self.encounter)
        groups = list(old.groups)
        groups[self.number - 1 : self.number] = [self.group] if self.group else []
        state.encounters = with_entry(
            state.encounters, replace(old, groups=tuple(groups)), old.name
        )

    def variant(self) -> str:
        return "" if self.group else "removed"


class EncounterRemoved(Fact[CampaignState], frozen=True, tag="encounter_removed"):
    audience = Audience.REFEREE
    name: str

    def apply(self, state: CampaignState) -> None:
        state.encounters = without(state.encounters, self.name)


class EncounterStarted(Fact[CampaignState], frozen=True):
    audience = Audience.REFEREE
    encounter: Encounter

    def apply(self, state: CampaignState) -> None:
        if self.encounter.board:
            state.scene.leave_the_map()
            state.board, state.markers = self.encounter.board, self.encounter.markers
            state.traps, state.remembered = self.encounter.traps, ()
            state.scene.look = self.encounter.look


def encounter_named(state: CampaignState, name: str) -> Any:
    return find(state.encounters, name, "encounter")


def is_on_the_table(state: CampaignState, encounter: Encounter) -> bool:
    """Whether the table has a map of its size with ground wherever its groups stand."""
    own, laid = encounter.board, state.board
    if not (own and laid) or (own.width, own.height) != (laid.width, laid.height):
        return False
    return all(laid.terrain(each.at) in GROUND + DOORS for each in encounter.groups if each.at)


def _check_ground(board: Board | None, at: Square) -> None:
    if board is None:
        raise Refusal("encounter_has_no_map")
    if at not in board:
        raise Refusal("off_the_board", to=at)
    if board.terrain(at) not in GROUND:
        raise Refusal("not_ground", to=at)


def _settled(encounter: Encounter) -> Encounter:
    """After a change of map, whatever is left without ground under it has no square."""
    board = encounter.board

    def kept(at: Square | None) -> Square | None:
        return at if at and board and board.terrain(at) in GROUND else None

    groups = tuple(replace(group, at=kept(group.at)) for group in encounter.groups)
    return replace(encounter, entry=kept(encounter.entry), groups=groups)


def _with_entry_clear(encounter: Encounter) -> Encounter:
    """A way in that has been drawn over moves to the nearest ground."""
    board, entry = encounter.board, encounter.entry
    if not (board and entry and board.ground):
        return encounter
    return replace(encounter, entry=board.first_of(board.nearest_in(board.ground, entry)))


def _shifted(encounter: Encounter, moved: Shift) -> Encounter:
    groups = tuple(replace(group, at=moved(group.at)) for group in encounter.groups)
    return replace(encounter, entry=moved(encounter.entry), groups=groups)


class KeepEncounter(Command[CampaignState], frozen=True, tag="encounter"):
    """Makes one, or changes what is given of its namesake or of the one that it `replaces`.

    A new one may be a `copy_of` another. Its map is drawn in `map`, with any `segments`, or else
    `ground` takes the one on the table, with its notes and traps, or none. `entry` is where the
    party comes in. `empty` drops its groups and its entry first.
    """

    scope = Scope.ASIDE
    name: Name
    replaces: Label = ""
    fresh: bool = False
    copy_of: Label = ""
    notes: Prose | None = None
    map: str | None = None
    ground: Literal["table", "none"] | None = None
    entry: Square | None = None
    segments: Annotated[tuple[WrittenSegment, ...], Meta(max_length=limits.SEGMENTS)] = ()
    empty: bool = False
    look: Look | None = None

    def board(self) -> Board | None:
        if self.map is None:
            return None
        board = Board.parse(self.map)
        lines = [maps.segment_on(board, each[:4], each[4]) for each in self.segments]
        return board.with_segments(lines)

    def run(self, table: Table, state: CampaignState) -> None:
        old = place_for(
            state.encounters, self.name, self.replaces, "encounter", limits.ENCOUNTERS, self.fresh
        )
        base = encounter_named(state, self.copy_of) if self.copy_of else None
        own = variant_of(state).own
        encounter = base or called(state.encounters, old) or own(Encounter)(name=self.name)
        notes = encounter.notes if self.notes is None else self.notes
        encounter = replace(encounter, name=self.name, notes=notes)
        if self.empty:
            encounter = replace(encounter, groups=(), entry=None)
        if self.segments and self.map is None:
            raise BadInput("missing_keys", keys=["map"], count=1)
        if self.map is not None and self.ground:
            raise BadInput("map_or_ground")
        if self.ground == "table":
            state.laid_board()
            encounter = _settled(encounter.on_ground_of(state.scene))
            encounter = _settled(replace(encounter, entry=encounter.entry or state.entry))
        elif self.map is not None or self.ground:
            drawn = Scene(board=self.board(), look=encounter.look)
            encounter = _settled(encounter.on_ground_of(drawn))
        encounter = replace(encounter, look=self.look or encounter.look)
        if self.entry:
            _check_ground(encounter.board, self.entry)
            encounter = replace(encounter, entry=self.entry)
        table.record(own(EncounterKept)(encounter, old))


class SetGroup(Command[CampaignState], frozen=True, tag="encounter_group"):
    """Adds a group to an encounter; with its `number`, changes what is given or removes it."""

    scope = Scope.ASIDE
    encounter: Name
    number: Annotated[int, Meta(ge=1, le=limits.FIGURES)] | None = None
    remove: bool = False
    sheet: object = None
    count: Annotated[int, Meta(ge=1, le=limits.FIGURES)] | None = None
    side: Name | None = None
    at: Square | None = None
    facing: Facing | None = None
    hidden: bool | None = None
    reserve: Label | None = None

    def run(self, table: Table, state: CampaignState) -> None:
        encounter = encounter_named(state, self.encounter)
        groups, variant = encounter.groups, variant_of(state)
        if self.number is None and self.remove:
            raise BadInput("missing_keys", keys=["number"], count=1)
        if self.number and self.number > len(groups):
            raise BadInput("no_such_group", name=encounter.name, number=self.number)
        number = self.number or len(groups) + 1
        if self.remove:
            return table.record(variant.own(GroupSet)(encounter.name, number, None))
        if self.at:
            _check_ground(encounter.board, self.at)
        given = {key: getattr(self, key) for key in FigureGroup.__struct_fields__}
        written = asdict(groups[number - 1]) if self.number else {}
        written |= {key: value for key, value in given.items() if value is not None}
        if self.number and self.sheet is None:
            group = variant.own(FigureGroup)(**written)
        else:
            group = variant.reader(state).read(written, variant.own(FigureGroup))
        others = sum(each.count for n, each in enumerate(groups, 1) if n != number)
        limits.check_figure_count(others + group.count)
        return table.record(variant.own(GroupSet)(encounter.name, number, group))


class DrawOnEncounter(Command[CampaignState], frozen=True, tag="encounter_map"):
    """Its `changes` are the table's own commands for a map, played on the encounter's.

    `entry` is a new map's own way in, which is taken if there is ground there.
    """

    scope = Scope.ASIDE
    encounter: Name
    changes: Annotated[tuple[object, ...], Meta(max_length=limits.MARKERS)]
    entry: Square | None = None

    def _read(self, state: CampaignState) -> Iterator[Command[Any]]:
        reader = variant_of(state).reader(state)
        allowed = (*_STROKES, *_MARKINGS, *_FITTINGS, variant_of(state).own(markers.SetTrap))
        kinds: dict[str, type[Command[Any]]] = {tag_of(kind): kind for kind in allowed}
        for number, written in enumerate(self.changes, 1):
            with errors_within(f"changes[{number}]"):
                known, fields = reader.split(written, ("do",))
                yield reader.read(fields, kinds[reader.code(known.get("do"), kinds)])

    def run(self, table: Table, state: CampaignState) -> None:
        encounter = encounter_named(state, self.encounter)
        changes, own = list(self._read(state)), variant_of(state).own
        # Each of these goes over the whole map, which may have thousands of segments.
        if sum(isinstance(each, _STROKES) for each in changes) > 1:
            raise BadInput("one_stroke_at_a_time")
        drawn = type(state)()
        own(EncounterStarted)(encounter).apply(drawn)
        rehearsal = SeededTable(0, drawn)
        for change in changes:
            if drawn.board is None and not isinstance(change, maps.LayMap):
                raise Refusal("encounter_has_no_map")
            change.play(rehearsal, drawn)
        had_entry = encounter.entry is not None
        for fact in rehearsal.facts:
            if isinstance(fact, MapResized):
                encounter = _shifted(encounter, fact.frame.square)
        encounter = replace(encounter, entry=self.entry or encounter.entry)
        encounter = encounter.on_ground_of(drawn.scene)
        redrawn = not any(isinstance(each, maps.LayMap) for each in changes)
        after = _settled(_with_entry_clear(encounter) if redrawn else encounter)
        table.record(own(EncounterKept)(after, encounter.name))
        if had_entry and (after.entry is None or after.entry != encounter.entry):
            table.record(EntryMoved(encounter.name, after.entry))


class RemoveEncounter(Command[CampaignState], frozen=True, tag="remove_encounter"):
    scope = Scope.ASIDE
    name: Name

    def run(self, table: Table, state: CampaignState) -> None:
        table.record(EncounterRemoved(encounter_named(state, self.name).name))


class StartEncounter(Command[CampaignState], frozen=True, tag="start_encounter"):
    """One with a map takes the place of the scene, and the party comes in. It is kept for reuse.

    `here` only adds its groups, on their squares of the same map as it now lies on the table.
    `as_scene` sets it out in a new scene, and leaves the old one as it is. The referee's focus goes
    there, and so does the party, unless `party` is false.
    """

    scope = Scope.TABLE
    name: Name
    here: bool = False
    as_scene: bool = False
    party: bool = True

    def encounter(self, state: CampaignState) -> Any:
        encounter = encounter_named(state, self.name)
        if not (self.here and encounter.board):
            return encounter
        if not is_on_the_table(state, encounter):
            raise Refusal("another_map", name=encounter.name)
        return encounter.on_ground_of(Scene())

    def objections(self, state: Any) -> Iterator[Refusal]:
        if not (self.party or self.as_scene):
            raise BadInput("missing_keys", keys=["as_scene"], count=1)
        if self.encounter(state).board and state.fight and self.party:
            yield Refusal("fight_would_end")

    def stage(self, table: Table, state: CampaignState) -> list[list[str]]:
        """Set it all out, and give the names that each group's figures got."""
        encounter, variant = self.encounter(state), variant_of(state)
        names: list[list[str]] = [[] for _ in encounter.groups]

        def bring_in(*, placed: bool) -> None:
            for number, group in enumerate(encounter.groups):
                if bool(group.at) == placed:
                    before = set(state.figures)
                    variant.bring_in(table, state, group)
                    names[number] = [name for name in state.figures if name not in before]

        if self.as_scene and (encounter.board or not self.party):
            self._open_scene(table, state, encounter.name)
        elif encounter.board:
            variant.clear_scene(table, state)
        table.record(variant.own(EncounterStarted)(replace(encounter, groups=())))
        if encounter.board:
            mark_entry(table, state, encounter.entry)
        present = [each for each in state.figures.values() if each.presence == "scene"]
        # Those with a square go first, so that nobody else takes it.
        bring_in(placed=True)
        for figure in sorted(present, key=lambda e: e.side != HEROES) if encounter.board else ():
            variant.set_down(table, state, figure)
        bring_in(placed=False)
        variant.finish_staging(table, state, encounter)
        return names

    def _open_scene(self, table: Table, state: CampaignState, name: str) -> None:
        """The party that comes is the one in the scene in hand, or else the one on the TV.

        Its allies there come with it.
        """
        heroes = [each for each in state.figures.values() if each.side == HEROES and each.present]
        start = state.scene.id if any(not each.elsewhere for each in heroes) else state.shown
        allied = {side for pair in state.alliances if HEROES in pair for side in pair} - {HEROES}
        allies = [e for e in state.everyone() if e.side in allied and e.present and e.able]
        party = [e.name for e in (*heroes, *allies) if self.party and state.scene_of(e) == start]
        name = unused_name(name, [each.name for each in state.scenes()])
        if self.party:
            variant_of(state).end_any_fight(table, state)
        if self.party and is_unused(state):
            return table.record(SceneEdited(name, state.scene.look, ""))
        scene = make_scene(table, state, name)
        depart(table, state, party, scene)
        focus_on(table, state, scene)
        return announce(table, state, party)

    def run(self, table: Table, state: CampaignState) -> None:
        self.stage(table, state)
