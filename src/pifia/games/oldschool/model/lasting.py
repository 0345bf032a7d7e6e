"""What powers leave behind: effects on figures, zones on the map, and drained levels."""

from msgspec import Struct
from msgspec.structs import replace

from pifia.board.fixtures import Doorway, Lock
from pifia.board.geometry import Square
from pifia.games.oldschool.model.powers import NO_TRAITS, AreaEffect, Ending, Outcome, Power, Traits
from pifia.tabletop.scenes.scene import Shift


class Origin(Struct, frozen=True, omit_defaults=True):
    """A power's name, and the id, side and level of its user. Only spells have a `spell_level`."""

    name: str
    by: int = 0
    side: str = ""
    level: int = 1
    spell_level: int = 0


class Effect(Struct, frozen=True, omit_defaults=True):
    """It ends when the clock reads `until`, or after its `rounds`; with neither, when removed.

    One that began `late`, after its bearer's turn, does not count the round under way. `pending`
    outcomes come each round or at its end. With a `home`, its bearer fights for `side` and then
    goes there. A confused one attacks the side in `foes`. A `kept` power is its bearer's to use
    once the clock reads `ready`, or goes off by itself `at` a square when its delay is over.
    """

    name: str
    until: int = 0
    rounds: int = 0
    attack: int = 0
    armour: int = 0
    save: int = 0
    helpless: bool = False
    shines: bool = False
    late: bool = False
    traits: Traits = NO_TRAITS
    origin: Origin | None = None
    ends: tuple[Ending, ...] = ()
    secret: bool = False
    began: int = 0
    pending: tuple[Outcome, ...] = ()
    side: str = ""
    home: str = ""
    foes: str = ""
    summoned: bool = False
    zoned: bool = False
    kept: Power | None = None
    ready: int = 0
    at: Square | None = None
    targets: tuple[int, ...] = ()

    def disguised(self) -> "Effect":
        """Its bearer knows neither who caused it nor how it will end."""
        if self.origin is None:
            return self
        return replace(
            self,
            until=0 if self.secret else self.until,
            rounds=0 if self.secret else self.rounds,
            origin=replace(self.origin, by=0) if self.kept else None,
            pending=tuple(each for each in self.pending if each.timing == "each_round"),
            targets=(),
        )


class Zone(Struct, frozen=True, omit_defaults=True):
    """With no board it has no squares. `covered` is the terrain that it hides, and `lock` the one
    that its `door` had. It stays around the figure whose id is `anchor`."""

    name: str
    power: Power
    origin: Origin
    at: Square | None = None
    heading: Square = (0, 0)
    squares: tuple[Square, ...] = ()
    until: int = 0
    rounds: int = 0
    ends: tuple[Ending, ...] = ()
    anchor: int = 0
    inside: tuple[int, ...] = ()
    feet: int = 0
    covered: tuple[tuple[Square, str], ...] = ()
    door: Doorway = ()
    lock: Lock | None = None

    @property
    def ground(self) -> AreaEffect:
        return self.power.zone or AreaEffect()

    def shifted(self, moved: Shift) -> "Zone":
        door = (moved((self.door[0], self.door[1])) or ()) if len(self.door) == 2 else ()
        return replace(
            self,
            at=moved(self.at),
            squares=tuple(filter(None, map(moved, self.squares))),
            covered=tuple((to, mark) for at, mark in self.covered if (to := moved(at))),
            door=door,
            lock=replace(self.lock, door=door) if self.lock and door else None,
        )


class Drained(Struct, frozen=True):
    """All that a figure has lost to draining."""

    levels: int = 0
    hit_points: int = 0
    experience: int = 0
