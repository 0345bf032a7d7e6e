"""The old-school game's part in rooms and triggers."""

from collections.abc import Sequence
from typing import Any

from pifia.board.geometry import Square
from pifia.core.game import Fact
from pifia.core.table import Table
from pifia.games.oldschool.characters.checks import roll, saving_throw
from pifia.games.oldschool.dungeon.doors import Placed
from pifia.games.oldschool.model.sheet import Danger
from pifia.games.oldschool.model.state import Figure, State
from pifia.games.oldschool.model.typed_gear import gear_named
from pifia.tabletop.key import effects
from pifia.tabletop.key.treasure import TreasureLine


class RollDamage(effects.RollDamage, frozen=True, tag="roll_damage"):
    """A successful `save` against that danger avoids it."""

    save: Danger | None = None

    def is_avoided(self, table: Table, figure: Figure) -> bool:
        return bool(self.save and roll(table, saving_throw(figure, self.save)).success)


def steps(fact: Fact[Any]) -> tuple[str, Sequence[Square]] | None:
    return (fact.who, fact.way) if isinstance(fact, Placed) else None


def spoils(state: State, lots: Sequence[TreasureLine]) -> dict[str, Any]:
    coins: dict[str, int] = {}
    gems, items = [], list[object]()

    def is_gear(name: str) -> bool:
        return bool(gear_named(name) or state.homebrew.gear(name))

    for lot in lots:
        if lot.metal:
            coins[lot.metal] = coins.get(lot.metal, 0) + lot.amount
        elif is_gear(lot.text):
            items.append({"from": lot.text, **lot.details} if lot.details else lot.text)
        elif lot.value is not None:
            gems.append({"value": lot.value, "count": lot.amount, "name": lot.name})
        else:
            named = {"from" if is_gear(lot.name) else "name": lot.name}
            items.append({**named, "count": lot.amount, **lot.details})
    return {"coins": coins, "gems": gems, "items": items}
