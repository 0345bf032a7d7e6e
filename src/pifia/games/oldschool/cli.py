"""`pifia oldschool …`: one rule at a time, on sheets that belong to no campaign."""

import re
from collections.abc import Callable
from typing import Any

import click

from pifia.cli.console import Console
from pifia.cli.encodings import encoding_option
from pifia.cli.forecasts import add_simulate
from pifia.cli.rules import RuleOptions, rule_options
from pifia.cli.rulings import Changes, from_the_flag, ruling_option
from pifia.cli.tuning import add_tune
from pifia.cli.usage import CheckedType, F, command, group
from pifia.core import limits
from pifia.core.errors import BadInput, errors_at
from pifia.core.terms import Term
from pifia.games.oldschool.characters import blows, checks
from pifia.games.oldschool.characters.belongings import bundled_item, named
from pifia.games.oldschool.checks import skills
from pifia.games.oldschool.combat import attacks, turning
from pifia.games.oldschool.combat import morale as encounters
from pifia.games.oldschool.dungeon import doors
from pifia.games.oldschool.formats.encounter_files import load_sheet
from pifia.games.oldschool.magic import research as laboratory
from pifia.games.oldschool.model.reading import hit_dice, reader
from pifia.games.oldschool.model.rulings import Rulings
from pifia.games.oldschool.model.sheet import CLASSES, RACES, Count, Modifier, Small, SpellLevel
from pifia.games.oldschool.model.state import HEROES, Figure, State
from pifia.games.oldschool.model.typed_gear import gear_named
from pifia.games.oldschool.views import summaries
from pifia.tabletop.settings import amended

oldschool = group("oldschool", "oldschool", game="oldschool")

bonus_option = click.option(
    "--bonus", type=CheckedType(Modifier), default=0, help="oldschool.bonus"
)


def difficulty_option(default: int) -> Callable[[F], F]:
    return click.option(
        "--difficulty", type=CheckedType(Modifier), default=default, help="oldschool.difficulty"
    )


def rulings_from(written: Changes) -> Rulings:
    with from_the_flag():
        return amended(Rulings(), written, reader())


def one_of(word: str, codes: Any, field: str) -> Any:
    with errors_at(field=field):
        return reader().code(word, codes)


def alone(console: Console, written: Changes, name: str) -> tuple[State, Figure]:
    state = State(language=console.language, rulings=rulings_from(written))
    sheet = load_sheet(name, console.language)
    state.figures[sheet.name] = Figure(
        id=1, name=sheet.name, sheet=sheet, side=HEROES, hit_points=1
    )
    return state, state.figures[sheet.name]


@command("check", "oldschool.check", oldschool)
@click.option("--bonus", type=CheckedType(Modifier), required=True, help="oldschool.bonus")
@difficulty_option(checks.DIFFICULTY)
@rule_options
def check(rolling: RuleOptions, bonus: int, difficulty: int) -> None:
    rulings_from(rolling.rulings)
    who = rolling.console.words("someone")
    test = checks.Test("check", who, "score", (Term("bonus", bonus),), difficulty)
    rolling.resolve(lambda table: checks.roll(table, test), ["success"])


@command("skill", "oldschool.skill", oldschool)
@click.option("--value", type=CheckedType(Modifier), required=True, help="oldschool.value")
@difficulty_option(checks.DIFFICULTY)
@rule_options
def skill(rolling: RuleOptions, value: int, difficulty: int) -> None:
    rulings, who = rulings_from(rolling.rulings), rolling.console.words("someone")
    test = skills.skill_test(rulings, who, "any", (Term("skill", value),), difficulty)
    rolling.resolve(lambda table: checks.roll(table, test), ["success"])


@command("disguise", "oldschool.disguise", oldschool)
@bonus_option
@difficulty_option(skills.DISGUISE_DIFFICULTY)
@rule_options
def disguise(rolling: RuleOptions, bonus: int, difficulty: int) -> None:
    rulings_from(rolling.rulings)
    who, terms = rolling.console.words("class.assassin"), (Term("bonus", bonus),)
    rolling.resolve(lambda t: skills.see_through(t, who, "", terms, difficulty), ["noticed"])


@command("secret-door", "oldschool.secret_door", oldschool)
@click.option("--race", default="human", metavar="RACE", help="oldschool.race")
@click.option("--passive", is_flag=True, help="oldschool.passive")
@rule_options
def secret_door(rolling: RuleOptions, race: str, passive: bool) -> None:
    rulings_from(rolling.rulings)
    people = one_of(race, RACES, "--race")
    who = rolling.console.words.name("race", people)
    rolling.resolve(lambda table: doors.find_secret_door(table, who, people, passive), ["found"])


@command("reaction", "oldschool.reaction", oldschool)
@bonus_option
@click.option("--people", is_flag=True, help="oldschool.people")
@rule_options
def reaction(rolling: RuleOptions, bonus: int, people: bool) -> None:
    rulings_from(rolling.rulings)
    terms = (Term("charisma", bonus),)
    rolling.resolve(lambda table: encounters.react(table, terms, people), ["reaction"])


