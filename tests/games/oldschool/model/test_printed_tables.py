"""Every cell of the rulebook's tables, typed from it."""

import pytest
from tests.games.oldschool.setups import sheet

from pifia.core.scripted import ScriptedTable
from pifia.games.oldschool.checks import skills
from pifia.games.oldschool.combat import morale, turning
from pifia.games.oldschool.magic import research
from pifia.games.oldschool.model import load, scores
from pifia.games.oldschool.model.rulings import Rulings
from pifia.games.oldschool.model.state import State

# Climb, traps, hear, hide, move, locks.
THIEF = {
    1: "5 1 2 1 1 1",
    2: "5 1 2 1 1 1",
    3: "5 1 3 1 2 1",
    4: "5 1 3 1 2 2",
    5: "5 2 3 1 2 2",
    6: "5 2 3 2 3 3",
    7: "5 3 4 2 3 3",
    8: "5 3 4 3 4 4",
    9: "5 4 4 4 4 4",
    10: "6 4 4 4 5 5",
    11: "6 5 5 5 5 5",
    12: "6 5 5 5 6 6",
    13: "6 6 5 5 6 6",
    14: "6 6 5 6 6 6",
}
# The rulebook prints the same figures for both classes.
ASSASSIN_AND_MONK = {
    3: "5 1 2 1 1 1",
    4: "5 1 2 1 1 1",
    5: "5 1 3 1 2 1",
    6: "5 1 3 1 2 2",
    7: "5 2 3 1 2 2",
    8: "5 2 3 2 3 3",
    9: "5 3 4 2 3 3",
    10: "5 3 4 3 4 4",
    11: "5 4 4 4 4 4",
    12: "6 4 4 4 5 5",
    13: "6 5 5 5 5 5",
}
TURNING = {
    1: "7  5  3  T  T  D  D  D  D  D  D  D  D  D",
    2: "9  7  5  3  T  T  D  D  D  D  D  D  D  D",
    3: "11 9  7  5  3  T  T  D  D  D  D  D  D  D",
    4: "-  11 9  7  5  3  T  T  D  D  D  D  D  D",
    5: "-  -  11 9  7  5  3  T  T  D  D  D  D  D",
    6: "-  -  -  11 9  7  5  3  T  T  D  D  D  D",
    7: "-  -  -  -  11 9  7  5  3  T  T  D  D  D",
    8: "-  -  -  -  -  11 9  7  5  3  T  T  D  D",
    9: "-  -  -  -  -  -  11 9  7  5  3  T  T  D",
    "special": "- - - - - - - 11 9  7  5  3  T  T",
}
# Scores, their bonus, the highest spell level, and spells of each level.
SCORE_ROWS = [
    (range(3, 4), -2, 3, 4),
    (range(4, 8), -1, 4, 5),
    (range(8, 13), 0, 6, 6),
    (range(13, 18), 1, 8, 10),
    (range(18, 19), 2, 9, None),
]


def two_dice(total):
    return [total // 2, total - total // 2]


def thievery(calling, level, **rulings):
    values = skills.skills(State(rulings=Rulings(**rulings)), sheet(calling, level=level))
    return " ".join(str(values[k]) for k in ("climb", "traps", "hear", "hide", "move", "locks"))


@pytest.mark.parametrize(("values", "bonus", "highest", "a_level"), SCORE_ROWS)
def test_each_score_has_its_bonus_and_its_limits(values, bonus, highest, a_level):
    for value in values:
        mage = sheet("magic_user", intelligence=value, charisma=value)
        assert scores.bonus(mage, "intelligence") == bonus
        assert (scores.highest_spell_level(mage), scores.spells_per_level(mage)) == (
            highest,
            a_level,
        )
        assert (scores.extra_languages(mage), scores.most_followers(mage)) == (2 + bonus, 5 + bonus)


@pytest.mark.parametrize("level", range(1, 21))
def test_the_three_skill_tables(level):
    assert thievery("thief", level) == THIEF[min(level, 14)]
    for calling in ("assassin", "monk"):
        assert thievery(calling, level) == ASSASSIN_AND_MONK.get(min(level, 13), "1 1 1 1 1 1")
    assert thievery("monk", level, monk_skills="as_thief") == THIEF[min(level, 14)]
    assert thievery("assassin", level, monk_skills="as_thief") == thievery("assassin", level)
    assert thievery("fighter", level) == "1 1 1 1 1 1"


@pytest.mark.parametrize("row", [*TURNING, 15])
def test_every_cell_of_the_turning_table_at_every_roll(row):
    cells = TURNING.get(row, TURNING[9]).split()
    assert len(cells) == 14
    foe = turning.Undead("foe", 1, None if row == "special" else row, row == "special")
    for level in range(1, 21):
        cell = cells[min(level, 14) - 1]
        for total in range(2, 13):
            table = ScriptedTable([*two_dice(total), 1, 1])
            result = turning.turn_undead(table, Rulings(), "", level, (), [foe])
            turned = cell == "T" or (cell.isdigit() and total >= int(cell))
            assert (result.turned, result.destroyed) == (turned, cell == "D"), (level, total)


def test_loose_items_weigh_by_how_many_kinds_there_are():
    printed = [0] * 6 + [1] * 6 + [2] * 5 + [3] * 4
    ours = [4] * 4 + [5]
    for kinds, points in enumerate(printed + ours):
        assert load.load(sheet(items=[f"thing {n}" for n in range(kinds)])) == points, kinds


def test_each_load_has_its_burden_and_its_movement():
    expected = [("light", 12)] * 5 + [("moderate", 9)] * 3 + [("heavy", 6)] * 2
    for points, row in enumerate(expected + [("extreme", 3)] * 3):
        bearer = sheet(items=[{"name": "stone", "bulk": points}])
        assert (load.burden(load.load(bearer)), load.movement(bearer)) == row


def test_each_reaction_total_has_its_attitude():
    expected = ["hostile"] * 5 + ["wary"] * 3 + ["friendly"] * 3
    rolled = [morale.react(ScriptedTable(two_dice(n)), ()).reaction for n in range(2, 13)]
    assert rolled == expected


@pytest.mark.parametrize(("mood", "needed"), [("cowardly", 9), ("setback", 6), ("fanatical", 4)])
def test_morale_stands_from_its_difficulty_up(mood, needed):
    for total, stands in ((needed - 1, False), (needed, True)):
        table = ScriptedTable(two_dice(total))
        assert morale.check_morale(table, (), (), morale.MORALE[mood]).stands is stands


@pytest.mark.parametrize(
    ("task", "classes", "faces", "needed", "gold"),
    [
        ("scroll", {"magic_user", "cleric"}, [2, 5], 3 * 7, 50),
        ("potion", {"magic_user"}, [4], 3 * 4, 50),
        ("wand", {"magic_user"}, [2], 3 * 10 * 2, 50),
        ("spell", {"magic_user", "cleric"}, [1, 2, 3, 4], 3 * 10, 30),
    ],
)
def test_each_research_task_has_its_classes_time_and_cost(task, classes, faces, needed, gold):
    def tried(days, *more):
        table = ScriptedTable([*faces, *more])
        finding = research.research(table, Rulings(), task, 3, days)
        table.finish()
        return finding

    assert tried(needed) == (True, False, gold * needed)
    assert tried(needed - 1, 10) == (False, True, gold * (needed - 1))
    assert tried(needed - 1, 11) == (False, False, gold * (needed - 1))
    everyone = ("assassin", "cleric", "druid", "fighter", "magic_user", "monk", "paladin", "ranger")
    assert {each for each in everyone if not list(research.task_objections(task, each))} == classes
