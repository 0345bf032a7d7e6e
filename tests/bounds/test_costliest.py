"""No request from a seat may hold the table, or leave its views larger without end."""

import msgspec
import pytest
from tests.bounds.sweep import MOST_CALLS, Sweep, calls, sweep
from tests.limits.caps import Cap, capped
from tests.tabletop.visibility.seated import Player

import pifia
from pifia.core import limits
from pifia.views import view
from pifia.views.journal import JournalReader

HEAVY = {
    "tactics": ["attack", "cast", "move", "roll", "query target", "query power"],
    "oldschool": ["attack", "cast", "buy", "roll", "query buttons", "query attacks"],
}
IN_BOTH = ["take_exit", "write_page", "remove_page", "show", "unshow", "whisper", "portrait"]
IN_BOTH += ["swing", "force_door", "query quests", "query aim"]


@pytest.fixture(scope="module", params=list(HEAVY))
def swept(request):
    return request.param, *capped(Cap(seconds=120, megabytes=500), sweep, request.param)


def test_the_costliest_arguments_stay_within_the_bounds(swept):
    game, found, megabytes = swept
    worst = {name: max(each, key=lambda one: one.calls) for name, each in found.items()}
    assert {name: str(w.sent)[:200] for name, w in worst.items() if w.calls > MOST_CALLS} == {}
    assert megabytes < 100
    assert [
        name for name in HEAVY[game] + IN_BOTH if not any(f.accepted for f in found[name])
    ] == []


def test_repeating_what_was_accepted_stops_making_the_views_larger(swept):
    game, found, _ = swept
    table = Sweep(game, fighting=False)
    campaign = table.campaign
    largest = [
        {"do": tag} | max(accepted, key=lambda sent: len(str(sent)))
        for tag, each in found.items()
        if not tag.startswith("query") and (accepted := [f.sent for f in each if f.accepted])
    ]

    def size_after_rounds(count):
        for command in largest * count:
            try:
                campaign.play(command, seat=table.seat, ask=False)
            except pifia.PifiaError:
                continue
        return len(msgspec.json.encode(msgspec.structs.replace(view.view(campaign, "es"), log=[])))

    # The log in a view is always the last few entries, whose size has a test of its own.
    early = size_after_rounds(3)
    assert size_after_rounds(6) < early + 1_000


def test_the_count_takes_in_both_built_in_functions_and_pythons():
    def one():
        return len("")

    assert 2_000 <= calls(lambda: [one() for _ in range(1_000)]) < 2_010


@pytest.mark.parametrize("text", ["[[a]]", "[", "*a", "> ", "- ", "[a](", "`a``", "a|\n"])
def test_a_seats_worst_pages_are_read_within_the_bounds(text):
    campaign = pifia.new_campaign(demo=True, seed=1)
    ana, bea = Player(campaign, "Elian"), Player(campaign, "Hano")
    for number in range(limits.SEAT_PAGES):
        ana.play(do="write_page", name=f"P{number}", text=text * (limits.NOTE_LENGTH // len(text)))
        ana.play(do="show", page=f"P{number}")
    reading = JournalReader(campaign, bea.seat)
    assert len(reading.journal(brief=True).pages) == limits.SEAT_PAGES
    assert calls(lambda: reading.journal("p")) < MOST_CALLS
    assert calls(lambda: reading.page("P0", ana.seat.id).html) < MOST_CALLS
