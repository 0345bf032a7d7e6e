"""The Return to town dialog: what there is to sell, and how the visit would leave everyone."""

from msgspec import Struct

from pifia.core.errors import BadInput, PifiaError
from pifia.core.random import SeededTable
from pifia.games.oldschool.characters.levels import can_level
from pifia.games.oldschool.characters.shop import resale
from pifia.games.oldschool.exploration.rations import RATIONS
from pifia.games.oldschool.exploration.town import ReturnToTown
from pifia.games.oldschool.game import OLDSCHOOL
from pifia.games.oldschool.model.sheet import Character
from pifia.games.oldschool.model.state import Figure, State
from pifia.games.oldschool.wording import clock_text, coins_text, counted_name
from pifia.i18n.narration import reason
from pifia.i18n.words import Words
from pifia.storage.requests import read_request
from pifia.tabletop.scenes import acting


class TownQuery(Struct):
    command: dict[str, object]


class Saleable(Struct, frozen=True):
    """With no `who`, it is among the spoils."""

    who: str | None
    item: str
    count: int
    text: str
    price: str


class MemberSummary(Struct, frozen=True):
    name: str
    hit_points: str
    purse: str
    savings: int
    experience: int
    can_level: bool
    rations: int
    owed: int


class TownVisit(Struct, frozen=True):
    """`after` is empty if there is a `refusal`."""

    saleable: list[Saleable]
    after: list[MemberSummary]
    until: str
    refusal: str


def town(state: State, words: Words, asked: TownQuery) -> TownVisit:
    """The visit is played on a copy, so the dialog holds no rule."""
    owners = [(None, state.spoils.items), *((e.name, e.sheet.items) for e in state.party())]
    saleable = [
        Saleable(who, item.name, item.count, counted_name(item), coins_text(words, price))
        for who, items in owners
        for item in items
        if (price := resale(state, item, item.count)).count and not item.unidentified
    ]
    after = state.copy()
    try:
        command = read_request(asked.command, OLDSCHOOL, state.language)
        if not isinstance(command, ReturnToTown):
            raise BadInput("no_odds")
        acting.play(command, SeededTable(0, after), after)
    except PifiaError as error:
        return TownVisit(saleable, [], "", reason(words, error))
    went = [each for each in after.party() if each.name in command.who or not command.who]
    standings = [_standing(words, each) for each in went]
    return TownVisit(saleable, standings, clock_text(words, after.clock), "")


def _standing(words: Words, figure: Figure) -> MemberSummary:
    sheet = figure.sheet
    character = sheet if isinstance(sheet, Character) else None
    return MemberSummary(
        figure.name,
        f"{figure.hit_points}/{sheet.hit_points}",
        coins_text(words, sheet.coins),
        character.savings if character else 0,
        character.experience if character else 0,
        bool(character and can_level(character)),
        sum(each.count for each in sheet.items if each.source == RATIONS),
        figure.owed,
    )
