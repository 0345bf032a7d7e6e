"""An unidentified thing becomes known: by the referee's word, by a sip, or by using it."""

from collections.abc import Iterator

from msgspec.structs import replace

from pifia.core.buttons import ButtonSpec, Icon, Results, Wording
from pifia.core.errors import Refusal
from pifia.core.game import Command, Fact, FigureName, Participant, Scope
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.core.text import Name, fold, unused_name
from pifia.games.oldschool.characters.belongings import carried
from pifia.games.oldschool.characters.turns import FigureCommand, action_objections, take_action
from pifia.games.oldschool.magic.casting import Use
from pifia.games.oldschool.model.sheet import Item
from pifia.games.oldschool.model.state import Figure, State
from pifia.games.oldschool.model.traits import held_powers
from pifia.games.oldschool.model.unidentified import is_potion
from pifia.games.oldschool.party.spoils import in_spoils
from pifia.games.oldschool.powers.commands import UsePower


class Identified(Fact[State], frozen=True, tag="identified"):
    """`item` takes the place of the one that `was` so called. With no `who`, in the spoils."""

    audience = Audience.OWNER
    rule = "unidentified"
    reveals = True
    who: FigureName
    was: str
    item: Item

    def apply(self, state: State) -> None:
        def now(items: tuple[Item, ...]) -> tuple[Item, ...]:
            return tuple(self.item if each.name == self.was else each for each in items)

        def named(names: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(self.item.name if each == self.was else each for each in names)

        if not self.who:
            state.spoils = replace(state.spoils, items=now(state.spoils.items))
            return
        figure = state.figures[self.who]
        figure.sheet = replace(figure.sheet, items=now(figure.sheet.items))
        figure.used, figure.waived = named(figure.used), named(figure.waived)
        figure.thrown = named(figure.thrown)

    def variant(self) -> str:
        return "" if self.who else "spoils"


def identify(table: Table, who: str, items: tuple[Item, ...], item: Item) -> Item:
    known = item.identified()
    others = (each.name for each in items if each is not item)
    known = replace(known, name=unused_name(known.name, others))
    table.record(Identified(who, item.name, known))
    return known


def _unknown(item: Item) -> Item:
    if not item.unidentified:
        raise Refusal("already_identified", name=item.name)
    return item


class Identify(Command[State], frozen=True, tag="identify"):
    """With no `who`, the item is among the spoils."""

    scope = Scope.ASIDE
    item: Name
    who: Participant[Name | None] = None

    def run(self, table: Table, state: State) -> None:
        if self.who:
            figure = state.find(self.who)
            identify(table, figure.name, figure.sheet.items, _unknown(carried(figure, self.item)))
        else:
            identify(table, "", state.spoils.items, _unknown(in_spoils(state, self.item)))


class Sip(FigureCommand, frozen=True, tag="sip"):
    """It tells what a potion is, and neither spends it nor does what it does."""

    referee_only = False
    button_icon = Icon("potion-ball")
    item: Name

    @classmethod
    def buttons(cls, state: State, words: Wording, figure: Figure) -> Iterator[ButtonSpec]:
        for each in () if state.fight else figure.sheet.items:
            if each.unidentified and is_potion(each):
                yield ButtonSpec(cls(figure.name, each.name), words("do.sip", name=each.name))

    def objections(self, state: State) -> Iterator[Refusal]:
        figure = state.find(self.who)
        if not is_potion(item := _unknown(carried(figure, self.item))):
            yield Refusal("not_a_potion", name=item.name)
        yield from action_objections(state, figure)

    def run(self, table: Table, state: State) -> None:
        figure = state.find(self.who)
        take_action(table, state, figure)
        identify(table, figure.name, figure.sheet.items, carried(figure, self.item))


class UseOrTry(Use, frozen=True, kw_only=True, tag="use"):
    """Nothing about an unidentified thing refuses its use, since a refusal would tell what it is.

    It is identified, and then works if it can as it was aimed. A potion is simply drunk.
    """

    def _tried(self, state: State) -> Item | None:
        item = carried(state.each(self.figures())[0], self.item)
        return item if item.unidentified and item.disguised().spell else None

    def objections(self, state: State) -> Iterator[Refusal]:
        if self._tried(state):
            return action_objections(state, state.find(self.who))
        return super().objections(state)

    def detail(self, state: State, words: Wording) -> str:
        return words("detail.unidentified") if self._tried(state) else super().detail(state, words)

    def results_in(self, state: State) -> Results:
        return Results() if self._tried(state) else super().results_in(state)

    def run(self, table: Table, state: State) -> None:
        user, item = state.find(self.who), carried(state.find(self.who), self.item)
        if not item.unidentified:
            return super().run(table, state)
        tried, drunk = self._tried(state), is_potion(item)
        use = replace(self, item=identify(table, user.name, user.sheet.items, item).name)
        if drunk and not use.at:
            use = replace(use, target=use.target or (user.name,))
        use = replace(use, way="", careful=not drunk) if tried else use
        refusal = use.refusal(state)
        if refusal is None or (self.force and refusal.overridable):
            return use.run(table, state)
        return take_action(table, state, user)


class UsePowerOfItem(UsePower, frozen=True, kw_only=True, tag="power"):
    """Using the power of an unidentified thing identifies it."""

    def run(self, table: Table, state: State) -> None:
        user, use = state.find(self.who), self
        for name, power, item in held_powers(state, user, "used"):
            if item and item.unidentified and fold(name) == fold(use.name):
                known = identify(table, user.name, user.sheet.items, item)
                use = replace(self, name=power.name or known.name)
                break
        UsePower.run(use, table, state)
