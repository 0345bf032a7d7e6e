"""`pifia tactics tune` and `pifia oldschool tune`."""

import secrets
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pifia.cli.console import Console
from pifia.cli.encodings import encoding_option
from pifia.cli.forecasts import progress_bar
from pifia.cli.rulings import Changes, ruling_option
from pifia.cli.usage import CheckedType, LazyGroup, command
from pifia.core.errors import BadInput, errors_at

if TYPE_CHECKING:
    from pifia.simulation.runner import Simulator, Tally
    from pifia.simulation.tuning.search import Tuner


def add_tune(game: LazyGroup) -> None:
    @command("tune", "tune", game)
    @click.argument("encounter")
    @click.option("--want", required=True, metavar="VERDICT", help="tune.want")
    @click.option("--to", required=True, metavar="OUT", help="tune.to")
    @click.option("--seed", type=CheckedType(int), help="seed")
    @click.option("--jobs", type=CheckedType(int), help="jobs")
    @encoding_option
    @ruling_option
    def tune(
        console: Console,
        encounter: str,
        want: str,
        to: str,
        seed: int | None,
        jobs: int | None,
        rulings: Changes,
    ) -> None:
        from pifia.cli.charts import estimate_charts
        from pifia.cli.files import write_whole
        from pifia.games import PLUGINS
        from pifia.simulation import runner
        from pifia.simulation.tuning.search import ONE_PROPOSAL, Tuner
        from pifia.views.tuned_files import FileFight
        from pifia.views.tuning import proposal_card, tuning_figures, tuning_lines

        source, out, words = Path(encounter), Path(to), console.words
        jobs = runner.cores() if jobs is None else jobs
        seed = secrets.randbits(32) if seed is None else seed
        runner.check_size(1, jobs)
        want = _verdict(want, game.game)
        _check_destination(source, out)
        with errors_at(file=encounter):
            fight = FileFight(PLUGINS[game.game], source, console.language, rulings, seed)
            tuner = Tuner(fight, want, seed, ONE_PROPOSAL)
        _search(console, tuner, jobs)
        write_whole(out, fight.written(tuner.lineups, tuner.best().lineup, out))
        card = proposal_card(words, tuner, tuner.best())
        lines = [*tuning_lines(words, tuner), "", card.change, card.foes, card.odds, ""]
        console.show(tuning_figures(tuner) | {"file": to, "seed": seed}, lines)
        if not console.json:
            estimate_charts(words, [card.falls])
            print(words("tune.written", file=to, seed=seed))


def _verdict(word: str, game: str) -> str:
    """By its code, or by its name in either language."""
    from pifia.core.reading import shown
    from pifia.core.text import LANGUAGES, fold
    from pifia.i18n.words import words_for
    from pifia.simulation.tuning.hardness import WANTS

    for want in WANTS:
        names = (words_for(each, game).name("hardness", want) for each in LANGUAGES)
        if fold(word) in map(fold, (want, *names)):
            return want
    raise BadInput("unknown_value", value=shown(word), options=WANTS).at(field="--want")


def _check_destination(source: Path, out: Path) -> None:
    from pifia.storage.file import is_campaign

    if is_campaign(out):
        raise BadInput("over_a_campaign").at(file=str(out))
    if out.resolve() == source.resolve():
        raise BadInput("over_the_encounter").at(file=str(out))


def _search(console: Console, tuner: "Tuner", jobs: int) -> None:
    from pifia.simulation.runner import simulate

    with progress_bar(console, 100) as show:

        def play(simulator: "Simulator", fights: int, seed: int) -> "Tally":
            show(round(100 * tuner.progress))
            return simulate(simulator, fights, seed, jobs)

        tuner.run(play, always=False)
