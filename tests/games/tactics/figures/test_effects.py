import pytest
from tests.games.tactics.arena import BOW, FAIL, HIT, MISS, PASS, SWORD, fight

from pifia.core.scripted import ScriptedTable
from pifia.games.tactics.figures.effects import Origin, apply_effects, is_aimed
from pifia.games.tactics.figures.scores import scores

STUN = {"what": "add_condition", "condition": "stunned"}
BURN = {"what": "damage", "amount": 1}
BOON = {"what": "bonus", "to": "martial", "amount": 2}


def holding(*effects, diagram="A..x", item=None, **setup):
    thing = {"name": "Thing", "range": 6, "effects": list(effects)} | (item or {})
    return fight(diagram, A={"items": [thing]}, **setup)


def use(f, target=None, dice="", **fields):
    return f.do("use", "A", target, dice, item="Thing", **fields)


@pytest.mark.parametrize(
    ("against", "damage"), [("total_armour", 2), ("armour", 4), ("courage", 1)]
)
def test_damage_dice_go_against_total_armour_natural_armour_or_an_attribute(against, damage):
    burn = {"what": "damage", "amount": 6, "against": against}
    f = holding(burn, x={"worn_armour": 2, "courage": 6, "shield": 1})
    assert use(f, "x", "123456").lost("x") == damage


def test_healing_stops_at_full_vitality():
    f = holding({"what": "heal", "amount": 3}, item={"count": 2}).do("damage", "A", amount=4)
    assert (use(f).lost("A"), use(f.next_round()).lost("A")) == (1, 0)


@pytest.mark.parametrize(
    ("to", "command", "total"),
    [
        ("martial", ("attack", "A", "x", "22 55"), 9),
        ("attack", ("attack", "A", "x", "22 55"), 9),
        ("defence", ("attack", "A", "x", "22 55"), 7),
        ("shooting", ("shoot", "A", "x", "22"), 9),
        ("checks", ("check", "A", None, "22"), 9),
    ],
)
def test_a_bonus_adds_to_an_attribute_or_a_kind_of_roll(to, command, total):
    f = fight(A={"weapons": [SWORD, BOW]}).do("effect", "A", effects=[BOON | {"to": to}])
    assert f.do(*command).total() == total


def test_a_bonus_may_add_to_defence_or_to_damage_dice():
    f = fight().do("effect", "x", effects=[BOON | {"to": "defence"}])
    f.do("effect", "A", effects=[BOON | {"to": "damage_dice"}]).do(
        "attack", "A", "x", f"{HIT} 3333"
    )
    assert (f.facts("contested")[0].rival_throw.total, f.lost("x")) == (10, 4)


def test_an_effect_adds_or_removes_a_condition():
    f = use(
        holding(
            STUN, {"what": "remove_condition", "condition": "sick"}, x={"conditions": ["sick"]}
        ),
        "x",
    )
    assert f.conditions("x") == {"stunned"}


def test_free_text_is_only_told():
    f = use(holding({"what": "text", "text": "It glows."}))
    assert (f.facts("described")[0].text, f["A"].effects) == ("It glows.", ())


def test_an_effect_on_self_ignores_the_target():
    f = use(holding(STUN | {"whom": "self"}), "x")
    assert (f.conditions("A"), f.conditions("x")) == ({"stunned"}, set())


def test_touch_needs_adjacency_and_a_target_needs_range():
    assert (
        holding(STUN | {"whom": "touch"}).refusal("use", "A", "x", item="Thing") == "not_adjacent"
    )
    assert holding(STUN, item={"range": 2}).refusal("use", "A", "x", item="Thing") == "out_of_reach"


@pytest.mark.parametrize(
    ("among", "caught"), [("everyone", "Bxy"), ("enemies", "xy"), ("allies", "B")]
)
def test_an_area_catches_those_within_its_radius_and_not_behind_walls(among, caught):
    area = STUN | {"whom": "area", "radius": 2, "among": among}
    f = use(holding(area, diagram="A..Bx.yz\n....#...\n....w..."), "x")
    assert "".join(name for name in f.state.figures if f.conditions(name)) == caught


def test_with_no_board_the_referee_names_who_else_an_area_catches():
    f = use(holding(BURN | {"whom": "area"}, diagram=None, y={}, z={}), "x", "3 3", also=["z"])
    assert [f.lost(name) for name in "xyz"] == [1, 0, 1]


@pytest.mark.parametrize(("dice", "suffers"), [("23", set()), ("22", {"stunned"})])
def test_a_check_of_the_named_attribute_resists(dice, suffers):
    f = holding(STUN | {"resisted_by": "courage"}, x={"courage": 5})
    assert use(f, "x", dice).conditions("x") == suffers


