"""What one figure would like to do, best first. The rules then say which of it they allow."""

from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter
from typing import Any, Literal

from msgspec.structs import replace

from pifia.board.geometry import Square
from pifia.board.squares import Area
from pifia.core.game import Command
from pifia.games.oldschool.ai.routes import Routes
from pifia.games.oldschool.characters.reach import feet_between, reach_of, squares_that_reach
from pifia.games.oldschool.characters.wounds import LayOnHands
from pifia.games.oldschool.combat.attacks import Attack, bite_on, weapons
from pifia.games.oldschool.combat.choosing_powers import Option, attacks_with
from pifia.games.oldschool.model.classes import is_a
from pifia.games.oldschool.model.sheet import Item
from pifia.games.oldschool.model.state import HEROES, Figure, State
from pifia.games.oldschool.model.traits import sources
from pifia.games.oldschool.movement.moving import Move
from pifia.games.oldschool.powers.aiming import crowd
from pifia.games.oldschool.powers.commands import Burn, lies_regrowing
from pifia.games.oldschool.powers.usage import Usage, is_harmful
from pifia.simulation.strategist import Decision

Why = Literal[
    "morale", "avert", "heal", "burn", "turn", "harm", "harm_area", "help", "strike", "weakest",
    "shoot", "close_in", "get_in_range", "advance", "open", "pursue",
]  # fmt: skip

NEARLY_DOWN = 4  # a quarter of its hit points, or less


def _helps_in_a_fight(use: Usage) -> bool:
    if use.power.zone:
        return False
    return any(
        each.what == "summon"
        or each.state == "hasted"
        or (each.to == "attack" and use.dice(each.amount).least > 0)
        or (each.traits is not None and each.traits.attack > 0)
        for each in use.power.then
    ) and not is_harmful(use.power)


