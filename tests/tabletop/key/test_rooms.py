import pytest
from tests.tabletop.scenes.keeps import FOE, LEVEL
from tests.tabletop.visibility.seated import Player

from pifia.tabletop.key.treasure import TreasureLine, lot, pieces


def vault(keep):
    return keep.campaign.state.scene.rooms[0]


def foes(keep):
    return [each for each in keep.campaign.state.here() if each.side == "enemies"]


def test_rooms_are_numbered_and_an_edit_changes_only_what_it_gives(keep):
    keep.play("room", name="Porch", at=[4, 1])
    keep.play("room", name="Tomb", replaces="vault", treasure="3 gp")
    tomb, porch = keep.campaign.state.scene.rooms
    assert (tomb.number, tomb.name, tomb.at, tomb.to) == (1, "Tomb", (7, 1), (11, 3))
    assert (tomb.read_aloud, tomb.private, porch.number, porch.to) == (
        "Dust.",
        "A mimic.",
        2,
        (4, 1),
    )


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"at": [40, 1]}, "off_the_board"),
        ({"to": [1, 1]}, "missing_keys"),
        ({"number": 1}, "room_number_taken"),
        ({"monsters": ["2 Jabberwocks"]}, "not_bundled"),
        ({"treasure": "2d6 gp"}, "unclear_coins"),
        ({"treasure": "10 pp"}, "unclear_coins"),
        ({"treasure": {"jewels": 1}}, "unknown_key"),
    ],
)
def test_a_room_that_makes_no_sense_is_refused(keep, fields, code):
    assert keep.refused("room", name="Porch", **fields) == code


def test_only_a_hero_enters_a_room_even_in_passing_and_undo_takes_it_back(keep):
    keep.foe("Guard", "Hall", [11, 3])
    keep.play("room", name="Porch", at=[3, 1], to=[3, 3])
    keep.play("move", who="Ana", to=[5, 1])
    assert [each.entered for each in keep.campaign.state.scene.rooms] == [0, 1]
    keep.play("undo")
    assert [each.entered for each in keep.campaign.state.scene.rooms] == [0, 0]


def test_a_room_of_another_scene_is_entered_by_its_stairs(keep):
    keep.play("room", name="Landing", at=[1, 1], to=[5, 3], in_scene="Crypt")
    keep.play("take_exit", who="Ana")
    assert keep.campaign.state.scene_called("Crypt").rooms[0].entered == 1


def test_a_seat_gets_the_text_when_it_is_shown_and_nothing_else(keep):
    ana = Player(keep.campaign, "Ana")
    keep.play("write_page", name="Vault", text="My own notes")
    keep.play("door", at=[6, 2])
    ana.play(do="move", who="Ana", to=[7, 2])
    assert vault(keep).entered and "Vault" not in str(ana.everything())
    assert ana.tries(do="show_room", room="1")["code"] == "referee_only"
    keep.play("show_room", room=1)
    keep.play("show_room", room=1)
    assert [page.text for page in ana.pages().values()] == ["Dust."]
    assert "mimic" not in str(ana.everything())
    assert keep.campaign.state.notebook[0].text == "My own notes"


def test_waking_places_the_listed_monsters_inside_and_ends_all_hiding_once(keep):
    keep.play("room", name="Vault", monsters=[f"3 x {FOE[keep.game]}"])
    adding = "add_figure" if keep.game == "tactics" else "add_monsters"
    for at in ([11, 1], [5, 3]):
        keep.play(adding, sheet=FOE[keep.game], side="enemies", at=at, hidden=True, count=1)
    keep.play("wake_room", room="Vault")
    lurker, outsider, *listed = foes(keep)
    assert (lurker.hidden, outsider.hidden, len(listed)) == (False, True, 3)
    assert all(7 <= each.at[0] <= 11 for each in listed)
    assert keep.refused("wake_room", room="Vault") == "nobody_to_wake"


def test_those_who_wake_join_the_fight(keep):
    keep.foe("Guard", "Hall", [5, 3])
    keep.foe("Sleeper", "Hall", [11, 1])
    keep.begin(met=True)
    assert [each.unmet for each in foes(keep)] == [False, True]
    keep.play("wake_room", room="Vault")
    assert [each.unmet for each in foes(keep)] == [False, False]


def test_treasure_goes_to_the_spoils_once(keep):
    keep.play(
        "room", name="Vault", treasure="1,200 gp, 5 sp; 2 rubies (50 gp)\ndagger, 3 x old key"
    )
    keep.play("loot_room", room="Vault")
    spoils = keep.campaign.state.spoils
    things = [(each.name, each.count) for each in spoils.items]
    if keep.game == "tactics":
        assert (spoils.gold, [each.name for each in spoils.weapons]) == (1200, ["Dagger"])
        assert things == [("5 sp", 1), ("2 rubies (50 gp)", 1), ("old key", 3)]
    else:
        assert (spoils.coins.gold, spoils.coins.silver) == (1200, 5)
        assert [(each.count, each.value) for each in spoils.gems] == [(2, 50)]
        assert things == [("Dagger", 1), ("old key", 3)]
    assert keep.refused("loot_room", room="Vault") == "no_treasure"


def test_treasure_may_be_the_fields_of_add_spoils(keep):
    keep.play("room", name="Vault", treasure={"items": ["A harp"]})
    keep.play("loot_room", room="Vault")
    assert [each.name for each in keep.campaign.state.spoils.items] == ["A harp"]


def test_typed_treasure_is_cut_and_read():
    assert pieces("1,200 gp,cup (gold, dented), 3 sp,4 cp") == [
        "1,200 gp",
        "cup (gold, dented)",
        "3 sp",
        "4 cp",
    ]
    assert lot("1.500 monedas de oro") == TreasureLine("1.500 monedas de oro", 1500, metal="gold")
    assert lot("3 gemas de 50 mo") == TreasureLine("3 gemas de 50 mo", 3, "gemas", value=50)
    assert lot("Daga de plata") == TreasureLine("Daga de plata", 1, "Daga de plata")


def test_the_key_follows_a_resized_map_and_a_cropped_room_keeps_its_text(keep):
    seating = keep.campaign.game.command_types["board"]()
    then = [{"do": "set_door", "at": "6, 2", "state": "locked"}]
    keep.play("trigger", name="Slam", when={"opens": [6, 2]}, then=then)
    keep.play("resize", left=2, top=1, right=-3, seating=seating)
    assert (vault(keep).at, vault(keep).to) == ((9, 2), (11, 4))
    keep.play("door", at=[8, 3])
    assert keep.campaign.state.board.fixtures.lock_on((8, 3)).kind == "locked"
    keep.play("resize", right=-3, seating=seating)
    assert (vault(keep).at, vault(keep).to, vault(keep).read_aloud) == (None, None, "Dust.")


def test_a_new_map_takes_the_old_one_s_rooms_and_their_triggers_away(keep):
    for name, when in (("In", {"enters": "Vault"}), ("Late", {"round": 3})):
        keep.play("trigger", name=name, when=when, then={"do": "note", "text": "Boo"})
    assert keep.refused("remove_room", room="Vault") == "room_has_trigger"
    keep.play("board", map=LEVEL)
    scene = keep.campaign.state.scene
    assert (scene.rooms, [each.name for each in scene.triggers]) == ((), ["Late"])
