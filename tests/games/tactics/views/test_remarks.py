"""What the table says beside a button, a question, a roll or a week."""

from tests.games.tactics.arena import fight

from pifia.games.tactics.views import actions
from pifia.games.tactics.views import printing as papers
from pifia.games.tactics.views.queries import VIEWS
from pifia.i18n.narration import as_text
from pifia.i18n.redaction import tell_redacted
from pifia.i18n.words import words_for
from pifia.storage.seats import Seat
from pifia.views.entries import prompts

WORDS = words_for("en", "tactics")


def details(f, **said):
    buttons = actions.against(f.state, WORDS, actions.TargetQuery(who="A", target="x", **said))
    return [each.detail for each in buttons if each.kind in ("attack", "charge", "shoot", "cast")]


def test_each_attack_from_the_flank_says_so():
    armed = {"weapons": ["dagger"], "spells": ["ember_dart"], "mana": 1}
    behind = fight("A.x", A=armed, x={"facing": "e"})
    for flanking in (details(behind), details(fight(A=armed), flank=True)):
        assert len(flanking) >= 2
        assert all(each.startswith("+1 flank") for each in flanking)
    assert not any("flank" in each for each in details(fight("A.x", A=armed)))


def test_a_critical_is_named_against_a_veiled_enemy_and_a_broken_tie_is_not():
    def heard(dice):
        f = fight(x={"agility": 4}).do("attack", "A", "x", dice)
        return as_text(tell_redacted(WORDS, f.facts("contested"), ["x"]))

    assert heard("66 23 1111").endswith("a hit, by a critical.")
    assert heard("34 34").endswith("a miss.")


def test_the_printed_annals_give_the_week_in_which_each_thing_happened():
    f = fight(start=False).do("rebellion", week=14)
    f.do("week", order="finance", dice="34").do("rebellion", orders_per_week=2)
    for _ in range(4):
        f.do("week", order="finance", dice="34")
    f.do("end_quest", name="Mill")
    [annals] = [
        b for b in papers.rebellion(f.state, WORDS).blocks if b.title == WORDS("paper.annals")
    ]
    assert [row[0] for row in annals.rows] == ["14", "14", "15", "15", "16", "16", "17"]


def asked(f, command, *rolls, seat=None):
    f.campaign.play({"do": "habits", "dice": "real"})
    f.campaign.play(command)
    for faces in rolls:
        f.campaign.play({"do": "answer", "faces": faces})
    [prompt] = prompts(f.campaign, WORDS, seat, VIEWS.remark)
    return prompt.text


ATTACK = {"do": "attack", "who": "A", "target": "x"}


def goes(kept, again):
    return f"It goes your way: {kept}% as it stands, {again}% if you roll again."


def always_asked(**sheets):
    f = fight(**sheets)
    f.campaign.play({"do": "habits", "who": ["A", "x"], "asking": {"reroll": "always"}})
    return f


def test_a_roll_that_went_well_shows_what_another_would_risk():
    check = {"do": "check", "who": "A"}
    assert asked(always_asked(A={"fortune": 1}), check, [4, 4]).endswith(goes(100, 58))


def test_an_attacker_is_told_that_the_defender_can_roll_again_too():
    # A 9 stands if the new defence is 8 or less (26 of 36). A new attack must beat the 8 and then
    # the new defence: (4 × 26 + 3 × 30 + 2 × 33 + 35) / 36².
    f = always_asked(A={"fortune": 1}, x={"fortune": 1})
    assert asked(f, ATTACK, [4, 5], [4, 4]).endswith(goes(72, 23))


def test_the_shield_and_the_break_die_have_their_chances():
    f = always_asked(x={"fortune": 1, "shield": 5})
    f.campaign.play({"do": "habits", "dice": "real"})
    assert asked_after(f, [4, 5], [1, 2], "no", [2]).endswith(goes(0, 33))
    f = always_asked(A={"fortune": 1, "weapons": [{"name": "Stick", "dice": 2, "breaks_on": 2}]})
    assert asked_after(f, [1, 1], [3, 4], "no", [1]).endswith(goes(0, 67))


def test_a_damage_roll_says_how_often_another_is_better_and_worse():
    # Two dice that wound on 4+ do 0, 1 or 2 in 1, 2 and 1 of 4.
    armed = {"fortune": 1, "weapons": [{"name": "Stick", "dice": 2}]}
    text = asked_after(always_asked(A=armed, x={"armour": 4}), [4, 5], [1, 2], "no", [1, 5])
    assert text.endswith("1 damage; a new roll does more 25% of the time, and less 25%.")


def test_a_tied_initiative_is_an_even_chance():
    # A new roll beats a 7 in 15 of 36, and ties in 6.
    f = fight(A={"fortune": 1}, start=False)
    assert asked(f, {"do": "initiative"}, [3, 4], [3, 4]).endswith(goes(50, 50))
    f = fight(A={"fortune": 1}, start=False)
    assert asked(f, {"do": "initiative"}, [1, 2], [4, 5]).endswith(goes(0, 22))


def asked_after(f, *answers):
    f.campaign.play({"do": "habits", "dice": "real"})
    f.campaign.play(ATTACK)
    for each in answers:
        f.campaign.play({"do": "answer"} | ({"take": False} if each == "no" else {"faces": each}))
    [prompt] = prompts(f.campaign, WORDS, None, VIEWS.remark)
    return prompt.text


def test_the_fortune_question_gives_the_points_left_and_the_odds():
    # 2d6 + 3 makes 10 in 21 of 36.
    text = asked(fight(A={"fortune": 2}), {"do": "check", "who": "A"}, [1, 2])
    assert text.endswith(f"You have 2 left. {goes(0, 58)}")
    # The attacker has to beat an 8 (10 of 36), and the defender to match it (15).
    assert goes(0, 28) in asked(fight(A={"fortune": 2}), ATTACK, [1, 2], [4, 4])
    assert goes(0, 42) in asked(fight(x={"fortune": 1}), ATTACK, [4, 4], [1, 2])


def test_a_player_gets_no_odds_against_a_veiled_enemy():
    text = asked(fight(A={"fortune": 2}), ATTACK, [1, 2], [4, 4], seat=Seat("Ana", ("A",)))
    assert text.endswith("You have 2 left.")


def test_an_order_with_real_dice_shows_its_bonus_before_and_after():
    f = fight(start=False).do("rebellion", pillars=[1, 4, 1, 1])
    assert "+4 Treasury" in asked(f, {"do": "week", "order": "consolidate"})
    f.campaign.play({"do": "answer", "value": 7})
    assert "7 +4 Treasury = 11" in f.told()
