"""Old-school powers, as the homebrew form sends them, and treasure as a room's key lists it."""

from hypothesis import strategies as st
from tests.games.oldschool.setups import Night, hero

import pifia
from fuzz.documents import plain
from fuzz.hunting import Target
from fuzz.spoiling import babble, garbled, spoiled
from pifia.games import GAMES
from pifia.views.view import ask

PRESETS = plain(ask(Night(hero()).campaign, "en", "power_choices", {}).presets)
TREASURE = ["1.200 mo, 3 gemas de 50 mo\nEspada +1", "2d6 gp; Potion of Healing (x2), Daga"]
TREASURE_WORDS = [" mo", " gp", "gemas de ", "joya ", "1d6", " x ", "Pergamino de ", *"()+.,;09\n"]


def use(power):
    """What is accepted must also have its sentence, and go off."""
    night = Night(hero())
    night.do("homebrew", kind="creatures", entry={"from": "orc", "name": "X", "powers": [power]})
    night.campaign.play({"do": "add_monsters", "sheet": "X", "count": 1}, ask=False)
    # The form may object to more: the library takes a summons of a monster that is not there yet.
    reading = ask(night.campaign, "es", "power_reading", {"power": power})
    assert reading.text or reading.problem, "the form has nothing to say"
    [own] = night.state.find("X").sheet.powers
    using = {"do": "power", "who": "X", "name": own.name, "target": "Ana", "force": True}
    night.campaign.play(using, ask=False)


def loot(case):
    game, treasure = case
    with pifia.new_campaign(game=game, seed=1) as campaign:
        campaign.play({"do": "scene", "name": "Cripta", "map": "...", "focus": True})
        room = {"name": "Osario", "at": [0, 0], "to": [2, 0], "treasure": treasure}
        campaign.run_script([{"do": "room", **room}, {"do": "loot_room", "room": "Osario"}])


treasures = garbled(st.sampled_from(TREASURE), babble(*TREASURE_WORDS, most=3))

TARGETS = {
    "powers": Target(
        spoiled(st.sampled_from([each["power"] | {"name": "Don"} for each in PRESETS])),
        use,
        "oldschool",
    ),
    **{
        f"{game}-treasure": Target(st.tuples(st.just(game), treasures), loot, game)
        for game in GAMES
    },
}
