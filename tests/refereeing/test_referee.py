import msgspec
import pytest
from tests.refereeing.crypt import DOOR, crypt
from tests.refereeing.players import Players

from pifia.campaigns import new_campaign, open_campaign
from pifia.core.errors import Forbidden, Refusal
from pifia.core.game import tag_of
from pifia.formats.adventures.bundled import bundled
from pifia.i18n.words import words_for
from pifia.refereeing.conduct import names
from pifia.refereeing.referee import AutoReferee
from pifia.storage.seats import Seat
from pifia.tabletop.journal.pages import readable
from pifia.views.import_export.adventures import campaign_from
from pifia.views.view import view

both_games = pytest.mark.parametrize("game", ["tactics", "oldschool"])


def below(game, **changes):
    players = Players(crypt(game, **changes))
    assert players.ask("exit", who="Ana", name="Trampilla")
    return players


def facts(campaign, tag):
    told = (fact for action in campaign.history(1000) for fact in action.facts)
    return [each for each in told if tag_of(type(each)) == tag]


def screen(players, seat=None):
    seen = view(players.campaign, "es", seat or players.referee.host)
    return players.referee.dressed(seen, words_for("es", seen.game))


def pages(players):
    return {each.name: each for each in readable(players.campaign.state, players.referee.host.id)}


def fight_it_out(players):
    while players.campaign.state.fight:
        assert players.move()


@both_games
def test_a_door_leads_to_a_text_a_fight_a_treasure_and_the_end(game):
    players = below(game)
    campaign = players.campaign
    assert screen(players).no_referee.ending is None
    assert "Osario" not in pages(players)
    assert not any(each.startswith("Esqueleto") for each in campaign.state.names())

    assert players.ask("march", who="Ana", at=DOOR)
    assert pages(players)["Osario"].text == "Huele a cera."
    assert campaign.state.fight
    assert "Esqueleto" in players.known.veiled
    assert not facts(campaign, "room_looted")

    fight_it_out(players)
    players.ask("march", who="Ana", at=(10, 3))
    told = screen(players).no_referee
    assert (told.ending.outcome, told.ending.done) == ("won", ["Llegar al osario"])
    [dagger] = [each for each in told.finds if each.text == "Daga"]
    assert players.send(**dagger.taking["Bruno"])
    party = [campaign.state.figures[name].sheet for name in ("Ana", "Bruno")]
    if game == "tactics":
        assert [each.gold for each in party] == [6, 6]
        assert facts(campaign, "quest_ended")[0].awards == (0, 2, 0, 0)
    else:
        assert [each.coins.gold for each in party] == [6, 6]
        assert facts(campaign, "quest_ended")[0].experience == 300


@both_games
def test_the_party_marches_together_and_only_over_ground_that_it_knows(game):
    players = below(game)
    # The square is behind the shut door, so they stop at the nearest that they know.
    assert players.ask("march", who="Ana", at=(9, 2))
    assert not players.ask("march", who="Ana", at=(9, 2))
    assert not facts(players.campaign, "door_moved")
    ana, bruno = (players.known.figures[name].at for name in ("Ana", "Bruno"))
    assert ana == (5, 2)
    assert max(abs(ana[0] - bruno[0]), abs(ana[1] - bruno[1])) == 1


@both_games
def test_the_party_walks_to_an_exit_that_is_not_at_hand_and_takes_it(game):
    players = below(game, exits=[{"at": [5, 3], "to": "Posada"}])
    assert players.ask("exit", who="Ana", at=(5, 3))
    assert players.known.scene.name == "Posada"
    assert {"Ana", "Bruno"} <= {each.name for each in players.known.here()}


def test_a_party_that_comes_into_the_dark_lights_up_but_may_put_its_light_out():
    campaign = crypt("oldschool", commands=[{"do": "darkness"}])
    campaign.play({"do": "add_item", "who": "Bruno", "item": {"from": "torch", "count": 3}})
    players = Players(campaign)
    assert not campaign.state.lights
    players.ask("exit", who="Ana", name="Trampilla")
    assert [each.bearer for each in campaign.state.lights] == ["Bruno"]
    assert players.send("douse", who="Bruno")
    assert players.ask("march", who="Ana", at=(3, 2))
    assert not campaign.state.lights


