"""Magical research: days are committed and paid for, and then the referee rolls the time needed."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from pifia.core import limits
from pifia.core.buttons import Aspect, Icon, Results, Wording
from pifia.core.errors import BadInput, Refusal
from pifia.core.forms import Form
from pifia.core.game import Fact, FigureName
from pifia.core.table import Table
from pifia.core.terms import Audience, Throw
from pifia.core.text import Label, Name, Prose, capitalised
from pifia.games.oldschool.characters.belongings import (
    RESEARCHED,
    bundled_item,
    gain,
    named,
    pay,
    price_objections,
)
from pifia.games.oldschool.characters.lists import characters
from pifia.games.oldschool.characters.turns import (
    FigureCommand,
    research_objections,
    status_objections,
)
from pifia.games.oldschool.characters.wounds import throw_of
from pifia.games.oldschool.magic.casting import (
    SpellLearnt,
    known_spell,
    repertoire,
    spellbook_objections,
)
from pifia.games.oldschool.magic.prerequisites import pending
from pifia.games.oldschool.model import reading
from pifia.games.oldschool.model.classes import slots_of
from pifia.games.oldschool.model.rulings import Rulings
from pifia.games.oldschool.model.sheet import (
    ClassName,
    Colour,
    Count,
    Item,
    Pool,
    Spell,
    SpellLevel,
)
from pifia.games.oldschool.model.state import TURNS_A_DAY, Project, State, Task

CURSED_ON = 10


class ResearchMethod(NamedTuple):
    """A row of the research table: `times` the spell's level, times `dice` six-sided dice."""

    classes: tuple[ClassName, ...]
    dice: int
    times: int
    gold_a_day: int


METHODS: dict[Task, ResearchMethod] = {
    "scroll": ResearchMethod(("magic_user", "cleric"), 2, 1, 50),
    "potion": ResearchMethod(("magic_user",), 1, 1, 50),
    "wand": ResearchMethod(("magic_user",), 1, 10, 50),
    "spell": ResearchMethod(("magic_user", "cleric"), 4, 1, 30),
}


class ResearchResult(NamedTuple):
    success: bool
    cursed: bool
    cost: int


class ResearchBegan(Fact[State], frozen=True, tag="research_began"):
    audience = Audience.OWNER
    rule = "research"
    who: FigureName
    project: Project

    def apply(self, state: State) -> None:
        state.projects = (*(each for each in state.projects if each.who != self.who), self.project)


class ResearchRolled(Fact[State], frozen=True, tag="research_rolled"):
    audience = Audience.REFEREE
    rule = "research"
    throw: Throw
    times: int
    needed: int
    days: int
    cost: int

    def variant(self) -> str:
        verdict = "enough" if self.needed <= self.days else "short"
        return verdict if self.times > 1 else f"{verdict}.plain"


class CurseRolled(Fact[State], frozen=True, tag="curse_rolled"):
    audience = Audience.REFEREE
    rule = "research"
    face: int
    cursed: bool

    def variant(self) -> str:
        return "cursed" if self.cursed else "clean"


class ResearchEnded(Fact[State], frozen=True, tag="research_ended"):
    """`delivered` is how it looks to the researcher: a cursed result is delivered too."""

    audience = Audience.OWNER
    rule = "research"
    who: FigureName
    name: str
    delivered: bool

    def apply(self, state: State) -> None:
        state.projects = tuple(each for each in state.projects if each.who != self.who)

    def variant(self) -> str:
        return "delivered" if self.delivered else "failed"


class CurseLaid(Fact[State], frozen=True, tag="curse_laid"):
    """On the item or the spell of that name."""

    audience = Audience.REFEREE
    rule = "research"
    who: FigureName
    name: str
    spell: bool

    def apply(self, state: State) -> None:
        figure = state.figures[self.who]
        sheet = figure.character
        if self.spell:
            book = (replace(s, cursed=True) if s.name == self.name else s for s in sheet.spellbook)
            figure.sheet = replace(sheet, spellbook=tuple(book))
        else:
            items = (replace(i, cursed=True) if i.name == self.name else i for i in sheet.items)
            figure.sheet = replace(sheet, items=tuple(items))


def task_objections(task: Task, name: ClassName) -> Iterator[Refusal]:
    if task in METHODS and name not in METHODS[task].classes:
        yield Refusal("cannot_research", kind=name, task=task, classes=METHODS[task].classes)


def cost_of(task: Task, days: int) -> int:
    return METHODS[task].gold_a_day * days


def research(
    table: Table, rulings: Rulings, task: Task, level: int, days: int, may_curse: bool = True
) -> ResearchResult:
    method, many = METHODS[task], rulings.research_time == "many_dice"
    roll = table.total(method.dice * (level if many else 1), 6, "research")
    times = method.times * (1 if many else level)
    thrown = Throw(roll.faces, (), roll.value)
    return _judge(table, thrown, times, days, cost_of(task, days), may_curse)


def _judge(
    table: Table, time: Throw, times: int, days: int, cost: int, may_curse: bool
) -> ResearchResult:
    needed = time.total * times
    table.record(ResearchRolled(time, times, needed, days, cost))
    if needed <= days:
        return ResearchResult(True, False, cost)
    return ResearchResult(False, may_curse and table.resolve(_is_cursed), cost)


def _is_cursed(table: Table) -> bool:
    face = table.die(100, "curse")
    table.record(CurseRolled(face, face <= CURSED_ON))
    return face <= CURSED_ON


def outcome(table: Table, rulings: Rulings, project: Project) -> ResearchResult:
    if project.spell is None:
        time = throw_of(table, reading.dice(project.dice), "research")
        return _judge(table, time, 1, project.days, project.cost, project.may_curse)
    level = project.spell.level
    return research(table, rulings, project.task, level, project.days, project.may_curse)


