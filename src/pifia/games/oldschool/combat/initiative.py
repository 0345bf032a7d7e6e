"""Surprise, initiative by sides, and the end of a fight."""

from collections.abc import Collection, Iterator
from itertools import combinations

from msgspec.structs import replace

from pifia.core.errors import BadInput, Refusal
from pifia.core.game import Command, Fact
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.games.oldschool.characters.effects import count_a_round, end_rounds
from pifia.games.oldschool.characters.power_facts import PowerActed
from pifia.games.oldschool.characters.turns import Several, StatusChanged
from pifia.games.oldschool.characters.wounds import kill
from pifia.games.oldschool.model.sheet import Character
from pifia.games.oldschool.model.state import HEROES, Fight, State
from pifia.games.oldschool.model.traits import most
from pifia.games.oldschool.party.spoils import is_beaten, strip_the_beaten
from pifia.games.oldschool.powers.commands import lies_regrowing
from pifia.games.oldschool.powers.upkeep import fight_ends, run_out, turn_begins
from pifia.tabletop.figures.meeting import leave_out_the_unmet, scenes_of_the_fight
from pifia.tabletop.scenes.acting import acting_in

Order = tuple[tuple[str, ...], ...]


class FightBegan(Fact[State], frozen=True, tag="fight_began"):
    audience = Audience.EVERYONE

    def apply(self, state: State) -> None:
        state.fight = Fight()


class SurpriseRolled(Fact[State], frozen=True, tag="surprise_rolled"):
    audience = Audience.EVERYONE
    rule = "surprise"
    side: str
    face: int
    surprised: bool

    def variant(self) -> str:
        return "surprised" if self.surprised else "alert"


class InitiativeRolled(Fact[State], frozen=True, tag="initiative_rolled"):
    audience = Audience.EVERYONE
    rule = "initiative"
    side: str
    face: int


class RoundBegan(Fact[State], frozen=True, tag="round_began"):
    audience = Audience.EVERYONE
    round: int
    order: Order
    rolls: dict[str, int]
    surprised: tuple[str, ...] = ()

    def apply(self, state: State) -> None:
        state.fight = Fight(self.round, self.order, 0, self.rolls, self.surprised)

    def variant(self) -> str:
        return "surprise" if self.surprised else "silent"


class TurnBegan(Fact[State], frozen=True, tag="turn_began"):
    """Those on its `sides` get their action back, and lower their guard."""

    audience = Audience.EVERYONE
    round: int
    step: int
    sides: tuple[str, ...]
    able: tuple[str, ...]

    def apply(self, state: State) -> None:
        state.fight = replace(state.fight or Fight(), step=self.step, able=self.able)
        for figure in state.figures.values():
            if figure.side in self.sides:
                figure.acted, figure.attacks_made, figure.defensive = False, 0, False
                figure.steps = 0

    def variant(self) -> str:
        return "silent" if not self.round else "simultaneous" if len(self.sides) > 1 else ""


class FightEnded(Fact[State], frozen=True, tag="fight_ended"):
    audience = Audience.EVERYONE

    def apply(self, state: State) -> None:
        state.close_fight()
        for figure in state.figures.values():
            figure.acted = figure.defensive = figure.averting = False
            figure.attacks_made = figure.loaded_on_round = figure.steps = 0
            figure.thrown = ()


def is_decided(state: State) -> bool:
    """No two hostile sides are left fighting."""
    return not any(state.hostile(*pair) for pair in combinations(state.sides(fighting=True), 2))


def is_won(state: State) -> bool:
    """It is decided, or only the helpless are left to carry it on."""
    able = {each.side for each in state.figures.values() if each.in_fight and not each.helpless}
    sides = [side for side in state.sides(fighting=True) if side in able or side == HEROES]
    return not any(state.hostile(*pair) for pair in combinations(sides, 2))


def _roller(state: State, side: str) -> str:
    """The party's die is its first character's; every other side's is the referee's."""
    able = (f for f in state.party() if f.in_fight and isinstance(f.sheet, Character))
    return next((figure.name for figure in able), "") if side == HEROES else ""


def begin_turn(table: Table, state: State, step: int) -> None:
    assert state.fight is not None
    sides = state.fight.order[step]
    able = (f.name for f in state.figures.values() if f.in_fight and f.side in sides)
    table.record(TurnBegan(state.fight.round, step, sides, tuple(able)))
    for scene in scenes_of_the_fight(state) if state.others else [state.scene.id]:
        with acting_in(table, state, scene):
            turn_begins(table, state, sides, new_round=step == 0)


def begin_round(table: Table, state: State) -> None:
    """Each side rolls 1d6. The highest goes first, and a tie is simultaneous."""
    assert state.fight is not None
    ended = count_a_round(table, state) if state.fight.order else []
    rolls = {}
    for side in state.sides(fighting=True):
        rolls[side] = table.die(6, "initiative", _roller(state, side))
        table.record(InitiativeRolled(side, rolls[side]))
    faces = sorted(set(rolls.values()), reverse=True)
    order = tuple(tuple(side for side in rolls if rolls[side] == face) for face in faces)
    table.record(RoundBegan(state.fight.round + 1, order or state.fight.order, rolls))
    run_out(table, state, ended)
    begin_turn(table, state, 0)


