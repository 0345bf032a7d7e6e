"""The paste box."""

import pytest
from tests.formats.parties import OLDSCHOOL, TACTICS, delimited, xlsx

import pifia
from pifia.views.import_export.paste import PasteOptions, paste, read_paste


def pasted(campaign, data, **how):
    how, data = PasteOptions(**how), data.encode() if isinstance(data, str) else data
    return paste(campaign, read_paste(campaign, data, "es", how), "es", how)


@pytest.fixture
def oldschool():
    with pifia.new_campaign(game="oldschool") as campaign:
        pasted(campaign, delimited(OLDSCHOOL))
        yield campaign


@pytest.mark.parametrize(
    ("data", "taken"),
    [
        ("Topo\nDG 2; CA 7 [12]", "monstruos"),
        (xlsx(OLDSCHOOL), "fichas"),
        ("Sol\nLluvia\nNiebla", "tabla aleatoria"),
        ("1 Daga\n2 Maza\n3 Lanza", "tabla aleatoria"),
        ("d2 Visitas\n1 Topo: DG 2; CA 7\n2 Nadie", "tabla aleatoria"),
        ("- longsword\n- 20 flechas\n- Laúd", "equipo"),
        ("Daga\rMaza\r", "equipo"),
        ("4d6 drop lowest", "tirada"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_it_says_what_it_took_a_paste_for_and_changes_nothing(oldschool, data, taken):
    before = oldschool.revision
    seen = pasted(oldschool, data, preview=True)
    assert (seen.taken, seen.problem, oldschool.revision) == (f"Leído como {taken}", "", before)


def test_a_problem_comes_with_the_kind_and_another_kind_can_be_chosen(oldschool):
    seen = pasted(oldschool, "d6 Armas\nDaga\nMaza", preview=True)
    assert (seen.kind, seen.problem[:20]) == ("table", "1d6 da 6 resultados ")
    assert pasted(oldschool, "Daga\nMaza", kind="table", preview=True).table.dice == "1d2"
    assert "Leer como" in pasted(oldschool, "hola", preview=True).problem
    with pytest.raises(pifia.BadInput, match="table_row_count"):
        pasted(oldschool, "d6 Armas\nDaga\nMaza")


def test_a_table_takes_its_title_and_never_replaces_another(oldschool):
    for _ in range(2):
        pasted(oldschool, "Olores (d4)\n1-3 Moho\n4 Azufre")
    assert [each.name for each in oldschool.state.tables[-2:]] == ["Olores", "Olores 2"]
    assert "en uso" in pasted(oldschool, "A\nB", name="olores", preview=True).problem


def test_old_school_gear_is_given_in_one_action(oldschool):
    def carried():
        return [each.source for each in oldschool.state.figures["Begoña"].sheet.items]

    assert pasted(oldschool, "sling, 3 torches", who="Begoña").gear == ["Honda", "Antorcha ×3"]
    assert carried() == ["staff", "sling", "torch"]
    oldschool.play({"do": "undo"})
    assert carried() == ["staff"]


def test_tactics_gear_goes_where_the_rules_use_it():
    with pifia.new_campaign() as campaign:
        assert "No hay nadie" in pasted(campaign, "daga", preview=True).problem
        pasted(campaign, delimited(TACTICS))
        pasted(campaign, "longbow, chainmail, 2 healing potions, Vela (3)", who="Begoña")
        sheet = campaign.state.figures["Begoña"].sheet
    assert ([each.name for each in sheet.weapons], sheet.worn_armour) == (["Hoz", "Arco largo"], 2)
    assert [(e.name, e.count) for e in sheet.items] == [("Poción de curación", 2), ("Vela", 3)]


def test_the_encoding_is_named_and_can_be_chosen(oldschool):
    data = "Sí\nAñil".encode("mac_roman")
    assert "Windows-1252" in pasted(oldschool, data, preview=True).remarks[0]
    rows = pasted(oldschool, data, encoding="mac_roman", preview=True).table.rows
    assert [each.text for each in rows] == ["Sí", "Añil"]
