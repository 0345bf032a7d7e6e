"""One open campaign, and those who are watching it."""

import asyncio
import time
from collections import deque
from collections.abc import AsyncGenerator, Awaitable, Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from threading import Thread
from typing import TypeVar

from starlette.requests import Request
from starlette.responses import Response

from pifia.campaigns import AnyCampaign, incident_text, read_campaign
from pifia.core.errors import BadInput, PifiaError, StorageError
from pifia.core.text import Language
from pifia.core.workers import Arguments, in_worker
from pifia.i18n.words import words_for
from pifia.refereeing.referee import AutoReferee
from pifia.storage.background_backups import BackgroundBackups
from pifia.storage.backups import Backup, is_due
from pifia.storage.disk import Incident
from pifia.storage.seats import Seat
from pifia.tabletop.visibility.fog import prepare_other_walls, prepare_walls
from pifia.views.view import View, Viewer
from pifia.web.changes import Fields, whole
from pifia.web.drawn_views import DrawnViews
from pifia.web.events import Event
from pifia.web.replies import Denied

# Telling this many actions takes about a tenth of a second.
MANY_ACTIONS = 1_000
# How soon a change to the file is noticed at an idle table.
LOOK_EVERY_SECONDS = 1
# A viewer who falls further behind than this misses the oldest.
EVENTS_KEPT = 32
# For a page that has no socket, and asks about once a second.
EVENT_SECONDS = 3
# Between two moves of the monsters that Pifia plays, so that the players can follow them.
MONSTER_SECONDS = 0.7
_ASTRAY = ("file_astray", "file_contested")

T = TypeVar("T")

RefereeEndpoint = Callable[[Request, "LiveCampaign", Language], Awaitable[Response]]
# Each is a path, its methods and its endpoint.
RefereeRoutes = list[tuple[str, list[str], RefereeEndpoint]]


