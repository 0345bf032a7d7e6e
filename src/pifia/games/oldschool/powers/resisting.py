"""Whether a power takes hold of a figure: what it is, what it is immune to, and its save."""

from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple

from pifia.core.table import Table
from pifia.core.terms import Term
from pifia.dice import Expression
from pifia.games.oldschool.characters.blows import Blow, armour_class, strike, unknown_armour
from pifia.games.oldschool.characters.checks import Test, roll, saving_throw
from pifia.games.oldschool.characters.power_facts import Unaffected
from pifia.games.oldschool.characters.wounds import throw_of
from pifia.games.oldschool.model.classes import attack_bonus, level_of
from pifia.games.oldschool.model.powers import Harm, Outcome
from pifia.games.oldschool.model.rulings import Rulings
from pifia.games.oldschool.model.scores import counted
from pifia.games.oldschool.model.sheet import Danger
from pifia.games.oldschool.model.state import Figure, State
from pifia.games.oldschool.model.traits import Bite, bite_of, immunity, misfit, most, taken, widened
from pifia.games.oldschool.powers.usage import Usage, comes_off, is_harmful

Fate = Literal["resisted", "missed", "saved", "struck"]

_DANGERS: dict[Harm | None, Danger] = {
    "poison": "poison",
    "paralysis": "paralysis",
    "ghoul_touch": "paralysis",
    "fire": "fire",
}


class Defence(NamedTuple):
    """The rolls that stand between a power and one figure."""

    name: str
    magic_resistance: int
    blow: Blow | None
    save: Test | None


class PowerResult(NamedTuple):
    affected: bool
    damage: int


def outcomes_for(state: State, use: Usage, target: Figure) -> list[Outcome] | Unaffected:
    """Those that could reach it, or why none can. No die is needed to tell."""
    power = use.power

    spared = partial(Unaffected, target.name, use.name)
    revives = any(each.what == "revive" for each in power.then)
    if power.whom not in ("self", "place") and target.dead != revives:
        return spared("dead" if target.dead else "alive")
    if why := misfit(state, target, power.only):
        return spared(why)
    meant: list[Outcome] = []
    for outcome in (theirs := [each for each in power.then if not each.on_user]):
        unfit = misfit(state, target, outcome.only)
        why = unfit or why
        if not (unfit or (outcome.otherwise and meant)):
            meant.append(outcome)
    if theirs and not meant:
        return spared(why or "kind")
    if not is_harmful(power):
        return meant
    stopped = [_immunity(state.rulings, use, target, each) for each in meant]
    if meant and all(stopped):
        return spared("immune", stopped[0])
    if power.type and not meant and (harm := immunity(state.rulings, target, widened(power.type))):
        return spared("immune", harm)
    return [each for each, harm in zip(meant, stopped, strict=True) if not harm]


def _immunity(rulings: Rulings, use: Usage, target: Figure, outcome: Outcome) -> Harm | None:
    harms = use.harms(outcome)
    if outcome.what == "damage" and bite_of(rulings, target, harms) == "heals":
        return None
    if 0 < use.origin.spell_level < most(target, "spells_from", rulings):
        return "spells"
    return immunity(rulings, target, (*harms, "spells") if use.magical else harms)


def defence_of(state: State, use: Usage, target: Figure, *, alone: bool) -> Defence:
    power, user, blow, save = use.power, use.user, None, None
    resists = use.magical and is_harmful(power) and target is not user
    if power.to_hit is not None:
        to_hit = counted(
            Term("attack_bonus", attack_bonus(user.sheet)), Term("magic", power.to_hit)
        )
        blow = Blow(user.name, target.name, use.name, to_hit, armour_class(target, foe=user), "0")
        blow = blow._replace(unknown_armour=unknown_armour(target, foe=user))
    if power.save != "none" and level_of(target.sheet) >= power.save_from:
        plain: Danger = "magic" if use.magical else _DANGERS.get(power.type, "other")
        against = power.against or ("spells" if use.origin.spell_level else plain)
        save = saving_throw(target, against, power.modifier + power.alone * alone, user)
    return Defence(use.name, most(target, "magic_resistance", state.rulings) * resists, blow, save)


def fate(table: Table, rulings: Rulings, defence: Defence) -> Fate:
    """Magic resistance comes last, so that the faces of a list keep their order."""
    if defence.blow and not strike(table, rulings, defence.blow).hit:
        return "missed"
    saved = defence.save and roll(table, defence.save).success
    with table.unforeseen(early=True):
        if comes_off(table, defence.name, defence.magic_resistance, resistance=True):
            return "resisted"
    return "saved" if saved else "struck"


def gets_through(use: Usage, outcome: Outcome, met: Fate) -> bool:
    """A save that halves damage leaves the other outcomes as they are."""
    if met != "saved":
        return met == "struck"
    return use.power.save == "half" or outcome.no_save or bool(outcome.saved)


def after_save(use: Usage, outcome: Outcome, met: Fate, amount: int) -> int:
    halved = met == "saved" and use.power.save == "half" and not outcome.no_save
    return amount // 2 if halved else amount


def forecast(
    state: State, use: Usage, target: Figure, *, alone: bool = True, shots: int = 1
) -> Callable[[Table], PowerResult]:
    """The same rolls as in play, for one figure, with nothing recorded or changed."""
    outcomes = outcomes_for(state, use, target)
    if isinstance(outcomes, Unaffected):
        return lambda _: PowerResult(False, 0)
    rulings, defence = state.rulings, defence_of(state, use, target, alone=alone)
    bites = [bite_of(rulings, target, use.harms(each)) for each in outcomes]

    def once(table: Table) -> PowerResult:
        met = table.resolve(fate, rulings, defence)
        damage = 0
        for outcome, bite in zip(outcomes, bites, strict=True):
            if outcome.what == "damage" and outcome.timing == "now":
                damage += _damage(table, use, outcome, met, bite)
        return PowerResult(met == "struck", damage)

    def attempt(table: Table) -> PowerResult:
        if not table.resolve(comes_off, use.name, use.power.chance):
            return PowerResult(False, 0)
        results = [once(table) for _ in range(shots)]
        return PowerResult(any(e.affected for e in results), sum(e.damage for e in results))

    return attempt


def _damage(table: Table, use: Usage, outcome: Outcome, met: Fate, bite: Bite) -> int:
    if not (gets_through(use, outcome, met) and table.resolve(comes_off, "", outcome.chance)):
        return 0
    if met == "saved" and outcome.saved:
        return taken(bite, table.resolve(_total, use.dice(outcome.saved)))
    return taken(bite, after_save(use, outcome, met, table.resolve(_total, use.amount(outcome))))


def _total(table: Table, dice: Expression) -> int:
    return max(0, throw_of(table, dice, "damage").total)
