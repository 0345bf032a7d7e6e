"""The Rebellion and Journey screens, and the dice box."""

import pytest
from playwright.sync_api import expect
from tests.browser.pages import (
    LAPTOP,
    PHONE,
    changing,
    last_entry,
    open_tab,
    press,
    scrolls_sideways,
    serious_violations,
    tap_dice,
)

PILLARS = ("Fuerza militar", "Tesorería", "Suministro", "Legitimidad")


def expect_standing(page, week, *levels):
    expect(page.get_by_role("heading", name=f"Semana {week}", exact=True)).to_be_visible()
    for pillar, level in zip(PILLARS, levels, strict=True):
        expect(page.get_by_role("meter", name=pillar)).to_have_attribute(
            "aria-valuenow", str(level)
        )


def give_order(page, order, total):
    with changing(page):
        press(page, order)
    tap_dice(page, total)


def save(page, action="Guardar"):
    press(page.get_by_role("dialog"), action)
    expect(page.get_by_role("dialog")).to_have_count(0)


def region(page, name):
    return page.get_by_role("region", name=name, exact=True)


def test_a_paper_campaign_plays_three_weeks_an_event_and_a_quest_and_undoes_one_week(serve, visit):
    server = serve()
    server.play(do="habits", dice="real")
    page = visit(server.link)
    open_tab(page, "Rebelión")
    press(page, "Reunir a la compañía")
    expect(region(page, "La hueste")).to_contain_text("4 héroes")
    press(page, "Continuar mi campaña")
    for pillar in ("Fuerza militar", "Tesorería", "Legitimidad"):
        press(page, f"Subir {pillar}")
    page.get_by_text("Heridas, usos y oro").click()
    page.get_by_role("group", name="Hano").get_by_label("Vitalidad").fill("2")
    save(page)
    expect_standing(page, 1, 2, 2, 1, 2)
    expect(page.locator(".gauge.military")).to_contain_text("Tope: 3")
    expect(region(page, "Financiar")).to_contain_text("38,9")

    give_order(page, "Financiar", 12)
    expect_standing(page, 2, 2, 4, 1, 2)
    give_order(page, "Movilizar", 9)
    expect_standing(page, 3, 3, 4, 1, 2)

    open_tab(page, "Viaje")
    for name in ("Morvan", "Manrique", "Elian", "Antonio", "Minion"):
        press(region(page, "Los viajeros"), name, exact=False)
    with changing(page):
        press(page, "Tirar un evento de viaje (2d6)")
    tap_dice(page, 2)
    tap_dice(page, 1, 2)
    with changing(page):
        press(page, "Dejarlo así")
    tap_dice(page, 3)
    tap_dice(page, 5)
    expect(last_entry(page)).to_contain_text("Desprendimiento")
    expect(last_entry(page)).to_contain_text("el daño se anula")

    open_tab(page, "Rebelión")
    press(page, "Misión nueva")
    page.get_by_label("Nombre").fill("El grano <b>")
    save(page)
    press(page, "Acabar la misión")
    press(page, "Subir Suministro")
    press(page, "Subir Suministro")
    press(page, "Bajar Legitimidad")
    page.get_by_label("Bienes ganados").fill("Dos carros")
    save(page, "Acabar la misión")
    expect_standing(page, 3, 3, 4, 3, 1)
    expect(page.locator(".chart .quest-mark title")).to_have_text("El grano <b>")

    before = server.view()
    give_order(page, "Consolidar apoyo", 2)
    expect_standing(page, 4, 3, 3, 3, 1)
    press(page, "Deshacer: Semana 3: Consolidar apoyo.")
    expect_standing(page, 3, 3, 4, 3, 1)
    expect(region(page, "Misiones")).to_contain_text("Dos carros")
    after = server.view()
    assert (after["table"], after["log"]) == (before["table"], before["log"])


def test_the_adviser_gives_the_chance_the_order_and_what_the_others_cost(serve, visit):
    page = visit(serve().link)
    open_tab(page, "Rebelión")
    press(page, "Fijar una meta")
    for pillar, presses in zip(PILLARS, (4, 4, 4, 3), strict=True):
        for _ in range(presses):
            press(page, f"Bajar {pillar}")
    page.get_by_label("Semanas de plazo").fill("1")
    save(page)
    # Only a 9 or more on Consolidate, 10 ways in 36, raises Legitimacy in one week.
    adviser = region(page, "El consejero")
    expect(adviser.locator(".verdict")).to_contain_text("27,8")
    expect(adviser).to_contain_text("cuesta 27,78 puntos")
    expect(region(page, "Consolidar apoyo")).to_contain_text("Aconsejada")
    press(page, "Compartir con los jugadores")
    expect(adviser).to_contain_text("Compartido con los jugadores")

    press(page, "Editar la meta")
    for _ in range(3):
        press(page, "Subir Fuerza militar")
    save(page)
    expect(adviser).to_contain_text("El tope hace imposible esa meta")


