"""Generating a dungeon, rolling a room again, and taking the party into it."""

from playwright.sync_api import expect
from tests.browser.pages import press, serious_violations


def test_a_dungeon_is_previewed_changed_and_entered(serve, visit):
    server = serve(game="oldschool", demo=True)
    page = visit(server.link)
    page.evaluate("location.hash = '#prepare/adventure/generate/4/crypt/1/5/easy/'")
    second = page.locator(".generated-key li").nth(1)
    name = second.locator("span > b")
    before = name.inner_text()
    name.click()
    press(second, "Volver a tirar esta sala")
    expect(name).not_to_have_text(before)
    after = name.inner_text()
    page.reload()
    expect(name).to_have_text(after)
    assert serious_violations(page) == []
    press(page, "Dirige Pifia")
    expect(page.locator(".generator")).to_contain_text("quedan ocultos")
    page.reload()
    expect(page.locator(".generator")).to_contain_text("quedan ocultos")
    expect(page.locator(".generated")).to_have_count(0)
    press(page, "Dirijo yo")
    press(page, "Añadir a la campaña")
    press(page, "Llevar al grupo a la entrada")
    expect(page.locator(".generator")).to_have_count(0)
    assert server.view()["scene"]["rooms"][1]["name"] == after
