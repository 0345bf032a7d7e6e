"""The end of each viewer's log. A new action adds one entry, which most seats have in common."""

from pifia.campaigns import AnyCampaign
from pifia.core.text import Language
from pifia.i18n.words import words_for
from pifia.storage.action_log import Action
from pifia.storage.seats import Seat
from pifia.views.entries import Entry, abridged, entry

RECENT_ENTRIES = 30


class RecentLog:
    def __init__(self, campaign: AnyCampaign) -> None:
        self._campaign = campaign
        # For each viewer, the action that was in force when it last looked, and its entries then.
        self._seen: dict[tuple[Language, int | None], tuple[int, list[Entry]]] = {}
        self._head = 0
        self._worded: dict[object, Entry] = {}
        # Viewers who have the same entries get the same list, which is then encoded once.
        self._lists: dict[tuple[int, ...], list[Entry]] = {}

    def entries(self, language: Language, seat: Seat | None) -> list[Entry]:
        campaign, viewer = self._campaign, (language, seat.id if seat else None)
        [latest] = campaign.history(1)
        if latest.revision != self._head:
            self._head, self._worded, self._lists = latest.revision, {}, {}
        head, kept = self._seen.get(viewer, (-1, []))
        if head == latest.parent:
            new = [each for each in campaign.history(1, seat) if each.revision == latest.revision]
        elif head == latest.revision:
            new = []
        else:
            kept, new = [], campaign.history(RECENT_ENTRIES, seat)
        kept = [*kept, *(self._entry(language, seat, each) for each in new)][-RECENT_ENTRIES:]
        self._seen[viewer] = latest.revision, kept
        told = [each for each in kept if each.lines]
        return self._lists.setdefault(tuple(map(id, told)), told)

    def _entry(self, language: Language, seat: Seat | None, action: Action) -> Entry:
        told_apart = seat.id if seat and action.heard and action.heard.seat else None
        key = language, action.revision, seat and (action.shown, told_apart)
        if key not in self._worded:
            words = words_for(language, self._campaign.game.key)
            self._worded[key] = abridged(entry(words, action, seat is not None))
        return self._worded[key]
