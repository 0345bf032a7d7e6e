import pytest
from tests.games.oldschool.setups import Night, hero, monster

from pifia.games.oldschool.characters.blows import armour_class
from pifia.games.oldschool.characters.turns import has_yet_to_act

HEROES_FIRST, TIE = [6, 1], [3, 3]


def to_act(night):
    return [name for name, each in night.state.figures.items() if has_yet_to_act(night.state, each)]


def turn(night):
    return night.state.fight.round, *night.state.fight.acting


def test_those_yet_to_act_are_in_the_scene_able_and_on_the_side_whose_turn_it_is():
    others = hero(name="Bea"), hero(name="Eva", reserve="Camp"), hero(name="Gil")
    night = Night(hero(), *others, monster())
    assert to_act(night) == []
    night.do("damage", "Gil", amount=10)
    night.do("initiative", dice=HEROES_FIRST)
    assert to_act(night) == ["Ana", "Bea"]
    night.do("attack", "Ana", [1], target="Orc")
    assert to_act(night) == ["Bea"]
    assert night.refused("attack", "Eva", target="Orc") == "not_in_scene"


@pytest.mark.parametrize(
    ("ana", "command", "fields"),
    [
        (hero("paladin"), "lay_on_hands", {"target": "Ana"}),
        (hero("cleric"), "turn_undead", {"dice": [1, 1]}),
        (hero(items=[{"from": "healing_potion", "count": 2}]), "use", {"item": "healing_potion"}),
        (hero("cleric", level=2, prepared=["light"]), "cast", {"spell": "light"}),
    ],
)
def test_whatever_is_not_an_attack_takes_the_turn_and_gives_the_hidden_away(ana, command, fields):
    night = Night(ana | {"hidden": True}, hero(name="Bea"), monster("zombie"))
    night.do("initiative", dice=HEROES_FIRST)
    night.do(command, "Ana", **{"dice": [1] * (command == "use")} | fields)
    assert (to_act(night), night["Ana"].hidden) == (["Bea"], False)


def test_in_a_tie_only_those_who_fell_during_it_still_act():
    night = Night(hero(), hero(name="Bea"), hero(name="Eva"), monster())
    night.do("damage", "Bea", amount=10)
    assert "at once" in night.do("initiative", dice=TIE)
    night.do("damage", "Ana", amount=10)
    night.do("damage", "Eva", amount=9)
    night.do("correct", "Eva", status="surrendered")
    assert to_act(night) == ["Ana", "Orc"]


def test_without_a_tie_one_who_falls_in_its_own_sides_turn_loses_it():
    night = Night(hero(), hero(name="Bea"), monster())
    told = night.do("initiative", dice=HEROES_FIRST)
    assert ("Round 1" in told, "at once" in told, "surprise" in told) == (True, False, False)
    night.do("damage", "Ana", amount=10)
    assert night.refused("attack", "Ana", target="Orc") == "helpless"


def test_a_side_with_nobody_left_is_passed_over_and_rolls_no_more():
    night = Night(hero(), monster(), monster("wolf", side="beasts"))
    night.do("initiative", dice=[6, 4, 2])
    assert night.state.fight.rolls == {"heroes": 6, "enemies": 4, "beasts": 2}
    night.do("damage", "Orc", amount=30)
    night.do("end_turn")
    assert turn(night) == (1, "beasts")
    night.do("end_turn", dice=[1, 2])
    assert turn(night) == (2, "beasts")
    night.do("end_fight")


def test_a_fight_needs_two_hostile_sides_standing():
    night = Night(hero(), monster())
    night.do("initiative", dice=HEROES_FIRST)
    assert (night.refused("initiative"), night.refused("surprise")) == (
        "round_under_way",
        "fight_under_way",
    )
    night.do("damage", "Orc", amount=30)
    night.do("damage", "Ana", amount=10)
    assert night.refused("end_turn") == night.refused("initiative", force=True) == "nobody_fights"
    night = Night(hero(), monster())
    night.do("damage", "Orc", amount=30)
    assert night.refused("initiative") == night.refused("surprise") == "nobody_fights"
    assert night.refused("end_turn") == "no_fight"


