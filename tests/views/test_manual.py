"""The manual is whole, in both languages, and says what play does."""

import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import msgspec
import pytest

from pifia.campaigns import found_campaign
from pifia.core.bilingual import load_bundled
from pifia.core.game import tag_of
from pifia.core.text import LANGUAGES
from pifia.games import PLUGINS
from pifia.i18n import manual_text
from pifia.i18n.citations import citations
from pifia.i18n.words import plain
from pifia.storage.seats import Seat
from pifia.views.view import ask, log

GAMES = pytest.mark.parametrize("game", PLUGINS)
# What these record is the referee's bookkeeping, which no rule governs.
BOOKKEEPING = {
    "notes",
    "maps",
    "resizing",
    "homebrew",
    "encounters",
    "corrections",
    "placing",
    "scenery",
    "variant",
    "roster",
}
UNRULED = {
    *("founded", "board_laid", "door_unmasked", "marker_set", "marker_removed", "placed"),
    *("table_set", "table_removed", "hazard_set", "hazard_removed", "clock_set"),
    *("quest_written", "quest_removed", "adviser_shared", "privacy_set"),
}


def campaign(game, **document):
    return found_campaign({"game": game, **document})


def sections(played, language="es", seat=None):
    manual = ask(played, language, "manual", {}, seat)
    return {each.key: each for chapter in manual.chapters for each in chapter.sections}


def blocks(played, language="es"):
    return [block for each in sections(played, language).values() for block in each.blocks]


def runs(block):
    return [part for parts in (block.text, *block.items, *block.steps) for part in parts]


def grids(played, key, language="en"):
    return [grid for block in sections(played, language)[key].blocks for grid in block.grids]


def diagrams(played, key):
    return [block.diagram for block in sections(played, "en")[key].blocks if block.diagram]


def example(played, key):
    lines = next(block.played for block in sections(played, "en")[key].blocks if block.played)
    return " ".join(plain(line.parts) for line in lines)


def notes(diagram):
    return {each.name: each.note for each in diagram.miniatures if each.note}


def texts(written):
    """Every pair of wordings in a file, and None for a text that is in one language only."""
    if isinstance(written, list):
        yield from (pair for each in written for pair in texts(each))
    elif isinstance(written, str):
        yield None
    elif written.keys() & set(LANGUAGES):
        yield written
    else:
        worded = ("title", "text", "items", "steps", "grid", "body")
        yield from texts([written[key] for key in worded if key in written])
        yield from texts(list(written.get("sections", {}).values()))


def skeleton(template):
    """What a translation must keep: its values, its links and the shape of its table."""
    values, links = re.findall(r"\{([\w.]+)", template), re.findall(r"\]\((\w+)\)", template)
    cells = [line.count(" | ") for line in template.splitlines()]
    return set(values), sorted(links), cells, template.count("*") % 2


@GAMES
def test_every_text_is_in_both_languages_with_the_same_values_and_links(game):
    pairs = list(texts([load_bundled(file) for file in manual_text.chapter_files(game)]))
    assert len(pairs) > 100
    for pair in pairs:
        assert pair and pair.keys() == set(LANGUAGES), pair
        assert skeleton(pair["es"]) == skeleton(pair["en"]), pair


@GAMES
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_link_leads_somewhere_and_every_table_is_square(game, language):
    played = campaign(game)
    keys = [key for each in manual_text.chapters(game, language) for key in each.sections]
    assert len(keys) == len(set(keys))
    for block in blocks(played, language):
        assert {part.rule for part in runs(block)} <= {"", *keys}
        assert not re.search(r"[{}*\[\]]", plain(runs(block)))
        for grid in block.grids:
            assert {len(row) for row in grid.rows} == {len(grid.head)}, grid.head


@GAMES
def test_every_fact_of_a_rule_cites_a_section_that_exists(game):
    keys, facts = set(sections(campaign(game))), PLUGINS[game].game.fact_types
    cited = {name.partition(".")[0] for name in citations(game)}
    assert cited <= set(map(tag_of, facts))
    assert {*citations(game).values(), *(fact.rule for fact in facts)} <= {"", *keys}
    uncited = [
        tag_of(fact)
        for fact in facts
        if not (fact.rule or tag_of(fact) in cited | UNRULED or is_silent(fact))
        and fact.__module__.rpartition(".")[2] not in BOOKKEEPING
    ]
    assert uncited == [], "give each a `rule`, or list it in UNRULED"


