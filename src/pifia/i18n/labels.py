"""Keys and codes by the labels that the page gives them, for errors and for the log."""

import re
from collections.abc import Sequence

from pifia.core.errors import PifiaError
from pifia.core.text import capitalised
from pifia.i18n.words import Words, words_for

# They only hold a form's fields together, and a person sees no label for them.
_WRAPPERS = ("sheet", "entry", "scores", "coins", "rulings", "defaults")
_OWN_LABELS = {"rulings": "setting", "defaults": "setting", "effects": "page.effect"}
_STEP = re.compile(r"(.*?)((?:\[\d+\])*)")
# Where the names of codes are kept. Of those that name as many of a family, the first is used.
_FAMILIES = [
    "hardness",
    "class",
    "race",
    "alignment",
    "size",
    "facing",
    "kind",
    "service",
    "colour",
    "danger",
    "style",
    "skill",
    "trade",
    "task",
    "order",
    "side",
    "among",
    "state",
    "harm",
    "being",
    "ability",
    "ground",
    "group",
    "term",
    "value.lock",
    "wish",
    "map.paint",
    "page.maps.tool",
    "page.what",
    "page.whom",
    "page.lasts",
    "page.marker",
    "page.state",
    "page.dice_mode",
    "page.ground_of",
    "page.spells.save",
    "page.shelf",
]


def _page(words: Words) -> Words:
    return words_for(words.language, words.game, page=True)


def field_label(words: Words, key: str, within: str = "") -> str | None:
    templates = _page(words).templates
    homes = [f"field.{key}", f"page.field.{key}", f"term.{key}", f"page.brew.{key}"]
    homes.append(f"setting.{key}")
    if within in _OWN_LABELS:
        homes.insert(0, f"{_OWN_LABELS[within]}.{key}")
    return next((capitalised(templates[home]) for home in homes if home in templates), None)


def value_labels(words: Words, codes: Sequence[object], key: str = "") -> list[str]:
    """Those of one family, which field `key` takes. A person's own words stand as they are."""
    page = _page(words)

    def named(space: str) -> int:
        return sum(f"{space}.{code}" in page for code in codes)

    own = [f"setting.{key}", f"value.{key}"]
    space = max([*own, *_FAMILIES], key=named)
    return [page.name(space, code) for code in codes]


def path_label(words: Words, path: str) -> str:
    """`sheet.weapons[2].dice` is `Armas, n.º 2 · Dados`."""
    steps = [_STEP.fullmatch(step).groups() for step in path.split(".")]  # type: ignore[union-attr]
    labels, within = [], ""
    for number, (key, indexes) in enumerate(steps, 1):
        if key not in _WRAPPERS or number == len(steps):
            label = field_label(words, key, within) or value_labels(words, [key], within)[0]
            places = [words("where.entry", number=each) for each in re.findall(r"\d+", indexes)]
            labels.append(", ".join([label, *places]))
        within = key
    return " · ".join(labels)


def game_names(words: Words, error: PifiaError) -> dict[str, object]:
    """The details of an error that sets one game against another."""
    if "game" not in error.details:
        return {}
    games = {key: str(error.details[key]) for key in ("game", "value") if key in error.details}
    templates = _page(words).templates
    return {key: templates.get(f"page.game.{game}", game) for key, game in games.items()}


def labelled_details(words: Words, error: PifiaError) -> dict[str, object]:
    details = error.details | game_names(words, error)
    if isinstance(keys := details.get("keys"), list | tuple):
        details["keys"] = [path_label(words, key) for key in keys]
    if "key" in details and error.code != "unknown_key":
        details["key"] = path_label(words, str(details["key"]))
    if error.code == "unknown_value" and isinstance(codes := details["options"], list | tuple):
        key = (error.field or "").rpartition(".")[2].partition("[")[0]
        details["options"] = value_labels(words, [code for code in codes if code != ""], key)
    return details
