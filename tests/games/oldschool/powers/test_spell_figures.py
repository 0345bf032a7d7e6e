"""The base game's figures for its spells. An orc saves on 17 and has 1 hit die."""

from fractions import Fraction

import pytest
from tests.games.oldschool.powers.tables import (
    aimed,
    caster,
    foe,
    on_field,
    states,
    turns_left,
    virtually,
)
from tests.games.oldschool.setups import Night, hero

import pifia
from pifia.games.oldschool.characters.blows import armour_class

DAY = 144


def cast(night, spell, *dice, **aim):
    return night.do("cast", "Ana", dice, spell=spell, **aim)


@pytest.mark.parametrize(
    ("spell", "level", "mean"),
    [
        # A failed save is 16 in 20. Half of an odd total is rounded down, which loses a quarter.
        ("fireball", 6, Fraction(4, 5) * 21 + Fraction(1, 5) * Fraction(41, 4)),
        ("lightning_bolt", 8, Fraction(4, 5) * 28 + Fraction(1, 5) * Fraction(55, 4)),
        ("ice_storm", 9, Fraction(33, 2)),
        ("call_lightning", 7, 28 + 7),
        ("explosive_runes", 5, 14),
        ("phantasmal_force", 5, Fraction(4, 5) * 7),
        ("magic_missile", 4, Fraction(7, 2)),
        ("magic_missile", 5, 3 * Fraction(7, 2)),
        ("magic_missile", 10, 5 * Fraction(7, 2)),
        ("magic_missile", 20, 5 * Fraction(7, 2)),
    ],
)
def test_mean_damage(spell, level, mean):
    odds = Night(caster(spell, level=level), foe()).odds("cast", "Ana", spell=spell, target="X")
    assert sum(amount * chance for amount, chance in odds["damage"].items()) == mean


@pytest.mark.parametrize(
    ("spell", "victim", "twentieths"),
    [
        ("charm_person", "orc", 16),
        ("charm_person", "wolf", 0),
        ("hold_person", "orc", 18),
        ("hold_animal", "wolf", 17),
        ("hold_animal", "orc", 0),
        ("mass_charm", "orc", 18),
        ("confusion", "orc", 20),
        ("confusion", "ogre", 12),
        ("sleep", "ogre", 20),
        ("sleep", "troll", 0),
        ("sleep", "ghoul", 0),
        ("death_spell", "troll", 20),
        ("death_spell", "griffon", 0),
        ("cloudkill", "ogre", 12),
        ("cloudkill", "owlbear", 0),
        ("finger_of_death", "ghost", Fraction(11, 2)),
        ("fireball", "stone_golem", 0),
        ("fireball", "rakshasa", 0),
        ("power_word_kill", "rakshasa", 20),
    ],
)
def test_chance_to_take_hold(spell, victim, twentieths):
    night = Night(caster(spell), foe(victim))
    odds = night.odds("cast", "Ana", spell=spell, target="X")
    assert odds["affected"].get(True, 0) == Fraction(twentieths) / 20


@pytest.mark.parametrize(
    ("spell", "calling", "turns"),
    [
        ("bless", "cleric", 6),
        ("protection_from_evil", "cleric", 6),
        ("protection_from_fire", "druid", 3 + 5),
        ("protection_from_lightning", "druid", 6 + 5),
        ("protection_from_normal_missiles", "magic_user", 12),
        ("shield", "magic_user", 2),
        ("haste", "magic_user", 3),
        ("levitate", "magic_user", 5),
        ("darkvision", "magic_user", DAY),
        ("water_breathing", "magic_user", 12),
        ("detect_invisibility", "magic_user", 6),
        ("mirror_image", "magic_user", 6),
        ("light", "magic_user", 6 + 5),
        ("light", "cleric", 12),
        ("find_traps", "cleric", 2),
        ("detect_snares_and_pits", "druid", 6 + 5),
        ("detect_magic", "cleric", 2),
    ],
)
def test_how_long_it_lasts(spell, calling, turns):
    night = Night(caster(spell, calling=calling))
    virtually(night, "cast", "Ana", spell=spell)
    assert turns_left(night, "Ana") == turns