def _nobody_to_fight(state: State) -> Iterator[Refusal]:
    if not state.sides(fighting=True):
        raise Refusal("nobody_fights")
    if is_decided(state):
        yield Refusal("nobody_fights")


def _begin_fight(table: Table, state: State, met: bool) -> None:
    table.record(FightBegan())
    if met:
        leave_out_the_unmet(table, state)


class Surprise(Command[State], frozen=True, tag="surprise"):
    """Begins a fight. Each side rolls, unless the referee says which are `surprised`."""

    surprised: Several | None = None
    met: bool = False

    def objections(self, state: State) -> Iterator[Refusal]:
        if state.fight:
            raise Refusal("fight_under_way")
        for side in self.surprised or ():
            if state.side_named(side) not in state.sides():
                raise BadInput("unknown_value", value=side, options=state.sides())
        yield from _nobody_to_fight(state)

    def run(self, table: Table, state: State) -> None:
        _begin_fight(table, state, self.met)
        sides = state.sides(fighting=True)
        surprised = [state.side_named(side) for side in self.surprised or ()]
        for side in sides if self.surprised is None else ():
            face = table.die(6, "surprise", _roller(state, side))
            foes = (e for e in state.figures.values() if e.fighting and state.hostile(side, e.side))
            stealth = max((most(each, "surprises", state.rulings) for each in foes), default=0)
            caught = face <= (stealth or state.defaults.surprised_on)
            table.record(SurpriseRolled(side, face, caught))
            surprised += [side] * caught
        alert = tuple((side,) for side in sides if side not in surprised)
        if surprised and alert:
            table.record(RoundBegan(0, alert, {}, tuple(dict.fromkeys(surprised))))
            begin_turn(table, state, 0)


class Initiative(Command[State], frozen=True, tag="initiative"):
    """Begins a fight, or its next round.

    A new fight takes everyone in the scene, or with `met` only those who have met.
    """

    met: bool = False

    def objections(self, state: State) -> Iterator[Refusal]:
        if state.fight and state.fight.order:
            yield Refusal("round_under_way")
        yield from _nobody_to_fight(state)

    def run(self, table: Table, state: State) -> None:
        if state.fight is None:
            _begin_fight(table, state, self.met)
        begin_round(table, state)


class EndTurn(Command[State], frozen=True, tag="end_turn"):
    """The side's. After the last side's, the next round's initiative is rolled."""

    referee_only = False

    def permits(self, known: State, own: Collection[str]) -> bool:
        """Any player of a side whose turn it is, unless another side shares it."""
        sides = {figure.side for figure in known.figures.values() if figure.name in own}
        return known.fight is not None and set() < set(known.fight.acting) <= sides

    def validate(self, state: State) -> None:
        if state.fight is None:
            raise Refusal("no_fight")
        if not state.fight.order:
            raise Refusal("initiative_needed")
        if not state.sides(fighting=True):
            raise Refusal("nobody_fights")

    def run(self, table: Table, state: State) -> None:
        assert state.fight is not None
        left = set(state.sides(fighting=True))
        for step in range(state.fight.step + 1, len(state.fight.order)):
            if left.intersection(state.fight.order[step]):
                return begin_turn(table, state, step)
        return begin_round(table, state)


class EndFight(Command[State], frozen=True, tag="end_fight"):
    """What lasted only for the fight ends, the party regroups, and the spoils open."""

    def validate(self, state: State) -> None:
        if state.fight is None and not has_aftermath(state):
            raise Refusal("no_fight")

    def run(self, table: Table, state: State) -> None:
        scenes = scenes_of_the_fight(state) or [state.scene.id]
        unmet = {each.name for each in state.everyone() if each.unmet and state.fight}
        table.record(FightEnded())
        fight_ends(table, state)
        for scene in scenes:
            with acting_in(table, state, scene):
                _burn_the_fallen(table, state)
                strip_the_beaten(table, state, unmet)
        run_out(table, state, end_rounds(table, state))
        for figure in state.party():
            if figure.status == "fled":
                table.record(StatusChanged(figure.name, "active"))


def _burn_the_fallen(table: Table, state: State) -> None:
    """A troll that is down when the fight ends would rise again, so the party finishes it."""
    for figure in filter(lies_regrowing, state.here()):
        if state.hostile(HEROES, figure.side):
            table.record(PowerActed(figure.name, "", "burnt"))
            kill(table, state, figure)


def has_aftermath(state: State) -> bool:
    """Enemies can be beaten without initiative ever being rolled."""
    foes = (each for each in state.figures.values() if state.hostile(HEROES, each.side))
    return any(is_beaten(each) and not each.claimed for each in foes)
