"""What each outcome that happens at once does to its target."""

from collections.abc import Callable

from msgspec.structs import replace

from pifia.board.fog import in_view
from pifia.board.squares import Terrain
from pifia.core import limits
from pifia.core.table import Table
from pifia.games.oldschool.characters.belongings import ItemChanged, lose
from pifia.games.oldschool.characters.blows import worn
from pifia.games.oldschool.characters.effects import begin_effect, end_effect, end_zone, release
from pifia.games.oldschool.characters.power_facts import (
    Described,
    LeftToReferee,
    MagicSensed,
    PowerActed,
    Reason,
    Unaffected,
)
from pifia.games.oldschool.characters.reach import feet_between
from pifia.games.oldschool.characters.turns import StatusChanged
from pifia.games.oldschool.characters.wounds import HitPointsChanged, kill
from pifia.games.oldschool.dungeon.doors import Placed, arrivals, can_see, on_the_board
from pifia.games.oldschool.model.lasting import Effect, Zone
from pifia.games.oldschool.model.powers import NO_TRAITS, Outcome, Summons, What
from pifia.games.oldschool.model.reading import campaign_reader
from pifia.games.oldschool.model.sheet import Item, Monster
from pifia.games.oldschool.model.state import ENEMIES, HEROES, TURNS_A_DAY, Figure, Spoils, State
from pifia.games.oldschool.party.roster import join, join_together
from pifia.games.oldschool.party.spoils import add_to_spoils
from pifia.games.oldschool.powers.aiming import range_of
from pifia.games.oldschool.powers.draining import drain, restore
from pifia.games.oldschool.powers.durations import timed
from pifia.games.oldschool.powers.usage import Usage, comes_off
from pifia.tabletop.scenes.locks import shown_by
from pifia.tabletop.state import DoorMoved, DoorSwung

# Armour this good is only corroded the first time that it would be ruined.
STOUT_ARMOUR = 6

# It gives the reason if nothing came of it.
Rule = Callable[[Table, State, Usage, Outcome, Figure], Reason | None]
RULES: dict[What, Rule] = {}


def _rule(*whats: What) -> Callable[[Rule], Rule]:
    def register(rule: Rule) -> Rule:
        RULES.update(dict.fromkeys(whats, rule))
        return rule

    return register


def bring_about(table: Table, state: State, use: Usage, outcome: Outcome, target: Figure) -> None:
    if why := RULES[outcome.what](table, state, use, outcome, target):
        table.record(Unaffected(target.name, use.name, why))


@_rule("kill")
def _kill(table: Table, state: State, use: Usage, outcome: Outcome, target: Figure) -> None:
    kill(table, state, target)


@_rule("drain")
def _drain(table: Table, state: State, use: Usage, outcome: Outcome, target: Figure) -> None:
    drain(table, state, target, max(1, use.roll(table, outcome.amount, "amount")))


@_rule("restore")
def _restore(
    table: Table, state: State, use: Usage, outcome: Outcome, target: Figure
) -> Reason | None:
    if not target.drained.levels:
        return "nothing"
    restore(table, target)
    return None


@_rule("revive")
def _revive(
    table: Table, state: State, use: Usage, outcome: Outcome, target: Figure
) -> Reason | None:
    days = use.roll(table, outcome.amount, "days")
    if target.died and state.clock - target.died > days * TURNS_A_DAY:
        return "too_late"
    for effect in target.effects:
        end_effect(table, state, target, effect)
    table.record(PowerActed(target.name, use.name, "revived"))
    table.record(StatusChanged(target.name, "active"))
    table.record(HitPointsChanged(target.name, "set", 1 - target.hit_points, 1))
    if target.at and any(e.at == target.at and e is not target for e in on_the_board(state)):
        free = arrivals(state, target.side, target.at, moving=[target.name])[0]
        table.record(Placed(target.name, free, quietly=True))
    return None


