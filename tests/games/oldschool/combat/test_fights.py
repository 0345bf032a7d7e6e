from fractions import Fraction

import pytest
from tests.games.oldschool.setups import Night, hero, monster

from pifia.core.terms import added
from pifia.games.oldschool.characters.blows import armour_class
from pifia.games.oldschool.combat.attacks import Attack
from pifia.games.oldschool.model.sheet import Coins

ARMS = ["long_sword", "javelin", "short_bow", "light_crossbow", "dagger", "spear"]


def bonuses(night, weapon, target="Orc", **how):
    blow = Attack("Ana", target, weapon, **how).blow(night.state)
    return added(blow.to_hit), added(blow.to_damage)


def fighting(*figures, first="heroes", **document):
    night = Night(*figures, **document)
    night.do("initiative", dice={"heroes": [6, 1], "enemies": [1, 6], "both": [3, 3]}[first])
    return night


@pytest.mark.parametrize(
    ("calling", "strength", "ruling", "counted"),
    [
        ("fighter", 18, "fighter", 2),
        ("paladin", 18, "fighter", 0),
        ("paladin", 18, "all_warriors", 2),
        ("ranger", 18, "all_warriors", 2),
        ("cleric", 18, "all_warriors", 0),
        ("cleric", 3, "fighter", -2),
        ("fighter", 3, "fighter", -2),
    ],
)
def test_strength_and_dexterity_count_by_kind_of_weapon(calling, strength, ruling, counted):
    ana = hero(calling, strength=strength, dexterity=13, items=ARMS)
    night = Night(ana, monster("wolf"), rulings={"strength_bonus": ruling})
    assert bonuses(night, "long_sword", "Wolf") == (counted, counted)
    assert bonuses(night, "javelin", "Wolf") == bonuses(night, "short_bow", "Wolf") == (1, counted)
    assert bonuses(night, "dagger", "Wolf", thrown=True) == (1, counted)
    assert bonuses(night, "light_crossbow", "Wolf") == (0, 0)


def test_styles_mastery_and_the_shield_that_sword_and_shield_needs():
    styles = ["bow", "bow", "sword_and_shield"]
    night = Night(hero(level=10, styles=styles, items=[*ARMS, "shield"]), monster())
    assert [bonuses(night, each) for each in ("short_bow", "long_sword", "spear")] == [
        (8, 1),
        (8, 0),
        (7, 0),
    ]
    night.do("stow", "Ana", item="shield")
    assert bonuses(night, "long_sword") == (7, 0)
    assert bonuses(night, "spear", two_hands=True) == (7, 1)


def test_the_base_games_class_and_race_bonuses():
    def of(*args, weapon="dagger", target="Orc", how=None, **keys):
        night = Night(hero(*args, items=ARMS, **keys), monster(), monster("wolf"))
        return bonuses(night, weapon, target, **how or {})

    assert (of("ranger", level=2), of("ranger", level=2, target="Wolf")) == ((0, 2), (0, 0))
    assert (of("monk", level=2), of("monk", level=2, weapon="unarmed")) == ((0, 1), (0, 0))
    assert (of("thief", race="halfling", weapon="light_crossbow"), of("thief")) == ((1, 0), (0, 0))
    assert of("thief", how={"backstab": True}) == (4, 0)


@pytest.mark.parametrize(("level", "times"), [(4, 2), (5, 3), (8, 3), (9, 4)])
def test_a_backstab_multiplies_by_level(level, times):
    night = Night(hero("thief", level=level, items=["dagger"]), monster())
    night.do("attack", "Ana", [15, 3], target="Orc", backstab=True)
    assert night["Orc"].hit_points == 30 - 3 * times


def test_a_one_always_misses_a_twenty_always_hits_and_a_masters_19_must_hit():
    master = hero(level=5, styles=["bow", "bow"], items=["short_bow"])
    for ac, hit, critical in ((-5, 19, 2), (22, 2, 2), (23, 1, 1), (40, 1, 1)):
        odds = Night(master, monster(armour_class=ac)).odds("attack", "Ana", target="Orc")
        assert (odds["hit"][True], odds["critical"][True]) == (
            Fraction(hit, 20),
            Fraction(critical, 20),
        )


