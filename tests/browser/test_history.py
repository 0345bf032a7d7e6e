from datetime import UTC, datetime

from playwright.sync_api import expect
from tests.browser.pages import open_tab, piece, press

import pifia


def test_an_earlier_moment_is_opened_from_the_history_screen(serve, visit):
    server = serve(demo=True)
    server.play(do="damage", who="Morvan", amount=1)
    server.play(do="damage", who="Morvan", amount=3)
    page = visit(server.link)
    open_tab(page, "Preparar")
    press(page, "Historial")
    press(page.get_by_role("listitem").filter(has_text="pierde 1"), "Abrir como copia")
    expect(page.locator("h1")).to_contain_text("copia")
    expect(piece(page, "Morvan")).to_have_attribute("aria-label", "Morvan, Vitalidad 5/6")


def test_a_damaged_campaign_says_so_and_offers_its_backup(start, visit, tmp_path):
    path = tmp_path / "rota.pifia"
    with pifia.new_campaign(path, demo=True) as campaign:
        campaign.play({"do": "note", "text": "Hasta aquí"})
        campaign.back_up(datetime.now(UTC))
    path.write_bytes(path.read_bytes()[:6000])
    page = visit(start("--folder", tmp_path).link)
    expect(page.locator(".problem")).to_contain_text("dañada")
    press(page, "Abrir su última copia buena")
    expect(page.locator(".entries")).to_contain_text("Hasta aquí")
