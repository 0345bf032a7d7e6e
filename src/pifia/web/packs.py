"""The referee's routes for packs of homebrew, and for how hard a prepared encounter is."""

import secrets
from urllib.parse import quote
from weakref import WeakKeyDictionary

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response

from pifia.analysis.bouts import BOUTS
from pifia.analysis.simulation import Bout, check_size
from pifia.core.reading import Reader
from pifia.core.text import Language, Name
from pifia.games import AnyCampaign
from pifia.narration.words import words_for
from pifia.play.prepared import StartEncounter
from pifia.viewing.library import staged
from pifia.viewing.packs import export_pack, import_pack
from pifia.web.forecasts import USUAL_FIGHTS, Progress, Run
from pifia.web.replies import json_body, reply, uploaded
from pifia.web.room import Room, RoomEndpoint


class Weighing(Struct):
    name: Name
    fights: int = USUAL_FIGHTS


_RUNS: WeakKeyDictionary[Room, Run] = WeakKeyDictionary()


async def _pack(request: Request, room: Room, language: Language) -> Response:
    if request.method == "POST":
        data = await uploaded(request)
        return reply(await room.do(lambda campaign: import_pack(campaign, data)))
    pack, title = await room.do(lambda campaign: (export_pack(campaign), campaign.state.title))
    disposition = f"attachment; filename*=UTF-8''{quote(title, safe='')}.pack.json"
    headers = {"Content-Disposition": disposition, "Cache-Control": "no-store"}
    return Response(pack, 200, headers, "application/json")


async def _forecast(request: Request, room: Room, language: Language) -> Response:
    """A POST starts one, in place of any under way."""
    if request.method == "POST":
        asked = Reader().read(await json_body(request), Weighing)
        check_size(asked.fights)

        def set_out(campaign: AnyCampaign) -> tuple[Bout, int]:
            start = campaign.game.command_types["start_encounter"]
            assert issubclass(start, StartEncounter)
            state, _ = staged(start, campaign.state, asked.name)
            return BOUTS[campaign.game.key](state), campaign.revision

        bout, revision = await room.do(set_out)
        if earlier := _RUNS.get(room):
            earlier.cancel()
        _RUNS[room] = Run(bout, asked.fights, secrets.randbits(32), revision)
    run = _RUNS.get(room)
    words = words_for(language, room.campaign.game.key)
    return reply(run.progress(words) if run else Progress("idle"))


ROUTES: list[tuple[str, list[str], RoomEndpoint]] = [
    ("/api/pack", ["GET", "POST"], _pack),
    ("/api/encounter/forecast", ["GET", "POST"], _forecast),
]
