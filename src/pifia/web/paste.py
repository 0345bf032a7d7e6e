"""The route of the paste box."""

from starlette.requests import Request
from starlette.responses import Response

from pifia.core import limits
from pifia.core.reading import Reader
from pifia.core.text import Language
from pifia.formats.spreadsheets.workbooks import is_workbook
from pifia.views.import_export.paste import PasteOptions, paste, read_paste
from pifia.web.import_export import parameters
from pifia.web.live_campaign import LiveCampaign, RefereeRoutes
from pifia.web.replies import reply, uploaded


async def _paste(request: Request, live: LiveCampaign, language: Language) -> Response:
    how, data = Reader().read(parameters(request), PasteOptions), await uploaded(request)
    long = is_workbook(data) or len(data) > limits.COMMAND_BYTES
    found = await live.read(read_paste, data, language, how, long=long)
    return reply(await live.do(lambda campaign: paste(campaign, found, language, how)))


ROUTES: RefereeRoutes = [("/api/paste", ["POST"], _paste)]
