"""Getting there: the square to stop on, and the way round walls, through doors and over pits."""

from itertools import product

from msgspec.structs import replace

from pifia.board import geometry
from pifia.board.fixtures import Doorway
from pifia.board.geometry import Facing, Place, Square
from pifia.board.paths import Obstacles, Reach, Step
from pifia.board.squares import Area
from pifia.core import limits
from pifia.games.tactics.ai.policy.orders import Order, Why
from pifia.games.tactics.ai.policy.pieces import Piece
from pifia.games.tactics.ai.policy.situation import Situation
from pifia.games.tactics.movement.locks import ForceDoor, PickLock
from pifia.games.tactics.movement.moving import Door
from pifia.games.tactics.movement.obstacles import ways_out_of_pit
from pifia.simulation.doors import door_ahead, ways_through
from pifia.tabletop.scenes.locks import fields_of, lock_holding
from pifia.tabletop.scenes.maps import Swing


def step_to(now: Situation, spots: Area, why: Why, target: Piece | None) -> Order:
    """To the safest of some squares within its walk, and the nearest of those."""
    assert now.ground
    ground, walk = now.ground, now.walk()[0]
    spots = spots ^ spots & ground.brinks or spots
    if now.profile.keeps_distance:
        spots = spots ^ spots & now.danger() or spots
        spots = spots & ground.cover or spots
    to = ground.board.first_of(walk.first_in(spots))
    move = now.move(to, _facing(now, to, target))
    path = None if move.via else walk.path_to(to)
    return Order(move, why, target.figure.name if target else "", path=path)


def _facing(now: Situation, at: Square, target: Piece | None) -> Facing | None:
    if target is None:
        return None
    spot = target.spot
    return geometry.bearing(spot.x - at[0], spot.y - at[1], now.profile.side, target.profile.side)


def nearest(now: Situation, figures: list[Piece], to: Square) -> Piece:
    place = Place(*to, now.profile.side)
    steps = [geometry.distance(place, each.spot.place) for each in figures]
    return figures[steps.index(min(steps))]


def climb_out(now: Situation) -> Order | None:
    assert now.ground
    edges = list(ways_out_of_pit(now.state, now.ground.board, now.figure, now.spot.place))
    if now.foes:
        foe = nearest(now, now.foes, now.spot.place.at).spot.place
        edges.sort(key=lambda at: geometry.distance(Place(at[0], at[1], now.profile.side), foe))
    return Order(now.move(edges[0]), "climb") if edges else None


def fall_back(now: Situation) -> Order | None:
    """Out of every foe's charge, without losing sight of the nearest."""
    danger = now.danger()
    if not now.spot.corner & danger or now.stride() & danger == now.stride():
        return None
    foe = nearest(now, now.foes, now.spot.place.at)
    spots = foe.spot.seeing(now.footing() & ~danger)
    return step_to(now, spots, "fall_back", foe) if spots else None


def advance(now: Situation, foes: list[Piece], wary: bool) -> Order | None:
    """On the nearest foe by the way. A `wary` figure stops short of a charge, to strike first."""
    goal = 0
    for foe in foes:
        goal |= foe.spot.ways_in[now.profile.side].ring
    return head_for(now, goal, "advance", foes, now.danger() if wary else 0)


def head_for(
    now: Situation, goal: Area, why: Why, foes: list[Piece], shunned: Area = 0
) -> Order | None:
    """As far as it can along the way to an area; or, at a door on that way, opening it."""
    assert now.ground
    if goal & now.spot.corner:
        return None
    ground, board, place, mine = now.ground, now.ground.board, now.spot.place, now.profile
    limit = mine.steps if now.figure.turn.acted else mine.run
    far, vacant = limits.FREE_MOVE_STEPS, ~now.taken()
    reach = ground.reach(now.spot, far, now.obstacles(), goal & vacant)
    path = _path(reach, now, goal & vacant)
    if direct := bool(path):
        stops, jump = reach.within(path, limit), False
    else:
        for way, jump in product(ways_through(board), (False, True)):
            if path := _path(Reach(way, place, far, Obstacles(), leaps=jump, goal=goal), now, goal):
                break
        if path and (door := door_ahead(board, way, place, path[0].to)):
            return _opening(now, door)
        braving_traps = replace(now.obstacles(), blocked=now.obstacles().blocked & ~now.traps)
        reach = Reach(board, place, limit, braving_traps, leaps=jump)
        stops = [step for step in path if reach.area & board.bit(step.to)]
    stop = furthest = None
    for step in reversed(stops):
        if bit := vacant & board.bit(step.to):
            furthest = furthest or step
            if not shunned & bit:
                stop = step
                break
    if furthest is None:
        return _give_way(now, nearest(now, foes, place.at)) if jump and foes else None
    stop = stop or furthest
    to = stop.to
    foe = nearest(now, foes, to) if foes else None
    running = (reach.steps_to(to) or 0) > mine.steps
    move = now.move(to, facing=_facing(now, to, foe), running=running, jump=jump)
    reason = "wait_for" if stop is not furthest else why
    plain = path[: path.index(stop) + 1] if direct and not move.via else None
    return Order(move, reason, foe.figure.name if foe else "", path=plain)


def _give_way(now: Situation, foe: Piece) -> Order | None:
    """Two who face each other over a pit each stand where the other would land."""
    assert now.ground
    landing = now.ground.board.partly_in(foe.spot.around[2], now.profile.side)
    spots = now.footing() & ~landing if now.spot.corner & landing and now.round % 2 else 0
    return step_to(now, spots, "give_way", foe) if spots else None


def _path(reach: Reach, now: Situation, goal: Area) -> list[Step]:
    assert now.ground
    ends = reach.first_in(goal)
    return (reach.path_to(now.ground.board.first_of(ends)) if ends else None) or []


def _opening(now: Situation, door: Doorway) -> Order | None:
    """A lock takes its action, and it tries whichever way it is better at."""
    assert now.ground
    name, named = now.figure.name, fields_of(door)
    if not (lock := lock_holding(now.ground.board, door)):
        free = Door(who=name, open=True, **named) if "at" in named else Swing(who=name, **named)
        return Order(free, "open")
    ways = [kind(name, **named) for kind in (ForceDoor, PickLock) if kind.opens(lock)]
    if now.figure.turn.acted or not ways:
        return None
    return Order(max(ways, key=lambda way: way.roller(now.state).bonus), "unlock")
