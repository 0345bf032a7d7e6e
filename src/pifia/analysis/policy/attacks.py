"""The best blow and the best shot that a figure has."""

from collections.abc import Callable
from typing import NamedTuple

from pifia.analysis.policy.orders import Order, Why
from pifia.analysis.policy.profiles import Profile
from pifia.analysis.policy.situation import Situation
from pifia.board import geometry
from pifia.board.squares import Area
from pifia.tactics import weapons
from pifia.tactics.melee import Attack
from pifia.tactics.position import is_behind
from pifia.tactics.shooting import Shoot, range_of
from pifia.tactics.state import Figure, State
from pifia.tactics.targets import must_brave

KNOCKING_DOWN = 0.15  # of a foe's might
FRIENDLY_FIRE = 1.5  # harm to a friend, against the same harm to a foe
LAST_BLADE_THROWN = 0.4
STAYING_PUT = 1.02

_APPROACHES: dict[Why, Why] = {"flank": "to_flank", "pit": "to_pit", "wall": "to_wall"}


class Choice(NamedTuple):
    """`worth` is the enemy might that it removes. It is done from `spots`, or else from here."""

    worth: float
    order: Callable[[], Order]
    spots: Area = 0
    going: Why = "close_in"
    target: Figure | None = None
    arm: int | None = None


def usable(state: State, figure: Figure, profile: Profile, arms: list[int]) -> list[int]:
    return [
        arm
        for arm in arms
        if profile.arms[arm].ready or not weapons.needs_drawing(state, figure, profile.arms[arm])
    ]


def stake(now: Situation, foe: Figure, profile: Profile) -> float:
    """What putting the foe out is worth, less what fear may waste."""
    if must_brave(now.figure, foe):
        return profile.might * now.profile.passes("courage", "checks")
    return profile.might


def best_blow(now: Situation, arm: int) -> Choice | None:
    figure, mine, ground = now.figure, now.profile, now.ground
    best, best_worth = None, 0.0
    for foe in _within_charge(now) if now.can_walk else now.foes_at_hand():
        theirs, pools = now.profiles.of(foe), (foe.vitality, foe.fortune)
        if ground is None:
            harm = mine.strike(theirs, arm, False)
            if (worth := harm[pools] * stake(now, foe, theirs)) > best_worth:
                best_worth, best = worth, (foe, 0, "strike", harm.lands)
            continue
        ways = ground.ways_in(now.place_of(foe), mine.side)
        if not (ring := ways.ring & now.footing):
            continue
        rear, prize = ways.rear[foe.facing], stake(now, foe, theirs)
        for flank in (True, False):
            if not (spots := ring & (rear if flank else ~rear)):
                continue
            harm = mine.strike(theirs, arm, flank)
            share, why = harm[pools], "flank" if flank else "strike"
            if spots & ways.pit:
                fall = theirs.suffers(now.defaults.pit_dice, "armour")[pools] + KNOCKING_DOWN
                spots, why = spots & ways.pit, "pit"
                share += max(0, harm.lands - share) * min(1, fall)
            elif spots & ways.wall:
                knock = theirs.suffers(now.defaults.wall_dice, "total_armour")[pools]
                spots, why = spots & ways.wall, "flank" if flank else "wall"
                share += max(0, harm.lands - share) * knock
            worth = share * prize * (STAYING_PUT if spots & now.here else 1)
            if worth > best_worth:
                best_worth, best = worth, (foe, spots, why, harm.lands)
    if best is None:
        return None
    foe, spots, how, lands = best
    reason: Why = "finish" if how == "strike" and foe.vitality < foe.sheet.vitality else how  # type: ignore[assignment]
    name = mine.arms[arm].name

    def order() -> Order:
        return Order(Attack(figure.name, foe.name, name), reason, foe.name, name, lands)

    going = _APPROACHES.get(reason, "close_in")
    return Choice(best_worth, order, 0 if spots & now.here else spots, going, foe, arm)


def _within_charge(now: Situation) -> list[Figure]:
    assert now.place
    most = now.profile.steps + 1
    return [foe for foe in now.foes if geometry.distance(now.place, now.place_of(foe)) <= most]


def vantage(now: Situation, target: Figure, reach: int, walking: bool) -> Area | None:
    """Where the target is in sight and in reach from: 0 for here, None for nowhere."""
    if now.ground is None or target is now.figure:
        return 0
    ground, place = now.ground, now.place_of(target)
    near = ground.around(place, min(max(1, reach), now.defaults.sight_radius))
    assert now.place
    if ground.seeing(place, near & ground.around(now.place, 0)):
        return 0
    if not (walking and now.can_walk and near & ground.around(now.place, now.profile.steps)):
        return None
    return ground.seeing(place, near & now.footing & ~now.obstacles.halts) or None


def best_shot(now: Situation, arms: list[int], walking: bool = False) -> Choice | None:
    """From here; or, `walking`, from wherever it can walk to."""
    figure, mine, ground = now.figure, now.profile, now.ground
    best, best_worth = None, 0.0
    for arm in arms:
        weapon = mine.arms[arm]
        reach = range_of(now.state, weapon)
        thrift = LAST_BLADE_THROWN if weapon.thrown and arm == mine.blades[0] else 1
        for foe in now.foes:
            if (spots := vantage(now, foe, reach, walking)) is None:
                continue
            flank = cover = far = False
            if ground and now.place:
                place = now.place_of(foe)
                flank = is_behind(foe.facing, geometry.direction(place, now.place))
                cover = not ground.around(place, 0) & ~ground.cover
                far = 2 * geometry.distance(now.place, place) > reach
            theirs = now.profiles.of(foe)
            harm, strays = mine.shot(
                theirs, arm, flank, cover, far, figure.turn.walked or spots > 0
            )
            worth = harm[foe.vitality, foe.fortune] * stake(now, foe, theirs) * thrift
            if worth > best_worth and foe.contacts:
                worth -= strays * _stray_cost(now, foe, arm)
            if worth > best_worth:
                best_worth, best = worth, (foe, spots, weapon.name, harm.lands)
    if best is None:
        return None
    foe, spots, name, lands = best

    def order() -> Order:
        return Order(Shoot(figure.name, foe.name, name), "shoot", foe.name, name, lands)

    return Choice(best_worth, order, spots, "take_aim", foe)


def _stray_cost(now: Situation, foe: Figure, arm: int) -> float:
    costs = []
    for friend in now.friends:
        if friend.name in foe.contacts and friend is not now.figure:
            theirs = now.profiles.of(friend)
            share = now.profile.stray(theirs, arm)[friend.vitality, friend.fortune]
            costs.append(FRIENDLY_FIRE * share * theirs.might)
    return sum(costs) / len(costs) if costs else 0.0
