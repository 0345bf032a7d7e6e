"""The numbers and tables of the tactics manual."""

from collections.abc import Iterator
from fractions import Fraction

from pifia.core import exact
from pifia.games.tactics.combat import disengaging, targets, weapons
from pifia.games.tactics.figures import checks, engagement, fortune, scores, spell_uses
from pifia.games.tactics.game import TACTICS
from pifia.games.tactics.magic import casting
from pifia.games.tactics.manual import diagrams
from pifia.games.tactics.model import pillars
from pifia.games.tactics.model.rebellion import Levies
from pifia.games.tactics.model.sheet import CONDITIONS, Gear, Spell
from pifia.games.tactics.model.state import Active, Figure, State
from pifia.games.tactics.rebellion import orders
from pifia.games.tactics.views.library import ORDINARY, Library, library
from pifia.games.tactics.wording import gear_text, pillars_text
from pifia.i18n.words import Words, signed
from pifia.views.manual.assembly import Rulebook, Tables
from pifia.views.manual.pages import NOTHING, ManualTable, SettingControl
from pifia.views.manual.settings import common_controls, control


def numbers(state: State, words: Words) -> dict[str, object]:
    normal, epic = Spell(name="normal"), Spell(name="epic", epic=True)
    return {
        "ours": state.defaults,
        "target": checks.TARGET,
        "saves_on": fortune.SAVES_ON,
        "flank": targets.FLANK,
        "winded": disengaging.WINDED,
        "hasty_draw": weapons.HASTY_DRAW,
        "weakness": scores.WEAKNESS,
        "backlash": casting.BACKLASH_DICE,
        "uses": spell_uses.full_uses(normal),
        "epic_uses": spell_uses.full_uses(epic),
        "mana": spell_uses.mana_cost(normal),
        "epic_mana": spell_uses.mana_cost(epic),
        "lowest": pillars.LOWEST,
        "highest": pillars.HIGHEST,
        "start": pillars_text(words, pillars.START),
        "levies": Levies().count,
    }


def controls(state: State, words: Words) -> Iterator[SettingControl]:
    yield from common_controls(words, state, state.rulings, state.defaults)
    yield control(words, state.levies, "orders_per_week", "rebellion")


def _someone(state: State, words: Words, **sheet: object) -> Figure:
    staged = diagrams.stage(state, words, None, {"A": {"name": "A", **ORDINARY, **sheet}})
    return staged.figures["A"]


def _chances(state: State, words: Words) -> Iterator[ManualTable]:
    def passes(value: int) -> Fraction:
        roller = checks.roller(state, _someone(state, words, aim=value), "aim", "checks")
        return exact.chances(checks.passes, roller, "check")[True]

    values = range(8)
    percentages = [words("manual.percent", value=round(100 * passes(each))) for each in values]
    yield ManualTable([[words("odds.success"), *percentages]], [str(each) for each in values])


def _conditions(state: State, words: Words) -> Iterator[ManualTable]:
    figure, rows = _someone(state, words), []
    for condition in CONDITIONS:
        figure.effects = (Active(condition=condition),)
        its = scores.scores(state, figure)
        totals = (sum(t.value for t in each) for each in (its.weaknesses, its.defence_penalties))
        acts = "manual.no" if its.helplessness else "manual.yes"
        cells = [signed(total) if total else NOTHING for total in totals]
        rows.append([words.name("term", condition), *cells, words(acts)])
    yield ManualTable(rows)


def _sizes(state: State, words: Words) -> Iterator[ManualTable]:
    """For each size: its weight, its squares, and how many of each size it takes to engage it."""
    figures = [_someone(state, words, size=size) for size in engagement.WEIGHTS]
    names = [words.name("size", each.sheet.size) for each in figures]
    rows = [
        [
            f"{name} ({engagement.weight(held)})",
            *(str(engagement.weight(held) // engagement.hold_weight(by, held)) for by in figures),
        ]
        for name, held in zip(names, figures, strict=True)
    ]
    yield ManualTable(rows, names)


def _muster(state: State, words: Words) -> Iterator[ManualTable]:
    levels = [str(level) for level, _ in enumerate(state.muster)]
    yield ManualTable([[words("field.fighters"), *map(str, state.muster)]], levels)


def _orders(state: State, words: Words) -> Iterator[ManualTable]:
    def outcome(order: orders.Order, band: orders.Band) -> str:
        changes = zip(pillars.PILLARS, orders.changes_from(order, band), strict=True)
        told = [f"{signed(by)} {words.name('term', pillar)}" for pillar, by in changes if by]
        return ", ".join(told) or NOTHING

    top, *others = least = list(orders.LEAST_TOTAL.values())
    between = [f"{low}–{high - 1}" for low, high in zip(others, least, strict=False)]
    rows = [
        [
            words.name("order", order),
            words.name("term", task.leans_on),
            *(outcome(order, band) for band in orders.BANDS),
        ]
        for order, task in orders.ORDERS.items()
    ]
    yield ManualTable(rows, [f"{top}+", *between, f"≤ {least[-1] - 1}"])


def _library(state: State, words: Words) -> Library:
    return library(state, words)


def _described(words: Words, gear: Gear) -> list[str]:
    return [gear.name, " · ".join(filter(None, (gear_text(words, gear), gear.description)))]


def _weapons(state: State, words: Words) -> Iterator[ManualTable]:
    rows = []
    for weapon in _library(state, words).weapons:
        breaks_on = state.defaults.breaks_on if weapon.breaks_on is None else weapon.breaks_on
        faces = "1" if breaks_on == 1 else f"1–{breaks_on}"
        rows.append(
            [*_described(words, weapon), faces if breaks_on and not weapon.natural else NOTHING]
        )
    yield ManualTable(rows)


def _armours(state: State, words: Words) -> Iterator[ManualTable]:
    yield ManualTable([[each.name, signed(each.value)] for each in _library(state, words).armours])


def _shields(state: State, words: Words) -> Iterator[ManualTable]:
    yield ManualTable([[each.name, f"{each.value}+"] for each in _library(state, words).shields])


def _shelf(kind: str) -> Tables[State]:
    return lambda state, words: [
        ManualTable([_described(words, each) for each in getattr(_library(state, words), kind)])
    ]


def _heritages(state: State, words: Words) -> Iterator[ManualTable]:
    own = (*state.homebrew.races, *state.homebrew.classes)
    yield ManualTable(
        [[each.name, words.listed([trait.name for trait in each.traits])] for each in own]
    )


RULEBOOK = Rulebook(
    game=TACTICS,
    numbers=numbers,
    controls=controls,
    tables={
        "chances": _chances,
        "conditions": _conditions,
        "sizes": _sizes,
        "orders": _orders,
        "muster": _muster,
        "weapons": _weapons,
        "armours": _armours,
        "shields": _shields,
        "heritages": _heritages,
        **{kind: _shelf(kind) for kind in ("spells", "items", "traits")},
    },
    stage=diagrams.stage,
    diagrams=diagrams.DIAGRAMS,
)
