"""Triggers name things in their commands, and follow them when they are renamed."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from pifia.core.table import Table
from pifia.core.text import fold
from pifia.tabletop.key.triggers import TriggerSet
from pifia.tabletop.scenes.acting import acting_in
from pifia.tabletop.state import CampaignState

Written = dict[str, Any]


def rewrite_triggers(
    table: Table, state: CampaignState, followed: Callable[[Written], Written]
) -> None:
    for scene in list(state.scenes()):
        for trigger in scene.triggers:
            if (then := tuple(map(followed, trigger.then))) != trigger.then:
                with acting_in(table, state, scene.id):
                    table.record(TriggerSet(replace(trigger, then=then), trigger.name))


def follow_page(table: Table, state: CampaignState, old: str, new: str) -> None:
    def followed(command: Written) -> Written:
        is_named = not command.get("seat") and fold(str(command.get("page", ""))) == fold(old)
        return command | {"page": new} if is_named else command

    rewrite_triggers(table, state, followed)
