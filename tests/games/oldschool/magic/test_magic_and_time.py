from fractions import Fraction

import pytest
from tests.games.oldschool.setups import Night, hero, monster, ways

from pifia.games.oldschool.characters.blows import armour_class
from pifia.games.oldschool.exploration.clock import date
from pifia.games.oldschool.model.sheet import Coins


def mage(**keys):
    return hero("magic_user", **{"coins": 5000, "workshop": True, "spellbook": ["sleep"]} | keys)


def test_a_spell_is_learnt_on_seven_and_may_be_retried_next_level():
    night = Night(mage(intelligence=13))
    night.do("learn", "Ana", [2, 3], spell="Luz")
    assert night.refused("learn", "Ana", spell="light") == "tried_this_level"
    night.do("level_up", "Ana", [1], force=True)
    night.do("learn", "Ana", [3, 3], spell="light")
    assert [spell.name for spell in night["Ana"].sheet.spellbook] == ["Sleep", "Light"]
    assert night.refused("learn", "Ana", spell="light") == "already_known"
    assert night.refused("learn", "Ana", spell="bless") == "not_arcane"


def test_intelligence_limits_the_book():
    night = Night(mage(intelligence=3, spellbook=["sleep", "light", "shield"]))
    night.do("learn", "Ana", [6, 6], spell="hold_portal")
    assert night.refused("learn", "Ana", spell="read_magic") == "book_is_full"
    assert "success" in night.do("learn", "Ana", [4, 5], spell="fireball")
    assert night.refused("learn", "Ana", spell="fear") == "spell_too_high"


def test_slots_are_filled_spent_and_got_back_by_resting():
    night = Night(hero("cleric", level=2, wisdom=13))
    cure = "cure_light_wounds"
    assert night.refused("prepare", "Ana", spells=[cure] * 3) == "no_slots"
    assert night.refused("prepare", "Ana", spells=["sleep"]) == "spell_unknown"
    night.do("prepare", "Ana", spells=[cure, "light"])
    night.do("damage", "Ana", amount=8)
    night.do("cast", "Ana", [3], spell=cure)
    assert night["Ana"].hit_points == 6
    assert night.refused("cast", "Ana", spell=cure) == "not_prepared"
    assert night.refused("prepare", "Ana", spells=["light", "light"]) == "slot_spent"
    night.do("rest", days=0)
    assert (night["Ana"].spent, night["Ana"].hit_points) == ((), 6)


def test_a_fireball_rolls_a_die_a_level_and_a_save_halves_it():
    night = Night(mage(level=5, spellbook=["fireball"], prepared=["fireball"]), monster(count=2))
    night.do("cast", "Ana", [3, 3, 3, 3, 3, 17, 16], spell="fireball", target=["Orc", "Orc 2"])
    assert (night["Orc"].hit_points, night["Orc 2"].hit_points) == (23, 15)


def test_effects_end_with_their_turns_or_their_rounds():
    night = Night(mage(spellbook=["shield"], prepared=["shield"]), monster())
    night.do("cast", "Ana", spell="shield")
    night.do("pass_turns")
    assert armour_class(night["Ana"]) == 15
    night.do("pass_turns")
    assert armour_class(night["Ana"]) == 10
    night.do("initiative", dice=[2, 2])
    night.do("effect", "Orc", name="Dazed", rounds=2, helpless=True)
    night.do("end_turn", dice=[2, 2])
    assert night.refused("attack", "Orc", target="Ana") == "helpless"
    assert "Dazed ends" in night.do("end_turn", dice=[2, 2])


