"""The old-school game's part in the shared commands for encounters and homebrew."""

from collections.abc import Iterator

from pifia.core.errors import Refusal
from pifia.core.table import Table
from pifia.games.oldschool.characters.turns import Acted, action_objections, status_objections
from pifia.games.oldschool.combat.initiative import EndFight, has_aftermath
from pifia.games.oldschool.dungeon.doors import Placed, arrivals
from pifia.games.oldschool.model.library import Encounter, FigureGroup, Homebrew
from pifia.games.oldschool.model.reading import campaign_reader
from pifia.games.oldschool.model.sheet import Monster
from pifia.games.oldschool.model.state import HEROES, Figure, State
from pifia.games.oldschool.movement.traps import SetTrap
from pifia.games.oldschool.party.roster import Enter, PresenceChanged, Removed, join_together
from pifia.games.oldschool.referee import adventures, key
from pifia.games.oldschool.referee.homebrew import outdated, update
from pifia.tabletop.library import encounters, homebrew
from pifia.tabletop.state import CampaignState
from pifia.tabletop.variant import VARIANTS, Variant


class HomebrewKept(homebrew.HomebrewKept, frozen=True, tag="homebrew_kept"):
    entries: Homebrew


class EncounterKept(encounters.EncounterKept, frozen=True, tag="encounter_kept"):
    encounter: Encounter


class GroupSet(encounters.GroupSet, frozen=True, tag="encounter_group_set"):
    group: FigureGroup | None


class EncounterStarted(encounters.EncounterStarted, frozen=True, tag="encounter_started"):
    encounter: Encounter

    def apply(self, state: CampaignState) -> None:
        super().apply(state)
        if self.encounter.board:
            for figure in state.figures.values():
                figure.at = None


def _end_any_fight(table: Table, state: State) -> None:
    if state.fight or has_aftermath(state):
        EndFight().run(table, state)


def _leaving_objections(state: State, figure: Figure) -> Iterator[Refusal]:
    """Tokens move freely in this game, so in a fight an exit takes the figure's action."""
    return action_objections(state, figure) if state.fight else status_objections(figure)


def _pay_for_leaving(table: Table, state: State, figure: Figure) -> None:
    if state.fight and not figure.unmet:
        table.record(Acted(figure.name, True, figure.attacks_made, figure.loaded_on_round))


def _clear_scene(table: Table, state: State) -> None:
    """The beaten go to the spoils and other monsters go; a foe with a class is only sent away."""
    _end_any_fight(table, state)
    for figure in state.here():
        if not state.hostile(HEROES, figure.side):
            continue
        if isinstance(figure.sheet, Monster) and figure.sheet.source:
            table.record(Removed(figure.name))
        elif figure.presence != "away":
            table.record(PresenceChanged(figure.name, "away", "", None))


def _bring_in(table: Table, state: State, group: FigureGroup) -> None:
    how = group.count, group.at, group.reserve, group.hidden
    join_together(table, state, group.sheet, state.side_named(group.side), *how)


def _set_down(table: Table, state: State, figure: Figure) -> None:
    if not figure.dead:
        [at] = arrivals(state, figure.side, None)
        table.record(Placed(figure.name, at, quietly=True))


def _check_all_placed(table: Table, state: State, encounter: Encounter) -> None:
    if encounter.board and any(e.fighting and e.at is None for e in state.figures.values()):
        raise Refusal("encounter_too_crowded")


_FACTS = (HomebrewKept, EncounterKept, GroupSet, EncounterStarted)

VARIANTS[State] = Variant[State](
    subclasses=(Encounter, FigureGroup, SetTrap, *_FACTS),
    reader=campaign_reader,
    clear_scene=_clear_scene,
    bring_in=_bring_in,
    set_down=_set_down,
    finish_staging=_check_all_placed,
    leaving_objections=_leaving_objections,
    pay_for_leaving=_pay_for_leaving,
    room_for=lambda state, figure, near: arrivals(state, figure.side, near)[0],
    settle=lambda table, state: None,
    remove=lambda table, name: table.record(Removed(name)),
    end_any_fight=_end_any_fight,
    call_in=lambda table, state, group: Enter(tuple(e.name for e in group)).play(table, state),
    is_out=lambda figure: figure.hit_points <= 0 or figure.dead,
    steps=key.steps,
    spoils=key.spoils,
    read_sheet=adventures.read_sheet,
    joining=adventures.joining,
    scene_commands=adventures.scene_commands,
    opening_commands=adventures.opening_commands,
    before_setting_out=adventures.before_setting_out,
    outdated=outdated,
    update=update,
)
