"""A real `pifia` process on loopback, for the tests of the routes and of the page."""

import json
import os
import runpy
import subprocess
import sys
from urllib.parse import urlsplit

import httpx
from tests.copies import copies


class Server:
    def __init__(self, home, *arguments, before_start=None, program=("pifia",)):
        self._before_start, self._program = before_start, program
        self._arguments = [str(each) for each in arguments]
        folders = dict.fromkeys(("XDG_STATE_HOME", "XDG_DATA_HOME"), str(home))
        self._environment = os.environ | folders
        self._errors = home / "server-errors.txt"
        self.port = 0
        self.start()

    def start(self):
        flags = ["--port", str(self.port), "--no-browser", "--json", "--lang", "es"]
        self.process = self._launch([*self._arguments, *flags])
        line = self.process.stdout.readline()
        assert b'"url"' in line, line.decode() + self.errors()
        hello = json.loads(line)
        self.url, self.token, self.link = hello["url"], hello["token"], hello["link"]
        self.port = urlsplit(self.url).port
        self.http = self.client(self.token)

    def _launch(self, arguments):
        with self._errors.open("a") as errors:
            return subprocess.Popen(
                [sys.executable, "-m", *self._program, *arguments],
                env=self._environment,
                stdout=subprocess.PIPE,
                stderr=errors,
                preexec_fn=self._before_start,  # noqa: PLW1509
            )

    def client(self, token=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        # The address is plain HTTP, and loading the certificates takes longer than most tests.
        how = {"trust_env": False, "verify": False, "timeout": 30}
        return httpx.Client(base_url=self.url, headers=headers, **how)

    def kill(self):
        self.http.close()
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def errors(self):
        return self._errors.read_text()

    def play(self, **command):
        response = self.http.post("api/commands", json=command)
        assert response.status_code == 200, response.text
        return response.json()

    def view(self):
        return self.http.get("api/view").json()


class WarmServer(Server):
    """The same program in a process that has its imports done, which saves a second."""

    def _launch(self, arguments):
        self._errors.touch()
        return _Copy([*self._program, *arguments], self._environment, self._errors)


class _Copy:
    """It has as much of `Popen` as the tests use."""

    def __init__(self, *command):
        reading, writing = copies().Pipe(duplex=False)
        with reading, writing:
            process = copies().Process(target=_as_pifia, args=(writing, *command), daemon=True)
            process.start()
            self.stdout = os.fdopen(os.dup(reading.fileno()), "rb")
        self.pid, self.wait = process.pid, process.join
        self.kill, self.terminate = process.kill, process.terminate


def _as_pifia(output, arguments, environment, errors):
    os.dup2(output.fileno(), 1)
    os.dup2(os.open(errors, os.O_WRONLY | os.O_APPEND), 2)
    sys.stdout, sys.stderr = os.fdopen(1, "w"), os.fdopen(2, "w", buffering=1)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv[:] = arguments
    runpy.run_module(arguments[0], run_name="__main__", alter_sys=True)
