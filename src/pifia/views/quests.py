"""Quests, assets and people, as a viewer knows them."""

from typing import Any

from msgspec import Struct

from pifia.core.game import game_of
from pifia.i18n.words import Words
from pifia.tabletop.figures.roster import source_of
from pifia.tabletop.figures.sides import NEUTRAL
from pifia.tabletop.journal.pages import pages_of
from pifia.tabletop.named import called
from pifia.tabletop.quests.model import Asset, Earned, Objective, Quest, assets
from pifia.tabletop.state import CampaignState


class QuestEnding(Struct, frozen=True):
    awards: dict[str, int]
    won: tuple[str, ...]
    lost: tuple[str, ...]


class QuestCard(Struct, frozen=True):
    """`outcome` is what it gave, or what it would give if it ended now."""

    name: str
    notes: str
    scenes: list[str]
    objectives: tuple[Objective, ...]
    won: tuple[str, ...]
    lost: tuple[str, ...]
    ended: int | None
    reason: str
    outcome: QuestEnding


class QuestList(Struct, frozen=True):
    """Those under way, and then the others from the latest. `most` is the greatest award."""

    quests: list[QuestCard]
    assets: list[Asset]
    most: int


class PersonCard(Struct, frozen=True):
    """`sheet` is the id of the one that it borrows."""

    name: str
    scene: str
    sheet: str
    picture: str
    has_page: bool
    text: str
    private: str


def _ending(state: CampaignState) -> Any:
    return game_of(state).command_types["end_quest"]


def scene_names(state: CampaignState, quest: Quest) -> list[str]:
    return [state.scene_numbered(each).name for each in quest.scenes if state.has_scene(each)]


def at_hand(state: CampaignState) -> list[str]:
    """The quests under way that list the scene in hand."""
    return [e.name for e in state.quests if e.ended is None and state.scene.id in e.scenes]


def _card(state: CampaignState, quest: Quest) -> QuestCard:
    outcome = Earned(quest.awarded(), quest.won, quest.lost)
    if quest.ended is None:
        outcome = _ending(state).earned_by(quest)
    return QuestCard(
        quest.name,
        quest.notes,
        scene_names(state, quest),
        quest.objectives,
        quest.won,
        quest.lost,
        quest.ended,
        quest.reason,
        QuestEnding(*outcome),
    )


def quest_list(state: CampaignState, words: Words) -> QuestList:
    quests = sorted(state.quests, key=lambda each: (each.ended is not None, -each.rank))
    cards = [_card(state, each) for each in quests]
    return QuestList(cards, assets(state.quests), _ending(state).award_range[1])


def people(state: CampaignState, words: Words) -> list[PersonCard]:
    pages, cards = pages_of(state, 0), []
    for each in sorted(state.everyone(), key=lambda figure: figure.id):
        if each.side == NEUTRAL:
            page, scene = called(pages, each.name), state.scene_numbered(state.scene_of(each))
            texts = (page.text, page.private) if page else ("", "")
            picture = state.portraits.get(each.id, "")
            cards.append(
                PersonCard(each.name, scene.name, source_of(each), picture, bool(page), *texts)
            )
    return cards
