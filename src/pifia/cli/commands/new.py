"""`pifia new FILE`."""

from pathlib import Path
from typing import Any

import click

from pifia.campaigns import AnyCampaign, new_campaign, open_campaign
from pifia.cli.console import Console
from pifia.cli.encodings import encoding_option
from pifia.cli.usage import CheckedType, command
from pifia.core.errors import BadInput, Refusal, errors_at
from pifia.core.reading import Reader
from pifia.core.text import Language
from pifia.tabletop.vocabulary import SYNONYMS


@command("new", "new")
@click.argument("file")
@click.option("--game", metavar="GAME", help="game")
@click.option("--from", "encounter", metavar="ENCOUNTER", help="from")
@click.option("--adventure", metavar="PACK", help="adventure")
@click.option("--demo", is_flag=True, help="demo")
@click.option("--no-referee", is_flag=True, help="no_referee")
@click.option("--title", default="", help="title")
@click.option("--seed", type=CheckedType(int), help="seed")
@encoding_option
def new(console: Console, file: str, adventure: str | None, no_referee: bool, **how: Any) -> None:
    sources = {"--demo": how["demo"], "--from": how["encounter"], "--adventure": adventure}
    if len(given := [option for option, value in sources.items() if value]) > 1:
        raise BadInput("exclusive_options", first=given[0], second=given[1])
    if adventure:
        made = _from_adventure(Path(file), adventure, console.language, how)
    else:
        made = new_campaign(file, language=console.language, **how)
    if no_referee:
        _hand_over(made, Path(file))
    with made as campaign:
        result = {"file": file, "game": campaign.game.key, "revision": campaign.revision}
        console.show(result, [console.words("created", file=file)])


def _hand_over(made: AnyCampaign, file: Path) -> None:
    """A campaign that Pifia cannot referee is not left behind."""
    from pifia.refereeing.seat import Handover, hand_over

    try:
        hand_over(made, Handover())
    except Refusal:
        made.close()
        file.unlink()
        raise


def _from_adventure(file: Path, pack: str, language: Language, how: dict[str, Any]) -> AnyCampaign:
    # They bring the libraries for pictures, which no other campaign needs to begin.
    from pifia.formats.adventures.bundled import from_id_or_path
    from pifia.views.import_export.adventures import campaign_from

    with errors_at(file=pack):
        adventure = from_id_or_path(pack)
        with campaign_from(adventure, language, title=how["title"], seed=how["seed"]) as made:
            if how["game"] and not Reader(SYNONYMS).meaning(how["game"], [made.game.key]):
                raise BadInput("wrong_game", value=made.game.key, game=how["game"])
            made.save_as(file)
    return open_campaign(file)
