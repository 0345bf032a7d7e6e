"""An evening under the house rules, with real dice: a referee's laptop and a player's phone."""

import re

from playwright.sync_api import expect
from tests.browser.oldschool import act, line, region
from tests.browser.pages import (
    PHONE,
    changing,
    click_square,
    last_entry,
    open_tab,
    piece,
    press,
    scrolls_sideways,
    square_centre,
    tap_dice,
)
from tests.formats.maps.files import encoded

SCORES = ("Fuerza", "Destreza", "Constitución", "Inteligencia", "Sabiduría", "Carisma")
# Along row 2: the way in at column 1, a hall, a door at 7, and a crypt from 8 to 17.
CRYPT = {
    "rects": [
        {"x": 0, "y": 1, "w": 1, "h": 1},
        {"x": 1, "y": 0, "w": 5, "h": 3},
        {"x": 6, "y": 1, "w": 1, "h": 1},
        {"x": 7, "y": 0, "w": 10, "h": 3},
    ],
    "doors": [{"x": 0, "y": 1, "type": 3}, {"x": 6, "y": 1, "type": 1}],
}


def roll(page, *rolls):
    for each in rolls:
        tap_dice(page, each)


def walk(phone, x, y):
    with changing(phone):
        phone.touchscreen.tap(*square_centre(phone, x, y))


def create(page, name, calling, scores, gold, hit_die):
    press(page, "Nuevo personaje")
    form = page.get_by_role("dialog")
    form.get_by_label("Nombre").fill(name)
    for label, score in zip(SCORES, scores, strict=True):
        form.get_by_label(label, exact=True).fill(str(score))
    press(form, calling, exact=False)
    form.get_by_label("Oro").fill(str(gold))
    act(page, form, "Crear e ir a la tienda")
    roll(page, hit_die)
    shop = page.get_by_role("dialog", name=f"Tienda · {name}")
    act(page, shop, "Comprar el equipo básico", exact=False)
    return shop


def make_the_party(page):
    press(page, "Crear el grupo")
    press(create(page, "Odón", "Clérigo", (10, 10, 10, 10, 18, 10), 50, hit_die=5), "Cerrar")
    shop = create(page, "Iria", "Guerrero", (13, 10, 10, 10, 10, 10), 180, hit_die=8)
    expect(shop.get_by_role("status")).to_contain_text("3 PC · Ligera, movimiento 12")
    act(page, shop, "Arco corto", exact=False)
    expect(shop.get_by_role("status")).to_contain_text("5 PC · Moderada, movimiento 9")
    press(shop, "Cerrar")
    expect(region(page, "Carga")).to_contain_text("Bono de Fuerza −1")
    press(page, "Contratar")
    page.get_by_role("dialog").get_by_label("Nombre").fill("Sancho")
    act(page, page.get_by_role("dialog"), "Aceptar")
    roll(page, 4)


def lay_the_dungeon(page):
    dialog = page.get_by_role("dialog")
    open_tab(page, "Preparar")
    press(page.locator(".desks"), "Mapa")
    file = {"name": "cripta.json", "mimeType": "application/json", "buffer": encoded(CRYPT)}
    page.locator(".map-desk input[type=file]").set_input_files(file)
    act(page, dialog, "Poner en la mesa")
    open_tab(page, "Combate")
    expect(piece(page, "Odón")).to_have_attribute("data-at", "1,2")
    act(page, page, "A oscuras")
    press(page, "Ver todo el mapa")
    press(page, "Notas, trampas y puertas secretas")
    click_square(page, 5, 2)
    press(dialog, "Poner una trampa")
    dialog.get_by_label("Nombre").fill("Dardos")
    act(page, dialog, "Guardar")
    press(page, "Monstruos")
    press(dialog, "Esqueleto", exact=False)
    page.get_by_label("Cuántos").fill("4")
    press(dialog, "Añadir")
    with changing(page):
        click_square(page, 13, 2)
    roll(page, 4, 4, 4, 4)


def explore(page, phone):
    expect(phone.locator(".turn-bar")).to_contain_text("sin luz")
    act(phone, phone, "Encender Antorcha")
    expect(page.locator(".turn-bar")).to_contain_text("luz para 6 turnos")
    line(page, "Odón").click()
    with changing(page):
        click_square(page, 6, 2)
    roll(page, 3, 2)
    expect(line(phone, "Odón")).to_contain_text("3/5")
    expect(piece(page, "Sancho")).to_have_attribute("data-at", re.compile("^[45],"))
    act(page, page, "+1 turno")
    expect(phone.locator(".turn-bar")).to_contain_text("8:10 · luz para 5 turnos")
    walk(phone, 6, 2)
    walk(phone, 7, 2)
    # The torch reaches six squares: to the skeleton at column 12, and not to the other three.
    expect(phone.locator(".piece.side-1")).to_have_count(1)
    line(page, "Iria").click()
    with changing(page):
        click_square(page, 10, 2)
    expect(phone.locator(".piece.side-1")).to_have_count(4)


