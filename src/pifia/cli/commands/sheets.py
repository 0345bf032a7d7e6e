"""`pifia sheets FILE`."""

from collections.abc import Iterator
from pathlib import Path

import click

from pifia.campaigns import open_campaign
from pifia.cli.console import Console
from pifia.cli.rulings import Changes, check_rulings, ruling_option
from pifia.cli.usage import command
from pifia.core import limits
from pifia.core.errors import BadInput, errors_at
from pifia.core.reading import Reader
from pifia.formats.decoding import encoding_named
from pifia.formats.documents import read_bytes
from pifia.games import PLUGINS
from pifia.tabletop.vocabulary import SYNONYMS
from pifia.views.import_export import imports


@command("sheets", "sheets")
@click.argument("file")
@click.option("--game", metavar="GAME", help="sheets.game")
@click.option("--into", metavar="CAMPAIGN", help="sheets.into")
@click.option("--encoding", metavar="NAME", help="sheets.encoding")
@ruling_option
def sheets(
    console: Console,
    file: str,
    game: str | None,
    into: str | None,
    encoding: str | None,
    rulings: Changes,
) -> None:
    if game and into:
        raise BadInput("exclusive_options", first="--game", second="--into")
    language, game = console.language, Reader(SYNONYMS).code(game, PLUGINS) if game else ""
    check_rulings(rulings, game)
    encoding = encoding_named(encoding) if encoding else ""
    with errors_at(file=file):
        data = read_bytes(Path(file), limits.UPLOAD_BYTES)
        if into:
            with open_campaign(into) as campaign:
                console.game = campaign.game.key
                roster = imports.roster_for(campaign, data, language, encoding)
                seen = imports.import_roster(campaign, roster, language, "auto", really=True)
        else:
            roster = imports.roster_in(data, language, game, encoding=encoding)
            seen = imports.preview(roster, language)
    written = [imports.sheet_keys(roster.game, each) for each in roster.recruits]
    console.show({"game": roster.game, "sheets": written, "warnings": seen.remarks}, _lines(seen))


def _lines(seen: imports.ImportPreview) -> Iterator[str]:
    for number, each in enumerate(seen.sheets):
        place = f" → {seen.destinations[number]}" if seen.destinations else ""
        yield f"{each.name} ({each.title}){place}"
        yield "  " + ", ".join(f"{label} {value}" for label, value in each.numbers)
        for label, text in each.lists:
            yield f"  {label}: " + text.replace("\n", "\n    ")
    yield from seen.remarks
