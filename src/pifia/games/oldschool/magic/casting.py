"""Spells: learning them, preparing them into slots, and casting them."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import nullcontext

from msgspec.structs import replace

from pifia.core import limits
from pifia.core.buttons import Aspect, Icon, Results, Wording
from pifia.core.errors import Refusal
from pifia.core.forms import Form
from pifia.core.game import Fact, FigureName, Scope
from pifia.core.memory import once_each
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.core.text import Name
from pifia.dice import parse
from pifia.games.oldschool.characters.belongings import (
    ItemChanged,
    ItemCommand,
    carried,
    lose,
    named,
    within,
)
from pifia.games.oldschool.characters.checks import CheckResult, Test, roll
from pifia.games.oldschool.characters.lists import characters
from pifia.games.oldschool.characters.power_facts import LeftToReferee
from pifia.games.oldschool.characters.turns import FigureCommand, status_objections
from pifia.games.oldschool.model.classes import slots, slots_of
from pifia.games.oldschool.model.lasting import Origin
from pifia.games.oldschool.model.magic_items import spell_levels
from pifia.games.oldschool.model.powers import Power
from pifia.games.oldschool.model.reading import campaign_spells
from pifia.games.oldschool.model.scores import bonus_term, highest_spell_level, spells_per_level
from pifia.games.oldschool.model.sheet import Character, Item, Monster, Names, Spell
from pifia.games.oldschool.model.state import Figure, State
from pifia.games.oldschool.model.traits import can, is_
from pifia.games.oldschool.powers.aimed import Aimed
from pifia.games.oldschool.powers.usage import Usage, origin_of, reversed_by_curse, ways_of
from pifia.games.oldschool.powers.working import begin


class SpellLearnt(Fact[State], frozen=True, tag="spell_learnt"):
    audience = Audience.OWNER
    who: FigureName
    spell: Spell

    def apply(self, state: State) -> None:
        figure = state.figures[self.who]
        sheet = figure.character
        figure.sheet = replace(sheet, spellbook=(*sheet.spellbook, self.spell))


class SpellEluded(Fact[State], frozen=True, tag="spell_eluded"):
    """`level` is the caster's, who may try again at the next."""

    audience = Audience.OWNER
    who: FigureName
    spell: str
    level: int

    def apply(self, state: State) -> None:
        figure = state.figures[self.who]
        figure.failed_to_learn = figure.failed_to_learn | {self.spell: self.level}


class SpellsPrepared(Fact[State], frozen=True, tag="spells_prepared"):
    audience = Audience.OWNER
    who: FigureName
    spells: tuple[Spell, ...]
    spent: tuple[str, ...]

    def apply(self, state: State) -> None:
        figure = state.figures[self.who]
        figure.sheet, figure.spent = replace(figure.character, prepared=self.spells), self.spent

    def variant(self) -> str:
        return "" if self.spells else "none"


class SpellCast(Fact[State], frozen=True, tag="spell_cast"):
    """From a slot, or from an `item`."""

    audience = Audience.WITNESSES
    rule = "spells"
    who: FigureName
    spell: str
    targets: tuple[FigureName, ...]
    item: str = ""

    def apply(self, state: State) -> None:
        if not self.item:
            state.figures[self.who].spent += (self.spell,)

    def variant(self) -> str:
        return ".".join(filter(None, ("item" if self.item else "", "at" if self.targets else "")))


class CurseStruck(Fact[State], frozen=True, tag="curse_struck"):
    audience = Audience.REFEREE
    rule = "research"
    name: str


class SpentRenamed(Fact[State], frozen=True, tag="spent_renamed"):
    audience = Audience.OWNER
    silent = True
    who: FigureName
    spent: tuple[str, ...]

    def apply(self, state: State) -> None:
        state.figures[self.who].spent = self.spent


def repertoire(state: State, sheet: Character) -> list[Spell]:
    """What it may prepare: its book, and the whole list of a cleric or a druid."""
    granted = [each for each in slots(sheet) if each != "magic_user"]
    listed = (spell for each in granted for spell in campaign_spells(state, each))
    return [*sheet.spellbook, *listed]


def known_spell(state: State, figure: Figure, name: str) -> Spell:
    sheet = figure.sheet if figure.sheet.prepared else figure.character
    learnt = repertoire(state, sheet) if isinstance(sheet, Character) else []
    if spell := named([*learnt, *sheet.prepared], name, "spells"):
        return spell
    raise Refusal("spell_unknown", who=figure.name, name=name)


def unspent(figure: Figure) -> Counter[str]:
    """It is shared, and must not be changed."""
    return _unspent(figure.sheet, figure.spent)


@once_each
def _unspent(sheet: Character | Monster, spent: tuple[str, ...]) -> Counter[str]:
    return Counter(spell.name for spell in sheet.prepared) - Counter(spent)


