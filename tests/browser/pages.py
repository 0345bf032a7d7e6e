"""What a person does on any screen."""

from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

LAPTOP = {"width": 1366, "height": 768}
PHONE = {"width": 360, "height": 740}
AXE = Path(__file__).parents[2] / "client" / "node_modules" / "axe-core" / "axe.min.js"


def press(scope, name, exact=True):
    scope.get_by_role("button", name=name, exact=exact).first.click()


def open_tab(page, name):
    page.get_by_role("link", name=name, exact=True).click()


@contextmanager
def changing(page):
    """Waits until the page shows the change that the block asks for."""
    before = page.locator(".table").get_attribute("data-revision")
    yield
    expect(page.locator(".table")).not_to_have_attribute("data-revision", before)


def last_entry(page):
    return page.locator(".entries article").last


def tap_dice(page, *faces):
    """Types one roll into the pad: its faces, or a count of wounds."""
    with changing(page):
        for face in faces:
            press(page.locator(".prompt .pad"), str(face))


def square_centre(page, x, y):
    return page.locator(".world").evaluate(
        """(world, [x, y]) => {
            const point = new DOMPoint(x + .5, y + .5).matrixTransform(world.getScreenCTM());
            return [point.x, point.y];
        }""",
        [x, y],
    )


def click_square(page, x, y):
    page.locator(".board").scroll_into_view_if_needed()
    page.mouse.click(*square_centre(page, x, y))


def piece(page, name):
    return page.locator(f'[data-name="{name}"]')


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")


def serious_violations(page):
    page.evaluate(AXE.read_text(encoding="utf-8"))
    return [
        (violation["id"], [node["html"][:120] for node in violation["nodes"][:3]])
        for violation in page.evaluate("axe.run()")["violations"]
        if violation["impact"] in ("serious", "critical")
    ]
