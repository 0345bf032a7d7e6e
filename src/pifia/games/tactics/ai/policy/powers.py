"""The best use of a spell, a potion or a trait: what it does to each figure that it touches."""

from operator import add

from pifia.games.tactics.ai.policy.attacks import FRIENDLY_FIRE, Choice, nerve, vantage
from pifia.games.tactics.ai.policy.effect_values import Part, PowerValue
from pifia.games.tactics.ai.policy.orders import Order
from pifia.games.tactics.ai.policy.pieces import Piece
from pifia.games.tactics.ai.policy.situation import Situation
from pifia.games.tactics.figures.spell_uses import mana_cost, uses_left
from pifia.games.tactics.magic import casting
from pifia.games.tactics.magic.items import Use
from pifia.games.tactics.model.sheet import Spell
from pifia.games.tactics.model.state import Figure, State

OUT_OF_THE_FRAY = 0.5
HEALING, RAISING, RESTORING = 0.6, 0.6, 0.4  # of a friend's might


def of_use(
    state: State, now: Situation, power_values: list[PowerValue], free: bool
) -> list[PowerValue]:
    """Those that it can reach and pay for, less the remedies that nobody on its side needs."""
    found, needed = [], None
    for each in power_values:
        if (each.is_item and not free) or (each.spell and not can_pay(now.figure, each.spell)):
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
        if is_badly_hurt(figure):
            needs.add("heal")
        if figure.uses_spent and _is_spent(figure):
            needs.add("restore_uses")
        if figure.effects:
            needs.add("remove_condition")
    return needs


def best_power(now: Situation, power_values: list[PowerValue], to_beat: float) -> Choice | None:
    figure, best = now.figure, None
    for power_value in power_values:
        targets = (
            (now.foes if power_value.hostile else now.survey.friends)
            if power_value.aimed
            else [now.me]
        )
        for target, worth in zip(targets, _worths(now, power_value, targets), strict=True):
            if (
                worth > to_beat
                and (spots := vantage(now, target, power_value.reach, True)) is not None
            ):
                to_beat, best = worth, (power_value, target, spots)
    if best is None:
        return None
    power_value, target, spots = best
    return Choice(
        to_beat, _order(figure, power_value, target.figure), target, spots, "get_in_range"
    )


def _order(user: Figure, power_value: PowerValue, target: Figure) -> Order:
    name, whom = power_value.power.name, target.name
    if power_value.spell:
        return Order(
            casting.Cast(user.name, name, whom), power_value.why, whom, name, power_value.chance
        )
    spells = target.sheet.spells if power_value.why == "restore" else ()
    wanted = tuple(each.name for each in spells if casting.is_an_attack(each))
    return Order(Use(user.name, name, whom, wanted), power_value.why, whom, name, 1.0)


def _worths(now: Situation, power_value: PowerValue, targets: list[Piece]) -> list[float]:
    worths = _of_part(now, power_value, power_value.parts[0], targets)
    for part in power_value.parts[1:]:
        worths = list(map(add, worths, _of_part(now, power_value, part, targets)))
    if power_value.harmful and power_value.spell and power_value.aimed:
        for n, each in enumerate(targets):
            if each.figure.sheet.fearsome:
                worths[n] *= nerve(now, each)
    return worths


def _of_part(
    now: Situation, power_value: PowerValue, part: Part, targets: list[Piece]
) -> list[float]:
    if part.whom == "self":
        return _gains(now, power_value, part, [now.me], False) * len(targets)
    if part.whom != "area":
        return _gains(now, power_value, part, targets, power_value.hostile and power_value.aimed)
    foes = now.foes if part.among != "allies" else []
    friends = now.survey.friends if part.among != "enemies" else []
    friends = [each for each in friends if each.figure.vitality > 0]
    gains = _gains(now, power_value, part, foes, True)
    gains += _gains(now, power_value, part, friends, False)
    caught, worths = list(zip(foes + friends, gains, strict=True)), []
    for centre in targets:
        area, worth = centre.spot.blast[part.radius], 0.0
        for each, gain in caught:
            if each.spot.covers & area or each is centre:
                worth += gain
        worths.append(worth)
    return worths


def _gains(
    now: Situation, power_value: PowerValue, part: Part, pieces: list[Piece], hostile: bool
) -> list[float]:
    """To the user's side, from each."""
    gains, promises = [], part.promises
    for piece in pieces:
        figure, profile = piece.figure, piece.profile
        promise, vitality = promises[profile], figure.vitality
        if vitality <= 0:
            gains.append(RAISING * power_value.chance * profile.might if promise.heals else 0.0)
            continue
        harm, boon = 0.0, promise.boon
        for works, each in promise.harms:
            harm += works * each[vitality, figure.fortune]
        if boon:
            if hostile and now.is_alone:
                boon = 0.0  # it would trade its every turn for its foe's
            elif not (figure.holds or profile.keeps_distance):
                boon *= OUT_OF_THE_FRAY
        if promise.heals and is_badly_hurt(figure):
            healed = min(promise.heals, figure.sheet.vitality - vitality)
            boon += HEALING * power_value.chance * healed / (vitality + healed + figure.fortune)
        if promise.restores and figure.uses_spent and _is_spent(figure):
            boon += RESTORING
        gains.append(profile.might * (harm - boon if hostile else boon - FRIENDLY_FIRE * harm))
    return gains


def is_badly_hurt(figure: Figure) -> bool:
    return 2 * figure.vitality <= figure.sheet.vitality


def can_pay(caster: Figure, spell: Spell) -> bool:
    return caster.mana >= mana_cost(spell) and uses_left(caster, spell) > 0


def _is_spent(caster: Figure) -> bool:
    used = False
    for spell in caster.sheet.spells:
        if casting.is_an_attack(spell):
            if can_pay(caster, spell):
                return False
            used = used or spell.name in caster.uses_spent
    return used
