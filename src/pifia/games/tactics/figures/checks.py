"""2d6 plus an attribute: against a number, or against someone else's roll."""

from typing import Literal

from msgspec import Struct

from pifia.core.game import Fact, FigureName
from pifia.core.table import Table
from pifia.core.terms import Audience, Term, Throw, added
from pifia.games.tactics.figures.fortune import rerolls
from pifia.games.tactics.figures.scores import Terms, scores
from pifia.games.tactics.model.sheet import Attribute, RollKind
from pifia.games.tactics.model.state import Figure, State

TARGET = 10
FUMBLE, CRITICAL = (1, 1), (6, 6)

Result = Literal["success", "failure", "critical", "fumble"]
Verdict = Literal[
    "fumble",
    "critical",
    "their_critical",
    "their_fumble",
    "higher",
    "lower",
    "more_agile",
    "less_agile",
    "only_shield",
    "their_shield",
    "tie",
]
WINNING: frozenset[Verdict] = frozenset(
    {"critical", "their_fumble", "higher", "more_agile", "only_shield"}
)


class Roller(Struct, frozen=True):
    """Rollers with the same bonus are equal, so that they share their odds."""

    bonus: int
    figure: Figure
    terms: tuple[Term, ...]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Roller) and self.bonus == other.bonus

    def __hash__(self) -> int:
        return self.bonus

    def throw(self, table: Table, why: str) -> Throw:
        faces = table.hand(2, 6, why, self.figure.name)
        return Throw(faces, self.terms, faces[0] + faces[1] + self.bonus)


def roller(
    state: State, figure: Figure, attribute: Attribute, kind: RollKind, *others: Term
) -> Roller:
    return rolling(figure, scores(state, figure).roll(attribute, kind), others)


def rolling(figure: Figure, own: tuple[int, Terms], others: Terms) -> Roller:
    bonus, terms = own
    return Roller(bonus + added(others) if others else bonus, figure, terms + others)


def referee_modifier(value: int) -> tuple[Term, ...]:
    return (Term("referee", value, audience=Audience.EVERYONE),) if value else ()


class Check(Struct, frozen=True, gc=False):
    success: bool
    critical: bool
    fumble: bool
    lower_die: int
    sixes: int


class Contest(Struct, frozen=True, gc=False):
    """`sixes` are the challenger's, and count for nothing when both rolled 6-6."""

    won: bool
    fumble: bool
    sixes: int


class Opposition(Struct, frozen=True):
    """Two rollers, why each rolls, and who wins a tie. Those with the same odds are equal."""

    challenger: Roller
    rival: Roller
    whys: tuple[str, str]
    on_a_tie: Verdict

    def _edge(self) -> tuple[int, bool]:
        return self.challenger.bonus - self.rival.bonus, self.on_a_tie in WINNING

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Opposition) and self._edge() == other._edge()

    def __hash__(self) -> int:
        return hash(self._edge())


class Checked(Fact[State], frozen=True, tag="checked"):
    audience = Audience.WITNESSES
    rule = "checks"
    who: FigureName
    why: str
    throw: Throw
    target: int
    result: Result

    def variant(self) -> str:
        return self.result


class Contested(Fact[State], frozen=True, tag="contested"):
    audience = Audience.WITNESSES
    rule = "melee"
    who: FigureName
    rival: FigureName
    why: str
    throw: Throw
    rival_throw: Throw
    verdict: Verdict
    won: bool

    def variant(self) -> str:
        return f"{self.why}_{'won' if self.won else 'lost'}"


def check(table: Table, roller: Roller, why: str, target: int = TARGET) -> Check:
    result = _roll_check(table, roller, why, target)
    if rerolls(table, roller.figure, why, failed=not result.success):
        return _roll_check(table, roller, why, target)
    return result


def passes(table: Table, roller: Roller, why: str) -> bool:
    """For a rule that needs no more than this, which has two outcomes and not a dozen."""
    return check(table, roller, why).success


def _roll_check(table: Table, roller: Roller, why: str, target: int) -> Check:
    throw = roller.throw(table, why)
    critical, fumble = throw.faces == CRITICAL, throw.faces == FUMBLE
    success = critical or (not fumble and throw.total >= target)
    if table.logs:
        plain: Result = "success" if success else "failure"
        told: Result = "critical" if critical else "fumble" if fumble else plain
        table.record(Checked(roller.figure.name, why, throw, target, told))
    return Check(success, critical, fumble, min(throw.faces), throw.faces.count(6))


def opposed(table: Table, both: Opposition) -> Contest:
    """Both roll; then the challenger may roll again, and then the rival."""
    challenger, rival, (why, rival_why) = both.challenger, both.rival, both.whys
    mine, theirs = challenger.throw(table, why), rival.throw(table, rival_why)
    won = _judge(table, both, mine, theirs)
    if rerolls(table, challenger.figure, why, failed=not won):
        mine = challenger.throw(table, why)
        won = _judge(table, both, mine, theirs)
    if rerolls(table, rival.figure, rival_why, failed=won):
        theirs = rival.throw(table, rival_why)
        won = _judge(table, both, mine, theirs)
    sixes = mine.faces.count(6) if won and theirs.faces != CRITICAL else 0
    return Contest(won, mine.faces == FUMBLE, sixes)


def _judge(table: Table, both: Opposition, mine: Throw, theirs: Throw) -> bool:
    verdict = verdict_of(mine, theirs) or both.on_a_tie
    won = verdict in WINNING
    if table.logs:
        who, rival = both.challenger.figure.name, both.rival.figure.name
        table.record(Contested(who, rival, both.whys[0], mine, theirs, verdict, won))
    return won


def verdict_of(mine: Throw, theirs: Throw) -> Verdict | None:
    """The first line that applies decides. None is a tie."""
    faces, their_faces = mine.faces, theirs.faces
    if faces == FUMBLE:
        return "fumble"
    if (faces == CRITICAL) != (their_faces == CRITICAL):
        return "critical" if faces == CRITICAL else "their_critical"
    if their_faces == FUMBLE:
        return "their_fumble"
    if mine.total != theirs.total:
        return "higher" if mine.total > theirs.total else "lower"
    return None
