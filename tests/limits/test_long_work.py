"""Long work is done by another process, as the kernel's count of what each writes shows."""

import json
import os
import signal
import time
from contextlib import suppress
from pathlib import Path

import pytest
from anyio.from_thread import start_blocking_portal
from tests.formats import parties
from tests.limits.caps import TIMED
from tests.serving import WarmServer

import pifia
from pifia.core.workers import in_worker
from pifia.storage.seats import Seat

NOTES = 2_500


def status(pid):
    return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()


def ticks(pid):
    """Its own processor time, without its children's."""
    return sum(map(int, status(pid)[11:13]))


def written(pid):
    return int(Path(f"/proc/{pid}/io").read_text().partition("wchar:")[2].split()[0])


def workers(server):
    threads = Path(f"/proc/{server.process.pid}/task").glob("*/children")
    return [int(pid) for thread in threads for pid in thread.read_text().split()]


def spent_apart(server, method, url, **request):
    """The reply, once it is seen that a worker answered, and if timed that it worked the most."""

    def spent():
        apart = workers(server)
        return sum(map(written, apart)), sum(map(ticks, apart)) - ticks(server.process.pid)

    before, reply, after = spent(), server.http.request(method, url, **request), spent()
    assert reply.status_code == 200, reply.text
    # A pickle is smaller than its JSON, but a worker that did only a part would send far less.
    assert after[0] - before[0] > len(reply.content) / 4
    if TIMED:
        assert after[1] > before[1]
    return reply


def wait_for_the_end_of(pid):
    deadline = time.monotonic() + 30
    with suppress(OSError):
        while status(pid)[0] != "Z":
            assert time.monotonic() < deadline
            time.sleep(0.02)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    home = tmp_path_factory.mktemp("long")
    with pifia.new_campaign() as campaign:
        campaign.play({"do": "goal", "pillars": [9, 9, 9, 9], "weeks": 520})
        campaign.run_script({"do": "note", "text": f"Día {n}"} for n in range(NOTES))
        campaign.play({"do": "note", "text": "El cura miente", "secret": True})
        token = campaign.seats.invite(Seat("TV"))
        campaign.save_as(home / "long.pifia")
    server = WarmServer(home, "--folder", home)
    server.http.base_url = f"{server.url}c/long/"
    server.spectator = {"Authorization": f"Bearer {token}"}
    server.view()
    server.http.get("api/queries/dice", params={"with": '{"expression": "d6"}'})
    yield server
    server.kill()


def test_the_adviser_plans_apart_and_players_hear_it_only_once_shared(server):
    advice = spent_apart(server, "GET", "api/queries/advice").json()
    assert (advice["weeks"], len(advice["curve"])) == (520, 521)
    assert server.http.get("api/queries/advice", headers=server.spectator).json()["goal"] is None


def test_a_rolls_odds_are_worked_out_apart(server):
    asked = {"with": '{"expression": "800d6"}'}
    odds = spent_apart(server, "GET", "api/queries/dice", params=asked).json()
    assert odds["mean"] == pytest.approx(800 * 3.5)


def test_a_long_log_is_told_apart_and_keeps_its_secrets(server):
    for headers, last in (({}, "El cura miente"), (server.spectator, f"Día {NOTES - 1}")):
        reply = spent_apart(server, "GET", f"api/log?limit={NOTES}", headers=headers)
        assert [entry["text"] for entry in reply.json()["entries"]][NOTES - 1 :] == [last]


def test_a_long_campaign_is_exported_and_restored_apart(server):
    assert "El cura miente" in spent_apart(server, "GET", "api/export?form=md").text
    export = server.http.get("api/export").content
    url = spent_apart(server, "POST", "../../api/restore", content=export).json()["url"]
    *kept, retitled = server.http.get(f"../..{url}api/view").json()["log"]
    assert kept == server.view()["log"][1:]
    assert retitled["revision"] == kept[-1]["revision"] + 1


def test_a_workbook_is_read_apart_and_its_errors_keep_their_cell(server):
    url, book = "api/sheets?preview=true&lang=en", parties.xlsx(parties.TACTICS, GR5000="x")
    assert len(spent_apart(server, "POST", url, content=book).json()["sheets"]) == 2
    refused = server.http.post(url, content=parties.xlsx(parties.TACTICS, C3="mucho"))
    assert "row 3, column C (Marcial)" in refused.json()["error"]["message"]


def test_a_worker_that_dies_at_its_work_is_reported_and_replaced():
    environment = dict(os.environ)

    async def lose_one():
        first = await in_worker(os.getpid)
        with pytest.raises(pifia.PifiaError, match="worker_lost"):
            await in_worker(os.kill, first, signal.SIGKILL)
        return first, await in_worker(os.getpid)

    # Once a browser test has run, Playwright's event loop holds this thread.
    with start_blocking_portal() as thread:
        assert len({os.getpid(), *thread.call(lose_one)}) == 3
    assert os.environ == environment


def test_no_worker_outlives_the_server(start, tmp_path):
    pifia.new_campaign(tmp_path / "short.pifia").close()
    server = start("serve", tmp_path / "short.pifia")
    assert server.http.get("api/queries/advice").status_code == 200
    [last] = workers(server)
    server.kill()
    wait_for_the_end_of(last)
    assert server.errors() == ""


def test_a_worker_minds_neither_ctrl_c_nor_the_scripts_in_the_current_folder(start, tmp_path):
    pifia.new_campaign(tmp_path / "short.pifia").close()
    server = start("serve", tmp_path / "short.pifia", before_start=lambda: os.chdir(tmp_path))
    (tmp_path / "pickle.py").write_text("raise SystemExit", "utf-8")

    def mean(expression):
        asked = {"with": json.dumps({"expression": expression})}
        return server.http.get("api/queries/dice", params=asked).json().get("mean")

    assert mean("d6") == 3.5
    [worker] = workers(server)
    os.kill(worker, signal.SIGINT)
    assert (mean("d8"), mean("d10")) == pytest.approx((4.5, 5.5))
