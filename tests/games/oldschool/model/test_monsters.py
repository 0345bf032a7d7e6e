"""The bundled monsters, against figures copied from the base game's tables."""

import re

import pytest
from tests.i18n.sources import CLIENT

import pifia
from pifia.games.oldschool import content
from pifia.games.oldschool.exploration.wanderer_tables import rows_of, table_names
from pifia.games.oldschool.model import classes, load
from pifia.games.oldschool.model.reading import reader
from pifia.games.oldschool.model.sheet import Monster
from pifia.i18n.words import Words

OUR_OWN = {"giant_scorpion", "cultist", "man_at_arms", "porter"}


def monster(name, language="en"):
    return reader(language).read(name, Monster)


@pytest.mark.parametrize("language", ["es", "en"])
def test_all_137_are_read_with_a_name_a_line_and_an_icon_of_their_own(language):
    every = [monster(key, language) for key in content.load("monsters")]
    assert len({each.source for each in every} - OUR_OWN) == 137
    assert len({each.name for each in every}) == len({each.notes for each in every}) == len(every)
    drawn = "".join(
        each.read_text("utf-8")
        for each in CLIENT.rglob("*.ts")
        if "mblem" in each.name or each.stem == "icons"
    )
    named = Words(language, "oldschool", page=True).templates
    for icon in {each.icon for each in every}:
        assert re.search(rf"^  {icon}[,:]|default as {icon} ", drawn, re.M), icon
        assert f"page.emblem.{icon}" in named


@pytest.mark.parametrize(
    ("name", "hit_dice", "armour_class", "save", "movement", "challenge_level", "blows"),
    [
        ("Giant bat", (4, 0), 12, 13, 18, 5, "1d10"),
        ("Wight", (3, 0), 14, 14, 9, 6, "1"),
        ("Red dragon", (9, 0), 17, 6, 24, 11, "1d8 1d8 3d10"),
        ("Owlbear", (5, 0), 14, 12, 12, 5, "1d6 1d6 2d6"),
        ("Werewolf", (4, 4), 14, 13, 12, 5, "1d6+1"),
        ("Giant squid", (6, 0), 12, 11, 9, 11, "1d3 " * 10),
        ("Will-o'-the-wisp", (9, 0), 27, 6, 18, 11, "2d6"),
        ("Kobold", (0, 0), 12, 18, 6, 0, "1d6"),
    ],
)
def test_its_numbers_are_the_base_games(
    name, hit_dice, armour_class, save, movement, challenge_level, blows
):
    sheet = monster(name)
    assert (sheet.hit_dice, sheet.extra_hit_points) == hit_dice
    assert (sheet.armour_class, classes.saving_number(sheet)) == (armour_class, save)
    assert (load.movement(sheet), sheet.challenge_level) == (movement, challenge_level)
    assert [each.damage for each in sheet.attacks for _ in range(each.count)] == blows.split()


@pytest.mark.parametrize(
    ("name", "dice", "points"),
    [("goblin", [6], 6), ("giant_centipede", [2], 2), ("frost_giant", [5] * 10 + [3], 53)],
)
def test_hit_points_are_rolled_on_its_own_dice(name, dice, points):
    with pifia.new_campaign(game="oldschool") as campaign:
        campaign.play({"do": "add_monsters", "sheet": name, "count": 1, "dice": dice})
        [figure] = campaign.state.figures.values()
        assert figure.hit_points == points


def test_the_demos_goblins_keep_their_numbers():
    with pifia.new_campaign(game="oldschool", demo=True, language="es") as campaign:
        sheet = campaign.state.find("Trasgo 2").sheet
    assert (sheet.hit_dice, sheet.extra_hit_points, sheet.challenge_level) == (1, -1, 0)


def test_every_table_of_wanderers_is_copied_in_when_it_is_chosen_and_brings_its_monsters():
    with pifia.new_campaign(game="oldschool", language="es") as campaign:
        for key, name in zip(content.load("wanderers"), table_names("es"), strict=True):
            campaign.play({"do": "wandering", "table": key})
            rows = rows_of(key)
            assert {monster for _, monster in rows} <= content.load("monsters").keys()
            campaign.play(
                {"do": "check_wandering", "dice": [1, len(rows)] + [1] * ("d" in rows[-1][0])}
            )
            assert campaign.state.wandering_table == name
            assert campaign.state.wanderers.monsters == ((1, rows[-1][1]),)
        assert all(each.private for each in campaign.state.tables if each.name in table_names("es"))
