"""An old-school campaign as it stands."""

from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from pifia.board.geometry import Place, Square
from pifia.core.bilingual import spellings
from pifia.core.errors import Refusal
from pifia.core.game import FigureName
from pifia.games.oldschool import content
from pifia.games.oldschool.model.lasting import Drained, Zone
from pifia.games.oldschool.model.lasting import Effect as Effect
from pifia.games.oldschool.model.library import Encounter, Homebrew, Trap
from pifia.games.oldschool.model.rulings import Defaults, Rulings
from pifia.games.oldschool.model.sheet import (
    Belongings,
    Character,
    Item,
    Monster,
    Scores,
    ServiceKind,
    Spell,
)
from pifia.tabletop.figures.sides import ENEMIES as ENEMIES
from pifia.tabletop.figures.sides import HEROES as HEROES
from pifia.tabletop.figures.sides import Presence, Whereabouts, sides_of
from pifia.tabletop.quests import model as quests
from pifia.tabletop.scenes.scene import Scene, Shift, StoredScene
from pifia.tabletop.state import CampaignState, InScene

TURNS_AN_HOUR = 6
TURNS_A_DAY = 24 * TURNS_AN_HOUR

Status = Literal["active", "surrendered", "fled", "turned", "dead"]
Task = Literal["scroll", "potion", "wand", "spell", "other"]
PrerequisiteKind = Literal["quest", "ritual", "laboratory"]


class FloorObject(Struct, frozen=True, omit_defaults=True):
    """A dropped `item`, or else the corpse of a monster, with its name and icon."""

    at: Square | None
    item: Item | None = None
    corpse: str = ""
    icon: str = ""


class Service(Struct, frozen=True):
    leader: FigureName
    kind: ServiceKind
    wage: int
    share: int
    load: int


class Prerequisite(Struct, frozen=True):
    """For research into one `spell` or project, or with none for any. It costs that `gold`."""

    kind: PrerequisiteKind
    name: str
    spell: str = ""
    gold: int = 0


class Figure(Struct, kw_only=True):
    """Facts replace its fields, and never change a field's value in place.

    `used` are today's uses of its powers, and `waived` those that the referee plays by hand. It
    `gazes` once its gaze has been seen at work. `steps` are those counted in its present turn.
    """

    id: int
    name: str
    sheet: Character | Monster
    side: str
    hit_points: int
    at: Square | None = None
    presence: Presence = "scene"
    group: str = ""
    hidden: bool = False
    status: Status = "active"
    service: Service | None = None
    effects: tuple[Effect, ...] = ()
    spent: tuple[str, ...] = ()
    failed_to_learn: dict[str, int] = {}
    laid_hands: bool = False
    defensive: bool = False
    attacks_made: int = 0
    steps: int = 0
    acted: bool = False
    loaded_on_round: int = 0
    thrown: tuple[str, ...] = ()
    claimed: bool = False
    used: tuple[str, ...] = ()
    waived: tuple[str, ...] = ()
    drained: Drained = Drained()
    died: int = 0
    averting: bool = False
    gazes: bool = False
    vanished: bool = False
    marches: int = 0  # its place in the marching order, from 1
    owed: int = 0  # gold, in unpaid wages
    prerequisites: tuple[Prerequisite, ...] = ()
    elsewhere: Whereabouts | None = None
    unmet: bool = False

    @property
    def dead(self) -> bool:
        return self.status == "dead"

    @property
    def helpless(self) -> bool:
        if self.effects and any(effect.helpless for effect in self.effects):
            return True
        return self.hit_points <= 0

    @property
    def fighting(self) -> bool:
        if self.effects and self.petrified:
            return False
        return self.hit_points > 0 and self.presence == "scene" and self.status == "active"

    @property
    def petrified(self) -> bool:
        return any("petrified" in each.traits.states for each in self.effects)

    @property
    def turned_on(self) -> str:
        """The side that it attacks in its confusion, if it is confused."""
        return next((each.foes for each in self.effects if each.foes), "") if self.effects else ""

    @property
    def able(self) -> bool:
        return self.hit_points > 0 and self.status == "active"

    @property
    def present(self) -> bool:
        """Alive and in its own scene, whichever that is."""
        return (self.elsewhere or self).presence == "scene" and self.status != "dead"

    @property
    def in_fight(self) -> bool:
        """It takes part in the fight under way, in any scene, or would in one begun here."""
        if self.hit_points <= 0 or self.status != "active" or self.unmet:
            return False
        return (self.elsewhere or self).presence == "scene" and not (
            self.effects and self.petrified
        )

    @property
    def character(self) -> Character:
        if not isinstance(self.sheet, Character):
            raise Refusal("no_class", who=self.name)
        return self.sheet


class Fight(Struct, frozen=True):
    """Round 0 is that of surprise. Sides that tie share a step of the `order`.

    `able` are those who could act as the step began: in a tie, they still do if they fall.
    """

    round: int = 0
    order: tuple[tuple[str, ...], ...] = ()
    step: int = 0
    rolls: dict[str, int] = {}
    surprised: tuple[str, ...] = ()
    able: tuple[str, ...] = ()

    @property
    def acting(self) -> tuple[str, ...]:
        return self.order[self.step] if self.order else ()


class Light(Struct, frozen=True):
    """A `torch` has left its bearer's gear, and goes back there if it is put out in time."""

    name: str
    bearer: FigureName
    turns: int
    until: int
    torch: Item | None = None


