"""No source asks for words that are missing, and no words are kept that nothing asks for."""

import re
from functools import cache
from itertools import chain

import pytest
from msgspec import inspect
from tests.i18n.sources import (
    HOLE,
    families,
    page_texts,
    page_uses,
    server_texts,
    server_uses,
    vocabulary,
)

from pifia.core.game import tag_of
from pifia.games import PLUGINS
from pifia.i18n.words import Words, _drawings, _formats

BUILT_IN_FORMATS = re.compile(r"square|count|signed|or|dice.*|since.*")
NEVER_SAID = {
    "error.out_of_it.active",
    "forecast.spent.vitality",
    "lasts.instant",
    "listing.monsters",
    "no_referee.met.hostile",
    "no_referee.mood.hostile",
    "page.asking.notable",
    "page.wish.march",
}


@cache
def catalogue(game, page=True):
    return dict(Words("es", game, page=page).templates)


@cache
def pattern(key):
    return re.compile(re.escape(key).replace(re.escape(HOLE), "(.*)"))


def namespaces(game, template):
    """Each `{path:namespace}` that looks a code up."""
    for path, form in re.findall(r"\{([\w.]+):([\w.]+)\}", template):
        if not (BUILT_IN_FORMATS.fullmatch(form) or form in _formats(game) | _drawings()):
            yield path, form


def faults(use, page):
    """A file of one game's is held to that game's words, and any other to some game's."""
    known = [catalogue(game, page) for game in use.games or PLUGINS]
    if HOLE in use.key:
        if not any(map(pattern(use.key).fullmatch, chain(*known))):
            yield "has no words"
        return
    templates = [each[use.key] for each in known if use.key in each]
    under = (key for key in chain(*known) if key.startswith(f"{use.key}."))
    if not templates and (use.called or not any(under)):
        yield "has no words"
    for template in templates:
        if use.given is not None and set(re.findall(r"\{(\w+)", template)) - use.given:
            yield "is not given all its values"
        if page and re.search(r"\*|\{\w+[:.]", template):
            yield "is in a syntax that only the server reads"


@pytest.mark.parametrize(("uses", "page"), [(server_uses, False), (page_uses, True)])
def test_every_key_in_the_sources_has_words_and_is_given_their_values(uses, page):
    assert len(uses()) > 200
    found = {f"{use.path.name}: {use.key} {fault}" for use in uses() for fault in faults(use, page)}
    assert sorted(found) == []


def codes(kind, path):
    """The values that a field can take, if its type lists them."""
    match kind:
        case inspect.Metadata():
            return codes(kind.type, path)
        case inspect.VarTupleType():
            return codes(kind.item_type, path)
        case inspect.UnionType():
            return set(chain(*(codes(each, path) for each in kind.types)))
        case inspect.StructType() if path:
            return set(chain(*(codes(f.type, path[1:]) for f in kind.fields if f.name == path[0])))
        case inspect.LiteralType():
            return set(kind.values) - {""}
        case inspect.EnumType():
            return {each.value for each in kind.cls}
    return set()


@pytest.mark.parametrize("game", PLUGINS)
def test_every_code_that_a_fact_can_hold_has_a_name(game):
    known, wanted = catalogue(game, False), set()
    facts = PLUGINS[game].game.fact_types
    for fact, kind in zip(facts, inspect.multi_type_info(facts), strict=True):
        for path, space in namespaces(game, known.get(f"fact.{tag_of(fact)}", "")):
            wanted |= {f"{space}.{code}" for code in codes(kind, path.split("."))}
    assert len(wanted) > 10
    assert sorted(wanted - set(known)) == []


@pytest.mark.parametrize("game", PLUGINS)
def test_every_namespace_in_a_template_holds_names(game):
    spaces = {key.rpartition(".")[0] for each in PLUGINS for key in catalogue(each)}
    used = {space for text in catalogue(game).values() for _, space in namespaces(game, text)}
    assert sorted(used - spaces) == []


@pytest.mark.parametrize("game", PLUGINS)
def test_a_namespace_that_names_most_of_a_family_of_codes_names_them_all(game):
    """For the keys that are put together as the program runs, which no source spells out."""
    spaces = {}
    for key in catalogue(game):
        space, _, code = key.rpartition(".")
        spaces.setdefault(space, set()).add(code)
    gaps = {
        f"{space}.{code}"
        for space, named in spaces.items()
        if len(named) > 1 and named not in families() and not space.startswith("fact.")
        for family in families()
        if named < family and len(family - named) == 1
        for code in family - named
    }
    assert sorted(gaps - NEVER_SAID) == []


@cache
def ways_of_asking():
    """The keys that are written out, and by their first word those that are put together."""
    texts = page_texts() | server_texts() | {use.key for use in (*page_uses(), *server_uses())}
    texts |= {f"{each}.{HOLE}" for each in page_texts() if each.startswith("page.")}
    texts |= {f"error.{each}" for each in server_texts() if each.isidentifier()}
    for game in PLUGINS:
        for template in catalogue(game).values():
            texts |= {f"{space}.{HOLE}" for _, space in namespaces(game, template)}
        texts |= {f"fact.{tag_of(each)}" for each in PLUGINS[game].game.fact_types}
    texts -= {f"error.{HOLE}", f"fact.{HOLE}"}
    texts |= {f"{each}.{HOLE}" for each in texts if each.startswith(("error.", "fact."))}
    patterns = {}
    for text in texts:
        if HOLE in text and re.match(r"\w+\.", text):
            patterns.setdefault(text.partition(".")[0], []).append(text)
    return texts, patterns


def can_fill(text, filling):
    if text.startswith(f"page.{HOLE}"):
        # Nearly any key fits these, so only a word that the page has in quotes will do.
        return filling in page_texts()
    # A fact's variant is often put together from several words.
    words = re.findall("[^._]+" if text.startswith("fact.") else "[^.]+", filling)
    return set(words) <= vocabulary()


def is_asked_for(key):
    texts, patterns = ways_of_asking()
    key = key.removesuffix(".several").removesuffix(".veiled")
    return key in texts or any(
        all(can_fill(text, filling) for filling in filled.groups() if filling)
        for text in patterns.get(key.partition(".")[0], ())
        if key.startswith(text.partition(HOLE)[0]) and (filled := pattern(text).fullmatch(key))
    )


def test_every_key_is_asked_for_somewhere():
    keys = set(chain(*map(catalogue, PLUGINS)))
    assert sorted(key for key in keys if not is_asked_for(key)) == []
