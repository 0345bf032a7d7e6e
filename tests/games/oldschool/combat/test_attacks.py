"""An orc has armour class 13, +1 to hit and a d8. A first-level character has no attack bonus."""

import pytest
from tests.games.oldschool.setups import Night, hero, monster

from pifia.core.terms import added
from pifia.games.oldschool.characters.blows import armour_class, armour_terms, descending
from pifia.games.oldschool.combat.attacks import Attack

HEROES_FIRST, ENEMIES_FIRST = [6, 1], [1, 6]
CHIMERA = [
    {"name": "Horn", "damage": "1d4"},
    {"name": "Fang", "damage": "1d6"},
    {"name": "Flame", "damage": "1d10", "ranged": True},
    {"name": "Spit", "damage": "1d8", "ranged": True},
]


def labelled(terms):
    return [(term.name or term.label, term.value) for term in terms]


def blow(night, **how):
    return Attack("Ana", "Orc", **how).blow(night.state)


def test_magic_effects_and_the_referees_modifier_each_add_under_their_own_name():
    night = Night(hero(items=["magic_sword"]), monster())
    night.do("effect", "Ana", name="Bless", attack=2)
    assert labelled(blow(night, modifier=-4).to_hit) == [
        ("magic", 1),
        ("Bless", 2),
        ("modifier", -4),
    ]
    assert labelled(blow(night).to_damage) == [("magic", 1)]
    assert "a hit" in night.do("attack", "Ana", [14, 3], target="Orc", modifier=-4)
    assert night["Orc"].hit_points == 30 - 4


def test_the_best_armour_and_the_best_shield_count_with_their_magic():
    items = ["chain", {"from": "leather", "magic": 3}, "ring", "buckler"]
    night = Night(hero(dexterity=13, items=items), monster())
    night.do("initiative", dice=HEROES_FIRST)
    night.do("guard", "Ana")
    night.do("effect", ["Ana", "Orc"], name="Ward", armour=3)
    leather, buckler = (night["Ana"].sheet.items[n].name for n in (1, 3))
    assert labelled(armour_terms(night["Ana"])) == [
        ("base", 10),
        (leather, 5),
        (buckler, 1),
        ("dexterity", 1),
        ("defensive", 2),
        ("Ward", 3),
    ]
    assert labelled(armour_terms(night["Orc"])) == [("base", 13), ("Ward", 3)]


def test_descending_armour_class_is_nineteen_less_the_ascending():
    assert [descending(each) for each in (10, 17)] == [9, 2]


@pytest.mark.parametrize(
    ("thief", "how", "face"),
    [({}, {"unaware": True}, 10), ({}, {"backstab": True}, 6), ({"hidden": True}, {}, 10)],
)
def test_one_who_does_not_see_the_blow_coming_loses_the_dexterity_bonus(thief, how, face):
    night = Night(hero("assassin", **thief), hero(name="Bea", dexterity=18, side="enemies"))
    assert "a hit" in night.do("attack", "Ana", [face, 1], target="Bea", **how)
    assert not night["Ana"].hidden
    assert "a miss" in night.do("attack", "Ana", [11], target="Bea")


def test_a_natural_one_misses_whatever_the_total_and_a_two_need_not():
    night = Night(hero(), monster(armour_class=0))
    assert "a miss" in night.do("attack", "Ana", [1], target="Orc")
    assert "a hit" in night.do("attack", "Ana", [2, 1], target="Orc")


def test_the_log_says_when_damage_was_doubled_or_raised_to_one():
    night = Night(hero(strength=3, items=["long_sword"]), monster())
    critical, least, plain = (
        night.do("attack", "Ana", dice, target="Orc") for dice in ([20, 5], [19, 2], [19, 3])
    )
    assert "critical" in critical
    assert ["×" in each for each in (critical, least, plain)] == [True, False, False]
    assert ["least" in each for each in (critical, least, plain)] == [False, True, False]


