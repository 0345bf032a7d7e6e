"""Reaction and morale."""

from typing import Literal, NamedTuple, get_args

from pifia.core.buttons import Aspect, Icon, Results, Wording
from pifia.core.errors import Refusal
from pifia.core.forms import Form
from pifia.core.game import Command, Fact, FigureName, Participant, Scope
from pifia.core.table import Table
from pifia.core.terms import Audience, Term, Throw
from pifia.core.text import Name
from pifia.games.oldschool.characters.checks import throw
from pifia.games.oldschool.characters.lists import characters, in_scene
from pifia.games.oldschool.characters.turns import GroupCommand, StatusChanged
from pifia.games.oldschool.model.scores import bonus_term, counted
from pifia.games.oldschool.model.sheet import Modifier, Monster
from pifia.games.oldschool.model.state import Figure, State
from pifia.games.oldschool.model.traits import modifiers

Attitude = Literal["hostile", "wary", "friendly"]

MORALE = {"cowardly": 9, "setback": 6, "fanatical": 4}


class Reaction(NamedTuple):
    reaction: Attitude


class Morale(NamedTuple):
    stands: bool


class Reacted(Fact[State], frozen=True, tag="reacted"):
    audience = Audience.REFEREE
    rule = "reaction"
    throw: Throw
    people: bool
    reaction: Attitude

    def variant(self) -> str:
        return f"{'people' if self.people else 'monsters'}.{self.reaction}"


class MoraleTested(Fact[State], frozen=True, tag="morale_tested"):
    audience = Audience.REFEREE
    rule = "morale"
    who: tuple[FigureName, ...]
    throw: Throw
    difficulty: int
    stands: bool

    def variant(self) -> str:
        return "stands" if self.stands else "breaks"


class NeverFlees(Fact[State], frozen=True, tag="never_flees"):
    audience = Audience.REFEREE
    rule = "morale"
    who: tuple[FigureName, ...]


class CannotFlee(Fact[State], frozen=True, tag="cannot_flee"):
    audience = Audience.REFEREE
    rule = "morale"
    who: tuple[FigureName, ...]


def react(table: Table, terms: tuple[Term, ...], people: bool = False) -> Reaction:
    thrown = throw(table, "reaction", "", terms)
    total = thrown.total
    attitude: Attitude = "hostile" if total <= 6 else "wary" if total <= 9 else "friendly"
    table.record(Reacted(thrown, people, attitude))
    return Reaction(attitude)


def check_morale(
    table: Table, who: tuple[str, ...], terms: tuple[Term, ...], difficulty: int
) -> Morale:
    thrown = throw(table, "morale", "", terms)
    stands = thrown.total >= difficulty
    table.record(MoraleTested(who, thrown, difficulty, stands))
    return Morale(stands)


def never_flees(figure: Figure) -> bool:
    return isinstance(figure.sheet, Monster) and (figure.sheet.mindless or figure.sheet.undead)


def _reacts(attitude: Attitude) -> Aspect:
    return Aspect(attitude, lambda result: result.reaction == attitude, always=True)


class RollReaction(Command[State], frozen=True, tag="reaction"):
    """`who` is the character whose Charisma counts, if the referee allows it."""

    scope = Scope.ASIDE
    results = Results(("reaction",), tuple(map(_reacts, get_args(Attitude))))
    button_icon = Icon("conversation")
    form_order = 20
    who: Participant[Name | None] = None
    people: bool = False
    modifier: Modifier = 0

    @classmethod
    def form(cls, state: State, words: Wording, form: Form) -> None:
        form.figure("who", characters(state), nobody=words("form.nobody"))
        form.stepper("modifier")
        form.button(words("form.reaction.monsters"), words("form.reaction.hostile"))
        form.button(words("form.reaction.npcs"), words("form.reaction.opposed"), people=True)

    def attempt(self, table: Table, state: State) -> Reaction:
        charisma = [bonus_term(each.sheet, "charisma") for each in state.each(self.figures())]
        return react(table, (*charisma, Term("modifier", self.modifier)), self.people)

    def run(self, table: Table, state: State) -> None:
        self.attempt(table, state)


class RollMorale(GroupCommand, frozen=True, tag="morale"):
    """Those with the same difficulty and bonus share a roll. If it fails they flee, or surrender.

    With no `difficulty`, each has its own. The helpless do neither.
    """

    results = Results(("stands",), (Aspect("stands"),))
    button_icon = Icon("flying-flag")
    form_order = 30
    difficulty: Modifier | None = None
    modifier: Modifier = 0
    surrender: bool = False

    @classmethod
    def form(cls, state: State, words: Wording, form: Form) -> None:
        standing = [each for each in in_scene(state) if each.fighting]
        sides = {each.side: words.name("side", each.side) for each in standing}
        side = form.choice("side", sides, next(reversed(sides), ""), in_view=True, sent=False)
        among = [each for each in standing if each.side == side]
        if not among:
            form.note(words("form.morale.nobody"))
            return
        # The players decide for their own characters, so those start left out.
        heroes = {each.name for each in characters(state) if not each.service}
        form.figures("who", among, (e for e in among if e.name not in heroes and not e.unmet))
        form.stepper("modifier")
        form.ask("surrender")
        for key, difficulty in MORALE.items():
            form.button(f"{words(f'form.morale.{key}')} ({difficulty}+)", difficulty=difficulty)
        form.button(words("form.morale.own"))

    def validate(self, state: State) -> None:
        if not self._bands(state):
            raise Refusal("never_flee", who=[each.name for each in self.group(state)])

    def _bands(self, state: State) -> list[tuple[tuple[str, ...], tuple[Term, ...], int]]:
        bands: dict[tuple[tuple[Term, ...], int], list[str]] = {}
        for figure in self.group(state):
            if figure.fighting and not never_flees(figure):
                sheet, service = figure.sheet, figure.service
                leaders = [state.figures[service.leader].sheet] if service else []
                charisma = (bonus_term(leader, "charisma") for leader in leaders)
                terms = counted(
                    *charisma, *modifiers(figure, "morale"), Term("modifier", self.modifier)
                )
                own = sheet.morale if isinstance(sheet, Monster) else MORALE["setback"]
                difficulty = own if self.difficulty is None else self.difficulty
                band = bands.setdefault((terms, difficulty), [])
                band += [] if figure.helpless else [figure.name]
        return [(tuple(names), *key) for key, names in bands.items()]

    def attempt(self, table: Table, state: State) -> Morale:
        """The first roll."""
        if band := next((each for each in self._bands(state) if each[0]), None):
            return check_morale(table, *band)
        raise Refusal("cannot_flee", who=self._helpless(state))

    def _helpless(self, state: State) -> tuple[str, ...]:
        held = (each for each in self.group(state) if each.fighting and each.helpless)
        return tuple(each.name for each in held if not never_flees(each))

    def run(self, table: Table, state: State) -> None:
        if mindless := tuple(f.name for f in self.group(state) if f.fighting and never_flees(f)):
            table.record(NeverFlees(mindless))
        if helpless := self._helpless(state):
            table.record(CannotFlee(helpless))
        for names, terms, difficulty in self._bands(state):
            if not names:
                if self.dice:  # a list of faces has two for every band
                    throw(table, "morale", "", terms)
            elif not check_morale(table, names, terms, difficulty).stands:
                for name in names:
                    table.record(StatusChanged(name, "surrendered" if self.surrender else "fled"))
