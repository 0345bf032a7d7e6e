"""An adventure in its second language.

A campaign keeps a translation for each text, wherever that text stands. So a name is translated
once, and whatever cites it follows.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple

from pifia.core import limits
from pifia.core.bilingual import load_bundled
from pifia.core.errors import BadInput
from pifia.core.text import LANGUAGES, Language, fold
from pifia.formats.adventures.names import PAGE_LINK
from pifia.games import PLUGINS

# The keys whose values an author wrote, and those that only cite a name.
_WRITTEN = frozenset((
    "title", "description", "name", "text", "private", "read_aloud", "notes", "won", "lost",
    "looks", "true_name", "languages", "class", "race", "side", "reserve", "rows", "treasure",
))  # fmt: skip
_CITING = frozenset((
    "start", "to", "scene", "scenes", "in_scene", "room", "enters", "out", "who", "target",
    "targets", "leader", "page", "quest", "table", "encounter", "sheet", "item", "attack", "sides",
))  # fmt: skip
# They hold a code or else a word of the author's.
_CODED = ("class", "race", "side", "sides")
_UNTRANSLATED = ("picture", "map_picture", "rulings", "defaults")

_CODE = re.compile(r"[a-z_]+")
_NUMBERED = re.compile(r"(.+?)( [0-9]+| \([0-9]+\))")
# A row names a table in braces, and a monster or an item in braces after `!`.
_BRACES = re.compile(r"\{(!?)([^{}]+)\}")
_ROW_NUMBER = re.compile(r"-?[0-9]+(?:[-–]-?[0-9]+)?: ")
# In a treasure or a row of monsters, what stands between counts, dice and punctuation.
_PHRASE = re.compile(
    r"(?i)\{[^{}]*\}|(?<=[0-9]) ?[x×](?= )"
    r"|(parece(?= )|looks like(?= )|[^\W\d](?:[^,;(){}\n]*[^,;(){}\s])?)"
)
_TREASURE_WORDS = [
    {"es": spanish, "en": english}
    for spanish, english in (
        ("mo", "gp"),
        ("mp", "sp"),
        ("mc", "cp"),
        ("sin identificar", "unidentified"),
        ("parece", "looks like"),
        ("carga", "charge"),
        ("cargas", "charges"),
    )
]


def other_than(language: Language) -> Language:
    return next(each for each in LANGUAGES if each != language)


def _phrases(text: str) -> list[str]:
    return list(filter(None, _PHRASE.findall(text)))


def _row_texts(rows: object) -> list[str]:
    lines = "\n".join(map(str, rows)) if isinstance(rows, list) else str(rows)
    return [_split_row(each)[1] for each in lines.splitlines()]


def _split_row(row: str) -> tuple[str, str]:
    number = _ROW_NUMBER.match(row)
    return (number[0], row[number.end() :]) if number else ("", row)


def _pairs(value: object, language: Language, key: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(value, list):
        for each in value:
            yield from _pairs(each, language, key)
    elif isinstance(value, dict) and value.keys() == set(LANGUAGES):
        both = [value[language], value[other_than(language)]]
        if key == "rows":
            both = list(map(_row_texts, both))
        elif key == "treasure" and all(isinstance(each, str) for each in both):
            both = list(map(_phrases, both))
        own, other = (each if isinstance(each, list) else [each] for each in both)
        if len(own) == len(other) and all(isinstance(each, str) for each in own + other):
            yield from zip(map(str.strip, own), map(str.strip, other), strict=True)
    elif isinstance(value, dict):
        for inner, each in value.items():
            yield from _pairs(each, language, inner)


def translations_in(document: object, language: Language) -> dict[str, str]:
    """What a manifest has in both languages, from that one. Of two versions, the first."""
    found: dict[str, str] = {}
    for own, other in _pairs(document, language):
        if own and other and max(len(own), len(other)) <= limits.NOTE_LENGTH:
            found.setdefault(own, other)
    return found


@cache
def _glossary(game: str, language: Language) -> dict[str, str]:
    """The game's own texts. Where one has two translations, the name of an entry comes first."""
    files = sorted((PLUGINS[game].folder / "content").glob("**/*.yaml"))
    loaded = [load_bundled(each) for each in files if each.name != "adventure.yaml"]
    names = [e.get("name") for file in loaded for e in file.values() if isinstance(e, dict)]
    return translations_in([_TREASURE_WORDS, names, loaded], language)


class Text(NamedTuple):
    """One to translate, in that `part` of the manifest or in that `scene`."""

    part: str
    scene: str
    source: str


