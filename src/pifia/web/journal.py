"""The routes for the journal, its pictures and the chronicle, which every viewer has."""

import base64

from msgspec import Struct
from starlette.responses import Response

from pifia.campaigns import AnyCampaign
from pifia.core import limits
from pifia.core.errors import Forbidden
from pifia.core.group import EVERYONE
from pifia.core.reading import Reader
from pifia.core.text import Label, Name
from pifia.core.workers import in_worker
from pifia.formats import photos
from pifia.tabletop.journal.pages import SeatId
from pifia.views.import_export.exports import chronicle
from pifia.views.journal import JournalReader
from pifia.web.import_export import download, parameters
from pifia.web.play import PlayRoutes, SeatRequest, VisitRoutes
from pifia.web.pointing import point
from pifia.web.replies import Denied, reply, uploaded

# An id is the digest of its picture, which therefore never changes.
_KEPT = {"Cache-Control": "private, max-age=31536000, immutable"}


class Uploaded(Struct, frozen=True):
    """Nothing carries it yet, so its address would not answer: `preview` is the picture itself."""

    id: str
    preview: str


class _Searching(Struct):
    search: Label = ""
    brief: bool = False


class _Opening(Struct):
    name: Name
    seat: SeatId = 0


async def _journal(visit: SeatRequest) -> Response:
    how, seat = Reader().read(parameters(visit.request), _Searching), visit.seat()
    return reply(
        await visit.live.do(lambda it: JournalReader(it, seat).journal(how.search, how.brief))
    )


async def _page(visit: SeatRequest) -> Response:
    asked, seat = Reader().read(parameters(visit.request), _Opening), visit.seat()
    if page := await visit.live.do(lambda it: JournalReader(it, seat).page(asked.name, asked.seat)):
        return reply(page)
    raise Denied("no_such_page", 404)


async def _recap(visit: SeatRequest) -> Response:
    seat = visit.seat()
    return reply(await visit.live.do(lambda it: JournalReader(it, seat).recap()))


async def _seat_names(visit: SeatRequest) -> Response:
    return reply(await visit.live.do(lambda it: it.group().names(EVERYONE)))


async def _chronicle(visit: SeatRequest) -> Response:
    data = await visit.live.read(chronicle, "html", visit.language, visit.seat(), long=True)
    return download(data, visit.live.campaign.state.title, "html")


async def _upload(visit: SeatRequest) -> Response:
    if (seat := visit.seat()) and not seat.figures:
        raise Forbidden("referee_only")
    sent = await uploaded(visit.request, limits.PHOTO_BYTES)
    data = await in_worker(photos.prepared, sent, seat is not None)
    digest = await visit.live.do(lambda it: it.uploads.add(data, seat.author if seat else ""))
    preview = f"data:{photos.MEDIA_TYPE};base64,{base64.b64encode(data).decode()}"
    return reply(Uploaded(digest, preview))


async def _picture(visit: SeatRequest) -> Response:
    digest, seat = visit.request.path_params["id"], visit.seat()

    def seen(campaign: AnyCampaign) -> bytes | None:
        return campaign.uploads.stored(digest) if campaign.may_see(seat, digest) else None

    if data := await visit.live.do(seen):
        return Response(data, headers=_KEPT, media_type=photos.MEDIA_TYPE)
    raise Denied("no_such_picture", 404)


def routes(play: PlayRoutes) -> VisitRoutes:
    return [
        ("/api/journal", ["GET"], play.in_line(_journal)),
        ("/api/journal/page", ["GET"], play.in_line(_page)),
        ("/api/journal/recap", ["GET"], play.in_line(_recap)),
        ("/api/journal/seats", ["GET"], play.in_line(_seat_names)),
        ("/api/chronicle", ["GET"], play.paced(_chronicle)),
        ("/api/pictures", ["POST"], play.paced(_upload)),
        ("/api/pictures/{id}", ["GET"], play.in_line(_picture)),
        ("/api/pings", ["POST"], play.paced(point)),
    ]
