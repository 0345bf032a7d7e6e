"""Using a power that is no spell, meeting one, and the referee's last word on them."""

from collections.abc import Iterator

from msgspec.structs import replace

from pifia.core import limits
from pifia.core.buttons import ButtonSpec, Icon, Wording
from pifia.core.errors import Refusal
from pifia.core.game import Command, Fact, FigureName, Participant, Scope
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.core.text import Label, Name, fold
from pifia.games.oldschool.characters.effects import EffectWaned, end_effect, end_zone
from pifia.games.oldschool.characters.power_facts import PowerActed, PowerUsed
from pifia.games.oldschool.characters.reach import touch_objections
from pifia.games.oldschool.characters.turns import (
    FigureCommand,
    action_objections,
    status_objections,
    take_action,
)
from pifia.games.oldschool.characters.wounds import kill
from pifia.games.oldschool.dungeon.light import light_of
from pifia.games.oldschool.model.lasting import Effect, Origin
from pifia.games.oldschool.model.powers import NO_TRAITS, Outcome, Power
from pifia.games.oldschool.model.sheet import Monster
from pifia.games.oldschool.model.state import Figure, State
from pifia.games.oldschool.model.traits import OWN_TRAITS, held_powers, sources, uses_left
from pifia.games.oldschool.powers.aimed import Aimed
from pifia.games.oldschool.powers.aiming import best_aim, is_present
from pifia.games.oldschool.powers.draining import restore
from pifia.games.oldschool.powers.upkeep import go_off
from pifia.games.oldschool.powers.usage import Usage, is_harmful, origin_of
from pifia.games.oldschool.powers.working import begin, work
from pifia.tabletop.named import find


class Averted(Fact[State], frozen=True, tag="averted"):
    audience = Audience.WITNESSES
    rule = "spells"
    who: FigureName
    averting: bool

    def apply(self, state: State) -> None:
        state.figures[self.who].averting = self.averting

    def variant(self) -> str:
        return "on" if self.averting else "off"


class Waived(Fact[State], frozen=True, tag="waived"):
    audience = Audience.REFEREE
    rule = "spells"
    who: FigureName
    name: str
    waived: bool

    def apply(self, state: State) -> None:
        figure = state.figures[self.who]
        others = tuple(each for each in figure.waived if each != self.name)
        figure.waived = (*others, self.name) if self.waived else others

    def variant(self) -> str:
        return f"{'power' if self.name else 'traits'}.{'on' if self.waived else 'off'}"


def usable(state: State, figure: Figure) -> dict[str, tuple[Origin, Power]]:
    """By name: its own and its gear's, and the spells that it keeps at hand.

    A gaze needs no button, but has one, since it may be met outside a fight.
    """
    found = {}
    for held in held_powers(state, figure, "used") + held_powers(state, figure, "gaze"):
        power = held.power
        if power.when == "gaze":
            power = replace(power, free=True, count=power.count or str(limits.FIGURES))
        found[held.name] = origin_of(figure, held.name, item=held.item), power
    for effect in figure.effects:
        if effect.kept and effect.kept.kept and effect.origin:
            power = effect.kept
            if power.delay:
                power = Power(whom="self", free=True, then=power.then)
            found[effect.name] = effect.origin, power
    for name, traits in sources(figure):
        if name and traits.senses_magic:
            feet, then = str(traits.senses_magic), (Outcome("reveal_magic"),)
            found[name] = Origin(name), Power(whom="self", range=feet, free=True, then=then)
    return found


class UsePower(Aimed, frozen=True, kw_only=True, tag="power"):
    """A monster's power, an item's, or a spell that was cast to be used later."""

    button_icon = Icon("fire-breath")
    name: Name

    def _name(self, state: State) -> str:
        figure = state.find(self.who)
        names = usable(state, figure)
        if found := next((each for each in names if fold(each) == fold(self.name)), None):
            return found
        raise Refusal("no_such_power", who=figure.name, name=self.name)

    def _kept(self, state: State) -> Effect | None:
        effects, name = state.find(self.who).effects, self._name(state)
        return next((each for each in effects if each.kept and each.name == name), None)

    def ways(self, state: State) -> tuple[Origin, tuple[Power, ...]]:
        origin, power = usable(state, state.find(self.who))[self._name(state)]
        return origin, (power,)

    def objections(self, state: State) -> Iterator[Refusal]:
        use, kept = self.usage(state), self._kept(state)
        if kept and kept.ready > state.clock:
            yield Refusal("once_a_turn", name=use.name)
        elif not kept and uses_left(use.user, use.name, use.power) == 0:
            yield Refusal("no_uses_left", name=use.name)
        yield from self.aim_objections(state)

    def run(self, table: Table, state: State) -> None:
        use, aim, kept = self.usage(state), self.aim(state), self._kept(state)
        user, power = use.user, use.power
        self.act(table, state, use)
        if kept and kept.kept and kept.kept.kept == "each_turn":
            table.record(EffectWaned(user.name, replace(kept, ready=state.clock + 1)))
        elif kept:
            end_effect(table, state, user, kept)
        with table.unforeseen():
            if kept and kept.kept and kept.kept.delay:
                return go_off(table, state, user, kept)
            names, counted = tuple(e.name for e in aim.targets), bool(power.per_day and not kept)
            table.record(PowerUsed(user.name, use.name, names, counted, gaze=power.when == "gaze"))
            return (work if kept else begin)(table, state, use, aim)

    @classmethod
    def buttons(cls, state: State, words: Wording, figure: Figure) -> Iterator[ButtonSpec]:
        """Each harmful one, aimed where it would do most."""
        for name, (origin, power) in usable(state, figure).items():
            use = Usage(origin, figure, power)
            if is_harmful(power) and (aim := best_aim(state, use, state.foes(figure))):
                names = tuple(each.name for each in aim.targets)
                command = cls(
                    figure.name, name=name, target=names, at=next(iter(aim.squares), None)
                )
                detail = words("power.on", names=names) if names else ""
                yield ButtonSpec(command, labelled(figure, name, power), detail, order=15)

    @classmethod
    def buttons_on(
        cls, state: State, words: Wording, figure: Figure, target: Figure, said: object
    ) -> Iterator[ButtonSpec]:
        for name, (_, power) in usable(state, figure).items():
            if is_harmful(power):
                command = cls(figure.name, name=name, target=(target.name,), careful=True)
                if state.board and target.at and power.whom == "area":
                    command = replace(command, target=(), at=target.at)
                yield ButtonSpec(command, labelled(figure, name, power), order=15)


