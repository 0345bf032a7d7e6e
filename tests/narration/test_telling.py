import pytest
from tests.tactics.arena import fight

import pifia
from pifia.narration.words import words_for


@pytest.mark.parametrize(
    ("language", "pieces"),
    [
        ("es", ["5+4 +3 Marcial +1 flanco = 13", "2+3 +3 Marcial = 8", "1 de daño"]),
        ("en", ["5+4 +3 Martial +1 flank = 13", "2+3 +3 Martial = 8", "1 damage"]),
    ],
)
def test_the_log_explains_every_total(language, pieces):
    f = fight("Ax", x={"facing": "e"}).do("attack", "A", "x", "54 23 31")
    told = pifia.chronicle(f.campaign, language)[-1]
    assert [piece for piece in pieces if piece not in told] == []


def test_what_a_person_wrote_is_never_read_as_a_template():
    f = fight().do("note", text="*{who}* {0.__class__}")
    assert pifia.chronicle(f.campaign, "es")[-1] == "*{who}* {0.__class__}"


def test_a_spanish_list_says_e_before_the_sound_of_i():
    lists = [words_for("es").listed(["Ana", "Eva", last]) for last in ("Iria", "Hierro", "Hano")]
    assert lists == ["Ana, Eva e Iria", "Ana, Eva y Hierro", "Ana, Eva y Hano"]
