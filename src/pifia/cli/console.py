"""Where a command's result goes: words for a person, or one JSON object."""

import json
import locale
import os
import sys
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from pifia.core.errors import PifiaError
from pifia.core.text import LANGUAGES, Language
from pifia.narration.telling import error_object, message
from pifia.narration.words import Words, words_for

_SPANISH_FIRST = ("es", "spanish", "ca", "gl", "eu", "c", "posix", "")


@dataclass
class Console:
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


def system_language() -> Language:
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG", "LANGUAGE"))
    name = next(filter(None, settings), None) or locale.getlocale()[0] or ""
    code = name.lower().replace(".", "_").replace(":", "_").split("_")[0]
    return "es" if code in _SPANISH_FIRST else "en"
