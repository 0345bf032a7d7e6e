"""Who stands where in the scene, kept up to date as facts apply.

A fact that `reports_changes` calls `note_move`, `note_change` or `note_holds` for each figure whose
square, sheet, effects or holds it changes. After any other fact, all of this is worked out again.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec import Struct

from pifia.board import sight
from pifia.board.geometry import Place
from pifia.board.squares import COVER, Area
from pifia.games.tactics.model.state import Figure, State

_EXTENTS_KEPT = 2_048


class Extent(Struct, frozen=True):
    """A place, with the squares that it covers and those that it touches and can see."""

    place: Place
    covers: Area
    beside: Area
    in_pit: bool = False
    in_cover: bool = False


_OFF_THE_BOARD = Extent(Place(0, 0), 0, 0)


class Occupant(Struct, eq=False):
    """One who stands in the scene. With no square to stand on, it covers nothing.

    The rules of engagement fill in `engaged` and `grip` when they need them and find them `stale`.
    """

    figure: Figure
    covers: Area
    extent: Extent
    stale: bool = True
    engaged: bool = False
    grip: float = 0


class Occupancy:
    """`changed` lists figures as they move or change, for whoever keeps more about them.

    `unsettled` are those whose holds may have changed since all were `settled`.
    """

    __slots__ = ("ambush", "changed", "fighting", "settled", "sides", "standing", "unsettled")

    def __init__(self, state: State) -> None:
        self.standing: dict[str, Occupant] = {}
        self.ambush = False  # someone may be hidden
        for name, figure in state.figures.items():
            if figure.vitality > 0 and figure.presence == "scene":
                here = extent(state, figure) or _OFF_THE_BOARD
                self.standing[name] = Occupant(figure, here.covers, here)
                self.ambush |= figure.hidden
        self.sides: dict[str, tuple[list[Occupant], list[Occupant]]] = {}
        self.fighting: dict[bool, set[str]] = {}
        self.changed: list[Figure] = []
        self.unsettled: dict[str, Figure] = {}
        self.settled = False

    def mark_settled(self) -> None:
        self.settled, self.unsettled = True, {}

    def for_side(self, state: State, side: str) -> tuple[list[Occupant], list[Occupant]]:
        """Those who are hostile to a side, and all the rest, in listed order."""
        if (found := self.sides.get(side)) is None:
            found = self.sides[side] = [], []
            groups = {side: found[1]}
            for each in self.standing.values():
                if (other := each.figure.side) not in groups:
                    groups[other] = found[not state.hostile(side, other)]
                groups[other].append(each)
        return found


def occupancy(state: State) -> Occupancy:
    found: Occupancy | None = state.occupancy
    if found is None:
        found = Occupancy(state)
        if state.keeps_occupancy:
            state.occupancy = found
    return found


@contextmanager
def keeping_occupancy(state: State) -> Iterator[None]:
    """Within it, nothing but facts recorded at a table may change the state."""
    before, state.keeps_occupancy = state.keeps_occupancy, True
    try:
        yield
    finally:
        if not before:
            state.keeps_occupancy, state.occupancy = False, None


def note_change(state: State, figure: Figure) -> None:
    """It has fallen or got up, or what it can do has changed."""
    kept: Occupancy | None = state.occupancy
    if kept is None:
        return
    occupant = kept.standing.get(figure.name)
    if occupant is None:
        if figure.standing:
            state.outdate()
        elif figure.presence == "scene":
            kept.changed.append(figure)
        else:
            kept.fighting = {}
        return
    if figure.vitality > 0:
        occupant.stale = True
    else:
        del kept.standing[figure.name]
        for foes, others in kept.sides.values():
            (foes if occupant in foes else others).remove(occupant)
        if not _fights_on(kept, figure.side):
            kept.fighting = {}
    kept.changed.append(figure)
    if figure.contacts:
        kept.unsettled[figure.name] = figure


def _fights_on(kept: Occupancy, side: str) -> bool:
    for each in kept.standing.values():
        if each.figure.side == side and each.figure.in_fight and not each.figure.hidden:
            return True
    return False


def note_move(state: State, figure: Figure) -> None:
    kept: Occupancy | None = state.occupancy
    if kept is None or (occupant := kept.standing.get(figure.name)) is None:
        state.outdate()
        return
    here = occupant.extent = extent(state, figure) or _OFF_THE_BOARD
    occupant.covers, beside, in_contact = here.covers, here.beside, bool(figure.contacts)
    kept.changed.append(figure)
    for foe in (kept.sides.get(figure.side) or kept.for_side(state, figure.side))[0]:
        if foe.covers & beside:
            in_contact = True
            break
    if in_contact:
        kept.unsettled[figure.name] = figure


def note_holds(state: State, figure: Figure, held: tuple[str, ...] = ()) -> None:
    """Whom it can hold, or be held by, has changed. `held` are those that it held or now holds."""
    kept: Occupancy | None = state.occupancy
    if kept is not None:
        name, standing = figure.name, kept.standing
        if figure.contacts:
            kept.unsettled[name] = figure
        if name in standing:
            standing[name].stale = True
        for name in held:
            if name in standing:
                standing[name].stale = True


def fighting_sides(state: State, hidden: bool = True) -> set[str]:
    """`State.fighting_sides`, kept until someone falls."""
    kept: Occupancy | None = state.occupancy
    if kept is None:
        return state.fighting_sides(hidden=hidden)
    if hidden not in kept.fighting:
        kept.fighting[hidden] = state.fighting_sides(hidden=hidden)
    return kept.fighting[hidden]


def extent(state: State, figure: Figure) -> Extent | None:
    """Where it is, with the squares under and around it. A board works each one out once."""
    board, at = state.scene.board, figure.at
    if board is None or at is None or figure.presence != "scene":
        return None
    key = at, figure.sheet.side or state.defaults.huge_footprint
    try:
        found: Extent = board.extents[key]
    except KeyError:
        if len(board.extents) >= _EXTENTS_KEPT:
            board.extents.clear()
            board.neighbourhoods.clear()
        place = Place(*at, key[1])
        covers, beside = board.area(place.squares()), sight.beside(board, place)
        in_pit, in_cover = covers & board.pits == covers, board.lies_on(place, COVER)
        found = board.extents[key] = Extent(place, covers, beside, in_pit, in_cover)
    return found


def occupant(state: State, place: Place, besides: Figure | None = None) -> Figure | None:
    board = state.scene.board
    if board is None:
        return None
    wanted = board.bit(place[:2]) if place[2] == 1 else board.area(place.squares())
    for each in (state.occupancy or occupancy(state)).standing.values():
        if each.covers & wanted and each.figure is not besides:
            return each.figure
    return None
