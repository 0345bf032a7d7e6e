"""A monster's numbers as books print them. Each reader takes the start of a value."""

import re
from typing import NamedTuple

from pifia.core.errors import BadInput
from pifia.core.reading import shown
from pifia.formats.spreadsheets.dialect import ungrouped
from pifia.games.oldschool.characters.blows import descending

_DASHES = str.maketrans("−–—\N{NON-BREAKING HYPHEN}", "----")
_SIDES = (2, 3, 4, 6, 8, 10, 12, 20, 100)
_FEET_A_POINT, _METRES_A_POINT = 10, 3
# No bare number from here up is in the game's own scale.
_LEAST_BARE_FEET = 40

_WAYS = {"flying": "fly|flying|vuela|vuelo|volando", "swimming": "swim|swimming|nada|nado|nadando"}
_HP = r"(?:hp|pg|pv|hit points?|puntos? de golpe)\b"
_ENDS = r"(?![\w/]|[.,][0-9])"
_ONLY_POINTS = re.compile(rf"(?i)(?:1d[1-6]{_ENDS}(?!\s*[+-])|1(?:-[1-6])?\s*{_HP})")
_HIT_DICE = re.compile(
    r"(?i)(?:(?P<fraction>1/[248]|[½¼]|0[.,](?:5|25)|<\s*1)|(?P<dice>[0-9]{1,2})(?:[.,]0)?"
    rf"(?:d(?P<sides>[0-9]{{1,2}}))?\**(?:\s*(?P<sign>[+-])\s*(?P<extra>[0-9]{{1,2}})(?![0-9d]))?)"
    rf"{_ENDS}\**"
)
_POINTS_AFTER = re.compile(rf"(?i)\s*\(\s*(?:([0-9]+)\s*{_HP}|(?:hp|pg|pv):?\s*([0-9]+))\s*\)")
_ARMOUR = re.compile(
    r"([+-]?[0-9]{1,2}(?![0-9]))?(?:[.,]0)?\s*(?:[\[(]\s*([+-]?[0-9]{1,2})\s*[\])])?(?![.,][0-9])"
)
_SPEED = (
    r"([0-9]{1,3})(?:[.,]0)?\s*(''|’’|[\"”″]|['’\u2032]|(?:ft|feet|pies|m|metros|metres|meters)\b)?"
)
_MOVEMENT = re.compile(rf"(?i)(?:{_SPEED})?(?![.,]?[0-9])\.?\s*(?:\(\s*{_SPEED}\.?\s*\))?")
_RANGE = re.compile(r"([0-9]{1,3})\s*-\s*([0-9]{1,3})(?![0-9]*[dD][0-9])")
_DICE = re.compile(
    r"(?i)(?:[0-9]*d)?[0-9]+(?:\s*[+-]\s*(?:[0-9]*d)?[0-9]+(?![0-9]|-[0-9]|\s*[^\W\d]))*"
)
_SUM = re.compile(r"(?i)[0-9]*d[0-9]+(?:[+-][0-9]+(?![0-9d-]))")
_WHOLE = re.compile(r"([0-9]{1,3}(?:[., ][0-9]{3})+|[0-9]+)(?:[.,]0)?(?![0-9d]|[.,][0-9])\+?")


class Value(NamedTuple):
    """What was read, or nothing, and the `rest` that it leaves."""

    read: str
    rest: str


def plain_dashes(text: str) -> str:
    return text.translate(_DASHES)


def hit_dice_in(text: str) -> tuple[Value, str]:
    """Hit dice as a sheet writes them, and the hit points of `2* (9hp)`."""
    plain = plain_dashes(text)
    if _ONLY_POINTS.match(plain):
        return Value("0", text), ""
    if not (match := _HIT_DICE.match(plain)):
        raise BadInput("bad_hit_dice", value=shown(text))
    points = _POINTS_AFTER.match(plain, match.end())
    rest, hit_points = text[(points or match).end() :], (points[1] or points[2]) if points else ""
    if match["fraction"]:
        return Value("0", rest), hit_points
    # `3-7` is from three dice to seven, and `1-1` one die less a point.
    if match["sign"] == "-" and int(match["extra"]) > max(2, int(match["dice"])):
        return Value(match["dice"], text), hit_points
    read = match["dice"] + (match["sign"] or "") + (match["extra"] or "")
    return Value(read, rest if match["sides"] in (None, "8") else text), hit_points


