from fractions import Fraction

import pytest

import pifia


def test_every_public_name_can_be_imported():
    assert [name for name in pifia.__all__ if getattr(pifia, name).__name__ != name] == []


def test_a_program_plays_a_campaign_and_finds_it_again(tmp_path):
    path = tmp_path / "demo.pifia"
    with pifia.new_campaign(path, demo=True) as campaign:
        campaign.play({"do": "initiative", "dice": [6, 5, 1, 2]})
        campaign.play({"do": "damage", "who": "Antonio", "amount": 3})
    with pifia.open_campaign(path) as campaign:
        assert pifia.summary(campaign)["side"] == "heroes"
        assert pifia.summary(campaign)["figures"]["Antonio"]["vitality"] == 1
        assert pifia.chronicle(campaign, "en")[-1] == "Antonio loses 3 Vitality, and has 1."


def test_odds_are_exact_and_play_nothing():
    with pifia.new_campaign(demo=True) as campaign:
        odds = pifia.odds(campaign, {"do": "check", "who": "Morvan", "attribute": "martial"})
        assert odds["success"][True] == Fraction(26, 36)
        assert campaign.revision == 1


def test_a_refusal_can_be_put_into_words():
    with pifia.new_campaign(demo=True) as campaign, pytest.raises(pifia.Refusal) as refused:
        campaign.play({"do": "attack", "who": "Morvan", "target": "Brujo"})
    assert pifia.explain(refused.value, "en") == "Morvan is not next to Brujo."
