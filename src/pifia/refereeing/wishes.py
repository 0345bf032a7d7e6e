"""What the party may ask for that only a referee could do, and the commands that grant it."""

from collections.abc import Iterator, Sequence
from functools import reduce
from math import dist
from operator import or_
from typing import Any

from pifia.board.geometry import Place, Square
from pifia.board.paths import Obstacles, Reach
from pifia.board.sight import beside
from pifia.board.squares import GROUND, Area, Board, Terrain
from pifia.core import limits
from pifia.core.errors import Refusal
from pifia.i18n.words import Words
from pifia.refereeing.conduct import (
    Commands,
    Conduct,
    RecentActions,
    names,
    party_here,
    squares_apart,
)
from pifia.refereeing.progress import is_lost, open_quests
from pifia.tabletop.figures.sides import HEROES, NEUTRAL
from pifia.tabletop.journal.asking import PartyAsked
from pifia.tabletop.journal.pages import pages_of
from pifia.tabletop.key.model import Room
from pifia.tabletop.named import called
from pifia.tabletop.scenes.exits import exit_at
from pifia.tabletop.scenes.locks import DoorTried
from pifia.tabletop.scenes.markers import known_traps
from pifia.tabletop.scenes.scene import Exit
from pifia.tabletop.scenes.travel import within_reach
from pifia.tabletop.state import CampaignState, DoorMoved
from pifia.views.buttons import as_sent
from pifia.views.no_referee import PartyWish

# The fallen who lie farther than this from the others are fetched before a rest.
CAMP_SQUARES = 3
# How much nearer a square counts for lying beside unseen ground.
EDGE_SQUARES = 4

_APPROACHABLE = GROUND + Terrain.UNSEEN + Terrain.CLOSED_DOOR
_ORTHOGONAL = ((1, 0), (0, 1), (-1, 0), (0, -1))


