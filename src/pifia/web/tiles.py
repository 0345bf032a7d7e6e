"""The routes for a map's picture, a tile at a time: the table's, and a prepared encounter's."""

import asyncio
from collections.abc import Callable
from typing import Annotated
from weakref import WeakKeyDictionary

from msgspec import Meta, Struct
from PIL.Image import Image
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response

from pifia.board.picture import Picture
from pifia.board.squares import Terrain
from pifia.campaigns import AnyCampaign
from pifia.core.reading import Reader
from pifia.core.text import Language, Name
from pifia.formats.maps import pictures
from pifia.storage import pictures as stored
from pifia.tabletop.library.encounters import encounter_named
from pifia.web.live_campaign import LiveCampaign, RefereeRoutes
from pifia.web.play import SeatRequest, VisitRoutes
from pifia.web.replies import Denied

# A picture, and the rows of squares that say which parts of it may show.
Masked = tuple[Picture, tuple[str, ...]]


class _Place(Struct):
    column: Annotated[int, Meta(ge=0, le=100_000)]
    row: Annotated[int, Meta(ge=0, le=100_000)]


class _TileCutter:
    """One picture, decoded once however many tiles are asked for at a time."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._shown: tuple[str, Image] | None = None

    async def tile(
        self, live: LiveCampaign, find: Callable[[AnyCampaign], Masked], at: _Place
    ) -> Response:
        picture, rows = await live.do(find)
        image = await self._image(live, picture.digest)
        data = await run_in_threadpool(pictures.tile, image, picture, rows, at.column, at.row)
        return Response(data, headers={"Cache-Control": "no-store"}, media_type="image/jpeg")

    async def _image(self, live: LiveCampaign, digest: str) -> Image:
        async with self._turn:
            if self._shown is None or self._shown[0] != digest:
                self._shown = None
                data = await live.do(lambda campaign: stored.picture(campaign, digest))
                self._shown = digest, await run_in_threadpool(pictures.decode, data)
            return self._shown[1]


_ON_THE_TABLE: WeakKeyDictionary[LiveCampaign, _TileCutter] = WeakKeyDictionary()
_PREPARED: WeakKeyDictionary[LiveCampaign, _TileCutter] = WeakKeyDictionary()


async def _of_the_table(visit: SeatRequest) -> Response:
    seat, live, asked = visit.seat(), visit.live, visit.request.path_params
    at = Reader().read({key: asked[key] for key in _Place.__struct_fields__}, _Place)

    def as_known(campaign: AnyCampaign) -> Masked:
        seen = campaign.state_for(seat, visit.scene).scene
        board, known = seen.board and campaign.state.scene_called(seen.name).board, seen.board
        if board and known and (picture := board.picture):
            x, y, span = at.column * picture.span, at.row * picture.span, picture.span
            if any(line[x : x + span].strip(Terrain.UNSEEN) for line in known.rows[y : y + span]):
                return picture, known.rows
        raise Denied("no_tile", 404)

    return await _ON_THE_TABLE.setdefault(live, _TileCutter()).tile(live, as_known, at)


class _PreparedPlace(_Place):
    name: Name


async def _of_an_encounter(request: Request, live: LiveCampaign, language: Language) -> Response:
    asked = {key: request.query_params.get(key) for key in _PreparedPlace.__struct_fields__}
    at = Reader().read(asked, _PreparedPlace)

    def whole(campaign: AnyCampaign) -> Masked:
        board = encounter_named(campaign.state, at.name).board
        if board and board.picture:
            return board.picture, board.rows
        raise Denied("no_tile", 404)

    return await _PREPARED.setdefault(live, _TileCutter()).tile(live, whole, at)


ROUTES: RefereeRoutes = [
    ("/api/encounter/tile", ["GET"], _of_an_encounter),
]
SHARED_ROUTES: VisitRoutes = [
    ("/api/maps/tiles/{column}/{row}", ["GET"], _of_the_table),
]
