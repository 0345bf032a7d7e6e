import json
import socket
import subprocess
import sys

import pytest

import pifia


@pytest.fixture
def server(serve):
    return serve(demo=True)


def post(server, **command):
    return server.http.post("api/commands", json=command)


def views(response):
    return (json.loads(line[6:]) for line in response.iter_lines() if line.startswith("data: "))


def test_the_stream_sends_the_view_now_and_after_each_change(server):
    with server.http.stream("GET", "api/stream") as response:
        stream = views(response)
        first = next(stream)
        assert first == server.view()
        server.play(do="note", text="Llueve")
        second = next(stream)
    assert second["revision"] == first["revision"] + 1
    assert second["log"][-1]["text"] == "Llueve"


def test_the_log_gives_the_last_entries_oldest_first_in_either_language(server):
    server.play(do="note", text="uno")
    server.play(do="note", text="dos")
    server.play(do="damage", who="Antonio", amount=1)

    def texts(**query):
        return [e["text"] for e in server.http.get("api/log", params=query).json()["entries"]]

    assert texts(limit=2) == ["dos", "Antonio pierde 1 de Vitalidad y se queda en 3."]
    assert texts(limit=1, lang="en") == ["Antonio loses 1 Vitality, and has 3."]
    assert server.http.get("api/log?limit=10001").status_code == 400


def test_a_command_sent_twice_acts_once_even_across_a_restart(server):
    command = {"id": "once", "do": "damage", "who": "Antonio", "amount": 1}
    server.play(**command)
    revision = server.view()["revision"]
    server.play(**command)
    server.kill()
    server.start()
    server.play(**command)
    assert server.view()["revision"] == revision


def test_no_request_reads_a_file_that_it_names(server, tmp_path):
    (sheet := tmp_path / "espia.yaml").write_text("{from: guard, name: Espía}", "utf-8")
    pack = {"pack": 1, "game": "tactics", "creatures": [{"from": str(sheet), "name": "Copia"}]}
    replies = [
        post(server, do="add_figure", sheet=str(sheet)),
        post(server, do="add_figure", sheet={"from": str(sheet)}),
        server.http.post("api/sheets", json={"from": str(sheet)}),
        server.http.post("api/pack", json=pack),
    ]
    assert [each.status_code for each in replies] == [400] * 4
    assert not any("Espía" in each.text for each in replies)


def test_each_kind_of_error_has_its_status_and_changes_nothing(server):
    server.play(do="note", text="antes")
    before = server.view()
    cases = [
        (400, "unknown_command", {"do": "atack"}),
        (400, "unknown_key", {"do": "note", "txt": "x"}),
        (400, "unknown_figure", {"do": "damage", "who": "Nadie", "amount": 1}),
        (400, "impossible_face", {"do": "initiative", "dice": [7, 1, 1, 1]}),
        (409, "not_adjacent", {"do": "attack", "who": "Morvan", "target": "Brujo"}),
        (409, "stale", {"do": "note", "text": "x", "revision": 1}),
        (413, "command_too_large", {"do": "note", "text": "x" * 70_000}),
    ]
    for status, code, command in cases:
        response = post(server, **command)
        assert (response.status_code, response.json()["error"]["code"]) == (status, code)
    for body in (b"{", b"[]", b"\xff", b"[" * 30_000, b'{"do": "note", "text": "\\ud800"}'):
        assert server.http.post("api/commands", content=body).status_code == 400
    assert server.view() == before


def test_a_missing_or_wrong_token_is_refused_on_every_route(server):
    for token in (None, "wrong"):
        with server.client(token) as stranger:
            for route in ("api/view", "api/stream", "api/log", "api/queries/library"):
                assert stranger.get(route).status_code == 401
            assert stranger.get(server.url.split("/c/")[0] + "/api/campaigns").status_code == 401
            assert stranger.post("api/commands", json={"do": "undo"}).status_code == 401


def test_a_foreign_host_or_origin_is_refused(server):
    for header in ({"Host": "elsewhere.example"}, {"Origin": "http://elsewhere.example"}):
        response = server.http.post("api/commands", json={"do": "rest"}, headers=header)
        assert response.status_code == 403
    assert server.view()["revision"] == 1


def test_one_campaigns_token_does_not_open_another(serve):
    first, second = serve("first"), serve("second")
    with second.client(first.token) as visitor:
        assert visitor.get("api/view").status_code == 401


def test_a_busy_port_or_an_open_campaign_stops_a_start_and_leaves_the_file_alone(server, tmp_path):
    other = tmp_path / "other.pifia"
    pifia.new_campaign(other).close()
    with socket.create_server(("127.0.0.1", 0)) as busy:
        cases = [
            (other, busy.getsockname()[1], "port_busy"),
            (tmp_path / "campaign.pifia", 0, "campaign_in_use"),
        ]
        for path, port, code in cases:
            before = path.read_bytes()
            arguments = ["serve", str(path), "--port", str(port), "--no-browser", "--json"]
            ended = subprocess.run(
                [sys.executable, "-m", "pifia", *arguments], capture_output=True, check=False
            )
            assert (ended.returncode, json.loads(ended.stdout)["error"]["code"]) == (2, code)
            assert path.read_bytes() == before


def test_the_home_screen_lists_a_folder_and_says_why_a_file_will_not_open(start, tmp_path):
    folder = tmp_path / "campaigns"
    server = start("--folder", folder)
    made = [server.http.post("api/campaigns", json={"title": "../Año 1"}).json() for _ in range(2)]
    (folder / "rota.pifia").write_text("not a campaign")
    assert [each["url"] for each in made] == ["/c/ano-1-1/", "/c/ano-1-2/"]
    spines = server.http.get("api/campaigns").json()["campaigns"]
    assert sorted((each["title"], each["problem"]) for each in spines) == [
        ("../Año 1", ""),
        ("../Año 1", ""),
        ("rota.pifia", "No es una campaña de Pifia."),
    ]
