"""JSON in and out, and the status that each kind of error gets."""

from contextvars import ContextVar

import msgspec
from starlette.requests import Request
from starlette.responses import Response

from pifia.core import limits
from pifia.core.errors import BadInput, Forbidden, PifiaError, Refusal, errors_at
from pifia.core.text import Language
from pifia.formats.decoding import ASK, encoding_named
from pifia.formats.documents import parse_json
from pifia.i18n.narration import error_object, shown_message
from pifia.i18n.words import words_for

_STATUSES = ((BadInput, 400), (Forbidden, 403), (Refusal, 409), (PifiaError, 507))
# Whether this request sent a file, whose errors name its keys as they are written in it.
_sent_a_file = ContextVar("sent_a_file", default=False)


class Denied(PifiaError):
    """An error of the server's own, with its HTTP status."""

    def __init__(self, code: str, status: int, **details: object) -> None:
        super().__init__(code, **details)
        self.status = status


def reply(body: object, status: int = 200) -> Response:
    encoded = body if isinstance(body, bytes) else msgspec.json.encode(body)
    return Response(encoded, status, {"Cache-Control": "no-store"}, "application/json")


def failure(error: PifiaError, language: Language, game: str = "", **extra: object) -> Response:
    if isinstance(error, Denied):
        status = error.status
    else:
        status = next(code for kind, code in _STATUSES if isinstance(error, kind))
    words = words_for(language, game)
    shown = shown_message(words, error, of_file=_sent_a_file.get())
    return reply(error_object(words, error, shown) | extra, status)


def language_of(request: Request, default: Language) -> Language:
    asked = request.query_params.get("lang") or request.headers.get("accept-language", "")
    return "es" if asked.startswith("es") else "en" if asked.startswith("en") else default


def encoding_of(request: Request, written: str = "") -> str:
    """That of the file which it sends, for `read_as`."""
    written = written or request.query_params.get("encoding", "")
    with errors_at(field="encoding"):
        return written if written in ("", ASK) else encoding_named(written)


async def json_body(request: Request) -> dict[str, object]:
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > limits.COMMAND_BYTES:
            raise Denied("command_too_large", 413, kilobytes=limits.COMMAND_BYTES // 1024)
    try:
        return json_object(body.decode())
    except UnicodeDecodeError:
        raise BadInput("not_text") from None


def json_object(text: str) -> dict[str, object]:
    document = parse_json(text)
    if not isinstance(document, dict):
        raise BadInput("expected_mapping", value=type(document).__name__)
    return document


async def uploaded(request: Request, limit: int = limits.UPLOAD_BYTES) -> bytes:
    """A file sent as the whole body."""
    _sent_a_file.set(True)
    too_large = Denied("file_too_large", 413, megabytes=limit // 2**20)
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise too_large
    return bytes(body)
