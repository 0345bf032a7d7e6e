"""A fight as one figure's side knows it. The policy reads other figures through this alone."""

import copy

from msgspec.structs import replace

from pifia.board.geometry import Facing, Square
from pifia.board.paths import Obstacles, Reach
from pifia.board.squares import Area
from pifia.games.tactics.ai.policy.pieces import Piece, Pieces
from pifia.games.tactics.model.state import State
from pifia.games.tactics.movement.moving import Move
from pifia.games.tactics.movement.obstacles import obstacles
from pifia.tabletop.scenes.markers import known_traps


class Situation:
    """Many choices need no paths, so those parts are worked out when first asked for."""

    _obstacles: Obstacles | None = None
    _walk: tuple[Reach, Area] | None = None
    _danger: Area | None = None

    def __init__(self, state: State, me: Piece, pieces: Pieces, engaged: bool) -> None:
        self._truth = state
        self._pieces = pieces
        self.me = me
        self.engaged = engaged
        self.figure = figure = me.figure
        self.profile = profile = me.profile
        self.spot = spot = me.spot
        self.ground = ground = pieces.ground if spot.covers else None
        self.survey = survey = pieces.surveys.get(figure.side) or pieces.survey(state, figure.side)
        self.foes = survey.foes
        stuck = engaged or figure.turn.moved or profile.knocked_down or spot.in_pit
        self.can_walk = not (stuck or ground is None or profile.run == 0)

    @property
    def round(self) -> int:
        return self._truth.fight.round if self._truth.fight else 1

    def stride(self) -> Area:
        """The squares that it might walk to, were nothing in the way."""
        return self.spot.around[self.profile.steps] if self.can_walk else self.spot.covers

    def is_alone(self) -> bool:
        for friend in self.survey.friends:
            if friend.figure.vitality > 0 and friend is not self.me:
                return False
        return True

    @property
    def state(self) -> State:
        """The state without the unknown, for the rules to be asked about."""
        if not self.survey.unknown:
            return self._truth
        known = copy.copy(self._truth)
        known.figures = dict(known.figures)
        for piece in self.survey.unknown:
            gone = known.figures[piece.figure.name] = copy.copy(piece.figure)
            gone.presence, gone.holds = "away", ()
        return known

    def foes_at_hand(self) -> list[Piece]:
        """Those that it can strike from where it stands."""
        if self.ground is None and not self.engaged:
            return self.foes
        touching = []
        for name in self.figure.contacts:
            if not (piece := self._pieces.named[name]).figure.hidden:
                touching.append(piece)
        return touching

    def move(
        self, to: Square, facing: Facing | None = None, running: bool = False, jump: bool = False
    ) -> Move:
        """Where it may run into the unknown, it keeps to the path that it would plan without it."""
        move = Move(self.figure.name, to, facing, running, jump)
        for piece in self.survey.unknown:
            if piece.spot.covers & self.spot.around[self.profile.run + 2]:
                return move.planned(self.state)
        return move

    @property
    def traps(self) -> Area:
        assert self.ground
        return known_traps(self._truth, self.ground.board) if self._truth.scene.markers else 0

    def obstacles(self) -> Obstacles:
        if self._obstacles is None:
            state = self.state if self.survey.unknown else self._truth
            around = self._obstacles = obstacles(state, self.spot.board, self.figure)
            if state.scene.markers:
                self._obstacles = replace(around, blocked=around.blocked | self.traps)
        return self._obstacles

    def taken(self) -> Area:
        """Where it could not stop."""
        area = self.spot.covers
        for covered in self._pieces.areas.values():
            area |= covered
        for piece in self.survey.unknown:
            area &= ~piece.spot.covers
        return self.spot.board.partly_in(area ^ self.spot.covers, self.profile.side)

    def walk(self) -> tuple[Reach, Area]:
        """Where it can walk, and the squares there that it could stop on."""
        if self._walk is None:
            assert self.ground
            spot, steps, around = self.spot, self.profile.steps, self.obstacles()
            # What is too far away to matter is left out, so that more walks are found already made.
            near, inner = spot.around[steps], spot.around[steps - 1]
            nearby = Obstacles(around.blocked & near, around.corners & near, around.halts & inner)
            reach = self.ground.reach(spot, steps, nearby, 0)
            self._walk = reach, reach.area ^ reach.area & self.taken()
        return self._walk

    def footing(self) -> Area:
        """Every square that it could act from in this turn."""
        return self.walk()[1] if self.can_walk else self.spot.corner

    def danger(self) -> Area:
        """The squares that a foe who fights hand to hand could charge in its next turn."""
        if (area := self._danger) is None:
            area = 0
            for foe in self.foes:
                profile = foe.profile
                if not (foe.figure.holds or profile.keeps_distance or profile.helpless):
                    area |= foe.spot.around[profile.steps + 1]
            self._danger = area
        return area
