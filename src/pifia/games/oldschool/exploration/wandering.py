"""What the random tables bring: wandering monsters, and loot.

A cue names a monster or an item, and a number just before it says how many: `{1d6} × {!Ghoul}`.
"""

import re
from collections.abc import Iterator
from typing import Annotated, cast

from msgspec import Meta
from msgspec.structs import replace

from pifia.core import limits
from pifia.core.game import Command, Fact, Scope
from pifia.core.table import Roll, Table
from pifia.core.terms import Audience
from pifia.core.text import Label, Name, fold
from pifia.games.oldschool import content
from pifia.games.oldschool.characters.belongings import within
from pifia.games.oldschool.exploration.wanderer_tables import bundled_table
from pifia.games.oldschool.model.reading import campaign_reader
from pifia.games.oldschool.model.sheet import Belongings, Coins, Gem, Item
from pifia.games.oldschool.model.state import OldschoolScene, State, Wanderers
from pifia.games.oldschool.party.spoils import add_to_spoils
from pifia.tabletop.library.random_tables import Drawn, roll_table
from pifia.tabletop.named import called, find

_GEMS = re.compile(r"gem(?:a|as|s)?(?:_\D*([0-9]{1,6}).*)?")


class Unrecorded(Table):
    """Asks another table for its dice and tells nobody, for a roll made behind the screen."""

    def __init__(self, table: Table) -> None:
        super().__init__()
        self._table = table

    def hand(self, count: int, sides: int, why: str, by: str = "") -> tuple[int, ...]:
        return self._table.hand(count, sides, why, by)

    def total(self, count: int, sides: int, why: str, by: str = "") -> Roll:
        return self._table.total(count, sides, why, by)


class WanderingSet(Fact[State], frozen=True, tag="wandering_set"):
    audience = Audience.REFEREE
    on: bool
    table: str

    def apply(self, state: State) -> None:
        state.wandering, state.wandering_table, state.wanderers = self.on, self.table, None

    def variant(self) -> str:
        return "off" if not self.on else "table" if self.table else "on"


class SceneWanderersSet(Fact[State], frozen=True, tag="scene_wanderers_set"):
    audience = Audience.REFEREE
    rule = "wandering"
    scene: str
    table: str
    safe: bool

    def apply(self, state: State) -> None:
        state.scene.wandering_table, state.scene.safe = self.table, self.safe

    def variant(self) -> str:
        return "safe" if self.safe else "table" if self.table else ""


class WanderingRolled(Fact[State], frozen=True, tag="wandering_rolled"):
    audience = Audience.REFEREE
    rule = "time"
    face: int
    wanderers: Wanderers | None

    def apply(self, state: State) -> None:
        state.wanderers = self.wanderers

    def variant(self) -> str:
        return "quiet" if self.wanderers is None else "met" if self.wanderers.text else "something"


def quantities(drawn: Drawn) -> Iterator[tuple[int, str]]:
    rest = drawn.text
    for cue in filter(None, drawn.cues):
        before, _, rest = rest.partition(cue)
        number = re.search(r"([0-9]{1,9})\s*[×x]?\s*$", before)
        yield int(number[1]) if number else 1, cue


def _monster_id(state: State, name: str) -> str | None:
    own = state.homebrew.find("creatures", name)
    return own.source if own else content.key_of("monsters", name)


def exposed(state: State) -> list[OldschoolScene]:
    """The scenes where wanderers could find some of the party. With no party, the one in hand."""
    party = [(state.scene_of(each), each.at) for each in state.party() if each.present]
    ids = dict.fromkeys(
        scene
        for scene, at in party
        if not any(room.safe and room.holds(at) for room in state.scene_numbered(scene).rooms)
    )
    scenes = [cast(OldschoolScene, state.scene_numbered(each)) for each in ids]
    return [each for each in (scenes if party else [state.scene]) if not each.safe]


def wanderers_about(state: State) -> bool:
    """A scene's own table is rolled on even while the campaign's is switched off."""
    return any(state.wandering or each.wandering_table for each in exposed(state))


def something_comes(table: Table, state: State) -> bool:
    """One roll serves a split party, and chance says which part of it is found."""
    face = table.die(6, "wandering")
    wanderers = None
    if face <= state.defaults.wandering_on:
        scenes = exposed(state)
        haunted = [each for each in scenes if state.wandering or each.wandering_table]
        with table.unforeseen(early=True):
            scene = table.pick(haunted or scenes or [state.scene], "wandering")
        wanderers = Wanderers("", (), scene.id)
        if called(state.tables, name := scene.wandering_table or state.wandering_table):
            drawn = roll_table(Unrecorded(table), state, name)
            known = ((n, _monster_id(state, cue)) for n, cue in quantities(drawn))
            monsters = tuple((n, key) for n, key in known if n and key)
            wanderers = Wanderers(drawn.text, monsters, scene.id)
    table.record(WanderingRolled(face, wanderers))
    return wanderers is not None


def _haul(state: State, count: int, cue: str) -> Belongings:
    read = campaign_reader(state)
    if metal := read.meaning(cue, Coins.__struct_fields__):
        return Belongings(coins=Coins(**{metal: count}))
    if gems := _GEMS.fullmatch(fold(cue)):
        return Belongings(gems=(Gem(int(gems[1] or 0), within(count, limits.POOL)),))
    return Belongings(items=(replace(read.read(cue, Item), count=within(count, limits.POOL)),))


def _table_for(table: Table, state: State, name: str) -> str:
    """The campaign's table of that name, copied from the bundled ones if it has none yet."""
    if not called(state.tables, name) and (bundled := bundled_table(name, state.language)):
        name = bundled.name
        if not called(state.tables, name):
            bundled.run(table, state)
    return find(state.tables, name, "table").name


class SetWandering(Command[State], frozen=True, tag="wandering"):
    """Whether passing turns rolls for wandering monsters, and on which `table`."""

    scope = Scope.ASIDE
    on: bool = True
    table: Label | None = None

    def run(self, table: Table, state: State) -> None:
        name = self.table and _table_for(table, state, self.table)
        table.record(WanderingSet(self.on, state.wandering_table if name is None else name))


class SetSceneWanderers(Command[State], frozen=True, tag="scene_wanderers"):
    """A scene has its own `table`, or is `safe`, or with neither goes by the campaign's."""

    scope = Scope.ASIDE
    table: Label = ""
    safe: bool = False

    def run(self, table: Table, state: State) -> None:
        name = "" if self.safe else self.table and _table_for(table, state, self.table)
        table.record(SceneWanderersSet(state.scene.name, name, self.safe))


class CheckWandering(Command[State], frozen=True, tag="check_wandering"):
    """One roll, with no time passing."""

    scope = Scope.ASIDE

    def run(self, table: Table, state: State) -> None:
        something_comes(table, state)


class Loot(Command[State], frozen=True, tag="loot"):
    """Rolls a table, and adds its cues to the spoils."""

    table: Name
    modifier: Annotated[int, Meta(ge=-limits.POOL, le=limits.POOL)] = 0

    def validate(self, state: State) -> None:
        find(state.tables, self.table, "table")

    def run(self, table: Table, state: State) -> None:
        drawn = roll_table(table, state, self.table, self.modifier)
        add_to_spoils(table, state, [_haul(state, n, cue) for n, cue in quantities(drawn) if n], 0)
