"""A dungeon that is generated for a campaign's party: its fights tuned, and its preview."""

from collections.abc import Hashable, Iterator
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from pifia.board.fixtures import Fixtures, Lamp, Lock
from pifia.board.geometry import Square
from pifia.formats.adventures.files import Adventure, in_memory
from pifia.games import PLUGINS
from pifia.generation.dungeon import Dungeon, PlannedLevel, PlannedRoom, Recipe
from pifia.generation.stocking import Foes
from pifia.generation.themes import Theme
from pifia.generation.writing import Written, document, hook
from pifia.i18n.words import Words
from pifia.simulation.runner import Tally
from pifia.simulation.stocking import stock_room
from pifia.simulation.tuning.hardness import WANTS, hardness
from pifia.simulation.tuning.search import Play, play_here
from pifia.simulation.verdicts import verdict
from pifia.tabletop.figures.sides import HEROES
from pifia.tabletop.variant import variant_of
from pifia.views.forecast import percent
from pifia.views.import_export.adventures import campaign_from
from pifia.views.key import spoils_in_words


class GeneratedRoom(Struct, frozen=True):
    """`odds` is empty until its fight has been simulated."""

    number: int
    name: str
    at: Square
    to: Square
    read_aloud: str
    private: str
    foes: list[str]
    treasure: str
    verdict: str
    odds: str


class GeneratedLevel(Struct, frozen=True):
    name: str
    map: str
    look: str
    fixtures: Fixtures
    exits: list[Square]
    traps: list[Square]
    rooms: list[GeneratedRoom]


class DungeonPreview(Struct, frozen=True):
    """`themes` are the game's, by their keys, and `party` the heroes that it is stocked for."""

    title: str
    hook: str
    theme: str
    themes: dict[str, str]
    party: list[str]
    levels: list[GeneratedLevel]


class Tuned(NamedTuple):
    leader: str
    foes: tuple[Foes, ...]
    tally: Tally


