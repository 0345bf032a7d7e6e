"""One figure in full: its sheet, and its numbers as they stand."""

from msgspec import Struct

from pifia.core.errors import Forbidden
from pifia.core.terms import added
from pifia.games.tactics.figures.conditions import current
from pifia.games.tactics.figures.effects import Origin, affected, has_area, is_aimed, works_on
from pifia.games.tactics.figures.scores import scores
from pifia.games.tactics.figures.spell_uses import full_uses, mana_cost, uses_left
from pifia.games.tactics.figures.wounds import wounds_on
from pifia.games.tactics.magic.areas import takes_a_square
from pifia.games.tactics.model.sheet import ATTRIBUTES, Against, Gear, Power, Sheet
from pifia.games.tactics.model.state import Figure, State
from pifia.games.tactics.wording import active_for, gear_text
from pifia.i18n.words import Words
from pifia.views.queries import FigureQuery

STATS: tuple[Against, ...] = (*ATTRIBUTES, "total_armour")


class Stat(Struct, frozen=True):
    """`change` is what conditions and bonuses have done to it, and `reason` the whole sum."""

    key: Against
    value: int
    change: int
    reason: str


class SpellLine(Struct, frozen=True):
    text: str
    left: int
    uses: int
    cost: int


class Card(Struct, frozen=True):
    """The lists of texts run beside the sheet's own lists.

    With no board, `bursts` are the powers centred on their user, each with the others that
    it could take in. With one, `areas` are those that can be aimed at a square.
    """

    sheet: Sheet
    stats: list[Stat]
    immune: bool
    in_hand: str
    contacts: tuple[str, ...]
    effects: list[str]
    weapons: list[str]
    spells: list[SpellLine]
    items: list[str]
    traits: list[str]
    bursts: dict[str, list[str]]
    areas: list[str]


def card(state: State, words: Words, asked: FigureQuery) -> Card:
    figure = state.find(asked.who)
    if figure.name in state.veiled:
        raise Forbidden("referee_only")
    sheet = figure.sheet
    powers: tuple[Power, ...] = (*sheet.spells, *sheet.items, *sheet.traits)

    def texts(gear: tuple[Gear, ...]) -> list[str]:
        return [gear_text(words, each) for each in gear]

    return Card(
        sheet=sheet,
        stats=[_stat(state, words, figure, key) for key in STATS],
        immune=wounds_on(state, current(state, figure, "total_armour")) > 6,
        in_hand=figure.in_hand,
        contacts=figure.contacts,
        effects=[active_for(words, effect) for effect in figure.effects],
        weapons=texts(sheet.weapons),
        spells=[
            SpellLine(
                gear_text(words, each), uses_left(figure, each), full_uses(each), mana_cost(each)
            )
            for each in sheet.spells
        ],
        items=texts(sheet.items),
        traits=texts(sheet.traits),
        bursts={
            e.name: _could_catch(state, figure, e)
            for e in powers
            if state.board is None and has_area(e) and not is_aimed(e)
        },
        areas=[each.name for each in powers if state.board and takes_a_square(each)],
    )


def _could_catch(state: State, user: Figure, power: Power) -> list[str]:
    everyone = [each for each in state.figures.values() if each.presence == "scene"]
    origin = Origin(power.name, user, user, also=everyone)
    caught = {
        each.name
        for effect in power.active_effects
        for each in affected(state, origin, effect)
        if each is not user and works_on(effect, each)
    }
    return [each.name for each in everyone if each.name in caught]


def _stat(state: State, words: Words, figure: Figure, key: Against) -> Stat:
    terms = scores(state, figure).terms[key]
    change = added(term for term in terms if term.label not in (*ATTRIBUTES, "worn_armour"))
    return Stat(key, added(terms), change, words.terms(terms))
