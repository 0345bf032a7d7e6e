"""Processes that begin as copies of one that has Pifia loaded."""

import multiprocessing
from contextlib import chdir
from functools import cache
from multiprocessing import forkserver
from pathlib import Path


@cache
def copies():
    """A context of `multiprocessing`."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["tests.warm", "tests.limits.caps", "tests.serving", "pytest"])
    # It looks for those in its working folder, and says nothing if they are not there.
    with chdir(Path(__file__).parents[1]):
        forkserver.ensure_running()
    return context
