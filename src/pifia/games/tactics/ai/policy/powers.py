"""The best use of a spell, a potion or a trait: what it does to each figure that it touches."""

from operator import add
from typing import Any

from pifia.games.tactics.ai.policy.attacks import Choice, nerve, vantage
from pifia.games.tactics.ai.policy.effect_values import (
    Part,
    PowerValue,
    Stance,
    is_badly_hurt,
    power_values_of,
)
from pifia.games.tactics.ai.policy.memory import BoundedCache
from pifia.games.tactics.ai.policy.orders import Order
from pifia.games.tactics.ai.policy.pieces import Piece
from pifia.games.tactics.ai.policy.profiles import Profile
from pifia.games.tactics.ai.policy.situation import Situation
from pifia.games.tactics.figures.spell_uses import mana_cost, uses_left
from pifia.games.tactics.magic import casting
from pifia.games.tactics.magic.items import Use
from pifia.games.tactics.model.state import Figure, State

Cases = list[tuple[Any, ...]]

_POWER_VALUES = BoundedCache(power_values_of, 200)
_AFFORDABLE: dict[tuple[Any, ...], tuple[list[PowerValue], bool]] = {}
_AFFORDABLE_KEPT = 5_000


def _affordable(figure: Figure, profile: Profile) -> tuple[list[PowerValue], bool]:
    """What it can pay for, and whether it has used up every spell that it could attack with."""
    key = profile, figure.mana, *figure.uses_spent.items()
    if (found := _AFFORDABLE.get(key)) is None:
        if len(_AFFORDABLE) >= _AFFORDABLE_KEPT:
            _AFFORDABLE.clear()
        powers = _POWER_VALUES[profile]
        paid = [
            each
            for each in powers
            if not each.spell
            or (figure.mana >= mana_cost(each.spell) and uses_left(figure, each.spell))
        ]
        used = any(e.is_an_attack and e.power.name in figure.uses_spent for e in powers)
        found = _AFFORDABLE[key] = paid, used and not any(each.is_an_attack for each in paid)
    return found


def of_use(state: State, now: Situation, free: bool) -> list[PowerValue]:
    """What it can reach and pay for, less the remedies that nobody on its side needs."""
    found, needed = [], None
    for each in _affordable(now.figure, now.profile)[0]:
        if each.is_item and not free:
            continue
        if each.remedies and not state.alliances:
            needed = _needs(now) if needed is None else needed
            if needed.isdisjoint(each.remedies):
                continue
        found.append(each)
    return found


def _needs(now: Situation) -> set[str]:
    needs = set()
    for friend in now.survey.friends:
        figure = friend.figure
        if is_badly_hurt(figure.sheet, figure.vitality):
            needs.add("heal")
        if figure.uses_spent and _affordable(figure, friend.profile)[1]:
            needs.add("restore_uses")
        if figure.effects:
            needs.add("remove_condition")
    return needs


def best_power(now: Situation, power_values: list[PowerValue], to_beat: float) -> Choice | None:
    best = None
    cases: dict[bool, Cases] = {}
    for power in power_values:
        hostile = power.hostile and power.aimed
        targets = now.foes if hostile else now.survey.friends if power.aimed else [now.me]
        if power.aimed and hostile not in cases:
            cases[hostile] = _cases(now, targets, hostile)
        theirs = cases[hostile] if power.aimed else _cases(now, targets, False)
        worths = _of_part(now, power.parts[0], targets, theirs)
        for part in power.parts[1:]:
            worths = list(map(add, worths, _of_part(now, part, targets, theirs)))
        if max(worths) <= to_beat:
            continue
        daunting = power.harmful and power.spell and power.aimed
        for n, target in enumerate(targets):
            if (worth := worths[n]) > to_beat and daunting and target.figure.sheet.fearsome:
                worth *= nerve(now, target)
            if worth > to_beat and (spots := vantage(now, target, power.reach, True)) is not None:
                to_beat, best = worth, (power, target, spots)
    if best is None:
        return None
    power, target, spots = best
    return Choice(to_beat, _order(now.figure, power, target.figure), target, spots, "get_in_range")


def _order(user: Figure, power: PowerValue, target: Figure) -> Order:
    name, whom = power.power.name, target.name
    if power.spell:
        return Order(casting.Cast(user.name, name, whom), power.why, whom, name, power.chance)
    spells = target.sheet.spells if power.why == "restore" else ()
    wanted = tuple(each.name for each in spells if casting.is_an_attack(each))
    return Order(Use(user.name, name, whom, wanted), power.why, whom, name, 1.0)


def _cases(now: Situation, pieces: list[Piece], hostile: bool) -> Cases:
    """All that a power's worth depends on, for each."""
    stance: Stance = "friend" if not hostile else "alone" if now.is_alone() else "foe"
    cases = []
    for piece in pieces:
        figure, profile = piece.figure, piece.profile
        spent = _affordable(figure, profile)[1] if figure.uses_spent else False
        cases.append((profile, figure.vitality, figure.fortune, figure.holds != (), spent, stance))
    return cases


def _of_part(now: Situation, part: Part, targets: list[Piece], cases: Cases) -> list[float]:
    gain = part.gains.__getitem__
    if part.whom == "self":
        return [gain(*_cases(now, [now.me], False))] * len(targets)
    if part.whom != "area":
        return list(map(gain, cases))
    foes = now.foes if part.among != "allies" else []
    friends = now.survey.friends if part.among != "enemies" else []
    friends = [each for each in friends if each.figure.vitality > 0]
    gains = map(gain, _cases(now, foes, True) + _cases(now, friends, False))
    caught, worths = list(zip(foes + friends, gains, strict=True)), []
    for centre in targets:
        area, worth = centre.spot.blast[part.radius], 0.0
        for each, gained in caught:
            if each.spot.covers & area or each is centre:
                worth += gained
        worths.append(worth)
    return worths
