"""What only the referee asks for while the party explores."""

from msgspec import Struct

from pifia.games.oldschool import content
from pifia.games.oldschool.exploration.wanderer_tables import table_names
from pifia.games.oldschool.model.state import State
from pifia.games.oldschool.secrecy import lit
from pifia.i18n.words import Words
from pifia.tabletop.library.random_tables import cues_in
from pifia.tabletop.visibility.fog import runs


class TableUses(Struct, frozen=True):
    """The random tables that can be rolled for each purpose."""

    loot: list[str]
    wanderers: list[str]


def table_uses(state: State, words: Words) -> TableUses:
    """A table that names a monster is no loot, and one that names only treasure is no wanderer."""

    def is_monster(cue: str) -> bool:
        return bool(state.homebrew.find("creatures", cue) or content.key_of("monsters", cue))

    uses = TableUses([], [])
    for table in state.tables:
        cues = cues_in(state.tables, table)
        brings_monsters = any(map(is_monster, cues))
        if not brings_monsters:
            uses.loot.append(table.name)
        if brings_monsters or not cues or table.name == state.wandering_table:
            uses.wanderers.append(table.name)
    bundled = table_names(state.language)
    uses.wanderers.extend(name for name in bundled if name not in uses.wanderers)
    return uses


def lit_squares(state: State, words: Words) -> list[tuple[int, int, int]]:
    """As `x, y, length`."""
    return list(runs(state.board, lit(state))) if state.board else []
