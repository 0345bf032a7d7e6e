"""The old-school manual's tables. Each is a rule, asked for every row."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import Any, TypeVar

from msgspec.structs import replace

from pifia.core.scripted import ScriptedTable
from pifia.core.terms import Term
from pifia.games.oldschool import content
from pifia.games.oldschool.characters.shop import is_for_sale
from pifia.games.oldschool.checks import skills
from pifia.games.oldschool.combat import morale, turning
from pifia.games.oldschool.dungeon import doors
from pifia.games.oldschool.magic import research
from pifia.games.oldschool.model import classes, load, scores
from pifia.games.oldschool.model.reading import campaign_spells, reader
from pifia.games.oldschool.model.sheet import (
    CLASSES,
    RACES,
    SCORES,
    TOP_LEVEL,
    Character,
    ClassName,
    Item,
    Monster,
    Scores,
    Tradition,
)
from pifia.games.oldschool.model.state import State
from pifia.games.oldschool.treasure import hoards
from pifia.games.oldschool.views.entries import page_key
from pifia.games.oldschool.views.homebrew import bundled
from pifia.games.oldschool.wording import item_text, money
from pifia.i18n.words import Words, signed
from pifia.tabletop.library.entries import over_bundled
from pifia.views.manual.assembly import Tables
from pifia.views.manual.pages import NOTHING, ManualTable

T = TypeVar("T")

LEVELS = range(1, TOP_LEVEL + 1)
SCORE_RANGE = range(3, 19)
TRADITIONS: tuple[Tradition, ...] = ("cleric", "druid", "magic_user")


def someone(calling: ClassName = "fighter", score: int = 10, **sheet: Any) -> Character:
    return Character(name=calling, class_=calling, scores=Scores(*[score] * len(SCORES)), **sheet)


def bands(values: range, rule: Callable[[int], T], *, endless: bool = False) -> list[tuple[str, T]]:
    """Runs of values to which a rule gives one answer: `4–7`, and `14+` for an `endless` last."""
    found = []
    for answer, run in groupby(values, rule):
        first, *rest = run
        last = rest[-1] if rest else first
        span = f"{first}–{last}" if rest else str(first)
        found.append((f"{first}+" if endless and last == values[-1] else span, answer))
    return found


def _bonuses(state: State, words: Words) -> Iterator[ManualTable]:
    def gives(score: int) -> list[str]:
        sheet = someone(score=score)
        counts = scores.extra_languages, scores.most_followers
        return [_bonus(scores.bonus_of(score)), *(str(each(sheet)) for each in counts)]

    yield ManualTable([[span, *row] for span, row in bands(SCORE_RANGE, gives)])


def _spell_limits(state: State, words: Words) -> Iterator[ManualTable]:
    def gives(score: int) -> list[str]:
        sheet = someone(score=score)
        most = scores.spells_per_level(sheet)
        return [str(scores.highest_spell_level(sheet)), str(most or words("manual.all"))]

    yield ManualTable([[span, *row] for span, row in bands(SCORE_RANGE, gives)])


def _members(state: State, words: Words) -> Iterator[tuple[str, Character]]:
    """One of each class, the campaign's own among them."""
    for each in sorted(CLASSES, key=lambda each: words.name("class", each)):
        yield words.name("class", each), someone(each)
    yield from ((own.name, someone(own.like, own_class=own)) for own in state.homebrew.classes)


def _classes(state: State, words: Words) -> Iterator[ManualTable]:
    rows = []
    for name, sheet in _members(state, words):
        kind = classes.class_of(sheet)
        rows.append(
            [
                name,
                _names(words, "term", kind.prime),
                words("manual.hit_dice", kind=kind),
                _names(words, "danger", kind.resists),
                _names(words, "alignment", kind.alignments),
            ]
        )
    yield ManualTable(rows)


def _allowed_gear(state: State, words: Words) -> Iterator[ManualTable]:
    shelves, rows = bundled(words), []
    for name, sheet in _members(state, words):
        kind = classes.class_of(sheet)
        limit = kind.heaviest_armour
        suits = [e for e in shelves["items"] if e.kind == "armour" and e.armour <= (limit or 0)]
        arms = [each for each in shelves["weapons"] if each.source in (kind.weapons or ())]
        rows.append(
            [
                name,
                words("manual.any") if limit is None else _wares(suits),
                words("manual.yes" if kind.shield else "manual.no"),
                words("manual.any") if kind.weapons is None else _wares(arms),
            ]
        )
    yield ManualTable(rows)


