"""How far the party has got: the objectives to tick, the quests to end, and the adventure's end."""

from collections.abc import Iterable, Iterator
from typing import Any

from pifia.core.text import fold
from pifia.refereeing.conduct import Commands, Conduct
from pifia.tabletop.figures.sides import HEROES
from pifia.tabletop.key.model import WAITING
from pifia.tabletop.key.noticing import with_status
from pifia.tabletop.quests.model import Quest
from pifia.tabletop.state import CampaignState
from pifia.views.no_referee import Ending


def open_quests(state: CampaignState) -> list[Quest]:
    return [each for each in state.quests if each.ended is None]


def is_lost(state: CampaignState, conduct: Conduct[Any]) -> bool:
    party = (each for each in state.figures.values() if each.side == HEROES)
    return not (state.fight or any(map(conduct.is_survivor, party)))


def _is_cleared(state: CampaignState, conduct: Conduct[Any], scenes: Iterable[int]) -> bool:
    """The party has been in every room of them, and no foe of its own there can fight."""
    wanted = [e for e in scenes if state.has_scene(e)] or [each.id for each in state.scenes()]
    if state.others and not set(wanted) <= set(state.entered):
        return False
    if not all(room.entered for each in wanted for room in state.scene_numbered(each).rooms):
        return False
    return not any(
        there.hostile(HEROES, figure.side) and conduct.is_awake(there, figure)
        for there in map(state.at, wanted)
        for figure in there.here()
    )


def _left_to_triggers(state: CampaignState, quest: Quest) -> dict[str, bool]:
    """For each objective that some trigger ticks, whether one still may."""
    found: dict[str, bool] = {}
    for trigger in (each for scene in state.scenes() for each in scene.triggers):
        for command in trigger.then:
            ours = command["do"] == "objective" and fold(str(command["quest"])) == fold(quest.name)
            if ours and command.get("done", True):
                name = fold(str(command["name"]))
                found[name] = found.get(name) or trigger.status in ("armed", *WAITING)
    return found


def _is_ended_by_a_trigger(state: CampaignState, quest: Quest) -> bool:
    commands = (e for _, trigger in with_status(state, "armed", *WAITING) for e in trigger.then)
    return any(e["do"] == "end_quest" and fold(e["name"]) == fold(quest.name) for e in commands)


def advancing(state: CampaignState, conduct: Conduct[Any]) -> Iterator[Commands]:
    """An objective that no trigger ticks is met once the quest's scenes are cleared."""
    for quest in open_quests(state):
        watched = _left_to_triggers(state, quest)
        left = [each.name for each in quest.objectives if not each.done]
        unwatched = [name for name in left if fold(name) not in watched]
        if (unwatched or not quest.objectives) and not _is_cleared(state, conduct, quest.scenes):
            continue
        for name in unwatched:
            yield [{"do": "objective", "quest": quest.name, "name": name}]
        if not (any(watched.get(fold(e)) for e in left) or _is_ended_by_a_trigger(state, quest)):
            yield [{"do": "end_quest", "name": quest.name}]


def ending(state: CampaignState, conduct: Conduct[Any], earlier: int) -> Ending | None:
    """The first `earlier` quests had ended before Pifia took the seat, and do not count."""
    quests = [each for each in state.quests if each.ended is None or each.rank > earlier]
    objectives = [each for quest in quests for each in quest.objectives]
    done = [each.name for each in objectives if each.done]
    # One that takes points away is a choice, which the party may turn down and still win.
    missed = sum(not e.done and min(e.awards.values(), default=0) >= 0 for e in objectives)
    if is_lost(state, conduct):
        return Ending("lost", done, missed)
    if state.fight or open_quests(state) or not (quests or _is_cleared(state, conduct, ())):
        return None
    return Ending("left" if missed else "won", done, missed)
