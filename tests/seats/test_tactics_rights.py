"""Every command against every kind of seat."""

import pytest
from tests.seats.table import Player, campaign_of

from pifia.tactics.game import TACTICS

# What a player may do with a figure of their own. Everything else is the referee's.
WITH_A_FIGURE = {
    "move": {"to": [1, 2]},
    "stand": {},
    "door": {"at": [0, 1]},
    "attack": {"target": "Thug"},
    "shoot": {"target": "Thug"},
    "cast": {"spell": "ember_dart", "target": "Thug"},
    "use": {"item": "mana_potion"},
    "identify": {"item": "mana_potion"},
    "wield": {"weapon": "staff"},
    "pick_up": {},
    "disengage": {},
    "check": {},
    "search": {},
    "give": {"to": "Bea", "item": "staff"},
    "habits": {"dice": "real"},
}
WITH_ANY_SEAT = {"note": {"text": "Hola"}, "roll": {"expression": "2d6"}, "end_turn": {}}
ONLY_WHEN_THEIRS = ("undo", "answer")
EVERY_COMMAND = [*TACTICS.command_types, "undo", "redo", "answer", "cancel", "habits"]


@pytest.fixture
def campaign():
    figures = [
        {"from": "warlock", "name": "Ana", "at": [1, 1]},
        {"from": "warlock", "name": "Bea", "at": [3, 2]},
        {"from": "bandit", "name": "Thug", "side": "enemies", "at": [4, 1]},
    ]
    script = [{"do": "initiative", "dice": [5, 5, 1, 2]}]
    return campaign_of(figures, "######\n+....#\n#....#\n######", script=script)


def is_forbidden(player, **command):
    before = player.campaign.revision
    forbidden = (player.tries(**command) or {}).get("kind") == "Forbidden"
    assert not forbidden or player.campaign.revision == before
    return forbidden


@pytest.mark.parametrize("tag", EVERY_COMMAND)
def test_each_kind_of_seat_may_send_exactly_its_own_commands(campaign, tag):
    own = {"who": "Ana", **WITH_A_FIGURE[tag]} if tag in WITH_A_FIGURE else None
    fields = own or WITH_ANY_SEAT.get(tag, {"order": "finance"} if tag == "week" else {})
    spectator, owner, other = Player(campaign), Player(campaign, "Ana"), Player(campaign, "Bea")
    captain, foe = Player(campaign, "Bea", grants=("week",)), Player(campaign, "Thug")

    assert is_forbidden(spectator, do=tag, **fields)
    if tag in ONLY_WHEN_THEIRS:
        assert owner.tries(do=tag)["code"] in ("not_yours_to_undo", "nothing_asked")
        return
    assert is_forbidden(foe, do=tag, **fields) == (tag not in ("note", "roll"))
    if tag != "end_turn":
        assert is_forbidden(other, do=tag, **fields) == (tag not in WITH_ANY_SEAT)
        assert is_forbidden(captain, do=tag, **fields) == (tag not in (*WITH_ANY_SEAT, "week"))
    assert is_forbidden(owner, do=tag, **fields) == (tag not in WITH_A_FIGURE | WITH_ANY_SEAT)


@pytest.mark.parametrize(
    "command",
    [
        {"do": "shoot", "who": "Ana", "target": "Thug", "force": True},
        {"do": "shoot", "who": "Ana", "target": "Thug", "modifier": 5},
        {"do": "shoot", "who": "Ana", "target": "Thug", "flank": True},
        {"do": "shoot", "who": "Ana", "target": "Thug", "cover": False},
        {"do": "roll", "expression": "1d6", "secret": True},
        {"do": "roll", "expression": "1d6", "who": "Bea"},
        {"do": "search", "who": "Ana", "target": 2},
        {"do": "move", "who": "Ana", "to": [4, 2], "via": [[4, 2]]},
        {"do": "door", "at": [0, 1]},
        {"do": "habits", "dice": "real"},
    ],
    ids="-".join,
)
def test_what_is_the_referees_call_stays_so_in_a_players_own_command(campaign, command):
    assert is_forbidden(Player(campaign, "Ana"), **command)
