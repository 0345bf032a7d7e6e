"""The referee's route for adventures: out of a campaign, and into one."""

from urllib.parse import quote

from msgspec import Struct
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response

from pifia.core import limits
from pifia.core.reading import Reader
from pifia.core.text import Language
from pifia.formats.adventures.files import from_bytes
from pifia.tabletop.library.cover import title_of
from pifia.views.import_export.adventures import add_adventure, export_adventure
from pifia.web.import_export import parameters
from pifia.web.live_campaign import LiveCampaign, RefereeRoutes
from pifia.web.replies import reply, uploaded


class _Exporting(Struct):
    heroes: bool = False


async def _adventure(request: Request, live: LiveCampaign, language: Language) -> Response:
    if request.method == "POST":
        data = await uploaded(request, limits.ADVENTURE_BYTES)
        adventure = await run_in_threadpool(from_bytes, data)
        return reply(await live.do(lambda campaign: add_adventure(campaign, adventure)))
    heroes = Reader().read(parameters(request), _Exporting).heroes
    pack = await live.read(export_adventure, heroes, long=True)
    title = quote(title_of(live.campaign.state), safe="")
    disposition = f"attachment; filename*=UTF-8''{title}.zip"
    headers = {"Content-Disposition": disposition, "Cache-Control": "no-store"}
    return Response(pack, 200, headers, "application/zip")


ROUTES: RefereeRoutes = [("/api/adventure", ["GET", "POST"], _adventure)]
