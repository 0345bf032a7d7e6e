"""Who holds whom, by size, and who is engaged by it."""

from collections.abc import Iterable, Sequence

from pifia.board import geometry, sight
from pifia.board.geometry import Place, Square
from pifia.board.squares import Area, Board
from pifia.core.game import Fact
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.tactics.conditions import helplessness
from pifia.tactics.position import covered
from pifia.tactics.sheet import Size
from pifia.tactics.state import Figure, State

WEIGHTS: dict[Size, int] = {"tiny": 1, "small": 2, "normal": 4, "large": 8, "huge": 16}


class HoldsChanged(Fact[State], frozen=True, tag="holds_changed"):
    """`contacts` are the enemies beside the figure, first contact first."""

    audience = Audience.WITNESSES
    rule = "engagement"
    who: str
    contacts: tuple[str, ...]
    holds: tuple[str, ...]

    def apply(self, state: State) -> None:
        figure = state.figures[self.who]
        figure.contacts, figure.holds = self.contacts, self.holds

    def variant(self) -> str:
        return "silent"


class Engaged(Fact[State], frozen=True, tag="engaged"):
    audience = Audience.WITNESSES
    rule = "engagement"
    who: str
    by: tuple[str, ...]


def weight(figure: Figure) -> int:
    return WEIGHTS[figure.sheet.size]


def hold_weight(holder: Figure, held: Figure) -> int:
    """What a hold takes of the holder's grip, and counts for."""
    return min(weight(holder), weight(held))


def holders(state: State, figure: Figure) -> list[Figure]:
    touching = (state.figures[name] for name in figure.contacts)
    return [enemy for enemy in touching if figure.name in enemy.holds]


def is_engaged(state: State, figure: Figure) -> bool:
    """The holds on it add up to its own weight. With no board, the referee's word is enough."""
    if not figure.contacts:
        return False
    held = sum(hold_weight(holder, figure) for holder in holders(state, figure))
    return held >= (weight(figure) if state.board else 1)


def can_hold(state: State, holder: Figure, held: Figure) -> bool:
    unable = holder.run == "running" or holder.hidden or helplessness(state, holder)
    return not (unable or held.hidden or holder.name in held.turn.slipped)


def has_grip_for(state: State, holder: Figure, holds: Iterable[str], held: Figure) -> bool:
    if state.rulings.engagement == "adjacent" or state.board is None:
        return True
    used = sum(hold_weight(holder, state.figures[name]) for name in holds if name != held.name)
    return used + hold_weight(holder, held) <= weight(holder)


def settle_holds(table: Table, state: State) -> None:
    """Holds last until the two part, and free grip goes to the next enemy in contact."""
    changes = []
    for figure, contacts in _contacts(state):
        holds: list[str] = []
        candidates = (*figure.holds, *contacts) if state.board else figure.holds
        for name in dict.fromkeys(each for each in candidates if each in contacts):
            enemy = state.figures[name]
            if can_hold(state, figure, enemy) and has_grip_for(state, figure, holds, enemy):
                holds.append(name)
        if (contacts, tuple(holds)) != (figure.contacts, figure.holds):
            changes.append(HoldsChanged(figure.name, contacts, tuple(holds)))
    if not changes:
        return
    free = [figure for figure in state.standing() if not is_engaged(state, figure)]
    for change in changes:
        table.record(change)
    for figure in free:
        if is_engaged(state, figure):
            table.record(Engaged(figure.name, tuple(each.name for each in holders(state, figure))))


def _contacts(state: State) -> list[tuple[Figure, tuple[str, ...]]]:
    """Each figure's adjacent enemies: those it had, then the new ones in listed order."""
    fighting = [(each, covered(state, each)) for each in state.figures.values() if each.fighting]
    foes: dict[str, list[tuple[Figure, Area]]] = {}
    found = []
    for figure in state.figures.values():
        now: list[str] = []
        if figure.fighting:
            if figure.side not in foes:
                foes[figure.side] = [f for f in fighting if state.hostile(figure.side, f[0].side)]
            if state.board and (place := state.place(figure)):
                around = sight.beside(state.board, place)
                now = [enemy.name for enemy, area in foes[figure.side] if area & around]
            else:
                now = [
                    enemy.name for enemy, _ in foes[figure.side] if enemy.name in figure.contacts
                ]
        if now or figure.contacts:
            kept = [name for name in figure.contacts if name in now]
            found.append((figure, tuple(dict.fromkeys([*kept, *now]))))
    return found


def note_contacts(table: Table, state: State, mover: Figure, path: Sequence[Square]) -> None:
    """After a move, the enemy that the mover has been beside for longest was its first contact."""
    side = state.footprint(mover.sheet)

    def steps_beside(enemy: Figure) -> int:
        place, steps = state.place(enemy), 0
        while place and steps < len(path):
            if geometry.distance(Place(*path[-1 - steps], side), place) > 1:
                break
            steps += 1
        return steps

    met = {enemy.name: steps for enemy in state.enemies_of(mover) if (steps := steps_beside(enemy))}
    if len(met) > 1:
        kept = [name for name in mover.contacts if met.get(name) == len(path)]
        contacts = tuple(dict.fromkeys([*kept, *sorted(met, key=lambda name: -met[name])]))
        holds = tuple(name for name in mover.holds if name in kept)
        table.record(HoldsChanged(mover.name, contacts, holds))


def engaging_squares(state: State, board: Board, mover: Figure) -> Area:
    """Where the mover would be engaged on arriving."""
    needed, side = weight(mover), state.footprint(mover.sheet)
    held_for: dict[int, Area] = {0: -1}
    for enemy in state.enemies_of(mover):
        place = state.place(enemy)
        if (
            place
            and can_hold(state, enemy, mover)
            and has_grip_for(state, enemy, enemy.holds, mover)
        ):
            around = board.partly_in(sight.beside(board, place), side)
            for so_far, area in list(held_for.items()):
                total = min(needed, so_far + hold_weight(enemy, mover))
                held_for[total] = held_for.get(total, 0) | (area & around)
    return held_for.get(needed, 0)


FACTS = (HoldsChanged, Engaged)
