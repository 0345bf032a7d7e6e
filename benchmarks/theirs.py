"""The peers' side of each comparison, each used as its own manual shows. It imports no Pifia."""

from benchmarks.clock import duellists, report, timed


def d20_roll(text):
    import d20

    d20.roll(text)
    return timed(lambda: d20.roll(text).total, 6_000) | {"answer": None}


def dyce_odds(text, total):
    from dyce import H, P

    def chance():
        ways = 100 @ H(6) if text == "100d6" else (20 @ P(6)).h(slice(-10, None))
        return ways[int(total)] / ways.total

    return timed(chance)


def icepool_odds(text, total):
    from icepool import d6

    def chance():
        return float((100 @ d6 if text == "100d6" else d6.highest(20, 10)).probability(int(total)))

    return timed(chance)


def icepool_attack():
    from benchmarks.in_icepool import attack

    a, b = duellists(20)
    return timed(lambda: float(attack(a, b, a["weapons"][0]["dice"]).map({-1: 0}).mean()))


def icepool_duel(how):
    from benchmarks.in_icepool import duel_by_running_totals, plain_duel

    solve = {
        "exact": plain_duel,
        "truncated": lambda a, b: plain_duel(a, b, rounds=36),
        "totals": duel_by_running_totals,
    }[how]
    return timed(lambda: float(solve(*duellists(20))))


def osrlib_fights(count):
    """Four fighters against eight goblins: side initiative and attacks, on its bare kernel."""
    from osrlib.core.alignment import Alignment
    from osrlib.core.character import create_character
    from osrlib.core.combat import AttackContext, Participant, resolve_attack, roll_initiative
    from osrlib.core.monsters import spawn_monster
    from osrlib.core.rng import RngStreams
    from osrlib.core.ruleset import Ruleset
    from osrlib.data import load_equipment, load_monsters

    rules, stream, context = Ruleset(), RngStreams(master_seed=1).get("combat"), AttackContext()
    goblin, sword = load_monsters().get("goblin"), load_equipment().get("sword")
    weapons = {"party": sword, "goblins": goblin.attacks[0].attacks[0]}
    party = [
        create_character(
            name=f"Fighter {n}",
            class_id="fighter",
            alignment=Alignment.LAWFUL,
            ruleset=rules,
            stream=stream,
            purchases=[("leather", 1)],
            equip_ids=["leather"],
        ).character
        for n in range(4)
    ]
    rounds = 0

    def fight():
        nonlocal rounds
        # Hit points enough for either side to win, in about as many rounds as ours takes.
        fresh = {"max_hp": 14, "current_hp": 14}
        sides = {
            "party": [each.model_copy(update=fresh, deep=True) for each in party],
            "goblins": [spawn_monster(goblin, id=f"goblin-{n}", stream=stream) for n in range(8)],
        }
        while all(sides.values()):
            rounds += 1
            rolling = [Participant(key=side, side=side) for side in sides]
            for side in roll_initiative(rolling, ruleset=rules, stream=stream).order:
                foes = sides["goblins" if side == "party" else "party"]
                for attacker in sides[side]:
                    if foes:
                        resolve_attack(
                            attacker,
                            foes[0],
                            weapons[side],
                            context=context,
                            ruleset=rules,
                            stream=stream,
                        )
                        if foes[0].current_hp <= 0:
                            del foes[0]

    return timed(fight, int(count)) | {"rounds": rounds / int(count)}


if __name__ == "__main__":
    report(globals())
