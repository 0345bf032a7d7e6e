"""What a game shows: on screen, on paper, and to scripts."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from inspect import signature
from typing import Any, Generic, NamedTuple

from msgspec import Struct

from pifia.core.game import Fact, GameState, S
from pifia.core.live import Question
from pifia.core.reading import Reader
from pifia.i18n.words import Words
from pifia.views import authoring, doors, forms, key, queries, quests, scenes
from pifia.views.import_export.layout import PrintBlock, PrintPage

# Each gets the state and the words, and then what was asked if it has a parameter for that.
Answers = Mapping[str, Callable[..., object]]
# A sentence to follow a question, from the facts heard so far and the figures that are veiled.
QuestionHint = Callable[[S, Words, Question, Sequence[Fact[GameState]], Collection[str]], str]


# The queries that both games have. A seat's are answered from the players' copy of the state.
FOR_PLAYERS: Answers = {
    "manual": queries.manual,
    "dice": queries.dice,
    "form": forms.filled,
    "door": doors.door_buttons,
    "quests": quests.quest_list,
}
FOR_REFEREE: Answers = {
    "forms": forms.listed,
    "tables": queries.tables,
    "table_preview": queries.table_preview,
    "cover": authoring.cover,
    "translation": authoring.translation,
    "key": key.scene_key,
    "room": key.room_card,
    "treasure_reading": key.treasure_reading,
    "waiting_triggers": key.waiting,
    "people": quests.people,
    "scenes": scenes.overview,
    "scene_map": scenes.scene_map,
}


class _NoParameters(Struct):
    pass


class Query:
    """The annotations of its function say what it may be asked, and what the page gets."""

    def __init__(self, answer: Callable[..., object]) -> None:
        given = signature(answer)
        asked = [each.annotation for each in given.parameters.values()][2:]
        self.parameters = asked[0] if asked else _NoParameters
        self.result, self._answer = given.return_annotation, answer

    def __call__(self, state: GameState, words: Words, reader: Reader, raw: object) -> object:
        asked = reader.read(raw, self.parameters)
        return self._answer(state, words, *[asked] * (self.parameters is not _NoParameters))


class SheetOutline(NamedTuple):
    """A sheet in the preview of an import. The keys are worded under `paper.` or `term.`."""

    title: str
    numbers: Mapping[str, object]
    lists: Mapping[str, list[str]]


@dataclass(frozen=True)
class SheetImports(Generic[S]):
    """`places` are where a sheet may go, the usual one first: `heroes`, `bestiary` or both.

    `arrival` starts the command that adds its figure, and `completed` gives it whatever the
    campaign's own homebrew adds. `giving` has the commands, all but their `who`, that add pasted
    gear to a sheet.
    """

    outline: Callable[[Words, Any], SheetOutline]
    places: Callable[[Any], tuple[str, ...]]
    arrival: Callable[[Any], dict[str, object]]
    giving: Callable[[Any, list[Any]], list[dict[str, object]]]
    completed: Callable[[S, Any], Any] = lambda state, sheet: sheet


@dataclass(frozen=True)
class Printing(Generic[S]):
    """A figure's `sheet`, the referee's `screen`, and other `pages` by the name of their layout.

    `creature` is all that it takes to run one, `figure` what one of them has of its own, and
    `trap` what a trap does.
    """

    sheet: Callable[[S, Words, Any], PrintPage]
    screen: Callable[[S, Words], list[PrintBlock]]
    pages: Mapping[str, Callable[[S, Words], PrintPage]]
    creature: Callable[[S, Words, Any], list[str]]
    trap: Callable[[Words, Any], str]
    figure: Callable[[Words, Any], str] = lambda words, figure: ""


@dataclass(frozen=True)
class GameViews(Generic[S]):
    """`table` goes out with every view; a query is asked for when a screen needs its detail."""

    table: Callable[[S, Words], Struct]
    for_players: Answers
    for_referee: Answers
    summary: Callable[[S], dict[str, object]]
    imports: SheetImports[S]
    printing: Printing[S]
    remark: QuestionHint[S] | None = None

    @cached_property
    def queries(self) -> dict[str, Query]:
        return {
            name: Query(each) for name, each in {**self.for_players, **self.for_referee}.items()
        }