def fight_the_dead(page, phone):
    act(page, page, "Iniciativa")
    roll(page, 6, 1)
    line(page, "Odón").click()
    expect(page.locator('[data-kind="turn_undead"] .chance')).to_have_text("58 %")
    act(page, page, "Expulsar muertos vivientes", exact=False)
    tap_dice(page, 3, 4)
    roll(page, 2)
    expect(line(page, "Esqueleto 2")).to_contain_text("Huye del símbolo")

    line(phone, "Esqueleto 3").tap()
    expect(phone.locator(".target-panel")).to_contain_text("Sin un rasguño")
    expect(phone.locator(".target-panel .action").first).to_contain_text("+2 · 1d8+1")
    act(phone, phone.locator(".target-panel"), "Espada larga", exact=False)
    roll(phone, 9, 3)
    expect(phone.locator(".latest")).to_contain_text("Esqueleto 3 muere")
    assert not scrolls_sideways(phone)

    act(page, page, "Terminar turno")
    act(page, page, "Atacan todos")
    roll(page, 2)
    expect(last_entry(phone)).to_contain_text("Esqueleto 4 ataca a Iria")
    act(page, page, "Terminar turno")
    roll(page, 6, 1)
    line(page, "Sancho").click()
    line(page, "Esqueleto 4").click()
    act(page, page.locator(".target-panel"), "Lanza", exact=False)
    roll(page, 20, 2)
    act(page, page, "Terminar el combate")


def share_and_level_up(page, phone):
    spoils = page.get_by_role("dialog", name="Botín")
    expect(spoils).to_contain_text("60 PX")
    spoils.get_by_label("Oro", exact=True).fill("3000")
    with changing(page):
        page.keyboard.press("Enter")
    expect(spoils.get_by_label("Oro", exact=True)).to_have_value("0")
    # What is written down but not yet added is shared too.
    spoils.get_by_label("Oro", exact=True).fill("1000")
    press(spoils, "Añadir lo anotado y repartir")
    expect(last_entry(page)).to_contain_text("Odón gana 2233 PX (+10 %)")

    open_tab(phone, "Grupo")
    expect(phone.get_by_label("Fuerza", exact=True)).not_to_be_editable()
    press(phone, "Subir de nivel")
    act(phone, phone, "Tirar y subir")
    roll(phone, 6)
    expect(phone.get_by_role("group", name="Puntos de golpe")).to_contain_text("14 / 14")
    press(phone, "Ahorros: 0 mo")
    phone.get_by_role("dialog").get_by_label("Oro").fill("2000")
    act(phone, phone.get_by_role("dialog"), "Guardar")
    expect(region(phone, "Carga")).to_contain_text("Moderada, movimiento 9")
    press(phone, "Tienda")
    act(phone, phone.get_by_role("dialog"), "Daga", exact=False)
    assert not scrolls_sideways(phone)

    open_tab(page, "Grupo")
    press(page.locator(".company-tabs"), "Odón")
    press(page.get_by_role("article", name="Odón"), "Subir de nivel")
    expect(page.get_by_role("dialog")).to_contain_text("Conjuros al día: 0 → 3")
    act(page, page, "Tirar y subir")
    roll(page, 4)


def write_a_scroll(page):
    open_tab(page, "Árbitro")
    research = region(page, "Investigación mágica")
    expect(research).to_contain_text("Odón necesita un santuario")
    act(page, research, "Tiene santuario")
    expect(research.locator(".chance")).to_have_text("58 %")
    act(page, research, "Pagar y empezar", exact=False)
    expect(research).to_contain_text("faltan 7 días")
    act(page, research, "Esperar a que acabe")
    roll(page, 7)
    expect(last_entry(page)).to_contain_text("Paga de Sancho: 7 mo")
    open_tab(page, "Grupo")
    expect(region(page, "Equipo")).to_contain_text("Pergamino: Curar heridas leves")


def test_a_new_party_explores_an_imported_crypt_gains_a_level_and_researches(serve, visit):
    server = serve(game="oldschool", cold=True)
    server.play(do="habits", dice="real")
    page = visit(server.link)
    make_the_party(page)
    lay_the_dungeon(page)
    seat = server.http.post("api/seats", json={"name": "Ana", "figures": ["Iria"]}).json()
    phone = visit(seat["link"], PHONE, has_touch=True, is_mobile=True)
    explore(page, phone)
    fight_the_dead(page, phone)
    share_and_level_up(page, phone)
    write_a_scroll(page)
