"""The referee's routes for going back: earlier moments and backups, opened as new campaigns."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response

from pifia.campaigns import AnyCampaign, copy_of, incident_text, open_campaign
from pifia.core.errors import BadInput
from pifia.core.reading import Reader
from pifia.core.text import Label, Language
from pifia.i18n.words import words_for
from pifia.storage.backups import backups_of, folder_of
from pifia.storage.file import is_campaign
from pifia.views.entries import entry
from pifia.web.campaign_list import CampaignList, retitle, slug, url_of
from pifia.web.live_campaign import LiveCampaign, RefereeRoutes
from pifia.web.once import Once
from pifia.web.replies import json_body, reply

PAGE = 50


class Moment(Struct, frozen=True):
    revision: int
    at: str
    text: str


class ListedBackup(Struct, frozen=True):
    name: str
    at: str
    revision: int


class History(Struct, frozen=True):
    moments: list[Moment]
    backups: list[ListedBackup]
    folder: str


class IncidentNotice(Struct, frozen=True):
    """What befell the file. `url` opens the other version, if that is a campaign."""

    text: str
    url: str


class _Read(Struct):
    """How many incidents the referee has read, so that a later one is not dismissed unseen."""

    count: Annotated[int, Meta(ge=0)]


class _RestoreRequest(Struct):
    """To the action with that `revision`, or to the `backup` of that name."""

    revision: int = 0
    backup: Label = ""


class HistoryRoutes:
    def __init__(self, campaigns: CampaignList) -> None:
        self._campaigns, self._once = campaigns, Once()

    def routes(self) -> RefereeRoutes:
        return [
            ("/api/history", ["GET"], self._history),
            ("/api/history", ["POST"], self._return),
            ("/api/incidents", ["GET"], self._incidents),
            ("/api/incidents", ["POST"], self._dismiss),
        ]

    async def _incidents(
        self, request: Request, live: LiveCampaign, language: Language
    ) -> Response:
        await live.notice()
        told = []
        for each in list(live.incidents):
            other = each.other if each.kind == "changed" else None
            url = self._campaigns.offer(other) if other and is_campaign(other) else ""
            told.append(IncidentNotice(incident_text(each, language), url))
        return reply({"incidents": told})

    async def _dismiss(self, request: Request, live: LiveCampaign, language: Language) -> Response:
        read = Reader().read(await json_body(request), _Read).count

        def dismiss(campaign: AnyCampaign) -> None:
            del live.incidents[:read]

        await live.do(dismiss)
        return await self._incidents(request, live, language)

    async def _history(self, request: Request, live: LiveCampaign, language: Language) -> Response:
        asked = Reader().read(request.query_params.get("before", 0), int, "before")

        def history(campaign: AnyCampaign) -> History:
            assert campaign.path is not None
            live.backups.wait()
            words = words_for(language, campaign.game.key)
            found = campaign.moments(asked or campaign.revision + 1, PAGE)
            return History(
                [Moment(each.revision, at, entry(words, each, False).text) for each, at in found],
                [
                    ListedBackup(b.path.name, b.made.isoformat(), b.revision)
                    for b in backups_of(campaign.path)
                ],
                str(folder_of(campaign.path)),
            )

        return reply(await live.do(history))

    async def _return(self, request: Request, live: LiveCampaign, language: Language) -> Response:
        asked = Reader().read(await json_body(request), _RestoreRequest)

        def go_back(campaign: AnyCampaign) -> Path:
            assert campaign.path is not None
            path = self._campaigns.beside(campaign.path)
            kept = {each.path.name: each.path for each in backups_of(campaign.path)}
            if not asked.backup:
                campaign.save_moment(asked.revision, path)
            elif asked.backup in kept:
                copy_of(kept[asked.backup], path)
            else:
                raise BadInput("no_such_file").at(field="backup")
            return path

        async def copy() -> str:
            return await self._as_a_copy(await live.do(go_back), language)

        return await self._once.make(request, copy)

    async def recover(self, request: Request, language: Language) -> Response:
        """A campaign that will not open is left as it is, and its latest good backup is copied."""

        async def copy() -> str:
            path = await run_in_threadpool(self._campaigns.recover, request.path_params["campaign"])
            return await self._as_a_copy(path, language)

        return await self._once.make(request, copy)

    async def _as_a_copy(self, path: Path, language: Language) -> str:
        """Give a copy a title that tells it from its original, and return its URL."""
        taken = self._campaigns.titles()

        def mark() -> None:
            with open_campaign(path) as copy:
                retitle(copy, words_for(language)("copy_mark", revision=copy.revision), taken)

        await run_in_threadpool(mark)
        return url_of(slug(path))