def armour_classes(text: str) -> tuple[list[int], str]:
    """The ascending classes that `6 [13]` or a bare number can mean, likeliest first; the rest."""
    match = _ARMOUR.match(plain_dashes(text))
    if not match or not any(match.groups()) or text[match.end() :][:1].isdecimal():
        raise BadInput("bad_armour_class")
    first, second = (None if each is None else int(each) for each in match.groups())
    rest = text[match.end() :]
    if first is not None and second is not None:
        if descending(first) == second:
            return [max(first, second)], rest
        # In round brackets it may be another class, such as that without a shield.
        if "[" in match[0]:
            raise BadInput("bad_armour_class")
        rest = text[match.end(1) :]
    elif second is not None:
        return [second], rest
    return sorted({int(match[1]), descending(int(match[1]))}, reverse=True), rest


def movement_in(text: str) -> tuple[Value, bool]:
    """In the game's scale, where 120 feet a turn is 12, and whether a unit had to be assumed.

    `90' (30')` gives feet a turn and then a round, but a lone `30'` may be either.
    """
    match = _MOVEMENT.match(text)
    if not match or not (match[1] or match[3]):
        return Value("", text), False
    unit = (match[2] or match[4] or "").lower()
    number = int(match[1]) if match[1] else 3 * int(match[3])
    paired = bool(match[1] and match[3]) and abs(number - 3 * int(match[3])) <= 1
    rest = text[match.end() :]
    if unit.startswith("m"):
        scale = _METRES_A_POINT
    elif unit in ("'", "’", "\N{PRIME}", "ft", "feet", "pies") or (
        not unit and number % _FEET_A_POINT == 0 and (paired or number >= _LEAST_BARE_FEET)
    ):
        scale = _FEET_A_POINT
    else:
        return Value(str(number), text if match[3] else rest), False
    rest = text if match[1] and match[3] and not paired else rest
    return Value(str(max(round(number / scale), min(number, 1))), rest), not paired


def other_speeds(text: str) -> dict[str, str]:
    """Those of `6 (Fly 18)` or `90' (30') / 180' (60') flying`."""
    speeds = {}
    for key, word in _WAYS.items():
        before = re.search(rf"(?i)\b(?:{word}):? ?(?=[0-9])", text)
        after = re.search(rf"(?i)[(/,] ?([0-9][^/,]{{0,24}}?) \(?(?:{word})\b", text)
        if speed := movement_in(text[before.end() :] if before else after[1] if after else "")[
            0
        ].read:
            speeds[key] = speed
    return speeds


def dice_in(text: str) -> Value:
    """`2d4+1`, or a range such as `2-8`."""
    plain = plain_dashes(text)
    if (match := _RANGE.match(plain)) and int(match[1]) < int(match[2]):
        return Value(_dice_for(int(match[1]), int(match[2])), text[match.end() :])
    found = [each for pattern in (_DICE, _SUM) if (each := pattern.match(plain))]
    if match or not found:
        return Value("", text)
    longest = max(found, key=lambda each: each.end())
    return Value(longest[0], text[longest.end() :])


def _dice_for(low: int, high: int) -> str:
    """Usual dice with nothing added if there are any, and else as few as will do."""
    if low and high % low == 0 and high // low in _SIDES[2:]:
        return f"{low}d{high // low}"
    span = high - low
    counts = (n for n in range(1, max(low, 1) + 1) if span % n == 0 and span // n + 1 in _SIDES)
    count = next(counts, 1)
    return f"{count}d{span // count + 1}" + (f"{low - count:+}" if low != count else "")


def number_in(text: str) -> Value:
    """One number. Of a list or a range, such as `11, 8, 7`, none is taken."""
    match = _WHOLE.match(text)
    rest = text[match.end() :] if match else text
    if not match or re.match(r"\s*(?:[,/–-]|and|or|y|o)?\s*[0-9]", rest):
        return Value("", text)
    return Value(ungrouped(match[1]), re.sub(r"(?i)^\s*(?:each|cada uno|c/u|xp|px)$", "", rest))
