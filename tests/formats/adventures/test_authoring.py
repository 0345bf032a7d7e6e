"""What an author adds to a campaign before sharing it."""

import pytest
from tests.formats.adventures.sample import adventure
from tests.formats.adventures.test_adventures import TV, every_game, manifest_of, names

from pifia.campaigns import found_campaign
from pifia.core import limits
from pifia.core.errors import PifiaError
from pifia.core.group import EVERYONE
from pifia.formats.adventures.files import from_bytes
from pifia.i18n.words import words_for
from pifia.views.authoring import translation
from pifia.views.import_export.adventures import campaign_from, export_adventure
from pifia.views.view import view

ROOM = {"do": "room", "name": "Osario", "in_scene": "Cripta"}


def translate(campaign, *texts):
    campaign.play({"do": "translate", "texts": texts})


def listed(campaign):
    parts = translation(campaign.state, words_for("es", campaign.game.key))
    return {text.source: text for part in parts for text in part.texts}


def in_english(campaign):
    return campaign_from(from_bytes(export_adventure(campaign, heroes=True)), "en", seed=1)


@every_game
def test_a_name_is_translated_once_and_all_that_cites_it_follows(game):
    with campaign_from(adventure(game), seed=1) as campaign:
        seen = view(campaign, "es", TV)
        campaign.play({"do": "set_table", "name": "Ronda", "rows": ["2 × {!Capataz}", "{Sitios}"]})
        pairs = {"Carta": "Letter", "Capataz": "Foreman", "El pozo": "The well", "Sitios": "Places"}
        translate(campaign, *pairs.items(), ("Lee la [[Carta]].", "Read the [[carta]]."))
        assert view(campaign, "es", TV) == seen
        with in_english(campaign) as other:
            assert names(other.state.scenes()) == ["Posada", "Crypt"]
            assert {e.name: e.text for e in other.state.notebook}[
                "Gaspar"
            ] == "Read the [[Letter]]."
            rows = {e.name: [row.text for row in e.rows] for e in other.state.tables}
            assert rows["Ronda"] == ["2 × {!Foreman}", "{Places}"]
            assert {"Wolf", "Wolf 2"} <= set(other.state.names())
            other.play({"do": "damage", "who": "Foreman", "amount": 99}, ask=False)
            [quest] = other.state.quests
            assert (quest.name, quest.objectives[0].done) == ("The well", True)


def test_an_edited_text_is_untranslated_again_and_offers_its_earlier_translation():
    with campaign_from(adventure("tactics"), seed=1) as campaign:
        translate(campaign, ("Huele a cera.", "It smells of wax."))
        campaign.play(ROOM | {"read_aloud": "Aquí huele a cera."})
        texts = listed(campaign)
        edited = texts["Aquí huele a cera."]
        assert (edited.translation, edited.earlier) == ("", "It smells of wax.")
        assert "Huele a cera." not in texts and not texts["Es falsa."].earlier
        translate(campaign, ("Huele a cera.", ""))
        assert not listed(campaign)["Aquí huele a cera."].earlier


def test_a_typed_treasure_hides_its_gear_and_is_the_same_in_english():
    typed = "40 mo, Varita de proyectiles (3 cargas, parece Hueso), Maza +1 (sin identificar)"
    with campaign_from(adventure("oldschool"), seed=1) as campaign:
        campaign.play(ROOM | {"treasure": typed})
        assert "Hueso" in listed(campaign) and "Varita de proyectiles" not in listed(campaign)
        translate(campaign, ("Hueso", "Bone"))
        with in_english(campaign) as other:
            other.play({"do": "loot_room", "room": "Osario", "in_scene": "Crypt"})
            wand, mace = other.state.spoils.items
        assert (wand.name, wand.true_name, wand.charges) == ("Bone", "Wand of missiles", 3)
        assert (mace.unidentified, mace.magic) == (True, 1)
        translate(campaign, ("Maza +1", "A fine cudgel"))
        with pytest.raises(PifiaError, match="bad_translation"):
            export_adventure(campaign)


@pytest.mark.parametrize("typed", ["Daga (sin identificar, rota)", "30 mo (sin identificar)"])
def test_brackets_that_are_half_understood_are_refused(typed):
    with campaign_from(adventure("oldschool")) as campaign, pytest.raises(PifiaError) as error:
        campaign.play(ROOM | {"treasure": typed})
    assert error.value.code == "unclear_detail"


@pytest.mark.parametrize(
    ("code", "pair"),
    [("same_translation", ("Posada", "crypt")), ("bad_translation", ("Osario", "x" * 101))],
)
def test_a_translation_that_would_spoil_the_adventure_is_not_exported(code, pair):
    with campaign_from(adventure("tactics")) as campaign:
        translate(campaign, pair)
        with pytest.raises(PifiaError, match=code):
            export_adventure(campaign)


def test_translations_have_a_limit(monkeypatch):
    monkeypatch.setattr(limits, "TRANSLATED_LETTERS", 10)
    with found_campaign({}) as campaign:
        with pytest.raises(PifiaError, match="too_many_translations"):
            translate(campaign, ("Cripta", "Crypt"))
        assert not campaign.state.translations


def test_the_cover_names_the_adventure_its_introduction_and_its_start():
    with campaign_from(adventure("tactics")) as campaign:
        campaign.play({"do": "cover", "title": "Agua turbia", "start": "Cripta"})
        written = manifest_of(export_adventure(campaign))
        assert (written["title"], written["description"]) == (
            "Agua turbia",
            "Empieza con [[Gaspar]].",
        )
        assert written["scenes"][0]["name"] == {"es": "Cripta", "en": "Crypt"}
        assert campaign.state.title == "Agua negra"
        with pytest.raises(PifiaError, match="already_kept"):
            campaign.play({"do": "cover", "title": "Carta"})


def test_a_trigger_follows_a_page_that_is_renamed():
    with campaign_from(adventure("tactics")) as campaign:
        campaign.play({"do": "write_page", "name": "Aviso", "replaces": "Carta"})
        campaign.play({"do": "damage", "who": "Capataz", "amount": 99}, ask=False)
        assert names(e for e in campaign.state.notebook if e.shown_to == EVERYONE) == ["Aviso"]


@pytest.mark.parametrize("light", ["torch", "lantern"])
def test_the_party_sets_out_with_its_light_lit_and_no_less_fuel(light):
    with campaign_from(adventure("oldschool"), seed=1) as campaign:
        for item in ("torch", "torch", "lantern", "oil", "oil"):
            campaign.play({"do": "add_item", "who": "Ana", "item": item})
        campaign.play({"do": "light", "who": "Ana", "item": light})
        with campaign_from(from_bytes(export_adventure(campaign, heroes=True))) as other:
            assert other.state.lights == campaign.state.lights
            assert other.state.figures["Ana"].sheet == campaign.state.figures["Ana"].sheet
