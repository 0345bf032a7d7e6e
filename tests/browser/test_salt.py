"""«La sal de los muertos» from Home to its end: once with a referee, and once with none."""

from playwright.sync_api import expect
from tests.browser.delve import DIALOG, WEAPON, Delve, choose
from tests.browser.evening import Evening
from tests.browser.pages import counting_taps, open_tab, tap_dice

PARTY = ["Aldonza", "Cosme", "Perico", "Ilduara"]
CARD, LOG = ".key-card", ".entries"
OBJECTIVES = [
    "Rescatar a Blasillo",
    "Leer la crónica del convento",
    "Dar con don Fadrique",
    "Vencer a la abadesa",
    "Abrir la fuente madre",
]
# What only a referee may read: of the mayor, the kobolds, the vestry and the abbess.
SECRETS = ["Firmó el arriendo", "Por dos raciones", "cicuta", "un año de plazo"]


def expect_no_secrets(*screens):
    for screen in screens:
        assert [each for each in SECRETS if each in screen.page.content()] == []


def test_with_a_referee_two_phones_and_a_tv(start, visit):
    evening = Evening(start, visit, "salt", PARTY, referee=True)
    evening.invite(tv=True)
    referee, ana, beto, tv = evening.host, evening.ana, evening.beto, evening.tv
    delve = Delve(evening, referee)

    def shown(title):
        expect(tv(".projected h2")).to_have_text(title)
        for phone in evening.phones:
            phone.read(title)

    def march(*squares):
        """A shut door among them is opened."""
        referee.rest()
        choose(referee, "Aldonza")
        for square in squares:
            referee.go(*square)

    def cross(way):
        referee.rest()
        referee.press(way, ".scene-bar")
        referee.button("Cruzar", DIALOG).wait_for()
        straggling = referee.button("Todo el grupo", DIALOG).count()
        referee.do("Todo el grupo" if straggling else "Cruzar", DIALOG)
        expect(referee(DIALOG)).to_have_count(0)

    def wake():
        referee.do("Despertar", CARD)
        referee.do("Iniciativa", ".turn-bar")

    def win(**how):
        delve.carry_on(**how)
        referee.do("Terminar el combate")
        referee.do("Repartir", DIALOG)
        if referee(DIALOG).count():
            referee.page.keyboard.press("Escape")

    # The town.
    shown("El pregón del concejo")
    choose(referee, "Doña Mencía")
    referee.press("Abrir la página")
    expect(referee(DIALOG)).to_contain_text(SECRETS[0])
    referee.press("Cerrar", DIALOG)
    cross("Bajar a la mina")

    # The galleries. Ana forces a door with real dice, and her phone reloads before she rolls.
    referee.do("Mostrar", CARD)
    shown("La bocamina")
    march((2, 6))
    ana.go(2, 7)
    open_tab(ana.page, "Grupo")
    ana.do("Reales")
    open_tab(ana.page, "Combate")
    ana.do("Forzar la puerta", ".panel")
    ana.page.reload()
    tap_dice(ana.page, 6, 5)
    open_tab(ana.page, "Grupo")
    ana.do("Virtuales")
    open_tab(ana.page, "Combate")
    march((2, 9))
    shown("El cuaderno del capataz")

    # The referee wakes the kobolds, thinks better of it, and wakes them after all.
    march((5, 3), (6, 3), (11, 3))
    referee.do("Despertar", CARD)
    referee.do("Deshacer")
    expect(tv('[data-name="Kobold"]')).to_have_count(0)
    wake()
    ana.rest()
    with counting_taps(ana.page) as taps:
        choose(ana, "Cosme")
        choose(ana, "Kobold")
        ana.changing(lambda: ana.touch(ana(WEAPON, has_text="Honda")))
    assert len(taps) == 3
    win(turning=False)
    march((12, 10))
    expect(tv(LOG)).to_contain_text("Tablas podridas")
    march((14, 10), (15, 10), (20, 10))
    wake()
    win()
    march((23, 12), (23, 13), (25, 15))
    cross("La escalera de ladrillo")

    # The catacomb, by way of the washroom.
    march((3, 6), (3, 7), (4, 11), (4, 12), (10, 13), (11, 13), (12, 13))
    wake()
    win()
    march((18, 13), (19, 13), (23, 13))
    shown("La última hoja de la crónica")
    referee.do("Al botín", CARD)
    expect(ana(LOG)).to_contain_text("Maza de mango negro")
    expect(ana(LOG)).not_to_contain_text("Maza del sepulturero")
    referee.press("Botín", ".turn-bar")
    mace = referee(".hoard > .row", has_text="Maza")
    referee.changing(lambda: referee.touch(mace.locator("button")))
    referee.changing(lambda: mace.locator("select").select_option(label="Cosme"))
    expect(ana(LOG)).to_contain_text("Cosme obtiene: Maza del sepulturero")
    referee.press("Cerrar", DIALOG)
    march((15, 14), (15, 15), (16, 17))
    cross("La escalera blanca")

    # The chapel. They never look for Don Fadrique.
    march((11, 5))
    wake()
    win()
    march((19, 5), (20, 5), (22, 5))
    wake()
    win(turning=False)
    march((24, 8), (24, 9), (24, 11))
    referee.do("Que ocurra", CARD)
    shown("Descansen en sal")

    assert delve.fought >= {"Kobold 2", "Amojamado", "Plañidera", "Madre Orosia"}
    # The four objectives give 200, 200, 500 and 800, and her Strength adds a tenth.
    expect(tv(LOG)).to_contain_text("Aldonza gana 1870 PX")
    open_tab(beto.page, "Diario")
    expect(beto("main")).to_contain_text("La copla de la comba")
    expect(beto("main")).not_to_contain_text("Madre Orosia")
    expect_no_secrets(ana, beto, tv)
    assert evening.server.errors() == ""


