"""Reading what people type. Whatever cannot be read one way only is refused, never dropped."""

import re
from functools import lru_cache
from typing import cast

from msgspec.structs import replace

from pifia.core import limits
from pifia.core.errors import BadInput
from pifia.core.reading import shown
from pifia.dice.expression import Expression
from pifia.dice.nodes import (
    Comparison,
    Dice,
    Group,
    Keeping,
    Negated,
    Node,
    Number,
    Operation,
    Operator,
)

_SIGNS = str.maketrans({"−": "-", "–": "-", "×": "*", "÷": "/", "≥": ">=", "≤": "<="})
# A modifier's letters end there, so that `2d6 destrabar` and `2d6 kilos` have labels.
_ENDS = r"(?![^\W\d_])"
_PREFIX = r"[/!](?:roll|tirar|r)"
_NUMBER = r"([0-9]+)"
_DICE = r"([0-9]*)\s*d\s*([0-9]+|%)"
_REROLL = rf"(ro|rr|r)\s*{_NUMBER}"
_KEEP = rf"(kh|kl|dh|dl|k)(?:\s*{_NUMBER}|{_ENDS}|(?=cs|x\s*[0-9(]))"
_COUNT = r"(cs)?\s*([<>])\s*=\s*([0-9]++)(?!\s*d\s*[0-9%])"
_TIMES = rf"([*/]|x{_ENDS}|x(?=d\s*[0-9%]))"


@lru_cache(maxsize=2048)
def parse(text: str) -> Expression:
    if len(text) > limits.DICE_TEXT:
        raise BadInput("dice_too_long", length=len(text), limit=limits.DICE_TEXT)
    formula, _, comment = text.partition("#")
    parser = _Parser(formula.translate(_SIGNS).strip())
    root = parser.whole()
    label = " ".join(f"{parser.label()} {comment}".split())
    if not label.isprintable():
        raise BadInput("unprintable_text", value=shown(text))
    return Expression(root, str(root), label, parser.dice)


@lru_cache(maxsize=32)
def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(rf"\s*(?:{source})", re.IGNORECASE)


