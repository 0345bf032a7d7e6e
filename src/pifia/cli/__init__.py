"""The command line: parse, call, show."""

import atexit
import gc
import os
import sys
from collections.abc import Sequence

import click

from pifia.cli.console import Console, allow_for_old_consoles
from pifia.cli.root import root
from pifia.cli.usage import as_bad_input
from pifia.core.errors import PifiaError, Refusal


def main(arguments: Sequence[str] | None = None) -> None:
    """Exit 0 is a result, 1 a refusal by the rules, and 2 bad input."""
    if arguments is None:
        # The process is ours. Ending it would otherwise walk all that has been imported,
        atexit.register(gc.freeze)
        # and a worker would import a `pickle.py` of the current folder in place of Python's.
        os.environ.setdefault("PYTHONSAFEPATH", "1")
    allow_for_old_consoles()
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    console = Console.for_arguments(arguments)
    try:
        try:
            root.main(arguments, "pifia", standalone_mode=False, obj=console)
        except click.UsageError as error:
            raise as_bad_input(error) from None
    except PifiaError as error:
        console.fail(error)
        sys.exit(1 if isinstance(error, Refusal) else 2)
    except click.Abort:
        sys.exit(130)