def test_damage_shows_its_faces_only_when_it_is_a_sum_of_like_dice_and_a_constant():
    def thrown(damage, *faces):
        weapon = {"name": "Odd", "kind": "melee", "damage": damage}
        night = Night(hero(strength=13, items=[weapon]), monster())
        night.do("attack", "Ana", [19, *faces], target="Orc")
        [action] = night.campaign.history(1)
        return [fact.throw for fact in action.facts if hasattr(fact, "throw")][-1]

    plain = thrown("2d4+2", 1, 3)
    assert (plain.faces, plain.sides, plain.total) == ((1, 3), 4, 7)
    assert labelled(plain.terms) == [("constant", 2), ("strength", 1)]
    others = [thrown("1d4+1d6", 1, 3), thrown("1d4*2", 3), thrown("3")]
    assert [(each.faces, each.total) for each in others] == [((), 5), ((), 7), ((), 4)]


@pytest.mark.parametrize(
    ("style", "weapon", "how", "bonuses"),
    [
        ("two_handed", "bastard_sword", {"two_hands": True}, (1, 1)),
        ("two_handed", "bastard_sword", {}, (0, 0)),
        ("sword_and_shield", "bastard_sword", {"two_hands": True}, (0, 1)),
        ("thrown", "spear", {"thrown": True}, (1, 0)),
        ("thrown", "javelin", {"thrown": True}, (1, 0)),
        ("thrown", "spear", {}, (0, 0)),
        ("polearm", "spear", {"thrown": True}, (0, 0)),
    ],
)
def test_the_style_that_counts_follows_how_the_weapon_is_held(style, weapon, how, bonuses):
    night = Night(hero(styles=[style], items=[weapon, "shield"]), monster())
    made = blow(night, **how)
    assert (added(made.to_hit), added(made.to_damage)) == bonuses
    assert "a miss" in night.do("attack", "Ana", [5], target="Orc", **how)


def test_a_master_adds_strength_and_one_more_to_damage():
    ana = hero(level=5, strength=18, styles=["axe", "axe"], items=["hand_axe"])
    night = Night(ana, monster())
    night.do("attack", "Ana", [15, 4], target="Orc")
    assert night["Orc"].hit_points == 30 - (4 + 2 + 1)


@pytest.mark.parametrize(
    ("calling", "how", "code"),
    [
        ("fighter", {"weapon": "long_sword", "thrown": True}, "not_for_throwing"),
        ("fighter", {"weapon": "sling", "thrown": True}, "not_for_throwing"),
        ("fighter", {"weapon": "long_sword", "two_hands": True}, "not_versatile"),
        ("fighter", {"weapon": "spear", "two_hands": True, "thrown": True}, "not_versatile"),
        ("fighter", {"weapon": "lance"}, "no_such_weapon"),
        ("fighter", {"backstab": True}, "class_needed"),
        ("thief", {"backstab": True, "weapon": "sling"}, "backstab_in_melee"),
        ("thief", {"defensive": True}, "class_needed"),
        ("fighter", {"target": "Ana"}, "own_target"),
        ("fighter", {"target": "Bea"}, "not_an_enemy"),
        ("fighter", {"target": "Wolf"}, "not_in_scene"),
    ],
)
def test_an_attack_is_refused_for_a_named_cause(calling, how, code):
    ana = hero(calling, items=["long_sword", "sling", "spear"])
    night = Night(ana, hero(name="Bea"), monster(), monster("wolf", reserve="Den"))
    assert night.refused("attack", "Ana", **{"target": "Orc"} | how) == code


@pytest.mark.parametrize(
    ("level", "damage", "attacks"),
    [(1, "1d4", 1), (5, "1d10", 1), (6, "1d12", 2), (12, "3d8+2", 3)],
)
def test_a_monks_bare_hands_grow_with_its_level(level, damage, attacks):
    night = Night(hero("monk", level=level), monster())
    assert blow(night).damage == damage
    night.do("initiative", dice=HEROES_FIRST)
    night.do("group_attack", "Ana", [1] * attacks)
    assert night["Ana"].acted


def test_a_monster_makes_all_its_melee_attacks_or_one_ranged_one():
    night = Night(hero(hit_points=30), monster(attacks=CHIMERA))
    night.do("attack", "Orc", [15, 4, 15, 6], target="Ana", weapon="Fang")
    night.do("attack", "Orc", [15, 10], target="Ana", weapon="Flame")
    assert night["Ana"].hit_points == 30 - 4 - 6 - 10