@pytest.mark.parametrize(
    ("ruling", "strength", "dice", "damage"),
    [
        ("double", 18, [20, 3], 10),
        ("double", 3, [20, 1], 2),
        ("double", 3, [19, 1], 1),
        ("maximum", 18, [20], 10),
        ("maximum", 3, [20], 6),
    ],
)
def test_a_critical_follows_the_ruling_and_damage_is_at_least_one(ruling, strength, dice, damage):
    night = Night(hero(strength=strength, items=ARMS), monster(), rulings={"critical": ruling})
    night.do("attack", "Ana", dice, target="Orc")
    assert night["Orc"].hit_points == 30 - damage


def test_fighting_defensively_lasts_until_the_fighters_next_turn():
    night = fighting(hero(items=ARMS), hero("paladin", "Bea"), monster())
    assert "a miss" in night.do("attack", "Ana", [14], target="Orc", defensive=True)
    assert night.refused("guard", "Bea") == "class_needed"
    night.do("end_turn")
    night.do("end_turn", dice=[1, 6])
    assert armour_class(night["Ana"]) == 12
    night.do("end_turn")
    assert armour_class(night["Ana"]) == 10


def test_the_surprised_lose_a_round_and_their_dexterity_bonus_but_not_a_penalty():
    night = Night(hero(dexterity=18), hero(name="Bea", dexterity=3), monster())
    night.do("surprise", dice=[2, 3])
    assert night.refused("attack", "Ana", target="Orc") == "not_their_turn"
    assert [Attack("Orc", who).blow(night.state).armour_class for who in ("Ana", "Bea")] == [10, 8]
    night.do("end_turn", dice=[4, 2])
    assert (night.state.fight.round, night.state.fight.acting) == (1, ("heroes",))
    assert Attack("Orc", "Ana").blow(night.state).armour_class == 12


@pytest.mark.parametrize("dice", [[1, 2], [3, 6]])
def test_there_is_no_round_of_surprise_if_both_or_neither_are_caught(dice):
    night = Night(hero(), monster())
    night.do("surprise", dice=dice)
    assert night.refused("attack", "Ana", target="Orc") == "initiative_needed"


def test_in_a_tie_those_who_fall_still_strike():
    for first, allowed in (("both", True), ("heroes", False)):
        night = fighting(hero(items=ARMS), monster(hit_points=1), monster("wolf"), first=first)
        night.do("attack", "Ana", [19, 4], target="Orc")
        if not allowed:
            night.do("end_turn")
        assert (Attack("Orc", "Ana").refusal(night.state) is None) is allowed


@pytest.mark.parametrize(
    ("ana", "weapon", "foe", "attacks"),
    [
        (hero(level=3), "long_sword", "orc", 3),
        (hero(level=3), "long_sword", "goblin", 3),
        (hero(level=3), "long_sword", "hobgoblin", 1),
        (hero("paladin", level=3), "long_sword", "orc", 1),
        (hero("thief"), "short_bow", "ogre", 2),
        (hero("monk", level=6), "unarmed", "ogre", 2),
    ],
)
def test_attacks_in_a_round(ana, weapon, foe, attacks):
    night = fighting(ana | {"items": ARMS}, monster(foe, name="Foe"))
    for _ in range(attacks):
        night.do("attack", "Ana", [1], target="Foe", weapon=weapon)
    assert night.refused("attack", "Ana", target="Foe", weapon=weapon) == "already_acted"


def test_a_heavy_crossbow_shoots_every_other_round():
    night = fighting(hero(items=["heavy_crossbow"]), monster())
    night.do("attack", "Ana", [1], target="Orc")
    night.do("end_turn")
    night.do("end_turn", dice=[6, 1])
    assert night.refused("attack", "Ana", target="Orc") == "reloading"
    night.do("end_turn")
    night.do("end_turn", dice=[6, 1])
    assert "a miss" in night.do("attack", "Ana", [1], target="Orc")


