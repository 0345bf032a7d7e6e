"""The search runs against made-up odds, and the subjects against the real rules."""

import json
from collections import Counter
from random import Random

import pytest
from tests.formats.adventures import sample

import pifia
from pifia.campaigns import found_campaign
from pifia.cli import main
from pifia.formats.documents import load_document
from pifia.games import PLUGINS
from pifia.games.oldschool.content import load
from pifia.games.tactics.content import entries
from pifia.simulation.runner import FightResult, simulate
from pifia.simulation.stocking import stock_room
from pifia.simulation.tuning.lineups import Lineups, kind_name
from pifia.simulation.tuning.search import THREE_PROPOSALS, Tuner
from pifia.simulation.tuning.subjects import EncounterFight, RoomFight, SceneFight
from pifia.views.import_export.adventures import campaign_from
from pifia.views.tuned_files import FileFight

BOTH = pytest.mark.parametrize("game", PLUGINS)


class Coin:
    heroes, pools, reserves = ["Ana"], (), 0

    def __init__(self, chance):
        self.chance = chance

    def play(self, generator):
        won = generator.random() < self.chance
        return FightResult("heroes", 1) if won else FightResult("enemies", 1, ("Ana",))


class MadeUp(SceneFight):
    """The heroes' chance depends only on how much mightier the foes have become."""

    def __init__(self, chance):
        figures = [sample.HERO["tactics"], {"from": "bandit", "side": "enemies", "count": 6}]
        with found_campaign({"figures": figures}) as campaign:
            super().__init__(PLUGINS["tactics"], campaign.state)
        self.chance = chance

    def simulator(self, lineups, lineup):
        return Coin(self.chance(lineups.might(lineup) / lineups.might(lineups.start)))


def tuned(chance, want, seed=1):
    tuner, calls = Tuner(MadeUp(chance), want, seed, THREE_PROPOSALS), []

    def play(simulator, fights, seed):
        calls.append((seed, tally := simulate(simulator, fights, seed)))
        return tally

    tuner.run(play)
    return tuner, calls


@pytest.mark.parametrize(("want", "low", "high"), [("even", 0.4, 0.75), ("deadly", 0.1, 0.4)])
@pytest.mark.parametrize("even_at", [0.6, 1.7])
def test_three_different_proposals_have_the_verdict_on_fights_of_their_own(
    want, low, high, even_at
):
    def chance(ratio):
        return 1 / (1 + (ratio / even_at) ** 5)

    tuner, calls = tuned(chance, want)
    lineups = tuner.lineups
    assert len({frozenset(lineups.census(e.lineup).items()) for e in tuner.proposals}) == 3
    assert len({seed for seed, _ in calls}) == len(calls)
    for lineup, tally in tuner.proposals:
        assert (
            low - 0.04 < chance(lineups.might(lineup) / lineups.might(lineups.start)) < high + 0.04
        )
        assert tally.fights == 200 and any(tally is each for _, each in calls)
    assert tuned(chance, want)[0].proposals == tuner.proposals


def test_what_cannot_be_done_gives_the_nearest():
    tuner, _ = tuned(lambda ratio: 0.65 if ratio < 0.3 else 0.05, "trivial")
    assert tuner.proposals == ()
    assert tuner.lineups.might(tuner.nearest.lineup) < 0.3 * tuner.lineups.might(
        tuner.lineups.start
    )


@BOTH
def test_every_creature_has_kin(game):
    plugin = PLUGINS[game]
    ids = (
        load("monsters")
        if game == "oldschool"
        else [e["source"] for e in entries("creatures", "es")]
    )
    listed = {key for family in plugin.preparation.families.values() for key in family}
    assert listed == set(ids) - {"porter"}


def crypt(game):
    campaign = campaign_from(sample.adventure(game), seed=1)
    campaign.play({"do": "send", "who": ["Ana"], "scene": "Cripta", "follow": True})
    campaign.play({"do": "encounter", "name": "Vado"})
    for sheet, count in (("wolf", 2), ("bandit", 1), ("skeleton", 2)):
        campaign.play(
            {"do": "encounter_group", "encounter": "Vado", "sheet": sheet, "count": count}
        )
    return campaign


def some_lineups(lineups):
    rungs = [each for ladder in lineups.ladders() for each in ladder if len(each) <= 7]
    return Random(1).sample(rungs, 6)


def foes(state):
    return Counter(kind_name(e.sheet) for e in state.here() if e.side == "enemies" and e.fighting)


