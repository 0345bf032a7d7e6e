"""What follows a round of blows: the attacker's powers on a hit, and its target's when struck."""

from collections.abc import Sequence
from typing import NamedTuple

from pifia.core.table import Table
from pifia.core.text import fold
from pifia.games.oldschool.characters.blows import Strike
from pifia.games.oldschool.model.sheet import Item
from pifia.games.oldschool.model.state import Figure, State
from pifia.games.oldschool.model.traits import HeldPower, held_powers, weapon_harms
from pifia.games.oldschool.powers.aiming import Aim
from pifia.games.oldschool.powers.working import set_off, usage, when_struck


class Hits(NamedTuple):
    attacker: Figure
    target: Figure
    blows: Sequence[tuple[Item, Strike]]


def powers_of_blow(state: State, attacker: Figure, weapon: Item) -> list[HeldPower]:
    """A weapon's go with that weapon, and a monster's with the attack that they name, or any."""
    return [
        each
        for each in held_powers(state, attacker, "hit")
        if not (each.item and each.item.is_weapon and each.item.name != weapon.name)
        if fold(each.power.attack or weapon.name) == fold(weapon.name)
    ]


def is_high_enough(held: HeldPower, result: Strike) -> bool:
    roll, margin = held.power.roll, held.power.margin
    return not (roll or margin) or 0 < roll <= result.natural or 0 < margin <= result.margin


def follow_up(table: Table, state: State, hits: Hits) -> None:
    attacker, target, blows = hits
    counts: dict[str, int] = {}
    for weapon, result in blows:
        for held in powers_of_blow(state, attacker, weapon):
            if not is_high_enough(held, result):
                continue
            counts[held.name] = counts.get(held.name, 0) + 1
            if counts[held.name] % held.power.hits == 0:
                use = usage(attacker, held)._replace(damage=result.damage, weapon=weapon)
                set_off(table, state, use, Aim([] if held.power.whom == "area" else [target]))
        if held_powers(state, target, "struck"):
            harms = weapon_harms(attacker, weapon)
            when_struck(table, state, target, attacker, harms, result.damage, weapon)
