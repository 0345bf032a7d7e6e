"""The smallest case of each kind of fault that was found in reading input."""

import sys

import pytest
from tests.limits.caps import refused

from pifia.core.text import composed, fold


def test_a_long_wrong_value_is_not_kept_in_memory():
    text = "Ñ" * 60_000
    holders = sys.getrefcount(text)
    assert fold(text) == "n" * 60_000
    assert sys.getrefcount(text) == holders


@pytest.mark.parametrize("key", ["title", "game"])
def test_an_endless_run_of_accents_is_refused_quickly(key, write):
    assert key in refused("replay", write(f"{key}: a" + "\u0301\u0323" * 100_000))


def test_accents_are_joined_to_their_letters_all_through_a_long_text():
    for before in ("", "x"):
        assert composed(before + "n\u0303" * 1_000) == before + "ñ" * 1_000