def spellbook_objections(sheet: Character, spell: Spell) -> Iterator[Refusal]:
    """The limits that Intelligence sets on a magic-user."""
    if named(sheet.spellbook, spell.name, "spells"):
        raise Refusal("already_known", who=sheet.name, name=spell.name)
    within(len(sheet.spellbook) + 1, limits.SHEET_LIST)
    if spell.tradition != "magic_user":
        return
    if spell.level > (highest := highest_spell_level(sheet)):
        yield Refusal("spell_too_high", who=sheet.name, level=highest)
    most = spells_per_level(sheet)
    if most is not None and sum(each.level == spell.level for each in sheet.spellbook) >= most:
        yield Refusal("book_is_full", who=sheet.name, level=spell.level, most=most)


def slot_objections(sheet: Character, spells: Iterable[Spell]) -> Iterator[Refusal]:
    for (tradition, level), count in Counter((s.tradition, s.level) for s in spells).items():
        if count > (room := slots_of(sheet, tradition, level)):
            yield Refusal("no_slots", who=sheet.name, level=level, count=room)


def _plain_rolls(use: Usage, spell: Spell, targets: list[Figure]) -> list[tuple[str, str, int]]:
    """Those that its plain fields ask for, which is what a script may have brought faces for."""
    targets = targets or ([] if spell.harmful else [use.user])
    rolls = [("save", each.name, 1) for each in targets if spell.save != "none"]
    if targets and (formula := spell.damage or spell.heals):
        why = "damage" if bool(spell.damage) != spell.cursed else "healing"
        count = parse(formula).dice * (use.origin.level if spell.per_level else 1)
        rolls.insert(0, (why, use.user.name, count))
    return rolls


def keep_spent(table: Table, figure: Figure, before: Character | Monster) -> None:
    """After a change to its sheet, a spell that was cast stays spent under its new name."""
    sheet = figure.sheet
    if not (isinstance(sheet, Character) and isinstance(before, Character)):
        return
    had, has = ({each.name for each in s.prepared} for s in (before, sheet))
    gone = [each for each in dict.fromkeys(before.prepared) if each.name not in has]
    fresh = [each for each in dict.fromkeys(sheet.prepared) if each.name not in had]
    renamed = {
        old.name: new.name
        for old in gone
        for new in fresh
        if (old.source and old.source == new.source) or replace(old, name=new.name) == new
    }
    spent = tuple(renamed.get(name, name) for name in figure.spent)
    if spent != figure.spent:
        table.record(SpentRenamed(figure.name, spent))


class Learn(FigureCommand, frozen=True, tag="learn"):
    """A magic-user meets a new spell, and tries to copy it into the book."""

    scope = Scope.ASIDE
    results = Results(("success",), (Aspect("success"),))
    button_icon = Icon("spell-book")
    form_order = 70
    spell: Spell

    @classmethod
    def form(cls, state: State, words: Wording, form: Form) -> None:
        who = form.figure("who", characters(state, "magic_user", "ranger"))
        if not who:
            form.note(words("form.learn.no_mage"))
            return
        sheet = state.find(who).character
        arcane = campaign_spells(state, "magic_user") if "magic_user" in slots(sheet) else ()
        new = {e.source: e for e in arcane if not named(sheet.spellbook, e.name, "spells")}
        if spell := form.choice("spell", {key: f"{e.level} · {e.name}" for key, e in new.items()}):
            most, level = spells_per_level(sheet), highest_spell_level(sheet)
            form.note(words("book.limits" if most else "book.unlimited", level=level, most=most))
            form.button(words("form.learn"), new[spell].text)

    def objections(self, state: State) -> Iterator[Refusal]:
        figure = state.find(self.who)
        sheet = figure.character
        if "magic_user" not in slots(sheet):
            yield Refusal("class_needed", who=figure.name, classes=["magic_user"])
        if self.spell.tradition != "magic_user":
            yield Refusal("not_arcane", name=self.spell.name)
        yield from spellbook_objections(sheet, self.spell)
        if figure.failed_to_learn.get(self.spell.name, 0) >= sheet.level:
            yield Refusal("tried_this_level", who=figure.name, name=self.spell.name)
        yield from status_objections(figure)

    def attempt(self, table: Table, state: State) -> CheckResult:
        figure = state.find(self.who)
        terms = (bonus_term(figure.sheet, "intelligence"),)
        return roll(table, Test("learning", figure.name, self.spell.name, terms))

    def run(self, table: Table, state: State) -> None:
        figure = state.find(self.who)
        if self.attempt(table, state).success:
            table.record(SpellLearnt(figure.name, self.spell))
        else:
            table.record(SpellEluded(figure.name, self.spell.name, figure.character.level))


