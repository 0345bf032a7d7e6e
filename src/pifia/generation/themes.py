"""The tables that a key is written from. `tables/common.yaml` describes their form."""

import re
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, cast

from pifia.core.bilingual import load_bundled
from pifia.core.text import Language
from pifia.i18n.words import plain, words_for

_CONTRACTED = re.compile(r"\b([Dd]e|[Aa]) el\b")


class ThemeRow(NamedTuple):
    """A row in one language, and its `kind`: a room's furniture, or a trap's harm."""

    parts: tuple[str, ...]
    kind: str = ""


@cache
def _file(name: str) -> dict[str, Any]:
    return cast(dict[str, Any], load_bundled(Path(__file__).parent / "tables" / f"{name}.yaml"))


class Theme:
    def __init__(self, key: str, language: Language) -> None:
        self.key, self.language = key, language
        self._own, self._common = _file(key), _file("common")
        self.layout: str = self._own["layout"]
        self.levels: int = self._own.get("usual_levels", 3)
        self.rooms: int = self._own.get("usual_rooms", 12)

    def _read(self, rows: list[dict[str, str]]) -> list[ThemeRow]:
        return [ThemeRow(tuple(e[self.language].split(" | ")), e.get("kind", "")) for e in rows]

    def own(self, table: str) -> list[ThemeRow]:
        return self._read(self._own.get(table, []))

    def common(self, table: str) -> list[ThemeRow]:
        return self._read(self._common.get(table, []))

    def rows(self, table: str) -> list[ThemeRow]:
        """Its own, and the common ones if it is indoors or has none."""
        own = self.own(table)
        return own if own and self.layout == "forest" else own + self.common(table)

    def phrase(self, key: str, /, **values: object) -> str:
        phrases = self._common["phrases"] | self._own.get("phrases", {})
        return self.fill(phrases[key][self.language], **values)

    def fill(self, template: str, /, **values: object) -> str:
        text = plain(words_for(self.language).filled(template, values))
        return _CONTRACTED.sub(lambda e: e[1] + "l", text) if self.language == "es" else text

    def listed(self, items: list[str]) -> str:
        return words_for(self.language).listed(items)
