"""`pifia forecast FILE`: a quest, fight after fight."""

import secrets
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from pifia.campaigns import AnyCampaign, read_campaign
from pifia.cli.console import Console
from pifia.cli.encodings import encoding_option
from pifia.cli.forecasts import progress_bar
from pifia.cli.rulings import Changes, from_the_flag, ruling_option
from pifia.cli.usage import CheckedType, command
from pifia.core.errors import BadInput, errors_at
from pifia.core.random import SeededTable
from pifia.core.text import Language, fold
from pifia.games import PLUGINS
from pifia.simulation import runner
from pifia.simulation.quests import USUAL_RUNS, QuestSimulator, stops_in
from pifia.storage.file import is_campaign
from pifia.tabletop.quests.model import RestPlace
from pifia.views.forecast import decimal
from pifia.views.quest_forecast import quest_figures, quest_report, quest_to_forecast, stop_cards


@command("forecast", "forecast")
@click.argument("file")
@click.option("--quest", metavar="NAME", help="forecast.quest")
@click.option("--runs", type=CheckedType(int), default=USUAL_RUNS, help="forecast.runs")
@click.option("--rest", multiple=True, metavar="PLACE", help="forecast.rest")
@click.option("--skip", multiple=True, metavar="PLACE", help="forecast.skip")
@click.option("--seed", type=CheckedType(int), help="seed")
@click.option("--jobs", type=CheckedType(int), help="jobs")
@encoding_option
@ruling_option
def forecast(
    console: Console,
    file: str,
    quest: str | None,
    runs: int,
    rest: Sequence[str],
    skip: Sequence[str],
    seed: int | None,
    jobs: int | None,
    rulings: Changes,
) -> None:
    jobs = runner.cores() if jobs is None else jobs
    seed = secrets.randbits(32) if seed is None else seed
    runner.check_size(runs, jobs)
    with _opened(Path(file), console.language, seed) as campaign:
        game, state = campaign.game, campaign.state.copy()
    console.game = game.key
    with from_the_flag():
        settings: Any = game.command_types["settings"]
        settings(dict(rulings)).play(SeededTable(0, state), state)
    chosen = quest_to_forecast(state, quest)
    rests = [*chosen.rests, *(_places(state, chosen.scenes, e, "--rest")[-1] for e in rest)]
    skipped = [place for each in skip for place in _places(state, chosen.scenes, each, "--skip")]
    stops = list(stops_in(state, chosen.scenes, rests, skipped))
    simulator = QuestSimulator(PLUGINS[game.key], state, stops)
    with progress_bar(console, runs) as show:
        tally = runner.simulate(simulator, runs, seed, jobs, watch=lambda seen: show(seen.fights))
    figures = quest_figures(simulator, tally) | {"quest": chosen.name or None, "seed": seed}
    words = console.words
    report = quest_report(words, simulator, tally)
    console.show(figures, [report.headline, *report.lines, ""])
    if not console.json:
        from pifia.cli.charts import estimate_charts, quest_chart

        quest_chart(words, stop_cards(words, simulator, tally))
        estimate_charts(words, [report.falls])
        print(words("forecast.seed", seed=seed, seconds=decimal(words, tally.seconds)))


def _opened(path: Path, language: Language, seed: int) -> AnyCampaign:
    """A copy of a campaign, or a new one from an adventure."""
    if is_campaign(path) or path.suffix == ".pifia":
        return read_campaign(path)
    from pifia.formats.adventures.files import from_path
    from pifia.views.import_export.adventures import campaign_from

    with errors_at(file=str(path)):
        return campaign_from(from_path(path), language, seed=seed)


def _places(state: Any, scenes: Sequence[int], word: str, flag: str) -> list[RestPlace]:
    """A scene's rooms and its end; or one room, by its name or number, perhaps after `SCENE/`."""
    wanted, found = fold(word).replace(" ", ""), []
    for scene in (state.scene_numbered(each) for each in scenes if state.has_scene(each)):
        name = fold(scene.name).replace(" ", "")
        if name == wanted:
            return [
                *(RestPlace(scene.id, each.number) for each in scene.rooms),
                RestPlace(scene.id),
            ]
        for room in scene.rooms:
            own = (fold(room.name).replace(" ", ""), str(room.number))
            if wanted in (*own, *(f"{name}/{each}" for each in own)):
                found.append(RestPlace(scene.id, room.number))
    if len(found) != 1:
        raise BadInput("which_place", name=word, variant="several" if found else "").at(field=flag)
    return found
