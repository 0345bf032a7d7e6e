"""The campaigns that a server offers: a folder of them, or one file."""

import re
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from msgspec import Struct

from pifia.campaign.file import cover
from pifia.campaign.seats import digest
from pifia.core.errors import BadInput, PifiaError, StorageError
from pifia.core.text import Label, Language, fold
from pifia.games import AnyCampaign, copy_of, latest_good_backup, new_campaign, open_campaign
from pifia.narration.telling import reason
from pifia.narration.words import words_for
from pifia.web.replies import Denied
from pifia.web.room import Room

SUFFIX = ".pifia"


class Spine(Struct, frozen=True):
    """A campaign in the list. `problem` says why one cannot be opened."""

    url: str
    title: str
    game: str
    changed: str
    problem: str = ""


class Listing(Struct, frozen=True):
    campaigns: list[Spine]
    games: list[str]
    folder: str | None


class Founding(Struct):
    title: Label = ""
    game: Label = "tactics"
    demo: bool = False


class Shelf:
    def __init__(self, served: Path, *, single: bool) -> None:
        self.folder = None if single else served
        self._singles = [served] if single else []
        self._rooms: dict[str, Room] = {}

    def files(self) -> dict[str, Path]:
        paths = self.folder.glob(f"*{SUFFIX}") if self.folder else self._singles
        return {slug(path): path for path in paths}

    def room(self, key: str) -> Room:
        if key not in self._rooms:
            path = self.files().get(key)
            if path is None:
                raise Denied("no_such_campaign", 404)
            self._rooms[key] = Room(open_campaign(path))
        return self._rooms[key]

    def beside(self, original: Path) -> Path:
        """A free name for a copy, which this server then offers too."""
        names = (original.with_name(f"{original.stem}-{number}{SUFFIX}") for number in count(2))
        self._singles.append(next(name for name in names if not name.exists()))
        return self._singles[-1]

    def recover(self, key: str) -> Path:
        backup = latest_good_backup(self.files()[key]) if key in self.files() else None
        if backup is None:
            raise BadInput("no_backup")
        copy_of(backup, path := self.beside(self.files()[key]))
        return path

    def watchers(self) -> int:
        return sum(room.watchers for room in self._rooms.values())

    def spines(self, language: Language) -> list[Spine]:
        spines = [
            self._spine(key, path, language) for key, path in self.files().items() if path.exists()
        ]
        return sorted(spines, key=lambda spine: spine.changed, reverse=True)

    def _spine(self, key: str, path: Path, language: Language) -> Spine:
        changed = datetime.fromtimestamp(path.stat().st_mtime, UTC).isoformat()
        # On POSIX, closing a file drops all the process's locks on it, a commit's among them.
        if room := self._rooms.get(key):
            return Spine(url_of(key), room.campaign.state.title, room.campaign.game.key, changed)
        try:
            front = cover(path)
        except PifiaError as error:
            return Spine(url_of(key), path.name, "", changed, reason(words_for(language), error))
        return Spine(url_of(key), front.get("title", path.stem), front.get("game", ""), changed)

    def found(self, founding: Founding, language: Language) -> str:
        self.require_folder()
        title = founding.title or ("" if founding.demo else words_for(language)("untitled"))
        made = new_campaign(game=founding.game, demo=founding.demo, title=title, language=language)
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
            names = (f"{stem}-{number}{SUFFIX}" for number in range(1, len(self.files()) + 2))
            path = next(folder / name for name in names if not (folder / name).exists())
            made.save_as(path)
        return url_of(slug(path))

    def close(self) -> None:
        for room in self._rooms.values():
            room.campaign.close()


def slug(path: Path) -> str:
    """The file's name if a URL can hold it as it is; otherwise a plain form and a hash of it."""
    plain = _plain(path.stem)
    return plain if plain == path.stem else f"{plain}-{digest(path.name)[:6]}"


def url_of(key: str) -> str:
    return f"/c/{key}/"


def _plain(text: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", fold(text))[:40].strip("-") or "pifia"
