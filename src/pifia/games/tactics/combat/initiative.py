"""A fight from its first roll to its end: initiative by sides, turns and rounds."""

from collections.abc import Collection, Iterator
from functools import lru_cache, partial

from msgspec.structs import replace

from pifia.core.errors import Refusal
from pifia.core.game import Fact, FigureName, Scope
from pifia.core.table import Table
from pifia.core.terms import Audience, Throw
from pifia.core.text import Name
from pifia.games.tactics.combat.weapons import recover_dropped
from pifia.games.tactics.figures.checks import Roller, roller
from pifia.games.tactics.figures.conditions import EffectEnded
from pifia.games.tactics.figures.engagement import settle_holds
from pifia.games.tactics.figures.fortune import rerolls
from pifia.games.tactics.figures.occupancy import fighting_sides, note_holds
from pifia.games.tactics.figures.position import sees
from pifia.games.tactics.figures.scores import scores
from pifia.games.tactics.figures.turns import TacticsCommand
from pifia.games.tactics.figures.wounds import wound
from pifia.games.tactics.model.sheet import Condition
from pifia.games.tactics.model.state import HEROES, Active, Fight, Figure, State, Turn
from pifia.tabletop.figures.meeting import leave_out_the_unmet, scenes_of_the_fight
from pifia.tabletop.scenes.acting import acting_in

SURPRISE = 0  # the number of a surprise round
_FRESH = Turn()


class FightBegan(Fact[State], frozen=True, tag="fight_began"):
    audience = Audience.EVERYONE
    rule = "initiative"

    def apply(self, state: State) -> None:
        state.fight = Fight(round=1, order=(), side=None)
        _forget_the_fight(state)


class InitiativeRolled(Fact[State], frozen=True, tag="initiative_rolled"):
    audience = Audience.WITNESSES
    anonymous = True
    rule = "initiative"
    who: FigureName
    side: str
    throw: Throw


class InitiativeTied(Fact[State], frozen=True, tag="initiative_tied"):
    audience = Audience.EVERYONE
    rule = "initiative"


class OrderSet(Fact[State], frozen=True, tag="order_set"):
    audience = Audience.EVERYONE
    rule = "initiative"
    reports_changes = True
    order: tuple[str, ...]

    def apply(self, state: State) -> None:
        if state.fight:
            state.fight = replace(state.fight, order=self.order)


class TurnBegan(Fact[State], frozen=True, tag="turn_began"):
    """With no side, a round that waits for its initiative."""

    audience = Audience.EVERYONE
    rule = "turns"
    reports_changes = True
    round: int
    side: str | None

    def apply(self, state: State) -> None:
        if state.fight:
            state.fight = replace(state.fight, round=self.round, side=self.side)
        side = self.side
        for figure in state.figures.values():
            if figure.turn is not _FRESH:
                if figure.turn.slipped:
                    note_holds(state, figure)
                figure.turn = _FRESH
            if figure.run and figure.side == side:
                figure.run = "winded" if figure.run == "running" else ""
                note_holds(state, figure)
            if figure.effects:
                figure.effects = _a_round_on(figure.effects, side)

    def variant(self) -> str:
        return "waiting" if not self.side else "surprise" if self.round == SURPRISE else ""


@lru_cache(maxsize=1_024)
def _a_round_on(effects: tuple[Active, ...], side: str | None) -> tuple[Active, ...]:
    return tuple(
        replace(e, rounds=e.rounds - (not e.waiting), waiting=False) if e.side == side else e
        for e in effects
    )


class ConditionLingered(Fact[State], frozen=True, tag="ailing"):
    audience = Audience.WITNESSES
    rule = "conditions"
    who: FigureName
    condition: Condition


class FightEnded(Fact[State], frozen=True, tag="fight_ended"):
    audience = Audience.EVERYONE
    rounds: int

    def apply(self, state: State) -> None:
        state.close_fight()
        _forget_the_fight(state)


def _forget_the_fight(state: State) -> None:
    for figure in state.figures.values():
        figure.turn, figure.run, figure.braved, figure.has_drawn = _FRESH, "", (), False


def sides_in_play(state: State, *, hidden: bool = True) -> list[str]:
    fighting = fighting_sides(state, hidden)
    return [side for side in state.sides() if side in fighting]


def is_decided(state: State) -> bool:
    """No two hostile sides are left fighting."""
    sides = sides_in_play(state)
    return not any(state.hostile(a, b) for a in sides for b in sides)


def roll_for_order(table: Table, rollers: list[Roller]) -> list[str]:
    """The higher total acts first; those that tie roll again among themselves."""
    if len(rollers) == 1:
        return [rollers[0].figure.side]

    def roll(each: Roller) -> int:
        throw = each.throw(table, "initiative")
        table.record(InitiativeRolled(each.figure.name, each.figure.side, throw))
        return throw.total

    totals = [roll(each) for each in rollers]
    for n, each in enumerate(rollers):
        leads = totals[n] > max(totals[:n] + totals[n + 1 :])
        if rerolls(table, each.figure, "initiative", failed=not leads):
            totals[n] = roll(each)
    order: list[str] = []
    for total in sorted(set(totals), reverse=True):
        level = [each for each, rolled in zip(rollers, totals, strict=True) if rolled == total]
        if len(level) > 1:
            table.record(InitiativeTied())
        order += roll_for_order(table, level)
    return order