class _Parser:
    def __init__(self, text: str) -> None:
        self.dice = 0
        self._text, self._at, self._depth = text, 0, 0
        # Whether something other than a count stands before, at this depth of parentheses.
        self._adding = False

    def whole(self) -> Node:
        self._take(_PREFIX)
        if not self._rest():
            raise BadInput("dice_empty")
        return self._comparison()

    def label(self) -> str:
        rest = self._rest()
        if not rest:
            return ""
        if rest[0].isdigit():
            raise self._error("dice_loose_number", number=shown(rest.split()[0]))
        if rest[0] == ")":
            raise self._error("dice_parentheses")
        if not (rest[0].isalpha() and self._text[self._at].isspace()):
            raise self._error("dice_unexpected", rest=shown(rest))
        if re.search(r"[\d+*%<>=]", rest):
            formula = self._text[: self._at]
            raise self._error("dice_number_in_label", label=shown(rest), formula=shown(formula))
        return rest

    def _comparison(self) -> Node:
        left = self._sum()
        if match := self._take(r"([<>])\s*="):
            return self._operation(left, f"{match[1]}=", self._sum())
        self._refuse_strict_comparison()
        return left

    def _sum(self) -> Node:
        node = self._product()
        while match := self._take(r"([+-])"):
            node = self._operation(node, match[1], self._product())
        return node

    def _product(self) -> Node:
        node = self._operand()
        while match := self._take(_TIMES):
            node = self._operation(node, "/" if match[1] == "/" else "*", self._operand())
        return node

    def _operand(self) -> Node:
        node: Node
        if match := self._take(r"([(+-])"):
            node = self._nested(match[1])
        elif match := self._take(_DICE):
            node = self._dice(int(match[1] or 1), 100 if match[2] == "%" else int(match[2]))
        elif match := self._take(_NUMBER):
            node = self._within_limit(Number(int(match[1])))
            if self._take(rf"d{_ENDS}"):
                raise self._error("dice_without_sides")
        elif rest := self._rest():
            raise self._error("dice_unexpected", rest=shown(rest))
        else:
            raise self._error("dice_unfinished")
        self._adding = self._adding or not (isinstance(node, Dice) and node.counting)
        return node

    def _nested(self, opening: str) -> Node:
        self._depth += 1
        if self._depth > limits.DICE_DEPTH:
            raise BadInput("dice_too_deep", limit=limits.DICE_DEPTH)
        node: Node
        if opening == "(":
            adding, self._adding = self._adding, False
            node = Group(self._comparison())
            self._adding = adding
            if not self._take(r"\)"):
                if ")" in (rest := self._rest()):
                    raise self._error("dice_unexpected", rest=shown(rest))
                raise self._error("dice_parentheses")
        else:
            node = Negated(self._operand()) if opening == "-" else self._operand()
        self._depth -= 1
        return node

    def _dice(self, count: int, sides: int) -> Dice:
        self.dice += count
        if self.dice > limits.DICE:
            raise BadInput("dice_too_many", count=shown(self.dice), limit=limits.DICE)
        if not 1 <= sides <= limits.DIE_SIDES:
            raise BadInput("dice_sides", sides=shown(sides), limit=limits.DIE_SIDES)
        if not count:
            raise self._error("dice_none")
        dice = Dice(count, sides)
        while True:
            if not dice.rerolls and (match := self._take(_REROLL)):
                dice = self._rerolling(dice, match)
            elif not dice.explodes and self._take("!"):
                dice = replace(dice, explodes=True)
            elif not dice.keeping and (match := self._take(_KEEP)):
                dice = self._keeping(dice, match)
            else:
                return self._counting(dice)

    def _rerolling(self, dice: Dice, match: re.Match[str]) -> Dice:
        how, face = match[1].lower(), int(match[2])
        if how == "r":
            once, always = (self._with(match, f"{each}{face}") for each in ("ro", "rr"))
            raise self._error("dice_ambiguous_reroll", face=shown(face), once=once, always=always)
        if not 1 <= face <= dice.sides:
            raise BadInput("impossible_face", face=shown(face), sides=dice.sides)
        return replace(dice, reroll=face, rerolls=1 if how == "ro" else limits.DIE_REPEATS)

    def _keeping(self, dice: Dice, match: re.Match[str]) -> Dice:
        keeping = cast(Keeping, match[1].lower().ljust(2, "h"))
        dice = replace(dice, keeping=keeping, how_many=int(match[2] or 1))
        if not 1 <= dice.kept <= dice.count:
            raise self._error("dice_keep", kept=shown(max(dice.kept, 0)), count=dice.count)
        return dice

    def _counting(self, dice: Dice) -> Dice:
        """A bare `>=` counts dice only if one die can show the number; else it is the total's."""
        match = _pattern(_COUNT).match(self._text, self._at)
        if match is None:
            self._refuse_strict_comparison()
            return dice
        comparison, target = cast(Comparison, f"{match[2]}="), int(match[3])
        if not match[1]:
            if not 1 <= target <= dice.sides:
                return dice
            if self._adding or dice.explodes:
                count = self._with(match, f"cs{comparison}{target}")
                total = shown(f"({self._text[: self._at]}){self._text[self._at :].strip()}")
                raise self._error("dice_ambiguous_count", count=count, total=total)
        self._at = match.end()
        self._within_limit(Number(target))
        return replace(dice, counting=comparison, target=target)

    def _refuse_strict_comparison(self) -> None:
        if match := self._take(rf"(cs)?\s*([<>])\s*{_NUMBER}"):
            sign, number = f"{match[1] or ''}{match[2]}=", int(match[3])
            beyond = number + (1 if match[2] == ">" else -1)
            raise self._error(
                "dice_ambiguous_comparison",
                including=self._with(match, f"{sign}{number}"),
                excluding=self._with(match, f"{sign}{beyond}"),
                number=shown(number),
            )

    def _operation(self, left: Node, operator: str, right: Node) -> Node:
        least, greatest = right.bounds()
        if operator == "/" and least <= 0 <= greatest:
            raise self._error("dice_division_by_zero", divisor=shown(right))
        return self._within_limit(Operation.of(left, cast(Operator, operator), right))

    def _within_limit(self, node: Node) -> Node:
        if max(map(abs, node.bounds())) > limits.DICE_TOTAL:
            raise BadInput("dice_total_too_large", limit=limits.DICE_TOTAL)
        return node

    def _take(self, pattern: str) -> re.Match[str] | None:
        match = _pattern(pattern).match(self._text, self._at)
        if match:
            self._at = match.end()
        return match

    def _rest(self) -> str:
        return self._text[self._at :].strip()

    def _with(self, match: re.Match[str], instead: str) -> str:
        return shown(self._text[: match.start()] + instead + self._text[match.end() :])

    def _error(self, code: str, **details: object) -> BadInput:
        return BadInput(code, text=shown(self._text), **details)
