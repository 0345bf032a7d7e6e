"""Any earlier moment of a campaign, undone ones included, as a campaign of its own."""

import sqlite3
from pathlib import Path

from pifia.core.errors import BadInput
from pifia.storage.file import CampaignFile


def moments(file: CampaignFile, before: int, count: int) -> list[tuple[int, str]]:
    """The revision and the time of the actions before a revision, the latest first."""
    query = """SELECT revision, at FROM journal WHERE kind = 'action' AND revision < ?
               ORDER BY revision DESC LIMIT ?"""
    return file.db.execute(query, (before, count)).fetchall()


def save_moment(file: CampaignFile, revision: int, path: Path) -> None:
    """The action log only grows, so cutting a copy's short is going back. It has no seats."""
    if [each for each, _ in moments(file, revision + 1, 1)] != [revision]:
        raise BadInput("no_such_moment", revision=revision)

    def cut(db: sqlite3.Connection) -> None:
        for table in ("journal", "snapshots"):
            db.execute(f"DELETE FROM {table} WHERE revision > ?", (revision,))
        db.execute("DELETE FROM open_actions")
        db.execute("DELETE FROM seats")
        db.execute("VACUUM")

    file.save_as(path, cut)
