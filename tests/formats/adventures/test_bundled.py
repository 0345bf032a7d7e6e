"""The adventures that come with Pifia."""

import io
import json
import zipfile

import pytest
from tests.refereeing.players import Players

from pifia import open_campaign
from pifia.board.squares import GROUND
from pifia.cli import main
from pifia.formats.adventures.bundled import bundled, folders
from pifia.games import PLUGINS
from pifia.i18n.markdown import LINK
from pifia.refereeing.progress import ending
from pifia.views.import_export.adventures import campaign_from, export_adventure

GAMES = {"well": "tactics", "salt": "oldschool"}
each_one = pytest.mark.parametrize("key", GAMES)


def test_they_are_listed_and_opened_by_id(tmp_path, capsys):
    def run(*words):
        main([*words, "--json", "--lang", "en"])
        return json.loads(capsys.readouterr().out)

    assert {e["id"]: e["game"] for e in run("adventures")["adventures"]} == GAMES
    file = str(tmp_path / "new.pifia")
    with pytest.raises(SystemExit, match="2"):
        run("new", file, "--adventure", "sal")
    assert "well and salt" in capsys.readouterr().out
    assert run("new", file, "--adventure", "salt")["game"] == "oldschool"
    with open_campaign(file) as campaign:
        assert campaign.state.title == "Salt for the Dead"


@each_one
@pytest.mark.parametrize("language", ["es", "en"])
def test_each_is_whole_and_is_its_own_export(key, language):
    with campaign_from(bundled(key), language, seed=1) as first:
        state = first.state
        names = {page.name for page in state.notebook}
        assert len(state.scenes()) >= 4 and len(names) >= 6
        assert {name for page in state.notebook for name in LINK.findall(page.text)} <= names
        rooms = [(scene, room) for scene in state.scenes() for room in scene.rooms]
        # Showing a room writes a page of its name.
        assert not names & {room.name for _, room in rooms}
        for scene, room in rooms:
            for at in filter(None, (each.at for each in room.monsters)):
                assert at in room.squares() and scene.board.terrain(at) in GROUND

        exported = zipfile.ZipFile(io.BytesIO(export_adventure(first, heroes=True)))
    folder = folders()[key]
    files = {e.relative_to(folder).as_posix(): e for e in folder.rglob("*") if e.is_file()}
    assert sorted(exported.namelist()) == sorted(files)
    manifest = files.pop("adventure.yaml").read_text("utf-8")
    assert exported.read("adventure.yaml").decode().splitlines() == manifest.splitlines()
    assert all(exported.read(name) == file.read_bytes() for name, file in files.items())


def test_without_its_heroes_nobody_is_lined_up_or_lights_a_lantern():
    with campaign_from(bundled("salt"), "en", heroes=False) as campaign:
        assert not campaign.state.party() and not campaign.state.lights


@each_one
def test_each_is_played_to_its_last_page_with_no_referee(key):
    with campaign_from(bundled(key), "en", seed=1) as campaign:
        Players(campaign).finish()
        [quest] = campaign.state.quests
        assert quest.ended is not None and quest.objectives[-1].done


def test_woken_monsters_face_the_party_and_people_do_not_rest():
    with campaign_from(bundled("well"), "en", seed=1) as campaign:
        campaign.play({"do": "send", "who": ["Hano"], "scene": "Drywell", "follow": True})
        campaign.play({"do": "damage", "who": "Lope", "amount": 1})
        campaign.play({"do": "rest"})
        assert campaign.state.figures["Lope"].vitality == 3
        sending = {"who": ["Hano"], "scene": "The water tunnel", "at": [18, 10], "follow": True}
        campaign.play({"do": "send", **sending})
        campaign.play({"do": "wake_room", "room": "The cistern"})
        assert campaign.state.figures["Well-digger's wraith"].facing == "w"


def test_the_well_is_won_without_keeping_the_pledges():
    with campaign_from(bundled("well"), "en", seed=1) as campaign:
        [quest] = campaign.state.quests
        for name in {each.name for each in quest.objectives} - {"Keep the pledges"}:
            campaign.play({"do": "objective", "quest": quest.name, "name": name})
        campaign.play({"do": "end_quest", "name": quest.name})
        assert ending(campaign.state, PLUGINS["tactics"].conduct, 0).outcome == "won"
