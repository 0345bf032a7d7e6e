"""The application: its pages, and who is let through to which route."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from importlib.resources import files
from pathlib import Path

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket, WebSocketState

from pifia.core.errors import Forbidden, PifiaError
from pifia.core.reading import Reader
from pifia.core.text import Language
from pifia.games import PLUGINS
from pifia.i18n.words import Words
from pifia.storage.seats import Seat
from pifia.web import (
    advice,
    forecasts,
    generating,
    import_export,
    journal,
    maps,
    quest_forecasts,
    tiles,
    tuning,
)
from pifia.web.access import SEAT_COOKIE, CompressFarAway, OriginCheck, token_of
from pifia.web.addresses import is_loopback
from pifia.web.campaign_list import CampaignList
from pifia.web.history import HistoryRoutes
from pifia.web.home import Home, HomeEndpoint
from pifia.web.keys import RefereeKeys
from pifia.web.live_campaign import LiveCampaign, RefereeEndpoint
from pifia.web.network import Network
from pifia.web.play import PlayRoutes, SeatRequest, VisitEndpoint
from pifia.web.remote import RemoteRoutes
from pifia.web.replies import Denied, failure, language_of, reply
from pifia.web.seats import SeatRoutes
from pifia.web.strangers import Guesses, Passes, address_of

STATIC = Path(str(files("pifia.web") / "static"))
COOKIE_SECONDS = 365 * 24 * 3600
SPECTATOR = Seat("TV")

Endpoint = Callable[[Request], Awaitable[Response]]


class WebApp:
    def __init__(
        self, campaigns: CampaignList, keys: RefereeKeys, network: Network, language: Language
    ) -> None:
        self._campaigns, self._keys, self._network, self._language = (
            campaigns,
            keys,
            network,
            language,
        )
        self._guesses, self._passes = Guesses(), Passes()

    def app(self) -> Starlette:
        play = PlayRoutes(self._campaigns.watchers)
        shared = [*play.routes(), *journal.routes(play), *tiles.SHARED_ROUTES]
        history, home = HistoryRoutes(self._campaigns), Home(self._campaigns).routes()
        modules = (
            advice,
            forecasts,
            generating,
            import_export,
            maps,
            quest_forecasts,
            tiles,
            tuning,
        )
        referees = [*history.routes(), *(route for each in modules for route in each.ROUTES)]
        hosts = [*SeatRoutes(self._network).routes(), *RemoteRoutes(self._network).routes()]
        campaign = [
            Route("/", self._page),
            WebSocketRoute("/api/socket", self._over_a_socket(play.socket)),
            Route("/api/recover", self._at_home(history.recover), methods=["POST"]),
            *(Route(path, self._for_anyone(end), methods=how) for path, how, end in shared),
            *(Route(path, self._for_referee(end), methods=how) for path, how, end in referees),
            *(Route(path, self._for_host(end), methods=how) for path, how, end in hosts),
        ]
        return Starlette(
            routes=[
                Route("/", self._page),
                Route("/api/words", self._words),
                *(Route(path, self._at_home(end), methods=how) for path, how, end in home),
                Mount("/c/{campaign}", routes=campaign),
                Mount("/static", StaticFiles(directory=STATIC, check_dir=False)),
            ],
            middleware=[
                Middleware(OriginCheck, self._network, self._language),
                Middleware(CompressFarAway),
            ],
            exception_handlers={PifiaError: self._failed, ClientDisconnect: self._left},
        )

    async def _failed(self, request: Request, error: Exception) -> Response:
        assert isinstance(error, PifiaError)
        return failure(error, language_of(request, self._language))

    async def _left(self, request: Request, error: Exception) -> Response:
        return Response(status_code=400)

    def _for_anyone(self, endpoint: VisitEndpoint) -> Endpoint:
        async def guarded(request: Request) -> Response:
            visit = self._visit(request)
            try:
                return await endpoint(visit)
            except PifiaError as error:
                if not self._is_referee(request):
                    error.file = None  # where the referee keeps it is no player's business
                return failure(error, visit.language, visit.live.campaign.game.key)

        return guarded

    def _over_a_socket(
        self, endpoint: Callable[[SeatRequest, WebSocket], Awaitable[None]]
    ) -> Callable[[WebSocket], Awaitable[None]]:
        """Its handshake is let in, or refused, as any other request is."""

        async def guarded(socket: WebSocket) -> None:
            request = Request({**socket.scope, "type": "http", "method": "GET"})

            async def connected(visit: SeatRequest) -> Response:
                def seat() -> Seat | None:
                    # The referee may have closed the address that it came by.
                    if not self._network.answers_to(request.headers["host"]):
                        raise Denied("foreign_host", 403)
                    return visit.seat()

                await endpoint(replace(visit, seat=seat), socket)
                return Response()

            try:
                answer = await self._for_anyone(connected)(request)
            except PifiaError as error:
                answer = await self._failed(request, error)
            if socket.application_state is WebSocketState.CONNECTING:
                await socket.send_denial_response(answer)

        return guarded

    def _for_referee(self, endpoint: RefereeEndpoint) -> Endpoint:
        async def checked(visit: SeatRequest) -> Response:
            if visit.seat():
                raise Forbidden("referee_only")
            return await endpoint(visit.request, visit.live, visit.language)

        return self._for_anyone(checked)

    def _for_host(self, endpoint: RefereeEndpoint) -> Endpoint:
        """For the referee, even while Pifia has their seat."""

        async def checked(visit: SeatRequest) -> Response:
            if not self._is_referee(visit.request) or "as" in visit.request.query_params:
                raise Forbidden("referee_only")
            return await endpoint(visit.request, visit.live, visit.language)

        return self._for_anyone(checked)

    def _at_home(self, endpoint: HomeEndpoint) -> Endpoint:
        """For the referee, with no campaign open."""

        async def guarded(request: Request) -> Response:
            if not self._is_referee(request):
                raise Denied("no_token", 401)
            return await endpoint(request, language_of(request, self._language))

        return guarded

    def _is_referee(self, request: Request) -> bool:
        """Every request that shows a token asks this first, so here its tokens are counted."""
        own = token_of(request, self._keys.cookie)
        self._count(request, own, token_of(request, SEAT_COOKIE))
        return self._keys.admits(own)

    def _count(self, request: Request, *tokens: str) -> None:
        def is_right(token: str) -> bool:
            self._keys.refresh()
            return self._keys.admits(token) or self._holds_a_seat(request, token)

        for token in filter(None, tokens):
            self._guesses.count(address_of(request), token, is_right)

    def _visit(self, request: Request) -> SeatRequest:
        """With `?as=N` the referee is seat N, and with `?as=0` a spectator."""
        language, token = language_of(request, self._language), token_of(request, SEAT_COOKIE)
        if not self._is_referee(request):
            live = self._campaign_of_seat(request, token)
            return SeatRequest(request, live, language, lambda: _seated(live, token))
        live = self._campaigns.live(request.path_params["campaign"])
        if "as" not in request.query_params:
            return SeatRequest(request, live, language, lambda: live.referee.host)
        number, seats = Reader().read(request.query_params["as"], int, "as"), live.campaign.seats
        visit = SeatRequest(
            request, live, language, lambda: seats.numbered(number) if number else SPECTATOR
        )
        visit.seat()
        return visit

    def _campaign_of_seat(self, request: Request, token: str) -> LiveCampaign:
        """A stranger is told nothing, not even whether the campaign exists."""
        try:
            if token and "campaign" in request.path_params:
                live = self._campaigns.live(request.path_params["campaign"])
                _seated(live, token)
                return live
        except PifiaError:
            pass
        raise Denied("no_token", 401)

    def _holds_a_seat(self, request: Request, token: str) -> bool:
        try:
            return bool(self._campaign_of_seat(request, token))
        except Denied:
            return False

    async def _page(self, request: Request) -> Response:
        if (token := request.query_params.get("token")) is not None:
            return self._trade(request, token)
        # Relative addresses keep the page working behind a proxy that adds a path.
        root = "../../" if "campaign" in request.path_params else "./"
        page = (STATIC / "index.html").read_text("utf-8").replace('"/static/', f'"{root}static/')
        page = page.replace('<html lang="es"', f'<html lang="{self._language}"')
        response = HTMLResponse(page, headers={"Cache-Control": "no-store"})
        token = self._passes.token_for(address_of(request), request.query_params.get("pass", ""))
        if token and self._holds_a_seat(request, token):
            _seat_the_browser(response, token)
        return response

    def _trade(self, request: Request, token: str) -> Response:
        """A link's token becomes a cookie, and leaves the address bar."""
        response = RedirectResponse("./", 303)
        self._count(request, token)
        if self._keys.admits(token):
            response.set_cookie(self._keys.cookie, token, COOKIE_SECONDS, httponly=True)
            return response
        try:
            seat = _seated(self._campaign_of_seat(request, token), token)
        except Denied:
            return response
        if self._is_referee(request):
            return RedirectResponse(f"./?as={seat.id}", 303)
        if not is_loopback(address := address_of(request)):
            response = RedirectResponse(f"./?pass={self._passes.issue(address, token)}", 303)
        _seat_the_browser(response, token)
        return response

    async def _words(self, request: Request) -> Response:
        game = request.query_params.get("game", "")
        game = Reader().code(game, PLUGINS) if game else ""
        return reply(dict(Words(language_of(request, self._language), game, page=True).templates))


def _seat_the_browser(response: Response, token: str) -> None:
    # With no path, the cookie belongs to this campaign's address alone.
    response.set_cookie(SEAT_COOKIE, token, COOKIE_SECONDS, path=None, httponly=True)


def _seated(live: LiveCampaign, token: str) -> Seat:
    if seat := live.campaign.seats.holding(token):
        return seat
    raise Denied("no_token", 401)