class Translator:
    """What the author has not translated is looked for among the game's texts, or else stays."""

    def __init__(self, game: str, language: Language, own: Mapping[str, str]) -> None:
        self._language, self._own, self._glossary = language, own, _glossary(game, language)
        self._by_fold = {fold(k): v for k, v in own.items() if len(k) <= limits.NAME_LENGTH}

    def known(self, text: str) -> str:
        """Its translation, or nothing. `Lobo 2` goes as `Lobo` does."""
        if found := self._own.get(text) or self._glossary.get(text):
            return found
        numbered = _NUMBERED.fullmatch(text) if len(text) <= limits.NAME_LENGTH else None
        stem = numbered and (self._own.get(numbered[1]) or self._glossary.get(numbered[1]))
        return stem + numbered[2] if numbered and stem else ""

    def _cited(self, name: str) -> str:
        return self.known(name) or self._by_fold.get(fold(name), name)

    def _by_phrases(self, text: str) -> str:
        return _PHRASE.sub(lambda found: self._cited(found[1]) if found[1] else found[0], text)

    def _is_only_names(self, row: str) -> bool:
        return row not in self._own and all(map(self.known, _phrases(row)))

    def _row(self, row: str) -> str:
        number, text = _split_row(row)
        text = self._by_phrases(text) if self._is_only_names(text) else self.known(text) or text
        return number + _BRACES.sub(lambda link: f"{{{link[1]}{self._cited(link[2])}}}", text)

    def _translated(self, key: str, text: str) -> str:
        if key == "rows":
            return "\n".join(map(self._row, text.splitlines()))
        if key == "treasure":
            return self._by_phrases(text)
        if key == "sheet":
            # A bundled creature's id may be some name but for its case.
            return self.known(text) or text
        if key in _CITING:
            return self._cited(text)
        other = self.known(text) or (self._cited(text) if key == "name" else text)
        return PAGE_LINK.sub(lambda link: "[[" + self._cited(link[1]), other)

    def in_both(self, value: Any, key: str = "") -> Any:
        """The manifest, with `{es: …, en: …}` for each text that differs."""
        if isinstance(value, list):
            if key != "then":
                self._check_names(value)
            return [self.in_both(each, key) for each in value]
        if isinstance(value, dict):
            return {k: self.in_both(v, k) if _has_texts(value, k) else v for k, v in value.items()}
        if not _is_text(key, value) or (other := self._translated(key, value)) == value:
            return value
        return {each: value if each == self._language else other for each in LANGUAGES}

    def _check_names(self, entries: list[Any]) -> None:
        """Two rooms that came to share a name would become one."""
        seen: dict[str, str] = {}
        for name in (each.get("name") for each in entries if isinstance(each, dict)):
            if isinstance(name, str):
                first = seen.setdefault(fold(other := self._translated("name", name)), name)
                if fold(first) != fold(name):
                    raise BadInput("same_translation", first=first, second=name, name=other)

    def _sources(self, value: Any, key: str) -> Iterator[str]:
        if isinstance(value, list):
            for each in value:
                yield from self._sources(each, key)
        elif isinstance(value, dict):
            for inner in (each for each in value if _has_texts(value, each)):
                yield from self._sources(value[inner], inner)
        elif key == "treasure" and isinstance(value, str):
            # The names of gear are the game's, and a translation of the author's could lose it.
            yield from (each for each in _phrases(value) if each not in self._glossary)
        elif key == "rows":
            yield from (each for each in _row_texts(value) if not self._is_only_names(each))
        elif key in _WRITTEN and _is_text(key, value):
            yield value

    def texts(self, document: dict[str, Any]) -> list[Text]:
        """Each once, in the manifest's order."""
        found: dict[str, Text] = {}
        for part, value in document.items():
            for entry in value if part == "scenes" else [value] * _has_texts(document, part):
                scene = entry["name"] if part == "scenes" else ""
                for source in self._sources(entry, part):
                    found.setdefault(source, Text(part, scene, source))
        numbered = ((each, _NUMBERED.fullmatch(each[: limits.NAME_LENGTH])) for each in found)
        following = {text for text, match in numbered if match and match[1] in found}
        return [each for each in found.values() if each.source not in following - self._own.keys()]


def _has_texts(entry: dict[str, Any], key: str) -> bool:
    """An effect's `to` is a code."""
    return key not in _UNTRANSLATED and not (key == "to" and "what" in entry)


def _is_text(key: str, value: object) -> bool:
    if not isinstance(value, str) or (key in _CODED and _CODE.fullmatch(value)):
        return False
    return key in _WRITTEN | _CITING and any(letter.isalpha() for letter in value)
