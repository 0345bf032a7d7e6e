"""Score checks and saving throws, and the roll against a difficulty that every test shares."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from pifia.core.buttons import Aspect, Results
from pifia.core.errors import Refusal
from pifia.core.game import Fact, FigureName, Scope
from pifia.core.table import Table
from pifia.core.terms import Audience, Term, Throw, added
from pifia.core.text import Label
from pifia.games.oldschool.characters.turns import GroupCommand, status_objections
from pifia.games.oldschool.characters.wounds import hurt, living, roll_amount
from pifia.games.oldschool.model import reading
from pifia.games.oldschool.model.classes import save_terms, saving_number
from pifia.games.oldschool.model.scores import bonus_term, counted
from pifia.games.oldschool.model.sheet import Danger, Modifier, ScoreName
from pifia.games.oldschool.model.state import Figure, State
from pifia.games.oldschool.model.traits import in_effect, modifiers
from pifia.games.oldschool.model.unidentified import terms_of

DIFFICULTY = 7

TestKind = Literal["check", "skill", "save", "learning"]


class CheckResult(NamedTuple):
    success: bool


class Test(NamedTuple):
    """`subject` is the score, skill, danger or spell that it is about."""

    kind: TestKind
    who: str
    subject: str
    terms: tuple[Term, ...]
    difficulty: int = DIFFICULTY
    dice: tuple[int, int] = (2, 6)


class Tested(Fact[State], frozen=True, tag="tested"):
    audience = Audience.WITNESSES
    rule = "checks"
    kind: TestKind
    who: FigureName
    subject: str
    throw: Throw
    difficulty: int
    success: bool

    def variant(self) -> str:
        return self.kind


class TestedInSecret(Tested, frozen=True, tag="tested_in_secret"):
    audience = Audience.REFEREE


def throw(
    table: Table, why: str, by: str, terms: tuple[Term, ...], dice: tuple[int, int] = (2, 6)
) -> Throw:
    faces = table.hand(*dice, why, by)
    return Throw(faces, counted(*terms), sum(faces) + added(terms), dice[1])


def roll(table: Table, test: Test, *, secret: bool = False) -> CheckResult:
    thrown = throw(table, test.kind, "" if secret else test.who, test.terms, test.dice)
    success = thrown.total >= test.difficulty
    fact = TestedInSecret if secret else Tested
    table.record(fact(test.kind, test.who, test.subject, thrown, test.difficulty, success))
    return CheckResult(success)


def saving_throw(
    figure: Figure, against: Danger, modifier: int = 0, foe: Figure | None = None
) -> Test:
    def added_for(each: Figure) -> tuple[Term, ...]:
        effects = (Term("effect", effect.save, effect.name) for effect in each.effects)
        traits = modifiers(each, "save", foe)
        traits += modifiers(each, "save_against_magic") if against in ("spells", "magic") else []
        return *save_terms(each.sheet, against), *effects, *traits, Term("modifier", modifier)

    terms = terms_of(figure, added_for)
    return Test("save", figure.name, against, terms, saving_number(figure.sheet), (1, 20))


class GroupCheck(GroupCommand, frozen=True, kw_only=True):
    """Each of `who` rolls. Those who fail take `damage`; with `half`, the others take half."""

    scope = Scope.ASIDE
    referee_only = False
    results = Results(("success",), (Aspect("success"),))
    modifier: Modifier = 0
    damage: Label = ""
    half: bool = False

    def test(self, state: State, figure: Figure) -> Test:
        raise NotImplementedError

    def hindrances(self, figure: Figure) -> Iterator[Refusal]:
        return status_objections(figure)

    def objections(self, state: State) -> Iterator[Refusal]:
        if self.damage:
            reading.dice(self.damage)
        for figure in self.group(state):
            self.test(state, figure)
            yield from self.hindrances(figure)

    def attempt(self, table: Table, state: State) -> CheckResult:
        """The first figure's roll."""
        return roll(table, self.test(state, self.group(state)[0]), secret=self.secret)

    def run(self, table: Table, state: State) -> None:
        rolls = [
            (f, roll(table, self.test(state, f), secret=self.secret)) for f in self.group(state)
        ]
        struck = [(figure, saved) for figure, (saved,) in rolls if self.half or not saved]
        if self.damage and struck:
            damage = roll_amount(table, reading.dice(self.damage), "damage")
            for figure, saved in struck:
                hurt(table, state, figure, damage // 2 if saved else damage)


class Check(GroupCheck, frozen=True, kw_only=True, tag="check"):
    score: ScoreName
    difficulty: Modifier = DIFFICULTY

    def test(self, state: State, figure: Figure) -> Test:
        bonus = terms_of(figure, lambda each: (bonus_term(in_effect(each), self.score),))
        terms = (*bonus, Term("modifier", self.modifier))
        return Test("check", figure.name, self.score, terms, self.difficulty)


class Save(GroupCheck, frozen=True, kw_only=True, tag="save"):
    against: Danger = "other"

    def hindrances(self, figure: Figure) -> Iterator[Refusal]:
        living(figure)
        return iter(())

    def test(self, state: State, figure: Figure) -> Test:
        return saving_throw(figure, self.against, self.modifier)
