"""The policy itself: of all that a figure could do now, what removes the most enemy might."""

from msgspec import Struct

from pifia.board.geometry import Place, Square
from pifia.games.tactics.ai.policy import routes
from pifia.games.tactics.ai.policy.attacks import Choice, best_blow, best_shot, best_usable, usable
from pifia.games.tactics.ai.policy.effect_values import is_badly_hurt
from pifia.games.tactics.ai.policy.orders import Order
from pifia.games.tactics.ai.policy.pieces import Pieces
from pifia.games.tactics.ai.policy.powers import best_power, of_use
from pifia.games.tactics.ai.policy.situation import Situation
from pifia.games.tactics.combat import weapons
from pifia.games.tactics.combat.disengaging import Disengage
from pifia.games.tactics.figures.check_commands import Search
from pifia.games.tactics.figures.engagement import holders, is_engaged
from pifia.games.tactics.model.sheet import Sheet, Weapon
from pifia.games.tactics.model.state import Active, Figure, State
from pifia.games.tactics.movement.moving import Stand
from pifia.tabletop.scenes.scene import Exit
from pifia.tabletop.scenes.travel import TakeExit

WARY_ROUNDS = 6  # after these nobody hangs back
PATIENT_ROUNDS = 20  # after these only harm is done, or curses and cures might never end
WORTH_DISENGAGING = 1.2
WORTH_PICKING_UP = 1.4  # times the dice of the weapon at hand
WORTH_AN_ACTION = 0.04  # of its own might, or it would sooner run


class IntendedBlow(Struct, frozen=True):
    """What a figure walks to a square to do, and how it was when it set out."""

    who: str
    at: Square
    sheet: Sheet
    effects: tuple[Active, ...]
    order: Order


class Memory(Struct, frozen=True):
    """`trails` has where each side last saw a foe."""

    trails: dict[str, Place]
    blow: IntendedBlow | None = None