def test_the_players_hear_of_a_band_in_one_line():
    players = below("oldschool", monsters=["3 skeleton"])
    players.ask("march", who="Ana", at=DOOR)
    told = [each.text for each in screen(players).log]
    assert "Entran Esqueleto, Esqueleto 2 y Esqueleto 3 (Enemigos)." in told


def test_drinking_one_of_two_potions_leaves_the_other():
    campaign = crypt("oldschool")
    potion = {"do": "add_item", "who": "Ana", "item": {"from": "healing_potion"}}
    campaign.run_script([potion, potion, {"do": "damage", "who": "Ana", "amount": 30}])
    players, told = Players(campaign), []
    for _ in range(2):
        assert players.send("use", who="Ana", item="Poción de curación")
        told.append(screen(players).log[-1].text)
    assert "Ana tiene una unidad menos de Poción de curación: le queda 1." in told[0]
    assert "Ana se queda sin Poción de curación." in told[1]


@both_games
def test_talking_shows_a_persons_page_and_no_secret_reaches_the_host(game):
    players = Players(crypt(game))
    assert players.ask("talk", who="Gaspar")
    assert (pages(players)["Gaspar"].text, pages(players)["Gaspar"].private) == (
        "Cuidado abajo.",
        "",
    )
    players.ask("exit", who="Ana", name="Trampilla")
    shown = msgspec.json.encode(screen(players)).decode()
    assert "Cripta" in shown
    assert [e for e in ("Miente", "Osario", "Esqueleto", "doble fondo", "Meta") if e in shown] == []


@both_games
def test_undo_takes_back_the_players_move_with_all_that_pifia_did_about_it(game):
    players = below(game)
    before = players.campaign.state
    players.ask("march", who="Ana", at=DOOR)
    assert players.campaign.state.fight
    assert players.send("undo")
    assert players.campaign.state == before
    assert players.send("undo")
    assert players.known.scene.name == "Posada"
    assert not players.send("undo")
    assert players.finish().outcome == "won"


@both_games
def test_with_real_dice_only_the_party_is_ever_asked(game):
    campaign = crypt(game, monsters=["3 skeleton"])
    campaign.play({"do": "habits", "dice": "real"})
    players, asked = Players(campaign), set()
    while not players.ending():
        asked |= {each.question.by for each in campaign.open_actions.values()}
        assert len(screen(players).prompts) == len(campaign.open_actions)
        assert players.move()
    assert set() < asked <= {"Ana", "Bruno"}


@both_games
def test_it_carries_on_from_the_file_at_every_point(game, tmp_path):
    with crypt(game) as made:
        players = Players(made)
        players.ask("exit", who="Ana", name="Trampilla")
        # The request is on disk, and the crash comes before its answer.
        made.play(
            {"do": "ask_referee", "wish": "march", "who": "Ana", "at": DOOR, "in_scene": "Cripta"}
        )
        made.save_as(path := tmp_path / "game.pifia")
    with open_campaign(path) as campaign:
        referee = AutoReferee(campaign)
        assert (referee.behind, referee.host.figures) == (True, ("Ana", "Bruno"))
        referee.settle()
        assert len(facts(campaign, "room_woken")) == len(facts(campaign, "fight_began")) == 1
    with open_campaign(path) as campaign:
        assert Players(campaign).finish().outcome == "won"
        AutoReferee(campaign).take_back()
    with open_campaign(path) as campaign:
        assert AutoReferee(campaign).host is None


@both_games
def test_a_seat_asks_only_for_what_is_offered_and_only_of_pifia(game):
    players = below(game)
    seats, referee = players.campaign.seats, players.referee
    bruno, tv = (seats.holding(seats.invite(e)) for e in (Seat("B", ("Bruno",)), Seat("TV")))
    for seat, more in ((tv, {"wish": "rest"}), (bruno, {"wish": "march", "who": "Ana"})):
        with pytest.raises(Forbidden):
            referee.play({"do": "ask_referee", "at": [3, 2], **more}, seat)
    for more in ({"wish": "talk", "who": "Nadie"}, {"wish": "end_turn"}, {"wish": "next_room"}):
        with pytest.raises(Refusal, match="cannot_ask_now"):
            referee.play({"do": "ask_referee", **more}, bruno)
    referee.play({"do": "ask_referee", "wish": "march", "who": "Bruno", "at": DOOR}, bruno)
    assert not players.ask("rest")
    assert not players.ask("break_off")
    referee.take_back()
    with pytest.raises(Forbidden):
        referee.play({"do": "ask_referee", "wish": "rest"}, bruno)


