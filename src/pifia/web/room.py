"""One open campaign, and those who are watching it."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from typing import TypeVar

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response

from pifia.core.text import Language
from pifia.games import AnyCampaign
from pifia.viewing.view import view

T = TypeVar("T")
RoomEndpoint = Callable[[Request, "Room", Language], Awaitable[Response]]


class Room:
    def __init__(self, campaign: AnyCampaign) -> None:
        self.campaign = campaign
        self.watchers = 0
        self._turn = asyncio.Lock()
        self._changed = asyncio.Event()
        self._views: dict[Language, tuple[int, bytes]] = {}

    async def do(self, work: Callable[[AnyCampaign], T]) -> T:
        """One thing at a time, off the event loop, and to its end even if its sender leaves."""

        async def in_turn() -> T:
            async with self._turn:
                before = self.campaign.revision
                try:
                    return await run_in_threadpool(work, self.campaign)
                finally:
                    if self.campaign.revision != before:
                        self._changed.set()
                        self._changed = asyncio.Event()

        return await asyncio.shield(in_turn())

    async def play(self, command: Mapping[str, object]) -> dict[str, object]:
        def work(campaign: AnyCampaign) -> dict[str, object]:
            campaign.play(command)
            return {"revision": campaign.revision, "waiting": list(campaign.open_actions)}

        return await self.do(work)

    async def view(self, language: Language) -> bytes:
        def work(campaign: AnyCampaign) -> bytes:
            if self._views.get(language, (0,))[0] != campaign.revision:
                encoded = msgspec.json.encode(view(campaign, language))
                self._views[language] = campaign.revision, encoded
            return self._views[language][1]

        return await self.do(work)

    async def watch(self, language: Language) -> AsyncIterator[str]:
        """The view now and after each change. A slow viewer skips to the latest."""
        self.watchers += 1
        try:
            while True:
                changed = self._changed
                yield (await self.view(language)).decode()
                await changed.wait()
        finally:
            self.watchers -= 1
