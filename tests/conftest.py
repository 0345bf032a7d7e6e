import gc

import pytest
from tests.cli.samples import ENCOUNTER, SHEET
from tests.serving import Server, WarmServer

import pifia


def pytest_collection_finish():
    """Otherwise the collector walks every module and test again and again."""
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)


@pytest.fixture
def start(tmp_path):
    """Starts `pifia` with some arguments. Whatever it writes to stderr fails the test.

    A `cold` one imports everything itself, in the order in which a user's would.
    """
    servers = []

    def started(*arguments, cold=False, **how):
        servers.append((Server if cold else WarmServer)(tmp_path, *arguments, **how))
        return servers[-1]

    yield started
    for server in servers:
        server.kill()
        assert server.errors() == ""


@pytest.fixture
def serve(start, tmp_path):
    """Serves a new campaign, made with the arguments of `pifia.new_campaign`."""

    def served(name="campaign", cold=False, **how):
        path = tmp_path / f"{name}.pifia"
        pifia.new_campaign(path, **how).close()
        return start("serve", path, cold=cold)

    return served


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The working folder, with a sheet, `teo.yaml`, and an encounter, `vado.yaml`."""
    (tmp_path / "teo.yaml").write_text(SHEET, encoding="utf-8")
    (tmp_path / "vado.yaml").write_text(ENCOUNTER, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    return tmp_path
