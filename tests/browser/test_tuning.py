"""Tuning a fight and forecasting a quest, on the page."""

import re

from playwright.sync_api import expect
from tests.browser.pages import changing, press, serious_violations

LONG = 120_000
HERO = {"from": "captain", "name": "Ana"}


def test_a_fight_is_tuned_in_two_taps_and_undone_in_one(serve, visit):
    server = serve()
    server.play(do="add_figure", sheet=HERO)
    server.play(do="add_figure", sheet="bandit", side="enemies")
    server.play(do="quest", name="Vado", scenes=[server.view()["scene"]["name"]])
    page = visit(server.link)
    page.get_by_title("¿Cómo de difícil es?").first.click()
    dialog = page.get_by_role("dialog")
    press(dialog, "Reñido")
    cards = dialog.locator(".proposals .card")
    expect(cards).to_have_count(3, timeout=LONG)
    assert len(set(cards.locator("h3").all_inner_texts())) == 3
    expect(cards.last).to_contain_text("Reñido: los héroes ganan")
    assert serious_violations(page) == []

    def foes():
        return [each["name"] for each in server.view()["table"]["figures"]][1:]

    search = server.http.get("api/tune").json()
    with changing(page):
        cards.first.get_by_role("button").dblclick()
    # The search has fresh dice, so its first proposal may take the bandit away as well as add foes.
    counts = re.findall(r"[+−-]\d+", search["proposals"][0]["change"])
    assert len(foes()) == 1 + sum(int(each.replace("−", "-")) for each in counts)
    assert foes() != ["Bandido"]
    again = server.http.post("api/tune/apply", json={"id": search["id"], "number": 2})
    assert again.json()["error"]["code"] == "foes_have_changed"
    server.play(do="undo")
    assert foes() == ["Bandido"]

    press(dialog, "Cerrar")
    page.goto(page.url.split("#")[0] + "#prepare/adventure")
    press(page, "Pronóstico")
    expect(dialog.locator("h3")).to_contain_text("El grupo llega al final", timeout=LONG)
    press(dialog, "Descanso")
    expect(dialog.get_by_role("button", name="Descanso")).to_have_attribute("aria-pressed", "true")
    assert serious_violations(page) == []

    seat = server.http.post("api/seats", json={"name": "Eva", "figures": ["Ana"]}).json()
    with server.client(seat["token"]) as player:
        for route in ("tune", "quest_forecast"):
            assert player.get(f"api/{route}").status_code == 403
        assert player.post("api/tune/apply", json={"id": "a", "number": 1}).status_code == 403