def test_one_check_resists_all_that_a_source_does_against_that_attribute():
    f = holding(STUN | {"resisted_by": "agility"}, BURN | {"resisted_by": "agility"})
    assert (use(f, "x", f"{FAIL} 3").lost("x"), f.conditions("x")) == (1, {"stunned"})


@pytest.mark.parametrize(
    ("lasts", "dice", "rounds"),
    [({}, "", 1), ({"lasts": "rounds", "rounds": 3}, "", 3), ({"lasts": "lower_die"}, "52", 2)],
)
def test_rounds_count_the_one_that_the_effect_began_in(lasts, dice, rounds):
    f = use(holding(BOON | lasts), dice=dice)
    martial = [f.value("A", "martial"), *(f.next_round().value("A", "martial") for _ in range(3))]
    assert martial == [5] * rounds + [3] * (4 - rounds)


@pytest.mark.parametrize(
    ("lasts", "after_fight", "after_rest"),
    [
        ("rounds", False, False),
        ("fight", False, False),
        ("rest", True, False),
        ("instant", True, True),
    ],
)
def test_the_end_of_a_fight_and_a_rest_end_what_lasted_until_then(lasts, after_fight, after_rest):
    f = use(holding(STUN | {"lasts": lasts, "rounds": 9})).next_round()
    assert f.conditions("A") == {"stunned"}
    assert bool(f.do("end_fight").conditions("A")) == after_fight
    assert bool(f.do("rest").conditions("A")) == after_rest


def test_a_carried_effect_works_until_its_item_is_gone():
    f = holding(BOON | {"lasts": "carried"})
    assert f.value("A", "martial") == 5
    assert f.do("shoot", "A", "x", FAIL, weapon="Thing").value("A", "martial") == 3


def test_a_carried_cure_is_an_immunity():
    f = holding(STUN | {"what": "remove_condition", "lasts": "carried"})
    assert f.do("effect", "A", effects=[STUN]).conditions("A") == set()


def test_the_same_effect_from_the_same_source_does_not_add_up():
    f = use(holding(BOON | {"lasts": "fight"}, item={"count": 2}))
    assert use(f.next_round()).value("A", "martial") == 5


def test_charges_run_out_and_leave_the_item():
    f = use(holding(STUN, item={"charges": 1}), "x").next_round()
    assert f.refusal("use", "A", "x", item="Thing") == "no_charges"


def test_a_trait_is_never_used_up_and_works_engaged():
    f = fight("Ax", A={"traits": [{"name": "Thing", "effects": [BURN]}]})
    assert use(use(f, "x", "3").next_round(), "x", "3").lost("x") == 2


def test_a_weapons_effect_strikes_only_whom_it_wounds():
    def after(dice):
        f = fight(A={"weapons": [SWORD | {"effects": [STUN]}]})
        return f.do("attack", "A", "x", dice).conditions("x")

    assert (after(MISS), after(f"{HIT} 11"), after(f"{HIT} 13")) == (set(), set(), {"stunned"})


def test_a_lasting_spells_effects_last_its_lower_die():
    spell = {"name": "Daze", "range": 6, "lasting": True, "effects": [STUN]}
    f = fight(A={"mana": 1, "spells": [spell]}).do("cast", "A", "x", "62", spell="Daze")
    assert [bool(f.next_round().conditions("x")) for _ in range(2)] == [True, False]


def test_an_intelligence_check_identifies_a_potion():
    f = holding(STUN, item={"unidentified": True}, start=False)
    assert f.do("identify", "A", item="Thing", dice=FAIL)["A"].sheet.items[0].unidentified
    assert not f.do("identify", "A", item="Thing", dice=PASS)["A"].sheet.items[0].unidentified


def test_bonuses_from_different_sources_add_up_each_under_its_name():
    plating = BOON | {"to": "worn_armour"}
    f = holding(plating | {"lasts": "carried"}).do("effect", "A", name="Ward", effects=[plating])
    f.do("effect", "A", name="Vow", effects=[plating | {"amount": 1, "lasts": "fight"}])
    terms = scores(f.state, f["A"]).terms["total_armour"]
    assert [(each.name, each.value) for each in terms] == [
        ("", 3),
        ("Ward", 2),
        ("Vow", 1),
        ("Thing", 2),
    ]
    assert {each.label for each in terms[1:]} == {"bonus"}


