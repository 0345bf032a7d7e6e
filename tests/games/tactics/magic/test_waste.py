"""Nothing is spent, rested or lost by mistake, and an effect gets all its rounds and dice."""

import pytest
from tests.games.tactics.arena import PASS, fight

from pifia.core.errors import Refusal
from pifia.games.tactics.views import actions
from pifia.i18n.words import words_for
from pifia.views.queries import FigureQuery


@pytest.mark.parametrize(
    ("item", "reason"),
    [
        ("healing_potion", "no hay heridas que curar"),
        ("mana_potion", "no hay usos de hechizos que recuperar"),
        ("antidote", "no hay ningún estado de los que quita"),
    ],
)
def test_a_needless_potion_is_greyed_with_its_reason_and_the_referee_may_allow_it(item, reason):
    f = fight(A={"items": [item], "spells": ["wisp"], "mana": 3})
    card = actions.options(f.state, words_for("es", "tactics"), FigureQuery("A")).actions
    [button] = [each for each in card if each.kind == "use"]
    assert reason in button.refusal
    assert button.overridable
    with pytest.raises(Refusal, match="no_use"):
        f.campaign.play(button.commands[0])
    assert len(f["A"].sheet.items) == 1
    f.campaign.play(button.commands[0] | {"force": True})
    assert not f["A"].sheet.items


def test_no_refusal_tells_what_an_unidentified_potion_is():
    f = fight(A={"items": [{"from": "healing_potion", "unidentified": True}]})
    assert not f.do("use", "A", item="???", careful=True)["A"].sheet.items


def test_a_wand_keeps_its_charge_when_aimed_at_the_fallen():
    f = fight(A={"items": ["spark_wand"]}, y={}).do("damage", "x", amount=6)
    assert f.refusal("use", "A", "x", item="spark_wand", careful=True) == "no_use"


def test_with_no_board_a_burst_waits_for_names_and_reaches_those_named():
    f = fight(A={"spells": ["thunderclap"], "mana": 2}, y={})
    assert f.refusal("cast", "A", spell="thunderclap", careful=True) == "no_use"
    f.do("cast", "A", dice=f"{PASS} 34 23", spell="thunderclap", also=["y"], careful=True)
    assert (f.lost("x"), f.lost("y"), f.conditions("y")) == (0, 2, {"knocked_down"})


def test_a_rest_in_a_fight_is_asked_about_and_leaves_the_enemies_hurt():
    f = fight().do("damage", "A", amount=2).do("damage", "x", amount=2)
    assert f.refusal("rest", careful=True) == "still_fighting"
    f.do("rest", careful=True, force=True)
    assert (f.lost("A"), f.lost("x")) == (0, 2)
    assert f.do("rest", "x").lost("x") == 0


@pytest.mark.parametrize(("ruling", "dice"), [(False, 5), (True, 7)])
def test_a_ruling_gives_a_spells_damaging_effect_a_die_for_each_six(ruling, dice):
    caster = {"spells": ["rain_of_cinders"], "mana": 2}
    f = fight(A=caster, x={"vitality": 9}, rulings={"effect_sixes": ruling})
    assert f.do("cast", "A", "x", "66" + "4" * dice, spell="rain_of_cinders").lost("x") == dice


@pytest.mark.parametrize("initiative", ["65 12", "12 65"])
def test_one_round_given_before_the_initiative_lasts_through_the_first_round(initiative):
    f = fight(A={"spells": ["dazzle"], "mana": 1}, start=False)
    f.do("cast", "A", "x", "61", spell="dazzle").do("initiative", dice=initiative)
    assert f.conditions("x") == f.do("end_turn").conditions("x") == {"stunned"}
    assert f.next_round().conditions("x") == set()


def test_a_second_quest_of_one_name_leaves_the_first_as_it_was():
    f = fight(start=False).do("end_quest", name="Mill", awards=[0, 2, 0, 0], won=["Flour"])
    assert f.refusal("end_quest", name="mill") == "quest_over"
    f.do("end_quest", name="Mill", awards=[0, 0, 1, 0], force=True)
    assert [(each.name, each.awards, each.won) for each in f.state.quests] == [
        ("Mill", (0, 2, 0, 0), ("Flour",)),
        ("Mill 2", (0, 0, 1, 0), ()),
    ]


def test_a_cued_hazard_is_asked_about_and_takes_its_cues_with_it():
    f = fight(start=False).do("set_hazard", name="Ciénaga", attribute="agility")
    f.do("set_table", name="Fen", rows=["Mud {!cienaga}", "{!Ciénaga}"])
    assert f.refusal("remove_hazard", name="Ciénaga", careful=True) == "hazard_in_use"
    f.do("remove_hazard", name="Ciénaga")
    assert [row.text for row in f.state.tables[-1].rows] == ["Mud Ciénaga", "Ciénaga"]
    assert "Mud" in f.do("travel", table="Fen", dice="1").told()
