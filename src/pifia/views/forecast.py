"""A simulation or a duel, as a verdict in words and as charts."""

from collections.abc import Mapping
from fractions import Fraction

from msgspec import Struct

from pifia.core import limits
from pifia.i18n.words import Words
from pifia.simulation.runner import WINNERS, Simulator, Tally
from pifia.simulation.verdicts import verdict
from pifia.views.buttons import Chance

MOST_COLUMNS = 10
_UNSEEN = 0.004
# A mean that would be written 0.0.
_NEXT_TO_NONE = 0.05


class Chart(Struct, frozen=True):
    key: str
    label: str
    bars: list[Chance]


class Forecast(Struct, frozen=True):
    verdict: str
    headline: str
    lines: list[str]
    charts: list[Chart]


def figures(simulator: Simulator, tally: Tally) -> dict[str, object]:
    """For scripts. What is spent is the mean of a fight, for all the heroes together."""
    fights = tally.fights
    return {
        "fights": fights,
        "wins": {winner: tally.wins[winner] for winner in WINNERS},
        "chance": tally.wins["heroes"] / fights,
        "interval": tally.interval(tally.wins["heroes"]),
        "verdict": verdict(tally),
        "falls": {hero: tally.falls[hero] / fights for hero in simulator.heroes},
        "mean_rounds": tally.mean_rounds,
        "spent": {pool: tally.spent[pool] / fights for pool in simulator.pools},
        "triggers": {name: times / fights for name, times in sorted(tally.fired.items())},
        "seconds": tally.seconds,
    }


def forecast(words: Words, simulator: Simulator, tally: Tally) -> Forecast:
    fights, judged = tally.fights, verdict(tally)
    low, high = (percent(words, each) for each in tally.interval(tally.wins["heroes"]))
    chance = percent(words, tally.wins["heroes"] / fights)
    lines = [
        words("forecast.wins", chance=chance, fights=fights, low=low, high=high),
        words("forecast.rounds", rounds=decimal(words, tally.mean_rounds)),
    ]
    if spent := [pool for pool in simulator.pools if tally.spent[pool] / fights > _NEXT_TO_NONE]:
        amounts = [
            words(f"forecast.spent.{pool}", amount=decimal(words, tally.spent[pool] / fights))
            for pool in spent
        ]
        lines.append(words("forecast.spent", amounts=words.listed(amounts)))
    if tally.wins["draw"]:
        lines.append(words("forecast.draws", rounds=limits.FIGHT_ROUNDS))
    for name, times in sorted(tally.fired.items(), key=lambda each: (-each[1], each[0])):
        lines.append(words("forecast.fired", name=name, chance=percent(words, times / fights)))
    if simulator.reserves:
        lines.append(words("forecast.reserves", count=simulator.reserves))
    wins = {words(f"forecast.winner.{each}"): tally.wins[each] / fights for each in WINNERS}
    rounds = {number: times / fights for number, times in tally.rounds.items()}
    charts = [
        chart(words, "wins", wins),
        chart(words, "falls", {hero: tally.falls[hero] / fights for hero in simulator.heroes}),
        chart(words, "rounds", columns(rounds)),
    ]
    return Forecast(judged, words(f"forecast.verdict.{judged}"), lines, charts)


def chart(words: Words, key: str, chances: Mapping[str, float]) -> Chart:
    bars = [Chance(label, chance, "") for label, chance in chances.items()]
    return Chart(key, words(f"forecast.chart.{key}"), bars)


def columns(rounds: Mapping[int, float]) -> dict[str, float]:
    """A few bands of equal width; the last takes the long tail."""
    total, so_far, shown = sum(rounds.values()), 0.0, []
    for number in sorted(rounds):
        if so_far < total * (1 - _UNSEEN):
            so_far += rounds[number]
            shown += [number] if so_far > total * _UNSEEN else []
    first, width = shown[0], (shown[-1] - shown[0]) // MOST_COLUMNS + 1
    starts = range(first, shown[-1] + 1, width)
    sums = dict.fromkeys(starts, 0.0)
    for number, chance in rounds.items():
        sums[starts[min(max(0, (number - first) // width), len(starts) - 1)]] += chance
    labels = {n: f"{n}–{n + width - 1}" if width > 1 else str(n) for n in starts}
    if min(rounds) < first:
        labels[first] = f"≤{first + width - 1}"
    if max(rounds) >= starts[-1] + width:
        labels[starts[-1]] = f"{starts[-1]}+"
    return {labels[start]: chance for start, chance in sums.items()}


def decimal(words: Words, number: float, digits: int = 1) -> str:
    text = f"{number:.{digits}f}"
    return text.replace(".", ",") if words.language == "es" else text


def percent(words: Words, chance: Fraction | float, digits: int = 1) -> str:
    return decimal(words, 100 * float(chance), digits) + (
        "\u00a0%" if words.language == "es" else "%"
    )
