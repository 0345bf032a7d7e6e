import pytest
from tests.games.oldschool.setups import Night, hero, monster, sheet

from pifia.core.limits import POOL, SHEET_LIST
from pifia.games.oldschool.characters.blows import armour_class
from pifia.games.oldschool.model import load
from pifia.games.oldschool.model.sheet import Coins, Item

TORCHES = {"from": "torch", "count": 5}


def test_the_last_coin_buys_and_a_price_is_for_each():
    night = Night(hero(coins=6))
    assert night.refused("buy", "Ana", item="dagger", count=4) == "cannot_afford"
    assert "pays 6 gp" in night.do("buy", "Ana", item="dagger", count=3)
    assert (night["Ana"].sheet.coins, night.items("Ana")) == (Coins(), {"Dagger": 3})
    assert "gp" not in night.do("buy", "Ana", item="club")


def test_small_coins_are_spent_first_and_no_more_of_them_than_it_takes():
    night = Night(hero(coins={"gold": 2, "silver": 3, "copper": 7}))
    night.do("buy", "Ana", item="chalk")
    assert night["Ana"].sheet.coins == Coins(2, 3, 2)
    night.do("buy", "Ana", item="oil")
    assert night["Ana"].sheet.coins == Coins(2, 2, 2)


def test_the_shop_pays_half_for_each_and_gems_fetch_their_full_value():
    gems = [{"value": 50, "count": 3}, {"value": 7}]
    night = Night(hero(items=[{"from": "dagger", "count": 5}], gems=gems))
    assert night.refused("sell", "Ana", item="dagger", count=6) == "too_few"
    assert "receives 2 gp" in night.do("sell", "Ana", item="dagger", count=2)
    assert (night["Ana"].sheet.coins, night.items("Ana")) == (Coins(2), {"Dagger": 3})
    assert "sells the gems (4)" in night.do("sell_gems", "Ana")
    assert (night["Ana"].sheet.coins, night["Ana"].sheet.gems) == (Coins(2 + 157), ())
    assert night.refused("sell_gems", "Ana") == "no_gems"


def test_some_or_all_of_a_thing_can_be_dropped():
    night = Night(hero(items=["dagger", TORCHES]))
    assert night.refused("drop", "Ana", item="torch", count=6) == "too_few"
    night.do("drop", "Ana", item="torch", count=2)
    assert night.items("Ana") == {"Dagger": 1, "Torch": 3}
    night.do("drop", "Ana", item="torch")
    assert night.items("Ana") == {"Dagger": 1}
    assert night.refused("drop", "Ana", item="torch") == "not_carried"


def test_part_of_a_pile_or_some_coins_pass_to_another():
    night = Night(hero(coins=3, items=[TORCHES]), hero(name="Bea", items=["torch"]))
    night.do("give", "Ana", to="Bea", item="torch", count=2)
    night.do("give", "Ana", to="Bea", coins=3)
    assert (night.items("Ana"), night.items("Bea")) == ({"Torch": 3}, {"Torch": 3})
    assert (night["Ana"].sheet.coins, night["Bea"].sheet.coins) == (Coins(), Coins(3))


@pytest.mark.parametrize(
    ("gift", "code"),
    [
        ({}, "nothing_to_give"),
        ({"coins": 4}, "cannot_afford"),
        ({"item": "torch", "count": 6}, "too_few"),
        ({"item": "torch", "to": "Ana"}, "own_target"),
    ],
)
def test_nobody_gives_what_they_lack_even_with_the_referees_leave(gift, code):
    night = Night(hero(coins=3, items=[TORCHES]), hero(name="Bea"))
    assert night.refused("give", "Ana", force=True, **{"to": "Bea"} | gift) == code


def test_like_things_pile_up_however_they_are_carried_and_magic_never_does():
    night = Night(hero(items=[TORCHES | {"stowed": True, "bulk": 1}, "healing_potion"]))
    night.do("add_item", "Ana", item="torch")
    night.do("add_item", "Ana", item="healing_potion")
    assert list(night.items("Ana").values()) == [6, 1, 1]


def test_a_pile_and_a_sheet_fill_to_their_limit_and_no_further():
    trinkets = [{"name": f"Trinket {n}", "kind": "tiny"} for n in range(SHEET_LIST - 2)]
    night = Night(hero(items=[TORCHES, *trinkets]))
    night.do("add_item", "Ana", item=TORCHES | {"count": POOL - 5})
    night.do("add_item", "Ana", item="rope")
    for item in ("torch", "dagger"):
        assert night.refused("add_item", "Ana", item=item) == "out_of_range"


def test_a_shield_that_is_readied_again_protects_again():
    night = Night(hero(items=["shield"]))
    assert "stows" in night.do("stow", "Ana", item="shield")
    assert "readies" in night.do("stow", "Ana", item="shield", stowed=False)
    assert armour_class(night["Ana"]) == 11


def test_load_is_listed_in_the_rulebooks_steps():
    loose = ["dagger", "rope", "torch", "oil", "hammer", "barrel"]
    carrier = sheet(strength=13, coins=250, items=[*loose, "chain", "shield", "spear", "chalk"])
    assert [(term.label, term.value) for term in load.load_terms(carrier)] == [
        ("loose", 1),
        ("armour", 2),
        ("armour", 1),
        ("weapons", 1),
        ("coins", 2),
        ("bulk", 1),
        ("strength", -1),
    ]
    assert load.load_terms(carrier)[5].name == "Barrel"


def test_tiny_things_and_containers_weigh_nothing():
    carrier = sheet(items=["chalk", "sack", "torch", {"from": "ink", "count": 0}])
    assert [item.source for item in load.weightless(carrier)] == ["chalk", "sack"]


def test_only_loose_things_with_no_load_of_their_own_look_bulky():
    def bulky(**keys):
        return load.looks_bulky(Item("Thing", count=15, **keys))

    assert bulky()
    assert not any((bulky(kind="tiny"), bulky(load=1), bulky(bulk=1)))


def test_what_a_retainer_is_handed_slows_it_as_its_own_gear_does():
    night = Night(hero(), monster("wolf", name="Mule"))
    night.do("serve", "Mule", leader="Ana", kind="hireling", load=4)
    # Its speed of 18 falls as a character's 12 falls to 9.
    assert "5 load: moderate burden, movement 13." in night.do("add_item", "Mule", item="spear")
