"""Work done in a process that is stopped when it takes too much memory or makes too many calls.

Both are the same on every run. Processor time is not, so only `make bench-limits` caps it.
"""

import json
import os
import resource
import sys
from concurrent.futures import ProcessPoolExecutor
from shlex import join
from typing import NamedTuple

from tests.cli.terminal import run
from tests.copies import copies

TIMED = "PIFIA_TIMED" in os.environ


class TooManyCalls(BaseException):
    """No `Exception`, so that the code under test cannot turn it into a refusal."""


class Cap(NamedTuple):
    seconds: int
    megabytes: int
    calls: int | None = None

    def impose(self, pid=0):
        resource.prlimit(pid, resource.RLIMIT_CORE, (0, 0))
        resource.prlimit(pid, resource.RLIMIT_DATA, (self.megabytes * 2**20,) * 2)
        if TIMED:
            resource.prlimit(pid, resource.RLIMIT_CPU, (self.seconds, self.seconds))


TO_REFUSE = Cap(seconds=1, megabytes=250, calls=2_000_000)
TO_ACCEPT = Cap(seconds=20, megabytes=500)
TO_SERVE = Cap(seconds=30, megabytes=500)


def _counted(most, work, *arguments):
    """Calls of functions written in C count too."""
    left = most

    def count(_frame, event, _argument):
        nonlocal left
        if event in ("call", "c_call") and (left := left - 1) < 0:
            raise TooManyCalls(most)

    sys.setprofile(count)
    try:
        return work(*arguments)
    finally:
        sys.setprofile(None)


def capped(cap, work, *arguments):
    """Past the cap it raises MemoryError or TooManyCalls, or BrokenProcessPool for time."""
    counter = (_counted, cap.calls) if cap.calls and not TIMED else ()
    with ProcessPoolExecutor(1, copies(), cap.impose) as process:
        return process.submit(*counter, work, *arguments).result()


def _pifia(cap, arguments):
    done = capped(cap, run, join([*map(str, arguments), "--json", "--lang", "en"]))
    assert done.err == ""
    return done.status, json.loads(done.out)


def accepted(*arguments, cap=TO_ACCEPT):
    status, result = _pifia(cap, arguments)
    assert status == 0, result
    return result


def refused(*arguments, cap=TO_REFUSE):
    """The reason given, without the file's name, whose digits might pass for a limit's."""
    status, result = _pifia(cap, arguments)
    assert status == 2, str(result)[:500]
    message = result["error"]["message"]
    assert len(message) < 1_000
    for each in arguments:
        if isinstance(each, os.PathLike):
            message = message.replace(str(each), "")
    return message
