"""The limits of a real server, which runs under a cap and must still answer afterwards."""

import json
import socket
from contextlib import ExitStack, closing
from types import SimpleNamespace
from urllib.parse import urljoin

import httpx
import pytest
from anyio.from_thread import start_blocking_portal
from tests.limits.caps import TO_SERVE
from tests.limits.large import MB, png
from tests.serving import WarmServer

import pifia
from pifia.storage.seats import Seat
from pifia.web import pace
from pifia.web.app import WebApp
from pifia.web.campaign_list import CampaignList
from pifia.web.keys import RefereeKeys
from pifia.web.network import Network

KB = 1024
ENGLISH = {"lang": "en"}


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    home = tmp_path_factory.mktemp("table")
    server = WarmServer(home, "--folder", home)
    TO_SERVE.impose(server.process.pid)
    yield server
    server.kill()


@pytest.fixture
def server(table):
    """The one server, on a new campaign."""
    table.http.base_url = table.url
    table.http.base_url = urljoin(
        table.url, table.http.post("api/campaigns", json={}).json()["url"]
    )
    yield table
    assert table.http.get("api/view").status_code == 200
    assert table.errors() == ""


def refusal(response):
    return response.status_code, response.json()["error"]["message"]


def invite(server, number=0):
    return server.http.post("api/seats", json={"name": f"Silla {number}"}, params=ENGLISH)


def test_a_command_has_64_kb_a_note_10_000_characters_and_a_name_100(server):
    def send(content):
        return server.http.post("api/commands", content=content, params=ENGLISH)

    note = json.dumps({"do": "note", "text": "ñ" * 10_000})
    assert send(note.ljust(64 * KB)).status_code == 200
    too_large = 413, "The command is over the limit of 64 KB."
    assert refusal(send(note.ljust(64 * KB + 1))) == too_large
    assert refusal(send(b" " * MB for _ in range(600))) == too_large

    assert send(json.dumps({"do": "note", "text": "x", "id": "x" * 100})).status_code == 200
    for key, limit in (("text", 10_000), ("id", 100)):
        for length in (limit + 1, 60_000):
            status, why = refusal(send(json.dumps({"do": "note", "text": "x", key: "x" * length})))
            assert (status, why.endswith(f"the limit is {limit}.")) == (400, True)
    assert refusal(send("[" * 64 * KB)) == (400, "It is nested past the limit of 32 levels.")


def test_a_player_sends_a_burst_of_100_and_then_20_a_second(tmp_path, monkeypatch):
    """In this process, where the test can hold the clock."""
    now = 2.0**30
    monkeypatch.setattr(pace, "time", SimpleNamespace(monotonic=lambda: now))
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    with pifia.new_campaign(tmp_path / "mesa.pifia") as campaign:
        headers = {"Authorization": f"Bearer {campaign.seats.invite(Seat('Ana'))}"}

    async def play(app, url):
        nonlocal now
        async with httpx.AsyncClient(transport=httpx.ASGITransport(app), headers=headers) as player:
            for seconds, heard in ((0, 100), (0.5, 10), (3600, 100)):
                now += seconds
                replies = [await player.post(url, json={}) for _ in range(heard + 1)]
                assert [each.status_code for each in replies] == [400] * heard + [429]
                assert "20" in refusal(replies[-1])[1]

    with (
        closing(Network(0, lan=False, public_url=None)) as network,
        closing(CampaignList(tmp_path, single=False)) as campaigns,
        start_blocking_portal() as thread,
    ):
        app = WebApp(campaigns, RefereeKeys(tmp_path), network, "en").app()
        thread.call(play, app, urljoin(network.local_url, "/c/mesa/api/commands"))


def test_a_campaign_has_32_seats(server):
    replies = [invite(server, number) for number in range(100)]
    assert [each.status_code for each in replies] == [200] * 32 + [400] * 68
    assert "32" in refusal(replies[32])[1]


def test_64_streams_are_served_even_if_hundreds_are_asked_for_at_once(server):
    path = server.http.base_url.path
    request = (
        f"GET {path}api/stream?lang=en HTTP/1.1\r\nHost: localhost\r\n"
        f"Authorization: Bearer {server.token}\r\n\r\n"
    )

    def statuses(count, stack):
        address = ("127.0.0.1", server.port)
        lines = [stack.enter_context(socket.create_connection(address, 30)) for _ in range(count)]
        for line in lines:
            line.sendall(request.encode())
        return [line.recv(12, socket.MSG_WAITALL)[-3:] for line in lines]

    with ExitStack() as stack:
        answers = statuses(300, stack)
        assert (answers.count(b"200"), answers.count(b"429")) == (64, 236)
        assert "64" in refusal(server.http.get("api/stream"))[1]

    def all_open():
        with ExitStack() as stack:
            return statuses(64, stack) == [b"200"] * 64

    # The server learns of a closed stream a few turns of its loop later.
    assert any(all_open() for _ in range(100)), "closed streams still count"


def test_a_page_of_the_log_has_10_000_entries(start, tmp_path):
    with pifia.new_campaign() as campaign:
        campaign.run_script({"do": "note", "text": str(number)} for number in range(10_050))
        campaign.save_as(tmp_path / "long.pifia")
    server = start("serve", tmp_path / "long.pifia")
    TO_SERVE.impose(server.process.pid)
    assert len(server.http.get("api/log?limit=10000").json()["entries"]) == 10_000
    for limit in (10_001, 10**15):
        status, why = refusal(server.http.get("api/log", params=ENGLISH | {"limit": limit}))
        assert (status, why.endswith("from 0 to 10000.")) == (400, True)


def test_an_upload_has_100_mb(server):
    def send(route, content):
        return server.http.post(f"api/{route}", content=content, params=ENGLISH)

    drawing = b'{"resolution": {"map_size": {"x": 9, "y": 9}}}'
    assert send("maps/preview", drawing.ljust(100 * MB)).status_code == 200
    too_large = 413, "The file is over the limit of 100 MB."
    assert refusal(send("maps/import", drawing.ljust(100 * MB + 1))) == too_large
    assert refusal(send("sheets", drawing.ljust(100 * MB + 1))) == too_large
    assert refusal(send("maps/import", (b" " * MB for _ in range(600)))) == too_large


def test_a_picture_of_100_megapixels_is_laid_and_shown(server):
    assert server.http.post("api/maps/import", content=png(10_000, 10_000)).status_code == 200
    assert server.http.get("api/maps/tiles/0/0").headers["content-type"] == "image/jpeg"


def test_a_pack_has_8_mb_and_its_values_are_counted_before_they_are_built(server):
    def send(content):
        return server.http.post("api/pack", content=content, params=ENGLISH)

    pack = b'{"pack": 1, "game": "tactics", "tables": [{"name": "Cielo", "rows": ["Sol", "Luna"]}]}'
    assert send(pack.ljust(8 * MB)).status_code == 200
    assert refusal(send(pack.ljust(8 * MB + 1))) == (413, "The file is over the limit of 8 MB.")
    # 48 MB of pictures take 64 in Base64.
    assert refusal(send(pack.ljust(100 * MB))) == (413, "The file is over the limit of 72 MB.")
    assert refusal(send(b"pack: 1".ljust(8 * MB))) == (400, "The file is over the limit of 2 MB.")
    status, why = refusal(send(b'{"pack": 1, "weapons": [' + b"[]," * 2_000_000 + b"[]]}"))
    assert (status, "100000 values" in why) == (400, True)
