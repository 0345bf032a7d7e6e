"""The one place where a campaign becomes what a viewer receives.

A player's view is made from the players' own copy of the state, and from the facts that they heard.
"""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from pifia.campaigns import AnyCampaign
from pifia.core import limits
from pifia.core.budget import one_request
from pifia.core.errors import BadInput, Forbidden
from pifia.core.game import GameState
from pifia.core.live import Habits
from pifia.core.reading import shown
from pifia.core.text import Language, fold
from pifia.games import PLUGINS
from pifia.i18n.words import words_for
from pifia.storage.prompts import sides_by_name
from pifia.storage.rights import check_size
from pifia.storage.seats import Seat
from pifia.tabletop.journal.portraits import portraits
from pifia.views.entries import Entry, Prompt, abridged, entry, headline, prompts
from pifia.views.journal import edition
from pifia.views.no_referee import NoReferee
from pifia.views.overlay import Overlay, overlay
from pifia.views.recent_log import RecentLog
from pifia.views.scenes import SceneView, asked_about, scene_view

T = TypeVar("T")


class View(Struct, frozen=True):
    """With no `seat`, the referee's. `seated` counts the seats, for the referee alone.

    `journal` is a mark that changes with the viewer's journal, which is fetched by itself.
    """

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
    journal: str
    portraits: Mapping[str, str]
    overlay: Overlay
    scene: SceneView
    table: object
    no_referee: NoReferee | None = None


class Viewer:
    """Makes views, working out once for each revision the parts that viewers have in common."""

    def __init__(self, campaign: AnyCampaign) -> None:
        self._campaign = campaign
        self._log = RecentLog(campaign)
        self._revision = 0
        self._parts: dict[object, Any] = {}
        self._pages: object = None
        self._editions: dict[int | None, str] = {}

    @one_request()
    def view(
        self, language: Language, seat: Seat | None = None, trouble: str = "", scene: str = ""
    ) -> View:
        campaign = self._campaign
        words, state = words_for(language, campaign.game.key), campaign.state_for(seat, scene)
        game_views, party = PLUGINS[campaign.game.key].views, seat is not None
        return View(
            revision=campaign.revision_for(seat),
            game=campaign.game.key,
            title=state.title,
            trouble=trouble,
            seat=seat,
            seated=0 if seat else len(campaign.seats.all()),
            undo=headline(words, campaign.next_undo(seat), party),
            redo=None if seat else headline(words, campaign.next_redo(), party),
            habits=_habits(campaign, seat),
            prompts=prompts(campaign, words, seat, game_views.remark),
            log=self._log.entries(language, seat),
            journal=self._edition(seat),
            portraits=portraits(campaign.state, state),
            overlay=self._shared(id(state), lambda: overlay(state, party)),
            scene=self._shared((id(state), "scene"), lambda: scene_view(state, party)),
            table=self._shared(
                (language, id(state), "table"), lambda: game_views.table(state, words)
            ),
        )

    def _edition(self, seat: Seat | None) -> str:
        """Worked out again only when a page has changed, so a step in a fight reads none."""
        if self._pages is not self._campaign.state.notebook:
            self._pages, self._editions = self._campaign.state.notebook, {}
        if (key := seat.id if seat else None) not in self._editions:
            self._editions[key] = f"{edition(self._campaign, seat):08x}"
        return self._editions[key]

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
    entries = [entry(words, action, party) for action in campaign.history(limit, seat)]
    return [each for each in entries if each.lines]


def log_page(campaign: AnyCampaign, language: Language, limit: int, seat: Seat | None) -> bytes:
    """The log as JSON. A page with too much in it is refused before the rest is read."""
    words, party = words_for(language, campaign.game.key), seat is not None
    entries: list[bytes] = []
    left = limits.LOG_PAGE_BYTES
    for count, action in enumerate(campaign.going_back(limit, seat)):
        if (told := entry(words, action, party)).lines:
            entries.append(msgspec.json.encode(abridged(told)))
            if (left := left - len(entries[-1])) < 0:
                raise BadInput("log_too_long", megabytes=limits.LOG_PAGE_BYTES // 2**20, fit=count)
    return b'{"entries":[%b]}' % b",".join(reversed(entries))


def ask(
    campaign: AnyCampaign,
    language: Language,
    name: str,
    parameters: object,
    seat: Seat | None = None,
) -> object:
    return answer(campaign.game.key, campaign.state_for(seat), language, name, parameters, seat)


@one_request()
def answer(
    game: str, known: GameState, language: Language, name: str, asked: object, seat: Seat | None
) -> object:
    """From the state that the seat knows, so that another process can work it out."""
    game_views = PLUGINS[game].views
    if seat and name not in game_views.for_players:
        raise Forbidden("referee_only")
    if seat:
        check_size(asked)
    if name not in game_views.queries:
        raise BadInput("unknown_value", value=shown(name), options=list(game_views.queries))
    reader = PLUGINS[game].game.reader(language)
    return game_views.queries[name](
        asked_about(known, asked), words_for(language, game), reader, asked
    )


def _habits(campaign: AnyCampaign, seat: Seat | None) -> Habits:
    """A figure that follows its side's dice is shown as having them."""
    habits = campaign.habits
    figures = dict(habits.figures)
    if habits.sides:
        sides = sides_by_name(state := campaign.state_for(seat))
        for name in seat.figures if seat else campaign.game.secrecy.cast(state).values():
            habit = habits.of(name)
            if not habit.dice and (dice := habits.sides.get(sides.get(fold(name), ""))):
                figures[name] = replace(habit, dice=dice)
    if seat is None:
        return replace(habits, figures=figures)
    own = set(map(fold, seat.figures))
    return Habits(habits.dice, {k: v for k, v in figures.items() if fold(k) in own})
