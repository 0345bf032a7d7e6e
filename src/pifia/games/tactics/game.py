"""Everything a campaign needs to run the tactics game."""

from pifia.core.game import Game
from pifia.games.tactics.model.state import State
from pifia.games.tactics.referee.reading import reader
from pifia.games.tactics.secrecy import TacticsSecrecy

_RULES = ("figures", "movement", "combat", "magic", "travel", "rebellion", "referee")

TACTICS = Game(
    key="tactics",
    state=State,
    rules=("pifia.tabletop", *(f"{__package__}.{each}" for each in _RULES)),
    reader=reader,
    choices=("reroll", "push", "advance"),
    secrecy=TacticsSecrecy(),
    grants=("week",),
)