@BOTH
@pytest.mark.parametrize("subject", ["scene", "room", "encounter"])
def test_a_proposals_commands_bring_the_foes_that_it_names(game, subject):
    with crypt(game) as campaign:
        plugin, state = PLUGINS[game], campaign.state
        fight, then = {
            "scene": (SceneFight(plugin, state, everyone=True), []),
            "room": (RoomFight(plugin, state, "Osario"), []),
            "encounter": (
                EncounterFight(plugin, state, "Vado"),
                [
                    {"do": "remove_figure", "who": ["Capataz", "Lobo", "Lobo 2"]},
                    {"do": "start_encounter", "name": "Vado"},
                ],
            ),
        }[subject]
        lineups = Lineups(plugin.preparation, state, fight.bands)
        for lineup in some_lineups(lineups):
            after = campaign.rehearse([*fight.commands(lineups, lineup), *then])
            listed = after.scene.rooms[0].monsters if subject == "room" else ()
            asleep = Counter(each.sheet for each in listed for _ in range(each.count))
            assert foes(after) + asleep == lineups.census(lineup)
            # A trigger waits for him to fall.
            assert foes(after)["Capataz"] == (subject != "encounter")


@BOTH
def test_a_tuned_file_keeps_the_rest_and_finds_its_sheets_from_another_folder(game, tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "jefe.yaml").write_text("{from: bandit, name: Jefe}")
    (source := tmp_path / "vado.yaml").write_text(
        f"""
game: {game}
title: '007'
map: |
  ........
  ........
figuras:
  - {sample.HERO[game] | {"side": "heroes", "at": [0, 0]}}
  - {{from: jefe.yaml, side: enemies, at: [7, 0]}}
  - {{from: wolf, side: enemies, count: 2, at: [6, 1]}}
  - {{from: skeleton, side: enemies, reserve: Luego}}
script:
  - {{do: damage, who: Jefe, amount: 0}}
"""
    )
    fight = FileFight(PLUGINS[game], source, "es", {}, 1)
    lineups, out = (
        Lineups(fight.plugin.preparation, fight.state, fight.bands),
        tmp_path / "out/a.yaml",
    )
    for lineup in some_lineups(lineups):
        out.write_bytes(fight.written(lineups, lineup, out))
        assert load_document(out) | {"figuras": 0} == load_document(source) | {"figuras": 0}
        with pifia.new_campaign(encounter=out, seed=2) as campaign:
            state = campaign.state
        assert foes(state) == lineups.census(lineup) and foes(state)["Jefe"] == 1
        assert [each.group for each in state.here() if each.presence == "reserve"] == ["Luego"]
        if game == "oldschool":  # 2d8 + 2 is 11 on average
            assert {e.hit_points for e in state.here() if e.sheet.name.startswith("Lobo")} <= {11}


@BOTH
def test_a_room_that_is_too_much_for_the_party_is_stocked_with_less(game):
    armed = {"hit_points": 12, "items": ["long_sword", "chain"]} if game == "oldschool" else {}
    hero = sample.HERO[game] | armed | {"side": "heroes"}
    with found_campaign({"figures": [hero]}, game=game, seed=1) as c:
        c.play({"do": "room", "name": "Cubil", "monsters": ["8 goblin"]})
        stocked = stock_room(PLUGINS[game], c.state, "Cubil", "even", 1)
    assert 0 < sum(each.count for each in stocked.monsters) < 8
    assert stocked.reached and 0.4 <= stocked.tally.wins["heroes"] / stocked.tally.fights < 0.75


def test_the_command_writes_an_encounter_that_simulate_gives_the_verdict(tmp_path, capsys):
    def run(*arguments):
        main(["tactics", *map(str, arguments), "--jobs", "1", "--json"])
        return json.loads(capsys.readouterr().out)

    source, out = tmp_path / "a.yaml", tmp_path / "b.yaml"
    source.write_text("figures: [{from: captain, name: Ana}, {from: bandit, side: enemies}]")
    told = run("tune", source, "--want", "reñido", "--seed", 1, "--to", out)
    assert (told["reached"], told["verdict"], bool(told["changes"])) == (True, "even", True)
    assert run("simulate", out, "--fights", 150, "--seed", 2)["verdict"] == "even"
    for want, to, code in (
        ("stalemate", out, "unknown_value"),
        ("easy", source, "over_the_encounter"),
    ):
        with pytest.raises(SystemExit):
            run("tune", source, "--want", want, "--to", to)
        assert json.loads(capsys.readouterr().out)["error"]["code"] == code
