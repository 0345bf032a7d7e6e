import json

import pytest
from tests.cli.terminal import as_json
from tests.formats.adventures import sample
from tests.generation.test_dungeons import written

import pifia
from pifia.campaigns import found_campaign
from pifia.cli import main
from pifia.core.errors import Refusal
from pifia.formats.adventures.files import from_path
from pifia.games import PLUGINS
from pifia.generation.dungeon import Recipe
from pifia.i18n.words import words_for
from pifia.refereeing.referee import AutoReferee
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


def test_a_generated_adventure_is_handed_to_pifia_only_if_it_has_heroes(folder):
    for name, heroes in (("with", "--heroes"), ("without", "")):
        as_json(f"dungeon --game oldschool --levels 1 --rooms 5 --seed 1 {heroes} --to {name}.zip")
    before = set(folder.iterdir())
    refused = as_json("new a.pifia --adventure without.zip --no-referee", status=1)
    assert (refused["error"]["code"], set(folder.iterdir())) == ("no_party_to_play", before)
    as_json("new a.pifia --adventure with.zip --no-referee")
    with pifia.open_campaign("a.pifia") as campaign:
        assert AutoReferee(campaign).host.figures == ("Iria", "Odón", "Saelo", "Tecla")


@pytest.mark.parametrize(
    ("weapon", "found"), [("mace", False), ({"from": "mace", "magic": 1}, True)]
)
def test_only_a_party_with_a_magic_weapon_meets_what_needs_one(weapon, found):
    hero = sample.HERO["oldschool"] | {"level": 9, "items": [weapon]}
    with found_campaign({"figures": [hero]}, game="oldschool", seed=1) as campaign:
        draft = DungeonDraft("oldschool", campaign.state, Recipe(1, "crypt", 1, 5))
        plugin, needing = PLUGINS["oldschool"], {"shadow", "mummy", "spectre", "vampire"}
        kin = plugin.preparation.kin(campaign.state, plugin.stocking.sheet("skeleton", "en"))
    leaders = draft.dungeon.dwellers(draft.dungeon.levels[0], "leaders")
    assert needing & set(kin) == needing & set(leaders) == (needing if found else set())


def test_a_new_campaign_keeps_the_partys_retainers_and_their_light():
    with demo("oldschool") as campaign:
        campaign.play({"do": "light", "who": "Odón", "item": "lantern"})
        draft = DungeonDraft("oldschool", campaign.state, Recipe(1, "crypt", 1, 5))
    with campaign_from(draft.adventure(heroes=True), "es") as made:
        service = made.state.figures["Sancho"].service
        assert (service.leader, service.kind, service.wage) == ("Iria", "hireling", 1)
        assert [each.bearer for each in made.state.lights] == ["Odón"]
