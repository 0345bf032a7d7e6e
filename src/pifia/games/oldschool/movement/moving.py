"""Tokens move along a way, until a wall, a trap or a lurker stops them."""

from collections.abc import Collection, Iterator, Sequence

from msgspec.structs import replace

from pifia.board.formation import places_behind
from pifia.board.geometry import Place, Square
from pifia.board.paths import Obstacles, Reach
from pifia.board.sight import can_pass
from pifia.board.squares import GROUND, Board, Terrain
from pifia.core import limits
from pifia.core.errors import Refusal
from pifia.core.game import Fact, FigureName
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.games.oldschool.characters.power_facts import PowerActed
from pifia.games.oldschool.characters.reach import (
    foes_in_the_way,
    is_paced,
    steps_along,
    steps_left,
)
from pifia.games.oldschool.characters.turns import FigureCommand, status_objections, turn_objections
from pifia.games.oldschool.characters.zones import shunned
from pifia.games.oldschool.dungeon.doors import (
    Placed,
    arrivals,
    check_square,
    lurks,
    notice_in_passing,
    on_the_board,
    race_of,
)
from pifia.games.oldschool.model.sheet import Monster
from pifia.games.oldschool.model.state import HEROES, Figure, State
from pifia.games.oldschool.model.traits import is_
from pifia.games.oldschool.movement.marching import in_order
from pifia.games.oldschool.movement.traps import spring_trap
from pifia.games.oldschool.powers.upkeep import has_walked, open_way
from pifia.tabletop.figures.hiding import Revealed
from pifia.tabletop.scenes.markers import armed_traps, known_traps

COMPANY_STEPS = 10  # whoever is farther from the leader has left the group


class Halted(Fact[State], frozen=True, tag="halted"):
    audience = Audience.WITNESSES
    who: FigureName


def way_to(state: State, figure: Figure, to: Square) -> list[Square] | None:
    """The squares on foot, around the traps that have been found if that is possible."""
    return _way(state, state.board, figure, figure.at, to) if state.board and figure.at else None


def _way(
    state: State, board: Board, figure: Figure, start: Square, to: Square
) -> list[Square] | None:
    traps = (known_traps(state, board) | shunned(state, board, figure)) & ~board.bit(to)
    foes = foes_in_the_way(state, board, figure) if is_paced(state, figure) else 0
    for blocked in dict.fromkeys((traps | foes, foes)):
        walk = Reach(board, Place(*start), limits.FREE_MOVE_STEPS, Obstacles(blocked), goal=to)
        if (path := walk.path_to(to)) is not None:
            return [step.to for step in path]
    return None


def cut_short(
    state: State,
    board: Board,
    mover: Figure,
    way: Sequence[Square],
    *,
    blind: bool,
    making_way: Collection[str] = (),
) -> tuple[list[Square], Figure | None]:
    """As much of a way as the mover gets through, and whom it runs into."""
    others = (each for each in on_the_board(state) if each.name not in making_way)
    standing = {each.at: each for each in others if each is not mover}
    traps = [] if mover.hidden else [each.at for each in armed_traps(state)]
    walked, met = [], None
    for origin, square in zip((mover.at, *way), way, strict=False):
        # A door that is a segment, and was last seen open, may have been shut.
        if blind and origin and board.segments and not can_pass(board, origin, square):
            break
        if square in standing and lurks(standing[square], mover):
            met = standing[square]
        if met or board.terrain(square) not in GROUND + Terrain.PIT:
            break
        walked.append(square)
        if square in traps:
            break
    while walked and walked[-1] in standing:
        walked.pop()
    return walked, met


def walk(
    table: Table,
    state: State,
    figure: Figure,
    wanted: Sequence[Square],
    *,
    blind: bool = False,
    quietly: bool = False,
    making_way: Collection[str] = (),
) -> list[Square]:
    """Gives the squares that it got through. It may stop where one who is `making_way` stands."""
    start, board = figure.at, state.laid_board()
    unbarred, barrier = open_way(state, figure, wanted)
    way, met = cut_short(state, board, figure, unbarred, blind=blind, making_way=making_way)
    if way:
        steps = steps_along(board, way) if is_paced(state, figure) else 0
        table.record(Placed(figure.name, way[-1], quietly, tuple(way), steps))
    if barrier and len(way) == len(unbarred):
        table.record(PowerActed(figure.name, barrier, "barred"))
    elif len(way) < len(wanted) and not quietly:
        table.record(Halted(figure.name))
    if met:
        table.record(Revealed(met.name))
    if way:
        spring_trap(table, state, figure)
        has_walked(table, state, figure, start)
    if figure.side == HEROES and figure.fighting and race_of(figure) == "elf":
        notice_in_passing(table, board, figure, start, way)
    return way


def move_objections(figure: Figure) -> Iterator[Refusal]:
    yield from status_objections(figure)
    if is_(figure, "stuck"):
        yield Refusal("in_state", who=figure.name, variant="stuck")


def pace_objections(state: State, figure: Figure, way: Sequence[Square]) -> Iterator[Refusal]:
    steps, left = steps_along(state.laid_board(), way), steps_left(state, figure)
    if steps > left:
        feet = state.defaults.feet_a_square
        yield Refusal("too_far_to_walk", who=figure.name, feet=steps * feet, left=left * feet)