def labelled(figure: Figure, name: str, power: Power) -> str:
    left = uses_left(figure, name, power)
    return name if left is None else f"{name} ({left}/{power.per_day})"


class Avert(FigureCommand, frozen=True, tag="avert"):
    """One who looks away meets no gaze, and attacks as if blind, until the fight ends."""

    referee_only = False
    button_icon = Icon("sight-disabled")
    averting: bool = True

    @classmethod
    def buttons(cls, state: State, words: Wording, figure: Figure) -> Iterator[ButtonSpec]:
        if figure.averting or faces_a_gaze(state, figure):
            label = words("do.avert.stop" if figure.averting else "do.avert")
            yield ButtonSpec(cls(figure.name, not figure.averting), label, order=20)

    def objections(self, state: State) -> Iterator[Refusal]:
        return status_objections(state.find(self.who))

    def run(self, table: Table, state: State) -> None:
        table.record(Averted(state.find(self.who).name, self.averting))


def faces_a_gaze(state: State, figure: Figure) -> bool:
    return any(each.gazes or held_powers(state, each, "gaze") for each in state.foes(figure))


def lies_regrowing(figure: Figure) -> bool:
    """Any other monster would have died at 0 hit points."""
    return isinstance(figure.sheet, Monster) and is_present(figure) and figure.hit_points <= 0


class Burn(FigureCommand, frozen=True, tag="burn"):
    """A torch or a flask of oil finishes a monster that is down and dies only by fire."""

    referee_only = False
    button_icon = Icon("small-fire")
    target: Participant[Name]

    @classmethod
    def buttons(cls, state: State, words: Wording, figure: Figure) -> Iterator[ButtonSpec]:
        for each in filter(lies_regrowing, state.figures.values()):
            if state.hostile(figure.side, each.side):
                label = words("do.burn", name=each.name)
                yield ButtonSpec(cls(figure.name, each.name), label, order=12)

    def objections(self, state: State) -> Iterator[Refusal]:
        figure, target = state.find(self.who), state.find(self.target)
        fatal = [harm for _, each in sources(target) for harm in each.killed_by]
        if not lies_regrowing(target) or (fatal and not {"fire", "plain_fire"} & set(fatal)):
            raise Refusal("nothing_to_burn", who=target.name)
        yield from action_objections(state, figure)
        kindling = (e for e in figure.sheet.items if e.count and (e.burns or e.source == "oil"))
        if not (light_of(state, figure) or any(kindling)):
            yield Refusal("no_fire", who=figure.name)
        yield from touch_objections(state, figure, target)

    def run(self, table: Table, state: State) -> None:
        figure, target = state.find(self.who), state.find(self.target)
        take_action(table, state, figure)
        table.record(PowerActed(target.name, "", "burnt"))
        kill(table, state, target)


def waivable(figure: Figure) -> list[str]:
    sheet = figure.sheet
    names = [OWN_TRAITS] if isinstance(sheet, Monster) and sheet.traits != NO_TRAITS else []
    names += [each.name for each in sheet.powers] if isinstance(sheet, Monster) else []
    for item in sheet.items:
        names += [item.name] * (item.traits != NO_TRAITS)
        names += [each.name or item.name for each in item.powers]
    return list(dict.fromkeys(names))


class Waive(FigureCommand, frozen=True, tag="waive"):
    """The referee plays one of a figure's powers by hand; with no `name`, its own traits."""

    scope = Scope.ASIDE
    name: Label = OWN_TRAITS
    waived: bool = True

    def run(self, table: Table, state: State) -> None:
        figure = state.find(self.who)
        names = [each for each in waivable(figure) if fold(each) == fold(self.name)]
        if not names:
            raise Refusal("no_such_power", who=figure.name, name=self.name)
        table.record(Waived(figure.name, names[0], self.waived))


class RestoreLevels(FigureCommand, frozen=True, tag="restore_levels"):
    def run(self, table: Table, state: State) -> None:
        figure = state.find(self.who)
        if not figure.drained.levels:
            raise Refusal("not_drained", who=figure.name)
        restore(table, figure)


class EndZone(Command[State], frozen=True, tag="end_zone"):
    name: Name

    def run(self, table: Table, state: State) -> None:
        end_zone(table, state, find(state.scene.zones, self.name, "zone"))
