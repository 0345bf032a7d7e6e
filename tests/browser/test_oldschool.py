"""A night under the house rules, all through the page, with the dice typed in."""

import pytest
from playwright.sync_api import expect
from tests.browser.pages import (
    LAPTOP,
    PHONE,
    changing,
    click_square,
    last_entry,
    open_tab,
    piece,
    press,
    scrolls_sideways,
    serious_violations,
)

SCORES = ("Fuerza", "Destreza", "Constitución", "Inteligencia", "Sabiduría", "Carisma")


def roll(page, server, *rolls):
    """Answers each question in turn with the faces that fell."""
    for faces in rolls:
        expect(page.locator(".prompt").first).to_be_attached()
        with changing(page):
            server.http.post(
                "api/commands", json={"do": "answer", "faces": faces}
            ).raise_for_status()


def act(page, scope, name, exact=True):
    with changing(page):
        press(scope, name, exact)


def region(page, name):
    return page.get_by_role("region", name=name, exact=True)


def create(page, server, name, calling, scores, gold, hit_die):
    press(page, "Nuevo personaje")
    form = page.get_by_role("dialog")
    form.get_by_label("Nombre").fill(name)
    for label, score in zip(SCORES, scores, strict=True):
        form.get_by_label(label, exact=True).fill(str(score))
    press(form, calling, exact=False)
    form.get_by_label("Oro").fill(str(gold))
    act(page, form, "Crear e ir a la tienda")
    roll(page, server, [hit_die])
    return page.get_by_role("dialog", name=f"Tienda · {name}")


def buy(page, shop, shelf, *wares):
    press(shop, shelf)
    for ware in wares:
        with changing(page):
            shop.locator(f'[data-ware="{ware}"]').click()


def add_monsters(page, server, name, *hit_points):
    press(page, "Monstruos")
    press(page.get_by_role("dialog"), name, exact=False)
    page.get_by_label("Cuántos").fill(str(len(hit_points)))
    act(page, page.get_by_role("dialog"), "Añadir")
    roll(page, server, *([each] for each in hit_points))


def line(page, name):
    return page.locator(f'[data-line="{name}"]')


