"""The routes of the list of campaigns: making, restoring, renaming and putting away."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Literal

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response

from pifia.core import limits
from pifia.core.reading import Reader
from pifia.core.text import Label, Language, Name
from pifia.core.workers import in_worker
from pifia.formats.adventures.bundled import bundled, listed
from pifia.formats.adventures.files import from_bytes
from pifia.formats.decoding import read_as
from pifia.games import PLUGINS
from pifia.i18n.words import words_for
from pifia.views.import_export.adventures import campaign_from
from pifia.views.import_export.exports import restored
from pifia.web.campaign_list import CampaignList, Listing, NewCampaign, Place, retitle
from pifia.web.once import Once
from pifia.web.replies import encoding_of, json_body, reply, uploaded

HomeEndpoint = Callable[[Request, Language], Awaitable[Response]]


class _Renaming(Struct):
    key: str
    title: Name


class _Moving(Struct):
    key: str
    place: Place
    to: Place


class _Erasing(Struct):
    key: str
    place: Literal["trash"]


class _Choosing(Struct):
    adventure: Label
    heroes: bool = True


class Home:
    def __init__(self, shelf: CampaignList) -> None:
        self._shelf, self._once = shelf, Once()

    def routes(self) -> list[tuple[str, list[str], HomeEndpoint]]:
        return [
            ("/api/campaigns", ["GET", "POST"], self._campaigns),
            ("/api/campaigns/rename", ["POST"], self._rename),
            ("/api/campaigns/move", ["POST"], self._move),
            ("/api/campaigns/erase", ["POST"], self._erase),
            ("/api/adventures", ["POST"], self._from_adventure),
            ("/api/adventures/bundled", ["POST"], self._from_bundled),
            ("/api/restore", ["POST"], self._restore),
        ]

    def _listing(self, language: Language) -> Response:
        shelf = self._shelf
        folder = str(shelf.folder) if shelf.folder else None
        away = shelf.listed(language, "archive"), shelf.listed(language, "trash")
        offered = listed(language) if folder else ()
        return reply(Listing(shelf.listed(language), list(PLUGINS), folder, *away, offered))

    async def _campaigns(self, request: Request, language: Language) -> Response:
        if request.method != "POST":
            return self._listing(language)
        founding = Reader().read(await json_body(request), NewCampaign)

        async def found() -> str:
            return self._shelf.found(founding, language)

        return await self._once.make(request, found)

    async def _restore(self, request: Request, language: Language) -> Response:
        folder, export = self._shelf.require_folder(), await uploaded(request)
        taken = self._shelf.titles()
        return await self._once.make(
            request, lambda: in_worker(_restore_into, folder, export, taken)
        )

    async def _from_adventure(self, request: Request, language: Language) -> Response:
        folder, pack = self._shelf.require_folder(), await uploaded(request, limits.ADVENTURE_BYTES)
        heroes = Reader().read(request.query_params.get("heroes", True), bool, "heroes")
        work = encoding_of(request), _adventure_into, folder, pack, language, heroes
        return await self._once.make(request, lambda: in_worker(read_as, *work))

    async def _from_bundled(self, request: Request, language: Language) -> Response:
        folder = self._shelf.require_folder()
        asked = Reader().read(await json_body(request), _Choosing)
        return await self._once.make(
            request, lambda: in_worker(_bundled_into, folder, asked, language)
        )

    async def _rename(self, request: Request, language: Language) -> Response:
        asked = Reader().read(await json_body(request), _Renaming)
        room = self._shelf.live(asked.key)
        if asked.title != room.campaign.state.title:
            await room.play({"do": "retitle", "title": asked.title})
        return self._listing(language)

    async def _move(self, request: Request, language: Language) -> Response:
        asked = Reader().read(await json_body(request), _Moving)
        await self._shelf.move(asked.key, asked.place, asked.to)
        return self._listing(language)

    async def _erase(self, request: Request, language: Language) -> Response:
        self._shelf.erase(Reader().read(await json_body(request), _Erasing).key)
        return self._listing(language)


def _adventure_into(folder: Path, pack: bytes, language: Language, heroes: bool) -> str:
    campaign = campaign_from(from_bytes(pack), language, heroes=heroes)
    return CampaignList(folder, single=False).keep(campaign)


def _bundled_into(folder: Path, asked: _Choosing, language: Language) -> str:
    campaign = campaign_from(bundled(asked.adventure), language, heroes=asked.heroes)
    return CampaignList(folder, single=False).keep(campaign)


def _restore_into(folder: Path, export: bytes, taken: set[str]) -> str:
    campaign = restored(export)
    if campaign.state.title in taken:
        retitle(campaign, words_for(campaign.state.language)("restored_mark"), taken)
    return CampaignList(folder, single=False).keep(campaign)
