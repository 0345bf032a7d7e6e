"""Long work, done in another process so that the table goes on answering."""

from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from anyio import BrokenWorkerProcess, to_process

from pifia.core.errors import PifiaError

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


async def apart(work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """All of it is pickled. A worker starts when first needed, and ends when the server does."""
    try:
        return await to_process.run_sync(work, *arguments, cancellable=True)
    except BrokenWorkerProcess:
        raise PifiaError("worker_lost") from None
