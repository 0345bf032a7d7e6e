import pytest
from tests.games.oldschool.setups import Night, hero, monster, sheet

from pifia.games.oldschool import content
from pifia.games.oldschool.characters import blows
from pifia.games.oldschool.creation import warnings
from pifia.games.oldschool.model import classes, load
from pifia.games.oldschool.model.reading import reader, spell_list
from pifia.games.oldschool.model.sheet import CLASSES, Coins, Item, Monster
from pifia.views.view import view


def test_wisdom_18_gives_three_spells_from_the_second_level():
    def first(level, wisdom):
        return classes.slots(sheet("cleric", level=level, wisdom=wisdom))["cleric"]

    assert [first(2, wisdom) for wisdom in (3, 7, 8, 13, 18)] == [[0], [0], [1], [2], [3]]
    assert (first(1, 18), first(4, 18)) == ([], [4, 1])
    assert classes.slots(sheet("druid", level=2, wisdom=18)) == {"druid": [2, 1]}


def test_intelligence_caps_a_magic_users_slots_and_a_ranger_has_two_lists():
    assert classes.slots(sheet("magic_user", level=9, intelligence=3)) == {"magic_user": [4, 3, 3]}
    assert classes.slots(sheet("ranger", level=11)) == {"cleric": [2, 1], "magic_user": [2, 1]}


def test_five_load_with_a_strength_bonus_of_one_is_four():
    gear = ["chain", "shield", "two_handed_sword"]
    loads = [load.load(sheet("thief", items=gear, strength=s)) for s in (3, 10, 13, 18)]
    assert loads == [7, 5, 4, 3]
    assert load.load(sheet(strength=18)) == 0


def test_what_counts_towards_load():
    five = ["dagger", "padded", "buckler", {"from": "torch", "count": 4}, "rope"]
    assert load.load(sheet(items=[*five, "backpack", "chalk", "Torch"])) == 0
    assert load.load(sheet(items=[*five, "hammer"])) == 1
    assert load.load(sheet(items=[{"from": "spear", "count": 3}, "long_bow"])) == 5
    assert load.load(sheet(items=[{"from": "sack", "bulk": 1}])) == 1
    purses = [(99, 0), (99, 1), ({"gold": 100, "copper": 96}, 3), (197, 3)]
    assert [load.load(sheet(coins=coins, gems=gems)) for coins, gems in purses] == [0, 1, 1, 2]


def test_a_monk_keeps_its_own_speed_and_armour_class_while_light():
    assert load.movement(sheet("monk", level=5)) == 16
    assert load.movement(sheet("monk", level=5, coins=500)) == 9
    assert blows.armour_class(Night(hero("monk", level=5, dexterity=13))["Ana"]) == 15


@pytest.mark.parametrize(
    ("calling", "second", "twentieth", "saves", "attack", "most_hit_points"),
    [
        ("assassin", 1500, 1750000, (15, 5), 8, 13 * 6 + 7),
        ("cleric", 1500, 940000, (15, 4), 9, 9 * 6 + 11),
        ("druid", 2000, 1850000, (15, 4), 9, 9 * 6 + 11),
        ("fighter", 2000, 1350000, (14, 4), 13, 9 * 8 + 22),
        ("magic_user", 2500, 1200000, (15, 5), 8, 11 * 4 + 9),
        ("monk", 2500, 4220000, (15, 5), 9, 16 * 4 + 4),
        ("paladin", 2000, 1350000, (12, 2), 13, 9 * 8 + 22),
        ("ranger", 2500, 2800000, (14, 4), 13, 10 * 8 + 22),
        ("thief", 1250, 1410000, (15, 5), 8, 10 * 4 + 10),
    ],
)
def test_each_class_runs_to_level_20(calling, second, twentieth, saves, attack, most_hit_points):
    first, last = sheet(calling), sheet(calling, level=20)
    assert [classes.experience_needed(calling, n) for n in (2, 20, 21)] == [second, twentieth, None]
    assert (classes.saving_number(first), classes.saving_number(last)) == saves
    assert (classes.attack_bonus(first), classes.attack_bonus(last)) == (0, attack)
    night, kind = Night(), classes.class_of(calling)
    dice = [kind.hit_die] * sum(classes.hit_dice_gained(calling, n) for n in range(1, 21))
    night.do("add_character", sheet=hero(calling, level=20, hit_points=0), dice=dice)
    assert night["Ana"].hit_points == most_hit_points