@both_games
def test_a_trigger_that_cannot_be_played_is_dropped_and_the_party_may_give_up(game):
    broken = {"do": "show", "page": "No existe"}
    hall = {"name": "Zaguán", "at": [1, 1], "to": [5, 3]}
    trigger = {"name": "Roto", "when": {"enters": "Zaguán"}, "then": [broken]}
    unreached = {"name": "Osario", "at": [7, 1], "to": [11, 3]}
    players = below(game, rooms=[hall, unreached], triggers=[trigger])
    assert players.campaign.state.scene_called("Cripta").triggers[0].status == "dismissed"
    assert players.ending() is None
    assert players.ask("finish")
    assert (players.ending().outcome, players.ending().missed) == ("left", 1)


@both_games
def test_an_objective_that_no_trigger_ticks_is_met_by_clearing_the_place(game):
    players = below(game, triggers=[])
    assert players.finish().done == ["Llegar al osario"]
    assert facts(players.campaign, "fight_ended")


@both_games
def test_a_party_that_has_fallen_is_told_so(game):
    falling = {"do": "damage", "who": "@all", "amount": 99}
    hall = {"name": "Zaguán", "at": [1, 1], "to": [5, 3]}
    trigger = {"name": "Techo", "when": {"enters": "Zaguán"}, "then": [falling]}
    told = screen(below(game, rooms=[hall], triggers=[trigger])).no_referee
    assert (told.ending.outcome, told.wishes) == ("lost", [])


@both_games
def test_undo_after_a_lost_fight_goes_back_to_before_it(game):
    falling = [{"do": "damage", "who": name, "amount": 99} for name in ("Ana", "Bruno")]
    trigger = {"name": "Techo", "when": {"round": 3}, "then": falling}
    players = below(game, triggers=[trigger])
    before = players.campaign.state
    players.ask("march", who="Ana", at=DOOR)
    turns = 0
    while not players.ending():
        assert players.send("end_turn") or players.ask("end_turn")
        turns += 1
    assert (turns > 1, players.ending().outcome) == (True, "lost")
    assert screen(players).undo == "todo el último combate"
    assert players.send("undo")
    assert players.campaign.state == before
    assert players.send("undo")
    assert players.known.scene.name == "Posada"


@both_games
def test_rooms_with_no_map_come_in_order_and_the_hidden_spring_out(game):
    rooms = [
        {"name": "Pasillo", "read_aloud": "Gotea."},
        {"name": "Fondo", "monsters": ["skeleton"]},
    ]
    lurker = {"from": "skeleton", "name": "Sombra", "at": [5, 1], "hidden": True}
    players = below(game, rooms=rooms, triggers=[], figures=[lurker])
    assert "Sombra" not in players.known.figures
    players.ask("march", who="Ana", at=(4, 3))
    assert "Sombra" in players.known.figures
    fight_it_out(players)
    assert players.ask("next_room")
    assert [e.name for e in facts(players.campaign, "room_entered")] == ["Pasillo"]
    assert pages(players)["Pasillo"].text == "Gotea."


def test_the_reaction_roll_decides_whether_monsters_fight_guard_or_let_pass():
    seen = set()
    for seed in range(40):
        players = below("oldschool", seed=seed, monsters=["2 goblin"])
        players.ask("march", who="Ana", at=DOOR)
        campaign = players.campaign
        [roll] = facts(campaign, "reacted")
        kind = (
            "hostile" if roll.throw.total <= 6 else "wary" if roll.throw.total <= 9 else "friendly"
        )
        assert bool(facts(campaign, "fight_began")) == (kind == "hostile")
        if kind != "hostile":
            assert players.send("move", who="Ana", to=DOOR)
            assert players.send("move", who="Ana", to=(7, 3))
            assert not facts(campaign, "fight_began")
            assert bool(facts(campaign, "room_looted")) == (kind == "friendly")
            assert campaign.state.figures["Trasgo"].at == (9, 2)
            assert players.send("move", who="Ana", to=(8, 3))
            assert bool(facts(campaign, "fight_began")) == (kind == "wary")
        if len(seen := seen | {kind}) == 3:
            return
    pytest.fail(f"only {seen}")


