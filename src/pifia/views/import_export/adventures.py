"""Adventures out of a campaign, into one, and as a new one."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from typing import Any

from msgspec import Struct, to_builtins

from pifia.campaigns import AnyCampaign, found_campaign
from pifia.core.errors import BadInput, PifiaError, Refusal, errors_at
from pifia.core.text import Language
from pifia.formats.adventures.files import Adventure, from_bytes, zipped
from pifia.formats.adventures.manifest import Manifest, read_manifest
from pifia.formats.adventures.reading import AdventureLoader
from pifia.formats.adventures.translating import Translator, other_than, translations_in
from pifia.formats.adventures.writing import Stored, as_adventure
from pifia.formats.maps.pictures import media_type
from pifia.formats.packs import CommandOfField
from pifia.games import PLUGINS
from pifia.i18n.narration import message
from pifia.i18n.words import words_for
from pifia.storage import pictures as stored
from pifia.storage.campaign import Campaign
from pifia.storage.file import CampaignFile
from pifia.tabletop.key.treasure import as_spoils
from pifia.tabletop.state import CampaignState


class AdventureAdded(Struct, frozen=True):
    """`renamed` have a number after their names. `kept` stand in for the adventure's namesakes."""

    title: str
    scenes: int
    quests: int
    heroes: int
    renamed: list[str]
    kept: list[str]


@contextmanager
def _naming_fields(steps: list[CommandOfField]) -> Iterator[list[dict[str, object]]]:
    try:
        yield [command for _, command in steps]
    except PifiaError as error:
        field, inner = steps[(error.step or 1) - 1][0], error.field or ""
        error.field, error.step = ".".join(filter(None, (field, inner))), None
        if isinstance(error, Refusal):
            error.overridable = False
        raise


@contextmanager
def _with_pictures(campaign: AnyCampaign, arrival: AdventureLoader) -> Iterator[None]:
    for data in arrival.uploads.values():
        campaign.uploads.add(data)
    with ExitStack() as kept:
        kept.callback(campaign.uploads.forget, arrival.uploads, "")
        for digest, data in arrival.map_pictures.items():
            kept.enter_context(stored.keeping(campaign, digest, data))
        yield


def _steps(
    campaign: AnyCampaign, adventure: Adventure, arrival: AdventureLoader, *, heroes: bool
) -> list[CommandOfField]:
    library = arrival.library()
    with _naming_fields(library) as commands:
        stocked = campaign.rehearse(commands)
    translating = arrival.translating(translations_in(adventure.document, stocked.language))
    return library + arrival.steps(stocked, heroes=heroes) + translating


def add_adventure(campaign: AnyCampaign, adventure: Adventure) -> AdventureAdded:
    """All of it as one action, or none of it. Its heroes come only if there is no party."""
    state, game = campaign.state, campaign.game
    manifest = read_manifest(adventure.document, state.language)
    if manifest.game != game.key:
        raise BadInput("pack_of_other_game", value=manifest.game, game=game.key)
    had_party = bool(game.secrecy.party(state))
    arrival = AdventureLoader(manifest, adventure.files, state)
    text = words_for(state.language)("adventure.added", title=manifest.title)
    steps: list[CommandOfField] = [("title", {"do": "note", "text": text, "secret": True})]
    steps += _steps(campaign, adventure, arrival, heroes=bool(manifest.heroes) and not had_party)
    with _with_pictures(campaign, arrival), _naming_fields(steps) as commands:
        campaign.play_together(commands)
    heroes = 0 if had_party else len(game.secrecy.party(campaign.state))
    counts = len(manifest.scenes), len(manifest.quests), heroes
    return AdventureAdded(manifest.title, *counts, arrival.names.changed, arrival.kept)


