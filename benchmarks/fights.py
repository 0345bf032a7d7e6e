"""Fights for holding the policy to account: a naive rival, mirrored sides and random maps."""

from random import Random

from pifia.board.paths import Reach
from pifia.board.segments import UNIT
from pifia.board.sight import beside
from pifia.campaigns import found_campaign
from pifia.games.tactics import content
from pifia.games.tactics.ai.policy.orders import Order
from pifia.games.tactics.ai.simulator import SimulationTable
from pifia.games.tactics.combat.melee import Attack
from pifia.games.tactics.movement.moving import Move, Stand, allowance
from pifia.games.tactics.movement.obstacles import obstacles, taken, ways_out_of_pit

CREATURES = [entry["source"] for entry in content.entries("creatures", "en")]
SPELLS = [entry["source"] for entry in content.entries("spells", "en")]
ITEMS = [entry["source"] for entry in content.entries("items", "en")]
WEAPONS = [entry["source"] for entry in content.entries("weapons", "en")]
RULINGS = {
    "initiative": "per_round",
    "shield": "graded",
    "six_always_wounds": True,
    "shoot_while_engaged": True,
    "failed_spells_cost": True,
    "mana_potion": "uses_only",
    "engagement": "adjacent",
    "disengage": "check",
    "stacking": "named",
    "conditions_lower_armour": False,
    "mortally_wounded": "last_point",
}
MIRROR = """
####################
#..................#
#....%........%....#
#........OO........#
#..................#
#..................#
#..................#
#........OO........#
#....%........%....#
#..................#
####################
"""
COMPANIES = {
    "four bandits": ["bandit"] * 4,
    "two guards, a wolf and an ogre": ["guard", "guard", "wolf", "ogre"],
    "a captain, a bandit, an archer and a warlock": ["captain", "bandit", "archer", "warlock"],
}


def state_of(document):
    with found_campaign(document, language="en", seed=0) as campaign:
        return campaign.state


class StrictField(SimulationTable):
    """Every command passes its objections, and nothing worked out outlasts a fact."""

    def __init__(self, generator, state, policies, openings):
        super().__init__(generator, state, policies)
        self.logs = True

    def record(self, fact):
        super().record(fact)
        self.scene.outdate()

    def carry_out(self, command, path=None):
        self.commands = getattr(self, "commands", 0) + 1
        assert self.commands < 50_000, f"endless turn: {command}"
        command.play(self, self.scene)


class Naive:
    """Walk to the nearest foe and strike it. It gets up when it falls, and declines all else."""

    def __init__(self, state):
        self.memory = None

    def begin_fight(self):
        pass

    def marching_order(self, state, side):
        return [each for each in state.figures.values() if each.side == side]

    def takes(self, figure, choice, why, notable):
        return False

    def order(self, state, figure):
        if figure.fighting:
            for command in self._commands(state, figure):
                if command.refusal(state) is None:
                    return Order(command, "strike")
        return None

    def _commands(self, state, figure):
        name, board, place = figure.name, state.board, state.place(figure)
        yield from (Attack(name, foe) for foe in figure.contacts)
        if figure.turn.moved:
            return
        if board.bit(place.at) & board.pits:
            yield from (Move(name, to) for to in ways_out_of_pit(state, board, figure, place))
        yield Stand(name)
        if figure.contacts:
            return
        goal = 0
        for foe in state.enemies_of(figure):
            goal |= beside(board, state.place(foe))
        reach = Reach(board, place, 100, obstacles(state, board, figure))
        for end in board.squares_in(reach.first_in(goal & ~taken(state, board, figure))):
            path = reach.path_to(end)[: allowance(state, figure)]
            yield from (Move(name, step.to) for step in reversed(path))


def mirrored(company, **more):
    """The same company at each end of a map that is the same from both."""
    figures = [
        {"from": kind, "name": f"{side} {n}", "side": side, "at": [x, 3 + n], "facing": facing}
        | more
        for side, x, facing in (("heroes", 2, "e"), ("enemies", 17, "w"))
        for n, kind in enumerate(company)
    ]
    return state_of({"map": MIRROR, "figures": figures})


def random_map(chance):
    """Rooms joined by doors and gaps, strewn with pits, pillars and cover; all in one piece."""
    width, height = chance.randint(8, 26), chance.randint(6, 18)
    rows = [["."] * width for _ in range(height)]
    for y in range(1, height - 1, 2):
        for x in range(1, width - 1, 2):
            rows[y][x] = chance.choices(".#O%", (12, 1, 2, 1))[0]
    for x in chance.sample(range(3, width - 2, 4), chance.randint(0, (width - 4) // 4)):
        for y in range(height):
            rows[y][x] = "#"
        if chance.random() < 0.3:
            rows[0][x] = "S"
        gap = chance.randrange(2, height - 1, 2)
        rows[gap][x] = chance.choice("++/.O")
    return ["".join(row) for row in rows]


def thin_wall(chance, rows):
    """As imported maps have them: lines between two rows of squares, some of them doors."""
    y = 2 * UNIT * chance.randrange(1, len(rows) // 2)
    kinds = ["door" if x % 4 == 0 else "wall" for x in range(len(rows[0]))]
    return [
        {"do": "draw_segment", "segment": [x * UNIT, y, (x + 1) * UNIT, y], "paint": kind}
        for x, kind in enumerate(kinds)
    ]


def random_encounter(seed):
    """Bundled creatures with gear at random, under rulings at random. One in ten has no map."""
    chance = Random(seed)
    rows = random_map(chance) if chance.random() < 0.9 else None
    floor = [
        (x, y) for y, row in enumerate(rows or ()) for x, mark in enumerate(row) if mark == "."
    ]
    chance.shuffle(floor)
    sides = ["heroes", "enemies"] + ["wild"] * (chance.random() < 0.15)
    figures = []
    for side in sides:
        for _ in range(chance.randint(1, 4)):
            figure = {"from": chance.choice(CREATURES), "side": side, "footprint": 1}
            figure |= {"facing": chance.choice("nesw"), "hidden": chance.random() < 0.08}
            if chance.random() < 0.4:
                figure |= {
                    "fortune": chance.randint(0, 3),
                    "mana": chance.randint(0, 5),
                    "intelligence": chance.randint(2, 5),
                    "weapons": chance.sample(WEAPONS, 2),
                    "spells": chance.sample(SPELLS, chance.randint(0, 3)),
                    "items": chance.sample(ITEMS, chance.randint(0, 2)),
                }
            figures.append(figure | ({"at": floor.pop()} if rows else {}))
    if rows and chance.random() < 0.25:
        figures.append({"from": chance.choice(["giant", "dragon"]), "side": "enemies"})
    rulings = {name: value for name, value in RULINGS.items() if chance.random() < 0.2}
    walls = thin_wall(chance, rows) if rows and chance.random() < 0.2 else []
    spikes = [{"what": "damage", "amount": 2}]
    traps = [
        {
            "do": "trap",
            "at": at,
            "name": "Spikes",
            "effects": spikes,
            "hidden": chance.random() < 0.5,
        }
        for at in floor[: chance.choice((0, 0, 4))]
    ]
    return {"map": rows, "figures": figures, "rulings": rulings, "script": traps + walls}
