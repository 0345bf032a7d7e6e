"""Each size that a file or the command line can reach: at its limit, one past it, and far past."""

import re
from collections.abc import Callable
from typing import NamedTuple

import pytest
from tests.limits.caps import accepted, refused
from tests.limits.large import MB

HUGE = 10**15
SHEET = {"name": "Teo", "vitality": 5, "weapons": [{"name": "Hoz", "dice": 3}]} | dict.fromkeys(
    ("movement", "martial", "strength", "aim", "armour", "agility", "intelligence", "courage"), 3
)
MONSTER = {"name": "Rata", "hit_dice": 1, "armour_class": 10}


class Size(NamedTuple):
    """`command` gets `write` and a size. `named` is the limit as a refusal words it."""

    limit: int
    far: int
    command: Callable
    named: str = ""


def fighter(write, **changes):
    return "tactics", "melee", write(SHEET | changes), "guard", "--seed", 1


def monster(write, **changes):
    return "replay", write({"game": "oldschool", "figures": [MONSTER | changes]})


def duel(write, **changes):
    sheet = write(SHEET | changes)
    return "tactics", "duel", sheet, sheet


def floor(width, height):
    return ("." * width + "\n") * height


def board(game):
    def command(write, side):
        figures = [{"from": "guard" if game == "tactics" else "ghoul", "at": [0, 0]}]
        return "replay", write({"game": game, "map": floor(side, side), "figures": figures})

    return command


def crowd(game, kind):
    def command(write, count):
        counts = [min(200, count - start) for start in range(0, count, 200)]
        figures = [{"from": kind, "count": each} for each in counts]
        return "replay", write({"game": game, "map": floor(256, 256), "figures": figures})

    return command


def padded(write, size):
    text = "title: Vado\n#"
    return "replay", write(text + "x" * (size - len(text)))


def scripted(write, **step):
    return "replay", write({"figures": [SHEET], "script": [step]})


SIZES = {
    "board, tactics": Size(256, 1_400, board("tactics")),
    "board, old-school": Size(256, 1_400, board("oldschool")),
    "figures, tactics": Size(200, 40_000, crowd("tactics", "guard")),
    "figures, old-school": Size(200, 40_000, crowd("oldschool", "ghoul")),
    "attribute": Size(99, HUGE, lambda write, n: fighter(write, martial=n)),
    "attribute, negative": Size(99, HUGE, lambda write, n: fighter(write, martial=-n), "-99"),
    "attribute, as a flag": Size(99, HUGE, lambda _, n: ("tactics", "check", "--value", n)),
    "bonus, old-school": Size(99, HUGE, lambda _, n: ("oldschool", "check", "--bonus", n)),
    "pool": Size(9_999, HUGE, lambda write, n: fighter(write, vitality=n)),
    "pool, old-school": Size(9_999, HUGE, lambda write, n: monster(write, hit_points=n)),
    "damage": Size(9_999, HUGE, lambda write, n: scripted(write, do="damage", who="Teo", amount=n)),
    "damage dice": Size(
        50, 999, lambda write, n: fighter(write, weapons=[{"name": "Hoz", "dice": n}])
    ),
    "damage dice, by Strength": Size(
        50,
        99,
        lambda write, n: fighter(write, strength=n, weapons=[{"name": "Hoz", "dice": "strength"}]),
    ),
    "damage dice, old-school": Size(
        50, 1_000, lambda write, n: monster(write, attacks=[{"name": "Cola", "damage": f"{n}d6"}])
    ),
    "a sheet's list": Size(
        200, 20_000, lambda write, n: fighter(write, items=[{"name": "Sal"}] * n)
    ),
    "YAML bytes": Size(2 * MB, 100 * MB, padded, "2 MB"),
    "name": Size(100, 2_000_000, lambda write, n: fighter(write, name="x" * n)),
    "note": Size(10_000, 2_000_000, lambda write, n: scripted(write, do="note", text="x" * n)),
    "dice characters": Size(500, 100_000, lambda _, n: ("roll", ("1" + "+1" * n)[: n - 1] + "1")),
    "dice depth": Size(20, 240, lambda _, n: ("roll", "(" * n + "d6" + ")" * n)),
    "dice count": Size(1_000, HUGE, lambda _, n: ("roll", f"{n}d6!")),
    "dice sides": Size(10_000, HUGE, lambda _, n: ("roll", f"1000d{n}")),
    "duel Vitality": Size(100, 9_999, lambda write, n: duel(write, vitality=n)),
    "duel weapons": Size(
        12,
        200,
        lambda write, n: duel(
            write, vitality=100, weapons=[{"name": f"W{k}", "dice": 1 + k % 12} for k in range(n)]
        ),
    ),
    "duel Fortune": Size(10, 9_999, lambda write, n: duel(write, vitality=100, fortune=n)),
    "plan weeks": Size(
        520, HUGE, lambda _, n: ("rebellion", "plan", "--goal", "5,5,5,5", "--weeks", n)
    ),
}


def names(limit, message):
    return re.search(rf"(?<![\d-]){limit}(?!\d)", message)


@pytest.mark.parametrize("what", SIZES)
def test_a_size_is_accepted_at_its_limit_and_refused_by_name_past_it(what, write):
    size = SIZES[what]
    assert "error" not in accepted(*size.command(write, size.limit))
    for past in (size.limit + 1, size.far):
        message = refused(*size.command(write, past))
        assert names(size.named or size.limit, message), message


@pytest.mark.parametrize("expression", ["100d6", "1d10000", "20d20kh10"])
def test_odds_within_the_work_budget_are_given(expression):
    assert len(accepted("roll", expression, "--odds")["odds"]["total"]) > 100


@pytest.mark.parametrize(
    "expression",
    ["1000d10000", "1000d10000kh500", "1000d6!", "d9999*d9999*d9999", "+".join(["9d9999"] * 70)],
    ids=lambda text: text[:20],
)
def test_odds_past_the_work_budget_are_refused(expression):
    assert "work limit" in refused("roll", expression, "--odds")


def test_a_fight_that_nobody_can_win_is_a_draw_after_200_rounds(write):
    walls = [SHEET | {"name": side, "side": side, "armour": 99} for side in ("heroes", "enemies")]
    encounter = write({"figures": walls})
    result = accepted("tactics", "simulate", encounter, "--fights", 2, "--jobs", 1)
    assert (result["wins"]["draw"], result["mean_rounds"]) == (2, 200)
    assert names(100_000, refused("tactics", "simulate", encounter, "--fights", HUGE))
    assert names(64, refused("tactics", "simulate", encounter, "--jobs", HUGE))
