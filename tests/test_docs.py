"""The manual's examples run, and its links lead somewhere."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

import pifia
from pifia.cli import main
from pifia.formats.tactics import load_sheet

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


def test_the_python_example_runs():
    failed, attempted = doctest.testfile(str(ROOT / "docs" / "api.md"), False, encoding="utf-8")
    assert attempted
    assert not failed


@pytest.mark.parametrize("page", ["README.md", "docs/commands.md"])
def test_a_command_prints_what_the_page_shows(page, capsys):
    [example] = blocks(ROOT / page, "console")
    command, printed = example.split("\n", 1)
    main(shlex.split(command)[2:])
    assert capsys.readouterr().out == printed


def test_the_sheet_and_the_encounter_are_read(tmp_path):
    sheet, encounter = blocks(ROOT / "docs" / "files.md", "yaml")
    (tmp_path / "sheet.yaml").write_text(sheet, encoding="utf-8")
    (tmp_path / "encounter.yaml").write_text(encounter, encoding="utf-8")
    assert load_sheet("sheet.yaml", "en", tmp_path).items[0].count == 2
    with pifia.new_campaign(encounter=tmp_path / "encounter.yaml") as campaign:
        assert pifia.summary(campaign)["figures"]["Salteador"]["at"] == [4, 1]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_between_pages_leads_to_a_file(page):
    targets = re.findall(r"\]\(([^)#:]+)(?:#[^)]*)?\)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
