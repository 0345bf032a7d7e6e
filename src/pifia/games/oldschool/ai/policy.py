"""How a side fights, in a simulation and at the table. docs/analysis.md lists its priorities."""

from collections.abc import Iterator
from typing import Any

from pifia.board.geometry import Place
from pifia.board.sight import beside
from pifia.core.game import Command
from pifia.games.oldschool.ai.wishes import Wishes
from pifia.games.oldschool.characters.turns import has_action
from pifia.games.oldschool.combat.choosing_powers import Option, options
from pifia.games.oldschool.combat.morale import RollMorale
from pifia.games.oldschool.combat.turning import TurnUndead, as_undead, cell, row
from pifia.games.oldschool.model.classes import is_a, level_of
from pifia.games.oldschool.model.state import HEROES, Figure, State
from pifia.games.oldschool.model.traits import held_powers
from pifia.games.oldschool.movement.moving import Move
from pifia.games.oldschool.powers.aimed import Aimed
from pifia.games.oldschool.powers.commands import Avert
from pifia.simulation.strategist import Decision
from pifia.tabletop.scenes.scene import Exit
from pifia.tabletop.scenes.travel import TakeExit

# The round, and the step of its order.
Moment = tuple[int, int]


def moment_of(state: State) -> Moment:
    return (state.fight.round, state.fight.step) if state.fight else (0, 0)


def _aimless(command: Command[Any]) -> object:
    """What makes two commands the same try: any two moves are, and any two uses of one power."""
    named = (getattr(command, key, "") for key in ("name", "spell", "item"))
    return type(command), *named


class Policy:
    """It remembers what is tried only once, and when, so that an undo lets it try again."""

    def __init__(self) -> None:
        self._tested: dict[int, Moment] = {}
        self._faced: dict[tuple[str, str], Moment] = {}
        self._tried: dict[tuple[str, object], Moment] = {}
        self._magic: dict[str, tuple[Figure, object, list[Option]]] = {}

    def _magic_of(self, state: State, figure: Figure) -> list[Option]:
        """They are listed again only when the figure has other means."""
        means = figure.sheet, figure.spent, figure.effects, figure.waived, figure.side
        known = self._magic.get(figure.name)
        if not (known and known[0] is figure and known[1] == means):
            known = self._magic[figure.name] = figure, means, options(state, figure)
        return known[2]

    def morale(self, state: State, side: str) -> Decision | None:
        """The heroes' enemies test it once, in their first turn with half their number left."""
        if not state.hostile(HEROES, side):
            return None
        band = [
            each
            for each in state.figures.values()
            if each.side == side and each.presence == "scene" and not each.claimed
        ]
        left = tuple([each.name for each in band if each.fighting])
        if not 0 < 2 * len(left) <= len(band):
            return None
        now = moment_of(state)
        if any(each.id in self._tested and self._tested[each.id] <= now for each in band):
            return None
        test = RollMorale(left)
        return Decision(left[0], test, "morale") if test.refusal(state) is None else None

    def decide(self, state: State, figure: Figure, way: Exit | None = None) -> Decision | None:
        """The figure's next command. `way` leads to its foes, if they have all left the scene."""
        if figure.acted or not has_action(state, figure):
            return None
        wishes, now = Wishes(state, figure, self._magic_of(state, figure)), moment_of(state)
        wanted = _pursuit(state, figure, wishes, way) if way else self._fight(state, figure, wishes)
        for decision in wanted:
            if not self._tried or self._tried.get((figure.name, _aimless(decision.command))) != now:
                return decision
        return None

    def _fight(self, state: State, figure: Figure, wishes: Wishes) -> Iterator[Decision]:
        yield from _looking_away(state, figure, wishes)
        yield from wishes.healing()
        yield from wishes.burning()
        if wishes.foes:
            yield from self._turning(state, figure, wishes)
            yield from wishes.magic()
            yield from wishes.attacks()
            yield from wishes.advancing()
            yield from wishes.attacks(in_vain=True)

    def _turning(self, state: State, figure: Figure, wishes: Wishes) -> Iterator[Decision]:
        """Once against each, if its table gives it any chance."""
        if is_a(figure.sheet, "cleric"):
            now, level, seen = moment_of(state), level_of(figure.sheet), TurnUndead(figure.name)
            untried = (e for e in wishes.foes if self._faced.get((figure.name, e.name), now) >= now)
            undead = seen.undead(state) if any(map(as_undead, untried)) else []
            fresh = (e for e in undead if self._faced.get((figure.name, e.name), now) >= now)
            if any(cell(level, row(each, state.rulings)) for each in fresh):
                turning = TurnUndead(figure.name, tuple(each.name for each in undead))
                yield from wishes.allowed(turning, "turn")

    def played(self, state: State, decision: Decision) -> None:
        command, now = decision.command, moment_of(state)
        figure = state.figures.get(decision.who)
        if isinstance(command, RollMorale):
            self._tested |= {each.id: now for each in state.each(command.who)}
        elif isinstance(command, TurnUndead):
            self._faced |= {(decision.who, name): now for name in command.targets}
        elif figure and not figure.acted:
            barred = isinstance(command, Move) and figure.at not in command.way
            if barred or isinstance(command, Aimed):
                self._tried[figure.name, _aimless(command)] = now


def _looking_away(state: State, figure: Figure, wishes: Wishes) -> Iterator[Decision]:
    if not figure.averting:
        for foe in wishes.foes:
            gazes = held_powers(state, foe, "gaze")
            if gazes and any(not each.power.per_day for each in gazes):
                yield from wishes.allowed(Avert(figure.name), "avert", foe.name)


def _pursuit(state: State, figure: Figure, wishes: Wishes, way: Exit) -> Iterator[Decision]:
    yield from wishes.allowed(TakeExit((figure.name,), way.at, way.name), "pursue")
    if state.board and way.at:
        yield from wishes.heading_for(beside(state.board, Place(*way.at)), "pursue")
