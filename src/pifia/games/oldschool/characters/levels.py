"""Experience, and gaining a level."""

from collections.abc import Iterator

from msgspec.structs import replace

from pifia.core import limits
from pifia.core.buttons import Icon, Wording
from pifia.core.errors import Refusal
from pifia.core.forms import Form
from pifia.core.game import Fact, FigureName, Scope
from pifia.core.table import Table
from pifia.core.terms import Audience, Throw
from pifia.core.text import Name, capitalised, fold
from pifia.games.oldschool.characters.lists import characters
from pifia.games.oldschool.characters.turns import FigureCommand, GroupCommand
from pifia.games.oldschool.characters.wounds import hit_points_gained, living
from pifia.games.oldschool.model.classes import experience_bonus, experience_needed, styles_allowed
from pifia.games.oldschool.model.reading import style_named
from pifia.games.oldschool.model.sheet import STYLES, TOP_LEVEL, Amount, Character
from pifia.games.oldschool.model.state import Figure, State


class ExperienceGained(Fact[State], frozen=True, tag="experience_gained"):
    """`amount` includes the `bonus`, which is a percentage."""

    audience = Audience.OWNER
    rule = "experience"
    who: FigureName
    amount: int
    bonus: int
    now: int
    can_level: bool

    def apply(self, state: State) -> None:
        figure = state.figures[self.who]
        figure.sheet = replace(figure.character, experience=self.now)

    def variant(self) -> str:
        return ".".join(filter(None, ("level" * self.can_level, "plain" * (not self.bonus))))


class LevelGained(Fact[State], frozen=True, tag="level_gained"):
    audience = Audience.OWNER
    rule = "experience"
    who: FigureName
    level: int
    throw: Throw
    maximum: int
    hit_points: int

    def apply(self, state: State) -> None:
        figure = state.figures[self.who]
        figure.sheet = replace(figure.character, level=self.level, hit_points=self.maximum)
        figure.hit_points = self.hit_points


class StyleChosen(Fact[State], frozen=True, tag="style_chosen"):
    audience = Audience.OWNER
    rule = "fighter"
    who: FigureName
    style: str
    mastered: bool

    def apply(self, state: State) -> None:
        figure = state.figures[self.who]
        figure.sheet = replace(figure.character, styles=(*figure.character.styles, self.style))

    def variant(self) -> str:
        return "mastered" if self.mastered else ""


def can_level(sheet: Character) -> bool:
    needed = experience_needed(sheet, sheet.level + 1)
    return needed is not None and sheet.experience >= needed


def earn(table: Table, figure: Figure, points: int) -> None:
    sheet = figure.character
    bonus = experience_bonus(sheet)
    amount = points * (100 + bonus) // 100
    now = min(limits.GOLD, sheet.experience + amount)
    ready = can_level(replace(sheet, experience=now))
    table.record(ExperienceGained(figure.name, amount, bonus, now, ready))


def style_due(sheet: Character, level: int) -> bool:
    return len(sheet.styles) < styles_allowed(sheet.class_, level)


def times_chosen(sheet: Character, style: str) -> int:
    return [fold(each) for each in sheet.styles].count(fold(style_named(style)))


class Award(GroupCommand, frozen=True, tag="award"):
    """That much `experience` for each, and each one's own bonus on top."""

    button_icon = Icon("upgrade")
    form_order = 100
    experience: Amount

    @classmethod
    def form(cls, state: State, words: Wording, form: Form) -> None:
        form.figures("who", characters(state), characters(state))
        form.ask("experience", 100)
        form.submit(words("form.award.grant"))

    def run(self, table: Table, state: State) -> None:
        for figure in self.group(state):
            earn(table, figure, self.experience)


class LevelUp(FigureCommand, frozen=True, tag="level_up"):
    """At levels 5 and 10 a fighter names a new `style`, or a known one to master it."""

    scope = Scope.ASIDE
    referee_only = False
    style: Name | None = None

    @classmethod
    def form(cls, state: State, words: Wording, form: Form) -> None:
        sheet = state.find(form.figure("who", characters(state))).character
        form.title = words("form.level_up.to", name=sheet.name, level=sheet.level + 1)
        if style_due(sheet, sheet.level + 1):
            options: dict[str | None, str] = {None: ""}
            for each in (*sheet.styles, *STYLES):
                way = "form.level_up.master" if each in sheet.styles else "form.level_up.learn"
                options[each] = words(way, style=capitalised(words.name("style", each)))
            form.choice("style", options)
        form.submit(words("form.level_up.roll"))

    def objections(self, state: State) -> Iterator[Refusal]:
        sheet = living(state.find(self.who)).character
        needed = experience_needed(sheet, sheet.level + 1)
        if needed is None:
            raise Refusal("top_level", who=sheet.name, level=TOP_LEVEL)
        due = style_due(sheet, sheet.level + 1)
        if self.style and not due:
            raise Refusal("no_style_due", who=sheet.name)
        if self.style and times_chosen(sheet, self.style) >= 2:
            raise Refusal("already_master", who=sheet.name, style=style_named(self.style))
        if sheet.experience < needed:
            yield Refusal("lacks_experience", who=sheet.name, needed=needed - sheet.experience)
        if due and not self.style:
            yield Refusal("style_needed", who=sheet.name)

    def run(self, table: Table, state: State) -> None:
        figure = state.find(self.who)
        sheet = figure.character
        gained = hit_points_gained(table, sheet, sheet.level + 1)
        maximum = min(limits.POOL, sheet.hit_points + gained.total)
        now = figure.hit_points + maximum - sheet.hit_points
        table.record(LevelGained(figure.name, sheet.level + 1, gained, maximum, now))
        if self.style:
            mastered = times_chosen(sheet, self.style) > 0
            table.record(StyleChosen(figure.name, style_named(self.style), mastered))
