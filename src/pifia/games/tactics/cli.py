"""`pifia tactics …`: a rule, a duel or a whole fight, on sheets that belong to no campaign."""

import click

from pifia.cli.console import Console
from pifia.cli.encodings import encoding_option
from pifia.cli.forecasts import add_simulate, show_forecast
from pifia.cli.rules import RuleOptions, rule_options
from pifia.cli.rulings import Changes, from_the_flag, ruling_option
from pifia.cli.tuning import add_tune
from pifia.cli.usage import CheckedType, command, group
from pifia.core.random import SeededTable
from pifia.core.table import Table
from pifia.core.terms import Term
from pifia.games.tactics import content
from pifia.games.tactics.combat import melee, shooting, weapons
from pifia.games.tactics.combat.melee import Attack
from pifia.games.tactics.combat.shooting import Shoot
from pifia.games.tactics.combat.targets import Attacked
from pifia.games.tactics.figures import checks
from pifia.games.tactics.figures.check_commands import MakeCheck
from pifia.games.tactics.figures.spell_uses import cost_objections
from pifia.games.tactics.figures.turns import action_objections
from pifia.games.tactics.formats.encounter_files import load_sheet
from pifia.games.tactics.magic import casting as magic
from pifia.games.tactics.magic.casting import Cast
from pifia.games.tactics.model.sheet import ATTRIBUTES, Score, Sheet, Spell
from pifia.games.tactics.model.state import ENEMIES, HEROES, Figure, State
from pifia.games.tactics.referee.corrections import ChangeSettings
from pifia.games.tactics.referee.reading import reader
from pifia.games.tactics.referee.roster import AddFigure

tactics = group("tactics", "tactics", game="tactics")


def line_up(rolling: RuleOptions, *sheets: tuple[str | Sheet, str]) -> tuple[State, list[Figure]]:
    """A state with no board, holding each sheet on its side."""
    state = State(language=rolling.console.language)
    table = SeededTable(0, state)
    with from_the_flag():
        ChangeSettings(dict(rolling.rulings)).play(table, state)
    for sheet, side in sheets:
        loaded = load_sheet(sheet, state.language) if isinstance(sheet, str) else sheet
        AddFigure(loaded, side).play(table, state)
    return state, list(state.figures.values())


@command("check", "tactics.check", tactics)
@click.option("--value", type=CheckedType(Score), required=True, help="tactics.value")
@click.option("--target", type=CheckedType(Score), default=checks.TARGET, help="tactics.target")
@rule_options
def check(rolling: RuleOptions, value: int, target: int) -> None:
    name = rolling.console.words("someone")
    blank = dict.fromkeys(ATTRIBUTES, 0) | {"name": name, "vitality": 1}
    _, [someone] = line_up(rolling, (reader().read(blank, Sheet), HEROES))
    roller = checks.Roller(value, someone, (Term("attribute", value),))
    rolling.resolve(
        lambda table: checks.check(table, roller, "check", target), MakeCheck.results.keys
    )


@command("melee", "tactics.melee", tactics)
@click.argument("a")
@click.argument("b")
@click.option("--flank", is_flag=True, help="tactics.flank")
@click.option("--weapon", metavar="NAME", help="tactics.weapon")
@click.option("--modifier", type=CheckedType(Score), default=0, help="tactics.modifier")
@encoding_option
@rule_options
def strike(
    rolling: RuleOptions, a: str, b: str, flank: bool, weapon: str | None, modifier: int
) -> None:
    state, [attacker, defender] = line_up(rolling, (a, HEROES), (b, ENEMIES))
    if refusal := melee.Attack(attacker.name, defender.name, weapon).refusal(state):
        raise refusal
    wielded = melee.melee_weapon(state, attacker, weapon)

    def rule(table: Table) -> melee.Melee:
        table.record(Attacked(attacker.name, defender.name, wielded.name, "melee"))
        return melee.melee(table, state, attacker, defender, wielded, flank, modifier)

    rolling.resolve(rule, Attack.results.keys, state)


@command("shoot", "tactics.shoot", tactics)
@click.argument("a")
@click.argument("b")
@click.option("--modifier", type=CheckedType(Score), default=0, help="tactics.modifier")
@click.option("--ally", "allies", metavar="C", multiple=True, help="tactics.ally")
@click.option("--flank", is_flag=True, help="tactics.flank")
@click.option("--weapon", metavar="NAME", help="tactics.weapon")
@encoding_option
@rule_options
def shoot(
    rolling: RuleOptions,
    a: str,
    b: str,
    modifier: int,
    allies: tuple[str, ...],
    flank: bool,
    weapon: str | None,
) -> None:
    friends = [(each, HEROES) for each in allies]
    state, [shooter, target, *beside] = line_up(rolling, (a, HEROES), (b, ENEMIES), *friends)
    if refusal := shooting.Shoot(shooter.name, target.name, weapon).refusal(state):
        raise refusal
    missile, _ = shooting.missile(state, shooter, weapon)
    aim = shooting.Aim(flank=flank, modifier=modifier, allies=beside)

    def rule(table: Table) -> shooting.Shot:
        table.record(Attacked(shooter.name, target.name, missile.name, "shot"))
        return shooting.shoot(table, state, shooter, target, missile, aim)

    rolling.resolve(rule, Shoot.results.keys, state)


@command("cast", "tactics.cast", tactics)
@click.argument("a")
@click.argument("spell")
@click.option("--at", metavar="B", help="tactics.at")
@click.option("--flank", is_flag=True, help="tactics.flank")
@click.option("--modifier", type=CheckedType(Score), default=0, help="tactics.modifier")
@encoding_option
@rule_options
def cast(
    rolling: RuleOptions, a: str, spell: str, at: str | None, flank: bool, modifier: int
) -> None:
    state, [caster, *others] = line_up(rolling, (a, HEROES), *([(at, ENEMIES)] if at else []))
    target = others[0] if others else None
    if weapons.named(caster.sheet.spells, spell) or not content.has("spells", spell):
        known = magic.find_spell(caster, spell)
    else:
        known = reader(state.language).read(spell, Spell)
    for refusal in (*action_objections(state, caster), *cost_objections(caster, known)):
        raise refusal

    def rule(table: Table) -> magic.Casting:
        table.record(magic.SpellCast(caster.name, known.name, (target or caster).name))
        casting = magic.cast(table, state, caster, known, target, flank, modifier)
        if target is None and magic.is_an_attack(known):
            return casting
        more = magic.take_effect(table, state, caster, known, target or caster, casting)
        return casting._replace(damage=casting.damage + more)

    rolling.resolve(rule, Cast.results.keys, state)


@command("duel", "tactics.duel", tactics)
@click.argument("a")
@click.argument("b")
@encoding_option
@ruling_option
def duel(console: Console, a: str, b: str, rulings: Changes) -> None:
    from pifia.games.tactics.ai import duel as duels
    from pifia.games.tactics.views.duel import duel_figures, duel_forecast

    asked = RuleOptions(console, None, None, False, rulings)
    state, [first, second] = line_up(asked, (a, HEROES), (b, ENEMIES))
    solved = duels.duel(state, first, second)
    if console.json:
        console.show(duel_figures(solved), [])
    else:
        show_forecast(console, duel_forecast(console.words, solved, first.name, second.name))


add_simulate(tactics)
add_tune(tactics)
