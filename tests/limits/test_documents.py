"""The depth and the number of values of YAML and JSON. No sheet is that large and valid."""

import pytest
from tests.limits.caps import TO_ACCEPT, capped, refused

from pifia.formats.documents import parse_document


def nested(depth):
    """A value that lies under `depth` lists and mappings, as YAML, as JSON and through aliases."""
    inner = "[" * (depth - 1) + "1" + "]" * (depth - 1)
    chain = "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, min(depth, 10_000)))
    return {"yaml": f"a: {inner}", "json": f'{{"a": {inner}}}', "aliases": f"a0: &a0 1\n{chain}"}


def flat(nodes):
    ones = ",".join("1" * (nodes - 3))
    return {"yaml": f"a: [{ones}]", "json": f'{{"a": [{ones},1]}}'}


@pytest.mark.parametrize("form", ["yaml", "json", "aliases"])
def test_a_document_is_32_deep_at_most(form, write):
    assert isinstance(capped(TO_ACCEPT, parse_document, nested(32)[form]), dict)
    for depth in (33, 900_000):
        assert "32 levels" in refused("replay", write(nested(depth)[form]))


@pytest.mark.parametrize("form", ["yaml", "json"])
def test_a_document_has_100_000_values_at_most(form, write):
    assert len(capped(TO_ACCEPT, parse_document, flat(100_000)[form])["a"]) > 99_990
    for nodes in (100_001, 1_000_000):
        assert "100000 values" in refused("replay", write(flat(nodes)[form]))


def test_an_alias_counts_as_all_that_it_repeats(write):
    def tenfold(times):
        lines = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]" for n in range(1, times + 1)]
        return "\n".join(["a0: &a0 x", *lines])

    assert capped(TO_ACCEPT, parse_document, tenfold(4))["a4"][9][9][9][9] == "x"
    assert "100000 values" in refused("replay", write(tenfold(30)))


def test_aliases_cannot_repeat_one_long_text_until_memory_runs_out(write):
    repeats = ", ".join(["*long"] * 50_000)
    document = f"title: [[&long {'x' * 1_000_000}, {repeats}]]"
    assert "2 MB" in refused("replay", write(document))


def test_commas_inside_a_text_are_no_values():
    assert len(parse_document('{"a": "\\"' + "," * 200_000 + '"}')["a"]) == 200_001
