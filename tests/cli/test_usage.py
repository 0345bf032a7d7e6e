import os
import subprocess
import sys

import click
import pytest
from tests.cli.terminal import as_json, run

from pifia.cli.root import root


def command_lines(command=root, line=""):
    yield line
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from command_lines(command.get_command(context, name), f"{line} {name}")


@pytest.mark.parametrize("line", list(command_lines()))
def test_every_command_has_help_in_both_languages(line):
    for language, usage in (("es", "Uso:"), ("en", "Usage:")):
        status, out, _ = run(f"{line} --lang {language} --help")
        assert (status, out.split()[0], "--json" in out) == (0, usage, True)


@pytest.mark.parametrize(
    ("system", "word"), [("es_ES.UTF-8", "éxito"), ("en_GB.UTF-8", "success"), ("de_DE", "success")]
)
def test_the_systems_language_holds_unless_the_flag_is_given(monkeypatch, system, word):
    monkeypatch.setenv("LC_ALL", system)
    assert word in run("tactics check --value 3 --dice 4,4").out
    assert "éxito" in run("tactics check --value 3 --dice 4,4 --lang=es").out


def test_an_unknown_language_or_command_is_bad_input():
    assert (
        as_json("tactics check --value 3 --lang fr", status=2)["error"]["code"] == "unknown_value"
    )
    assert "“replay”" in run("repaly --lang en").err


@pytest.mark.parametrize(("flag", "status"), [("--odds", 0), ("--dice=ñ", 2)])
def test_a_terminal_that_knows_only_ascii_gets_no_traceback(flag, status):
    done = subprocess.run(
        [sys.executable, "-m", "pifia", "tactics", "check", "--value", "3", "--lang", "es", flag],
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
        capture_output=True,
        check=False,
    )
    assert (done.returncode, b"Traceback" in done.stderr) == (status, False)


def test_the_version_is_json_too():
    assert f"pifia {as_json('--version')['version']}\n" == run("--version").out


def test_an_option_of_the_table_before_a_command_is_not_ignored():
    error = as_json("--lan serve nowhere.pifia", 2)["error"]
    assert (error["code"], "--lan" in error["message"]) == ("option_before_command", True)


@pytest.mark.parametrize("line", ["roll d6", "map absent", "sheets absent"])
def test_a_wrong_ruling_is_bad_input_even_where_none_matters(line):
    assert as_json(f"{line} --ruling sheild=flat", 2)["error"]["field"] == "--ruling"
    assert as_json(f"{line} --ruling shield=round", 2)["error"]["field"] == "--ruling shield"
