"""The journal's pages: writing them, and showing them to some seats or to all."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from pifia.core import limits
from pifia.core.errors import Forbidden
from pifia.core.game import Command, Fact, PictureId, Scope, SeatNames
from pifia.core.group import EVERYONE, NOBODY, Readers
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.core.text import Label, Name, Prose
from pifia.tabletop.journal.deeds import Deed, recapped
from pifia.tabletop.named import called, find, place_for
from pifia.tabletop.state import CampaignState, NotebookPage, PageKind

SeatId = Annotated[int, Meta(ge=0, le=2**31)]
_DEEDS = {"person": "met", "place": "went", "letter": "read"}


def pages_of(state: CampaignState, seat: int) -> tuple[NotebookPage, ...]:
    """Those that a seat wrote; with 0, the referee's."""
    return tuple(page for page in state.notebook if page.seat == seat)


def find_page(state: CampaignState, name: str, seat: int = 0) -> NotebookPage:
    return find(pages_of(state, seat), name, "page")


def readable(state: CampaignState, seat: int | None) -> list[NotebookPage]:
    """What a seat may read, with nothing in it that the seat may not know. None is the referee."""
    if seat is None:
        return list(state.notebook)
    return [_as_read(page, seat) for page in state.notebook if seat in page.readers]


def _as_read(page: NotebookPage, seat: int) -> NotebookPage:
    shared = page.seat == seat and seat and page.shown_to != NOBODY
    return replace(page, private="", shown_to=EVERYONE if shared else NOBODY)


class PageFact(Fact[CampaignState], frozen=True, kw_only=True):
    """Those `told` are the seats whose journals it changes."""

    audience = Audience.REFEREE
    rule = "journal"
    told: Readers = NOBODY

    def told_to(self) -> Readers:
        return self.told


class PageWritten(PageFact, frozen=True, tag="page_written"):
    page: NotebookPage
    replaces: str

    def apply(self, state: CampaignState) -> None:
        page, pages = self.page, state.notebook
        if self.replaces:
            old = page.seat, self.replaces
            state.notebook = tuple(page if (e.seat, e.name) == old else e for e in pages)
        else:
            state.notebook = (*pages, page)

    def variant(self) -> str:
        return "signed" if self.page.author else ""


class PageRemoved(PageFact, frozen=True, tag="page_removed"):
    name: str
    seat: int = 0

    def apply(self, state: CampaignState) -> None:
        gone = self.seat, self.name
        state.notebook = tuple(e for e in state.notebook if (e.seat, e.name) != gone)


class ReadersChanged(PageFact, frozen=True):
    """`shown_to` are all its readers afterwards. With no `by`, it is the referee's doing."""

    name: str
    seat: int
    shown_to: Readers
    by: str

    def apply(self, state: CampaignState) -> None:
        state.notebook = tuple(
            replace(e, shown_to=self.shown_to) if (e.seat, e.name) == (self.seat, self.name) else e
            for e in state.notebook
        )


class PageShown(ReadersChanged, frozen=True, tag="page_shown"):
    def variant(self) -> str:
        return "signed" if self.by else ""


class PageUnshown(ReadersChanged, frozen=True, tag="page_unshown"):
    pass


@recapped(PageShown)
def _shown(fact: PageShown, state: CampaignState) -> Iterator[Deed]:
    page = called(pages_of(state, fact.seat), fact.name)
    if page and not fact.by and page.kind in _DEEDS:
        yield Deed(_DEEDS[page.kind], page.name)


class PageCommand(Command[CampaignState], frozen=True):
    """A player's works on their own pages alone, so its errors tell them nothing new."""

    scope = Scope.ASIDE
    referee_only = False
    plain_errors = True
    referee_fields = ("private", "seat")


class WritePage(PageCommand, frozen=True, tag="write_page"):
    """It takes the place of its writer's page of that name, or of the one that it `replaces`.

    That page's readers stay, and so do its `kind`, `picture` and `private` if they are left out.
    """

    name: Name
    text: Prose = ""
    replaces: Label = ""
    fresh: bool = False
    kind: PageKind | None = None
    picture: PictureId | None = None
    private: Prose | None = None

    def run(self, table: Table, state: CampaignState) -> None:
        seat = table.group.sender or 0
        own, limit = pages_of(state, seat), limits.SEAT_PAGES if seat else limits.NOTEBOOK_PAGES
        replaces = place_for(own, self.name, self.replaces, "page", limit, self.fresh)
        old = find(own, replaces, "page") if replaces else NotebookPage("", "", seat=seat)
        page = replace(
            old,
            name=self.name,
            text=self.text,
            kind=self.kind or old.kind,
            picture=old.picture if self.picture is None else self.picture,
            private=old.private if self.private is None else self.private,
            author=table.group.seats[seat] if seat else "",
        )
        unnoticed = not seat and replace(page, private=old.private) == old
        table.record(PageWritten(page, replaces, told=NOBODY if unnoticed else page.readers))
        if not seat and replaces not in ("", page.name):
            # Triggers are built on pages, since they show them.
            from pifia.tabletop.key.renaming import follow_page

            follow_page(table, state, replaces, page.name)


def _page_for(table: Table, state: CampaignState, name: str, seat: int) -> NotebookPage:
    if (sender := table.group.sender) is None:
        return find_page(state, name, seat)
    if page := called(pages_of(state, sender), name):
        return page
    raise Forbidden("not_your_page")


def _sender(table: Table) -> tuple[str, Readers]:
    seat = table.group.sender
    return ("", NOBODY) if seat is None else (table.group.seats[seat], Readers((seat,)))


class RemovePage(PageCommand, frozen=True, tag="remove_page"):
    """With `seat`, the referee means a page that this seat wrote."""

    name: Name
    seat: SeatId = 0

    def run(self, table: Table, state: CampaignState) -> None:
        page = _page_for(table, state, self.name, self.seat)
        table.record(PageRemoved(page.name, page.seat, told=page.readers))


class Show(PageCommand, frozen=True, tag="show"):
    """With no `to`, to every seat and the TV, and to the seats that come later."""

    page: Name
    to: SeatNames | None = None
    seat: SeatId = 0

    def audience(self, table: Table) -> Readers:
        return EVERYONE if self.to is None else table.group.called(self.to)

    def run(self, table: Table, state: CampaignState) -> None:
        page, to = _page_for(table, state, self.page, self.seat), self.audience(table)
        by, sender = _sender(table)
        table.record(PageShown(page.name, page.seat, page.shown_to | to, by, told=to | sender))


class Unshow(Show, frozen=True, tag="unshow"):
    def run(self, table: Table, state: CampaignState) -> None:
        page, (by, _) = _page_for(table, state, self.page, self.seat), _sender(table)
        left = page.shown_to - self.audience(table)
        writer = replace(page, shown_to=NOBODY).readers
        table.record(
            PageUnshown(page.name, page.seat, left, by, told=page.shown_to - left | writer)
        )