@pytest.mark.parametrize(
    ("item", "turns", "left"), [("torch", 6, "Flask of oil"), ("lantern", 24, "Torch")]
)
def test_a_light_burns_its_turns_and_its_fuel(item, turns, left):
    night = Night(hero(items=["torch", "lantern", "oil"]))
    night.do("light", "Ana", item=item)
    assert set(night.items("Ana")) == {"Lantern", left}
    assert "goes out" not in night.do("pass_turns", turns=turns - 1)
    assert "goes out" in night.do("pass_turns")
    assert date(night.state.clock) == (1, 8 + turns // 6, 0)


def test_setting_the_clock_burns_nothing():
    night = Night(hero(items=["torch"]))
    night.do("light", "Ana")
    night.do("set_clock", day=40, hour=23, minute=50)
    assert "goes out" not in night.do("pass_turns")
    assert date(night.state.clock) == (41, 0, 0)


def test_wandering_monsters_stop_the_clock_and_only_the_referee_hears_of_them():
    tables = [{"name": "Crypt", "rows": ["{1d4} × {!Ghoul}", "A cold draught"]}]
    night = Night(hero(), tables=tables, wandering="Crypt")
    assert "3 × Ghoul" in night.do("pass_turns", turns=6, dice=[2, 6, 1, 1, 3])
    assert night.heard_by_players() == "3 turns pass: day 1, 8:30."
    assert night.state.wanderers.monsters == ((3, "ghoul"),)


def test_loot_from_a_table_joins_the_spoils_with_its_experience():
    row = "{2d6*10} {!gp}, 2 {!gems worth 50 gp} and a {!Potion of healing}"
    night = Night(hero(), tables=[{"name": "Chest", "rows": [row, "Dust"]}])
    night.do("loot", table="Chest", dice=[1, 3, 4])
    spoils = night.state.spoils
    assert (spoils.coins, spoils.experience, spoils.items[0].source) == (
        Coins(70),
        170,
        "healing_potion",
    )


def test_wages_are_paid_each_day_while_the_gold_lasts():
    night = Night(hero(coins=7, retainers=[{"name": "Gil", "wage": 2}]))
    night.do("pass_days", days=3)
    assert "cannot pay" in night.do("pass_days")
    assert night["Ana"].sheet.coins == Coins(1)


@pytest.mark.parametrize(
    ("task", "spell", "dice", "cost", "delivered"),
    [
        ("scroll", "sleep", [6, 6], 600, "Scroll: Sleep"),
        ("potion", "sleep", [6], 600, "Potion: Sleep"),
        ("wand", "sleep", [1], 600, "Wand: Sleep"),
        ("spell", "Ember", [3, 3, 3, 3], 360, "Ember"),
    ],
)
def test_research_takes_the_gold_and_the_days_and_then_delivers(task, spell, dice, cost, delivered):
    night = Night(mage(), monster())
    night.do("research", "Ana", task=task, spell=spell, days=12)
    assert night["Ana"].sheet.coins == Coins(5000 - cost)
    assert night.refused("attack", "Ana", target="Orc") == "researching"
    night.do("pass_days", days=11)
    night.do("pass_days", dice=dice)
    book = [each.name for each in night["Ana"].sheet.spellbook]
    assert (
        delivered in (book if task == "spell" else night.items("Ana")),
        night.state.projects,
    ) == (True, ())


def test_a_wand_spends_charges_and_a_scroll_itself():
    items = [
        {"from": kind, "spell": "magic_missile", "charges": n}
        for kind, n in (("wand", 1), ("scroll", None))
    ]
    night = Night(mage(items=items), monster())
    night.do("use", "Ana", [4], item="wand", target="Orc")
    night.do("use", "Ana", [1], item="scroll", target="Orc")
    assert (night["Orc"].hit_points, night.items("Ana")) == (23, {"Wand": 1})
    assert night.refused("use", "Ana", item="wand") == "no_charges"


@pytest.mark.parametrize("task", ["scroll", "spell"])
def test_a_cursed_result_looks_to_the_players_just_like_a_success(task):
    heard = []
    count = {"scroll": 2, "spell": 4}[task]
    for dice in ([1] * count, [6] * count + [10], [6] * count + [11]):
        night = Night(hero("cleric", level=2, coins=500, workshop=True))
        night.do(
            "research", "Ana", task=task, spell="Light" if task == "scroll" else "Hymn", days=5
        )
        told = night.do("pass_days", days=5, dice=dice)
        heard.append((night.heard_by_players(), "is cursed" in told))
    success, cursed, failure = heard
    assert (success[0], success[1], cursed[1]) == (cursed[0], False, True)
    assert "does not achieve" in failure[0]


def test_a_cursed_scroll_of_healing_hurts_and_the_curse_roll_may_be_skipped():
    night = Night(hero("cleric", level=2, coins=500, workshop=True))
    plan = {"task": "scroll", "spell": "cure_light_wounds", "days": 1}
    night.do("research", "Ana", may_curse=False, **plan)
    night.do("pass_days", dice=[1, 1])
    night.do("research", "Ana", **plan)
    night.do("pass_days", dice=[1, 1, 1])
    night.do("use", "Ana", [2], item="scroll")
    assert night["Ana"].hit_points == 7


@pytest.mark.parametrize(
    ("ruling", "task", "days", "chance"),
    [
        ("multiply", "scroll", 13, ways(2, 6, lambda n: 2 * n <= 13)),
        ("many_dice", "scroll", 13, ways(4, 6, lambda n: n <= 13)),
        ("multiply", "wand", 50, ways(1, 6, lambda n: 20 * n <= 50)),
        ("many_dice", "wand", 50, ways(2, 6, lambda n: 10 * n <= 50)),
    ],
)
def test_research_time_follows_the_ruling(ruling, task, days, chance):
    night = Night(mage(level=3, spellbook=["web"]), rulings={"research_time": ruling})
    odds = night.odds("research", "Ana", task=task, spell="web", days=days)
    assert (odds["success"][True], odds["cursed"][True]) == (chance, (1 - chance) * Fraction(1, 10))


@pytest.mark.parametrize(
    ("researcher", "task", "spell", "code"),
    [
        (hero("druid", workshop=True), "scroll", "faerie_fire", "cannot_research"),
        (hero("cleric", level=2), "potion", "light", "cannot_research"),
        (hero("cleric"), "scroll", "light", "cannot_cast"),
        (mage(), "scroll", "fireball", "spell_unknown"),
        (mage(workshop=False), "scroll", "sleep", "no_workshop"),
        (mage(coins=49), "scroll", "sleep", "cannot_afford"),
    ],
)
def test_research_is_refused_for_a_named_cause(researcher, task, spell, code):
    assert Night(researcher).refused("research", "Ana", task=task, spell=spell, days=1) == code


def test_the_referee_names_the_dice_and_the_cost_of_other_projects():
    night = Night(mage())
    night.do("research", "Ana", task="other", spell="Golem", days=30, time="1d4*10", gold_a_day=100)
    night.do("pass_days", days=30, dice=[3])
    assert (night.items("Ana"), night["Ana"].sheet.coins) == ({"Golem": 1}, Coins(2000))