def roll_initiative(table: Table, state: State, number: int, chosen: list[Figure]) -> None:
    """One figure of each side rolls: the one chosen, or else its best Perception.

    Those that the heroes have not met take no part, while there is a fight without them.
    """
    rollers = []
    in_the_open = sides_in_play(state, hidden=False)
    for side in in_the_open if len(in_the_open) > 1 else sides_in_play(state):
        members = [each for each in state.figures.values() if each.side == side and each.in_fight]
        candidates = [each for each in chosen if each.side == side]
        keenest = sorted(candidates or members, key=partial(_perception, state), reverse=True)
        met = (each for each in keenest if candidates or _is_met(state, each))
        rollers.append(roller(state, next(met, keenest[0]), "perception", "initiative"))
    order = roll_for_order(table, rollers)
    # A fallen side keeps an empty turn while effects still count their rounds by it.
    timing = [each.side for f in state.figures.values() for each in f.effects if each.side]
    table.record(OrderSet(tuple(dict.fromkeys([*order, *timing]))))
    begin_turn(table, state, number, order[0])


def _perception(state: State, figure: Figure) -> int:
    return scores(state, figure).roll("perception", "initiative")[0]


def _is_met(state: State, figure: Figure) -> bool:
    if figure.elsewhere:
        return False
    if figure.hidden or figure.side == HEROES:
        return not figure.hidden
    return any(e.presence == "scene" and sees(state, e, figure) for e in state.company())


def begin_turn(table: Table, state: State, number: int, side: str) -> None:
    table.record(TurnBegan(number, side))
    in_play = fighting_sides(state)
    for figure in state.figures.values():
        if not (figure.effects or figure.sheet.carried_effects):
            continue
        if figure.side == side and figure.vitality > 0:
            _linger(table, state, figure)
        for effect in figure.effects:
            if effect.lasts == "rounds" and effect.rounds <= 0:
                table.record(EffectEnded(figure.name, effect))
    if side not in in_play and in_play:
        pass_the_turn(table, state)


def _linger(table: Table, state: State, figure: Figure) -> None:
    if figure.present and not figure.unmet:
        for condition, damage in scores(state, figure).damage_a_round.items():
            table.record(ConditionLingered(figure.name, condition))
            wound(table, figure, damage)


def pass_the_turn(table: Table, state: State) -> None:
    assert state.fight is not None
    if state.fight.round == SURPRISE:
        table.record(TurnBegan(1, None))
        return
    # A side that has entered since the initiative acts last.
    order = state.fight.order
    if not fighting_sides(state).issubset(order):
        order = tuple(dict.fromkeys([*order, *sides_in_play(state, hidden=False)]))
    if order != state.fight.order:
        table.record(OrderSet(order))
    number, side = state.fight.round, state.fight.side
    following = order[order.index(side) + 1 :] if side else order
    if following:
        begin_turn(table, state, number, following[0])
    elif state.rulings.initiative == "per_round":
        table.record(TurnBegan(number + 1, None))
    else:
        begin_turn(table, state, number + 1, order[0])


def _begin_fight(table: Table, state: State, met: bool) -> None:
    table.record(FightBegan())
    if met:
        leave_out_the_unmet(table, state)


def _fight(state: State) -> Fight:
    if state.fight is None:
        raise Refusal("no_fight")
    return state.fight


class Initiative(TacticsCommand, frozen=True, tag="initiative"):
    """`who` names the figures that roll for their sides.

    A new fight takes everyone in the scene, or with `met` only those who have met.
    """

    spans_scenes = True
    who: tuple[Name, ...] = ()
    met: bool = False

    def objections(self, state: State) -> Iterator[Refusal]:
        if not sides_in_play(state):
            raise Refusal("nobody_to_fight")
        if state.fight and state.fight.side:
            yield Refusal("already_fighting")

    def run(self, table: Table, state: State) -> None:
        chosen = [state.find(name) for name in self.who]
        if state.fight is None:
            _begin_fight(table, state, self.met)
        roll_initiative(table, state, max(1, _fight(state).round), chosen)


class Surprise(TacticsCommand, frozen=True, tag="surprise"):
    """One side has a turn to itself before the initiative."""

    side: Name
    met: bool = False

    def validate(self, state: State) -> None:
        if state.fight:
            raise Refusal("already_fighting")
        if state.side_named(self.side) not in sides_in_play(state):
            raise Refusal("nobody_to_fight")

    def run(self, table: Table, state: State) -> None:
        _begin_fight(table, state, self.met)
        begin_turn(table, state, SURPRISE, state.side_named(self.side))


class EndTurn(TacticsCommand, frozen=True, tag="end_turn"):
    referee_only = False

    def permits(self, known: State, own: Collection[str]) -> bool:
        """Any player of the side whose turn it is."""
        sides = {figure.side for figure in known.figures.values() if figure.name in own}
        return known.fight is not None and known.fight.side in sides

    def validate(self, state: State) -> None:
        if _fight(state).side is None:
            raise Refusal("initiative_needed")

    def run(self, table: Table, state: State) -> None:
        pass_the_turn(table, state)
        fight = _fight(state)
        # Faces handed in with the end of a round can only be its successor's initiative.
        if fight.side is None and self.dice and sides_in_play(state):
            roll_initiative(table, state, fight.round, [])


class EndFight(TacticsCommand, frozen=True, tag="end_fight"):
    scope = Scope.TABLE

    def validate(self, state: State) -> None:
        _fight(state)

    def run(self, table: Table, state: State) -> None:
        scenes = scenes_of_the_fight(state)
        table.record(FightEnded(max(1, _fight(state).round)))
        for figure in state.figures.values():
            for effect in figure.effects:
                if effect.lasts in ("rounds", "fight"):
                    table.record(EffectEnded(figure.name, effect))
        for scene in scenes:
            with acting_in(table, state, scene):
                recover_dropped(table, state)
                if state.others:
                    settle_holds(table, state)
