"""A page for each spell, monster and magic item, written from the data that the engine runs."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import get_args

from pifia.core.errors import BadInput
from pifia.core.reading import shown
from pifia.core.text import fold
from pifia.games.oldschool.model import classes
from pifia.games.oldschool.model.powers import NO_TRAITS
from pifia.games.oldschool.model.reading import campaign_spells
from pifia.games.oldschool.model.sheet import Item, Monster, MonsterAttack, Spell, Tradition
from pifia.games.oldschool.model.state import State
from pifia.games.oldschool.powers.usage import is_left_to_referee, ways_of
from pifia.games.oldschool.powers.wording import Worked, power_text, spelt_out, traits_text
from pifia.games.oldschool.views.homebrew import bundled
from pifia.games.oldschool.views.scene import title
from pifia.games.oldschool.wording import item_text, money
from pifia.i18n.words import Part, Words
from pifia.tabletop.library.entries import over_bundled
from pifia.views.manual.pages import Block, ManualTable, Section

Line = list[Part]


def page_key(entry: Spell | Monster | Item) -> str:
    """A spell has a page in each list that it is on."""
    kind = entry.tradition if isinstance(entry, Spell) else type(entry).__name__.lower()
    return f"{kind}.{entry.source}"


def _monsters(state: State, words: Words) -> list[Monster]:
    return list(over_bundled(state.homebrew.creatures, bundled(words)["creatures"]))


def bestiary(state: State, words: Words) -> Iterator[ManualTable]:
    monsters = sorted(_monsters(state, words), key=lambda each: fold(each.name))
    rows = [
        [each.name, title(words, each), str(each.armour_class), str(classes.challenge_of(each))]
        for each in monsters
    ]
    yield ManualTable(rows, pages=[page_key(each) for each in monsters])


def _line(label: str, *texts: object) -> Line:
    """Empty if there is nothing to say."""
    text = " · ".join(str(each) for each in texts if each != "")
    return [Part(f"{label}: ", "strong"), Part(text)] if text else []


def _blocks(description: str, *lists: Iterable[Line]) -> list[Block]:
    items = ([line for line in each if line] for each in lists)
    prose = [Block([Part(description)])] if description else []
    return prose + [Block([], items=each) for each in items if each]


def _ways(state: State, words: Words, spell: Spell, worked: Worked) -> Iterator[Line]:
    ways = ways_of(state, spell)
    for number, way in enumerate(ways, 1):
        label = words("entry.way", number=number) if len(ways) > 1 else words("entry.effect")
        by_hand = words("power.referee_decides") * is_left_to_referee(way)
        yield _line(way.name or label, power_text(words, way, worked), by_hand)


def _powers(words: Words, holder: Monster | Item, worked: Worked) -> Iterator[Line]:
    if holder.traits != NO_TRAITS:
        yield _line(words("power.own_traits"), traits_text(words, holder.traits))
    for each in holder.powers:
        yield _line(each.name or words("entry.effect"), power_text(words, each, worked), each.text)


def _spell(state: State, words: Words, spell: Spell) -> list[Block]:
    level = words("entry.spell_level", tradition=spell.tradition, level=spell.level)
    ways = _ways(state, words, spell, spelt_out(words))
    return _blocks(spell.text, [_line(words("entry.list"), level), *ways])


def _attack(words: Words, attack: MonsterAttack) -> str:
    text = f"{attack.count} × " * (attack.count > 1) + f"{attack.name} {attack.damage}"
    notes = [words.name("harm", attack.type)] if attack.type else []
    notes += [words("power.range", feet=attack.range)] if attack.range else []
    text += f" ({', '.join(notes)})" * bool(notes)
    return words("entry.instead", attack=text) if attack.ranged or attack.instead else text


def _spell_links(words: Words, spells: Iterable[Spell]) -> Line:
    line = [Part(f"{words('entry.spells')}: ", "strong")]
    for spell, count in Counter(spells).items():
        link = Part(spell.name, rule=page_key(spell) if spell.source else "")
        line += [link, Part(f" ×{count}" * (count > 1) + ", ")]
    return [*line[:-1], Part(line[-1].text.removesuffix(", "))] if len(line) > 1 else []


def _monster(words: Words, sheet: Monster) -> list[Block]:
    flags = [key for key in ("person", "undead", "mindless", "giant_kin") if getattr(sheet, key)]
    kinds = [words.name("being", each) for each in dict.fromkeys((*flags, *sheet.kinds))]
    attacks = ", ".join(_attack(words, each) for each in sheet.attacks)
    to_hit = words("entry.attack_bonus", bonus=classes.attack_bonus(sheet)) * bool(attacks)
    flying = words("entry.flying", pace=sheet.flying) * bool(sheet.flying)
    swimming = words("entry.swimming", pace=sheet.swimming) * bool(sheet.swimming)
    experience = words("experience", points=classes.experience_for(sheet))
    numbers = [
        _line(words("entry.hit_dice"), title(words, sheet)),
        _line(words("entry.armour_class"), sheet.armour_class),
        _line(words("entry.attacks"), attacks, to_hit),
        _line(words("entry.save"), classes.saving_number(sheet)),
        _line(words("entry.morale"), sheet.morale),
        _line(words("entry.movement"), sheet.movement, flying, swimming),
        _line(words("entry.challenge"), classes.challenge_of(sheet), experience),
        _line(words("entry.appearing"), sheet.appearing),
        _line(words("entry.counts_among"), words.listed(kinds)),
    ]
    worked = spelt_out(words, sheet.caster_level or classes.level_of(sheet))
    powers = [*_powers(words, sheet, worked), _spell_links(words, sheet.prepared)]
    return _blocks(sheet.notes, powers, numbers)


def monster_lines(state: State, words: Words, sheet: Monster) -> list[str]:
    """Its page as plain text, for paper: its numbers in one line, and its spells spelt out."""
    *others, numbers = _monster(words, sheet)
    worked = spelt_out(words, sheet.caster_level or classes.level_of(sheet))

    def plain(line: Line) -> str:
        return "".join(part.text for part in line)

    lines = [plain(line) for block in others for line in block.items]
    for spell in dict.fromkeys(sheet.prepared):
        ways = (power_text(words, way, worked) for way in ways_of(state, spell))
        lines.append(f"{spell.name}: {' / '.join(ways) or spell.text}")
    return ["; ".join(map(plain, numbers.items)), *lines, *sheet.notes.splitlines()]


def _item(state: State, words: Words, item: Item) -> list[Block]:
    worked = spelt_out(words, item.caster_level)
    lines = [
        _line(words("entry.item"), item_text(words, item)),
        *_powers(words, item, worked),
        *(_ways(state, words, item.spell, worked) if item.spell else ()),
        _line(words("entry.price"), money(words, item.price) if item.price else ""),
    ]
    return _blocks(f"{item.text} {words('entry.cursed') * item.cursed}".strip(), lines)


def page(state: State, words: Words, key: str) -> Section:
    kind, shelves = key.partition(".")[0], bundled(words)
    entries: Iterable[Spell | Monster | Item] = [*shelves["weapons"], *shelves["items"]]
    if kind == "monster":
        entries = _monsters(state, words)
    for tradition in get_args(Tradition):
        if kind == tradition:
            entries = campaign_spells(state, tradition, words.language)
    match next((each for each in entries if page_key(each) == key), None):
        case Spell() as spell:
            return Section(key, spell.name, _spell(state, words, spell))
        case Monster() as sheet:
            return Section(key, sheet.name, _monster(words, sheet))
        case Item() as item:
            return Section(key, item.name, _item(state, words, item))
    raise BadInput("not_in_the_manual", name=shown(key))