class Project(Struct, frozen=True):
    """`dice` is the time needed by a project outside the rulebook's table."""

    who: FigureName
    task: Task
    name: str
    spell: Spell | None
    days: int
    cost: int
    began: int
    due: int
    dice: str = ""
    may_curse: bool = True


class Spoils(Belongings, frozen=True, kw_only=True):
    """`experience` is what the monsters and the treasure in it have earned."""

    experience: int = 0


class Wanderers(Struct, frozen=True):
    """What the table said, and of it the bundled `monsters`, each after its number.

    They come to that `scene`.
    """

    text: str
    monsters: tuple[tuple[int, str], ...]
    scene: int = 0


class Draft(Struct, frozen=True):
    """The dice of a character who has no name or class yet."""

    scores: Scores
    gold: int


class Quest(quests.Quest, frozen=True, kw_only=True):
    experience: int = 0

    def awarded(self) -> dict[str, int]:
        return {"experience": self.experience}


class OldschoolScene(Scene, kw_only=True):
    """Its own `wandering_table` replaces the campaign's. Nothing comes to a `safe` one."""

    wandering_table: str = ""
    safe: bool = False
    dark: bool = False
    traps: tuple[Trap, ...] = ()
    zones: tuple[Zone, ...] = ()
    lying: tuple[FloorObject, ...] = ()

    def clear_ground(self) -> None:
        super().clear_ground()
        self.zones, self.lying = (), ()

    def shift(self, moved: Shift) -> None:
        super().shift(moved)
        self.zones = tuple(each.shifted(moved) for each in self.zones)
        self.lying = tuple(replace(each, at=moved(each.at)) for each in self.lying)


class State(CampaignState, kw_only=True):
    """`clock` counts ten-minute turns from midnight before the first day."""

    rulings: Rulings = Rulings()
    defaults: Defaults = Defaults()
    scene: OldschoolScene = field(default_factory=OldschoolScene)
    others: dict[int, StoredScene[OldschoolScene, Figure]] = {}
    figures: dict[str, Figure] = {}
    fight: Fight | None = None
    clock: int = 8 * TURNS_AN_HOUR
    tallies: dict[int, int] = {}  # see exploration/turn_costs.py; never changed in place
    lights: tuple[Light, ...] = ()
    wandering: bool = False
    wandering_table: str = ""
    wanderers: Wanderers | None = None
    projects: tuple[Project, ...] = ()
    spoils: Spoils = Spoils()
    skills: dict[str, str] = {}
    draft: Draft | None = None
    homebrew: Homebrew = Homebrew()
    encounters: tuple[Encounter, ...] = ()
    quests: tuple[Quest, ...] = ()

    dark = InScene[bool]("dark")
    traps = InScene[tuple[Trap, ...]]("traps")

    def referees_tables(self) -> list[str]:
        ours = (each for each in content.load("tables").values() if each.get("private"))
        scenes = (self.scene, *(each.scene for each in self.others.values()))
        wandering = (self.wandering_table, *(each.wandering_table for each in scenes))
        return [*wandering, *(name for each in ours for name in spellings(each["name"]))]

    def sight_radius(self) -> int:
        return self.defaults.sight_radius

    def place(self, figure: Figure) -> Place | None:
        if figure.at is None or self.board is None or figure.presence != "scene":
            return None
        return Place(*figure.at)

    def stays_at_hand(self, figure: Figure) -> bool:
        """The clock must also reach whoever has something under way, or a wage to pay or earn."""
        if super().stays_at_hand(figure) or figure.laid_hands or figure.service:
            return True
        timed = any(each.until or each.rounds or each.ends for each in figure.effects)
        if isinstance(sheet := figure.sheet, Monster) and not figure.dead:
            regrows = sheet.traits.regenerates and figure.hit_points < sheet.hit_points
            timed = bool(timed or regrows or figure.used or figure.spent)
        lit = any(each.bearer == figure.name for each in self.lights)
        leads = isinstance(figure.sheet, Character) and self.retainers(figure.name)
        return bool(timed or lit or leads or self.project_of(figure.name))

    def foes(self, figure: Figure) -> list[Figure]:
        everyone, own = self.figures.values(), figure.side
        if side := figure.turned_on:
            against = [each for each in everyone if each.side == side and each is not figure]
        else:
            sides = [each for each in {e.side for e in everyone} if self.hostile(own, each)]
            against = [each for each in everyone if each.side in sides]
        return [e for e in against if e.fighting and not e.hidden and (figure.unmet or not e.unmet)]

    def with_id(self, number: int) -> Figure | None:
        return next((each for each in self.figures.values() if each.id == number), None)

    def party(self) -> list[Figure]:
        return [each for each in self.figures.values() if each.side == HEROES and not each.dead]

    def retainers(self, leader: str) -> list[Figure]:
        living = (each for each in self.figures.values() if not each.dead)
        return [each for each in living if each.service and each.service.leader == leader]

    def sides(self, *, fighting: bool = False) -> list[str]:
        """Heroes, enemies, then the others as they came.

        A side that is wholly hidden is not `fighting` while there is a fight without it.
        """
        figures = [each for each in self.figures.values() if each.in_fight or not fighting]
        named = sides_of(each for each in figures if not (fighting and each.hidden))
        return named if len(named) > 1 else sides_of(figures)

    def project_of(self, who: str) -> Project | None:
        return next((each for each in self.projects if each.who == who), None)
