"""The routes."""

from collections.abc import Awaitable, Callable
from importlib.resources import files
from pathlib import Path
from typing import Annotated

from msgspec import Meta
from sse_starlette import EventSourceResponse
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from pifia.core import limits
from pifia.core.errors import PifiaError
from pifia.core.reading import Reader
from pifia.core.text import Language
from pifia.games import EDITIONS
from pifia.narration.words import Words
from pifia.viewing import view
from pifia.web import forecasts
from pifia.web.access import LOOPBACK, Doorkeeper, RefereeKeys
from pifia.web.replies import Denied, failure, json_body, json_object, language_of, reply
from pifia.web.room import Room, RoomEndpoint
from pifia.web.shelf import Founding, Listing, Shelf

STATIC = Path(str(files("pifia.web") / "static"))
HEARTBEAT_SECONDS = 10
COOKIE_SECONDS = 365 * 24 * 3600

Endpoint = Callable[[Request], Awaitable[Response]]
PageSize = Annotated[int, Meta(ge=0, le=limits.LOG_PAGE)]


class WebTable:
    def __init__(self, shelf: Shelf, keys: RefereeKeys, language: Language) -> None:
        self._shelf, self._keys, self._language = shelf, keys, language

    def app(self) -> Starlette:
        campaign = [
            Route("/", self._page),
            Route("/api/view", self._in_room(self._view)),
            Route("/api/stream", self._in_room(self._stream)),
            Route("/api/log", self._in_room(self._log)),
            Route("/api/queries/{name}", self._in_room(self._query)),
            Route("/api/commands", self._in_room(self._command), methods=["POST"]),
            *(Route(p, self._in_room(e), methods=m) for p, m, e in forecasts.ROUTES),
        ]
        return Starlette(
            routes=[
                Route("/", self._page),
                Route("/api/words", self._words),
                Route("/api/campaigns", self._campaigns, methods=["GET", "POST"]),
                Mount("/c/{campaign}", routes=campaign),
                Mount("/static", StaticFiles(directory=STATIC, check_dir=False)),
            ],
            middleware=[Middleware(Doorkeeper, LOOPBACK, self._language)],
            exception_handlers={PifiaError: self._failed, ClientDisconnect: self._left},
        )

    async def _failed(self, request: Request, error: Exception) -> Response:
        assert isinstance(error, PifiaError)
        return failure(error, language_of(request, self._language))

    async def _left(self, request: Request, error: Exception) -> Response:
        return Response(status_code=400)

    def _in_room(self, endpoint: RoomEndpoint) -> Endpoint:
        async def guarded(request: Request) -> Response:
            self._keys.require(request)
            room = self._shelf.room(request.path_params["campaign"])
            language = language_of(request, self._language)
            try:
                return await endpoint(request, room, language)
            except PifiaError as error:
                return failure(error, language, room.campaign.game.key)

        return guarded

    async def _page(self, request: Request) -> Response:
        """A link's token is traded for a cookie, and leaves the address bar."""
        if (token := request.query_params.get("token")) is not None:
            response = RedirectResponse(request.url.path, 303)
            if self._keys.admits(token):
                response.set_cookie(self._keys.cookie, token, COOKIE_SECONDS, httponly=True)
            return response
        page = (STATIC / "index.html").read_text("utf-8")
        page = page.replace('<html lang="es"', f'<html lang="{self._language}"')
        return HTMLResponse(page, headers={"Cache-Control": "no-store"})

    async def _words(self, request: Request) -> Response:
        game = request.query_params.get("game", "")
        game = Reader().code(game, EDITIONS) if game else ""
        return reply(Words(language_of(request, self._language), game, page=True).templates)

    async def _campaigns(self, request: Request) -> Response:
        self._keys.require(request)
        language, shelf = language_of(request, self._language), self._shelf
        if request.method == "POST":
            founding = Reader().read(await json_body(request), Founding)
            return reply({"url": shelf.found(founding, language)})
        folder = str(shelf.folder) if shelf.folder else None
        return reply(Listing(shelf.spines(language), list(EDITIONS), folder))

    async def _view(self, request: Request, room: Room, language: Language) -> Response:
        return reply(await room.view(language))

    async def _stream(self, request: Request, room: Room, language: Language) -> Response:
        if self._shelf.watchers() >= limits.STREAMS:
            raise Denied("too_many_streams", 429, limit=limits.STREAMS)
        return EventSourceResponse(room.watch(language), ping=HEARTBEAT_SECONDS, sep="\n")

    async def _log(self, request: Request, room: Room, language: Language) -> Response:
        limit = Reader().read(request.query_params.get("limit", 100), PageSize, "limit")
        return reply({"entries": await room.do(lambda each: view.log(each, language, limit))})

    async def _query(self, request: Request, room: Room, language: Language) -> Response:
        name, asked = (
            request.path_params["name"],
            json_object(request.query_params.get("with", "{}")),
        )
        return reply(await room.do(lambda each: view.ask(each, language, name, asked)))

    async def _command(self, request: Request, room: Room, language: Language) -> Response:
        return reply(await room.play(await json_body(request)))
