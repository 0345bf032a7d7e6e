"""`pifia replay ENCOUNTER`."""

import click

from pifia.campaigns import new_campaign
from pifia.cli.console import Console
from pifia.cli.encodings import encoding_option
from pifia.cli.rulings import Changes, ruling_option
from pifia.cli.usage import CheckedType, command
from pifia.i18n.narration import as_text
from pifia.views.public import summary
from pifia.views.view import log


@command("replay", "replay")
@click.argument("encounter")
@click.option("--seed", type=CheckedType(int), help="seed")
@encoding_option
@ruling_option
def replay(console: Console, encounter: str, seed: int | None, rulings: Changes) -> None:
    language = console.language
    with new_campaign(encounter=encounter, language=language, rulings=rulings, seed=seed) as played:
        entries = log(played, language, played.revision)
        result = summary(played) | {"log": [entry.text for entry in entries]}
        console.show(result, [as_text(entry.lines, "\n  ") for entry in entries])
