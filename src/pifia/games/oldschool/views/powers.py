"""A figure's powers as the page lists them, where one would fall, and the zones on the map."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from pifia.board.geometry import Square
from pifia.core.errors import BadInput
from pifia.core.exact import chance_that, chances
from pifia.games.oldschool.characters.power_facts import Unaffected
from pifia.games.oldschool.game import OLDSCHOOL
from pifia.games.oldschool.magic.casting import Cast, Use, unspent
from pifia.games.oldschool.model.lasting import Effect, Zone
from pifia.games.oldschool.model.powers import NO_TRAITS, Condition, Harm
from pifia.games.oldschool.model.sheet import Item, Monster
from pifia.games.oldschool.model.state import TURNS_A_DAY, Figure, State
from pifia.games.oldschool.model.traits import OWN_TRAITS, sources, uses_left
from pifia.games.oldschool.powers.aimed import Aimed
from pifia.games.oldschool.powers.aiming import squares_under, surrounds_user
from pifia.games.oldschool.powers.commands import UsePower, labelled, usable
from pifia.games.oldschool.powers.resisting import defence_of, fate, outcomes_for
from pifia.games.oldschool.powers.updating import outdated
from pifia.games.oldschool.powers.usage import Usage, is_harmful, is_left_to_referee, takes_a_square
from pifia.games.oldschool.powers.wording import power_text, simplest, traits_text
from pifia.i18n.narration import as_text, reason, tell
from pifia.i18n.words import Words
from pifia.storage.requests import read_request
from pifia.tabletop.scenes.acting import where_it_acts
from pifia.views.aiming import Aimable, AimView, Caught
from pifia.views.buttons import as_sent


class PowerWay(Struct, frozen=True):
    """What the page must ask for: as many as `squares` squares, or `targets`, or nothing."""

    name: str
    text: str
    squares: int
    area: bool
    targets: bool
    on_the_dead: bool


class Castable(Struct, frozen=True):
    """A spell, an item or a power that is used by choice. `command` lacks only its aim."""

    label: str
    note: str
    command: dict[str, object]
    ways: list[PowerWay]
    harmful: bool
    spent: bool


class OwnPower(Struct, frozen=True):
    """`name` is what `waive` takes."""

    name: str
    label: str
    text: str
    waived: bool


class TokenState(Struct, frozen=True):
    """`left` is short enough for a token. `effect` is the one that brings it, if any."""

    key: Condition
    name: str
    left: str
    effect: str


class ZoneView(Struct, frozen=True):
    name: str
    left: str
    at: Square | None
    squares: tuple[Square, ...]
    solid: bool
    opaque: bool
    dark: bool
    light: bool
    harm: Harm | None


def _way(words: Words, use: Usage, number: int) -> PowerWay:
    power = use.power
    text = power_text(words, power, lambda formula: simplest(use.dice(formula)))
    if is_left_to_referee(power):
        text = " · ".join(filter(None, (text, words("power.referee_decides"))))
    directed = takes_a_square(power) and not surrounds_user(use)
    directed |= bool(power.zone and power.zone.drifts)
    squares = max(1, use.greatest(power.shots)) * directed
    on_the_dead = any(each.what == "revive" for each in power.then)
    targets = power.whom not in ("self", "place")
    return PowerWay(
        power.name or str(number), text, squares, power.whom == "area", targets, on_the_dead
    )


def _castable(
    state: State, words: Words, command: Aimed, label: str, note: str, spent: bool
) -> Castable:
    origin, ways = command.ways(state)
    user = state.find(command.who)
    lines = [_way(words, Usage(origin, user, each), n) for n, each in enumerate(ways, 1)]
    sent = {key: value for key, value in as_sent(command).items() if value}
    return Castable(label, note, sent, lines, any(map(is_harmful, ways)), spent)


def castables(state: State, words: Words, figure: Figure) -> Iterator[Castable]:
    who, sheet, left = figure.name, figure.sheet, unspent(figure)
    for name, (_, power) in usable(state, figure).items():
        label, spent = labelled(figure, name, power), uses_left(figure, name, power) == 0
        yield _castable(state, words, UsePower(who, name=name), label, power.text, spent)
    for name, spell in {each.name: each for each in sheet.prepared}.items():
        label = f"{name} ({left[name]}/{sum(each.name == name for each in sheet.prepared)})"
        yield _castable(state, words, Cast(who, spell=name), label, spell.text, not left[name])
    for item in sheet.items:
        if item.spell:
            command = Use(who, item=item.name)
            found = _castable(state, words, command, item.name, item.spell.text, item.charges == 0)
            if item.unidentified and not item.true_name:
                ways = [replace(each, text=words("detail.unidentified")) for each in found.ways]
                found = replace(found, ways=ways)
            yield found


def own_powers(state: State, words: Words, figure: Figure) -> list[OwnPower]:
    """Those of its kind and of its gear, each in words."""
    sheet, texts = figure.sheet, dict[str, list[str]]()
    holders: list[tuple[str, Monster | Item]] = [(each.name, each) for each in sheet.items]
    if isinstance(sheet, Monster):
        holders.insert(0, (OWN_TRAITS, sheet))
    for name, holder in holders:
        if holder.traits != NO_TRAITS:
            texts.setdefault(name, []).append(traits_text(words, holder.traits))
        for power in holder.powers:
            texts.setdefault(power.name or name, []).append(power_text(words, power))
    return [
        OwnPower(name, name or words("power.own_traits"), "; ".join(each), name in figure.waived)
        for name, each in texts.items()
    ]


def time_left(state: State, words: Words, lasting: Effect | Zone, *, short: bool = False) -> str:
    turns = lasting.until and lasting.until - state.clock
    unit, count = ("rounds", lasting.rounds) if lasting.rounds else ("turns", turns)
    if unit == "turns" and turns > TURNS_A_DAY:
        unit, count = "days", -(-turns // TURNS_A_DAY)
    if count <= 0:
        return ""
    return words(f"left.short.{unit}", count=count) if short else words(f"left.{unit}", count=count)


def token_states(state: State, words: Words, figure: Figure) -> list[TokenState]:
    effects, found = {each.name: each for each in figure.effects}, {}
    for name, traits in sources(figure):
        effect = effects.get(name)
        left = time_left(state, words, effect, short=True) if effect else ""
        for key in traits.states:
            found[key] = TokenState(key, words.name("state", key), left, name if effect else "")
    return list(found.values())


def zones(state: State, words: Words) -> list[ZoneView]:
    return [
        ZoneView(
            each.name,
            time_left(state, words, each),
            each.at,
            each.squares,
            **{key: getattr(each.ground, key) for key in ("solid", "opaque", "dark", "light")},
            harm=each.power.chief_harm,
        )
        for each in state.scene.zones
    ]


def _caught(state: State, words: Words, use: Usage, figure: Figure, alone: bool) -> Caught:
    friend = not state.hostile(use.user.side, figure.side)
    if figure.name in state.veiled:
        return Caught(figure.name, friend, None, "")
    if isinstance(outcomes := outcomes_for(state, use, figure), Unaffected):
        return Caught(figure.name, friend, None, as_text(tell(words, [outcomes])))  # type: ignore[list-item]
    defence = defence_of(state, use, figure, alone=alone)
    escapes = chance_that(chances(fate, state.rulings, defence), lambda met: met != "struck")
    rolls = defence.save or defence.magic_resistance or defence.blow
    return Caught(figure.name, friend, float(escapes) if rolls else None, "")


def aim(state: State, words: Words, asked: Aimable) -> AimView:
    command = read_request(asked.command, OLDSCHOOL, state.language)
    if not isinstance(command, Aimed):
        raise BadInput("no_odds")
    state = where_it_acts(command, state)
    refusal = command.refusal(state)
    why = reason(words, refusal) if refusal else ""
    if refusal and not refusal.overridable:
        return AimView([], [], why)
    use, caught = command.usage(state), command.caught(state)
    aimed_at = command.aim(state).squares or ((use.user.at,) if surrounds_user(use) else ())
    squares = dict.fromkeys(each for at in aimed_at for each in squares_under(state, use, at))
    caught = [] if use.power.whom == "place" else caught
    lines = [_caught(state, words, use, each, len(caught) == 1) for each in caught]
    return AimView(list(squares), lines, why)


def without_powers(state: State, words: Words) -> list[str]:
    """The figures to which `update_powers` would give something."""
    return [each.name for each in outdated(state)]
