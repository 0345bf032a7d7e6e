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
    Keeping,
    Negated,
    Node,
    Number,
    Operation,
    Operator,
    Parenthesised,
)

_SIGNS = str.maketrans({"−": "-", "–": "-", "×": "*", "÷": "/", "≥": ">=", "≤": "<="})
# A modifier's letters end there, so that `2d6 destrabar` and `2d6 kilos` have labels.
_ENDS = r"(?![^\W\d_])"
_PREFIX = r"[/!](?:roll|tirar|r)"
_NUMBER = r"([0-9]+)"
_DICE = r"([0-9]*)\s*d\s*([0-9]+|%)"
_GROUPED = r"([1-9][0-9]{0,2}([.,\s])[0-9]{3}(?:\2[0-9]{3})*)(?![0-9]|\s*d\s*[0-9%])"
_REROLL = rf"(ro|rr|r)\s*([<>]\s*=?|=)?\s*{_NUMBER}"
# Only when it touches the dice, since `4d6 d2` more likely lacks a plus.
_DROP = r"(d|pl|ph)([0-9]+)"
_EXPLODE = r"!!?|(?<=\S)x(?=\s*(?:$|\[(?!\[)|\]))"
_KEEP = rf"(kh|kl|dh|dl|k)(?:\s*{_NUMBER}|{_ENDS}|(?=cs|x\s*[0-9(]))"
_COUNT = r"(cs)?\s*([<>])\s*=\s*([0-9]++)(?!\s*d\s*[0-9%])"
_TIMES = rf"([*/]|x{_ENDS}|x(?=d\s*[0-9%]))"
_ADVICE_TRIED = 8


class _Ambiguous(BadInput):
    """`readings` are the texts that may have been meant, under the names that the message uses."""

    readings: dict[str, str]


@lru_cache(maxsize=2048)
def parse(text: str) -> Expression:
    if len(text) > limits.DICE_TEXT:
        raise BadInput("dice_too_long", length=len(text), limit=limits.DICE_TEXT)
    formula, _, comment = text.partition("#")
    formula = " ".join(formula.translate(_SIGNS).split())
    try:
        root, label, dice = _Parser(formula).whole()
    except _Ambiguous as error:
        raise _with_sound_advice(error, comment.strip()) from None
    label = " ".join(f"{label} {comment}".split())
    if not label.isprintable():
        raise BadInput("unprintable_text", value=shown(text))
    return Expression(root, str(root), label, dice)


def parse_stored(text: str) -> Expression:
    """A standard spelling that a campaign holds. Only a die of 66 sides was ever kept as `1d66`."""
    return parse(re.sub(r"(?<![0-9])1d66(?![0-9])", "1d066", text))


def _with_sound_advice(error: _Ambiguous, comment: str) -> BadInput:
    """Each reading that is offered has been read. One that is ambiguous itself is split again."""
    waiting, sound = list(error.readings.values()), []
    fault: BadInput | None = None
    for _ in range(_ADVICE_TRIED):
        if not waiting:
            break
        text = waiting.pop(0)
        try:
            _Parser(text.partition("#")[0].strip()).whole()
            sound.append(text)
        except _Ambiguous as again:
            waiting += again.readings.values()
        except BadInput as other:
            fault = fault or other
    if fault and not sound and not waiting:
        return fault
    suffix = f" # {comment}" if comment else ""
    if waiting or max(map(len, sound)) + len(suffix) > limits.DICE_TEXT:
        return BadInput("dice_ambiguous", text=error.details["text"], variant="often")
    if sound == list(error.readings.values()):
        advice = {name: text + suffix for name, text in error.readings.items()}
        return BadInput(error.code, **error.details, **advice)
    options = [text + suffix for text in sound]
    return BadInput("dice_ambiguous", text=error.details["text"], options=options)


@lru_cache(maxsize=32)
def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(rf"\s*(?:{source})", re.IGNORECASE)


