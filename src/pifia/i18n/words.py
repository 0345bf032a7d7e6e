"""The catalogue, and its templates.

`{who}` is a value as it is; `{side:side}` looks a code up under `side.`, or runs the format of
that name; `{n|one|many}` picks a plural; `*so*` is emphasis; `{sheet:since.before}` tells how one
struct differs from another. Values are never read as templates, but a Spanish `y` or `o` before one
becomes `e` or `u` as its sound asks.
"""

import re
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from importlib import import_module
from operator import attrgetter
from typing import Any, Literal

from msgspec import Struct

from pifia.core.terms import Term, Throw, added
from pifia.core.text import Language
from pifia.games import PLUGINS
from pifia.i18n.catalogue import Templates, folders

_TOKEN = re.compile(r"(\*|\{[^{}]+\})")
_PLACEHOLDER = re.compile(r"\{([\w.]+)(?::([\w.]+)|\|(.*)\|(.*))?\}")
_CONJUNCTION = re.compile(r"(?<!\w)[yoYO](?= [«(]?$)")
_SOUND_OF_I = re.compile(r"(?i)[«(]?h?(í|i(?![aeoáéó]))")
_SOUND_OF_O = re.compile(r"(?i)[«(]?(h?[oó]|8|11(\d{3})*(?!\d))")

# A format gets whatever field its template names, so its value's type is the template's to know.
Format = Callable[["Words", Any], str]
Drawing = Callable[["Words", Any], list["Part | str"]]


class Part(Struct, frozen=True, omit_defaults=True):
    """A run of text, or dice to draw. Dice under `at_least` did not count.

    In the manual, a run with a `rule` is a link to that section.
    """

    text: str
    kind: Literal["text", "strong", "dice"] = "text"
    faces: tuple[int, ...] = ()
    sides: int = 6
    at_least: int = 0
    rule: str = ""


class Words:
    """The common catalogue in one language, with one game's laid over it."""

    def __init__(self, language: Language, game: str = "", *, page: bool = False) -> None:
        self.language, self.game = language, game
        self.templates = Templates(language, folders("locale", game), page)

    def __contains__(self, key: str) -> bool:
        return key in self.templates

    def __call__(self, key: str, /, **values: object) -> str:
        return plain(self.parts(key, values))

    def name(self, namespace: str, code: object) -> str:
        """A code's name; a person's own word, such as a side's, stands as it is."""
        code = str(code).lower() if isinstance(code, bool) else str(code)
        return self.templates.get(f"{namespace}.{code}", code)

    def listed(self, items: list[str], last: str = "and") -> str:
        if len(items) < 2:
            return "".join(items)
        head = f"{', '.join(items[:-1])} {self(f'list.{last}')} "
        return self._leading_to(head, items[-1]) + items[-1]

    def _leading_to(self, text: str, following: str) -> str:
        """`text`, with the conjunction that it ends in as Spanish writes it before `following`."""
        if self.language != "es" or not (found := _CONJUNCTION.search(text, max(0, len(text) - 3))):
            return text
        sound = _SOUND_OF_I if found[0] in "yY" else _SOUND_OF_O
        if not sound.match(following):
            return text
        return text[: found.start()] + "euEU"["yoYO".index(found[0])] + text[found.end() :]

    def terms(self, terms: tuple[Term, ...]) -> str:
        return " ".join(f"{signed(t.value)} {t.name or self.name('term', t.label)}" for t in terms)

    def parts(self, key: str, values: Mapping[str, object]) -> list[Part]:
        return self.filled(self.templates[key], values)

    def filled(self, template: str, values: Mapping[str, object]) -> list[Part]:
        parts: list[Part] = []
        strong, written = False, ""
        for token, match in _tokens(template):
            if token == "*":
                strong = not strong
                continue
            pieces = self._fill(match, values) if match else [token]
            if written and pieces and isinstance(pieces[0], str):
                text = parts[-1].text.removesuffix(written) + self._leading_to(written, pieces[0])
                parts[-1] = Part(text, parts[-1].kind)
            written = "" if match else token
            for piece in pieces:
                if isinstance(piece, Part):
                    parts.append(piece)
                elif piece:
                    kind: Literal["text", "strong"] = "strong" if strong else "text"
                    before = parts.pop().text if parts and parts[-1].kind == kind else ""
                    parts.append(Part(before + piece, kind))
        return parts

    def _fill(self, match: re.Match[str], values: Mapping[str, object]) -> list[Part | str]:
        path, form, one, many = match.groups()
        first, _, rest = path.partition(".")
        value = attrgetter(rest)(values[first]) if rest else values[first]
        if one is not None:
            count = len(value) if isinstance(value, list | tuple) else value
            return [one if count == 1 else many]
        if isinstance(value, list) and value and isinstance(value[0], Part):
            return value
        if isinstance(value, Throw):
            dice = Part("+".join(map(str, value.faces)), "dice", value.faces, value.sides)
            shown: list[Part | str] = [dice] if value.faces else []
            terms = f" {self.terms(value.terms)}" if value.terms else ""
            if not terms and value.faces == (value.total,):
                return shown
            if terms and not shown:
                return [f"{value.total - added(value.terms)}{terms} = {value.total}"]
            return [*shown, f"{terms} = {value.total}" if shown else str(value.total)]
        if form and form.startswith("dice"):
            return [_dice(value, form, values)]
        if form and form.startswith("since."):
            changes = import_module("pifia.i18n.changes")
            return [changes.told(self, values[form.removeprefix("since.")], value)]
        if form and form in (drawings := _drawings()):
            return drawings[form](self, value)
        return [self._text(value, form)]

    def _text(self, value: object, form: str | None) -> str:
        if form == "square" and isinstance(value, list | tuple):
            return f"({value[0]}, {value[1]})"
        if form == "count" and isinstance(value, list | tuple):
            return str(len(value))
        if form == "signed" and isinstance(value, int):
            return signed(value)
        if form and form in (formats := _formats(self.game)):
            return formats[form](self, value)
        if isinstance(value, list | tuple):
            last, form = ("or", None) if form == "or" else ("and", form)
            return self.listed([self._text(each, form) for each in value], last)
        return self.name(form, value) if form else str(value)


@lru_cache(maxsize=4096)
def _tokens(template: str) -> list[tuple[str, re.Match[str] | None]]:
    return [(each, _PLACEHOLDER.fullmatch(each)) for each in _TOKEN.split(template) if each]


def _dice(value: object, form: str, values: Mapping[str, object]) -> Part:
    """`{faces:dice}` are d6 and `{face:dice20}` a d20; `{faces:dice.needed}` has a threshold."""
    sides, _, threshold = form.removeprefix("dice").partition(".")
    faces = tuple(value) if isinstance(value, list | tuple) else (int(str(value)),)
    at_least = int(str(values[threshold])) if threshold else 0
    return Part(" ".join(map(str, faces)), "dice", faces, int(sides or 6), at_least)


def plain(parts: list[Part]) -> str:
    return "".join(part.text for part in parts)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


@cache
def words_for(language: Language, game: str = "", *, page: bool = False) -> Words:
    return Words(language, game, page=page)


@cache
def _formats(game: str) -> dict[str, Format]:
    common: dict[str, Format] = import_module("pifia.i18n.dice").FORMATS
    return {**common, **(PLUGINS[game].formats if game else {})}


@cache
def _drawings() -> dict[str, Drawing]:
    """Formats that give dice to draw, and not only text."""
    drawings: dict[str, Drawing] = import_module("pifia.i18n.dice").DRAWINGS
    return drawings
