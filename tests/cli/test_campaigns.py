import pytest
from tests.cli.terminal import as_json, run

import pifia


def add_step(folder, step):
    with (folder / "vado.yaml").open("a", encoding="utf-8") as file:
        file.write(f"  - {step}\n")


def test_replay_reports_how_the_script_leaves_things(folder):
    result = as_json("replay vado.yaml")
    assert (result["round"], result["side"]) == (1, "heroes")
    assert result["pillars"] == {"military": 1, "treasury": 1, "supply": 1, "legitimacy": 1}
    expected = {"at": [5, 1], "facing": "e", "vitality": 1, "mana": 3, "fortune": 1}
    expected |= {"out": False, "engaged": False, "conditions": []}
    assert {key: result["figures"]["Guía"][key] for key in expected} == expected


def test_replay_narrates_in_the_language_asked_for(folder):
    assert "Teo ataca a Guía" in run("replay vado.yaml --lang es").out
    assert "Teo attacks Guía" in run("replay vado.yaml --lang en").out


def test_a_script_may_undo_and_redo(folder):
    add_step(folder, "{do: undo}")
    assert as_json("replay vado.yaml")["figures"]["Guía"]["vitality"] == 3
    add_step(folder, "{do: redo}")
    assert as_json("replay vado.yaml")["figures"]["Guía"]["vitality"] == 1


def test_outside_a_fight_the_side_is_null(folder):
    add_step(folder, "{do: end_fight}")
    assert as_json("replay vado.yaml")["side"] is None


@pytest.mark.parametrize(
    ("step", "status", "code"),
    [
        ("{do: move, who: Teo, to: [1, 1]}", 1, "already_moved"),
        ("{do: move, who: Tea, to: [1, 1]}", 2, "unknown_figure"),
        ("{do: dance}", 2, "unknown_command"),
        ("{do: end_turn, dice: [1]}", 2, "too_many_dice"),
        ("{do: rest, accept: [parry]}", 2, "unknown_value"),
        ("rest", 2, "expected_mapping"),
    ],
)
def test_an_error_in_a_script_names_its_step_and_makes_no_campaign(folder, step, status, code):
    add_step(folder, step)
    for line in ("replay vado.yaml", "new mesa.pifia --from vado.yaml"):
        error = as_json(line, status)["error"]
        assert (error["code"], error["step"], error["message"][:9]) == (code, 4, "vado.yaml")
    assert not (folder / "mesa.pifia").exists()


def test_new_plays_the_encounters_script(folder):
    assert run("new mesa.pifia --game tactics --from vado.yaml").status == 0
    with pifia.open_campaign("mesa.pifia") as campaign:
        assert campaign.state.figures["Guía"].at == (5, 1)


def test_new_never_writes_over_a_file(folder):
    before = (folder / "teo.yaml").read_bytes()
    assert as_json("new teo.yaml", status=2)["error"]["code"] == "file_exists"
    assert (folder / "teo.yaml").read_bytes() == before


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("new nowhere/mesa.pifia", "cannot_write"),
        ("new mesa.pifia --game chess", "unknown_value"),
        ("new mesa.pifia --from ''", "cannot_read"),
        ("replay none.yaml", "no_such_file"),
        ("replay teo.yaml", "unknown_key"),
        ("serve none.pifia --port 0 --no-browser", "no_such_file"),
        ("serve teo.yaml --port 0 --no-browser", "not_a_campaign"),
        ("serve none.pifia --port 70000", "out_of_range"),
    ],
)
def test_a_wrong_file_or_flag_is_bad_input(folder, line, code):
    assert as_json(line, status=2)["error"]["code"] == code
