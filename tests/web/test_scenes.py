import pytest
from tests.serving import WarmServer
from tests.tabletop.scenes.keeps import Keep


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    keep, folder = Keep("oldschool"), tmp_path_factory.mktemp("scenes")
    keep.foe("Guard", "Hall", [5, 3])
    keep.foe("Cook", "Hall", [11, 2])
    keep.campaign.save_as(folder / "keep.pifia")
    server = WarmServer(folder, "serve", folder / "keep.pifia")
    yield server
    server.kill()
    assert server.errors() == ""


def test_a_map_route_draws_on_the_scene_that_it_names(server):
    stroke = {"paint": "pit", "at": [3, 1]}
    assert server.http.post("api/maps/draw?scene=Well", json=stroke).status_code == 200
    views = [server.http.get(f"api/view?scene={name}").json() for name in ("", "Well")]
    assert [(each["scene"]["name"], each["table"]["rows"][1][3]) for each in views] == [
        ("Hall", "."),
        ("Well", "O"),
    ]


def test_a_seat_cannot_tell_a_scene_that_nobody_has_entered_from_none(server):
    token = server.http.post("api/seats", json={"name": "Ana", "figures": ["Ana"]}).json()["token"]
    with server.client(token) as seat:
        for route in ("api/view", "api/maps/tiles/0/0"):
            real, made_up = (seat.get(f"{route}?scene={name}") for name in ("Crypt", "Crypz"))
            assert real.status_code == made_up.status_code == 400
            assert real.text == made_up.text.replace("Crypz", "Crypt")
        assert seat.get("api/queries/scenes").status_code == 403


@pytest.mark.parametrize(("everyone", "left_out"), [(False, 1), (True, 0)])
def test_a_forecast_leaves_out_the_next_room_unless_asked(server, everyone, left_out):
    asking = {"fights": 1, "everyone": everyone}
    assert server.http.post("api/forecast", json=asking).json()["unmet"] == left_out
