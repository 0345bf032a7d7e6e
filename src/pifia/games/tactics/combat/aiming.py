"""What the buttons on a target have in common: the referee's switches, and their small print."""

from typing import Annotated, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from pifia.core import limits
from pifia.core.buttons import Wording
from pifia.core.text import Name
from pifia.games.tactics.combat.targets import flank_bonus
from pifia.games.tactics.combat.weapons import damage_dice
from pifia.games.tactics.model.sheet import Gear, Score, Spell, Weapon
from pifia.games.tactics.model.state import Figure, State


class Circumstances(Struct, kw_only=True):
    """The referee's word, as in the commands. `also` are those beside the target."""

    flank: bool | None = None
    cover: bool | None = None
    long_range: bool | None = None
    modifier: Score = 0
    also: Annotated[tuple[Name, ...], Meta(max_length=limits.FIGURES)] = ()

    def each_once(self, state: State) -> Self:
        return replace(self, also=tuple(each.name for each in state.each(self.also)))


def from_the_flank(
    state: State, words: Wording, figure: Figure, target: Figure, said: Circumstances, detail: str
) -> str:
    """The detail of an attack's button, led by the flank's bonus if it has it."""
    bonus = flank_bonus(state, figure, target, said.flank)
    return " · ".join(filter(None, (words.terms(bonus), detail)))


def in_use(state: State, words: Wording, user: Figure, gear: Gear) -> str:
    """What it does, with the very number of dice that this figure would pick up."""
    if isinstance(gear, Weapon | Spell) and gear.dice:
        gear = replace(gear, dice=damage_dice(state, user, gear.dice))
    return words("detail.gear", gear=gear)
