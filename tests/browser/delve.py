"""How an old-school party walks and fights in an `Evening`. It looks at views, and acts by taps."""

import json
from math import dist

from playwright.sync_api import expect
from tests.browser.evening import SQUARE

from pifia.board.squares import GROUND, Terrain

VIEW = "fetch(`api/view${location.search}`).then((response) => response.text())"
DIALOG = "dialog[open]"
WEAPON = ".target-panel .action:not(.barred)[data-kind] > button"
MOST_STEPS = 80
MOST_TAPS = 10


def seen_by(screen):
    """It comes as text, which Playwright hands over much faster than an object."""
    return json.loads(screen.page.evaluate(VIEW))


def standing(table, side):
    return [e for e in table["figures"] if e["side"] == side and e["fighting"] and e["at"]]


def on_the_way(phone, table, x, y):
    """The square itself or, if it lies in the dark beyond the screen, the nearest known ground."""
    rows, taken = table["rows"], [each["at"] for each in table["figures"]]
    if rows[y][x] != Terrain.UNSEEN:
        return x, y
    phone.rest()
    if phone.page.evaluate(SQUARE, [x, y]):
        return x, y
    phone.press("Ver todo el mapa", ".camera")
    if phone.page.evaluate(SQUARE, [x, y]):
        return x, y
    floor = ([a, b] for b, row in enumerate(rows) for a, mark in enumerate(row) if mark in GROUND)
    return min((at for at in floor if at not in taken), key=lambda at: dist(at, (x, y)))


def choose(screen, name):
    chip = screen(f'[data-line="{name}"]')
    if chip.get_attribute("aria-pressed") != "true":
        screen.touch(chip)


def is_an_attack(response):
    return "api/commands" in response.url and response.request.post_data_json["do"] == "attack"


def attack(phone, hero):
    """The nearest foe in sight, with the first weapon that reaches it. Whether there was one."""
    table = seen_by(phone)["table"]
    [at] = [each["at"] for each in table["figures"] if each["name"] == hero]
    if not (foes := standing(table, "enemies")):
        return False
    phone.rest()
    choose(phone, hero)
    choose(phone, min(foes, key=lambda each: dist(each["at"], at))["name"])
    phone(".target-panel .action").first.wait_for()
    phone.rest()
    if not phone(WEAPON).count():
        return False
    # A weapon that is out of reach sends a move before its attack.
    with phone.page.expect_response(is_an_attack) as answer:
        phone.touch(phone(WEAPON).first)
    if not answer.value.ok:
        expect(phone(".notice")).to_contain_text("enemigos de 1 dado de golpe")
        phone.touch(phone(".notice button"))
    return answer.value.ok


class Delve:
    """With no `referee`, the phones lead the party and `pages` are those that came to them."""

    def __init__(self, evening, referee=None):
        self._evening, self._referee = evening, referee
        self.pages, self.fought, self._read_up_to = [], set(), 0

    def _look(self):
        """Pages that have come are read first, since they lie over the board."""
        if self._referee:
            return seen_by(self._referee)["table"]
        view = seen_by(self._evening.ana)
        for entry in view["log"]:
            if entry["revision"] > self._read_up_to and (cue := entry.get("cue")):
                self.pages.append(cue["page"])
                for phone in self._evening.phones:
                    phone.read(cue["page"])
        self._read_up_to = view["revision"]
        return view["table"]

    def carry_on(self, *, turning=True):
        """Through any fight, until the party is free to walk. Cosme first tries his holy symbol."""
        turn, idle = None, set()
        for _ in range(MOST_STEPS):
            table = self._look()
            if not (fight := table["fight"]) or (self._referee and table["decided"]):
                return table
            self.fought.update(each["name"] for each in standing(table, "enemies"))
            if turn != (turn := (fight["round"], fight["step"])):
                idle.clear()
            acting = [side for sides in fight["order"][fight["step"] :][:1] for side in sides]
            ready = [e["name"] for e in standing(table, "heroes") if e["to_act"]]
            if turning and "Cosme" in ready and self._turn_undead():
                turning = False
            elif hero := next((each for each in ready if each not in idle), None):
                if not attack(self._evening.phone_of(hero), hero):
                    idle.add(hero)
            elif self._referee:
                self._move_on(table, acting)
            elif ready:
                self._end_the_turn(ready)
            else:
                self._evening.ana(".turn-bar", has_text="Enemigos").wait_for(state="detached")
        raise AssertionError("the fight did not end")

    def _turn_undead(self):
        ana = self._evening.ana
        ana.rest()
        choose(ana, "Cosme")
        ana(".figure-panel", has_text="Curar heridas").wait_for()
        ana.rest()
        offered = ana(".action:not(.barred)", has_text="Expulsar").count()
        if offered:
            ana.do("Expulsar", ".panel")
        return offered

    def _move_on(self, table, acting):
        if any(each["to_act"] for each in standing(table, "enemies")):
            self._referee.do("Atacan todos")
            table = self._look()
        if not table["decided"]:
            self._referee.do("Terminar turno" if acting else "Iniciativa", ".turn-bar")

    def _end_the_turn(self, ready):
        phone = self._evening.phone_of(ready[0])
        if self._evening.phone_of(ready[-1]) is phone:
            phone.do("Terminar turno")
        else:
            phone.rest()
            phone.press("Terminar turno")
            phone.do("Terminar turno", DIALOG)

    def lead(self, phone, *squares, turning=True):
        """Taps each square until the party is on it or, if it is a door, has opened it."""
        table = self.carry_on(turning=turning)
        for x, y in squares:
            for _ in range(MOST_TAPS):
                if table["rows"][y][x] == "/" or any(e["at"] == [x, y] for e in table["figures"]):
                    break
                phone.go(*on_the_way(phone, table, x, y))
                table = self.carry_on(turning=turning)
            else:
                raise AssertionError(f"the party never reached {x}, {y}")
