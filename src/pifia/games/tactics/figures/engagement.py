"""Who holds whom, by size, and who is engaged by it."""

from collections.abc import Sequence
from math import inf
from operator import attrgetter

from pifia.board.geometry import Square
from pifia.board.squares import Area, Board
from pifia.core.game import Fact, FigureName
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.games.tactics.figures.occupancy import Occupancy, Occupant, note_holds, occupancy
from pifia.games.tactics.figures.scores import scores
from pifia.games.tactics.model.sheet import Size
from pifia.games.tactics.model.state import Figure, State

WEIGHTS: dict[Size, int] = {"tiny": 1, "small": 2, "normal": 4, "large": 8, "huge": 16}
_NAME = attrgetter("name")


class HoldsChanged(Fact[State], frozen=True, tag="holds_changed"):
    """`contacts` are the enemies beside the figure, first contact first."""

    audience = Audience.WITNESSES
    silent = True
    rule = "engagement"
    reports_changes = True
    who: FigureName
    contacts: tuple[str, ...]
    holds: tuple[str, ...]

    def apply(self, state: State) -> None:
        figure = state.figures[self.who]
        held = figure.holds + self.holds if figure.holds != self.holds else ()
        figure.contacts, figure.holds = self.contacts, self.holds
        note_holds(state, figure, held)


class Engaged(Fact[State], frozen=True, tag="engaged"):
    audience = Audience.WITNESSES
    rule = "engagement"
    who: FigureName
    by: tuple[FigureName, ...]


def weight(figure: Figure) -> int:
    return WEIGHTS[figure.sheet.size]


def hold_weight(holder: Figure, held: Figure) -> int:
    """What a hold takes of the holder's grip, and counts for: the smaller of their weights."""
    one, other = WEIGHTS[holder.sheet.size], WEIGHTS[held.sheet.size]
    return one if one < other else other


def holders(state: State, figure: Figure) -> list[Figure]:
    found = []
    for name in figure.contacts:
        if figure.name in (enemy := state.figures[name]).holds:
            found.append(enemy)
    return found


def is_engaged(state: State, figure: Figure) -> bool:
    """The holds on it add up to its own weight. With no board, the referee's word is enough."""
    unheld = WEIGHTS[figure.sheet.size]
    for name in figure.contacts:
        if figure.name in (enemy := state.figures[name]).holds:
            # A hold counts for the holder's weight or, from anyone as heavy, for all of its own.
            unheld -= WEIGHTS[enemy.sheet.size]
            if unheld <= 0 or state.scene.board is None:
                return True
    return False


def is_unable_to_hold(state: State, holder: Figure) -> bool:
    if holder.run == "running" or holder.hidden:
        return True
    if holder.effects or holder.sheet.carried_effects:
        return scores(state, holder).helplessness is not None
    return False


def eludes(figure: Figure, holder: Figure) -> bool:
    return figure.hidden or holder.name in figure.turn.slipped


def can_hold(state: State, holder: Figure, held: Figure) -> bool:
    return not (is_unable_to_hold(state, holder) or eludes(held, holder))


def spare_grip(state: State, holder: Figure, holds: Sequence[str]) -> float:
    if state.rulings.engagement == "adjacent":
        return inf
    grip = WEIGHTS[holder.sheet.size]
    for name in holds:
        grip -= hold_weight(holder, state.figures[name])
    return grip


def has_grip_for(state: State, holder: Figure, holds: Sequence[str], held: Figure) -> bool:
    others = [name for name in holds if name != held.name]
    return hold_weight(holder, held) <= spare_grip(state, holder, others)


def refresh(state: State, occupant: Occupant) -> None:
    """Fills in what it is `stale` in. One who can hold nobody has less than no grip."""
    figure = occupant.figure
    occupant.stale = False
    occupant.engaged = is_engaged(state, figure) if figure.contacts else False
    unable = figure.surrendered or is_unable_to_hold(state, figure)
    occupant.grip = -inf if unable else spare_grip(state, figure, figure.holds)


def settle_holds(table: Table, state: State) -> None:
    """Holds last until the two part, and free grip goes to the next enemy in contact."""
    scene: Occupancy = state.occupancy or occupancy(state)
    if scene.settled and not scene.unsettled:
        return
    figures, changes, free = state.figures, [], {}
    for name, contacts in _contacts_around(state, scene).items():
        figure = figures[name]
        holds = _holds(state, figure, contacts) if contacts else ()
        if holds != figure.holds or contacts != figure.contacts:
            changes.append(HoldsChanged(name, contacts, holds))
            for held in holds if table.logs else ():
                if held not in figure.holds and not is_engaged(state, figures[held]):
                    free[figures[held].id, held] = figures[held]
    for change in changes:
        table.record(change)
    for _, figure in sorted(free.items()) if free else ():
        if is_engaged(state, figure):
            table.record(Engaged(figure.name, tuple(map(_NAME, holders(state, figure)))))
    scene.mark_settled()


def _holds(state: State, figure: Figure, contacts: tuple[str, ...]) -> tuple[str, ...]:
    if is_unable_to_hold(state, figure):
        return ()
    holds: tuple[str, ...] = ()
    on_board = state.scene.board is not None
    grip = spare_grip(state, figure, holds) if on_board else inf
    for name in figure.holds + contacts if on_board else figure.holds:
        if grip and name in contacts and name not in holds:
            enemy = state.figures[name]
            if (hold := hold_weight(figure, enemy)) <= grip and not eludes(enemy, figure):
                holds += (name,)
                grip -= hold
    if not on_board and len(holds) < len(figure.holds):
        return _with_freed_grip(state, figure, holds, contacts)
    return holds


