"""Where a power falls, and whom it catches there."""

from collections.abc import Iterator
from itertools import islice
from math import pi, sqrt
from typing import NamedTuple

from pifia.board.geometry import Place, Square, distance
from pifia.board.sight import clear_line
from pifia.board.templates import Template
from pifia.core.errors import Refusal
from pifia.games.oldschool.characters.power_facts import Unaffected
from pifia.games.oldschool.characters.reach import feet_between
from pifia.games.oldschool.characters.zones import board_for_sight
from pifia.games.oldschool.dungeon.doors import can_see, check_square
from pifia.games.oldschool.model.state import Figure, State
from pifia.games.oldschool.powers.resisting import outcomes_for
from pifia.games.oldschool.powers.usage import Usage, is_harmful, is_under, takes_a_square
from pifia.tabletop.effects.targeting import is_among

# With no board, an area is taken to catch one foe for each so many feet of its mean side.
FEET_A_FOE = 9
SQUARES_TRIED = 8


class Aim(NamedTuple):
    """Figures that were named, or the squares that it was pointed at."""

    targets: list[Figure]
    squares: tuple[Square, ...] = ()


def is_present(figure: Figure) -> bool:
    return figure.presence == "scene" and figure.status in ("active", "surrendered")


def surrounds_user(use: Usage) -> bool:
    power = use.power
    return power.whom == "area" and not power.range and power.shape not in ("cone", "line", "wall")


def template(state: State, use: Usage, at: Square | None) -> Template | None:
    """With no range, a cone or a line starts at its user, and the other shapes surround it."""
    power, here, unit = use.power, use.user.at, state.defaults.feet_a_square
    at = here if surrounds_user(use) and not (power.zone and power.zone.drifts and at) else at
    if state.board is None or power.whom != "area" or at is None:
        return None
    heading = (at[0] - here[0], at[1] - here[1]) if here else (1, 0)
    size, width = max(1, use.greatest(power.size)) / unit, power.width / unit
    if here and (power.shape == "cone" or (power.shape == "line" and not power.range)):
        return Template(power.shape, here, heading, size, width, beyond=True)
    return Template(power.shape, at, heading, size, width)


def squares_under(state: State, use: Usage, at: Square | None) -> list[Square]:
    if not (state.board and (shape := template(state, use, at))):
        return [at] if at else []
    if use.power.zone and use.power.zone.opens:
        return shape.squares_through_walls(state.board)
    return shape.squares(state.board)


def caught_at(state: State, use: Usage, at: Square | None) -> list[Figure]:
    """The nearest to its source first. A harmful area that surrounds its user spares it."""
    if not (state.board and (shape := template(state, use, at))):
        return []
    board, reached = state.board, shape.unwalled(state.board)
    inside = [
        each
        for each in state.figures.values()
        if each.at and is_present(each) and shape.covers(each.at) and reached & board.bit(each.at)
    ]
    inside.sort(key=lambda each: distance(Place(*shape.source), Place(*(each.at or (0, 0)))))
    return _wanted(state, use, inside)


def _wanted(state: State, use: Usage, figures: list[Figure]) -> list[Figure]:
    spared = use.user if surrounds_user(use) and is_harmful(use.power) else None
    side, among = use.origin.side, use.power.among
    return [e for e in figures if e is not spared and is_among(among, state.hostile(side, e.side))]


def reached(state: State, use: Usage, aim: Aim) -> list[list[Figure]]:
    """Whom it falls on: one list, or one for each square that an area was aimed at."""
    power, user = use.power, use.user
    if power.whom in ("self", "place"):
        return [[user]]
    if power.whom == "area" and aim.squares:
        return [caught_at(state, use, each) for each in aim.squares]
    if aim.targets:
        return [aim.targets]
    if surrounds_user(use) and state.board and user.at:
        return [caught_at(state, use, user.at)]
    if surrounds_user(use):
        harmful = is_harmful(power)
        near = (each for each in state.figures.values() if is_present(each))
        return [[each for each in near if state.hostile(user.side, each.side) == harmful]]
    if aim.squares and not takes_a_square(power):
        there = [e for e in state.figures.values() if e.presence == "scene" and e.at in aim.squares]
        return [[each for each in there if is_present(each)] or there]
    return [[] if is_harmful(power) or power.zone else [user]]


