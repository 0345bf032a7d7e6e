"""Weapons, spells and items in one cell: `Espada, 2 x Daga, Hoz (Fuerza+1), Vara {range: 3}`."""

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Generic, TypeVar

import msgspec
import yaml
from msgspec import Struct
from msgspec.structs import asdict

from pifia.core import limits
from pifia.core.errors import BadInput
from pifia.core.reading import shown
from pifia.core.text import fold
from pifia.formats.documents import parse_document

T = TypeVar("T", bound=Struct)

_COUNTS = (
    re.compile(r"(?P<count>[0-9]{1,4})\s*(?:[x×*]\s|[×*]|\s)\s*(?P<name>\D.*)", re.IGNORECASE),
    re.compile(r"(?P<name>.*\S)(?:\s\(?x|\s?\(?[×*])\s?(?P<count>[0-9]{1,4})\)?", re.IGNORECASE),
)
_MEASURE = re.compile(r"(?i)(?:m|metros?|pies|ft|foot|feet|kg|d[ií]as?|days?|mo|gp)\b")
_BRACKETED = re.compile(r"([^()]+)\(([^()]+)\)")

_DICE = re.compile(r"(?i)([0-9].*?|d[0-9].*?|(?:f|fue|fuerza|str|strength)\b.*?)(?: dados?| dice)?")
_NUMBERED = re.compile(r"(\D+?):?\s*([0-9]+)(?: ?m)?")
_MARK = re.compile(r"[(\[{}\]),;\n]")
# Only a quotation that starts a key or a value counts: elsewhere the mark may mean inches.
_MARK_OR_QUOTE = re.compile(r'(?<=[ {\[])"(?:[^"\\]|\\.)*"?|' + _MARK.pattern)
_AND = re.compile(r"\s+(?:y|e|and|&|\+|/)\s+")


@dataclass(frozen=True)
class Wares(Generic[T]):
    """One kind of thing. Bare dice go under the key `dice`; a `free` name needs no entry."""

    kind: type[T]
    read: Callable[[object], T]
    dice: str = ""
    free: bool = False


def entries(text: str, separators: str = ",;\n") -> list[str]:
    """Split, except inside brackets."""
    parts, depth, start, at = [], 0, 0, 0
    while match := (_MARK_OR_QUOTE if depth else _MARK).search(text, at):
        mark, at = match[0], match.end()
        depth = max(0, depth + (mark in "([{") - (mark in ")]}"))
        if not depth and mark in separators:
            parts.append(text[start : match.start()])
            start = match.end()
    return [each.strip() for each in (*parts, text[start:]) if each.strip()]


def read_list(text: str, wares: Wares[T]) -> list[T]:
    things: list[T] = []
    for entry in entries(text):
        if len(entry) > (limits.COMMAND_BYTES if "{" in entry else 2 * limits.NAME_LENGTH):
            raise BadInput("text_too_long", length=len(entry), limit=limits.NAME_LENGTH)
        things += _read_entry(entry, wares)
        limits.check_count(len(things), limits.SHEET_LIST)
    return things


def _read_entry(entry: str, wares: Wares[T]) -> list[T]:
    if "{" in entry:
        name, brace, rest = entry.partition("{")
        details = parse_document(brace + rest)
        if not isinstance(details, Mapping):
            raise BadInput("expected_mapping", value=shown(brace + rest))
        return [_thing(name.strip(), dict(details), wares)]
    if known := _known(entry, wares):
        return [wares.read({"from": known})]
    if len(parts := _AND.split(entry)) > 1 and all(_known(part, wares) for part in parts):
        return [_thing(part, {}, wares) for part in parts]
    name, count = _counted(entry)
    name, described = _described(name, wares)
    if "count" in wares.kind.__struct_fields__:
        return [_thing(name, described if count is None else described | {"count": count}, wares)]
    return [_thing(name, described, wares)] * (1 if count is None else count)


def _known(name: str, wares: Wares[T]) -> str | None:
    """The name under which the content has it, which may be its singular."""
    singular = re.sub(r"(?i)(?<=\w{3})s\b", "", name)
    bare = name.rstrip(".")
    for each in dict.fromkeys(
        (name, bare, singular, re.sub(r"(?i)(?<=\w{3})es\b", "", name, count=1))
    ):
        with suppress(BadInput):
            wares.read({"from": each})
            return each
    return None


def _counted(entry: str) -> tuple[str, int | None]:
    for pattern in _COUNTS:
        if (match := pattern.fullmatch(entry)) and not _MEASURE.match(match["name"]):
            return match["name"], int(match["count"])
    return entry, None


def _described(name: str, wares: Wares[T]) -> tuple[str, dict[str, object]]:
    """What is in brackets after a name. On a free thing that is a count, or part of the name."""
    fields = wares.kind.__struct_fields__

    match = _BRACKETED.fullmatch(name)
    if not match or _known(name, wares):
        return name, {}
    if "count" in fields and match[2].strip().isdecimal():
        return match[1].strip(), {"count": match[2]}
    if wares.free:
        return name, {}
    details: dict[str, object] = {}
    for clause in entries(match[2]):
        if wares.dice and wares.dice not in details and (dice := _DICE.fullmatch(clause)):
            details[wares.dice] = dice[1]
        elif numbered := _NUMBERED.fullmatch(clause):
            details[numbered[1]] = numbered[2]
        else:
            details[clause] = True
    return match[1].strip(), details


def _thing(name: str, details: dict[str, object], wares: Wares[T]) -> T:
    if not name:
        return wares.read(details)
    if known := _known(name, wares):
        bundled = wares.read({"from": known})
        own = fold(known) in (fold(asdict(bundled)[key]) for key in ("name", "source"))
        # What is described under one of a thing's usual names keeps that name.
        named = {"name": name} if set(details) - {"count"} and not own else {}
        return wares.read({"from": known} | named | details)
    if wares.free or set(details) - {"count"}:
        return wares.read({"name": name} | details)
    try:
        return wares.read({"from": name})
    except BadInput as error:
        guess = error.details.get("nearest")
        variant = "near" if guess else ""
        raise BadInput("not_in_content", name=shown(name), nearest=guess, variant=variant) from None


def write_list(things: Sequence[T], wares: Wares[T]) -> str:
    """Each in the shortest form that reads back as the same thing."""

    def reads_back(text: str, thing: T) -> bool:
        with suppress(BadInput):
            return read_list(f"{text}, {text}", wares) == [thing, thing]
        return False

    def written(thing: T) -> str:
        whole = json.dumps(msgspec.to_builtins(thing), ensure_ascii=False)
        return next((each for each in _forms(thing, wares) if reads_back(each, thing)), whole)

    return ", ".join(map(written, things))


def _forms(thing: T, wares: Wares[T]) -> Iterator[str]:
    fields = asdict(thing)
    name = fields["name"]
    if not name:
        return
    yield name
    yield f"{name} ×{fields.get('count', 1)}"
    differing = msgspec.to_builtins(thing)
    del differing["name"]
    if known := _known(name, wares):
        base = asdict(wares.read({"from": known}))
        differing = {key: value for key, value in fields.items() if value != base[key]}
    plain = json.loads(msgspec.json.encode(differing))
    flow = yaml.safe_dump(plain, default_flow_style=True, allow_unicode=True, width=2**30)
    yield f"{name} {flow.strip()}"
