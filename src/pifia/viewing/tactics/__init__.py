"""The tactics game on screen."""

from pifia.viewing.screens import Screens, query
from pifia.viewing.tactics import actions, cards, library, odds, scene

SCREENS = Screens(
    table=scene.table,
    queries={
        "figure": query(cards.Whose, cards.card),
        "options": query(cards.Whose, actions.options),
        "target": query(actions.Aiming, actions.against),
        "check": query(actions.Checking, actions.check_buttons),
        "library": query(library.Everything, library.library),
    },
    summary=scene.summary,
    odds=odds.chances_by_key,
    exported=(scene.TacticsTable, cards.Card, actions.Options, library.Library),
)
