"""The old-school game's part in tuning a fight and in forecasting a quest."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from pifia.core.game import Command
from pifia.games.oldschool import content
from pifia.games.oldschool.characters.wounds import MONSTER_HIT_DIE, LayOnHands
from pifia.games.oldschool.combat.attacks import bite_on, weapons
from pifia.games.oldschool.combat.choosing_powers import options
from pifia.games.oldschool.exploration.clock import Rest
from pifia.games.oldschool.magic.casting import unspent
from pifia.games.oldschool.model.classes import is_a
from pifia.games.oldschool.model.sheet import Character, Monster
from pifia.games.oldschool.model.state import ENEMIES, HEROES, Figure, State
from pifia.simulation.preparation import Preparation

_MEAN_HIT_DIE = (MONSTER_HIT_DIE + 1) / 2


def _mean_hit_points(sheet: Monster) -> int:
    dice = sheet.hit_dice * _MEAN_HIT_DIE or (sheet.small_die + 1) / 2
    extra = sheet.extra_hit_points + (sheet.extra_die and (sheet.extra_die + 1) / 2)
    return max(1, round(dice + extra))


class OldschoolPreparation(Preparation[State]):
    adding = "add_monsters"

    @property
    def families(self) -> Mapping[str, Sequence[str]]:
        return content.load("kin")  # type: ignore[return-value]

    def likely_family(self, sheet: Character | Monster) -> str:
        if isinstance(sheet, Character) or sheet.person:
            return "people"
        if sheet.undead:
            return "undead"
        if sheet.giant_kin:
            return "giants"
        return "beasts" if "animal" in sheet.kinds or sheet.hit_dice > 3 else "goblins"

    def might(self, sheet: Character | Monster) -> float:
        """Mostly its challenge level, which counts its powers."""
        if isinstance(sheet, Character):
            return sheet.level + 1
        level = sheet.hit_dice if sheet.challenge_level is None else sheet.challenge_level
        body = _mean_hit_points(sheet) / _MEAN_HIT_DIE + max(0, sheet.armour_class - 10) / 10
        return (2 * max(level, 0.5) + body) / 3

    def can_wound(self, party: Sequence[Character | Monster], sheet: Character | Monster) -> bool:
        state, foe = State(), Figure(id=0, name="", sheet=sheet, side=ENEMIES, hit_points=1)
        heroes = (replace(foe, sheet=each, side=HEROES) for each in party)
        bites = (bite_on(state, each, arm, foe) for each in heroes for arm in weapons(state, each))
        return any(each in ("full", "half") for each in bites)

    def unrolled(self, sheet: Character | Monster) -> dict[str, int]:
        if sheet.hit_points or isinstance(sheet, Character):
            return {}
        return {"hit_points": _mean_hit_points(sheet)}

    def supplies(self, figure: Figure) -> dict[str, tuple[int, int]]:
        sheet, alive = figure.sheet, not figure.dead
        magic = (each for each in sheet.items if each.spell)
        items = sum(each.count if each.charges is None else each.charges for each in magic)
        return {
            "health": (max(0, figure.hit_points) * alive, sheet.hit_points),
            "spells": (unspent(figure).total() * alive, len(sheet.prepared)),
            "items": (items * alive, items),
        }

    def cures(self, state: State, healer: Figure, patient: Figure) -> Iterator[Command[State]]:
        if is_a(healer.sheet, "paladin"):
            yield LayOnHands(healer.name, patient.name, careful=True)
        for command, use in options(state, healer):
            reaches = use.power.whom != "self" or healer is patient
            if reaches and any(each.what == "heal" for each in use.power.then):
                yield replace(command, target=(patient.name,))

    def rest(self, party: tuple[str, ...]) -> Command[State]:
        return Rest(party, days=1, safe=True, fed=True)


PREPARATION = OldschoolPreparation()
