"""`pifia serve FILE`."""

from pathlib import Path

import click

from pifia.cli.console import Console
from pifia.cli.root import open_table, server_options
from pifia.cli.usage import command


@command("serve", "serve")
@click.argument("file")
@server_options
def serve(console: Console, file: str, port: int | None, no_browser: bool) -> None:
    open_table(console, Path(file), single=True, port=port, no_browser=no_browser)
