"""The fights of a campaign that can be tuned. What is simulated is what its commands would do."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from pifia.board.geometry import Square
from pifia.core.random import SeededTable
from pifia.core.text import fold
from pifia.plugin import Plugin
from pifia.simulation.runner import Simulator
from pifia.simulation.staging import Stage, encounter_fight, staged_simulator
from pifia.simulation.tuning.lineups import Foe, FoeBand, Lineup, Lineups, kind_name
from pifia.tabletop.figures.meeting import only_the_fight
from pifia.tabletop.figures.sides import HEROES
from pifia.tabletop.key.model import RoomMonsters
from pifia.tabletop.key.rehearsing import fight_for
from pifia.tabletop.key.rooms import figure_group, find_room, occupants
from pifia.tabletop.library.encounters import encounter_named
from pifia.tabletop.library.entries import FigureGroup
from pifia.tabletop.state import CampaignState
from pifia.tabletop.variant import variant_of

Written = dict[str, Any]


class AddedFoe(NamedTuple):
    """A foe that is added to those in play, with the figure that it would be."""

    foe: Foe
    figure: Any


def leaving(bands: Sequence[FoeBand], lineup: Lineup) -> list[str]:
    return [name for n, e in enumerate(bands) for name in e.figures[lineup.count(Foe(n)) :]]


def arriving(state: CampaignState, lineups: Lineups, lineup: Lineup) -> Iterator[AddedFoe]:
    """For the bands that are in play. Each stands near its band, once the rest have left."""
    table, variant = SeededTable(0, state := state.copy()), variant_of(state)
    for name in leaving(lineups.bands, lineup):
        variant.remove(table, name)
    for foe in (Counter(lineup) - Counter(lineups.start)).elements():
        if (band := lineups.bands[foe.band]).figures:
            sheet, before = lineups.sheet(foe), set(state.figures)
            sheet = replace(sheet, name=kind_name(sheet))
            group = variant.own(FigureGroup)(sheet=sheet, side=band.side, at=band.at)
            variant.bring_in(table, state, group)
            yield AddedFoe(foe, next(e for e in state.figures.values() if e.name not in before))


def is_watched(state: CampaignState, sheet: Any, figure: int = -1) -> bool:
    """Whether a trigger waits for it to fall, or names it in a command."""
    name = fold(sheet.name)
    return any(
        each.figure == figure
        or name in (fold(each.when.out), *(fold(str(e.get("who"))) for e in each.then))
        for each in state.scene.triggers
        if each.status not in ("fired", "dismissed")
    )


def _in_play(state: CampaignState, figures: Iterable[Any]) -> list[FoeBand]:
    return [
        FoeBand(e.sheet, 1, e.side, e.at, e.hidden, is_watched(state, e.sheet, e.id), (e.name,))
        for e in figures
        if e.fighting and state.hostile(HEROES, e.side)
    ]


class CampaignFight(ABC):
    bands: Sequence[FoeBand]

    def __init__(self, plugin: Plugin[Any], state: Any) -> None:
        self.plugin, self.state = plugin, state

    @abstractmethod
    def commands(self, lineups: Lineups, lineup: Lineup) -> list[Written]:
        """For the scene in hand."""

    @abstractmethod
    def stage(self, state: Any) -> Stage: ...

    def simulator(self, lineups: Lineups, lineup: Lineup) -> Simulator:
        table = SeededTable(0, state := self.state.copy())
        reader, kinds = variant_of(state).reader(state), self.plugin.game.command_types
        for written in self.commands(lineups, lineup):
            fields = {key: value for key, value in written.items() if key != "do"}
            reader.read(fields, kinds[written["do"]]).play(table, state)
        return staged_simulator(self.plugin, self.stage(state))

    def _changing_figures(self, lineups: Lineups, lineup: Lineup) -> list[Written]:
        going, preparation = leaving(self.bands, lineup), self.plugin.preparation
        commands: list[Written] = [{"do": "remove_figure", "who": going}] if going else []
        for foe, figure in arriving(self.state, lineups, lineup):
            sheet, band = lineups.sheet(foe), self.bands[foe.band]
            written = {"from": foe.kin} if foe.kin else msgspec.to_builtins(sheet)
            written |= {"name": kind_name(sheet)} | preparation.unrolled(sheet)
            place = {"side": band.side, "count": 1, "at": figure.at, "hidden": band.hidden}
            commands.append({"do": preparation.adding, "sheet": written, **place})
        return commands


class SceneFight(CampaignFight):
    """The table as it stands: those who have met, or `everyone` in the scene."""

    def __init__(self, plugin: Plugin[Any], state: Any, everyone: bool = False) -> None:
        super().__init__(plugin, state)
        self._met = not everyone
        self.bands = _in_play(state, only_the_fight(state, met=self._met).figures.values())

    def commands(self, lineups: Lineups, lineup: Lineup) -> list[Written]:
        return self._changing_figures(lineups, lineup)

    def stage(self, state: Any) -> Stage:
        return lambda generator: only_the_fight(state, met=self._met)


class RoomFight(CampaignFight):
    """Its listed monsters are the first bands, and those that stand in it the others."""

    def __init__(self, plugin: Plugin[Any], state: Any, name: str) -> None:
        super().__init__(plugin, state)
        self._room = room = find_room(state, name)
        asleep = () if room.woken else room.monsters
        self._listed = [
            each for each in asleep if state.hostile(HEROES, state.side_named(each.side))
        ]
        self._others = [each for each in asleep if each not in self._listed]
        sheets = ((each, figure_group(state, each).sheet) for each in self._listed)
        self.bands = [
            *(FoeBand(s, e.count, e.side, e.at, fixed=is_watched(state, s)) for e, s in sheets),
            *_in_play(state, occupants(state, room)),
        ]

    def monsters(self, lineups: Lineups, lineup: Lineup) -> tuple[RoomMonsters, ...]:
        counts: Counter[tuple[str, str, Square | None]] = Counter(
            (lineups.sheet(foe).name, band.side, band.at)
            for foe in lineup
            if not (band := self.bands[foe.band]).figures
        )
        listed = (RoomMonsters(name, count, side, at) for (name, side, at), count in counts.items())
        return (*listed, *self._others)

    def commands(self, lineups: Lineups, lineup: Lineup) -> list[Written]:
        commands = self._changing_figures(lineups, lineup)
        if self._listed:
            monsters = [msgspec.to_builtins(each) for each in self.monsters(lineups, lineup)]
            commands.append({"do": "room", "name": self._room.name, "monsters": monsters})
        return commands

    def stage(self, state: Any) -> Stage:
        return partial(fight_for, state, self._room.name)


class EncounterFight(CampaignFight):
    """A prepared encounter. Its reserves are left as they are."""

    def __init__(self, plugin: Plugin[Any], state: Any, name: str, everyone: bool = False) -> None:
        super().__init__(plugin, state)
        encounter = encounter_named(state, name)
        self._name, self._everyone = encounter.name, everyone
        self._groups = [
            (number, each)
            for number, each in enumerate(encounter.groups, 1)
            if not each.reserve and state.hostile(HEROES, state.side_named(each.side))
        ]
        self.bands = [FoeBand(e.sheet, e.count, e.side, e.at, e.hidden) for _, e in self._groups]

    def commands(self, lineups: Lineups, lineup: Lineup) -> list[Written]:
        counts = Counter(lineup)
        changes: list[Written] = []
        # From the last, since removing a group renumbers those after it.
        for band, (number, group) in reversed(list(enumerate(self._groups))):
            if (count := counts[Foe(band)]) != group.count:
                changes.append(
                    {"number": number} | ({"count": count} if count else {"remove": True})
                )
        for foe, count in counts.items():
            if foe.kin:
                _, group = self._groups[foe.band]
                place = {key: getattr(group, key) for key in ("side", "at", "facing", "hidden")}
                changes.append({"sheet": foe.kin, "count": count, **place})
        return [{"do": "encounter_group", "encounter": self._name, **each} for each in changes]

    def stage(self, state: Any) -> Stage:
        return partial(encounter_fight, state, self._name, self._everyone)