class DungeonDraft:
    """Another thread may read it while it is tuned. It keeps what an `earlier` one has tuned."""

    def __init__(
        self, game: str, state: Any, recipe: Recipe, earlier: "DungeonDraft | None" = None
    ):
        self._state, self._plugin = state, PLUGINS[game]
        self.party = [
            each
            for each in state.figures.values()
            if each.side == HEROES and each.present and not getattr(each, "dead", False)
        ]
        sheets = [each.sheet for each in self.party]
        self.dungeon = Dungeon(game, recipe, state.language, sheets)
        self._basis: object = replace(recipe, again=()), sheets, state.rulings, state.homebrew
        same = earlier is not None and earlier._basis == self._basis
        self._tuned: dict[Hashable, Tuned] = dict(earlier._tuned) if earlier and same else {}
        self._treasures: dict[tuple[int, int], str] = {}
        for level, room in self.dungeon.fights():
            if tuned := self._tuned.get(_key(level, room)):
                room.leader, room.foes = tuned.leader, tuned.foes

    @property
    def done(self) -> float:
        fights = [_key(*each) in self._tuned for each in self.dungeon.fights()]
        return sum(fights) / len(fights)

    def adventure(self, *, heroes: bool = False) -> Adventure:
        """The `heroes` come rested, with the campaign's settings and homebrew."""
        state, written = self._state, document(self.dungeon)
        if heroes:
            state, written["opening"] = variant_of(state).before_setting_out(state, self.party)
            written["heroes"] = [state.figures[each.name].sheet for each in self.party]
            written |= {"rulings": state.rulings, "defaults": state.defaults}
            written |= {"homebrew": state.homebrew} if state.homebrew.entries else {}
        return in_memory(written)

    def _trial(self) -> Any:
        adventure, seed = self.adventure(heroes=True), self.dungeon.recipe.seed
        with campaign_from(adventure, self._state.language, seed=seed) as campaign:
            return campaign.state

    def _weaker_leaders(self, level: PlannedLevel, room: PlannedRoom) -> Iterator[str]:
        leaders = sorted(self.dungeon.dwellers(level, "leaders"), key=self.dungeon.stocking.worth)
        return reversed(leaders[: leaders.index(room.leader)]) if room.leader else iter(())

    def _stock(self, trial: Any, level: PlannedLevel, room: PlannedRoom, play: Play) -> Tuned:
        seed = self.dungeon.picker("tuning", *_key(level, room)).die(2**32, "")
        there = trial.at(trial.scene_called(level.name).id)
        stocked = stock_room(self._plugin, there, room.name, room.want, seed, play)
        foes = tuple(Foes(each.sheet, each.count) for each in stocked.monsters)
        return Tuned(room.leader, foes, stocked.tally)

    def tune(self, play: Play = play_here) -> None:
        """The last fight comes first. A villain who is too much gives way to a weaker sheet."""
        fights = [each for each in self.dungeon.fights() if _key(*each) not in self._tuned]
        if not (fights and self.party):
            return
        trial = self._trial()
        for level, room in sorted(fights, key=lambda each: not each[1].leader):
            tuned = self._stock(trial, level, room, play)
            for leader in self._weaker_leaders(level, room):
                is_stalemate = verdict(tuned.tally) == "stalemate"
                if hardness(tuned.tally) <= WANTS.index(room.want) + 1 and not is_stalemate:
                    break
                room.leader = leader
                tuned = self._stock(self._trial(), level, room, play)
            room.foes = tuned.foes
            self._tuned[_key(level, room)] = tuned

    def _room(
        self, words: Words, level: PlannedLevel, room: PlannedRoom, written: Written
    ) -> GeneratedRoom:
        place, tuned = (level.depth, room.number), self._tuned.get(_key(level, room))
        if room.treasure and place not in self._treasures:
            self._treasures[place] = spoils_in_words(self._state, words, written["treasure"])
        odds = tuned and words(
            "dungeon.odds",
            wins=percent(words, tuned.tally.wins["heroes"] / tuned.tally.fights, 0),
            falls=percent(words, 1 - tuned.tally.losses[0] / tuned.tally.fights, 0),
            fights=tuned.tally.fights,
        )
        return GeneratedRoom(
            room.number,
            room.name,
            written["at"],
            written["to"],
            written["read_aloud"],
            written.get("private", ""),
            [self.dungeon.villain] * bool(room.leader) + written.get("monsters", []),
            self._treasures.get(place, ""),
            verdict(tuned.tally) if tuned else "",
            odds or "",
        )

    def _level(self, words: Words, level: PlannedLevel, scene: Written) -> GeneratedLevel:
        def squares(key: str) -> list[Square]:
            return [each["at"] for each in scene.get(key, ())]

        locks = tuple(Lock(each["at"], each["lock"]) for each in scene.get("locks", ()))
        lights = msgspec.convert(scene.get("lights", ()), tuple[Lamp, ...])
        return GeneratedLevel(
            level.name,
            scene["map"],
            scene["look"],
            Fixtures(locks, lights, tuple(squares("columns"))),
            list(dict.fromkeys([scene["entry"], *squares("exits")])),
            squares("markers"),
            [self._room(words, level, *e) for e in zip(level.rooms, scene["rooms"], strict=True)],
        )

    def preview(self, words: Words) -> DungeonPreview:
        dungeon = self.dungeon
        scenes = zip(dungeon.levels, document(dungeon)["scenes"], strict=True)
        return DungeonPreview(
            dungeon.title,
            hook(dungeon),
            dungeon.theme.key,
            {key: Theme(key, words.language).phrase("name") for key in dungeon.stocking.themes},
            [each.name for each in self.party],
            [self._level(words, *each) for each in scenes],
        )


def _key(level: PlannedLevel, room: PlannedRoom) -> tuple[int, int, int]:
    return level.depth, room.number, room.rolls
