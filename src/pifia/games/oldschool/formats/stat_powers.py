"""The usual phrases for poison, paralysis, drain, regeneration and magic weapons, as powers."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pifia.core.text import fold
from pifia.games.oldschool.formats.stat_attacks import WrittenAttack
from pifia.games.oldschool.formats.stat_values import dice_in

# The base game's figures, for a phrase that gives none.
PARALYSIS_TURNS = "3d6"
REGENERATION = 3

_ON_A_HIT = {
    "paralysis": re.compile(r"\bparal[iy]"),
    "poison": re.compile(r"\b(?:poison|venom|venen|envenen|ponzon)"),
    "drain": re.compile(
        r"\b(?:level|energy) drain|\b(?:drain|dren|absor[bc]|roba|consum)\w* (?:\w+ ){0,3}?"
        r"(?:level|nivel|energ)"
    ),
}
_NO_BLOW = re.compile(
    r"\b(?:i[mn]mun|resist|unaffected|not affected|no le afect|cur[ae]|neutrali|detect|breath"
    r"|aliento|gaze|mirada|gas\b|cloud|nube|spit|escup|spore|espora|blood|sangre|no |non |sin )"
)
_MILD = re.compile(r"\b(?:non ?lethal|no letal|not lethal|sleep|sueno|duerme|nause|sick|enferm)")
_REGENERATES = re.compile(r"(?<!no )(?<!not )\bregenera")
_POINTS = re.compile(
    r"([0-9]{1,2}) ?(?:hp|pg|pv|hit point|point|punto|/ ?(?:r|asalto))"
    r"|regenera\w* \(?([0-9]{1,2})\)?$"
)
_WEAPONS = re.compile(r"\b(?:weapons?|armas?)\b")
_ONLY = re.compile(
    r"\b(?:only|solo|unicamente|to hit|to be hit|required|needed|para \w+|requiere)\b"
)
_PLAIN_WEAPONS = re.compile(
    r"\bi[mn]mun.*\b(?:non ?magic|normal|mundan|no magic)|mundane damage imm"
)
_TIME = re.compile(r"([0-9][0-9d+-]*) (turn|round|asalto)")
_DAMAGE = re.compile(r"([0-9]+(?:d|-)[0-9+-]+) (?:\w+ ){0,2}(?:damage|dano|hp|pg)\b")
_SAVE = re.compile(
    r"(?:sav\w+|salva\w+|ts)\b[^0-9]{0,24}([+-][0-9])\b|([+-][0-9]) [a-z ]{0,10}(?:sav|salva|ts\b)"
)
_LEVELS = re.compile(r"\b([1-9]|two|dos) (?:\w+ )?(?:level|nivel)|\(([1-9])\)")
_TITLED = re.compile(r"(?m)^([^:.\n]{3,40})[:.] (.{1,400})")


class FoundPower(NamedTuple):
    """A power or some traits as a sheet writes them, and the `details` of `remark.power.<kind>`."""

    kind: str
    phrase: str
    details: dict[str, object]
    written: dict[str, object]


def powers_in(
    attacks: Sequence[WrittenAttack], special: Sequence[str], prose: str
) -> list[FoundPower]:
    """From the attacks' riders, the special clauses, and paragraphs such as `Poison: …`."""
    titled = [(match[1], f"{match[1]}: {match[2]}") for match in _TITLED.finditer(prose)]
    clauses = [(each, each) for each in _with_lists_joined(special)] + titled
    said = [(_plain(head), _plain(whole), head) for head, whole in clauses]
    found = list(_traits(said))
    for kind in _ON_A_HIT:
        about = [(whole, phrase) for head, whole, phrase in said if _kind_of(head) == kind]
        carriers = [each for each in attacks if _kind_of(_plain(each.rider)) == kind]
        detail = " ".join(whole for whole, _ in about)
        for attack in carriers:
            text = f"{_plain(attack.rider)} {detail}"
            found.append(_on_a_hit(kind, attack.rider.lstrip("+, "), text, attack.name))
        if about and attacks and not carriers:
            names = [each.name for each in attacks if _plain(each.name)[:4] in about[0][0]]
            found.append(_on_a_hit(kind, about[0][1], detail, names[0] if len(names) == 1 else ""))
    return found


