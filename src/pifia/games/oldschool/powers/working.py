"""A power from its use to its last outcome."""

from collections.abc import Collection

from msgspec.structs import replace

from pifia.board.fog import in_view
from pifia.core import limits
from pifia.core.table import Table
from pifia.core.text import unused_name
from pifia.games.oldschool.characters.effects import begin_effect, end_effect, release
from pifia.games.oldschool.characters.power_facts import (
    LeftToReferee,
    PowerActed,
    PowerUsed,
    Unaffected,
)
from pifia.games.oldschool.characters.wounds import (
    Fainted,
    HitPointsChanged,
    falls,
    heal,
    health,
    kill,
    roll_amount,
)
from pifia.games.oldschool.model.classes import level_of
from pifia.games.oldschool.model.powers import Harm, Outcome
from pifia.games.oldschool.model.sheet import Item
from pifia.games.oldschool.model.state import Figure, State
from pifia.games.oldschool.model.traits import (
    Bite,
    HeldPower,
    bite_of,
    can,
    held_powers,
    misfit,
    most,
    sources,
    taken,
    uses_left,
)
from pifia.games.oldschool.powers.aiming import Aim, reached, surrounds_user
from pifia.games.oldschool.powers.durations import lay_effects, timed
from pifia.games.oldschool.powers.outcomes import bring_about
from pifia.games.oldschool.powers.resisting import (
    Fate,
    after_save,
    defence_of,
    fate,
    gets_through,
    outcomes_for,
)
from pifia.games.oldschool.powers.usage import (
    Usage,
    comes_off,
    is_harmful,
    is_left_to_referee,
    is_under,
    origin_of,
    takes_several,
)
from pifia.games.oldschool.powers.zones import banish_darkness, inside, lay_zone, settle_zones
from pifia.tabletop.figures.hiding import Revealed
from pifia.tabletop.scenes.markers import MarkerFound

OutcomesByFigure = list[tuple[Figure, list[Outcome]]]


def begin(table: Table, state: State, use: Usage, aim: Aim, as_aimed: Usage | None = None) -> None:
    """A power that is delayed or kept waits on its user. A cursed one falls where it was aimed."""
    power = use.power
    if power.delay or power.kept:
        aimed = bool(aim.targets or aim.squares)
        waits = power.delay or not aimed
        if waits or power.kept == "each_turn":
            effect = replace(
                timed(table, state, use, None if power.delay else power.lasts),
                kept=power,
                ready=state.clock + (not waits),
            )
            if power.delay:
                ids = tuple(each.id for each in aim.targets)
                effect = replace(effect, rounds=power.delay, at=use.at, targets=ids)
            taken_names = [each.name for each in use.user.effects]
            effect = replace(effect, name=unused_name(use.name, taken_names))
            begin_effect(table, state, use.user, effect)
        if waits:
            return
    work(table, state, use, aim, as_aimed)


def work(table: Table, state: State, use: Usage, aim: Aim, as_aimed: Usage | None = None) -> None:
    power = use.power
    groups = reached(state, as_aimed or use, aim)
    if power.zone:
        named = aim.targets or (groups[0] if surrounds_user(use) else [])
        zone = lay_zone(table, state, use, named)
        within = inside(state, zone) if "cast" in power.zone.acts else []
        spared = use.user if surrounds_user(use) and is_harmful(power) else None
        caught = {e.name: e for e in (*aim.targets, *within) if e is not spared}
        groups = [list(caught.values())] if power.then else []
    elif power.shots and power.whom != "area" and groups[0]:
        targets, shots = groups[0], use.roll(table, power.shots, "count")
        groups = [[targets[each % len(targets)]] for each in range(shots)]
        for spare in targets[shots:]:
            table.record(Unaffected(spare.name, use.name, "too_many"))
    elif not any(groups):
        unaimed = not (aim.squares or surrounds_user(use))
        nobody = PowerActed(use.user.name, use.name, "nobody")
        table.record(LeftToReferee(use.user.name, use.name) if unaimed else nobody)
    for group in groups:
        fall_on(table, state, use, group)
    if own := [each for each in power.then if each.on_user]:
        _suffer(table, state, use, use.user, own, "struck", {})
    if state.scene.zones:
        settle_zones(table, state)


