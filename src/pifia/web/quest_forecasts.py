"""The referee's routes for the forecast of a quest."""

import secrets
from typing import Annotated

from msgspec import Meta, Struct
from starlette.requests import Request

from pifia.campaigns import AnyCampaign
from pifia.core import limits
from pifia.core.reading import Reader
from pifia.core.text import Name
from pifia.games import PLUGINS
from pifia.i18n.words import Words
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
from pifia.web.jobs import Job, Jobs, Status
from pifia.web.live_campaign import LiveCampaign
from pifia.web.replies import json_body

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

    def progress(self, words: Words) -> QuestProgress:
        status, tally = self.status, self.tally
        enough = tally.fights >= min(ENOUGH_TO_SHOW, self.runs)
        return QuestProgress(
            status,
            self.problem_in(words),
            self.revision,
            tally.fights / self.runs,
            tally.fights,
            stop_cards(words, self.simulator, tally if enough else None),
            quest_report(words, self.simulator, tally) if enough else None,
        )


_FORECASTS = Jobs[QuestForecast](QuestProgress("idle"))


async def _begin(request: Request, live: LiveCampaign) -> None:
    asking = Reader().read(await json_body(request), QuestRequest)
    check_size(asking.runs)
    job = await live.do(lambda campaign: QuestForecast(campaign, asking))
    _FORECASTS.replace(live, job)
    seed = secrets.randbits(32) if asking.seed is None else asking.seed
    job.start(lambda: job.play(job.simulator, asking.runs, seed))


ROUTES = _FORECASTS.routes("/api/quest_forecast", _begin)
