"""Each game's way of playing out the fight in its state."""

from collections.abc import Callable
from typing import Any

from pifia.analysis.oldschool_fights import OldschoolBout
from pifia.analysis.simulation import Bout
from pifia.analysis.tactics_fights import TacticsBout

BOUTS: dict[str, Callable[[Any], Bout]] = {"tactics": TacticsBout, "oldschool": OldschoolBout}
