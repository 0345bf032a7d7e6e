"""The smallest case of each kind of fault that was found in reading input."""

import sys

from pifia.core.text import fold


def test_a_long_wrong_value_is_not_kept_in_memory():
    text = "Ñ" * 60_000
    holders = sys.getrefcount(text)
    assert fold(text) == "n" * 60_000
    assert sys.getrefcount(text) == holders
