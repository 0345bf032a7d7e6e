"""The command line: parse, call, show."""

import gc
import os
import sys
from collections.abc import Sequence


def main(arguments: Sequence[str] | None = None) -> None:
    """Exit 0 is a result, 1 a refusal by the rules, and 2 bad input."""
    if arguments is None:
        # The process is ours. Without this, a worker would import a `pickle.py` of the current
        # folder in place of Python's.
        os.environ.setdefault("PYTHONSAFEPATH", "1")
        # What is imported stays until the end, so the collector need never walk it.
        gc.disable()
    from pifia.cli.root import run

    if arguments is None:
        gc.freeze()
        gc.enable()
    run(list(sys.argv[1:] if arguments is None else arguments))
