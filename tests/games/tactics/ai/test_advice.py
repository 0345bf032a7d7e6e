"""Playing the enemies' turn in a campaign."""

from tests.games.tactics.arena import fight

import pifia
from pifia.games.tactics.combat.initiative import is_decided
from pifia.i18n.words import words_for
from pifia.views.advice import AdviceRequest, Adviser

WORDS = words_for("es", "tactics")
ENEMIES = AdviceRequest("enemies")
SURE = {"martial": 30}


def steps(adviser, whose=ENEMIES):
    played = []
    while (advice := adviser.step(WORDS, whose)).status == "played":
        played.append(advice)
    return played, advice.status


def test_each_step_is_one_explained_action_that_undo_takes_back():
    arena = fight("A...x\n....y\n.....").do("end_turn")
    campaign, before = arena.campaign, arena.state.copy()
    played, status = steps(Adviser(campaign))
    assert (status, [each.who for each in played]) == ("done", ["x", "x", "y", "y"])
    assert all(each.text.startswith(each.who) and "A" in each.text for each in played)
    for _ in played:
        assert campaign.state != before
        campaign.play({"do": "undo"})
    assert campaign.state == before


def test_one_figure_can_be_played_alone_and_advice_plays_nothing():
    arena = fight("A...x\n....y\n.....").do("end_turn")
    adviser, revision = Adviser(arena.campaign), arena.campaign.revision
    advice = adviser.advise(WORDS, AdviceRequest("enemies", "y"))
    assert (advice.status, arena.campaign.revision) == ("advised", revision)
    played, _ = steps(adviser, AdviceRequest("enemies", "y"))
    assert (played[0].text, {each.who for each in played}) == (advice.text, {"y"})


def test_nothing_is_played_in_the_other_sides_turn():
    assert steps(Adviser(fight("A...x").campaign)) == ([], "done")


def test_it_waits_for_a_heros_dice_then_takes_its_own_push_and_goes_on():
    arena = fight("OAx\n...\n..y", x=SURE, A={"vitality": 40}).do("end_turn")
    campaign, adviser = arena.campaign, Adviser(arena.campaign)
    campaign.play({"do": "habits", "who": ["A"], "dice": "real"})
    played, status = steps(adviser)
    assert (len(played), status) == (1, "waiting")
    campaign.play({"do": "answer", "faces": [2, 3]})
    assert [each.question.options for each in campaign.open_actions.values()] == [("push",)]
    assert adviser.step(WORDS, ENEMIES).who == "y"
    assert arena["A"].at == (0, 0)


def test_it_leaves_a_heros_fortune_to_the_hero():
    arena = fight(".Ax.", x=SURE, A={"fortune": 3}).do("end_turn")
    assert steps(Adviser(arena.campaign))[1] == "waiting"
    [action] = arena.campaign.open_actions.values()
    assert (action.question.by, action.question.options) == ("A", ("reroll",))


def test_it_follows_a_hero_who_has_slipped_out_of_sight():
    rows = ["A" + "." * 20 + "x", "." + "#" * 21, "." * 22]
    arena = fight("\n".join(rows), x={"movement": 1}).do("end_turn")
    adviser = Adviser(arena.campaign)
    steps(adviser)
    arena.do("end_turn").do("move", "A", to=[2, 2]).do("end_turn")
    assert "por última vez" in adviser.advise(WORDS, ENEMIES).text


def test_the_demo_can_be_played_to_its_end():
    with pifia.new_campaign(demo=True, seed=4) as campaign:
        adviser, reasons = Adviser(campaign), set()
        campaign.play({"do": "initiative"}, ask=False)
        while not is_decided(campaign.state):
            assert campaign.state.fight.round < 30
            played, status = steps(adviser, AdviceRequest(campaign.state.fight.side))
            reasons |= {each.text for each in played}
            if status == "waiting":
                campaign.play({"do": "answer", "take": False})
            else:
                campaign.play({"do": "end_turn"})
    assert len(reasons) > 15