class Prepare(FigureCommand, frozen=True, tag="prepare"):
    """The whole day's `spells`. One that has been cast keeps its slot until a rest."""

    scope = Scope.ASIDE
    referee_only = False
    spells: Names = ()

    def objections(self, state: State) -> Iterator[Refusal]:
        figure = state.find(self.who)
        sheet = figure.character
        chosen = [known_spell(state, figure, name) for name in self.spells]
        yield from slot_objections(sheet, chosen)
        for name in Counter(figure.spent) - Counter(spell.name for spell in chosen):
            yield Refusal("slot_spent", who=figure.name, name=name)
        if state.fight and figure.presence == "scene":
            yield Refusal("fight_under_way")

    def run(self, table: Table, state: State) -> None:
        figure = state.find(self.who)
        chosen = tuple(known_spell(state, figure, name) for name in self.spells)
        spent = Counter(figure.spent) & Counter(spell.name for spell in chosen)
        table.record(SpellsPrepared(figure.name, chosen, tuple(spent.elements())))


class SpellCommand(Aimed, frozen=True, kw_only=True):
    def take_effect(self, table: Table, state: State, use: Usage, spell: Spell) -> None:
        aim, actual = self.aim(state), use
        if spell.cursed:
            table.record(CurseStruck(spell.name))
            actual = use._replace(power=reversed_by_curse(use.power))
        if spell.harmful and not spell.powers and not (aim.targets or aim.squares):
            return table.record(LeftToReferee(use.user.name, spell.name))
        if not aim.squares and use.power.to_hit is None:
            table.expect(_plain_rolls(use, spell, aim.targets))
        with (
            table.unforeseen()
            if aim.squares or (not spell.harmful and not spell.heals)
            else nullcontext()
        ):
            return begin(table, state, actual, aim, use)


def voice_objections(figure: Figure) -> Iterator[Refusal]:
    """What stops a spell from being spoken."""
    if is_(figure, "silenced"):
        yield Refusal("in_state", who=figure.name, variant="silenced")
    if can(figure, "no_spells"):
        yield Refusal("in_state", who=figure.name, variant="no_spells")


class Cast(SpellCommand, frozen=True, kw_only=True, tag="cast"):
    spell: Name

    def _spell(self, state: State) -> Spell:
        caster = state.find(self.who)
        prepared = named(caster.sheet.prepared, self.spell, "spells")
        return prepared or known_spell(state, caster, self.spell)

    def ways(self, state: State) -> tuple[Origin, tuple[Power, ...]]:
        spell = self._spell(state)
        return origin_of(state.find(self.who), spell.name, spell.level), ways_of(state, spell)

    def objections(self, state: State) -> Iterator[Refusal]:
        caster, spell = state.each(self.figures())[0], self._spell(state)
        if not unspent(caster)[spell.name]:
            yield Refusal("not_prepared", who=caster.name, name=spell.name)
        yield from self.aim_objections(state)
        yield from voice_objections(caster)

    def run(self, table: Table, state: State) -> None:
        use, spell = self.usage(state), self._spell(state)
        self.act(table, state, use)
        names = tuple(each.name for each in state.each(self.target))
        table.record(SpellCast(use.user.name, spell.name, names))
        self.take_effect(table, state, use, spell)


class Use(SpellCommand, ItemCommand, frozen=True, kw_only=True, tag="use"):
    """A scroll or a potion is used up, and a wand loses a charge."""

    scope = Scope.FIGHT
    item: Name

    def ways(self, state: State) -> tuple[Origin, tuple[Power, ...]]:
        user = state.find(self.who)
        item = carried(user, self.item)
        if item.spell is None:
            raise Refusal("holds_no_spell", name=item.name)
        return origin_of(user, item.spell.name, item.spell.level, item), ways_of(state, item.spell)

    def objections(self, state: State) -> Iterator[Refusal]:
        user = state.each(self.figures())[0]
        item = carried(user, self.item)
        if item.spell is None:
            raise Refusal("holds_no_spell", name=item.name)
        if item.charges == 0 or not item.count:
            raise Refusal("no_charges", name=item.name)
        lists = dict.fromkeys((item.spell.tradition, *spell_levels(item.spell.source)))
        if item.source in ("scroll", "wand") and lists.keys().isdisjoint(slots(user.sheet)):
            yield Refusal("class_needed", who=user.name, classes=list(lists))
        yield from self.aim_objections(state)
        if item.source == "scroll":
            yield from voice_objections(user)
            if is_(user, "blind"):
                yield Refusal("in_state", who=user.name, variant="blind")

    def run(self, table: Table, state: State) -> None:
        use, targets = self.usage(state), state.each(self.target)
        user = use.user
        item = carried(user, self.item)
        assert item.spell is not None
        self.act(table, state, use)
        names = tuple(each.name for each in targets)
        table.record(SpellCast(user.name, item.spell.name, names, item.name))
        spell = replace(item.spell, cursed=item.cursed or item.spell.cursed)
        self.take_effect(table, state, use, spell)
        # The spell may have changed the item, or destroyed it.
        for left in (each for each in user.sheet.items if each.name == item.name):
            _spend(table, user, left)


def _spend(table: Table, user: Figure, item: Item) -> None:
    if item.charges is None:
        lose(table, user, item)
    else:
        table.record(ItemChanged(user.name, replace(item, charges=item.charges - 1), "charges"))
