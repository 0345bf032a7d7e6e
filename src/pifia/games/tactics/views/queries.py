"""Everything that the page, paper and scripts can ask of the tactics game."""

from pifia.games.tactics.views import (
    actions,
    aiming,
    cards,
    library,
    printing,
    questions,
    rebellion,
    scene,
    travel,
)
from pifia.games.tactics.views.imports import IMPORTS
from pifia.views.game_views import FOR_PLAYERS, FOR_REFEREE, GameViews, Printing

VIEWS = GameViews(
    table=scene.table,
    for_players={
        **FOR_PLAYERS,
        "figure": cards.card,
        "options": actions.options,
        "target": actions.against,
        "power": actions.on_each,
        "aim": aiming.aim,
        "check": actions.check_buttons,
        "rebellion": rebellion.overview,
        "advice": rebellion.advice,
        "journey": travel.overview,
    },
    for_referee={
        **FOR_REFEREE,
        **library.LIBRARY.queries(),
        "search": actions.search_button,
        "library": library.library,
        "gear": library.describe_draft,
        "award_odds": rebellion.award_odds,
        "party_odds": travel.party_odds,
    },
    summary=scene.summary,
    remark=questions.remark,
    imports=IMPORTS,
    printing=Printing(
        printing.sheet,
        printing.screen,
        {"rebellion": printing.rebellion},
        printing.creature,
        printing.trap,
    ),
)
