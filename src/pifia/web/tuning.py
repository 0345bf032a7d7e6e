"""The referee's routes for tuning a fight."""

import secrets
from typing import Annotated, Any

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response

from pifia.campaigns import AnyCampaign
from pifia.core.errors import Refusal
from pifia.core.reading import Reader
from pifia.core.text import Language, Name
from pifia.games import PLUGINS
from pifia.i18n.words import Words
from pifia.simulation.tuning.hardness import Want
from pifia.simulation.tuning.search import THREE_PROPOSALS, Tuner
from pifia.simulation.tuning.subjects import CampaignFight, EncounterFight, RoomFight, SceneFight
from pifia.views.tuning import ProposalCard, offered, proposal_card, tuning_lines
from pifia.web.jobs import Job, Jobs, Status
from pifia.web.live_campaign import LiveCampaign, RefereeRoutes
from pifia.web.replies import json_body


class TuningRequest(Struct):
    """About a prepared `encounter`, a `room` of the scene, or else the table as it stands."""

    want: Want
    encounter: Name | None = None
    room: Name | None = None
    everyone: bool = False
    seed: int | None = None


class ProposalChoice(Struct):
    """A proposal, counted from 1, of the search with that `id`."""

    id: Name
    number: Annotated[int, Meta(ge=1)]


class TuningProgress(Struct, frozen=True):
    """`done` runs from 0 to 1, and `revision` is the table's when it was asked."""

    status: Status
    problem: str = ""
    id: str = ""
    revision: int = 0
    done: float = 0
    fights: int = 0
    lines: list[str] = []
    proposals: list[ProposalCard] = []


class Tuning(Job):
    def __init__(self, campaign: AnyCampaign, asking: TuningRequest) -> None:
        super().__init__()
        self.id, self.revision = secrets.token_hex(4), campaign.revision
        self._plugin, self._asking = PLUGINS[campaign.game.key], asking
        self._fight = self._fight_in(campaign.state)
        seed = secrets.randbits(32) if asking.seed is None else asking.seed
        self.tuner = Tuner(self._fight, asking.want, seed, THREE_PROPOSALS)

    def _fight_in(self, state: Any) -> CampaignFight:
        asking = self._asking
        if asking.room:
            return RoomFight(self._plugin, state, asking.room)
        if asking.encounter:
            return EncounterFight(self._plugin, state, asking.encounter, asking.everyone)
        return SceneFight(self._plugin, state, asking.everyone)

    def apply(self, campaign: AnyCampaign, choosing: ProposalChoice) -> None:
        """As one action. Play may have gone on meanwhile, so long as the foes are the same."""
        proposals, tuner, scene = offered(self.tuner), self.tuner, self._fight.state.scene.id
        if choosing.id != self.id or choosing.number > len(proposals):
            raise Refusal("no_such_proposal")
        state = campaign.state
        now = self._fight_in(state.at(scene)) if state.has_scene(scene) else None
        if now is None or now.bands != self._fight.bands:
            raise Refusal("foes_have_changed")
        commands = now.commands(tuner.lineups, proposals[choosing.number - 1].lineup)
        campaign.play_together([each | {"in_scene": now.state.scene.name} for each in commands])
        self.cancel()

    def progress(self, words: Words) -> TuningProgress:
        tuner = self.tuner
        return TuningProgress(
            self.status,
            self.problem_in(words),
            self.id,
            self.revision,
            tuner.progress,
            tuner.fights,
            tuning_lines(words, tuner),
            [proposal_card(words, tuner, each) for each in offered(tuner)],
        )


_TUNINGS = Jobs[Tuning](TuningProgress("idle"))


async def _begin(request: Request, live: LiveCampaign) -> None:
    asking = Reader().read(await json_body(request), TuningRequest)
    tuning = await live.do(lambda campaign: Tuning(campaign, asking))
    _TUNINGS.replace(live, tuning)
    tuning.start(lambda: tuning.tuner.run(tuning.play))


async def _apply(request: Request, live: LiveCampaign, language: Language) -> Response:
    choosing = Reader().read(await json_body(request), ProposalChoice)
    if (tuning := _TUNINGS.latest.get(live)) is None:
        raise Refusal("no_such_proposal")
    await live.do(lambda campaign: tuning.apply(campaign, choosing))
    return await _TUNINGS.progress(live, language)


ROUTES: RefereeRoutes = [
    *_TUNINGS.routes("/api/tune", _begin),
    ("/api/tune/apply", ["POST"], _apply),
]
