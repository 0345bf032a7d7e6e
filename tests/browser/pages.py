"""What a person does on any screen."""

from contextlib import contextmanager
from pathlib import Path

LAPTOP = {"width": 1366, "height": 768}
SMALL_LAPTOP = {"width": 1093, "height": 526}
PHONE = {"width": 360, "height": 740}
AXE = Path(__file__).parents[2] / "client" / "node_modules" / "axe-core" / "axe.min.js"
AUDIT = Path(__file__).with_name("audit.js")
# Kept in the tab's storage, to outlast a change of page. Picking from a list takes two taps.
TAP_COUNTER = """(() => {
    const count = ({ target }, times) => {
        const tapped = target.closest("button, a, label, [data-name], .board") ?? target;
        const name = tapped.getAttribute("aria-label") ?? tapped.textContent.slice(0, 40);
        const before = JSON.parse(sessionStorage.taps ?? "[]");
        sessionStorage.taps = JSON.stringify([...before, ...Array(times).fill(name)]);
    };
    if (!window.countsTaps) {
        addEventListener("pointerdown", (event) => event.isTrusted && count(event, 1), true);
        addEventListener("change", (event) => event.target.options && count(event, 2), true);
    }
    window.countsTaps = true;
})()"""


# Counts the requests whose answer the page has not read yet. Updates are not JSON.
FETCH_COUNTER = """(() => {
    const plain = fetch;
    window.unread = 0;
    window.fetch = async (url, options) => {
        if (String(url).includes("api/updates")) return plain(url, options);
        window.unread++;
        try {
            const response = await plain(url, options);
            const read = response.clone().json().catch(() => null);
            await read;
            return Object.assign(response, response.ok && { json: () => read });
        } finally {
            window.unread--;
        }
    };
})()"""


def settle(page):
    """Waits until the page has drawn every answer, and what it drew asks for nothing more."""
    page.evaluate(
        """async () => {
            // Preact runs a component's effects in a task after the next frame.
            const frame = () => new Promise((go) => requestAnimationFrame(() => setTimeout(go)));
            for (let quiet = 0; quiet < 3; quiet = unread ? 0 : quiet + 1) await frame();
        }"""
    )


def press(scope, name, exact=True):
    scope.get_by_role("button", name=name, exact=exact).first.click()


def open_tab(page, name):
    page.get_by_role("link", name=name, exact=True).click()


@contextmanager
def changing(page):
    """Waits until the page shows the change that the block asks for."""
    before = page.locator(".table").get_attribute("data-revision")
    yield
    # While `expect` waits, each of its tries describes the whole page for its error message.
    page.locator(f'.table[data-revision]:not([data-revision="{before}"])').wait_for(
        state="attached"
    )


@contextmanager
def counting_taps(page):
    """Yields a list that holds, once the block ends, the name of each thing that was tapped."""
    taps = []
    page.add_init_script(TAP_COUNTER)
    page.evaluate(TAP_COUNTER)
    page.evaluate("sessionStorage.taps = '[]'")
    yield taps
    taps += page.evaluate("JSON.parse(sessionStorage.taps)")


def last_entry(page):
    return page.locator(".entries article").last


def tap_dice(page, *faces):
    """Types one roll into the pad: its faces, or a count of wounds."""
    page.locator(".prompt .pad").wait_for()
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


def load_axe(page):
    for script in (AXE, AUDIT):
        page.evaluate(script.read_text(encoding="utf-8"))


def serious_violations(page):
    if not page.evaluate("'axe' in window"):
        load_axe(page)
    return page.evaluate("audit(document, seriousRules)")
