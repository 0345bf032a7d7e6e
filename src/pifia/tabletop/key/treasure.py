"""A room's treasure as a referee types it: `120 mo, 2 rubíes (50 mo), Maza +1`."""

import re
from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from pifia.core import limits
from pifia.core.errors import BadInput
from pifia.core.game import Command, game_of
from pifia.core.reading import shown
from pifia.tabletop.state import CampaignState
from pifia.tabletop.variant import variant_of

Metal = Literal["gold", "silver", "copper"]

_METALS: dict[Metal, str] = {
    "gold": "mo|po|gp|oro|gold",
    "silver": "mp|sp|plata|silver",
    "copper": "mc|pc|cp|cobre|copper",
}
_NUMBER = r"[0-9]{1,3}(?:[.,][0-9]{3}){1,2}|[0-9]{1,9}"
_COIN = r"(?:(?:monedas?|piezas?) )?(?:de )?(?:{})\.?(?: (?:coins?|pieces?))?"
_COINS = {m: re.compile(rf"(?i)({_NUMBER}) ?{_COIN.format(w)}") for m, w in _METALS.items()}
# Dice, a fraction, or `pp`, which is silver in Spanish and platinum in English.
_UNCLEAR = re.compile(rf"(?i)[0-9d.,+×x* -]+{_COIN.format('|'.join([*_METALS.values(), 'pp|ep']))}")
_COUNTED = re.compile(r"([1-9][0-9]{0,3})(?: ?[x×])? (.+)")
_VALUED = re.compile(
    rf"(?i)(.+?) (?:\(|de |worth )({_NUMBER}) ?(?:mo|po|gp)(?: (?:each|cada un[oa]))?\)?"
)

# What brackets after a piece of gear may say of it, by the field that each sets.
_BRACKETS = re.compile(r"(.+?) ?\(([^()]+)\)")
_DETAILS = {
    "unidentified": re.compile(r"(?i)(sin identificar|unidentified)"),
    "charges": re.compile(r"(?i)([0-9]{1,9}) (?:cargas?|charges?)"),
    "looks": re.compile(r"(?i)(?:parece|looks like) (.+)"),
}


class TreasureLine(NamedTuple):
    """Coins of a `metal`, things with a `value` each in gold, or else gear with its `details`."""

    text: str
    amount: int
    name: str = ""
    metal: Metal | None = None
    value: int | None = None
    details: Mapping[str, object] = {}


def pieces(text: str) -> list[str]:
    """Lines, semicolons and commas part them, but not a comma in brackets or in a number."""
    found, start, depth = [], 0, 0
    for mark in re.finditer(r"[()\n;]|(?<![0-9]),|,(?![0-9])", text):
        depth = 0 if mark[0] == "\n" else max(0, depth + (mark[0] == "(") - (mark[0] == ")"))
        if not depth and mark[0] != ")":
            found.append(text[start : mark.start()])
            start = mark.end()
    return [piece for each in (*found, text[start:]) if (piece := " ".join(each.split()))]


def _amount(digits: str) -> int:
    return int(re.sub(r"[.,]", "", digits))


def _details(said: str) -> dict[str, object]:
    """Brackets that hold none are part of a name. What has another look is unidentified."""
    found: dict[str, object] = {}
    unknown = []
    for part in map(str.strip, re.split("[,;]", said)):
        read = {key: each[1] for key, rule in _DETAILS.items() if (each := rule.fullmatch(part))}
        found |= read
        unknown += [] if read else [part]
    if found and unknown:
        raise BadInput("unclear_detail", value=shown(unknown[0]))
    return found | {"unidentified": True} if found.keys() - {"charges"} else found


def lot(piece: str) -> TreasureLine:
    bracketed = _BRACKETS.fullmatch(piece) if len(piece) <= 3 * limits.NAME_LENGTH else None
    if not (bracketed and (details := _details(bracketed[2]))):
        return _plain_lot(piece)
    gear = _plain_lot(bracketed[1])
    if gear.metal or gear.value is not None:
        raise BadInput("unclear_detail", value=shown(piece))
    return gear._replace(details=details)


def _plain_lot(piece: str) -> TreasureLine:
    limits.check_length(len(piece), limits.NAME_LENGTH)
    for metal, pattern in _COINS.items():
        if coins := pattern.fullmatch(piece):
            return TreasureLine(piece, _amount(coins[1]), metal=metal)
    if _UNCLEAR.fullmatch(piece):
        raise BadInput("unclear_coins", value=shown(piece))
    counted = _COUNTED.fullmatch(piece)
    count, name = (int(counted[1]), counted[2]) if counted else (1, piece)
    if valued := _VALUED.fullmatch(name):
        return TreasureLine(piece, count, valued[1], value=_amount(valued[2]))
    return TreasureLine(piece, count, name)


def as_spoils(state: CampaignState, treasure: str | dict[str, Any]) -> Command[Any]:
    """The `add_spoils` that it stands for."""
    variant = variant_of(state)
    try:
        if isinstance(treasure, str):
            treasure = variant.spoils(state, [lot(each) for each in pieces(treasure)])
        return variant.reader(state).read(treasure, game_of(state).command_types["add_spoils"])
    except BadInput as error:
        error.field = "treasure"
        raise
