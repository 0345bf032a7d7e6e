"""The ambush, from the Home screen to the last enemy, all through the page."""

import re

from playwright.sync_api import expect
from tests.browser.pages import changing, click_square, last_entry, piece, press, tap_dice


def aim(page, who, target, action):
    page.keyboard.press("Escape")
    page.keyboard.press("Escape")
    piece(page, who).click()
    piece(page, target).click()
    with changing(page):
        press(page.locator(".target-panel"), action, exact=False)
    expect(page.locator(".prompt")).to_be_visible()


def answer(page, option):
    with changing(page):
        press(page.locator(".prompt"), option)


def test_a_referee_plays_the_demo_to_its_end(start, visit, tmp_path):
    server = start("--folder", tmp_path / "campaigns", cold=True)
    page = visit(server.link)
    assert "token" not in page.url
    press(page.locator('[data-game="tactics"]'), "Jugar la demostración")

    press(page, "Dados virtuales")
    with changing(page):
        press(page.get_by_role("group", name="Toda la mesa"), "Reales")
    press(page, "Cerrar")
    press(page, "Tirar iniciativa")
    tap_dice(page, 6, 5)
    tap_dice(page, 1, 2)
    expect(last_entry(page)).to_contain_text("Ronda 1: Héroes")

    piece(page, "Morvan").click()
    expect(page.locator(".walks")).not_to_have_attribute("d", "")
    click_square(page, 8, 6)
    expect(last_entry(page)).to_contain_text("Bandido traba a Morvan")
    aim(page, "Morvan", "Bandido", "Atacar con Espada")
    tap_dice(page, 1, 2)
    tap_dice(page, 4, 4)
    expect(page.locator(".prompt h2")).to_contain_text("¿gastas 1 de Fortuna")

    server.kill()
    expect(page.locator(".offline")).to_be_visible()
    server.start()
    expect(page.locator(".offline")).to_be_hidden()
    page.reload()
    expect(page.locator(".prompt")).to_contain_text("= 7 contra Bandido")

    answer(page, "Gastar Fortuna")
    tap_dice(page, 5, 5)
    tap_dice(page, 1)
    expect(page.locator(".prompt h2")).to_contain_text("al foso")
    answer(page, "Empujar")
    tap_dice(page, 2)
    answer(page, "Quedarse")
    expect(last_entry(page)).to_contain_text("Bandido cae al foso")
    expect(last_entry(page)).to_contain_text("queda fuera de combate")
    expect(piece(page, "Bandido")).to_have_attribute("data-at", "10,6")

    press(page, "Deshacer: Morvan ataca a Bandido", exact=False)
    expect(piece(page, "Bandido")).to_have_attribute("data-at", "9,6")
    expect(piece(page, "Bandido")).to_have_attribute("aria-label", "Bandido, Vitalidad 3/3")
    press(page, "Rehacer", exact=False)
    expect(piece(page, "Bandido")).to_have_attribute("data-at", "10,6")

    # Beside another token, a name is cut to its square and keeps its number.
    caption = page.locator(".caption", has_text=re.compile("^Bandido ?2$"))
    expect(caption).to_have_text("Bandido 2")
    route = f"{page.url.partition('#')[0]}api/commands"
    with changing(page):
        server.http.post(
            route, json={"do": "place", "who": "Antonio", "at": [10, 8]}
        ).raise_for_status()
    expect(caption).to_have_text("Bandido2")

    aim(page, "Elian", "Bandido 2", "Dardo de ascuas")
    tap_dice(page, 4, 2)
    tap_dice(page, 3)
    expect(last_entry(page)).to_contain_text("Dardo de ascuas: quedan 2 usos. Maná de Elian: 5")

    aim(page, "Hano", "Arquero", "Disparar con Arco largo")
    tap_dice(page, 5, 5)
    tap_dice(page, 3)

    piece(page, "Minion").click()
    piece(page, "Arquero 2").click()
    shot = page.locator('.action[data-kind="shoot"]')
    expect(shot).to_contain_text("está a 13 casillas, y el alcance es 12")
    shot.click()
    press(page, "Permitirlo")
    tap_dice(page, 5, 5)
    tap_dice(page, 4)
    expect(last_entry(page)).to_contain_text("El máster lo permite")

    with changing(page):
        press(page, "Terminar turno")
    aim(page, "Huargo", "Manrique", "Acercarse y atacar con Mordisco")
    tap_dice(page, 1, 2)
    tap_dice(page, 5, 5)
    press(page, "Refuerzos")
    with changing(page):
        press(page, "Que entren")
    with changing(page):
        press(page, "Terminar turno")

    piece(page, "Manrique").click()
    press(page, "Destrabarse", exact=False)
    tap_dice(page, 5, 5)
    tap_dice(page, 1, 2)
    expect(last_entry(page)).to_contain_text("Manrique se destraba")
    aim(page, "Manrique", "Huargo", "Atacar con Mandoble")
    expect(page.locator(".prompt h2")).to_contain_text("la prueba de miedo")
    tap_dice(page, 3, 3)
    tap_dice(page, 6, 5)
    tap_dice(page, 1, 2)
    tap_dice(page, 7)
    answer(page, "Avanzar")

    piece(page, "Morvan").click()
    press(page, "Prueba")
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Dificultad").fill("8")
    # Perception 1 needs a 7: 21 rolls of 36.
    expect(dialog.locator('[data-kind="search"] .chance')).to_have_text("58 %")
    with changing(page):
        press(dialog, "Buscar", exact=False)
    tap_dice(page, 3, 4)
    expect(last_entry(page)).to_contain_text("= 8 contra 8: éxito")

    aim(page, "Hano", "Brujo", "Disparar con Arco largo")
    tap_dice(page, 5, 5)
    tap_dice(page, 4)
    for guard, fate in (("Guardia", "Se rinde"), ("Guardia 2", "Huye")):
        piece(page, guard).click()
        press(page.locator(".figure-card"), "Máster")
        with changing(page):
            press(page, fate)

    expect(page.locator(".turn-bar")).to_contain_text("Combate decidido")
    press(page, "Terminar el combate")
    expect(page.locator(".entries")).to_contain_text("Termina el combate, tras 2 rondas")

    page.get_by_role("link", name="Inicio").click()
    page.get_by_role("link", name="Emboscada en la aduana vieja").click()
    piece(page, "Morvan").click()
    expect(page.locator(".figure-card .fortune")).to_contain_text("2/3")
    expect(page.locator(".piece.out")).to_have_count(6)