def _band(state: State, figure: Figure) -> tuple[str, bool, str]:
    """The party is one band, and so are other characters. Monsters keep to their own kind."""
    chief = state.figures[figure.service.leader] if figure.service else figure
    kind = ""
    if figure.side != HEROES and isinstance(chief.sheet, Monster):
        kind = chief.sheet.source or chief.name.rstrip("0123456789 ")
    return figure.side, figure.hidden, kind


def companions(state: State, board: Board, leader: Figure) -> list[Figure]:
    """Those who can follow it, the nearest first, which keeps their marching order."""
    if leader.at is None:
        return []
    near = Reach(board, Place(*leader.at), COMPANY_STEPS, Obstacles(), slowed=False)
    steps = {
        each.name: count
        for each in on_the_board(state)
        if _band(state, each) == _band(state, leader) and not any(move_objections(each))
        if each.at and (count := near.steps_to(each.at))
    }
    return [state.figures[name] for name in sorted(steps, key=steps.__getitem__)]


def _in_the_steps(state: State, figure: Figure, led: Sequence[Square]) -> list[Square]:
    """Over a long way it treads in the leader's steps, and finds its own only at each end."""
    trodden = list(led[COMPANY_STEPS:-COMPANY_STEPS])
    joining = trodden and way_to(state, figure, trodden[0])
    return joining + trodden[1:] if joining else []


def march(table: Table, state: State, board: Board, band: Sequence[Figure], to: Square) -> None:
    """The first in the marching order goes there, and the rest take their places behind."""
    head, *rest = in_order(band)
    start, waiting = head.at, [each.name for each in rest]
    led = walk(table, state, head, way_to(state, head, to) or [to])
    if not (start and led):
        return
    places = list(places_behind(board, [start, *led], len(rest), known_traps(state, board)))
    for figure in rest:
        assert figure.at is not None
        settled = (each for each in on_the_board(state) if each.name not in waiting)
        taken = {each.at for each in settled if not lurks(each, figure)}
        place = next((each for each in places if each not in taken), None)
        if place is None:
            follow(table, state, board, figure, head, led)
        elif place != figure.at:
            way = _in_the_steps(state, figure, led)
            last = _way(state, board, figure, way[-1] if way else figure.at, place)
            way += [place] if last is None else last
            walk(table, state, figure, way, quietly=True, making_way=waiting)
        if figure.at in taken:
            [free] = arrivals(state, figure.side, figure.at, moving=[figure.name])
            table.record(Placed(figure.name, free, quietly=True))
        waiting.remove(figure.name)


def follow(
    table: Table, state: State, board: Board, figure: Figure, leader: Figure, led: Sequence[Square]
) -> None:
    """To a free square as near the leader as there is, but not past it."""
    assert leader.at and figure.at
    way = _in_the_steps(state, figure, led)
    start = way[-1] if way else figure.at
    others = (each for each in on_the_board(state) if not (each is figure or lurks(each, figure)))
    free = board.ground & ~board.area_of_many(each.at for each in others if each.at)
    coming = Reach(board, Place(*start), limits.FREE_MOVE_STEPS, Obstacles(), goal=leader.at)
    traps = Obstacles(known_traps(state, board))
    around = Reach(board, Place(*leader.at), COMPANY_STEPS, traps, slowed=False)
    spots = around.first_in(free & coming.area) or around.first_in(free)
    to = next(board.squares_in(coming.first_in(spots) or spots), figure.at)
    if to != figure.at:
        rest = _way(state, board, figure, start, to)
        walk(table, state, figure, way + ([to] if rest is None else rest), quietly=True)


class Move(FigureCommand, frozen=True, tag="move"):
    """The referee moves a token to any free square; a player walks it there, by the `way` that the
    party knows. With `together`, those of its band who are near it follow, or all go in their
    marching order if they have one."""

    referee_only = False
    referee_fields = ("way", "together")
    to: Square
    way: tuple[Square, ...] = ()
    together: bool = False

    def planned(self, known: State) -> "Move":
        figure = known.find(self.who)
        way = way_to(known, figure, self.to)
        if way is None:
            raise Refusal("no_way", who=figure.name, to=self.to)
        for refusal in move_objections(figure):
            raise refusal
        return replace(self, way=tuple(way))

    def objections(self, state: State) -> Iterator[Refusal]:
        figure = state.find(self.who)
        if figure.presence != "scene":
            raise Refusal("not_in_scene", who=figure.name)
        if not (self.way and state.board):
            check_square(state, self.to, figure, moving=True)
        if is_(figure, "stuck"):
            yield Refusal("in_state", who=figure.name, variant="stuck")
        if is_paced(state, figure):
            yield from turn_objections(state, figure)
            way = self.way or way_to(state, figure, self.to)
            if way is None:
                yield Refusal("way_barred", who=figure.name, to=self.to)
            else:
                yield from pace_objections(state, figure, way)

    def run(self, table: Table, state: State) -> None:
        figure, board = state.find(self.who), state.laid_board()
        company = companions(state, board, figure) if self.together else []
        if company and figure.side == HEROES and any(each.marches for each in (figure, *company)):
            march(table, state, board, [figure, *company], self.to)
            return
        wanted = self.way or way_to(state, figure, self.to) or [self.to]
        led = walk(table, state, figure, wanted, blind=bool(self.way))
        for each in company:
            follow(table, state, board, each, figure, led)
