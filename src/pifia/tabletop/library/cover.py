"""What an author adds to a campaign to share it as an adventure: a cover and a translation."""

from typing import Annotated

from msgspec import Meta

from pifia.core import limits
from pifia.core.errors import BadInput
from pifia.core.game import Command, Fact, Scope
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.core.text import Label, Name, Prose
from pifia.tabletop.journal.pages import WritePage, pages_of
from pifia.tabletop.named import called
from pifia.tabletop.state import CampaignState, Cover, NotebookPage


def title_of(state: CampaignState) -> str:
    return state.cover.title or state.title


def introduction(state: CampaignState) -> NotebookPage | None:
    """The referee's page that has the adventure's title."""
    return called(pages_of(state, 0), title_of(state))


class CoverSet(Fact[CampaignState], frozen=True, tag="cover_set"):
    audience = Audience.REFEREE
    rule = "sharing"
    title: str
    start: int | None

    def apply(self, state: CampaignState) -> None:
        state.cover = Cover(self.title, self.start)


class Translated(Fact[CampaignState], frozen=True, tag="translated"):
    """An empty translation takes away the one that there was."""

    audience = Audience.REFEREE
    rule = "sharing"
    texts: dict[str, str]

    def apply(self, state: CampaignState) -> None:
        state.translations = {k: v for k, v in (state.translations | self.texts).items() if v}


class SetCover(Command[CampaignState], frozen=True, tag="cover"):
    """What is left out stays. The `description` is the text of the page named after the `title`.

    An empty `start` is wherever the party is.
    """

    scope = Scope.ASIDE
    title: Name | None = None
    description: Prose | None = None
    start: Label | None = None

    def run(self, table: Table, state: CampaignState) -> None:
        title, page, start = self.title or title_of(state), introduction(state), state.cover.start
        if self.start is not None:
            start = state.scene_called(self.start).id if self.start else None
        text = (page.text if page else "") if self.description is None else self.description
        table.record(CoverSet(title, start))
        if page and (page.name, page.text) != (title, text):
            WritePage(title, text, replaces=page.name).run(table, state)
        elif text and not page:
            WritePage(title, text, fresh=True).run(table, state)


class Translate(Command[CampaignState], frozen=True, tag="translate"):
    """Each of the `texts` is one in the campaign's language, and then the same in the other."""

    scope = Scope.ASIDE
    texts: Annotated[tuple[tuple[Prose, Prose], ...], Meta(max_length=limits.TRANSLATIONS)]

    def run(self, table: Table, state: CampaignState) -> None:
        table.record(Translated(dict(self.texts)))
        kept = state.translations
        letters = sum(len(text) + len(other) for text, other in kept.items())
        if len(kept) > limits.TRANSLATIONS or letters > limits.TRANSLATED_LETTERS:
            most = {"limit": limits.TRANSLATIONS, "letters": limits.TRANSLATED_LETTERS}
            raise BadInput("too_many_translations", **most)
