from random import Random

import pytest
from msgspec.structs import replace

import pifia
from pifia.campaigns import found_campaign
from pifia.core.errors import PifiaError
from pifia.games.tactics.figures.effects import Origin, affected
from pifia.views.view import ask

FIELD = "\n".join(["." * 14] * 5)
CINDERS = {"do": "cast", "who": "Ana", "spell": "rain_of_cinders"}
FLASK = {
    "name": "Flask",
    "range": 6,
    "effects": [
        {"what": "damage", "amount": 3, "whom": "area", "radius": 1, "resisted_by": "agility"}
    ],
}


def table(squares, map=FIELD, at=(0, 2), **keys):
    ana = {"from": "bandit", "name": "Ana", "side": "heroes", "at": list(at)}
    ana |= {"spells": ["rain_of_cinders"], "items": [FLASK], "intelligence": 2, "mana": 4}
    foes = [
        {"from": "bandit", "name": f"B{x}.{y}", "side": "enemies", "at": [x, y]} | keys
        for x, y in squares
    ]
    document = {"game": "tactics", "map": map, "figures": [ana, *foes]}
    return found_campaign(document, language="en", seed=1)


def aimed(campaign, command, at):
    return ask(campaign, "en", "aim", {"command": command | {"at": at}})


def test_an_area_at_an_empty_square_catches_those_on_both_sides_of_it():
    campaign = table([(4, 2), (6, 2), (7, 2)])
    fall = aimed(campaign, CINDERS, [5, 2])
    assert set(fall.squares) == {(x, y) for x in (4, 5, 6) for y in (1, 2, 3)}
    assert [each.name for each in fall.caught] == ["B4.2", "B6.2"]
    campaign.play(CINDERS | {"at": [5, 2], "dice": [5, 5, *[6] * 10]})
    figures = campaign.state.figures.values()
    assert [e.name for e in figures if e.vitality < e.sheet.vitality] == ["B4.2", "B6.2"]


def test_the_template_gives_the_chance_to_resist_and_marks_friends():
    campaign = table([(2, 2)], agility=0)
    command = {"do": "use", "who": "Ana", "item": "Flask"}
    ana, foe = aimed(campaign, command, [1, 2]).caught
    assert (ana.friend, foe.friend) == (True, False)
    check = {"do": "check", "who": "B2.2", "attribute": "agility"}
    assert foe.saves == pytest.approx(float(pifia.odds(campaign, check)["success"][True]))


def test_among_walls_a_square_catches_the_same_as_the_figure_that_stands_on_it():
    generator = Random(1)
    for _ in range(8):
        rows = ["".join(generator.choice("..#") for _ in range(5)) for _ in range(5)]
        floor = [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "."]
        campaign = table(floor[1:], "\n".join(rows), floor[0])
        state = campaign.state
        for x, y in floor[1:]:
            centre = state.figures[f"B{x}.{y}"]
            [effect] = state.figures["Ana"].sheet.spells[0].effects
            named = Origin("", state.figures["Ana"], centre)
            by_square = affected(state, replace(named, at=(x, y)), effect)
            assert {e.name for e in by_square} == {e.name for e in affected(state, named, effect)}


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"at": [11, 2]}, "square_out_of_range"),
        ({"at": [3, 0]}, "square_unseen"),
        ({"at": [2, 0]}, "square_blocked"),
        ({"at": [30, 0]}, "off_the_board"),
        ({"at": [4, 2], "target": "B4.2"}, "square_or_targets"),
    ],
)
def test_a_bad_square_is_refused(change, code):
    campaign = table([(4, 2)], "..#...........\n..#...........\n" + "." * 14)
    with pytest.raises(PifiaError) as raised:
        campaign.play(CINDERS | change)
    assert raised.value.code == code
