"""The scene's triggers in a simulated fight. They fire as in play, and none waits to be asked."""

from typing import Any

from pifia.core.errors import PifiaError
from pifia.core.game import Fact, Game
from pifia.core.random import SeededTable
from pifia.core.table import Table
from pifia.tabletop.key.noticing import notice, what_is_watched
from pifia.tabletop.key.triggers import FireTrigger, TriggerMarked
from pifia.tabletop.state import CampaignState

_ABOUT_TO_FIRE = ("due", "asking")


def yet_to_fire(state: CampaignState) -> list[str]:
    return [e.name for e in state.scene.triggers if e.status in ("armed", *_ABOUT_TO_FIRE)]


def reserves_left_out(state: CampaignState) -> int:
    """How many wait in reserve with no trigger to call them in."""
    if all(each.presence != "reserve" for each in state.figures.values()):
        return 0
    state = state.copy()
    for name in yet_to_fire(state):
        _fires(SeededTable(0, state), state, name)
    return sum(each.presence == "reserve" for each in state.figures.values())


class TriggerWatch:
    """One fight's. The table adds each fact to `facts`, and calls `after` when a command ends."""

    def __init__(self, state: CampaignState) -> None:
        self._state, self._before = state, state.copy()
        self.facts: list[Fact[Any]] = []
        self.fired: list[str] = []
        self._watched: object = None

    def after(self, table: Table, actor: str = "") -> None:
        state = self._state
        if (watched := what_is_watched(state)) == self._watched:
            self.facts = []
            return
        self._watched = watched
        while yet_to_fire(state):
            marking = SeededTable(0, state)
            marking.facts, self.facts = self.facts, []
            notice(marking, self._before, state, actor)
            self._before, actor = state.copy(), ""
            due = next((e.name for e in state.scene.triggers if e.status in _ABOUT_TO_FIRE), None)
            if due is None:
                return
            if due not in self.fired and _fires(table, state, due):
                self.fired.append(due)
            else:
                TriggerMarked(due, "dismissed").apply(state)


def watch_triggers(game: Game[Any], state: CampaignState) -> TriggerWatch | None:
    """None if none can fire. Asking for the commands has a new worker import all the rules."""
    return TriggerWatch(state) if yet_to_fire(state) and game.command_types else None


def _fires(table: Table, state: CampaignState, name: str) -> bool:
    """It is tried on a copy first, since one that is refused must do nothing."""
    rehearsal = state.copy()
    try:
        _fire(SeededTable(0, rehearsal), rehearsal, name)
        _fire(table, state, name)
    except PifiaError:
        return False
    return True


def _fire(table: Table, state: CampaignState, name: str) -> None:
    """Those whom the fight was set out without are back in their places while it plays."""
    absent = [e for e in state.figures.values() if e.unmet and e.presence == "away"]
    absent = [each for each in absent if each.at or not state.board]
    for figure in absent:
        figure.presence = "scene"
    state.outdate()
    try:
        FireTrigger(name).play(table, state)
    finally:
        for figure in absent:
            if figure.unmet:
                figure.presence = "away"
        state.outdate()
