"""A fact is told by the template `fact.<tag>[.<variant>]`, and an error by `error.<code>`."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import asdict

from pifia.core.errors import PifiaError
from pifia.core.game import Fact, GameState, Overridden, tag_of
from pifia.narration.citations import rule_of
from pifia.narration.words import Part, Words, plain

SILENT = "silent"


class Line(Struct, frozen=True):
    """`rule` is the section of the manual that the line comes under, if any."""

    parts: list[Part]
    rule: str


def tell(words: Words, facts: Iterable[Fact[GameState]]) -> list[Line]:
    lines = []
    for fact in facts:
        if (variant := fact.variant()) == SILENT:
            continue
        values = asdict(fact)
        if isinstance(fact, Overridden):
            values["reason"] = reason(words, PifiaError(fact.refusal, **fact.details))
        key = ".".join(filter(None, ("fact", tag_of(type(fact)), variant)))
        lines.append(Line(words.parts(key, values), rule_of(words.game, fact)))
    return lines


def as_text(lines: Iterable[Line], between: str = " ") -> str:
    return between.join(plain(line.parts) for line in lines)


def error_key(error: PifiaError) -> str:
    return ".".join(filter(None, ("error", error.code, str(error.details.get("variant") or ""))))


def reason(words: Words, error: PifiaError) -> str:
    key = error_key(error)
    return plain(words.parts(key, error.details)) if key in words else str(error)


def message(words: Words, error: PifiaError) -> str:
    """The reason, after the file, step and field that it lies in."""
    step = words("where.step", step=error.step) if error.step else None
    where = ", ".join(filter(None, (error.file, step, error.field)))
    return f"{where}: {reason(words, error)}" if where else reason(words, error)


def error_object(words: Words, error: PifiaError) -> dict[str, object]:
    """As the command line and the server both report it."""
    extras = {
        "step": error.step,
        "field": error.field,
        "overridable": getattr(error, "overridable", False),
    }
    report = {"code": error.code, "message": message(words, error)}
    return {"error": report | {key: value for key, value in extras.items() if value}}
