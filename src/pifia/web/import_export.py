"""The routes for files in and out: sheets, pastes, packs, adventures, exports and printing."""

import re
from functools import partial
from urllib.parse import quote

from msgspec import Struct
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response

from pifia.core import limits
from pifia.core.errors import BadInput
from pifia.core.reading import Reader
from pifia.core.text import Label, Language, fold
from pifia.formats.adventures.files import from_bytes
from pifia.formats.decoding import read_as
from pifia.formats.pack_pictures import UPLOAD_BYTES, check_size
from pifia.formats.spreadsheets.workbooks import is_workbook
from pifia.i18n.words import words_for
from pifia.tabletop.library.cover import title_of
from pifia.views.import_export.adventures import add_adventure, export_adventure
from pifia.views.import_export.exports import Form, Separator, exported
from pifia.views.import_export.imports import Destination, import_roster, roster_for
from pifia.views.import_export.packs import export_pack, import_pack, left_out_of_pack
from pifia.views.import_export.paste import PasteOptions, paste, read_paste
from pifia.views.import_export.printing import printout
from pifia.web.live_campaign import MANY_ACTIONS, LiveCampaign, RefereeRoutes
from pifia.web.replies import Denied, encoding_of, reply, uploaded

_TYPES: dict[Form, str] = {
    "json": "application/json",
    "md": "text/markdown",
    "html": "text/html",
    "csv": "text/csv",
}


class _Importing(Struct):
    into: Destination = "auto"
    preview: bool = False


class _Exporting(Struct):
    form: Form = "json"
    players: bool = False
    seat: Label = ""
    separator: Separator = "comma"


class _Printing(Struct):
    layout: Label = "sheets"
    who: Label = ""


def parameters(request: Request) -> dict[str, str]:
    return {
        key: value
        for key, value in request.query_params.items()
        if key not in ("lang", "as", "scene")
    }


async def _import(request: Request, live: LiveCampaign, language: Language) -> Response:
    how, data = Reader().read(parameters(request), _Importing), await uploaded(request)
    long = is_workbook(data) or len(data) > limits.COMMAND_BYTES
    roster = await live.read(roster_for, data, language, long=long)
    really = not how.preview
    return reply(
        await live.do(lambda it: import_roster(it, roster, language, how.into, really=really))
    )


async def _export(request: Request, live: LiveCampaign, language: Language) -> Response:
    how = Reader().read(parameters(request), _Exporting)
    work = partial(exported, players=how.players, seat=how.seat, separator=how.separator)
    long = live.campaign.revision > MANY_ACTIONS or how.form == "html"
    data = await live.read(work, how.form, language, long=long)
    suffix = words_for(language)("file.players") if how.players else how.seat
    return download(data, f"{live.campaign.state.title} {suffix}", how.form)


def download(data: bytes, title: str, form: Form) -> Response:
    stem = re.sub(r"[^a-z0-9]+", "-", fold(title)).strip("-")
    headers = {
        "Content-Disposition": f'attachment; filename="{stem or "pifia"}.{form}"',
        "Cache-Control": "no-store",
    }
    return Response(data, headers=headers, media_type=_TYPES[form])


async def _print(request: Request, live: LiveCampaign, language: Language) -> Response:
    how = Reader().read(parameters(request), _Printing)
    return reply(await live.do(lambda it: printout(it, language, how.layout, how.who)))


async def _paste(request: Request, live: LiveCampaign, language: Language) -> Response:
    how, data = Reader().read(parameters(request), PasteOptions), await uploaded(request)
    long = is_workbook(data) or len(data) > limits.COMMAND_BYTES
    found = await live.read(read_paste, data, language, how, long=long)
    return reply(await live.do(lambda campaign: paste(campaign, found, language, how)))


async def _pack(request: Request, live: LiveCampaign, language: Language) -> Response:
    if request.method == "POST":
        data = await uploaded(request, UPLOAD_BYTES)
        try:
            await run_in_threadpool(check_size, data)
        except BadInput as error:
            raise Denied(error.code, 413, **error.details) from None
        encoding = encoding_of(request)
        return reply(await live.do(lambda into: read_as(encoding, import_pack, into, data)))
    pack, title = await live.do(lambda campaign: (export_pack(campaign), campaign.state.title))
    return _attachment(pack, f"{title}.pack.json", "application/json")


async def _left_out(request: Request, live: LiveCampaign, language: Language) -> Response:
    return reply(await live.do(left_out_of_pack))


class _AdventureOptions(Struct):
    heroes: bool = False


async def _adventure(request: Request, live: LiveCampaign, language: Language) -> Response:
    if request.method == "POST":
        data = await uploaded(request, limits.ADVENTURE_BYTES)
        adventure = await run_in_threadpool(read_as, encoding_of(request), from_bytes, data)
        return reply(await live.do(lambda campaign: add_adventure(campaign, adventure)))
    heroes = Reader().read(parameters(request), _AdventureOptions).heroes
    pack = await live.read(export_adventure, heroes, long=True)
    return _attachment(pack, f"{title_of(live.campaign.state)}.zip", "application/zip")


def _attachment(data: bytes, name: str, media_type: str) -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    headers = {"Content-Disposition": disposition, "Cache-Control": "no-store"}
    return Response(data, 200, headers, media_type)


ROUTES: RefereeRoutes = [
    ("/api/sheets", ["POST"], _import),
    ("/api/paste", ["POST"], _paste),
    ("/api/pack", ["GET", "POST"], _pack),
    ("/api/pack/left_out", ["GET"], _left_out),
    ("/api/adventure", ["GET", "POST"], _adventure),
    ("/api/export", ["GET"], _export),
    ("/api/printout", ["GET"], _print),
]