def _empty(
    game: str, language: Language, document: Mapping[str, object], **how: Any
) -> AnyCampaign:
    """With the rulings that the page switches on, under the document's own."""
    plugin = PLUGINS[game]
    said = plugin.game.reader(language).split(document.get("rulings") or {}, plugin.full_rulings)[0]
    rulings = {key: value for key, value in plugin.full_rulings.items() if key not in said}
    return found_campaign(document, game=game, language=language, rulings=rulings, **how)


def _founded(
    manifest: Manifest,
    blank: AnyCampaign,
    arrival: AdventureLoader,
    steps: list[CommandOfField],
    seed: int | None,
) -> AnyCampaign:
    with _with_pictures(blank, arrival), _naming_fields(steps) as commands:
        blank.play_together(commands)
    # Any later action is a trigger's, which must wait for the table.
    facts = [fact for action in blank.history(blank.revision)[:2] for fact in action.facts]
    with ExitStack() as on_failure:
        campaign = Campaign(CampaignFile.in_memory(manifest.game), blank.game, seed)
        on_failure.callback(campaign.close)
        campaign.recap = blank.recap
        with _with_pictures(campaign, arrival):
            campaign.open_with(facts)
        on_failure.pop_all()
    return campaign


def campaign_from(
    adventure: Adventure,
    language: Language = "es",
    *,
    title: str = "",
    heroes: bool = True,
    seed: int | None = None,
) -> AnyCampaign:
    """A campaign in memory that opens with the adventure, so that no undo takes it away."""
    manifest = read_manifest(adventure.document, language)
    settings = {"rulings": manifest.rulings, "defaults": manifest.defaults}
    with (
        errors_at(game=manifest.game),
        _empty(
            manifest.game, language, settings, title=title or manifest.title, seed=seed
        ) as blank,
    ):
        arrival = AdventureLoader(manifest, adventure.files, blank.state, founding=True)
        steps = _steps(blank, adventure, arrival, heroes=heroes)
        return _founded(manifest, blank, arrival, steps, seed)


def written(key: str, state: CampaignState, pictures: Stored, *, heroes: bool) -> Adventure:
    """The adventure that a campaign holds, in its own language."""
    with _empty(key, state.language, {}) as untouched:
        return as_adventure(key, state, untouched.state, pictures, heroes=heroes)


def _wordless(value: object) -> object:
    if isinstance(value, dict):
        return {k: _wordless(v) for k, v in value.items() if k == "source" or type(v) is not str}
    return list(map(_wordless, value)) if isinstance(value, list | tuple) else value


def _treasures(state: CampaignState) -> Iterator[tuple[str, object]]:
    for room in (room for scene in state.scenes() for room in scene.rooms if room.treasure):
        yield room.name, _wordless(to_builtins(as_spoils(state, room.treasure)))


def _check_translation(adventure: Adventure, original: CampaignState) -> None:
    """Gear under a name that the game does not know would arrive with no powers."""
    try:
        with campaign_from(adventure, other_than(original.language)) as campaign:
            translated = list(_treasures(campaign.state))
    except PifiaError as error:
        cause = message(words_for(original.language, error.game), error)
        raise BadInput("bad_translation", reason=cause) from None
    for (name, was), (_, now) in zip(_treasures(original), translated, strict=True):
        if was != now:
            raise BadInput("bad_translation", name=name, variant="treasure")


def export_adventure(campaign: AnyCampaign, heroes: bool = False) -> bytes:
    """It is opened in each of its languages before it is handed over."""
    key, state = campaign.game.key, campaign.state

    def picture(digest: str) -> tuple[bytes, str]:
        data = stored.picture(campaign, digest)
        return data, media_type(data).removeprefix("image/")

    adventure = written(key, state, picture, heroes=heroes)
    if state.translations:
        translator = Translator(key, state.language, state.translations)
        adventure = adventure._replace(document=translator.in_both(adventure.document))
    data = zipped(adventure)
    with campaign_from(adventure := from_bytes(data), state.language) as opened:
        if state.translations:
            _check_translation(adventure, opened.state)
    return data
