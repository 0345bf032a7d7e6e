"""`--encoding NAME`, for the commands that read an encounter, a sheet, a pack or a map."""

import sys
from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from pifia.cli.console import Console
from pifia.core.errors import errors_at
from pifia.formats.decoding import encoding_named, reading_as


def encoding_option(callback: Callable[..., None]) -> Callable[..., None]:
    """A guess is told even if the command fails, since a misread key may be the cause."""

    @click.option("--encoding", metavar="NAME", help="encoding")
    @wraps(callback)
    def run(console: Console, /, encoding: str | None, **rest: Any) -> None:
        with errors_at(field="--encoding"):
            chosen = encoding_named(encoding) if encoding else ""
        with reading_as(chosen) as guesses:
            try:
                callback(console, **rest)
            finally:
                for each in guesses:
                    print(console.words("remark.encoding.flag", encoding=each), file=sys.stderr)

    return run
