"""The tactics game's part in rooms and triggers."""

from collections.abc import Sequence
from typing import Any

from pifia.board.geometry import Square
from pifia.core import limits
from pifia.core.game import Fact
from pifia.games.tactics import content
from pifia.games.tactics.model.state import State
from pifia.games.tactics.movement.moving import Moved
from pifia.tabletop.key.treasure import TreasureLine


def steps(fact: Fact[Any]) -> tuple[str, Sequence[Square]] | None:
    return (fact.who, fact.path) if isinstance(fact, Moved) else None


def spoils(state: State, lots: Sequence[TreasureLine]) -> dict[str, Any]:
    """Gold is the only coin, so other coins and gems are things with those words for a name."""

    def has(kind: content.Kind, name: str) -> bool:
        return bool(state.homebrew.find(kind, name) or content.has(kind, name))

    gold, weapons, items = 0, list[object](), list[object]()
    for lot in lots:
        if lot.metal == "gold":
            gold += lot.amount
        elif lot.metal or lot.value is not None:
            items.append({"name": lot.text})
        elif has("weapons", lot.name):
            weapons += [{"from": lot.name, **lot.details}] * min(lot.amount, limits.SHEET_LIST + 1)
        else:
            named = {"from" if has("items", lot.name) else "name": lot.name}
            items.append({**named, "count": lot.amount, **lot.details})
    return {"gold": gold, "weapons": weapons, "items": items}
