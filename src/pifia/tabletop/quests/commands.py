"""Writing a quest, ticking its objectives and ending it. Each game says what it awards."""

from collections.abc import Iterator
from typing import Annotated, Any, ClassVar

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from pifia.core import limits
from pifia.core.errors import BadInput, Refusal, errors_at
from pifia.core.game import Command, Fact, Scope
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.core.text import Label, Name, Prose, fold, unused_name
from pifia.tabletop.journal.deeds import Deed, recapped
from pifia.tabletop.key.rooms import find_room
from pifia.tabletop.named import called, find, place_for, with_entry, without
from pifia.tabletop.quests.model import Assets, Earned, Objective, Quest, RestPlace, earned
from pifia.tabletop.quests.renaming import rename_in_triggers
from pifia.tabletop.state import CampaignState
from pifia.tabletop.variant import variant_of


class QuestWritten(Fact[CampaignState], frozen=True):
    """Its notes are the referee's own."""

    audience = Audience.REFEREE
    quest: Quest
    replaces: str

    def apply(self, state: CampaignState) -> None:
        state.quests = with_entry(state.quests, self.quest, self.replaces)

    def variant(self) -> str:
        return "edited" if self.replaces else ""


class ObjectiveTicked(Fact[CampaignState], frozen=True, tag="objective_ticked"):
    """Its words leave out the quest, which the players may not know by name."""

    audience = Audience.EVERYONE
    rule = "objectives"
    quest: str
    objective: str
    done: bool

    def apply(self, state: CampaignState) -> None:
        old = find(state.quests, self.quest, "quest")
        ticked = replace(find(old.objectives, self.objective, "objective"), done=self.done)
        new = replace(old, objectives=with_entry(old.objectives, ticked, ticked.name))
        state.quests = with_entry(state.quests, new, old.name)

    def variant(self) -> str:
        return "" if self.done else "undone"


class AssetsChanged(Fact[CampaignState], frozen=True, tag="assets_changed"):
    audience = Audience.EVERYONE
    rule = "objectives"
    assets: tuple[str, ...]
    won: bool

    def variant(self) -> str:
        return "won" if self.won else "lost"


class QuestRemoved(Fact[CampaignState], frozen=True, tag="quest_removed"):
    audience = Audience.REFEREE
    name: str

    def apply(self, state: CampaignState) -> None:
        state.quests = without(state.quests, self.name)


def close_quest(state: CampaignState, ended: Quest) -> None:
    """For a game's fact. The quest keeps what the referee had prepared for it."""
    old = next((each for each in state.quests if each.name == ended.name), None)
    if old:
        ended = replace(ended, notes=old.notes, scenes=old.scenes, objectives=old.objectives)
    rank = 1 + max((each.rank for each in state.quests), default=0)
    state.quests = with_entry(state.quests, replace(ended, rank=rank), old.name if old else "")


@recapped(ObjectiveTicked)
def _ticked(fact: ObjectiveTicked, state: CampaignState) -> Iterator[Deed]:
    if fact.done:
        yield Deed("objective", fact.objective, was=0, now=1)
    else:
        yield Deed("objective", fact.objective, was=1, now=0)


@recapped(AssetsChanged)
def _assets(fact: AssetsChanged, state: CampaignState) -> Iterator[Deed]:
    return (Deed("won" if fact.won else "lost", asset) for asset in fact.assets)


class WrittenRest(Struct, frozen=True):
    scene: Name
    room: Label = ""


def rest_place(state: CampaignState, written: WrittenRest | str) -> RestPlace:
    """A name alone is a scene's."""
    written = WrittenRest(written) if isinstance(written, str) else written
    scene = state.scene_called(written.scene).id
    return RestPlace(scene, find_room(state.at(scene), written.room).number if written.room else 0)


