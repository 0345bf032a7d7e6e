"""The forms that commands declare, as the page asks for them."""

import pytest
from tests.games.oldschool.setups import hero

import pifia
from pifia.core.game import Command
from pifia.views import view


@pytest.fixture
def night():
    with pifia.new_campaign(game="oldschool", language="en") as campaign:
        for name, kind in (("Ana", "paladin"), ("Teo", "magic_user"), ("Cleric", "cleric")):
            sheet = hero(kind, name)
            campaign.play({"do": "add_character", "sheet": sheet})
        yield campaign


def form(campaign, tag, given=None, /, **answers):
    asked = {"given": {"do": tag} | (given or {}), "answers": answers}
    return view.ask(campaign, "en", "form", asked)


def values(filled):
    return {each.key: each.value for each in filled.fields if each.kind != "note"}


def test_the_odds_follow_the_answers(night):
    # Two dice reach 7 in 21 ways out of 36, and 10 in 6.
    assert form(night, "skill").buttons[0].odds.main.exact == "7/12"
    assert form(night, "skill", difficulty=12, modifier=2).buttons[0].odds.main.exact == "1/6"


def test_an_answer_decides_the_next_fields_and_those_left_out_are_not_sent(night):
    saving = form(night, "skill", do="save", difficulty=12, damage="1d6")
    assert list(values(saving)) == ["do", "who", "against", "modifier", "damage", "half", "secret"]
    [command] = saving.buttons[0].commands
    assert (command["do"], "difficulty" in command) == ("save", False)
    assert [e.key for e in saving.fields if e.referee_only] == ["modifier", "damage", "secret"]


def test_a_newcomer_starts_chosen_and_one_left_out_stays_out(night):
    awarding = form(night, "award", who={"Ana": False, "Teo": True})
    assert values(awarding)["who"] == ["Teo", "Cleric"]


def test_a_choice_that_is_gone_gives_way_to_the_usual_one(night):
    assert values(form(night, "research", who="Nobody"))["who"] == "Teo"


def test_a_wrong_answer_is_sent_as_typed_and_its_button_says_why(night):
    [button] = form(night, "research", task="other", days=1.5).buttons
    assert button.commands[0]["days"] == 1.5
    assert "1.5" in button.refusal


def test_a_button_on_a_card_opens_its_form_with_the_rest_settled(night):
    night.play({"do": "damage", "who": "Teo", "amount": 3})
    buttons = view.ask(night, "en", "actions", {"who": "Ana"})
    [start] = [each.form for each in buttons if each.kind == "lay_on_hands"]
    assert form(night, "lay_on_hands", start.given, **start.answers).buttons[0].refusal
    filled = form(night, "lay_on_hands", start.given, target="Teo")
    assert values(filled) == {"target": "Teo"}
    night.play(filled.buttons[0].commands[0])
    assert night.state.find("Teo").hit_points == 10 - 3 + 2


@pytest.mark.parametrize("game", ["tactics", "oldschool"])
@pytest.mark.parametrize("demo", [True, False])
def test_every_form_is_labelled_and_can_be_filled_in_even_with_nobody_in_play(game, demo):
    with pifia.new_campaign(game=game, demo=demo) as campaign:
        kinds = campaign.game.command_types
        tags = [
            tag for tag, kind in kinds.items() if kind.form.__func__ is not Command.form.__func__
        ]
        assert len(tags) > 2
        for tag in tags:
            filled = form(campaign, tag)
            for each in filled.fields:
                assert each.label != each.key, tag
                assert not [text for code, text in each.options if "_" in text], tag
