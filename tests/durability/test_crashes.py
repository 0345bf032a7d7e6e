import ctypes
import os
import resource
import shutil

import pytest
from tests.durability.kills import survive
from tests.durability.soak import soak

import pifia
from pifia.games import PLUGINS
from pifia.storage.seats import Seat


def test_kills_at_random_moments_lose_and_double_nothing(tmp_path):
    assert survive(tmp_path, kills=6) > 0


@pytest.mark.parametrize("game", PLUGINS)
def test_random_commands_from_several_seats_at_once_break_nothing(tmp_path, game):
    assert {status for _, status in soak(tmp_path, game, 600)} == {200, 400, 403, 409}


def test_a_copy_taken_while_the_server_runs_is_whole(serve, tmp_path):
    server = serve(demo=True)
    for number in range(20):
        server.play(do="note", text=str(number))
    with pifia.open_campaign(shutil.copy(tmp_path / "campaign.pifia", tmp_path / "copy")) as copy:
        assert pifia.chronicle(copy)[1:] == [str(number) for number in range(20)]


def assert_stopped_everywhere_then_mended(server, token, mend):
    before = server.view()
    refused = server.http.post("api/commands", json={"id": "x", "do": "note", "text": "ñ" * 9000})
    assert (refused.status_code, refused.json()["error"]["code"]) == (507, "cannot_write")
    with server.client(token) as player:
        assert "no puede guardar" in player.get("api/view").json()["trouble"]
        assert "no puede guardar" in server.view()["trouble"]
        assert server.view() | {"trouble": before["trouble"]} == before
        mend()
        server.play(id="x", do="note", text="Ya cabe")
        assert player.get("api/view").json()["trouble"] == ""
    server.kill()
    server.start()
    assert [entry["text"] for entry in server.view()["log"][1:]] == ["Ya cabe"]


def test_a_full_disk_shows_on_every_screen_and_play_resumes(serve, tmp_path):
    server = serve(demo=True)
    token = server.http.post("api/seats", json={"name": "TV"}).json()["token"]

    def allow(size):
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    allow((tmp_path / "campaign.pifia").stat().st_size)
    assert_stopped_everywhere_then_mended(server, token, lambda: allow(resource.RLIM_INFINITY))


def obey_file_permissions():
    """Root writes to anything, unless it gives up that capability."""
    drop_capability, override_permissions = 24, 1
    if os.geteuid() == 0:
        assert ctypes.CDLL(None).prctl(drop_capability, override_permissions, 0, 0, 0) == 0


def test_a_read_only_file_shows_on_every_screen_and_play_resumes(start, tmp_path):
    path = tmp_path / "campaign.pifia"
    with pifia.new_campaign(path, demo=True) as campaign:
        token = campaign.seats.invite(Seat("TV"))
    path.chmod(0o444)
    server = start("serve", path, cold=True, before_start=obey_file_permissions)
    assert_stopped_everywhere_then_mended(server, token, lambda: path.chmod(0o644))
