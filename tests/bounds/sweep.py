"""Everything that a seat can send, at its costliest, with the work counted in calls."""

import cProfile
import resource
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

import msgspec
from msgspec import inspect
from msgspec.structs import replace
from tests.bounds.costly import DICE, ROOM, Arguments, size

import pifia
from pifia.core import limits
from pifia.core.game import Command
from pifia.games import PLUGINS
from pifia.games.oldschool.views.actions import MOST_BUTTONS
from pifia.storage import requests, rights
from pifia.storage.seats import Seat
from pifia.tabletop.journal.rolls import RollDice
from pifia.views import view
from pifia.web.play import LONG_QUERIES

# Python makes about four million calls a second, so this is a quarter of one.
MOST_CALLS = 1_000_000
FIGURES = ("target", "targets", "to", "also", "allies", "together")
PAGE = "Diario"
# What a field holds in one command or query, where its name alone does not say.
WORDS = {
    **dict.fromkeys(("show.page", "unshow.page", "remove_page.name", "write_page.replaces"), PAGE),
    **dict.fromkeys(("show.to", "unshow.to", "whisper.to"), "Bea"),
    **dict.fromkeys(("portrait.picture", "write_page.picture"), ""),
    "manual_page.key": "monster.troll",
}
GEAR = {"spell": "spells spellbook", "power": "spells", "weapon": "weapons items"}


def calls(work):
    """How many functions it calls. Endless work meets the sweep's cap on processor time."""
    profile = cProfile.Profile(subcalls=False)
    profile.runcall(work)
    return sum(each.callcount for each in profile.getstats())


def _doors_around(x, y):
    """One to the west of that square, and one that is locked to its north."""
    return [[x * 100, y * 100, (x + dx) * 100, (y + dy) * 100] for dx, dy in ((0, 1), (1, 0))]


def furnished(campaign, hero):
    """With something for the commands of scenes, the key, locks, the journal and quests."""
    x, y = campaign.state.find(hero).at
    note = {"do": "note", "text": "Cruje"}
    campaign.play_together(
        [
            {"do": "scene", "name": "Sótano", "map": "\n".join(["." * 40] * 40), "focus": False},
            {"do": "exit", "at": [x, y], "to": "Sótano", "arrive": [20, 20]},
            {"do": "room", "in_scene": "Sótano", "name": "Bodega", "at": [0, 0], "to": [39, 39]},
            {"do": "trigger", "in_scene": "Sótano", "name": "Ruido"}
            | {"when": {"enters": "Bodega"}, "then": [note] * limits.TRIGGER_COMMANDS},
            *(
                {"do": "draw_segment", "segment": ends, "paint": "door"}
                for ends in _doors_around(x, y)
            ),
            {"do": "door_lock", "segment": _doors_around(x, y)[1]},
            {"do": "swing", "who": hero, "segment": _doors_around(x, y)[1]},
            {"do": "quest", "name": "Vino", "scenes": ["Sótano"], "objectives": ["Bajar"]},
        ]
    )


def armed(game, fighting):
    """The demo, with a hero whose weapons have the costliest dice that a sheet may hold."""
    campaign = pifia.new_campaign(game=game, demo=True, seed=1)
    if game == "tactics":
        hero = campaign.state.find("Elian")
        heavy = [{"from": "sword", "name": f"Arma {n}", "dice": 50 - n} for n in range(10)]
        heavy.append({"from": "short_bow", "dice": 50})
        gear = {"weapons": [*heavy, *msgspec.to_builtins(hero.sheet.weapons)]}
    else:
        hero = campaign.state.find("Saelo")
        heavy = [{"name": f"Arma {d}", "kind": "melee", "damage": d} for d in DICE[:6]]
        gear = {"items": [*heavy, *msgspec.to_builtins(hero.sheet.items)], "workshop": True}
    sheet = msgspec.to_builtins(hero.sheet) | gear
    sheet.pop("type", None)
    campaign.play({"do": "edit_sheet", "who": hero.name, "sheet": sheet})
    furnished(campaign, hero.name)
    if fighting:
        if game == "tactics":
            campaign.play({"do": "place", "who": "Bandido", "at": [5, 7]})
        campaign.play({"do": "initiative"}, ask=False)
        fight = campaign.state.fight
        if hero.side not in ([fight.side] if game == "tactics" else fight.acting):
            campaign.play({"do": "end_turn"}, ask=False)
    return campaign, hero.name


class Finding(NamedTuple):
    calls: int
    sent: dict
    accepted: bool


