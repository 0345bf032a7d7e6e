"""What casting a spell, using an item and using a power have in common: aim, limits and odds."""

from collections.abc import Callable, Iterable, Iterator
from operator import attrgetter
from typing import Annotated

from msgspec import Meta

from pifia.board.geometry import Square
from pifia.core.buttons import Aspect, Results, Wording
from pifia.core.errors import BadInput, Refusal
from pifia.core.game import Participant
from pifia.core.reading import shown
from pifia.core.table import Table
from pifia.core.text import Label, fold
from pifia.games.oldschool.characters.effects import release, turns_hostile
from pifia.games.oldschool.characters.power_facts import Unaffected
from pifia.games.oldschool.characters.reach import is_measured, is_paced, touch_objections
from pifia.games.oldschool.characters.turns import (
    FigureCommand,
    Several,
    action_objections,
    status_objections,
    take_action,
)
from pifia.games.oldschool.characters.wounds import unhurt
from pifia.games.oldschool.model.lasting import Origin
from pifia.games.oldschool.model.powers import MOST_PARTS, Power
from pifia.games.oldschool.model.state import Figure, State
from pifia.games.oldschool.model.traits import states_of
from pifia.games.oldschool.powers.aiming import (
    Aim,
    out_of_reach,
    reached,
    square_objections,
    surrounds_user,
)
from pifia.games.oldschool.powers.outcomes import summoned_sheet
from pifia.games.oldschool.powers.resisting import PowerResult, forecast, outcomes_for
from pifia.games.oldschool.powers.usage import (
    Usage,
    is_harmful,
    is_left_to_referee,
    takes_a_square,
    takes_several,
)
from pifia.games.oldschool.powers.zones import door_at

_ODDS = Results(
    ("affected", "damage"), (Aspect("takes_hold", attrgetter("affected")),), Aspect("damage")
)


