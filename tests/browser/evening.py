"""A bundled adventure, played from the first screen with nothing but taps and clicks."""

import re

from playwright.sync_api import expect
from tests.browser.pages import open_tab, press, square_centre
from tests.browser.test_seats import TOUCH, invite, take_link

# A square counts as within reach of a finger if nothing lies over it.
SQUARE = """([x, y]) => {
    const board = document.querySelector(".board > svg");
    board.scrollIntoView({ block: "nearest" });
    const matrix = board.querySelector(".world").getScreenCTM();
    const point = new DOMPoint(x + .55, y + .55).matrixTransform(matrix);
    return board.contains(document.elementFromPoint(point.x, point.y)) && [point.x, point.y];
}"""
# It answers once the page has drawn all that the server has, and has stopped asking for more.
AT_REST = """async () => {
    const frame = () => new Promise((go) => requestAnimationFrame(() => setTimeout(go)));
    const drawn = () => Number(document.querySelector(".table").dataset.revision);
    while (unread) await frame();
    const { revision } = await (await fetch(`api/view${location.search}`)).json();
    do await frame(); while (unread || drawn() < revision);
}"""


class Screen:
    """One person's page. Whatever changes the table waits until this page shows the change."""

    def __init__(self, page, touch=False):
        self.page, self._touch = page, touch
        self.dialog = page.locator("dialog[open]").last

    def __call__(self, selector, **filters):
        return self.page.locator(selector, **filters)

    def rest(self):
        self.page.evaluate(AT_REST)

    def button(self, text, within="body"):
        """By the start of its text or of its label."""
        scope = self(within)
        worded = scope.locator("button:visible", has_text=re.compile(rf"^\s*{re.escape(text)}"))
        return worded.or_(scope.locator(f'button[aria-label^="{text}"]:visible')).first

    def touch(self, control):
        control.tap() if self._touch else control.click()

    def press(self, text, within="body"):
        """For a button that only changes this page."""
        self.touch(self.button(text, within))

    def do(self, text, within="body"):
        """For a button that changes the table."""
        self.changing(lambda: self.press(text, within))

    def changing(self, act):
        self.rest()
        before = self(".table").get_attribute("data-revision")
        act()
        self(f'.table:not([data-revision="{before}"])').wait_for(state="attached")

    def point(self, x, y):
        """Taps a square, and first shows the whole map if the square is out of view."""
        if not (spot := self.page.evaluate(SQUARE, [x, y])):
            self.press("Ver todo el mapa", ".camera")
            spot = square_centre(self.page, x, y)
        (self.page.touchscreen.tap if self._touch else self.page.mouse.click)(*spot)

    def go(self, x, y):
        self.changing(lambda: self.point(x, y))

    def read(self, title, text=""):
        """A page that has come to this screen, which is then put away."""
        reader = self("dialog[open]", has=self("h2", has_text=title))
        expect(reader).to_contain_text(text or title)
        self.press("Cerrar", "dialog[open]")
        expect(reader).to_have_count(0)


class Evening:
    """The `host` starts it from Home. Ana runs the first two of the `party`, and Beto the others.

    `favoured` are the other rollers whose dice fall high, such as the party's side.
    """

    def __init__(self, start, visit, key, party, *, referee, favoured=("heroes",)):
        self.server = start(program=("tests.loaded_dice", ",".join([*party, *favoured])))
        self._visit, self.party = visit, party
        page = visit(self.server.link, locale="es")
        if not referee:
            press(page, "Dirige Pifia")
        page.locator(f"[data-adventure={key}] button").click()
        page.locator(".table").wait_for()
        self.host = Screen(page)

    def invite(self, *, tv):
        page = self.host.page
        open_tab(page, "Mesa")
        links = invite(page, "Ana", *self.party[:2]), invite(page, "Beto", *self.party[2:])
        self.phones = [Screen(self._visit(e, locale="es", **TOUCH), touch=True) for e in links]
        self.ana, self.beto = self.phones
        if tv:
            press(page, "Invitar a una tele")
            self.tv = Screen(self._visit(take_link(page), locale="es"))
        open_tab(page, "Combate")

    def phone_of(self, hero):
        return self.phones[self.party.index(hero) >= 2]