def crowd(use: Usage) -> int:
    """How many foes it is taken to reach when nobody says where they stand."""
    power = use.power
    if power.whom != "area":
        limits = [use.greatest(each) for each in (power.count, power.hit_dice, power.shots)]
        return max(1, *limits)
    size = use.greatest(power.size)
    area = {
        "circle": pi * size * size,
        "cone": size * (power.width or size) / 2,
        "square": size * (power.width or size),
    }.get(power.shape, size * max(5, power.width))
    return max(1, round(sqrt(area) / FEET_A_FOE))


def range_of(state: State, use: Usage) -> int:
    """In feet. With none given, it needs no more than sight."""
    return (
        state.defaults.feet_a_square if use.power.whom == "touch" else use.greatest(use.power.range)
    )


def out_of_reach(state: State, use: Usage, target: Figure) -> Refusal | None:
    feet, most = feet_between(state, use.user, target) or 0, range_of(state, use)
    if most and feet > most:
        return Refusal("beyond_range", weapon=use.name, feet=feet, most=most)
    if target is not use.user and not can_see(state, use.user, target):
        return Refusal("target_unseen", who=use.user.name, target=target.name)
    return None


def square_objections(state: State, use: Usage, squares: tuple[Square, ...]) -> Iterator[Refusal]:
    board, power, here = board_for_sight(state), use.power, use.user.at
    if board is None or state.board is None:
        raise Refusal("no_board")
    if len(squares) > (shots := max(1, use.greatest(power.shots))):
        raise Refusal("too_many_squares", name=use.name, most=shots)
    hop = next((use.greatest(e.amount) for e in power.then if e.what == "teleport"), 0)
    directed = power.whom == "area" and not power.range
    for square in squares:
        if square not in board:
            raise Refusal("off_the_board", to=square)
        if hop:
            check_square(state, square, use.user, moving=True)
        if here is None:
            continue
        if directed and square == here and not surrounds_user(use):
            raise Refusal("needs_a_direction", name=use.name)
        feet = distance(Place(*here), Place(*square)) * state.defaults.feet_a_square
        if (most := hop or range_of(state, use)) and feet > most:
            yield Refusal("beyond_range", weapon=use.name, feet=feet, most=most)
        if not (hop or directed or clear_line(board, here, square)):
            yield Refusal("square_unseen", who=use.user.name, to=square)


def best_aim(state: State, use: Usage, foes: list[Figure]) -> Aim | None:
    """Where it would harm most of these foes and no friend. They come most wanted first."""
    power, user = use.power, use.user
    worth = (each for each in foes if _is_worth_it(state, use, each))
    if not (power.whom == "area" and state.board and user.at):
        within = (each for each in worth if not out_of_reach(state, use, each))
        near = list(islice(within, 1 if power.shots and power.whom != "area" else crowd(use)))
        return Aim(near) if near else None
    best, most, wanted = None, 0, list(worth)
    near = [each for each in wanted if each.at and not out_of_reach(state, use, each)]
    near.sort(key=lambda each: feet_between(state, user, each) or 0)
    for at in filter(None, (each.at for each in near[:SQUARES_TRIED])):
        caught = caught_at(state, use, at)
        friends = (each for each in caught if not state.hostile(user.side, each.side))
        count = sum(any(each is foe for foe in wanted) for each in caught)
        if count > most and not any(_is_worth_it(state, use, each) for each in friends):
            best, most = Aim([], () if surrounds_user(use) else (at,)), count
    return best


def _is_worth_it(state: State, use: Usage, foe: Figure) -> bool:
    outcomes = outcomes_for(state, use, foe)
    if isinstance(outcomes, Unaffected) or is_under(foe, use.name, use.power):
        return False
    return not foe.helpless or any(each.what in ("damage", "kill") for each in outcomes)
