"""The one place where a campaign becomes what a viewer receives."""

from typing import Any

from msgspec import Struct

from pifia.campaign.journal import Action, OpenAction
from pifia.core.errors import BadInput
from pifia.core.live import Habits, Question
from pifia.core.reading import shown
from pifia.core.text import Language
from pifia.games import AnyCampaign
from pifia.narration.telling import Line, as_text, tell
from pifia.narration.words import Words, words_for
from pifia.viewing import oldschool, tactics
from pifia.viewing.screens import Screens

SCREENS: dict[str, Screens[Any]] = {"tactics": tactics.SCREENS, "oldschool": oldschool.SCREENS}
RECENT_ENTRIES = 30


class Entry(Struct, frozen=True):
    revision: int
    text: str
    lines: list[Line]


class Prompt(Struct, frozen=True):
    """A question that waits, under the lines of its action so far."""

    action: int
    step: int
    question: Question
    text: str
    least: int
    greatest: int
    options: list[str]
    lines: list[Line]


class View(Struct, frozen=True):
    revision: int
    game: str
    title: str
    undo: str | None
    redo: str | None
    habits: Habits
    prompts: list[Prompt]
    log: list[Entry]
    table: object


def view(campaign: AnyCampaign, language: Language) -> View:
    words = words_for(language, campaign.game.key)
    return View(
        revision=campaign.revision,
        game=campaign.game.key,
        title=campaign.state.title,
        undo=_headline(words, campaign.next_undo()),
        redo=_headline(words, campaign.next_redo()),
        habits=campaign.habits,
        prompts=[_prompt(campaign, words, action) for action in campaign.open_actions.values()],
        log=log(campaign, language, RECENT_ENTRIES),
        table=SCREENS[campaign.game.key].table(campaign.state, words),
    )


def log(campaign: AnyCampaign, language: Language, limit: int) -> list[Entry]:
    words = words_for(language, campaign.game.key)
    return [_entry(words, action) for action in campaign.history(limit)]


def ask(campaign: AnyCampaign, language: Language, name: str, parameters: object) -> object:
    queries = SCREENS[campaign.game.key].queries
    if name not in queries:
        raise BadInput("unknown_value", value=shown(name), options=list(queries))
    words, reader = words_for(language, campaign.game.key), campaign.game.reader(language)
    return queries[name](campaign.state, words, reader, parameters)


def _entry(words: Words, action: Action) -> Entry:
    # The opening action sets everything up; its first line says all that a reader needs.
    lines = tell(words, action.facts if action.parent else action.facts[:1])
    lines = lines or [Line(words.parts("fact.nothing", {}), "")]
    return Entry(action.revision, as_text(lines), lines)


def _headline(words: Words, action: Action | None) -> str | None:
    return as_text(_entry(words, action).lines[:1]) if action else None


def _prompt(campaign: AnyCampaign, words: Words, action: OpenAction) -> Prompt:
    question = action.question
    who = question.by or words("referee")
    options = [words.name(f"option.{question.why}", option) for option in question.options]
    if question.kind == "offer":
        choice = question.options[0]
        key = f"offer.{choice}.{question.why}"
        text = words(key if key in words else f"offer.{choice}", who=who, why=question.why)
        options = [words(f"offer.{choice}.no"), words(f"offer.{choice}.yes")]
    elif question.kind == "select":
        text = words(f"select.{question.why}", who=who)
    else:
        text = words(f"question.{question.kind}", who=who, question=question)
    lines = tell(words, campaign.facts_so_far(action))
    return Prompt(
        action.number, len(action.tape), question, text, *question.bounds(), options, lines
    )
