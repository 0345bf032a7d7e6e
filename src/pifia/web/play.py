"""The routes that the referee and the players share."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import aclosing
from dataclasses import dataclass
from typing import Annotated

import msgspec
from msgspec import Meta
from sse_starlette import EventSourceResponse, ServerSentEvent
from starlette.requests import Request
from starlette.responses import Response
from starlette.websockets import WebSocket

from pifia.core import limits
from pifia.core.errors import Refusal
from pifia.core.reading import Reader
from pifia.core.text import Label, Language
from pifia.core.workers import in_worker
from pifia.storage.seats import Seat
from pifia.views import view
from pifia.web.changes import Fields, whole
from pifia.web.events import Event
from pifia.web.live_campaign import MANY_ACTIONS, LiveCampaign
from pifia.web.pace import Pace
from pifia.web.replies import Denied, failure, json_body, json_object, reply
from pifia.web.updates import HEARTBEAT_SECONDS, polled, send_updates

# A seat that asks for more of the log gets it from another process.
SHORT_LOG = 100
# The rebellion's plan and a roll's odds can each take half a second.
LONG_QUERIES = ("advice", "dice")

PageSize = Annotated[int, Meta(ge=0, le=limits.LOG_PAGE)]


@dataclass(frozen=True)
class SeatRequest:
    """`seat` is asked each time, since a seat can change or be revoked; None is the referee."""

    request: Request
    live: LiveCampaign
    language: Language
    seat: Callable[[], Seat | None]

    @property
    def scene(self) -> str:
        """The one that it asks to see, if not its usual one."""
        return Reader().read(self.request.query_params.get("scene", ""), Label, "scene")


VisitEndpoint = Callable[[SeatRequest], Awaitable[Response]]
VisitRoutes = list[tuple[str, list[str], VisitEndpoint]]


class PlayRoutes:
    def __init__(self, watchers: Callable[[], int]) -> None:
        self._pace = Pace(watchers)

    def routes(self) -> VisitRoutes:
        return [
            ("/api/view", ["GET"], self.in_line(self._view)),
            ("/api/stream", ["GET"], self._stream),
            ("/api/updates", ["GET"], self.in_line(self._updates)),
            ("/api/log", ["GET"], self.in_line(self._log)),
            ("/api/queries/{name}", ["GET"], self.in_line(self._query)),
            ("/api/commands", ["POST"], self._command),
        ]

    def paced(self, endpoint: VisitEndpoint) -> VisitEndpoint:
        """It counts as one of a seat's commands."""
        waiting = self.in_line(endpoint)

        async def counted(visit: SeatRequest) -> Response:
            if seat := visit.seat():
                self._pace.take(visit.live, seat)
            return await waiting(visit)

        return counted

    def in_line(self, endpoint: VisitEndpoint) -> VisitEndpoint:
        async def waiting(visit: SeatRequest) -> Response:
            async with self._pace.in_line(visit.live, visit.seat()):
                return await endpoint(visit)

        return waiting

    async def _view(self, visit: SeatRequest) -> Response:
        return reply(await visit.live.view(visit.language, visit.seat(), visit.scene))

    async def _stream(self, visit: SeatRequest) -> Response:
        # A script that takes every message for a view gets nothing else.
        watched = visit.live.watch(
            visit.language, visit.seat, "events" in visit.request.query_params, visit.scene
        )
        views = self._pace.stream(visit.live, visit.seat(), watched)
        # A watcher counts from its first view, so that is taken before another can be let in.
        first = await anext(views, None)
        return EventSourceResponse(_resumed(first, views), ping=HEARTBEAT_SECONDS, sep="\n")

    async def socket(self, visit: SeatRequest, socket: WebSocket) -> None:
        watched = visit.live.watch(visit.language, visit.seat, events=True, scene=visit.scene)
        paced = self._pace.stream(visit.live, visit.seat(), watched)
        async with aclosing(watched), aclosing(paced) as views:
            if not isinstance(first := await anext(views, None), dict):
                raise Denied("no_token", 401)
            await send_updates(socket, first, views)

    async def _updates(self, visit: SeatRequest) -> Response:
        live, seat = visit.live, visit.seat()
        view = await live.view_while_known(visit.language, seat, visit.scene)
        mark = visit.request.query_params.get("mark", "")
        return polled(view, mark, live.recent_events(seat, visit.scene))

    async def _log(self, visit: SeatRequest) -> Response:
        limit = Reader().read(visit.request.query_params.get("limit", SHORT_LOG), PageSize, "limit")
        seat = visit.seat()
        long = min(limit, visit.live.campaign.revision) > (SHORT_LOG if seat else MANY_ACTIONS)
        return reply(await visit.live.read(view.log_page, visit.language, limit, seat, long=long))

    async def _query(self, visit: SeatRequest) -> Response:
        name, seat = visit.request.path_params["name"], visit.seat()
        text = visit.request.query_params.get("with", "{}")
        if len(text) > limits.COMMAND_BYTES:
            raise Denied("command_too_large", 413, kilobytes=limits.COMMAND_BYTES // 1024)
        asked = json_object(text)
        if name not in LONG_QUERIES:
            return reply(
                await visit.live.do(lambda it: view.ask(it, visit.language, name, asked, seat))
            )
        game, state = await visit.live.do(lambda it: (it.game.key, it.state_for(seat)))
        return reply(await in_worker(view.answer, game, state, visit.language, name, asked, seat))

    async def _command(self, visit: SeatRequest) -> Response:
        live, seat = visit.live, visit.seat()
        if seat:
            self._pace.take(live, seat)
        command = await json_body(visit.request)
        try:
            async with self._pace.in_line(live, seat):
                return reply(await live.play(command, visit.seat()))
        except Refusal as refusal:
            if refusal.code != "stale":
                raise
            fresh = msgspec.Raw(await live.view(visit.language, seat))
            return failure(refusal, visit.language, view=fresh)


async def _resumed(
    first: Fields | Event | None, rest: AsyncIterator[Fields | Event]
) -> AsyncIterator[ServerSentEvent]:
    if first is not None:
        yield _as_sent(first)
    async for each in rest:
        yield _as_sent(each)


def _as_sent(news: Fields | Event) -> ServerSentEvent:
    if isinstance(news, Event):
        return ServerSentEvent(news.data, event=news.name, sep="\n")
    return ServerSentEvent(whole(news).decode(), sep="\n")
