"""A command as a button: why it is greyed, or what its odds are."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from operator import attrgetter

import msgspec
from msgspec import Struct

from pifia.core import exact
from pifia.core.budget import if_affordable
from pifia.core.buttons import UNUSUAL, ButtonSpec
from pifia.core.errors import Refusal
from pifia.core.game import Command, Game, S, tag_of
from pifia.core.text import fold
from pifia.i18n.narration import reason
from pifia.i18n.words import Words

# For each result key, the chance of each of its values.
Chances = dict[str, dict[object, Fraction]]


class Chance(Struct, frozen=True):
    label: str
    chance: float
    exact: str


class Odds(Struct, frozen=True):
    """One number for the button; `others` and `spread` for whoever asks."""

    main: Chance
    others: list[Chance] = []
    spread_label: str = ""
    spread: list[Chance] = []


class FormStart(Struct, frozen=True):
    """The part of a command that is settled, and the first answers to the rest."""

    given: dict[str, object]
    answers: dict[str, object]


class Button(Struct, frozen=True, omit_defaults=True):
    """Its commands are sent in order. `refusal` greys it out. One with a `form` opens that."""

    kind: str
    label: str
    commands: list[dict[str, object]]
    detail: str = ""
    refusal: str = ""
    overridable: bool = False
    odds: Odds | None = None
    icon: str = ""
    form: FormStart | None = None


def chance(label: str, fraction: Fraction) -> Chance:
    return Chance(label, float(fraction), str(fraction))


def spread(odds: Mapping[int, Fraction]) -> list[Chance]:
    return [chance(str(value), odds[value]) for value in sorted(odds)]


def as_sent(command: Command[S]) -> dict[str, object]:
    fields: dict[str, object] = msgspec.to_builtins(command)
    return {
        k: v
        for k, v in fields.items()
        if v is not None and v != () and (v or k not in ("force", "secret"))
    }


def button(
    words: Words,
    kind: str,
    label: str,
    commands: list[Command[S]],
    refusal: Refusal | None,
    detail: str = "",
    odds: Odds | None = None,
    icon: str = "",
) -> Button:
    sent = [as_sent(command) for command in commands]
    why, overridable = (reason(words, refusal), refusal.overridable) if refusal else ("", False)
    return Button(kind, label, sent, detail, why, overridable, odds, icon)


def chances_by_key(state: S, command: Command[S]) -> Chances:
    """For scripts. It is empty if the command declares no results."""
    keys = command.results_in(state).keys
    outcomes = exact.chances(command.prepared_attempt(state)) if keys else {}
    return {key: exact.marginal(outcomes, attrgetter(key)) for key in keys}


@lru_cache(maxsize=4)
def _folded(names: tuple[str, ...]) -> frozenset[str]:
    return frozenset(map(fold, names))


@if_affordable
def odds_of(state: S, words: Words, command: Command[S]) -> Odds | None:
    """None against a veiled figure, because the odds would tell its numbers."""
    _, shown, charted = command.results_in(state)
    if not shown:
        return None
    if state.veiled and not _folded(state.veiled).isdisjoint(map(fold, command.involved(state))):
        return None
    outcomes = exact.chances(command.prepared_attempt(state))
    main, *others = (
        chance(words(f"odds.{each.key}"), exact.chance_that(outcomes, each.of)) for each in shown
    )
    others = [one for one, each in zip(others, shown[1:], strict=True) if one.chance or each.always]
    if charted is None:
        return Odds(main, others)
    values = exact.marginal(outcomes, charted.of)
    bars = spread(values) if len(values) > 1 or charted.always else []
    return Odds(main, others, words(f"odds.{charted.key}"), bars)


def drawn(state: S, words: Words, spec: ButtonSpec, *, odds_if_barred: bool = False) -> Button:
    """With `odds_if_barred`, a button that the referee could override keeps its odds."""
    command, sent, odds, detail = spec.command, [spec.command], None, spec.detail
    kind = spec.kind or tag_of(type(command))
    icon = (None if kind == UNUSUAL else spec.icon or command.button_icon) or ""
    label = spec.label or words.name("do", kind)
    if spec.form:
        given = {key: value for key, value in as_sent(command).items() if key not in spec.form}
        values = msgspec.to_builtins(command)
        start = FormStart(given, {key: values[key] for key in spec.form})
        return Button(kind, label, [], detail, icon=icon, form=start)
    if spec.first:
        sent, state = [spec.first[0], command], spec.first[1]
    refusal = command.refusal(state)
    if spec.asks:
        sent, refusal = [], refusal if refusal and refusal.code != "own_target" else None
    elif refusal is None or (odds_if_barred and refusal.overridable):
        odds, detail = odds_of(state, words, command), detail or command.detail(state, words)
    return button(words, kind, label, sent, refusal, detail, odds, icon)


def _in_order(specs: Iterable[Iterable[ButtonSpec]]) -> list[ButtonSpec]:
    return sorted((spec for each in specs for spec in each), key=attrgetter("order"))


def on_card(game: Game[S], state: S, words: Words, figure: object) -> list[ButtonSpec]:
    """What every command of the game offers a figure."""
    return _in_order(each.buttons(state, words, figure) for each in game.command_types.values())


def on_target(
    game: Game[S], state: S, words: Words, figure: object, target: object, said: object
) -> list[ButtonSpec]:
    kinds = game.command_types.values()
    return _in_order(each.buttons_on(state, words, figure, target, said) for each in kinds)
