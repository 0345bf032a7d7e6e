"""Names as people type them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated, Literal

from msgspec import Meta

from pifia.core import limits

Language = Literal["es", "en"]
LANGUAGES: tuple[Language, ...] = ("es", "en")

Name = Annotated[str, Meta(min_length=1, max_length=limits.NAME_LENGTH)]
Label = Annotated[str, Meta(max_length=limits.NAME_LENGTH)]
Prose = Annotated[str, Meta(max_length=limits.NOTE_LENGTH)]

_LETTERS_COMPARED = 20_000
_STRETCH = re.compile(r"(?s).{1,200}[\u0300-\u036f]{0,30}")


def composed(text: str) -> str:
    """In NFC, where a letter and its accent are one character."""
    return _normalized("NFC", text)


def _normalized(form: Literal["NFC", "NFKD"], text: str) -> str:
    """A stretch at a time, since one endless run of accents takes quadratic time."""
    if text.isascii():
        return text
    return "".join([unicodedata.normalize(form, each) for each in _STRETCH.findall(text)])


def fold(text: str) -> str:
    """`Poción de  Maná` and `pocion_de_mana` fold to the same key."""
    # Only names are remembered, or a run of long wrong values would fill the memory.
    return _folded(text) if len(text) <= limits.NAME_LENGTH else _folded.__wrapped__(text)


@lru_cache(maxsize=4096)
def _folded(text: str) -> str:
    letters = _normalized("NFKD", text.casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.sub(r"[\s_-]+", "_", bare.strip())


def nearest(word: str, known: Iterable[str]) -> str | None:
    import difflib
    import heapq

    by_fold = {fold(each): each for each in known}
    word, candidates = fold(word[: limits.NAME_LENGTH]), list(by_fold)
    if len(word) * sum(map(len, candidates)) > _LETTERS_COMPARED:
        # difflib compares every letter with every other, so it gets only the likeliest few.
        pairs = _pairs(word)
        candidates = heapq.nsmallest(3, candidates, key=lambda each: len(pairs ^ _pairs(each)))
    close = difflib.get_close_matches(word, candidates, n=1, cutoff=0.5)
    return by_fold[close[0]] if close else None


def suggestion(word: str, known: Iterable[str]) -> dict[str, object]:
    """The details with which an error about an unknown word offers the nearest one, if any."""
    guess = nearest(word, known)
    return {"nearest": guess, "variant": "near" if guess else ""}


@lru_cache(maxsize=1024)
def _pairs(folded: str) -> frozenset[str]:
    return frozenset(folded[at : at + 2] for at in range(min(len(folded), limits.NAME_LENGTH)))


def unused_name(name: str, taken: Iterable[str]) -> str:
    """`Lobo`, then `Lobo 2`, `Lobo 3`…"""
    folded = {fold(each) for each in taken}
    candidate, number = name, 1
    while fold(candidate) in folded:
        number += 1
        suffix = f" {number}"
        candidate = name[: limits.NAME_LENGTH - len(suffix)] + suffix
    return candidate


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def with_count(name: str, count: int) -> str:
    return f"{name} ×{count}" if count > 1 else name
