"""A campaign as an adventure: its scenes as they stand, and what is still to happen in them."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec.structs import asdict

from pifia.core.errors import PifiaError
from pifia.core.game import game_of
from pifia.core.group import EVERYONE
from pifia.core.reading import as_plain, without_empty
from pifia.core.text import fold, unused_name
from pifia.formats import packs
from pifia.formats.adventures.files import Adventure, in_memory
from pifia.formats.adventures.manifest import FORMAT, ManifestEntry
from pifia.formats.adventures.sheets import shortened
from pifia.tabletop.figures.roster import source_of
from pifia.tabletop.figures.sides import ENEMIES, HEROES, NEUTRAL
from pifia.tabletop.journal.pages import pages_of
from pifia.tabletop.key.model import Room
from pifia.tabletop.library.cover import introduction, title_of
from pifia.tabletop.library.entries import OWN
from pifia.tabletop.quests.model import Quest
from pifia.tabletop.scenes.exits import way_back
from pifia.tabletop.scenes.scene import Exit
from pifia.tabletop.settings import differences
from pifia.tabletop.state import CampaignState, NotebookPage
from pifia.tabletop.variant import variant_of

# A picture's bytes and the ending of its file's name, by its digest.
Stored = Callable[[str], tuple[bytes, str]]


class _Writer:
    def __init__(self, state: CampaignState, stored: Stored) -> None:
        self._variant, self._state, self._stored = variant_of(state), state, stored
        self._reader = self._variant.reader(state)
        self._stems: list[str] = []
        self._paths: dict[str, str] = {}
        self.files: dict[str, bytes] = {}

    def picture(self, digest: str, owner: str) -> str:
        """Its file has its first owner's Spanish name, so that each language gives the same."""
        if digest and digest not in self._paths:
            if self._state.language != "es":
                owner = self._state.translations.get(owner, owner)
            words = " ".join(re.findall("[a-z0-9]+", fold(owner))) or "picture"
            self._stems.append(stem := unused_name(words, self._stems))
            data, ending = self._stored(digest)
            path = f"pictures/{stem.replace(' ', '-')}.{ending}"
            self._paths[digest], self.files[path] = path, data
        return self._paths.get(digest, "")

    def _portrait(self, figure: Any) -> str:
        return self.picture(self._state.portraits.get(figure.id, ""), figure.name)

    def placed(self, placed: Any, owner: str) -> ManifestEntry:
        return {"name": self.picture(placed.name, owner), "box": placed.box}

    def _sheet(self, sheet: Any) -> ManifestEntry:
        return shortened(self._reader, sheet, partial(self._variant.read_sheet, self._reader))

    def homebrew(self) -> ManifestEntry:
        own, reader = self._state.homebrew, self._reader
        shelves = {
            kind: [
                shortened(reader, each, partial(reader.read, kind=struct), based=False)
                for each in own.shelf(kind)
            ]
            for kind, struct in own.kinds().items()
        }
        return without_empty(shelves)

    def _creature(self, name: str) -> str:
        """A bundled one goes by its id, which is the same in both languages."""
        with suppress(PifiaError):
            source: str = self._variant.read_sheet(self._reader, {"from": name}).source
            if source and not source.startswith(OWN):
                return source
        return name

    def figure(self, figure: Any, *, placed: bool = True) -> ManifestEntry:
        standing = {
            "side": figure.side not in (HEROES, ENEMIES) and figure.side,
            "at": placed and figure.at,
            "facing": placed and figure.at and getattr(figure, "facing", None),
            "hidden": figure.hidden,
            "reserve": figure.group,
            "picture": self._portrait(figure),
        }
        return self._sheet(figure.sheet) | without_empty(standing)

    def _person(self, figure: Any) -> ManifestEntry:
        written = {k: v for k, v in self._sheet(figure.sheet).items() if k not in ("icon", "name")}
        sheet: object = written | {"name": figure.name}
        if written.keys() == {"from"}:
            command: Any = game_of(self._state).command_types["person"]
            sheet = written != {"from": command.usual_sheet} and written
        person = {"name": figure.name, "at": figure.at, "hidden": figure.hidden}
        return without_empty(person | {"picture": self._portrait(figure), "sheet": sheet})

    def _room(self, room: Room, after: int) -> ManifestEntry:
        """One that follows the room before it needs no number."""
        keys = ("name", "at", "to", "read_aloud", "private", "safe")
        written = {key: getattr(room, key) for key in keys}
        monsters = [
            as_plain(each) | {"sheet": self._creature(each.sheet)} for each in room.monsters
        ]
        left = {
            "monsters": not room.woken and monsters,
            "treasure": not room.looted and room.treasure,
        }
        return without_empty({"number": room.number != after + 1 and room.number} | written | left)

    def _step(self, command: dict[str, Any], trigger: str) -> ManifestEntry:
        if isinstance(typed := command.get("sheet"), str):
            # It was kept as it was typed, and is translated by its proper name.
            with suppress(PifiaError):
                sheet = self._variant.read_sheet(self._reader, {"from": typed})
                command = command | {"sheet": sheet.name}
        if "picture" in command:
            return command | {"picture": self.picture(command["picture"], trigger)}
        return command

    def _exit(self, way: Exit, here: int) -> ManifestEntry:
        to = way.to is not None and self._state.scene_numbered(way.to).name
        one_way = to and way_back(self._state, here, way) is None
        return without_empty(asdict(way) | {"to": to, "one_way": one_way})

    def _triggers(self, there: CampaignState) -> Iterator[ManifestEntry]:
        watched = {each.id: each.name for each in self._state.everyone() if _stays(each)}
        listed = {e.sheet for room in there.scene.rooms if not room.woken for e in room.monsters}
        for trigger in there.scene.triggers:
            when = as_plain(trigger.when)
            if trigger.when.out and (trigger.figure or trigger.when.out not in listed):
                by_name = trigger.when.out if trigger.when.out in watched.values() else ""
                when["out"] = watched.get(trigger.figure, "") if trigger.figure else by_name
            if trigger.status not in ("fired", "dismissed") and when.get("out") != "":
                then = [self._step(each, trigger.name) for each in trigger.then]
                yield without_empty(
                    {"name": trigger.name, "when": when, "then": then, "ask": trigger.ask}
                )

    def scene(self, there: CampaignState) -> ManifestEntry:
        scene = there.scene
        drawn = {scene.board.picture.digest} if scene.board and scene.board.picture else set()
        ground = packs.written_ground(scene, drawn)
        if placed := ground.pop("picture", None):
            ground["map_picture"] = self.placed(placed, scene.name)
        numbers = [0, *(each.number for each in scene.rooms)]
        figures = [each for each in there.here() if _stays(each)]
        people = [
            each for each in figures if each.side == NEUTRAL and each.present and source_of(each)
        ]
        return without_empty(
            {
                "name": scene.name,
                "look": scene.look != "dungeon" and scene.look,
                "picture": self.picture(scene.picture, scene.name),
                **ground,
                "figures": [self.figure(each) for each in figures if each not in people],
                "people": list(map(self._person, people)),
                "exits": [self._exit(each, scene.id) for each in scene.exits],
                "rooms": list(map(self._room, scene.rooms, numbers)),
                "triggers": list(self._triggers(there)),
                "commands": self._variant.scene_commands(there),
            }
        )

    def opening(self, untouched: CampaignState) -> Iterator[ManifestEntry]:
        """An alliance with a side that has no figure left is dropped."""
        state = self._state
        sides = {HEROES, ENEMIES, *(each.side for each in state.everyone() if _stays(each))}
        for pair in state.alliances:
            if sides.issuperset(pair):
                yield {"do": self._variant.ally_tag, "sides": list(pair)}
        yield from self._variant.opening_commands(state, untouched)

    def description(self) -> str:
        """The page named after the title, unless it has more to it than its text."""
        page = introduction(self._state)
        return page.text if page and page == NotebookPage(title_of(self._state), page.text) else ""

    def pages(self) -> Iterator[ManifestEntry]:
        read_aloud = {room.page for scene in self._state.scenes() for room in scene.rooms}
        described = self.description() and introduction(self._state)
        for page in pages_of(self._state, 0):
            if page.kind != "recap" and page.name not in read_aloud and page != described:
                written = {
                    "name": page.name,
                    "kind": page.kind != "note" and page.kind,
                    "shown": page.shown_to == EVERYONE,
                    "picture": self.picture(page.picture, page.name),
                }
                yield without_empty(written | {"text": page.text, "private": page.private})

    def quests(self) -> Iterator[ManifestEntry]:
        state = self._state
        for quest in state.quests:
            if quest.ended is None:
                keys = ("name", "notes", "won", "lost", "objectives")
                scenes = [state.scene_numbered(e).name for e in quest.scenes if state.has_scene(e)]
                places = {"scenes": scenes, "rests": list(_rests(state, quest))}
                yield without_empty({key: getattr(quest, key) for key in keys} | places)


