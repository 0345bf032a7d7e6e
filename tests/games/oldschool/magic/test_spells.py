"""An orc saves on 17, and a first-level magic-user against spells on 13."""

import pytest
from tests.games.oldschool.setups import Night, hero, monster

from pifia.games.oldschool.characters.blows import armour_class


def knowing(*figures, level=1, **spell):
    spell = {"name": "Hex"} | spell
    ana = hero("magic_user", level=level, spellbook=[spell], prepared=[spell])
    return Night(ana, monster(), *figures)


def cast(night, *dice, target=()):
    return night.do("cast", "Ana", dice, spell="Hex", target=target)


@pytest.mark.parametrize(
    "harm", [{"damage": "1d6"}, {"helpless": True, "turns": 1}, {"save": "negates", "turns": 1}]
)
def test_a_harmful_spell_with_no_target_does_not_fall_on_its_caster(harm):
    night = knowing(**harm)
    assert cast(night).endswith("casts Hex. The referee decides what Hex does.")
    assert (night["Ana"].hit_points, night["Ana"].effects) == (10, ())


def test_a_save_negates_a_spell_for_the_one_who_makes_it():
    night = knowing(hero("magic_user", "Bea"), save="negates", helpless=True, rounds=2)
    assert "casts Hex on Bea and Orc" in cast(night, 13, 16, target=["Bea", "Orc"])
    assert (night["Bea"].helpless, night["Orc"].helpless) == (False, True)
    assert (night["Orc"].effects[0].save, night["Orc"].effects[0].until) == (0, 0)


def test_damage_is_never_below_nothing_and_the_dead_keep_no_effect():
    night = knowing(damage="1d4-3")
    assert "Damage" in cast(night, 1, target="Orc")
    assert night["Orc"].hit_points == 30
    night = knowing(damage="1d4+30", turns=3)
    cast(night, 1, target="Orc")
    assert (night["Orc"].dead, night["Orc"].effects) == (True, ())


@pytest.mark.parametrize(("formula", "damage"), [("1d6", 1 + 2 + 3), ("1d4+1", 2 + 3 + 4)])
def test_a_spell_by_level_rolls_its_whole_formula_for_each(formula, damage):
    night = knowing(level=3, damage=formula, per_level=True)
    told = cast(night, 1, 2, 3, target="Orc")
    assert (night["Orc"].hit_points, "(3d6)" in told) == (30 - damage, formula == "1d6")


def test_a_cursed_spell_heals_for_harm_and_hinders_for_help():
    night = knowing(damage="1d6", cursed=True)
    night.do("damage", "Orc", amount=9)
    assert "Healing" in cast(night, 4, target="Orc")
    assert night["Orc"].hit_points == 25
    night = knowing(attack=1, armour=2, turns=1, cursed=True)
    cast(night)
    assert (night["Ana"].effects[0].attack, armour_class(night["Ana"])) == (-1, 8)


def test_spells_already_cast_stay_spent_when_the_rest_are_changed():
    night = Night(hero("cleric", level=2, wisdom=18))
    assert "no spell" in night.do("prepare", "Ana")
    assert "Light" in night.do("prepare", "Ana", spells=["light", "light", "cure_light_wounds"])
    for _ in range(2):
        night.do("cast", "Ana", spell="light")
    night.do("prepare", "Ana", spells=["light"] * 3)
    night.do("cast", "Ana", spell="light")
    assert night.refused("cast", "Ana", spell="light") == "not_prepared"
    assert night.refused("cast", "Ana", spell="cure_light_wounds") == "not_prepared"


def test_only_those_away_from_a_fight_prepare_spells():
    night = Night(
        hero("cleric", level=2), hero("cleric", "Bea", level=2, reserve="Camp"), monster()
    )
    night.do("initiative", dice=[1, 2])
    assert night.refused("prepare", "Ana", spells=["light"]) == "fight_under_way"
    assert "Light" in night.do("prepare", "Bea", spells=["light"])


def test_a_spell_written_in_a_book_needs_a_slot_of_its_own_tradition():
    night = Night(hero(spellbook=["sleep"]), monster())
    assert night.refused("prepare", "Ana", spells=["sleep"]) == "no_slots"
    assert night.refused("learn", "Ana", spell="light") == "class_needed"
    assert night.refused("cast", "Orc", spell="sleep") == "no_class"


def test_anyone_drinks_a_potion_but_scrolls_and_wands_need_the_spells_class():
    items = [{"from": kind, "spell": "shield"} for kind in ("potion", "scroll", "wand")]
    night = Night(hero(items=[*items, "rope"]))
    for kind in ("scroll", "wand"):
        assert night.refused("use", "Ana", item=kind) == "class_needed"
    assert night.refused("use", "Ana", item="rope") == "holds_no_spell"
    assert "uses Potion." in night.do("use", "Ana", item="potion")
    assert (len(night["Ana"].effects), night["Ana"].spent) == (1, ())
