"""What the players know of an old-school campaign. Whatever is not copied here, they do not."""

from collections.abc import Collection, Iterator, Sequence

from msgspec.structs import replace

from pifia.board.geometry import Place, Square
from pifia.board.squares import Area, Terrain
from pifia.core.disguises import disguised
from pifia.core.game import Fact
from pifia.games.oldschool.characters.zones import board_for_sight, obscured
from pifia.games.oldschool.dungeon.doors import Placed
from pifia.games.oldschool.dungeon.light import ARMS_LENGTH, glows, lamps, sight_of
from pifia.games.oldschool.model.classes import slots_of
from pifia.games.oldschool.model.lasting import Origin, Zone
from pifia.games.oldschool.model.library import Homebrew
from pifia.games.oldschool.model.powers import NO_TRAITS, Power, Traits
from pifia.games.oldschool.model.sheet import Character, Monster
from pifia.games.oldschool.model.state import HEROES, Effect, Figure, State
from pifia.games.oldschool.model.traits import can, is_
from pifia.tabletop.visibility.fog import sight_from
from pifia.tabletop.visibility.secrecy import VEILED_HEALTH, SceneSecrecy, veiled_health


class OldschoolSecrecy(SceneSecrecy[State, Figure]):
    def eyes(self, state: State) -> Iterator[tuple[Square, int]]:
        for figure in state.party():
            if figure.at and figure.presence == "scene":
                yield figure.at, sight_of(state, figure)

    def trail(self, facts: Sequence[Fact[State]], state: State) -> Iterator[tuple[Square, int]]:
        party = self.party(state)
        for fact in facts:
            if isinstance(fact, Placed) and fact.way and fact.who in party:
                radius = sight_of(state, state.figures[fact.who])
                radius = ARMS_LENGTH if obscured(state) else radius
                yield from ((square, radius) for square in fact.way)

    def sight(self, state: State) -> Area:
        """In the dark they also see, from afar, whatever another's light falls on."""
        if not ((board := board_for_sight(state)) and state.fog):
            return super().sight(state)
        seen = sight_from(board, self.eyes(state))
        if state.dark:
            eyes = (e.at for e in state.party() if e.presence == "scene" and not is_(e, "blind"))
            afar = sight_from(board, ((at, state.defaults.sight_radius) for at in eyes if at))
            seen |= afar & sight_from(board, (*glows(state), *lamps(state, afar)))
        if state.board and (hidden := obscured(state)):
            felt = sight_from(state.board, ((at, ARMS_LENGTH) for at, _ in self.eyes(state)))
            seen = seen & ~board.area_of_many(hidden) | felt
        return seen

    def _sees(self, state: State, figure: Figure, sight: Area) -> bool:
        """The invisible give themselves away by fighting."""
        if is_(figure, "invisible") and not can(figure, "outlined"):
            lurking = not state.fight or any("invisible" in e.traits.states for e in figure.effects)
            if lurking and not any(can(each, "sees_invisible") for each in state.party()):
                return False
        return super()._sees(state, figure, sight)

    def covered(self, state: State, figure: Figure) -> Area:
        return state.board.bit(figure.at) if state.board and figure.at else 0

    def veiled(self, state: State, figure: Figure) -> Figure:
        """A glance shows its look, whether it is undead, and how hurt it seems."""
        real = figure.sheet
        undead = isinstance(real, Monster) and real.undead
        return Figure(
            id=0,
            name=figure.name,
            sheet=Monster(name=real.name, icon=real.icon, hit_points=VEILED_HEALTH, undead=undead),
            side=figure.side,
            hit_points=veiled_health(figure.hit_points, real.hit_points),
            at=figure.at,
            status=figure.status,
            effects=tuple(_noticed(each) for each in figure.effects if not each.kept),
            gazes=figure.gazes,
        )

    def redact(self, twin: Figure, names: Collection[str], *, ours: bool) -> None:
        twin.sheet, twin.effects = disguised(twin.sheet), disguised(twin.effects)
        twin.waived = twin.waived if ours else ()
        if twin.service and twin.service.leader not in names:
            twin.service = None
        if not ours:
            twin.sheet, twin.used = replace(twin.sheet, notes=""), ()
            twin.acted, twin.attacks_made, twin.loaded_on_round, twin.thrown = False, 0, 0, ()
            twin.steps = 0

    def copy_known(self, state: State, known: State, sight: Area, own: Collection[str]) -> None:
        party = self.party(state)
        known.rulings, known.defaults = state.rulings, state.defaults
        ended = (each for each in state.quests if each.ended is not None)
        known.quests = tuple(
            replace(e, notes="", scenes=(), objectives=(), rests=()) for e in ended
        )
        known.clock, known.skills, known.spoils = state.clock, state.skills, disguised(state.spoils)
        known.dark, known.homebrew = state.dark, _public_homebrew(state)
        known.scene.safe = state.scene.safe and not state.board  # a town is plain to see
        zones = (_known_zone(known, each) for each in state.scene.zones)
        known.scene.zones = tuple(filter(None, zones))
        board, lying = state.board, state.scene.lying
        seen = (each for each in lying if not (board and each.at) or sight & board.bit(each.at))
        known.scene.lying = disguised(tuple(seen))
        known.lights = tuple(light for light in state.lights if light.bearer in known.figures)
        ours = (each for each in state.projects if each.who in party)
        known.projects = tuple(replace(disguised(each), dice="", may_curse=True) for each in ours)
        if state.fight:
            able = tuple(name for name in state.fight.able if name in party or name in own)
            known.fight = replace(state.fight, able=able)


