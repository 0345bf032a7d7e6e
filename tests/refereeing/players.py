"""A party that plays an adventure to its end from the host's seat, on what the players know."""

from functools import reduce
from operator import or_

from pifia.board.geometry import STEPS, Place
from pifia.board.paths import Obstacles, Reach
from pifia.board.sight import beside
from pifia.board.squares import Terrain
from pifia.core import limits
from pifia.core.errors import PifiaError
from pifia.games import PLUGINS
from pifia.refereeing import progress
from pifia.refereeing.referee import AutoReferee
from pifia.views.buttons import as_sent

MOST_MOVES = 5000
DOOR_TRIES = 40
SWEEPS = 4


class Stuck(Exception):
    pass


class Players:
    def __init__(self, campaign, referee=None):
        self.campaign, self.referee = campaign, referee or AutoReferee(campaign)
        self.referee.hand_over()
        self.plugin = PLUGINS[campaign.game.key]
        self._strategist, self._tries, self._trodden = None, {}, {}
        self._scenes = [campaign.state.scene_numbered(e).name for e in campaign.state.entered]
        self._searching = set()

    @property
    def known(self):
        return self.campaign.state_for(self.referee.host)

    def send(self, do, **fields):
        """Whether it was allowed."""
        try:
            self.referee.play({"do": do, **fields}, self.referee.host)
        except PifiaError:
            return False
        self.referee.settle()
        return True

    def ask(self, wish, **fields):
        return self.send("ask_referee", wish=wish, **fields)

    def ending(self):
        return progress.ending(self.campaign.state, self.plugin.conduct, 0)

    def finish(self):
        self.referee.settle()
        for _ in range(MOST_MOVES):
            if ending := self.ending():
                return ending
            if not self.move():
                raise Stuck("nothing to do")
        raise Stuck("too long")

    def move(self):
        if self.campaign.open_actions:
            return self._answer()
        if self.known.fight:
            return self._fight()
        self._strategist = None
        return self._recover() or self._explore()

    def _answer(self):
        question = next(iter(self.campaign.open_actions.values())).question
        if question.kind == "select":
            return self.send("answer", option=question.options[0])
        return self.send("answer", **{"virtual" if question.is_roll else "take": True})

    def _fight(self):
        self._strategist = self._strategist or self.plugin.strategist()
        if self.ask("break_off"):
            return True
        for hero in self._heroes():
            if decision := self._strategist.decide(self.known, "heroes", hero.name):
                fields = as_sent(decision.command)
                if self.send(**{k: v for k, v in fields.items() if k not in ("way", "via")}):
                    self._strategist.played(self.known, decision)
                    return True
        return self.send("end_turn") or self.ask("end_turn")

    def _heroes(self):
        known, conduct = self.known, self.plugin.conduct
        return [e for e in known.here() if e.side == "heroes" and conduct.is_awake(known, e)]

    def _once(self, *what, times=1):
        key = self.known.scene.name, *what
        self._tries[key] = self._tries.get(key, 0) + 1
        return self._tries[key] <= times

    def _recover(self):
        known = self.known
        if self.plugin.key == "tactics":
            if any(e.effects and self.send("stand", who=e.name) for e in known.company()):
                return True
            return any(e.vitality < e.sheet.vitality for e in known.company()) and self.ask("rest")
        is_hurt = any(2 * each.hit_points <= each.sheet.hit_points for each in known.party())
        if is_hurt and self._once("town", self.campaign.revision // 40):
            return self.ask("town")
        if not self._heroes():
            return self.ask("town")
        unlit = known.dark and not known.lights
        return unlit and any(self.send("light", who=each.name) for each in self._heroes())

    def _explore(self):
        known = self.known
        if self.ask("next_room"):
            return True
        if not (heroes := self._heroes()):
            return self.ask("rest")
        leader, board = heroes[0], known.board
        if (name := known.scene.name) not in self._scenes:
            self._scenes.append(name)
        if board:
            here = Reach(board, Place(*leader.at), 1, Obstacles(), slowed=False).area
            trodden = self._trodden[name] = self._trodden.get(name, 0) | here
            edge = _around(board, board.area_of(Terrain.UNSEEN))
            if name in self._searching and self._once("search", leader.at, self._sweep()):
                return self.send("search", who=leader.name)
            if self._walk(leader, edge & ~trodden) or self._open_a_door(leader):
                return True
        if self._leave(leader, self._onward()):
            return True
        if board and self._walk(leader, board.ground & ~trodden):
            return True
        return bool(board) and self._search(leader)

    def _onward(self):
        """The exits that lead to a scene found later than this one, or to an unknown one."""
        known, found = self.known, self._scenes
        behind = found[: found.index(known.scene.name) + 1]
        ways = known.scene.exits
        return [e for e in ways if e.to is None or known.scene_numbered(e.to).name not in behind]

    def _sweep(self):
        return self._tries[self.known.scene.name, "sweep"]

    def _search(self, leader):
        """With no way on, it searches the whole level for secret doors, and then does so again."""
        name = self.known.scene.name
        if not self._once("sweep", times=SWEEPS):
            return False
        self._trodden[name] = 0
        self._tries = {k: v for k, v in self._tries.items() if k[:2] != (name, "walk")}
        self._searching.add(name)
        return True

    def _walk(self, leader, goal):
        known = self.known
        board = known.board
        goal &= ~board.area(each.at for each in known.here() if each.at and each.fighting)
        while goal:
            reach = Reach(board, Place(*leader.at), limits.FREE_MOVE_STEPS, Obstacles(), goal=goal)
            if not (nearest := reach.first_in(goal)):
                return False
            at = board.first_of(nearest)
            if self._once("walk", at, times=8) and self.ask("march", who=leader.name, at=at):
                return True
            goal &= ~board.bit(at)
        return False

    def _open_a_door(self, leader):
        board = self.known.board
        doors = board.squares_in(board.area_of(Terrain.CLOSED_DOOR))
        for at in sorted(doors, key=lambda e: abs(e[0] - leader.at[0]) + abs(e[1] - leader.at[1])):
            if not self._once("door", at, times=DOOR_TRIES):
                continue
            near = [e for e in self._heroes() if beside(board, Place(*at)) & board.bit(e.at)]
            if near and board.fixtures.lock_on(at):
                if any(self.send("force_door", who=each.name, at=at) for each in near):
                    return True
            elif self.ask("march", who=leader.name, at=at):
                return True
        return False

    def _leave(self, leader, exits):
        """One that leads out of the adventure is tried only once."""
        for way in exits:
            if (self.known.scene.name, "exit", way.key) in self._tries:
                continue
            if self.ask("exit", who=leader.name, at=way.at, name=way.name):
                return True
            board = self.known.board
            near = _around(board, board.bit(way.at)) if way.at else 0
            if near and not near & board.bit(leader.at) and self._walk(leader, near):
                return True
            self._once("exit", way.key)
        return False


def _around(board, area):
    """The squares that touch any of these, whatever stands on them."""
    return board.ground & reduce(or_, (board.shifted(area, *step) for step in STEPS.values()))
