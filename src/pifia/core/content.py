"""A game's bundled content: YAML files of entries by id, each named in both languages."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from pifia.core.bilingual import in_language, load_bundled, spellings
from pifia.core.text import Language, fold, suggestion
from pifia.core.usual_names import squashed, usual_keys


class Content:
    """For some kinds, `usual` gives the other names of each entry, with `|` between them."""

    def __init__(self, folder: Path, usual: Mapping[str, Mapping[str, str]]) -> None:
        self._folder, self._usual = folder, usual
        self.load, self._keys = cache(self._load), cache(self._index)

    def _load(self, kind: str) -> dict[str, dict[str, object]]:
        """A file, or all the files of a folder."""
        path = self._folder / kind
        files = sorted(path.glob("*.yaml")) or [path.with_suffix(".yaml")]
        return {key: entry for file in files for key, entry in load_bundled(file).items()}

    def _index(self, kind: str) -> tuple[dict[str, str], dict[str, str]]:
        entries = self.load(kind).items()
        own = {fold(name): key for key, e in entries for name in (*spellings(e["name"]), key)}
        return own, usual_keys(own, self._usual[kind]) if kind in self._usual else {}

    def key_of(self, kind: str, name: str) -> str | None:
        """By id, by its name in either language, or by one of its usual names."""
        own, usual = self._keys(kind)
        return own.get(fold(name)) or (usual.get(squashed(name)) if usual else None)

    def entry(self, kind: str, name: str, language: Language) -> dict[str, object] | None:
        if (key := self.key_of(kind, name)) is None:
            return None
        fields = self.load(kind)[key].items()
        return {field: in_language(each, language) for field, each in fields} | {"source": key}

    def suggestion(self, kind: str, name: str) -> dict[str, object]:
        """The details of an error about a name that it lacks."""
        known = [each for entry in self.load(kind).values() for each in spellings(entry["name"])]
        return suggestion(name, known)

    def demo(self, language: Language) -> object:
        """As the document of an encounter."""
        return in_language(self.load("demo"), language)
