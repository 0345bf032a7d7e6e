"""Takes the README's picture of the Fight screen. Run it as `python -m scripts.screenshot`."""

import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

import pifia
from scripts.find_browser import chromium_on_path

OUTPUT = Path(__file__).parent.parent / "docs" / "fight.png"
SCRIPT: list[dict[str, object]] = [
    {"do": "initiative", "dice": [6, 5, 1, 2]},
    {"do": "shoot", "who": "Hano", "target": "Bandido 2", "dice": [5, 4, 4, 3, 1, 1]},
    {"do": "move", "who": "Morvan", "to": [8, 6]},
    {"do": "attack", "who": "Morvan", "target": "Bandido", "dice": [5, 4, 2, 3, 4, 2, 1, 1, 5]},
]


def photograph(link: str) -> None:
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update"]
        browser = playwright.chromium.launch(executable_path=chromium_on_path(), args=quiet)
        page = browser.new_page(viewport={"width": 1366, "height": 768}, reduced_motion="reduce")
        page.goto(link)
        page.locator('[data-name="Elian"]').click()
        page.locator(".caption.odds").first.wait_for()
        page.locator('[data-name="Bandido 2"]').click()
        page.locator(".target-panel .chance").first.wait_for()
        page.screenshot(path=OUTPUT)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        path = Path(folder) / "demo.pifia"
        with pifia.new_campaign(path, demo=True) as campaign:
            campaign.run_script(SCRIPT)
        serve = ["serve", str(path), "--port", "0", "--no-browser", "--json", "--lang", "es"]
        with subprocess.Popen(
            [sys.executable, "-m", "pifia", *serve], stdout=subprocess.PIPE
        ) as server:
            assert server.stdout is not None
            try:
                photograph(json.loads(server.stdout.readline())["link"])
            finally:
                server.terminate()