def test_wanderers_break_a_rest_and_town_heals_and_identifies():
    campaign = crypt("oldschool", commands=[])
    table = {"do": "set_table", "name": "Ronda", "rows": ["{!Esqueleto}", "{!Esqueleto}"]}
    potion = {"from": "Poción de curación", "unidentified": True}
    campaign.run_script(
        [
            table,
            {"do": "scene_wanderers", "table": "Ronda", "in_scene": "Cripta"},
            {"do": "scene_wanderers", "safe": True, "in_scene": "Posada"},
            {"do": "damage", "who": "Ana", "amount": 5},
            {"do": "add_item", "who": "Ana", "item": potion},
        ]
    )
    players = Players(campaign)
    players.ask("exit", who="Ana", name="Trampilla")
    players.ask("rest")
    assert facts(campaign, "rest_broken")
    assert "Esqueleto" in campaign.state.names()
    fight_it_out(players)
    assert players.ask("town")
    ana = campaign.state.figures["Ana"]
    assert (players.known.scene.name, ana.hit_points) == ("Posada", 60)
    assert "Poción de curación" in [each.name for each in ana.sheet.items]


@pytest.mark.parametrize("language", ["es", "en"])
def test_every_wanderer_of_the_bundled_adventure_can_be_brought_in(language):
    with campaign_from(bundled("salt"), language, seed=1) as campaign:
        for scene in campaign.state.scenes()[1:]:
            campaign.play({"do": "send", "who": names(campaign.state.party()), "scene": scene.name})
            for row in range(1, 5):
                is_alone = row == 4 and scene.id != campaign.state.scenes()[1].id
                dice = [1, row] if is_alone else [1, row, 1]
                campaign.play({"do": "check_wandering", "dice": dice})
                assert len(campaign.state.wanderers.monsters) == 1, (scene.name, row)


def test_no_wanderer_breaks_a_nights_sleep_in_a_safe_room():
    hall = {"name": "Zaguán", "at": [1, 1], "to": [5, 3], "safe": True}
    campaign = crypt("oldschool", rooms=[hall], triggers=[])
    campaign.play({"do": "set_table", "name": "Ronda", "rows": ["{!Esqueleto}", "{!Esqueleto}"]})
    campaign.play({"do": "scene_wanderers", "table": "Ronda", "in_scene": "Cripta"})
    players = Players(campaign)
    players.ask("exit", who="Ana", name="Trampilla")
    assert players.ask("rest")
    assert (len(facts(campaign, "rested")), facts(campaign, "wandering_rolled")) == (1, [])
    players.ask("march", who="Ana", at=DOOR)
    assert players.send("move", who="Ana", to=(8, 2))
    assert players.ask("rest")
    assert facts(campaign, "wandering_rolled")


def test_a_fighter_is_told_why_her_other_attacks_do_not_reach_a_stronger_foe():
    campaign = crypt(
        "oldschool",
        monsters=[{"sheet": "skeleton", "at": [9, 1]}, {"sheet": "zombie", "at": [9, 2]}],
    )
    campaign.run_script(
        [
            {"do": "send", "who": ["Ana"], "scene": "Cripta", "at": [8, 2], "follow": True},
            {"do": "wake_room", "room": "Osario"},
            {"do": "initiative", "met": True, "dice": [6, 1]},
            {"do": "attack", "who": "Ana", "target": "Esqueleto", "dice": [1], "force": True},
        ]
    )
    referee = Players(campaign).referee
    with pytest.raises(Refusal, match="too_strong"):
        referee.play({"do": "attack", "who": "Ana", "target": "Zombi"}, referee.host)


def test_pifia_needs_a_party():
    with pytest.raises(Refusal, match="no_party_to_play"):
        AutoReferee(new_campaign(game="tactics")).hand_over()
