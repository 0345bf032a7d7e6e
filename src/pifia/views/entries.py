"""Actions in words: those in the log, and those that still wait for an answer."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from pifia.campaigns import AnyCampaign
from pifia.core import limits
from pifia.core.game import Fact, Founded, GameState
from pifia.core.live import Question
from pifia.i18n.narration import Line, as_text, tell
from pifia.i18n.redaction import tell_redacted
from pifia.i18n.words import Part, Words
from pifia.storage.action_log import Action, OpenAction
from pifia.storage.fact_visibility import Heard
from pifia.storage.rights import is_asked
from pifia.storage.seats import Seat
from pifia.tabletop.journal.notes import Whispered
from pifia.tabletop.journal.pages import PageShown, PageWritten
from pifia.views.game_views import QuestionHint


class Cue(Struct, frozen=True):
    """What calls for a viewer's attention: a `page` that was shown, or with none a whisper.

    `by` is the seat that did it, and empty for the referee.
    """

    by: str
    page: str = ""
    seat: int = 0


class Entry(Struct, frozen=True):
    """`secret` tells the referee that the party heard nothing of it, and a seat that it heard
    more than the party."""

    revision: int
    text: str
    lines: list[Line]
    secret: bool = False
    cue: Cue | None = None


class Prompt(Struct, frozen=True):
    """It waits, under the lines of its action so far. With no `question`, for someone else."""

    action: int
    step: int
    text: str
    lines: list[Line]
    question: Question | None = None
    least: int = 0
    greatest: int = 0
    options: list[str] = []


def entry(words: Words, action: Action, party: bool) -> Entry:
    if party:
        lines = _heard(words, action.facts, action.heard)
        heard = action.heard or Heard()
        told = [action.facts[index] for index in heard.facts]
        cue = _cue(told) if action.parent else _first_handout(action.facts)
        return Entry(action.shown, as_text(lines), lines, bool(heard.seat), cue)
    # The opening action sets everything up; its first line says all that a reader needs.
    lines = tell(words, action.facts if action.parent else action.facts[:1])
    lines = lines or [Line(words.parts("fact.nothing", {}), "")]
    heard = action.heard or Heard()
    cue = _cue(action.facts) if action.parent else _introduction(action.facts)
    if heard.told and not any(isinstance(fact, Whispered) for fact in action.facts):
        names = list(dict.fromkeys(each.seat for each in heard.told.values()))
        lines.append(Line(words.parts("known_only_to", {"names": names}), "journal"))
    return Entry(action.revision, as_text(lines), lines, not heard.facts, cue)


def _first_handout(opening: Sequence[Fact[GameState]]) -> Cue | None:
    """The last page that an adventure starts by showing. There are no seats yet to single out."""
    return next((Cue("", e.name) for e in reversed(opening) if isinstance(e, PageShown)), None)


def _introduction(opening: Sequence[Fact[GameState]]) -> Cue | None:
    """The referee's page that has the campaign's title, as an adventure's description does."""
    titles = {each.title for each in opening if isinstance(each, Founded)}
    pages = (each.page.name for each in opening if isinstance(each, PageWritten))
    return next((Cue("", name) for name in pages if name in titles), None)


def _cue(facts: Sequence[Fact[GameState]]) -> Cue | None:
    for fact in facts:
        if isinstance(fact, PageShown):
            return Cue(fact.by, fact.name, fact.seat)
        if isinstance(fact, Whispered):
            return Cue(fact.author)
    return None


def abridged(told: Entry) -> Entry:
    """For a screen, where a line has room for only so many dice."""
    lines = list(map(_few_dice, told.lines))
    return told if lines == told.lines else replace(told, text=as_text(lines), lines=lines)


def _few_dice(line: Line) -> Line:
    parts: list[Part] = []
    drawn = list(accumulate(len(part.faces) for part in line.parts))
    if not drawn or drawn[-1] <= limits.FACES_SHOWN:
        return line
    for part, so_far in zip(line.parts, drawn, strict=True):
        room = limits.FACES_SHOWN - so_far + len(part.faces)
        if so_far > limits.FACES_SHOWN:
            if faces := part.faces[:room]:
                parts.append(replace(part, text=" ".join(map(str, faces)), faces=faces))
            break
        parts.append(part)
    after_the_dice = line.parts[drawn.index(drawn[-1]) + 1 :]
    return replace(line, parts=[*parts, Part(" …"), *after_the_dice])


def headline(words: Words, action: Action | None, party: bool) -> str | None:
    return as_text(abridged(entry(words, action, party)).lines[:1]) if action else None


def prompts(
    campaign: AnyCampaign, words: Words, seat: Seat | None, remark: QuestionHint[Any] | None = None
) -> list[Prompt]:
    found = []
    for action in campaign.open_actions.values():
        facts, heard = campaign.facts_so_far(action), action.heard or Heard()
        if seat is None:
            lines = tell(words, facts)
            prompt = _asking(words, action.number, len(action.tape), action.question, lines)
        elif action.shown:
            prompt = _for_seat(campaign, words, seat, action, _heard(words, facts, heard))
            facts = [facts[index] for index in heard.facts]
        else:
            continue
        if remark and prompt.question:
            said = remark(
                campaign.state, words, prompt.question, facts, heard.veiled if seat else ()
            )
            prompt = replace(prompt, text=f"{prompt.text} {said}".rstrip())
        found.append(prompt)
    return found


def _heard(words: Words, facts: Sequence[Fact[GameState]], heard: Heard | None) -> list[Line]:
    if heard is None:
        return []
    return tell_redacted(words, [facts[index] for index in heard.facts], heard.veiled)


def _for_seat(
    campaign: AnyCampaign, words: Words, seat: Seat, action: OpenAction, lines: list[Line]
) -> Prompt:
    assert action.shown is not None
    question = action.question
    if not is_asked(seat, action):
        seated = any(question.by in other.figures for other in campaign.seats.all())
        named = seated and question.by in campaign.game.secrecy.party(campaign.state)
        return Prompt(
            *action.shown, words("waiting" if named else "waiting.referee", who=question.by), lines
        )
    if question.kind == "hits" and action.heard and action.heard.veiled:
        # The number that wounds is the enemy's Armour, so the faces are asked for in its place.
        question = replace(question, kind="hand", at_least=0)
    return _asking(words, *action.shown, question, lines)


def _asking(words: Words, number: int, step: int, question: Question, lines: list[Line]) -> Prompt:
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
    return Prompt(number, step, text, lines, question, *question.bounds(), options)
