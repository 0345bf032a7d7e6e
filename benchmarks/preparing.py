"""`make bench`, second table: tuning, a quest's forecast and stocking, each in a new process.

`python -m benchmarks.preparing survey GAME [FIGHT…]` tunes the demo and every room of the game's
bundled adventure to every verdict, with warm workers. It takes some minutes.
"""

import json
import sys
import time
from collections import Counter

from benchmarks.compare import missed, output

import pifia
from pifia.formats.adventures.bundled import bundled, listed
from pifia.games import PLUGINS
from pifia.generation.dungeon import Recipe
from pifia.simulation.quests import USUAL_RUNS, QuestSimulator, stops_in
from pifia.simulation.runner import simulate
from pifia.simulation.tuning.hardness import WANTS
from pifia.simulation.tuning.lineups import Lineups
from pifia.simulation.tuning.search import THREE_PROPOSALS, Tuner
from pifia.simulation.tuning.subjects import RoomFight, SceneFight
from pifia.simulation.verdicts import verdict
from pifia.views.generating import DungeonDraft
from pifia.views.import_export.adventures import campaign_from

JOBS = 2
FRESH_FIGHTS = 200
NAMES = {"tactics": "tactics", "oldschool": "old-school"}
ROOMS = {
    "tactics": ("4 bandit", "4 skeleton", "1 ogre", "2 warg"),
    "oldschool": ("3 goblin", "3 orc", "2 gnoll", "1 ogre"),
}


def play(simulator, fights, seed):
    return simulate(simulator, fights, seed, JOBS)


def timed(work, *arguments):
    began = time.perf_counter()
    result = work(*arguments)
    return result, time.perf_counter() - began


def tuned(fight, want):
    tuner = Tuner(fight, want, 1, THREE_PROPOSALS)
    _, seconds = timed(tuner.run, play)
    return tuner, seconds


def tuning(campaign, plugin):
    tuner, seconds = tuned(SceneFight(plugin, campaign.state), "even")
    found = len(tuner.proposals)
    return f"{found} proposals, from {tuner.fights:,} fights{missed(found == 3)}", seconds


def quest(campaign, plugin):
    campaign.play({"do": "scene", "name": "Caves"})
    for foes in ROOMS[campaign.game.key]:
        campaign.play({"do": "room", "name": foes, "monsters": [foes], "in_scene": "Caves"})
    state = campaign.state
    stops = list(stops_in(state, [state.scene_called("Caves").id], ()))
    tally, seconds = timed(play, QuestSimulator(plugin, state, stops), USUAL_RUNS, 1)
    return f"{tally.fights} runs", seconds


def stocking(campaign, plugin, seed="1", risk="demanding"):
    """Afterwards each room of the finished adventure is fought again, on a seed of its own."""
    draft = DungeonDraft(campaign.game.key, campaign.state, Recipe(int(seed), risk=risk))
    _, seconds = timed(draft.tune, play)
    with campaign_from(draft.adventure(heroes=True), "es", seed=2) as made:
        state = made.state
    steps = Counter()
    for number, (level, room) in enumerate(draft.dungeon.fights()):
        fight = RoomFight(plugin, state.at(state.scene_called(level.name).id), room.name)
        lineups = Lineups(plugin.preparation, fight.state, fight.bands)
        got = verdict(play(fight.simulator(lineups, lineups.start), FRESH_FIGHTS, number))
        steps[min(2, abs(WANTS.index(got) - WANTS.index(room.want))) if got in WANTS else 2] += 1
    told = f"{steps[0]} of {steps.total()} fights have their verdict"
    return f"{told}, {steps[1]} the next one, {steps[2]} neither", seconds


WORK = {
    tuning: ("Tuning the {} demo to `even`", 15),
    quest: ("Forecasting four {} rooms with no map", None),
    stocking: ("Stocking three {} levels of 12 rooms", 30),
}


def fights_of(game):
    plugin = PLUGINS[game]
    with pifia.new_campaign(game=game, demo=True, seed=1) as campaign:
        yield "demo", SceneFight(plugin, campaign.state)
    for adventure in (each for each in listed("en") if each.game == game):
        with campaign_from(bundled(adventure.id), "es", seed=1) as campaign:
            state = campaign.state
        for scene in state.scenes():
            for room in scene.rooms:
                if (fight := RoomFight(plugin, state.at(scene.id), room.name)).bands:
                    yield room.name, fight


def survey(game, *names):
    print("| Fight |", " | ".join(WANTS), "|\n|---" + "|---" * len(WANTS) + "|")
    for name, fight in fights_of(game):
        if name in names or not names:
            results = (tuned(fight, want) for want in WANTS)
            cells = (f"{len(tuner.proposals)} in {seconds:.1f} s" for tuner, seconds in results)
            print(f"| {name} |", " | ".join(cells), "|", flush=True)


def measure(name, game, *options):
    work = next(each for each in WORK if each.__name__ == name)
    with pifia.new_campaign(game=game, demo=True, seed=1) as campaign:
        print(json.dumps(work(campaign, PLUGINS[game], *options)))


def main():
    print("\n| Work | Result | Two cores, by the clock | Target |\n|---|---|---|---|")
    for work, (title, most) in WORK.items():
        for game, name in NAMES.items():
            command = sys.executable, "-m", "benchmarks.preparing", work.__name__, game
            told, seconds = json.loads(output(*command))
            target = f"{most} s{missed(seconds <= most)}" if most else "none"
            print(f"| {title.format(name)} | {told} | {seconds:.1f} s | {target} |", flush=True)


if __name__ == "__main__":
    match sys.argv[1:]:
        case []:
            main()
        case ["survey", *arguments]:
            survey(*arguments)
        case arguments:
            measure(*arguments)