class Wishes:
    """Each method yields only decisions that the rules allow now."""

    def __init__(self, state: State, figure: Figure, magic: list[Option]) -> None:
        self._state, self._figure, self._name = state, figure, figure.name
        board, at = state.board, figure.at
        self._routes = Routes(state, board, figure, at) if board and at else None
        self._magic, self.foes = magic, self._foes_in_order()

    def _foes_in_order(self) -> list[Figure]:
        """Heroes go for the weakest. The others spread out, and change targets between rounds."""
        state, figure = self._state, self._figure
        foes = state.foes(figure)
        if figure.side == HEROES:
            return sorted(foes, key=attrgetter("helpless", "hit_points"))
        first = (figure.id + state.fight.round) % len(foes) if foes and state.fight else 0
        return sorted(foes[first:] + foes[:first], key=attrgetter("helpless"))

    def allowed(
        self, command: Command[Any] | None, why: Why, target: str = "", thing: str = ""
    ) -> Iterator[Decision]:
        if command and command.refusal(self._state) is None:
            yield Decision(self._name, command, why, target, thing)

    def _walking_up(
        self, command: Command[Any], why: Why, target: Figure, thing: str, arm: Item | None = None
    ) -> Iterator[Decision]:
        """The command or, if only its reach is short, the walk that comes before it."""
        if (refusal := command.refusal(self._state)) is None:
            yield Decision(self._name, command, why, target.name, thing)
        elif refusal.code == "beyond_reach" and self._routes:
            walk = self._routes.walk_into(self._spots(target.at, arm))
            yield from self.allowed(walk, "close_in" if arm else "get_in_range", target.name)

    def _spots(self, at: Square | None, arm: Item | None = None) -> Area:
        board = self._state.board
        return squares_that_reach(board, at, reach_of(self._state, arm)) if board and at else 0

    def healing(self) -> Iterator[Decision]:
        side, is_paladin = self._figure.side, is_a(self._figure.sheet, "paladin")
        if not (is_paladin or self._magic):
            return
        hurt = [
            each
            for each in self._state.figures.values()
            if NEARLY_DOWN * each.hit_points <= each.sheet.hit_points
            and (each.side, each.status, each.presence) == (side, "active", "scene")
        ]
        for friend in sorted(hurt, key=lambda each: each.hit_points):
            if is_paladin:
                yield from self._walking_up(LayOnHands(self._name, friend.name), "heal", friend, "")
            for command, use in self._magic:
                reaches = use.power.whom != "self" or friend is self._figure
                if reaches and any(each.what == "heal" for each in use.power.then):
                    healing = replace(command, target=(friend.name,))
                    yield from self._walking_up(healing, "heal", friend, use.name)

    def burning(self) -> Iterator[Decision]:
        state, side = self._state, self._figure.side
        for each in state.figures.values():
            is_down = each.hit_points <= 0 and each.status != "dead"
            if is_down and lies_regrowing(each) and state.hostile(side, each.side):
                yield from self._walking_up(Burn(self._name, each.name), "burn", each, "")

    def magic(self) -> Iterator[Decision]:
        """Harm first, and then what strengthens its side."""
        if not self._magic:
            return
        state, figure = self._state, self._figure
        for aimed in attacks_with(state, self._magic, self.foes):
            why: Why = "harm" if aimed.target else "harm_area"
            yield from self.allowed(aimed, why, ", ".join(aimed.target), aimed.usage(state).name)
        for command, use in self._magic:
            if _helps_in_a_fight(use) and all(each.name != use.name for each in figure.effects):
                side = (e for e in state.figures.values() if e.side == figure.side and e.fighting)
                friends = sorted(side, key=lambda each: each is not figure)[: crowd(use)]
                helping = replace(command, target=tuple(each.name for each in friends))
                yield from self.allowed(helping, "help", thing=use.name)

    def attacks(self, *, in_vain: bool = False) -> Iterator[Decision]:
        """With the first weapon on its sheet that bites a foe within a walk; or that does not.

        A magic-user tries its missiles first, and an unarmed retainer walks up to nobody.
        """
        state, figure = self._state, self._figure
        arms = weapons(state, figure)
        if self._routes and is_a(figure.sheet, "magic_user"):
            arms.sort(key=lambda each: each.kind == "melee")
        why: Why = "weakest" if figure.side == HEROES else "strike"
        for arm in arms if not in_vain or any(map(sources, self.foes)) else ():
            melee = arm.kind == "melee"
            walks = melee and not (self._hangs_back or (arm.source == "unarmed" and len(arms) > 1))
            for foe in self._within_reach(arm, walks) if melee else self.foes:
                if in_vain != (bite_on(state, figure, arm, foe) in ("full", "half")):
                    blow = Attack(self._name, foe.name, arm.name)
                    if walks:
                        yield from self._walking_up(blow, why, foe, arm.name, arm)
                    else:
                        yield from self.allowed(blow, why if melee else "shoot", foe.name, arm.name)

    @property
    def _hangs_back(self) -> bool:
        if self._figure.service is None:
            return False
        return all(each.source == "unarmed" for each in weapons(self._state, self._figure))

    def _within_reach(self, arm: Item, walks: bool) -> Iterator[Figure]:
        """Those at hand before those that it `walks` to, and the helpless last."""
        if not (routes := self._routes):
            yield from self.foes
            return
        board, reach = routes.board, reach_of(self._state, arm)
        for _, foes in groupby(self.foes, attrgetter("helpless")):
            farther, anywhere = [], 0
            for foe in foes:
                spots = squares_that_reach(board, foe.at, reach) if foe.at else 0
                if spots & routes.here or not foe.at:
                    yield foe
                elif walks:
                    farther.append((foe, spots))
                    anywhere |= spots
            if not (anywhere and routes.steps_into(anywhere)):
                continue
            near = [(foe, steps) for foe, spots in farther if (steps := routes.steps_into(spots))]
            if self._figure.side != HEROES:
                near.sort(key=lambda each: each[1])
            yield from (foe for foe, _ in near)

    def advancing(self) -> Iterator[Decision]:
        if not self._routes or self._figure.attacks_made or self._hangs_back:
            return
        goal = 0
        for foe in self.foes:
            goal |= self._spots(foe.at)
        nearest = min(self.foes, key=lambda e: feet_between(self._state, self._figure, e) or 0)
        yield from self.heading_for(goal, "advance", nearest.name)

    def heading_for(self, goal: Area, why: Why, target: str = "") -> Iterator[Decision]:
        step = self._routes.head_for(goal) if self._routes and goal else None
        yield from self.allowed(step, why if isinstance(step, Move) else "open", target)
