"""Open fights: reserves, alliances, turncoats, surrender and flight."""

from contextlib import suppress

from pifia.board.geometry import Square
from pifia.core.errors import BadInput, Refusal
from pifia.core.game import Fact, FigureName
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.core.text import Name, fold
from pifia.games.tactics.figures.placing import arrivals, facing_the_enemy, set_down
from pifia.games.tactics.figures.position import Faced
from pifia.games.tactics.figures.turns import FigureCommand, TacticsCommand, require_in_scene
from pifia.games.tactics.model.state import Figure, State
from pifia.tabletop.figures.sides import ENEMIES, HEROES


class ChangedSides(Fact[State], frozen=True, tag="changed_sides"):
    audience = Audience.WITNESSES
    who: FigureName
    side: str

    def apply(self, state: State) -> None:
        figure = state.figures[self.who]
        state.put_on_side(figure, self.side)
        figure.surrendered = False


class Surrendered(Fact[State], frozen=True, tag="surrendered"):
    audience = Audience.WITNESSES
    who: FigureName
    surrendered: bool

    def apply(self, state: State) -> None:
        state.figures[self.who].surrendered = self.surrendered

    def variant(self) -> str:
        return "" if self.surrendered else "resumed"


class Left(Fact[State], frozen=True, tag="left"):
    """With a group it waits in reserve; with none it has fled."""

    audience = Audience.WITNESSES
    who: FigureName
    group: str

    def apply(self, state: State) -> None:
        figure = state.figures[self.who]
        figure.presence, figure.group = "reserve" if self.group else "away", self.group

    def variant(self) -> str:
        return "reserve" if self.group else ""


class Reinforced(Fact[State], frozen=True, tag="reinforced"):
    audience = Audience.REFEREE
    group: str


class Allied(Fact[State], frozen=True, tag="allied"):
    audience = Audience.EVERYONE
    side: str
    other: str
    friendly: bool

    def apply(self, state: State) -> None:
        pair = {self.side, self.other}
        kept = tuple(each for each in state.alliances if set(each) != pair)
        state.alliances = (*kept, (self.side, self.other)) if self.friendly else kept

    def variant(self) -> str:
        return "" if self.friendly else "hostile"


def reserves(state: State) -> dict[str, list[Figure]]:
    groups: dict[str, list[Figure]] = {}
    for figure in state.figures.values():
        if figure.presence == "reserve":
            groups.setdefault(figure.group, []).append(figure)
    return groups


class Reinforce(TacticsCommand, frozen=True, tag="reinforce"):
    """A group in reserve enters as it was placed; or around `at`, facing the enemy."""

    group: Name
    at: Square | None = None

    def run(self, table: Table, state: State) -> None:
        waiting = reserves(state)
        group = next((name for name in waiting if fold(name) == fold(self.group)), None)
        if group is None:
            raise BadInput("unknown_group", name=self.group)
        table.record(Reinforced(group))
        loose = [each for each in waiting[group] if not (self.at or each.at)]
        found = {}
        if loose and state.board:
            largest = max((each.sheet for each in loose), key=state.footprint)
            with suppress(Refusal):  # They may still fit one by one.
                squares = arrivals(state, largest, loose[0].side, count=len(loose))
                found = {each.name: at for each, at in zip(loose, squares, strict=True)}
        for figure in waiting[group]:
            as_given = figure.at and not self.at
            set_down(table, state, figure, self.at or figure.at or found.get(figure.name))
            if not as_given and (place := state.place(figure)):
                facing = facing_the_enemy(state, figure.side, place)
                table.record(Faced(figure.name, facing or figure.facing))


class Reserve(FigureCommand, frozen=True, tag="reserve"):
    group: Name

    def run(self, table: Table, state: State) -> None:
        table.record(Left(state.find(self.who).name, self.group))


class Flee(FigureCommand, frozen=True, tag="flee"):
    def validate(self, state: State) -> None:
        require_in_scene(state.find(self.who))

    def run(self, table: Table, state: State) -> None:
        table.record(Left(state.find(self.who).name, ""))


class Surrender(FigureCommand, frozen=True, tag="surrender"):
    """`resume` takes up arms again."""

    resume: bool = False

    def run(self, table: Table, state: State) -> None:
        table.record(Surrendered(state.find(self.who).name, not self.resume))


class ChangeSide(FigureCommand, frozen=True, tag="change_side"):
    side: Name

    def run(self, table: Table, state: State) -> None:
        table.record(ChangedSides(state.find(self.who).name, state.side_named(self.side)))


class Ally(TacticsCommand, frozen=True, tag="alliance"):
    sides: tuple[Name, Name]
    friendly: bool = True

    def run(self, table: Table, state: State) -> None:
        side, other = map(state.side_named, self.sides)
        known = list(dict.fromkeys([HEROES, ENEMIES, *(each.side for each in state.everyone())]))
        for each in (side, other):
            if each not in known:
                raise BadInput("unknown_value", value=each, options=known)
        table.record(Allied(side, other, self.friendly))
