"""The referee's routes for going back: earlier moments and backups, opened as new campaigns."""

from pathlib import Path

from msgspec import Struct
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response

from pifia.campaign.backups import backups_of, folder_of
from pifia.core import limits
from pifia.core.errors import BadInput
from pifia.core.reading import Reader
from pifia.core.text import Label, Language
from pifia.games import AnyCampaign, copy_of, open_campaign
from pifia.narration.words import words_for
from pifia.viewing.entries import entry
from pifia.web.replies import json_body, reply
from pifia.web.room import Room, RoomRoutes
from pifia.web.shelf import Shelf, slug, url_of

PAGE = 50


class Moment(Struct, frozen=True):
    revision: int
    at: str
    text: str


class Kept(Struct, frozen=True):
    name: str
    at: str
    revision: int


class History(Struct, frozen=True):
    moments: list[Moment]
    backups: list[Kept]
    folder: str


class _Return(Struct):
    """To the action with that `revision`, or to the `backup` of that name."""

    revision: int = 0
    backup: Label = ""


class Keeper:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf

    def routes(self) -> RoomRoutes:
        return [("/api/history", ["GET"], self._history), ("/api/history", ["POST"], self._return)]

    async def _history(self, request: Request, room: Room, language: Language) -> Response:
        asked = Reader().read(request.query_params.get("before", 0), int, "before")

        def history(campaign: AnyCampaign) -> History:
            assert campaign.path is not None
            words = words_for(language, campaign.game.key)
            found = campaign.moments(asked or campaign.revision + 1, PAGE)
            return History(
                [Moment(each.revision, at, entry(words, each, False).text) for each, at in found],
                [
                    Kept(b.path.name, b.made.isoformat(), b.revision)
                    for b in backups_of(campaign.path)
                ],
                str(folder_of(campaign.path)),
            )

        return reply(await room.do(history))

    async def _return(self, request: Request, room: Room, language: Language) -> Response:
        asked = Reader().read(await json_body(request), _Return)

        def go_back(campaign: AnyCampaign) -> Path:
            assert campaign.path is not None
            path = self._shelf.beside(campaign.path)
            kept = {each.path.name: each.path for each in backups_of(campaign.path)}
            if not asked.backup:
                campaign.save_moment(asked.revision, path)
            elif asked.backup in kept:
                copy_of(kept[asked.backup], path)
            else:
                raise BadInput("no_such_file").at(field="backup")
            return path

        return reply({"url": await run_in_threadpool(as_a_copy, await room.do(go_back), language)})

    def recover(self, key: str, language: Language) -> Response:
        """A campaign that will not open is left as it is, and its latest good backup is copied."""
        return reply({"url": as_a_copy(self._shelf.recover(key), language)})


def as_a_copy(path: Path, language: Language) -> str:
    """Give a copy a title that tells it from its original, and return its URL."""
    with open_campaign(path) as campaign:
        mark = " " + words_for(language)("copy_mark", revision=campaign.revision)
        title = campaign.state.title[: limits.NAME_LENGTH - len(mark)] + mark
        campaign.play({"do": "retitle", "title": title})
    return url_of(slug(path))
