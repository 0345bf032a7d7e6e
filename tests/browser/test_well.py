"""«El pozo del alcaide» from Home to its end: down the well with a referee, and by the gate with
none. Between them the two runs reach every room."""

from playwright.sync_api import expect
from tests.browser.evening import Evening
from tests.browser.pages import counting_taps, open_tab, tap_dice
from tests.browser.skirmish import Skirmish, attack

PARTY = ["Morvan", "Manrique", "Elian", "Hano"]
DIALOG, CARD = "dialog[open]", ".key-card"
OBJECTIVES = [
    "Acabar con el peaje",
    "Tomar el granero",
    "Liberar a Tala",
    "Quemar el libro de las deudas",
    "Quedarse con las prendas",
    "Derrotar al alcaide",
    "Abrir la compuerta",
]
# The referee's own notes on the bridge, Jimena, the guardroom and the castellan.
SECRETS = ["lo que dan por él", "se llamaba Martín", "pagarles los atrasos", "pide un recibo"]


def read(screens, *titles):
    for screen in screens:
        for title in titles:
            screen.read(title)


def heard(screen):
    return screen(".entries")


def expect_pillars(phone, **levels):
    open_tab(phone.page, "Rebelión")
    for pillar, level in levels.items():
        expect(phone(f".gauge.{pillar} > b")).to_have_text(str(level))


def test_with_a_referee_two_phones_and_a_tv(start, visit):
    evening = Evening(start, visit, "well", PARTY, referee=True)
    evening.invite(tv=True)
    referee, ana, beto, tv = evening.host, evening.ana, evening.beto, evening.tv

    def shown(title):
        expect(tv(".projected h2")).to_have_text(title)
        read(evening.phones, title)

    def met(objective):
        expect(heard(tv)).to_contain_text(f"Objetivo cumplido: {objective}")

    def march(*squares):
        """A shut door among them is opened."""
        for square in squares:
            referee.go(*square)

    def cross(at, way):
        march(at)
        referee.press(way, ".scene-bar")
        referee.do("Cruzar", DIALOG)

    def back_to_the_map():
        referee.press("Volver al mapa")
        if not referee('.figure-card[aria-label="Morvan"]').count():
            referee.touch(referee('[data-name="Morvan"]'))

    def wake_and_fight():
        referee.do("Despertar", CARD)
        referee.do("Tirar iniciativa")
        Skirmish(evening, referee).play()
        back_to_the_map()

    # The road. Hano's first shot takes three taps, and Beto rolls real dice for it.
    shown("La carta de Jimena")
    referee.do("Mostrar", CARD)
    shown("El puente del caz")
    referee.do("Tirar iniciativa")
    expect(tv(".projected")).to_have_count(0)
    open_tab(beto.page, "Ficha")
    beto.press("Hano")
    beto.do("Reales")
    open_tab(beto.page, "Combate")
    expect(beto('[data-name="Cobrador"]')).to_be_in_viewport()
    beto.touch(beto('.acting button[title="Elian"]'))
    with counting_taps(beto.page) as taps:
        beto.touch(beto('.acting button[title="Hano"]'))
        beto.rest()
        attack(beto)
    assert len(taps) == 3
    tap_dice(beto.page, 6, 5)
    tap_dice(beto.page, 4, 5, 3, 1, 6)
    expect(heard(tv)).to_contain_text("Cobrador queda fuera de combate")
    open_tab(beto.page, "Ficha")
    beto.do("Virtuales")
    open_tab(beto.page, "Combate")
    Skirmish(evening, referee).play()
    expect(heard(ana)).to_contain_text("Objetivo cumplido: Acabar con el peaje")
    referee.do("Registrar a los vencidos")
    back_to_the_map()
    march((19, 5), (19, 3))
    shown("El bando del agua")
    referee.do("Al botín", CARD)
    cross((25, 6), "A Fuenteseca")

    # The village. The referee's page is loaded again in the middle of it.
    expect(tv(".scene-heading")).to_have_text("Fuenteseca")
    march((19, 5), (19, 3))
    shown("Jimena")
    referee.page.reload()
    referee.do("Al botín", CARD)
    referee.touch(referee('[data-name="Morvan"]'))
    march((17, 11))
    shown("Izán")
    march((6, 12), (4, 12))
    shown("El plano de Lope")
    cross((11, 7), "El pozo seco")

    # The tunnel. Only the referee's map tells where its monsters wait.
    expect(referee(".room .asleep text")).to_have_text(["3", "1"])
    expect(tv(".room")).to_have_count(0)
    march((11, 3))
    wake_and_fight()
    march((10, 9))
    ana.do("Buscar", ".panel")
    expect(heard(tv)).to_contain_text("puerta secreta")
    march((9, 9), (7, 9))
    referee.do("Al botín", CARD)
    expect(heard(tv)).to_contain_text("Higa de azabache")
    march((18, 8))
    wake_and_fight()
    referee.touch(referee('.marker[aria-label^="La escala de hierro"]'))
    referee.do("Todo el grupo", DIALOG)

    # The ground floor.
    march((3, 5), (4, 3), (6, 3), (8, 3))
    met("Tomar el granero")
    wake_and_fight()
    march((14, 3), (17, 3))
    ana.go(18, 3)
    expect(heard(tv)).to_contain_text("está cerrada con llave")
    ana.do("Forzar la puerta", ".panel")
    shown("Tala")
    met("Liberar a Tala")
    cross((16, 1), "La escalera")

    # Upstairs. They walk into the pledge room, and think better of it.
    march((16, 3), (10, 3))
    expect(heard(tv)).to_contain_text("Baldosa con ballesta")
    march((10, 3), (6, 3), (3, 4))
    shown("El libro de las deudas")
    met("Quemar el libro de las deudas")
    referee.do("Forzar la puerta", ".panel")
    march((3, 7))
    met("Quedarse con las prendas")
    referee.do("Deshacer")
    referee.do("Deshacer")
    expect(heard(tv)).not_to_contain_text("Quedarse con las prendas")
    march((11, 5), (11, 7))
    wake_and_fight()
    expect(heard(ana)).to_contain_text("Objetivo cumplido: Derrotar al alcaide")
    march((17, 8), (18, 8))
    met("Abrir la compuerta")
    referee.do("Mostrar", CARD)
    shown("La compuerta")
    referee.do("Que ocurra", CARD)
    shown("Vuelve el agua")

    # Each pillar began at 1, and every objective but the pledges was met.
    won = "Se gana: Jinetes de la sierra, Torre del Aljibe y Manantial de Fuenteseca"
    expect(heard(tv)).to_contain_text(won)
    expect_pillars(ana, military=3, treasury=2, supply=3, legitimacy=3)


