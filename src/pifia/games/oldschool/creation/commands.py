"""Making a character: step by step from 3d6, or all at once."""

from collections.abc import Iterator

from msgspec import field

from pifia.core.errors import BadInput, Refusal
from pifia.core.game import Command, Fact, Participant, Scope
from pifia.core.table import Table
from pifia.core.terms import Audience, Throw
from pifia.core.text import Name, fold
from pifia.games.oldschool.characters.belongings import named
from pifia.games.oldschool.characters.shop import buy_kit
from pifia.games.oldschool.magic.casting import SpellsPrepared, repertoire
from pifia.games.oldschool.model.classes import class_of, is_a, race_rules, slots, styles_allowed
from pifia.games.oldschool.model.reading import heritage, spell_list, style_named
from pifia.games.oldschool.model.sheet import (
    CLASSES,
    RACES,
    SCORES,
    Alignment,
    Amount,
    Character,
    ClassName,
    Coins,
    Level,
    Names,
    ScoreName,
    Scores,
    Spell,
)
from pifia.games.oldschool.model.state import HEROES, Draft, State
from pifia.games.oldschool.party.roster import join

GOLD_A_PIP = 10


class ScoreRolled(Fact[State], frozen=True, tag="score_rolled"):
    audience = Audience.EVERYONE
    rule = "scores"
    score: ScoreName
    throw: Throw


class GoldRolled(Fact[State], frozen=True, tag="gold_rolled"):
    audience = Audience.EVERYONE
    throw: Throw
    gold: int


class DraftKept(Fact[State], frozen=True, tag="draft_kept"):
    audience = Audience.EVERYONE
    silent = True
    draft: Draft | None

    def apply(self, state: State) -> None:
        state.draft = self.draft


def roll_gold(table: Table) -> int:
    roll = table.total(3, 6, "gold")
    table.record(GoldRolled(Throw(roll.faces, (), roll.value), roll.value * GOLD_A_PIP))
    return roll.value * GOLD_A_PIP


def roll_draft(table: Table) -> Draft:
    """3d6 for each score, in order, and then for gold."""
    values = []
    for score in SCORES:
        roll = table.total(3, 6, score)
        table.record(ScoreRolled(score, Throw(roll.faces, (), roll.value)))
        values.append(roll.value)
    return Draft(Scores(*values), roll_gold(table))


def first_book(state: State, name: ClassName, chosen: str | None) -> tuple[Spell, ...]:
    """A magic-user starts with Read Magic and one more spell of the first level."""
    if name != "magic_user":
        return ()
    listed = (*state.homebrew.spells, *spell_list("magic_user", state.language))
    first = [each for each in listed if (each.tradition, each.level) == ("magic_user", 1)]
    book = []
    for wanted in filter(None, ("read_magic", chosen)):
        own = state.homebrew.find("spells", wanted)
        if (spell := named(first, own.name if own else wanted, "spells")) is None:
            options = [each.name for each in first]
            raise BadInput("unknown_value", value=wanted, options=options).at(field="spell")
        book.append(spell)
    return tuple(dict.fromkeys(book))


class RollScores(Command[State], frozen=True, tag="roll_scores"):
    """They wait for `create`."""

    scope = Scope.ASIDE

    def run(self, table: Table, state: State) -> None:
        table.record(DraftKept(roll_draft(table)))


class Create(Command[State], frozen=True, tag="create"):
    """With the `scores` and `gold` given, or else those last rolled."""

    scope = Scope.ASIDE
    name: Participant[Name]
    class_: Name = field(name="class")
    race: Name = "human"
    level: Level = 1
    scores: Scores | None = None
    gold: Amount | None = None
    feminine: bool = False
    alignment: Alignment | None = None
    styles: Names = ()
    languages: Names = ()
    spell: Name | None = None

    def objections(self, state: State) -> Iterator[Refusal]:
        if fold(self.name) in map(fold, state.figures):
            raise BadInput("name_taken", name=self.name).at(field="name")
        if not (self.scores or state.draft):
            raise Refusal("scores_needed")
        like, _ = heritage(state.homebrew, "class", self.class_)
        heritage(state.homebrew, "race", self.race)
        first_book(state, like, self.spell)
        if len(self.styles) != (allowed := styles_allowed(like, self.level)):
            yield Refusal("style_count", count=len(self.styles), allowed=allowed)

    def run(self, table: Table, state: State) -> None:
        draft = state.draft
        scores = self.scores or (draft.scores if draft else None)
        assert scores is not None
        gold = self.gold if self.gold is not None else draft.gold if draft else roll_gold(table)
        like, own_class = heritage(state.homebrew, "class", self.class_)
        race, own_race = heritage(state.homebrew, "race", self.race)
        sheet = Character(
            name=self.name,
            class_=like,
            race=race,
            own_class=own_class,
            own_race=own_race,
            level=self.level,
            scores=scores,
            coins=Coins(gold),
            feminine=self.feminine,
            alignment=self.alignment,
            styles=tuple(map(style_named, self.styles)),
            languages=self.languages,
            spellbook=first_book(state, like, self.spell),
        )
        join(table, state, sheet, HEROES)
        if draft:
            table.record(DraftKept(None))


class CreateAtRandom(Command[State], frozen=True, tag="create_at_random"):
    """Unless given, its class is one that the party lacks and that suits its scores."""

    scope = Scope.ASIDE
    class_: ClassName | None = field(name="class", default=None)

    def run(self, table: Table, state: State) -> None:
        draft = roll_draft(table)
        lacking = [c for c in CLASSES if not any(is_a(each.sheet, c) for each in state.party())]
        fitness = {c: min(draft.scores[s] for s in class_of(c).prime) for c in lacking or CLASSES}
        suited = [each for each in fitness if fitness[each] == max(fitness.values())]
        name = self.class_ or table.pick(suited, "class")
        race = table.pick([each for each in RACES if name in race_rules(each).classes], "race")
        names = (*race_rules(race).women, *race_rules(race).men)
        called = table.pick([each for each in names if each not in state.figures] or names, "name")
        sheet = Character(
            name=called,
            feminine=called in race_rules(race).women,
            class_=name,
            race=race,
            scores=draft.scores,
            coins=Coins(draft.gold),
            alignment=class_of(name).alignments[0],
            styles=("sword_and_shield",) * styles_allowed(name, 1),
            spellbook=first_book(state, name, "sleep"),
        )
        figure = join(table, state, sheet, HEROES)
        buy_kit(table, state, figure)
        if any(slots(sheet).values()):
            first = [spell for spell in repertoire(state, sheet) if spell.level == 1]
            table.record(SpellsPrepared(figure.name, (first[-1],), ()))
