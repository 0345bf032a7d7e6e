"""Pifia installed as a user would have it: in an environment of its own, away from the checkout."""

import json
import os
import subprocess
import sys
import venv
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright
from scripts.find_browser import chromium_on_path
from tests.browser.conftest import PATIENCE_MS, QUIET
from tests.browser.pages import LAPTOP, changing, last_entry, press, tap_dice

ROOT = Path(__file__).parents[2]
WORDS = {
    "es": {
        "demo": "Jugar la demostración",
        "dice": ("Dados virtuales", "Toda la mesa", "Reales", "Cerrar"),
        "initiative": "Tirar iniciativa",
        "round": "Ronda 1: Héroes",
        "end": "Terminar turno",
        "enemies": "Enemigos",
        "undo": "Deshacer",
    },
    "en": {
        "demo": "Play the demo",
        "dice": ("Virtual dice", "The whole table", "Real", "Close"),
        "initiative": "Roll initiative",
        "round": "Round 1: Heroes",
        "end": "End turn",
        "enemies": "Enemies",
        "undo": "Undo",
    },
}


def call(*command, **how):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **how)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


class Installed:
    def __init__(self, home, requirement):
        self.home = home
        venv.create(home / "environment")
        self._programs = home / "environment" / ("Scripts" if os.name == "nt" else "bin")
        kept = {key: value for key, value in os.environ.items() if not key.startswith("PYTHON")}
        folders = dict.fromkeys(("XDG_STATE_HOME", "XDG_DATA_HOME"), str(home))
        self._how = {"cwd": home, "env": kept | folders | {"PATH": str(self._programs)}}
        python = self._programs / ("python.exe" if os.name == "nt" else "python")
        pinned = ["--constraint", ROOT / "constraints.txt", "--no-compile"]
        call(sys.executable, "-m", "pip", "--python", python, "install", *pinned, requirement)

    def run(self, program, *arguments):
        return call(self._programs / program, *arguments, **self._how)

    @contextmanager
    def table(self, language):
        """The link that `pifia` prints. Whatever it writes to stderr fails the test."""
        flags = ["--folder", language, "--port", "0", "--no-browser", "--json", "--lang", language]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        with subprocess.Popen([self._programs / "pifia", *flags], **pipes, **self._how) as server:
            try:
                line = server.stdout.readline()
                assert line, server.stderr.read().decode()
                yield json.loads(line)["link"]
            finally:
                server.kill()
            assert server.stderr.read() == b""


def check(installed):
    where = installed.run("python", "-c", "import pifia; print(ascii(pifia.__file__))")
    assert "site-packages" in where
    assert (
        json.loads(installed.run("pifia", "roll", "2d6+1", "--dice", "3,4", "--json"))["total"] == 8
    )
    # A thread can hold one Playwright, and the browser tests may have started theirs in this one.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(_play_both_languages, installed).result()


def _play_both_languages(installed):
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_on_path(), args=QUIET)
        for language, words in WORDS.items():
            with installed.table(language) as link:
                page = browser.new_page(viewport=LAPTOP, reduced_motion="reduce")
                problems = _watch(page)
                page.goto(link)
                _play_tactics(page, words)
                page.goto(link)
                press(page.locator('[data-game="oldschool"]'), words["demo"])
                expect(page.locator(".table")).to_be_visible()
                assert problems == []
                page.close()


def _watch(page):
    """Script errors, and files that the package lacks."""
    problems = []
    page.set_default_timeout(PATIENCE_MS)
    page.on("pageerror", lambda error: problems.append(str(error)))
    page.on("response", lambda it: it.status >= 400 and problems.append((it.status, it.url)))
    return problems


def _play_tactics(page, words):
    press(page.locator('[data-game="tactics"]'), words["demo"])
    dice, everyone, real, close = words["dice"]
    press(page, dice)
    with changing(page):
        press(page.get_by_role("group", name=everyone), real)
    press(page, close)
    press(page, words["initiative"])
    tap_dice(page, 6, 5)
    tap_dice(page, 1, 2)
    expect(last_entry(page)).to_contain_text(words["round"])
    with changing(page):
        press(page, words["end"])
    expect(last_entry(page)).to_contain_text(words["enemies"])
    with changing(page):
        press(page, words["undo"], exact=False)
    expect(last_entry(page)).to_contain_text(words["round"])
