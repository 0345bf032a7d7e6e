"""The referee's routes for packs of homebrew, and a prepared encounter's picture."""

from typing import TYPE_CHECKING, Annotated
from urllib.parse import quote
from weakref import WeakKeyDictionary

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response

from pifia.campaign import pictures as stored
from pifia.core import limits
from pifia.core.reading import Reader
from pifia.core.text import Language, Name
from pifia.formats.maps import pictures
from pifia.games import AnyCampaign
from pifia.play.prepared import encounter_named
from pifia.viewing.packs import export_pack, import_pack
from pifia.web.replies import Denied, reply, uploaded
from pifia.web.room import Room, RoomEndpoint

if TYPE_CHECKING:
    from PIL.Image import Image


class Tile(Struct):
    name: Name
    column: Annotated[int, Meta(ge=0, le=limits.BOARD_SIDE)]
    row: Annotated[int, Meta(ge=0, le=limits.BOARD_SIDE)]


_DECODED: WeakKeyDictionary[Room, tuple[str, "Image"]] = WeakKeyDictionary()


async def _pack(request: Request, room: Room, language: Language) -> Response:
    if request.method == "POST":
        data = await uploaded(request)
        return reply(await room.do(lambda campaign: import_pack(campaign, data)))
    pack, title = await room.do(lambda campaign: (export_pack(campaign), campaign.state.title))
    disposition = f"attachment; filename*=UTF-8''{quote(title, safe='')}.pack.json"
    headers = {"Content-Disposition": disposition, "Cache-Control": "no-store"}
    return Response(pack, 200, headers, "application/json")


async def _tile(request: Request, room: Room, language: Language) -> Response:
    query = request.query_params
    asked = Reader().read({key: query.get(key) for key in Tile.__struct_fields__}, Tile)

    def cut(campaign: AnyCampaign) -> bytes:
        board = encounter_named(campaign.state, asked.name).board
        if not (board and (picture := board.picture)):
            raise Denied("no_tile", 404)
        if room not in _DECODED or _DECODED[room][0] != picture.digest:
            image = pictures.decode(stored.picture(campaign, picture.digest))
            _DECODED[room] = picture.digest, image
        return pictures.tile(_DECODED[room][1], picture, board.rows, asked.column, asked.row)

    return Response(await room.do(cut), 200, {"Cache-Control": "no-store"}, "image/jpeg")


ROUTES: list[tuple[str, list[str], RoomEndpoint]] = [
    ("/api/pack", ["GET", "POST"], _pack),
    ("/api/encounter/tile", ["GET"], _tile),
]
