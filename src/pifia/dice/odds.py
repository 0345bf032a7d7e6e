"""Exact distributions, by counting ways. The exact table could not list the hands of 20d6."""

from collections import defaultdict
from fractions import Fraction
from math import comb

from pifia.core import limits
from pifia.core.errors import BadInput
from pifia.dice.nodes import OPERATIONS, Dice, Negated, Node, Number, Operation, Parenthesised

Ways = dict[int, int]


class _Budget:
    """Each stage pays before it runs, so a refusal comes before the time or memory is taken."""

    def __init__(self) -> None:
        self._left: float = limits.DICE_ODDS_WORK

    def pay(self, steps: float, bits: int) -> None:
        """For `steps` multiplications of numbers that long."""
        self._left -= steps * (1 + bits / 600 + (bits / 1500) ** 2)
        if self._left < 0 or bits > limits.DICE_ODDS_BITS:
            raise BadInput("dice_odds_too_costly", limit=limits.DICE_ODDS_WORK)


def distribution(root: Node) -> dict[int, Fraction]:
    budget = _Budget()
    ways = _ways(root, budget)
    total = sum(ways.values())
    budget.pay(12 * len(ways), total.bit_length())
    return {value: Fraction(ways[value], total) for value in sorted(ways)}


def _ways(node: Node, budget: _Budget) -> Ways:
    match node:
        case Number():
            return {node.value: 1}
        case Dice():
            return _pool(node, budget)
        case Parenthesised():
            return _ways(node.inner, budget)
        case Negated():
            inner = _ways(node.inner, budget)
            budget.pay(len(inner), 0)
            return {-value: ways for value, ways in inner.items()}
        case Operation():
            left, right = _ways(node.left, budget), _ways(node.right, budget)
            pairs = len(left) * len(right)
            results = min(pairs, node.greatest - node.least + 1)
            budget.pay(pairs + 3 * results, _bits(left) + _bits(right))
            operation = OPERATIONS[node.operator]
            combined: Ways = defaultdict(int)
            for a, ways_a in left.items():
                for b, ways_b in right.items():
                    combined[operation(a, b)] += ways_a * ways_b
            return combined


def _bits(ways: Ways) -> int:
    return sum(ways.values()).bit_length()


def _pool(dice: Dice, budget: _Budget) -> Ways:
    die = _die(dice, budget)
    if dice.kept < dice.count:
        return _kept(dice, die, budget)
    worth: Ways = defaultdict(int)
    for value, ways in die.items():
        worth[dice.worth(value)] += ways
    return _added(worth, dice.count, budget) if dice.count > 1 else worth


def _die(dice: Dice, budget: _Budget) -> Ways:
    """One die, after its rerolls and explosions."""
    sides, faces = dice.sides, range(1, dice.sides + 1)
    repeats = limits.DIE_REPEATS * dice.explodes
    budget.pay(2 * sides * (1 + repeats), 0)
    # A face that is rerolled stands only on the last throw, and any other on whichever shows it.
    rerolled, last = dice.rerolled, dice.rerolls
    stands = len(rerolled) ** last
    other = sum(len(rerolled) ** times * sides ** (last - times) for times in range(last + 1))
    die = {face: stands if face in rerolled else other for face in faces}
    if repeats:
        die = {face: ways * sides**repeats for face, ways in die.items()}
    for times in range(1, repeats + 1):
        share = die.pop(times * sides) // sides
        die.update({times * sides + face: share for face in faces})
    return die


def _added(die: Ways, count: int, budget: _Budget) -> Ways:
    """The coefficients of the die's polynomial to the power `count`, each from those before it.

    The recurrence comes from P·dQ = count·Q·dP, where Q is P to that power.
    """
    lowest = min(die)
    sides = max(die) - lowest + 1
    span, bits = count * (sides - 1), count * _bits(die)
    sums = [die[lowest] ** count]
    if len(die) == sides and set(die.values()) == {1}:
        # A plain die is (1 − xˢ) / (1 − x), which leaves three terms whatever its sides.
        budget.pay(3 * span, bits)
        for n in range(1, span + 1):
            ways = (count + n - 1) * sums[n - 1]
            if n >= sides:
                ways += (n - sides - count * sides) * sums[n - sides]
            if n > sides:
                ways += (span - n + sides + 1) * sums[n - sides - 1]
            sums.append(ways // n)
    else:
        budget.pay(span * len(die), bits)
        steps = [(value - lowest, ways) for value, ways in die.items() if value > lowest]
        for n in range(1, span + 1):
            terms = [((count + 1) * up - n) * each * sums[n - up] for up, each in steps if up <= n]
            sums.append(sum(terms) // (n * die[lowest]))
    return {count * lowest + n: ways for n, ways in enumerate(sums) if ways}


def _kept(dice: Dice, die: Ways, budget: _Budget) -> Ways:
    """From the best face to the worst, choose how many dice show it, until enough are kept."""
    count, kept = dice.count, dice.kept
    width = abs(dice.worth(max(die)) - dice.worth(min(die)))
    steps = sum((kept - held + 1) * (held * width / 2 + 8) for held in range(kept))
    budget.pay(len(die) * steps, count * _bits(die))
    totals: Ways = defaultdict(int)
    so_far: list[Ways] = [{0: 1}, *({} for _ in range(kept - 1))]
    worse = sum(die.values())
    for face in sorted(die, reverse=dice.keeps_highest):
        worth, weight = dice.worth(face), die[face]
        worse -= weight
        after: list[Ways] = [defaultdict(int) for _ in range(kept)]
        for held, sums in enumerate(so_far):
            free, wanted = count - held, kept - held
            enough = (weight + worse) ** free
            for showing in range(wanted):
                choices = comb(free, showing) * weight**showing
                enough -= choices * worse ** (free - showing)
                _shift(sums, showing * worth, choices, after[held + showing])
            _shift(sums, wanted * worth, enough, totals)
        so_far = after
    return totals


def _shift(sums: Ways, by: int, times: int, into: Ways) -> None:
    for total, ways in sums.items():
        into[total + by] += ways * times