def is_silent(fact):
    """Whatever its fields, which a variant that depended on them would miss."""
    try:
        return fact.silent or fact.variant(None) == "silent"
    except AttributeError:
        return False


def test_a_roll_cites_the_rule_that_called_for_it():
    figures = [
        {"from": "archer", "side": "heroes"},
        {"from": "bear", "name": "Oso", "side": "enemies"},
    ]
    played = campaign("tactics", figures=figures)
    played.play({"do": "shoot", "who": "Arquero", "target": "Oso", "dice": [5, 5, 1, 1, 1]})
    played.play({"do": "check", "who": "Oso", "dice": [2, 3]})
    *_, shot, check = log(played, "es", 10)
    assert [line.rule for line in shot.lines] == ["shooting", "shooting", "damage"]
    assert [line.rule for line in check.lines] == ["checks"]


def test_a_link_tells_the_players_no_more_than_its_line():
    played = campaign("oldschool", figures=[{"from": "ghoul", "name": "Algo", "side": "enemies"}])
    played.play({"do": "save", "who": "Algo", "dice": [12]})
    assert [line.rule for line in log(played, "es", 1)[-1].lines] == ["saves"]
    assert [line.rule for line in log(played, "es", 1, Seat("Ana"))[-1].lines] == ["checks"]


@GAMES
def test_every_ruling_and_setting_stands_beside_one_rule_and_can_be_changed_there(game):
    played = campaign(game)
    controls = [dial for block in blocks(played) for dial in (block.ruling, *block.numbers) if dial]
    settings = (*played.state.rulings.__struct_fields__, *played.state.defaults.__struct_fields__)
    others = ["fog", "enemy_stats"] + ["orders_per_week"] * (game == "tactics")
    assert Counter(dial.key for dial in controls) == Counter([*settings, *others])
    wanted = {}
    for dial in controls:
        assert dial.label != dial.key and dial.value == dial.usual
        wanted[dial.key] = dial.options[-1][0] if dial.options else 1 + (dial.value == 1)
        change = {dial.key: wanted[dial.key]}
        played.play({"do": dial.do, **({dial.within: change} if dial.within else change)})
    after = [dial for block in blocks(played) for dial in (block.ruling, *block.numbers) if dial]
    assert {dial.key: dial.value for dial in after} == wanted


def test_the_flank_is_drawn_as_the_three_squares_behind():
    east, north_east, _ = diagrams(campaign("tactics"), "facing")
    assert east.miniatures[0].at == north_east.miniatures[0].at == (3, 2)
    assert set(east.shadings[0].squares) == {(2, 1), (2, 2), (2, 3)}
    assert set(north_east.shadings[0].squares) == {(2, 2), (2, 3), (3, 3)}
    assert notes(east) == {"Beltrán": "+1"}


def test_a_torch_lights_six_squares_and_nothing_behind_a_wall():
    [diagram] = diagrams(campaign("oldschool"), "time")
    unseen = set(diagram.shadings[0].squares)
    assert diagram.miniatures[0].at == (2, 3)
    assert (8, 3) not in unseen and {(9, 3), (6, 1)} <= unseen


def test_the_diagrams_bear_out_their_captions():
    played = campaign("tactics")
    equals, small, large = map(notes, diagrams(played, "engagement"))
    assert equals == {"Beltrán": "engaged", "Thug": "engaged", "Lope": "free"}
    assert (small["Beltrán"], small["Lope"]) == ("engaged", "free")
    assert set(large.values()) == {"engaged"}
    assert set(notes(*diagrams(played, "pushing")).values()) == {
        *("steps back", "hits the wall", "falls", "no room")
    }
    assert notes(*diagrams(played, "sight")) == {"Thug": "in sight", "Cutthroat": "out of sight"}
    assert notes(*diagrams(played, "shooting")) == {"Beltrán": "at risk", "Lope": "safe"}


