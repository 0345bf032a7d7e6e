"""The one place where a campaign becomes what a viewer receives.

A player's view is made from the players' own copy of the state, and from the facts that they heard.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec import Struct

from pifia.campaign.seats import Seat
from pifia.core.errors import BadInput, Forbidden
from pifia.core.game import GameState
from pifia.core.live import Habits
from pifia.core.reading import shown
from pifia.core.text import Language, fold
from pifia.games import EDITIONS, AnyCampaign
from pifia.narration.words import words_for
from pifia.viewing import oldschool, tactics
from pifia.viewing.entries import Entry, Prompt, entry, headline, prompts
from pifia.viewing.overlay import Overlay, overlay
from pifia.viewing.screens import Screens

T = TypeVar("T")

SCREENS: dict[str, Screens[Any]] = {"tactics": tactics.SCREENS, "oldschool": oldschool.SCREENS}
RECENT_ENTRIES = 30


class View(Struct, frozen=True):
    """With no `seat`, the referee's. `seated` counts the seats, for the referee alone."""

    revision: int
    game: str
    title: str
    trouble: str
    seat: Seat | None
    seated: int
    undo: str | None
    redo: str | None
    habits: Habits
    prompts: list[Prompt]
    log: list[Entry]
    overlay: Overlay
    table: object


class Viewer:
    """Makes views, working out once for each revision the parts that viewers have in common."""

    def __init__(self, campaign: AnyCampaign) -> None:
        self._campaign = campaign
        self._revision = 0
        self._parts: dict[object, Any] = {}

    def view(self, language: Language, seat: Seat | None = None, trouble: str = "") -> View:
        campaign = self._campaign
        words, state = words_for(language, campaign.game.key), campaign.state_for(seat)
        screens, party = SCREENS[campaign.game.key], seat is not None
        return View(
            revision=campaign.revision_for(seat),
            game=campaign.game.key,
            title=state.title,
            trouble=trouble,
            seat=seat,
            seated=0 if seat else len(campaign.seats.all()),
            undo=headline(words, campaign.next_undo(seat), party),
            redo=None if seat else headline(words, campaign.next_redo(), party),
            habits=_habits(campaign.habits, seat),
            prompts=prompts(campaign, words, seat),
            log=self._shared(
                (language, party), lambda: log(campaign, language, RECENT_ENTRIES, seat)
            ),
            overlay=self._shared(id(state), lambda: overlay(state, party)),
            table=self._shared((language, id(state), "table"), lambda: screens.table(state, words)),
        )

    def _shared(self, key: object, make: Callable[[], T]) -> T:
        if self._revision != self._campaign.revision:
            self._revision, self._parts = self._campaign.revision, {}
        if key not in self._parts:
            self._parts[key] = make()
        part: T = self._parts[key]
        return part


def view(campaign: AnyCampaign, language: Language, seat: Seat | None = None) -> View:
    return Viewer(campaign).view(language, seat)


def log(
    campaign: AnyCampaign, language: Language, limit: int, seat: Seat | None = None
) -> list[Entry]:
    words, party = words_for(language, campaign.game.key), seat is not None
    entries = [entry(words, action, party) for action in campaign.history(limit, heard=party)]
    return [each for each in entries if each.lines]


def ask(
    campaign: AnyCampaign,
    language: Language,
    name: str,
    parameters: object,
    seat: Seat | None = None,
) -> object:
    return answer(campaign.game.key, campaign.state_for(seat), language, name, parameters, seat)


def answer(
    game: str, known: GameState, language: Language, name: str, asked: object, seat: Seat | None
) -> object:
    """From the state that the seat knows, so that another process can work it out."""
    screens = SCREENS[game]
    if seat and name not in screens.for_players:
        raise Forbidden("referee_only")
    if name not in screens.queries:
        raise BadInput("unknown_value", value=shown(name), options=list(screens.queries))
    reader = EDITIONS[game].game.reader(language)
    return screens.queries[name](known, words_for(language, game), reader, asked)


def _habits(habits: Habits, seat: Seat | None) -> Habits:
    if seat is None:
        return habits
    own = set(map(fold, seat.figures))
    return Habits(habits.dice, {k: v for k, v in habits.figures.items() if fold(k) in own})
