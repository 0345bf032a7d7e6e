"""Long work for the referee. Its thread mostly waits for other processes, which do the fighting."""

import threading
from collections.abc import Awaitable, Callable
from typing import Generic, Literal, TypeVar
from weakref import WeakKeyDictionary

from msgspec import Struct
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response

from pifia.core.errors import PifiaError
from pifia.core.text import Language
from pifia.i18n.narration import reason
from pifia.i18n.words import Words, words_for
from pifia.simulation.runner import Simulator, Tally, cores, simulate
from pifia.simulation.verdicts import is_sure
from pifia.web.live_campaign import LiveCampaign, RefereeRoutes
from pifia.web.replies import reply

Status = Literal["idle", "running", "done", "cancelled", "failed"]


class Cancelled(BaseException):
    """Not an `Exception`, so that no work can swallow it."""


class Job:
    """`tally` is that of the fights in hand, as it grows."""

    def __init__(self) -> None:
        self.problem: PifiaError | None = None
        self.tally = Tally()
        self._cancelled, self._finished = threading.Event(), threading.Event()

    def start(self, work: Callable[[], object]) -> None:
        threading.Thread(target=self._run, args=[work], daemon=True).start()

    def _run(self, work: Callable[[], object]) -> None:
        try:
            work()
        except Cancelled:
            pass
        except PifiaError as error:
            self.problem = error
        except Exception:
            self.problem = PifiaError("work_failed")
            raise
        finally:
            self._finished.set()

    def play(
        self, simulator: Simulator, fights: int, seed: int, *, until_sure: bool = False
    ) -> Tally:
        def watch(tally: Tally) -> bool:
            seen = Tally()
            seen.add(tally)
            self.tally = seen
            return self._cancelled.is_set() or (until_sure and is_sure(tally))

        tally = simulate(simulator, fights, seed, cores(), apart=True, watch=watch)
        if self._cancelled.is_set():
            raise Cancelled
        return tally

    def progress(self, words: Words) -> Struct:
        raise NotImplementedError

    def problem_in(self, words: Words) -> str:
        return reason(words, self.problem) if self.problem else ""

    def cancel(self) -> None:
        if not self._finished.is_set():
            self._cancelled.set()

    @property
    def status(self) -> Status:
        if self._cancelled.is_set():
            return "cancelled"
        if not self._finished.is_set():
            return "running"
        return "failed" if self.problem else "done"


J = TypeVar("J", bound=Job)


class Jobs(Generic[J]):
    """Each campaign's latest job of one kind. `idle` is the progress of a campaign with none."""

    def __init__(self, idle: Struct) -> None:
        self._idle = idle
        self.latest: WeakKeyDictionary[LiveCampaign, J] = WeakKeyDictionary()

    def replace(self, live: LiveCampaign, job: J) -> None:
        if earlier := self.latest.get(live):
            earlier.cancel()
        self.latest[live] = job

    async def progress(self, live: LiveCampaign, language: Language) -> Response:
        job, words = self.latest.get(live), words_for(language, live.campaign.game.key)
        return reply(await run_in_threadpool(job.progress, words) if job else self._idle)

    def routes(
        self, path: str, begin: Callable[[Request, LiveCampaign], Awaitable[None]]
    ) -> RefereeRoutes:
        """A POST begins one, in place of any under way, and a GET follows it."""

        async def follow(request: Request, live: LiveCampaign, language: Language) -> Response:
            if request.method == "POST":
                await begin(request, live)
            return await self.progress(live, language)

        async def cancel(request: Request, live: LiveCampaign, language: Language) -> Response:
            if job := self.latest.get(live):
                job.cancel()
            return await self.progress(live, language)

        return [(path, ["GET", "POST"], follow), (f"{path}/cancel", ["POST"], cancel)]
