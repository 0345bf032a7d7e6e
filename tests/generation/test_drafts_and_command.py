import json

import pytest
from tests.generation.test_dungeons import written

from pifia.campaigns import found_campaign
from pifia.cli import main
from pifia.core.errors import Refusal
from pifia.formats.adventures.files import from_path
from pifia.games import PLUGINS
from pifia.generation.dungeon import Recipe
from pifia.i18n.words import words_for
from pifia.simulation.tuning.search import play_here
from pifia.views.generating import DungeonDraft
from pifia.views.import_export.adventures import campaign_from
from pifia.web.generating import GenerationJob


def run(*arguments):
    try:
        main(["dungeon", *arguments])
    except SystemExit as stopped:
        return stopped.code or 0
    return 0


def demo(game):
    return found_campaign(PLUGINS[game].demo("es"), game=game, language="es")


@pytest.mark.parametrize("game", PLUGINS)
def test_fights_are_tuned_to_the_party_and_kept_when_another_room_is_rolled(game):
    played = []

    def play(simulator, fights, seed):
        played.append(simulator.heroes)
        return play_here(simulator, 1, seed)

    asked = {"seed": 2, "theme": "crypt", "levels": 1, "rooms": 5}
    with demo(game) as campaign:
        draft = DungeonDraft(game, campaign.state, Recipe(**asked))
        assert draft.done == 0
        draft.tune(play)
        shown = draft.preview(words_for("es", game))
        assert set(played[0]) == set(shown.party)
        rooms = shown.levels[0].rooms
        assert [bool(each.verdict) for each in rooms] == [bool(each.foes) for each in rooms]
        again = DungeonDraft(game, campaign.state, Recipe(**asked, again=((1, 1),)), draft)
        assert again.preview(words_for("es", game)).levels[0].rooms[1:] == rooms[1:]

        job = GenerationJob(again, campaign.revision)
        job.add_to(campaign)
        with pytest.raises(Refusal, match="dungeon_just_added"):
            job.add_to(campaign)
        kept = campaign.state.scene_called(shown.title).rooms[-1]
        assert [f"{e.count} {e.sheet}" for e in kept.monsters] == rooms[-1].foes[1:]


@pytest.mark.parametrize("name", ["pack.zip", "pack.yaml"])
def test_the_command_writes_the_seeds_adventure(name, tmp_path, capsys):
    asked = ["--game", "tactics", "--theme", "Fortaleza", "--seed", "9", "--lang", "en", "--json"]
    assert run(*asked, "--to", str(tmp_path / name)) == 0
    assert json.loads(capsys.readouterr().out)["rooms"] == 22
    wanted = written(language="en", seed=9, theme="keep")["scenes"]
    with campaign_from(from_path(tmp_path / name), "en") as campaign:
        drawn = [list(each.board.rows) for each in campaign.state.scenes()]
    assert drawn == [each["map"].split() for each in wanted]


@pytest.mark.parametrize("option", [("--theme", "keep"), ("--rooms", "21"), ("--levels", "0")])
def test_the_command_names_a_bad_option_and_writes_nothing(option, tmp_path, capsys):
    assert run("--game", "oldschool", *option, "--to", str(tmp_path / "a.zip")) == 2
    assert option[0] in capsys.readouterr().err
    assert not list(tmp_path.iterdir())
