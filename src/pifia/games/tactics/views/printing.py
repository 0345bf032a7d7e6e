"""The tactics game on paper: a sheet, the rebellion, and the referee's screen."""

from msgspec.structs import replace

from pifia.core.text import with_count
from pifia.games.tactics.figures.checks import TARGET
from pifia.games.tactics.figures.engagement import WEIGHTS
from pifia.games.tactics.figures.scores import OPEN_DEFENCE, WEAKNESS
from pifia.games.tactics.model.library import Trap
from pifia.games.tactics.model.pillars import PILLARS
from pifia.games.tactics.model.rebellion import Quest, dated
from pifia.games.tactics.model.sheet import ATTRIBUTES, Gear, Sheet
from pifia.games.tactics.model.state import Figure, State
from pifia.games.tactics.views.cards import card
from pifia.games.tactics.views.rebellion import overview
from pifia.games.tactics.wording import effect_text, gear_text, pillars_text
from pifia.i18n.words import Words, signed
from pifia.views.import_export.imports import label
from pifia.views.import_export.layout import PrintBlock, PrintBox, PrintPage, pool, present
from pifia.views.import_export.settings import numbers, topic
from pifia.views.queries import FigureQuery

RECENT_WEEKS = 8

_POOLS = ("vitality", "mana", "fortune")


def sheet(state: State, words: Words, figure: Figure) -> PrintPage:
    """A player will hold it, so an unidentified item keeps its secret."""
    own = replace(figure.sheet, items=tuple(item.disguised() for item in figure.sheet.items))
    state = state.copy()
    state.figures[figure.name] = replace(figure, sheet=own)
    told = card(state, words, FigureQuery(figure.name))

    def line(gear: Gear, text: str, count: int = 1) -> list[str]:
        name = with_count(gear.name, count)
        return [name, " · ".join(filter(None, (text, gear.description)))]

    def box(key: str, value: object) -> PrintBox:
        return PrintBox(label(words, key), str(value))

    pools = [pool(label(words, k), getattr(figure, k), getattr(own, k)) for k in _POOLS]
    guard = [box("worn_armour", own.worn_armour), box("total_armour", own.armour + own.worn_armour)]
    guard += [box("shield", f"{own.shield}+" if own.shield else "—"), box("gold", own.gold)]
    spells = [
        [*line(spell, uses.text), "○" * uses.left + "●" * (uses.uses - uses.left), str(uses.cost)]
        for spell, uses in zip(own.spells, told.spells, strict=True)
    ]
    spell_head = ["", "", words("paper.uses"), words("term.mana")]
    items = [line(item, text, item.count) for item, text in zip(own.items, told.items, strict=True)]
    blocks = present(
        PrintBlock("", [box(key, getattr(own, key)) for key in ATTRIBUTES], wide=True),
        PrintBlock("", pools + guard, wide=True),
        PrintBlock(words("paper.weapons"), rows=[*map(line, own.weapons, told.weapons)], blank=2),
        PrintBlock(words("paper.spells"), head=spell_head, rows=spells),
        PrintBlock(words("paper.traits"), rows=[*map(line, own.traits, told.traits)]),
        PrintBlock(words("paper.conditions"), text=told.effects, blank=2),
        PrintBlock(words("paper.notes"), text=own.notes.splitlines(), blank=5),
        PrintBlock(words("paper.items"), rows=items, blank=max(3, 12 - len(items))),
    )
    about = (own.race, own.calling, words.name("size", own.size), state.title)
    return PrintPage(figure.name, " · ".join(filter(None, about)), blocks)


def creature(state: State, words: Words, own: Sheet) -> list[str]:
    keys = [*ATTRIBUTES, *(each for each in (*_POOLS, "worn_armour") if getattr(own, each))]
    numbers = [f"{label(words, key)} {getattr(own, key)}" for key in keys]
    numbers += [f"{label(words, 'shield')} {own.shield}+"] * bool(own.shield)
    gear: list[Gear] = [*own.weapons, *own.spells, *own.traits, *own.items]
    told = ((each.name, (gear_text(words, each), each.description)) for each in gear)
    return [
        " · ".join([words.name("size", own.size), *numbers]),
        *(f"{name}: {' · '.join(filter(None, texts))}".removesuffix(": ") for name, texts in told),
        *own.notes.splitlines(),
    ]


