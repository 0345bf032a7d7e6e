import os

import pytest
from playwright.sync_api import expect, sync_playwright
from scripts.find_browser import chromium_on_path
from tests.browser.pages import FETCH_COUNTER, LAPTOP

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
# A page under this name is served from loopback, but is no secure context, as on a LAN.
LAN_NAME = "--host-resolver-rules=MAP mesa.test 127.0.0.1"
# With no memory for its tiles, Chromium lays out and paints a page but fills in no pixel.
NO_PIXELS = ["--force-gpu-mem-available-mb=0"] if "PIFIA_NO_PIXELS" in os.environ else []
PATIENCE_MS = 20_000
NETWORK_ERRORS = ("Failed to load resource", "WebSocket connection to")


@pytest.fixture(scope="session")
def browser():
    """With no Chromium this fails; it never skips."""
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=chromium_on_path(), args=[*QUIET, LAN_NAME, *NO_PIXELS]
        )


@pytest.fixture
def visit(browser):
    """Opens a link in a fresh browser. A script error or a missing word fails the test."""
    contexts, problems = [], []

    def heard(message):
        if message.type == "error" and not message.text.startswith(NETWORK_ERRORS):
            problems.append(message.text)

    def visited(link, size=LAPTOP, **options):
        contexts.append(browser.new_context(viewport=size, reduced_motion="reduce", **options))
        contexts[-1].add_init_script(FETCH_COUNTER)
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: problems.append(str(error)))
        page.on("console", heard)
        page.goto(link)
        return page

    yield visited
    for context in contexts:
        context.close()
    assert problems == []