def test_with_no_referee_on_two_phones(start, visit):
    evening = Evening(start, visit, "salt", PARTY, referee=False)
    host = evening.host
    host.read("El pregón del concejo")
    evening.invite(tv=False)
    table = host.page.url.partition("#")[0]
    host.page.goto("about:blank")
    ana, beto = evening.phones
    delve = Delve(evening)

    def ask(phone, wish):
        phone.rest()
        phone.press("Acciones", ".party-bar")
        phone.do(wish, DIALOG)
        delve.carry_on()

    def cross(phone, way):
        delve.carry_on()
        phone.rest()
        phone.press(way, ".scene-bar")
        phone.do("Todo el grupo", DIALOG)
        delve.carry_on()

    def take(phone, thing, hero):
        phone.rest()
        phone.press("Botín", ".party-bar")
        phone.do(hero, f'.find[aria-label="{thing}"]')

    # The town, and the boy behind the stuck door.
    delve.carry_on()
    beto.do("Hablar con Tía Bruna")
    cross(ana, "Bajar a la mina")
    ana.go(2, 7)
    ana.do("Forzar la puerta", ".panel")
    delve.lead(ana, (2, 10))
    take(ana, "Tarro de vidrio", "Cosme")

    # They take the jar to town, which tells them what it is.
    ask(beto, "Volver al pueblo")
    expect(beto(LOG)).to_contain_text("«Tarro de vidrio» es Tarro de luciérnagas")
    cross(beto, "Bajar a la mina")

    # The kobolds let them pass, and the dead in the pool do not.
    delve.lead(ana, (6, 3), (10, 3))
    expect(ana(LOG)).to_contain_text("os dejan pasar")
    delve.lead(ana, (12, 8), (14, 10), (15, 10), (20, 10), (23, 13), (25, 15))
    cross(ana, "La escalera de ladrillo")

    # The catacomb, with a night in the washroom.
    delve.lead(beto, (3, 5), (3, 7), (4, 11))
    ask(beto, "Descansar")
    expect(beto(LOG)).to_contain_text("descansan")
    delve.lead(beto, (4, 12), (4, 13), (11, 13), (12, 13), (19, 13), (23, 13))
    take(ana, "Maza de mango negro", "Cosme")
    ana.do("Dejar el resto")
    delve.lead(ana, (15, 14), (15, 15), (16, 17))
    cross(ana, "La escalera blanca")

    # The host takes the referee's seat for a moment, and gives it back.
    expect_no_secrets(ana, beto)
    host.page.goto(f"{table}#seats")
    host.rest()
    while host(DIALOG).count():
        host.press("Seguir", DIALOG)
        host.rest()
    host.press("Pasar a dirigir")
    host.press("Ver los secretos y dirigir", DIALOG)
    expect(ana(".party-bar")).to_have_count(0)
    expect(host(".room .asleep").first).to_be_attached()
    open_tab(host.page, "Mesa")
    host.press("Que dirija Pifia")
    expect(ana(".party-bar")).to_have_count(1)
    expect(host(".table.seated")).to_be_visible()
    host.page.goto("about:blank")

    # The chapel.
    delve.lead(ana, (4, 9), (4, 12), (4, 9), (5, 5), (11, 5), (19, 5))
    delve.lead(ana, (20, 5), (22, 6), (24, 9), (24, 11), turning=False)

    assert delve.fought >= {"Amojamado", "Plañidera", "Don Fadrique", "Madre Orosia"}
    assert delve.pages[:3] == ["El pregón del concejo", "Tía Bruna", "La bocamina"]
    assert delve.pages[-3:] == ["El altar de sal", "La fuente madre", "Descansen en sal"]
    for phone in evening.phones:
        expect(phone(f"{DIALOG} h2")).to_have_text("¡Aventura superada!")
        expect(phone(".objectives-met li")).to_have_text(OBJECTIVES)
    # The five objectives give 2,000 points, and her Strength adds a tenth.
    expect(ana(LOG)).to_contain_text("Aldonza gana 2200 PX")
    expect_no_secrets(ana, beto)
    assert evening.server.errors() == ""