def _levels(state: State, words: Words) -> Iterator[ManualTable]:
    for name, member in _members(state, words):
        lists = list(classes.class_of(member).slots)
        rows = []
        for level in LEVELS:
            # With the best Intelligence, which sets no limit, and a Wisdom that adds nothing.
            sheet = replace(member, level=level, scores=replace(member.scores, intelligence=18))
            slots = classes.slots(sheet)
            rows.append(
                [
                    str(level),
                    _thousands(words, classes.experience_needed(sheet, level) or 0),
                    _bonus(classes.attack_bonus(sheet)),
                    str(classes.saving_number(sheet)),
                    *(" ".join(map(str, slots[each])) or NOTHING for each in lists),
                ]
            )
        yield ManualTable(rows, [words("manual.slots", kind=each) for each in lists], name)


def _monk(state: State, words: Words) -> Iterator[ManualTable]:
    monk = classes.class_of("monk").monk_progress
    assert monk is not None
    columns = (
        monk.armour_class,
        monk.unarmed_damage,
        monk.unarmed_attacks,
        map(_bonus, monk.weapon_damage),
        monk.movement,
    )
    yield ManualTable([list(map(str, row)) for row in zip(LEVELS, *columns, strict=True)])


def _races(state: State, words: Words) -> Iterator[ManualTable]:
    peoples = [(words.name("race", each), classes.race_rules(each)) for each in RACES]
    peoples += [(own.name, classes.as_race_rules(own)) for own in state.homebrew.races]
    rows = []
    for name, people in peoples:
        open_to = [
            words.name("class", each) + (f" ({top})" if top < TOP_LEVEL else "")
            for each, top in people.classes.items()
        ]
        every = dict.fromkeys(CLASSES, TOP_LEVEL) == people.classes
        gifts = [
            words("trait.darkvision", feet=people.darkvision) * bool(people.darkvision),
            words("manual.magic_save", bonus=people.save_against_magic)
            * bool(people.save_against_magic),
            words("trait.missiles", bonus=people.missile_bonus) * bool(people.missile_bonus),
        ]
        told = " ".join(filter(None, gifts)) or NOTHING
        rows.append([name, words("manual.any") if every else ", ".join(open_to), told])
    yield ManualTable(rows)


def _skills(state: State, words: Words) -> Iterator[ManualTable]:
    for calling in ("thief", "assassin", "monk"):

        def trained(level: int, calling: Any = calling) -> dict[str, int]:
            return skills.class_skills(someone(calling, level=level), state.rulings)

        rows = [
            [span, *map(str, values.values())]
            for span, values in bands(LEVELS, trained, endless=True)
            if values
        ]
        head = [words.name("skill", each) for each in trained(TOP_LEVEL)]
        yield ManualTable(rows, head, words.name("class", calling))


def _skill_groups(state: State, words: Words) -> Iterator[ManualTable]:
    every: dict[str, str] = {**skills.GROUPS, **state.skills}
    yield ManualTable(
        [[words.name("skill", name), words.name("group", every[name])] for name in every]
    )


def _turning(state: State, words: Words) -> Iterator[ManualTable]:
    levels = range(1, turning.LAST_COLUMN + 1)
    names = {
        turning.LAST_NUMBERED_ROW: f"{turning.LAST_NUMBERED_ROW}+",
        turning.SPECIAL_ROW: words("manual.special"),
    }
    rows = [
        [names.get(row, str(row)), *(str(turning.cell(level, row) or NOTHING) for level in levels)]
        for row in range(1, turning.SPECIAL_ROW + 1)
    ]
    yield ManualTable(rows, [span for span, _ in bands(levels, int, endless=True)])


def _secret_doors(state: State, words: Words) -> Iterator[ManualTable]:
    def needed(race: Any, passive: bool) -> str:
        face = doors.needed_to_find(race, passive)
        return NOTHING if face is None else f"{face}+"

    yield ManualTable([[words.name("race", e), needed(e, False), needed(e, True)] for e in RACES])


def _reactions(state: State, words: Words) -> Iterator[ManualTable]:
    def attitude(total: int) -> str:
        return morale.react(ScriptedTable((1, 1)), (Term("modifier", total - 2),)).reaction

    yield ManualTable(
        [
            [span, words(f"manual.monsters.{each}"), words(f"manual.people.{each}")]
            for span, each in bands(range(2, 13), attitude, endless=True)
        ]
    )


def _monsters(state: State, words: Words) -> Iterator[ManualTable]:
    def row(dice: int) -> list[str]:
        monster = Monster(name="monster", hit_dice=dice)
        return [
            str(dice or "< 1"),
            _bonus(classes.attack_bonus(monster)),
            str(classes.saving_number(monster)),
            _thousands(words, classes.experience_for(monster)),
        ]

    yield ManualTable([row(dice) for dice in range(classes.MONSTER_ATTACK_CAP + 1)])


