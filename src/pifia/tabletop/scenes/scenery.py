"""A scene's look, and the lights, columns and way in of its map."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from pifia.board.fixtures import Lamp
from pifia.board.geometry import Square
from pifia.board.squares import Board
from pifia.core import limits
from pifia.core.errors import BadInput, Refusal
from pifia.core.game import Command, Fact, Scope
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.tabletop.scenes.scene import Look
from pifia.tabletop.state import CampaignState
from pifia.tabletop.visibility.fog import require_on_board

LIGHT_RADIUS = 6


class LookSet(Fact[CampaignState], frozen=True, tag="look_set"):
    audience = Audience.REFEREE
    look: Look

    def apply(self, state: CampaignState) -> None:
        state.scene.look = self.look


class EntrySet(Fact[CampaignState], frozen=True, tag="entry_set"):
    audience = Audience.REFEREE
    at: Square | None

    def apply(self, state: CampaignState) -> None:
        state.entry = self.at

    def variant(self) -> str:
        return "" if self.at else "removed"


class LampSet(Fact[CampaignState], frozen=True, tag="lamp_set"):
    """A `radius` of 0 takes it away."""

    audience = Audience.REFEREE
    at: Square
    radius: int

    def apply(self, state: CampaignState) -> None:
        if board := state.board:
            lights = [each for each in board.fixtures.lights if each.at != self.at]
            lights += [Lamp(self.at, self.radius)] if self.radius else []
            ordered = tuple(sorted(lights, key=lambda each: each.at))
            state.board = board.with_fixtures(replace(board.fixtures, lights=ordered))

    def variant(self) -> str:
        return "" if self.radius else "removed"


class ColumnSet(Fact[CampaignState], frozen=True, tag="column_set"):
    audience = Audience.REFEREE
    at: Square
    stands: bool

    def apply(self, state: CampaignState) -> None:
        if board := state.board:
            others = set(board.fixtures.columns) - {self.at}
            columns = tuple(sorted(others | {self.at} if self.stands else others))
            state.board = board.with_fixtures(replace(board.fixtures, columns=columns))

    def variant(self) -> str:
        return "" if self.stands else "removed"


def _board_under(state: CampaignState, at: Square) -> Board:
    require_on_board(state, at)
    return state.laid_board()


class SetLook(Command[CampaignState], frozen=True, tag="set_look"):
    """It changes how the squares are drawn, and no rule."""

    scope = Scope.ASIDE
    look: Look

    def run(self, table: Table, state: CampaignState) -> None:
        if self.look == state.scene.look:
            raise Refusal("nothing_drawn")
        table.record(LookSet(self.look))


class SetEntry(Command[CampaignState], frozen=True, tag="set_entry"):
    """Where heroes stand when they come by no exit. With no `at`, Pifia finds a place."""

    scope = Scope.ASIDE
    at: Square | None = None

    def run(self, table: Table, state: CampaignState) -> None:
        if self.at:
            require_on_board(state, self.at)
        if self.at == state.entry:
            raise Refusal("nothing_drawn")
        table.record(EntrySet(self.at))


class SetLamp(Command[CampaignState], frozen=True, tag="map_light"):
    at: Square
    radius: Annotated[int, Meta(ge=1, le=limits.LIGHT_RADIUS)] = LIGHT_RADIUS
    remove: bool = False

    def run(self, table: Table, state: CampaignState) -> None:
        lights = _board_under(state, self.at).fixtures.lights
        others = sum(each.at != self.at for each in lights)
        if self.remove and others == len(lights):
            raise Refusal("nothing_drawn")
        if others >= limits.LIGHTS:
            raise BadInput("too_many_fixtures", limit=limits.LIGHTS)
        table.record(LampSet(self.at, 0 if self.remove else self.radius))


class SetColumn(Command[CampaignState], frozen=True, tag="column"):
    """On the top left corner of the square."""

    at: Square
    remove: bool = False

    def run(self, table: Table, state: CampaignState) -> None:
        columns = _board_under(state, self.at).fixtures.columns
        if (self.at in columns) != self.remove:
            raise Refusal("nothing_drawn")
        if len(columns) >= limits.FIXTURES and not self.remove:
            raise BadInput("too_many_fixtures", limit=limits.FIXTURES)
        table.record(ColumnSet(self.at, not self.remove))
