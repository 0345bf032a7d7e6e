"""A fight holds those who have met. The others are `unmet`: they have no turn, and need none."""

from collections.abc import Iterator, Sequence
from typing import Any

from pifia.board.fog import in_view
from pifia.board.geometry import distance
from pifia.board.squares import Area
from pifia.core.errors import Refusal
from pifia.core.game import Command, Fact, FigureName
from pifia.core.table import Table
from pifia.core.terms import Audience
from pifia.tabletop.figures.sides import HEROES, NEUTRAL
from pifia.tabletop.scenes.acting import acting_in, by_scene
from pifia.tabletop.scenes.travel import Several
from pifia.tabletop.state import CampaignState, K

# Whoever meets an enemy brings in those of its side that it sees within this many squares.
COMPANY_SQUARES = 5


class LeftOut(Fact[CampaignState], frozen=True, tag="left_out"):
    audience = Audience.REFEREE
    rule = "meeting"
    who: tuple[FigureName, ...]
    able: bool = True

    def apply(self, state: CampaignState) -> None:
        for name in self.who:
            state.figures[name].unmet = True

    def variant(self) -> str:
        return "" if self.able else "silent"


class FightJoined(Fact[CampaignState], frozen=True, tag="fight_joined"):
    audience = Audience.WITNESSES
    rule = "meeting"
    who: FigureName
    able: bool

    def apply(self, state: CampaignState) -> None:
        figure = state.figures[self.who]
        figure.unmet = figure.side == NEUTRAL

    def variant(self) -> str:
        return "" if self.able else "silent"


def _view(state: CampaignState, figures: Sequence[Any], radius: int) -> Area:
    area = 0
    for figure in figures:
        for square in place.squares() if (place := state.place(figure)) else ():
            area |= in_view(state.laid_board(), square, radius)
    return area


def _is_in(state: CampaignState, figure: Any, area: Area) -> bool:
    place = state.place(figure)
    return bool(state.board and place and area & state.board.area(place.squares()))


def _with_company(state: CampaignState, met: list[Any], others: Sequence[Any]) -> list[Any]:
    around = {
        side: _view(state, [each for each in met if each.side == side], COMPANY_SQUARES)
        for side in {each.side for each in met}
    }
    names = {each.name for each in met}
    return [e for e in others if e.name in names or _is_in(state, e, around.get(e.side, 0))]


def meeting(
    state: CampaignState, members: Sequence[Any], others: Sequence[Any], passed: Area = 0
) -> list[Any]:
    """Those of the `others` who join the `members`. `passed` is what the party saw on its way.

    The heroes' enemies join on sight of an enemy, and anyone else on sight of any member.
    """
    members = [each for each in members if each.fighting]
    if not (members and others and state.board):
        return list(others) if members else []
    views: dict[str, Area] = {}

    def seen_by(side: str, figure: Any) -> bool:
        if state.hostile(HEROES, figure.side) and not state.hostile(side, figure.side):
            return False
        if side not in views:
            watching = [each for each in members if each.side == side]
            views[side] = _view(state, watching, state.sight_radius())
            views[side] |= passed if side == HEROES else 0
        return _is_in(state, figure, views[side])

    sides = list(dict.fromkeys(each.side for each in members))
    met = [each for each in others if any(seen_by(side, each) for side in sides)]
    return _with_company(state, met, others)


def _present(state: CampaignState) -> list[Any]:
    return [e for e in state.figures.values() if e.presence == "scene" and e.side != NEUTRAL]


def not_met(state: CampaignState) -> list[Any]:
    """Those in the scene whom a fight would begin without.

    With no enemy in sight, the fight is with the nearest one and its company.
    """
    party = [each for each in _present(state) if each.side == HEROES]
    others = [each for each in _present(state) if each.side != HEROES]
    foes = [each for each in others if each.fighting and state.hostile(HEROES, each.side)]
    places = [place for each in party if each.fighting and (place := state.place(each))]
    if not (places and foes):
        return []
    met = meeting(state, party, others)
    placed = [(each, there) for each in foes if (there := state.place(each))]
    if placed and not any(each in met for each in foes):
        nearest, _ = min(placed, key=lambda e: min(distance(e[1], here) for here in places))
        met += _with_company(state, [nearest], others)
    return [each for each in others if each not in met and state.place(each)]


def leave_out_the_unmet(table: Table, state: CampaignState) -> None:
    others = not_met(state)
    for able in (True, False):
        if who := tuple(each.name for each in others if each.fighting == able):
            table.record(LeftOut(who, able))


def _meeting_now(state: CampaignState, passed: Area = 0) -> list[Any]:
    present = _present(state)
    members = [each for each in present if not each.unmet]
    return meeting(state, members, [each for each in present if each.unmet], passed)


def join_on_sight(table: Table, state: CampaignState, passed: Area) -> None:
    while state.fight and (met := _meeting_now(state, passed)):
        for figure in met:
            table.record(FightJoined(figure.name, figure.fighting))


def scenes_of_the_fight(state: CampaignState) -> list[int]:
    members = (each for each in state.figures.values() if state.fight and not each.unmet)
    return list(dict.fromkeys(state.scene_of(each) for each in members))


def only_the_fight(state: K, *, met: bool = False) -> K:
    """A copy for a simulator or a policy, with no other scene and nobody who takes no part.

    Before a fight everyone in the scene does, or with `met` only those who have met. Neutral
    people stay, since they are in the way.
    """
    alone = state.copy()
    left_out = {each.name for each in not_met(state)} if met and not state.fight else set()
    alone.others = {}
    for figure in alone.figures.values():
        if (figure.unmet and figure.side != NEUTRAL) or figure.elsewhere or figure.name in left_out:
            figure.presence, figure.elsewhere, figure.unmet = "away", None, True
    return alone


class JoinFight(Command[CampaignState], frozen=True, tag="join_fight"):
    """The referee brings figures of any scene into the fight, or has them `leave` it."""

    spans_scenes = True
    who: Several
    leave: bool = False

    def objections(self, state: CampaignState) -> Iterator[Refusal]:
        if not state.fight:
            raise Refusal("no_fight")
        for name in () if self.leave else self.who:
            if (found := state.locate(name)) and found[1].side == NEUTRAL:
                raise Refusal("is_neutral", who=found[1].name)
        return iter(())

    def run(self, table: Table, state: CampaignState) -> None:
        for scene, names in by_scene(state, self.who).items():
            with acting_in(table, state, scene):
                if self.leave:
                    table.record(LeftOut(tuple(names)))
                    for figure in _meeting_now(state):
                        if figure.name in names:
                            raise Refusal("still_in_sight", who=figure.name)
                else:
                    for figure in state.each(names):
                        table.record(FightJoined(figure.name, figure.fighting))