def test_a_referee_runs_a_whole_night(serve, visit):
    server = serve(game="oldschool")
    server.http.post("api/commands", json={"do": "habits", "dice": "real"})
    page = visit(server.link)
    press(page, "Crear el grupo")

    shop = create(page, server, "Odón", "Clérigo", (10, 10, 10, 10, 18, 10), 100, hit_die=5)
    buy(page, shop, "Armas", "mace")
    buy(page, shop, "Equipo", "torch")
    press(shop, "Cerrar")
    shop = create(page, server, "Iria", "Guerrero", (13, 10, 10, 10, 10, 10), 180, hit_die=8)
    buy(page, shop, "Armaduras", "chain", "shield")
    buy(page, shop, "Armas", "long_sword", "hand_axe")
    expect(shop.get_by_role("status")).to_contain_text("4 PC · Ligera, movimiento 12")
    buy(page, shop, "Armas", "spear")
    expect(shop.get_by_role("status")).to_contain_text("5 PC · Moderada, movimiento 9")
    press(shop, "Cerrar")
    expect(region(page, "Carga")).to_contain_text("Bono de Fuerza −1")

    open_tab(page, "Máster")
    act(page, page, "Antorcha de Odón")
    act(page, page, "+1 turno")
    expect(region(page, "Luces y errantes")).to_contain_text("5 turnos")
    act(page, page, "+1 hora")
    expect(last_entry(page)).to_contain_text("Se apaga la luz de Odón")

    open_tab(page, "Combate")
    add_monsters(page, server, "Esqueleto", 4, 4, 4)
    add_monsters(page, server, "Orco", 5, 5)
    act(page, page, "Iniciativa")
    roll(page, server, [6], [1])
    page.keyboard.press("Escape")
    line(page, "Odón").click()
    expect(page.locator('[data-kind="turn_undead"] .chance')).to_have_text("58 %")
    act(page, page, "Expulsar muertos vivientes", exact=False)
    roll(page, server, [3, 4], [1, 1])
    expect(line(page, "Esqueleto 2")).to_contain_text("Huye del símbolo")
    expect(line(page, "Esqueleto 3")).not_to_contain_text("Huye")

    line(page, "Iria").click()
    line(page, "Esqueleto 3").click()
    expect(page.locator(".target-panel .action").first).to_contain_text("+2 · 1d8+1")
    act(page, page.locator(".target-panel"), "Espada larga", exact=False)
    roll(page, server, [9], [3])
    expect(line(page, "Esqueleto 3")).to_contain_text("Sin vida")
    act(page, page, "Fin del turno")
    act(page, page, "Atacan todos")
    roll(page, server, [15], [2], [3])
    expect(line(page, "Odón")).to_contain_text("3/5")
    press(region(page, "Enemigos"), "Moral")
    act(page, page.get_by_role("dialog"), "Tras un revés", exact=False)
    roll(page, server, [2, 3])
    expect(line(page, "Orco 2")).to_contain_text("Ha huido")

    act(page, page, "Terminar combate")
    spoils = page.get_by_role("dialog", name="Botín")
    expect(spoils).to_contain_text("75 PX")
    spoils.get_by_label("Oro", exact=True).fill("3000")
    act(page, spoils, "Añadir al botín")
    act(page, spoils, "Repartir", exact=False)
    expect(last_entry(page)).to_contain_text("Odón gana 1690 PX (+10 %)")

    open_tab(page, "Grupo")
    press(page.locator(".company-tabs"), "Odón")
    press(page.get_by_role("article", name="Odón"), "Subir de nivel")
    expect(page.get_by_role("dialog")).to_contain_text("Conjuros al día: 0 → 3")
    act(page, page, "Tirar y subir")
    roll(page, server, [4])
    expect(last_entry(page)).to_contain_text("Odón sube a nivel 2")

    open_tab(page, "Máster")
    research = region(page, "Investigación mágica")
    expect(research).to_contain_text("Odón necesita un santuario")
    act(page, research, "Tiene santuario")
    expect(research.locator(".chance")).to_have_text("58 %")
    act(page, research, "Pagar y empezar", exact=False)
    expect(research).to_contain_text("faltan 7 días")
    region(page, "Reloj").get_by_label("Días").fill("7")
    act(page, page, "Dejar pasar")
    roll(page, server, [3, 4])
    open_tab(page, "Grupo")
    expect(region(page, "Equipo")).to_contain_text("Pergamino: Curar heridas leves")


def test_the_demo_is_played_on_its_board(serve, visit):
    page = visit(serve(game="oldschool", demo=True).link)
    piece(page, "Tecla").click()
    with changing(page):
        click_square(page, 11, 6)
    expect(piece(page, "Tecla")).to_have_attribute("data-at", "11,6")
    piece(page, "Saelo").click()
    press(page, "Dormir", exact=False)
    press(page.get_by_role("dialog"), "Zombi")
    act(page, page, "Lanzar")
    expect(line(page, "Zombi")).to_contain_text("Dormir")
    act(page, page, "Entran: Sala del foso (4)")
    expect(piece(page, "Trasgo 4")).to_be_visible()


def test_a_sheet_is_kept_through_its_dialogs(serve, visit):
    page = visit(serve(game="oldschool", demo=True).link)
    dialog = page.get_by_role("dialog")
    open_tab(page, "Grupo")
    press(page.locator(".company-tabs"), "Saelo")

    press(page, "Preparar")
    dialog.get_by_label("Un conjuro nuevo").select_option(label="1 · Luz")
    act(page, dialog, "Anotarlo sin tirar")
    with changing(page):
        dialog.get_by_role("group", name="Dormir").get_by_role("button").first.click()
    with changing(page):
        dialog.get_by_role("group", name="Luz").get_by_role("button").last.click()
    press(dialog, "Editar Luz")
    dialog.get_by_label("Magia").select_option(label="Blanca")
    act(page, dialog, "Guardar")
    expect(region(page, "Conjuros")).to_contain_text("Luz (1/1)")

    press(page, "Anotar un objeto")
    dialog.get_by_label("Nombre").fill("<b>Ídolo</b>")
    dialog.get_by_label("Volumen").fill("2")
    act(page, dialog, "Guardar")
    expect(region(page, "Carga")).to_contain_text("<b>Ídolo</b> Bultos+2")
    press(page, "Editar <b>Ídolo</b>")
    press(dialog, "Corregir")
    dialog.get_by_label("Volumen").fill("3")
    act(page, dialog, "Guardar")
    press(page, "Editar <b>Ídolo</b>")
    act(page, dialog, "Dar a Sancho")
    press(page, "Gemas")
    act(page, dialog, "Añadir")
    dialog.get_by_label("Oro por gema").fill("40")
    with changing(page):
        page.keyboard.press("Tab")
    act(page, dialog, "Vender las gemas")
    press(dialog, "Cerrar")
    expect(page.get_by_label("Oro", exact=True)).to_have_value("100")

    press(page, "Contratar")
    dialog.get_by_label("Nombre").fill("Gil")
    act(page, dialog, "Aceptar")
    press(page, "Editar Gil")
    press(dialog, "Seguidor")
    act(page, dialog, "Guardar")
    expect(region(page, "Séquito")).to_contain_text("Seguidor de Saelo · 1 mo al día")
    press(page.locator(".company-tabs"), "Iria")
    expect(region(page, "Séquito")).to_contain_text("3 PC")
    act(page, page, "Al azar")
    expect(page.locator(".company-tabs .figure").last).to_have_attribute("aria-pressed", "true")


