"""What the referee reads on the board and on a button before deciding."""

from itertools import combinations

from playwright.sync_api import expect
from tests.browser.pages import changing, last_entry, open_tab, piece, press, tap_dice

from pifia.tactics.sheet import ATTRIBUTES


def test_neighbours_names_keep_apart_and_a_search_takes_the_referees_difficulty(serve, visit):
    server = serve(demo=True, seed=1)
    server.play(do="habits", who=["Morvan"], dice="real", asking={"reroll": "never"})
    sheet = {"name": "Capitán de los mercenarios 12", "vitality": 3, **dict.fromkeys(ATTRIBUTES, 3)}
    server.play(do="edit_sheet", who="Guardia", sheet=sheet)
    for x, name in enumerate(["Bandido 2", "Arquero 2", "Capitán de los mercenarios 12"], 7):
        server.play(do="place", who=name, at=[x, 7])
    page = visit(server.link)
    boxes = [
        page.locator(".caption")
        .get_by_text(name, exact=True)
        .evaluate("text => text.getBoundingClientRect().toJSON()")
        for name in ("Bandido2", "Arquero2", "Capi…12")
    ]
    assert all(one["right"] <= other["left"] + 2 for one, other in combinations(boxes, 2))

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


def test_a_scholar_with_no_spells_is_asked_which_to_store(serve, visit):
    server = serve(game="oldschool")
    scores = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"]
    server.play(do="create", name="Inés", scores=dict.fromkeys(scores, 10), **{"class": "cleric"})
    page = visit(server.link)
    open_tab(page, "Máster")
    research = page.get_by_role("region", name="Investigación mágica")
    expect(research).to_contain_text("Inés no conoce ningún conjuro que guardar")
    research.get_by_role("textbox", name="Conjuro").fill("Luz")
    expect(research).to_contain_text("Inés aún no puede lanzar Luz")
