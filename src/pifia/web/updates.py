"""How the page hears of changes: over a WebSocket, or else by asking again and again.

A message is JSON in zlib's format, with any of `view`, `changes` to the last view, and `events`.
It is compressed here, and not by the socket, so that the seats can share the work.
"""

import hashlib
import zlib
from collections.abc import AsyncIterator, Iterable
from contextlib import suppress
from functools import lru_cache

import anyio
import msgspec
from starlette.responses import Response
from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState

from pifia.web.changes import Fields, changes, whole
from pifia.web.events import Event

HEARTBEAT_SECONDS = 10


async def send_updates(
    socket: WebSocket, first: Fields, rest: AsyncIterator[Fields | Event]
) -> None:
    """Until the views end or the page leaves."""
    await socket.accept()

    async def send(message: bytes) -> None:
        if socket.application_state is WebSocketState.CONNECTED:
            with suppress(WebSocketDisconnect):
                await socket.send_bytes(_packed(message))

    async def beat() -> None:
        """A page cannot see the protocol's own pings. It has nothing to say but goodbye."""
        while True:
            with anyio.move_on_after(HEARTBEAT_SECONDS):
                await socket.receive()
                return tasks.cancel_scope.cancel()
            await send(b"{}")

    async with anyio.create_task_group() as tasks:
        tasks.start_soon(beat)
        await send(b'{"view":%b}' % whole(sent := first))
        async for each in rest:
            if isinstance(each, Event):
                await send(b'{"events":%b}' % _listed([each]))
            else:
                await send(b'{"changes":%b}' % changes(sent, each))
                sent = each
        tasks.cancel_scope.cancel()


def polled(fields: Fields, known_mark: str, events: Iterable[Event]) -> Response:
    """The view is left out if the page already has the one with its `mark`."""
    mark = hashlib.sha256(view := whole(fields)).hexdigest()[:16]
    news = b"" if mark == known_mark else b',"view":%b' % view
    message = b'{"mark":"%b","events":%b%b}' % (mark.encode(), _listed(events), news)
    return Response(_packed(message), 200, {"Cache-Control": "no-store"}, "application/zlib")


def _listed(events: Iterable[Event]) -> bytes:
    return msgspec.json.encode(
        [{"id": each.id, "name": each.name, "data": msgspec.Raw(each.data)} for each in events]
    )


@lru_cache(maxsize=8)
def _packed(message: bytes) -> bytes:
    # The usual level takes twice as long, to save a byte in a hundred.
    return zlib.compress(message, level=4)
