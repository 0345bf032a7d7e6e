"""The tactics manual's diagrams. Every square and arrow in them is what a rule answers."""

import copy
from collections.abc import Iterable, Mapping
from typing import get_args

from pifia.board.geometry import Place, Square
from pifia.board.squares import Board
from pifia.core.scripted import ScriptedTable
from pifia.games.tactics.combat import shooting, targets
from pifia.games.tactics.figures import engagement, position
from pifia.games.tactics.figures.checks import Check
from pifia.games.tactics.model.sheet import Sheet
from pifia.games.tactics.model.state import ENEMIES, HEROES, Fight, Figure, State
from pifia.games.tactics.movement import pushing
from pifia.games.tactics.movement.reachable import Gait, reachable
from pifia.games.tactics.referee.reading import reader
from pifia.i18n.manual_text import Cast
from pifia.i18n.words import Words, signed
from pifia.views.manual.pages import Arrow, Diagram, Miniature, Point, Shading


def stage(campaign: State, words: Words, board: Board | None, cast: Cast) -> State:
    """A figure's entry may add its `facing`, and the Vitality that it has `left`."""
    state = State(rulings=campaign.rulings, defaults=campaign.defaults)
    state.board = board
    for number, (letter, entry) in enumerate(cast.items()):
        written, hero = dict(entry), letter.isupper()
        facing, left = written.pop("facing", "e" if hero else "w"), written.pop("left", 0)
        at = written.pop("at", None)
        sheet = reader(words.language).read(written, Sheet)
        state.figures[sheet.name] = Figure(
            id=number,
            name=sheet.name,
            sheet=sheet,
            side=HEROES if hero else ENEMIES,
            vitality=left or sheet.vitality,
            mana=sheet.mana,
            fortune=sheet.fortune,
            at=at,
            facing=facing,
        )
    engagement.settle_holds(ScriptedTable((), state), state)
    return state


def flanks(state: State, words: Words) -> Diagram:
    """Of the first figure, and what each of the others would get for attacking it."""
    subject, *others = state.figures.values()
    notes = {
        each.name: signed(term.value)
        for each in others
        for term in targets.flank_bonus(state, each, subject, None)
    }
    return _drawn(
        state,
        notes,
        [_shading(words, "flank", position.flank_squares(state, subject))],
        facings=True,
    )


def rear(state: State, words: Words) -> Diagram:
    """Every square from which a shot at the first figure comes from its flank."""
    subject, *_ = state.figures.values()
    squares = [at for at, one in _onlookers(state) if position.flanks(state, one, subject)]
    return _drawn(state, shadings=[_shading(words, "flank", squares)], facings=True)


def holds(state: State, words: Words) -> Diagram:
    figures = state.figures.values()
    notes = {
        each.name: words("manual.engaged" if engagement.is_engaged(state, each) else "manual.free")
        for each in figures
    }
    arrows = [
        Arrow("hold", _centre(state, holder), _centre(state, held))
        for held in figures
        for holder in engagement.holders(state, held)
    ]
    return _drawn(state, notes, arrows=arrows)


def pushes(state: State, words: Words) -> Diagram:
    """What the first figure's push would do to each of its enemies."""
    subject, *_ = state.figures.values()
    notes, arrows = {}, []
    for enemy in state.enemies_of(subject):
        if not position.within_touch(state, subject, enemy):
            continue
        room = pushing.behind(state, subject, enemy)
        notes[enemy.name] = words(f"manual.push.{room[0] if room else 'none'}")
        if room and room[1] != enemy.at:
            arrows.append(Arrow("push", _centre(state, enemy), _middle(Place(*room[1]))))
    return _drawn(state, notes, arrows=arrows)


def sight(state: State, words: Words) -> Diagram:
    subject, *_ = state.figures.values()
    unseen = [at for at, one in _onlookers(state) if not position.sees(state, subject, one)]
    notes, arrows = {}, []
    for enemy in state.enemies_of(subject):
        seen = position.sees(state, subject, enemy)
        notes[enemy.name] = words("manual.seen" if seen else "manual.unseen")
        ends = _centre(state, subject), _centre(state, enemy)
        arrows.append(Arrow("clear" if seen else "blocked", *ends))
    return _drawn(state, notes, [_shading(words, "unseen", unseen)], arrows)


def strays(state: State, words: Words) -> Diagram:
    """Whom the first figure may strike when it misses the second with a 1."""
    shooter, target, *_ = state.figures.values()
    miss = Check(success=False, critical=False, fumble=False, lower_die=1, sixes=0)
    at_risk = shooting.in_the_way(state, shooter, target, miss, ())
    notes = {
        ally.name: words("manual.at_risk" if ally in at_risk else "manual.safe")
        for ally in state.allies_of(shooter)
    }
    shot = Arrow("clear", _centre(state, shooter), _centre(state, target))
    return _drawn(state, notes, arrows=[shot])


def moves(state: State, words: Words) -> Diagram:
    subject, *_ = state.figures.values()
    state.fight = Fight(1, (subject.side,), subject.side)
    reach = reachable(state, subject)
    by_gait: dict[str, list[Square]] = {}
    for gait in get_args(Gait):
        squares = [each.at for each in reach if each.gait == gait]
        by_gait.setdefault(gait.removeprefix("running_"), []).extend(squares)
    return _drawn(state, shadings=[_shading(words, *each) for each in by_gait.items() if each[1]])


def _onlookers(state: State) -> Iterable[tuple[Square, Figure]]:
    """A figure of one square on each square of ground."""
    board, (*_, last) = state.laid_board(), state.figures.values()
    for square in board.squares_in(board.ground):
        onlooker = copy.copy(last)
        onlooker.at = square
        yield square, onlooker


def _shading(words: Words, kind: str, squares: list[Square]) -> Shading:
    return Shading(kind, words(f"manual.shading.{kind}"), squares)


def _place(state: State, figure: Figure) -> Place:
    place = state.place(figure)
    assert place is not None
    return place


def _middle(place: Place) -> Point:
    return place.x + place.side / 2, place.y + place.side / 2


def _centre(state: State, figure: Figure) -> Point:
    return _middle(_place(state, figure))


def _drawn(
    state: State,
    notes: Mapping[str, str] = {},
    shadings: Iterable[Shading] = (),
    arrows: Iterable[Arrow] = (),
    facings: bool = False,
) -> Diagram:
    miniatures = [
        Miniature(
            name=each.name,
            icon=each.sheet.icon,
            hero=each.side == HEROES,
            at=_place(state, each).at,
            facing=each.facing if facings else None,
            size=each.sheet.size,
            footprint=state.footprint(each.sheet),
            note=notes.get(each.name, ""),
        )
        for each in state.figures.values()
    ]
    return Diagram(state.laid_board().rows, miniatures, list(shadings), list(arrows))


DIAGRAMS = {each.__name__: each for each in (flanks, rear, holds, pushes, sight, strays, moves)}
