"""What the players know of a tactics campaign. Whatever is not copied here, they do not."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from typing import Any, Literal

from msgspec.structs import replace

from pifia.board.geometry import Square
from pifia.board.squares import Area
from pifia.core import limits
from pifia.core.disguises import disguised
from pifia.core.game import Fact
from pifia.games.tactics.figures.conditions import conditions
from pifia.games.tactics.figures.position import covered
from pifia.games.tactics.model.sheet import ATTRIBUTES, Sheet, Size
from pifia.games.tactics.model.state import Active, Figure, State, Turn
from pifia.games.tactics.movement.moving import Moved
from pifia.tabletop.visibility.secrecy import VEILED_HEALTH, SceneSecrecy, veiled_health

_NO_NUMBERS: dict[str, Any] = dict.fromkeys(ATTRIBUTES, 0)


class TacticsSecrecy(SceneSecrecy[State, Figure]):
    def eyes(self, state: State) -> Iterator[tuple[Square, int]]:
        for figure in state.company():
            if place := state.place(figure):
                yield from ((square, state.defaults.sight_radius) for square in place.squares())

    def trail(self, facts: Sequence[Fact[State]], state: State) -> Iterator[tuple[Square, int]]:
        party = self.party(state)
        for fact in facts:
            if isinstance(fact, Moved) and fact.who in party:
                yield from ((square, state.defaults.sight_radius) for square in fact.path)

    def covered(self, state: State, figure: Figure) -> Area:
        return covered(state, figure)

    def veiled(self, state: State, figure: Figure) -> Figure:
        """A glance shows its size, its stance, its conditions and how hurt it looks."""
        real = figure.sheet
        return Figure(
            id=0,
            name=figure.name,
            sheet=_looks(real.name, real.size, real.footprint, real.icon),
            side=figure.side,
            vitality=veiled_health(figure.vitality, real.vitality),
            mana=0,
            fortune=0,
            at=figure.at,
            facing=figure.facing,
            surrendered=figure.surrendered,
            effects=tuple(Active(condition=each) for each in conditions(state, figure)),
            run="running" if figure.run == "running" else "",
            contacts=figure.contacts,
            holds=figure.holds,
        )

    def redact(self, twin: Figure, names: Collection[str], *, ours: bool) -> None:
        def known(others: tuple[str, ...]) -> tuple[str, ...]:
            return others and tuple(name for name in others if name in names)

        twin.contacts, twin.holds = known(twin.contacts), known(twin.holds)
        twin.braved = known(twin.braved)
        twin.turn = replace(twin.turn, slipped=known(twin.turn.slipped)) if ours else Turn()
        sheet = twin.sheet
        if any(item.unidentified for item in sheet.items) or (sheet.notes and not ours):
            twin.sheet = replace(sheet, items=disguised(sheet.items), notes=sheet.notes * ours)

    def copy_known(self, state: State, known: State, sight: Area, own: Collection[str]) -> None:
        known.ground = tuple(
            replace(
                each,
                owner=each.owner * (each.owner in known.figures),
                item=each.item and each.item.disguised(),
            )
            for each in state.ground
            if not (state.board and each.at) or sight & state.board.bit(each.at)
        )
        known.rulings, known.defaults, known.fight = state.rulings, state.defaults, state.fight
        _copy_rebellion(state, known)


@lru_cache(maxsize=limits.FIGURES)
def _looks(name: str, size: Size, footprint: Literal[1, 2] | None, icon: str) -> Sheet:
    return Sheet(
        name=name, size=size, footprint=footprint, icon=icon, vitality=VEILED_HEALTH, **_NO_NUMBERS
    )


def _copy_rebellion(state: State, known: State) -> None:
    """A quest is the referee's own until it wins or loses something, and its plans always are."""
    known.pillars, known.levies, known.annals = state.pillars, state.levies, state.annals
    begun = (each for each in state.quests if each.ended is not None or each.won or each.lost)
    known.quests = tuple(replace(e, notes="", scenes=(), objectives=(), rests=()) for e in begun)
    known.muster = state.muster
    known.spoils = replace(state.spoils, items=disguised(state.spoils.items))
    if state.adviser_shared:
        known.adviser_shared, known.goal = True, state.goal
