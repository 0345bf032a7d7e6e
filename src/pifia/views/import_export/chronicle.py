"""The chronicle, in chapters: as Markdown, or as one HTML file with its pages and pictures."""

import base64
import re
from collections.abc import Iterator
from html import escape
from typing import NamedTuple

from pifia.campaigns import AnyCampaign
from pifia.core.text import Language
from pifia.formats.photos import MEDIA_TYPE
from pifia.i18n.markdown import escaped
from pifia.i18n.words import Part, Words, words_for
from pifia.storage.evenings import ending
from pifia.storage.seats import Seat
from pifia.tabletop.journal.portraits import portraits
from pifia.tabletop.state import NotebookPage
from pifia.views.entries import Entry, entry
from pifia.views.journal import JournalReader

_LIST_MARK = re.compile(r"^(?:[0-9]+(?=[.)])|(?=[-+=]))")
_STYLE = """
body { font: 1.1rem/1.5 Georgia, serif; max-width: 44rem; margin: auto; padding: 1rem;
  color: #2a2015; background: #fbf5e4; overflow-wrap: anywhere }
h2 { border-bottom: 1px solid #bda97e; margin-top: 3rem } a { color: #85400f }
article { border: 1px solid #bda97e; background: #fffdf6; padding: 0 1rem; margin: 1rem 0 }
img { max-width: 100%; max-height: 30rem } aside { border-top: 1px dashed #bda97e }
figure { display: inline-block; margin: .5rem; text-align: center }
figure img { width: 7rem; height: 7rem; object-fit: cover; border-radius: 50% }
summary { cursor: pointer } li { font-size: .95rem; white-space: pre-line }
"""
_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"


class EveningEntries(NamedTuple):
    """The evening that is still being played has no name."""

    name: str
    entries: list[Entry]


def chapters(campaign: AnyCampaign, words: Words, seat: Seat | None) -> Iterator[EveningEntries]:
    entries: list[Entry] = []
    for action in campaign.history(campaign.revision, seat):
        if ended := ending(action):
            yield EveningEntries(ended.name, entries)
            entries = []
        elif (told := entry(words, action, seat is not None)).lines:
            entries.append(told)
    if entries:
        yield EveningEntries("", entries)


def _heading(words: Words, chapter: EveningEntries) -> str:
    return " ".join(chapter.name.split()) or words("chronicle.since")


def _preface(words: Words, seat: Seat | None) -> str:
    if seat and seat.id:
        return words("chronicle.seat", name=seat.name)
    return words(f"chronicle.{'players' if seat else 'referee'}")


def _recap(reading: JournalReader, chapter: EveningEntries) -> NotebookPage | None:
    page = reading.linked(chapter.name, 0) if chapter.name else None
    return page if page and page.kind == "recap" and not page.seat else None


def as_markdown(campaign: AnyCampaign, language: Language, seat: Seat | None) -> str:
    words, reading = words_for(language, campaign.game.key), JournalReader(campaign, seat)
    title = " ".join(campaign.state_for(seat).title.split())
    lines = [f"# {escaped(title)}", "", escaped(_preface(words_for(language), seat))]
    for chapter in chapters(campaign, words, seat):
        if campaign.state.evenings:
            lines += ["", f"## {escaped(_heading(words, chapter))}"]
        if recap := _recap(reading, chapter):
            # Another program will read this file, and might obey a tag or fetch a picture.
            lines += ["", re.sub(r"(?<!\\)((?:\\\\)*)([<\[])", r"\1\\\2", recap.text)]
        lines.append("")
        for told in chapter.entries:
            rows = [row for line in told.lines for row in _markdown(line.parts)]
            mark = f" _({words('chronicle.secret')})_" if told.secret else ""
            lines.append("- " + "  \n  ".join(rows) + mark)
    return "\n".join(lines) + "\n"


