"""The three skill tables, tracking, and the assassin's disguise."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, get_args

from pifia.core import limits
from pifia.core.buttons import Aspect, Icon, Results, Wording
from pifia.core.errors import BadInput, Refusal
from pifia.core.forms import Form
from pifia.core.game import Command, Fact, FigureName, Participant, Scope
from pifia.core.table import Table
from pifia.core.terms import Audience, Term, Throw
from pifia.core.text import Name, capitalised, fold
from pifia.games.oldschool.characters.checks import DIFFICULTY, Test, throw
from pifia.games.oldschool.characters.lists import characters, in_scene
from pifia.games.oldschool.characters.turns import FigureCommand
from pifia.games.oldschool.checks.commands import GroupCheck
from pifia.games.oldschool.model.classes import is_a
from pifia.games.oldschool.model.reading import reader
from pifia.games.oldschool.model.rulings import Rulings
from pifia.games.oldschool.model.scores import bonus_term
from pifia.games.oldschool.model.sheet import Character, Danger, Modifier, Monster, ScoreName
from pifia.games.oldschool.model.state import Figure, State
from pifia.games.oldschool.model.traits import can, is_

SkillGroup = Literal["athletics", "manipulation", "alertness", "subterfuge", "survival", "other"]
TrailGround = Literal["outdoors", "town", "underground"]

GROUPS: dict[str, SkillGroup] = {
    "climb": "athletics",
    "traps": "manipulation",
    "hear": "alertness",
    "hide": "subterfuge",
    "move": "subterfuge",
    "locks": "manipulation",
    "track": "survival",
}
# By level. The assassin's and the monk's tables are this one, two levels late, up to level 13.
_THIEF = (
    (5, 1, 2, 1, 1, 1),
    (5, 1, 2, 1, 1, 1),
    (5, 1, 3, 1, 2, 1),
    (5, 1, 3, 1, 2, 2),
    (5, 2, 3, 1, 2, 2),
    (5, 2, 3, 2, 3, 3),
    (5, 3, 4, 2, 3, 3),
    (5, 3, 4, 3, 4, 4),
    (5, 4, 4, 4, 4, 4),
    (6, 4, 4, 4, 5, 5),
    (6, 5, 5, 5, 5, 5),
    (6, 5, 5, 5, 6, 6),
    (6, 6, 5, 5, 6, 6),
    (6, 6, 5, 6, 6, 6),
)
RANGER_TRACKING = 5
TRACKING_DIFFICULTY: dict[TrailGround, int] = {"outdoors": 7, "town": 9, "underground": 9}
DISGUISE_DIFFICULTY = 12


class DisguiseResult(NamedTuple):
    noticed: bool


class DisguiseTested(Fact[State], frozen=True, tag="disguise_tested"):
    audience = Audience.REFEREE
    rule = "disguise"
    who: FigureName
    observer: FigureName
    throw: Throw
    difficulty: int
    noticed: bool

    def variant(self) -> str:
        return "noticed" if self.noticed else "fooled"


class SkillListed(Fact[State], frozen=True, tag="skill_listed"):
    """With no `group`, it leaves the campaign's list."""

    audience = Audience.EVERYONE
    name: str
    group: SkillGroup | None

    def apply(self, state: State) -> None:
        others = {name: group for name, group in state.skills.items() if name != self.name}
        state.skills = others | {self.name: self.group} if self.group else others

    def variant(self) -> str:
        return "" if self.group else "removed"


def class_skills(sheet: Character, rulings: Rulings) -> dict[str, int]:
    if sheet.class_ == "ranger":
        return {"track": RANGER_TRACKING}
    if sheet.class_ == "thief" or (sheet.class_ == "monk" and rulings.monk_skills == "as_thief"):
        row = min(sheet.level, 14)
    elif sheet.class_ in ("assassin", "monk") and sheet.level >= 3:
        row = min(sheet.level, 13) - 2
    else:
        return {}
    return dict(zip(GROUPS, _THIEF[row - 1], strict=False))


def skills(state: State, sheet: Character | Monster) -> dict[str, int]:
    """Every skill of the campaign, trained or not."""
    values = dict.fromkeys([*GROUPS, *state.skills], state.defaults.untrained_skill)
    if isinstance(sheet, Character):
        values |= class_skills(sheet, state.rulings)
        for name, value in sheet.skills.items():
            values[_skill_named(name, values) or name] = value
    return values


def _skill_named(word: str, known: dict[str, int]) -> str | None:
    own = (name for name in known if fold(name) == fold(word))
    return reader().meaning(word, GROUPS) or next(own, None)


def skill_test(
    rulings: Rulings, who: str, skill: str, terms: tuple[Term, ...], difficulty: int
) -> Test:
    dice = (2 if rulings.skill_dice == "2d6" else 1, 6)
    return Test("skill", who, skill, terms, difficulty, dice)


def see_through(
    table: Table, who: str, observer: str, terms: tuple[Term, ...], difficulty: int
) -> DisguiseResult:
    thrown = throw(table, "disguise", "", terms)
    noticed = thrown.total >= difficulty
    table.record(DisguiseTested(who, observer, thrown, difficulty, noticed))
    return DisguiseResult(noticed)