@_rule("end")
def _end(table: Table, state: State, use: Usage, outcome: Outcome, target: Figure) -> Reason | None:
    """Every effect that brings the state; but of curses only one, and an item's last of all."""
    effects = [each for each in target.effects if outcome.state in each.traits.states]
    curse = outcome.state == "cursed"
    for effect in effects[:1] if curse else effects:
        end_effect(table, state, target, effect)
    cursed = (i for i in target.sheet.items if i.cursed or (i.spell and i.spell.cursed))
    if curse and not effects and (item := next(cursed, None)):
        spell = item.spell and replace(item.spell, cursed=False)
        table.record(ItemChanged(target.name, replace(item, cursed=False, spell=spell), "uncursed"))
        return None
    return None if effects else "nothing"


@_rule("dispel")
def _dispel(
    table: Table, state: State, use: Usage, outcome: Outcome, target: Figure
) -> Reason | None:
    """The latest spell there, and another side's before one of its own."""
    spells: list[Effect | Zone] = [e for e in target.effects if not e.zoned]
    names = [each.name for each in target.effects if each.zoned]
    spells += [each for each in state.scene.zones if each.name in names]
    if use.power.whom == "place":
        spells = [each for each in state.scene.zones if not use.at or use.at in each.squares]
    cast = [(each, each.origin) for each in spells if each.origin and each.origin.spell_level]
    cast = [e for e in cast if isinstance(e[0], Zone) or "cursed" not in e[0].traits.states]
    if not cast:
        return "nothing"
    spell, origin = max(reversed(cast), key=lambda each: each[1].side != use.origin.side)
    if not comes_off(table, use.name, 100 * use.origin.level // origin.level):
        table.record(PowerActed(use.user.name, spell.name, "undispelled"))
    elif isinstance(spell, Zone):
        end_zone(table, state, spell)
    else:
        end_effect(table, state, target, spell)
    return None


def summoned_sheet(state: State, band: Summons) -> Monster:
    sheet = campaign_reader(state).read(band.monster, Monster, "monsters")
    if band.hit_dice:
        return replace(sheet, hit_dice=band.hit_dice, save=None, challenge_level=None)
    return sheet


@_rule("summon")
def _summon(
    table: Table, state: State, use: Usage, outcome: Outcome, target: Figure
) -> Reason | None:
    """They stay for good if the power has no duration. One that `rebels` stays, as a foe."""
    with table.unforeseen():
        band = table.pick(outcome.monsters, "power.summon", use.user.name)
        count = use.roll(table, band.count, "count")
        if count > limits.FIGURES - len(state.figures):
            return "no_room"
        if count <= 0:
            return "nothing"
        side, near, sheet = use.origin.side, use.at or use.user.at, summoned_sheet(state, band)
        come = join_together(
            table, state, replace(sheet, experience=0), side, count, near, "", False
        )
    if lasts := outcome.lasts or use.power.lasts:
        effect = replace(timed(table, state, use, lasts), summoned=not outcome.rebels)
        if outcome.rebels:
            effect = replace(effect, side=side, home=ENEMIES if side == HEROES else use.name)
        for figure in come:
            begin_effect(table, state, figure, effect)
    return None


@_rule("split")
def _split(
    table: Table, state: State, use: Usage, outcome: Outcome, target: Figure
) -> Reason | None:
    half = target.hit_points // 2
    if half < 1 or len(state.figures) >= limits.FIGURES:
        return "nothing"
    table.record(PowerActed(target.name, use.name, "split"))
    table.record(HitPointsChanged(target.name, "set", -half, target.hit_points - half))
    twin = replace(target.sheet, hit_points=half, items=(), gems=(), coins=Spoils().coins)
    join(table, state, twin, target.side, target.at)
    return None


@_rule("teleport")
def _teleport(table: Table, state: State, use: Usage, outcome: Outcome, target: Figure) -> None:
    table.record(PowerActed(target.name, use.name, "teleported"))
    if state.board and use.at:
        free = arrivals(state, target.side, use.at, moving=[target.name])[0]
        table.record(Placed(target.name, free, quietly=True))
    else:
        table.record(LeftToReferee(use.user.name, use.name))


@_rule("flee")
def _flee(table: Table, state: State, use: Usage, outcome: Outcome, target: Figure) -> None:
    table.record(StatusChanged(target.name, "fled"))
    release(table, state, target, "concentration", "user_falls")


def _wielded(figure: Figure) -> Item | None:
    return next((i for i in figure.sheet.items if i.is_weapon and i.count and not i.stowed), None)


@_rule("drop")
def _drop(
    table: Table, state: State, use: Usage, outcome: Outcome, target: Figure
) -> Reason | None:
    """It lies with the spoils, for whoever picks it up."""
    if item := _wielded(target):
        table.record(PowerActed(target.name, item.name, "dropped"))
        lose(table, target, item)
        add_to_spoils(table, state, [Spoils(items=(replace(item, count=1),))], 0)
    return None


@_rule("ruin_weapon", "ruin_armour")
def _ruin(
    table: Table, state: State, use: Usage, outcome: Outcome, target: Figure
) -> Reason | None:
    """With `metal`, whatever is not of metal is spared."""
    item = worn(target.sheet, "armour")
    if outcome.what == "ruin_weapon":
        name = use.weapon.name if use.weapon and use.power.when == "struck" else None
        item = next((i for i in target.sheet.items if i.name == name), None)
        item = item if name else _wielded(target)
    if item is None or (outcome.metal and item.organic):
        return "nothing"
    if item.kind == "armour" and item.armour >= STOUT_ARMOUR and not item.corroded:
        table.record(ItemChanged(target.name, replace(item, corroded=True), "corroded"))
    else:
        table.record(PowerActed(target.name, item.name, "ruined"))
        lose(table, target, item)
    return None


@_rule("unlock")
def _unlock(table: Table, state: State, use: Usage, outcome: Outcome, target: Figure) -> None:
    """Every door in sight and in range, but for the secret ones."""
    board, here = state.board, use.user.at
    seen = (
        in_view(board, here, range_of(state, use) // state.defaults.feet_a_square)
        if board and here
        else 0
    )
    for zone in state.scene.zones:
        if zone.ground.locks and not (
            board and zone.door and not shown_by(board, zone.door) & seen
        ):
            end_zone(table, state, zone)
    if board is None or here is None:
        return table.record(LeftToReferee(use.user.name, use.name))
    for square in board.squares_in(seen & board.terrains[Terrain.CLOSED_DOOR]):
        table.record(DoorMoved(square, True))
    for door in board.segments:
        if door.kind == "+" and shown_by(board, door.ends) & seen:
            table.record(DoorSwung(door.turned("/")))
    return None


def is_enchanted(item: Item) -> bool:
    return bool(item.magic or item.spell or item.powers or item.cursed or item.traits != NO_TRAITS)


@_rule("reveal_magic")
def _reveal(table: Table, state: State, use: Usage, outcome: Outcome, target: Figure) -> None:
    """Of other sides it shows who bears magic, and not the names of their things."""
    things = [item.disguised().name for item in state.spoils.items if is_enchanted(item)]
    for figure in state.figures.values():
        far = 0 < range_of(state, use) < (feet_between(state, target, figure) or 0)
        if figure.presence != "scene" or figure.hidden or far or not can_see(state, target, figure):
            continue
        items = [item.disguised().name for item in figure.sheet.items if is_enchanted(item)]
        spells = (e for e in figure.effects if e.origin and e.origin.spell_level)
        if items and figure.side == target.side:
            things += [f"{name} ({figure.name})" for name in items]
        elif items or any(each.name != use.name for each in spells):
            things.append(figure.name)
    table.record(MagicSensed(target.name, tuple(things)))


@_rule("text")
def _text(table: Table, state: State, use: Usage, outcome: Outcome, target: Figure) -> None:
    table.record(Described(target.name, use.name, outcome.text))