def test_diagrams_examples_and_numbers_follow_the_campaigns_settings():
    usual = campaign("tactics")
    rulings = {"engagement": "adjacent", "disengage": "check"}
    ruled = campaign("tactics", rulings=rulings, defaults={"pit_dice": 7, "breaks_on": 3})
    assert notes(diagrams(ruled, "engagement")[0])["Lope"] == "engaged"
    assert "= 9 against Thug" in example(usual, "disengaging")
    assert "= 9 against 10" in example(ruled, "disengaging")
    pushing = sections(ruled, "en")["pushing"].blocks
    assert any("suffers 7 dice" in plain(runs(block)) for block in pushing)
    breaking = {name: faces for name, _, faces in grids(ruled, "armoury")[0].rows}
    assert (breaking["Sword"], breaking["Spear"]) == ("1–3", "1–2")


def test_the_tactics_tables_are_the_rulebooks():
    played = campaign("tactics")
    # With attribute 3, a 7 or more is 21 rolls of 36.
    assert grids(played, "checks")[0].rows[0][4] == "58%"
    assert ["Knocked down", "−1", "−2", "Yes"] in grids(played, "conditions")[0].rows
    assert ["Large (8)", "8", "4", "2", "1", "1"] in grids(played, "engagement")[0].rows
    [orders] = grids(played, "orders")
    assert orders.head[2:] == ["14+", "10–13", "7–9", "≤ 6"]
    assert orders.rows[0][1:] == ["Legitimacy", "+2 Treasury", "+1 Treasury", "—", "−1 Legitimacy"]


def test_the_old_school_tables_are_the_rulebooks():
    played = campaign("oldschool")
    assert [row[:2] for row in grids(played, "scores")[0].rows] == [
        *(["3", "−2"], ["4–7", "−1"], ["8–12", "0"], ["13–17", "+1"], ["18", "+2"])
    ]
    assert " ".join(grids(played, "turning")[0].rows[3]) == "4 — 11 9 7 5 3 T T D D D D D D"
    thief, assassin, monk, _ = grids(played, "skills")
    assert thief.rows[-1] == ["14+", "6", "6", "5", "6", "6", "6"]
    assert assassin.rows[0][0] == "3–4" and monk.rows == assassin.rows
    assert [row[0] for row in grids(played, "reaction")[0].rows] == ["2–6", "7–9", "10+"]
    assert [row[0] for row in grids(played, "load")[1].rows] == ["0–4", "5–7", "8–9", "10+"]
    # Sword 1, shield 1, chain 2, seven kinds 1 and 250 coins 2, less 1 for Strength.
    assert grids(played, "load")[2].rows[-1] == ["In all, a moderate load", "6"]
    styles = plain(sections(played, "en")["fighter"].blocks[0].text)
    assert re.findall(r"\+?\d+", styles) == ["1", "5", "10", "+1", "+1", "19"]
    ruled = grids(campaign("oldschool", rulings={"monk_skills": "as_thief"}), "skills")
    assert ruled[2].rows == thief.rows


@pytest.mark.parametrize(
    ("game", "kind", "entry"),
    [
        ("tactics", "spells", {"name": "Lluvia de sal", "dice": 3, "range": 4}),
        ("oldschool", "spells", {"name": "Lluvia de sal", "level": 2}),
    ],
)
def test_homebrew_is_in_the_referees_manual_and_not_in_a_players(game, kind, entry):
    played, seat = campaign(game), Seat("Ana")
    before = sections(played, seat=seat)
    played.play({"do": "homebrew", "kind": kind, "entry": entry})
    assert b"Lluvia de sal" in msgspec.json.encode(sections(played))
    assert sections(played, seat=seat) == before


@GAMES
def test_the_register_of_rulings_lists_every_setting_with_its_values(game):
    page = (Path(__file__).parents[2] / "docs" / "rulings.md").read_text("utf-8")
    part = page.split("\n## ")[1 + list(PLUGINS).index(game)] + page.split("\n## ")[-1]
    listed = dict(re.findall(r"^\| `(\w+)` \| (.*?) \|", part, re.M))
    expected = {
        dial.key: ", ".join(f"`{str(value).lower()}`" for value, _ in dial.options)
        or str(dial.usual).replace("-", "−")
        for block in blocks(campaign(game))
        for dial in (block.ruling, *block.numbers)
        if dial
    }
    assert listed == expected


def test_nothing_of_the_manual_is_loaded_until_it_is_opened():
    program = "import sys, pifia.cli, pifia.web.app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert [each for each in loaded if ".manu" in each] == []