@command("morale", "oldschool.morale", oldschool)
@click.option("--difficulty", type=CheckedType(Modifier), required=True, help="oldschool.morale_at")
@bonus_option
@rule_options
def morale(rolling: RuleOptions, difficulty: int, bonus: int) -> None:
    rulings_from(rolling.rulings)
    who, terms = (rolling.console.words("someone"),), (Term("bonus", bonus),)
    rolling.resolve(
        lambda table: encounters.check_morale(table, who, terms, difficulty), ["stands"]
    )


def read_undead(text: str) -> list[turning.Undead]:
    """`1,2+2/4,12/special`: hit dice and, after a slash, the row."""
    words = [word for word in re.split(r"[,;\s]+", re.sub(r"\s*/\s*", "/", text)) if word]
    if not words:
        raise BadInput("empty_text")
    limits.check_count(len(words), limits.FIGURES)
    undead = []
    for number, word in enumerate(words, 1):
        dice, slash, row = word.partition("/")
        special = reader().meaning(row, ["special"]) is not None
        level = reader().read(row.removesuffix("+"), Small) if slash and not special else None
        undead.append(turning.Undead(str(number), hit_dice(dice)[0], level, special))
    return undead


@command("turn", "oldschool.turn", oldschool)
@click.option("--level", type=CheckedType(Count), required=True, help="oldschool.cleric_level")
@click.option("--undead", required=True, metavar="1,1,2/3,12/special", help="oldschool.undead")
@bonus_option
@rule_options
def turn(rolling: RuleOptions, level: int, undead: str, bonus: int) -> None:
    rulings, who = rulings_from(rolling.rulings), rolling.console.words("class.cleric")
    with errors_at(field="--undead"):
        horde = read_undead(undead)
    terms = (Term("bonus", bonus),)
    rolling.resolve(
        lambda table: turning.turn_undead(table, rulings, who, level, terms, horde),
        ["turned", "destroyed"],
    )


@command("research", "oldschool.research", oldschool)
@click.argument("task")
@click.option("--level", type=CheckedType(SpellLevel), required=True, help="oldschool.spell_level")
@click.option("--days", type=CheckedType(Count), required=True, help="oldschool.days")
@click.option("--class", "kind", default="magic_user", metavar="CLASS", help="oldschool.class")
@click.option("--no-curse", is_flag=True, help="oldschool.no_curse")
@rule_options
def research(
    rolling: RuleOptions, task: str, level: int, days: int, kind: str, no_curse: bool
) -> None:
    rulings, work = rulings_from(rolling.rulings), one_of(task, laboratory.METHODS, "TASK")
    for refusal in laboratory.task_objections(work, one_of(kind, CLASSES, "--class")):
        raise refusal
    rolling.resolve(
        lambda table: laboratory.research(table, rulings, work, level, days, not no_curse),
        ["success", "cursed", "cost"],
    )


@command("attack", "oldschool.attack", oldschool)
@click.argument("a")
@click.option("--weapon", metavar="NAME", help="oldschool.weapon")
@click.option("--ac", type=CheckedType(Modifier), required=True, help="oldschool.ac")
@click.option("--defensive", is_flag=True, help="oldschool.defensive")
@click.option("--thrown", is_flag=True, help="oldschool.thrown")
@click.option("--two-hands", is_flag=True, help="oldschool.two_hands")
@click.option("--backstab", is_flag=True, help="oldschool.backstab")
@click.option("--modifier", type=CheckedType(Modifier), default=0, help="oldschool.modifier")
@encoding_option
@rule_options
def attack(
    rolling: RuleOptions, a: str, weapon: str | None, ac: int, thrown: bool, **how: Any
) -> None:
    state, figure = alone(rolling.console, rolling.rulings, a)
    bundled = None
    if weapon and gear_named(weapon):
        held = named(attacks.weapons(state, figure), weapon, "gear")
        bundled = held or bundled_item(state, weapon)
    chosen = (
        bundled if bundled and bundled.is_weapon else attacks.weapon_named(state, figure, weapon)
    )
    wielded, options = attacks.in_hand(chosen, thrown), blows.AttackOptions(**how)
    for refusal in attacks.weapon_objections(figure, wielded, options):
        raise refusal
    blow = blows.aim(state.rulings, figure, wielded, options, None, ac)
    rolling.resolve(
        lambda table: blows.strike(table, state.rulings, blow), ["hit", "critical", "damage"]
    )


@command("sheet", "oldschool.sheet", oldschool)
@click.argument("a")
@encoding_option
@ruling_option
def sheet(console: Console, a: str, rulings: Changes) -> None:
    state, figure = alone(console, rulings, a)
    numbers = summaries.sheet_numbers(state, console.words, figure)
    console.show(numbers, summaries.sheet_lines(state, console.words, figure))


add_simulate(oldschool)
add_tune(oldschool)
