"""Adventures: their manifests, their zips, their translations and the Markdown of their pages."""

import json
import re

from hypothesis import strategies as st
from tests.formats.adventures import sample

from fuzz.hunting import Target
from fuzz.spoiling import babble, garbled, spoiled, texts
from pifia.core.errors import PifiaError
from pifia.formats.adventures.files import Adventure, from_bytes, zipped
from pifia.games import GAMES
from pifia.i18n.markdown import as_html
from pifia.views.import_export.adventures import campaign_from, export_adventure

SAMPLES = [sample.adventure(game) for game in GAMES]


def play(manifest):
    document = from_bytes(json.dumps(manifest).encode()).document
    campaign_from(Adventure(document, sample.FILES)).close()


def translate(case):
    """What is exported must open again, in both languages."""
    adventure, pairs = case
    with campaign_from(adventure) as campaign:
        campaign.play({"do": "translate", "texts": pairs})
        pack = export_adventure(campaign, True)
    for language in ("es", "en"):
        try:
            campaign_from(from_bytes(pack), language).close()
        except PifiaError as error:
            raise AssertionError(f"its own export is refused: {error.code}") from None


def render(text):
    html = as_html(text, lambda name: f"#{name}" if len(name) % 2 else None)
    assert {each.lower() for each in re.findall(r"</?(\w+)", html)} <= TAGS, "a tag got through"
    assert all(each.startswith("#") for each in re.findall(r'<a href="([^"]*)', html))


TAGS = {"a", "p", "br", "hr", "em", "strong", "s", "code", "pre", "blockquote", "ul", "ol", "li"}
TAGS |= {"table", "thead", "tbody", "tr", "th", "td", "h3", "h4", "h5", "h6"}
PAGE = "# Carta\n\n> *Ven* a [[Posada]].\n\n1. **Ya**\n   - `o`\n\n| a | b |\n|:-|-:|\n| 1 | 2 |"
MARKS = ["[[", "]]", "<img src=x>", "[a](b)", "&lt;", "```", "~~", "\n", *'*_#>|-\\<"']
ORIGINALS = ["Agua negra", "Posada", "Cripta", "Gaspar", "Carta", "Osario", "El pozo", "Capataz"]
ORIGINALS += ["Trampilla", "Lee la [[Carta]].", "Rumores", "Sitios", "{Sitios}", "Cae", "Ana"]
originals = st.sampled_from(ORIGINALS)
pairs = st.tuples(originals, originals | garbled(originals, texts))

TARGETS = {
    "translations": Target(
        st.tuples(st.sampled_from(SAMPLES), st.lists(pairs, min_size=1, max_size=4)), translate
    ),
    "markdown": Target(garbled(st.just(PAGE), babble(*MARKS, most=4)) | babble(*MARKS), render),
    "adventures": Target(spoiled(st.sampled_from([each.document for each in SAMPLES])), play),
    "adventure-zips": Target(
        garbled(st.sampled_from([zipped(each) for each in SAMPLES]), st.binary(max_size=4)),
        lambda data: campaign_from(from_bytes(data)).close(),
    ),
}
