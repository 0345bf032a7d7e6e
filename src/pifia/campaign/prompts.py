"""Open actions: what they lock, and what answers them."""

from collections.abc import Iterable, Mapping
from random import Random

from msgspec.structs import replace

from pifia.campaign.journal import OpenAction
from pifia.campaign.requests import Answer, SetHabits
from pifia.core import live
from pifia.core.errors import BadInput, Refusal
from pifia.core.game import Command, S, Scope
from pifia.core.live import Answered, Habit, Habits, Question
from pifia.core.text import fold


def check_locks(command: Command[S], waiting: Iterable[tuple[OpenAction, Command[S]]]) -> None:
    """A fight has one open action at a time, and any open action locks the figures in it."""
    wanted = set(map(fold, command.figures()))
    for action, other in waiting:
        asked = (action.question.by, *(line.question.by for line in action.tape))
        locked = set(map(fold, (*other.figures(), *asked)))
        scopes = (command.scope, other.scope)
        crowded = command.scope is Scope.TABLE or Scope.ASIDE not in scopes
        if crowded or wanted & locked:
            raise still_open(action)


def still_open(action: OpenAction) -> Refusal:
    by = action.question.by
    return Refusal("action_open", who=by, variant="" if by else "referee")


def answered(question: Question, answer: Answer, generator: Random) -> Answered:
    if question.kind == "offer":
        if answer.take is None:
            raise BadInput("missing_keys", keys=["take"], count=1)
        return Answered(question, int(answer.take))
    if question.kind == "select":
        options = [fold(option) for option in question.options]
        if fold(answer.option or "") not in options:
            raise BadInput("unknown_value", value=answer.option or "", options=question.options)
        return Answered(question, options.index(fold(answer.option or "")))
    if answer.faces is not None:
        return live.answer_with_faces(question, answer.faces)
    if answer.value is not None:
        return live.answer_with_value(question, answer.value)
    if answer.virtual:
        return live.roll_virtually(question, generator)
    raise BadInput("faces_needed", count=question.count)


def changed_habits(habits: Habits, change: SetHabits) -> Habits:
    """Choosing dice for the whole table overrules what each figure had."""
    figures = dict(habits.figures)
    for name in change.who:
        old = habits.of(name)
        figures = {other: habit for other, habit in figures.items() if fold(other) != fold(name)}
        figures[name] = Habit(change.dice or old.dice, old.asking | change.asking)
    if change.who or change.dice is None:
        return Habits(habits.dice, figures)
    return Habits(change.dice, {name: replace(each, dice=None) for name, each in figures.items()})


def renamed_habits(habits: Habits, names: Mapping[str, str]) -> Habits:
    by_fold = {fold(old): new for old, new in names.items()}
    figures = {by_fold.get(fold(name), name): habit for name, habit in habits.figures.items()}
    return Habits(habits.dice, figures)