def test_class_and_race_limits_warn_and_never_forbid():
    def codes(*args, **keys):
        return [each.code for each in warnings.warnings(sheet(*args, **keys))]

    assert codes("cleric", race="dwarf") == ["class_closed"]
    assert codes("magic_user", race="elf", level=9) == ["level_limit"]
    assert codes("magic_user", race="elf", level=8) == []
    assert codes("thief", items=["chain", "shield", "leather"]) == ["gear_unsuited"] * 2
    assert codes("thief", items=[{"from": "torch", "count": 15}]) == ["looks_bulky"]
    assert codes("thief", items=[{"from": "torch", "count": 14}]) == []


def test_guided_creation_takes_the_dice_in_order():
    night = Night()
    assert night.refused("create", name="Eva", **{"class": "ranger"}) == "scores_needed"
    night.do("roll_scores", dice=[6, 6, 6, 1, 1, 1, 5, 4, 4, 2, 3, 4, 3, 3, 4, 1, 2, 2, 4, 4, 4])
    night.do("create", name="Eva", dice=[3, 5], **{"class": "explorador"})
    made = night["Eva"].sheet
    assert (made.scores.strength, made.scores.dexterity, made.scores.charisma) == (18, 3, 5)
    assert (made.hit_points, made.coins, night.state.draft) == (3 + 5 + 1, Coins(120), None)


@pytest.mark.parametrize("calling", CLASSES)
def test_a_random_character_is_armed_and_breaks_no_rule_of_its_class(calling):
    night = Night()
    for _ in range(4):
        night.campaign.play({"do": "create_at_random", "class": calling})
    assert len(night.state.figures) == 4
    for figure in night.state.figures.values():
        assert any(item.is_weapon for item in figure.sheet.items)
        assert list(warnings.warnings(figure.sheet)) == []


def test_the_shop_gives_change_and_tells_when_the_load_slows():
    night = Night(hero(coins=99, items=["shield", "two_handed_sword"]))
    night.do("buy", "Ana", item="Antorcha", count=4)
    night.do("buy", "Ana", item="torch")
    assert (night["Ana"].sheet.coins, night.items("Ana")["Torch"]) == (Coins(98, 9, 5), 5)
    assert night.refused("buy", "Ana", item="plate") == "cannot_afford"
    assert night.refused("buy", "Ana", item="magic_sword") == "not_for_sale"
    assert "5 load: moderate burden, movement 9" in night.do("buy", "Ana", item="chain")
    assert "light burden" in night.do("sell", "Ana", item="chain")
    assert night["Ana"].sheet.coins.worth == 9900 - 5 - 7500 + 3750


def test_things_pass_between_characters_and_a_stowed_shield_does_not_protect():
    night = Night(hero(coins=5, items=["shield"]), hero(name="Bea"))
    night.do("give", "Ana", to="Bea", item="shield", coins={"silver": 3})
    assert (night.items("Ana"), night["Ana"].sheet.coins) == ({}, Coins(4, 7))
    assert blows.armour_class(night["Bea"]) == 11
    night.do("stow", "Bea", item="shield")
    assert (blows.armour_class(night["Bea"]), load.load(night["Bea"].sheet)) == (10, 1)


def test_a_level_needs_its_experience_and_gives_at_least_one_hit_point():
    night = Night(hero("thief", constitution=3, experience=1249))
    assert night.refused("level_up", "Ana") == "lacks_experience"
    assert "enough for a level" in night.do("award", "Ana", experience=1)
    night.do("level_up", "Ana", dice=[1])
    assert (night["Ana"].sheet.level, night["Ana"].hit_points) == (2, 11)


def test_a_fighter_chooses_at_five_and_ten_and_then_gains_no_constitution():
    night = Night(hero(level=4, styles=["bow"], constitution=18, experience=10**6))
    assert night.refused("level_up", "Ana") == "style_needed"
    assert "master" in night.do("level_up", "Ana", style="arco", dice=[1])
    assert night.refused("level_up", "Ana", style="axe") == "no_style_due"
    for _ in range(4):
        night.do("level_up", "Ana", dice=[1])
    assert night.refused("level_up", "Ana", style="bow") == "already_master"
    night.do("level_up", "Ana", style="axe")
    assert night["Ana"].sheet.styles == ("bow", "bow", "axe")
    assert night["Ana"].sheet.hit_points == 10 + 5 * 3 + 2


