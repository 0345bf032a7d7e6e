"""An adventure from the first screen to its end, with Pifia as the referee."""

import pytest
from playwright.sync_api import expect
from tests.browser.pages import PHONE, changing, click_square, open_tab, piece, press, settle
from tests.refereeing.crypt import DOOR, document

from pifia.formats.adventures.files import in_memory, zipped

MOST_TURNS = 40


def read(page, text):
    expect(page.get_by_role("dialog")).to_contain_text(text)
    press(page.get_by_role("dialog"), "Seguir")


def fight_it_out(page):
    """Ana attacks while she can, and Bruno stands by."""
    exploring = page.get_by_role("button", name="Acciones del grupo")
    end_turn = page.get_by_role("button", name="Terminar turno").first
    for _ in range(MOST_TURNS):
        expect(exploring.or_(end_turn).first).to_be_visible()
        settle(page)
        if exploring.is_visible():
            return
        if not page.locator('.panel [data-kind="attack"]').count():
            piece(page, "Esqueleto").click()
            settle(page)
        attack = page.locator('.panel .action:not(.barred)[data-kind="attack"] > button').first
        with changing(page):
            (attack if attack.is_visible() else end_turn).click()
        settle(page)
    pytest.fail("the fight did not end")


def test_an_adventure_is_played_with_no_referee(start, visit, tmp_path):
    (pack := tmp_path / "pozo.zip").write_bytes(zipped(in_memory(document("oldschool"))))
    server = start()
    page = visit(server.link, locale="es")
    press(page, "Dirige Pifia")
    page.get_by_label("Jugar una aventura").set_input_files(pack)
    read(page, "Bajad al pozo.")
    expect(page.get_by_role("link", name="Preparar")).to_have_count(0)

    open_tab(page, "Mesa")
    press(page, "Invitar a un jugador")
    form = page.get_by_role("dialog")
    form.get_by_role("textbox").first.fill("Berta")
    press(form, "Bruno")
    form.locator("[type=submit]").click()
    phone = visit(page.get_by_label("Enlace").input_value(), PHONE, locale="es")
    press(page.get_by_role("dialog"), "Cerrar")
    open_tab(page, "Combate")
    read(phone, "Bajad al pozo.")

    press(phone, "Trampilla")
    press(phone, "Todo el grupo")
    expect(piece(page, "Ana")).to_be_visible()
    click_square(page, *DOOR)
    read(page, "Huele a cera.")
    read(phone, "Huele a cera.")
    fight_it_out(page)

    ending = phone.get_by_role("dialog", name="¡Aventura superada!")
    if not page.get_by_role("dialog").count():
        click_square(page, 8, 3)
    expect(ending).to_contain_text("Llegar al osario")
    press(phone, "Ver la mesa")
    press(page, "Ver la mesa")
    press(page, "Botín (1)")
    with changing(page):
        press(page.get_by_role("dialog").get_by_role("group", name="Daga"), "Ana")
    expect(page.get_by_role("dialog")).to_have_count(0)
    press(page, "Acciones del grupo")
    assert "doble fondo" not in page.content()
    press(page, "Pasar a dirigir")
    press(page, "Ver los secretos y dirigir")
    expect(page.get_by_role("link", name="Preparar")).to_be_visible()
    expect(phone.locator(".party-bar")).to_have_count(0)
    assert server.errors() == ""
