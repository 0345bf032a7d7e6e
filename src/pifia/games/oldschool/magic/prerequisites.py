"""What the referee asks for before a research may begin, and the first charges of a wand."""

from collections.abc import Iterator

from msgspec.structs import replace

from pifia.core import limits
from pifia.core.buttons import ButtonSpec, Icon, Wording
from pifia.core.errors import Refusal
from pifia.core.forms import Form
from pifia.core.game import Fact, FigureName, Scope
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.core.text import Label, Name, fold
from pifia.games.oldschool import content
from pifia.games.oldschool.characters.belongings import (
    ItemChanged,
    carried,
    pay,
    price_objections,
    within,
)
from pifia.games.oldschool.characters.turns import FigureCommand, status_objections
from pifia.games.oldschool.magic.casting import unspent
from pifia.games.oldschool.model.sheet import Amount, Item
from pifia.games.oldschool.model.state import Figure, Prerequisite, PrerequisiteKind, State


class PrerequisiteSet(Fact[State], frozen=True, tag="prerequisite_set"):
    """It takes the place of another of the same name."""

    audience = Audience.OWNER
    rule = "research"
    who: FigureName
    prerequisite: Prerequisite

    def apply(self, state: State) -> None:
        figure, new = state.figures[self.who], self.prerequisite
        figure.prerequisites = (*(e for e in figure.prerequisites if e.name != new.name), new)

    def variant(self) -> str:
        return "" if self.prerequisite.spell else "any"


class PrerequisiteEnded(Fact[State], frozen=True, tag="prerequisite_ended"):
    """One that is met may give its researcher a `workshop`."""

    audience = Audience.OWNER
    rule = "research"
    who: FigureName
    name: str
    met: bool
    workshop: bool = False

    def apply(self, state: State) -> None:
        figure = state.figures[self.who]
        figure.prerequisites = tuple(e for e in figure.prerequisites if e.name != self.name)
        if self.workshop:
            figure.sheet = replace(figure.character, workshop=True)

    def variant(self) -> str:
        return "" if self.met else "dropped"


class CastIntoWand(Fact[State], frozen=True, tag="cast_into_wand"):
    audience = Audience.OWNER
    rule = "research"
    who: FigureName
    spell: str
    item: str

    def apply(self, state: State) -> None:
        state.figures[self.who].spent += (self.spell,)


def pending(state: State, figure: Figure, spell: str) -> Iterator[Prerequisite]:
    """Those that stand between it and research into a spell or a project of that name.

    One that names a quest is met once that quest has ended.
    """
    ended = {fold(each.name) for each in state.quests if each.ended is not None}
    unmet = (e for e in figure.prerequisites if e.kind != "quest" or fold(e.name) not in ended)

    def key(name: str) -> str:
        return content.key_of("spells", name) or fold(name)

    return (each for each in unmet if not each.spell or key(each.spell) == key(spell))


class SetPrerequisite(FigureCommand, frozen=True, tag="prerequisite"):
    """For research into that `spell` or project, or with none for any. `gold` is its price."""

    scope = Scope.ASIDE
    kind: PrerequisiteKind
    name: Name
    spell: Label = ""
    gold: Amount = 0

    @classmethod
    def form(cls, state: State, words: Wording, form: Form) -> None:
        name = form.ask("name").strip()
        kind = form.ask("kind", "quest")
        form.ask("gold")
        form.ask("spell")
        form.submit(words("form.add"), name=name or words(f"value.kind.{kind}"))

    def run(self, table: Table, state: State) -> None:
        figure = state.find(self.who)
        within(len(figure.prerequisites) + 1, limits.SHEET_LIST)
        same = (each.name for each in figure.prerequisites if fold(each.name) == fold(self.name))
        wanted = Prerequisite(self.kind, next(same, self.name), self.spell, self.gold)
        table.record(PrerequisiteSet(figure.character.name, wanted))


class MeetPrerequisite(FigureCommand, frozen=True, tag="meet_prerequisite"):
    """Its price is paid, and a laboratory is had from then on. One that is `dropped` just goes."""

    scope = Scope.ASIDE
    name: Name
    dropped: bool = False

    def _wanted(self, figure: Figure) -> Prerequisite:
        for each in figure.prerequisites:
            if fold(each.name) == fold(self.name):
                return each
        raise Refusal("no_such_prerequisite", who=figure.name, name=self.name)

    def objections(self, state: State) -> Iterator[Refusal]:
        figure = state.find(self.who)
        return price_objections(figure, 100 * self._wanted(figure).gold * (not self.dropped))

    def run(self, table: Table, state: State) -> None:
        figure, met = state.find(self.who), not self.dropped
        wanted = self._wanted(figure)
        built = met and wanted.kind == "laboratory"
        table.record(PrerequisiteEnded(figure.name, wanted.name, met, built))
        pay(table, figure, 100 * wanted.gold * met)


def _casting_for(figure: Figure, wand: Item) -> str | None:
    """The prepared spell that could go into it now."""
    stored, ready = wand.spell, unspent(figure)
    for spell in figure.sheet.prepared if stored else ():
        same = stored and (spell.name == stored.name or spell.source == stored.source != "")
        if same and ready[spell.name]:
            return spell.name
    return None


class ChargeWand(FigureCommand, frozen=True, tag="charge_wand"):
    """One casting of its spell gives a new wand one of its first charges."""

    scope = Scope.ASIDE
    referee_only = False
    button_icon = Icon("crystal-wand")
    item: Name

    @classmethod
    def buttons(cls, state: State, words: Wording, figure: Figure) -> Iterator[ButtonSpec]:
        for each in () if state.fight else figure.sheet.items:
            if each.uncharged:
                label = words("do.charge_wand", name=each.name)
                detail = words("detail.uncharged", count=each.uncharged)
                yield ButtonSpec(cls(figure.name, each.name), label, detail, order=45)

    def objections(self, state: State) -> Iterator[Refusal]:
        figure = state.find(self.who)
        wand = carried(figure, self.item)
        if not (wand.uncharged and wand.spell):
            raise Refusal("nothing_to_charge", name=wand.name)
        if not _casting_for(figure, wand):
            yield Refusal("not_prepared", who=figure.name, name=wand.spell.name)
        if state.fight and not figure.unmet:
            yield Refusal("fight_under_way")
        yield from status_objections(figure)

    def run(self, table: Table, state: State) -> None:
        figure = state.find(self.who)
        wand = carried(figure, self.item)
        if spell := _casting_for(figure, wand):
            table.record(CastIntoWand(figure.name, spell, wand.name))
        charged = replace(wand, charges=(wand.charges or 0) + 1, uncharged=wand.uncharged - 1)
        table.record(ItemChanged(figure.name, charged, "charges"))