class WriteQuest(Command[CampaignState], frozen=True):
    """Begins one, or edits the one of that name or that it `replaces`. What is left out stays.

    `renamed` says which of its `objectives` had another name: the old one, then the new.
    """

    scope = Scope.ASIDE
    awards_type: ClassVar[type[Struct]]
    quest_type: ClassVar[type[Quest]]
    fact_type: ClassVar[type[QuestWritten]]
    name: Name
    notes: Prose | None = None
    won: Assets | None = None
    lost: Assets | None = None
    replaces: Label = ""
    fresh: bool = False
    scenes: Annotated[tuple[Name, ...], Meta(max_length=limits.SCENES)] | None = None
    objectives: (
        Annotated[tuple[Objective | Name, ...], Meta(max_length=limits.SHEET_LIST)] | None
    ) = None
    rests: Annotated[tuple[WrittenRest | Name, ...], Meta(max_length=limits.SCENES)] | None = None
    renamed: Annotated[tuple[tuple[Name, Name], ...], Meta(max_length=limits.SHEET_LIST)] = ()

    def _objectives(self, state: CampaignState) -> Iterator[Objective]:
        reader, seen = variant_of(state).reader(state), set()
        for number, each in enumerate(self.objectives or (), 1):
            objective = Objective(each) if isinstance(each, str) else each
            if fold(objective.name) in seen:
                error = BadInput("already_kept", name=objective.name)
                raise error.at(field=f"objectives[{number}]")
            seen.add(fold(objective.name))
            awards = reader.read(objective.awards, self.awards_type, f"objectives[{number}].awards")
            yield replace(objective, awards={k: v for k, v in asdict(awards).items() if v})

    def run(self, table: Table, state: CampaignState) -> None:
        old = place_for(state.quests, self.name, self.replaces, "quest", limits.QUESTS, self.fresh)
        written: dict[str, Any] = {"notes": self.notes, "won": self.won, "lost": self.lost}
        if self.objectives is not None:
            written["objectives"] = tuple(self._objectives(state))
        if self.scenes is not None:
            with errors_at(field="scenes"):
                ids = [state.scene_called(each).id for each in self.scenes]
            written["scenes"] = tuple(dict.fromkeys(ids))
        if self.rests is not None:
            with errors_at(field="rests"):
                written["rests"] = tuple(dict.fromkeys(rest_place(state, e) for e in self.rests))
        changes = {key: value for key, value in written.items() if value is not None}
        quest = find(state.quests, old, "quest") if old else self.quest_type(name=self.name)
        edited, renamed = replace(quest, name=self.name, **changes), {}
        for was, now in self.renamed:
            before = find(quest.objectives, was, "objective").name
            renamed[before] = find(edited.objectives, now, "objective").name
        table.record(self.fact_type(edited, old))
        if old:
            rename_in_triggers(table, state, old, self.name, renamed)


class TickObjective(Command[CampaignState], frozen=True, tag="objective"):
    """Ticking one twice changes nothing, so a trigger is not refused if the referee came first."""

    scope = Scope.ASIDE
    quest: Name
    name: Name
    done: bool = True

    def _found(self, state: CampaignState) -> tuple[Quest, Objective]:
        quest = find(state.quests, self.quest, "quest")
        return quest, find(quest.objectives, self.name, "objective")

    def objections(self, state: CampaignState) -> Iterator[Refusal]:
        quest, objective = self._found(state)
        if quest.ended is not None and objective.done != self.done:
            yield Refusal("quest_has_ended", name=quest.name)

    def run(self, table: Table, state: CampaignState) -> None:
        quest, objective = self._found(state)
        if objective.done != self.done:
            table.record(ObjectiveTicked(quest.name, objective.name, self.done))


class EndQuest(Command[Any], frozen=True):
    """A quest need not have been written down first. What is left out is what it has earned.

    Forced under the name of one that has ended, it is another quest, and gets a number.
    """

    # The least and the greatest of each of the game's awards.
    award_range: ClassVar[tuple[int, int]]
    name: Name
    reason: Prose = ""
    won: Assets | None = None
    lost: Assets | None = None

    def quest(self, state: CampaignState) -> Quest:
        quest = called(state.quests, self.name)
        if quest and quest.ended is None:
            return quest
        return Quest(name=unused_name(self.name, [each.name for each in state.quests]))

    @classmethod
    def earned_by(cls, quest: Quest) -> Earned:
        (least, most), (awards, won, lost) = cls.award_range, earned(quest)
        return Earned({k: max(least, min(most, amount)) for k, amount in awards.items()}, won, lost)

    def due(self, state: CampaignState) -> Earned:
        awards, won, lost = self.earned_by(self.quest(state))
        return Earned(
            awards, won if self.won is None else self.won, lost if self.lost is None else self.lost
        )

    def objections(self, state: CampaignState) -> Iterator[Refusal]:
        place_for(state.quests, self.quest(state).name, "", "quest", limits.QUESTS)
        if (quest := called(state.quests, self.name)) and quest.ended is not None:
            yield Refusal("quest_over", name=quest.name, week=quest.ended)

    def tell_of_assets(self, table: Table, due: Earned) -> None:
        for assets, gained in ((due.won, True), (due.lost, False)):
            if assets:
                table.record(AssetsChanged(assets, gained))


class RemoveQuest(Command[CampaignState], frozen=True, tag="remove_quest"):
    """The points that it gave stay."""

    scope = Scope.ASIDE
    name: Name

    def run(self, table: Table, state: CampaignState) -> None:
        table.record(QuestRemoved(find(state.quests, self.name, "quest").name))
