"""The old-school forecast beside the same fight played in real campaigns. Exits 1 if they differ.

python -m benchmarks.agreement [CAMPAIGNS]
"""

import sys
from math import sqrt

from pifia.campaigns import found_campaign
from pifia.games import PLUGINS
from pifia.i18n.words import words_for
from pifia.simulation.runner import FightResult, Tally, simulate, winner_among
from pifia.views.advice import AdviceRequest, Adviser

# Each campaign rolls its monsters' hit points, so each has a forecast of its own.
FORECAST_FIGHTS = 5
HALL = """
################
#..............#
#....%....%....#
#..............#
#..............#
#..............#
#....%....%....#
#..............#
################
"""
SCORES = dict.fromkeys(("strength", "dexterity", "constitution"), 13)
SCORES |= dict.fromkeys(("intelligence", "wisdom", "charisma"), 13)
PARTY = [
    {"name": "Iria", "class": "fighter", "hit_points": 32, "at": [3, 3]}
    | {"items": ["Long sword +1", "plate", "shield", "torch"]},
    {"name": "Odón", "class": "cleric", "hit_points": 24, "at": [3, 5]}
    | {"items": ["mace", "plate", "shield", "torch"], "prepared": ["cure_light_wounds"] * 2},
    {"name": "Saelo", "class": "magic_user", "hit_points": 14, "at": [1, 4]}
    | {"items": ["dagger", "dart"], "prepared": ["fireball", "magic_missile", "sleep"]},
    {"name": "Tecla", "class": "thief", "hit_points": 16, "at": [2, 6]}
    | {"items": ["short_bow", "short_sword", "leather", "healing_potion"]},
]
FOES = {
    "Six ghouls": {"from": "ghoul", "count": 6},
    "A wight": {"from": "wight"},
    "A troll": {"from": "troll"},
    "A green dragon": {"from": "green_dragon"},
}


def encounter(foes):
    party = [each | {"level": 5, "scores": SCORES} for each in PARTY]
    rulings = dict(PLUGINS["oldschool"].full_rulings)
    figures = [*party, foes | {"at": [12, 4]}]
    return {"game": "oldschool", "map": HALL, "figures": figures, "rulings": rulings}


def played(campaign):
    """Every side by **Play their turn**, with each command checked and stored as at the table."""
    words, adviser, fallen = words_for("en", "oldschool"), Adviser(campaign), set()
    campaign.play({"do": "initiative"})
    while True:
        for side in campaign.state.fight.acting:
            while adviser.step(words, AdviceRequest(side)).status == "played":
                heroes = (e for e in campaign.state.figures.values() if e.side == "heroes")
                fallen.update(each.name for each in heroes if not each.fighting)
        state = campaign.state
        if winner := winner_among(state.sides(fighting=True), state.hostile):
            return FightResult(winner, state.fight.round, tuple(fallen))
        campaign.play({"do": "end_turn"})


def agree(times, fights, other_times, other_fights):
    """Two shares that are within three standard errors of each other."""
    pooled = (times + other_times) / (fights + other_fights)
    error = sqrt(pooled * (1 - pooled) * (1 / fights + 1 / other_fights))
    return abs(times / fights - other_times / other_fights) <= 3 * error


def main(campaigns):
    print("| Against | Wins: forecast | Played | Someone falls: forecast | Played |", end=" ")
    print("Rounds: forecast | Played |\n|---|---|---|---|---|---|---|")
    agreed = True
    for name, foes in FOES.items():
        forecast, play = Tally(), Tally()
        for seed in range(campaigns):
            with found_campaign(encounter(foes), language="en", seed=seed) as campaign:
                simulator = PLUGINS["oldschool"].simulator(campaign.state)
                forecast.add(simulate(simulator, FORECAST_FIGHTS, seed))
                play.count(played(campaign))
        cells = []
        for count in (lambda it: it.wins["heroes"], lambda it: it.fights - it.losses[0]):
            agreed &= agree(count(forecast), forecast.fights, count(play), play.fights)
            cells += [f"{count(each) / each.fights:.0%}" for each in (forecast, play)]
        cells += [f"{each.mean_rounds:.1f}" for each in (forecast, play)]
        print(f"| {name} | {' | '.join(cells)} |", flush=True)
    return agreed


if __name__ == "__main__":
    sys.exit(0 if main(int(sys.argv[1]) if sys.argv[1:] else 100) else 1)
