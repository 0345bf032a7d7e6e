import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

import pifia
from pifia.campaign import backups, file, journal, migrations

NOON = datetime(2026, 3, 1, 12, tzinfo=UTC)


@pytest.fixture
def path(tmp_path):
    pifia.new_campaign(tmp_path / "campaign.pifia", demo=True).close()
    return tmp_path / "campaign.pifia"


def note(campaign, text="x"):
    campaign.play({"do": "note", "text": text})


def revisions(path):
    return [backup.revision for backup in backups.backups_of(path)]


def test_rotation_keeps_the_latest_five_and_the_last_of_seven_days(path):
    with pifia.open_campaign(path) as campaign:
        for day in range(9):
            for hour in range(4):
                note(campaign)
                campaign.back_up(NOON + timedelta(days=day, hours=hour))
        campaign.back_up(NOON + timedelta(days=20))
    assert revisions(path) == [37, 36, 35, 34, 33, 29, 25, 21, 17, 13]


def test_a_backup_is_due_after_a_hundred_changes_or_ten_minutes_with_any():
    last = backups.Backup(NOON, 5, None)
    soon, later = NOON + timedelta(minutes=9), NOON + timedelta(minutes=10)
    cases = [(104, soon), (105, soon), (6, later), (5, later)]
    assert [backups.is_due(last, *case) for case in cases] == [False, True, True, False]


def test_a_server_backs_up_on_opening_and_during_play(start, path):
    server = start("serve", path)
    assert revisions(path) == [1]
    for _ in range(100):
        server.play(do="note", text="x")
    assert revisions(path) == [101, 1]


def test_any_earlier_moment_opens_as_a_new_campaign_even_an_undone_one(start, path):
    server = start("serve", path)
    for command in ({"do": "note", "text": "uno"}, {"do": "note", "text": "dos"}, {"do": "undo"}):
        server.play(**command)
    server.play(do="note", text="tres")
    before = path.read_bytes()
    moments = server.http.get("api/history").json()["moments"]
    assert [each["text"] for each in moments[:3]] == ["tres", "dos", "uno"]
    url = server.http.post("api/history", json={"revision": moments[1]["revision"]}).json()["url"]
    copy = server.http.get(f"../..{url}api/view").json()
    assert [each["text"] for each in copy["log"][1:3]] == ["uno", "dos"]
    assert copy["title"].endswith("(copia en #3)")
    assert path.read_bytes() == before
    for asked in ({"revision": 4}, {"backup": "../campaign.pifia"}):
        assert server.http.post("api/history", json=asked).status_code == 400


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: data[: len(data) // 2],
        lambda data: bytes(100) + data[100:],
        lambda data: data[:4096] + b"\xff" * 8192 + data[12288:],
        lambda data: data.replace(b'"fact":"joined"', b'"fact":"joinxd"'),
    ],
    ids=["cut short", "no header", "bad pages", "bad fact"],
)
def test_a_damaged_file_is_left_alone_and_its_latest_good_backup_offered(path, spoil):
    with pifia.open_campaign(path) as campaign:
        note(campaign)
        good = campaign.back_up(NOON).path
        note(campaign)
        bad = campaign.back_up(NOON + timedelta(hours=1)).path
    for each in (path, bad):
        each.write_bytes(spoil(each.read_bytes()))
    before = path.read_bytes()
    with pytest.raises(pifia.StorageError) as refused:
        pifia.open_campaign(path)
    assert str(good) in pifia.explain(refused.value)
    assert path.read_bytes() == before


def test_damage_found_during_play_stops_all_writing(path, monkeypatch):
    monkeypatch.setattr(journal, "SNAPSHOT_EVERY", 3)
    with pifia.open_campaign(path) as campaign:
        for _ in range(3):
            note(campaign)
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE journal SET facts = '[' WHERE revision = 2")
    before = path.read_bytes()
    with pifia.open_campaign(path) as campaign:
        for attempt in (lambda: pifia.chronicle(campaign), lambda: note(campaign)):
            with pytest.raises(pifia.StorageError, match="damaged"):
                attempt()
    assert path.read_bytes() == before


def version(path):
    return int.from_bytes(path.read_bytes()[60:64])


def test_an_older_file_is_backed_up_and_then_migrated(path, monkeypatch):
    old = file.FORMAT
    monkeypatch.setattr(file, "FORMAT", old + 1)
    step = "UPDATE journal SET facts = replace(facts, 'Morvan', 'Morván')"
    monkeypatch.setitem(migrations.STEPS, old, lambda db: db.execute(step))
    with pifia.open_campaign(path) as campaign:
        assert "Morván" in campaign.state.figures
    [kept] = backups.folder_of(path).iterdir()
    assert (version(path), version(kept)) == (old + 1, old)
    assert "Morván".encode() not in kept.read_bytes()


def test_a_migration_that_fails_changes_nothing(path, monkeypatch):
    def step(db):
        db.execute("DELETE FROM journal")
        db.execute("SELECT nothing FROM nowhere")

    monkeypatch.setitem(migrations.STEPS, file.FORMAT, step)
    monkeypatch.setattr(file, "FORMAT", file.FORMAT + 1)
    before = path.read_bytes()
    with pytest.raises(pifia.StorageError):
        pifia.open_campaign(path)
    assert path.read_bytes() == before


def test_every_earlier_format_has_its_step():
    assert sorted(migrations.STEPS) == list(range(1, file.FORMAT))
