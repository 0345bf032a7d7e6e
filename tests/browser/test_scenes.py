"""A referee makes a cellar and joins it by stairs, and a player on a phone goes down."""

import pytest
from playwright.sync_api import expect
from tests.browser.pages import (
    PHONE,
    changing,
    click_square,
    open_tab,
    piece,
    press,
    scrolls_sideways,
    serious_violations,
)
from tests.serving import WarmServer
from tests.tabletop.scenes.keeps import GAMES, Keep


@pytest.fixture(params=GAMES)
def server(request, tmp_path):
    keep = Keep(request.param)
    keep.foe("Guard", "Crypt", [5, 1])
    keep.foe("Cook", "Crypt", [11, 2])
    keep.play("remove_exit", at=[1, 1])
    keep.campaign.save_as(tmp_path / "keep.pifia")
    server = WarmServer(tmp_path, "serve", tmp_path / "keep.pifia")
    yield server
    server.kill()
    assert server.errors() == ""


def test_stairs_are_placed_taken_and_looked_back_from(server, visit):
    referee = visit(server.link)
    seat = server.http.post("api/seats", json={"name": "Ana", "figures": ["Ana"]}).json()
    phone = visit(seat["link"], size=PHONE)
    expect(piece(phone, "Ana")).to_be_visible()
    expect(phone.locator(".scene-bar")).to_have_count(0)

    press(referee, "Notas, trampas y puertas secretas")
    click_square(referee, 1, 1)
    press(referee, "Poner una salida")
    referee.get_by_label("Destino").select_option(label="Crypt")
    referee.get_by_label("Columna").fill("1")
    referee.get_by_label("Fila").fill("3")
    assert serious_violations(referee) == []
    with changing(referee):
        press(referee, "Guardar")

    press(phone.locator(".scene-bar"), "Salida")
    press(phone, "Cruzar")
    expect(piece(phone, "Guard")).to_be_visible()
    expect(piece(phone, "Bo")).to_have_count(0)
    phone.get_by_label("Escena", exact=True).select_option("Hall")
    expect(piece(phone, "Bo")).to_be_visible()
    press(phone, "Ana en Crypt")
    expect(piece(phone, "Guard")).to_be_visible()
    assert not scrolls_sideways(phone)

    press(referee, "Ana en Crypt")
    expect(piece(referee, "Cook")).to_be_visible()
    with changing(referee):
        press(referee, "niciativa", exact=False)
    press(referee, "1 al margen")
    with changing(referee):
        press(referee.get_by_role("dialog"), "Cook")
    press(referee, "Cerrar")
    assert list(server.view()["scene"]["members"]) == ["Ana", "Guard", "Cook"]

    open_tab(referee, "Preparar")
    press(referee, "Escenas")
    expect(referee.get_by_role("region", name="Crypt")).to_contain_text("Guard, Cook")
    expect(referee.get_by_role("region", name="Well")).to_contain_text("Sin descubrir")
    assert serious_violations(referee) == []
