"""Starting a campaign: with the rulebook's company, or from where a paper one stands."""

from collections.abc import Iterator

from msgspec import Struct, field

from pifia.core.errors import Refusal
from pifia.core.game import Scope
from pifia.core.table import Table
from pifia.core.text import Name
from pifia.games.tactics import content
from pifia.games.tactics.figures.turns import TacticsCommand
from pifia.games.tactics.model.sheet import Pool, Sheet
from pifia.games.tactics.model.state import State
from pifia.games.tactics.rebellion.standing import SetRebellion
from pifia.games.tactics.referee.corrections import Correct
from pifia.games.tactics.referee.reading import reader
from pifia.games.tactics.referee.roster import AddFigure
from pifia.games.tactics.travel.spoils import Gold, set_gold


class PoolsLeft(Struct, frozen=True):
    """What a figure has left. `uses` are by spell."""

    vitality: Pool | None = None
    mana: Pool | None = None
    fortune: Pool | None = None
    uses: dict[Name, Pool] = {}
    gold: Gold | None = None


class Continue(SetRebellion, frozen=True, tag="continue"):
    """The rebellion and its figures as they stand on paper, in one action."""

    scope = Scope.TABLE
    current: dict[Name, PoolsLeft] = field(default_factory=dict)

    def run(self, table: Table, state: State) -> None:
        super().run(table, state)
        for name, left in self.current.items():
            Correct(name, left.vitality, left.mana, left.fortune, left.uses).play(table, state)
            if left.gold is not None:
                set_gold(table, state.find(name), left.gold)


class Muster(TacticsCommand, frozen=True, tag="muster"):
    """The four heroes and two soldiers join, with our example numbers."""

    def objections(self, state: State) -> Iterator[Refusal]:
        if state.company():
            yield Refusal("already_mustered")

    def run(self, table: Table, state: State) -> None:
        for sheet in content.company(state.language):
            AddFigure(reader(state.language).read(sheet, Sheet)).play(table, state)
