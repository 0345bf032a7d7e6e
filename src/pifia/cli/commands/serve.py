"""`pifia serve FILE`."""

from pathlib import Path
from typing import Any

import click

from pifia.cli.console import Console
from pifia.cli.root import open_table, server_options
from pifia.cli.usage import command


@command("serve", "serve")
@click.argument("file")
@server_options
def serve(console: Console, file: str, **how: Any) -> None:
    open_table(console, Path(file), single=True, **how)
