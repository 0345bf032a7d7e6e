"""Packs of homebrew out of a campaign, and into one."""

from msgspec import Struct

from pifia.core.errors import PifiaError
from pifia.formats.packs import hazards_of, read_pack, write_pack
from pifia.games import AnyCampaign, found_campaign
from pifia.play.settings import differences


class Unpacked(Struct, frozen=True):
    """How many of each are new or changed."""

    entries: int
    tables: int
    defaults: int
    encounters: int = 0
    hazards: int = 0


def export_pack(campaign: AnyCampaign) -> bytes:
    key, state = campaign.game.key, campaign.state
    with found_campaign({}, game=key, language=state.language) as untouched:
        return write_pack(key, state, untouched.state)


def import_pack(campaign: AnyCampaign, data: bytes) -> Unpacked:
    """All of it as one action, or none of it."""
    before = campaign.state.copy()
    commands = read_pack(data, campaign.game)
    try:
        campaign.play_together([command for _, command in commands])
    except PifiaError as error:
        field, error.step = commands[(error.step or 1) - 1][0], None
        error.field = field or error.field
        raise
    after, had = campaign.state, {each.source: each for each in before.homebrew.entries}
    return Unpacked(
        sum(had.get(each.source) != each for each in after.homebrew.entries),
        sum(each not in before.tables for each in after.tables),
        len(differences(before.defaults, after.defaults)),
        sum(each not in before.encounters for each in after.encounters),
        sum(each not in hazards_of(before) for each in hazards_of(after)),
    )
