"""Bytes as text."""

import codecs
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple, TypeVar, TypeVarTuple

from pifia.core.errors import BadInput
from pifia.core.reading import shown

# What a person is offered when the guess is wrong.
ENCODINGS = ("utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252", "latin_1", "mac_roman", "cp850")

# In place of an encoding: a file that is not Unicode is refused, with samples to choose from.
ASK = "ask"

_UNICODE = ["utf_8", "utf_16", "utf_32"]
_CODE_PAGES = ("cp1252", "mac_roman", "cp850")
_SAMPLE_BYTES = 40

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class _Choice(NamedTuple):
    encoding: str
    guesses: set[str]


# One file may name others, so the choice holds for all that a command or a request reads.
_choice = ContextVar[_Choice | None]("choice", default=None)


class Decoded(NamedTuple):
    text: str
    encoding: str


def encoding_named(name: str) -> str:
    """Under any name that Python has for it, such as `windows-1252` or `macroman`."""
    try:
        wanted = codecs.lookup(name).name.removesuffix("-sig")
        return {codecs.lookup(each).name: each for each in ENCODINGS}[wanted]
    except (LookupError, ValueError):
        raise BadInput("unknown_value", value=shown(name), options=list(ENCODINGS)) from None


def is_unicode(encoding: str) -> bool:
    return encoding.startswith(("utf", "ascii"))


@contextmanager
def reading_as(encoding: str) -> Iterator[set[str]]:
    """`encoding` takes the place of Windows-1252. With none, it yields the code pages guessed."""
    token = _choice.set(choice := _Choice(encoding, set()))
    try:
        yield choice.guesses
    finally:
        _choice.reset(token)


def read_as(encoding: str, read: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """For a thread or a worker to call."""
    with reading_as(encoding):
        return read(*arguments)


def decode(data: bytes, encoding: str = "") -> Decoded:
    from charset_normalizer import from_bytes

    chosen, guesses = _choice.get() or _Choice("", set())
    if encoding or is_unicode(chosen):
        among = [encoding or chosen]
    else:
        among = _UNICODE if chosen == ASK else [*_UNICODE, chosen or "cp1252"]
    # Hardly any of it is sampled for oddness, which would turn down short texts of numbers and
    # signs, and prefer Windows-1252 to sound UTF-8 with a rare letter. All of it must decode.
    found = from_bytes(
        data, steps=1, chunk_size=1, threshold=100, cp_isolation=among, preemptive_behaviour=False
    ).best()
    if found is None or "\0" in str(found):
        raise _refusal(data, encoding or chosen)
    if not (encoding or chosen or is_unicode(found.encoding)):
        guesses.add(found.encoding)
    return Decoded(str(found), found.encoding)


def _refusal(data: bytes, encoding: str) -> BadInput:
    if encoding in ENCODINGS:
        return BadInput("wrong_encoding", encoding=encoding)
    accent = re.search(rb"[\x80-\xff]", data)
    if encoding != ASK or not accent or b"\0" in data:
        return BadInput("not_text")
    sample = data[max(0, accent.start() - _SAMPLE_BYTES // 2) :][:_SAMPLE_BYTES]
    choices = [(each, " ".join(sample.decode(each, "replace").split())) for each in _CODE_PAGES]
    return BadInput("choose_encoding", choices=choices)
