"""Every screen, and a turn of each game, in Firefox and WebKit. `make devices` runs it."""

import re
from functools import partial
from itertools import count

import pytest
from tests.browser.pages import LAPTOP, PHONE
from tests.browser.test_every_screen import COMMON_DIALOGS, EVERYTHING, GAMES, WANDER
from tests.devices.drivers import Browser, firefox, webkit

from pifia.core.text import fold

# Every dialog is opened at the size at which each browser is most used.
USUAL_SIZE = {"firefox": LAPTOP, "webkit": PHONE}
# Where the walk would have axe audit a new place, or much that is new, it stops for a screenshot.
START_WANDERING = """
let stop;
const seen = new Set();
const nextStop = () => window.stopped = new Promise((go) => stop = go);
nextStop();
window.seriousRules = [];
window.audit = async (parts, rules) => {
    const place = [...document.querySelectorAll("dialog[open]")].at(-1)?.ariaLabel ?? location.hash;
    if (rules.length || (seen.has(place) && parts.length < 4)) return [];
    seen.add(place);
    parts[0].scrollIntoView({ block: "nearest" });
    await new Promise((go) => (window.goOn = () => (nextStop(), go()), stop({ place })));
    return [];
};
wander(arguments[0]).then((report) => stop({ report }), (error) => stop({ error: String(error) }));
"""


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request):
    with request.param() as started:
        yield request.param.__name__, started


@pytest.fixture
def browser(driver):
    return Browser(*driver)


def wander(browser, looks, *place):
    """Presses every kind of button, and gives the dialogs that opened. It adds to `looks`."""
    browser.run(WANDER.read_text("utf-8"))
    browser.run(START_WANDERING, {"pressable": EVERYTHING, "looks": looks})
    for number in count():
        stop = browser.driver.execute_async_script("stopped.then(arguments[0])")
        assert "error" not in stop
        if report := stop.get("report"):
            break
        browser.look(*place, f"{number:03}", *re.findall("[a-z]+", fold(stop["place"]))[:3])
        browser.run("goOn()")
    looks[:] = report["looks"]
    browser.faults += [f"{fault} ({where})" for fault, where in report["faults"].items()]
    browser.faults += browser.run("return problems")
    reached = {each["tab"].partition("/")[0] for each in report["places"]}
    assert set(tabs(browser)) <= reached
    return {each["dialog"] for each in report["places"]}


def tabs(browser):
    return browser.run("return [...document.querySelectorAll('.masthead nav a')].map(a => a.hash)")


def each_tab_and_desk(browser, *place):
    for tab in tabs(browser):
        browser.click(f'.masthead nav a[href="{tab}"]')
        browser.until(lambda tab=tab: browser.all(f'nav a[href="{tab}"][aria-current]'))
        desks = len(browser.all("main > .desks > button"))
        if not desks:
            browser.look(*place, tab[1:])
        for number in range(1, desks + 1):
            browser.click(f"main > .desks > button:nth-child({number})")
            browser.look(*place, f"{tab[1:]}{number}")
    browser.click(".masthead nav a")


def link_for(server, **seat):
    """Under another name, the referee's cookie stays out of it."""
    link = server.http.post("api/seats", json=seat).json()["link"]
    return link.replace("127.0.0.1", "localhost")


def tactics_turn(browser, server):
    server.play(do="habits", who=["Morvan"], asking={"push": "never", "reroll": "never"})
    browser.shows("Ronda 1")
    browser.settle()
    browser.until(lambda: browser.all(".walks")[0].get_dom_attribute("d"))
    browser.look("tactics", "turn", "walks")
    browser.click_square(8, 6)
    browser.click("aside button", "Ir ahí")
    browser.until(lambda: browser.all('[data-name="Morvan"][data-at="8,6"]'))
    browser.click_piece("Bandido")
    browser.click(".target-panel button", "Atacar con Espada")
    browser.shows("Morvan ataca a Bandido")
    if server.view()["prompts"]:
        browser.click(".prompt button", "Quedarse")


