"""Saving throws, and the roll against a difficulty that every test shares."""

from typing import Literal, NamedTuple

from pifia.core.game import Fact, FigureName
from pifia.core.table import Table
from pifia.core.terms import Audience, Term, Throw, added
from pifia.games.oldschool.model.classes import save_terms, saving_number
from pifia.games.oldschool.model.scores import counted
from pifia.games.oldschool.model.sheet import Danger
from pifia.games.oldschool.model.state import Figure, State
from pifia.games.oldschool.model.traits import modifiers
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
