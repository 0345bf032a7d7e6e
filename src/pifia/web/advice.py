"""The referee's routes for having a side's turn advised or played, an order at a time."""

from collections.abc import Callable
from weakref import WeakKeyDictionary

from starlette.requests import Request
from starlette.responses import Response

from pifia.core.errors import BadInput
from pifia.core.reading import Reader
from pifia.core.text import Language
from pifia.games import AnyCampaign
from pifia.narration.words import Words, words_for
from pifia.viewing.tactics.advice import Advice, Adviser, Whose
from pifia.web.replies import json_body, reply
from pifia.web.room import Room, RoomEndpoint, RoomRoutes

_ADVISERS: WeakKeyDictionary[Room, Adviser] = WeakKeyDictionary()


def _advising(how: Callable[[Adviser, Words, Whose], Advice]) -> RoomEndpoint:
    async def endpoint(request: Request, room: Room, language: Language) -> Response:
        whose = Reader().read(await json_body(request), Whose)

        def work(campaign: AnyCampaign) -> Advice:
            if campaign.game.key != "tactics":
                raise BadInput("wrong_game", value=campaign.game.key, game="tactics")
            if room not in _ADVISERS:
                _ADVISERS[room] = Adviser(campaign)
            return how(_ADVISERS[room], words_for(language, "tactics"), whose)

        return reply(await room.do(work))

    return endpoint


ROUTES: RoomRoutes = [
    ("/api/advice", ["POST"], _advising(Adviser.advise)),
    ("/api/advice/step", ["POST"], _advising(Adviser.step)),
    ("/api/advice/answer", ["POST"], _advising(Adviser.answer)),
]
