from random import Random

from tests.tabletop.visibility.seated import Player, campaign_of
from tests.tabletop.visibility.twins import answer_to, play_in_step

from pifia.games import PLUGINS

PLAIN = """
################
#........#.....#
#..%.....#.....#
#....O...#.....#
#........#.....#
#........#######
################
"""
SECRETIVE = """
################
#........#.O.#.#
#..%.....S...+.#
#....O...#.%.#.#
#........#...#.#
#........#######
####S###########
"""
NAMES = ["Ana", "Bea", "Ogre", "Thug", "Lurker", "Sleeper", "Latecomer", "Nobody", "Lurk"]


def twin(secretive, stats):
    potion = "antidote" if secretive else "smelling_salts"
    hero = {"from": "warlock", "fortune": 2, "vitality": 30, "weapons": ["sword", "short_bow"]}
    hero["items"] = [{"from": potion, "unidentified": True}]
    unused_numbers = {"intelligence": 5, "mana": 7, "gold": 9, "items": ["antidote"]}
    differences = (
        {"notes": "a spy", **(unused_numbers if stats == "hidden" else {})} if secretive else {}
    )
    hidden = [
        {"from": "wraith", "name": "Lurker", "at": [8, 5], "hidden": True, "perception": 9},
        {"from": "bear", "name": "Sleeper", "at": [11, 4]},
        {"from": "wolf", "name": "Latecomer", "reserve": "Pack"},
    ]
    figures = [
        *({"side": "enemies", **each} for each in hidden if secretive),
        {**hero, "name": "Ana", "at": [1, 1]},
        {**hero, "name": "Bea", "at": [1, 3]},
        {"from": "ogre", "name": "Ogre", "side": "enemies", "at": [4, 2], **differences},
        {"from": "bandit", "name": "Thug", "side": "enemies", "at": [6, 4], "perception": 3},
    ]
    script = [{"do": "secrecy", "enemy_stats": stats}]
    if secretive:
        script += [
            {
                "do": "trap",
                "at": [8, 1],
                "name": "Darts",
                "effects": [{"what": "damage", "amount": 2}],
            },
            {"do": "map_note", "at": [7, 1], "text": "A loose stone"},
            {"do": "map_note", "at": [12, 1], "text": "Unseen, though not hidden", "hidden": False},
            {"do": "goal", "pillars": [3, 3, 3, 3], "weeks": 9},
            {"do": "write_page", "name": "Plot", "text": "The ogre lies"},
        ]
    return Player(campaign_of(figures, SECRETIVE if secretive else PLAIN, script=script), "Ana")


def public(chance, player):
    if player.campaign.open_actions and chance.random() < 0.8:
        return answer_to(chance, player)
    square = [chance.randrange(16 if chance.random() < 0.3 else 8), chance.randrange(7)]
    who, target = chance.choice(["Ana"] * 12 + NAMES), chance.choice(["Ogre", "Thug"] * 3 + NAMES)
    enemy = chance.choice(["Ogre", "Thug"])
    players = [
        *[{"do": "move", "who": who, "to": square, "run": chance.random() < 0.2}] * 4,
        {"do": "attack", "who": who, "target": target},
        {"do": "shoot", "who": who, "target": target},
        {"do": "shoot", "who": who, "target": target, "dice": [5, 5]},
        {"do": "cast", "who": who, "spell": "ember_dart", "target": target},
        {"do": "door", "who": who, "at": chance.choice([[9, 2], [4, 6], [13, 2]])},
        {"do": "disengage", "who": who},
        {"do": "check", "who": who, "attribute": "courage"},
        {"do": "give", "who": who, "to": target, "item": chance.choice(["???", "antidote"])},
        {"do": "habits", "who": who, "dice": chance.choice(["real", "virtual"])},
        {"do": "note", "text": target, "revision": player.campaign.revision_for(player.seat)},
        {"do": "end_turn"},
        {"do": "undo"},
        {"do": "undo"},
    ]
    referees = [
        {"do": "initiative"},
        {"do": "end_turn"},
        {"do": "end_fight"},
        {"do": "attack", "who": enemy, "target": "Ana"},
        {"do": "move", "who": enemy, "to": [chance.randrange(1, 6), chance.randrange(1, 6)]},
    ]
    by_referee = chance.random() < 0.3
    return by_referee, chance.choice(referees if by_referee else players)


def secret(chance):
    return chance.choice(
        [
            {"do": "roll", "expression": "1d20", "secret": True},
            {"do": "note", "text": "They suspect nothing", "secret": True},
            {"do": "check", "who": "Ana", "attribute": "perception", "secret": True},
            {"do": "check", "who": "Lurker"},
            {"do": "damage", "who": "Sleeper", "amount": 1},
            {"do": "place", "who": "Sleeper", "at": [chance.choice([10, 12, 14]), 4]},
            {"do": "door", "at": [13, 2]},
            {"do": "habits", "who": "Lurker", "dice": "real"},
            {"do": "add_figure", "sheet": "rat", "side": "vermin", "at": [14, 1], "hidden": True},
        ]
    )


def questions(chance):
    who, target = chance.choice(["Ana"] * 6 + NAMES), chance.choice(NAMES)
    parameters = {"figure": {"who": target}, "options": {"who": who}, "check": {"who": who}}
    parameters |= {"target": {"who": who, "target": target}, "dice": {"expression": "2d6"}}
    spell = chance.choice(["ember_dart", "rain_of_cinders"])
    parameters["power"] = {"who": who, "kind": "cast", "power": spell}
    names = chance.sample(sorted(PLUGINS["tactics"].views.queries), 2)
    return [(name, parameters.get(name, {})) for name in ("options", "target", "power", *names)]


def test_campaigns_that_differ_only_in_secrets_give_a_player_the_same_answers():
    accepted = 0
    for seed in range(8):
        stats = "open" if seed % 4 == 3 else "hidden"
        players = twin(False, stats), twin(True, stats)
        accepted += play_in_step(Random(seed), players, 70, public, secret, questions)
    assert accepted > 60
