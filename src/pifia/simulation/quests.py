"""A quest played from its first fight to its last, by a party that keeps its wounds."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from pifia.core.errors import Refusal, errors_at
from pifia.core.random import SeededTable
from pifia.plugin import Plugin
from pifia.simulation.runner import FightResult, Winner
from pifia.simulation.staging import load_rules
from pifia.simulation.triggers import TriggerWatch
from pifia.simulation.tuning.lineups import kind_name
from pifia.tabletop.figures.sides import HEROES, NEUTRAL
from pifia.tabletop.key.model import Room
from pifia.tabletop.key.rehearsing import come_in
from pifia.tabletop.key.rooms import EnterRoom, WakeRoom, find_room, has_sleepers, inside, occupants
from pifia.tabletop.quests.model import RestPlace
from pifia.tabletop.scenes.acting import turn_to
from pifia.tabletop.scenes.travel import travel
from pifia.tabletop.state import CampaignState
from pifia.tabletop.variant import variant_of

USUAL_RUNS = 200
_MOST_CURES = 20  # for one patient, in case a cure is never used up and never works


class Stop(NamedTuple):
    """A room, or the part of a scene that is in no room. The party `rests` after it."""

    place: RestPlace
    scene: str
    room: str
    foes: dict[str, int]
    rests: bool = False
    skipped: bool = False


def _in_no_room(state: CampaignState) -> list[Any]:
    housed = {each.name for room in state.scene.rooms for each in inside(state, room)}
    return [e for e in state.here() if e.presence == "scene" and e.name not in housed]


def _foes(state: CampaignState, figures: Sequence[Any]) -> list[Any]:
    return [each for each in figures if each.fighting and state.hostile(HEROES, each.side)]


def _kinds(figures: Sequence[Any]) -> Counter[str]:
    return Counter(kind_name(each.sheet) for each in figures)


def stops_in(
    state: CampaignState,
    scenes: Sequence[int],
    rests: Collection[RestPlace],
    skipped: Collection[RestPlace] = (),
) -> Iterator[Stop]:
    """Scene by scene: its rooms by number, and then whoever is in none of them.

    A place counts if it has foes, a trigger that entering sets off, or a rest.
    """
    for there in (state.at(each) for each in scenes if state.has_scene(each)):
        scene = there.scene
        trapped = {each.when.enters for each in scene.triggers if each.status == "armed"}
        found = []
        for room in scene.rooms:
            foes = _kinds(occupants(there, room))
            for each in () if room.woken else room.monsters:
                if there.hostile(HEROES, there.side_named(each.side)):
                    foes[each.sheet] += each.count
            found.append((RestPlace(scene.id, room.number), room.name, foes))
        found.append((RestPlace(scene.id), "", _kinds(_foes(there, _in_no_room(there)))))
        for place, name, foes in found:
            if foes or place in rests or (name and name in trapped):
                left_out = place in skipped
                yield Stop(place, scene.name, name, dict(foes), place in rests, left_out)


def count_key(stop: int, what: str) -> str:
    """Under which a run's `spent` counts something that happened at a stop."""
    return f"{stop}.{what}"


class QuestSimulator:
    """One of its fights is a whole quest, which the heroes win if they come through every stop.

    For each stop it counts whether the party `reached` it and `passed` it, whether someone `fell`
    there, and whether it was a `draw`. If they passed, it counts who is `standing` and each supply.
    """

    pools: tuple[str, ...] = ()
    reserves = 0

    def __init__(self, plugin: Plugin[Any], state: Any, stops: Sequence[Stop]) -> None:
        self._plugin, self.stops = plugin, stops
        table = SeededTable(0, state := state.copy())
        variant_of(state).end_any_fight(table, state)
        heroes = [each for each in state.figures.values() if each.side == HEROES and each.present]
        if not any(each.able for each in heroes):
            raise Refusal("no_heroes")
        if not any(each.foes for each in stops):
            raise Refusal("no_fights_ahead")
        scenes = {state.scene_of(each) for each in heroes}
        allies = [
            each.name
            for each in state.everyone()
            if each.side not in (HEROES, NEUTRAL) and not state.hostile(HEROES, each.side)
            if each.present and each.able and state.scene_of(each) in scenes
        ]
        self._state, self.heroes = state, [each.name for each in heroes]
        self._party = [*self.heroes, *allies]
        self.full: Counter[str] = Counter()
        for hero in heroes:
            self.full.update(
                {k: most for k, (_, most) in plugin.preparation.supplies(hero).items()}
            )

    def play(self, generator: Random) -> FightResult:
        load_rules(self._plugin)
        run = _Run(self._plugin, self._state.copy(), self._party, generator)
        counts: dict[str, int] = {}
        fallen: set[str] = set()
        winner: Winner = "heroes"
        for number, stop in enumerate(self.stops):
            if not stop.skipped:
                with errors_at(field=stop.room or stop.scene):
                    counted, fell = run.visit(stop)
                counts |= {count_key(number, key): value for key, value in counted.items()}
                fallen |= fell
                if not counted["passed"]:
                    winner = "enemies"
                    break
            if stop.rests:
                run.rest()
        return FightResult(winner, run.rounds, tuple(e for e in self.heroes if e in fallen), counts)


