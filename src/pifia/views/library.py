"""Homebrew and prepared encounters on the referee's screen, in either game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec import Struct

from pifia.board.fixtures import NO_FIXTURES, Fixtures
from pifia.board.geometry import Facing, Square
from pifia.board.picture import Picture
from pifia.board.segments import Segment
from pifia.board.squares import Board
from pifia.core.errors import PifiaError
from pifia.core.random import SeededTable
from pifia.core.text import Name, fold
from pifia.i18n.narration import reason
from pifia.i18n.words import Words
from pifia.tabletop.library.encounters import StartEncounter, encounter_named, is_on_the_table
from pifia.tabletop.library.entries import OWN, Encounter, HomebrewEntry, over_bundled
from pifia.tabletop.scenes.markers import undecided
from pifia.tabletop.scenes.scene import Look, Marker
from pifia.tabletop.state import CampaignState
from pifia.tabletop.variant import variant_of

_THUMBNAIL_SIDE = 60


class WhichShelf(Struct):
    """With `bundled`, only ours, those that homebrew has taken the name of included."""

    kind: Name
    bundled: bool = False


class WhichEncounter(Struct):
    name: Name


class LibraryEntry(Struct, frozen=True):
    """An entry, ours or the campaign's `own`. `outdated` figures hold another version of it."""

    name: str
    source: str
    text: str
    icon: str
    own: bool
    outdated: list[str]
    entry: object


class EncounterCard(Struct, frozen=True):
    """`rows` is its map, if that is small enough to show on a card."""

    name: str
    notes: str
    foes: str
    size: Square | None
    on_the_table: bool
    rows: tuple[str, ...] | None
    look: Look


class GroupCard(Struct, frozen=True):
    name: str
    text: str
    icon: str
    count: int
    side: str
    at: Square | None
    facing: Facing
    hidden: bool
    reserve: str


class StartingFigure(Struct, frozen=True):
    """A figure where it would start. The party's have no `group`, which is 0."""

    name: str
    group: int
    at: Square
    side: str
    icon: str
    footprint: int


class EncounterPlan(Struct, frozen=True):
    """`problem` is why it could not start as things stand."""

    name: str
    notes: str
    rows: tuple[str, ...] | None
    segments: tuple[Segment, ...]
    picture: Picture | None
    fixtures: Fixtures
    look: Look
    markers: tuple[Marker, ...]
    entry: Square | None
    groups: list[GroupCard]
    pawns: list[StartingFigure]
    problem: str


def _thumbnail(board: Board | None) -> tuple[str, ...] | None:
    small = board and not board.picture and max(board.width, board.height) <= _THUMBNAIL_SIDE
    return board.rows if board and small else None


def undecided_notes(state: CampaignState, words: Words) -> int:
    return sum(map(len, undecided(state).values()))


def staged(state: CampaignState, name: str) -> tuple[Any, list[list[str]]]:
    """A copy of the state with an encounter set out, and the names in each of its groups."""
    after = state.copy()
    return after, StartEncounter(name).stage(SeededTable(0, after), after)


@dataclass(frozen=True)
class GameLibrary:
    """What a game tells these screens."""

    bundled: Callable[[Words], Mapping[str, Sequence[HomebrewEntry]]]
    describe: Callable[[Words, Any], str]
    icon: Callable[[Any], str]
    footprint: Callable[[Any, Any], int]

    def queries(self) -> dict[str, Callable[..., object]]:
        own = (self.shelf, self.encounters, self.encounter, undecided_notes)
        return {each.__name__: each for each in own}

    def shelf(self, state: CampaignState, words: Words, asked: WhichShelf) -> list[LibraryEntry]:
        own = sorted(state.homebrew.shelf(asked.kind), key=lambda each: fold(each.name))
        bundled = sorted(self.bundled(words).get(asked.kind, ()), key=lambda e: fold(e.name))
        outdated = variant_of(state).outdated
        return [
            LibraryEntry(
                each.name,
                each.source,
                self.describe(words, each),
                self.icon(each) if asked.kind == "creatures" else "",
                mine := each.source.startswith(OWN),
                [figure.name for figure in outdated(state, asked.kind, each)] if mine else [],
                each,
            )
            for each in over_bundled([] if asked.bundled else own, bundled)
        ]

    def encounters(self, state: CampaignState, words: Words) -> list[EncounterCard]:
        return [
            EncounterCard(
                each.name,
                each.notes,
                words.listed([f"{group.sheet.name} ×{group.count}" for group in each.groups]),
                (each.board.width, each.board.height) if each.board else None,
                is_on_the_table(state, each),
                _thumbnail(each.board),
                each.look,
            )
            for each in state.encounters
        ]

    def encounter(self, state: CampaignState, words: Words, asked: WhichEncounter) -> EncounterPlan:
        encounter: Encounter = encounter_named(state, asked.name)
        groups = [
            GroupCard(
                each.sheet.name,
                self.describe(words, each.sheet),
                self.icon(each.sheet),
                *(each.count, each.side, each.at, each.facing or "s", each.hidden, each.reserve),
            )
            for each in encounter.groups
        ]
        try:
            pawns, problem = self._pawns(state, encounter), ""
        except PifiaError as error:
            pawns, problem = [], reason(words, error)
        board = encounter.board
        return EncounterPlan(
            name=encounter.name,
            notes=encounter.notes,
            rows=board.rows if board else None,
            segments=board.segments if board else (),
            picture=board.picture if board else None,
            fixtures=board.fixtures if board else NO_FIXTURES,
            look=encounter.look,
            markers=encounter.markers,
            entry=encounter.entry,
            groups=groups,
            pawns=pawns,
            problem=problem,
        )

    def _pawns(self, state: CampaignState, encounter: Encounter) -> list[StartingFigure]:
        after, names = staged(state, encounter.name)
        numbers = {name: number for number, group in enumerate(names, 1) for name in group}
        # A reserve shares one square until it enters, so its first figure stands for it.
        leaders = {group[0] for group in names}
        return [
            StartingFigure(
                each.name,
                numbers.get(each.name, 0),
                each.at,
                each.side,
                self.icon(each.sheet),
                self.footprint(after, each.sheet),
            )
            for each in after.figures.values()
            if encounter.board and each.at and (each.presence == "scene" or each.name in leaders)
        ]
