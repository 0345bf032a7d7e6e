"""The referee's routes for the forecast of a quest."""

import secrets
from typing import Annotated
from weakref import WeakKeyDictionary

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response

from pifia.campaigns import AnyCampaign
from pifia.core import limits
from pifia.core.reading import Reader
from pifia.core.text import Language, Name
from pifia.games import PLUGINS
from pifia.i18n.narration import reason
from pifia.i18n.words import words_for
from pifia.simulation.quests import USUAL_RUNS, QuestSimulator, stops_in
from pifia.simulation.runner import check_size
from pifia.tabletop.quests.commands import WrittenRest, rest_place
from pifia.views.quest_forecast import (
    QuestReport,
    StopCard,
    quest_report,
    quest_to_forecast,
    stop_cards,
)
from pifia.web.jobs import Job, Status
from pifia.web.live_campaign import LiveCampaign, RefereeRoutes
from pifia.web.replies import json_body, reply

ENOUGH_TO_SHOW = 10


class QuestRequest(Struct):
    """`skip` are the places that the party goes round, written as a quest's rests are."""

    quest: Name | None = None
    runs: int = USUAL_RUNS
    seed: int | None = None
    skip: Annotated[tuple[WrittenRest | Name, ...], Meta(max_length=limits.ROOMS)] = ()


class QuestProgress(Struct, frozen=True):
    """`done` runs from 0 to 1, and `revision` is the table's when it was asked."""

    status: Status
    problem: str = ""
    revision: int = 0
    done: float = 0
    runs: int = 0
    stops: list[StopCard] = []
    report: QuestReport | None = None


class QuestForecast(Job):
    def __init__(self, campaign: AnyCampaign, asking: QuestRequest) -> None:
        super().__init__()
        state, self.revision, self.runs = campaign.state, campaign.revision, asking.runs
        quest = quest_to_forecast(state, asking.quest)
        skipped = [rest_place(state, each) for each in asking.skip]
        stops = list(stops_in(state, quest.scenes, quest.rests, skipped))
        self.simulator = QuestSimulator(PLUGINS[campaign.game.key], state, stops)


_FORECASTS: WeakKeyDictionary[LiveCampaign, QuestForecast] = WeakKeyDictionary()


def _progress(live: LiveCampaign, language: Language) -> Response:
    if (job := _FORECASTS.get(live)) is None:
        return reply(QuestProgress("idle"))
    words, status, tally = words_for(language, live.campaign.game.key), job.status, job.tally
    enough = tally.fights >= min(ENOUGH_TO_SHOW, job.runs)
    return reply(
        QuestProgress(
            status,
            reason(words, job.problem) if job.problem else "",
            job.revision,
            tally.fights / job.runs,
            tally.fights,
            stop_cards(words, job.simulator, tally if enough else None),
            quest_report(words, job.simulator, tally) if enough else None,
        )
    )


async def _forecast(request: Request, live: LiveCampaign, language: Language) -> Response:
    """A POST starts one, in place of any under way."""
    if request.method == "POST":
        asking = Reader().read(await json_body(request), QuestRequest)
        check_size(asking.runs)
        job = await live.do(lambda campaign: QuestForecast(campaign, asking))
        if earlier := _FORECASTS.get(live):
            earlier.cancel()
        _FORECASTS[live] = job
        seed = secrets.randbits(32) if asking.seed is None else asking.seed
        job.start(lambda: job.play(job.simulator, asking.runs, seed))
    return _progress(live, language)


async def _cancel(request: Request, live: LiveCampaign, language: Language) -> Response:
    if job := _FORECASTS.get(live):
        job.cancel()
    return _progress(live, language)


ROUTES: RefereeRoutes = [
    ("/api/quest_forecast", ["GET", "POST"], _forecast),
    ("/api/quest_forecast/cancel", ["POST"], _cancel),
]
