"""The odds of one body against another, worked out once by running the rules.

All that is remembered is a function of sheets and effects alone, so a choice never depends on
which fights came before it.
"""

from collections.abc import Callable

from msgspec import Struct

from pifia.core.exact import ExactTable
from pifia.core.table import H, Table
from pifia.games.tactics.ai.policy.memory import recall
from pifia.games.tactics.combat.disengaging import slips_from
from pifia.games.tactics.combat.melee import melee
from pifia.games.tactics.combat.shooting import Aim, shoot
from pifia.games.tactics.combat.weapons import damage_dice
from pifia.games.tactics.figures.checks import check, roller
from pifia.games.tactics.figures.wounds import blow, land, roll_damage
from pifia.games.tactics.magic import casting as magic
from pifia.games.tactics.model.sheet import Against, Attribute, Dice, RollKind, Sheet, Spell, Weapon
from pifia.games.tactics.model.state import ENEMIES, HEROES, Active, Figure, State, Turn

# A rule of thumb that ranks choices. No chance that is reported rests on it.
BLOWS_A_FORTUNE_POINT = 0.55
_COUNTED_VITALITY = 40


class Harm(dict[tuple[int, int], float]):
    """An attack's damage. By Vitality and Fortune, the share of a kill that one attack is."""

    def __init__(self, odds: dict[tuple[bool, int], float]) -> None:
        """From the chances of whether it lands, and for how much."""
        self.lands = sum(chance for (landed, _), chance in odds.items() if landed)
        self._wounds = sorted((amount, chance) for (_, amount), chance in odds.items() if amount)
        self.mean = sum(amount * chance for amount, chance in self._wounds)
        self._wounding = sum(chance for _, chance in self._wounds)
        self._attacks = [0.0]  # the mean of those that take each Vitality away

    def __missing__(self, pools: tuple[int, int]) -> float:
        vitality, fortune = pools
        if not self._wounds or vitality <= 0:
            return 0.0
        attacks, counted = self._attacks, min(vitality, _COUNTED_VITALITY)
        for left in range(len(attacks), counted + 1):
            after = sum([p * attacks[left - each] for each, p in self._wounds if each < left])
            attacks[left : left + 1] = [(1 + after) / self._wounding]
        saves = BLOWS_A_FORTUNE_POINT * fortune / self._wounding
        share = self[pools] = 1 / (attacks[counted] + (vitality - counted) / self.mean + saves)
        return share


class Shooting(Struct, frozen=True):
    harm: Harm
    strays: float  # with a friend beside the target


def odds_of(rule: Callable[[Table], H]) -> dict[H, float]:
    spread = ExactTable().explore(rule)
    return {outcome: ways / spread.total for outcome, ways in spread.ways}


class Build:
    """A figure's attributes and effects, without its gear. Each table is read by the arguments
    of the method of the same name."""

    def __init__(
        self, rules: State, sheet: Sheet, effects: tuple[Active, ...], last_point: bool
    ) -> None:
        self._rules, self._sheet, self._effects = rules, sheet, effects
        self._vitality = 1 if last_point else sheet.vitality
        self.figure = self.stand_in(HEROES)
        self.strike, self.shot = recall(self._strike), recall(self._shot)
        self.stray, self.spell = recall(self._stray), recall(self._spell)
        self.suffers, self.passes = recall(self._suffers), recall(self._passes)
        self.slips, self.casts = recall(self._slips), recall(self._casts)

    def stand_in(self, side: str, name: str = "") -> Figure:
        return Figure(
            id=0,
            name=name or side,
            sheet=self._sheet,
            side=side,
            vitality=self._vitality,
            mana=0,
            fortune=0,
            effects=self._effects,
        )

    def _strike(self, foe: "Build", dice: Dice, flank: bool) -> Harm:
        defender, weapon = foe.stand_in(ENEMIES), Weapon(name="blade", dice=dice, natural=True)

        def rule(table: Table) -> tuple[bool, int]:
            result = melee(table, self._rules, self.figure, defender, weapon, flank)
            return result.hit, result.damage

        return Harm(odds_of(rule))

    def _shot(
        self, foe: "Build", dice: Dice, flank: bool, cover: bool, far: bool, walked: bool
    ) -> Shooting:
        shooter, target = self.stand_in(HEROES), foe.stand_in(ENEMIES)
        friend, scene = self.stand_in(HEROES, "friend"), self._rules.copy()
        shooter.turn = Turn(walked=walked)
        scene.figures = {each.name: each for each in (shooter, target, friend)}
        aim, weapon = Aim(flank, cover, far, allies=[friend]), Weapon(name="missile", dice=dice)

        def rule(table: Table) -> tuple[bool, int] | None:
            shot = shoot(table, scene, shooter, target, weapon, aim)
            return None if shot.struck == "ally" else (shot.hit, shot.damage)

        odds = odds_of(rule)
        return Shooting(Harm({k: p for k, p in odds.items() if k}), odds.get(None, 0.0))

    def _stray(self, friend: "Build", dice: Dice) -> Harm:
        count = damage_dice(self._rules, self.figure, dice)
        falling = blow(self._rules, self.figure, friend.figure, count)
        return Harm(odds_of(lambda table: (True, table.resolve(land, falling, 0)[1])))

    def _spell(self, foe: "Build", dice: Dice) -> Harm:
        target, spell = foe.stand_in(ENEMIES), Spell(name="spell", dice=dice)

        def rule(table: Table) -> tuple[bool, int]:
            casting = magic.cast(table, self._rules, self.figure, spell, target, False)
            return casting.hit, casting.damage

        return Harm(odds_of(rule))

    def _casts(self, lasting: bool) -> tuple[float, float]:
        """The chance that a spell works, and the mean of the rounds that it then lasts."""
        spell = Spell(name="spell", lasting=lasting)
        odds = odds_of(lambda table: magic.cast(table, self._rules, self.figure, spell, None))
        chance = sum(p for each, p in odds.items() if each.success)
        return chance, sum(p * each.duration for each, p in odds.items()) / chance

    def _suffers(self, dice: int, against: Against) -> Harm:
        """Damage dice that no shield stops: a wall, a fall, an effect."""
        falling = blow(self._rules, self.figure, self.figure, dice, against)
        return Harm(odds_of(lambda table: (True, roll_damage(table, falling))))

    def _passes(self, attribute: Attribute, kind: RollKind) -> float:
        rolling = roller(self._rules, self.figure, attribute, kind)
        return odds_of(lambda table: table.resolve(check, rolling, "check").success)[True]

    def _slips(self, holder: "Build", ran: bool) -> float:
        leaving, holding = self.stand_in(HEROES), holder.stand_in(ENEMIES)
        leaving.run = "winded" if ran else ""
        return odds_of(lambda table: slips_from(table, self._rules, leaving, holding)[0])[True]