def _loose_items(state: State, words: Words) -> Iterator[ManualTable]:
    yield ManualTable(
        [[span, str(points)] for span, points in bands(range(25), load.points_for_kinds)]
    )


def _burdens(state: State, words: Words) -> Iterator[ManualTable]:
    paces = (int, load.feet_a_round, load.feet_a_turn)
    yield ManualTable(
        [
            [span, words.name("burden", each), *(str(pace(load.MOVEMENT[each])) for pace in paces)]
            for span, each in bands(
                range(max(load.BURDENS.values()) + 1), load.burden, endless=True
            )
        ]
    )


def _laden(state: State, words: Words) -> Iterator[ManualTable]:
    """The sum on the sheet of a scene's one figure."""
    [sheet] = (each.sheet for each in state.figures.values())
    rows = [
        [term.name or words.name("manual.load", term.label), _bonus(term.value)]
        for term in load.load_terms(sheet)
    ]
    points = load.load(sheet)
    yield ManualTable(
        [*rows, [words("manual.load.total", burden=load.burden(points)), str(points)]]
    )


def _research(state: State, words: Words) -> Iterator[ManualTable]:
    yield ManualTable(
        [
            [
                words.name("task", task).capitalize(),
                _names(words, "class", method.classes),
                f"{method.dice}d6" + (f" × {method.times}" if method.times > 1 else ""),
                words("coins.gold", count=method.gold_a_day),
            ]
            for task, method in research.METHODS.items()
        ]
    )


def _spells(state: State, words: Words) -> Iterator[ManualTable]:
    for tradition in TRADITIONS:
        spells = campaign_spells(state, tradition, words.language)
        rows = [[each.name, str(each.level), each.text] for each in spells]
        pages = [page_key(each) for each in spells]
        yield ManualTable(rows, title=words.name("class", tradition), pages=pages)


def _shop(wanted: Callable[[Item], bool]) -> Tables[State]:
    def wares(state: State, words: Words) -> Iterator[ManualTable]:
        shelves, own = bundled(words), (*state.homebrew.weapons, *state.homebrew.items)
        items = over_bundled(own, [*shelves["weapons"], *shelves["items"]])
        yield ManualTable(
            [
                [
                    each.name,
                    item_text(words, each) or NOTHING,
                    str(each.load or NOTHING),
                    money(words, each.price),
                ]
                for each in items
                if wanted(each) and is_for_sale(each)
            ]
        )

    return wares


def _is_worn(item: Item) -> bool:
    return item.kind in ("armour", "shield")


def _bonus(value: int) -> str:
    return signed(value) if value else "0"


def _thousands(words: Words, value: int) -> str:
    return f"{value:,}".replace(",", words("manual.thousands"))


def _names(words: Words, namespace: str, codes: Iterable[str]) -> str:
    return ", ".join(words.name(namespace, each) for each in codes) or NOTHING


def _wares(items: Iterable[Item]) -> str:
    return ", ".join(each.name.lower() for each in items).capitalize() or NOTHING


def _hoards(state: State, words: Words) -> Iterator[ManualTable]:
    yield ManualTable(
        [
            [
                str(level),
                f"3d6 × {hoards.gold_a_pip(level)}",
                f"{hoards.magic_rolls(level)} × {hoards.magic_chance(level)} %",
            ]
            for level in range(hoards.TOP_CHALLENGE + 1)
        ]
    )


def _magic_items(state: State, words: Words) -> Iterator[ManualTable]:
    rows, pages = [], []
    for key, entry in content.load("treasure").items():
        item = reader(words.language).read({"from": key, "source": key}, Item)
        pages.append(page_key(item))
        does = " · ".join(filter(None, (item_text(words, item), item.text)))
        price = money(words, item.price) if item.price else NOTHING
        rows.append([item.name, does, str(entry["level"]), price])
    yield ManualTable(rows, pages=pages)


TABLES: dict[str, Tables[State]] = {
    "bonuses": _bonuses,
    "spell_limits": _spell_limits,
    "classes": _classes,
    "allowed_gear": _allowed_gear,
    "levels": _levels,
    "monk": _monk,
    "races": _races,
    "skills": _skills,
    "skill_groups": _skill_groups,
    "turning": _turning,
    "secret_doors": _secret_doors,
    "reactions": _reactions,
    "monsters": _monsters,
    "loose_items": _loose_items,
    "burdens": _burdens,
    "laden": _laden,
    "research": _research,
    "spells": _spells,
    "hoards": _hoards,
    "magic_items": _magic_items,
    "weapons": _shop(lambda item: item.is_weapon),
    "armour": _shop(_is_worn),
    "gear": _shop(lambda item: not (item.is_weapon or _is_worn(item))),
}