class Tactician:
    """It plays under the rulings of the state that it was made for."""

    def __init__(self, state: State) -> None:
        self._pieces = Pieces(state)
        self.memory = Memory({})

    def suits(self, state: State) -> bool:
        rules = self._pieces.profiles.rules
        return (rules.rulings, rules.defaults) == (state.rulings, state.defaults)

    def begin_fight(self) -> None:
        self.memory = Memory({})

    def marching_order(self, state: State, side: str) -> list[Figure]:
        """Those who shoot go first, before their friends are in the way."""
        self._pieces.catch_up(state)
        first: list[Figure] = []
        later: list[Figure] = []
        for piece in self._pieces.side(state, side).friends:
            if piece.figure.vitality > 0 and piece.figure.side == side:
                (first if piece.profile.keeps_distance else later).append(piece.figure)
        return first + later

    @staticmethod
    def takes(figure: Figure, choice: str, why: str, notable: bool) -> bool:
        """It pushes into walls and pits. Saves take Fortune by twos, so an odd point is spare."""
        if choice != "reroll" or not notable:
            return choice == "push" and notable
        in_peril = why == "defence" and is_badly_hurt(figure.sheet, figure.vitality)
        return figure.fortune % 2 == 1 and (in_peril or why in ("jump", "initiative"))

    def order(self, state: State, figure: Figure) -> Order | None:
        turn = figure.turn
        if (turn.moved and turn.acted) or turn.over:
            return None
        if self.memory.blow and (blow := self._blow_walked_to(figure)):
            return blow
        engaged = is_engaged(state, figure) if figure.contacts else False
        if engaged and turn.acted and not figure.effects:
            return None
        pieces = self._pieces
        pieces.catch_up(state)
        me = pieces.named.get(figure.name)
        if me is None or figure.vitality <= 0 or figure.surrendered:
            return None
        now = Situation(state, me, pieces, engaged)
        if now.profile.helpless:
            return None
        if not turn.moved:
            if now.spot.in_pit and not now.engaged and (climb := routes.climb_out(now)):
                return climb
            if now.profile.knocked_down:
                return Order(Stand(figure.name), "stand")
        if not turn.acted and (action := self._act(state, now)):
            return action
        if now.can_walk and (move := self._move(now)):
            return move
        if not turn.acted and not now.foes and not turn.walked:
            return Order(Search(figure.name), "search")
        return None

    def _blow_walked_to(self, figure: Figure) -> Order | None:
        """It has weighed its choices already, unless something befell it on the way."""
        blow, self.memory = self.memory.blow, Memory(self.memory.trails)
        assert blow
        if figure.name != blow.who or figure.at != blow.at or figure.turn.acted:
            return None
        as_it_was = figure.sheet == blow.sheet and figure.effects == blow.effects
        return blow.order if as_it_was and blow.order.target in figure.contacts else None

    def pursuit(self, state: State, figure: Figure, way: Exit) -> Order | None:
        """To an exit and through it, after foes who are on its other side."""
        taking = TakeExit((figure.name,), way.at, way.name)
        if taking.refusal(state) is None:
            return Order(taking, "pursue")
        self._pieces.catch_up(state)
        me = self._pieces.named[figure.name]
        now = Situation(state, me, self._pieces, is_engaged(state, figure))
        if not (way.at and now.ground and now.can_walk) or now.profile.helpless:
            return None
        return routes.head_for(now, now.ground.spots[way.at, 1].around[1], "pursue", [])

    def _act(self, state: State, now: Situation) -> Order | None:
        figure, mine = now.figure, now.profile
        blade = best_usable(state, figure, mine.blades) if now.engaged else mine.blades[0]
        best = best_blow(now, blade)
        if mine.missiles or mine.has_powers:
            best = self._better(state, now, best.worth if best else 0, free=not now.engaged) or best
        if state.scene.ground and (pick_up := _pick_up(state, now, blade, best)):
            return pick_up
        if now.engaged and not figure.turn.walked and (leave := self._leave(state, now, best)):
            return leave
        if best is None or not best.spots:
            return best.order if best else None
        if best.blade and _must_draw_first(figure, best.blade):
            return Order(weapons.Wield(figure.name, blade.name), "draw", thing=blade.name)
        step = routes.step_to(now, best.spots, best.going, best.target)
        if best.target in now.foes:
            trails = self.memory.trails | {figure.side: best.target.spot.place}
            blow = None
            if best.blade and step.path:
                to = step.path[-1].to
                blow = IntendedBlow(figure.name, to, figure.sheet, figure.effects, best.order)
            self.memory = Memory(trails, blow)
        return step

    def _better(self, state: State, now: Situation, to_beat: float, *, free: bool) -> Choice | None:
        """A shot or a power that is worth more. `free` is as if nobody held the figure."""
        mine, best, patient = now.profile, None, now.round <= PATIENT_ROUNDS
        power_values = of_use(state, now, free) if mine.has_powers else []
        if not patient:
            power_values = [each for each in power_values if each.harmful]
        shoots = mine.missiles and (free or state.rulings.shoot_while_engaged)
        if not ((power_values or shoots) and now.foes):
            return None
        if shoots:
            missiles = mine.missiles if free else usable(state, now.figure, mine.missiles)
            best = best_shot(now, missiles, to_beat)
            if best is None and now.can_walk and (mine.keeps_distance or not to_beat):
                best = best_shot(now, missiles, to_beat, walking=True)
        if power_values:
            to_beat = best.worth if best else to_beat or WORTH_AN_ACTION * mine.might * patient
            best = best_power(now, power_values, to_beat) or best
        return best

    def _leave(self, state: State, now: Situation, best: Choice | None) -> Order | None:
        """Disengage, if what it could do once free is worth the risk of losing its turn."""
        figure, mine = now.figure, now.profile
        hurt = mine.has_powers and is_badly_hurt(figure.sheet, figure.vitality)
        if best and not (mine.keeps_distance or hurt):
            return None
        chance = 1.0
        for holder in holders(state, figure):
            theirs = self._pieces.named[holder.name].profile.build
            chance *= mine.build.slips[theirs, bool(figure.run)]
        if best is None:
            wanted = any(mine.can_hurt(foe.profile) for foe in now.foes)
        else:
            to_beat = best.worth * WORTH_DISENGAGING / chance
            wanted = self._better(state, now, to_beat, free=True) is not None
        return Order(Disengage(figure.name), "disengage", chance=chance) if wanted else None

    def _move(self, now: Situation) -> Order | None:
        mine, wary = now.profile, now.round <= WARY_ROUNDS
        if now.figure.turn.acted and mine.keeps_distance:
            return routes.fall_back(now) if wary else None
        foes = [foe for foe in now.foes if mine.can_hurt(foe.profile)]
        if not foes:
            return self._seek(now)
        self.memory = Memory(self.memory.trails | {now.figure.side: foes[0].spot.place})
        if now.figure.turn.acted and any(foe.spot.covers & now.stride() for foe in foes):
            return None
        under_fire = any(foe.profile.keeps_distance for foe in now.foes)
        return routes.advance(now, foes, wary and (mine.keeps_distance or not under_fire))

    def _seek(self, now: Situation) -> Order | None:
        """Where a foe was last seen, or else wherever one might be. An ambusher lies in wait."""
        assert now.ground
        ground, side = now.ground, now.figure.side
        if now.figure.hidden and now.round <= PATIENT_ROUNDS:
            return None
        if (trail := self.memory.trails.get(side)) and trail.at in ground.board:
            beside = ground.spots[trail.at, trail.side].around[1]
            if order := routes.head_for(now, beside, "track", []):
                return order
            self.memory = Memory({k: at for k, at in self.memory.trails.items() if k != side})
        lookout = ground.board.bit(ground.lookout(now.spot.place, now.round))
        return routes.head_for(now, lookout, "patrol", [])


def _must_draw_first(figure: Figure, weapon: Weapon) -> bool:
    """It is free now, and once engaged it would be barred or hasty."""
    return figure.has_drawn and not weapon.natural and weapon.name != figure.in_hand


def _pick_up(state: State, now: Situation, blade: Weapon, best: Choice | None) -> Order | None:
    figure, mine = now.figure, now.profile
    for dropped in state.scene.ground:
        weapon = dropped.weapon
        if not (dropped.owner == figure.name and weapon and weapon.for_melee):
            continue
        wanted = mine.dice(blade) * (WORTH_PICKING_UP if best else 1)
        if mine.dice(weapon) > wanted and weapons.can_reach(state, figure, dropped):
            return Order(weapons.PickUp(figure.name, weapon.name), "pick_up", thing=weapon.name)
    return None
