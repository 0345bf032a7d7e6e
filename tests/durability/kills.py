"""Kills a server at random moments of play: `python -m tests.durability.kills [KILLS]`."""

import sqlite3
import sys
import threading
from contextlib import closing
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import httpx
from tests.serving import WarmServer

import pifia


def commands(number):
    """A round of play in which every command is accepted, and some wait for their dice."""
    yield {"do": "note", "text": f"turn {number}"}
    yield {"do": "gold", "who": "Morvan", "amount": 1}
    yield {"do": "shoot", "who": "Minion", "target": "Bandido", "force": True}
    yield {"do": "check", "who": "Antonio", "attribute": "courage"}
    yield {"do": "answer", "faces": [3, 4]}
    yield {"do": "damage", "who": "Brujo", "amount": 1}
    yield {"do": "undo"}
    yield {"do": "send", "who": ["Hano"], "scene": "Cellar", "at": [2, 1]}
    yield {"do": "take_exit", "who": ["Hano"], "force": True}
    yield {"do": "arm_trigger", "name": "Toll", "in_scene": "Cellar"}
    yield {"do": "rest", "who": ["Bandido", "Morvan", "Manrique", "Elian", "Hano", "Antonio"]}


def survive(folder, kills, seed=0):
    """Returns how many commands were acknowledged, having checked that each acted just once."""
    chance, path = Random(seed), folder / "campaign.pifia"
    with pifia.new_campaign(path, demo=True) as campaign:
        campaign.play({"do": "habits", "who": "Antonio", "dice": "real"})
        heroes = ["Morvan", "Manrique", "Elian", "Hano", "Minion"]
        campaign.play(
            {"do": "habits", "who": heroes, "asking": {"push": "never", "reroll": "never"}}
        )
        campaign.play({"do": "scene", "name": "Cellar", "map": "#####\n#...#\n#####"})
        stairs = {"at": pifia.summary(campaign)["figures"]["Hano"]["at"], "arrive": [1, 1]}
        campaign.play({"do": "exit", "to": "Cellar", **stairs})
        campaign.play({"do": "room", "name": "Vault", "at": [2, 1], "in_scene": "Cellar"})
        toll = {"when": {"enters": "Vault"}, "then": {"do": "gold", "who": "Hano", "amount": 1}}
        campaign.play({"do": "trigger", "name": "Toll", "in_scene": "Cellar", **toll})
        first = campaign.revision
    script = (command for number in count() for command in commands(number))
    acknowledged, unanswered = [], None
    server = WarmServer(folder, "serve", path)
    for kill in range(kills + 1):
        extra = server.view()["revision"] - first - len(rows(acknowledged))
        assert 0 <= extra <= len(rows([unanswered] if unanswered else []))
        timer = threading.Timer(chance.uniform(0.01, 0.25), server.process.kill)
        if kill < kills:
            timer.start()
        try:
            while unanswered or kill < kills:
                unanswered = unanswered or next(script) | {"id": f"c{len(acknowledged)}"}
                server.play(**unanswered)
                acknowledged.append(unanswered)
                unanswered = None
        except httpx.TransportError:
            timer.join()
        server.kill()
        if kill < kills:
            server.start()
    assert server.errors() == ""
    check(path, first, acknowledged)
    return len(acknowledged)


def rows(commands):
    """The ids that they leave in the journal. Each `send` fires a trigger, which has none."""
    return [e for each in commands for e in [each["id"], None][: 1 + (each["do"] == "send")]]


def check(path, first, acknowledged):
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        query = "SELECT command_id FROM journal WHERE revision > ? ORDER BY revision"
        stored = [each and each.removeprefix("/") for [each] in db.execute(query, (first,))]
    assert stored == rows(acknowledged)
    with pifia.open_campaign(path) as campaign:
        earned = len([command for command in acknowledged if command["do"] == "gold"])
        assert campaign.state.figures["Morvan"].sheet.gold == earned
        assert campaign.state.figures["Hano"].sheet.gold == stored.count(None)
        below = acknowledged and acknowledged[-1]["do"] == "send"
        assert (pifia.summary(campaign)["figures"]["Hano"]["scene"] == "Cellar") == bool(below)


if __name__ == "__main__":
    kills = int(sys.argv[1]) if sys.argv[1:] else 200
    with TemporaryDirectory() as folder:
        print(f"{kills} kills, {survive(Path(folder), kills)} commands: none lost, none doubled")
