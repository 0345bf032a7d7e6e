"""`python -m tests.refereeing.dungeons [COUNT] [FIRST_SEED]` plays generated dungeons to the end.

Even seeds are of the tactics game and odd ones of the old-school one. Each game takes every theme
and every risk in turn, and the seed draws the size.
"""

import sys
import time
from collections import Counter
from random import Random
from typing import get_args

from tests.refereeing.players import Players, Stuck

from pifia.formats.adventures.files import in_memory
from pifia.games import PLUGINS
from pifia.generation.dungeon import Dungeon, Recipe, Risk
from pifia.generation.writing import document
from pifia.views.import_export.adventures import campaign_from

GAMES = ("tactics", "oldschool")
RISKS = get_args(Risk)
LEVELS = (1, 1, 2, 2, 3)
ROOMS = (5, 6, 8, 10, 12, 20)


def recipe_for(seed):
    themes, chance = PLUGINS[GAMES[seed % 2]].stocking.themes, Random(seed)
    theme, risk = themes[seed // 2 % len(themes)], RISKS[seed // 2 % len(RISKS)]
    return Recipe(seed, theme, chance.choice(LEVELS), chance.choice(ROOMS), risk)


def generated(recipe):
    game, seed = GAMES[recipe.seed % 2], recipe.seed
    stocking = PLUGINS[game].stocking
    written = document(Dungeon(game, recipe, "es")) | {"heroes": stocking.company("es")}
    return campaign_from(in_memory(written), seed=seed)


def main(count=100, first=0):
    outcomes, actions, rooms = Counter(), 0, Counter()
    for recipe in map(recipe_for, range(first, first + count)):
        with generated(recipe) as campaign:
            try:
                outcome = Players(campaign).finish().outcome
            except Stuck as stuck:
                outcome = "stuck"
                print(f"{recipe}: {stuck}")
            print(f"seed {recipe.seed}: {outcome} after {campaign.revision} actions", flush=True)
            outcomes[campaign.game.key, recipe.risk, outcome] += 1
            actions += campaign.revision
            rooms.update(bool(e.entered) for scene in campaign.state.scenes() for e in scene.rooms)
    for kind, times in sorted(outcomes.items()):
        print(*kind, times)
    print(f"{rooms[True]} rooms entered of {rooms.total()}")
    print(f"{actions} actions in {time.process_time():.0f} s of CPU")
    return any(outcome == "stuck" for *_, outcome in outcomes)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
