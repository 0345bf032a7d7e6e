"""Everything that the page, paper and scripts can ask of the old-school game."""

from pifia.games.oldschool.combat.attacks import Aiming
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
from pifia.views import queries as play
from pifia.views import scenes
from pifia.views.aiming import Aimable, AimView
from pifia.views.doors import WhichDoor, door_buttons
from pifia.views.forms import FormQuery
from pifia.views.game_views import GameViews, Printing, query

VIEWS = GameViews(
    table=scene.table,
    queries={
        **play.QUERIES,
        **scenes.QUERIES,
        **LIBRARY.queries(),
        "figure": query(cards.FigureQuery, cards.card),
        "buttons": query(actions.CommandsQuery, actions.buttons),
        "form": query(FormQuery, actions.form),
        "actions": query(cards.FigureQuery, actions.own),
        "attacks": query(Aiming, actions.against),
        "walks": query(cards.FigureQuery, actions.walks),
        "door": query(WhichDoor, door_buttons),
        "aim": query(Aimable, powers.aim),
        "manual_page": query(play.WhichPage, play.manual_page),
        "power_choices": query(play.Nothing, power_forms.choices),
        "power_reading": query(power_forms.PowerQuery, power_forms.reading),
        "without_powers": query(play.Nothing, powers.without_powers),
        "shop": query(library.ShopQuery, library.shop),
        "grimoire": query(cards.FigureQuery, library.spellbook),
        "table_uses": query(play.Nothing, exploring.table_uses),
        "town": query(expedition.TownQuery, expedition.town),
        "lit": query(play.Nothing, exploring.lit_squares),
        "library": query(play.Nothing, library.library),
    },
    for_players=(
        "figure",
        "buttons",
        "actions",
        "attacks",
        "walks",
        "aim",
        "door",
        "shop",
        "grimoire",
        "library",
        "quests",
        "dice",
        "form",
        "manual",
        "manual_page",
    ),
    summary=summaries.summary,
    imports=IMPORTS,
    printing=Printing(
        printing.sheet, printing.screen, {}, monster_lines, printing.trap, printing.hit_points
    ),
    exported=(
        *play.EXPORTED,
        scene.OldschoolView,
        cards.OldschoolCard,
        AimView,
        power_forms.PowerChoices,
        power_forms.PowerReading,
        exploring.TableUses,
        expedition.TownVisit,
        library.Ware,
        library.Spellbook,
        library.OldschoolLibrary,
    ),
)