def test_a_monster_with_one_attack_or_a_carried_weapon_makes_just_that():
    night = Night(hero(), monster(attacks=[CHIMERA[0] | {"count": 2}], items=["dagger"]))
    night.do("attack", "Orc", [15, 1, 15, 1], target="Ana")
    night.do("attack", "Orc", [15, 4], target="Ana", weapon="dagger")
    assert night["Ana"].hit_points == 10 - 2 - 4


def test_a_routine_stops_when_its_target_falls_and_the_action_is_spent():
    night = Night(hero(hit_points=3), hero(name="Bea"), monster("ghoul"))
    night.do("initiative", dice=ENEMIES_FIRST)
    assert "unconscious" in night.do("attack", "Ghoul", [15, 3], target="Ana")
    assert night.refused("attack", "Ghoul", target="Bea") == "already_acted"


def test_a_fighter_who_has_begun_on_the_puny_cannot_go_on_to_anything_else():
    night = Night(hero(level=3, items=["long_sword", "healing_potion"]), monster(), monster("ogre"))
    night.do("initiative", dice=HEROES_FIRST)
    night.do("attack", "Ana", [1], target="Orc")
    assert not night["Ana"].defensive
    assert {
        night.refused("attack", "Ana", target="Ogre"),
        night.refused("attack", "Ana", target="Orc", defensive=True),
        night.refused("guard", "Ana"),
        night.refused("use", "Ana", item="healing_potion"),
    } == {"already_acted"}


def test_a_fighter_raises_or_lowers_its_guard_before_attacking_and_only_in_a_fight():
    night = Night(hero(level=2), monster())
    assert night.refused("guard", "Ana") == "no_fight"
    night.do("attack", "Ana", [1], target="Orc", defensive=True)
    assert armour_class(night["Ana"]) == 10
    night.do("initiative", dice=HEROES_FIRST)
    assert "fights defensively" in night.do("guard", "Ana")
    assert "stops" in night.do("guard", "Ana", defensive=False)
    for _ in range(2):
        night.do("attack", "Ana", [1], target="Orc", defensive=True)
    assert armour_class(night["Ana"]) == 12


def test_a_heavy_crossbow_needs_reloading_after_its_own_shot_only():
    night = Night(hero(items=["heavy_crossbow", "dagger"]), monster())
    night.do("initiative", dice=HEROES_FIRST)
    for weapon in ("dagger", "heavy_crossbow"):
        night.do("attack", "Ana", [1], target="Orc", weapon=weapon)
        night.do("end_turn")
        night.do("end_turn", dice=HEROES_FIRST)
    assert night.refused("group_attack", "Ana") == "reloading"


def test_a_group_leaves_out_those_who_have_acted_and_each_makes_the_attacks_it_has_left():
    night = Night(hero(level=4), hero(name="Bea"), hero(name="Eva"), monster())
    night.do("initiative", dice=HEROES_FIRST)
    night.do("attack", "Ana", [1], target="Orc")
    night.do("attack", "Bea", [1], target="Orc")
    night.do("group_attack", ["Bea", "Ana", "Eva"], [1, 1, 1, 10, 2], modifier=3)
    assert night["Orc"].hit_points == 28
    assert night.refused("group_attack", "Eva") == "already_acted"


def test_a_group_passes_over_a_target_that_has_fallen():
    night = Night(hero(), hero(name="Bea"), monster(hit_points=1, count=2))
    night.do("damage", "Orc", amount=1)
    night.do("group_attack", ["Ana", "Bea"], [19, 1], targets=["Orc", "Orc 2"])
    assert night["Orc 2"].dead
    assert night.refused("group_attack", "Ana") == "no_targets"
    assert night.refused("group_attack", []) == "nobody_chosen"


@pytest.mark.parametrize(
    ("ana", "how", "bonus"),
    [
        (hero("thief", race="halfling"), {"thrown": True}, "race"),
        (hero(), {"two_hands": True}, "two_hands"),
        (hero("ranger"), {}, "class"),
    ],
)
def test_a_bonus_of_race_grip_or_class_is_told_as_such(ana, how, bonus):
    made = blow(Night(ana | {"items": ["spear"]}, monster()), **how)
    assert labelled((*made.to_hit, *made.to_damage)) == [(bonus, 1)]


def test_a_monks_training_is_its_armour():
    assert labelled(armour_terms(Night(hero("monk", level=3))["Ana"])) == [
        ("base", 10),
        ("class", 2),
    ]
