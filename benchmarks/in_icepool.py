"""Melee and the duel written again over icepool's dice: the peer's work, and the tests' oracle."""

from icepool import Die, d6
from icepool import map as outcomes

PAIR = d6.pool(2).expand()
ARMED, DROPPED, BARE = range(3)


def attack(a, b, dice, graded=False):
    """The damage of one attack, or -1 for a fumble."""
    armour = b["armour"] + b.get("worn_armour", 0)
    wound = d6.map(lambda face: int(face >= armour))
    tie = (a["agility"], bool(a.get("shield"))) > (b["agility"], bool(b.get("shield")))

    def sixes_if_won(mine, theirs):
        if mine == (1, 1):
            return -2
        if (mine == (6, 6)) != (theirs == (6, 6)):
            won = mine == (6, 6)
        else:
            margin = sum(mine) + a["martial"] - sum(theirs) - b["martial"]
            won = theirs == (1, 1) or margin > 0 or (margin == 0 and tie)
        return (0 if theirs == (6, 6) else mine.count(6)) if won else -1

    def damage(sixes):
        if sixes < 0:
            return -1 if sixes == -2 else 0
        landed = (dice + sixes) @ wound
        if not b.get("shield") or sixes == 2:
            return landed
        return (d6 >= (6 if sixes and graded else b["shield"])).if_else(0, landed)

    return outcomes(sixes_if_won, PAIR, PAIR).map(damage).simplify()


def plain_duel(a, b, rounds="inf"):
    """The chance that `a` wins, with natural weapons and no Fortune."""
    mine, theirs = (attack(x, y, x["weapons"][0]["dice"]).map({-1: 0}) for x, y in ((a, b), (b, a)))

    def fight_a_round(left_a, left_b):
        if not (left_a and left_b):
            return left_a, left_b

        def answer(damage):
            if damage >= left_b:
                return 1, 0
            return theirs.map(lambda n: (left_a - n, left_b - damage) if n < left_a else (0, 1))

        return mine.map(answer)

    end = Die([(a["vitality"], b["vitality"])]).map(fight_a_round, repeat=rounds, star=True)
    return end.probability((1, 0))


def duel_by_running_totals(a, b, negligible=1e-9):
    """The same from each fighter's running damage, until hardly any duel is still undecided."""
    blows = [attack(x, y, x["weapons"][0]["dice"]).map({-1: 0}) for x, y in ((a, b), (b, a))]
    dealt, needed = [Die([0]), Die([0])], [b["vitality"], a["vitality"]]
    wins, done = 0, [0, 0]
    while (1 - done[0]) * (1 - done[1]) > negligible:
        dealt = [(dealt[n] + blows[n]).clip(None, needed[n]) for n in (0, 1)]
        now = [dealt[n].probability(needed[n]) for n in (0, 1)]
        wins, done = wins + (now[0] - done[0]) * (1 - done[1]), now
    return wins


def full_duel(a, b, graded=False):
    """The same with Fortune, and one weapon each that can drop and break."""
    sheets = (a, b)
    blows = {
        (side, grip): attack(sheets[side], sheets[1 - side], dice, graded)
        for side in (0, 1)
        for grip, dice in (
            (ARMED, sheets[side]["weapons"][0]["dice"]),
            (BARE, sheets[side]["strength"] - 1),
        )
    }

    def turn(side, mine, theirs):
        if side < 0:
            return side, mine, theirs
        (grip, *pools), (their_grip, vitality, fortune) = mine, theirs

        def then(grip=grip, vitality=vitality, fortune=fortune):
            return 1 - side, (their_grip, vitality, fortune), (grip, *pools)

        def save(face):
            cost = 1 if face >= 5 else 2
            return then(fortune=fortune - cost) if fortune >= cost else (-1 - side, (), ())

        def land(damage):
            if damage < 0 and grip == ARMED:
                return d6.map(lambda face: then(BARE if face == 1 else DROPPED))
            return d6.map(save) if damage >= vitality else then(vitality=vitality - max(0, damage))

        return then(ARMED) if grip == DROPPED else blows[side, grip].map(land)

    start = (0, *((ARMED, each["vitality"], each.get("fortune", 0)) for each in sheets))
    return Die([start]).map(turn, repeat="inf", star=True).probability((-1, (), ()))