def _rests(state: CampaignState, quest: Quest) -> Iterator[ManifestEntry]:
    for place in (each for each in quest.rests if state.has_scene(each.scene)):
        scene = state.scene_numbered(place.scene)
        room = next((each.name for each in scene.rooms if each.number == place.room), "")
        if room or not place.room:
            yield without_empty({"scene": scene.name, "room": room})


def _stays(figure: Any) -> bool:
    presence = (figure.elsewhere or figure).presence
    return bool(figure.side != HEROES and figure.able and presence != "away")


def start_of(state: CampaignState) -> int:
    """The cover's scene, or else the party's."""
    wanted = (state.cover.start, state.shown, state.focus)
    return next(each for each in wanted if each is not None and state.has_scene(each))


def as_adventure(
    game: str, state: Any, untouched: Any, stored: Stored, *, heroes: bool
) -> Adventure:
    """In the campaign's language. Settings go in where they differ from `untouched`."""
    writer = _Writer(state, stored)
    drawn = {e.board.picture.digest for e in state.encounters if e.board and e.board.picture}
    pack = packs.pack_document(game, state, untouched, drawn)
    for encounter in pack.get("encounters", ()):
        if placed := encounter.get("picture"):
            encounter["picture"] = writer.placed(placed, encounter["name"])
    start = state.at(start_of(state))
    party = [e for e in start.figures.values() if heroes and e.side == HEROES and e.able]
    start, setting_out = variant_of(state).before_setting_out(start, party)
    party = [start.figures[each.name] for each in party]
    scenes = sorted(state.scenes(), key=lambda each: each.id != start.scene.id)
    document = {
        "adventure": FORMAT,
        "game": game,
        "title": title_of(state),
        "description": writer.description(),
        "rulings": differences(untouched.rulings, state.rulings),
        "defaults": pack["defaults"],
        "scenes": [writer.scene(state.at(each.id)) for each in scenes],
        "quests": list(writer.quests()),
        "pages": list(writer.pages()),
        "tables": [as_plain(each) | {"rows": "\n".join(each.rows)} for each in pack["tables"]],
        "homebrew": writer.homebrew(),
        **{key: pack.get(key) for key in ("hazards", "encounters")},
        "heroes": [writer.figure(each, placed=not each.elsewhere) for each in party],
        "opening": [*writer.opening(untouched), *setting_out],
    }
    return in_memory(without_empty(document), writer.files)