def _noticed(effect: Effect) -> Effect:
    """Of a foe's effect, its states; and the time left, if it is the party's doing."""
    seen = Effect(effect.name, helpless=effect.helpless, shines=effect.shines)
    if effect.origin is None:
        return seen
    seen = replace(seen, traits=Traits(effect.traits.states, images=effect.traits.images))
    ours = effect.origin.side == HEROES and not effect.secret
    return replace(seen, until=effect.until, rounds=effect.rounds) if ours else seen


def _known_zone(known: State, zone: Zone) -> Zone | None:
    """As much of it as lies on or beside known ground. Only its makers know its time."""
    board, ours = known.board, zone.origin.side == HEROES

    def is_known(at: Square) -> bool:
        around = (at, *Place(*at).ring()) if zone.ground.opaque or zone.ground.dark else (at,)
        return board is not None and any(
            each in board and board.terrain(each) != Terrain.UNSEEN for each in around
        )

    squares = zone.squares if ours else tuple(filter(is_known, zone.squares))
    if not ours and (zone.ground.locks or (zone.squares and not squares)):
        return None
    ground = replace(zone.ground, traits=NO_TRAITS, bars=zone.ground.bars * ours)
    timed = ours and not (zone.power.lasts and zone.power.lasts.secret)
    return Zone(
        zone.name,
        Power(whom="place", type=zone.power.chief_harm, zone=ground),
        Origin(zone.name),
        zone.at if zone.at in squares else None,
        squares=squares,
        until=zone.until * timed,
        rounds=zone.rounds * timed,
    )


def lit(state: State) -> Area:
    """In the dark: what a light falls on, and what the party sees without one."""
    lights = (*glows(state), *lamps(state), *OldschoolSecrecy().eyes(state))
    return sight_from(state.laid_board(), lights)


def _public_homebrew(state: State) -> Homebrew:
    """What is displayed in the shop, and the spells that the party's priests may pray for."""
    own = state.homebrew
    sheets = [each.sheet for each in state.party() if isinstance(each.sheet, Character)]
    prayers = (each for each in own.spells if each.tradition != "magic_user")
    public = Homebrew(
        spells=tuple(p for p in prayers if any(slots_of(s, p.tradition, p.level) for s in sheets)),
        weapons=tuple(each for each in own.weapons if each.displayed and not each.unidentified),
        items=tuple(each for each in own.items if each.displayed and not each.unidentified),
    )
    return disguised(public)