def test_the_referee_rolls_brings_in_wanderers_and_corrects(serve, visit):
    server = serve(game="oldschool", demo=True)
    server.http.post("api/commands", json={"do": "settings", "defaults": {"wandering_on": 6}})
    page = visit(server.link)
    dialog = page.get_by_role("dialog")
    open_tab(page, "Máster")
    for card, button, told in (
        ("Tiradas", "Tirar", "Iria, chequeo de Fuerza"),
        ("Reacción", "PNJ", "Reacción"),
        ("Puertas secretas", "Buscar puertas secretas", "Iria busca"),
        ("Aprender un conjuro", "Aprender un conjuro", "Saelo estudia"),
        ("Seguir rastros", "Bajo tierra", "contra 9"),
        ("Experiencia", "Conceder", "Iria gana 110 PX"),
    ):
        act(page, region(page, card), button, exact=False)
        expect(last_entry(page)).to_contain_text(told)
    act(page, page, "+1 turno")
    act(page, page, "Que entren")
    expect(page.locator(".omen")).to_have_count(0)

    press(page, "Monstruos")
    press(dialog, "Ogro", exact=False)
    dialog.get_by_text("Cambiar su nombre").click()
    dialog.get_by_label("Nombre").fill("Tragaldabas")
    dialog.get_by_label("CA", exact=True).fill("17")
    act(page, dialog, "Añadir")
    line(page, "Tragaldabas").click()
    press(page, "Corregir")
    dialog.get_by_label("Nombre").fill("Aturdido")
    dialog.get_by_label("A la CA").fill("-2")
    act(page, dialog, "Añadir efecto")
    expect(line(page, "Tragaldabas")).to_contain_text("Clase de armadura15")
    press(dialog, "Cerrar")
    press(region(page, "Héroes"), "Ataque en grupo")
    act(page, dialog, "Atacar")
    expect(last_entry(page)).to_contain_text("Sancho ataca")
    press(page, "Botín")
    act(page, dialog, "Tirar botín")
    expect(dialog.locator(".hoard")).to_contain_text("PX")


def test_a_score_of_19_is_refused_in_words(serve, visit):
    page = visit(serve(game="oldschool", demo=True).link)
    open_tab(page, "Grupo")
    page.get_by_label("Fuerza", exact=True).fill("19")
    page.keyboard.press("Tab")
    expect(page.locator(".notice")).to_contain_text("debe ir de 3 a 18")
    expect(page.get_by_label("Fuerza", exact=True)).to_have_value("16")


@pytest.mark.parametrize("size", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_every_screen_fits_and_can_be_read(serve, visit, size):
    page = visit(serve(game="oldschool", demo=True).link, size)
    landmarks = {
        "Combate": ".tracker",
        "Grupo": ".record",
        "Máster": ".chance",
        "Notas": ".table-rows",
        "Reglas": ".rulings",
    }
    for tab, landmark in landmarks.items():
        open_tab(page, tab)
        expect(page.locator(landmark).first).to_be_visible()
        assert not scrolls_sideways(page), tab
        assert serious_violations(page) == [], tab
