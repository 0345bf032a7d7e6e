"""Ending an evening, which closes a chapter of the chronicle and drafts its recap."""

from pifia.core import limits
from pifia.core.buttons import Wording
from pifia.core.errors import BadInput
from pifia.core.forms import Form
from pifia.core.game import Command, Fact, Scope
from pifia.core.group import EVERYONE, Readers
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.core.text import Label, unused_name
from pifia.tabletop.journal.pages import pages_of
from pifia.tabletop.named import called
from pifia.tabletop.state import CampaignState, NotebookPage


class EveningEnded(Fact[CampaignState], frozen=True, tag="evening_ended"):
    audience = Audience.EVERYONE
    rule = "journal"
    name: str
    recap: str

    def apply(self, state: CampaignState) -> None:
        page = NotebookPage(self.name, self.recap, "recap", shown_to=EVERYONE)
        state.notebook, state.evenings = (*state.notebook, page), state.evenings + 1

    def told_to(self) -> Readers:
        return EVERYONE


class EndEvening(Command[CampaignState], frozen=True, tag="end_evening"):
    """The recap is a page of that `name`, which everyone may read."""

    scope = Scope.TABLE
    name: Label = ""

    @classmethod
    def form(cls, state: CampaignState, words: Wording, form: Form) -> None:
        form.note(words("form.end_evening.about"))
        form.ask("name")
        form.submit(words("form.end_evening.draft"))

    def run(self, table: Table, state: CampaignState) -> None:
        limits.check_count(state.evenings + 1, limits.EVENINGS)
        own = pages_of(state, 0)
        if taken := called(own, self.name):
            raise BadInput("already_kept", name=taken.name).at(field="name")
        title, recap = table.group.recap()
        name = self.name.strip() or unused_name(title, [page.name for page in own])
        table.record(EveningEnded(name, recap[: limits.NOTE_LENGTH]))
