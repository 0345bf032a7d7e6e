"""The commands that bring an adventure into a campaign."""

import hashlib
import io
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from msgspec.structs import asdict, replace
from PIL import Image

from pifia.board.squares import Board
from pifia.core import limits
from pifia.core.errors import BadInput, errors_within
from pifia.core.game import game_of
from pifia.core.reading import shown, without_empty
from pifia.core.text import Name, fold
from pifia.formats import pack_pictures, packs, photos
from pifia.formats.adventures.manifest import (
    FigureKeys,
    Manifest,
    ManifestEntry,
    Person,
    WrittenExit,
    WrittenScene,
)
from pifia.formats.adventures.names import Names
from pifia.formats.maps.pictures import is_picture
from pifia.formats.packs import CommandOfField
from pifia.tabletop.figures.sides import ENEMIES, HEROES
from pifia.tabletop.journal.pages import pages_of
from pifia.tabletop.library.copies import with_ids
from pifia.tabletop.library.homebrew import ids_here
from pifia.tabletop.library.pasted_tables import as_pasted
from pifia.tabletop.named import called, find
from pifia.tabletop.scenes.keeping import is_unused
from pifia.tabletop.scenes.maps import segment_on
from pifia.tabletop.state import CampaignState
from pifia.tabletop.variant import variant_of

_MARKERS = ("map_note", "trap")


def _numbered(field: str, entries: Iterable[Any]) -> Iterator[tuple[str, Any]]:
    return ((f"{field}[{number}]", each) for number, each in enumerate(entries, 1))


def _is_bare_webp(data: bytes) -> bool:
    """Of a size that Pifia keeps, and with one chunk, which leaves no room for metadata."""
    chunk = int.from_bytes(data[16:20], "little")
    if data[8:16] != b"WEBPVP8 " or len(data) != 20 + chunk + chunk % 2:
        return False
    return max(Image.open(io.BytesIO(data)).size) <= limits.PHOTO_SIDE