def rebellion(state: State, words: Words) -> PrintPage:
    base = overview(state, words)
    names = [words.name("term", pillar) for pillar in PILLARS]
    notes = [words("paper.cap", cap=base.cap), "", "", ""]
    gauges = [
        PrintBox(name, str(level), note, base.highest, level)
        for name, level, note in zip(names, base.pillars, notes, strict=True)
    ]
    orders = [
        [
            words.name("order", each.order),
            f"2d6 {signed(each.bonus)} {words.name('term', each.leans_on)}",
            *(_with_chance(words, band.odds.label, band.odds.chance) for band in each.bands),
        ]
        for each in base.orders
    ]
    bands = [words("paper.order"), words("paper.roll"), *(b.totals for b in base.orders[0].bands)]
    weeks = [
        [str(week), _cause(words, each.cause, each.name), *map(str, each.pillars)]
        for week, each in dated(base.annals)[-RECENT_WEEKS:]
    ]
    company = [
        [words("paper.heroes"), ", ".join(base.heroes)],
        [words("paper.soldiers"), ", ".join(base.soldiers)],
        [words("paper.levies"), str(base.levies.count)],
    ]
    if goal := state.goal:
        wanted = words("paper.by_week", goal=pillars_text(words, goal.pillars), week=goal.deadline)
        company.append([words("paper.goal"), wanted])
    head = [words("paper.week"), "", *names]
    blocks = present(
        PrintBlock("", gauges, wide=True),
        PrintBlock(words("paper.orders"), head=bands, rows=orders, wide=True),
        PrintBlock(words("paper.annals"), head=head, rows=weeks, blank=6, wide=True),
        PrintBlock(words("paper.company"), rows=company),
        PrintBlock(words("paper.quests"), rows=[_quest(words, q) for q in state.quests], blank=3),
    )
    subtitle = f"{state.title} · {words('paper.week')} {base.levies.week}"
    return PrintPage(words("paper.rebellion"), subtitle, blocks)


def _with_chance(words: Words, outcome: str, chance: float) -> str:
    return words("paper.chance", outcome=outcome, percent=round(100 * chance)) if chance else "—"


def _cause(words: Words, cause: str, name: str) -> str:
    return words.name("order", name) if cause == "order" else name or words("paper.set")


def _quest(words: Words, quest: Quest) -> list[str]:
    ended = words("paper.ended", week=quest.ended) if quest.ended is not None else ""
    return [quest.name, ended or words("paper.under_way")]


def screen(state: State, words: Words) -> list[PrintBlock]:
    rulings, ours = state.rulings, state.defaults
    shots = [key for key in ours.__struct_fields__ if key.startswith("shot_")]
    weights = [f"{words.name('size', size)} {weight}" for size, weight in WEIGHTS.items()]
    shooting = topic(words, "shooting", rulings, "shoot_while_engaged", target=TARGET)
    ailing = "stacking conditions_lower_armour mortally_wounded"
    return [
        topic(words, "checks", rulings, target=TARGET),
        topic(words, "turn", rulings, "initiative", ours=ours),
        topic(words, "melee", rulings, "shield", ours=ours),
        topic(words, "damage", rulings, "six_always_wounds", ours=ours),
        topic(words, "fortune", rulings),
        topic(words, "engagement", rulings, "engagement disengage", weights=weights),
        replace(shooting, rows=numbers(words, ours, *shots, spell=signed)),
        topic(
            words, "magic", rulings, "failed_spells_cost effect_sixes mana_potion", target=TARGET
        ),
        topic(words, "conditions", rulings, ailing, weakness=WEAKNESS, open=OPEN_DEFENCE),
        topic(words, "rebellion", rulings, "military_cap pillar_criticals"),
    ]


def trap(words: Words, armed: Trap) -> str:
    return "; ".join(effect_text(words, each) for each in armed.effects)
