"""Everything a campaign needs to run the old-school game."""

from pifia.core.game import Game
from pifia.games.oldschool.model.reading import reader
from pifia.games.oldschool.model.state import State
from pifia.games.oldschool.secrecy import OldschoolSecrecy

# A later one may subclass an earlier one's command under the same tag.
_RULES = (
    "characters", "dungeon", "party", "powers", "magic", "checks", "movement", "creation",
    "combat", "exploration", "treasure", "referee",
)  # fmt: skip

OLDSCHOOL = Game(
    key="oldschool",
    state=State,
    rules=("pifia.tabletop", *(f"{__package__}.{each}" for each in _RULES)),
    reader=reader,
    secrecy=OldschoolSecrecy(),
)
