import ast
import re
from collections import Counter
from functools import cache
from itertools import chain
from pathlib import Path

import pytest
import yaml

import pifia
from pifia.core.game import tag_of
from pifia.core.terms import Audience
from pifia.games import EDITIONS
from pifia.narration.words import Words

SOURCE = Path(pifia.__file__).parent
LOCALE = SOURCE / "narration" / "locale"
FILES = sorted(LOCALE.glob("*/*.yaml"))
ERRORS = {"PifiaError", "BadInput", "Refusal", "StorageError"}
LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@cache
def keys_in(file):
    return [key.value for key, _ in yaml.compose(file.read_text("utf-8"), LOADER).value]


@cache
def modules():
    return {path: ast.parse(path.read_text("utf-8")) for path in SOURCE.rglob("*.py")}


def placeholders(template):
    return set(re.findall(r"\{(\w[\w.]*)", template))


def spellings(node):
    """Every text that an expression can come to, or None if only running it would tell."""
    match node:
        case ast.Constant(value=str(text)):
            return {text}
        case ast.IfExp():
            one, other = spellings(node.body), spellings(node.orelse)
            return one | other if one and other else None
        case ast.BinOp(op=ast.Add()):
            heads, tails = spellings(node.left), spellings(node.right)
            return {head + tail for head in heads for tail in tails} if heads and tails else None
    return None


def variants(fact):
    owner = next(each for each in fact.__mro__ if "variant" in vars(each))
    path = SOURCE.parent.joinpath(*owner.__module__.split(".")).with_suffix(".py")
    [kind] = [n for n in modules()[path].body if getattr(n, "name", "") == owner.__name__]
    [method] = [n for n in kind.body if getattr(n, "name", "") == "variant"]
    returned = [spellings(n.value) for n in ast.walk(method) if isinstance(n, ast.Return)]
    return set(chain(*filter(None, returned))), None not in returned


def raised():
    for path, module in modules().items():
        for call in ast.walk(module):
            if isinstance(call, ast.Call) and getattr(call.func, "id", "") in ERRORS and call.args:
                given = {each.arg: each.value for each in call.keywords}
                for code in spellings(call.args[0]) or ():
                    yield path.relative_to(SOURCE), code, given


@pytest.mark.parametrize("game", EDITIONS)
def test_every_fact_has_an_audience_and_words_for_each_variant(game):
    templates = Words("es", game).templates
    for fact in EDITIONS[game].game.fact_types:
        assert isinstance(fact.audience, Audience), fact
        key, (known, complete) = f"fact.{tag_of(fact)}", variants(fact)
        assert {f"{key}.{each}".rstrip(".") for each in known - {"silent"}} <= set(templates)
        written = [text for name, text in templates.items() if f"{name}.".startswith(f"{key}.")]
        assert complete or written, key
        fields = {*fact.__struct_fields__, "reason"}
        for name in chain(*map(placeholders, written)):
            assert name.split(".")[0] in fields, (key, name)


def test_every_error_that_is_raised_has_words_that_its_details_can_fill():
    catalogues = {game: Words("es", game).templates for game in EDITIONS}
    assert len(list(raised())) > 100
    for path, code, given in raised():
        games = [game for game in EDITIONS if game in path.with_suffix("").parts]
        templates = dict(chain(*(catalogues[game].items() for game in games or EDITIONS)))
        known = spellings(given["variant"]) if "variant" in given else {""}
        keys = {f"error.{code}.{each}".rstrip(".") for each in known or ()}
        assert keys <= set(templates), path
        assert any(f"{key}.".startswith(f"error.{code}.") for key in templates), (path, code)
        for key in keys if None not in given else ():
            assert {each.split(".")[0] for each in placeholders(templates[key])} <= set(given), key


@pytest.mark.parametrize("file", FILES, ids=lambda file: f"{file.parent.name}/{file.stem}")
def test_every_entry_is_in_both_languages_with_the_same_placeholders(file):
    for key, entry in yaml.load(file.read_text("utf-8"), LOADER).items():
        assert {language: type(text) for language, text in entry.items()} == {
            "es": str,
            "en": str,
        }, key
        assert placeholders(entry["es"]) == placeholders(entry["en"]), key


@pytest.mark.parametrize("game", EDITIONS)
def test_no_key_is_defined_twice(game):
    files = [file for file in FILES if file.parent.name in ("common", game)]
    assert [key for key, n in Counter(chain(*map(keys_in, files))).items() if n > 1] == []
