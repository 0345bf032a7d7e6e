"""Traps: damage that lies on a square until someone steps there."""

from collections.abc import Iterator

from pifia.core.errors import Refusal
from pifia.core.table import Table
from pifia.core.text import Label
from pifia.games.oldschool.characters.checks import roll, saving_throw
from pifia.games.oldschool.characters.wounds import roll_amount
from pifia.games.oldschool.model import reading
from pifia.games.oldschool.model.library import Trap
from pifia.games.oldschool.model.sheet import Danger
from pifia.games.oldschool.model.state import Figure, State
from pifia.games.oldschool.powers.working import hurt
from pifia.tabletop.scenes import markers
from pifia.tabletop.state import CampaignState


class TrapArmed(markers.TrapArmed, frozen=True, tag="trap_armed"):
    trap: Trap

    def apply(self, state: CampaignState) -> None:
        self.arm(state, self.trap)


def spring_trap(table: Table, state: State, figure: Figure) -> None:
    """The one under the figure. One that is still hidden treads too carefully to set it off."""
    marker = next((each for each in markers.armed_traps(state) if each.at == figure.at), None)
    if marker is None or figure.hidden:
        return
    table.record(markers.TrapSprung(figure.name, marker))
    trap = next((each for each in state.traps if each.at == marker.at), Trap(marker.at))
    if trap.save and roll(table, saving_throw(figure, trap.save)).success:
        return
    if trap.damage:
        hurt(table, state, figure, roll_amount(table, reading.dice(trap.damage), "damage"))


class SetTrap(markers.SetTrap, frozen=True, tag="trap"):
    """A successful `save` against that danger avoids the `damage`."""

    damage: Label = ""
    save: Danger | None = None

    def objections(self, state: CampaignState) -> Iterator[Refusal]:
        if self.damage:
            reading.dice(self.damage)
        return super().objections(state)

    def run(self, table: Table, state: CampaignState) -> None:
        super().run(table, state)
        table.record(TrapArmed(Trap(self.at, self.damage, self.save)))
