"""Distributions against brute force, which shares no code with the notation."""

import operator
from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pifia.core.errors import BadInput
from pifia.core.exact import chances
from pifia.dice import parse


def tally(pairs):
    odds = Counter()
    for value, chance in pairs:
        odds[value] += chance
    return dict(odds)


def one_die(sides, reroll=None, explosions=0):
    """Every way that one die can fall, as (value, chance)."""
    for face in range(1, sides + 1):
        if face == reroll:
            falls = one_die(sides, None, explosions)
        elif face == sides and explosions:
            falls = ((sides + more, p) for more, p in one_die(sides, None, explosions - 1))
        else:
            falls = [(face, Fraction(1))]
        yield from ((value, p / sides) for value, p in falls)


@st.composite
def pools(draw):
    explodes = draw(st.integers(0, 5)) == 0
    count = draw(st.integers(1, 2 if explodes else 4))
    sides = draw(st.integers(1, 2 if explodes else 6))
    reroll = draw(st.none() | st.integers(1, sides))
    text = f"{count}d{sides}" + (f"ro{reroll}" if reroll else "") + "!" * explodes
    kept = slice(None)
    if count > 1 and (keeping := draw(st.sampled_from(["", "kh", "kl", "dh", "dl"]))):
        n = draw(st.integers(1, count - 1))
        text += f"{keeping}{n}"
        kept = {"kh": slice(-n, None), "kl": slice(n), "dh": slice(-n), "dl": slice(n, None)}
        kept = kept[keeping]
    target = draw(st.integers(1, sides + 1))
    counting = draw(st.sampled_from(["", "", ">=", "<="]))
    text += f"cs{counting}{target}" if counting else ""
    worth = {"": int, ">=": lambda die: die >= target, "<=": lambda die: die <= target}[counting]
    odds = Counter()
    for hand in product(tally(one_die(sides, reroll, 20 * explodes)).items(), repeat=count):
        chance = Fraction(1)
        for _, each in hand:
            chance *= each
        odds[sum(map(worth, sorted(value for value, _ in hand)[kept]))] += chance
    return text, dict(odds)


SIGNS = {
    "+": operator.add,
    "-": operator.sub,
    "x": operator.mul,
    "/": operator.floordiv,
    ">=": operator.ge,
    "<=": operator.le,
}


@st.composite
def operations(draw, operands):
    (left, a), (right, b) = draw(operands), draw(operands)
    sign = draw(st.sampled_from([each for each in SIGNS if each != "/" or min(b) > 0]))
    pairs = ((int(SIGNS[sign](x, y)), p * q) for x, p in a.items() for y, q in b.items())
    return f"({left}) {sign} ({right})", tally(pairs)


numbers = st.integers(-3, 9).map(lambda n: (str(n), {n: Fraction(1)}))
expressions = st.recursive(pools() | numbers, operations, max_leaves=3)


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(expressions)
def test_a_distribution_equals_brute_force(case):
    text, expected = case
    expression = parse(text)
    assert expression.distribution() == expected
    assert (expression.least, expression.greatest) == (min(expected), max(expected))
    assert parse(expression.text).root == expression.root


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(pools())
def test_rolling_in_every_possible_way_equals_brute_force(case):
    text, expected = case
    assert chances(lambda table: parse(text).roll(table, "roll").total) == expected


@pytest.mark.parametrize(
    ("text", "oracle"),
    [
        ("100d6", lambda: 100 @ icepool.d6),
        ("20d6kh10", lambda: icepool.d6.highest(20, 10)),
        ("12d10dh4", lambda: icepool.d10.lowest(12, 8)),
        ("3d6!", lambda: 3 @ icepool.d6.explode(depth=20)),
        ("3d6rr1", lambda: 3 @ icepool.d6.reroll([1], depth=20)),
        ("30d10>=8", lambda: 30 @ icepool.d10.map(lambda face: int(face >= 8))),
    ],
)
def test_large_pools_agree_with_icepool(text, oracle):
    die = oracle()
    expected = {value: Fraction(ways, die.denominator()) for value, ways in die.items()}
    assert parse(text).distribution() == expected


@pytest.mark.parametrize(
    "text", ["1000d10000", "1000d100kh500", "1000d6!", "d10000*d10000", "500d20+500d20"]
)
def test_odds_past_the_work_budget_are_refused(text):
    with pytest.raises(BadInput) as refused:
        parse(text).distribution()
    assert refused.value.code == "dice_odds_too_costly"
