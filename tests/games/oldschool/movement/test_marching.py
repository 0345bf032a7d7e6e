from tests.games.oldschool.setups import Night, hero, monster
from tests.tabletop.visibility.seated import Player

from pifia.board import fog


def test_monsters_that_move_together_leave_other_kinds_behind():
    orcs, skeleton = monster(at=[1, 0], count=2), monster("skeleton", at=[3, 0])
    night = Night(orcs, skeleton, map=["." * 12])
    night.do("move", "Orc", to=[11, 0], together=True)
    assert [night[name].at for name in ("Orc", "Orc 2", "Skeleton")] == [(11, 0), (10, 0), (3, 0)]


def test_a_far_march_takes_few_views_and_still_sees_every_square_of_the_way(monkeypatch):
    party = [hero(name=name, at=[0, y]) for y, name in enumerate(("Ana", "Bea", "Cai"))]
    night = Night(*party, map=["." * 250] * 20)
    looks, in_view = set(), fog.in_view
    monkeypatch.setattr(fog, "in_view", lambda *it: looks.add(it[1]) or in_view(*it))
    night.do("move", "Ana", to=[249, 0], together=True)
    assert len(looks) < 50
    assert Player(night.campaign, "Ana").rows() == ["." * 250] * 20
    assert all(night[name].at[0] >= 248 for name in ("Bea", "Cai"))


def test_followers_keep_to_the_corridor_round_its_bends():
    night = Night(
        hero(at=[1, 0]), hero(name="Bea", at=[0, 0]), map=["." * 20, "#" * 19 + ".", "." * 20]
    )
    night.do("move", "Ana", to=[0, 2], together=True)
    [action] = night.campaign.history(1)
    [way] = [fact.way for fact in action.facts if getattr(fact, "who", "") == "Bea"]
    assert way == (*((x, 0) for x in range(1, 20)), (19, 1), *((x, 2) for x in range(19, 0, -1)))
