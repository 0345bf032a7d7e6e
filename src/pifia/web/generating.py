"""The referee's routes for generating a dungeon, and for keeping it."""

import secrets
from weakref import WeakKeyDictionary

from msgspec import Struct
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response

from pifia.campaigns import AnyCampaign
from pifia.core.errors import Refusal
from pifia.core.reading import Reader
from pifia.core.text import Language, Name
from pifia.formats.adventures.files import zipped
from pifia.generation.dungeon import Recipe
from pifia.i18n.words import Words
from pifia.views.generating import DungeonDraft, DungeonPreview
from pifia.views.import_export.adventures import AdventureAdded, add_adventure
from pifia.web.import_export import parameters
from pifia.web.jobs import Job, Jobs, Status
from pifia.web.live_campaign import LiveCampaign, RefereeRoutes
from pifia.web.replies import json_body, reply


class _Keeping(Struct):
    """The draft with that `id`, which is the one on the referee's screen."""

    id: Name
    heroes: bool = False


class DungeonProgress(Struct, frozen=True):
    """`done` is the part of its fights that has been tuned."""

    status: Status
    problem: str = ""
    id: str = ""
    revision: int = 0
    done: float = 0
    dungeon: DungeonPreview | None = None


class GenerationJob(Job):
    def __init__(self, draft: DungeonDraft, revision: int) -> None:
        super().__init__()
        self.id, self.draft, self.revision = secrets.token_hex(4), draft, revision
        self._added_at = 0
        self._shown: tuple[object, DungeonPreview] | None = None

    def progress(self, words: Words) -> DungeonProgress:
        status, done = self.status, self.draft.done
        if not self._shown or self._shown[0] != (done, words.language):
            self._shown = (done, words.language), self.draft.preview(words)
        problem = self.problem_in(words)
        return DungeonProgress(status, problem, self.id, self.revision, done, self._shown[1])

    def add_to(self, campaign: AnyCampaign) -> AdventureAdded:
        """As far as it has been tuned. A second click adds no second copy."""
        if self._added_at == campaign.revision:
            raise Refusal("dungeon_just_added")
        self.cancel()
        added = add_adventure(campaign, self.draft.adventure())
        self._added_at = campaign.revision
        return added


_DRAFTS = Jobs[GenerationJob](DungeonProgress("idle"))
_LATEST: WeakKeyDictionary[LiveCampaign, Request] = WeakKeyDictionary()


def _asked_for(live: LiveCampaign, keeping: _Keeping) -> GenerationJob:
    if (job := _DRAFTS.latest.get(live)) is None or job.id != keeping.id:
        raise Refusal("dungeon_has_changed")
    return job


async def _begin(request: Request, live: LiveCampaign) -> None:
    """It makes one, and starts to tune its fights."""
    recipe = Reader().read(await json_body(request), Recipe)
    _LATEST[live] = request
    state, revision = await live.do(lambda each: (each.state.copy(), each.revision))
    game, earlier = live.campaign.game.key, _DRAFTS.latest.get(live)
    draft = await run_in_threadpool(
        DungeonDraft, game, state, recipe, earlier.draft if earlier else None
    )
    # A small dungeon that was asked for later may have been made first.
    if _LATEST.get(live) is request:
        del _LATEST[live]
        _DRAFTS.replace(live, job := GenerationJob(draft, revision))
        job.start(lambda: draft.tune(job.play))


async def _add(request: Request, live: LiveCampaign, language: Language) -> Response:
    job = _asked_for(live, Reader().read(await json_body(request), _Keeping))
    return reply(await live.do(job.add_to))


async def _pack(request: Request, live: LiveCampaign, language: Language) -> Response:
    keeping = Reader().read(parameters(request), _Keeping)
    draft = _asked_for(live, keeping).draft
    pack = await run_in_threadpool(lambda: zipped(draft.adventure(heroes=keeping.heroes)))
    return Response(pack, 200, {"Cache-Control": "no-store"}, "application/zip")


ROUTES: RefereeRoutes = [
    *_DRAFTS.routes("/api/dungeon", _begin),
    ("/api/dungeon/add", ["POST"], _add),
    ("/api/dungeon/pack", ["GET"], _pack),
]
