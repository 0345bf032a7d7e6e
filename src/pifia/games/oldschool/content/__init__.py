"""Classes, races, gear, spells and monsters, as data in both languages."""

from pathlib import Path
from typing import Literal

from pifia.core.content import Content
from pifia.core.errors import BadInput
from pifia.core.reading import shown
from pifia.core.text import Language
from pifia.games.oldschool.content.usual_names import USUAL_NAMES

Kind = Literal["gear", "spells", "monsters"]


_CONTENT = Content(Path(__file__).parent, {"gear": USUAL_NAMES})
load, key_of, demo = _CONTENT.load, _CONTENT.key_of, _CONTENT.demo


def find(kind: Kind, name: str, language: Language) -> dict[str, object]:
    if entry := _CONTENT.entry(kind, name, language):
        return entry
    if kind == "monsters":
        raise BadInput("not_bundled", name=shown(name), **_CONTENT.suggestion(kind, name))
    raise BadInput("not_listed", name=shown(name), kind=kind, **_CONTENT.suggestion(kind, name))
