"""No key, code or command reaches a screen under its inner name."""

import ast
import re
from functools import cache
from importlib import import_module
from itertools import chain
from typing import get_args

import pytest
from msgspec import inspect
from tests.i18n.sources import HOLE, SOURCE, calls, modules, spellings

from pifia.core.errors import BadInput
from pifia.core.text import LANGUAGES
from pifia.games import PLUGINS
from pifia.games.oldschool.model.sheet import Character, Monster
from pifia.i18n.labels import field_label, path_label, value_labels
from pifia.i18n.narration import message, shown_message
from pifia.i18n.words import Words, words_for
from pifia.storage.requests import Control

every_game = pytest.mark.parametrize("game", PLUGINS)
every_language = pytest.mark.parametrize("language", LANGUAGES)

# Only the command line, or someone who writes a file, ever meets these.
FOR_TYPISTS = re.compile(
    r"help\.|error\.(expected_name_value|unknown_option|missing_argument|option_\w+"
    r"|extra_arguments|not_a_pack|not_an_adventure)$|map\.dropped\.guessed_grid$|adventures\.how$"
    r"|remark\.encoding\.flag$"
)
# A plain English word, and the program's own name.
PLAIN_ENGLISH = {
    "page.continue.uses: uses",
    "error.single_campaign: pifia",
    # These quote the very word that a referee types in a treasure.
    "error.unclear_detail: unidentified",
    "page.room.treasure.details: unidentified",
}


def read_by_the_server():
    """The structs that the routes read a request into."""
    for path, call, name in calls():
        if name == "read" and path.parent.name == "web" and len(call.args) > 1:
            module = import_module(f"pifia.web.{path.stem}")
            kind = getattr(module, ast.unparse(call.args[1]), None)
            if hasattr(kind, "__struct_fields__"):
                yield kind


def asked_by_queries(game):
    return [query.parameters for query in PLUGINS[game].views.queries.values()]


def inside(kind):
    for name in ("type", "item_type", "key_type", "value_type"):
        yield from [getattr(kind, name)] if hasattr(kind, name) else ()
    yield from chain(getattr(kind, "types", ()), getattr(kind, "item_types", ()))


@cache
def fields(game):
    """Each key that can be sent, with the key that holds it, and the codes that it takes."""
    rules = PLUGINS[game].game
    found, seen = set(), set()

    def walk(kind, within, key):
        if isinstance(kind, inspect.LiteralType):
            found.add((within, key, kind.values))
        elif isinstance(kind, inspect.EnumType):
            found.add((within, key, tuple(each.value for each in kind.cls)))
        elif isinstance(kind, inspect.StructType) and (kind.cls, key) not in seen:
            seen.add((kind.cls, key))
            for field in kind.fields:
                found.add((key, field.encode_name, ()))
                walk(field.type, key, field.encode_name)
        for each in inside(kind):
            walk(each, within, key)

    sent = [
        *rules.command_types.values(),
        *get_args(Control),
        *read_by_the_server(),
        *asked_by_queries(game),
    ]
    # These travel as plain mappings, and are read once the command runs.
    sent += [Character, Monster] * (game == "oldschool")
    sent += [
        each.group_type for each in rules.command_types.values() if hasattr(each, "group_type")
    ]
    for kind in inspect.multi_type_info(sent):
        walk(kind, "", "")
    for field in inspect.type_info(rules.state).fields:
        if field.name in ("rulings", "defaults", "homebrew"):
            walk(field.type, "", field.name)
    return found


def named_by_hand(game):
    """The keys that a rule or a route puts into an error itself."""
    for path, module in modules().items():
        layer, *within = path.relative_to(SOURCE).parts
        its_rules = within[:1] == [game] and within[1] not in ("formats", "cli.py")
        if its_rules or layer in ("tabletop", "storage", "web"):
            for node in ast.walk(module):
                if isinstance(node, ast.keyword) and node.arg in ("field", "keys"):
                    for each in getattr(node.value, "elts", [node.value]):
                        yield from (key for key in spellings(each) if re.fullmatch(r"\w+", key))


@every_game
@every_language
def test_every_field_that_can_be_sent_has_a_label(game, language):
    words = words_for(language, game)
    keys = {(within, key) for within, key, _ in fields(game)}
    keys |= {("", key) for key in named_by_hand(game)}
    assert {("sheet", "name"), ("defaults", "sight_radius"), ("", "dice")} <= keys
    assert sorted({key for within, key in keys if not field_label(words, key, within)}) == []
    assert [
        path for path in map(".".join, keys) if re.search("[_{]", path_label(words, path))
    ] == []


@every_game
def test_every_code_that_a_field_takes_has_a_label(game):
    words, families = Words("es", game, page=True), [each for each in fields(game) if each[2]]
    names = set(words.templates.values())
    assert len(families) > 20
    unnamed = {
        f"{key}: {code}"
        for _, key, codes in families
        for code, label in zip(codes, value_labels(words, codes, key), strict=True)
        if re.match("[a-z]", str(code)) and (label not in names or "{" in label)
    }
    assert sorted(unnamed) == []


def inner_names(text, language, keys):
    text = re.sub(r"\{[^{}|]*\}|\{[\w.]+\||https?://\S+", HOLE, text)
    yield from re.findall(r"\b[a-z]+_[a-z_]+|--[a-z]+|\b[a-z]+=[a-z]+|\bapi/|\boldschool\b", text)
    quoted = r"[(«]([a-z]+)[)»]" if language == "es" else r"[(“]([a-z]+)[)”]"
    yield from (word for word in re.findall(quoted, text) if word in keys)


@every_game
@every_language
def test_no_template_that_a_screen_shows_holds_an_inner_name(game, language):
    templates = dict(Words(language, game, page=True).templates)
    keys = {key for _, key, _ in fields(game)} | {*PLUGINS[game].game.command_types, *PLUGINS}
    found = [
        f"{key}: {name}"
        for key, text in templates.items()
        if not FOR_TYPISTS.match(key) and f"{key}.shown" not in templates
        for name in inner_names(text, language, keys)
    ]
    assert sorted(set(found) - PLAIN_ENGLISH) == []


@every_game
def test_a_wording_for_the_screen_needs_no_more_details_than_the_one_it_replaces(game):
    templates = Words("es", game).templates
    shown = [key for key in templates if re.fullmatch(r"error\..*\.shown", key)]
    assert shown
    for key in shown:
        wanted, given = (re.findall(r"\{(\w+)", templates[e]) for e in (key, key[: -len(".shown")]))
        assert set(wanted) <= set(given), key


def test_a_file_keeps_its_keys_on_the_page_and_a_game_has_its_name():
    words = words_for("es", "tactics")
    error = BadInput("empty_text").at(field="creatures[2].name")
    assert shown_message(words, error) == "Criaturas, n.º 2 · Nombre: No puede quedar vacío."
    assert shown_message(words, error, of_file=True) == "creatures[2].name: No puede quedar vacío."
    other = BadInput("pack_of_other_game", value="oldschool", game="tactics")
    assert "«Vieja escuela»" in shown_message(words, other, of_file=True)
    assert "«oldschool»" in message(words, other)


def test_an_error_of_one_game_has_words_before_a_campaign_is_open():
    error = BadInput("repeated_spell", name="Bruma")
    assert shown_message(words_for("es"), error) == "El hechizo «Bruma» aparece dos veces."
