"""The manual, as a referee and a player use it."""

from playwright.sync_api import expect
from tests.browser.pages import (
    PHONE,
    changing,
    last_entry,
    open_tab,
    piece,
    press,
    scrolls_sideways,
    serious_violations,
)

TOO_WIDE = """[...document.querySelectorAll(".tabled")].filter((table) => {
    table.closest("details")?.setAttribute("open", "");
    return table.scrollWidth > table.clientWidth;
}).map((table) => table.querySelector("tr").textContent)"""


def test_a_line_of_the_log_opens_its_rule_and_the_fight_is_as_it_was(serve, visit):
    server = serve(demo=True)
    server.play(do="initiative", dice=[6, 5, 1, 2])
    server.play(do="shoot", who="Hano", target="Bandido", dice=[5, 4, 4, 3, 1, 1])
    page = visit(server.link)
    piece(page, "Morvan").click()
    last_entry(page).get_by_role("link", name="en el disparo").click()
    rule = page.get_by_role("dialog", name="Disparar y arrojar")
    expect(rule).to_contain_text("Tiros perdidos")
    assert serious_violations(page) == []
    rule.get_by_role("link", name="flanco").click()
    expect(page.get_by_role("dialog", name="Encaramiento y flancos")).to_be_visible()
    press(page, "Volver a la partida")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(piece(page, "Morvan")).to_have_attribute("aria-pressed", "true")

    open_tab(page, "Reglas")
    page.get_by_role("searchbox").fill("QUIEN tamanos")
    page.locator(".findings a").first.click()
    engagement = page.locator("#rule-engagement")
    expect(engagement.locator("mark", has_text="tamaño").first).to_be_in_viewport()
    caption = engagement.locator("figcaption").first
    expect(caption).to_contain_text("Lope: libre")
    with changing(page):
        press(engagement, "A todos los adyacentes")
    expect(caption).to_contain_text("Lope: trabado")
    assert server.view()["table"]["rulings"]["engagement"] == "adjacent"
    page.go_back()
    expect(page.get_by_role("heading", name="Manual de juego")).to_be_visible()


def test_a_player_reads_every_chapter_on_a_phone_and_changes_nothing(serve, visit):
    server = serve(game="oldschool", demo=True)
    server.play(do="settings", rulings={"critical": "maximum"})
    hero = server.http.get("api/seats").json()["party"][0]
    seat = server.http.post("api/seats", json={"name": "Ana", "figures": [hero]}).json()
    page = visit(f"{server.url}?token={seat['token']}", PHONE)
    press(page, "Tema claro")
    open_tab(page, "Reglas")
    expect(page.locator(".rulings")).to_contain_text("Hace el daño máximo")
    turned = 0
    while (following := page.locator(".neighbours .next")).count():
        title = following.text_content()
        following.click()
        expect(page.locator(".opening h2")).to_have_text(title)
        expect(page.locator(".folio :is(button, input)")).to_have_count(0)
        if title == "Tiradas":
            assert serious_violations(page) == []
        assert page.evaluate(TOO_WIDE) == [] and not scrolls_sideways(page), title
        turned += 1
    assert turned == 10
    press(page, "Índice")
    page.get_by_role("link", name="Moral", exact=True).click()
    expect(page.get_by_role("heading", name="Moral")).to_be_in_viewport()
    page.get_by_role("searchbox").fill("arbitro")
    expect(page.locator(".findings a").first).to_be_in_viewport()
