"""People: figures on the neutral side, who need only a name.

Each has a sheet of the bestiary from the start, veiled like a foe's, so that every rule can reach
it. Its page is the referee's page of the same name.
"""

from collections.abc import Iterator
from typing import Any, ClassVar

from msgspec.structs import replace

from pifia.board.geometry import Square
from pifia.core.buttons import ButtonSpec, Icon, Wording
from pifia.core.errors import Refusal, errors_at
from pifia.core.game import Command, Fact, FigureName, Participant, PictureId, game_of
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.core.text import Label, Name, Prose
from pifia.tabletop.figures.roster import check_name_free
from pifia.tabletop.figures.sides import ENEMIES, NEUTRAL
from pifia.tabletop.journal.pages import WritePage, pages_of
from pifia.tabletop.journal.portraits import Portrayed
from pifia.tabletop.library.entries import FigureGroup
from pifia.tabletop.named import called
from pifia.tabletop.scenes.acting import acting_in
from pifia.tabletop.state import CampaignState
from pifia.tabletop.variant import variant_of
from pifia.tabletop.visibility.fog import require_on_board

_ICON = "person"


class SteelDrawn(Fact[CampaignState], frozen=True, tag="steel_drawn"):
    audience = Audience.WITNESSES
    rule = "people"
    who: FigureName
    side: str

    def apply(self, state: CampaignState) -> None:
        state.put_on_side(state.figures[self.who], self.side)


def _group(state: CampaignState, sheet: object, name: str) -> Any:
    variant = variant_of(state)
    group = variant.reader(state).read({"sheet": sheet}, variant.own(FigureGroup))
    return replace(group, sheet=replace(group.sheet, name=name, icon=_ICON), side=NEUTRAL)


def _person(figure: Any) -> Any:
    if figure.side != NEUTRAL:
        raise Refusal("not_neutral", who=figure.name)
    return figure


class SetPerson(Command[CampaignState], frozen=True):
    """Adds one, or changes what is given of its namesake or of the one that it `replaces`.

    `sheet` is the one that it borrows. `text` and `private` go on its page.
    """

    usual_sheet: ClassVar[str]
    name: Name
    at: Square | None = None
    hidden: bool = False
    sheet: object = None
    picture: PictureId | None = None
    text: Prose | None = None
    private: Prose | None = None
    replaces: Label = ""
    fresh: bool = False

    @classmethod
    def give_sheet(cls, table: Table, state: Any, figure: Any, sheet: Any) -> None:
        """The figure takes its name too."""
        raise NotImplementedError

    def run(self, table: Table, state: CampaignState) -> None:
        found = None if self.fresh else state.locate(self.replaces or self.name)
        was = ""
        if found or self.replaces:
            was = _person(found[1] if found else state.find(self.replaces)).name
        check_name_free(self.name, state.names(), was)
        with acting_in(table, state, found[0] if found else state.scene.id):
            if was:
                self._edit(table, state, state.figures[was])
            else:
                self._add(table, state)
            had = state.portraits.get(state.figures[self.name].id, "")
            if self.picture is not None and self.picture != had:
                table.record(Portrayed(self.name, self.picture))
        self._write_page(table, state, was)

    def _add(self, table: Table, state: CampaignState) -> None:
        if self.at:
            require_on_board(state, self.at)
        group = _group(state, self.sheet or self.usual_sheet, self.name)
        variant_of(state).bring_in(table, state, replace(group, at=self.at, hidden=self.hidden))

    def _edit(self, table: Table, state: CampaignState, figure: Any) -> None:
        if self.at or self.hidden:
            raise Refusal("person_is_placed", who=figure.name)
        if self.sheet:
            self.give_sheet(table, state, figure, _group(state, self.sheet, self.name).sheet)
        elif self.name != figure.name:
            self.give_sheet(table, state, figure, replace(figure.sheet, name=self.name))

    def _write_page(self, table: Table, state: CampaignState, was: str) -> None:
        pages = pages_of(state, 0)
        old = called(pages, was or self.name) or called(pages, self.name)
        if not (old or self.text or self.private):
            return
        text = (old.text if old else "") if self.text is None else self.text
        writing = WritePage(self.name, text, old.name if old else "", kind="person")
        with errors_at(field="name"):
            replace(writing, picture=self.picture, private=self.private).run(table, state)


class DrawSteel(Command[CampaignState], frozen=True, tag="draw_steel"):
    """A person takes a `side`, with the sheet that it has or another, and joins any fight."""

    button_icon = Icon("sword-brandish")
    who: Participant[Name]
    side: Name = ENEMIES
    sheet: object = None

    @classmethod
    def buttons(cls, state: CampaignState, words: Wording, figure: Any) -> Iterator[ButtonSpec]:
        if figure.side == NEUTRAL and figure.name not in state.veiled:
            yield ButtonSpec(cls(figure.name), order=1)

    def validate(self, state: CampaignState) -> None:
        figure = _person(state.find(self.who))
        if state.side_named(self.side) == NEUTRAL:
            raise Refusal("is_neutral", who=figure.name)

    def run(self, table: Table, state: CampaignState) -> None:
        figure = state.find(self.who)
        if self.sheet:
            person: Any = game_of(state).command_types["person"]
            person.give_sheet(table, state, figure, _group(state, self.sheet, figure.name).sheet)
        table.record(SteelDrawn(figure.name, state.side_named(self.side)))
        variant_of(state).settle(table, state)
