import pytest
from tests.games.oldschool.setups import Night

from pifia.games.oldschool.model.sheet import SCORES, Coins

TYPED = {"name": "Eva", "scores": dict.fromkeys(SCORES, 10)}


def draft(*, best, gold):
    """18 in one score and 9 in the others; `gold` is the face of each of its three dice."""
    return [face for score in SCORES for face in [6 if score == best else 3] * 3] + [gold] * 3


def test_a_character_with_typed_scores_rolls_its_gold_and_keeps_what_was_chosen():
    night = Night()
    chosen = {"class": "fighter", "level": 5, "alignment": "lawful", "languages": ["Orcish"]}
    assert night.refused("create", styles=["arco"], **TYPED | chosen) == "style_count"
    night.do("create", styles=["arco", "bow"], dice=[1, 2, 4, *[1] * 5], **TYPED | chosen)
    made = night["Eva"].sheet
    assert (made.coins, made.styles) == (Coins(70), ("bow", "bow"))
    assert (made.alignment, made.languages) == ("lawful", ("Orcish",))
    assert night.refused("create", **TYPED | {"class": "thief", "name": "EVA"}) == "name_taken"


def test_a_first_book_holds_read_magic_and_one_spell_of_the_first_level():
    night, mage = Night(), TYPED | {"class": "magic_user", "gold": 0}
    assert night.refused("create", spell="fireball", **mage) == "unknown_value"
    night.do("create", spell="sleep", dice=[1], **mage)
    assert [each.source for each in night["Eva"].sheet.spellbook] == ["read_magic", "sleep"]


@pytest.mark.parametrize(
    ("best", "calling", "prepared"),
    [("dexterity", "thief", []), ("intelligence", "magic_user", ["sleep"])],
)
def test_a_random_character_takes_the_class_that_its_best_score_suits(best, calling, prepared):
    night = Night()
    second_race, name, hit_die = 2, 1, 4
    dice = [*draft(best=best, gold=3), second_race, name, hit_die]
    night.do("create_at_random", dice=dice)
    night.do("create_at_random", dice=dice, **{"class": calling})
    first, second = (figure.sheet for figure in night.state.figures.values())
    assert (first.class_, first.race, first.hit_points) == (calling, "elf", 4)
    assert [each.source for each in first.prepared] == prepared
    assert not second.name.startswith(first.name)


def test_a_random_fighter_buys_the_best_that_it_can_pay_for_down_to_its_last_coin():
    night = Night()
    night.do("create_at_random", dice=[*draft(best="", gold=1), 1, 1, 8], **{"class": "fighter"})
    [made] = (figure.sheet for figure in night.state.figures.values())
    # 30 gold: a long sword and a shield at 15 each.
    assert [(each.source, each.count) for each in made.items] == [("long_sword", 1), ("shield", 1)]
    assert (made.coins, made.styles, made.alignment) == (Coins(), ("sword_and_shield",), "lawful")
