"""Where a command's result goes: words for a person, or one JSON object."""

import codecs
import io
import json
import locale
import os
import sys
import unicodedata
from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct

from pifia.core.errors import PifiaError
from pifia.core.text import LANGUAGES, Language
from pifia.i18n.narration import error_object, message
from pifia.i18n.words import Words, words_for

# Windows names a language in full.
_SPANISH_FIRST = (
    *("es", "ca", "gl", "eu", "c", "posix", ""),
    *("spanish", "catalan", "galician", "basque"),
)
_PLAIN_SIGNS = {
    **dict.fromkeys("−–—·", "-"),
    **dict.fromkeys("«»“”", '"'),
    **dict.fromkeys("¿¡", ""),
    "’": "'",
    "×": "x",
    "÷": "/",
    "≥": ">=",
    "≤": "<=",
    "→": "->",
    "½": "1/2",
}


class Console(Struct):
    """A command sets `game`, so that its errors find their words."""

    language: Language
    json: bool
    game: str = ""

    @classmethod
    def for_arguments(cls, arguments: Sequence[str]) -> "Console":
        """Read ahead of the parser, so that even its own errors obey `--json` and `--lang`."""
        language = system_language()
        for before, word in zip(["", *arguments], arguments, strict=False):
            for code in LANGUAGES:
                if word == f"--lang={code}" or (before, word) == ("--lang", code):
                    language = code
        return cls(language, "--json" in arguments)

    @property
    def words(self) -> Words:
        return words_for(self.language, self.game)

    def show(self, result: Mapping[str, object], lines: Iterable[str]) -> None:
        print(json.dumps(result) if self.json else "\n".join(lines), flush=True)

    def fail(self, error: PifiaError) -> None:
        self.game = error.game or self.game
        if self.json:
            print(json.dumps(error_object(self.words, error)))
        else:
            print(message(self.words, error), file=sys.stderr)


def allow_for_old_consoles() -> None:
    """A letter that the console lacks becomes the nearest that it has, so `−1` is never `?1`."""
    codecs.register_error("pifia.plain", _plain)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="pifia.plain")


def _plain(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    letter = error.object[error.start]
    bare = unicodedata.normalize("NFKD", letter).encode("ascii", "ignore").decode()
    return _PLAIN_SIGNS.get(letter, bare or "?"), error.start + 1


def system_language() -> Language:
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG", "LANGUAGE"))
    name = next(filter(None, settings), None) or locale.getlocale()[0] or ""
    code = name.lower().replace(".", "_").replace(":", "_").split("_")[0]
    return "es" if code in _SPANISH_FIRST else "en"
