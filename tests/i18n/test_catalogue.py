import ast
import re
from collections import Counter
from functools import cache
from itertools import chain

import pytest
import yaml
from tests.i18n.sources import HOLE, SOURCE, modules, spellings

from pifia.core.game import Fact, tag_of
from pifia.core.terms import Audience
from pifia.games import PLUGINS
from pifia.i18n.words import Words

FILES = sorted(SOURCE.rglob("locale/*.yaml"))
ERRORS = {"PifiaError", "BadInput", "Refusal", "StorageError"}
WELL_FORMED = re.compile(r"([^{}]|\{[\w.]+(:[\w.]+|\|[^|{}]*\|[^|{}]*)?\})*")
LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@cache
def keys_in(file):
    return [key.value for key, _ in yaml.compose(file.read_text("utf-8"), LOADER).value]


@cache
def entries_in(file):
    return yaml.load(file.read_text("utf-8"), LOADER)


def placeholders(template):
    return set(re.findall(r"\{(\w[\w.]*)", template))


def certain(node):
    """Every text that an expression can come to, or None if only running it would tell."""
    texts = spellings(node)
    return None if any(HOLE in each for each in texts) else texts


SUGGESTED = ast.parse('"near" if guess else ""', mode="eval").body


def variants(fact):
    owner = next(each for each in fact.__mro__ if "variant" in vars(each))
    if owner is Fact:
        return {"silent" if fact.silent else ""}, True
    path = SOURCE.parent.joinpath(*owner.__module__.split(".")).with_suffix(".py")
    [kind] = [n for n in modules()[path].body if getattr(n, "name", "") == owner.__name__]
    [method] = [n for n in kind.body if getattr(n, "name", "") == "variant"]
    returned = [certain(n.value) for n in ast.walk(method) if isinstance(n, ast.Return)]
    return set(chain(*filter(None, returned))), None not in returned


def raised():
    for path, module in modules().items():
        for call in ast.walk(module):
            if isinstance(call, ast.Call) and getattr(call.func, "id", "") in ERRORS and call.args:
                given = {each.arg: each.value for each in call.keywords}
                if "suggestion(" in ast.unparse(call):
                    del given[None]
                    given |= {"nearest": None, "variant": SUGGESTED}
                for code in certain(call.args[0]) or ():
                    yield path.relative_to(SOURCE), code, given


@pytest.mark.parametrize("game", PLUGINS)
def test_every_fact_has_an_audience_and_words_for_each_variant(game):
    templates = Words("es", game).templates
    for fact in PLUGINS[game].game.fact_types:
        assert isinstance(fact.audience, Audience), fact
        key, (known, complete) = f"fact.{tag_of(fact)}", variants(fact)
        assert {f"{key}.{each}".rstrip(".") for each in known - {"silent"}} <= set(templates)
        written = [text for name, text in templates.items() if f"{name}.".startswith(f"{key}.")]
        assert complete or written, key
        fields = {*fact.__struct_fields__, "reason"}
        for name in chain(*map(placeholders, written)):
            assert name.split(".")[0] in fields, (key, name)


def test_every_error_that_is_raised_has_words_that_its_details_can_fill():
    catalogues = {game: Words("es", game).templates for game in PLUGINS}
    assert len(list(raised())) > 100
    for path, code, given in raised():
        games = [game for game in PLUGINS if game in path.with_suffix("").parts]
        templates = dict(chain(*(catalogues[game].items() for game in games or PLUGINS)))
        known = certain(given["variant"]) if "variant" in given else {""}
        keys = {f"error.{code}.{each}".rstrip(".") for each in known or ()}
        assert keys <= set(templates), path
        assert any(f"{key}.".startswith(f"error.{code}.") for key in templates), (path, code)
        for key in keys if None not in given else ():
            assert {each.split(".")[0] for each in placeholders(templates[key])} <= set(given), key


@pytest.mark.parametrize("file", FILES, ids=lambda file: f"{file.parents[1].name}/{file.stem}")
def test_every_entry_is_in_both_languages_with_the_same_placeholders(file):
    for key, entry in entries_in(file).items():
        assert {language: type(text) for language, text in entry.items()} == {
            "es": str,
            "en": str,
        }, key
        assert placeholders(entry["es"]) == placeholders(entry["en"]), key


def slips(es, en):
    if bool(es) != bool(en) or (
        es == en and len(re.findall(r"[a-z]{4,}", re.sub(r"\{.*?\}", "", es))) > 2
    ):
        yield "is not translated"
    counted = set(re.findall(r"\{([\w.]+)\|", es + en))
    # A count that has passed a limit is never one.
    counted |= set() if "{limit}" in es else {"count"}
    for text in (es, en):
        if not WELL_FORMED.fullmatch(text) or text.count("*") % 2:
            yield "has a stray brace, bar or star"
        if counted & set(re.findall(r"\{([\w.]+)\}\*? (?:\w{3,}s|dice)\b", text)):
            yield "has no singular"


def test_every_template_is_well_formed_translated_and_has_its_singulars():
    found = [
        f"{key} {slip}"
        for file in FILES
        for key, entry in entries_in(file).items()
        for slip in slips(entry["es"], entry["en"])
    ]
    assert found == []


@pytest.mark.parametrize("game", PLUGINS)
def test_every_key_is_defined_once_and_in_a_way_that_the_catalogue_finds(game):
    files = [file for file in FILES if file.parents[1].name in ("i18n", game)]
    # A game may reword the common keys that name the referee, and no others.
    reworded = [file for file in files if file.stem in ("referee", "page-referee")]
    counts = Counter(chain(*(keys_in(file) for file in files if file not in reworded)))
    assert [key for key, n in counts.items() if n > 1] == []
    assert set(counts) == set(Words("es", game, page=True).templates)
