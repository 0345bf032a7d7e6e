import pytest
from tests.tabletop.scenes.keeps import GAMES, Keep

from pifia.games import PLUGINS
from pifia.i18n.words import words_for
from pifia.tabletop.figures.meeting import only_the_fight
from pifia.views.advice import AdviceRequest, Adviser
from pifia.views.view import view


@pytest.fixture(params=GAMES)
def keep(request):
    """Guard is in the heroes' room, Cook behind the shut door, and Brute one level down."""
    keep = Keep(request.param)
    keep.foe("Guard", "Hall", [5, 3])
    keep.foe("Cook", "Hall", [11, 2])
    keep.foe("Brute", "Crypt", [5, 1])
    return keep


def members(keep):
    return [each.name for each in keep.campaign.state.everyone() if each.in_fight]


def is_decided(keep):
    return view(keep.campaign, "en").table.decided


def to_act(keep):
    return [each.name for each in view(keep.campaign, "en").table.figures if each.to_act]


def test_a_scripts_initiative_takes_everyone_in_the_scene(keep):
    keep.begin("enemies")
    assert (members(keep), to_act(keep)) == (["Ana", "Bo", "Guard", "Cook"], ["Guard", "Cook"])


def test_those_in_another_room_take_no_turn_and_do_not_keep_the_fight_going(keep):
    keep.begin("enemies", met=True)
    assert (to_act(keep), is_decided(keep)) == (["Guard"], False)
    keep.play("damage", who="Guard", amount=99)
    assert is_decided(keep)
    keep.play("end_fight")
    assert members(keep) == ["Ana", "Bo", "Cook"]


def test_they_join_when_they_are_seen(keep):
    keep.begin(met=True)
    keep.play("door", at=[6, 2])
    assert members(keep) == ["Ana", "Bo", "Guard", "Cook"]
    assert keep.refused("join_fight", who="Cook", leave=True) == "still_in_sight"


def test_they_join_and_leave_at_the_referees_word(keep):
    assert keep.refused("join_fight", who="Cook") == "no_fight"
    keep.begin(met=True)
    keep.play("join_fight", who=["Cook", "Brute"])
    keep.play("damage", who="Guard", amount=99)
    assert (members(keep), is_decided(keep)) == (["Ana", "Bo", "Cook", "Brute"], False)
    keep.play("join_fight", who=["Cook", "Brute"], leave=True)
    assert is_decided(keep)


def test_with_nobody_in_sight_the_fight_is_with_the_nearest(keep):
    keep.play("remove_figure", who="Guard")
    keep.begin(met=True)
    assert members(keep) == ["Ana", "Bo", "Cook"]


def test_a_forecast_counts_only_those_who_have_met(keep):
    def counted(**how):
        return [
            e.name
            for e in only_the_fight(keep.campaign.state, **how).figures.values()
            if e.fighting
        ]

    assert counted(met=True) == ["Ana", "Bo", "Guard"]
    assert counted() == ["Ana", "Bo", "Guard", "Cook"]
    keep.begin(met=True)
    keep.play("take_exit", who="Bo")
    assert counted() == ["Ana", "Guard"]
    assert PLUGINS[keep.game].simulator(keep.campaign.state).heroes == ["Ana"]


def test_a_fight_goes_on_across_an_exit_and_monsters_follow(keep):
    keep.begin(met=True)
    keep.play("take_exit", who=["Ana", "Bo"])
    assert (members(keep), is_decided(keep)) == (["Ana", "Bo", "Guard", "Brute"], False)
    assert keep.refused("take_exit", who="Ana") in ("already_moved", "already_acted")
    assert keep.refused("take_exit", who="Guard", at=[1, 1]) == "no_exit_near"
    keep.play("end_turn")
    keep.play(
        "place" if keep.game == "tactics" else "move",
        who="Guard",
        **{"at" if keep.game == "tactics" else "to": [2, 1]},
    )
    keep.play("take_exit", who="Guard")
    assert (keep.where("Guard", "Cook"), keep.summary["side"]) == (["Crypt", "Hall"], "enemies")


def test_a_hero_far_from_the_fight_waits_for_no_turn(keep):
    keep.play("send", who="Bo", scene="Well", at=[1, 1])
    keep.begin("enemies", met=True)
    keep.play("move", who="Bo", to=[2, 3])
    keep.foe("Rat", "Well", [5, 1])
    assert members(keep) == ["Ana", "Guard"]
    keep.play("send", who="Bo", scene="Hall", at=[2, 2])
    assert members(keep) == ["Ana", "Bo", "Guard"]


def test_the_beaten_of_every_scene_of_the_fight_go_to_the_spoils():
    keep = Keep("oldschool")
    keep.foe("Guard", "Hall", [5, 3])
    keep.foe("Brute", "Crypt", [5, 1])
    keep.foe("Sleeper", "Hall", [11, 2])
    keep.play("effect", who="Sleeper", name="Asleep", helpless=True)
    keep.begin(met=True)
    keep.play("take_exit", who="Bo")
    for name in ("Guard", "Brute"):
        keep.play("damage", who=name, amount=99)
    keep.play("focus", scene="Well")
    keep.play("end_fight")
    claimed = {e.name: e.claimed for e in keep.campaign.state.everyone() if e.side == "enemies"}
    assert claimed == {"Sleeper": False}


def test_the_policy_goes_after_those_who_fled():
    keep = Keep("tactics")
    keep.foe("Guard", "Hall", [5, 3])
    keep.begin(met=True)
    keep.play("take_exit", who=["Ana", "Bo"])
    adviser, words = Adviser(keep.campaign), words_for("en", "tactics")
    keep.play("end_turn")
    assert "exit" in adviser.step(words, AdviceRequest("enemies")).text
    keep.play("correct", who="Guard", fresh_turn=True)
    adviser.step(words, AdviceRequest("enemies"))
    assert keep.where("Guard") == ["Crypt"]
