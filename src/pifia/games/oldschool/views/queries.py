"""Everything that the page, paper and scripts can ask of the old-school game."""

from pifia.games.oldschool.views import (
    actions,
    cards,
    expedition,
    exploring,
    library,
    power_forms,
    powers,
    printing,
    scene,
    summaries,
)
from pifia.games.oldschool.views.entries import monster_lines
from pifia.games.oldschool.views.homebrew import LIBRARY
from pifia.games.oldschool.views.imports import IMPORTS
from pifia.views.game_views import FOR_PLAYERS, FOR_REFEREE, GameViews, Printing
from pifia.views.queries import manual_page

VIEWS = GameViews(
    table=scene.table,
    for_players={
        **FOR_PLAYERS,
        "figure": cards.card,
        "buttons": actions.buttons,
        "form": actions.form,
        "actions": actions.own,
        "attacks": actions.against,
        "walks": actions.walks,
        "aim": powers.aim,
        "manual_page": manual_page,
        "shop": library.shop,
        "grimoire": library.spellbook,
        "library": library.library,
    },
    for_referee={
        **FOR_REFEREE,
        **LIBRARY.queries(),
        "power_choices": power_forms.choices,
        "power_reading": power_forms.reading,
        "without_powers": powers.without_powers,
        "table_uses": exploring.table_uses,
        "town": expedition.town,
        "lit": exploring.lit_squares,
    },
    summary=summaries.summary,
    imports=IMPORTS,
    printing=Printing(
        printing.sheet, printing.screen, {}, monster_lines, printing.trap, printing.hit_points
    ),
)
