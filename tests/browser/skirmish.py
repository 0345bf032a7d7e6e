"""A tactics fight, played to its end on the phones of an `Evening`."""

import math
import re

import pytest
from tests.browser.evening import AT_REST

MOST_STEPS = 120
# All that a player goes by, in one look at the screen.
LOOK = (
    f"async () => {{ await ({AT_REST})();"
    + """
    const all = (selector) => [...document.querySelectorAll(selector)];
    return {
        turn: document.querySelector(".turn-bar h2").textContent,
        asked: all(".prompt").length,
        another_is_asked: all(".awaited").length,
        ready: all(".acting button:not(.spent)").map((each) => each.title),
        chosen: document.querySelector(".figure-card")?.ariaLabel,

        targets: all(".within-reach button").length,
        walks: document.querySelector(".walks").getAttribute("d"),
        foes: all(".piece.side-1:not(.out)").map((each) => each.dataset.at),
    };
}"""
)
ATTACKS = ".target-panel > div > .actions > .action:not(.barred)"


def look(screen):
    return screen.page.evaluate(LOOK)


def decline(screen):
    """The first answer to every offer is to leave things as they are."""
    screen.changing(lambda: screen.touch(screen(".prompt .pad button").first), at_rest=True)


def take_in_hand(phone, hero, seen):
    if seen["chosen"] == hero:
        return seen
    phone.touch(phone(f'.acting button[title="{hero}"]'))
    return look(phone)


def attack(phone):
    """The nearest foe, with a bow or a spell if there is one."""
    phone.touch(phone(".within-reach button").first)
    phone(ATTACKS).first.wait_for()
    afar = phone(ATTACKS, has_text=re.compile("Disparar|Dardo"))
    button = (afar if afar.count() else phone(ATTACKS)).first.locator("> button").first
    phone.changing(lambda: phone.touch(button), at_rest=True)


def close_in(phone, seen):
    squares = [(int(x), int(y)) for x, y in re.findall(r"M(\d+)\S* (\d+)", seen["walks"])]
    foes = [tuple(map(int, each.split(","))) for each in seen["foes"]]
    if squares and foes:
        phone.point(*min(squares, key=lambda at: min(math.dist(at, each) for each in foes)))
        phone.do("Ir ahí", ".panel")


class Skirmish:
    """The archer goes first. Those with no foe in reach wait, or walk up after an idle turn."""

    def __init__(self, evening, referee):
        self._evening, self._referee = evening, referee
        self._phone = evening.beto
        self._turn, self._waiting, self._idle, self._struck = "", set(), False, True

    def play(self):
        for _ in range(MOST_STEPS):
            if self._step():
                return
        pytest.fail("the fight did not end")

    def _step(self):
        """Whether the fight is over."""
        seen = look(self._phone)
        if seen["asked"]:
            return decline(self._phone)
        if seen["another_is_asked"]:
            self._phone = next(each for each in self._evening.phones if each is not self._phone)
            return False
        if "Explorando" in seen["turn"]:
            return True
        if self._referee and not seen["foes"] and "decidido" in look(self._referee)["turn"]:
            self._referee.do("Terminar el combate", ".turn-bar")
            return True
        if "Héroes" not in seen["turn"]:
            return self._foes_turn()
        if seen["turn"] != self._turn:
            self._turn, self._waiting = seen["turn"], set()
            self._idle, self._struck = not self._struck, False
        ready = [each for each in reversed(seen["ready"]) if each not in self._waiting]
        if ready:
            return self._act(ready[0], seen)
        phone = self._evening.phone_of((seen["ready"] or self._evening.party)[0])
        phone.changing(lambda: phone.touch(phone(".turn-bar > button")))
        return False

    def _act(self, hero, seen):
        if (phone := self._evening.phone_of(hero)) is not self._phone:
            self._phone, seen = phone, look(phone)
        seen = take_in_hand(phone, hero, seen)
        if seen["targets"]:
            self._struck = True
            return attack(phone)
        self._waiting.add(hero)
        return self._idle and close_in(phone, seen)

    def _foes_turn(self):
        if not (referee := self._referee):
            self._phone(
                '.prompt, .awaited, .turn-bar h2:not(:has-text("Enemigos"))'
            ).first.wait_for()
            return
        referee.rest()
        if not referee(".advice").count():
            referee.press("Jugar su turno", ".turn-bar")
        referee(".advice[data-status=done], .prompt").first.wait_for()
        if not referee(".prompt").count():
            referee.do("Terminar turno", ".turn-bar")
