"""A whole group attacks with one command: from where it stands, or closing in on the board."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from pifia.board.geometry import Place, Square, distance
from pifia.board.paths import Obstacles, Reach
from pifia.board.squares import Area, Board
from pifia.core import limits
from pifia.core.buttons import Wording
from pifia.core.errors import Refusal
from pifia.core.forms import Form
from pifia.core.game import Participant
from pifia.core.table import Table
from pifia.games.oldschool.characters.blows import AttackOptions
from pifia.games.oldschool.characters.lists import in_scene
from pifia.games.oldschool.characters.reach import (
    feet_between,
    foes_in_the_way,
    reach_of,
    squares_that_reach,
    steps_left,
)
from pifia.games.oldschool.characters.turns import (
    GroupCommand,
    Several,
    attack_objections,
    has_action,
    take_action,
    turn_objections,
)
from pifia.games.oldschool.characters.zones import shunned
from pifia.games.oldschool.combat.attacks import (
    attack,
    attacks_a_round,
    reload_objections,
    weapon_named,
    weapons,
)
from pifia.games.oldschool.combat.choosing_powers import has_a_power, use_a_power
from pifia.games.oldschool.combat.missiles import (
    ammunition_objections,
    line_objections,
    range_objections,
)
from pifia.games.oldschool.dungeon.doors import can_see, on_the_board
from pifia.games.oldschool.model.sheet import Item, Modifier
from pifia.games.oldschool.model.state import Figure, State
from pifia.games.oldschool.movement.moving import walk
from pifia.games.oldschool.powers.hits import Hits, follow_up
from pifia.tabletop.scenes.markers import armed_traps


class GroupAttackCommand(GroupCommand, frozen=True):
    """A list of `dice` is taken to be for blows: no monster uses a power in their place, and the
    powers that they set off come after the last of them."""

    def run(self, table: Table, state: State) -> None:
        later: list[Hits] | None = None if self.dice is None else []
        self.fall_on(table, state, later)
        for hits in later or ():
            follow_up(table, state, hits)

    def fall_on(self, table: Table, state: State, later: list[Hits] | None) -> None:
        raise NotImplementedError


class GroupAttack(GroupAttackCommand, frozen=True, tag="group_attack"):
    """Each who can act makes all its attacks with its first weapon, unless a power does better.

    They spread over the `targets`, or over every enemy, and pass over those who have fallen.
    """

    spans_scenes = False
    targets: Participant[Several] = ()
    modifier: Modifier = 0

    @classmethod
    def form(cls, state: State, words: Wording, form: Form) -> None:
        standing = [each for each in in_scene(state) if each.fighting and not each.unmet]
        side = form.choice("side", state.sides(), sent=False)
        own = [each for each in standing if each.side == side]
        foes = [each for each in standing if state.hostile(side, each.side)]
        form.figures("who", own, own)
        form.figures("targets", foes, foes)
        form.submit(words("form.group_attack.go"))

    def _marks(self, state: State, attacker: Figure) -> list[Figure]:
        chosen = ([] if attacker.turned_on else state.each(self.targets)) or state.foes(attacker)
        weapon = weapon_named(state, attacker, None)
        standing = (each for each in chosen if each.fighting and each is not attacker)
        return [
            each for each in standing if not any(range_objections(state, attacker, weapon, each))
        ]

    def _in_reach(self, state: State, attacker: Figure) -> list[Figure]:
        weapon, marks = weapon_named(state, attacker, None), self._marks(state, attacker)
        return [each for each in marks if not any(line_objections(state, attacker, weapon, each))]

    def _hindrance(self, state: State, figure: Figure) -> Refusal | None:
        reloading = reload_objections(state, figure, weapon_named(state, figure, None))
        stayed = chain(turn_objections(state, figure), attack_objections(state, figure), reloading)
        return next(stayed, None)

    def objections(self, state: State) -> Iterator[Refusal]:
        group = self.group(state)
        hindrances = [self._hindrance(state, each) for each in group]
        if not any(self._marks(state, each) for each in group):
            raise Refusal("no_targets")
        if all(hindrances) and hindrances[0]:
            yield hindrances[0]
        if not any(self._in_reach(state, each) or has_a_power(state, each) for each in group):
            yield Refusal("nobody_in_reach")

    def fall_on(self, table: Table, state: State, later: list[Hits] | None) -> None:
        """If none is ready, the referee has overridden that, and all attack afresh."""
        group = self.group(state)
        ready = [each for each in group if not self._hindrance(state, each)]
        options = AttackOptions(modifier=self.modifier)
        marks_of = self._marks if self.force else self._in_reach
        for number, attacker in enumerate(ready or [each for each in group if each.fighting]):
            weapon = weapon_named(state, attacker, None)
            made = attacker.attacks_made if ready else 0
            if later is None and use_a_power(table, state, attacker, self._marks(state, attacker)):
                continue
            felled = attacker.helpless
            while attacker.helpless == felled and (marks := marks_of(state, attacker)):
                target = marks[number % len(marks)]
                if made >= attacks_a_round(attacker, weapon, target):
                    break
                attack(table, state, attacker, target, weapon, options, later=later)
                made += 1
                if any(ammunition_objections(state, attacker, weapon)):
                    break


class Approach(NamedTuple):
    """The way that a figure walks and, if it then has one, its target and its weapon."""

    way: list[Square]
    blow: tuple[Figure, Item] | None = None


def _place(figure: Figure) -> Place:
    assert figure.at is not None
    return Place(*figure.at)


def _way_into(reach: Reach, board: Board, area: Area) -> list[Square]:
    nearest = reach.first_in(area)
    path = reach.path_to(board.first_of(nearest)) if nearest else None
    return [step.to for step in path or ()]


def approach(state: State, board: Board, figure: Figure, beset: Counter[str]) -> Approach | None:
    """A foe within a round's walk, the least `beset`; or else a shot, or a walk, at one in sight.

    It keeps clear of traps, which the dwellers of a dungeon know.
    """
    foes = [each for each in state.foes(figure) if each.at]
    others = board.area_of_many(e.at for e in on_the_board(state) if e.at and e is not figure)
    barred = foes_in_the_way(state, board, figure)
    barred |= board.area(each.at for each in armed_traps(state))
    barred |= shunned(state, board, figure)
    here, obstacles, vacant = _place(figure), Obstacles(barred), ~others

    def spots(foe: Figure) -> Area:
        return squares_that_reach(board, _place(foe).at, length) & vacant

    pace = steps_left(state, figure)
    arms = [
        each for each in weapons(state, figure) if not any(reload_objections(state, figure, each))
    ]
    if any(attack_objections(state, figure)):
        arms = []
    length = reach_of(state, arms[0] if arms else None)
    if arms and arms[0].kind == "melee":
        reach = Reach(board, here, pace, obstacles)
        close = (each for each in foes if distance(here, _place(each)) <= pace + length)
        near = [(f, steps) for f in close if (steps := reach.steps_into(spots(f))) is not None]
        if near:
            foe, _ = min(near, key=lambda it: (bool(it[1]), beset[it[0].name], it[1]))
            return Approach(_way_into(reach, board, spots(foe)), (foe, arms[0]))
    foes.sort(key=lambda each: (beset[each.name], feet_between(state, figure, each)))
    missiles = [each for each in arms if each.kind != "melee"]
    for foe in foes if missiles else ():
        for weapon in missiles:
            if not any(range_objections(state, figure, weapon, foe)) and can_see(
                state, figure, foe
            ):
                return Approach([], (foe, weapon))
    far = None
    for foe in foes if pace else ():
        if (goal := spots(foe)) and can_see(state, figure, foe):
            # A search that misses its goal has been everywhere, and serves for every other.
            reach = far or Reach(board, here, limits.FREE_MOVE_STEPS, obstacles, goal=goal)
            if way := _way_into(reach, board, goal):
                path = reach.path_to(way[-1]) or []
                return Approach(way[: len(reach.within(path, pace))])
            far = None if reach.area & goal else reach
    return None


class CloseIn(GroupAttackCommand, frozen=True, tag="close_in"):
    """On the board, each who can act goes for a foe. One who neither reaches nor sees any stays."""

    spans_scenes = False

    def _onset(self, state: State, figure: Figure, beset: Counter[str]) -> Approach | None:
        if state.board and figure.at and has_action(state, figure):
            return approach(state, state.board, figure, beset)
        return None

    def validate(self, state: State) -> None:
        if state.board is None:
            raise Refusal("no_board")
        group = self.group(state)
        if not any(self._onset(state, e, Counter()) or has_a_power(state, e) for e in group):
            raise next(turn_objections(state, group[0]), Refusal("nobody_in_reach"))

    def fall_on(self, table: Table, state: State, later: list[Hits] | None) -> None:
        beset: Counter[str] = Counter()
        for figure in self.group(state):
            if later is None and use_a_power(table, state, figure, state.foes(figure)):
                continue
            if (plan := self._onset(state, figure, beset)) is None:
                continue
            walk(table, state, figure, plan.way, quietly=plan.blow is not None)
            if plan.blow is None or plan.way[-1:] not in ([], [figure.at]):
                take_action(table, state, figure)
                continue
            foe, weapon = plan.blow
            beset[foe.name] += 1
            for _ in range(attacks_a_round(figure, weapon, foe) - figure.attacks_made):
                if foe.fighting and not any(ammunition_objections(state, figure, weapon)):
                    attack(table, state, figure, foe, weapon, later=later)