def test_a_group_attacks_at_once_each_with_its_whole_routine():
    night = fighting(hero(), hero(name="Bea"), monster("ghoul", count=2), first="enemies")
    claw_claw_bite = [8, 3, 7, 8, 4]
    night.do("group_attack", ["Ghoul", "Ghoul 2"], [*claw_claw_bite, 1, 1, 20, 2])
    assert (night["Ana"].hit_points, night["Bea"].hit_points) == (3, 6)
    assert night.refused("group_attack", ["Ghoul", "Ghoul 2"]) == "already_acted"


def test_monsters_roll_d8_and_add_their_hit_dice_up_to_15():
    night = Night(hero(), monster(hit_dice=20))
    night.do("add_monsters", sheet="ogre", count=2, dice=[8, 8, 8, 8, 1, 1, 1, 1])
    assert (night["Ogre"].hit_points, night["Ogre 2"].hit_points) == (33, 5)
    assert [added(Attack(who, "Ana").blow(night.state).to_hit) for who in ("Ogre", "Orc")] == [
        4,
        15,
    ]


@pytest.mark.parametrize(
    ("ruling", "dies_at"), [("minus_level", -3), ("zero", 0), ("minus_ten", -10)]
)
def test_death_comes_where_the_ruling_says(ruling, dies_at):
    night = Night(hero(level=3), rulings={"death": ruling})
    told = night.do("damage", "Ana", amount=10 - dies_at - 1)
    assert ("unconscious" in told, night["Ana"].dead) == (dies_at < 0, False)
    assert "dies" in night.do("damage", "Ana", amount=1)
    assert night.refused("heal", "Ana", amount=5) == "out_of_it"
    night.do("correct", "Ana", hit_points=1)
    assert night["Ana"].fighting


def test_a_paladin_heals_two_a_level_once_a_day():
    night = Night(hero("paladin", level=2))
    night.do("damage", "Ana", amount=9)
    night.do("lay_on_hands", "Ana", target="Ana")
    assert night.refused("lay_on_hands", "Ana", target="Ana") == "once_a_day"
    night.do("rest", days=2)
    assert night["Ana"].hit_points == 1 + 4 + 2
    night.do("lay_on_hands", "Ana", target="Ana")
    assert night["Ana"].hit_points == 10


def test_the_spoils_are_what_the_beaten_leave_shared_with_each_ones_bonus():
    gil = {"name": "Gil", "kind": "follower", "share": 50}
    orc = monster(coins=101, gems=[{"value": 100}, {"value": 10}], items=["rope"])
    party = hero(strength=13, retainers=[gil]), hero(name="Bea")
    night = fighting(*party, orc, monster("ogre", coins=999), monster("wolf"))
    night.do("damage", "Orc", amount=30)
    night.do("morale", "Ogre", [1, 1])
    night.do("end_fight")
    assert night.state.spoils.experience == 15 + 120 + 101 + 110
    assert set(night.state.figures) == {"Ana", "Bea", "Gil", "Wolf"}
    night.do("share_spoils")
    sheets = [night[name].sheet for name in ("Ana", "Bea", "Gil")]
    assert [each.coins for each in sheets] == [Coins(41), Coins(40), Coins(20)]
    assert [[gem.value for gem in each.gems] for each in sheets] == [[100], [10], []]
    assert [each.experience for each in sheets[:2]] == [138 * 105 // 100, 138]
    night.do("take_spoils", "Bea", item="rope")
    assert (night.items("Bea"), night.refused("share_spoils")) == ({"Rope (50 ft)": 1}, "no_spoils")


def test_a_prisoner_is_counted_once_and_the_referee_may_override_a_turn():
    night = fighting(hero(), monster(coins=5), monster("wolf"))
    assert "in spite of" in night.do("attack", "Wolf", [1], target="Ana", force=True)
    night.do("correct", "Orc", status="surrendered")
    night.do("end_fight")
    night.do("initiative", dice=[1, 2])
    night.do("end_fight")
    assert (night.state.spoils.experience, night["Orc"].sheet.coins) == (20, Coins())
