"""Work done in a process that the kernel stops when it takes too much memory or processor time.

Processor time, unlike a stopwatch, is the same on a busy machine.
"""

import json
import multiprocessing
import os
import resource
from concurrent.futures import ProcessPoolExecutor
from shlex import join
from typing import NamedTuple

from tests.cli.terminal import run


class Cap(NamedTuple):
    seconds: int
    megabytes: int

    def impose(self, pid=0):
        resource.prlimit(pid, resource.RLIMIT_CORE, (0, 0))
        resource.prlimit(pid, resource.RLIMIT_CPU, (self.seconds, self.seconds))
        resource.prlimit(pid, resource.RLIMIT_DATA, (self.megabytes * 2**20,) * 2)


TO_REFUSE = Cap(seconds=1, megabytes=250)
TO_ACCEPT = Cap(seconds=20, megabytes=500)
TO_SERVE = Cap(seconds=30, megabytes=500)

# Each case starts as a copy of one process that has Pifia loaded, and so costs no start-up.
_COPIES = multiprocessing.get_context("forkserver")
_COPIES.set_forkserver_preload(["tests.limits.warm", "pifia.formats.maps", "pytest", __name__])


def capped(cap, work, *arguments):
    """Past the cap it raises MemoryError, or BrokenProcessPool for time."""
    with ProcessPoolExecutor(1, _COPIES, cap.impose) as process:
        return process.submit(work, *arguments).result()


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
