"""Stat blocks over several lines, lists of gear, and whatever else goes into the paste box."""

from functools import cache

from hypothesis import strategies as st
from tests.games.oldschool.formats.test_stat_blocks import LAYOUTS

from fuzz.dice import TABLES, expressions
from fuzz.hunting import Target
from fuzz.papers import STAT_WORDS, as_bytes, preview
from fuzz.spoiling import babble, garbled, texts
from pifia.campaigns import new_campaign
from pifia.formats.decoding import ENCODINGS
from pifia.views.import_export.paste import PasteOptions, paste, read_paste

BLOCK_WORDS = [
    *STAT_WORDS,
    *("\n\n", "#AT ", "D ", "2-8", " x ", " + poison", "Special: ", "regenerates ", "paralysis "),
    *("drains 2 levels", " save +2", "0 turns", "+1 weapon to hit", "90' ", "Name: ", "**", "|"),
]
GEAR = ["longsword, 20 arrows, 10' pole", "- Daga ×2\n- cota de malla\n- Laúd (3)"]
POWERS = [
    "Wisp: HD 2; AC 12; Atk 2 stings (1d4 + poison), touch (paralysis 2-8 turns); "
    "Special: drains 2 levels, regenerates 3 hp, +1 weapon to hit\nPoison: save +2 or 2d6 damage."
]

blocks = garbled(
    st.sampled_from([*LAYOUTS.values(), *POWERS * 4]), texts | babble(*BLOCK_WORDS, most=3)
).map(as_bytes)
others = garbled(st.sampled_from([*GEAR, *TABLES]) | expressions, texts).map(as_bytes)
options = st.builds(
    PasteOptions,
    kind=st.none() | st.sampled_from([None, "sheets", "table", "gear", "dice"]),
    encoding=st.just("") | st.sampled_from(["", *ENCODINGS]),
    preview=st.just(True),
)


@cache
def demo(game):
    return new_campaign(game=game, demo=True)


def look(case):
    """A preview holds its problem, which is raised here so that its words are checked."""
    game, data, how = case
    found = read_paste(demo(game), data, "es", how)
    paste(demo(game), found, "es", how)
    if found.error:
        found.error.game = found.error.game or game
        raise found.error


TARGETS = {
    "stat-blocks": Target(blocks, preview),
    "paste": Target(
        st.tuples(
            st.sampled_from(["tactics", "oldschool"]),
            st.one_of(others, others, blocks, st.binary(max_size=40)),
            options,
        ),
        look,
    ),
}