class Aimed(FigureCommand, frozen=True, kw_only=True):
    """It falls on each `target`, or `at` a square and `also` at others. With neither, one that does
    no harm falls on its user. `way` picks among its ways, by name or by number.

    A `careful` one is refused if it is out of range, or would be spent for nothing.
    """

    referee_only = False
    target: Participant[Several] = ()
    careful: bool = False
    at: Square | None = None
    also: Annotated[tuple[Square, ...], Meta(max_length=MOST_PARTS)] = ()
    way: Label = ""

    def ways(self, state: State) -> tuple[Origin, tuple[Power, ...]]:
        raise NotImplementedError

    def usage(self, state: State) -> Usage:
        origin, ways = self.ways(state)
        return Usage(origin, state.find(self.who), self._chosen(ways), self.at)

    def _chosen(self, ways: tuple[Power, ...]) -> Power:
        """Unless it is named, the first that suits how it was aimed."""
        if self.way:
            for number, each in enumerate(ways, 1):
                if fold(self.way) in (fold(each.name), str(number)):
                    return each
            options = [each.name or str(number) for number, each in enumerate(ways, 1)]
            raise BadInput("unknown_value", value=shown(self.way), options=options).at(field="way")
        suits = takes_a_square if self.at else takes_several if len(self.target) > 1 else bool
        return next(filter(suits, ways), ways[0])

    def aim(self, state: State) -> Aim:
        return Aim(state.each(self.target), (self.at, *self.also) if self.at else ())

    def caught(self, state: State) -> list[Figure]:
        groups = reached(state, self.usage(state), self.aim(state))
        return list({each.name: each for group in groups for each in group}.values())

    def aim_objections(self, state: State) -> Iterator[Refusal]:
        use, aim = self.usage(state), self.aim(state)
        power, user = use.power, use.user
        if self.also and not self.at:
            raise BadInput("missing_keys", keys=["at"], count=1)
        if self.at and self.target and power.whom == "area":
            raise BadInput("square_or_targets")
        for band in (each for outcome in power.then for each in outcome.monsters):
            summoned_sheet(state, band)
        yield from status_objections(user) if power.free else action_objections(state, user)
        for each in states_of(user):
            mute = each == "silenced" and power.type == "sound"
            if mute or (each in ("afraid", "confused") and not power.free):
                yield Refusal("in_state", who=user.name, variant=each)
        if aim.squares:
            yield from square_objections(state, use, aim.squares)
        locks = power.zone and power.zone.locks
        if locks and state.board and self.at and not door_at(state.board, self.at):
            raise Refusal("no_closed_door", to=self.at)
        if self.careful:
            yield from self._wasted(state, use, aim)
        if self.careful or is_paced(state, user):
            yield from self._too_far(state, use, aim)

    def _too_far(self, state: State, use: Usage, aim: Aim) -> Iterator[Refusal]:
        whom = use.power.whom
        if whom == "touch" and is_measured(state):
            for each in aim.targets:
                yield from touch_objections(state, use.user, each)
        elif whom != "touch" or state.rulings.range == "measured":
            near = aim.targets[:1] if whom == "area" else aim.targets
            yield from filter(None, (out_of_reach(state, use, each) for each in near))

    def _wasted(self, state: State, use: Usage, aim: Aim) -> Iterator[Refusal]:
        """As far as its user can tell: neither a curse nor an immunity is considered."""
        power = use.power
        if power.outside_fights and state.fight:
            yield Refusal("only_outside_fights", name=use.name)
        if power.outdoors and state.scene.look in ("dungeon", "cave"):
            yield Refusal("only_outdoors", name=use.name)
        if len(aim.targets) > 1 and not takes_several(power):
            yield Refusal("one_target", name=use.name)

        if aim.squares and takes_a_square(power):
            return
        if power.zone or surrounds_user(use) or (power.kept and not power.delay):
            if power.zone and state.board and not (aim.targets or surrounds_user(use)):
                yield Refusal("needs_a_square", name=use.name)
        elif not (caught := self.caught(state)):
            yield Refusal("needs_a_target", name=use.name)
        elif power.then and all(each.what == "heal" for each in power.then):
            yield from unhurt(caught)
        elif all(e.dead for e in caught) and any(e.what != "revive" for e in power.then[:1]):
            yield Refusal("out_of_it", who=caught[0].name, variant="dead")

    def act(self, table: Table, state: State, use: Usage) -> None:
        """What using it costs its user, beyond the power itself."""
        if not use.power.free:
            take_action(table, state, use.user)
            release(table, state, use.user, "concentration")
        if is_harmful(use.power):
            turns_hostile(table, state, use.user)

    def results_in(self, state: State) -> Results:
        harmful = is_harmful(self.usage(state).power)
        return _ODDS if harmful and self.caught(state) else Results()

    def involved(self, state: State) -> Iterable[str]:
        return self.who, *(each.name for each in self.caught(state))

    def _mark(self, state: State) -> Figure:
        """The odds are those of the first foe that it could affect."""
        use, caught = self.usage(state), self.caught(state)
        open_to = [e for e in caught if not isinstance(outcomes_for(state, use, e), Unaffected)]
        return max(open_to or caught, key=lambda each: state.hostile(use.user.side, each.side))

    def prepared_attempt(self, state: State) -> Callable[[Table], PowerResult]:
        use, caught, mark = self.usage(state), self.caught(state), self._mark(state)
        shots = 1
        if use.power.shots and use.power.whom != "area":
            shots = len(range(caught.index(mark), use.greatest(use.power.shots), len(caught)))
        return forecast(state, use, mark, alone=len(caught) == 1, shots=shots)

    def detail(self, state: State, words: Wording) -> str:
        use = self.usage(state)
        if is_left_to_referee(use.power):
            return words("power.referee_decides")
        if use.power.whom != "area" or self.target:
            return ""
        names = [each.name for each in self.caught(state)]
        return words("power.catches", names=names) if names else words("power.catches_nobody")