def conclude(table: Table, state: State, project: Project) -> None:
    """A cursed result is told just as a success is, and the referee alone hears the rest."""
    figure = state.figures[project.who]
    finding = (
        ResearchResult(False, False, 0) if figure.dead else outcome(table, state.rulings, project)
    )
    delivered = finding.success or finding.cursed
    table.record(ResearchEnded(figure.name, project.name, delivered))
    if not delivered:
        return
    name = project.name
    if project.task == "spell" and project.spell:
        if not named(figure.character.spellbook, name, "spells"):
            table.record(SpellLearnt(figure.name, project.spell))
    elif project.spell:
        charges = state.defaults.wand_charges if project.task == "wand" else None
        blank = bundled_item(state, project.task)
        item = replace(blank, name=name, spell=project.spell, charges=charges)
        if charges and state.rulings.new_wands == "cast_into":
            item = replace(item, charges=0, uncharged=charges)
        name = gain(table, figure, item).name
    else:
        name = gain(table, figure, Item(name, source=RESEARCHED)).name
    if finding.cursed:
        table.record(CurseLaid(figure.name, name, project.task == "spell"))


class Research(FigureCommand, frozen=True, tag="research"):
    """`spell` is the one to store, or the name of a new one of that `level`, or of an `other`
    project, for which the referee names the `time` as dice and the `gold_a_day`."""

    results = Results(
        ("success", "cursed", "cost"), (Aspect("success"), Aspect("cursed", always=True))
    )
    button_icon = Icon("quill-ink")
    form_order = 60
    task: Task
    spell: Name
    days: Count
    level: SpellLevel = 1
    text: Prose = ""
    colour: Colour | None = None
    time: Label = ""
    gold_a_day: Pool = 0
    may_curse: bool = True

    @classmethod
    def form(cls, state: State, words: Wording, form: Form) -> None:
        who = form.figure("who", characters(state), characters(state, "magic_user", "cleric"))
        if not who:
            form.note(words("form.no_party"))
            return
        task = form.choice("task", (*METHODS, "other"))
        form.ask("days", 7)
        sheet, invents = state.find(who).character, task in ("spell", "other")
        known = sorted((*repertoire(state, sheet), *sheet.prepared), key=lambda e: e.level)
        if invents:
            spell = form.text("name", sent=False).strip() or capitalised(words.name("task", task))
        elif known:
            spell = form.choice(
                "stored", {e.name: f"{e.level} · {e.name}" for e in known}, sent=False
            )
        else:
            spell = form.text("spell").strip()
        if task == "spell":
            form.ask("text")
            form.ask("level")
        elif task == "other":
            form.ask("time", "6d6")
            form.ask("gold_a_day", 50)
        form.ask("may_curse")
        if spell:
            form.button(words("form.research.begin"), spell=spell)
        else:
            form.note(words("form.research.no_spell", who=who))

    def project(self, state: State) -> Project:
        figure = state.find(self.who)
        sheet, name, spell = figure.character, self.spell, None
        if self.task == "other":
            if not self.time:
                raise BadInput("missing_keys", keys=["time"], count=1)
            time, cost = reading.dice(self.time, "time").text, self.gold_a_day * self.days
        else:
            time, cost = "", cost_of(self.task, self.days)
            if self.task == "spell":
                tradition = sheet.class_ if sheet.class_ in ("cleric", "druid") else "magic_user"
                spell = Spell(name, self.level, tradition, self.text, self.colour)
            else:
                spell = known_spell(state, figure, name)
                name = f"{bundled_item(state, self.task).name}: {spell.name}"[: limits.NAME_LENGTH]
        began, due = state.clock, state.clock + self.days * TURNS_A_DAY
        return Project(
            figure.name, self.task, name, spell, self.days, cost, began, due, time, self.may_curse
        )

    def objections(self, state: State) -> Iterator[Refusal]:
        figure = state.find(self.who)
        sheet = figure.character
        for refusal in research_objections(state, figure):
            raise refusal
        yield from task_objections(self.task, sheet.class_)
        project = self.project(state)
        if (spell := project.spell) and self.task == "spell":
            yield from spellbook_objections(sheet, spell)
        elif spell and not slots_of(sheet, spell.tradition, spell.level):
            yield Refusal("cannot_cast", who=figure.name, name=spell.name)
        for each in pending(state, figure, self.spell):
            yield Refusal("prerequisite_pending", who=figure.name, name=each.name)
        if not sheet.workshop:
            place = "shrine" if sheet.class_ == "cleric" else "laboratory"
            yield Refusal("no_workshop", who=figure.name, variant=place)
        yield from price_objections(figure, 100 * project.cost)
        yield from status_objections(figure)

    def detail(self, state: State, words: Wording) -> str:
        project = self.project(state)
        return words("detail.research", cost=project.cost, due=project.due)

    def attempt(self, table: Table, state: State) -> ResearchResult:
        return outcome(table, state.rulings, self.project(state))

    def run(self, table: Table, state: State) -> None:
        project = self.project(state)
        table.record(ResearchBegan(project.who, project))
        pay(table, state.figures[project.who], 100 * project.cost)


class AbandonResearch(FigureCommand, frozen=True, tag="abandon_research"):
    """The gold is lost."""

    referee_only = False

    def run(self, table: Table, state: State) -> None:
        figure = state.find(self.who)
        project = state.project_of(figure.name)
        if project is None:
            raise Refusal("no_research", who=figure.name)
        table.record(ResearchEnded(figure.name, project.name, False))
