"""From a blank campaign to a fight, with nothing but what the referee already has."""

import json

from playwright.sync_api import expect
from tests.browser import test_library as library
from tests.browser import test_maps as maps
from tests.browser.pages import changing, click_square, piece, press
from tests.browser.test_papers import NAME, open_desk, pick
from tests.formats.maps.files import WATABOU
from tests.formats.parties import TACTICS, xlsx


def test_a_dungeon_and_a_party_are_imported_and_an_encounter_started_there(serve, visit):
    server = serve()
    page = maps.open_desk(visit(server.link))
    crypt = json.dumps(WATABOU | {"title": "Cripta del Año"}, ensure_ascii=False)
    maps.drop(page, "cripta.json", crypt.encode("mac_roman"))
    press(page.get_by_role("dialog", name="Codificación"), "Cripta del Año", exact=False)
    page.get_by_role("dialog", name="Cripta del Año").wait_for()
    maps.accept(page, "Poner en la mesa")
    assert server.view()["scene"]["name"] == "Cripta del Año"
    dungeon = server.view()["table"]["rows"]

    open_desk(page, "Pegar e importar")
    pick(page, "Elegir un archivo", "grupo.xlsx", xlsx(TACTICS))
    press(page, "Importar 2 fichas")
    expect(page.get_by_text("2 fichas importadas")).to_be_visible()

    open_desk(page, "Encuentros")
    press(page, "Nuevo encuentro")
    library.fill(page, "Nombre", "La cripta")
    press(page, "El de la mesa")
    press(page, "Guardar")
    press(page, "Entrada")
    with changing(page):
        click_square(page, 2, 2)
    library.drop(page, "esqueleto", "Esqueleto", 6, 2)
    press(page, "Todos los encuentros")
    press(page, "Empezar")

    expect(piece(page, "Esqueleto")).to_have_attribute("data-at", "6,2")
    expect(piece(page, NAME)).to_be_visible()
    with changing(page):
        press(page, "Tirar iniciativa")
    assert server.view()["table"]["rows"] == dungeon
