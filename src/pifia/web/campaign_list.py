"""The campaigns that a server offers: a folder of them, or one file."""

import re
from collections.abc import Collection
from contextlib import ExitStack
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import Literal

from msgspec import Struct

from pifia.campaigns import (
    AnyCampaign,
    copy_of,
    game_called,
    latest_good_backup,
    new_campaign,
    open_campaign,
)
from pifia.core import limits
from pifia.core.errors import BadInput, PifiaError, StorageError
from pifia.core.text import Label, Language, fold
from pifia.formats.adventures.bundled import BundledAdventure
from pifia.games import GAMES
from pifia.i18n.narration import reason
from pifia.i18n.words import words_for
from pifia.storage import moving
from pifia.storage.backups import folder_of
from pifia.storage.file import cover
from pifia.storage.seats import digest
from pifia.web.live_campaign import LiveCampaign
from pifia.web.replies import Denied

SUFFIX = ".pifia"

# The served folder, and two folders within it.
Place = Literal["shelf", "archive", "trash"]
PLACES: tuple[Place, ...] = ("shelf", "archive", "trash")


class ListedCampaign(Struct, frozen=True):
    """A campaign in the list. `problem` says why one cannot be opened."""

    url: str
    title: str
    game: str
    changed: str
    problem: str = ""
    key: str = ""
    file: str = ""


class Listing(Struct, frozen=True):
    campaigns: list[ListedCampaign]
    games: list[str]
    folder: str | None
    archive: list[ListedCampaign]
    trash: list[ListedCampaign]
    adventures: tuple[BundledAdventure, ...]


class NewCampaign(Struct):
    title: Label = ""
    game: Label = GAMES[0]
    demo: bool = False


