"""The referee's routes for having a side's turn advised or played, a command at a time."""

from collections.abc import Callable
from weakref import WeakKeyDictionary

from starlette.requests import Request
from starlette.responses import Response

from pifia.campaigns import AnyCampaign
from pifia.core.reading import Reader
from pifia.core.text import Language
from pifia.i18n.words import Words, words_for
from pifia.views.advice import AdviceRequest, Adviser, TurnAdvice
from pifia.web.live_campaign import LiveCampaign, RefereeEndpoint, RefereeRoutes
from pifia.web.replies import json_body, reply

_ADVISERS: WeakKeyDictionary[LiveCampaign, Adviser] = WeakKeyDictionary()


def _advising(how: Callable[[Adviser, Words, AdviceRequest], TurnAdvice]) -> RefereeEndpoint:
    async def endpoint(request: Request, live: LiveCampaign, language: Language) -> Response:
        whose = Reader().read(await json_body(request), AdviceRequest)

        def work(campaign: AnyCampaign) -> TurnAdvice:
            if live not in _ADVISERS:
                _ADVISERS[live] = Adviser(campaign)
            return how(_ADVISERS[live], words_for(language, campaign.game.key), whose)

        return reply(await live.do(work))

    return endpoint


ROUTES: RefereeRoutes = [
    ("/api/advice", ["POST"], _advising(Adviser.advise)),
    ("/api/advice/step", ["POST"], _advising(Adviser.step)),
    ("/api/advice/answer", ["POST"], _advising(Adviser.answer)),
]
