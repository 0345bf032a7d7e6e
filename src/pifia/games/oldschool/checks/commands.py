"""Score checks and saving throws, which may hurt those who fail."""

from collections.abc import Iterator

from pifia.core.buttons import Aspect, Icon, Results
from pifia.core.errors import Refusal
from pifia.core.game import Scope
from pifia.core.table import Table
from pifia.core.terms import Term
from pifia.core.text import Label
from pifia.games.oldschool.characters.checks import (
    DIFFICULTY,
    CheckResult,
    Test,
    roll,
    saving_throw,
)
from pifia.games.oldschool.characters.turns import GroupCommand, status_objections
from pifia.games.oldschool.characters.wounds import living, roll_amount
from pifia.games.oldschool.model import reading
from pifia.games.oldschool.model.scores import bonus_term
from pifia.games.oldschool.model.sheet import Danger, Modifier, ScoreName
from pifia.games.oldschool.model.state import Figure, State
from pifia.games.oldschool.model.traits import in_effect
from pifia.games.oldschool.model.unidentified import terms_of
from pifia.games.oldschool.powers.working import hurt


class GroupCheck(GroupCommand, frozen=True, kw_only=True):
    """Each of `who` rolls. Those who fail take `damage`; with `half`, the others take half."""

    scope = Scope.ASIDE
    referee_only = False
    button_icon = Icon("rolling-dices")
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
    button_icon = Icon("checked-shield")
    against: Danger = "other"

    def hindrances(self, figure: Figure) -> Iterator[Refusal]:
        living(figure)
        return iter(())

    def test(self, state: State, figure: Figure) -> Test:
        return saving_throw(figure, self.against, self.modifier)
