"""The referee's routes for a forecast of how hard a fight is."""

import secrets
from contextlib import suppress
from functools import partial

from msgspec import Struct
from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response

from pifia.campaigns import AnyCampaign
from pifia.core.errors import Refusal
from pifia.core.reading import Reader
from pifia.core.text import Language, Name
from pifia.games import PLUGINS
from pifia.i18n.narration import reason
from pifia.i18n.words import Words
from pifia.simulation.runner import Simulator, check_size, cores
from pifia.simulation.staging import encounter_fight, staged_simulator
from pifia.tabletop.figures.meeting import only_the_fight
from pifia.tabletop.figures.sides import NEUTRAL
from pifia.tabletop.key.rehearsing import fight_for
from pifia.views.forecast import Forecast, forecast
from pifia.views.library import staged
from pifia.web.jobs import Job, Jobs, Status
from pifia.web.live_campaign import LiveCampaign, RefereeRoutes
from pifia.web.replies import json_body, reply

USUAL_FIGHTS = 1_000
ENOUGH_TO_SHOW = 20
WARMING = 8  # fights for each worker


class ForecastRequest(Struct):
    """About a prepared `encounter`, a `room` of the scene, or else the table as it stands.

    Before a fight it counts those who have met, unless it is asked about `everyone` in the scene.
    With `until_sure`, it stops short of its `fights` once more would not change the verdict.
    """

    encounter: Name | None = None
    fights: int = USUAL_FIGHTS
    room: Name | None = None
    seed: int | None = None
    everyone: bool = False
    until_sure: bool = False


class Progress(Struct, frozen=True):
    """`revision` is the table's when it was asked, so a page can tell that it has moved on."""

    status: Status
    done: int = 0
    fights: int = 0
    revision: int = 0
    forecast: Forecast | None = None
    problem: str = ""
    encounter: str | None = None
    everyone: bool = False
    unmet: int = 0
    room: str | None = None


def _simulator(campaign: AnyCampaign, asking: ForecastRequest) -> tuple[Simulator, int]:
    """And how many in the scene it leaves out."""
    plugin, now = PLUGINS[campaign.game.key], campaign.state
    if asking.room:
        return staged_simulator(plugin, partial(fight_for, now, asking.room)), 0
    state = staged(now, asking.encounter)[0] if asking.encounter else now
    fight = only_the_fight(state, met=not asking.everyone)
    armed = (each for each in state.figures.values() if each.fighting and each.side != NEUTRAL)
    unmet = sum(fight.figures[each.name].unmet for each in armed)
    if asking.encounter:
        stage = partial(encounter_fight, now, asking.encounter, asking.everyone)
        return staged_simulator(plugin, stage), unmet
    return plugin.simulator(fight), unmet


class ForecastJob(Job):
    def __init__(self, campaign: AnyCampaign, asking: ForecastRequest) -> None:
        super().__init__()
        self._simulator, self._unmet = _simulator(campaign, asking)
        self._revision, self._everyone = campaign.revision, asking.everyone
        self._encounter, self._room, self._fights = asking.encounter, asking.room, asking.fights
        seed = secrets.randbits(32) if asking.seed is None else asking.seed
        fights, until_sure = asking.fights, asking.until_sure
        self.start(lambda: self.play(self._simulator, fights, seed, until_sure=until_sure))

    def progress(self, words: Words) -> Progress:
        status, tally = self.status, self.tally
        if self.problem:
            return Progress("failed", problem=reason(words, self.problem))
        enough = tally.fights >= min(ENOUGH_TO_SHOW, self._fights)
        return Progress(
            status,
            tally.fights,
            self._fights,
            self._revision,
            forecast(words, self._simulator, tally) if enough else None,
            encounter=self._encounter,
            everyone=self._everyone,
            unmet=self._unmet,
            room=self._room,
        )


_FORECASTS = Jobs[ForecastJob](Progress("idle"))


async def _begin(request: Request, live: LiveCampaign) -> None:
    asking = Reader().read(await json_body(request), ForecastRequest)
    check_size(asking.fights)
    _FORECASTS.replace(live, await live.do(lambda campaign: ForecastJob(campaign, asking)))


async def _warm(request: Request, live: LiveCampaign, language: Language) -> Response:
    """A few fights that nobody sees, so that the next forecast finds its workers ready."""
    asking = replace(
        Reader().read(await json_body(request), ForecastRequest), fights=WARMING * cores()
    )
    with suppress(Refusal):
        await live.do(lambda campaign: ForecastJob(campaign, asking))
    return reply({})


ROUTES: RefereeRoutes = [
    *_FORECASTS.routes("/api/forecast", _begin),
    ("/api/forecast/warm", ["POST"], _warm),
]
