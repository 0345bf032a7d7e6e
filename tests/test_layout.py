"""A copy of the source runs with a game taken out, or with the documented rule dropped in."""

import json
import re
import shutil
import subprocess
import sys
from collections import Counter
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest
from tests.serving import Server

import pifia
from pifia.core.game import Game
from pifia.formats.encounter_files import EncounterFile
from pifia.formats.spreadsheets.dialect import Dialect
from pifia.games import GAMES, PLUGINS
from pifia.generation.stocking import Stocking
from pifia.refereeing.conduct import Conduct
from pifia.simulation.preparation import Preparation
from pifia.simulation.runner import SceneSimulator
from pifia.simulation.strategist import Strategist
from pifia.views.game_views import GameViews
from pifia.views.manual.assembly import Rulebook

ARCHITECTURE = Path(__file__).parent.parent / "docs" / "architecture.md"


@pytest.fixture
def source(tmp_path, monkeypatch):
    """Every process that the test starts runs this copy."""
    copy = shutil.copytree(Path(pifia.__file__).parent, tmp_path / "src" / "pifia")
    monkeypatch.setenv("PYTHONPATH", str(copy.parent))
    return copy


@pytest.fixture
def serve(tmp_path):
    servers = []
    yield lambda *arguments: servers.append(Server(tmp_path, *arguments)) or servers[-1]
    for server in servers:
        server.kill()
        assert server.errors() == ""


def get(server, address, **asked):
    reply = server.http.get(address, params={"with": json.dumps(asked), "lang": "en"})
    assert reply.status_code == 200, reply.text
    return reply.json()


@pytest.mark.parametrize("absent", GAMES)
def test_the_product_runs_without_a_game(absent, source, serve, tmp_path):
    [left] = set(GAMES) - {absent}
    shutil.rmtree(source / "games" / absent)
    listed = source / "games" / "__init__.py"
    listed.write_text(listed.read_text("utf-8").replace(f'    "{absent}",\n', ""), "utf-8")
    folder = tmp_path / "campaigns"
    folder.mkdir()
    pifia.new_campaign(folder / "other.pifia", game=absent).close()

    def run(*arguments):
        command = [sys.executable, "-m", "pifia", *arguments, "--lang", "en"]
        return subprocess.run(command, capture_output=True, text=True, check=False, cwd=folder)

    assert "replay" in run("--help").stdout
    refused = run("export", "other.pifia", "--to", "other.json")
    assert refused.returncode
    assert absent in refused.stderr
    assert "Traceback" not in refused.stderr

    server = serve("--folder", folder)
    made = server.http.post("api/campaigns", json={"demo": True, "title": "Demo"})
    campaign = made.json()["url"][1:]
    initiative = {"do": "initiative", "dice": [6, 5, 1, 2] if left == "tactics" else [6, 1]}
    assert server.http.post(f"{campaign}api/commands", json=initiative).status_code == 200
    view = get(server, f"{campaign}api/view")
    assert view["game"] == left
    assert view["table"]["fight"]["round"] == 1
    assert len(get(server, f"{campaign}api/queries/manual")["chapters"]) > 5
    assert "Demo" in [each["title"] for each in get(server, "api/campaigns")["campaigns"]]


def test_the_first_aid_example_needs_no_edit_to_any_other_file(source, serve, tmp_path):
    files = re.findall(r"```\w+\n# (games/\S+)\n(.*?)```", ARCHITECTURE.read_text("utf-8"), re.S)
    assert len(files) == 3
    for name, text in files:
        assert not (source / name).exists()
        (source / name).write_text(text, "utf-8")
    with pifia.new_campaign(tmp_path / "demo.pifia", demo=True) as campaign:
        campaign.play({"do": "damage", "who": "Elian", "amount": 4}, ask=False)
        hurt = campaign.state.find("Elian").vitality
    server = serve("serve", tmp_path / "demo.pifia")

    buttons = get(server, "api/queries/target", who="Elian", target="Elian")
    button, opener = [each for each in buttons if each["kind"] == "tend"]
    assert (button["label"], button["icon"]) == ("First aid", "bandage-roll")
    # With Intelligence 5, two dice must add up to 5 to reach 10.
    healed = Counter(min(dice) if sum(dice) >= 5 else 0 for dice in product(range(1, 7), repeat=2))
    assert button["odds"]["main"]["exact"] == "5/6"
    assert {bar["label"]: bar["exact"] for bar in button["odds"]["spread"]} == {
        str(points): str(Fraction(ways, 36)) for points, ways in healed.items()
    }

    assert opener["form"]["answers"] == {"herbs": 1}
    form = get(server, "api/queries/form", given=opener["form"]["given"], answers={"herbs": 2})
    assert [(e["label"], e["kind"], e["value"]) for e in form["fields"]] == [("Herbs", "number", 2)]
    [button] = form["buttons"]
    assert {bar["label"]: bar["exact"] for bar in button["odds"]["spread"]} == {
        str(points and points + 2): str(Fraction(ways, 36)) for points, ways in healed.items()
    }

    server.play(**button["commands"][0], dice=[2, 4])
    [elian] = [each for each in server.view()["table"]["figures"] if each["name"] == "Elian"]
    assert elian["vitality"][0] == hurt + 2 + 2
    log = json.dumps(get(server, "api/log"))
    assert "Elian tends Elian" in log
    assert '"rule": "first_aid"' in log
    assert "heals the lower die" in json.dumps(get(server, "api/queries/manual"))


@pytest.mark.parametrize("key", GAMES)
def test_a_plugin_names_members_of_the_types_that_it_promises(key):
    plugin = PLUGINS[key]
    promised = {
        "game": Game,
        "spreadsheets": Dialect,
        "formats": dict,
        "rulebook": Rulebook,
        "views": GameViews,
        "preparation": Preparation,
        "conduct": Conduct,
        "stocking": Stocking,
    }
    for name, kind in promised.items():
        assert isinstance(getattr(plugin, name), kind), name
    assert {name for name in vars(SceneSimulator) if name[0] != "_"} <= set(dir(plugin.simulator))
    assert issubclass(plugin.strategist, Strategist)
    assert isinstance(plugin.read_encounter(plugin.demo("es"), "es", None), EncounterFile)
    assert all(plugin.cli(name).name == name for name in plugin.commands)
