"""A bundled adventure, played from the first screen with nothing but taps and clicks."""

import re

from playwright.sync_api import expect
from tests.browser.pages import open_tab, press
from tests.browser.test_seats import TOUCH, invite, take_link

# Playwright's own click waits out the guard against double taps in long pauses. This finds a spot
# of the control that the guard leaves free, once the page has stopped asking and moving.
_AIMING = """
    const frame = () => new Promise((go) => requestAnimationFrame(() => setTimeout(go)));
    if (!window.aims) addEventListener("click", (event) => window.lastTap = event, true);
    window.aims = true;
    const bounces = ([x, y], last = window.lastTap) => last &&
        performance.now() - last.timeStamp < 450 && Math.hypot(last.x - x, last.y - y) < 26;
    const lands = (spot, on) => on.contains(document.elementFromPoint(...spot));
"""
CONTROL = f"""async (control) => {{ {_AIMING}
    for (let tries = 0, before; control.isConnected && tries < 300; tries++, await frame()) {{
        const {{ x, y, width, height }} = control.getBoundingClientRect();
        const within = ([across, down]) => [x + across * width, y + down * height];
        const spots = [[.2, .3], [.8, .7], [.5, .5]].map(within);
        const free = spots.find((each) => lands(each, control) && !bounces(each));
        if (!free) control.scrollIntoView({{ block: tries > 1 ? "center" : "nearest" }});
        else if (!unread && !control.disabled && String(spots) === before) return free;
        before = String(spots);
    }}
}}"""
# It answers null for a square that is out of view, or has something over it.
SQUARE = f"""async ([x, y]) => {{ {_AIMING}
    const board = document.querySelector(".board > svg");
    board.scrollIntoView({{ block: "nearest" }});
    for (;; await frame()) {{
        const matrix = board.querySelector(".world").getScreenCTM();
        const point = new DOMPoint(x + .55, y + .55).matrixTransform(matrix);
        const spot = [point.x, point.y];
        if (!unread && !bounces(spot)) return lands(spot, board) ? spot : null;
    }}
}}"""
# Painting is most of what a run costs, and a smaller picture has the same layout.
COARSE = {"locale": "es", "device_scale_factor": 0.5}
# It answers once the page has drawn all that the server has, and has stopped asking for more.
AT_REST = """async () => {
    const frame = () => new Promise((go) => requestAnimationFrame(() => setTimeout(go)));
    const drawn = () => Number(document.querySelector(".table").dataset.revision);
    while (unread) await frame();
    const { revision } = await (await fetch(`api/view${location.search}`)).json();
    for (let quiet = 0; quiet < 2; quiet = unread || drawn() < revision ? 0 : quiet + 1) {
        await frame();
    }
    return drawn();
}"""
# Playwright's own waiting looks again only after ever longer pauses.
CHANGED = """(before) => new Promise((done, fail) => {
    const table = document.querySelector(".table");
    const look = () => table.dataset.revision !== String(before) && done();
    new MutationObserver((_, observer) => (look(), observer.disconnect()))
        .observe(table, { attributeFilter: ["data-revision"] });
    const notice = () => document.querySelector(".notice")?.innerText;
    setTimeout(() => fail(new Error(`nothing changed: ${notice()}`)), 20_000);
    look();
})"""


class Screen:
    """One person's page. Whatever changes the table waits until this page shows the change."""

    def __init__(self, page, touch=False):
        self.page, self._touch = page, touch
        self.dialog = page.locator("dialog[open]").last

    def __call__(self, selector, **filters):
        return self.page.locator(selector, **filters)

    def rest(self):
        return self.page.evaluate(AT_REST)

    def button(self, text, within="body"):
        """By the start of its text or of its label."""
        scope = self(within)
        worded = scope.locator("button:visible", has_text=re.compile(rf"^\s*{re.escape(text)}"))
        return worded.or_(scope.locator(f'button[aria-label^="{text}"]:visible')).first

    def touch(self, control):
        # The page may draw the control anew while it is aimed at.
        spot = control.evaluate(CONTROL) or control.evaluate(CONTROL)
        assert spot, f"something lies over {control}"
        self.tap_at(spot)

    def tap_at(self, spot):
        (self.page.touchscreen.tap if self._touch else self.page.mouse.click)(*spot)

    def press(self, text, within="body"):
        """For a button that only changes this page."""
        self.touch(self.button(text, within))

    def do(self, text, within="body"):
        """For a button that changes the table."""
        self.changing(lambda: self.press(text, within))

    def changing(self, act, at_rest=False):
        before = self(".table").get_attribute("data-revision") if at_rest else self.rest()
        act()
        self.page.evaluate(CHANGED, before)

    def point(self, x, y):
        """Taps a square, and first shows the whole map if the square is out of view."""
        if not (spot := self.page.evaluate(SQUARE, [x, y])):
            self.press("Ver todo el mapa", ".camera")
            spot = self.page.evaluate(SQUARE, [x, y])
        assert spot, f"something lies over the square {x}, {y}"
        self.tap_at(spot)

    def go(self, x, y):
        self.changing(lambda: self.point(x, y))

    def read(self, title, text=""):
        """A page that has come to this screen, which is then put away."""
        reader = self("dialog[open]", has=self("h2", has_text=title))
        expect(reader).to_contain_text(text or title)
        self.touch(reader.locator(".page-actions .primary"))
        reader.wait_for(state="detached")


class Evening:
    """The `host` starts it from Home. Ana runs the first two of the `party`, and Beto the others.

    `favoured` are the other rollers whose dice fall high, such as the party's side.
    """

    def __init__(self, start, visit, key, party, *, referee, favoured=("heroes",)):
        self.server = start(program=("tests.loaded_dice", ",".join([*party, *favoured])))
        self._visit, self.party = visit, party
        page = visit(self.server.link, **COARSE)
        if not referee:
            press(page, "Dirige Pifia")
        page.locator(f"[data-adventure={key}] button").click()
        page.locator(".table").wait_for()
        self.host = Screen(page)

    def invite(self, *, tv):
        page = self.host.page
        open_tab(page, "Mesa")
        links = invite(page, "Ana", *self.party[:2]), invite(page, "Beto", *self.party[2:])
        self.phones = [Screen(self._visit(e, **COARSE, **TOUCH), touch=True) for e in links]
        self.ana, self.beto = self.phones
        if tv:
            press(page, "Invitar a una tele")
            self.tv = Screen(self._visit(take_link(page), **COARSE))
        open_tab(page, "Combate")

    def phone_of(self, hero):
        return self.phones[self.party.index(hero) >= 2]