def test_prime_score_wisdom_and_charisma_each_add_five_percent():
    assert classes.experience_bonus(sheet(strength=12, wisdom=12, charisma=12)) == 0
    assert classes.experience_bonus(sheet(strength=13, wisdom=13, charisma=13)) == 15
    assert classes.experience_bonus(sheet("assassin", strength=13, dexterity=13)) == 0


def test_charisma_limits_followers_but_not_hirelings():
    followers = [{"name": f"F{n}", "kind": "follower", "hit_points": 3} for n in range(3)]
    night = Night(hero(charisma=3, retainers=followers))
    one_more = {"name": "G", "hit_points": 3}
    assert night.refused("hire", "Ana", retainer=one_more | {"kind": "follower"}) == (
        "too_many_followers"
    )
    night.do("hire", "Ana", retainer=one_more)
    assert len(night.state.retainers("Ana")) == 4


def test_editing_a_sheet_keeps_its_wounds_and_a_new_name_follows_everywhere():
    night = Night(hero(items=["torch"], retainers=[{"name": "Gil", "hit_points": 2}]), monster())
    night.do("light", "Ana")
    night.do("damage", "Ana", amount=4)
    night.do("edit_sheet", "Ana", sheet={"nombre": "Eva", "hit_points": 12, "scores": {"fue": 18}})
    assert (night["Eva"].hit_points, night["Eva"].sheet.scores.strength) == (8, 18)
    assert (night["Gil"].service.leader, night.state.lights[0].bearer) == ("Eva", "Eva")
    assert night.refused("edit_sheet", "Eva", sheet={"name": "orc"}) == "name_taken"


@pytest.mark.parametrize("language", ["es", "en"])
def test_the_bundled_content_is_whole_in_each_language(language):
    read = reader(language).read
    monsters = [read(key, Monster) for key in content.load("monsters")]
    gear = [read({"from": key}, Item) for key in content.load("gear")]
    lists = [spell_list(each, language) for each in ("cleric", "druid", "magic_user")]
    assert len(monsters) >= 40
    assert sum(each.undead for each in monsters) >= 8
    assert all((each.attacks or each.powers) and each.notes for each in monsters)
    assert all(each.damage for each in gear if each.is_weapon)
    assert [len(each) for each in lists] == [47, 58, 121]
    assert all(spell.text for each in lists for spell in each)
    for things in (monsters, gear, *lists):
        assert len({each.name for each in things}) == len(things)


def test_the_basic_kit_is_the_best_that_the_purse_allows_of_what_is_lacking():
    night = Night(hero("cleric", coins=50, items=["mace"]))
    night.do("buy_kit", "Ana")
    bought = {"Wooden holy symbol": 1, "Ring mail": 1, "Shield": 1, "Torch": 4}
    assert night.items("Ana") == {"Mace": 1, **bought, "Trail ration": 1, "Waterskin": 1}
    assert night["Ana"].sheet.coins.worth == 5000 - (100 + 3000 + 1500 + 4 + 50 + 100)
    assert night.refused("buy_kit", "Ana") == "no_kit_to_buy"


def test_random_characters_fill_the_classes_that_the_party_lacks():
    night = Night()
    for _ in range(9):
        night.campaign.play({"do": "create_at_random"})
    assert len({each.sheet.class_ for each in night.state.party()}) == 9


def test_gold_left_somewhere_safe_weighs_nothing_and_buys_nothing_until_it_is_fetched():
    night = Night(hero(coins={"gold": 990, "silver": 100}))
    assert night.do("bank", "Ana", gold=1000).endswith("light burden, movement 12.")
    assert (night["Ana"].sheet.coins.count, night["Ana"].sheet.savings) == (0, 1000)
    assert night.refused("buy", "Ana", item="torch") == "cannot_afford"
    assert [night.refused("bank", "Ana", gold=n) for n in (1, -1001)] == ["short_of_gold"] * 2
    assert night.refused("bank", "Ana", gold=0) == "no_amount"
    night.do("bank", "Ana", gold=-30)
    assert (night["Ana"].sheet.coins.gold, night["Ana"].sheet.savings) == (30, 970)


def test_a_title_takes_its_characters_gender_in_spanish():
    night = Night(hero("thief", race="elf", feminine=True), hero("thief", "Teo", race="elf"))
    titles = [
        [each.title for each in view(night.campaign, lang).table.figures] for lang in ("es", "en")
    ]
    assert titles == [["Ladrona 1 · Elfa", "Ladrón 1 · Elfo"], ["Thief 1 · Elf"] * 2]
