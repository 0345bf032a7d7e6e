"""Random commands from several seats at once: `python -m tests.durability.soak [COMMANDS]`."""

import json
import pkgutil
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from importlib import import_module
from itertools import chain
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import msgspec
from tests.durability.chaos import any_command
from tests.promises import runs
from tests.serving import WarmServer

import pifia
from pifia.games import PLUGINS
from pifia.views.view import view

SEATS, REFEREES = 9, 9
BATCH = 2_500
ROOM = {"read_aloud": "Huele a cera.", "treasure": "12 mo", "monsters": ["2 skeleton"]}


def furnishing(hero):
    """Something of each kind, under the names that random commands use."""
    x, y = hero.at
    note = {"do": "note", "text": "Cruje"}
    yield {"do": "scene", "name": "Uno", "map": "\n".join(["." * 16] * 12), "focus": False}
    yield {"do": "exit", "name": "Uno", "at": [x, y], "to": "Uno", "arrive": [1, 1]}
    for name, left in (("Uno", 0), ("Dos", 6)):
        yield {"do": "room", "name": name, "at": [left, 0], "to": [left + 5, 9]} | ROOM
        yield {"do": "trigger", "name": name, "when": {"enters": name}, "then": [note]}
        yield {"do": "write_page", "name": name, "text": "Lee [[Uno]]."}
        yield {"do": "quest", "name": name, "scenes": ["Uno"], "objectives": ["Uno", "Dos"]}
        yield {"do": "set_table", "name": name, "rows": ["Sol", "Lluvia"]}
        yield {"do": "encounter", "name": name}


def soak(folder, game, commands, seed=0, no_referee=False):
    """Returns how often each kind of command got each status."""
    path = folder / f"{game}-{seed}.pifia"
    with pifia.new_campaign(path, game=game, demo=True) as campaign:
        hero = campaign.state.find(campaign.game.secrecy.party(campaign.state)[0])
        campaign.play_together(list(furnishing(hero)))
    # The first is slow to make, and the server would drop a connection that waited for it.
    any_command(Random(0), game, [])
    server = WarmServer(folder, "serve", path)
    try:
        party = server.http.get("api/seats").json()["party"]
        senders = [(server.token, ())] * REFEREES
        for number in range(SEATS):
            own = [party[number % len(party)]]
            seat = server.http.post("api/seats", json={"name": f"P{number}", "figures": own}).json()
            senders.append((seat["token"], own))
        if no_referee:
            server.http.post("api/referee", json={"pifia": True}).raise_for_status()
        share = -(-commands // len(senders))
        with ThreadPoolExecutor(len(senders)) as pool:
            jobs = [
                pool.submit(send, server.url, game, *sender, share, Random(f"{seed}.{number}"))
                for number, sender in enumerate(senders)
            ]
            statuses = sum((job.result() for job in jobs), Counter())
        if no_referee:
            server.http.post("api/referee", json={"pifia": False}).raise_for_status()
        live = server.view()
    finally:
        server.kill()
    assert server.errors() == ""
    assert {status for _, status in statuses} <= {200, 400, 403, 409}, statuses
    with pifia.open_campaign(path) as campaign:
        assert json.loads(msgspec.json.encode(view(campaign, "es"))) == live
        assert refolded(campaign) == campaign.state
    return statuses


def refolded(campaign):
    """From the first fact, with no snapshot, checking the state after every action."""
    state = campaign.game.state()
    for action in campaign.history(campaign.revision):
        for fact in action.facts:
            fact.apply(state)
        assert_sound(state)
    return state


def assert_sound(state):
    for name, figure in state.figures.items():
        assert figure.name == figure.sheet.name == name
        if hasattr(figure, "vitality"):
            for pool in ("vitality", "mana", "fortune"):
                assert 0 <= getattr(figure, pool) <= getattr(figure.sheet, pool)
            assert set(figure.holds) <= set(figure.contacts) <= state.figures.keys()
        else:
            assert figure.hit_points <= figure.sheet.hit_points
            assert min(msgspec.structs.astuple(figure.sheet.coins)) >= 0
        if state.board and figure.at and figure.presence == "scene":
            assert figure.at in state.board
    assert all(0 <= pillar <= 10 for pillar in getattr(state, "pillars", ()))


def planned(chance, game):
    """Runs of commands that make sense in their order, which chance alone would never find."""
    names = [each.name for each in pkgutil.iter_modules(runs.__path__)]
    while True:
        module = import_module(f"{runs.__name__}.{chance.choice(names)}")
        yield from msgspec.to_builtins(list(chain(*module.RUNS.get(game, []))))


def send(url, game, token, own, commands, chance):
    address, statuses, plan = urlsplit(url), Counter(), planned(chance, game)
    with closing(HTTPConnection(address.netloc, timeout=120)) as connection:

        def request(route, body=None):
            headers = {"Authorization": f"Bearer {token}"}
            connection.request("POST" if body else "GET", address.path + route, body, headers)
            response = connection.getresponse()
            return response.status, response.read()

        for number in range(commands):
            if number % 40 == 0:
                status, seen = request("api/view")
                assert status == 200, seen
                figures = [each["name"] for each in json.loads(seen)["table"]["figures"]]
            is_planned = not own and chance.random() < 0.3
            command = next(plan) if is_planned else any_command(chance, game, figures, own)
            while (answer := request("api/commands", json.dumps(command)))[0] == 429:
                time.sleep(0.1)
            assert answer[0] < 500, (command, answer)
            statuses[str(command["do"]), answer[0]] += 1
    return statuses


def batch(number):
    """Random play wears a campaign down to nothing, so each batch starts from a fresh demo."""
    game = list(PLUGINS)[number % len(PLUGINS)]
    with TemporaryDirectory() as folder:
        return soak(Path(folder), game, BATCH, number, no_referee=number % 5 == 4)


def report(outcomes):
    statuses = Counter(status for _, status in outcomes.elements())
    print(f"{statuses.total()} commands, by status: {dict(sorted(statuses.items()))}")
    kinds = {tag for plugin in PLUGINS.values() for tag in plugin.game.command_types}
    sent = kinds & {tag for tag, _ in outcomes}
    never = sorted(tag for tag in kinds if not outcomes[tag, 200])
    print(f"Of {len(kinds)} kinds, {len(sent)} were sent and {len(kinds) - len(never)} accepted.")
    print("Never accepted:", *never)


if __name__ == "__main__":
    wanted = int(sys.argv[1]) if sys.argv[1:] else 100_000
    report(sum(map(batch, range(-(-wanted // BATCH))), Counter()))
