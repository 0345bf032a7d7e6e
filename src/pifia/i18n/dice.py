"""A dice expression in words, and its dice as they fell."""

from collections import Counter

from pifia.core.errors import BadInput
from pifia.dice import Pool, parse_stored
from pifia.dice.nodes import Dice, Negated, Node, Number, Operation, Parenthesised
from pifia.i18n.words import Drawing, Format, Part, Words
from pifia.tabletop.journal.rolls import ExpressionResult

_OPERATORS = {"+": "plus", "-": "minus", "*": "times", "/": "over", ">=": "least", "<=": "most"}


def read_aloud(words: Words, text: str) -> str:
    """How an expression is read: `4 dados de 6 caras, de los que valen los 3 más altos`."""
    try:
        return _node(words, parse_stored(text).root)
    except BadInput:
        # An old campaign's log must open whatever becomes of the notation.
        return text


def _node(words: Words, node: Node) -> str:
    match node:
        case Number():
            return str(node.value)
        case Dice():
            return _dice(words, node)
        case Parenthesised():
            return f"({_node(words, node.inner)})"
        case Negated():
            return words("read.negated", inner=_node(words, node.inner))
        case Operation():
            left, right = _node(words, node.left), _node(words, node.right)
            return words(f"read.{_OPERATORS[node.operator]}", left=left, right=right)


def _dice(words: Words, dice: Dice) -> str:
    clauses = []
    if dice.rerolls:
        which = _OPERATORS[dice.rerolling] if dice.rerolling else "one"
        faces = words(f"read.faces.{which}", face=dice.reroll)
        how = "once" if dice.rerolls == 1 else "always"
        clauses.append(words(f"read.reroll.{how}", faces=faces, dice=dice))
    if dice.explodes:
        clauses.append(words("read.explodes", dice=dice))
    if dice.keeping:
        one = ".one" if dice.how_many == 1 else ""
        clauses.append(words(f"read.{dice.keeping}{one}", dice=dice))
    text = words("read.dice", dice=dice) + (f" ({'; '.join(clauses)})" if clauses else "")
    if dice.counting:
        return words(f"read.count.{_OPERATORS[dice.counting]}", dice=text, target=dice.target)
    return text


def thrown(
    words: Words, outcomes: ExpressionResult | tuple[ExpressionResult, ...]
) -> list[Part | str]:
    """`4d6kh3: 6 4 4 (1) → 14`, with the faces as dice to draw."""
    parts: list[Part | str] = []
    for outcome in outcomes if isinstance(outcomes, tuple) else (outcomes,):
        parts.append(("; " if parts else "") + outcome.expression.replace("-", "−"))
        for number, pool in enumerate(outcome.pools):
            parts += [" · " if number else ": ", *_pool(pool)]
        parts += [" → ", Part(str(outcome.total).replace("-", "−"), "strong")]
    return parts


def _pool(pool: Pool) -> list[Part | str]:
    if not pool.faces:
        return [str(pool.value)]
    counted = tuple((Counter(pool.faces) - Counter(pool.discarded)).elements())
    counted = counted if pool.discarded else pool.faces
    parts: list[Part | str] = []
    if counted:
        parts.append(Part(" ".join(map(str, counted)), "dice", counted, pool.sides))
    if pool.discarded:
        text = f"({' '.join(map(str, pool.discarded))})"
        parts += [
            " " * bool(counted),
            Part(text, "dice", pool.discarded, pool.sides, pool.sides + 1),
        ]
    return parts


FORMATS: dict[str, Format] = {"read_aloud": read_aloud}
DRAWINGS: dict[str, Drawing] = {"thrown": thrown}
