from typing import Annotated, Literal

import pytest
from msgspec import Meta, Struct

from pifia import BadInput
from pifia.core.reading import Reader
from pifia.core.text import Name, unused_name


class Blade(Struct):
    dice: Annotated[int, Meta(ge=1, le=50)]


class Hero(Struct):
    name: Name
    size: Literal["small", "large"] = "small"
    brave: bool = False
    at: tuple[int, int] | None = None
    blades: Annotated[tuple[Blade, ...], Meta(max_length=2)] = ()


READER = Reader({"name": "nombre", "size": "tamaño", "large": "grande"})


def failure(**raw):
    with pytest.raises(BadInput) as raised:
        READER.read({"name": "Ana"} | raw, Hero)
    return raised.value


def test_keys_and_codes_are_read_in_any_spelling_case_or_accent():
    raw = {"NOMBRE": " Ana ", "Tamano": "GRANDE", "brave": "Sí", "at": "3, 4"}
    assert READER.read(raw, Hero) == Hero("Ana", "large", True, (3, 4))


@pytest.mark.parametrize(
    ("raw", "number"), [("010", 10), ("+3", 3), ("−2", -2), (4.0, 4), ("5 m", 5)]
)
def test_whole_numbers_are_read_as_people_write_them(raw, number):
    assert READER.read(raw, int) == number


@pytest.mark.parametrize("raw", ["1.000", "2.5", True, "", "0x10", [1], "9" * 30, float("nan")])
def test_anything_else_is_not_a_whole_number(raw):
    with pytest.raises(BadInput, match="expected_number"):
        READER.read(raw, int)


def test_one_entry_stands_for_a_list_of_one_and_an_empty_value_for_the_default():
    assert READER.read({"name": 7, "blades": {"dice": 2}, "size": None}, Hero) == Hero(
        "7", blades=(Blade(2),)
    )


@pytest.mark.parametrize(
    ("raw", "code", "field"),
    [
        ({"name": None}, "missing_keys", ""),
        ({"nombre": "Eva"}, "repeated_key", ""),
        ({"name": " "}, "empty_text", "name"),
        ({"name": "a" * 101}, "text_too_long", "name"),
        ({"name": "a\x1b"}, "unprintable_text", "name"),
        ({"name": "\ud800"}, "unprintable_text", "name"),
        ({"name": ["Ana"]}, "expected_text", "name"),
        ({"size": "vast"}, "unknown_value", "size"),
        ({"brave": "maybe"}, "expected_boolean", "brave"),
        ({"at": [1, 2, 3]}, "expected_length", "at"),
        ({"blades": [3]}, "expected_mapping", "blades[1]"),
        ({"blades": [{"dice": 1}] * 3}, "too_many_entries", "blades"),
        ({"blades": [{"dice": 1}, {"dice": 51}]}, "out_of_range", "blades[2].dice"),
    ],
)
def test_an_error_names_its_cause_and_its_field(raw, code, field):
    assert (failure(**raw).code, failure(**raw).field) == (code, field)


def test_an_unknown_key_suggests_the_nearest_in_either_language():
    assert failure(sise=1).details["nearest"] == "size"
    assert failure(tamanio=1).details["nearest"] == "tamaño"


def test_a_name_in_use_gets_a_number_within_the_limit():
    assert unused_name("Lobo", ["lobo", "LOBO 2"]) == "Lobo 3"
    assert unused_name("a" * 100, ["a" * 100]) == "a" * 98 + " 2"
