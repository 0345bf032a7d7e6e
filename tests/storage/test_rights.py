"""Every command against every kind of seat."""

import pytest
from tests.games.oldschool.setups import hero, monster
from tests.tabletop.visibility.seated import Player, campaign_of

from pifia.games import PLUGINS

ROOM = "######\n+....#\n#....#\n######"
# What a player may do with a figure of their own. Everything else is the referee's.
BOTH_GAMES = {
    "move": {"to": [1, 2]},
    **{tag: {"at": [0, 1]} for tag in ("door", "force_door", "pick_lock")},
    "swing": {"segment": [100, 100, 100, 200]},
    "attack": {"target": "Thug"},
    "cast": {"spell": "light", "target": "Thug"},
    "use": {"item": "rope"},
    "give": {"to": "Bea", "item": "rope"},
    "search": {},
    "take_exit": {},
    "portrait": {"picture": ""},
    "habits": {"dice": "real"},
}
WITH_A_FIGURE = {
    "tactics": BOTH_GAMES
    | {tag: {} for tag in ("stand", "pick_up", "disengage", "check", "pass")}
    | {"shoot": {"target": "Thug"}, "identify": {"item": "rope"}, "wield": {"weapon": "staff"}},
    "oldschool": BOTH_GAMES
    | {tag: {} for tag in ("sell_gems", "level_up", "save", "track", "turn_undead", "guard")}
    | {tag: {} for tag in ("abandon_research", "douse", "buy_kit")}
    | {tag: {"item": "rope"} for tag in ("buy", "sell", "drop", "stow", "take_spoils", "light")}
    | {"check": {"score": "wisdom"}, "skill": {"skill": "hear"}, "prepare": {"spells": []}}
    | {tag: {"item": "rope"} for tag in ("pick_up", "sip", "charge_wand")}
    | {"power": {"name": "Breath"}, "avert": {}, "burn": {"target": "Thug"}}
    | {"lay_on_hands": {"target": "Bea"}, "bank": {"gold": 1}},
}
ON_EITHER_SIDE = {
    **{tag: {"text": "Hola"} for tag in ("note", "whisper")},
    **{tag: {"name": "Mía"} for tag in ("write_page", "remove_page")},
    **{tag: {"page": "Mía"} for tag in ("show", "unshow")},
    "roll": {"expression": "2d6"},
}
WITH_ANY_SEAT = ON_EITHER_SIDE | {"end_turn": {}, "marching_order": {}}
ONLY_WHEN_THEIRS = ("undo", "answer")
EVERY_COMMAND = [
    (game, tag)
    for game, edition in PLUGINS.items()
    for tag in (*edition.game.command_types, "undo", "redo", "answer", "cancel", "habits")
]


def heroes_turn(game):
    if game == "oldschool":
        figures = [hero(at=[1, 1]), hero(name="Bea", at=[3, 2]), monster(name="Thug", at=[4, 1])]
        return campaign_of(figures, ROOM, game=game, script=[{"do": "initiative", "dice": [6, 1]}])
    figures = [
        {"from": "warlock", "name": "Ana", "at": [1, 1]},
        {"from": "warlock", "name": "Bea", "at": [3, 2]},
        {"from": "bandit", "name": "Thug", "side": "enemies", "at": [4, 1]},
    ]
    return campaign_of(figures, ROOM, script=[{"do": "initiative", "dice": [5, 5, 1, 2]}])


def is_forbidden(player, **command):
    before = player.campaign.revision
    forbidden = (player.tries(**command) or {}).get("kind") == "Forbidden"
    assert not forbidden or player.campaign.revision == before
    return forbidden


@pytest.mark.parametrize(("game", "tag"), EVERY_COMMAND)
def test_each_kind_of_seat_may_send_exactly_its_own_commands(game, tag):
    campaign, with_a_figure = heroes_turn(game), WITH_A_FIGURE[game]
    own = {"who": "Ana", **with_a_figure[tag]} if tag in with_a_figure else None
    fields = own or WITH_ANY_SEAT.get(tag, {"order": "finance"} if tag == "week" else {})
    spectator, owner, other = Player(campaign), Player(campaign, "Ana"), Player(campaign, "Bea")
    captain, foe = Player(campaign, "Bea", grants=("week",)), Player(campaign, "Thug")

    if tag in ("remove_page", "show", "unshow"):
        assert is_forbidden(owner, do=tag, **fields)
        for player in (owner, other, captain, foe):
            player.play(do="write_page", name="Mía")

    assert is_forbidden(spectator, do=tag, **fields)
    if tag in ONLY_WHEN_THEIRS:
        assert owner.tries(do=tag)["code"] in ("not_yours_to_undo", "nothing_asked")
        return
    assert is_forbidden(foe, do=tag, **fields) == (tag not in ON_EITHER_SIDE)
    if tag != "end_turn":
        assert is_forbidden(other, do=tag, **fields) == (tag not in WITH_ANY_SEAT)
        assert is_forbidden(captain, do=tag, **fields) == (tag not in (*WITH_ANY_SEAT, "week"))
    assert is_forbidden(owner, do=tag, **fields) == (tag not in with_a_figure | WITH_ANY_SEAT)


@pytest.mark.parametrize(
    "command",
    [
        {"do": "pass", "who": ["Ana", "Bea"]},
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
def test_what_is_the_referees_call_stays_so_in_a_players_own_command(command):
    assert is_forbidden(Player(heroes_turn("tactics"), "Ana"), **command)


@pytest.mark.parametrize(
    "command",
    [
        {"do": "attack", "who": "Ana", "target": "Thug", "unaware": True},
        {"do": "save", "who": "Ana", "modifier": 4},
        {"do": "save", "who": ["Ana", "Bea"]},
        {"do": "save", "who": "Ana", "damage": "1d6"},
        {"do": "move", "who": "Ana", "to": [4, 2], "way": [[4, 2]]},
        {"do": "door", "at": [0, 1]},
    ],
    ids="-".join,
)
def test_and_so_in_the_old_school_game(command):
    assert is_forbidden(Player(heroes_turn("oldschool"), "Ana"), **command)