class CampaignList:
    def __init__(self, served: Path, *, single: bool) -> None:
        self.folder = None if single else served
        self._singles = [served] if single else []
        self._live: dict[str, LiveCampaign] = {}

    def files(self, place: Place = "shelf") -> dict[str, Path]:
        if self.folder:
            paths = list(self._folder_for(place).glob(f"*{SUFFIX}"))
        else:
            paths = self._singles if place == "shelf" else []
        return {slug(path): path for path in paths}

    def _folder_for(self, place: Place) -> Path:
        return self.require_folder() / ("" if place == "shelf" else place)

    def _is_free(self, path: Path) -> bool:
        """A campaign that is put away keeps its name, which is in its players' links."""
        folders = [self._folder_for(each) for each in PLACES] if self.folder else [path.parent]
        taken = any((each / path.name).exists() for each in folders) or folder_of(path).exists()
        return not taken and slug(path) not in self._live

    def live(self, key: str) -> LiveCampaign:
        if key not in self._live:
            self._live[key] = LiveCampaign(open_campaign(self._file(key, "shelf")))
        return self._live[key]

    def beside(self, original: Path) -> Path:
        """A free name for a copy, which this server then offers too."""
        names = (original.with_name(f"{original.stem}-{number}{SUFFIX}") for number in count(2))
        path = next(filter(self._is_free, names))
        self.offer(path)
        return path

    def offer(self, path: Path) -> str:
        """The URL of a campaign that lies beside one of this server's."""
        if path not in self._singles:
            self._singles.append(path)
        return url_of(slug(path))

    async def move(self, key: str, place: Place, to: Place) -> None:
        """With its backups. Whoever is at its table is shut out until it is back on the shelf."""
        folder = self._folder_for(to)
        if place == to or (key not in self.files(place) and key in self.files(to)):
            return
        if place == "shelf" and (live := self._live.get(key)):
            # A file that cannot be put back is refused here, while its table can still stay open.
            await live.do(lambda campaign: campaign.file.keep())
            try:
                await live.do(lambda campaign: live.close())
            finally:
                self._live.pop(key, None)
        path = self._file(key, place)
        names = (f"{path.stem}-{n}{SUFFIX}" if n > 1 else path.name for n in count(1))
        paths = (folder / name for name in names)
        moving.move(path, next(p for p in paths if not (p.exists() or folder_of(p).exists())))

    def erase(self, key: str) -> None:
        moving.erase(self._file(key, "trash"))

    def _file(self, key: str, place: Place) -> Path:
        if path := self.files(place).get(key):
            return path
        raise Denied("no_such_campaign", 404)

    def recover(self, key: str) -> Path:
        backup = latest_good_backup(self.files()[key]) if key in self.files() else None
        if backup is None:
            raise BadInput("no_backup")
        copy_of(backup, path := self.beside(self.files()[key]))
        return path

    def watchers(self) -> int:
        return sum(live.watchers for live in self._live.values())

    def listed(self, language: Language, place: Place = "shelf") -> list[ListedCampaign]:
        found = [(key, path) for key, path in self.files(place).items() if path.exists()]
        listed = [self._listed(key, path, language) for key, path in found]
        return sorted(listed, key=lambda each: each.changed, reverse=True)

    def titles(self) -> set[str]:
        return {each.title for place in PLACES for each in self.listed("es", place)}

    def _listed(self, key: str, path: Path, language: Language) -> ListedCampaign:
        changed = datetime.fromtimestamp(path.stat().st_mtime, UTC).isoformat()
        title, game, problem = path.name, "", ""
        # On POSIX, closing a file drops all the process's locks on it, a commit's among them.
        if (live := self._live.get(key)) and live.campaign.path == path:
            title, game = live.campaign.state.title, live.campaign.game.key
        else:
            try:
                front = cover(path)
                title, game = front.get("title", path.stem), front.get("game", "")
            except PifiaError as error:
                problem = reason(words_for(language), error)
        return ListedCampaign(url_of(key), title, game, changed, problem, key, path.name)

    def found(self, wanted: NewCampaign, language: Language) -> str:
        self.require_folder()
        title = wanted.title or ("" if wanted.demo else words_for(language)("untitled"))
        game = game_called(wanted.game)
        off = game.not_in_the_demo if wanted.demo else ()
        made = new_campaign(
            game=game.key,
            demo=wanted.demo,
            title=title,
            language=language,
            rulings={key: value for key, value in game.full_rulings.items() if key not in off},
        )
        return self.keep(made)

    def require_folder(self) -> Path:
        if self.folder is None:
            raise Denied("single_campaign", 403)
        return self.folder

    def keep(self, made: AnyCampaign) -> str:
        """Save a campaign that is in memory under a name that no other has, and close it."""
        with made:
            folder = self.require_folder()
            try:
                folder.mkdir(parents=True, exist_ok=True)
            except OSError as error:
                raise StorageError("cannot_write", reason=error.strerror) from None
            stem = _plain(made.state.title)
            path = next(filter(self._is_free, (folder / f"{stem}-{n}{SUFFIX}" for n in count(1))))
            made.save_as(path)
        return url_of(slug(path))

    def close(self) -> None:
        with ExitStack() as rooms:
            for live in self._live.values():
                rooms.callback(live.finish)


def retitle(campaign: AnyCampaign, mark: str, taken: Collection[str]) -> None:
    """Add a mark to its title, and a number too if another campaign has that one."""
    endings = (f" {mark} {number}" if number > 1 else f" {mark}" for number in count(1))
    titles = (campaign.state.title[: limits.NAME_LENGTH - len(end)] + end for end in endings)
    campaign.play({"do": "retitle", "title": next(each for each in titles if each not in taken)})


def slug(path: Path) -> str:
    """The file's name if a URL can hold it as it is; otherwise a plain form and a hash of it."""
    plain = _plain(path.stem)
    return plain if plain == path.stem else f"{plain}-{digest(path.name)[:6]}"


def url_of(key: str) -> str:
    return f"/c/{key}/"


def _plain(text: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", fold(text))[:40].strip("-") or "pifia"