class AdventureLoader:
    """An adventure on its way into a campaign in that `state`.

    `library` comes first, because the sheets in `steps` are read with its homebrew. They collect
    the `uploads` and the `map_pictures` that they name, by digest. `kept` are the campaign's own
    entries that stand in for the adventure's namesakes. When it is `founding` the campaign, its
    tables and hazards take the place of the bundled ones.
    """

    def __init__(
        self,
        manifest: Manifest,
        files: Mapping[str, bytes],
        state: CampaignState,
        *,
        founding: bool = False,
    ) -> None:
        self._manifest, self._files, self._state = manifest, files, state
        self._game, self._variant = game_of(state), variant_of(state)
        self._reader, self._founding = self._variant.reader(state), founding
        self._ids: dict[str, str] = {}
        self._pictures: dict[str, str] = {}
        self.uploads: dict[str, bytes] = {}
        self.map_pictures: dict[str, bytes] = {}
        self.kept: list[str] = []
        # With nobody and nothing in the campaign, its first scene becomes the adventure's start.
        self.begins = not state.others and not state.figures and is_unused(state)
        self.names = Names(
            {
                "scenes": [] if self.begins else [each.name for each in state.scenes()],
                "figures": state.names(),
                "pages": [each.name for each in pages_of(state, 0)],
                "quests": [each.name for each in state.quests],
                "tables": [] if founding else [each.name for each in state.tables],
                "encounters": [each.name for each in state.encounters],
            }
        )

    def _names_in(self, key: str, entries: Iterable[ManifestEntry]) -> Iterator[tuple[str, str]]:
        for field, entry in _numbered(key, entries):
            name = self._reader.split(entry, ["name"])[0].get("name", "")
            yield field, self._reader.read(name, Name, f"{field}.name")

    def _homebrew(self) -> ManifestEntry:
        own, reader = self._state.homebrew, self._reader
        written = reader.under_keys(self._manifest.homebrew, own.kinds())
        self._ids = ids_here(self._state, reader, written)
        new: dict[str, list[object]] = {}
        for kind, listed in with_ids(written, self._ids).items():
            for entry in reader.read(listed or [], tuple[object, ...], kind):
                name = reader.split(entry, ["name"])[0].get("name") if type(entry) is dict else ""
                if namesake := own.find(kind, str(name)):
                    self.kept.append(namesake.name)
                else:
                    new.setdefault(kind, []).append(entry)
        return dict(new)

    def _tables(self) -> list[ManifestEntry]:
        """One that the campaign has already, row for row, is not brought again."""
        named = list(self._names_in("tables", self._manifest.tables))
        wanted = []
        for (field, name), entry in zip(named, self._manifest.tables, strict=True):
            known, rest = self._reader.split(entry, ("name", "rows"))
            had = called(self._state.tables, name)
            pasted = as_pasted(had) if had else ""
            if not had or known.get("rows") not in (pasted, pasted.splitlines()):
                wanted.append((field, name, known.get("rows"), rest))
        self.names.give("tables", [each[:2] for each in wanted])
        return [
            rest | {"name": self.names.of("tables", name), "rows": self.names.in_rows(rows)}
            for _, name, rows, rest in wanted
        ]

    def library(self) -> list[CommandOfField]:
        manifest, game = self._manifest, self._game
        with errors_within("homebrew"):
            homebrew = self._homebrew()
        self.names.give("encounters", self._names_in("encounters", manifest.encounters))
        encounters = []
        for entry in with_ids(list(manifest.encounters), self._ids):
            known, rest = self._reader.split(entry, ["name"])
            encounters.append(rest | {"name": self.names.of("encounters", str(known["name"]))})
        own: Sequence[Any] = () if self._founding else self._variant.hazards(self._state)
        had = {fold(each.name) for each in own}
        hazards = []
        for (_, name), entry in zip(
            self._names_in("hazards", manifest.hazards), manifest.hazards, strict=True
        ):
            if fold(name) in had:
                self.kept.append(name)
            else:
                hazards.append(entry)
        pack = {"pack": packs.FORMAT, "game": game.key, "tables": self._tables()}
        pack |= {"encounters": encounters} | ({"hazards": hazards} if hazards else {})
        steps, self.map_pictures = packs.unpacking(pack, game, self._state, self._files)
        keeping: CommandOfField = ("homebrew", {"do": "homebrew_pack", "entries": homebrew})
        return [keeping, *steps] if homebrew else steps

    def _picture(self, name: object) -> str:
        """The id of the picture in that file."""
        if not name:
            return ""
        if (name := str(name)) not in self._pictures:
            with errors_within("picture"):
                if len(self._pictures) >= limits.ADVENTURE_PICTURES:
                    raise BadInput("too_many_pictures", limit=limits.ADVENTURE_PICTURES)
                if (data := self._files.get(name)) is None:
                    raise BadInput("picture_not_in_pack", name=shown(name))
                prepared = photos.prepared(data)
                # Compressing it again would blur it a little with each export.
                data = data if _is_bare_webp(data) else prepared
            self._pictures[name] = hashlib.sha256(data).hexdigest()
            self.uploads[self._pictures[name]] = data
        return self._pictures[name]

    def _command(self, written: object) -> ManifestEntry:
        tags = self._game.command_types
        command = self.names.in_command(self._reader, tags, with_ids(written, self._ids))
        if "picture" in command:
            command["picture"] = self._picture(command["picture"])
        return command

    def _each(
        self, key: str, entries: Iterable[ManifestEntry], tag: str = ""
    ) -> Iterator[CommandOfField]:
        for field, entry in _numbered(key, entries):
            with errors_within(field):
                yield field, self._command(entry | {"do": tag} if tag else entry)

    def _opening(self, *, heroes: bool) -> Iterator[CommandOfField]:
        """What it has the ready-made heroes do is left out with them."""
        sheets = (each for each in self._manifest.heroes if isinstance(each, dict) and not heroes)
        absent = {fold(str(self._reader.split(e, ["name"])[0].get("name"))) for e in sheets}
        for field, command in self._each("opening", self._manifest.opening):
            who = command.get("who")
            names = who if isinstance(who, list) else [who] * (who is not None)
            if absent.isdisjoint(fold(str(each)) for each in names):
                yield field, command

    def translating(self, translations: Mapping[str, str]) -> list[CommandOfField]:
        """The campaign's own translations stay."""
        texts = [each for each in translations.items() if each[0] not in self._state.translations]
        return [("", {"do": "translate", "texts": texts})] if texts else []

    def steps(self, stocked: CampaignState, *, heroes: bool) -> list[CommandOfField]:
        """`stocked` is the state after `library`."""
        manifest, names = self._manifest, self.names
        self._reader = self._variant.reader(stocked)
        scenes: list[tuple[str, WrittenScene]] = list(_numbered("scenes", manifest.scenes))
        self._give_names(scenes)
        with errors_within("start"):
            start = find(manifest.scenes, manifest.start or manifest.scenes[0].name, "scene")
        steps = [self._making(field, scene, scene is start) for field, scene in scenes]
        if self._founding and manifest.title != self._state.title:
            steps.append(("title", {"do": "cover", "title": manifest.title}))
        steps += self._pages()
        for field, scene in scenes:
            steps += self._within(field, scene, self._ground(field, scene))
            steps += self._people(field, scene)
            steps += self._figures(f"{field}.figures", scene.figures, ENEMIES)
            steps += self._each(f"{field}.rooms", scene.rooms, "room")
        if heroes:
            steps += self._within("start", start, self._figures("heroes", manifest.heroes, HEROES))
        steps += self._each("quests", manifest.quests, "quest")
        paired = _paired(manifest.scenes)
        for field, scene in scenes:
            steps += self._within(field, scene, self._links(field, scene, paired))
        home = names.of("scenes", start.name) if self.begins or heroes else self._state.scene.name
        steps.append(("start", {"do": "focus", "scene": home}))
        steps += self._opening(heroes=heroes) if self._founding else ()
        limits.check_count(len(steps), limits.ADVENTURE_STEPS)
        return steps

    def _give_names(self, scenes: Sequence[tuple[str, WrittenScene]]) -> None:
        manifest, names = self._manifest, self.names
        names.give("scenes", [(field, scene.name) for field, scene in scenes])
        names.give("quests", self._names_in("quests", manifest.quests))
        people = [
            (within, each if isinstance(each, str) else each.name)
            for field, scene in scenes
            for within, each in _numbered(f"{field}.people", scene.people)
        ]
        names.give("figures", people, also="pages")
        theirs = {fold(name) for _, name in people}
        pages = [(field, page.name) for field, page in _numbered("pages", manifest.pages)]
        Names({"pages": []}).give("pages", pages)
        if manifest.description and not called(manifest.pages, manifest.title):
            pages.append(("description", manifest.title))
        names.give("pages", [each for each in pages if fold(each[1]) not in theirs])

    def _making(self, field: str, scene: WrittenScene, is_start: bool) -> CommandOfField:
        with errors_within(field):
            made = {"name": self.names.of("scenes", scene.name), "look": scene.look}
            made["picture"] = self._picture(scene.picture)
        if not (self.begins and is_start):
            return field, {"do": "scene", **made}
        return field, {"do": "edit_scene", "scene": self._state.scene.name, **made}

    def _within(
        self, field: str, scene: WrittenScene, steps: Iterable[CommandOfField]
    ) -> list[CommandOfField]:
        return [(field, {"do": "focus", "scene": self.names.of("scenes", scene.name)}), *steps]

    def _pages(self) -> Iterator[CommandOfField]:
        manifest = self._manifest
        if manifest.description and not called(manifest.pages, manifest.title):
            page = {"do": "write_page", "name": manifest.title, "text": manifest.description}
            yield "description", self._command(page)
        for field, each in _numbered("pages", manifest.pages):
            written = {key: value for key, value in asdict(each).items() if key != "shown"}
            with errors_within(field):
                yield field, self._command({"do": "write_page", **written})
            if each.shown and self.begins:
                yield field, self._command({"do": "show", "page": each.name})

    def _board(self, scene: WrittenScene) -> Board | None:
        if scene.map is None:
            if scene.segments or scene.map_picture or scene.entry:
                raise BadInput("missing_keys", keys=["map"], count=1)
            return None
        with errors_within("map"):
            board = Board.parse(scene.map)
        with errors_within("segments"):
            lines = [segment_on(board, each[:4], each[4]) for each in scene.segments]
        board = board.with_segments(lines)
        if placed := scene.map_picture:
            with errors_within("map_picture"):
                if placed.name in self._files and not is_picture(self._files[placed.name]):
                    raise BadInput("bad_picture")
                picture = pack_pictures.laid(placed, self._files, board, None)
            self.map_pictures[picture.digest] = self._files[placed.name]
            board = replace(board, picture=picture)
        return board

    def _ground(self, field: str, scene: WrittenScene) -> Iterator[CommandOfField]:
        with errors_within(field):
            board = self._board(scene)
        if board:
            laying: Any = self._game.command_types["board"]
            yield field, {"do": "lay_map", "board": board, "seating": laying(entry=scene.entry)}
        for within, marker in _numbered(f"{field}.markers", scene.markers):
            with errors_within(within):
                known, rest = self._reader.split(marker, ["do"])
                yield (
                    within,
                    rest | {"do": self._reader.code(known.get("do", "map_note"), _MARKERS)},
                )
        if scene.private_traps:
            yield f"{field}.private_traps", {"do": "private_notes", "squares": scene.private_traps}
        for key, tag in packs.FIXTURES.items():
            yield from self._each(f"{field}.{key}", getattr(scene, key), tag)

    def _people(self, field: str, scene: WrittenScene) -> Iterator[CommandOfField]:
        for within, each in _numbered(f"{field}.people", scene.people):
            given = without_empty(asdict(Person(each) if isinstance(each, str) else each))
            with errors_within(within):
                yield within, self._command({"do": "person", "fresh": True} | given)

    def _figures(self, key: str, entries: Iterable[object], side: str) -> Iterator[CommandOfField]:
        for field, entry in _numbered(key, with_ids(list(entries), self._ids)):
            with errors_within(field):
                whole = {"from": entry} if isinstance(entry, str) else entry
                placing, written = self._reader.split(whole, FigureKeys.__struct_fields__)
                standing = self._reader.read(placing, FigureKeys)
                sheet = self._variant.read_sheet(self._reader, written)
                picture = self._picture(standing.picture)
            where = asdict(standing) | {"side": standing.side or side, "sheet": written}
            del where["picture"]
            yield from ((field, each) for each in self._variant.joining(sheet, where))
            for name in [self.names.foresee(sheet.name) for _ in range(standing.count)]:
                if picture:
                    yield field, {"do": "portrait", "who": name, "picture": picture}

    def _links(
        self, field: str, scene: WrittenScene, paired: dict[int, WrittenExit]
    ) -> Iterator[CommandOfField]:
        """What may name any other scene, or a figure in one."""
        for within, way in _numbered(f"{field}.exits", scene.exits):
            back = paired.get(id(way))
            meeting = {"arrive": way.arrive or back.at, "one_way": True} if back else {}
            yield within, self._command({"do": "exit", **asdict(way), **meeting})
        for within, trigger in _numbered(f"{field}.triggers", scene.triggers):
            with errors_within(within):
                yield within, self._trigger(trigger)
        yield from self._each(f"{field}.commands", scene.commands)

    def _trigger(self, written: ManifestEntry) -> ManifestEntry:
        known, rest = self._reader.split(written, ("when", "then"))
        if isinstance(known.get("when"), dict):
            out, others = self._reader.split(known["when"], ["out"])
            if out and self.names.has("figures", str(out["out"])):
                known["when"] = others | {"out": self.names.of("figures", out["out"])}
        if known.get("then") is not None:
            then = self._reader.read(known["then"], tuple[ManifestEntry, ...], "then")
            known["then"] = [command for _, command in self._each("then", then)]
        return known | rest | {"do": "trigger"}


def _paired(scenes: tuple[WrittenScene, ...]) -> dict[int, WrittenExit]:
    """For each exit whose way back is written too, by its `id`, that way back."""
    by_name = {fold(each.name): each for each in scenes}
    paired: dict[int, WrittenExit] = {}
    for scene in scenes:
        for way in scene.exits:
            there = by_name.get(fold(way.to or ""))
            for back in there.exits if there and not way.one_way else ():
                free = (
                    back is not way and not back.one_way and not {id(way), id(back)} & paired.keys()
                )
                meet = way.arrive in (None, back.at) and back.arrive in (None, way.at)
                if free and meet and fold(back.to or "") == fold(scene.name):
                    paired[id(way)], paired[id(back)] = back, way
    return paired
