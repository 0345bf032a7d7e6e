"""The names that an adventure's things get in a campaign that may have their namesakes."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from pifia.core import limits
from pifia.core.errors import BadInput
from pifia.core.reading import Reader
from pifia.core.text import fold, unused_name
from pifia.formats.packs import TABLE_LINK

PAGE_LINK = re.compile(r"\[\[([^\[\]|]+)")

# The kind of thing that a command's field names: in any command, or only in those of one tag.
_NAMING = {
    **dict.fromkeys(("scene", "in_scene", "exit.to", "quest.scenes", "quest.rests"), "scenes"),
    **dict.fromkeys(("who", "target", "targets", "leader", "person.name"), "figures"),
    **dict.fromkeys(("page", "write_page.name", "remove_page.name"), "pages"),
    **dict.fromkeys(("quest", "quest.name", "end_quest.name", "remove_quest.name"), "quests"),
    **dict.fromkeys(("table", "roll_table.name"), "tables"),
    **dict.fromkeys(("encounter", "start_encounter.name"), "encounters"),
}
_TEXTS = ("text", "private", "read_aloud", "notes")
_KEYS = ["do", "picture", *_TEXTS, *(each.rpartition(".")[2] for each in _NAMING)]


class Names:
    """`changed` lists those that were given a number."""

    def __init__(self, taken: Mapping[str, Iterable[str]]) -> None:
        self._taken = {kind: set(map(fold, names)) for kind, names in taken.items()}
        self._given: dict[str, dict[str, str]] = {kind: {} for kind in taken}
        self.changed: list[str] = []

    def give(self, kind: str, names: Iterable[tuple[str, str]], also: str = "") -> None:
        """Each name comes after its field. It must be free among the kind `also` too."""
        wanted: dict[str, str] = {}
        for field, name in names:
            if fold(name) in wanted or fold(name) in self._given[kind]:
                raise BadInput("already_kept", name=name).at(field=field)
            wanted[fold(name)] = name
        kinds = [kind, also] if also else [kind]
        taken = set().union(*(self._taken[each] for each in kinds))
        for key, name in wanted.items():
            free = _numbered(name, taken | wanted.keys()) if key in taken else name
            self.changed += [free] * (free != name)
            taken.add(fold(free))
            for each in kinds:
                self._given[each][key] = free
                self._taken[each].add(fold(free))

    def foresee(self, sheet_name: str) -> str:
        """The name of the next figure with that sheet. Figures are numbered as they join."""
        alone = unused_name(sheet_name, self._given["figures"])
        name = unused_name(sheet_name, self._taken["figures"])
        self._given["figures"][fold(alone)] = name
        self._taken["figures"].add(fold(name))
        return name

    def has(self, kind: str, name: str) -> bool:
        return fold(name) in self._given[kind]

    def of(self, kind: str, name: Any) -> Any:
        """A name or a list of names as it is here. Anything else is for its command to refuse."""
        if isinstance(name, list):
            return [self.of(kind, each) for each in name]
        if kind == "scenes" and isinstance(name, dict) and "scene" in name:
            return name | {"scene": self.of(kind, name["scene"])}
        return self._given[kind].get(fold(name), name) if isinstance(name, str) else name

    def in_text(self, text: Any) -> Any:
        return self._linked(text, PAGE_LINK, "pages", "[[{}")

    def in_rows(self, rows: Any) -> Any:
        return self._linked(rows, TABLE_LINK, "tables", "{{{}}}")

    def _linked(self, text: Any, link: re.Pattern[str], kind: str, form: str) -> Any:
        def followed(found: re.Match[str]) -> str:
            name = self.of(kind, found[1])
            return found[0] if fold(name) == fold(found[1]) else form.format(name)

        if isinstance(text, list):
            return [self._linked(each, link, kind, form) for each in text]
        return link.sub(followed, text) if isinstance(text, str) else text

    def in_command(self, reader: Reader, tags: Iterable[str], written: object) -> dict[str, Any]:
        known, rest = reader.split(written, _KEYS)
        tag = reader.meaning(known.get("do"), list(tags))
        for key, value in known.items():
            if kind := _NAMING.get(f"{tag}.{key}") or _NAMING.get(key):
                known[key] = self.of(kind, value)
            elif key in _TEXTS:
                known[key] = self.in_text(value)
        return known | rest


def _numbered(name: str, taken: set[str]) -> str:
    """`Cripta (2)`, since `Cripta 2` may well be the adventure's own second level."""
    stem = name[: limits.NAME_LENGTH - 7].rstrip()
    candidates = (f"{stem} ({number})" for number in range(2, len(taken) + 3))
    return next(each for each in candidates if fold(each) not in taken)
