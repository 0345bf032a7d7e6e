"""A cleric turns the undead."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from msgspec.structs import replace

from pifia.core.buttons import Aspect, ButtonSpec, Icon, Results, Wording
from pifia.core.errors import Refusal
from pifia.core.forms import Form
from pifia.core.game import Fact, FigureName, Participant
from pifia.core.table import Table
from pifia.core.terms import Audience, Term, Throw
from pifia.games.oldschool.characters.checks import throw
from pifia.games.oldschool.characters.lists import characters, in_scene
from pifia.games.oldschool.characters.turns import (
    FigureCommand,
    Several,
    StatusChanged,
    action_objections,
    take_action,
)
from pifia.games.oldschool.dungeon.doors import can_see
from pifia.games.oldschool.model.classes import is_a, level_of
from pifia.games.oldschool.model.rulings import Rulings
from pifia.games.oldschool.model.sheet import Modifier, Monster
from pifia.games.oldschool.model.state import Figure, State

LAST_COLUMN = 14
LAST_NUMBERED_ROW = 9
SPECIAL_ROW = 10

# A number to reach on 2d6, T to turn, D to destroy, or None for a blank.
Cell = int | Literal["T", "D"] | None


class Undead(NamedTuple):
    name: str
    hit_dice: int
    challenge_level: int | None = None
    special: bool = False


class Turning(NamedTuple):
    """Names, in the order in which they were affected."""

    fleeing: tuple[str, ...] = ()
    dust: tuple[str, ...] = ()

    @property
    def turned(self) -> int:
        return len(self.fleeing)

    @property
    def destroyed(self) -> int:
        return len(self.dust)

    @property
    def affected(self) -> int:
        return self.turned + self.destroyed


class TurningRolled(Fact[State], frozen=True, tag="turning_rolled"):
    """`pool` is the second roll, which there is only if some of them can be affected."""

    audience = Audience.WITNESSES
    rule = "turning"
    who: FigureName
    throw: Throw
    pool: Throw | None
    turned: int
    destroyed: int

    def variant(self) -> str:
        if not (self.turned or self.destroyed):
            return "short" if self.pool else "failed"
        return "turned" if not self.destroyed else "" if self.turned else "destroyed"


class TurningMissed(Fact[State], frozen=True, tag="turning_missed"):
    """The least that would have done. It gives their hit dice away, so the players are not told."""

    audience = Audience.REFEREE
    rule = "turning"
    who: FigureName
    needed: int | None

    def variant(self) -> str:
        return "blank" if self.needed is None else ""


def row(undead: Undead, rulings: Rulings) -> int:
    if undead.special:
        return SPECIAL_ROW
    level = undead.challenge_level if rulings.turning_row == "challenge_level" else None
    return min(max(1, undead.hit_dice if level is None else level), LAST_NUMBERED_ROW)


def cell(level: int, row: int) -> Cell:
    """Every row of the printed table is the one above it, moved one column to the right."""
    lead = min(level, LAST_COLUMN) - row
    if lead < -2:
        return None
    if lead <= 2:
        return 7 - 2 * lead
    return "T" if lead <= 4 else "D"


def turn_undead(
    table: Table,
    rulings: Rulings,
    who: str,
    level: int,
    terms: tuple[Term, ...],
    undead: Sequence[Undead],
) -> Turning:
    thrown = throw(table, "turning", who, terms)
    cells = {each: cell(level, row(each, rulings)) for each in undead}
    affected = [
        each
        for each, needed in cells.items()
        if isinstance(needed, str) or (needed is not None and thrown.total >= needed)
    ]
    if not affected:
        table.record(TurningRolled(who, thrown, None, 0, 0))
        numbers = [needed for needed in cells.values() if isinstance(needed, int)]
        table.record(TurningMissed(who, min(numbers, default=None)))
        return Turning()
    pool = table.total(2, 6, "turning_pool", who)
    affected.sort(key=lambda each: (max(1, each.hit_dice), row(each, rulings)))
    reached = _spend(pool.value, affected, rulings)
    result = Turning(
        fleeing=tuple(each.name for each in reached if cells[each] != "D"),
        dust=tuple(each.name for each in reached if cells[each] == "D"),
    )
    second = Throw(pool.faces, (), pool.value)
    table.record(TurningRolled(who, thrown, second, result.turned, result.destroyed))
    return result


def _spend(points: int, weakest_first: list[Undead], rulings: Rulings) -> list[Undead]:
    reached: list[Undead] = []
    for each in weakest_first:
        cost = max(1, each.hit_dice)
        fits = points > 0 if rulings.turning_pool == "overdraw" else cost <= points
        if not (fits or (rulings.turning_pool == "at_least_one" and not reached)):
            break
        reached.append(each)
        points -= cost
    return reached


def as_undead(figure: Figure) -> Undead | None:
    sheet = figure.sheet
    if isinstance(sheet, Monster) and sheet.undead and figure.fighting:
        return Undead(figure.name, sheet.hit_dice, sheet.challenge_level, sheet.special)
    return None


class TurnUndead(FigureCommand, frozen=True, tag="turn_undead"):
    """With no `targets`, every undead enemy that the cleric can see."""

    referee_only = False
    button_icon = Icon("holy-symbol")
    results = Results(
        ("turned", "destroyed"),
        (Aspect("some_turned", lambda r: r.affected), Aspect("some_destroyed", lambda r: r.dust)),
        Aspect("affected", always=True),
    )
    form_order = 40
    targets: Participant[Several] = ()
    modifier: Modifier = 0

    @classmethod
    def form(cls, state: State, words: Wording, form: Form) -> None:
        clerics, undead = characters(state, "cleric"), [e for e in in_scene(state) if as_undead(e)]
        if not clerics:
            form.note(words("form.turn_undead.no_cleric"))
            return
        if not undead:
            form.note(words("form.turn_undead.no_undead"))
            return
        form.figures("targets", undead, undead)
        form.stepper("modifier")
        for each in clerics:
            form.button(each.name, who=each.name)

    @classmethod
    def buttons(cls, state: State, words: Wording, figure: Figure) -> Iterator[ButtonSpec]:
        if is_a(figure.sheet, "cleric") and any(map(as_undead, state.figures.values())):
            yield ButtonSpec(cls(figure.name), order=10)

    def involved(self, state: State) -> list[str]:
        return [*self.figures(), *(each.name for each in self.undead(state))]

    def planned(self, known: State) -> "TurnUndead":
        """A player faces the dead that the party can see."""
        return replace(self, targets=tuple(each.name for each in self.undead(known)))

    def undead(self, state: State) -> list[Undead]:
        cleric = state.find(self.who)
        seen = (each for each in state.foes(cleric) if can_see(state, cleric, each))
        facing = state.each(self.targets) or seen
        return [undead for figure in facing if (undead := as_undead(figure))]

    def objections(self, state: State) -> Iterator[Refusal]:
        cleric = state.find(self.who)
        if not self.undead(state):
            raise Refusal("no_undead")
        if cleric.character.class_ != "cleric":
            yield Refusal("class_needed", who=cleric.name, classes=["cleric"])
        yield from action_objections(state, cleric)

    def attempt(self, table: Table, state: State) -> Turning:
        cleric = state.find(self.who)
        silver = any(i.silver_symbol and i.count and not i.stowed for i in cleric.sheet.items)
        terms = (
            Term("silver_symbol", state.defaults.silver_symbol_bonus * silver),
            Term("modifier", self.modifier),
        )
        level = level_of(cleric.sheet)
        return turn_undead(table, state.rulings, cleric.name, level, terms, self.undead(state))

    def run(self, table: Table, state: State) -> None:
        take_action(table, state, state.find(self.who))
        result = self.attempt(table, state)
        for name in result.fleeing:
            table.record(StatusChanged(name, "turned"))
        for name in result.dust:
            table.record(StatusChanged(name, "dead"))
