"""A monster's attacks, with their damage beside them or in a field of its own.

attacks = choice { "or" choice }
choice  = attack { ( "," | "/" | "+" | "and" ) attack }
attack  = [ count [ "x" ] ] name [ "x" count ] [ "(" dice rider ")" | dice rider ]
"""

import re
from collections.abc import Iterator
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from pifia.core import limits
from pifia.core.text import unused_name
from pifia.games.oldschool.formats.stat_values import dice_in

_OR = re.compile(r"(?i)[()\[\]]|,? (?:o|u|or) ")
_AND = re.compile(
    r"(?i)[()\[\]]|,? (?:y|e|and|&) |[,;/]|(?<=[)\]]) ?\+|\+ (?=[0-9]+ ?[x×]? [^\W\d])"
)
_ATTACK = re.compile(
    r"(?i)(?:(?P<before>[0-9]{1,2})(?: ?[×*] ?| ?x |x(?=\w{3})| |$))?(?P<name>[^()]*?)"
    r"(?:(?: x| ?×) ?(?P<after>[0-9]{1,2}))?"
    r"(?: ?\((?P<effect>(?:[^()]|\([^()]*\))*)\)(?P<tail>.*)"
    r"|:?(?: |^)(?P<bare>[0-9]*d[0-9].*|[0-9]+[-–][0-9].*))?"
)
_MISSILE = re.compile(r"(?i)\b(?:arco|ballesta|honda|jabalina|\w*bow|sling|javelin)\b")
_EACH = re.compile(r"(?i)^\s*(?:each|all|cada un[oa]|c/u|points?|puntos?|hp|pg|damage|de daño)\b")
_MOST_COUNT = 20


class WrittenAttack(Struct, frozen=True):
    """`rider` is what follows its damage, such as `+ poison`."""

    name: str
    count: int = 1
    damage: str = ""
    rider: str = ""
    choice: int = 0

    @property
    def ranged(self) -> bool:
        return bool(_MISSILE.search(self.name))


def attacks_in(text: str, damage: str, unnamed: str) -> tuple[list[WrittenAttack], bool]:
    """All that are written, even with no damage, and whether every word found its place."""
    for length in (len(text), len(damage)):
        limits.check_length(length, limits.TABLE_ROW_LENGTH)
    choices = [list(map(_attack, _parts(each))) for each in _split(" ".join(text.split()), _OR)]
    damages = [list(map(_damage, _parts(each))) for each in _split(" ".join(damage.split()), _OR)]
    whole = len(damages) <= max(1, len(choices))
    found: list[WrittenAttack] = []
    for number, written in enumerate(choices or [[]]):
        attacks = [each for each in written if each]
        whole = whole and len(attacks) == len(written)
        if sum(not each.name and not each.damage for each in attacks) > 1:
            # `3/2` is three attacks in two rounds.
            attacks, whole = [], False
        if number < len(damages):
            attacks, fits = _paired(attacks, damages[number])
            whole = whole and fits
        for each in attacks:
            name = each.name or unused_name(unnamed, [other.name for other in found])
            found.append(replace(each, name=name[0].upper() + name[1:], choice=number))
    return found, whole


def _split(text: str, marks: re.Pattern[str]) -> Iterator[str]:
    """At the marks that lie outside brackets."""
    depth = start = 0
    for match in marks.finditer(text):
        if match[0] in "([)]":
            depth = max(0, depth + (1 if match[0] in "([" else -1))
        elif not depth:
            yield text[start : match.start()].strip()
            start = match.end()
    if rest := text[start:].strip():
        yield rest


def _parts(choice: str) -> list[str]:
    grouped = choice[:1] + choice[-1:] == "[]"
    return list(filter(None, _split(choice[1:-1] if grouped else choice, _AND)))


def _damage(text: str) -> WrittenAttack:
    """`1d4 + poison`, or `bite 1d4`."""
    named = re.match(r"([^\W\d]{3,}):? (?=[0-9]*d[0-9]|[0-9]+[-–][0-9])", text)
    dice, rest = dice_in(text[named.end() :] if named else text)
    return WrittenAttack(named[1] if named else "", damage=dice, rider=_EACH.sub("", rest).strip())


def _attack(text: str) -> WrittenAttack | None:
    if len(text) > 2 * limits.NAME_LENGTH or not (match := _ATTACK.fullmatch(text)):
        return None
    count = int(match["before"] or 1) * int(match["after"] or 1)
    effect, tail = match["effect"] or match["bare"] or "", (match["tail"] or "").strip()
    if times := re.fullmatch(r"[x×] ?([0-9]{1,2})", tail):
        count, tail = count * int(times[1]), ""
    if not 1 <= count <= _MOST_COUNT:
        return None
    dealt = _damage(effect.strip())
    rider = f"{dealt.rider} {tail}".strip()
    return WrittenAttack(match["name"].strip(), count, dealt.damage, rider)


def _paired(
    attacks: list[WrittenAttack], damages: list[WrittenAttack]
) -> tuple[list[WrittenAttack], bool]:
    """Damage is listed once for all the attacks, once for each kind, or once for each blow."""
    if not damages or any(each.damage for each in attacks):
        return attacks, not damages
    blows = [replace(each, count=1) for each in attacks for _ in range(each.count)]
    fits = True
    if len(damages) == len(attacks) or (attacks and len(damages) == 1):
        pairs = zip(attacks, damages * len(attacks), strict=False)
    elif len(damages) == len(blows):
        pairs = zip(blows, damages, strict=True)
    else:
        pairs, fits = zip([WrittenAttack("")] * len(damages), damages, strict=True), not attacks
    dealt = [
        WrittenAttack(
            blow.name or damage.name, blow.count, damage.damage, damage.rider or blow.rider
        )
        for blow, damage in pairs
    ]
    alike = groupby(dealt, key=lambda each: replace(each, count=1))
    return [replace(one, count=sum(each.count for each in same)) for one, same in alike], fits
