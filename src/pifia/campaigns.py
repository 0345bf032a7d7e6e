"""Making and opening campaigns, of any game."""

import logging
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from os import PathLike
from pathlib import Path
from typing import Any

from pifia.core import limits
from pifia.core.errors import BadInput, PifiaError, StorageError, errors_at
from pifia.core.reading import Reader
from pifia.core.text import Language, Name
from pifia.formats.documents import load_document
from pifia.games import GAMES, PLUGINS
from pifia.i18n.recap import recap
from pifia.i18n.words import words_for
from pifia.plugin import Plugin
from pifia.storage import releases, schema
from pifia.storage.backups import backups_of
from pifia.storage.campaign import Campaign
from pifia.storage.disk import Incident
from pifia.storage.evenings import evenings_deeds
from pifia.storage.file import CampaignFile
from pifia.storage.migrations import is_outdated, migrate
from pifia.tabletop.vocabulary import SYNONYMS

# The file says which game it holds, so its state's type is known only once it is open.
AnyCampaign = Campaign[Any]
# A file whose first bytes are lost no longer looks like a campaign at all.
DAMAGE = ("damaged_campaign", "not_a_campaign")

_log = logging.getLogger("pifia")


def found_campaign(
    document: object,
    *,
    game: str | None = None,
    title: str = "",
    fallback_title: str = "Pifia",
    language: Language = "es",
    folder: Path | None = None,
    rulings: Mapping[str, object] | None = None,
    seed: int | None = None,
) -> AnyCampaign:
    """A campaign in memory, from an encounter's document, with its script played."""
    reader = Reader(SYNONYMS)
    written = reader.split(document, ["game"])[0].get("game")
    key = game_called(written or game).key
    if game and game_called(game).key != key:
        raise BadInput("wrong_game", value=key, game=game).at(field="game")
    with errors_at(game=key):
        if rulings:
            document = _with_rulings(PLUGINS[key].game.reader(language), document, rulings)
        encounter = PLUGINS[key].read_encounter(document, language, folder)
        title = reader.read(title or encounter.title or fallback_title, Name, "title")
        campaign = Campaign.found(PLUGINS[key].game, title, language, encounter.opening, seed)
        campaign.recap = _recap
        with ExitStack() as on_failure:
            on_failure.callback(campaign.close)
            campaign.run_script(encounter.script)
            on_failure.pop_all()
    return campaign


def game_called(name: object) -> Plugin[Any]:
    """By any spelling of its key. With none, the first."""
    with errors_at(field="game"):
        return PLUGINS[Reader(SYNONYMS).code(name or GAMES[0], PLUGINS)]


def _recap(campaign: AnyCampaign) -> tuple[str, str]:
    words = words_for(campaign.state.language, campaign.game.key)
    title = words("recap.title", number=campaign.state.evenings + 1)
    return title, recap(words, evenings_deeds(campaign))


def _with_rulings(reader: Reader, document: object, rulings: Mapping[str, object]) -> object:
    known, rest = reader.split(document, ["rulings"])
    _, written = reader.split(known.get("rulings") or {}, rulings)
    return rest | {"rulings": written | dict(rulings)}


def new_campaign(
    path: str | PathLike[str] | None = None,
    *,
    game: str | None = None,
    encounter: str | PathLike[str] | None = None,
    demo: bool = False,
    title: str = "",
    language: Language = "es",
    rulings: Mapping[str, object] | None = None,
    seed: int | None = None,
) -> AnyCampaign:
    """Make a campaign: empty, from an encounter file, or the game's demo.

    With no path it lives in memory. It never writes over a file, and makes none if it fails.
    """
    source = Path(encounter) if encounter is not None else None
    named = Path(path) if path is not None else source
    document: object = {}
    if source:
        document = load_document(source)
    elif demo:
        document = game_called(game).demo(language)
    with errors_at(file=str(source) if source else None):
        campaign = found_campaign(
            document,
            game=game,
            title=title,
            fallback_title=(named and named.stem[: limits.NAME_LENGTH].strip()) or "Pifia",
            language=language,
            folder=source.parent if source else None,
            rulings=rulings,
            seed=seed,
        )
    if path is None:
        return campaign
    with campaign:
        campaign.save_as(Path(path))
    return open_campaign(path, seed=seed)


def open_campaign(path: str | PathLike[str], *, seed: int | None = None) -> AnyCampaign:
    """Open a campaign file, and keep it locked until it is closed."""
    try:
        campaign = campaign_in(CampaignFile.open(Path(path)), seed)
    except PifiaError as error:
        if error.code in DAMAGE and (backup := latest_good_backup(Path(path))):
            offer = StorageError("damaged_campaign", backup=str(backup), variant="backup")
            raise offer.at(file=str(path)) from None
        raise
    if disk := campaign.file.disk:
        language = campaign.state.language
        disk.on_incident = lambda it: _log.warning("%s: %s", path, incident_text(it, language))
    return campaign


def incident_text(incident: Incident, language: Language) -> str:
    other = incident.other or Path()
    return words_for(language)(f"incident.{incident.kind}", name=other.name, path=str(other))


def read_campaign(path: Path) -> AnyCampaign:
    """A copy in memory of a campaign as it stands, even if a server has it open."""
    return campaign_in(CampaignFile.copy_of(path))


def latest_good_backup(path: Path) -> Path | None:
    for backup in backups_of(path):
        with suppress(PifiaError), read_campaign(backup.path) as campaign:
            campaign.history(campaign.revision)
            return backup.path
    return None


def copy_of(path: Path, copy: Path) -> None:
    with read_campaign(path) as campaign:
        campaign.save_as(copy)


def campaign_in(file: CampaignFile, seed: int | None = None) -> AnyCampaign:
    """Checked, and brought up to this format. If that fails the file is closed, unchanged."""
    with ExitStack() as on_failure:
        on_failure.callback(file.close)
        with file.reading():
            if not file.on_disk:  # one that is was checked as it was opened
                schema.check(file.db)
            plugin, outdated = PLUGINS[file.get("game") or ""], is_outdated(file)
        releases.refuse_if_later(file)
        if outdated:
            if file.on_disk and file.path:
                # A copy goes first, so that a damaged file is never written to.
                read_campaign(file.path).close()
            migrate(file)
        campaign = Campaign(file, plugin.game, seed)
        campaign.recap = _recap
        on_failure.pop_all()
    return campaign
