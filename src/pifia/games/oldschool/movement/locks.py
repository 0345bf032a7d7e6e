"""Forcing a door is a check of Strength, and picking its lock a use of the skill for locks."""

from collections.abc import Iterator

from pifia.core.buttons import Icon
from pifia.core.errors import Refusal
from pifia.core.table import Table
from pifia.games.oldschool.characters import turns
from pifia.games.oldschool.checks.commands import Check, GroupCheck
from pifia.games.oldschool.checks.skills import UseSkill
from pifia.games.oldschool.model.state import State
from pifia.tabletop.scenes import locks


class _OpenLock(locks.OpenLock, frozen=True):
    def check(self) -> GroupCheck:
        raise NotImplementedError

    def hindrances(self, state: State) -> Iterator[Refusal]:
        return turns.action_objections(state, state.find(self.who))

    def take_action(self, table: Table, state: State) -> None:
        turns.take_action(table, state, state.find(self.who))

    def attempt(self, table: Table, state: State) -> locks.Attempt:
        return locks.Attempt(self.check().attempt(table, state).success)


class ForceDoor(_OpenLock, frozen=True, tag="force_door"):
    button_icon = Icon("boot-kick")
    way = "force"

    def check(self) -> GroupCheck:
        return Check((self.who,), score="strength", modifier=self.modifier)


class PickLock(_OpenLock, frozen=True, tag="pick_lock"):
    button_icon = Icon("lockpicks")
    way = "pick"

    def check(self) -> GroupCheck:
        return UseSkill((self.who,), skill="locks", modifier=self.modifier)
