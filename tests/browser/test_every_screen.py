"""Every screen, tab and dialog that a button leads to is accessible, and fits a phone.

`wander.js` finds them by pressing buttons, so a new screen is checked without being listed here.
"""

from pathlib import Path

import pytest
from tests.browser.pages import LAPTOP, PHONE, load_axe

WANDER = Path(__file__).with_name("wander.js")
TABS = ".masthead nav a, .keys-button button"
EVERYTHING = f"{TABS}, :is(main, aside, dialog) :is(button, summary, .piece)"
NOTHING = ":not(*)"
GAMES = {"tactics": ("Morvan", "skeleton", [6, 5, 1, 2]), "oldschool": ("Iria", "orc", [6, 1])}
COMMON_DIALOGS = {"Dados", "Nuevo encuentro", "Ampliar o recortar", "Invitación para TV"}


class Inspector:
    """A look that has passed on one screen is not put to axe again on another."""

    def __init__(self, visit):
        self.visit, self.looks, self.faults = visit, [], []

    def open(self, link):
        page = self.visit("about:blank", PHONE)
        page.add_init_script(path=WANDER)
        page.goto(link)
        load_axe(page)
        return page

    def walk(self, page, pressable=EVERYTHING):
        """Gives the titles of the dialogs that it opened."""
        report = page.evaluate("ask => wander(ask)", {"pressable": pressable, "looks": self.looks})
        self.looks = report["looks"]
        self.faults += [f"{fault} ({place})" for fault, place in report["faults"].items()]
        tabs = {tab.get_attribute("href") for tab in page.locator(".masthead nav a").all()}
        reached = {place["tab"].partition("/")[0] for place in report["places"]}
        if pressable != NOTHING:
            self.faults += [f"{tab} was never reached" for tab in tabs - reached]
        return {place["dialog"] for place in report["places"]} - {None}


def inspect_game(inspector, server, hero, creature, dice):
    server.play(do="encounter", name="La guarida", ground="table")
    server.play(do="encounter_group", encounter="La guarida", sheet=creature)
    server.play(do="initiative", dice=dice)
    seats = ({"name": "Ana", "figures": [hero]}, {"name": "Salón"})
    seat, tv = (server.http.post("api/seats", json=each).json()["link"] for each in seats)

    referee, player, television = map(inspector.open, (server.link, seat, tv))
    dialogs = inspector.walk(referee)
    inspector.faults += [f"{title} never opened" for title in COMMON_DIALOGS - dialogs]
    assert len(dialogs) > 20
    assert inspector.walk(player)
    referee.set_viewport_size(LAPTOP)
    assert inspector.walk(referee, TABS) == {"Teclas"}
    referee.set_viewport_size(PHONE)

    server.play(do="habits", dice="real")
    server.play(do="roll", expression="2d6", who=hero)
    for page in (referee, player, television):
        page.wait_for_selector(".prompt, .awaited")
        inspector.walk(page, NOTHING)
    television.set_viewport_size(LAPTOP)
    inspector.walk(television)


@pytest.mark.parametrize("game", GAMES)
def test_nothing_is_inaccessible_too_wide_or_too_small_to_tap(serve, visit, game):
    inspector = Inspector(visit)
    inspect_game(inspector, serve(game, game=game, demo=True), *GAMES[game])
    assert not inspector.faults, "\n".join(inspector.faults)


def test_nor_is_anything_on_home(start, visit, tmp_path):
    inspector = Inspector(visit)
    home = start("--folder", tmp_path / "campaigns")
    home.http.post("api/campaigns", json={"game": "tactics", "title": "La sal y el hierro"})
    dialogs = inspector.walk(inspector.open(home.link))
    assert {"Campaña nueva", "Cambiar el título", "Archivar", "Borrar"} <= dialogs
    assert not inspector.faults, "\n".join(inspector.faults)


def test_the_walk_finds_each_kind_of_fault(start, visit, tmp_path):
    inspector = Inspector(visit)
    page = inspector.open(start("--folder", tmp_path / "campaigns").link)
    page.locator(".home footer").evaluate("""footer => {
        const add = (tag, style, text) => {
            const added = footer.appendChild(document.createElement(tag));
            Object.assign(added.style, style);
            added.textContent = text;
        };
        add("p", { color: "#f0e6cf", background: "var(--raised)" }, "Solo se lee a oscuras");
        add("button", { minHeight: "20px" }, "");
        add("div", { width: "400px", height: "1px" }, "");
    }""")
    inspector.walk(page, NOTHING)
    assert {fault.partition(":")[0] for fault in inspector.faults} == {
        "color-contrast in light",
        "button-name",
        "under 44 px",
        "scrolls sideways",
    }
