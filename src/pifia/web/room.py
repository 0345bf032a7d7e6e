"""One open campaign, and those who are watching it."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from datetime import UTC, datetime
from pathlib import Path
from typing import TypeVar

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response

from pifia.campaign.backups import Backup, is_due
from pifia.campaign.seats import Seat
from pifia.core.errors import PifiaError, StorageError
from pifia.core.text import Language
from pifia.games import AnyCampaign, read_campaign
from pifia.narration.words import words_for
from pifia.viewing.view import Viewer
from pifia.web.workers import Arguments, apart

# Telling this many actions takes about a tenth of a second.
MANY_ACTIONS = 1_000

T = TypeVar("T")
RoomEndpoint = Callable[[Request, "Room", Language], Awaitable[Response]]
# Each is a path, its methods and its endpoint.
RoomRoutes = list[tuple[str, list[str], RoomEndpoint]]


class Room:
    def __init__(self, campaign: AnyCampaign) -> None:
        self.campaign = campaign
        self._viewer = Viewer(campaign)
        self._turn = asyncio.Lock()
        self._changed = asyncio.Event()
        self._views: dict[tuple[Language, Seat | None], bytes] = {}
        self.watchers = 0
        self._backup: Backup | None = None
        self._trouble: StorageError | None = None
        self._keep_a_copy()

    async def do(self, work: Callable[[AnyCampaign], T], *, announce: bool = False) -> T:
        """One thing at a time, off the event loop, and to its end even if its sender leaves.

        Watchers hear of a new revision by themselves, and of any other change by `announce`.
        """

        def watched(campaign: AnyCampaign) -> T:
            before = campaign.revision
            try:
                result = work(campaign)
            except StorageError as error:
                # Trouble with some other file, such as a copy's, or in one read, is its sender's.
                if error.file in (None, str(campaign.path)) and error.code != "cannot_read":
                    self._trouble = error
                raise
            if campaign.revision != before:
                self._keep_a_copy()
            return result

        async def in_turn() -> T:
            async with self._turn:
                before = self.campaign.revision, self._trouble
                try:
                    return await run_in_threadpool(watched, self.campaign)
                finally:
                    if announce or (self.campaign.revision, self._trouble) != before:
                        self._views = {}
                        self._changed.set()
                        self._changed = asyncio.Event()

        return await asyncio.shield(in_turn())

    async def read(
        self, work: Callable[[AnyCampaign, *Arguments], T], *arguments: *Arguments, long: bool
    ) -> T:
        """Work that changes nothing. If `long`, another process does it on a copy of the file."""
        # An export can still rescue a campaign whose file was moved while it was open.
        if long and (path := self.campaign.path) and path.exists():
            return await apart(_on_a_copy, path, work, arguments)
        return await self.do(lambda campaign: work(campaign, *arguments))

    def _keep_a_copy(self) -> None:
        """On opening, and after a write that worked. A backup that fails does not stop play."""
        now, revision = datetime.now(UTC), self.campaign.revision
        if self._trouble and self._trouble.code != "backup_failed":
            self._trouble = None
        if self.campaign.path and is_due(self._backup, revision, now):
            self._backup, self._trouble = Backup(now, revision, self.campaign.path), None
            try:
                self.campaign.back_up(now)
            except StorageError as error:
                self._trouble = StorageError("backup_failed", **error.details)

    def _trouble_for(self, language: Language, seat: Seat | None) -> str:
        trouble = self._trouble
        if trouble is None:
            return ""
        if trouble.code == "backup_failed":
            return "" if seat else words_for(language)("error.backup_failed", **trouble.details)
        return words_for(language)(f"trouble.{trouble.code}", **trouble.details)

    async def play(
        self, command: Mapping[str, object], seat: Seat | None = None
    ) -> dict[str, object]:
        def work(campaign: AnyCampaign) -> dict[str, object]:
            campaign.play(command, seat=seat)
            waiting = [each.shown[0] for each in campaign.open_actions.values() if each.shown]
            numbers = waiting if seat else list(campaign.open_actions)
            return {"revision": campaign.revision_for(seat), "waiting": numbers}

        return await self.do(work)

    async def view(self, language: Language, seat: Seat | None = None) -> bytes:
        def work(campaign: AnyCampaign) -> bytes:
            if (language, seat) not in self._views:
                self._views[language, seat] = msgspec.json.encode(
                    self._viewer.view(language, seat, self._trouble_for(language, seat))
                )
            return self._views[language, seat]

        return self._views.get((language, seat)) or await self.do(work)

    async def watch(
        self, language: Language, seat: Callable[[], Seat | None]
    ) -> AsyncIterator[str]:
        """The view now and after each change to it, until the seat is revoked.

        A slow viewer skips to the latest, and a change that it cannot see sends it nothing.
        """
        self.watchers += 1
        sent = b""
        try:
            while True:
                changed = self._changed
                if (latest := await self.view(language, seat())) != sent:
                    yield (sent := latest).decode()
                await changed.wait()
        except PifiaError:
            return
        finally:
            self.watchers -= 1


def _on_a_copy(
    path: Path, work: Callable[[AnyCampaign, *Arguments], T], arguments: tuple[*Arguments]
) -> T:
    with read_campaign(path) as campaign:
        return work(campaign, *arguments)
