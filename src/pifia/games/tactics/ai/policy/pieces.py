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

NOWHERE = Spot(Board((".",)), Place(-1, -1), 0)


class Piece(Struct, eq=False):
    """With no square to stand on it is `NOWHERE`. There, or fallen, it covers nothing."""

    figure: Figure
    profile: Profile
    spot: Spot
    covers: Area


class Survey(Struct, eq=False):
    """What a side knows of the scene. `friends` has all of that side, and its fallen too.

    `strangers` are those of other sides who stand there, and `unknown` those that it cannot see.
    """

    foes: list[Piece]
    friends: list[Piece]
    strangers: list[Piece]
    unknown: list[Piece]


class Pieces:
    """`areas` has the squares that each side stands on."""

    def __init__(self, state: State) -> None:
        self.profiles = profiles_under(state.rulings, state.defaults)
        self.ground: Ground | None = None
        self.named: dict[str, Piece] = {}
        self.areas: dict[str, Area] = {}
        self.surveys: dict[str, Survey] = {}
        self._following: Occupancy | None = None
        self._followed = 0
        self._sides: dict[str, Survey] = {}

    def catch_up(self, state: State) -> None:
        now: Occupancy = state.occupancy or occupancy(state)
        if now is not self._following:
            self._set_out(state, now)
        elif len(now.changed) > self._followed:
            for figure in now.changed[self._followed :]:
                self._follow(state, self.named[figure.name])
            self._followed, self.surveys = len(now.changed), {}

    def _set_out(self, state: State, now: Occupancy) -> None:
        board, profile_of = state.board, self.profiles.of
        ground = self.ground = ground_of(board, state.defaults.sight_radius) if board else None
        self._following, self._followed = now, len(now.changed)
        self.named, self.areas, self.surveys, self._sides = {}, {}, {}, {}
        for name, figure in state.figures.items():
            if figure.presence == "scene":
                profile = profile_of[scores(state, figure)]
                spot = ground.spots[figure.at, profile.side] if ground and figure.at else NOWHERE
                covers = spot.covers if figure.vitality > 0 else 0
                self.named[name] = Piece(figure, profile, spot, covers)
                self.areas[figure.side] = self.areas.get(figure.side, 0) | covers

    def _follow(self, state: State, piece: Piece) -> None:
        figure, profile = piece.figure, piece.profile
        if figure.vitality <= 0:
            self._take_out(piece)
        # A move is the usual change, and leaves a figure with no effects as it was.
        as_it_was = figure.sheet is profile.sheet and not (figure.effects or profile.effects)
        if not as_it_was or figure.vitality == 1 or profile.last_point:
            piece.profile = self.profiles.of[scores(state, figure)]
        self.areas[figure.side] ^= piece.covers
        if self.ground and figure.at:
            piece.spot = self.ground.spots[figure.at, piece.profile.side]
        piece.covers = piece.spot.covers if figure.vitality > 0 else 0
        self.areas[figure.side] ^= piece.covers

    def _take_out(self, piece: Piece) -> None:
        for side in self._sides.values():
            if piece in side.strangers:
                side.strangers.remove(piece)
                for group in (side.foes, side.friends):
                    if piece in group:
                        group.remove(piece)

    def side(self, state: State, side: str) -> Survey:
        """As it would be if that side saw everyone."""
        if (found := self._sides.get(side)) is None:
            found = self._sides[side] = Survey([], [], [], [])
            allies: list[Piece] = []
            for piece in self.named.values():
                figure = piece.figure
                if figure.side != side and figure.vitality > 0:
                    found.strangers.append(piece)
                    if not figure.surrendered and figure.side != NEUTRAL:
                        allied = state.alliances and not state.hostile(side, figure.side)
                        (allies if allied else found.foes).append(piece)
                elif figure.side == side and not figure.surrendered:
                    found.friends.append(piece)
            found.friends += allies
        return found

    def survey(self, state: State, side: str) -> Survey:
        """Those of other sides are unknown while hidden, or out of this whole side's sight."""
        found, eyes, unknown = self._sides.get(side) or self.side(state, side), self.areas[side], []
        for piece in found.strangers:
            if piece.figure.hidden or not (eyes & piece.spot.seen_from or self._sees(eyes, piece)):
                unknown.append(piece)
        if unknown:
            foes, friends = _without(found.foes, unknown), _without(found.friends, unknown)
            found = Survey(foes, friends, found.strangers, unknown)
        self.surveys[side] = found
        return found

    def _sees(self, eyes: Area, piece: Piece) -> bool:
        return self.ground is None or bool(piece.spot.seeing(eyes, one_will_do=True))


def _without(pieces: list[Piece], gone: list[Piece]) -> list[Piece]:
    return [each for each in pieces if each not in gone]
