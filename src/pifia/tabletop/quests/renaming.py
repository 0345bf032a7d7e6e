"""Triggers name quests and objectives, and follow them when they are renamed."""

from collections.abc import Mapping
from typing import Any

from pifia.core.table import Table
from pifia.core.text import fold
from pifia.tabletop.key.renaming import rewrite_triggers
from pifia.tabletop.state import CampaignState

# The fields that name a quest, in each command that has any.
_NAMING = {
    "objective": ("quest",),
    "quest": ("name", "replaces"),
    "end_quest": ("name",),
    "remove_quest": ("name",),
}


def rename_in_triggers(
    table: Table, state: CampaignState, old: str, new: str, objectives: Mapping[str, str]
) -> None:
    """`objectives` has the new name of each that had another, in that quest."""
    names = {fold(was): now for was, now in objectives.items()}

    def followed(command: dict[str, Any]) -> dict[str, Any]:
        keys = [
            k for k in _NAMING.get(command["do"], ()) if fold(str(command.get(k, ""))) == fold(old)
        ]
        changes = dict.fromkeys(keys, new) if new != old else {}
        if keys == ["quest"] and (name := names.get(fold(str(command["name"])))):
            changes["name"] = name
        return command | changes

    rewrite_triggers(table, state, followed)
