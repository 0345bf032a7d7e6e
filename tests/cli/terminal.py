"""The command line, run in this process."""

import json
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from shlex import split
from typing import NamedTuple

from pifia.cli import main


class Run(NamedTuple):
    status: int
    out: str
    err: str


def run(line):
    status = 0
    with redirect_stdout(StringIO()) as out, redirect_stderr(StringIO()) as err:
        try:
            main(split(line))
        except SystemExit as leaving:
            status = leaving.code
    return Run(status, out.getvalue(), err.getvalue())


def as_json(line, status=0):
    done = run(f"{line} --json")
    assert (done.status, done.err) == (status, ""), done
    return json.loads(done.out)