class _Run:
    """One party's way through the stops. A fight ends in a new `state`."""

    def __init__(
        self, plugin: Plugin[Any], state: Any, party: Sequence[str], generator: Random
    ) -> None:
        self._plugin, self._preparation = plugin, plugin.preparation
        self._names, self._generator, self._variant = party, generator, variant_of(state)
        self.state, self.rounds = state, 0

    def _table(self) -> SeededTable:
        return SeededTable(self._generator, self.state)

    def _party(self) -> list[Any]:
        """The fallen come too, unless they are dead."""
        found = filter(None, map(self.state.locate, self._names))
        return [figure for _, figure in found if figure.present]

    def _able(self) -> set[str]:
        return {each.name for each in self._party() if each.side == HEROES and each.able}

    def visit(self, stop: Stop) -> tuple[Counter[str], set[str]]:
        """What it counts, and the heroes who fell."""
        able, counts = self._able(), Counter(reached=1)
        has_foes = self._arrive(stop)
        fell, winner = able - self._able(), "heroes"
        if has_foes and any(each.side == HEROES and each.fighting for each in self._party()):
            outcome = self._fight()
            fell, winner = fell | set(outcome.fallen), outcome.winner
        self.state.close_fight()
        if winner != "enemies":
            self._tend()
        counts.update(fell=bool(fell), draw=winner == "draw")
        if winner != "enemies" and self._able():
            counts.update(passed=1, standing=len(self._able()))
            for hero in (each for each in self._party() if each.side == HEROES):
                counts.update({k: now for k, (now, _) in self._preparation.supplies(hero).items()})
        return counts, fell

    def _enter_scene(self, scene: int) -> None:
        """By an exit that leads there from the party's scene, if there is one."""
        state, table = self.state, self._table()
        away = [each for each in self._party() if state.scene_of(each) != scene]
        exits = state.scene_numbered(state.scene_of(away[0])).exits if away else ()
        turn_to(table, state, scene)
        state.focus = scene
        if away:
            arrival = next((each.arrive for each in exits if each.to == scene), None)
            travel(table, state, [each.name for each in away], scene, arrival or state.entry)

    def _arrive(self, stop: Stop) -> bool:
        """Leaves out of the fight all who are not at the stop, and says whether any foe is."""
        self._enter_scene(stop.place.scene)
        state, table = self.state, self._table()
        waiting = {each.name for each in state.here() if each.presence == "scene"}
        if stop.room:
            room = find_room(state, stop.room)
            self._enter_room(table, room)
            present = inside(state, room)
        else:
            present = _in_no_room(state)
        bystanders = waiting.difference(self._names, (each.name for each in present))
        for figure in state.here():
            figure.unmet = figure.name in bystanders or figure.side == NEUTRAL
        return any(not each.unmet for each in _foes(state, state.here()))

    def _enter_room(self, table: SeededTable, room: Room) -> None:
        state, scene, triggers = self.state, self.state.scene.id, TriggerWatch(self.state)
        come_in(table, state, [each.name for each in self._party()], room)
        EnterRoom(room.name).run(table, state)
        triggers.facts = list(table.facts)
        triggers.after(table, min(self._able(), default=""))
        # A trigger may have taken the focus elsewhere, or woken the room.
        turn_to(table, state, scene)
        state.focus = scene
        if has_sleepers(state, find_room(state, room.name)):
            WakeRoom(room.name).run(table, state)

    def _fight(self) -> FightResult:
        """Afterwards its foes are gone, and the rest of the campaign is back in its place."""
        before = self.state
        outcome, state = self._plugin.simulator(before).fight(self._generator)
        state.others = before.others
        for name, figure in before.figures.items():
            left_out = figure.elsewhere or (figure.unmet and figure.side != NEUTRAL)
            if left_out and name in state.figures and state.figures[name].unmet:
                state.figures[name] = figure
        self.state, self.rounds = state, self.rounds + outcome.rounds
        hostile = (e for e in state.here() if state.hostile(HEROES, e.side))
        met = [each.name for each in hostile if not each.unmet and each.presence != "reserve"]
        self._variant.end_any_fight(table := self._table(), state)
        for name in (each for each in met if each in state.figures):
            self._variant.remove(table, name)
        self._variant.settle(table, state)
        return outcome

    def _health(self, figure: Any) -> float:
        now, most = self._preparation.supplies(figure)["health"]
        return now / most

    def _tend(self) -> None:
        """They heal whoever is down to half, the worst first. Nobody is out of reach."""
        state, table, party = self.state, self._table(), self._party()
        hurt = sorted((each for each in party if self._health(each) <= 0.5), key=self._health)
        board, state.board = state.board, None
        for patient in hurt:
            for _ in range(_MOST_CURES):
                cures = (
                    e for healer in party for e in self._preparation.cures(state, healer, patient)
                )
                allowed = [each for each in cures if each.refusal(state) is None]
                if not allowed or self._health(patient) > 0.5:
                    break
                min(allowed, key=lambda each: hasattr(each, "item")).run(table, state)
        state.board = board

    def rest(self) -> None:
        party = tuple(each.name for each in self._party())
        self._preparation.rest(party).run(self._table(), self.state)
