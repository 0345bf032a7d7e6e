"""Maps from other tools, and pictures."""

import json

from hypothesis import strategies as st
from tests.formats.maps import files
from tests.tabletop.key.test_imports import DETAIL, donjon

from fuzz.hunting import Target
from fuzz.spoiling import ODD_FLOATS, babble, garbled, spoiled, texts
from pifia.campaigns import found_campaign
from pifia.formats.maps import Grid, pictures
from pifia.formats.photos import prepared
from pifia.games import GAMES
from pifia.views.view import ask
from pifia.web.maps import lay, lay_as_scenes

DONJON = {
    "cell_bit": files.BITS,
    "cells": [[0, 0, 0, 0], [0, 2, 4 | 1 << 19, 4], [0, 2, 0, 1 << 22]],
    "settings": {"name": "Cueva", "bleed": "1"},
    "rooms": [
        None,
        {"id": 1, "north": 0, "south": 1, "west": 0, "east": 0}
        | {"contents": {"summary": "Ratas", "detail": {"monster": ["Rata", "--"]}}}
        | {"doors": {"east": [{"row": 0, "col": 1, "desc": "Puerta", "trap": "Aguja"}]}},
    ],
    "corridor_features": {"a": {"summary": "Moho", "marks": [{"row": 1, "col": 3}]}},
}
DOCUMENTS = [files.WATABOU, DONJON, files.two_rooms(files.picture(size=(24, 12)))]
TEXTS = ["\t\t\nF\tDSL\tF\nSU\t\tDPT\n", "#####\n#.O%#\n#+/S#\n", *map(json.dumps, DOCUMENTS)]
PICTURES = [files.picture(kind, (32, 16)) for kind in ("PNG", "JPEG", "WEBP")]
PHOTOS = [*PICTURES, files.picture("AVIF", (32, 16))]

offsets = st.sampled_from([0, 0, 3, 100_000])
grids = st.builds(Grid, st.sampled_from([None, 4, 8, 7.5, *ODD_FLOATS]), offsets, offsets)
noise = st.binary(max_size=4)


def lay_on_a_table(document, grid=None):
    found = files.read(document, grid)
    with found_campaign({}) as campaign:
        lay(campaign, found)
    if picture := found.board.picture:
        pictures.tile(pictures.decode(found.picture), picture, found.board.rows, 0, 0)


def stocked(lines):
    document = donjon()
    document["rooms"][1]["contents"] = {"detail": DETAIL | {"monster": lines}}
    return document


def lay_levels(case):
    game, documents = case
    with found_campaign({}, game=game, seed=1) as campaign:
        lay_as_scenes(campaign, [("", files.read(each)) for each in documents])
        for room in campaign.state.scene.rooms:
            ask(campaign, "es", "room", {"room": room.number})


KEY_WORDS = ["Orc", "2 x ", " and ", "Treasure: ", " gp", "1,", "gems", "worth ", "1d6", *"();,09"]
key_lines = garbled(st.sampled_from(DETAIL["monster"]), babble(*KEY_WORDS, most=3))
levels = st.lists(key_lines, max_size=3).map(stocked) | spoiled(
    st.sampled_from([donjon(), DONJON, files.WATABOU])
)

TARGETS = {
    "keys": Target(
        st.tuples(st.sampled_from(GAMES), st.lists(levels, min_size=1, max_size=2)), lay_levels
    ),
    "photos": Target(garbled(st.sampled_from(PHOTOS), noise), prepared),
    "maps": Target(
        st.one_of(
            spoiled(st.sampled_from(DOCUMENTS)),
            garbled(
                st.sampled_from([each.encode() for each in TEXTS]),
                noise | texts.map(lambda text: text.encode(errors="surrogatepass")),
            ),
        ),
        lay_on_a_table,
    ),
    "pictures": Target(
        st.tuples(st.sampled_from(PICTURES) | garbled(st.sampled_from(PICTURES), noise), grids),
        lambda case: lay_on_a_table(*case),
    ),
}
