"""What a figure can do now: on its own, and to each other figure."""

from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec import Struct

from pifia.board.geometry import Square
from pifia.core.buttons import ButtonSpec
from pifia.core.exact import chances
from pifia.core.game import Command
from pifia.core.text import Name
from pifia.games.tactics.combat.aiming import Circumstances
from pifia.games.tactics.combat.melee import Attack
from pifia.games.tactics.combat.shooting import Shoot
from pifia.games.tactics.figures import position
from pifia.games.tactics.figures.check_commands import MakeCheck, Search
from pifia.games.tactics.figures.checks import TARGET
from pifia.games.tactics.game import TACTICS
from pifia.games.tactics.magic.casting import Cast, find_spell
from pifia.games.tactics.magic.items import Use, find_usable
from pifia.games.tactics.model.sheet import ATTRIBUTES, Score
from pifia.games.tactics.model.state import Figure, State
from pifia.games.tactics.movement import reachable as moves
from pifia.games.tactics.movement.moving import clears_the_pit
from pifia.i18n.words import Words
from pifia.views.buttons import Button, Chance, chance, drawn, odds_of, on_card, on_target
from pifia.views.queries import FigureQuery


class PowerQuery(Circumstances, kw_only=True):
    who: Name
    kind: Literal["cast", "use"]
    power: Name


class TargetQuery(Circumstances, kw_only=True):
    who: Name
    target: Name


class CheckQuery(Struct):
    who: Name
    target: Score = TARGET
    modifier: Score = 0


class Options(Struct, frozen=True):
    """`targets` holds the best chance against each enemy that it can attack this turn.

    `runs_to` are the squares over a pit that a run around it would also reach.
    """

    who: str
    moves: list[moves.Reachable]
    runs_to: list[Square]
    jump: Chance | None
    flanks: list[Square]
    targets: dict[str, float | None]
    actions: list[Button]


def options(state: State, words: Words, asked: FigureQuery) -> Options:
    figure = state.find(asked.who)
    if figure.presence != "scene" or figure.name in state.veiled:
        return Options(figure.name, [], [], None, [], {}, [])
    reach = moves.reachable(state, figure)
    jumps = any(each.gait in ("jump", "running_jump") for each in reach)
    return Options(
        who=figure.name,
        moves=reach,
        runs_to=moves.reached_by_running(state, figure, reach),
        jump=_jump_chance(state, words, figure) if jumps else None,
        flanks=position.flank_squares(state, figure),
        targets=dict(_targets(state, words, figure, reach)),
        actions=[drawn(state, words, each) for each in on_card(TACTICS, state, words, figure)],
    )


def _jump_chance(state: State, words: Words, figure: Figure) -> Chance:
    return chance(words("odds.success"), chances(clears_the_pit, state, figure)[True])


def _targets(
    state: State, words: Words, figure: Figure, reach: list[moves.Reachable]
) -> Iterator[tuple[str, float | None]]:
    for enemy in state.enemies_of(figure):
        spells = [Cast(figure.name, s.name, enemy.name) for s in figure.sheet.spells if s.dice]
        approach = moves.approach(state, figure, enemy, reach)
        ways: list[tuple[Command[State], State]] = [
            (Attack(figure.name, enemy.name), approach[1] if approach else state),
            *((way, state) for way in (Shoot(figure.name, enemy.name), *spells)),
        ]
        found = [odds_of(then, words, way) for way, then in ways if not way.refusal(then)]
        if found:
            yield enemy.name, max((each.main.chance for each in found if each), default=None)


def _allowed_first(state: State, words: Words, specs: Iterable[ButtonSpec]) -> list[Button]:
    return sorted((drawn(state, words, each) for each in specs), key=lambda e: bool(e.refusal))


def against(state: State, words: Words, aim: TargetQuery) -> list[Button]:
    """Everything one figure could do to another."""
    figure, target, aim = state.find(aim.who), state.find(aim.target), aim.each_once(state)
    return _allowed_first(state, words, on_target(TACTICS, state, words, figure, target, aim))


def on_each(state: State, words: Words, asked: PowerQuery) -> list[Button]:
    """Everyone on whom one power could be used."""
    user, asked = state.find(asked.who), asked.each_once(state)
    if asked.kind == "cast":
        specs = Cast.buttons_on_each(state, words, user, find_spell(user, asked.power), asked)
    else:
        specs = Use.buttons_on_each(state, words, user, find_usable(user, asked.power), asked)
    return _allowed_first(state, words, specs)


def search_button(state: State, words: Words, asked: CheckQuery) -> Button:
    """A search takes no modifier, so the referee's comes off its difficulty."""
    target = asked.target - asked.modifier
    search, detail = Search(asked.who, difficulty=target), words("do.search.about", target=target)
    return drawn(state, words, ButtonSpec(search, detail=detail))


def check_buttons(state: State, words: Words, asked: CheckQuery) -> list[Button]:
    checks = (MakeCheck(asked.who, each, asked.target, asked.modifier) for each in ATTRIBUTES)
    return [
        drawn(
            state, words, ButtonSpec(each, words.name("term", each.attribute), "", each.attribute)
        )
        for each in checks
    ]
