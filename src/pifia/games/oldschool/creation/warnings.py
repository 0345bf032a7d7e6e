"""What a sheet does that its class or race would not. It warns, and never forbids."""

from collections import Counter
from collections.abc import Iterator

from pifia.core.errors import Refusal
from pifia.games.oldschool.magic.casting import slot_objections
from pifia.games.oldschool.model.classes import class_of, race_rules, styles_allowed
from pifia.games.oldschool.model.load import looks_bulky
from pifia.games.oldschool.model.scores import extra_languages, spells_per_level
from pifia.games.oldschool.model.sheet import Character, ClassName, Item, Race
from pifia.tabletop.library.entries import OWN


def closed_to(whose: Race | Character, name: ClassName, level: int = 1) -> Iterator[Refusal]:
    highest = race_rules(whose).classes.get(name)
    race = whose if isinstance(whose, str) else whose.race_name
    if highest is None:
        yield Refusal("class_closed", race=race, kind=name)
    elif level > highest:
        yield Refusal("level_limit", race=race, kind=name, level=highest)


def unsuited(sheet: Character, item: Item) -> Iterator[Refusal]:
    """A weapon that is not from the bundled list is the referee's to judge."""
    kind = class_of(sheet)
    if item.kind == "armour":
        barred = kind.heaviest_armour is not None and item.armour > kind.heaviest_armour
    elif item.is_weapon and item.source and not item.source.startswith(OWN):
        barred = kind.weapons is not None and item.source not in kind.weapons
    else:
        barred = item.kind == "shield" and not kind.shield
    if barred:
        yield Refusal("gear_unsuited", item=item.name, kind=sheet.class_name)


def warnings(sheet: Character) -> Iterator[Refusal]:
    yield from closed_to(sheet, sheet.class_, sheet.level)
    if sheet.alignment and sheet.alignment not in class_of(sheet).alignments:
        yield Refusal("alignment_unsuited", alignment=sheet.alignment, kind=sheet.class_)
    if len(sheet.styles) != (allowed := styles_allowed(sheet.class_, sheet.level)):
        yield Refusal("style_count", count=len(sheet.styles), allowed=allowed)
    if len(sheet.languages) > extra_languages(sheet):
        yield Refusal("too_many_languages", allowed=extra_languages(sheet))
    for item in sheet.items:
        yield from unsuited(sheet, item)
        if looks_bulky(item):
            yield Refusal("looks_bulky", item=item.name, count=item.count)
    most = spells_per_level(sheet)
    in_book = Counter(spell.level for spell in sheet.spellbook if spell.tradition == "magic_user")
    for level, count in in_book.items():
        if most is not None and count > most:
            yield Refusal("book_is_full", who=sheet.name, level=level, most=most)
    yield from slot_objections(sheet, sheet.prepared)
