"""`pifia restore EXPORT FILE`."""

from pathlib import Path

import click

from pifia.campaigns import open_campaign
from pifia.cli.console import Console
from pifia.cli.usage import command
from pifia.core import limits
from pifia.core.errors import errors_at
from pifia.formats.documents import read_bytes
from pifia.views.import_export.exports import restored


@command("restore", "restore")
@click.argument("export")
@click.argument("file")
def restore(console: Console, export: str, file: str) -> None:
    with errors_at(file=export), restored(read_bytes(Path(export), limits.EXPORT_BYTES)) as made:
        made.save_as(Path(file))
    with open_campaign(file) as campaign:
        result = {"file": file, "game": campaign.game.key, "revision": campaign.revision}
        lines = [console.words("restored", file=file)]
        lines += [console.words("restored.seats")] * bool(campaign.seats.all())
    console.show(result, lines)
