"""Bundled content and homebrew on screen: the shop, the spell lists and the bestiary."""

from typing import get_args

from msgspec import Struct

from pifia.games.oldschool import content
from pifia.games.oldschool.characters.belongings import bundled_item, price_objections
from pifia.games.oldschool.characters.shop import is_for_sale
from pifia.games.oldschool.creation import warnings
from pifia.games.oldschool.magic.casting import repertoire
from pifia.games.oldschool.model import classes, scores, sheet
from pifia.games.oldschool.model.reading import campaign_spells
from pifia.games.oldschool.model.sheet import Character, ClassName, Monster, Spell, Tradition
from pifia.games.oldschool.model.state import State
from pifia.games.oldschool.views.homebrew import bundled
from pifia.games.oldschool.views.scene import title
from pifia.games.oldschool.wording import item_text, money
from pifia.i18n.narration import reason
from pifia.i18n.words import Words
from pifia.tabletop.library.entries import over_bundled
from pifia.views.queries import FigureQuery


class ShopQuery(FigureQuery):
    count: sheet.Count = 1


class Ware(Struct, frozen=True):
    key: str
    name: str
    shelf: str
    text: str
    load: int
    price: str
    owned: int
    affordable: bool
    warning: str


class SpellLevel(Struct, frozen=True):
    """The spells of one level of one list that a caster may prepare."""

    tradition: Tradition
    level: int
    slots: int
    spells: list[Spell]


class Spellbook(Struct, frozen=True):
    circles: list[SpellLevel]
    learns: bool


class ClassChoice(Struct, frozen=True):
    """`closed` says, for each race that it is not open to, so."""

    key: str
    like: ClassName
    prime: tuple[str, ...]
    hit_die: int
    alignment: sheet.Alignment
    styles: list[int]
    closed: dict[str, str]


class ListedMonster(Struct, frozen=True):
    sheet: Monster
    title: str
    challenge: int


class OldschoolLibrary(Struct, frozen=True):
    """`bonuses` is by score, and a class's `styles` by level. `names` are homebrew's, by id."""

    names: dict[str, str]
    classes: list[ClassChoice]
    monsters: list[ListedMonster]
    first_spells: list[Spell]
    bonuses: dict[int, int]
    choices: dict[str, list[str]]


def shop(state: State, words: Words, asked: ShopQuery) -> list[Ware]:
    figure = state.find(asked.who)
    buyer, wares = figure.sheet, []
    own = (*state.homebrew.weapons, *state.homebrew.items)
    for item in over_bundled(own, [bundled_item(state, key) for key in content.load("gear")]):
        key = item.source
        if not is_for_sale(item):
            continue
        unsuited = warnings.unsuited(buyer, item) if isinstance(buyer, Character) else ()
        worn = item.kind in ("armour", "shield")
        wares.append(
            Ware(
                key=key,
                name=item.name
                if item in own
                else str(content.find("gear", key, words.language)["name"]),
                shelf="weapons" if item.is_weapon else "armour" if worn else "gear",
                text=item_text(words, item),
                load=item.load,
                price=money(words, item.price * asked.count) if item.price else words("free"),
                owned=sum(each.count for each in buyer.items if each.source == key),
                affordable=not any(price_objections(figure, item.price * asked.count)),
                warning="".join(reason(words, each) for each in unsuited),
            )
        )
    return wares


def spellbook(state: State, words: Words, asked: FigureQuery) -> Spellbook:
    caster = state.find(asked.who).character
    known = repertoire(state, caster)
    ranks = {(each.tradition, each.level) for each in (*caster.spellbook, *caster.prepared)}
    for tradition, slots in classes.slots(caster).items():
        ranks |= {(tradition, level) for level in range(1, len(slots) + 1)}
    circles = [
        SpellLevel(
            tradition,
            level,
            classes.slots_of(caster, tradition, level),
            list(
                {
                    each.name: each
                    for each in (*known, *caster.prepared)
                    if (each.tradition, each.level) == (tradition, level)
                }.values()
            ),
        )
        for tradition, level in sorted(ranks)
    ]
    return Spellbook(circles, "magic_user" in classes.slots(caster))


def library(state: State, words: Words) -> OldschoolLibrary:
    own = state.homebrew
    monsters = over_bundled(own.creatures, bundled(words)["creatures"])
    choices = {
        "bundled_race": sheet.Race,
        "bundled_class": sheet.ClassName,
        "tradition": Tradition,
        "alignment": sheet.Alignment,
        "score": sheet.ScoreName,
        "danger": sheet.Danger,
        "kind": sheet.ItemKind,
        "colour": sheet.Colour,
    }
    return OldschoolLibrary(
        names={e.source: e.name for e in (*own.shelf("classes"), *own.shelf("races"))},
        classes=[_class_choice(words, each, own.races) for each in (*sheet.CLASSES, *own.classes)],
        monsters=[
            ListedMonster(each, title(words, each), classes.challenge_of(each)) for each in monsters
        ],
        first_spells=[
            each for each in campaign_spells(state, "magic_user", words.language) if each.level == 1
        ],
        bonuses={score: scores.bonus_of(score) for score in range(3, 19)},
        choices={key: list(get_args(kind)) for key, kind in choices.items()}
        | {
            "style": list(sheet.STYLES),
            "race": [*sheet.RACES, *(each.source for each in own.races)],
            "class": [*sheet.CLASSES, *(each.source for each in own.classes)],
        },
    )


def _class_choice(
    words: Words, which: ClassName | sheet.OwnClass, races: tuple[sheet.OwnRace, ...]
) -> ClassChoice:
    key, name = (which, which) if isinstance(which, str) else (which.source, which.like)
    kind = classes.class_of(which) if isinstance(which, str) else classes.as_class(which)
    closed: dict[str, str] = {
        r: reason(words, each) for r in sheet.RACES for each in warnings.closed_to(r, name)
    }
    for race in races:
        if name not in race.classes:
            closed[race.source] = words("error.class_closed", race=race.name, kind=name)
    styles = [classes.styles_allowed(name, level) for level in range(sheet.TOP_LEVEL + 1)]
    return ClassChoice(key, name, kind.prime, kind.hit_die, kind.alignments[0], styles, closed)
