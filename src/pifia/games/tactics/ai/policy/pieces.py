"""Figures with all that the policy has worked out about them, kept until they change."""

from msgspec import Struct

from pifia.board.geometry import Place
from pifia.board.squares import Area, Board
from pifia.games.tactics.ai.policy.ground import Ground, Spot, ground_of
from pifia.games.tactics.ai.policy.profiles import Profile, profiles_under
from pifia.games.tactics.figures.occupancy import Occupancy, occupancy
from pifia.games.tactics.figures.scores import scores
from pifia.games.tactics.model.state import Figure, State
from pifia.tabletop.figures.sides import NEUTRAL

NOWHERE = Spot(Board((".",)), Place(-1, -1))


class Piece(Struct, eq=False):
    """With no square to stand on it is `NOWHERE`, and covers nothing."""

    figure: Figure
    profile: Profile
    spot: Spot


class Survey(Struct, frozen=True):
    """What a side knows. `friends` has all of that side, and its fallen too."""

    foes: list[Piece]
    friends: list[Piece]
    unknown: list[Piece]
    occupied: Area


class _Side(Struct, frozen=True):
    """Its members in the scene, and the others there, with the list that each belongs in."""

    members: list[Piece]
    friends: list[Piece]
    foes: list[Piece]
    allies: list[Piece]
    onlookers: list[Piece]


class Pieces:
    def __init__(self, state: State) -> None:
        self.profiles = profiles_under(state.rulings, state.defaults)
        self.ground: Ground | None = None
        self.named: dict[str, Piece] = {}
        self._following: Occupancy | None = None
        self._followed = 0
        self._sides: dict[str, _Side] = {}
        self._surveys: dict[str, Survey] = {}

    def catch_up(self, state: State) -> None:
        now = occupancy(state)
        if now is not self._following:
            self.ground = ground_of(state.board) if state.board else None
            self._following, self._followed, self._sides = now, len(now.changed), {}
            self.named = {
                name: Piece(figure, *self._as_it_is(state, figure))
                for name, figure in state.figures.items()
                if figure.presence == "scene"
            }
            self._surveys = {}
        elif len(now.changed) > self._followed:
            for figure in now.changed[self._followed :]:
                if piece := self.named.get(figure.name):
                    piece.profile, piece.spot = self._as_it_is(state, figure)
            self._followed, self._surveys = len(now.changed), {}

    def _as_it_is(self, state: State, figure: Figure) -> tuple[Profile, Spot]:
        profile = self.profiles.of[scores(state, figure)]
        on_board = self.ground and figure.at
        return profile, self.ground.spots[figure.at, profile.side] if on_board else NOWHERE  # type: ignore[union-attr]

    def side(self, state: State, side: str) -> _Side:
        if (found := self._sides.get(side)) is None:
            found = self._sides[side] = _Side([], [], [], [], [])
            for piece in self.named.values():
                figure = piece.figure
                if figure.side == side:
                    found.members.append(piece)
                    if not figure.surrendered:
                        found.friends.append(piece)
                elif figure.surrendered or figure.side == NEUTRAL:
                    found.onlookers.append(piece)
                elif state.alliances and not state.hostile(side, figure.side):
                    found.allies.append(piece)
                else:
                    found.foes.append(piece)
        return found

    def survey(self, state: State, side: str) -> Survey:
        """Those of other sides are unknown while hidden, or out of this whole side's sight."""
        if found := self._surveys.get(side):
            return found
        ours, eyes = self.side(state, side), 0
        for piece in ours.members:
            if piece.figure.vitality > 0:
                eyes |= piece.spot.covers
        unknown: list[Piece] = []
        foes, occupied = self._in_sight(state, ours.foes, eyes, unknown)
        friends = ours.friends
        if ours.allies or ours.onlookers:
            allies, more = self._in_sight(state, ours.allies, eyes, unknown)
            occupied |= more | self._in_sight(state, ours.onlookers, eyes, unknown)[1]
            friends = friends + allies
        found = self._surveys[side] = Survey(foes, friends, unknown, occupied | eyes)
        return found

    def _in_sight(
        self, state: State, pieces: list[Piece], eyes: Area, unknown: list[Piece]
    ) -> tuple[list[Piece], Area]:
        """Those standing whom the eyes see, and their squares. The rest are added to `unknown`."""
        seen, area, radius = [], 0, state.defaults.sight_radius
        for piece in pieces:
            if piece.figure.vitality > 0:
                spot = piece.spot
                near = eyes & spot.around[radius]
                watched = near & spot.seen_from or spot.seeing(near, one_will_do=True)
                if piece.figure.hidden or not (watched or self.ground is None):
                    unknown.append(piece)
                else:
                    seen.append(piece)
                    area |= spot.covers
        return seen, area