def oldschool_turn(browser, server):
    server.play(do="habits", who="Iria", dice="real")
    browser.shows("Asalto 1")
    browser.settle()
    browser.click_piece("Esqueleto")
    browser.click(".target-panel button", "Espada larga")
    browser.click(".prompt .pad button", "17")
    browser.look("oldschool", "turn", "dice")
    browser.click(".prompt .pad button", "3")
    browser.shows("Daño")


@pytest.mark.parametrize(
    ("game", "turn"), [("tactics", tactics_turn), ("oldschool", oldschool_turn)]
)
def test_a_turn(browser, serve, game, turn):
    server, (hero, _, dice) = serve(game=game, demo=True), GAMES[game]
    browser.open(link_for(server, name="Ana", figures=[hero]), PHONE)
    server.play(do="initiative", dice=dice)
    turn(browser, server)
    polls = browser.run("return polls")
    server.play(do="note", text="Por el socket")
    browser.shows("Por el socket")
    assert browser.run("return polls") == polls
    browser.look(game, "turn", "played")

    browser.open(link_for(server, name="TV"), LAPTOP)
    browser.look(game, "turn", "tv")

    browser.open(server.link, LAPTOP)
    revision = server.view()["revision"]
    browser.click(".turn-bar button", "Terminar turno")
    browser.until(lambda: server.view()["revision"] > revision)
    browser.look(game, "turn", "ended")
    browser.click(".turn-bar button", "Dificultad")
    browser.until(lambda: browser.all("[data-verdict]"))
    browser.look(game, "turn", "forecast")
    assert browser.faults == []


def test_every_dialog(browser, start, serve, tmp_path):
    looks, size = [], USUAL_SIZE[browser.name]
    home = start("--folder", tmp_path / "campaigns")
    home.http.post("api/campaigns", json={"game": "tactics", "title": "La sal y el hierro"})
    browser.open(home.link, size)
    assert "Campaña nueva" in wander(browser, looks, "home")
    for game, (hero, creature, dice) in GAMES.items():
        server = serve(game, game=game, demo=True)
        server.play(do="encounter", name="La guarida", ground="table")
        server.play(do="encounter_group", encounter="La guarida", sheet=creature)
        server.play(do="initiative", dice=dice)
        player = link_for(server, name="Ana", figures=[hero])
        browser.open(server.link, size)
        assert wander(browser, looks, game, "referee") >= COMMON_DIALOGS
        browser.open(player, size)
        wander(browser, looks, game, "player")
    assert not browser.faults, "\n".join(browser.faults)


@pytest.mark.parametrize(("adventure", "hero"), [("well", "Morvan"), ("salt", "Aldonza")])
def test_every_screen_of_an_adventure(browser, start, tmp_path, adventure, hero):
    def at_both_sizes(look, *place):
        for size in (PHONE, LAPTOP):
            browser.resize(**size)
            look(adventure, *place)

    server, tour = start("--folder", tmp_path / "campaigns"), partial(each_tab_and_desk, browser)
    made = server.http.post("api/adventures/bundled?lang=es", json={"adventure": adventure})
    browser.open(server.link, LAPTOP)
    at_both_sizes(browser.look, "home")
    server.http.base_url = server.url = server.url + made.json()["url"][1:]

    browser.open(link_for(server, name="Ana", figures=[hero]), LAPTOP)
    browser.until(lambda: browser.all("dialog[open]"))
    at_both_sizes(browser.look, "handout")
    browser.click("dialog[open] > header button")
    at_both_sizes(tour, "player")

    browser.open(server.url, LAPTOP)
    at_both_sizes(tour, "referee")

    browser.run("location.hash = '#prepare/adventure/generate/4/crypt/1/5/easy/'")
    browser.until(lambda: browser.all(".generated-key li"))
    at_both_sizes(browser.look, "generator")

    server.http.post("api/referee", json={"pifia": True}).raise_for_status()
    browser.until(lambda: browser.all(".party-bar"))
    browser.open(server.url, LAPTOP)
    at_both_sizes(browser.look, "no-referee")
    assert not browser.faults, "\n".join(browser.faults)