class UseSkill(GroupCheck, frozen=True, kw_only=True, tag="skill"):
    form_order = 10
    skill: Name
    difficulty: Modifier = DIFFICULTY

    @classmethod
    def form(cls, state: State, words: Wording, form: Form) -> None:
        """One form serves checks, skills and saves."""
        kinds = {each: words.name("do", each) for each in ("check", "skill", "save")}
        kind = form.choice("do", kinds, in_view=True)
        who = form.figures("who", in_scene(state), state.party()[:1], state.party())
        if kind == "check":
            form.choice("score", get_args(ScoreName))
        elif kind == "skill":
            form.choice("skill", dict.fromkeys(GROUPS, "") | {e: e for e in state.skills}, "hear")
        else:
            form.choice("against", get_args(Danger), "other")
        if kind != "save":
            form.stepper("difficulty", least=2)
        form.stepper("modifier")
        if form.ask("damage", hint="2d6"):
            form.ask("half")
        form.ask("secret")
        form.button(
            words("form.skill.roll"), words("form.skill.odds_of", name=who[0]) if who[1:] else ""
        )

    def test(self, state: State, figure: Figure) -> Test:
        values = skills(state, figure.sheet)
        name = _skill_named(self.skill, values)
        if name is None:
            error = BadInput("unknown_value", value=self.skill, options=list(values))
            raise error.at(field="skill")
        terms = (Term("skill", values[name]), Term("modifier", self.modifier))
        return skill_test(state.rulings, figure.name, name, terms, self.difficulty)

    def hindrances(self, figure: Figure) -> Iterator[Refusal]:
        yield from super().hindrances(figure)
        skill = reader().meaning(self.skill, GROUPS)
        if skill == "hear" and is_(figure, "deaf"):
            yield Refusal("in_state", who=figure.name, variant="deaf")
        if skill == "hide" and can(figure, "outlined"):
            yield Refusal("in_state", who=figure.name, variant="outlined")


class Track(GroupCheck, frozen=True, kw_only=True, tag="track"):
    """`harder` is what the referee adds for an old trail or difficult country."""

    button_icon = Icon("footprint")
    form_order = 80
    ground: TrailGround = "outdoors"
    harder: Modifier = 0

    @classmethod
    def form(cls, state: State, words: Wording, form: Form) -> None:
        if not form.figure("who", state.party(), characters(state, "ranger")):
            form.note(words("form.no_party"))
            return
        form.stepper("harder")
        for ground in TRACKING_DIFFICULTY:
            form.button(capitalised(words.name("ground", ground)), ground=ground)

    def test(self, state: State, figure: Figure) -> Test:
        value = skills(state, figure.sheet)["track"]
        terms = (Term("skill", value), Term("modifier", self.modifier))
        difficulty = TRACKING_DIFFICULTY[self.ground] + self.harder
        return skill_test(state.rulings, figure.name, "track", terms, difficulty)


class Disguise(FigureCommand, frozen=True, tag="disguise"):
    """The `observer` rolls; `modifier` stands for the bonuses of one who has no sheet."""

    scope = Scope.ASIDE
    results = Results(("noticed",), (Aspect("noticed"),))
    button_icon = Icon("domino-mask")
    form_order = 90
    observer: Participant[Name | None] = None
    modifier: Modifier = 0
    difficulty: Modifier = DISGUISE_DIFFICULTY

    @classmethod
    def form(cls, state: State, words: Wording, form: Form) -> None:
        everyone = [each for each in state.figures.values() if isinstance(each.sheet, Character)]
        who = form.figure("who", (e for e in everyone if is_a(e.sheet, "assassin") and not e.dead))
        if not who:
            form.note(words("form.disguise.nobody"))
            return
        form.figure("observer", (e for e in everyone if e.name != who), nobody=words("someone"))
        form.stepper("difficulty", least=2)
        form.stepper("modifier")
        form.button(words("form.disguise.roll"))

    def objections(self, state: State) -> Iterator[Refusal]:
        assassin, *_ = state.each(self.figures())
        if not is_a(assassin.sheet, "assassin"):
            yield Refusal("class_needed", who=assassin.name, classes=["assassin"])

    def attempt(self, table: Table, state: State) -> DisguiseResult:
        name, terms = "", [Term("modifier", self.modifier)]
        if self.observer:
            observer = state.find(self.observer)
            name = observer.name
            terms += [bonus_term(observer.sheet, each) for each in ("wisdom", "intelligence")]
        return see_through(table, state.find(self.who).name, name, tuple(terms), self.difficulty)

    def run(self, table: Table, state: State) -> None:
        self.attempt(table, state)


class ListSkill(Command[State], frozen=True, tag="list_skill"):
    """A skill of this campaign's own, which everyone has untrained."""

    scope = Scope.TABLE
    name: Name
    group: SkillGroup = "other"
    remove: bool = False

    @classmethod
    def form(cls, state: State, words: Wording, form: Form) -> None:
        form.ask("name")
        form.ask("group")
        form.submit(words("form.add"))

    def run(self, table: Table, state: State) -> None:
        name = _skill_named(self.name, dict.fromkeys(state.skills, 0)) or self.name
        if name in GROUPS:
            raise BadInput("skill_is_printed", name=name)
        if name not in state.skills:
            limits.check_count(len(state.skills) + 1, limits.SHEET_LIST)
        table.record(SkillListed(name, None if self.remove else self.group))
