"""A real `pifia` process on loopback, for the tests of the routes and of the page."""

import json
import os
import subprocess
import sys
from urllib.parse import urlsplit

import httpx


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
        with self._errors.open("a") as errors:
            self.process = subprocess.Popen(
                [sys.executable, "-m", *self._program, *self._arguments, *flags],
                env=self._environment,
                stdout=subprocess.PIPE,
                stderr=errors,
                preexec_fn=self._before_start,  # noqa: PLW1509
            )
        line = self.process.stdout.readline()
        assert b'"url"' in line, line.decode() + self.errors()
        hello = json.loads(line)
        self.url, self.token, self.link = hello["url"], hello["token"], hello["link"]
        self.port = urlsplit(self.url).port
        self.http = self.client(self.token)

    def client(self, token=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return httpx.Client(base_url=self.url, headers=headers, trust_env=False, timeout=30)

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