def test_the_end_of_a_fight_leads_to_the_spoils(serve, visit):
    server = serve(demo=True)
    server.play(do="initiative", dice=[6, 5, 1, 2])
    for figure in server.view()["table"]["figures"]:
        if figure["side"] == "enemies":
            server.play(do="damage", who=figure["name"], amount=99)
    page = visit(server.link)
    press(page, "Terminar el combate")
    press(page, "Registrar a los vencidos", exact=False)
    spoils = region(page, "Botín")
    spoils.get_by_role("button", name="Hacha ×2", exact=True).drag_to(region(page, "Morvan"))
    expect(region(page, "Morvan")).to_contain_text("Hacha ×2")
    press(region(page, "Morvan"), "Hacha ×2")
    save(page, "Minion")
    expect(region(page, "Minion")).to_contain_text("Hacha")
    press(spoils, "41 de oro")
    press(page.get_by_role("dialog").locator(".row").last, "Antonio")
    save(page, "Repartir a partes iguales")
    expect(region(page, "Hano")).to_contain_text("8 de oro")
    expect(region(page, "Antonio")).to_contain_text("0 de oro")
    press(region(page, "Hano"), "8 de oro")
    save(page, "Gastar")
    expect(region(page, "Hano")).to_contain_text("7 de oro")
    with changing(page):
        press(page, "Retirar a los vencidos")
    assert len(server.view()["table"]["figures"]) == 8


def test_a_table_is_pasted_a_check_made_up_a_page_written_and_dice_rolled(serve, visit):
    page = visit(serve(demo=True).link)
    open_tab(page, "Viaje")
    press(page, "Otra prueba")
    page.get_by_label("Atributo").select_option(label="Sin prueba")
    press(page, "Añadir efecto")
    page.get_by_label("Qué hace").select_option(label="Pone un estado")
    save(page, "Que tiren todos")
    expect(region(page, "Los viajeros").get_by_text("Aturdido")).to_have_count(6)

    press(page, "Tablas")
    press(page, "Tabla nueva")
    page.get_by_label("Nombre").fill("Clima")
    page.get_by_label("Filas").fill("1-2 Sol\n4-6 Lluvia")
    expect(page.get_by_role("dialog")).to_contain_text("puede salir un 3")
    page.get_by_label("Filas").fill("1-6 Llueve {1d1+1} días")
    save(page)
    press(region(page, "Clima"), "Tirar 1d6")
    expect(last_entry(page)).to_contain_text("Llueve 2 días")

    press(page, "Cuaderno")
    press(page, "Página nueva")
    page.get_by_label("Nombre").fill("Pistas")
    page.get_by_label("Texto").fill("El molinero miente.")
    save(page)
    expect(region(page, "Pistas")).to_contain_text("El molinero miente.")

    box = page.get_by_label("Dados que tirar")
    box.fill("4d6>4")
    expect(page.locator(".reading")).to_contain_text("4d6>=5")
    box.fill("4d6kh3 fuerza")
    expect(page.locator(".reading")).to_contain_text("Media: 12,24")
    box.press("Enter")
    expect(last_entry(page).locator(".die")).to_have_count(4)
    expect(last_entry(page).locator(".die.idle")).to_have_count(1)


@pytest.mark.parametrize(("size", "theme"), [(LAPTOP, "light"), (PHONE, "dark")])
def test_each_screen_fits_and_passes_axe(serve, visit, size, theme):
    server = serve(demo=True)
    server.play(do="goal", pillars=[5, 5, 5, 5], weeks=52)
    server.play(do="add_spoils", gold=9, items=["antidote"])
    page = visit(server.link, size, color_scheme=theme)
    open_tab(page, "Rebelión")
    press(page, "Financiar")
    expect(page.get_by_text("Las levas sacan").filter(visible=True).first).to_be_in_viewport()
    expect(page.locator(".hope")).to_be_visible()
    assert (scrolls_sideways(page), serious_violations(page)) == (False, [])
    open_tab(page, "Viaje")
    for part, shown in (("Camino", "En camino"), ("Botín", "Hano"), ("Tablas", "Rumores")):
        press(page, part)
        expect(region(page, shown)).to_be_visible()
        assert (scrolls_sideways(page), serious_violations(page)) == (False, [])
