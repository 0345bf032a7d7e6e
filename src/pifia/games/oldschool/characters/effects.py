"""Spells and states that last: for some turns, some rounds, or until removed."""

from collections.abc import Callable

from msgspec.structs import replace

from pifia.core.buttons import Wording
from pifia.core.errors import BadInput
from pifia.core.forms import Form
from pifia.core.game import Fact, FigureName
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.core.text import Name, fold
from pifia.games.oldschool.characters.turns import FigureCommand, GroupCommand, StatusChanged
from pifia.games.oldschool.characters.zones import ZoneLaid, lift, maker_of
from pifia.games.oldschool.model.lasting import Zone
from pifia.games.oldschool.model.powers import HELPLESS, Condition, Ending, Traits
from pifia.games.oldschool.model.sheet import Character, Modifier, Pool
from pifia.games.oldschool.model.state import Effect, Figure, State

Ended = tuple[Figure, Effect]


class EffectBegan(Fact[State], frozen=True, tag="effect_began"):
    """It takes the place of another of the same name."""

    audience = Audience.WITNESSES
    who: FigureName
    effect: Effect

    def apply(self, state: State) -> None:
        figure = state.figures[self.who]
        others = (each for each in figure.effects if each.name != self.effect.name)
        figure.effects = (*others, self.effect)
        figure.side = self.effect.side or figure.side


class EffectEnded(Fact[State], frozen=True, tag="effect_ended"):
    """Its bearer goes over to `side`, or leaves the world if it `vanishes`."""

    audience = Audience.WITNESSES
    who: FigureName
    name: str
    side: str = ""
    vanishes: bool = False

    def apply(self, state: State) -> None:
        figure = state.figures[self.who]
        figure.effects = tuple(each for each in figure.effects if each.name != self.name)
        figure.side = self.side or figure.side
        if self.vanishes:
            figure.presence, figure.at, figure.vanished = "away", None, True

    def variant(self) -> str:
        return "vanishes" if self.vanishes else "side" if self.side else ""


class EffectWaned(EffectBegan, frozen=True, tag="effect_waned"):
    """The same effect, with a round less."""

    def variant(self) -> str:
        return "silent"


def begin_effect(table: Table, state: State, figure: Figure, effect: Effect) -> None:
    fight = state.fight
    if effect.rounds and fight and any(figure.side in each for each in fight.order[: fight.step]):
        effect = replace(effect, late=True)
    if replaced := next((e for e in figure.effects if e.name == effect.name and e.home), None):
        end_effect(table, state, figure, replaced)
    table.record(EffectBegan(figure.name, effect))


def end_effect(table: Table, state: State, figure: Figure, effect: Effect) -> None:
    table.record(EffectEnded(figure.name, effect.name, effect.home, effect.summoned))
    recovers = "afraid" in effect.traits.states and isinstance(figure.sheet, Character)
    if recovers and figure.status == "fled":
        table.record(StatusChanged(figure.name, "active"))


def end_zone(table: Table, state: State, zone: Zone) -> None:
    lift(table, state, zone)
    end_effects(table, state, lambda each: each.zoned and each.name == zone.name)


def count_a_round(table: Table, state: State) -> list[Ended]:
    """A round counts against an effect only if its bearer had a turn under it."""
    surprised, ended = state.fight.surprised if state.fight else (), []
    for figure in state.figures.values():
        for effect in filter(lambda each: each.rounds, figure.effects):
            if left := effect.rounds - (not effect.late and figure.side not in surprised):
                table.record(EffectWaned(figure.name, replace(effect, rounds=left, late=False)))
            else:
                end_effect(table, state, figure, effect)
                ended.append((figure, effect))
    for zone in filter(lambda each: each.rounds, state.scene.zones):
        if zone.rounds > 1:
            shorter = replace(zone, rounds=zone.rounds - 1)
            table.record(ZoneLaid(maker_of(state, zone), shorter, quietly=True))
        else:
            end_zone(table, state, zone)
    return ended


def end_effects(table: Table, state: State, is_over: Callable[[Effect], object]) -> list[Ended]:
    ended = [(f, each) for f in state.figures.values() for each in f.effects if is_over(each)]
    for figure, effect in ended:
        end_effect(table, state, figure, effect)
    return ended


def end_rounds(table: Table, state: State) -> list[Ended]:
    """Whatever lasts for rounds is over once the fight is, or the clock moves."""
    for zone in filter(lambda each: each.rounds, state.scene.zones):
        end_zone(table, state, zone)
    return end_effects(table, state, lambda each: each.rounds)


def release(table: Table, state: State, user: Figure, *endings: Ending) -> None:
    """What a figure has caused ends, if it was to end in one of these ways."""

    def depends(lasting: Effect | Zone) -> bool:
        ours = lasting.ends and lasting.origin and lasting.origin.by == user.id
        return bool(ours) and any(each in lasting.ends for each in endings)

    if not (state.scene.zones or [each for each in state.figures.values() if each.effects]):
        return
    for zone in filter(depends, state.scene.zones):
        end_zone(table, state, zone)
    end_effects(table, state, depends)


def turns_hostile(table: Table, state: State, figure: Figure) -> None:
    """Attacking ends what lasts until its bearer, or any of those under it, attacks."""
    for effect in figure.effects:
        if "attacks" in effect.ends:
            end_effect(table, state, figure, effect)
        elif "any_attacks" in effect.ends:
            end_effects(table, state, lambda each: each.origin == effect.origin)  # noqa: B023


class AddEffect(GroupCommand, frozen=True, tag="effect"):
    name: Name
    turns: Pool = 0
    rounds: Pool = 0
    attack: Modifier = 0
    armour: Modifier = 0
    save: Modifier = 0
    helpless: bool = False
    state: Condition | None = None

    @classmethod
    def form(cls, state: State, words: Wording, form: Form) -> None:
        for key in ("name", "turns", "rounds", "attack", "armour", "save", "state", "helpless"):
            form.ask(key)
        form.submit(words("form.effect.add"))

    def run(self, table: Table, state: State) -> None:
        until = state.clock + self.turns if self.turns else 0
        effect = Effect(
            self.name, until, self.rounds, self.attack, self.armour, self.save, self.helpless
        )
        if self.state:
            helpless = self.helpless or self.state in HELPLESS
            effect = replace(effect, helpless=helpless, traits=Traits(states=(self.state,)))
            effect = replace(effect, ends=("woken",) if self.state == "asleep" else ())
        for figure in self.group(state):
            begin_effect(table, state, figure, effect)


class EndEffect(FigureCommand, frozen=True, tag="end_effect"):
    name: Name

    def run(self, table: Table, state: State) -> None:
        figure = state.find(self.who)
        named = [each for each in figure.effects if fold(each.name) == fold(self.name)]
        if not named:
            raise BadInput("no_such_effect", who=figure.name, name=self.name)
        end_effect(table, state, figure, named[0])