def _markdown(parts: list[Part]) -> list[str]:
    """Lines in which nothing that a person typed is markup."""
    text = "".join(
        f"**{escaped(' '.join(part.text.split()))}**"
        if part.kind == "strong" and part.text.strip()
        else escaped(part.text)
        for part in parts
    )
    return [_LIST_MARK.sub(r"\g<0>\\", row.strip()) for row in text.splitlines() if row.strip()]


class HtmlChronicle:
    """Each page stands once: in the chapter that first showed it, or else at the end."""

    def __init__(self, campaign: AnyCampaign, language: Language, seat: Seat | None) -> None:
        self._campaign, self._seat = campaign, seat
        self._words, self._reading = (
            words_for(language, campaign.game.key),
            JournalReader(campaign, seat),
        )
        self._anchors = {(e.seat, e.name): f"p{n}" for n, e in enumerate(self._reading.pages, 1)}
        self._left = {(page.seat, page.name): page for page in self._reading.pages}

    def text(self) -> str:
        campaign, words = self._campaign, self._words
        known = campaign.state_for(self._seat)
        faces = (
            f"<figure>{self._picture(picture)}<figcaption>{escape(name)}</figcaption></figure>"
            for name, picture in portraits(campaign.state, known).items()
        )
        body = [f"<p>{escape(_preface(words, self._seat))}</p>", *faces]
        for chapter in chapters(campaign, words, self._seat):
            body += self._chapter(chapter)
        if self._left:
            body.append(f"<h2>{escape(words('chronicle.journal'))}</h2>")
            body += [self._page(*key) for key in list(self._left)]
        head = (
            f'<!doctype html><html lang="{words.language}"><meta charset="utf-8">'
            f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
            '<meta name="viewport" content="width=device-width">'
            f"<title>{escape(known.title)}</title><style>{_STYLE}</style>"
            f"<h1>{escape(known.title)}</h1>"
        )
        return "\n".join([head, *filter(None, body), "</html>\n"])

    def _chapter(self, chapter: EveningEntries) -> Iterator[str]:
        words, recap = self._words, _recap(self._reading, chapter)
        yield f"<h2>{escape(_heading(words, chapter))}</h2>"
        if recap:
            yield self._page(0, recap.name, titled=False)
        yield from (self._page(e.cue.seat, e.cue.page) for e in chapter.entries if e.cue)
        summary = escape(words("chronicle.entries", count=len(chapter.entries)))
        yield f"<details{'' if recap else ' open'}><summary>{summary}</summary><ul>"
        for told in chapter.entries:
            lines = ("".join(map(_html, line.parts)) for line in told.lines)
            mark = f" <em>({escape(words('chronicle.secret'))})</em>" if told.secret else ""
            yield f"<li>{' '.join(lines)}{mark}</li>"
        yield "</ul></details>"

    def _page(self, seat: int, name: str, titled: bool = True) -> str:
        if (page := self._left.pop((seat, name), None)) is None:
            return ""
        title = " · ".join(filter(None, (page.name, page.author)))
        parts = [f"<h3>{escape(title)}</h3>" * titled, self._picture(page.picture)]
        parts.append(self._reading.html(page, page.text, self._address))
        if page.private:
            private = self._reading.html(page, page.private, self._address)
            parts.append(f"<aside><p><em>{self._words('field.private')}</em></p>{private}</aside>")
        return f'<article id="{self._anchors[seat, name]}">{"".join(parts)}</article>'

    def _address(self, page: NotebookPage) -> str:
        return f"#{self._anchors[page.seat, page.name]}"

    def _picture(self, picture: str) -> str:
        if not (picture and (data := self._campaign.uploads.stored(picture))):
            return ""
        return f'<img alt="" src="data:{MEDIA_TYPE};base64,{base64.b64encode(data).decode()}">'


def _html(part: Part) -> str:
    return f"<b>{escape(part.text)}</b>" if part.kind == "strong" else escape(part.text)