class LiveCampaign:
    def __init__(self, campaign: AnyCampaign) -> None:
        self.campaign = campaign
        self.referee = AutoReferee(campaign)
        self._refereeing: asyncio.Task[None] | None = None

        self._turns = ThreadPoolExecutor(1, "campaign")
        self._changed = asyncio.Event()
        self._viewer, self._views = Viewer(campaign), DrawnViews(self._draw)
        self._woken_for = self._views.edition
        self._events: deque[tuple[int, Event]] = deque(maxlen=EVENTS_KEPT)
        self._announced = 0
        self.watchers = 0
        self.backups = BackgroundBackups(campaign)
        self._backup: Backup | None = None
        self._trouble: StorageError | None = None
        # What has befallen the file, until the referee has read it.
        self.incidents: list[Incident] = []
        self._guard: asyncio.Task[None] | None = None
        self._closed = False
        if disk := campaign.file.disk:
            self._tell_the_console, disk.on_incident = disk.on_incident, self.incidents.append
        self._keep_a_copy(campaign.back_up)
        prepare_walls(campaign.state)
        Thread(target=prepare_other_walls, args=[campaign.state], daemon=True).start()

    async def do(self, work: Callable[[AnyCampaign], T], *, announce: bool = False) -> T:
        """One thing at a time, off the event loop, and to its end even if its sender leaves.

        Watchers hear of a new revision by themselves, and of any other change by `announce`.
        """

        def guarded(campaign: AnyCampaign) -> T:
            self._require_open()
            self._keep_the_file()
            if failure := self.backups.failure:
                self.backups.failure = None
                self._trouble = self._trouble or StorageError("backup_failed", **failure.details)
            before = campaign.revision
            try:
                result = work(campaign)
            except StorageError as error:
                # Trouble with some other file, such as a copy's, or in one read, is its sender's.
                if error.file in (None, str(campaign.path)) and error.code != "cannot_read":
                    self._trouble = error
                raise
            if campaign.revision != before:
                self._keep_a_copy(self.backups.start)
            return result

        def watched() -> T:
            before = self._standing()
            with self.backups.paused():
                try:
                    return guarded(self.campaign)
                finally:
                    if announce or self._standing() != before:
                        self._views.draw_again()

        self._guard = self._guard or asyncio.create_task(self._look_after_the_file())
        turn = asyncio.wrap_future(self._turns.submit(watched))
        # In this order, the sender has its answer before the watchers are served.
        answer = asyncio.shield(turn)
        turn.add_done_callback(self._after_a_turn)
        return await answer

    def _require_open(self) -> None:
        if self._closed:
            raise Denied("no_such_campaign", 404)

    def _after_a_turn(self, turn: object) -> None:
        if self._woken_for != self._views.edition:
            self._woken_for = self._views.edition
            self._wake()
        if self.referee.behind and not self._refereeing:
            self._refereeing = asyncio.create_task(self._play_the_referees_part())

    def announce(self, event: Event) -> None:
        self._announced += 1
        self._events.append((self._announced, event))
        self._wake()

    def recent_events(self, seat: Seat | None, scene: str) -> list[Event]:
        since = time.monotonic() - EVENT_SECONDS
        return [each for _, each in self._events if each.made > since and each.reaches(seat, scene)]

    def _wake(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    def _standing(self) -> object:
        return self.campaign.revision, str(self._trouble), len(self.incidents), self._closed

    async def _look_after_the_file(self) -> None:
        while not self._closed:
            await asyncio.sleep(LOOK_EVERY_SECONDS)
            with suppress(PifiaError):
                await self.notice()

    async def _play_the_referees_part(self) -> None:
        try:
            while self.referee.behind and not self._closed:
                await asyncio.sleep(MONSTER_SECONDS)
                with suppress(PifiaError):
                    await self.do(lambda campaign: self.referee.go_on())
        finally:
            self._refereeing = None

    async def notice(self) -> None:
        """Deal with whatever another program has done to the file, or with a backup that failed."""
        if self.campaign.file.looks_changed() or self.backups.failure:
            await self.do(lambda campaign: None)

    def _keep_the_file(self) -> None:
        """If it cannot be put back, the campaign can still be read and exported."""
        if not self.campaign.file.looks_changed():
            return
        try:
            self.campaign.file.keep()
        except StorageError as error:
            self._trouble = error
        else:
            if self._trouble and self._trouble.code in _ASTRAY:
                self._trouble = None

    def finish(self) -> None:
        """Close it once the server has stopped, after the work that was left waiting."""
        self._turns.shutdown()
        self.close()

    def close(self) -> None:
        """In its turn."""
        self._closed = True
        self.backups.close()
        if disk := self.campaign.file.disk:
            disk.on_incident = self._tell_the_console
        self.campaign.close()

    async def read(
        self, work: Callable[[AnyCampaign, *Arguments], T], *arguments: *Arguments, long: bool
    ) -> T:
        """Work that changes nothing. If `long`, another process does it on a copy of the file."""
        await self.notice()
        if long and (path := self.campaign.path) and not self.campaign.file.looks_changed():
            return await in_worker(_on_a_copy, path, work, arguments)
        return await self.do(lambda campaign: work(campaign, *arguments))

    def _keep_a_copy(self, back_up: Callable[[datetime], object]) -> None:
        """On opening, and after a write that worked. A backup that fails does not stop play."""
        now, revision = datetime.now(UTC), self.campaign.revision
        if self._trouble and self._trouble.code != "backup_failed":
            self._trouble = None
        if self.campaign.path and is_due(self._backup, revision, now):
            self._backup, self._trouble = Backup(now, revision, self.campaign.path), None
            try:
                back_up(now)
            except StorageError as error:
                self._trouble = StorageError("backup_failed", **error.details)

    def _trouble_for(self, language: Language, seat: Seat | None) -> str:
        trouble = self._trouble
        if trouble is None:
            unread = [] if seat else self.incidents[-1:]
            return "".join(incident_text(each, language) for each in unread)
        if trouble.code == "backup_failed":
            return "" if seat else words_for(language)("error.backup_failed", **trouble.details)
        return words_for(language)(f"trouble.{trouble.code}", **trouble.details)

    async def play(
        self, command: Mapping[str, object], seat: Seat | None = None
    ) -> dict[str, object]:
        def work(campaign: AnyCampaign) -> dict[str, object]:
            self.referee.play(command, seat)
            waiting = [each.shown[0] for each in campaign.open_actions.values() if each.shown]
            numbers = waiting if seat else list(campaign.open_actions)
            return {"revision": campaign.revision_for(seat), "waiting": numbers}

        return await self.do(work)

    async def view(self, language: Language, seat: Seat | None = None, scene: str = "") -> bytes:
        return whole(await self._fields(language, seat, scene))

    async def _fields(self, language: Language, seat: Seat | None, scene: str = "") -> Fields:
        await self.notice()
        drawn = self._views.ready(language, seat, scene)
        return drawn or await self.do(lambda campaign: self._views.drawn(language, seat, scene))

    def _draw(self, language: Language, seat: Seat | None, scene: str) -> View:
        self._require_open()
        view = self._viewer.view(language, seat, self._trouble_for(language, seat), scene)
        return self.referee.dressed(view, words_for(language, view.game))

    async def view_while_known(self, language: Language, seat: Seat | None, scene: str) -> Fields:
        """A scene that is being watched may be renamed or removed."""
        with suppress(BadInput):
            if scene:
                return await self._fields(language, seat, scene)
        return await self._fields(language, seat)

    async def watch(
        self,
        language: Language,
        seat: Callable[[], Seat | None],
        events: bool = False,
        scene: str = "",
    ) -> AsyncGenerator[Fields | Event]:
        """The view now and after each change to it, until the seat is revoked.

        A slow viewer skips to the latest, and a change that it cannot see sends it nothing.
        """
        self.watchers += 1
        sent: Fields = {}
        passed = self._announced
        try:
            while True:
                changed, viewpoint = self._changed, (language, seat(), scene)
                # A new watcher's first view tells of what has befallen the file, as a request does.
                drawn = sent and self._views.ready(*viewpoint)
                if (latest := drawn or await self.view_while_known(*viewpoint)) != sent:
                    yield (sent := latest)
                news = [event for number, event in self._events if events and number > passed]
                passed = self._announced
                for event in news:
                    if event.reaches(seat(), scene):
                        yield event
                self._views.awaited.append(viewpoint)
                try:
                    await changed.wait()
                finally:
                    self._views.awaited.remove(viewpoint)
        except PifiaError:
            return
        finally:
            self.watchers -= 1


def _on_a_copy(
    path: Path, work: Callable[[AnyCampaign, *Arguments], T], arguments: tuple[*Arguments]
) -> T:
    with read_campaign(path) as campaign:
        return work(campaign, *arguments)