class Sweep:
    def __init__(self, game, fighting):
        self.campaign, self.hero = armed(game, fighting)
        own = tuple(self.campaign.game.secrecy.party(self.campaign.state))
        seats = self.campaign.seats
        self.seat = seats.holding(seats.invite(Seat("Ana", own, self.campaign.game.grants)))
        seats.invite(Seat("Bea"))
        self.campaign.play({"do": "write_page", "name": PAGE}, seat=self.seat)
        self.campaign.play({"do": "show", "page": PAGE}, seat=self.seat)
        [self._set_up] = self.campaign.history(1)
        self._doing, self._who = "", self.hero
        self._arguments = Arguments(Random(13), self._words)
        self._state = self.campaign.state

    def _words(self, key):
        if (word := WORDS.get(f"{self._doing}.{key}")) is not None:
            return [word]
        if (self._doing, key) == ("attack", "target") and "Bandido" in self._state.figures:
            return ["Bandido"]
        if key == "who":
            return [self._who]
        if key in FIGURES:
            return list(self.campaign.state_for(self.seat).figures)
        if key in ("expression", "time"):
            return ["1d6"]
        sheet = self._state.find(self._who).sheet
        lists = [getattr(sheet, each, ()) for each in GEAR.get(key, "items").split()]
        return [thing.name for each in lists for thing in each] or ["Nada"]

    def _attempt(self, send, sent):
        try:
            send(sent)
        except pifia.PifiaError as error:
            assert pifia.explain(error) != str(error), f"{error} has no words"
            return False
        return True

    def _measured(self, send, sent):
        outcome = []
        count = calls(lambda: outcome.append(self._attempt(send, sent)))
        self._take_back()
        return Finding(count, sent, outcome == [True])

    def _variants(self, kind, send, tries=40):
        """Around arguments that are accepted, if some can be found."""
        kind = inspect.type_info(kind)
        if kind.cls is not RollDice:
            # Every command inherits these and reads them alike, so one stands for all.
            own = tuple(each for each in kind.fields if each.name not in Command.__struct_fields__)
            kind = replace(kind, fields=own) if issubclass(kind.cls, Command) else kind
        unlocked, locked = _doors_around(*self._state.find(self.hero).at)
        doors = {"swing": unlocked, "force_door": locked, "pick_lock": locked}
        # The hero gets the first half of the tries, and whoever else might do it the rest.
        others = islice(cycle(self.seat.figures), tries // 2)
        for who in [*[self.hero] * (tries // 2), *others]:
            self._who = who
            base = self._arguments.plain(kind)
            if door := doors.get(self._doing):
                base = {"who": self._who, "segment": door}
            accepted = self._attempt(send, base)
            self._take_back()
            if accepted:
                break
        return [base, *self._arguments.around(base, kind)]

    def _take_back(self):
        """So that each is tried on the same table."""
        campaign = self.campaign
        if campaign.open_actions:
            campaign.play({"do": "cancel", "all": True})
        while campaign.history(1)[0].depth > self._set_up.depth:
            campaign.play({"do": "undo"})
        while campaign.history(1)[0].depth < self._set_up.depth:
            campaign.play({"do": "redo"})

    def ask(self, name, asked):
        return view.ask(self.campaign, "es", name, asked, self.seat)

    def command(self, tag):
        def send(fields):
            self.campaign.play({"do": tag} | fields, seat=self.seat)

        self._doing = tag
        kind = (self.campaign.game.command_types | requests._CONTROLS)[tag]
        return [self._measured(send, each) for each in self._variants(kind, send)]

    def queries(self):
        screens = PLUGINS[self.campaign.game.key].views
        for name in screens.for_players:

            def send(asked, name=name):
                self.ask(name, asked)

            self._doing = name
            kind = screens.queries[name].parameters
            self._attempt(send, {})  # The first call also imports and reads files.
            variants = self._variants(kind, send)
            if name == "aim":
                variants += self._costliest_aims()
            if name == "buttons":
                variants += self._costliest_buttons()
            if name in LONG_QUERIES:
                # Another process answers these, so only their memory counts.
                yield name, [Finding(0, each, self._attempt(send, each)) for each in variants]
            else:
                yield name, [self._measured(send, each) for each in variants]

    def _costliest_aims(self):
        """Its parameter is a whole command, which the type does not describe."""
        self._who = self.hero
        spells = self._words("spell")
        squares = [self._state.find(self.hero).at, [10**17, -(10**17)]]
        cast = {"do": "cast", "who": self.hero}
        return [{"command": cast | {"spell": e, "at": at}} for e in spells for at in squares]

    def _costliest_buttons(self):
        """A button may be for any command. The costliest of each kind is asked for many times."""

        def send(command):
            if not self.ask("buttons", {"commands": [command]})[0].commands:
                raise pifia.PifiaError("no_odds")

        def cost(command):
            return self._measured(send, command).calls

        found, self._doing = [], ""
        for tag, kind in self.campaign.game.command_types.items():
            variants = self._variants(kind, lambda fields, tag=tag: send({"do": tag} | fields), 4)
            commands = [{"do": tag} | each for each in variants if size(each) < ROOM // 2]
            if tag == "research":
                other = {"do": tag, "who": self.hero, "task": "other", "spell": "x", "days": 1}
                commands += [other | {"time": each} for each in DICE]
            fit = [_many(each) for each in commands]
            found.append(max((cost(each[0]) * len(each), n, each) for n, each in enumerate(fit)))
        return [{"commands": each[2]} for each in sorted(found, key=lambda f: -f[0])[:5]]


def _many(command):
    values = repr(command).count(",") + repr(command).count("[") + 2
    fit = min(MOST_BUTTONS, ROOM // (size(command) + 1), (limits.SEAT_VALUES - 2) // values)
    return [command] * max(1, fit)


def sweep(game):
    """The findings for each command and query, and the megabytes that they all took."""
    fight, peace = Sweep(game, fighting=True), Sweep(game, fighting=False)
    before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    found = {f"query {name}": each for name, each in fight.queries()}
    for tag in rights.allowed_commands(fight.campaign.game, fight.seat):
        found[tag] = fight.command(tag)
        if not any(each.accepted for each in found[tag]):
            found[tag] += peace.command(tag)
    return found, (resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before) / 1024
