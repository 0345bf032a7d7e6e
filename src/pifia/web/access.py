"""Who may come in: the referee's tokens, and the checks of Host and Origin."""

import hashlib
import secrets
from pathlib import Path
from urllib.parse import urlsplit

import platformdirs
from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pifia.core.errors import PifiaError
from pifia.core.text import Language
from pifia.web.replies import Denied, failure

LOOPBACK = frozenset({"127.0.0.1", "localhost", "::1"})
REMEMBERED_TOKENS = 20

_SAFETY_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; base-uri 'none'; "
    "frame-ancestors 'none'; form-action 'self'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


class RefereeKeys:
    """Each start makes a new token. The hashes of the last few stay valid for the same campaign
    or folder, so that an open page outlives a restart."""

    def __init__(self, served: Path) -> None:
        scope = digest(str(served.resolve()))[:16]
        self.cookie = f"pifia-{scope}"
        self.token = secrets.token_urlsafe(24)
        self._hashes = [digest(self.token)]
        store = platformdirs.user_state_path("pifia", appauthor=False) / "keys" / scope
        try:
            if store.exists():
                self._hashes += store.read_text("ascii").split()[: REMEMBERED_TOKENS - 1]
            store.parent.mkdir(parents=True, exist_ok=True)
            store.write_text("\n".join(self._hashes), "ascii")
        except (OSError, ValueError):
            # Without the store, only this start's link works.
            return

    def admits(self, token: str) -> bool:
        return digest(token) in self._hashes

    def require(self, request: Request) -> None:
        scheme, _, bearer = request.headers.get("authorization", "").partition(" ")
        token = bearer.strip() if scheme.lower() == "bearer" else request.cookies.get(self.cookie)
        if not (token and self.admits(token)):
            raise Denied("no_token", 401)


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()


class Doorkeeper:
    """Turns away other sites' pages, and names that only pretend to be this machine."""

    def __init__(self, app: ASGIApp, hosts: frozenset[str], language: Language) -> None:
        self._app, self._hosts, self._language = app, hosts, language

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_SAFETY_HEADERS)
            await send(message)

        if scope["type"] == "http" and (objection := self._objection(Headers(scope=scope))):
            await failure(objection, self._language)(scope, receive, send_safely)
        else:
            await self._app(scope, receive, send_safely)

    def _objection(self, headers: Headers) -> PifiaError | None:
        host, origin = headers.get("host", ""), headers.get("origin")
        try:
            if urlsplit(f"//{host}").hostname not in self._hosts:
                return Denied("foreign_host", 403)
            if origin is not None and urlsplit(origin).netloc != host:
                return Denied("foreign_origin", 403)
        except ValueError:
            return Denied("foreign_host", 403)
        return None
