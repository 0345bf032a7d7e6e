"""`pifia map FILE`."""

from pathlib import Path
from typing import Annotated

import click
from msgspec import Meta

from pifia.cli.console import Console
from pifia.cli.encodings import encoding_option
from pifia.cli.rulings import Changes, check_rulings, ruling_option
from pifia.cli.usage import CheckedType, command

Pixels = Annotated[int, Meta(ge=1, le=100_000)]


@command("map", "map")
@click.argument("file")
@click.option("--square", type=CheckedType(Pixels), help="square")
@encoding_option
@ruling_option
def map(console: Console, file: str, square: int | None, rulings: Changes) -> None:
    from pifia.formats.maps import Grid, load_map

    check_rulings(rulings)
    words = console.words
    found = load_map(Path(file), words, Grid(square))
    board, counts, warnings = found.board, found.counts, found.warnings(words)
    result = counts | {"rows": board.rows, "warnings": warnings}
    result |= {"title": found.title, "format": found.source, "picture": bool(found.picture)}
    heading = [found.title] if found.title else []
    result |= {"rooms": len(found.rooms), "stairs": len(found.stairs)}
    summary = [words("map.summary", **counts), *found.contents(words)]
    console.show(result, [*heading, *board.rows, *summary, *warnings])
