"""The best blow and the best shot that a figure has."""

from msgspec import Struct

from pifia.board.geometry import bearing
from pifia.board.squares import Area
from pifia.games.tactics.ai.policy.orders import Order, Why
from pifia.games.tactics.ai.policy.pieces import Piece
from pifia.games.tactics.ai.policy.situation import Situation
from pifia.games.tactics.combat import weapons
from pifia.games.tactics.combat.melee import Attack
from pifia.games.tactics.combat.shooting import Shoot, range_of
from pifia.games.tactics.combat.targets import must_brave
from pifia.games.tactics.figures.position import BEHIND
from pifia.games.tactics.model.sheet import Weapon
from pifia.games.tactics.model.state import Figure, State

KNOCKING_DOWN = 0.15  # of a foe's might
FRIENDLY_FIRE = 1.5  # harm to a friend, against the same harm to a foe
LAST_BLADE_THROWN = 0.4
STAYING_PUT = 1.02

_APPROACHES: dict[Why, Why] = {"flank": "to_flank", "pit": "to_pit", "wall": "to_wall"}


class Choice(Struct, frozen=True):
    """`worth` is the enemy might that it removes. It is done from `spots`, or else from here."""

    worth: float
    order: Order
    target: Piece
    spots: Area
    going: Why
    blade: Weapon | None = None


def usable(state: State, figure: Figure, arms: list[Weapon]) -> list[Weapon]:
    return [each for each in arms if each.ready or not weapons.needs_drawing(state, figure, each)]


def best_usable(state: State, figure: Figure, blades: list[Weapon]) -> Weapon:
    """Bare hands are always among them."""
    for blade in blades:
        if blade.ready or not weapons.needs_drawing(state, figure, blade):
            break
    return blade


def nerve(now: Situation, foe: Piece) -> float:
    """The chance that fear does not waste the attack."""
    afraid = foe.figure.sheet.fearsome and must_brave(now.figure, foe.figure)
    return now.profile.build.passes["courage", "checks"] if afraid else 1


def best_blow(now: Situation, blade: Weapon) -> Choice | None:
    mine, here, dice, best_worth = now.profile, now.spot.corner, blade.dice, 0.0
    strike, footing = mine.build.strike, 0
    best: tuple[Piece, Area, Why, float] | None = None
    why: Why
    charge = now.spot.around[mine.steps + 1] if now.can_walk else 0
    for foe in now.foes if charge else now.foes_at_hand():
        if charge and not charge & foe.spot.covers:
            continue
        target, theirs, prize = foe.figure, foe.profile.build, foe.profile.might
        pools = target.vitality, target.fortune
        if target.sheet.fearsome:
            prize *= nerve(now, foe)
        if now.ground is None:
            harm = strike[theirs, dice, False]
            if (worth := harm[pools] * prize) > best_worth:
                best_worth, best = worth, (foe, 0, "strike", harm.lands)
            continue
        ways, footing = foe.spot.ways_in[mine.side], footing or now.footing()
        ring = ways.ring & footing
        rear = ring & ways.rear[target.facing]
        for flank in (True, False):
            if not (spots := rear if flank else ring ^ rear):
                continue
            harm = strike[theirs, dice, flank]
            share, why = harm[pools], "flank" if flank else "strike"
            if spots & ways.pit:
                fall = theirs.suffers[now.defaults.pit_dice, "armour"][pools] + KNOCKING_DOWN
                spots, why = spots & ways.pit, "pit"
                share += max(0, harm.lands - share) * min(1, fall)
            elif spots & ways.wall:
                knock = theirs.suffers[now.defaults.wall_dice, "total_armour"][pools]
                spots, why = spots & ways.wall, "flank" if flank else "wall"
                share += max(0, harm.lands - share) * knock
            if spots & here:
                spots, share = 0, share * STAYING_PUT
            if share * prize > best_worth:
                best_worth, best = share * prize, (foe, spots, why, harm.lands)
    if best is None:
        return None
    foe, spots, why, lands = best
    target = foe.figure
    if why == "strike" and target.vitality < target.sheet.vitality:
        why = "finish"
    attack = Attack(now.figure.name, target.name, blade.name)
    order = Order(attack, why, target.name, blade.name, lands * nerve(now, foe))
    return Choice(best_worth, order, foe, spots, _APPROACHES.get(why, "close_in"), blade)


def vantage(now: Situation, target: Piece, reach: int, walking: bool) -> Area | None:
    """Where the target is in sight and in reach from: 0 for here, None for nowhere."""
    if now.ground is None or target is now.me:
        return 0
    spot, sight = target.spot, now.defaults.sight_radius
    near = spot.around[sight if reach > sight else reach or 1]
    if (mine := near & now.spot.covers) and (mine & spot.seen_from or spot.seeing(mine)):
        return 0
    if not (walking and now.can_walk and near & now.stride):
        return None
    return spot.seeing(near & now.footing() & ~now.obstacles.halts) or None


def best_shot(
    now: Situation, missiles: list[Weapon], to_beat: float, walking: bool = False
) -> Choice | None:
    """From here; or, `walking`, from wherever it can walk to."""
    mine, here, walked, best = now.profile, now.spot, now.figure.turn.walked, None
    (x, y, side), shot = here.place, mine.build.shot
    for weapon in missiles:
        reach = range_of(mine.profiles.rules, weapon)
        thrift = LAST_BLADE_THROWN if weapon is mine.blades[0] else 1
        in_range, close = here.around[reach + mine.steps * walking], here.around[reach // 2]
        for foe in now.foes:
            target, spot = foe.figure, foe.spot
            if now.ground and not in_range & spot.covers:
                continue
            if (spots := vantage(now, foe, reach, walking)) is None:
                continue
            flank = far = False
            if now.ground:
                there = spot.place
                flank = bearing(x - there[0], y - there[1], there[2], side) in BEHIND[target.facing]
                far = not close & spot.covers
            odds = shot[
                foe.profile.build, weapon.dice, flank, spot.in_cover, far, walked or spots > 0
            ]
            worth = odds.harm[target.vitality, target.fortune] * foe.profile.might
            worth *= nerve(now, foe) * thrift if target.sheet.fearsome else thrift
            if worth > to_beat and target.contacts:
                worth -= odds.strays * _stray_cost(now, foe, weapon)
            if worth > to_beat:
                to_beat, best = worth, (foe, spots, weapon.name, odds.harm.lands)
    if best is None:
        return None
    foe, spots, name, lands = best
    whom = foe.figure.name
    order = Order(Shoot(now.figure.name, whom, name), "shoot", whom, name, lands * nerve(now, foe))
    return Choice(to_beat, order, foe, spots, "take_aim")


def _stray_cost(now: Situation, foe: Piece, weapon: Weapon) -> float:
    stray, beside, cost, count = now.profile.build.stray, foe.figure.contacts, 0.0, 0
    for friend in now.survey.friends:
        if (figure := friend.figure).name in beside and friend is not now.me:
            harm = stray[friend.profile.build, weapon.dice][figure.vitality, figure.fortune]
            cost, count = cost + FRIENDLY_FIRE * harm * friend.profile.might, count + 1
    return cost / count if count else 0.0