def test_surprise_is_rolled_by_those_standing_and_told_side_by_side():
    night = Night(hero(), monster(), monster("wolf", side="beasts"))
    night.do("damage", "Wolf", amount=30)
    told = night.do("surprise", dice=[3, 2])
    assert told.index("alert") < told.index("surprised") < told.index("A round of surprise")
    assert ("Round 0" not in told, turn(night)) == (True, (0, "heroes"))


def test_the_referee_may_say_who_is_surprised_with_no_roll():
    night = Night(hero(), monster())
    assert night.refused("surprise", surprised=["wolves"]) == "unknown_value"
    night.do("surprise", surprised=["Enemigos"])
    assert (turn(night), night.state.fight.surprised) == ((0, "heroes"), ("enemies",))
    night.do("end_fight")
    night.do("surprise", surprised=[])
    assert night.refused("end_turn") == "initiative_needed"


def test_the_end_of_a_fight_ends_what_lasted_rounds_and_brings_back_heroes_who_fled():
    night = Night(hero(items=["heavy_crossbow"]), hero(name="Bea"), hero(name="Eva"), monster())
    night.do("initiative", dice=HEROES_FIRST)
    night.do("effect", "Ana", name="Haste", rounds=5)
    night.do("effect", "Ana", name="Blessed", turns=1)
    night.do("end_turn")
    night.do("end_turn", dice=HEROES_FIRST)
    assert [(e.name, e.rounds) for e in night["Ana"].effects if e.rounds] == [("Haste", 4)]
    night.do("attack", "Ana", [1], target="Orc", defensive=True)
    night.do("correct", "Bea", status="fled")
    night.do("correct", "Eva", status="surrendered")
    night.do("end_fight")
    assert [each.name for each in night["Ana"].effects] == ["Blessed"]
    assert (night["Bea"].status, night["Eva"].status) == ("active", "surrendered")
    assert (armour_class(night["Ana"]), night["Ana"].acted) == (10, False)
    night.do("initiative", dice=HEROES_FIRST)
    assert "a miss" in night.do("attack", "Ana", [1], target="Orc")


def test_enemies_beaten_with_no_initiative_leave_their_spoils_once():
    night = Night(hero(), hero(name="Bea"), monster(), monster("wolf"))
    night.do("correct", "Bea", status="fled")
    assert night.refused("end_fight") == "no_fight"
    night.do("correct", "Orc", status="surrendered")
    night.do("end_fight")
    assert (night.state.spoils.experience, night.refused("end_fight")) == (15, "no_fight")


def test_one_falls_unconscious_only_once_and_healing_stops_at_the_maximum():
    night = Night(hero(level=3))
    told = [night.do("damage", "Ana", amount=each) for each in (9, 1, 1)]
    assert ["unconscious" in each for each in told] == [False, True, False]
    night.do("heal", "Ana", amount=3)
    assert night["Ana"].hit_points == 2
    for _ in range(2):
        night.do("heal", "Ana", amount=50)
        assert night["Ana"].hit_points == 10


def test_a_monster_dies_at_no_hit_points_and_has_at_least_one():
    night = Night(hero())
    night.do("add_monsters", sheet="goblin", count=1, dice=[1])
    assert night["Goblin"].hit_points == 1
    assert "dies" in night.do("damage", "Goblin", amount=1)


@pytest.mark.parametrize("status", ["surrendered", "fled", "turned", "dead"])
def test_whoever_is_out_of_the_fight_does_nothing(status):
    night = Night(hero(), monster())
    night.do("correct", "Orc", status=status)
    assert night.refused("attack", "Orc", target="Ana") == "out_of_it"


def test_only_a_paladin_lays_on_hands():
    assert Night(hero("cleric")).refused("lay_on_hands", "Ana", target="Ana") == "class_needed"


def test_doing_something_else_does_not_reload_a_heavy_crossbow_any_sooner():
    night = Night(hero("paladin", items=["heavy_crossbow"]), monster())
    night.do("initiative", dice=HEROES_FIRST)
    night.do("attack", "Ana", [1], target="Orc")
    night.do("lay_on_hands", "Ana", target="Ana", force=True)
    night.do("end_turn")
    night.do("end_turn", dice=HEROES_FIRST)
    assert night.refused("attack", "Ana", target="Orc") == "reloading"