def test_the_fallen_can_be_healed_cured_or_spoken_of_and_nothing_else():
    cure, text = {"what": "remove_condition", "condition": "sick"}, {"what": "text", "text": "Hm."}
    f = fight(A={"conditions": ["sick"]}).do("damage", "A", amount=6)
    f.do("effect", "A", effects=[STUN, BURN, cure, text])
    assert (f.conditions("A"), len(f.facts("described"))) == (set(), 1)
    assert f.do("effect", "A", effects=[{"what": "heal", "amount": 2}])["A"].vitality == 2


def test_each_in_an_area_resists_for_itself_and_the_fallen_shield_nobody():
    area = STUN | {"whom": "area", "resisted_by": "courage"}
    f = holding(area, diagram="A.yxz\n...w.").do("damage", "x", amount=6)
    use(f, "x", f"{PASS} {FAIL} {FAIL}")
    assert [name for name in "xyzw" if f.conditions(name)] == ["z", "w"]


def test_an_area_gives_away_the_hidden_that_it_catches():
    f = use(holding(STUN | {"whom": "area"}, diagram="A..xy", y={"hidden": True}), "x")
    assert [each.who for each in f.facts("revealed")] == ["y"]
    assert f.do("correct", "x", hidden=True).do("effect", "x", effects=[STUN])["x"].hidden


def test_the_immune_are_told_so_and_keep_nothing_for_later():
    f = holding(STUN | {"what": "remove_condition", "lasts": "carried"})
    assert "is immune" in f.do("effect", "A", effects=[STUN]).told()
    assert f["A"].effects == ()


def test_text_that_lasts_stays_on_the_figure():
    f = use(holding({"what": "text", "text": "It glows.", "lasts": "fight"}))
    assert [(each.source, each.text) for each in f["A"].effects] == [("Thing", "It glows.")]


def test_rounds_are_counted_by_the_side_acting_when_the_effect_began():
    f = fight().do("effect", "x", effects=[BOON])
    assert [f.do("end_turn").value("x", "martial") for _ in range(2)] == [5, 3]


def test_an_effect_begun_before_a_fight_is_counted_by_its_users_side():
    f = use(holding(BOON | {"lasts": "rounds", "rounds": 2}, start=False), "x")
    f.do("initiative", dice="65 12")
    assert [f.do("end_turn").value("x", "martial") for _ in range(4)] == [5, 5, 5, 3]


def test_a_use_takes_one_charge_and_is_told_with_its_target():
    f = holding(STUN, item={"charges": 3})
    assert "uses Thing on x" in use(f, "x").told()
    assert "uses Thing." in use(f.next_round()).told()
    assert f["A"].sheet.items[0].charges == 1
    assert f.refusal("use", "A", item="Wand") == "not_on_sheet"


def test_identifying_takes_the_action_in_a_fight_and_free_hands():
    f = holding(STUN, item={"unidentified": True}).do("identify", "A", item="Thing", dice=FAIL)
    assert f.refusal("identify", "A", item="Thing") == "already_acted"
    f.next_round().do("move", "A", to=[2, 0])
    assert f.refusal("identify", "A", item="Thing") == "inventory_engaged"
    assert holding(STUN).refusal("identify", "A", item="Thing") == "already_identified"


@pytest.mark.parametrize(
    ("whom", "reach", "aimed"),
    [
        ("self", 6, False),
        ("touch", 0, True),
        ("target", 0, True),
        ("area", 1, True),
        ("area", 0, False),
    ],
)
def test_a_power_is_aimed_unless_it_falls_on_or_around_its_user(whom, reach, aimed):
    [thing] = holding(STUN | {"whom": whom}, item={"range": reach})["A"].sheet.items
    assert (is_aimed(thing), is_aimed(holding()["A"].sheet.items[0])) == (aimed, True)


@pytest.mark.parametrize(("command", "dice"), [("attack", HIT), ("shoot", PASS)])
def test_a_weapons_own_damage_effect_is_rolled_by_its_wielder(command, dice):
    f = fight(A={"weapons": [BOW | {"thrown": True, "effects": [BURN]}]})
    assert f.do(command, "A", "x", f"{dice} 13 6").lost("x") == 2


def test_effects_report_the_damage_to_their_target_alone():
    f = holding(BURN, STUN, BURN | {"whom": "self"}, BURN)
    state = f.state.copy()
    user, target = state.figures["A"], state.figures["x"]
    table, effects = ScriptedTable([6, 6, 6], state), user.sheet.items[0].effects
    assert apply_effects(table, state, Origin("Thing", user, target), effects) == 2


def test_one_healed_under_another_gets_up_beside_it():
    f = fight("AB.").do("damage", "B", amount=6).do("move", "A", to=[1, 0])
    assert f.do("effect", "B", effects=[{"what": "heal", "amount": 1}])["B"].at != (1, 0)
