"""The best blow and the best shot that a figure has."""

from msgspec import Struct

from pifia.board.geometry import bearing
from pifia.board.squares import Area
from pifia.games.tactics.ai.policy.effect_values import FRIENDLY_FIRE
from pifia.games.tactics.ai.policy.ground import WaysIn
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
    best: tuple[Piece, Area, Why, float] | None = None
    charge = now.spot.around[mine.steps + 1] if now.can_walk else 0
    footing = 0 if charge else here
    for foe in now.foes if charge else now.foes_at_hand():
        if charge and not charge & foe.covers:
            continue
        target, ways = foe.figure, foe.spot.ways_in[mine.side]
        footing = footing or now.footing()
        ring = ways.ring & footing
        rear = ring & ways.rear[target.facing]
        front = ring ^ rear
        # The front is never better than the flank, but for a pit, a wall or staying put.
        if rear and front & (ways.hazards | here):
            choices: tuple[Area, ...] = rear, front
        elif ring or now.ground is None:
            choices = (rear or front,)
        else:
            continue
        for spots in choices:
            flank = spots == rear != 0
            harm = mine.build.strike[foe.profile.build, dice, flank]
            share, going = harm[target.vitality, target.fortune], spots
            why: Why = "flank" if flank else "strike"
            if spots & ways.hazards:
                going, why, more = _pushing(foe, ways, spots, why)
                share += max(0, harm.lands - share) * more
            if going & here:
                going, share = 0, share * STAYING_PUT
            worth = share * foe.profile.might
            if worth > best_worth and target.sheet.fearsome:
                worth *= nerve(now, foe)
            if worth > best_worth:
                best_worth, best = worth, (foe, going, why, harm.lands)
    if best is None:
        return None
    foe, spots, why, lands = best
    target = foe.figure
    if why == "strike" and target.vitality < target.sheet.vitality:
        why = "finish"
    attack = Attack(now.figure.name, target.name, blade.name)
    chance = lands * nerve(now, foe) if target.sheet.fearsome else lands
    order = Order(attack, why, target.name, blade.name, chance)
    return Choice(best_worth, order, foe, spots, _APPROACHES.get(why, "close_in"), blade)


def _pushing(foe: Piece, ways: WaysIn, spots: Area, why: Why) -> tuple[Area, Why, float]:
    """The spots that push it into a pit, or else a wall, and the share of a kill that this is."""
    suffers, defaults = foe.profile.build.suffers, foe.profile.profiles.rules.defaults
    pools = foe.figure.vitality, foe.figure.fortune
    if spots & ways.pit:
        fall = suffers[defaults.pit_dice, "armour"][pools] + KNOCKING_DOWN
        return spots & ways.pit, "pit", min(1, fall)
    knock = suffers[defaults.wall_dice, "total_armour"][pools]
    return spots & ways.hazards, "flank" if why == "flank" else "wall", knock


def vantage(now: Situation, target: Piece, reach: int, walking: bool) -> Area | None:
    """Where the target is in sight and in reach from: 0 for here, None for nowhere."""
    if now.ground is None or target is now.me:
        return 0
    spot = target.spot
    near = spot.around[reach or 1]
    if (mine := near & now.spot.covers) and (mine & spot.seen_from or spot.seeing(mine)):
        return 0
    if not (walking and now.can_walk and near & now.stride()):
        return None
    return spot.seeing(near & now.footing() & ~now.obstacles().halts) or None


def best_shot(
    now: Situation, missiles: list[Weapon], to_beat: float, walking: bool = False
) -> Choice | None:
    """From here; or, `walking`, from wherever it can walk to."""
    mine, here, walked, best = now.profile, now.spot, now.figure.turn.walked, None
    (x, y, side), shot, covers = here.place, mine.build.shot, here.covers
    standing = covers if side == 1 and not walking else 0
    for weapon in missiles:
        reach, dice = range_of(mine.profiles.rules, weapon), weapon.dice
        thrift = LAST_BLADE_THROWN if weapon is mine.blades[0] else 1
        in_range, close = here.around[reach + mine.steps * walking], here.around[reach // 2]
        for foe in now.foes:
            if covers and not in_range & foe.covers:
                continue
            target, spot, theirs = foe.figure, foe.spot, foe.profile
            spots = 0 if standing & spot.seen_from else vantage(now, foe, reach, walking)
            if spots is None:
                continue
            flank = far = False
            if covers:
                flank = bearing(x - spot.x, y - spot.y, theirs.side, side) in BEHIND[target.facing]
                far = not close & foe.covers
            odds = shot[theirs.build, dice, flank, spot.in_cover, far, walked or spots != 0]
            worth = odds.harm[target.vitality, target.fortune] * theirs.might * thrift
            if worth > to_beat:
                if target.sheet.fearsome:
                    worth *= nerve(now, foe)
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
