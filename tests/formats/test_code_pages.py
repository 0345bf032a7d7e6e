"""Encounters, sheets, adventures, packs and maps that are not Unicode."""

import json

import pytest
from tests.cli.terminal import as_json, run
from tests.formats.adventures import sample
from tests.formats.maps.files import WATABOU

NAME = "Íñigo Núñez"
ADVENTURE = {"adventure": 1, "game": "tactics", "title": NAME, "scenes": [{"name": "Posada"}]}
MAP = WATABOU | {"title": NAME}
PACK = {"pack": 1, "game": "tactics", "tables": [{"name": NAME, "rows": ["Sol", "Lluvia"]}]}


def saved(document, encoding):
    return json.dumps(document, ensure_ascii=False).encode(encoding)


@pytest.mark.parametrize("encoding", ["mac_roman", "cp850", "utf_16_le"])
def test_a_command_reads_its_files_in_the_encoding_that_it_is_given(folder, encoding):
    files = {"a": ADVENTURE, "m": MAP, "e": {"figures": [{"from": "guard", "name": NAME}]}}
    files["s"] = sample.HERO["oldschool"] | {"name": NAME}
    for name, document in files.items():
        (folder / f"{name}.json").write_bytes(saved(document, encoding))
    flag = f"--encoding {encoding}"
    assert as_json(f"map m.json {flag}")["title"] == NAME
    assert NAME in as_json(f"replay e.json {flag}")["figures"]
    assert NAME in run(f"oldschool sheet s.json {flag}").out
    as_json(f"new a.pifia --adventure a.json {flag}")
    as_json("export a.pifia --to a.md")
    assert NAME in (folder / "a.md").read_text("utf-8")


def test_a_sheet_in_unicode_may_stand_beside_an_encounter_that_is_not(folder):
    (folder / "s.json").write_bytes(saved({"from": "guard", "name": "Begoña"}, "utf_8"))
    figures = [{"from": "s.json"}, {"from": "guard", "name": NAME}]
    (folder / "e.json").write_bytes(saved({"figures": figures}, "mac_roman"))
    assert set(as_json("replay e.json --encoding macroman")["figures"]) == {"Begoña", NAME}


def test_a_guess_is_told_and_unicode_is_not(folder):
    (folder / "m.json").write_bytes(saved(MAP, "mac_roman"))
    done = run("map m.json --json --lang en")
    assert json.loads(done.out)["title"] == NAME.encode("mac_roman").decode("cp1252")
    assert "Windows-1252" in done.err and "--encoding" in done.err
    (folder / "m.json").write_bytes(saved(MAP, "utf_8"))
    assert run("map m.json").err == ""
    assert as_json("map m.json --encoding ebcdic", 2)["error"]["field"] == "--encoding"


def test_a_route_asks_or_takes_the_encoding(start, tmp_path):
    server = start("--folder", tmp_path / "campaigns")

    def asked_then_sent(route, document, encoding, **more):
        data = saved(document, encoding)
        error = server.http.post(route, content=data, params=more | {"encoding": "ask"}).json()
        samples = dict(error["error"]["choices"])
        assert [each for each in samples if "Íñigo" in samples[each]] == [encoding]
        sent = server.http.post(route, content=data, params=more | {"encoding": encoding})
        return sent.raise_for_status().json()

    url = asked_then_sent("api/adventures", ADVENTURE, "cp850")["url"][1:]
    assert server.http.get(f"{url}api/view").json()["title"] == NAME
    assert asked_then_sent(f"{url}api/maps/preview", MAP, "mac_roman")["title"] == NAME
    asked_then_sent(f"{url}api/pack", PACK, "mac_roman")
    assert server.http.get(f"{url}api/pack").json()["tables"][0]["name"] == NAME
    second = ADVENTURE | {"title": "Dos", "scenes": [{"name": NAME}]}
    asked_then_sent(f"{url}api/adventure", second, "cp850")

    # The first goes into the scene in focus, which keeps its name.
    encodings = ("utf_8", "cp850", "mac_roman")
    levels = {each: saved(MAP | {"title": f"Año {each}"}, each) for each in encodings}
    files = json.dumps([{"size": len(data), "encoding": each} for each, data in levels.items()])
    data = b"".join(levels.values())
    server.http.post(f"{url}api/maps/import", content=data, params={"files": files})
    scenes = server.http.get(f"{url}api/queries/scenes").text
    assert all(each in scenes for each in (NAME, "Año cp850", "Año mac_roman"))
