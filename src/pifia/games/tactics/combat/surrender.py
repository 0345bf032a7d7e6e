"""A whole side gives up at once."""

from pifia.core.errors import Refusal
from pifia.core.table import Table
from pifia.core.text import Name
from pifia.games.tactics.combat.sides import Left, Surrendered
from pifia.games.tactics.figures.turns import TacticsCommand
from pifia.games.tactics.model.state import Figure, State


class SurrenderSide(TacticsCommand, frozen=True, tag="rout"):
    """Those of the side who still fight surrender, or with `flee` run away. Its reserves stay."""

    side: Name
    flee: bool = False

    def _fighters(self, state: State) -> list[Figure]:
        side = state.side_named(self.side)
        return [
            each
            for each in state.figures.values()
            if each.fighting and not each.unmet and each.side == side
        ]

    def validate(self, state: State) -> None:
        if not self._fighters(state):
            raise Refusal("nobody_to_fight")

    def run(self, table: Table, state: State) -> None:
        for figure in self._fighters(state):
            table.record(Left(figure.name, "") if self.flee else Surrendered(figure.name, True))