class Wishes:
    """`state` is the table, and `known` the players' copy of it. Both have one scene in hand."""

    def __init__(
        self, state: CampaignState, known: CampaignState, conduct: Conduct[Any], words: Words
    ) -> None:
        self._state, self._known, self._conduct, self._words = state, known, conduct, words
        self._heroes = [each for each in party_here(state) if conduct.is_awake(state, each)]

    def offered(self, acting: tuple[str, ...]) -> Iterator[PartyWish]:
        known, conduct = self._known, self._conduct
        if known.fight:
            if HEROES in acting:
                yield PartyWish("end_turn")
            foes = (each for each in known.figures.values() if known.hostile(HEROES, each.side))
            if HEROES in acting and not any(each.able for each in foes):
                yield PartyWish("break_off")
        elif not is_lost(self._state, conduct):
            yield from map(PartyWish, ("march", "exit", *conduct.wishes(known)))
            if self._next_room():
                yield PartyWish("next_room")
            people = [each.name for each in known.here() if each.side == NEUTRAL and each.fighting]
            yield from (PartyWish("talk", name) for name in people if self._has_a_page(name))
            yield from (PartyWish("attack", name) for name in people)
            if open_quests(self._state):
                yield PartyWish("finish")

    def _has_a_page(self, name: str) -> bool:
        page = called(pages_of(self._state, 0), name)
        return bool(page and (page.text or page.picture))

    def _next_room(self) -> Room | None:
        """Rooms with no squares are visited in the order of their numbers."""
        return next((e for e in self._state.scene.rooms if not (e.at or e.entered)), None)

    def granting(self, asked: PartyAsked) -> Commands:
        """A refusal tells no more than the players know, or are about to find by trying."""
        state = self._state
        match asked.wish:
            case "march":
                return self._marching(asked)
            case "exit":
                return self._leaving(asked)
            case "next_room":
                return [{"do": "enter_room", "room": e.name} for e in [self._next_room()] if e]
            case "talk":
                return [{"do": "show", "page": asked.who}]
            case "attack":
                return self._conduct.provoking(state, self._words, state.find(asked.who))
            case "break_off":
                return [{"do": "end_fight"}]
            case "end_turn":
                return [{"do": "end_turn"}]
            case "finish":
                return [{"do": "end_quest", "name": each.name} for each in open_quests(state)]
            case "rest" | "town":
                return self._fetching() + self._conduct.granting(state, asked.wish)
        return self._conduct.granting(state, asked.wish)

    def _fetching(self) -> Commands:
        state, heroes = self._state, self._heroes
        left = [e for e in party_here(state) if not e.able]
        left = [e for e in left if (squares_apart(state, e, heroes) or 0) > CAMP_SQUARES]
        if not left:
            return []
        return [{"do": "send", "who": names(left), "scene": state.scene.name, "at": heroes[0].at}]

    def _is_shut(self, at: Square) -> bool:
        board = self._known.board
        return bool(board and at in board and board.terrain(at) == Terrain.CLOSED_DOOR)

    def _beside(self, door: Square) -> list[Any]:
        board = self._known.board
        around = beside(board, Place(*door)) if board else 0
        return [e for e in self._heroes if board and e.at and around & board.bit(e.at)]

    def _marching(self, asked: PartyAsked) -> Commands:
        """It is planned on the map as the party knows it. The way to a shut door ends before it."""
        known, to = self._known, asked.at
        leader = known.find(asked.who)
        if not (known.board and leader.at and to):
            raise Refusal("no_board")
        board = known.board
        reached = Reach(board, Place(*leader.at), limits.FREE_MOVE_STEPS, Obstacles()).area
        if self._is_shut(to) and reached & beside(board, Place(*to)):
            if not (to := self._before_the_door(board, leader.at, to)):
                return []
        elif to in board and board.terrain(to) in _APPROACHABLE and not reached & board.bit(to):
            to = self._towards(board, reached, to)
        move = self._conduct.marching(leader.name, to)
        if refusal := move.refusal(known):
            refusal.overridable = False
            raise refusal
        return [as_sent(move.planned(known))]

    def _taken(self, board: Board) -> Area:
        return board.area(each.at for each in self._known.here() if each.at and each.fighting)

    def _towards(self, board: Board, known: Area, goal: Square) -> Square:
        """The `known` square that is nearest to it, if that is nearer than any hero stands.

        One on the edge of the unseen counts as nearer, since the way may lead on from there.
        """

        free = known & board.ground & ~self._taken(board) & ~known_traps(self._known, board)
        dark = board.area_of(Terrain.UNSEEN)
        edge = free & reduce(or_, (board.shifted(dark, *step) for step in _ORTHOGONAL))
        ours = [each.at for each in self._heroes if each.at]
        nearest = min(
            (*ours, *board.squares_in(free)),
            key=lambda at: dist(at, goal) - EDGE_SQUARES * bool(edge & board.bit(at)),
            default=None,
        )
        if nearest is None or nearest in ours:
            raise Refusal("no_known_way")
        return nearest

    def _before_the_door(self, board: Board, start: Square, door: Square) -> Square | None:
        """Squarely, if it can be, to see what is behind it. None if a hero already stands there."""
        around = beside(board, Place(*door)) & board.ground
        in_line = board.area(
            e for e in board.squares_in(around) if door[0] == e[0] or door[1] == e[1]
        )
        ours = board.area(each.at for each in self._heroes if each.at)
        for spots in (in_line, around):
            if spots & ours:
                return None
            goal = spots & ~self._taken(board)
            reach = Reach(board, Place(*start), limits.FREE_MOVE_STEPS, Obstacles(), goal=goal)
            if nearest := reach.first_in(goal):
                return board.first_of(nearest)
        raise Refusal("no_known_way")

    def arriving(self, recent: RecentActions) -> Iterator[Commands]:
        """At the door or exit that the party has walked to, if nothing happened on the way."""
        asked, state = recent.asked, self._state
        if not (asked and asked.at and asked.scene == state.scene.name and recent.actions <= 1):
            return
        if asked.wish == "exit" and (way := exit_at(state.scene, asked.at, asked.name)):
            if way.to is not None and (first := within_reach(state, way, self._heroes)):
                yield self._crossing(way, first)
        elif asked.wish == "march" and self._is_shut(asked.at):
            if recent.has(DoorTried, DoorMoved):
                return
            for hero in sorted(self._beside(asked.at), key=lambda each: each.name != asked.who):
                yield [{"do": "door", "at": asked.at, "who": hero.name}]

    def _leaving(self, asked: PartyAsked) -> Commands:
        """If nobody is at the exit, the party first walks there."""
        state = self._state
        way = exit_at(state.scene, asked.at, asked.name)
        if not (way and exit_at(self._known.scene, asked.at, asked.name)):
            raise Refusal("no_such_exit")
        if way.to is None:
            raise Refusal("way_out_of_the_adventure")
        if first := within_reach(state, way, self._heroes):
            return self._crossing(way, first)
        if way.at is None:
            raise Refusal("no_exit_near", who=asked.who)
        return self._marching(asked)

    def _crossing(self, way: Exit, first: Sequence[Any]) -> Commands:
        """Those at the exit take it, and the others of that scene come after them."""
        state = self._state
        assert way.to is not None
        who, where = names(first), {"at": way.at, "name": way.name, "follow": True}
        step: Commands = [{"do": "take_exit", "who": who, **where}]
        if rest := [name for name in names(party_here(state)) if name not in who]:
            there = state.scene_numbered(way.to).name
            step.append({"do": "send", "who": rest, "scene": there, "at": way.arrive})
        return step
