"""The journal, as one viewer may read it."""

import re
import unicodedata
import zlib
from collections.abc import Callable, Sequence
from functools import lru_cache
from urllib.parse import quote

import msgspec
from msgspec import Struct

from pifia.campaigns import AnyCampaign
from pifia.core.group import TV_NAME
from pifia.core.text import fold
from pifia.i18n.markdown import LINK, as_html
from pifia.storage.evenings import ending
from pifia.storage.seats import Seat
from pifia.tabletop.journal.pages import readable
from pifia.tabletop.state import NotebookPage, PageKind

# The recap is the first screen until the party has heard this many more actions.
RECAP_LASTS = 30
_EXCERPT = 140
_MARKS = re.compile(r"[*_#>`~|\\\[\]]")
_ACCENTS = re.compile("[\u0300-\u036f]+")


class ReadPage(Struct, frozen=True, omit_defaults=True):
    """`seat` and `name` identify it. Only its writer and the referee learn who else reads it."""

    name: str
    seat: int
    author: str
    kind: PageKind
    picture: str
    text: str
    everyone: bool = False
    readers: tuple[str, ...] = ()
    private: str = ""
    html: str = ""
    private_html: str = ""


class Journal(Struct, frozen=True):
    pages: list[ReadPage]


class JournalReader:
    def __init__(self, campaign: AnyCampaign, seat: Seat | None) -> None:
        self._campaign, self._seat, self._group = campaign, seat, campaign.group()
        self.pages = readable(campaign.state, seat.id if seat else None)
        self._named: dict[str, list[NotebookPage]] = {}
        for page in self.pages:
            self._named.setdefault(fold(page.name), []).append(page)

    def journal(self, search: str = "", brief: bool = False) -> Journal:
        """The pages that hold every word of the `search`. A `brief` list has a line of each."""
        wanted = _bare(search).split()
        found = [page for page in self.pages if not wanted or _holds(page, wanted)]
        return Journal([self._read(page, brief) for page in found])

    def page(self, name: str, writer: int) -> ReadPage | None:
        page = next((e for e in self._named.get(fold(name), ()) if e.seat == writer), None)
        if page is None:
            return None
        return msgspec.structs.replace(
            self._read(page),
            html=self.html(page, page.text, _on_screen),
            private_html=self.html(page, page.private, _on_screen),
        )

    def recap(self) -> ReadPage | None:
        if not any(map(ending, self._campaign.history(RECAP_LASTS, Seat(TV_NAME)))):
            return None
        recaps = [page for page in self.pages if page.kind == "recap" and not page.seat]
        return self.page(recaps[-1].name, 0) if recaps else None

    def html(self, page: NotebookPage, text: str, address: Callable[[NotebookPage], str]) -> str:
        def leads_to(name: str) -> str | None:
            linked = self.linked(name, page.seat)
            return address(linked) if linked else None

        return as_html(text, leads_to)

    def linked(self, name: str, writer: int) -> NotebookPage | None:
        """Among namesakes, a link means its own writer's page, or else the referee's."""
        namesakes = self._named.get(fold(name), ())
        return min(namesakes, key=lambda page: (page.seat != writer, page.seat), default=None)

    def _read(self, page: NotebookPage, brief: bool = False) -> ReadPage:
        text = _excerpt(page.text) if brief else page.text
        if self._seat and not (page.seat and page.seat == self._seat.id):
            text = LINK.sub(lambda link: link[0] if fold(link[1]) in self._named else link[1], text)
        everyone = page.shown_to.everyone and not page.shown_to.seats
        readers = () if everyone else self._group.names(page.shown_to)
        private = "" if brief else page.private
        return ReadPage(
            page.name,
            page.seat,
            page.author,
            page.kind,
            page.picture,
            text,
            everyone,
            readers,
            private,
        )


def edition(campaign: AnyCampaign, seat: Seat | None) -> int:
    """It changes when the viewer's journal does, and only then."""
    return zlib.crc32(msgspec.msgpack.encode(readable(campaign.state, seat.id if seat else None)))


def _excerpt(text: str) -> str:
    return " ".join(_MARKS.sub("", text[:_EXCERPT]).split()) + "…" * (len(text) > _EXCERPT)


def _on_screen(page: NotebookPage) -> str:
    return f"#journal/{page.seat}/{quote(page.name, safe='')}"


def _holds(page: NotebookPage, wanted: Sequence[str]) -> bool:
    parts = [_bare(each) for each in (page.name, page.text, page.private, page.author)]
    return all(any(word in part for part in parts) for word in wanted)


@lru_cache(maxsize=4096)
def _bare(text: str) -> str:
    """Without `fold`, which would take a second over a full journal."""
    pieces = (text[at : at + 200] for at in range(0, len(text), 200))
    return _ACCENTS.sub("", "".join(unicodedata.normalize("NFD", e) for e in pieces)).casefold()
