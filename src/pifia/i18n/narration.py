"""A fact is told by the template `fact.<tag>[.<variant>]`, and an error by `error.<code>`."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import asdict

from pifia.core.errors import PifiaError
from pifia.core.game import Fact, GameState, Overridden, tag_of
from pifia.games import GAMES
from pifia.i18n.citations import rule_of
from pifia.i18n.labels import game_names, labelled_details, path_label
from pifia.i18n.words import Part, Words, plain, words_for

if TYPE_CHECKING:
    from pifia.tabletop.key.model import Problem

SILENT = "silent"


class Line(Struct, frozen=True):
    """`rule` is the section of the manual that the line comes under, if any."""

    parts: list[Part]
    rule: str


class Telling(Struct, frozen=True):
    """A line before it is worded."""

    key: str
    values: dict[str, object]
    rule: str

    def line(self, words: Words) -> Line:
        return Line(words.parts(self.key, self.values), self.rule)


def telling(words: Words, fact: Fact[GameState]) -> Telling:
    values = asdict(fact)
    if isinstance(fact, Overridden):
        values["reason"] = reason(words, PifiaError(fact.refusal, **fact.details))
    if problem := values.get("problem"):
        values["reason"] = why_refused(words, problem)
    key = ".".join(filter(None, ("fact", tag_of(type(fact)), fact.variant())))
    return Telling(key, values, rule_of(words.game, fact))


def tell(words: Words, facts: Iterable[Fact[GameState]]) -> list[Line]:
    return [telling(words, each).line(words) for each in facts if each.variant() != SILENT]


def joined(words: Words, told: Iterable[Telling]) -> Iterator[Telling]:
    """Neighbours that differ only in `who` become one, if there is a wording `<key>.several`."""

    def common(each: Telling) -> list[Part] | None:
        key = f"{each.key}.several"
        return words.parts(key, each.values | {"who": ""}) if key in words else None

    for shared, run in groupby(told, common):
        first, *rest = alike = list(run)
        if shared and rest:
            who = tuple(each.values["who"] for each in alike)
            yield Telling(f"{first.key}.several", first.values | {"who": who}, first.rule)
        else:
            yield from alike


def why_refused(words: Words, problem: "Problem") -> str:
    return shown_message(words, PifiaError(problem.code, **problem.details).at(step=problem.step))


def as_text(lines: Iterable[Line], between: str = " ") -> str:
    return between.join(plain(line.parts) for line in lines)


def error_key(error: PifiaError) -> str:
    return ".".join(filter(None, ("error", error.code, str(error.details.get("variant") or ""))))


def reason(words: Words, error: PifiaError) -> str:
    """As a screen shows it: by the wording `<key>.shown` if there is one, and with labels."""
    words = _knowing(words, error)
    return _worded(words, error, labelled_details(words, error), ".shown")


def message(words: Words, error: PifiaError) -> str:
    """For someone who types keys: the reason, after the file, step and field that it lies in."""
    words = _knowing(words, error)
    return _placed(words, error, error.field, _worded(words, error, error.details))


def shown_message(words: Words, error: PifiaError, *, of_file: bool = False) -> str:
    """For the page. What lies in a file keeps the keys that are written there."""
    words = _knowing(words, error)
    if of_file or error.file:
        details = error.details | game_names(words, error)
        return _placed(words, error, error.field, _worded(words, error, details))
    place = path_label(words, error.field) if error.field else None
    return _placed(words, error, place, reason(words, error))


def _knowing(words: Words, error: PifiaError) -> Words:
    """An error of one game's may be met before any campaign is open."""
    if words.game or (error_key(error) in words and not error.game):
        return words
    games = (words_for(words.language, game) for game in (error.game, *GAMES) if game)
    return next((each for each in games if error_key(error) in each), words)


def _worded(
    words: Words, error: PifiaError, details: Mapping[str, object], preferred: str = ""
) -> str:
    key = error_key(error)
    key = key + preferred if key + preferred in words else key
    return plain(words.parts(key, details)) if key in words else str(error)


def _placed(words: Words, error: PifiaError, field: str | None, text: str) -> str:
    step = words("where.step", step=error.step) if error.step else None
    where = ", ".join(filter(None, (error.file, step, field)))
    return f"{where}: {text}" if where else text


def error_object(words: Words, error: PifiaError, shown: str = "") -> dict[str, object]:
    """As the command line and the server both report it. The server adds what the page shows."""
    report = {"code": error.code, "message": message(words, error)}
    extras = {
        "step": error.step,
        "field": error.field,
        "overridable": getattr(error, "overridable", False),
        "choices": error.details.get("choices"),
        "shown": shown if shown != report["message"] else "",
    }
    return {"error": report | {key: value for key, value in extras.items() if value}}
