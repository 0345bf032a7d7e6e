import re
import sqlite3
from contextlib import closing

import pytest
from tests.tabletop.visibility.seated import Player

import pifia
from pifia.i18n.markdown import as_html
from pifia.views.import_export.exports import exported
from pifia.views.journal import JournalReader


def test_a_page_reaches_those_it_is_shown_to_and_never_its_private_part(table):
    table.play(do="write_page", name="Letter", text="Come alone", private="A forgery")
    assert table.ana.pages() == {}
    table.play(do="show", page="letter", to=["Ana"])
    assert table.ana.pages()["Letter"].text == "Come alone"
    assert table.ana.view()["log"][-1]["cue"] == {"by": "", "page": "Letter", "seat": 0}
    assert table.beto.pages() == table.tv.pages() == table.ana.pages("forgery") == {}
    assert "forgery" not in str(table.ana.everything())
    edition = table.ana.view()["journal"]
    table.play(do="write_page", name="Letter", text="Come armed")
    assert table.ana.pages()["Letter"].text == "Come armed"
    assert table.ana.view()["journal"] != edition
    assert JournalReader(table.campaign, None).page("Letter", 0).private == "A forgery"


def test_shown_to_all_means_later_seats_too_until_it_is_taken_back(table):
    table.play(do="write_page", name="Map")
    table.play(do="show", page="Map")
    before = table.ana.everything()
    table.play(do="unshow", page="Map", to=["TV"])
    assert table.ana.everything() == before
    seats = [table.ana, table.tv, Player(table.campaign, name="Eva")]
    assert [list(each.pages()) for each in seats] == [["Map"], [], ["Map"]]
    table.play(do="unshow", page="Map")
    assert [list(each.pages()) for each in seats] == [[], [], []]


def test_a_link_is_plain_text_to_whoever_may_not_see_its_page(table):
    for name, text in (("Letter", "Ask [[el espia]] at [[Mill]]"), ("El espía", ""), ("Mill", "")):
        table.play(do="write_page", name=name, text=text)
    for name in ("Letter", "El espía"):
        table.play(do="show", page=name)
    page = JournalReader(table.campaign, table.ana.seat).page("Letter", 0)
    assert page.html == '<p>Ask <a href="#journal/0/El%20esp%C3%ADa">el espia</a> at Mill</p>\n'
    assert page.text == "Ask [[el espia]] at Mill"


def test_players_write_for_themselves_or_the_party_and_touch_nobody_elses_page(table):
    table.play(do="write_page", name="Clues", text="The referee's")
    table.ana.play(do="write_page", name="Clues", text="El capitán miente")
    assert table.beto.pages() == {}
    assert list(table.ana.pages("CAPITAN miénte")) == ["Clues"] and not table.ana.pages("capitana")
    table.ana.play(do="show", page="Clues")
    assert table.beto.pages()["Clues"].author == "Ana"
    for command in (
        {"do": "remove_page", "name": "Clues"},
        {"do": "remove_page", "name": "Clues", "seat": table.ana.number},
        {"do": "unshow", "page": "Clues"},
        {"do": "write_page", "name": "Mine", "private": "x"},
    ):
        assert table.beto.tries(**command)["kind"] == "Forbidden"
    table.play(do="remove_page", name="Clues", seat=table.ana.number)
    assert table.ana.pages() == {}
    assert JournalReader(table.campaign, None).page("Clues", 0).text == "The referee's"


def test_a_seat_has_room_for_thirty_pages(table):
    outcomes = [table.ana.tries(do="write_page", name=f"P{n}") for n in range(31)]
    assert outcomes[:30] == [None] * 30 and outcomes[30]["code"] == "too_many_entries"


HOSTILE = [
    "<script>alert(1)</script>",
    "<img src=x onerror=alert(1)>",
    "![x](https://example.org/x.png)",
    "[x](javascript:alert(1)) <https://example.org> [y][1]\n\n[1]: https://example.org",
    '[[<b onclick="x">]]',
    '```"><script>\nx\n```',
    "| a |\n|:-:|\n| <iframe> |",
]


@pytest.mark.parametrize("text", HOSTILE)
def test_no_markup_of_the_writers_gets_through(text):
    tags = set(re.findall(r"</?([^>]*)>", as_html(text, lambda name: None)))
    plain = {"p", "pre", "code", "table", "thead", "tbody", "tr", "th", "td"}
    assert tags - {'code class="language-&quot;&gt;&lt;script&gt;"'} <= plain


def test_a_table_of_too_many_cells_stays_text():
    small, huge = ("|a" * n + "\n" + "|-" * n + "\n" + "a\n" * n for n in (10, 100))
    assert [as_html(text, str).count("<td>") for text in (small, huge)] == [100, 0]


def test_markdown_is_drawn():
    html = as_html("# Aviso\n**Ven**\nsolo\n\n- `[[a]]`", lambda name: "#x")
    assert "".join(html.split()) == (
        "<h3>Aviso</h3><p><strong>Ven</strong><br/>solo</p><ul><li><code>[[a]]</code></li></ul>"
    )


def test_the_chronicle_has_chapters_and_holds_its_pictures(table):
    picture = table.campaign.uploads.add(b"seal")
    table.play(do="write_page", name="<Letter>", text=HOSTILE[0], picture=picture, private="Forged")
    table.play(do="show", page="<Letter>")
    table.play(do="end_evening", name="First")
    table.play(do="write_page", name="First", text=f"All went *well*. {HOSTILE[2]}")
    html = exported(table.campaign, "html", "en", players=True).decode()
    assert re.findall("<h[23]>(.*?)<", html) == ["First", "&lt;Letter&gt;", "The current evening"]
    assert re.findall('src="(.*?)"', html) == ["data:image/webp;base64,c2VhbA=="]
    assert "All went <em>well</em>" in html and "<script" not in html and "Forged" not in html
    assert b"Forged" in exported(table.campaign, "html", "en")
    assert b"## First\n\nAll went *well*. !\\[x]" in exported(table.campaign, "md", "en")
    with pytest.raises(pifia.BadInput, match="already_kept"):
        table.play(do="end_evening", name="first")


@pytest.mark.parametrize("lost", [False, True])
def test_snapshots_share_their_pages_and_can_do_without_them(tmp_path, monkeypatch, lost):
    monkeypatch.setattr("pifia.storage.action_log.SNAPSHOT_EVERY", 2)
    path = tmp_path / "c.pifia"
    with pifia.new_campaign() as campaign:
        campaign.play({"do": "write_page", "name": "Letter", "text": "Come alone"})
        campaign.run_script([{"do": "note", "text": "x"}] * 4)
        campaign.save_as(path)
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        rows = db.execute("SELECT instr(state, 'Come alone') > 0 FROM snapshots ORDER BY revision")
        assert rows.fetchall() == [(1,), (0,), (0,), (0,)]
        db.execute("DELETE FROM snapshots WHERE revision < 0 AND ?", (lost,))
    with pifia.open_campaign(path) as campaign:
        assert [page.text for page in campaign.state.notebook] == ["Come alone"]
