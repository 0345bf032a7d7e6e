"""A tactics fight with no pointer."""

import pytest
from playwright.sync_api import expect
from tests.browser.pages import changing, counting_taps, last_entry, piece

FOCUS_SHOWS = """() => {
    const focused = document.activeElement, box = focused.getBoundingClientRect();
    const inView = box.width > 0 && box.top < innerHeight && box.bottom > 0;
    const ringed = getComputedStyle(focused).outlineStyle !== "none";
    return focused.matches(":focus-visible:not(:disabled)") && inView && ringed;
}"""


def keys(page, *names):
    """After each one the focus is on something that shows it."""
    for name in names:
        page.keyboard.press(name)
        page.wait_for_function(FOCUS_SHOWS)


def play(page, *names):
    with changing(page):
        keys(page, *names)
    page.wait_for_function(FOCUS_SHOWS)


def focused(page):
    return page.locator(":focus")


@pytest.fixture
def ambush(serve):
    server = serve(demo=True)
    server.play(do="habits", dice="real")
    return server


def test_a_round_is_played_by_keyboard_and_the_focus_is_never_lost(ambush, visit):
    def figure(name):
        return next(each for each in ambush.view()["table"]["figures"] if each["name"] == name)

    page = visit(ambush.link)
    expect(piece(page, "Morvan")).to_be_visible()
    with counting_taps(page) as taps:
        keys(page, "Tab", "?")
        expect(page.get_by_role("dialog")).to_contain_text("NSiguiente figura por actuar")
        keys(page, "t", "Escape")
        expect(focused(page)).to_have_accessible_name("Inicio")
        assert ambush.view()["prompts"] == []

        play(page, "t")
        play(page, "6", "5")
        keys(page, "t")
        expect(page.locator(".notice")).to_contain_text("una acción a medias")
        with changing(page):
            ambush.play(do="answer", faces=[1, 2])
        expect(page.locator(".notice")).to_have_count(0)
        expect(page.locator(".turn-bar")).to_contain_text("Ronda 1")

        keys(page, "n")
        expect(piece(page, "Morvan")).to_have_attribute("aria-pressed", "true")
        expect(page.locator(".walks")).not_to_have_attribute("d", "")
        play(page, "ArrowRight", "ArrowRight", "Enter")
        expect(piece(page, "Morvan")).to_have_attribute("data-at", "8,6")
        play(page, "q")
        assert figure("Morvan")["facing"] == "ne"
        play(page, "e")
        assert figure("Morvan")["facing"] == "e"

        keys(page, "ArrowRight")
        expect(page.locator(".board [aria-live]")).to_contain_text("9, 6 Bandido")
        keys(page, "Enter")
        expect(focused(page)).to_contain_text("Atacar con Espada")
        play(page, "Enter")
        play(page, "1", "2")
        expect(page.locator(".prompt > .line .die")).to_have_count(2)
        play(page, "4", "4")
        expect(page.locator(".prompt h2")).to_contain_text("¿gastas 1 de Fortuna")
        play(page, "2")
        play(page, "5", "5")
        play(page, "3")
        expect(focused(page)).to_have_text("Quedarse")
        play(page, "Enter")
        assert (figure("Bandido")["out"], figure("Morvan")["fortune"]) == (True, [2, 3])
        expect(focused(page)).to_have_role("application")

        play(page, "Control+z")
        assert not figure("Bandido")["out"]
        play(page, "Control+Shift+z")

        keys(page, "n", "o")
        expect(page.locator(".target-panel")).to_be_visible()
        keys(page, "Escape")
        expect(focused(page)).to_have_role("application")

        with changing(page):
            ambush.play(do="habits", dice="virtual")
        everyone = [each["name"] for each in ambush.view()["table"]["figures"]]
        with changing(page):
            ambush.play(do="habits", who=everyone, asking={"reroll": "never", "push": "never"})
        play(page, "t")
        expect(page.locator(".turn-bar h2")).to_contain_text("Enemigos")
        play(page, "j")
        keys(page, "j", "d", "3", "d", "1", "Enter")
        expect(page.locator(".entries")).to_contain_text("3d1")
    assert taps == []


def test_with_no_board_the_keys_pick_a_card_and_a_target_and_can_be_turned_off(ambush, visit):
    ambush.play(do="board")
    ambush.play(do="initiative", dice=[6, 5, 1, 2])
    page = visit(ambush.link)
    expect(piece(page, "Morvan")).to_be_visible()
    keys(page, "n", "o")
    expect(focused(page)).to_contain_text("Atacar con Espada")
    play(page, "Enter")
    play(page, "1", "2")
    play(page, "4", "4")
    play(page, "1")
    expect(last_entry(page)).to_contain_text("Morvan ataca a Bandido")
    expect(focused(page)).to_have_attribute("data-name", "Morvan")

    for total, *digits in (("17", "1", "7"), ("1", "1", "Enter"), ("4", "4")):
        play(page, "d", *"1d20", "Enter")
        play(page, "Escape", *digits)
        expect(last_entry(page).locator("strong")).to_have_text(total)

    keys(page, "?", "Tab", "Enter", "Escape", "n")
    expect(piece(page, "Morvan")).to_have_attribute("aria-pressed", "true")