class _Parser:
    def __init__(self, text: str) -> None:
        self.dice = 0
        self._text, self._at, self._depth = text, 0, 0
        # Whether something other than a count stands before, at this depth of parentheses.
        self._adding = False
        # Where the innermost comparison starts, and where each handful of dice is written.
        self._start = 0
        self._pools: list[tuple[Dice, int, int]] = []
        self._labels: list[str] = []

    def whole(self) -> tuple[Node, str, int]:
        """The expression, its label, and how many dice it throws."""
        self._take(_PREFIX)
        if not self._rest():
            raise BadInput("dice_empty")
        root = self._comparison()
        if isinstance(root, Parenthesised) and not self._text[self._start :].lstrip().startswith(
            "("
        ):
            root = root.inner
        if self._rest() and (respelt := self._respelt()):
            return _Parser(respelt).whole()
        return root, " ".join(filter(None, (", ".join(self._labels), self._label()))), self.dice

    def _respelt(self) -> str:
        """The text with words such as `drop lowest` in notation, if it ends in any."""
        from pifia.dice.phrases import phrase_in

        formula, rest = self._text[: self._at], self._rest().removeprefix(",").lstrip()
        words = rest[1:-1].strip() if rest[:1] + rest[-1:] == "()" else rest
        if not words[:1].isalpha() or not (phrase := phrase_in(words)):
            return ""
        pools = [each for each in self._pools if not (each[0].keeping or each[0].counting)]
        if phrase.doubles:
            pools = [each for each in pools if each[0].count == 1]
            pools = [each for each in pools if each[0].sides == 20] or pools
        elif phrase.modifiers and phrase.modifiers[0][0] in "kd":
            pools = [each for each in pools if each[0].count > 1]
        named, labelled = shown(words[phrase.start : phrase.end]), f"{formula} # {words}"
        if len(pools) != 1 or not phrase.modifiers:
            raise self._ambiguous("dice_words", {"labelled": labelled}, words=named)
        dice, start, end = pools[0]
        spelt = str(replace(dice, count=2) if phrase.doubles else dice)
        before, after = words[: phrase.start].strip(), words[phrase.end :].strip()
        rolled = [f"{formula[:start]}{spelt}{each}{formula[end:]}" for each in phrase.modifiers]
        texts = [" ".join(filter(None, (each, before, after))) for each in rolled]
        if len(texts) > 1:
            readings = {"once": texts[0], "always": texts[1]}
            raise self._ambiguous("dice_ambiguous_reroll", readings, face=1)
        if before or after[:1].isalpha():
            readings = {"rolled": texts[0], "labelled": labelled}
            raise self._ambiguous("dice_words_in_label", readings, words=named)
        return texts[0]

    def _label(self) -> str:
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
            readings = {"labelled": f"{self._text[: self._at]} # {rest}"}
            raise self._ambiguous("dice_number_in_label", readings, label=shown(rest))
        return rest

    def _comparison(self) -> Node:
        self._start = self._at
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
        if match := self._take(r"([(+-]|\[\[)"):
            node = self._nested(match[1])
        elif match := self._take(_DICE):
            node = self._handful(match)
        elif match := self._take(_NUMBER):
            node = self._within_limit(Number(self._number(match)))
            if self._take(rf"d{_ENDS}"):
                raise self._error("dice_without_sides")
        elif rest := self._rest():
            raise self._error("dice_unexpected", rest=shown(rest))
        else:
            raise self._error("dice_unfinished")
        self._adding = self._adding or not (isinstance(node, Dice) and node.counting)
        while "[" in self._text and (match := self._take(r"\[([^\[\]]+)\]")):
            self._labels.append(match[1].strip())
        return node

    def _number(self, digits: re.Match[str]) -> int:
        """`1,000` and `1.000` are a thousand, since there are no fractions. So is `1 000`."""
        if self._text[self._at + 1 : self._at + 4].isdecimal():
            grouped = _pattern(_GROUPED).match(self._text, digits.start())
            if grouped and (grouped[2] != " " or grouped[1].endswith("000")):
                self._at = grouped.end()
                return int(grouped[1].replace(grouped[2], ""))
        return int(digits[1])

    def _handful(self, match: re.Match[str]) -> Node:
        dice = self._dice(int(match[1] or 1), 100 if match[2] == "%" else int(match[2]))
        if match[2] != "66" or replace(dice, counting=None, target=0) != Dice(1, 66):
            self._pools.append((dice, match.start(1), self._at))
            return dice
        self._count(1)
        node: Node = Operation.of(Operation.of(Dice(1, 6), "*", Number(10)), "+", Dice(1, 6))
        if dice.counting:
            node = Operation.of(Parenthesised(node), dice.counting, Number(dice.target))
        return Parenthesised(node)

    def _count(self, dice: int) -> None:
        self.dice += dice
        if self.dice > limits.DICE:
            raise BadInput("dice_too_many", count=shown(self.dice), limit=limits.DICE)

    def _nested(self, opening: str) -> Node:
        self._depth += 1
        if self._depth > limits.DICE_DEPTH:
            raise BadInput("dice_too_deep", limit=limits.DICE_DEPTH)
        node: Node
        if opening in ("(", "[["):
            if opening == "[[":
                self._take(_PREFIX)
            adding, start, self._adding = self._adding, self._start, False
            node = Parenthesised(self._comparison())
            self._adding, self._start = adding, start
            if not self._take(r"\)" if opening == "(" else r"\]\]"):
                if opening == "[[" and self._rest():
                    raise self._error("dice_unexpected", rest=shown(self._rest()))
                if ")" in (rest := self._rest()):
                    raise self._error("dice_unexpected", rest=shown(rest))
                raise self._error("dice_parentheses")
        else:
            node = Negated(self._operand()) if opening == "-" else self._operand()
        self._depth -= 1
        return node

    def _dice(self, count: int, sides: int) -> Dice:
        self._count(count)
        if not 1 <= sides <= limits.DIE_SIDES:
            raise BadInput("dice_sides", sides=shown(sides), limit=limits.DIE_SIDES)
        if not count:
            raise self._error("dice_none")
        dice = Dice(count, sides)
        while self._text[self._at : self._at + 1] not in "+-*/)":
            if not dice.rerolls and (match := self._take(_REROLL)):
                dice = self._rerolling(dice, match)
            elif not dice.explodes and (self._take(_EXPLODE) or self._take_text(f"e{sides}")):
                dice = replace(dice, explodes=True)
            elif not dice.keeping and (match := self._take(_KEEP) or self._take_drop()):
                dice = self._keeping(dice, match)
            else:
                return self._counting(dice)
        return dice

    def _take_drop(self) -> re.Match[str] | None:
        return None if self._text[self._at] == " " else self._take(_DROP)

    def _take_text(self, text: str) -> bool:
        found = self._text.lower().startswith(text, self._at)
        self._at += found * len(text)
        return found

    def _rerolling(self, dice: Dice, match: re.Match[str]) -> Dice:
        how, face = match[1].lower(), int(match[3])
        sign = (match[2] or "").replace(" ", "").lstrip("=")
        if sign in ("<", ">"):
            raise self._strict(match, how, sign, face)
        if how == "r":
            once, always = (self._with(match, f"{each}{sign}{face}") for each in ("ro", "rr"))
            readings = {"once": once, "always": always}
            raise self._ambiguous("dice_ambiguous_reroll", readings, face=shown(f"{sign}{face}"))
        if not 1 <= face <= dice.sides:
            raise BadInput("impossible_face", face=shown(face), sides=dice.sides)
        rerolls = 1 if how == "ro" else limits.DIE_REPEATS
        return replace(dice, reroll=face, rerolls=rerolls, rerolling=sign or None)

    def _keeping(self, dice: Dice, match: re.Match[str]) -> Dice:
        word = match[1].lower()
        keeping = cast(Keeping, {"k": "kh", "d": "dl", "pl": "dl", "ph": "dh"}.get(word, word))
        dice = replace(dice, keeping=keeping, how_many=int(match[2] or 1))
        if not 1 <= dice.kept <= dice.count:
            raise self._error("dice_keep", kept=shown(max(dice.kept, 0)), count=dice.count)
        return dice

    def _counting(self, dice: Dice) -> Dice:
        """A bare `>=` counts dice only if one die can show the number; else it is the total's."""
        match = _pattern(_COUNT).match(self._text, self._at)
        if match is None:
            self._refuse_strict_comparison(dice)
            return dice
        comparison, target = cast(Comparison, f"{match[2]}="), int(match[3])
        if not match[1]:
            if not 1 <= target <= dice.sides:
                return dice
            if self._adding or dice.explodes:
                count = self._with(match, f"cs{comparison}{target}")
                before, compared = self._text[: self._start], self._text[self._start : self._at]
                total = f"{before} ({compared.strip()}){self._rest()}".strip()
                raise self._ambiguous("dice_ambiguous_count", {"count": count, "total": total})
        self._at = match.end()
        self._within_limit(Number(target))
        return replace(dice, counting=comparison, target=target)

    def _refuse_strict_comparison(self, dice: Dice | None = None) -> None:
        if match := self._take(rf"(cs)?\s*([<>])\s*{_NUMBER}"):
            number = int(match[3])
            # Past a die's faces a bare sign compares the total, so only one reading would count.
            edge = dice and number == (dice.sides if match[2] == ">" else 1)
            raise self._strict(match, match[1] or ("cs" if edge else ""), match[2], number)

    def _strict(self, match: re.Match[str], modifier: str, sign: str, number: int) -> BadInput:
        beyond = number + (1 if sign == ">" else -1)
        readings = {
            "including": self._with(match, f"{modifier}{sign}={number}"),
            "excluding": self._with(match, f"{modifier}{sign}={beyond}"),
        }
        return self._ambiguous("dice_ambiguous_comparison", readings, number=shown(number))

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
        # Compiling a pattern takes far longer than a first roll, and none matches nothing.
        if self._at == len(self._text):
            return None
        if match := _pattern(pattern).match(self._text, self._at):
            self._at = match.end()
        return match

    def _rest(self) -> str:
        return self._text[self._at :].strip()

    def _with(self, match: re.Match[str], instead: str) -> str:
        return self._text[: match.start()] + instead + self._text[match.end() :]

    def _ambiguous(self, code: str, readings: dict[str, str], **details: object) -> BadInput:
        error = _Ambiguous(code, text=shown(self._text), **details)
        error.readings = readings
        return error

    def _error(self, code: str, **details: object) -> BadInput:
        return BadInput(code, text=shown(self._text), **details)
