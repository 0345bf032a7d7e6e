"""The command line and the server on a Windows Python, under Wine. `make devices` runs it."""

import json
import os
import subprocess
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import httpx
import pytest
from tests.formats.parties import TACTICS, ods, xlsx
from tests.web.sockets import Socket
from tests.web.test_remote import eventually

from pifia.web.addresses import lan_addresses

ROOT = Path(__file__).parents[2]
TOOLS = ROOT / "build" / "devices"
PYTHON = ["wine", TOOLS / "python" / "python.exe"]
# The next accept after `drop` appears fails, as it does when a phone leaves at that instant.
DROPPING = """
import asyncio.windows_events as events, os, pifia.cli
accept = events.IocpProactor.accept
def failing(proactor, listener):
    if os.path.exists("drop"):
        os.remove("drop")
        raise OSError(22, "The specified network name is no longer available", None, 64)
    return accept(proactor, listener)
events.IocpProactor.accept = failing
pifia.cli.main()
"""


def on_windows(path):
    return "Z:" + str(path).replace("/", "\\")


@pytest.fixture(autouse=True)
def wine(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    settings = {
        "WINEPREFIX": str(TOOLS / "wine"),
        "WINEDEBUG": "-all",
        # Python needs its own C library. Without Wine's too, Wine can list no network adapters.
        "WINEDLLOVERRIDES": "ucrtbase=n,b",
        "WINEPATH": on_windows(TOOLS / "python" / "Library" / "bin"),
        "PYTHONPATH": ";".join(map(on_windows, [ROOT / "src", TOOLS / "site"])),
        "LC_ALL": "C.UTF-8",
    }
    monkeypatch.setattr(os, "environ", os.environ | settings)
    yield
    subprocess.run(["wineserver", "--kill"], env=os.environ, check=False)


def pifia(*arguments):
    command = [*PYTHON, "-m", "pifia", *arguments, "--json"]
    done = subprocess.run(command, input=b"", capture_output=True, env=os.environ, check=False)
    assert done.stdout, done.stderr.decode(errors="replace")
    return json.loads(done.stdout)


@contextmanager
def serving(*command):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, env=os.environ, **pipes) as process:
        try:
            line = process.stdout.readline()
            assert line, process.stderr.read().decode(errors="replace")
            yield line
        finally:
            subprocess.run(["wineserver", "--kill"], env=os.environ, check=False)


@pytest.mark.parametrize("game", ["tactics", "oldschool"])
def test_a_campaign_is_made_exported_and_restored(game):
    made = pifia("new", "Año nuevo.pifia", "--game", game, "--demo")
    assert "error" not in made | pifia("export", "Año nuevo.pifia", "--to", "copia.json")
    assert pifia("restore", "copia.json", "otra.pifia")["game"] == game


@pytest.mark.parametrize("written", [xlsx, ods])
def test_a_workbook_is_read(written, tmp_path):
    (tmp_path / "Compañía").write_bytes(written(TACTICS))
    sheets = pifia("sheets", "Compañía")["sheets"]
    assert [each["name"] for each in sheets] == [row[0] for row in TACTICS[1:]]


def test_an_adventure_is_generated_and_forecast():
    made = pifia("dungeon", "--game", "tactics", "--seed", "7", "--heroes", "--to", "Cripta.zip")
    assert "error" not in made
    assert "error" not in pifia("forecast", "Cripta.zip", "--runs", "2", "--seed", "1")


def test_the_server_plays_and_outlives_a_failed_accept(tmp_path):
    pifia("new", "mesa.pifia", "--demo")
    flags = ["--port", "0", "--no-browser", "--json"]
    with serving(*PYTHON, "-c", DROPPING, "serve", "mesa.pifia", *flags) as line:
        server = SimpleNamespace(**json.loads(line))
        headers = {"Authorization": f"Bearer {server.token}", "Connection": "close"}
        http = httpx.Client(base_url=server.url, headers=headers, trust_env=False, timeout=120)

        def answers():
            try:
                return http.get("api/view").is_success
            except httpx.TransportError:
                return False

        assert http.get("../../static/app.js").headers["content-type"].startswith("text/javascript")
        with Socket(server, server.token) as page:
            (tmp_path / "drop").touch()
            eventually(lambda: answers() and not (tmp_path / "drop").exists())
            eventually(answers)
            http.post("api/commands", json={"do": "note", "text": "Año"}).raise_for_status()
            page.next()
            assert page.view["log"][-1]["text"] == "Año"
        # These odds are worked out in another process.
        odds = http.get("api/queries/dice", params={"with": '{"expression": "2d6"}'})
        assert odds.is_success, odds.text

        port = str(urlsplit(server.url).port)
        assert pifia("--port", port, "--lan", "--no-browser")["error"]["code"] == "port_busy"
        for lan in (True, False):
            assert http.post("api/network", json={"lan": lan}).json()["lan"] is lan
            assert answers()
            # Wine shows this computer's own adapters through Windows' functions.
            invited = http.post("api/seats", json={"name": "Ana"}).json()
            hosts = {urlsplit(each).hostname for each in (invited["link"], *invited["other_links"])}
            assert hosts == set((lan and lan_addresses()) or ["127.0.0.1"])


def test_the_launcher_starts_a_table_and_a_second_start_finds_it():
    # Wine's cmd ignores `chcp`, so accents in this path cannot be tried.
    launcher = pifia("shortcut", "--folder", "Mis mesas 100%", "--lang", "en")["file"]
    assert launcher.endswith("Desktop\\Pifia.cmd")
    os.environ["BROWSER"] = "cmd.exe /c rem %s"
    # The note that it leaves for a second start is the sign that it has started.
    notes = "drive_c/users/*/AppData/Local/pifia/running/" + "?" * 16
    for stale in (TOOLS / "wine").glob(notes):
        stale.unlink()
    quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    subprocess.Popen(["wine", "cmd", "/c", launcher], env=os.environ, **quiet)
    [note] = eventually(lambda: list((TOOLS / "wine").glob(notes)), seconds=300)
    second = pifia("--folder", "Mis mesas 100%", "--no-browser")
    assert second["url"] == note.read_text()
    headers = {"Authorization": f"Bearer {second['token']}"}
    listing = httpx.get(f"{second['url']}api/campaigns", headers=headers, trust_env=False)
    assert listing.json()["folder"].endswith("\\Mis mesas 100%")
