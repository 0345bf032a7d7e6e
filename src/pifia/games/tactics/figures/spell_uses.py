"""What a spell costs in uses and mana, and what gives them back."""

from collections.abc import Iterator, Sequence

from pifia.core.errors import Refusal
from pifia.core.game import Fact, FigureName
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.games.tactics.model.sheet import Spell
from pifia.games.tactics.model.state import Figure, State


class UsesChanged(Fact[State], frozen=True, tag="uses_changed"):
    audience = Audience.OWNER
    rule = "magic"
    reports_changes = True
    who: FigureName
    spell: str
    spent: int
    left: int
    mana: int
    paid: bool

    def apply(self, state: State) -> None:
        figure = state.figures[self.who]
        figure.uses_spent, figure.mana = figure.uses_spent | {self.spell: self.spent}, self.mana

    def variant(self) -> str:
        return "paid" if self.paid else "restored"


def full_uses(spell: Spell) -> int:
    return 1 if spell.epic else 3


def mana_cost(spell: Spell) -> int:
    return 2 if spell.epic else 1


def uses_left(figure: Figure, spell: Spell) -> int:
    return max(0, full_uses(spell) - figure.uses_spent.get(spell.name, 0))


def cost_objections(figure: Figure, spell: Spell) -> Iterator[Refusal]:
    if not uses_left(figure, spell):
        yield Refusal("no_uses", spell=spell.name)
    if figure.mana < mana_cost(spell):
        yield Refusal("no_mana", who=figure.name, mana=figure.mana, cost=mana_cost(spell))


def set_uses(table: Table, figure: Figure, spell: Spell, left: int, mana: int) -> None:
    paid = left < uses_left(figure, spell) or mana < figure.mana
    table.record(UsesChanged(figure.name, spell.name, full_uses(spell) - left, left, mana, paid))


def pay(table: Table, figure: Figure, spell: Spell) -> None:
    left, mana = uses_left(figure, spell) - 1, figure.mana - mana_cost(spell)
    set_uses(table, figure, spell, max(0, left), max(0, mana))


def restore_uses(table: Table, state: State, figure: Figure, chosen: Sequence[str] = ()) -> None:
    """One use of one normal spell and one of one epic spell, as the drinker chooses."""
    for epic in (False, True):
        spent = {
            spell.name: spell
            for spell in figure.sheet.spells
            if spell.epic == epic and uses_left(figure, spell) < full_uses(spell)
        }
        if not spent:
            continue
        wanted = [name for name, spell in spent.items() if any(map(spell.is_called, chosen))]
        spell = spent[table.select(wanted or list(spent), "restore", figure.name)]
        refund = mana_cost(spell) if state.rulings.mana_potion == "uses_and_mana" else 0
        mana = min(figure.sheet.mana, figure.mana + refund)
        set_uses(table, figure, spell, uses_left(figure, spell) + 1, mana)
