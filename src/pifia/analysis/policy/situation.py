"""A fight as one figure's side knows it. The policy reads other figures through this alone."""

import copy
from functools import cached_property
from typing import Any

from pifia.analysis.policy.ground import Ground, ground_of
from pifia.analysis.policy.profiles import Profile, Profiles
from pifia.board.geometry import Place, Square
from pifia.board.paths import Obstacles, Reach
from pifia.board.squares import Area
from pifia.tactics.engagement import is_engaged
from pifia.tactics.movement import Move, obstacles, taken
from pifia.tactics.position import covered
from pifia.tactics.state import Figure, State


def as_known_to(side: str, state: State, ground: Ground | None) -> State:
    """The state without those of other sides that are hidden or out of this side's sight."""
    eyes, strangers, unknown = 0, [], []
    for figure in state.figures.values():
        if figure.side != side:
            strangers.append(figure)
        elif figure.vitality > 0:
            eyes |= covered(state, figure)
    radius = state.defaults.sight_radius
    for figure in strangers:
        place = state.place(figure) if figure.vitality > 0 else None
        unseen = ground and place and not ground.seeing(place, eyes & ground.around(place, radius))
        if figure.hidden or unseen:
            unknown.append(figure)
    if not unknown:
        return state
    known = copy.copy(state)
    known.figures = dict(state.figures)
    for figure in unknown:
        gone = known.figures[figure.name] = copy.copy(figure)
        gone.presence, gone.holds = "away", ()
    return known


class Situation:
    """Most choices need little of it, so each part is worked out when first asked for."""

    def __init__(self, state: State, figure: Figure, profiles: Profiles) -> None:
        self._truth, self.figure, self.profiles = state, figure, profiles
        self.profile: Profile = profiles.of(figure)
        self.defaults, self.rulings = state.defaults, state.rulings
        self.round = state.fight.round if state.fight else 1
        self.place = state.place(figure)
        self.ground = ground_of(state.board) if state.board and self.place else None
        self.here: Area = state.board.bit(self.place.at) if state.board and self.place else 0
        self.engaged = is_engaged(state, figure)
        self.in_pit = bool(state.board and self.here & state.board.pits)
        stuck = figure.turn.moved or self.engaged or self.profile.knocked_down or self.in_pit
        self.can_walk = bool(self.ground and self.profile.run and not stuck)

    @cached_property
    def state(self) -> State:
        return as_known_to(self.figure.side, self._truth, self.ground)

    @cached_property
    def foes(self) -> list[Figure]:
        return self.state.enemies_of(self.figure)

    @cached_property
    def friends(self) -> list[Figure]:
        """Itself among them, and those of its side who have fallen."""
        side, state = self.figure.side, self.state
        return [
            each
            for each in state.figures.values()
            if each.presence == "scene"
            and not each.surrendered
            and (each.side == side or (each.fighting and not state.hostile(side, each.side)))
        ]

    def covering(self, hostile: bool) -> list[tuple[Figure, Area]]:
        """Its foes or its friends, each with the squares that it covers."""
        return self._coverings[hostile]

    @cached_property
    def _coverings(self) -> list[list[tuple[Figure, Area]]]:
        return [[(e, covered(self.state, e)) for e in each] for each in (self.friends, self.foes)]

    def foes_at_hand(self) -> list[Figure]:
        """Those that it can strike from where it stands."""
        if self.ground is None and not self.engaged:
            return self.foes
        touching = [self._truth.figures[name] for name in self.figure.contacts]
        return [each for each in touching if not each.hidden]

    def place_of(self, figure: Figure) -> Place:
        place = self._truth.place(figure)
        assert place is not None
        return place

    def move(self, to: Square, **how: Any) -> Move | None:
        """A move planned on what it knows, cut short where something unknown is in the way."""
        move, truth = Move(self.figure.name, to, **how), self._truth
        if self.state is truth or move.refusal(truth) is None:
            return move
        assert self.ground and self.place
        reach = Reach(self.ground.board, self.place, self.profile.run, self.obstacles, goal=to)
        for step in reversed(reach.path_to(to) or ()):
            if (move := Move(self.figure.name, step.to, **how)).refusal(truth) is None:
                return move
        return None

    @cached_property
    def obstacles(self) -> Obstacles:
        assert self.ground
        return obstacles(self.state, self.ground.board, self.figure)

    @cached_property
    def vacant(self) -> Area:
        """Where it could stop."""
        assert self.ground
        return ~taken(self.state, self.ground.board, self.figure)

    @cached_property
    def walk(self) -> Reach:
        assert self.ground and self.place
        return Reach(self.ground.board, self.place, self.profile.steps, self.obstacles)

    @cached_property
    def footing(self) -> Area:
        """Every square that it could act from in this turn."""
        return self.walk.area & self.vacant if self.can_walk else self.here

    @cached_property
    def danger(self) -> Area:
        """The squares that a foe who fights hand to hand could charge in its next turn."""
        assert self.ground
        area = 0
        for foe in self.foes:
            profile = self.profiles.of(foe)
            if not (profile.keeps_distance or profile.helpless or foe.contacts):
                area |= self.ground.around(self.place_of(foe), profile.steps + 1)
        return area
