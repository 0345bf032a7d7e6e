"""Starting the server. Nothing is written until the port is ours."""

import socket
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

import uvicorn

from pifia.core.errors import BadInput
from pifia.core.text import Language
from pifia.web.access import RefereeKeys
from pifia.web.app import WebTable
from pifia.web.shelf import Shelf, slug, url_of

USUAL_PORT = 8420


def serve(
    served: Path,
    *,
    single: bool,
    port: int | None,
    language: Language,
    listening: Callable[[str, str], None],
) -> None:
    """Serve one campaign or a folder of them. `listening` gets the URL and the referee's token."""
    with closing(_listen(port)) as listener, closing(Shelf(served, single=single)) as shelf:
        path = "/"
        if single:
            shelf.room(slug(served))
            path = url_of(slug(served))
        keys = RefereeKeys(served)
        config = uvicorn.Config(
            WebTable(shelf, keys, language).app(),
            log_level="warning",
            access_log=False,  # it would hold the link's token
            lifespan="off",
            timeout_graceful_shutdown=2,
        )
        with suppress(KeyboardInterrupt):
            listening(f"http://127.0.0.1:{listener.getsockname()[1]}{path}", keys.token)
            uvicorn.Server(config).run([listener])


def _listen(port: int | None) -> socket.socket:
    """A port that was named must be free; the usual one gives way to any other."""
    try:
        listener = socket.create_server(("127.0.0.1", USUAL_PORT if port is None else port))
    except OSError:
        if port is None:
            return _listen(0)
        raise BadInput("port_busy", port=port) from None
    # Accepted sockets inherit this; without it a reply's last packet can wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