def fall_on(table: Table, state: State, use: Usage, targets: list[Figure]) -> None:
    """One roll of damage or healing serves all the targets, and each saves for itself."""
    plan = _counted(table, use, _admitted(table, state, use, targets))
    amounts: dict[Outcome, int] = {}
    for outcome in use.power.then if use.power.to_hit is None else ():
        if _is_amount(outcome) and any(outcome in outcomes for _, outcomes in plan):
            amounts[outcome] = _amount(table, use, outcome)
    undecided = False
    for target, outcomes in plan:
        if target.hidden and target is not use.user and is_harmful(use.power):
            table.record(Revealed(target.name))
        met = fate(table, state.rulings, defence_of(state, use, target, alone=len(targets) == 1))
        if met == "resisted":
            table.record(Unaffected(target.name, use.name, met))
        through = [each for each in outcomes if gets_through(use, each, met)]
        _suffer(table, state, use, target, through, met, amounts)
        if is_left_to_referee(use.power) and (met == "struck" or use.power.save == "half"):
            undecided = True
            if use.power.lasts and not use.power.kept:
                begin_effect(table, state, target, timed(table, state, use, use.power.lasts))
    if undecided:
        table.record(LeftToReferee(use.user.name, use.name))


def _is_amount(outcome: Outcome) -> bool:
    return outcome.what in ("damage", "heal") and outcome.timing == "now"


def _amount(table: Table, use: Usage, outcome: Outcome) -> int:
    dice, by = use.amount(outcome), use.user.name
    return roll_amount(table, dice, "damage" if outcome.what == "damage" else "healing", by)


def _admitted(table: Table, state: State, use: Usage, targets: list[Figure]) -> OutcomesByFigure:
    plan = []
    for target in targets:
        outcomes = outcomes_for(state, use, target)
        if not isinstance(outcomes, Unaffected):
            plan.append((target, outcomes))
            continue
        table.record(outcomes)
        if outcomes.why == "immune":
            harms = [h for e in use.power.then if e.what == "damage" for h in use.harms(e)]
            _spend_protections(table, state, target, harms)
            when_struck(table, state, target, use.user, harms, chain=use.chain)
    return plan


def _counted(table: Table, use: Usage, plan: OutcomesByFigure) -> OutcomesByFigure:
    """As many as its limits allow, in the order in which they were named or stand."""
    power, kept = use.power, plan
    if power.count and len(plan) > bool(power.alone):
        kept = kept[: max(0, use.roll(table, power.count, "count"))]
    elif power.when == "used" and not takes_several(power):
        kept = kept[:1]
    if power.hit_dice and kept:
        left, within = use.roll(table, power.hit_dice, "hit_dice"), []
        for entry in kept:
            if (cost := level_of(entry[0].sheet)) <= left:
                left -= cost
                within.append(entry)
        kept = within
    for outcome in power.then:
        meant = [entry for entry in kept if outcome in entry[1]] if outcome.count else []
        for entry in meant[max(0, use.roll(table, outcome.count, "count")) :] if meant else ():
            entry[1].remove(outcome)
            kept = [each for each in kept if each is not entry or entry[1]]
    for entry in plan:
        if not any(entry is each for each in kept):
            table.record(Unaffected(entry[0].name, use.name, "too_many"))
    return kept


def _suffer(
    table: Table,
    state: State,
    use: Usage,
    target: Figure,
    outcomes: list[Outcome],
    met: Fate,
    amounts: dict[Outcome, int],
) -> None:
    lasting = []
    for outcome in outcomes:
        if target.dead and outcome.what != "revive" and use.power.whom not in ("self", "place"):
            break
        if not comes_off(table, use.name, outcome.chance):
            continue
        if outcome.lasting:
            lasting.append(outcome)
        elif not _is_amount(outcome):
            bring_about(table, state, use, outcome, target)
        elif met == "saved" and outcome.saved:
            lesser = replace(outcome, amount=outcome.saved)
            _deal(table, state, use, outcome, target, _amount(table, use, lesser))
        else:
            amount = amounts[outcome] if outcome in amounts else _amount(table, use, outcome)
            _deal(table, state, use, outcome, target, after_save(use, outcome, met, amount))
    if lasting and not target.dead:
        lay_effects(table, state, use, target, lasting)
        find_traps(table, state, target)
        if use.magical and any(each.traits and each.traits.light for each in lasting):
            banish_darkness(table, state, [target.at] if target.at else [])


def _deal(
    table: Table, state: State, use: Usage, outcome: Outcome, target: Figure, amount: int
) -> None:
    if outcome.what == "damage":
        harms = use.harms(outcome)
        wound(table, state, target, amount, use.name, harms, bite_of(state.rulings, target, harms))
        when_struck(table, state, target, use.user, harms, amount, chain=use.chain)
    elif use.magical and can(target, "no_magic_healing"):
        table.record(Unaffected(target.name, use.name, "no_healing"))
    else:
        heal(table, target, amount)


