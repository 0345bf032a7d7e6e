import pytest
from tests.serving import Server

import pifia


@pytest.fixture
def start(tmp_path):
    """Starts `pifia` with some arguments. Whatever it writes to stderr fails the test."""
    servers = []

    def started(*arguments, **how):
        servers.append(Server(tmp_path, *arguments, **how))
        return servers[-1]

    yield started
    for server in servers:
        server.kill()
        assert server.errors() == ""


@pytest.fixture
def serve(start, tmp_path):
    """Serves a new campaign, made with the arguments of `pifia.new_campaign`."""

    def served(name="campaign", **how):
        path = tmp_path / f"{name}.pifia"
        pifia.new_campaign(path, **how).close()
        return start("serve", path)

    return served
