"""The shared map commands, after which holds form and break as after any other."""

from collections.abc import Iterator

from pifia.core.errors import Refusal
from pifia.play import maps, resizing
from pifia.tactics.state import State
from pifia.tactics.turns import TacticsCommand, no_turn


class Draw(TacticsCommand, maps.Draw, frozen=True, tag="draw"):
    pass


class DrawSegment(TacticsCommand, maps.DrawSegment, frozen=True, tag="draw_segment"):
    pass


class Resize(TacticsCommand, resizing.Resize, frozen=True, tag="resize"):
    pass


class Swing(TacticsCommand, maps.Swing, frozen=True, tag="swing"):
    def objections(self, state: State) -> Iterator[Refusal]:  # type: ignore[override]
        yield from super().objections(state)
        if self.who:
            yield from no_turn(state, state.find(self.who))


COMMANDS = (maps.LayMap, Draw, DrawSegment, Resize, Swing)