@pytest.mark.parametrize(
    ("calling", "turns", "feet"), [("cleric", 9, 180), ("magic_user", 11, 120)]
)
def test_hold_person_differs_by_list(calling, turns, feet):
    near, far = ([feet // 5 + more, 0] for more in (0, 1))
    ana = caster("hold_person", calling=calling, at=[0, 0])
    night = Night(ana, foe(at=near), foe(name="Y", at=far), map="." * 40)
    assert night.refused("cast", "Ana", spell="hold_person", at=far) == "beyond_range"
    cast(night, "hold_person", 18, at=near)
    assert (states(night, "X"), turns_left(night, "X")) == (["paralysed"], turns)


def test_sleep_counts_each_band_of_hit_dice_and_the_undead_do_not_sleep():
    goblins = [foe("goblin", f"G{number}") for number in range(1, 5)]
    night = Night(caster("sleep"), foe("ghoul"), *goblins, foe("ogre", "O1"), foe("ogre", "O2"))
    told = cast(night, "sleep", 1, 2, target=["X", "G1", "G2", "G3", "G4", "O1", "O2"])
    asleep = [name for name in night.state.figures if states(night, name) == ["asleep"]]
    assert asleep == ["G1", "G2", "G3", "O1"]
    assert "X, who is immune to sleep" in told
    night.do("damage", "G1", amount=1)
    assert (states(night, "G1"), night["G1"].helpless) == ([], False)


def test_a_fireball_catches_friend_and_foe_up_to_the_walls():
    rows = "............\n............\n......###...\n............"
    figures = [foe(at=[7, 0]), foe(name="Far", at=[11, 1]), foe(name="Walled", at=[7, 3])]
    night = Night(caster("fireball", at=[0, 0]), hero(name="Bea", at=[4, 0]), *figures, map=rows)
    fall = aimed(night, "fireball", at=[7, 0])
    caught = [(each.name, each.friend, each.saves) for each in fall.caught]
    assert caught == [("X", False, 0.2), ("Bea", True, 0.35)]
    assert ((3, 0) in fall.squares, (2, 0) in fall.squares) == (True, False)
    cast(night, "fireball", 1, 1, 1, 2, 2, 16, 14, at=[7, 0])
    assert [night[name].hit_points for name in ("X", "Bea", "Far", "Walled")] == [33, 7, 40, 40]


@pytest.mark.parametrize(
    ("spell", "squares"), [("fireball", 49), ("lightning_bolt", 24), ("ice_storm", 36), ("web", 8)]
)
def test_squares_under_an_area(spell, squares):
    assert len(aimed(on_field(caster(spell, at=[2, 7])), spell, at=[8, 7]).squares) == squares


def test_a_charmed_goblin_fights_for_its_charmer_until_it_is_dispelled():
    night = Night(caster("charm_person", "dispel_magic"), foe("goblin"), foe(name="Y"))
    cast(night, "charm_person", 1, target="X")
    assert (night["X"].side, states(night, "X")) == ("heroes", ["charmed"])
    assert "attacks Y" in night.do("group_attack", "X", [1])
    cast(night, "dispel_magic", target="X")
    assert (night["X"].side, states(night, "X")) == ("enemies", [])


@pytest.mark.parametrize(("face", "left"), [(50, []), (51, ["invisible"])])
def test_dispelling_needs_the_ratio_of_the_levels(face, left):
    night = Night(caster("dispel_magic"), caster("invisibility", name="Bea", level=10))
    night.do("cast", "Bea", spell="invisibility")
    cast(night, "dispel_magic", face, target="Bea")
    assert states(night, "Bea") == left


def test_holy_word_and_the_power_words_go_by_bands():
    kinds = ("ogre", "treant", "mammoth", "triceratops")
    night = Night(caster("holy_word", calling="cleric"), *(foe(each, each) for each in kinds))
    cast(night, "holy_word", 3, 4, 5)
    assert night["ogre"].dead
    assert [states(night, each) for each in kinds[1:]] == [["stunned"], ["deaf"], []]
    assert [turns_left(night, each) for each in kinds[1:3]] == [7, 5]
    for points, dice, turns in ((35, (2, 3), 5), (70, (4,), 4)):
        night = Night(caster("power_word_stun"), foe(hit_points=points))
        cast(night, "power_word_stun", *dice, target="X")
        assert turns_left(night, "X") == turns


def test_shield_protection_and_strength_change_the_numbers():
    night = Night(caster("shield", "protection_from_evil"), foe("skeleton"), foe(name="Y"))
    cast(night, "shield")
    cast(night, "protection_from_evil")
    ana = night["Ana"]
    assert [armour_class(ana, missile=so) for so in (False, True)] == [15, 17]
    assert [armour_class(ana, foe=night["X"]), armour_class(ana, foe=night["Y"])] == [16, 15]
    night = Night(caster("strength"), hero(name="Bea", strength=12), foe(armour_class=11))
    cast(night, "strength", 4, 4, target="Bea")
    assert night.odds("attack", "Bea", target="X")["hit"][True] == Fraction(12, 20)


def test_the_invisible_are_hard_to_hit_until_they_attack():
    night = Night(caster("invisibility"), foe())
    cast(night, "invisibility")
    assert night.odds("attack", "X", target="Ana")["hit"][True] == Fraction(12 - 4, 20)
    night.do("attack", "Ana", [1], target="X")
    assert states(night, "Ana") == []


def test_an_image_takes_its_share_of_the_blows():
    night = Night(caster("mirror_image"), foe())
    cast(night, "mirror_image", 3)
    assert night.odds("attack", "X", target="Ana")["hit"][True] == Fraction(12, 20) / 4


def test_haste_doubles_and_slow_halves():
    night = Night(caster("haste", "slow"), foe(hit_dice=2))
    cast(night, "haste")
    cast(night, "slow", 1, target="X")
    night.do("initiative", dice=[3, 3])
    for _ in range(2):
        night.do("attack", "Ana", [1], target="X")
    assert night.refused("attack", "Ana", target="X") == "already_acted"
    assert night.refused("attack", "X", target="Ana") == "in_state"
    night.do("end_turn", dice=[3, 3])
    assert "a miss" in night.do("attack", "X", [1], target="Ana")


def test_heat_metal_burns_round_by_round():
    night = Night(caster("heat_metal", calling="druid"), foe(items=["chain"]), foe(name="Y"))
    night.do("initiative", dice=[6, 1])
    assert "does not work on the likes of Y" in cast(night, "heat_metal", target=["X", "Y"])
    left = []
    for faces in ([], [2], [2], [2], [2], [2], [], []):
        night.do("end_turn", dice=faces)
        left.append(night["X"].hit_points)
        night.do("end_turn", dice=[6, 1])
    assert left == [40, 38, 35, 32, 29, 27, 27, 27]


@pytest.mark.parametrize(("roll", "told"), [(5, "confused it"), (8, "idle"), (9, "its own side")])
def test_the_confused_roll_each_turn(roll, told):
    night = Night(caster("confusion"), foe(), foe(name="Y"))
    cast(night, "confusion", 1, target="X")
    assert told in night.do("initiative", dice=[1, 6, 3, roll - 3])
    if roll == 8:
        assert night.refused("group_attack", "X") == "already_acted"
    else:
        assert f"attacks {'Y' if roll > 8 else 'Ana'}" in night.do("group_attack", "X", [1])


@pytest.mark.parametrize(("days", "alive"), [(10, True), (11, False)])
def test_raise_dead_reaches_back_five_days_and_five_more_a_level(days, alive):
    night = Night(caster("raise_dead", calling="cleric", level=9), hero(name="Bea"))
    night.do("damage", "Bea", amount=99)
    night.do("pass_days", days=days)
    cast(night, "raise_dead", target="Bea")
    assert night["Bea"].dead != alive
    assert not alive or (night["Bea"].helpless and turns_left(night, "Bea") == 7 * DAY)


def test_summoned_monsters_come_a_turn_later_and_stay_six_rounds():
    night = Night(caster("monster_summoning_iv"), foe())
    cast(night, "monster_summoning_iv")
    assert list(night.state.figures) == ["Ana", "X"]
    night.do("pass_turns", dice=[2])
    assert (night["Ogre"].side, night["Ogre"].effects[0].rounds) == ("heroes", 6)
    night.do("initiative", dice=[3, 3])
    for _ in range(5):
        night.do("end_turn", dice=[3, 3])
    assert "Ogre vanishes" in night.do("end_turn", dice=[3, 3])
    assert list(night.state.figures) == ["Ana", "X"]


def test_an_elemental_turns_on_a_caster_who_stops_concentrating():
    night = Night(caster("conjuration_of_elementals"))
    cast(night, "conjuration_of_elementals", way="Fire")
    assert (night["Fire elemental"].sheet.hit_dice, night["Fire elemental"].side) == (16, "heroes")
    night.do("damage", "Ana", amount=1)
    assert night["Fire elemental"].side == "enemies"


def test_spells_that_wait_become_buttons():
    night = Night(caster("call_lightning", "delayed_blast_fireball", level=2), foe(hit_points=99))
    cast(night, "call_lightning", *[1] * 8, target="X")
    assert night.refused("power", "Ana", name="Call Lightning", target="X") == "once_a_turn"
    night.do("pass_turns")
    night.do("power", "Ana", [1] * 8, name="Call Lightning", target="X")
    cast(night, "delayed_blast_fireball", way="Delayed", target="X")
    assert night["X"].hit_points == 79
    night.do("power", "Ana", [3, 4, 1], name="Delayed Blast Fireball")
    assert night["X"].hit_points == 72


def test_a_spell_outside_the_table_says_that_the_referee_decides():
    night = Night(caster("clairvoyance"))
    card = pifia.views.view.ask(night.campaign, "en", "figure", {"who": "Ana"})
    assert card.castables[0].ways[0].text == "12 turns · The referee decides what it does"
