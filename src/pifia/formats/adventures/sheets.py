"""Sheets and gear as a person would write them: by id, and with only what sets them apart."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import FieldInfo, fields

from pifia.core.errors import PifiaError
from pifia.core.reading import Reader, as_plain
from pifia.tabletop.library.entries import OWN

Read = Callable[[object], object]


def shortened(reader: Reader, entry: Any, read: Read, *, based: bool = True) -> dict[str, Any]:
    """It is written whole if `read` would not give it back. Unless `based`, it cites no source."""
    short = _differences(reader, entry, read, based=based)
    return short if _reads_as(read, short, entry) else dict(as_plain(entry))


def _reads_as(read: Read, written: object, entry: object) -> bool:
    with suppress(PifiaError):
        return read(written) == entry
    return False


def _default(field: FieldInfo) -> object:
    return field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()


def _differences(reader: Reader, entry: Any, read: Read, *, based: bool) -> dict[str, Any]:
    base, short = None, dict[str, Any]()
    if based and (source := getattr(entry, "source", "")):
        with suppress(PifiaError):
            base, short = read({"from": source}), {"from": source}
    for field in fields(entry):
        value = getattr(entry, field.name)
        if value != (_default(field) if base is None else getattr(base, field.name, None)):
            short[field.encode_name] = _part(reader, value)
    order = sorted(short, key=lambda key: (key not in ("from", "name"), type(short[key]) is list))
    return {key: short[key] for key in order}


def _part(reader: Reader, value: object) -> object:
    if isinstance(value, tuple):
        return [_part(reader, each) for each in value]
    if not isinstance(value, Struct):
        return as_plain(value)
    read = partial(reader.read, kind=type(value))
    short = shortened(reader, value, read)
    if "from" not in short:
        return short
    # One difference may follow from another, as a spell's level does from its list.
    for key in list(short)[1:]:
        fewer = {other: each for other, each in short.items() if other != key}
        short = fewer if _reads_as(read, fewer, value) else short
    # A campaign's own ids may change as they arrive in another, which only `from` follows.
    is_bare = len(short) == 1 and not short["from"].startswith(OWN)
    return short["from"] if is_bare and _reads_as(read, short["from"], value) else short
