"""The tactics game on screen."""

from pifia.viewing import play
from pifia.viewing.screens import Screens, query
from pifia.viewing.tactics import actions, cards, library, odds, scene

SCREENS = Screens(
    table=scene.table,
    queries={
        **play.QUERIES,
        "figure": query(cards.Whose, cards.card),
        "options": query(cards.Whose, actions.options),
        "target": query(actions.Aiming, actions.against),
        "check": query(actions.Checking, actions.check_buttons),
        "library": query(library.Everything, library.library),
    },
    summary=scene.summary,
    odds=odds.chances_by_key,
    exported=(*play.EXPORTED, scene.TacticsTable, cards.Card, actions.Options, library.Library),
)
