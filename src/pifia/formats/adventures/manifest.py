"""What an adventure's manifest holds. An entry that is a dict has the fields of its command."""

from typing import Annotated

from msgspec import Meta, Struct

from pifia.board.geometry import Square
from pifia.core import limits
from pifia.core.bilingual import in_language
from pifia.core.errors import BadInput
from pifia.core.reading import Reader, shown
from pifia.core.text import Label, Language, Name, Prose
from pifia.formats.encounter_files import Placement
from pifia.formats.pack_pictures import PicturePlacement
from pifia.formats.packs import PackedMap
from pifia.games import PLUGINS
from pifia.tabletop.state import PageKind
from pifia.tabletop.vocabulary import SYNONYMS

FORMAT = 1

ManifestEntry = dict[str, object]
Figures = Annotated[tuple[object, ...], Meta(max_length=limits.FIGURES)]
Commands = Annotated[tuple[ManifestEntry, ...], Meta(max_length=limits.SHEET_LIST)]


class FigureKeys(Placement):
    """The keys that a figure has besides those of its sheet."""

    picture: Label = ""


class Person(Struct):
    name: Name
    at: Square | None = None
    hidden: bool = False
    sheet: object = None
    picture: Label = ""
    text: Prose = ""
    private: Prose = ""


class WrittenExit(Struct):
    at: Square | None = None
    to: Name | None = None
    arrive: Square | None = None
    one_way: bool = False
    hidden: bool = False
    name: Label = ""


class Page(Struct):
    """One that is `shown` is in the players' journals from the start."""

    name: Name
    text: Prose = ""
    kind: PageKind = "note"
    picture: Label = ""
    private: Prose = ""
    shown: bool = False


class WrittenScene(PackedMap):
    """`picture` stands for a scene with no map, and `map_picture` lies under a map."""

    picture: Label = ""
    map_picture: PicturePlacement | None = None
    figures: Figures = ()
    people: Annotated[tuple[Person | Name, ...], Meta(max_length=limits.FIGURES)] = ()
    exits: Annotated[tuple[WrittenExit, ...], Meta(max_length=limits.EXITS)] = ()
    rooms: Annotated[tuple[ManifestEntry, ...], Meta(max_length=limits.ROOMS)] = ()
    triggers: Annotated[tuple[ManifestEntry, ...], Meta(max_length=limits.TRIGGERS)] = ()
    commands: Commands = ()


class Manifest(Struct):
    """`rulings`, `defaults` and `opening` count only in a campaign that is made from it."""

    adventure: int
    game: Label
    title: Name
    scenes: Annotated[tuple[WrittenScene, ...], Meta(max_length=limits.SCENES)]
    description: Prose = ""
    start: Label = ""
    rulings: ManifestEntry = {}
    defaults: ManifestEntry = {}
    opening: Commands = ()
    heroes: Figures = ()
    homebrew: ManifestEntry = {}
    tables: Annotated[tuple[ManifestEntry, ...], Meta(max_length=limits.RANDOM_TABLES)] = ()
    hazards: Annotated[tuple[ManifestEntry, ...], Meta(max_length=limits.HAZARDS)] = ()
    encounters: Annotated[tuple[ManifestEntry, ...], Meta(max_length=limits.ENCOUNTERS)] = ()
    pages: Annotated[tuple[Page, ...], Meta(max_length=limits.NOTEBOOK_PAGES)] = ()
    quests: Annotated[tuple[ManifestEntry, ...], Meta(max_length=limits.QUESTS)] = ()


def read_manifest(document: object, language: Language) -> Manifest:
    """With its texts in that language, and its `game` by its key."""
    reader = Reader(SYNONYMS)
    version = reader.split(document, ["adventure"])[0] if isinstance(document, dict) else {}
    if not version:
        is_pack = isinstance(document, dict) and "pack" in document
        raise BadInput("not_an_adventure", variant="pack" if is_pack else "")
    if (number := reader.read(version["adventure"], int, "adventure")) > FORMAT:
        raise BadInput("pack_too_new", version=number, known=FORMAT)
    manifest = reader.read(in_language(document, language), Manifest)
    if (game := reader.meaning(manifest.game, PLUGINS)) is None:
        error = BadInput("unknown_value", value=shown(manifest.game), options=list(PLUGINS))
        raise error.at(field="game")
    if not manifest.scenes:
        raise BadInput("missing_keys", keys=["scenes"], count=1)
    manifest.game = game
    return manifest
