"""What a person needs to know to answer a question: Fortune left, odds, an order's bonus."""

from collections.abc import Collection, Sequence
from fractions import Fraction

from pifia.core.exact import chance_that, chances
from pifia.core.game import Fact, GameState
from pifia.core.live import Question
from pifia.core.terms import Term, Throw, added
from pifia.games.tactics.combat.initiative import InitiativeRolled, InitiativeTied
from pifia.games.tactics.combat.melee import tie_break
from pifia.games.tactics.combat.weapons import BreakRolled, breaks
from pifia.games.tactics.figures.checks import (
    WINNING,
    Checked,
    Contested,
    Roller,
    Verdict,
    check,
    verdict_of,
)
from pifia.games.tactics.figures.fortune import FortuneSave, Rerolled
from pifia.games.tactics.figures.scores import scores
from pifia.games.tactics.figures.wounds import DamageRolled, ShieldRolled, shield_holds
from pifia.games.tactics.model.state import State
from pifia.games.tactics.rebellion.orders import ORDERS, bonus_for
from pifia.i18n.words import Words

# The chance that a roll goes its roller's way: as it stands, and if it is rolled again.
Prospects = tuple[Fraction, Fraction]


def remark(
    state: State,
    words: Words,
    question: Question,
    facts: Sequence[Fact[GameState]],
    veiled: Collection[str],
) -> str:
    """`state` is as the action found it, and `facts` what the reader has heard of it since."""
    for order, task in ORDERS.items():
        if question.why == order:
            bonus = Term(task.leans_on, bonus_for(order, state.pillars))
            return words("remark.order", bonus=words.terms((bonus,)))
    if question.options != ("reroll",) or question.by not in state.figures:
        return ""
    points, last = _fortune(state, question.by, facts), facts[-1] if facts else None
    if isinstance(last, DamageRolled) and last.who not in veiled:
        damages = chances(lambda table: table.hits(last.count, last.wounds_on, question.why)[0])
        more = round(100 * chance_that(damages, lambda each: each > last.damage))
        less = round(100 * chance_that(damages, lambda each: each < last.damage))
        return words(
            "remark.fortune_and_damage", points=points, damage=last.damage, more=more, less=less
        )
    if question.why == "initiative":
        prospects = _initiative(state, question.by, facts, veiled)
    elif isinstance(last, Contested):
        prospects = _contest(state, question, last, facts, veiled)
    else:
        prospects = _lone_roll(state, question, last)
    if prospects is None:
        return words("remark.fortune", points=points)
    kept, again = (round(100 * each) for each in prospects)
    return words("remark.fortune_and_odds", points=points, kept=kept, again=again)


def _fortune(state: State, who: str, facts: Sequence[object]) -> int:
    spent = (e for e in reversed(facts) if isinstance(e, Rerolled | FortuneSave) and e.who == who)
    return next((each.fortune for each in spent), state.figures[who].fortune)


def _again(state: State, who: str, throw: Throw) -> Roller:
    return Roller(added(throw.terms), state.figures[who], throw.terms)


def _throws(state: State, who: str, throw: Throw) -> dict[Throw, Fraction]:
    return chances(_again(state, who, throw).throw, "")


def _lone_roll(state: State, question: Question, last: object) -> Prospects | None:
    who = question.by
    if isinstance(last, Checked) and (last.who, last.why) == (who, question.why):
        tries = chances(check, _again(state, who, last.throw), last.why, last.target)
        passed = last.result in ("success", "critical")
        return Fraction(passed), chance_that(tries, lambda each: each.success)
    if isinstance(last, ShieldRolled) and last.who == who:
        return Fraction(last.blocked), chance_that(chances(shield_holds, who, last.needed), bool)
    if isinstance(last, BreakRolled) and last.who == who:
        broken = chance_that(chances(breaks, who, last.weapon, last.breaks_on), bool)
        return Fraction(not last.breaks), 1 - broken
    return None


def _contest(
    state: State,
    question: Question,
    last: Contested,
    facts: Sequence[object],
    veiled: Collection[str],
) -> Prospects | None:
    """None if it would tell an enemy's numbers. A losing rival is taken to spend its Fortune."""
    if last.who in veiled or last.rival in veiled:
        return None
    tie: Verdict = "tie"
    if last.why == "attack":
        tie = tie_break(*(scores(state, state.figures[each]) for each in (last.who, last.rival)))

    def wins(mine: Throw, theirs: Throw) -> bool:
        return (verdict_of(mine, theirs) or tie) in WINNING

    answers = _throws(state, last.rival, last.rival_throw)
    if last.rival == question.by and question.why in ("defence", "hold"):
        return Fraction(not last.won), chance_that(answers, lambda new: not wins(last.throw, new))
    if (last.who, last.why) != (question.by, question.why):
        return None

    def in_the_end(mine: Throw) -> Fraction:
        if wins(mine, last.rival_throw) and _fortune(state, last.rival, facts):
            return chance_that(answers, lambda new: wins(mine, new))
        return Fraction(wins(mine, last.rival_throw))

    throws = _throws(state, last.who, last.throw).items()
    return in_the_end(last.throw), sum((p * in_the_end(new) for new, p in throws), Fraction())


def _initiative(
    state: State, who: str, facts: Sequence[object], veiled: Collection[str]
) -> Prospects | None:
    """Of acting first, against the others' rolls as they stand. A tie is rolled again."""
    throws: dict[str, Throw] = {}
    for fact in facts:
        if isinstance(fact, InitiativeTied):
            throws = {}
        elif isinstance(fact, InitiativeRolled):
            throws[fact.who] = fact.throw

    if veiled or (mine := throws.pop(who, None)) is None or not throws:
        return None
    best = max(each.total for each in throws.values())
    [rival, *others] = (name for name, each in throws.items() if each.total == best)
    if others:
        return None
    ours, theirs = _throws(state, who, mine), _throws(state, rival, throws[rival])
    pairs = [(a.total - b.total, p * q) for a, p in ours.items() for b, q in theirs.items()]
    ahead, behind = (sum(p for lead, p in pairs if sign * lead > 0) for sign in (1, -1))

    def first(throw: Throw) -> Fraction:
        return (
            Fraction(ahead, ahead + behind) if throw.total == best else Fraction(throw.total > best)
        )

    return first(mine), sum((p * first(new) for new, p in ours.items()), Fraction())
