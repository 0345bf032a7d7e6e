"""The routes that the referee and the players share."""

import time
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass
from typing import Annotated

import msgspec
from msgspec import Meta
from sse_starlette import EventSourceResponse
from starlette.requests import Request
from starlette.responses import Response

from pifia.campaign.seats import Seat
from pifia.core import limits
from pifia.core.errors import Refusal
from pifia.core.reading import Reader
from pifia.core.text import Language
from pifia.viewing import view
from pifia.web.replies import Denied, failure, json_body, json_object, reply
from pifia.web.room import MANY_ACTIONS, Room
from pifia.web.workers import apart

HEARTBEAT_SECONDS = 10
# The rebellion's plan and a roll's odds can each take half a second.
LONG_QUERIES = ("advice", "dice")

PageSize = Annotated[int, Meta(ge=0, le=limits.LOG_PAGE)]


@dataclass(frozen=True)
class Visit:
    """`seat` is asked each time, since a seat can change or be revoked; None is the referee."""

    request: Request
    room: Room
    language: Language
    seat: Callable[[], Seat | None]


VisitEndpoint = Callable[[Visit], Awaitable[Response]]
VisitRoutes = list[tuple[str, list[str], VisitEndpoint]]


class Pace:
    """A bucket of commands for each seat, which refills with time."""

    def __init__(self) -> None:
        self._buckets: dict[tuple[int, int], tuple[float, float]] = {}

    def take(self, room: Room, seat: Seat) -> None:
        now, key = time.monotonic(), (id(room), seat.id)
        left, then = self._buckets.get(key, (limits.COMMAND_BURST, now))
        left = min(limits.COMMAND_BURST, left + (now - then) * limits.COMMANDS_A_SECOND)
        if left < 1:
            raise Denied("too_fast", 429, limit=limits.COMMANDS_A_SECOND)
        self._buckets[key] = left - 1, now


class Playing:
    def __init__(self, watchers: Callable[[], int]) -> None:
        self._watchers, self._pace = watchers, Pace()

    def routes(self) -> VisitRoutes:
        return [
            ("/api/view", ["GET"], self._view),
            ("/api/stream", ["GET"], self._stream),
            ("/api/log", ["GET"], self._log),
            ("/api/queries/{name}", ["GET"], self._query),
            ("/api/commands", ["POST"], self._command),
        ]

    async def _view(self, visit: Visit) -> Response:
        return reply(await visit.room.view(visit.language, visit.seat()))

    async def _stream(self, visit: Visit) -> Response:
        if self._watchers() >= limits.STREAMS:
            raise Denied("too_many_streams", 429, limit=limits.STREAMS)
        views = visit.room.watch(visit.language, visit.seat)
        # A watcher counts from its first view, so that is taken before another can be let in.
        first = await anext(views, None)
        return EventSourceResponse(_resumed(first, views), ping=HEARTBEAT_SECONDS, sep="\n")

    async def _log(self, visit: Visit) -> Response:
        limit = Reader().read(visit.request.query_params.get("limit", 100), PageSize, "limit")
        long = min(limit, visit.room.campaign.revision) > MANY_ACTIONS
        entries = await visit.room.read(view.log, visit.language, limit, visit.seat(), long=long)
        return reply({"entries": entries})

    async def _query(self, visit: Visit) -> Response:
        name, seat = visit.request.path_params["name"], visit.seat()
        asked = json_object(visit.request.query_params.get("with", "{}"))
        if name not in LONG_QUERIES:
            return reply(
                await visit.room.do(lambda it: view.ask(it, visit.language, name, asked, seat))
            )
        game, state = await visit.room.do(lambda it: (it.game.key, it.state_for(seat)))
        return reply(await apart(view.answer, game, state, visit.language, name, asked, seat))

    async def _command(self, visit: Visit) -> Response:
        room, seat = visit.room, visit.seat()
        if seat:
            self._pace.take(room, seat)
        try:
            return reply(await room.play(await json_body(visit.request), seat))
        except Refusal as refusal:
            if refusal.code != "stale":
                raise
            fresh = msgspec.Raw(await room.view(visit.language, seat))
            return failure(refusal, visit.language, view=fresh)


async def _resumed(first: str | None, rest: AsyncIterator[str]) -> AsyncIterator[str]:
    if first is not None:
        yield first
    async for each in rest:
        yield each
