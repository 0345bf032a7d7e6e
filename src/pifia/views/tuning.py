"""What the tuner has found, in words and in figures."""

from msgspec import Struct

from pifia.i18n.words import Words
from pifia.simulation.runner import Tally
from pifia.simulation.tuning.search import Proposal, Tuner
from pifia.simulation.verdicts import verdict
from pifia.views.forecast import Chart, chart, percent


class ProposalCard(Struct, frozen=True):
    """`change` is what it adds and removes, and `foes` who is there afterwards."""

    change: str
    foes: str
    verdict: str
    odds: str
    falls: Chart
    changes_anything: bool


def _odds(words: Words, tally: Tally) -> str:
    low, high = (percent(words, each, 0) for each in tally.interval(tally.wins["heroes"]))
    return words(
        "tune.odds",
        verdict=verdict(tally),
        chance=percent(words, tally.wins["heroes"] / tally.fights, 0),
        fights=tally.fights,
        low=low,
        high=high,
    )


def _falls(tuner: Tuner, tally: Tally) -> dict[str, float]:
    return {hero: tally.falls[hero] / tally.fights for hero in tuner.heroes}


def offered(tuner: Tuner) -> tuple[Proposal, ...]:
    return tuner.proposals or ((tuner.nearest,) if tuner.nearest else ())


def proposal_card(words: Words, tuner: Tuner, proposal: Proposal) -> ProposalCard:
    lineup, tally = proposal
    changes = sorted(tuner.lineups.changes(lineup).items(), key=lambda each: each[1] < 0)
    told = [f"{'+' if count > 0 else '−'}{abs(count)}\u00a0{name}" for name, count in changes]
    foes = [f"{name}\u00a0×{count}" for name, count in tuner.lineups.census(lineup).items()]
    falls = sorted(_falls(tuner, tally).items(), key=lambda each: -each[1])
    return ProposalCard(
        ", ".join(told) or words("tune.unchanged"),
        words("tune.foes", foes=words.listed(foes)),
        verdict(tally),
        _odds(words, tally),
        chart(words, "falls", dict(falls)),
        bool(changes),
    )


def tuning_lines(words: Words, tuner: Tuner) -> list[str]:
    lines = [words("tune.before", odds=_odds(words, tuner.before))] if tuner.before else []
    if tuner.is_right_already:
        lines.append(words("tune.already"))
    elif tuner.nearest:
        lines.append(words("tune.not_reached", want=tuner.want))
    elif tuner.has_finished and 0 < len(tuner.proposals) < tuner.effort.proposals:
        lines.append(words("tune.few", count=len(tuner.proposals)))
    return lines


def tuning_figures(tuner: Tuner) -> dict[str, object]:
    """For scripts, of its best result."""
    (lineup, tally), before = tuner.best(), tuner.before
    assert before is not None
    return {
        "want": tuner.want,
        "reached": verdict(tally) == tuner.want,
        "verdict": verdict(tally),
        "chance": tally.wins["heroes"] / tally.fights,
        "interval": tally.interval(tally.wins["heroes"]),
        "fights": tally.fights,
        "falls": _falls(tuner, tally),
        "changes": tuner.lineups.changes(lineup),
        "foes": dict(tuner.lineups.census(lineup)),
        "before": {"verdict": verdict(before), "chance": before.wins["heroes"] / before.fights},
    }
