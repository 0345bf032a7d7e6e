"""Bringing a campaign of an older format up to this one."""

import sqlite3
from collections.abc import Callable
from datetime import UTC, datetime

from pifia.campaign import backups
from pifia.campaign import file as files
from pifia.campaign.file import CampaignFile

# `STEPS[n]` turns format n into n + 1. Raise `file.FORMAT` with each step added, and store a
# campaign of the new format in the tests. `archive.load` must take older exports through it too.
STEPS: dict[int, Callable[[sqlite3.Connection], None]] = {}


def migrate(file: CampaignFile) -> None:
    """All the steps or none, and only after a copy that no rotation removes."""
    [version] = file.db.execute("PRAGMA user_version").fetchone()
    if version == files.FORMAT:
        return
    steps = [STEPS[number] for number in range(version, files.FORMAT)]
    if file.path:
        stamp = datetime.now(UTC).strftime("%Y-%m-%dT%H%M%S%fZ")
        file.save_as(backups.room_for(file.path) / f"format-{version}-{stamp}.pifia")
    with file.transaction() as db:
        for step in steps:
            step(db)
        db.execute(f"PRAGMA user_version = {files.FORMAT}")
