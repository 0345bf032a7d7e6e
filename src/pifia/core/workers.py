"""Long work, done in other processes: the server goes on answering, and a forecast uses every core.

The pool is anyio's. It belongs to an event loop, and its workers end with that loop. The server
has its own loop, and simulations share a `lasting_loop`, so that their workers stay warm.
"""

import atexit
import logging
import signal
from collections.abc import Callable
from contextlib import ExitStack
from functools import cache
from typing import TypeVar, TypeVarTuple

from anyio import BrokenWorkerProcess, to_process
from anyio.from_thread import BlockingPortal, start_blocking_portal

from pifia.core.errors import PifiaError

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

# As its loop ends, anyio may reap a worker before asyncio does, and asyncio then prints a warning.
logging.getLogger("asyncio").addFilter(lambda record: "returncode 255" not in str(record.msg))


@cache
def lasting_loop(name: str) -> BlockingPortal:
    """One for each name, in a thread of its own, until the program ends."""
    open_ = ExitStack()
    loop = open_.enter_context(start_blocking_portal(name=name))
    atexit.register(open_.close)
    atexit.register(loop.call, loop.stop, True)
    return loop


async def in_worker(work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """All of it is pickled. A worker starts when first needed, and cancelling the call kills it."""

    try:
        return await to_process.run_sync(_undisturbed, work, arguments, cancellable=True)
    except (BrokenWorkerProcess, KeyboardInterrupt):  # a worker's, if it was still starting
        raise PifiaError("worker_lost") from None


def _undisturbed(work: Callable[[*Arguments], T], arguments: tuple[*Arguments]) -> T:
    """Ctrl-C reaches the workers too, and one would take it for its answer to the next request."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    return work(*arguments)
