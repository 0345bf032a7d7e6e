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
from pifia.views import queries as play
from pifia.views import scenes
from pifia.views.aiming import Aimable, AimView
from pifia.views.doors import WhichDoor, door_buttons
from pifia.views.game_views import GameViews, Printing, query
from pifia.views.library import EXPORTED

VIEWS = GameViews(
    table=scene.table,
    queries={
        **play.QUERIES,
        **scenes.QUERIES,
        **library.LIBRARY.queries(),
        "figure": query(cards.FigureQuery, cards.card),
        "door": query(WhichDoor, door_buttons),
        "options": query(cards.FigureQuery, actions.options),
        "target": query(actions.TargetQuery, actions.against),
        "power": query(actions.PowerQuery, actions.on_each),
        "aim": query(Aimable, aiming.aim),
        "check": query(actions.CheckQuery, actions.check_buttons),
        "search": query(actions.CheckQuery, actions.search_button),
        "library": query(play.Nothing, library.library),
        "gear": query(library.GearQuery, library.describe_draft),
        "rebellion": query(play.Nothing, rebellion.overview),
        "advice": query(play.Nothing, rebellion.advice),
        "award_odds": query(rebellion.AwardsQuery, rebellion.award_odds),
        "journey": query(play.Nothing, travel.overview),
        "party_odds": query(travel.PartyCheckQuery, travel.party_odds),
    },
    for_players=(
        "figure",
        "door",
        "options",
        "target",
        "power",
        "aim",
        "check",
        "rebellion",
        "advice",
        "journey",
        "quests",
        "dice",
        "form",
        "manual",
    ),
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
    exported=(
        *play.EXPORTED,
        *scenes.EXPORTED,
        *EXPORTED,
        scene.TacticsView,
        AimView,
        cards.Card,
        actions.Options,
        library.Library,
        rebellion.RebellionView,
        rebellion.Advice,
        rebellion.AwardOdds,
        travel.TravelView,
        travel.CheckChance,
    ),
)
