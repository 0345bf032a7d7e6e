"""The last commit, installed from a git URL: `pytest tests/install/from_git.py`.

The suite does not collect this file, because it needs a clone and downloads the build tools.
"""

from tests.install.installed import ROOT, Installed, call, check


def test_a_git_url_opens_the_table_and_plays_the_demo_in_both_languages(tmp_path):
    commit = call("git", "rev-parse", "HEAD", cwd=ROOT).strip()
    check(Installed(tmp_path, f"git+{ROOT.as_uri()}@{commit}"))
