"""One vocabulary for what spells, items, traits, weapons and events do."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from pifia.board.geometry import Square
from pifia.board.squares import Board
from pifia.board.templates import Template
from pifia.core.errors import Refusal
from pifia.core.game import Fact, FigureName
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.games.tactics.figures.checks import passes, roller
from pifia.games.tactics.figures.conditions import EffectBegan, cure
from pifia.games.tactics.figures.occupancy import occupancy
from pifia.games.tactics.figures.placing import get_up
from pifia.games.tactics.figures.position import distance, sees, within_touch
from pifia.games.tactics.figures.scores import scores
from pifia.games.tactics.figures.spell_uses import restore_uses
from pifia.games.tactics.figures.turns import require_in_scene
from pifia.games.tactics.figures.wounds import blow, heal, hurt
from pifia.games.tactics.model.sheet import Attribute, Effect, Gear, Power
from pifia.games.tactics.model.state import Active, Figure, State
from pifia.tabletop.effects.targeting import is_among
from pifia.tabletop.figures.hiding import Revealed


class Origin(Struct, frozen=True):
    """Where effects come from. `duration` is a lasting spell's; `also` is for want of a board.

    `sixes` are the extra dice that its casting gives to damage. An area `at` a square spreads from
    there, and not from its target.
    """

    name: str
    user: Figure
    target: Figure
    duration: int = 0
    also: Sequence[Figure] = ()
    spells: Sequence[str] = ()
    sixes: int = 0
    at: Square | None = None


class Described(Fact[State], frozen=True, tag="described"):
    audience = Audience.WITNESSES
    rule = "effects"
    who: FigureName
    text: str


class Immune(Fact[State], frozen=True, tag="immune"):
    audience = Audience.WITNESSES
    rule = "effects"
    who: FigureName
    condition: str


class DurationRolled(Fact[State], frozen=True, tag="duration_rolled"):
    audience = Audience.WITNESSES
    rule = "effects"
    faces: tuple[int, ...]
    rounds: int


def reach_objections(state: State, user: Figure, target: Figure, reach: int) -> Iterator[Refusal]:
    """In sight and in range; with no range, adjacent."""
    require_in_scene(target)
    if not reach:
        if not within_touch(state, user, target):
            yield Refusal("not_adjacent", who=user.name, target=target.name)
        return
    steps = distance(state, user, target) or 0
    if steps > reach:
        yield Refusal("out_of_reach", target=target.name, distance=steps, range=reach)
    if not sees(state, user, target):
        yield Refusal("no_sight", who=user.name, target=target.name)


def reach_of(power: Power) -> int:
    return 0 if any(effect.whom == "touch" for effect in power.effects) else power.range


def is_aimed(power: Power) -> bool:
    """It makes a difference whom it is used on."""
    whom = {effect.whom for effect in power.active_effects}
    return not whom or bool(whom & {"touch", "target"}) or ("area" in whom and power.range > 0)


def has_area(power: Power) -> bool:
    return any(effect.whom == "area" for effect in power.active_effects)


def _near(state: State, centre: Figure, radius: int) -> list[Figure]:
    """A quick first cut, by squares alone: each button of a blast asks about every figure."""
    if centre.at is None or state.place(centre) is None:
        return []
    (x, y), span = centre.at, radius + 2  # no figure is more than two squares wide
    return [
        each
        for each in state.figures.values()
        if (at := each.at) and -span < at[0] - x < span and -span < at[1] - y < span
        if each.standing
    ]


def blast(board: Board, at: Square, radius: int) -> list[Square]:
    """A diagonal is one step, so a radius makes a square."""
    return Template("square", at, (1, 0), 2 * radius + 1).squares(board)


def _within(state: State, origin: Origin, radius: int) -> Iterator[Figure]:
    if origin.at and state.board:
        area = state.board.area(blast(state.board, origin.at, radius))
        yield from [e.figure for e in occupancy(state).standing.values() if e.covers & area]
        return
    yield origin.target
    yield from origin.also
    for figure in _near(state, origin.target, radius):
        if figure is not origin.target and sees(state, origin.target, figure, radius):
            yield figure


def each_affected(state: State, origin: Origin, effect: Effect) -> Iterator[Figure]:
    if effect.whom != "area":
        yield origin.user if effect.whom == "self" else origin.target
        return
    met = set()
    for each in _within(state, origin, effect.radius):
        if each.name not in met:
            met.add(each.name)
            if is_among(effect.among, state.hostile(origin.user.side, each.side)):
                yield each


def affected(state: State, origin: Origin, effect: Effect) -> list[Figure]:
    return list(each_affected(state, origin, effect))


def works_on(effect: Effect, figure: Figure) -> bool:
    return figure.vitality > 0 or effect.what in ("heal", "remove_condition", "text")


def apply_effects(table: Table, state: State, origin: Origin, effects: Sequence[Effect]) -> int:
    """Returns the damage rolled against the target. A figure resists once for each attribute."""
    if not origin.duration and "lower_die" in [effect.lasts for effect in effects]:
        faces = table.hand(2, 6, "duration", origin.user.name)
        table.record(DurationRolled(faces, min(faces)))
        origin = replace(origin, duration=min(faces))
    resisted: dict[tuple[str, Attribute], bool] = {}
    damage = 0
    for effect in effects:
        for figure in affected(state, origin, effect):
            if not works_on(effect, figure):
                continue
            if figure.hidden and figure is not origin.user:
                table.record(Revealed(figure.name))
            if effect.resisted_by:
                key = figure.name, effect.resisted_by
                if key not in resisted:
                    resisted[key] = resists(table, state, figure, effect.resisted_by)
                if resisted[key]:
                    continue
            rolled = _apply(table, state, origin, effect, figure)
            damage += rolled if figure is origin.target else 0
    return damage


def resists(table: Table, state: State, figure: Figure, attribute: Attribute) -> bool:
    return table.resolve(passes, roller(state, figure, attribute, "checks"), "resist")


def wounding_effects(table: Table, state: State, user: Figure, victim: Figure, gear: Gear) -> None:
    if gear.effects:
        apply_effects(table, state, Origin(gear.name, user, victim), gear.active_effects)


def _apply(table: Table, state: State, origin: Origin, effect: Effect, figure: Figure) -> int:
    match effect.what:
        case "damage":
            dice = blow(state, origin.user, figure, effect.amount, effect.against)
            return hurt(table, dice, extra=0 if effect.whom == "self" else origin.sixes)
        case "heal":
            heal(table, figure, effect.amount)
            get_up(table, state, figure)
        case "restore_uses":
            restore_uses(table, state, figure, origin.spells)
        case "remove_condition" if effect.condition:
            cure(table, figure, effect.condition)
        case "add_condition" if effect.condition in scores(state, figure).immunities:
            table.record(Immune(figure.name, str(effect.condition)))
        case _:
            _begin(table, timed(state, origin, effect), effect, figure)
    return 0


def _begin(table: Table, active: Active, effect: Effect, figure: Figure) -> None:
    match effect.what:
        case "add_condition":
            suffered = replace(active, condition=effect.condition, amount=effect.amount)
            table.record(EffectBegan(figure.name, suffered))
        case "bonus":
            bonus = replace(active, to=effect.to, amount=effect.amount)
            table.record(EffectBegan(figure.name, bonus))
        case "text" if active.lasts == "removed":
            table.record(Described(figure.name, effect.text))
        case "text":
            table.record(EffectBegan(figure.name, replace(active, text=effect.text)))


def timed(state: State, origin: Origin, effect: Effect) -> Active:
    """How long it stays. A condition given at once stays until removed; a bonus, for a round."""
    lasts = effect.lasts or ("lower_die" if origin.duration else "instant")
    if lasts == "fight" or lasts == "rest":
        return Active(origin.name, lasts=lasts)
    if lasts in ("instant", "carried") and effect.what != "bonus":
        return Active(origin.name)
    rounds = {"lower_die": origin.duration, "rounds": effect.rounds}.get(lasts, 1)
    return for_rounds(state, origin.name, rounds, origin.user)


def for_rounds(state: State, source: str, rounds: int, user: Figure) -> Active:
    """Counting this round, so it ends as the side now acting starts a later turn."""
    acting = state.fight and state.fight.side
    return Active(
        source, lasts="rounds", rounds=rounds, side=acting or user.side, waiting=not acting
    )
