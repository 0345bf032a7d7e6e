"""Figures join the campaign, take service, come and go, and leave it."""

from collections.abc import Iterator
from typing import Annotated, get_args

from msgspec import Meta
from msgspec.structs import replace

from pifia.board.geometry import Square
from pifia.core import limits
from pifia.core.buttons import Wording
from pifia.core.errors import Refusal
from pifia.core.forms import Form
from pifia.core.game import Command, Fact, FigureName, Participant, Scope
from pifia.core.table import Table
from pifia.core.terms import Audience, Throw
from pifia.core.text import Label, Name, unused_name
from pifia.games.oldschool.characters.lists import characters
from pifia.games.oldschool.characters.turns import FigureCommand, GroupCommand
from pifia.games.oldschool.characters.wounds import roll_hit_points
from pifia.games.oldschool.dungeon.doors import arrivals, check_square
from pifia.games.oldschool.model import reading
from pifia.games.oldschool.model.classes import starting_experience
from pifia.games.oldschool.model.scores import most_followers
from pifia.games.oldschool.model.sheet import (
    Character,
    Monster,
    Percent,
    Pool,
    Retainer,
    ServiceKind,
    Small,
)
from pifia.games.oldschool.model.state import ENEMIES, HEROES, Figure, Service, State
from pifia.games.oldschool.model.unidentified import concealed
from pifia.tabletop.figures import roster
from pifia.tabletop.figures.sides import NEUTRAL, Presence


class Joined(Fact[State], frozen=True, tag="joined"):
    audience = Audience.WITNESSES
    who: FigureName
    sheet: Character | Monster
    side: str
    at: Square | None
    presence: Presence
    group: str
    hidden: bool

    def apply(self, state: State) -> None:
        state.last_id += 1
        state.figures[self.who] = Figure(
            id=state.last_id,
            name=self.who,
            sheet=self.sheet,
            hit_points=self.sheet.hit_points,
            side=self.side,
            at=self.at,
            presence=self.presence,
            group=self.group,
            hidden=self.hidden,
            unmet=self.side == NEUTRAL or state.is_apart_from_the_fight(),
        )
        if self.side != HEROES:
            state.wanderers = None

    def variant(self) -> str:
        return self.presence


class HitPointsRolled(Fact[State], frozen=True, tag="hit_points_rolled"):
    audience = Audience.OWNER
    who: FigureName
    throw: Throw


class Removed(roster.Removed[State], frozen=True, tag="removed"):
    beaten: bool = False

    def apply(self, state: State) -> None:
        super().apply(state)
        state.lights = tuple(each for each in state.lights if each.bearer != self.who)
        state.projects = tuple(each for each in state.projects if each.who != self.who)
        for figure in state.figures.values():
            if figure.service and figure.service.leader == self.who:
                figure.service = None

    def variant(self) -> str:
        return "silent" if self.beaten else ""


class PresenceChanged(Fact[State], frozen=True, tag="presence_changed"):
    audience = Audience.WITNESSES
    who: FigureName
    presence: Presence
    group: str
    at: Square | None

    def apply(self, state: State) -> None:
        figure = state.figures[self.who]
        figure.presence, figure.group, figure.at = self.presence, self.group, self.at

    def variant(self) -> str:
        return self.presence


class ServiceChanged(Fact[State], frozen=True, tag="service_changed"):
    audience = Audience.OWNER
    rule = "retainers"
    who: FigureName
    service: Service | None

    def apply(self, state: State) -> None:
        state.figures[self.who].service = self.service

    def variant(self) -> str:
        return "" if self.service else "ended"


class SideChanged(Fact[State], frozen=True, tag="side_changed"):
    audience = Audience.WITNESSES
    who: FigureName
    side: str

    def apply(self, state: State) -> None:
        state.put_on_side(state.figures[self.who], self.side)


def join(
    table: Table,
    state: State,
    sheet: Character | Monster,
    side: str,
    near: Square | None = None,
    reserve: str = "",
    hidden: bool = False,
) -> Figure:
    """A name in use gets a number, and hit points that are not written down are rolled."""
    limits.check_figure_count(len(state.figures) + 1)
    name = unused_name(sheet.name, state.names())
    sheet = replace(sheet, name=name, items=concealed(sheet.items))
    throws = [] if sheet.hit_points else roll_hit_points(table, sheet)
    sheet = replace(sheet, hit_points=sheet.hit_points or sum(each.total for each in throws))
    retainers: tuple[Retainer, ...] = ()
    if isinstance(sheet, Character):
        retainers = sheet.retainers
        sheet = replace(sheet, retainers=(), experience=starting_experience(sheet))
    at = near if reserve else arrivals(state, side, near)[0]
    presence: Presence = "reserve" if reserve else "scene"
    table.record(Joined(sheet.name, sheet, side, at, presence, reserve, hidden))
    for throw in throws:
        table.record(HitPointsRolled(sheet.name, throw))
    figure = state.figures[sheet.name]
    for retainer in retainers:
        hire(table, state, figure, retainer)
    return figure


def join_together(
    table: Table,
    state: State,
    sheet: Character | Monster,
    side: str,
    count: int,
    near: Square | None,
    reserve: str,
    hidden: bool,
) -> list[Figure]:
    squares = [near] * count if reserve else arrivals(state, side, near, count)
    return [join(table, state, sheet, side, at, reserve, hidden) for at in squares]


def hire(table: Table, state: State, leader: Figure, terms: Retainer) -> None:
    sheet = reading.campaign_reader(state).read(terms.trade, Monster, "trade")
    sheet = replace(sheet, name=terms.name, hit_points=terms.hit_points)
    hired = join(table, state, sheet, leader.side, leader.at, leader.group)
    service = Service(leader.name, terms.kind, terms.wage, terms.share, terms.load)
    table.record(ServiceChanged(hired.name, service))


