"""A tactics campaign as it stands."""

from collections.abc import Iterator
from typing import Any, Literal, cast

from msgspec import Struct, field
from msgspec.structs import replace

from pifia.board.geometry import Facing, Place, Square
from pifia.core.game import FigureName
from pifia.games.tactics.model.library import Encounter, Homebrew, Trap
from pifia.games.tactics.model.pillars import START, Pillars
from pifia.games.tactics.model.rebellion import MUSTER, Goal, Levies, Milestones, Quest
from pifia.games.tactics.model.rulings import Defaults, Rulings
from pifia.games.tactics.model.sheet import (
    Attribute,
    Boosted,
    Condition,
    Effect,
    Item,
    Sheet,
    Weapon,
)
from pifia.tabletop.figures.sides import ENEMIES as ENEMIES
from pifia.tabletop.figures.sides import HEROES as HEROES
from pifia.tabletop.figures.sides import NEUTRAL, Presence, Whereabouts, sides_of
from pifia.tabletop.scenes.scene import Scene, Shift, StoredScene
from pifia.tabletop.state import CampaignState, InScene


class Active(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """An effect on a figure. Its rounds count down as `side` starts its turn.

    One begun before the initiative is `waiting`: that side's next turn opens its first round.
    """

    source: str = ""
    condition: Condition | None = None
    to: Boosted | None = None
    amount: int = 0
    text: str = ""
    lasts: Literal["removed", "rounds", "fight", "rest"] = "removed"
    rounds: int = 0
    side: str = ""
    waiting: bool = False


class Turn(Struct, frozen=True, omit_defaults=True):
    """What a figure has spent of its side's turn."""

    moved: bool = False
    acted: bool = False
    walked: bool = False
    drew: bool = False
    over: bool = False
    slipped: tuple[str, ...] = ()


class Figure(Struct, kw_only=True):
    """Facts replace its fields, and never change a field's value in place."""

    id: int
    name: str
    sheet: Sheet
    side: str
    vitality: int
    mana: int
    fortune: int
    at: Square | None = None
    facing: Facing = "s"
    presence: Presence = "scene"
    group: str = ""
    hidden: bool = False
    surrendered: bool = False
    effects: tuple[Active, ...] = ()
    uses_spent: dict[str, int] = {}
    in_hand: str = ""
    has_drawn: bool = False
    turn: Turn = Turn()
    run: Literal["", "running", "winded"] = ""
    contacts: tuple[str, ...] = ()
    holds: tuple[str, ...] = ()
    braved: tuple[str, ...] = ()
    elsewhere: Whereabouts | None = None
    unmet: bool = False

    @property
    def out(self) -> bool:
        return self.vitality <= 0

    @property
    def standing(self) -> bool:
        """In the scene and not out: it takes up its square."""
        return self.vitality > 0 and self.presence == "scene"

    @property
    def fighting(self) -> bool:
        return self.vitality > 0 and self.presence == "scene" and not self.surrendered

    @property
    def able(self) -> bool:
        return self.vitality > 0 and not self.surrendered

    @property
    def present(self) -> bool:
        """In its own scene, whichever that is."""
        return (self.elsewhere or self).presence == "scene"

    @property
    def in_fight(self) -> bool:
        """It takes part in the fight under way, in any scene, or would in one begun here."""
        if self.vitality <= 0 or self.surrendered or self.unmet:
            return False
        return (self.elsewhere or self).presence == "scene"


class Fight(Struct, frozen=True):
    """`side` is None while the round waits for its initiative."""

    round: int
    order: tuple[str, ...]
    side: str | None


class Dropped(Struct, frozen=True, omit_defaults=True):
    """A weapon or an item on the ground."""

    owner: FigureName
    at: Square | None = None
    weapon: Weapon | None = None
    item: Item | None = None

    @property
    def thing(self) -> Weapon | Item:
        thing = self.weapon or self.item
        assert thing is not None
        return thing


class Belongings(Struct, frozen=True, omit_defaults=True):
    """What can change hands: a figure's, or the spoils that are nobody's yet."""

    gold: int = 0
    weapons: tuple[Weapon, ...] = ()
    items: tuple[Item, ...] = ()


class Hazard(Struct, frozen=True):
    """A check for the whole party. With no `attribute`, its effects fall on everyone."""

    name: str
    attribute: Attribute | None
    target: int
    effects: tuple[Effect, ...]


class TacticsScene(Scene, kw_only=True):
    ground: tuple[Dropped, ...] = ()
    traps: tuple[Trap, ...] = ()

    def shift(self, moved: Shift) -> None:
        super().shift(moved)
        self.ground = tuple(replace(each, at=moved(each.at)) for each in self.ground)


class State(CampaignState, kw_only=True, dict=True):
    rulings: Rulings = Rulings()
    defaults: Defaults = Defaults()
    scene: TacticsScene = field(default_factory=TacticsScene)
    others: dict[int, StoredScene[TacticsScene, Figure]] = {}
    figures: dict[str, Figure] = {}
    fight: Fight | None = None
    pillars: Pillars = START
    levies: Levies = Levies()
    annals: Milestones = Milestones()
    quests: tuple[Quest, ...] = ()
    muster: tuple[int, ...] = MUSTER
    goal: Goal | None = None
    adviser_shared: bool = False
    spoils: Belongings = Belongings()
    hazards: tuple[Hazard, ...] = ()
    homebrew: Homebrew = Homebrew()
    encounters: tuple[Encounter, ...] = ()

    ground = InScene[tuple[Dropped, ...]]("ground")
    traps = InScene[tuple[Trap, ...]]("traps")

    links = ("contacts", "holds")

    # These are no fields, so no copy or snapshot has them. `figures/occupancy.py` sets them.
    keeps_occupancy = False
    occupancy = cast(Any, None)

    def outdate(self) -> None:
        self.occupancy = None

    def sight_radius(self) -> int:
        return self.defaults.sight_radius

    def standing(self) -> Iterator[Figure]:
        return (figure for figure in self.figures.values() if figure.standing)

    def enemies_of(self, figure: Figure) -> list[Figure]:
        if (side := figure.side) == NEUTRAL:
            return []
        apart = side, NEUTRAL
        others = [
            each for each in self.figures.values() if each.side not in apart and each.fighting
        ]
        return [e for e in others if self.hostile(side, e.side)] if self.alliances else others

    def allies_of(self, figure: Figure) -> list[Figure]:
        side = figure.side
        return [
            each
            for each in self.figures.values()
            if each.vitality > 0 and each.presence == "scene" and each is not figure
            if each.side == side or not self.hostile(side, each.side)
        ]

    def company(self) -> list[Figure]:
        """The heroes and their soldiers, wherever they are."""
        return [figure for figure in self.figures.values() if figure.side == HEROES]

    def sides(self) -> list[str]:
        return sides_of(self.figures.values())

    def fighting_sides(self, *, hidden: bool = True) -> set[str]:
        found: set[str] = set()
        for each in self.figures.values():
            if each.side in found or each.vitality <= 0:
                continue
            if each.in_fight and (hidden or not each.hidden):
                found.add(each.side)
        return found

    def footprint(self, sheet: Sheet) -> int:
        return sheet.side or self.defaults.huge_footprint

    def place(self, figure: Figure) -> Place | None:
        """Where it is on the board, if there is one and it is on it."""
        if figure.at is None or self.board is None or figure.presence != "scene":
            return None
        return Place(*figure.at, self.footprint(figure.sheet))
