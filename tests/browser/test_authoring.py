"""Making an adventure on the page, and giving it a second language."""

from playwright.sync_api import expect
from tests.browser.pages import changing, click_square, open_tab, press
from tests.browser.test_rebellion import region, save

from pifia.formats.adventures.files import from_path
from pifia.views.import_export.adventures import campaign_from


def test_an_adventure_is_finished_translated_and_exported(serve, visit):
    server = serve(game="oldschool")
    server.play(do="scene", name="Cripta", map="\n".join(["." * 9] * 5), focus=True)
    server.play(do="room", name="Osario", at=[4, 0], to=[8, 4])
    page = visit(server.link)
    open_tab(page, "Preparar")
    press(page, "Mapa")
    press(page, "Entrada")
    with changing(page):
        click_square(page, 1, 1)
    press(page, "Salida")
    click_square(page, 0, 3)
    page.get_by_label("Destino").select_option(label="Escena inicial")
    save(page)

    press(page, "Clave")
    press(page.locator(".key-list"), "Osario", exact=False)
    press(page, "Editar Osario")
    page.get_by_role("textbox", name="Tesoro").fill("Poción de cicuta (parece Vino)")
    expect(page.get_by_role("dialog").get_by_role("status")).to_contain_text("Botín: Vino")
    press(page, "Monstruos")
    page.get_by_label("Criatura").fill("Esqueleto")
    press(page, "Elegir la casilla")
    page.locator(".pickable").click()
    save(page)

    press(page, "Aventura")
    press(page, "Escribir la portada")
    page.get_by_label("Título").fill("Agua negra")
    page.get_by_label("Escena inicial").select_option(label="Cripta")
    page.get_by_label("Presentación").fill("Un pozo seco.\n\nLo tapó el cura.")
    save(page)
    expect(region(page, "Portada").locator(".hint")).to_have_text("Un pozo seco.")
    press(page, "Traducir al inglés")
    for source, english in {"Agua negra": "Black Water", "Vino": "Wine"}.items():
        with changing(page):
            page.get_by_role("textbox", name=source).fill(english)
            page.keyboard.press("Tab")
    expect(page.locator(".translation").get_by_role("status")).to_contain_text("Traducidos: 2 de")
    press(page, "Volver a la aventura")
    with page.expect_download() as download:
        press(page.locator(".adventure-files"), "Exportar")

    with campaign_from(from_path(download.value.path()), "en") as campaign:
        title, scene = campaign.state.title, campaign.state.scene
    [room], [way] = scene.rooms, scene.exits
    assert (title, scene.name, scene.entry, way.at) == ("Black Water", "Cripta", (1, 1), (0, 3))
    assert [(each.sheet, each.at) for each in room.monsters] == [("Skeleton", (4, 2))]
    assert room.treasure == "Potion of hemlock (looks like Wine)"