def _with_freed_grip(
    state: State, figure: Figure, holds: tuple[str, ...], contacts: tuple[str, ...]
) -> tuple[str, ...]:
    """With no board any hold engages, so only an enemy that it could hold alone is taken."""
    for enemy in [state.figures[name] for name in contacts if name not in holds]:
        fits = weight(figure) >= weight(enemy) and has_grip_for(state, figure, holds, enemy)
        if fits and can_hold(state, figure, enemy):
            holds += (enemy.name,)
    return holds


def take_up_freed_grip(table: Table, state: State, figure: Figure) -> None:
    """With no board, after one that it held has left it."""
    holds = _with_freed_grip(state, figure, figure.holds, figure.contacts)
    if taken := holds[len(figure.holds) :]:
        table.record(HoldsChanged(figure.name, figure.contacts, holds))
        for name in taken:
            by = holders(state, state.figures[name])
            table.record(Engaged(name, tuple(each.name for each in by)))


def _contacts_around(state: State, scene: Occupancy) -> dict[str, tuple[str, ...]]:
    """The contacts of those who are unsettled, and of those who were or are beside them."""
    found: dict[str, tuple[str, ...]] = {}
    for figure in scene.unsettled.values() if scene.settled else _at_the_front(state, scene):
        if (name := figure.name) not in found:
            found[name] = _contacts(state, scene, figure)
        for other in figure.contacts + found[name]:
            if other not in found:
                found[other] = _contacts(state, scene, state.figures[other])
    return found


def _at_the_front(state: State, scene: Occupancy) -> list[Figure]:
    """Whoever has a contact, or touches an enemy."""
    found = [each for each in state.figures.values() if each.contacts]
    enemies: dict[str, Area] = {}
    for occupant in scene.standing.values():
        if (side := occupant.figure.side) not in enemies:
            enemies[side] = 0
            for foe in scene.for_side(state, side)[0]:
                enemies[side] |= foe.covers
        if occupant.extent.beside & enemies[side]:
            found.append(occupant.figure)
    return found


def _contacts(state: State, scene: Occupancy, figure: Figure) -> tuple[str, ...]:
    """Its adjacent enemies: those it had, then the new ones in listed order."""
    occupant, before = scene.standing.get(figure.name), figure.contacts
    if occupant is None or figure.surrendered:
        return ()
    now: tuple[str, ...] = ()
    beside = occupant.extent.beside
    if occupant.covers:
        for foe in (scene.sides.get(figure.side) or scene.for_side(state, figure.side))[0]:
            if foe.covers & beside and not foe.figure.surrendered:
                now += (foe.figure.name,)
    else:
        now = tuple(e.name for e in state.enemies_of(figure) if e.name in before)
    if before and len(now) > 1 and now != before:
        return tuple(dict.fromkeys([*filter(now.__contains__, before), *now]))
    return now


def note_contacts(table: Table, state: State, mover: Figure, path: Sequence[Square]) -> None:
    """After a move, the enemy that the mover has been beside for longest was its first contact."""
    scene: Occupancy = state.occupancy or occupancy(state)
    if scene.settled and mover.name not in scene.unsettled:
        return
    board = state.scene.board
    touching = _contacts(state, scene, mover)
    if len(touching) < 2 or board is None:
        return
    met, side = {}, state.footprint(mover.sheet)
    for name, enemy in scene.standing.items():
        if name in touching:
            around, steps = board.partly_in(enemy.extent.beside, side), 1
            while steps < len(path) and around & board.bit(path[-1 - steps]):
                steps += 1
            met[name] = steps
    kept = [name for name in mover.contacts if met.get(name) == len(path)]
    contacts = tuple(dict.fromkeys([*kept, *sorted(met, key=met.__getitem__, reverse=True)]))
    holds = tuple(filter(kept.__contains__, mover.holds))
    table.record(HoldsChanged(mover.name, contacts, holds))


def engaging_squares(state: State, board: Board, mover: Figure, enemies: list[Occupant]) -> Area:
    """Where the mover would be engaged on arriving. None of the enemies may be `stale`."""
    needed, side = WEIGHTS[mover.sheet.size], state.footprint(mover.sheet)
    held_for: dict[int, Area] = {0: -1}
    engaging, elusive, name = 0, mover.hidden or mover.turn.slipped, mover.name
    for each in enemies:
        enemy = each.figure
        if each.grip == needed and side == 1 and not (elusive or enemy.holds):
            engaging |= each.extent.beside  # the usual case: a free enemy of its own size
        elif each.grip > 0 or name in enemy.holds:
            hold = hold_weight(enemy, mover)
            if each.grip < (0 if name in enemy.holds else hold):
                continue
            if elusive and eludes(mover, enemy):
                continue
            around = each.extent.beside if side == 1 else board.partly_in(each.extent.beside, side)
            if hold == needed:
                engaging |= around
                continue
            for so_far, area in list(held_for.items()):
                if so_far + hold >= needed:
                    engaging |= area & around
                else:
                    held_for[so_far + hold] = held_for.get(so_far + hold, 0) | area & around
    return engaging
