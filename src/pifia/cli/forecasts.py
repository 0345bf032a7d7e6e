"""What both games' `simulate` share: its options, its progress bar and its report."""

import secrets
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from pifia.cli.console import Console
from pifia.cli.encodings import encoding_option
from pifia.cli.rulings import Changes, ruling_option
from pifia.cli.usage import CheckedType, LazyGroup, command

if TYPE_CHECKING:
    from pifia.views.forecast import Forecast


def add_simulate(game: LazyGroup) -> None:
    @command("simulate", "simulate", game)
    @click.argument("encounter")
    @click.option("--fights", type=CheckedType(int), default=1_000, help="fights")
    @click.option("--seed", type=CheckedType(int), help="seed")
    @click.option("--jobs", type=CheckedType(int), help="jobs")
    @encoding_option
    @ruling_option
    def simulate(
        console: Console,
        encounter: str,
        fights: int,
        seed: int | None,
        jobs: int | None,
        rulings: Changes,
    ) -> None:
        from pifia.campaigns import new_campaign
        from pifia.games import PLUGINS
        from pifia.simulation import runner
        from pifia.views.forecast import decimal, figures, forecast

        jobs = runner.cores() if jobs is None else jobs
        seed = secrets.randbits(32) if seed is None else seed
        runner.check_size(fights, jobs)
        with new_campaign(
            game=game.game,
            encounter=encounter,
            language=console.language,
            rulings=rulings,
            seed=seed,
        ) as campaign:
            simulator = PLUGINS[game.game].simulator(campaign.state)
        with progress_bar(console, fights) as show:
            tally = runner.simulate(simulator, fights, seed, jobs, watch=lambda e: show(e.fights))
        if console.json:
            return console.show(figures(simulator, tally) | {"seed": seed}, [])
        words = console.words
        show_forecast(console, forecast(words, simulator, tally))
        print(words("forecast.seed", seed=seed, seconds=decimal(words, tally.seconds)))
        return None


def show_forecast(console: Console, forecast: "Forecast") -> None:
    from pifia.cli.charts import estimate_charts

    console.show({}, [forecast.headline, *forecast.lines, ""])
    estimate_charts(console.words, forecast.charts)


@contextmanager
def progress_bar(console: Console, total: int) -> Iterator[Callable[[int], None]]:
    """On a terminal's standard error, so that a pipe gets the result alone."""
    if not sys.stderr.isatty():
        yield lambda done: None
        return
    from rich import progress
    from rich.console import Console as Terminal

    with progress.Progress(
        progress.TextColumn(console.words("forecast.fighting")),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
        console=Terminal(stderr=True),
        transient=True,
    ) as bar:
        task = bar.add_task("", total=total)
        yield lambda done: bar.update(task, completed=done)
