"""The table of real play: the answers so far, then virtual dice or a pause for a person."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Literal

from msgspec import Struct

from pifia.core.errors import BadInput
from pifia.core.game import GameState
from pifia.core.random import SeededTable
from pifia.core.scripted import check_faces
from pifia.core.table import Roll, Table, count_hits
from pifia.core.text import Label, Name, fold

DiceKind = Literal["virtual", "real"]
Asking = Literal["notable", "always", "never"]


class Question(Struct, frozen=True, omit_defaults=True):
    kind: Literal["hand", "total", "hits", "offer", "select"]
    why: str
    by: str = ""
    count: int = 0
    sides: int = 0
    at_least: int = 0
    options: tuple[str, ...] = ()

    @property
    def is_roll(self) -> bool:
        return self.kind not in ("offer", "select")

    def bounds(self) -> tuple[int, int]:
        """The least and the greatest value that can answer it."""
        match self.kind:
            case "hits":
                least = self.count * count_hits([1], self.at_least)
                return least, self.count * count_hits([self.sides], self.at_least)
            case "offer":
                return 0, 1
            case "select":
                return 0, len(self.options) - 1
        return self.count, self.count * self.sides


class Answered(Struct, frozen=True, omit_defaults=True):
    """One line of an action's tape."""

    question: Question
    value: int = 0
    faces: tuple[int, ...] = ()


class Habit(Struct, frozen=True, omit_defaults=True):
    """How one figure's player likes to be asked. With no `dice`, as the rest of its side."""

    dice: DiceKind | None = None
    asking: dict[Name, Asking] = {}


class Habits(Struct, frozen=True):
    """A figure's own dice come before its side's, and those before the table's."""

    dice: DiceKind = "virtual"
    figures: dict[Label, Habit] = {}
    sides: dict[Label, DiceKind] = {}

    def of(self, by: str) -> Habit:
        """By name, whatever its case and accents, as every command finds its figure."""
        return next((h for name, h in self.figures.items() if fold(name) == fold(by)), Habit())

    def rolls_real_dice(self, by: str, side: str = "") -> bool:
        return (self.of(by).dice or self.sides.get(side) or self.dice) == "real"

    def wants_offer(self, by: str, choice: str, notable: bool) -> bool:
        asking = self.of(by).asking.get(choice, "notable")
        return asking == "always" or (asking == "notable" and notable)


class Pause(BaseException):
    """Nobody has answered yet. Not an `Exception`, so that no rule can swallow it."""

    def __init__(self, question: Question) -> None:
        self.question = question


class LiveTable(Table):
    """To go on after a `Pause`, add the answer to `tape` and run the action again."""

    def __init__(
        self,
        tape: Iterable[Answered],
        habits: Habits,
        generator: Random,
        state: GameState | None = None,
        accept: Iterable[str] = (),
        side_of: Callable[[str], str] = lambda _: "",
    ) -> None:
        super().__init__(state, accept)
        self.tape = list(tape)
        self._habits, self._side_of = habits, side_of
        self._generator = generator
        self._position = 0

    def hand(self, count: int, sides: int, why: str, by: str = "") -> tuple[int, ...]:
        return self._roll(Question("hand", why, by, count, sides)).faces

    def total(self, count: int, sides: int, why: str, by: str = "") -> Roll:
        return self._roll(Question("total", why, by, count, sides))

    def hits(self, count: int, at_least: int, why: str, by: str = "") -> Roll:
        return self._roll(Question("hits", why, by, count, 6, at_least))

    def offer(self, choice: str, why: str, by: str, *, notable: bool = True) -> bool:
        question = Question("offer", why, by, options=(choice,))
        accepted = super().offer(choice, why, by)
        settled = accepted or not self._habits.wants_offer(by, choice, notable)
        unasked = Answered(question, int(accepted)) if settled else None
        return bool(self._ask(question, unasked).value)

    def select(self, options: Sequence[str], why: str, by: str = "") -> str:
        question = Question("select", why, by, options=tuple(options))
        return options[self._ask(question, Answered(question) if len(options) == 1 else None).value]

    def _roll(self, question: Question) -> Roll:
        least, greatest = question.bounds()
        real = self._habits.rolls_real_dice(question.by, self._side_of(question.by))
        typed = real and least < greatest
        unasked = None
        if not typed and not self._on_tape(question):
            unasked = roll_virtually(question, self._generator)
        answer = self._ask(question, unasked)
        return Roll(answer.value, answer.faces)

    def _on_tape(self, question: Question) -> bool:
        return self._position < len(self.tape) and self.tape[self._position].question == question

    def _ask(self, question: Question, unasked: Answered | None) -> Answered:
        if not self._on_tape(question):
            # A rule corrected since the tape was stored may ask something else from here on.
            del self.tape[self._position :]
            if unasked is None:
                raise Pause(question)
            self.tape.append(unasked)
        self._position += 1
        return self.tape[self._position - 1]


def roll_virtually(question: Question, generator: Random) -> Answered:
    faces = SeededTable(generator).hand(question.count, question.sides, question.why)
    return answer_with_faces(question, faces)


def answer_with_faces(question: Question, faces: tuple[int, ...]) -> Answered:
    if len(faces) != question.count:
        raise BadInput("wrong_dice_count", given=len(faces), count=question.count)
    check_faces(faces, question.sides)
    value = count_hits(faces, question.at_least) if question.kind == "hits" else sum(faces)
    return Answered(question, value, faces)


def answer_with_value(question: Question, value: int) -> Answered:
    if question.kind == "hand":
        raise BadInput("faces_needed", count=question.count)
    least, greatest = question.bounds()
    if not least <= value <= greatest:
        raise BadInput("out_of_range", value=value, least=least, greatest=greatest)
    return Answered(question, value)
