"""YAML and JSON, and the sheets and encounters of both games."""

import json

import msgspec
from hypothesis import strategies as st

import pifia
from fuzz.hunting import Target
from fuzz.spoiling import babble, garbled, spoiled, texts
from pifia.campaigns import found_campaign
from pifia.formats import decoding
from pifia.formats.documents import parse_document
from pifia.games import PLUGINS
from pifia.games.oldschool.formats import encounter_files as oldschool
from pifia.games.tactics.formats import encounter_files as tactics
from pifia.views.view import view

YAML = """\
base: &base {name: Íñigo, items: [a, "b", 'c'], n: 010}
other:
  <<: *base
  map: |
    #.#
  list:
    - ? key
      : !!str 3
"""
MARKS = [
    *"[]{}:,-?|>'\"#\\\n\t ",
    "&a ",
    "*a",
    "*base",
    "<<: ",
    "!!int ",
    "---\n",
    "```",
    "%YAML 1.1",
]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252", "mac_roman", "cp850"]
SCRIPT = [{"do": "note", "text": "Hola"}, {"do": "initiative"}, {"do": "end_turn"}, {"do": "undo"}]

pieces = st.sampled_from(MARKS) | texts
written = st.one_of(
    garbled(st.sampled_from([YAML, json.dumps(parse_document(YAML))]), pieces), babble(*MARKS, "a")
)
encoded = st.builds(str.encode, written, st.sampled_from(ENCODINGS), st.just("replace"))


def plain(value):
    return json.loads(msgspec.json.encode(value))


def demo(game):
    return plain(PLUGINS[game].demo("es"))


def sheets(game, files, creatures):
    """As the demo writes them, and with every key spelled out."""
    with pifia.new_campaign(game=game, demo=True) as campaign:
        whole = [plain(figure.sheet) for figure in campaign.state.figures.values()]
    whole += [plain(files.load_sheet(name, "es", None)) for name in creatures]
    short = [
        {key: value for key, value in each.items() if key != "at"} for each in demo(game)["figures"]
    ]
    return spoiled(st.sampled_from(whole) | st.sampled_from(short))


def encounters(game):
    whole = demo(game) | {"script": SCRIPT}
    parts = [{"game": game, key: value} for key, value in whole.items()]
    return spoiled(st.just(whole) | st.sampled_from(parts))


def found(document, game):
    """What is accepted must also be fit to show."""
    with found_campaign(document, game=game, seed=1) as campaign:
        msgspec.json.encode(view(campaign, "es"))


def _targets(game, files, creatures):
    return {
        f"{game}-sheets": Target(
            sheets(game, files, creatures), lambda it: found({"figures": [it]}, game), game
        ),
        f"{game}-encounters": Target(encounters(game), lambda it: found(it, game), game),
    }


TARGETS = {
    "yaml": Target(written, parse_document),
    "encodings": Target(
        st.tuples(
            st.sampled_from(["", "", decoding.ASK, *decoding.ENCODINGS]),
            encoded | garbled(encoded, st.binary(max_size=3)),
        ),
        lambda case: parse_document(decoding.read_as(case[0], decoding.decode, case[1]).text),
    ),
    **_targets("tactics", tactics, ["dragon", "giant"]),
    **_targets("oldschool", oldschool, ["ghoul", "shadow"]),
}
