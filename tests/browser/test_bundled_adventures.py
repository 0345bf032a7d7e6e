"""Each bundled adventure from its first page to its last, with a referee, two phones and a TV."""

from playwright.sync_api import expect
from tests.browser.pages import (
    changing,
    counting_taps,
    last_entry,
    open_tab,
    piece,
    press,
)
from tests.browser.test_seats import TOUCH, caught_up, seat_link, tap

from pifia.formats.adventures.bundled import bundled
from pifia.views.import_export.adventures import campaign_from


class Evening:
    """Ana runs the first two of the `party`, and Beto the others."""

    def __init__(self, start, visit, folder, key, party):
        with campaign_from(bundled(key), "es", seed=1) as campaign:
            campaign.save_as(folder / "campaign.pifia")
        self.server, self.party = start("serve", folder / "campaign.pifia"), party
        self.play, self.referee = self.server.play, visit(self.server.link)
        self.ana = visit(seat_link(self.server, *party[:2]), **TOUCH)
        self.beto = visit(seat_link(self.server, *party[2:], name="Beto"), **TOUCH)
        self.tv = visit(seat_link(self.server, name="Tele"))
        self.card = self.referee.locator(".key-card:visible")

    def read(self, title):
        """It opens on every player's screen, and the phones put it away."""
        expect(self.tv.locator(".projected h2")).to_have_text(title)
        for phone in (self.ana, self.beto):
            tap(phone.get_by_role("dialog", name=title), "Cerrar")

    def press(self, scope, name):
        caught_up(self.referee)
        with changing(self.referee):
            press(scope, name, exact=False)

    def enter(self, scene, at):
        self.play(do="send", who=self.party, scene=scene, at=at, follow=True)

    def cross(self, page, way):
        caught_up(page)
        page.locator(".scene-bar button").filter(has_text=way).last.click()
        with changing(page):
            press(page, "Cruzar")

    def fell_the_foes(self):
        for each in self.server.view()["table"]["figures"]:
            if each["side"] == "enemies" and each["at"] and not each.get("out"):
                self.play(do="damage", who=each["name"], amount=99)


def test_salt_for_the_dead(start, visit, tmp_path):
    evening = Evening(start, visit, tmp_path, "salt", ["Aldonza", "Cosme", "Ilduara", "Perico"])
    referee, ana, play, card = evening.referee, evening.ana, evening.play, evening.card
    evening.read("El pregón del concejo")
    press(referee, "Doña Mencía", exact=False)
    press(referee, "Abrir la página de Doña Mencía")
    expect(referee.get_by_role("dialog")).to_contain_text("Firmó el arriendo")
    referee.keyboard.press("Escape")
    evening.cross(referee, "Bajar a la mina")
    play(do="force_door", who="Aldonza", at=[2, 7], dice=[6, 6], force=True)
    play(do="move", who="Aldonza", to=[2, 9], together=True)
    evening.read("El cuaderno del capataz")

    play(do="door", at=[6, 3])
    play(do="move", who="Aldonza", to=[11, 3], together=True)
    evening.press(card, "Despertar")
    expect(piece(referee, "Kobold")).to_be_in_viewport()
    play(do="initiative", met=True, dice=[6, 1])
    with counting_taps(referee) as attack:
        piece(referee, "Perico").click()
        piece(referee, "Kobold 6").click()
        evening.press(referee.locator(".target-panel"), "Honda")
    assert len(attack) == 3
    evening.fell_the_foes()
    play(do="end_fight")

    evening.enter("El pudridero", [23, 13])
    evening.read("La última hoja de la crónica")
    evening.press(card, "Al botín")
    expect(last_entry(ana)).to_contain_text("Maza de mango negro")
    play(do="identify", item="Maza de mango negro")
    expect(last_entry(ana)).to_contain_text("Maza del sepulturero")

    evening.enter("La capilla de la salmuera", [22, 5])
    evening.press(card, "Despertar")
    play(do="power", who="Madre Orosia", name="Estatua de sal", target="Cosme", dice=[1])
    expect(last_entry(evening.tv)).to_contain_text("petrificado")
    evening.fell_the_foes()
    play(do="door", at=[24, 9])
    play(do="move", who="Cosme", to=[24, 11])
    evening.press(card, "Que ocurra")
    evening.read("Descansen en sal")
    # All but Don Fadrique: 200, 200, 500 and 800, and a tenth more for her Strength.
    expect(last_entry(evening.beto)).to_contain_text("Aldonza gana 1870 PX")
    open_tab(ana, "Diario")
    expect(ana.locator("main")).to_contain_text("La copla de la comba")
    expect(ana.locator("main")).not_to_contain_text("Madre Orosia")