def wound(
    table: Table,
    state: State,
    target: Figure,
    amount: int,
    name: str,
    harms: Collection[Harm],
    bite: Bite,
) -> None:
    """`name` is that of the weapon or the power."""
    if bite != "full":
        table.record(PowerActed(target.name, name, bite))
        _spend_protections(table, state, target, harms)
    if bite == "heals":
        heal(table, target, amount)
    elif bite != "none":
        hurt(table, state, target, taken(bite, amount), harms)


def _spend_protections(table: Table, state: State, target: Figure, harms: Collection[Harm]) -> None:
    for effect in target.effects:
        against = effect.traits.halved + effect.traits.immune
        if "spent" in effect.ends and any(each in against for each in harms):
            end_effect(table, state, target, effect)


def find_traps(table: Table, state: State, figure: Figure) -> None:
    """Those within the reach of its trait, wherever it now stands."""
    if state.board and figure.at and (feet := most(figure, "finds_traps")):
        near = in_view(state.board, figure.at, feet // state.defaults.feet_a_square)
        for marker in state.markers:
            if marker.kind == "trap" and marker.hidden and near & state.board.bit(marker.at):
                table.record(MarkerFound(marker))


def set_off(table: Table, state: State, use: Usage, aim: Aim) -> None:
    """A power that nobody chose to use. None goes off twice in one chain."""
    power, user, link = use.power, use.user, (use.user.id, use.name)
    if link in use.chain or uses_left(user, use.name, power) == 0:
        return
    if power.whom in ("target", "touch"):
        fresh = (e for e in aim.targets if not (e.dead or is_under(e, use.name, power)))
        aim = Aim([each for each in fresh if not misfit(state, each, power.only)])
        if not aim.targets:
            return
    with table.unforeseen():
        if comes_off(table, use.name, power.chance):
            counted, gaze = bool(power.per_day), power.when == "gaze"
            table.record(PowerUsed(user.name, use.name, (), counted, True, gaze))
            begin(table, state, use._replace(chain=(*use.chain, link)), aim)


def usage(user: Figure, held: HeldPower) -> Usage:
    return Usage(origin_of(user, held.name, item=held.item), user, held.power)


def when_struck(
    table: Table,
    state: State,
    victim: Figure,
    striker: Figure,
    harms: Collection[Harm],
    damage: int = 0,
    weapon: Item | None = None,
    chain: tuple[tuple[int, str], ...] = (),
) -> None:
    """A power that names no harm answers a blow in melee."""
    for held in held_powers(state, victim, "struck"):
        by, in_melee = held.power.by, weapon is not None and weapon.kind == "melee"
        answers = any(each in by for each in harms) if by else in_melee
        if answers and not (victim.dead and held.power.whom == "self"):
            use = usage(victim, held)._replace(damage=damage, weapon=weapon, chain=chain)
            set_off(table, state, use, Aim([] if held.power.whom == "area" else [striker]))


def hurt(
    table: Table, state: State, figure: Figure, amount: int, harms: Collection[Harm] = ()
) -> None:
    """A wound wakes a sleeper, and breaks a caster's concentration."""
    least = 1 if figure.effects and can(figure, "undying") else -limits.POOL
    was, now = figure.hit_points, max(least, figure.hit_points - amount)
    table.record(HitPointsChanged(figure.name, "hurt", amount, now))
    if amount:
        release(table, state, figure, "concentration")
        for effect in (each for each in figure.effects if "woken" in each.ends):
            end_effect(table, state, figure, effect)
    if now > 0 or figure.dead or (was > 0 and _escapes(table, state, figure)):
        return
    fatal = {harm for _, each in sources(figure, state.rulings) for harm in each.killed_by}
    dies = health(figure.sheet, now, state.rulings) == "dead"
    if dies and not (fatal and fatal.isdisjoint(harms)):
        kill(table, state, figure)
    elif was > 0:
        table.record(PowerActed(figure.name, "", "down") if dies else Fainted(figure.name))
        falls(table, state, figure)


def _escapes(table: Table, state: State, figure: Figure) -> bool:
    """Whether a power that goes off at 0 hit points keeps it from falling."""
    if not (powers := held_powers(state, figure, "down")):
        return False
    with table.unforeseen(early=True):
        for held in powers:
            set_off(table, state, usage(figure, held), Aim([]))
    if figure.hit_points <= 0 and can(figure, "undying"):
        table.record(HitPointsChanged(figure.name, "set", 1 - figure.hit_points, 1))
    return figure.hit_points > 0 or figure.status != "active"
