"""Sleepers in a fight, a night among wandering monsters, and what a retainer wears."""

import json
import re

import pytest
from tests.games.oldschool.setups import Night, hero, monster

from pifia.games.oldschool.characters.blows import armour_class
from pifia.games.oldschool.model.sheet import Coins
from pifia.games.oldschool.views import exploring as delving
from pifia.games.oldschool.views import scene
from pifia.i18n.words import Words, words_for
from pifia.views.import_export import imports

WORDS = words_for("en", "oldschool")


def sleeper(*others):
    return Night(hero("magic_user", prepared=["sleep"]), monster(coins=9, experience=15), *others)


def test_a_fight_won_with_sleep_pays_once():
    night = sleeper()
    night.do("initiative", dice=[6, 1])
    night.do("cast", "Ana", spell="sleep", target="Orc")
    assert scene.table(night.state, WORDS).decided
    night.do("end_fight")
    assert (night.state.spoils.coins, night.state.spoils.experience) == (Coins(9), 15 + 9)
    assert night["Orc"].helpless
    night.do("initiative", dice=[6, 1])
    night.do("damage", "Orc", amount=30)
    night.do("end_fight")
    assert night.state.spoils.experience == 15 + 9


def test_sleep_wins_without_initiative_too():
    night = sleeper()
    night.do("cast", "Ana", spell="sleep", target="Orc")
    night.do("end_fight")
    assert night.state.spoils.coins == Coins(9)


def test_sleepers_do_not_flee():
    night = sleeper(monster(name="Grok"))
    night.do("cast", "Ana", spell="sleep", target="Orc")
    for dice in ([], [1, 1]):
        assert night.do("morale", "Orc", dice) == "Orc is helpless, and rolls no morale."
    night.do("morale", ["Orc", "Grok"], [1, 1])
    assert (night["Orc"].status, night["Grok"].status) == ("active", "fled")


@pytest.mark.parametrize("rounds", [1, 3])
@pytest.mark.parametrize("when", ["before", "surprise", "own turn", "after its turn"])
def test_an_effect_lasts_for_as_many_of_its_bearers_turns_as_it_has_rounds(when, rounds):
    night = sleeper()
    if when == "surprise":
        night.do("surprise", surprised=["enemies"])
    elif when != "before":
        night.do("initiative", dice=[1, 6])
    if when == "after its turn":
        night.do("end_turn")
    night.do("effect", "Orc", name="Daze", rounds=rounds, attack=-1)
    turns = int(when == "own turn")
    for _ in range(5):
        night.do("initiative", dice=[1, 6], force=True)
        turns += bool(night["Orc"].effects)
    assert turns == rounds


def weary():
    night = Night(hero("magic_user", prepared=["shield"]))
    night.do("cast", "Ana", spell="shield")
    night.do("wandering", table="")
    return night


def test_wanderers_break_a_nights_sleep():
    night = weary()
    began = night.state.clock
    assert "rest is broken" in night.do("rest", dice=[2, 6, 1], days=0, safe=False)
    assert (night.state.clock - began, night["Ana"].spent) == (3, ("Shield",))
    assert night.do("let_pass") == "Whatever was coming passes by."
    assert night.refused("let_pass") == "no_wanderers"
    night.do("rest", dice=[2] * 48, days=0, safe=False)
    assert (night.state.clock - began, night["Ana"].spent) == (3 + 48, ())


def test_a_night_is_rolled_for_unless_it_is_safe_or_brings_its_dice():
    night = weary()
    night.do("settings", defaults={"wandering_on": 6})
    began = night.state.clock
    night.campaign.play({"do": "rest", "days": 0})
    assert night.state.clock - began == 1
    night.campaign.play({"do": "rest", "days": 0, "safe": True})
    night.do("rest", days=0)
    assert night.state.clock - began == 1 + 48 + 48


def test_resting_in_a_fight_is_refused_and_never_heals_the_enemy():
    night = sleeper()
    night.do("damage", "Orc", amount=5)
    night.do("initiative", dice=[6, 1])
    assert night.refused("rest") == "fight_under_way"
    night.do("rest", force=True)
    assert night["Orc"].hit_points == 25


def test_a_retainer_has_the_better_of_its_own_armour_class_and_its_gears():
    night = Night(hero(retainers=[{"name": "Sancho", "hit_points": 4}]), monster("wolf"))
    wolf = armour_class(night["Wolf"])
    for item, expected in (("padded", 13), ("plate", 10 + 6), ("shield", 10 + 6 + 1)):
        night.do("add_item", "Sancho", item=item)
        night.do("add_item", "Wolf", item=item)
        assert (armour_class(night["Sancho"]), armour_class(night["Wolf"])) == (expected, wolf)
    night.do("stow", "Sancho", item="plate")
    assert armour_class(night["Sancho"]) == 13


def test_tables_are_offered_for_what_their_cues_name():
    night = Night(hero())
    night.do("set_table", name="Noises", rows=["A drip", "A scream"])
    uses = delving.table_uses(night.state, WORDS)
    assert set(uses.loot) == {"Loot: pockets", "Loot: hoard", "Noises"}
    assert {name.partition(":")[0] for name in uses.wanderers} == {"Wanderers", "Noises"}


def test_the_referee_is_shown_how_far_a_torch_reaches():
    night = Night(hero(items=["torch"], at=[0, 0]), map="." * 12)
    night.do("darkness")
    assert delving.lit_squares(night.state, WORDS) == [(0, 0, 2)]
    night.do("light", "Ana")
    assert delving.lit_squares(night.state, WORDS) == [(0, 0, 1 + 30 // 5)]


def test_the_referee_is_never_called_master():
    """The motto is on the home page, outside any game."""
    templates = Words("es", "oldschool", page=True).templates
    assert [key for key in templates if "máster" in templates[key].lower()] == ["page.motto"]


@pytest.mark.parametrize("language", ["es", "en"])
def test_common_words_are_reworded_in_nothing_but_the_referees_name(language):
    common, ours = (Words(language, game, page=True).templates for game in ("", "oldschool"))
    for key in set(common) - {"page.motto"}:
        assert ours[key] == re.sub("[Mm]áster", "Árbitro", common[key]), key


def test_a_preview_shows_the_experience_that_a_character_will_join_with():
    roster = imports.roster_in(json.dumps(hero(level=3, game="oldschool")).encode(), "en")
    [shown] = imports.preview(roster, "en").sheets
    assert "4000" in dict(shown.numbers).values()
    assert Night(hero(level=3))["Ana"].sheet.experience == 4000
