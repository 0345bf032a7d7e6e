"""Commands that triggers often hold, written the same way in both games."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from pifia.board.fixtures import Lock, LockKind
from pifia.board.geometry import Square
from pifia.board.squares import DOORS, Board, Terrain
from pifia.core import limits
from pifia.core.errors import BadInput, Refusal
from pifia.core.game import Command, Fact, FigureName, Participant, game_of
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.core.text import Label, Name, fold
from pifia.dice import parse
from pifia.tabletop.journal.rolls import ExpressionResult, throw
from pifia.tabletop.key.model import RoomMonsters
from pifia.tabletop.key.rooms import figure_group, find_room, gathering_place
from pifia.tabletop.scenes.locks import Ends, LockSet, doorway, square_of
from pifia.tabletop.state import CampaignState, DoorFound, DoorMoved, DoorSwung, DoorUnmasked
from pifia.tabletop.variant import variant_of
from pifia.tabletop.visibility.fog import require_on_board


class HarmRolled(Fact[CampaignState], frozen=True, tag="harm_rolled"):
    audience = Audience.OWNER
    rule = "triggers"
    who: FigureName
    outcome: ExpressionResult


class BringIn(Command[CampaignState], frozen=True, tag="bring_in"):
    """A group in `reserve`; or creatures by name, around `at`, in a `room` or from out of sight."""

    sheet: Label = ""
    reserve: Label = ""
    count: Annotated[int, Meta(ge=1, le=limits.FIGURES)] = 1
    side: Name = "enemies"
    at: Square | None = None
    room: Name | None = None

    def __post_init__(self) -> None:
        if not (self.sheet or self.reserve):
            raise BadInput("missing_keys", keys=["sheet"], count=1)
        if self.reserve and self.sets("sheet", "count", "side", "at", "room"):
            raise BadInput("reserve_alone")

    def run(self, table: Table, state: CampaignState) -> None:
        if self.reserve:
            waiting = (each for each in state.here() if each.presence == "reserve")
            if not (group := [each for each in waiting if fold(each.group) == fold(self.reserve)]):
                raise Refusal("no_such_reserve", name=self.reserve)
            variant_of(state).call_in(table, state, group)
            return
        if self.at:
            require_on_board(state, self.at)
        near = gathering_place(state, find_room(state, self.room)) if self.room else None
        monsters, variant = (
            RoomMonsters(self.sheet, self.count, self.side, self.at),
            variant_of(state),
        )
        variant.bring_in(table, state, figure_group(state, monsters, near))
        variant.settle(table, state)


class RollDamage(Command[CampaignState], frozen=True, tag="roll_damage"):
    """The game's `damage`, with an amount that is rolled."""

    who: Participant[Name]
    formula: Name

    def __post_init__(self) -> None:
        parse(self.formula)

    def is_avoided(self, table: Table, figure: Any) -> bool:
        return False

    def run(self, table: Table, state: CampaignState) -> None:
        figure = state.find(self.who)
        if self.is_avoided(table, figure):
            return
        rolled = throw(table, parse(self.formula), "damage")
        table.record(HarmRolled(figure.name, rolled))
        damage: Any = game_of(state).command_types["damage"]
        damage(figure.name, max(0, min(limits.POOL, rolled.total))).run(table, state)


class SetDoor(Command[CampaignState], frozen=True, tag="set_door"):
    """Leaves a door in that `state`, whichever it was in. A secret one is found if it opens."""

    state: Literal["open", "closed", LockKind]
    at: Square | None = None
    segment: Ends | None = None

    def _kind(self, board: Board) -> str:
        door = doorway(self.at, self.segment)
        along = (each.kind for each in board.segments if each.ends == door)
        kind = board.terrain(self.at) if self.at and self.at in board else next(along, "#")
        if kind not in DOORS:
            raise Refusal("no_door", to=square_of(door))
        return kind

    def validate(self, state: CampaignState) -> None:
        self._kind(state.laid_board())
        for figure in state.here() if self.at and self.state != "open" else ():
            if figure.fighting and (place := state.place(figure)) and self.at in place.squares():
                raise Refusal("square_taken", to=self.at, by=figure.name)

    def run(self, table: Table, state: CampaignState) -> None:
        board, door, opens = (
            state.laid_board(),
            doorway(self.at, self.segment),
            self.state == "open",
        )
        if (kind := self._kind(board)) == Terrain.SECRET_DOOR and opens and self.at:
            table.record(DoorFound(self.at))
        if opens != (kind == Terrain.OPEN_DOOR):
            if self.at:
                table.record(DoorMoved(self.at, opens))
            else:
                line = next(each for each in board.segments if each.ends == door)
                swung = DoorUnmasked if kind == Terrain.SECRET_DOOR else DoorSwung
                table.record(swung(line.turned("/" if opens else "+")))
            variant_of(state).settle(table, state)
        if self.state != "open":
            lock = None if self.state == "closed" else Lock(door, self.state)
            table.record(LockSet(door, square_of(door), lock, quietly=lock is None))