def has_power(attack: WrittenAttack) -> bool:
    return bool(_kind_of(_plain(attack.rider)))


def _plain(text: str) -> str:
    """In lower case and without accents. A dash stays only before a number."""
    signed = re.sub(r"[-−–](?=[0-9])", "~", text[: 4 * 100])
    return fold(signed).replace("_", " ").replace("~", "-")


def _with_lists_joined(clauses: Sequence[str]) -> list[str]:
    """In `immune to sleep, poison, paralysis`, the single words belong to the immunity."""
    joined: list[str] = []
    for clause in clauses:
        listed = len(clause.split()) == 1 or re.fullmatch(r"(?:\w+ )?(?:and|or|y|o|e) .*", clause)
        if joined and listed and re.search(r"(?i)i[mn]mun\w* (?:to|a|al) |resist", joined[-1]):
            joined[-1] += f", {clause}"
        else:
            joined.append(clause)
    return joined


def _kind_of(text: str) -> str:
    if _NO_BLOW.search(_MILD.sub("", text)):
        return ""
    return next((kind for kind, pattern in _ON_A_HIT.items() if pattern.search(text)), "")


def _on_a_hit(kind: str, phrase: str, text: str, attack: str) -> FoundPower:
    power: dict[str, object] = {"when": "hit", "attack": attack}
    if kind == "drain":
        count = _LEVELS.search(text)
        levels = int((count[1] or count[2]).replace("two", "2").replace("dos", "2")) if count else 1
        power["then"] = {"what": "drain", "amount": levels}
        return FoundPower(kind, phrase, {"levels": levels}, power)
    save = _SAVE.search(text)
    power |= {"type": kind, "save": "negates", "modifier": int(save[1] or save[2]) if save else 0}
    time, damage = _TIME.search(text), _DAMAGE.search(text)
    lasts = (time and dice_in(time[1]).read) or PARALYSIS_TURNS
    unit = "rounds" if time and time[2] != "turn" else "turns"
    if kind == "paralysis":
        power |= {"then": {"what": "state", "state": "paralysed"}, "lasts": {unit: lasts}}
        return FoundPower(f"paralysis.{unit}", phrase, {"time": lasts}, power)
    if damage and (dice := dice_in(damage[1]).read):
        power["then"] = {"what": "damage", "amount": dice}
        return FoundPower("poison.damage", phrase, {"dice": dice}, power)
    if _MILD.search(text):
        power["then"] = {"what": "state", "state": "poisoned"}
        return FoundPower("poison.mild", phrase, {}, power)
    return FoundPower("poison.deadly", phrase, {}, power | {"then": {"what": "kill"}})


def _traits(said: list[tuple[str, str, str]]) -> Iterator[FoundPower]:
    """What several clauses say of one trait is taken together."""
    if about := [each for each in said if _REGENERATES.search(each[0])]:
        stated = _POINTS.search(about[0][1])
        points = int(stated[1] or stated[2]) if stated else REGENERATION
        everything = " ".join(whole for _, whole, _ in said)
        burnt = re.search(r"(?:fire|fuego) \w+ (?:el )?acid|acido? \w+ (?:fire|fuego)", everything)
        traits = {"regenerates": points, "killed_by": ["fire", "acid"] if burnt else []}
        yield FoundPower("regeneration", about[0][2], {"points": points}, traits)
    for _, whole, phrase in said:
        magic = re.search(r"\bmagic|\benchanted|\+([1-5])\b", whole)
        silver = re.search(r"\b(?:silver|plata)", whole)
        needs = _WEAPONS.search(whole) and (magic or silver) and _ONLY.search(whole)
        if (needs or _PLAIN_WEAPONS.search(whole)) and not re.search(r"half|mitad", whole):
            plus = int(found[1]) if (found := re.search(r"\+([1-5])\b", whole)) else 1
            traits = {"wounded_by": ["magic", "silver"] if silver else ["magic"]}
            kind = "weapons.silver" if silver else "weapons.magic"
            yield FoundPower(
                kind, phrase, {"plus": plus}, traits | ({"plus": plus} if plus > 1 else {})
            )
            return