def _leader(state: State, name: str) -> Figure:
    """Only a character with a class can lead."""
    figure = state.find(name)
    if not isinstance(figure.sheet, Character):
        raise Refusal("no_class", who=figure.name)
    return figure


def follower_objections(state: State, leader: Figure, besides: str = "") -> Iterator[Refusal]:
    others = (each.service for each in state.retainers(leader.name) if each.name != besides)
    most = most_followers(leader.character)
    if sum(service is not None and service.kind == "follower" for service in others) >= most:
        yield Refusal("too_many_followers", who=leader.name, most=most)


class JoiningCommand(Command[State], frozen=True, kw_only=True):
    """`reserve` names the group in which it waits."""

    at: Square | None = None
    hidden: bool = False
    reserve: Label = ""

    def validate(self, state: State) -> None:
        if self.at and not self.reserve:
            check_square(state, self.at)
        elif self.at and (state.board is None or self.at not in state.board):
            raise Refusal("off_the_board", to=self.at)


class AddCharacter(JoiningCommand, frozen=True, kw_only=True, tag="add_character"):
    sheet: Character
    side: Name = HEROES

    def run(self, table: Table, state: State) -> None:
        side = state.side_named(self.side)
        join(table, state, self.sheet, side, self.at, self.reserve, self.hidden)


class AddMonsters(JoiningCommand, frozen=True, kw_only=True, tag="add_monsters"):
    """With no `count`, as many as its `appearing` dice say."""

    sheet: Monster
    side: Name = ENEMIES
    count: Annotated[int, Meta(ge=1, le=limits.FIGURES)] | None = None

    def objections(self, state: State) -> Iterator[Refusal]:
        most = self.count or reading.dice(self.sheet.appearing or "1", "appearing").greatest
        limits.check_figure_count(len(state.figures) + most)
        return super().objections(state)

    def run(self, table: Table, state: State) -> None:
        appearing = reading.dice(self.sheet.appearing or "1", "appearing")
        side = state.side_named(self.side)
        count = self.count or max(1, appearing.roll(table, "appearing").total)
        join_together(table, state, self.sheet, side, count, self.at, self.reserve, self.hidden)


class RemoveFigure(GroupCommand, frozen=True, tag="remove_figure"):
    scope = Scope.TABLE

    def run(self, table: Table, state: State) -> None:
        for figure in self.group(state):
            table.record(Removed(figure.name))


class Enter(GroupCommand, frozen=True, tag="enter"):
    """From reserve, or back from being away."""

    spans_scenes = False

    def run(self, table: Table, state: State) -> None:
        groups: dict[tuple[str, Square | None], list[str]] = {}
        for figure in self.group(state):
            groups.setdefault((figure.side, figure.at), []).append(figure.name)
        # Those with a square go first, so that nobody else takes it.
        for (side, near), names in sorted(groups.items(), key=lambda group: group[0][1] is None):
            for name, at in zip(names, arrivals(state, side, near, len(names), names), strict=True):
                table.record(PresenceChanged(name, "scene", "", at))


class Withdraw(GroupCommand, frozen=True, tag="withdraw"):
    """Out of the scene: into the `reserve` group of that name, or just away."""

    spans_scenes = False
    reserve: Label = ""

    def run(self, table: Table, state: State) -> None:
        presence: Presence = "reserve" if self.reserve else "away"
        for figure in self.group(state):
            at = figure.at if self.reserve else None
            table.record(PresenceChanged(figure.name, presence, self.reserve, at))


class Hire(FigureCommand, frozen=True, tag="hire"):
    """`who` takes on someone new."""

    retainer: Retainer

    def objections(self, state: State) -> Iterator[Refusal]:
        leader = _leader(state, self.who)
        if self.retainer.kind == "follower":
            yield from follower_objections(state, leader)

    def run(self, table: Table, state: State) -> None:
        hire(table, state, state.find(self.who), self.retainer)


class Serve(FigureCommand, frozen=True, tag="serve"):
    """A figure enters a `leader`'s service or changes its terms; with no leader, it leaves."""

    leader: Participant[Name | None] = None
    kind: ServiceKind = "follower"
    wage: Pool = 0
    share: Percent = 0
    load: Small = 0

    @classmethod
    def form(cls, state: State, words: Wording, form: Form) -> None:
        figure = state.find(form.figure("who", state.figures.values()))
        leaders = [each.name for each in characters(state) if each is not figure]
        terms = figure.service or Service(next(iter(leaders), ""), "follower", 0, 50, 0)
        form.title = figure.name
        form.choice("leader", {**{e: e for e in leaders}, None: words("form.nobody")}, terms.leader)
        form.choice("kind", get_args(ServiceKind), terms.kind, in_view=True)
        for key in ("wage", "share", "load"):
            form.ask(key, getattr(terms, key))
        form.submit(words("form.save_changes"))

    def objections(self, state: State) -> Iterator[Refusal]:
        figure = state.find(self.who)
        if self.leader:
            leader = _leader(state, self.leader)
            if leader is figure:
                raise Refusal("own_target", who=figure.name)
            if self.kind == "follower":
                yield from follower_objections(state, leader, besides=figure.name)

    def run(self, table: Table, state: State) -> None:
        figure = state.find(self.who)
        if self.leader is None:
            return table.record(ServiceChanged(figure.name, None))
        leader = state.find(self.leader)
        if figure.side != leader.side:
            table.record(SideChanged(figure.name, leader.side))
        service = Service(leader.name, self.kind, self.wage, self.share, self.load)
        return table.record(ServiceChanged(figure.name, service))
