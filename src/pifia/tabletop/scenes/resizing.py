"""Growing and cropping a map, with all that lies on it."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from pifia.board.fixtures import Doorway, Fixtures
from pifia.board.geometry import Square
from pifia.board.segments import UNIT, Segment
from pifia.board.squares import Board, Terrain
from pifia.core import limits
from pifia.core.errors import BadInput, Refusal
from pifia.core.game import Fact
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.tabletop.key.reframing import reframe
from pifia.tabletop.scenes.maps import GroundCommand
from pifia.tabletop.state import CampaignState

Margin = Annotated[int, Meta(ge=-limits.BOARD_SIDE, le=limits.BOARD_SIDE)]


class Frame(Struct, frozen=True):
    """A map's new size, and the square of it on which its old corner falls."""

    left: int
    top: int
    width: int
    height: int

    def square(self, old: Square | None) -> Square | None:
        """None for one that is cropped."""
        if old is None:
            return None
        x, y = old[0] + self.left, old[1] + self.top
        return (x, y) if 0 <= x < self.width and 0 <= y < self.height else None

    def rows(self, old: tuple[str, ...], fill: str) -> tuple[str, ...]:
        def row(y: int) -> str:
            marks = old[y] if 0 <= y < len(old) else ""
            shifted = fill * self.left + marks[max(0, -self.left) :]
            return shifted.ljust(self.width, fill)[: self.width]

        return tuple(row(y - self.top) for y in range(self.height))

    def segments(self, old: Iterable[Segment]) -> tuple[Segment, ...]:
        return tuple(sorted(set(filter(None, map(self._clipped, old)))))

    def fixtures(self, old: Fixtures) -> Fixtures:
        return Fixtures(
            tuple(replace(e, door=door) for e in old.locks if (door := self._door(e.door))),
            tuple(replace(e, at=at) for e in old.lights if (at := self.square(e.at))),
            tuple(filter(None, map(self.square, old.columns))),
        )

    def _door(self, old: Doorway) -> Doorway | None:
        if len(old) == 2:
            return self.square((old[0], old[1]))
        segment = self._clipped(Segment(old[0], old[1], old[2], old[3]))
        return segment.ends if segment else None

    def _clipped(self, old: Segment) -> Segment | None:
        x, y = old.x1 + self.left * UNIT, old.y1 + self.top * UNIT
        dx, dy = old.x2 - old.x1, old.y2 - old.y1
        start, end = Fraction(0), Fraction(1)
        for at, along, side in ((x, dx, self.width * UNIT), (y, dy, self.height * UNIT)):
            if along:
                enters, leaves = sorted((Fraction(-at, along), Fraction(side - at, along)))
                start, end = max(start, enters), min(end, leaves)
            elif not 0 <= at <= side:
                return None
        one, other = ((round(x + share * dx), round(y + share * dy)) for share in (start, end))
        return Segment.between(one, other, old.kind) if start < end and one != other else None


class MapResized(Fact[CampaignState], frozen=True, tag="map_resized"):
    audience = Audience.REFEREE
    frame: Frame
    fill: Terrain

    def apply(self, state: CampaignState) -> None:
        if board := state.board:
            frame = self.frame
            rows = frame.rows(board.rows, self.fill.value)
            segments, fixtures = frame.segments(board.segments), frame.fixtures(board.fixtures)
            state.board = Board.of(rows, segments, None, fixtures)
            if state.remembered:
                state.remembered = frame.rows(state.remembered, Terrain.UNSEEN.value)
            state.remembered_segments = frame.segments(state.remembered_segments)
            state.shift(frame.square)
            reframe(state.scene, (frame.left, frame.top), (frame.width, frame.height))


class Resize(GroundCommand, frozen=True, tag="resize"):
    """Adds that many squares at each edge, or with a negative number crops them."""

    left: Margin = 0
    top: Margin = 0
    right: Margin = 0
    bottom: Margin = 0
    fill: Literal["wall", "floor"] = "wall"

    def frame(self, board: Board) -> Frame:
        width, height = board.width + self.left + self.right, board.height + self.top + self.bottom
        return Frame(self.left, self.top, width, height)

    def validate(self, state: CampaignState) -> None:
        board = state.laid_board()
        frame = self.frame(board)
        if board.picture:
            raise Refusal("picture_sets_size")
        if not self.sets("left", "top", "right", "bottom"):
            raise Refusal("nothing_drawn")
        for side, near, far in (
            (board.width, self.left, self.right),
            (board.height, self.top, self.bottom),
        ):
            if side + min(0, near) + min(0, far) < 1:
                raise Refusal("all_cropped")
        if max(frame.width, frame.height) > limits.BOARD_SIDE:
            limit = limits.BOARD_SIDE
            raise BadInput("map_too_large", width=frame.width, height=frame.height, limit=limit)

    def run(self, table: Table, state: CampaignState) -> None:
        board = state.laid_board()
        frame, rock = self.frame(board), Terrain.WALL.value
        # Figures first step out of whatever is cropped, as if it had turned to rock.
        back = Frame(-frame.left, -frame.top, board.width, board.height)
        for fact in self.displaced(state, back.rows(frame.rows(board.rows, rock), rock)):
            table.record(fact)
        table.record(MapResized(frame, Terrain.WALL if self.fill == "wall" else Terrain.FLOOR))
