"""A fight as one figure's side knows it. The policy reads other figures through this alone."""

import copy

from pifia.board.geometry import Facing, Square
from pifia.board.paths import Obstacles, Reach
from pifia.board.squares import Area
from pifia.games.tactics.ai.policy.memory import lazy
from pifia.games.tactics.ai.policy.pieces import Piece, Pieces
from pifia.games.tactics.model.state import State
from pifia.games.tactics.movement.moving import Move
from pifia.games.tactics.movement.obstacles import obstacles
from pifia.tabletop.scenes.markers import known_traps


class Situation:
    """Many choices need no paths, so those parts are worked out when first asked for.

    `stride` has the squares that it might walk to, were nothing in the way.
    """

    def __init__(self, state: State, me: Piece, pieces: Pieces, engaged: bool) -> None:
        self._truth, self._pieces, self.me, self.engaged = state, pieces, me, engaged
        self.figure = figure = me.figure
        self.profile = profile = me.profile
        self.spot = spot = me.spot
        self.defaults = state.defaults
        self.round = state.fight.round if state.fight else 1
        self.ground = ground = pieces.ground if spot.covers else None
        self.survey = pieces.survey(state, figure.side)
        self.foes = self.survey.foes
        stuck = figure.turn.moved or engaged or profile.knocked_down or spot.in_pit
        self.can_walk = bool(not stuck and ground and profile.run)
        self.stride = spot.around[profile.steps] if self.can_walk else spot.covers

    @lazy
    def is_alone(self) -> bool:
        return not any(each.figure.fighting for each in self.survey.friends if each is not self.me)

    @property
    def state(self) -> State:
        """The state without the unknown, for the rules to be asked about."""
        return self._without_the_unknown if self.survey.unknown else self._truth

    @lazy
    def _without_the_unknown(self) -> State:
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

    @lazy
    def obstacles(self) -> Obstacles:
        assert self.ground
        around = obstacles(self.state, self.ground.board, self.figure)
        if self._truth.scene.markers:
            return Obstacles(around.blocked | self.traps, around.corners, around.halts)
        return around

    def taken(self) -> Area:
        """Where it could not stop."""
        assert self.ground
        return self.ground.board.partly_in(
            self.survey.occupied ^ self.spot.covers, self.profile.side
        )

    @lazy
    def walk(self) -> tuple[Reach, Area]:
        """Where it can walk, and the squares there that it could stop on."""
        assert self.ground
        around, near = self.obstacles, self.stride
        # What is too far away to matter is left out, so that more walks are found already made.
        inner = self.spot.around[max(0, self.profile.steps - 1)]
        nearby = Obstacles(around.blocked & near, around.corners & near, around.halts & inner)
        reach = self.ground.reaches[self.spot, self.profile.steps, nearby, 0]
        return reach, reach.area ^ reach.area & self.taken()

    def footing(self) -> Area:
        """Every square that it could act from in this turn."""
        return self.walk[1] if self.can_walk else self.spot.corner

    @lazy
    def danger(self) -> Area:
        """The squares that a foe who fights hand to hand could charge in its next turn."""
        area = 0
        for foe in self.foes:
            profile = foe.profile
            if not (profile.keeps_distance or profile.helpless or foe.figure.holds):
                area |= foe.spot.around[profile.steps + 1]
        return area