def test_with_no_referee_on_two_phones(start, visit):
    evening = Evening(start, visit, "well", PARTY, referee=False)
    host = evening.host
    read([host], "La carta de Jimena", "El puente del caz")
    evening.invite(tv=False)
    table = host.page.url
    host.page.goto("about:blank")
    ana, beto = phones = evening.phones

    def fight():
        Skirmish(evening, None).play()

    def cross(phone, way):
        phone.rest()
        phone.press(way)
        phone.do("Todo el grupo", DIALOG)

    # The road.
    read(phones, "La carta de Jimena", "El puente del caz")
    fight()
    ana.go(19, 5)
    read(phones, "La caseta del peaje")
    ana.go(19, 3)
    read(phones, "El bando del agua")
    beto.press("Botín")
    beto.do("Hano", '.find[aria-label="Poción de curación"]')
    beto.do("Dejar el resto")
    cross(ana, "A Fuenteseca")

    # The village. Ana's finger bounces, and Beto's phone loads its page again.
    read(phones, "La plaza")
    ana.rest()
    ana.button("Hablar con Izán", ".surroundings").dblclick()
    read(phones, "Izán")
    beto.page.reload()
    beto.go(19, 5)
    read(phones, "La casa de Jimena")
    beto.go(19, 3)
    read(phones, "Jimena")
    assert heard(beto).inner_text().count("enseña Izán") == 1
    ana.go(13, 5)
    cross(ana, "La cuesta")

    # The gate, the yard and the kennel.
    read(phones, "El portón")
    fight()
    ana.go(11, 11)
    ana.do("Forzar la puerta", ".panel")
    read(phones, "El patio")
    fight()
    beto.go(16, 8)
    read(phones, "La perrera")
    fight()
    ana.go(6, 8)
    read(phones, "La cocina")
    ana.go(3, 5)
    read(phones, "El granero")
    ana.go(4, 3)
    ana.go(6, 3)
    read(phones, "El cuerpo de guardia")
    fight()
    ana.go(14, 3)
    ana.go(18, 3)
    ana.do("Forzar la puerta", ".panel")
    read(phones, "Tala")
    cross(ana, "La escalera")

    # Upstairs. The host undoes a move, takes the referee's seat for a moment, and gives it back.
    read(phones, "El rellano")
    ana.go(16, 3)
    read(phones, "La armería")
    ana.go(10, 3)
    ana.go(6, 3)
    ana.go(3, 3)
    read(phones, "El libro de las deudas")
    for phone in phones:
        assert not [each for each in SECRETS if each in phone.page.content()]
    host.page.goto(f"{table.partition('#')[0]}#seats")
    host.rest()
    while host(DIALOG).count():
        host.press("Seguir", DIALOG)
        host.rest()
    host.do("Deshacer")
    expect(heard(ana)).not_to_contain_text("Quemar el libro")
    host.press("Pasar a dirigir")
    host.press("Ver los secretos y dirigir", DIALOG)
    expect(ana(".party-bar")).to_have_count(0)
    expect(host(".room .asleep text")).to_have_text(["3"])
    open_tab(host.page, "Mesa")
    host.press("Que dirija Pifia")
    host(".table.seated").wait_for()
    expect(ana(".party-bar")).to_have_count(1)
    host.page.goto("about:blank")
    ana.go(3, 3)
    read(phones, "El libro de las deudas")
    ana.go(3, 5)
    ana.do("Forzar la puerta", ".panel")
    read(phones, "El cuarto de las prendas")
    ana.go(3, 7)
    ana.go(11, 5)
    read(phones, "La sala del alcaide")
    fight()
    ana.go(17, 8)
    read(phones, "La compuerta")
    ana.go(18, 8)
    read(phones, "Vuelve el agua")

    # Each pillar began at 1. The pledges give 2 to the Treasury, and take 1 from Legitimacy.
    for phone in phones:
        expect(phone(f"{DIALOG} h2")).to_have_text("¡Aventura superada!")
        expect(phone(".objectives-met li")).to_have_text(OBJECTIVES)
    ana.press("Ver la mesa", DIALOG)
    expect_pillars(ana, military=3, treasury=4, supply=3, legitimacy=2)
